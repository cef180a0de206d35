"""A saved match. It holds what happened, in words, so no later change to a card or a rule can alter it."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from cardwright.model.definition import RuleValue
from cardwright.playtest.table.journal import FORMAT, VERSION
from cardwright.sources.text import read_text

_HELP = "save a match with `cardwright play --save FILE` or `cardwright simulate --save DIR`"


class Player(BaseModel):
    name: str
    bot: str | None = None
    """None for a person."""
    deck: str
    cards: dict[str, int]


class Turn(BaseModel):
    number: int
    """0 for the deal."""
    player: Literal[0, 1]
    board: list[str]
    """As the turn began."""
    events: list[str]


class Ending(BaseModel):
    kind: Literal["win", "draw", "timeout", "loop", "unfinished"]
    winner: Literal[0, 1] | None = None
    reason: str
    board: list[str]


class SavedMatch(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    title: str
    game: str
    origin: str
    """Where it came from, such as the seed."""
    rules: dict[str, RuleValue]
    players: Annotated[list[Player], Field(min_length=2, max_length=2)]
    result: Ending
    turns: list[Turn]


def read_match(path: Path) -> SavedMatch:
    """Raises `DiagnosticError`."""
    source = read_text(path, path.as_posix())
    try:
        data = json.loads(source.text)
    except (ValueError, RecursionError) as error:
        message = f"this is not a saved match: {getattr(error, 'msg', 'it can not be read as JSON')}"
        raise source.error("bad-file", message, _HELP, getattr(error, "pos", 0)) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise source.error(
            "bad-file", f'this is not a saved match: its "format" must be "{FORMAT}"', _HELP, 0
        )
    if data.get("version") not in (VERSION, str(VERSION)):
        message = f"this Cardwright reads saved matches of version {VERSION}, not {data.get('version')!r:.20}"
        raise source.error("bad-file", message, "upgrade Cardwright", 0)
    try:
        return SavedMatch.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        message = f"this saved match is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg'].lower()}"
        raise source.error("bad-file", message, _HELP, 0) from None
