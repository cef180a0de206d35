"""The games that ship with Cardwright."""

from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from cardwright.model.definition import GameDefinition

BUILT_IN_GAMES = ("gow", "idc")


@cache
def builtin_definition(game: str) -> GameDefinition:
    if game not in BUILT_IN_GAMES:
        raise ValueError(f"{game!r} is not a built-in game; choose {' or '.join(BUILT_IN_GAMES)}")
    text = files("cardwright.schema").joinpath(f"{game}.yaml").read_text(encoding="utf-8")
    return GameDefinition.model_validate(YAML(typ="safe").load(text))
