"""A match at the table, which its decks, its seed and the people's answers decide between them."""

from collections.abc import Iterator, Sequence
from copy import copy, deepcopy
from typing import Any, NamedTuple

from cardwright.engine.cards import Catalog
from cardwright.engine.match import Match
from cardwright.engine.view import options_by_id
from cardwright.playtest import seating
from cardwright.playtest.bots import Bot, make_bot
from cardwright.playtest.table.journal import Journal

CONCEDE = -1
"""Any other answer is an option's place in the view's list."""


class Setup(NamedTuple):
    decks: tuple[tuple[str, ...], ...]
    """Two `card_list`s."""
    seed: int
    bot: str | None
    """It has the second seat."""


def seat_names(bot: str | None, person: str = "Player") -> tuple[str, str]:
    return (person, "Bot") if bot else ("Player 1", "Player 2")


def opponent(catalog: Catalog, bot: str | None, seed: int) -> Bot | None:
    """The same in the terminal as in a browser, so that a seed and its answers give one match in both."""
    return (
        None if bot is None else make_bot(bot, catalog.engine or "", seating.derived_seed(seed, "opponent"))
    )


def hint(match: Match) -> Any:
    return make_bot("greedy", match.game, match.decisions).choose(match)


class Sitting:
    def __init__(self, catalog: Catalog, setup: Setup) -> None:
        """Raises `SetupError`."""
        self._catalog, self.setup = catalog, setup
        self.match = seating.new_match(catalog, setup.seed, log=[])
        self._deal(self.match, seat_names(setup.bot, "you"))
        self._bot = opponent(catalog, setup.bot, setup.seed)
        self.answers: tuple[int, ...] = ()
        self.replies = 0
        """How many answers the bot has given since the last of those."""
        self._moves: tuple[Any, ...] = ()
        """Everyone's answers, as the engine takes them."""
        self._before: Match | None = None
        """As it stood before the last of those."""

    def _deal(self, match: Match, names: tuple[str, str]) -> None:
        match.names = names
        seating.deal(match, self._catalog, self.setup.decks, None)
        match.advance()

    def fork(self) -> "Sitting":
        twin = copy(self)
        twin.match, twin._bot = self.match.clone(), deepcopy(self._bot)
        return twin

    def let_bot_reply(self, most: int | None = None) -> None:
        """Until a person must choose, or it has given so many `replies`."""
        match = self.match
        while self._bot and match.pending and match.pending.player == 1:
            if most is not None and self.replies >= most:
                return
            self._apply(self._bot.choose(match))
            self.replies += 1

    def answer(self, answer: int) -> bool:
        """False, with nothing changed, if there is no such option."""
        options, pending = list(options_by_id(self.match).values()), self.match.pending
        if pending is None or not CONCEDE <= answer < len(options):
            return False
        if answer == CONCEDE:
            self.match.concede(pending.player)
            self._before = None
        else:
            self._apply(options[answer])
        self.answers, self.replies = (*self.answers, answer), 0
        return True

    def _apply(self, move: Any) -> None:
        self._before = self.match.clone()
        self.match.apply(move)
        self._moves += (move,)

    def stops(self, since: int) -> Iterator[Match]:
        """Where the bot had only one move after the last answer, such as to end its turn.

        The engine makes those moves unasked, so a copy is stopped at each that has events to show.
        """
        if self._before is None or self._bot is None:
            return
        twin, log = self._before.clone(), self.match.log or []
        twin.asks_all = True
        twin.apply(self._moves[-1])
        while (decision := twin.pending) and decision.forced and (told := len(twin.log or ())) < len(log):
            if (decision.player, decision.kind) == (1, "move") and told > since:
                yield twin
                since = told
            twin.apply(decision.options[0])

    def saved(self, title: str, deck_names: Sequence[str]) -> bytes:
        """For `replay`. The match is played again, since a journal can't follow a fork."""
        match = seating.new_match(self._catalog, self.setup.seed)
        journal = Journal(match, self._catalog)
        self._deal(match, seat_names(self.setup.bot))
        for move in self._moves:
            match.apply(move)
        if match.pending and self.match.result:
            match.concede(match.pending.player)
        origin = f"played in a browser with seed {self.setup.seed}"
        return journal.saved(title, origin, deck_names, (None, self.setup.bot))
