"""`cardwright play --format json`: views go out and answers come in, an object to a line."""

import json
import sys
from typing import Any

import click

from cardwright.engine.decisions import Refused
from cardwright.engine.match import Match
from cardwright.playtest.bots import Bot

_USAGE = 'An answer is one line of JSON: {"choose": ID} with an option\'s id, or {"concede": true}.'


def _obey(match: Match, player: int, line: bytes) -> None:
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        raise Refused(_USAGE) from None
    if not isinstance(message, dict):
        raise Refused(_USAGE)
    if message.get("concede") is True:
        match.concede(player)
    elif "choose" in message or "id" in message:
        match.choose(message["choose" if "choose" in message else "id"])
    else:
        raise Refused(_USAGE)


def converse(match: Match, opponent: Bot | None) -> None:
    """Until the match or the input ends. The opponent, if it is a bot, has the second seat."""
    told, player = [0, 0], 0
    fault: dict[str, Any] = {}
    lines = filter(bytes.strip, sys.stdin.buffer)
    match.advance()
    while True:
        while opponent is not None and match.pending is not None and match.pending.player == 1:
            match.apply(opponent.choose(match))
        player = match.pending.player if match.pending else player
        click.echo(json.dumps(match.view(player, told[player]) | fault))
        told[player], fault = len(match.log or ()), {}
        if match.result is not None or (line := next(lines, None)) is None:
            return
        try:
            _obey(match, player, line)
        except Refused as refusal:
            fault = {"error": str(refusal)}
