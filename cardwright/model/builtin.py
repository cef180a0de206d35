"""The games that ship with Cardwright."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

from cardwright.model.blanks import filled
from cardwright.model.definition import BUILT_IN_GAMES, GameDefinition, RuleValue
from cardwright.model.renaming import renamed
from cardwright.model.vocabulary import Status

# Where PyYAML has no wheel and there is no compiler, it installs without its parser in C.
SAFE_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


def shipped_yaml(file: Traversable) -> Any:
    """One of our own data files. A designer's files go through `sources.yaml_file`."""
    return yaml.load(file.read_text(encoding="utf-8"), SAFE_LOADER)


@cache
def builtin_definition(game: str) -> GameDefinition:
    written = as_written(game)
    return written.following(written.default_rules)


def usual_statuses(definition: GameDefinition) -> dict[str, Status]:
    """By key, those of the built-in game whose engine a definition uses, under its switches."""
    engine = definition.engine
    usual = renamed(as_written(engine), definition.words).vocabulary.statuses if engine else ()
    return {
        status.key: status.model_copy(
            update={"has": tuple(filled(line, definition.followed) for line in status.has)}
        )
        for status in usual
    }


def usual_templates(engine: str | None, rules: Mapping[str, RuleValue]) -> dict[tuple[str, str], str]:
    """The `templates` of an engine's built-in game, under these switches."""
    return as_written(engine).following(rules).templates if engine else {}


def restated_statuses(definition: GameDefinition) -> set[str]:
    """The keys of those whose `has` lines are a designer's."""
    usual = {key: status.has for key, status in usual_statuses(definition).items()}
    return {s.key for s in definition.vocabulary.statuses if s.has != usual.get(s.key, ())}


@cache
def as_written(game: str) -> GameDefinition:
    """A built-in game with the blanks in its texts still open."""
    if game not in BUILT_IN_GAMES:
        raise ValueError(f"{game!r} is not a built-in game; choose {', '.join(BUILT_IN_GAMES)}")
    return GameDefinition.model_validate(shipped_yaml(files("cardwright.schema") / f"{game}.yaml"))
