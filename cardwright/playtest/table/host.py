"""What `play.html` talks to, in `serve` and in a web worker alike.

Each request states its whole match, so a reload, an undo and a link are all the same request. The positions
that are kept only save playing them again.
"""

import json
import re
from collections import deque
from itertools import chain, islice
from typing import Any

from cardwright.effects.bundle import Bundle
from cardwright.engine.cards import Catalog
from cardwright.engine.decisions import SetupError
from cardwright.engine.view import options_by_id
from cardwright.playtest import seating
from cardwright.playtest.bots import BOTS
from cardwright.playtest.table.sitting import Setup, Sitting, hint

MOST_KEPT = 32
MOST_ANSWERS = 5000
LARGEST_DECK = 1000
_MOST_STOPS = 4
_KEPT_FOR_UNDO = 8
"""How many of the last positions are kept when a match is played again from its start."""


class _BadRequest(ValueError):
    """The message is for the player."""


def _member(data: object, key: str, *kinds: type) -> Any:
    """A key that is left out reads as None."""
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) not in kinds:
        raise _BadRequest(f'"{key}" is missing, or is of the wrong kind')
    return value


def _card_list(deck: object) -> tuple[str, ...]:
    counts = _member(deck, "cards", dict)
    if not all(type(n) is int and n > 0 for n in counts.values()) or sum(counts.values()) > LARGEST_DECK:
        raise _BadRequest(f"a deck holds a whole number of each card, and at most {LARGEST_DECK:,} in all")
    return seating.card_list(counts)


def _setup(request: object) -> Setup:
    decks, seed = _member(request, "decks", list), _member(request, "seed", str)
    bot = _member(request, "bot", str, type(None))
    if len(decks) != 2:
        raise _BadRequest("a match needs two decks")
    if not re.fullmatch(r"-?[0-9]{1,30}", seed):
        raise _BadRequest("a seed is a whole number")
    if bot not in (*BOTS, None):
        raise _BadRequest(f"the bots are {' and '.join(BOTS)}")
    return Setup(tuple(map(_card_list, decks)), int(seed), bot)


def _answers(request: object) -> tuple[int, ...]:
    answers = tuple(_member(request, "answers", list))
    if len(answers) > MOST_ANSWERS or not all(type(answer) is int for answer in answers):
        raise _BadRequest(f"answers are whole numbers, and a match has at most {MOST_ANSWERS:,}")
    return answers


class Host:
    def __init__(self, bundle: Bundle) -> None:
        self._catalog, self._title = Catalog(bundle), bundle.title
        self.kept: deque[Sitting] = deque(maxlen=MOST_KEPT)
        """Newest last."""

    def reply(self, text: str | bytes) -> str:
        """JSON for JSON: see `Request` and `Reply` in `templates/gallery/play/engine.js`."""
        try:
            request = json.loads(text)
        except (ValueError, RecursionError):
            return json.dumps({"error": "a request is a JSON object"})
        try:
            return json.dumps(self._reply(request))
        except (_BadRequest, SetupError) as error:
            return json.dumps({"error": str(error)})

    def _reply(self, request: object) -> dict[str, Any]:
        setup, want = _setup(request), _member(request, "want", str)
        replies = _member(request, "replies", int, type(None))
        sitting = self._reach(setup, _answers(request), replies)
        match = sitting.match
        if want == "file":
            names = [_member(deck, "name", str) for deck in _member(request, "decks", list)]
            return {"file": sitting.saved(self._title, names).decode()}
        if want == "hint" and match.pending and not (setup.bot and match.pending.player == 1):
            answer = hint(match)
            return {"hint": next(key for key, option in options_by_id(match).items() if option == answer)}
        viewer = _member(request, "viewer", int, type(None))
        if want != "view" or viewer not in ((0,) if setup.bot else (0, 1, None)):
            raise _BadRequest("that can't be shown")
        since, views = _member(request, "since", int), []
        stops = () if replies is None else islice(sitting.stops(since), _MOST_STOPS)
        for position in chain(stops, [match]):
            views.append(position.view(viewer, since))
            since = len(position.log or ())
        *earlier, view = views
        return {
            "view": view,
            "earlier": earlier,
            "answered": len(sitting.answers),
            "replies": sitting.replies,
        }

    def _reach(self, setup: Setup, answers: tuple[int, ...], replies: int | None) -> Sitting:
        """The match after as many of the answers as can be given, and then so many of the bot's."""
        on_the_way = (s for s in self.kept if s.setup == setup and s.answers == answers[: len(s.answers)])
        sitting = max(on_the_way, key=lambda s: len(s.answers), default=None)
        if sitting is None:
            self.kept.append(sitting := Sitting(self._catalog, setup))
        start = len(sitting.answers)
        for place in range(start, len(answers)):
            sitting.let_bot_reply()
            is_kept = place == start or len(answers) - place <= _KEPT_FOR_UNDO
            following = sitting.fork() if is_kept else sitting
            if not following.answer(answers[place]):
                return sitting
            if is_kept:
                self.kept.append(sitting := following)
        sitting.let_bot_reply(replies)
        return sitting
