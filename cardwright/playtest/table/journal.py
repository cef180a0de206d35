"""Writing down a match as it is played."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from cardwright.engine.cards import Catalog
from cardwright.engine.decisions import Line
from cardwright.engine.match import Match
from cardwright.playtest.table.view import view_of

FORMAT, VERSION = "cardwright-match", 1


class Journal(list[Line]):
    """A match's log that also notes where each turn starts, and how the board stood then."""

    def __init__(self, match: Match, catalog: Catalog) -> None:
        """It becomes the log of the match, which is yet to be dealt."""
        super().__init__()
        match.log = self
        self._match, self._catalog, self._view = match, catalog, view_of(catalog.engine or "")
        self._turns: list[dict[str, Any]] = [{"number": 0, "player": 0, "board": []}]
        self._starts = [0]
        self._dealt: list[dict[str, int]] = []
        """Noted as the first turn starts, since cards may later change owners or be transformed."""

    def append(self, line: Line) -> None:
        match = self._match
        if match.turn != self._turns[-1]["number"]:
            self._dealt = self._decks()
            self._turns.append({"number": match.turn, "player": match.active, "board": list(self._board())})
            self._starts.append(len(self))
        super().append(line)

    def _board(self) -> Iterator[str]:
        for player, name in enumerate(self._match.names):
            side = self._view.side(self._match, player)
            yield f"{name}: {side.supplies}"
            pieces = (side.leader, *(piece for row in side.rows for piece in row))
            yield from (f"  {piece}" for piece in pieces if piece)

    def saved(self, title: str, origin: str, decks: Sequence[str], bots: Sequence[str | None]) -> bytes:
        """The file that `saved.py` reads. A browser writes it too, with only the standard library."""
        match, spans = self._match, pairwise([*self._starts, len(self)])
        turns = [
            {**turn, "events": [line.text for line in self[start:end]]}
            for turn, (start, end) in zip(self._turns, spans, strict=True)
        ]
        result = match.result
        saved = {
            "format": FORMAT,
            "version": VERSION,
            "title": title,
            "game": self._catalog.engine or "",
            "origin": origin,
            "rules": dict(match.settings),
            "players": [
                {"name": name, "bot": bots[seat], "deck": decks[seat], "cards": self._decks()[seat]}
                for seat, name in enumerate(match.names)
            ],
            "result": {
                "kind": result.kind if result else "unfinished",
                "winner": result.winner if result else None,
                "reason": result.reason if result else "The match was left unfinished.",
                "board": list(self._board()),
            },
            "turns": [turn for turn in turns if turn["events"]],
        }
        return (json.dumps(saved, indent=1) + "\n").encode()

    def _decks(self) -> list[dict[str, int]]:
        return self._dealt or [self._cards_of(player) for player in (0, 1)]

    def _cards_of(self, player: int) -> dict[str, int]:
        owned = zip(self._match.cards, self._match.owners, strict=True)
        return Counter(card.name for card, owner in owned if owner == player and not card.token)
