"""A saved match, retold."""

from collections.abc import Iterator, Sequence

from cardwright.diagnostics.wording import counted
from cardwright.playtest.house_rules import house_rules
from cardwright.playtest.table.saved import SavedMatch

_LONG_TURN, _HEAD, _TAIL = 150, 60, 15


def abridged(events: Sequence[str]) -> list[str]:
    """A loop makes thousands of events, and its start and end tell the story."""
    if len(events) <= _LONG_TURN:
        return list(events)
    skipped = counted(len(events) - _HEAD - _TAIL, "more event")
    return [*events[:_HEAD], f"... {skipped} ...", *events[-_TAIL:]]


def retell(match: SavedMatch, start: int = 0, boards: bool = False, whole: bool = False) -> Iterator[str]:
    """Its lines, from turn `start` on."""
    yield f"{match.title}: {match.origin}"
    for player in match.players:
        who = f"the {player.bot} bot" if player.bot else "a person"
        yield f"{player.name}: {player.deck}, played by {who}"
    yield f"Rules: {house_rules(match.rules)}"
    for turn in match.turns:
        if turn.number >= start:
            yield ""
            player = match.players[turn.player]
            yield f"Turn {turn.number}: {player.name} ({player.deck})" if turn.number else "The deal"
            if boards or turn.number == start:
                yield from (f"  | {line}" for line in turn.board)
            yield from (f"  {event}" for event in (turn.events if whole else abridged(turn.events)))
    yield ""
    yield "At the end"
    yield from (f"  | {line}" for line in match.result.board)
    yield match.result.reason
