"""A match: its state, the surface that players see, and the questions that each game answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, SupportsIndex

from cardwright.effects.counters import counter_of
from cardwright.effects.steps import Damage
from cardwright.engine import cloning
from cardwright.engine.cards import CardAbility, CardSpec, Catalog
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import NOBODY, Decision, Kind, Line, Move, Refused, Result, SetupError, Told
from cardwright.engine.state import LARGEST, Frame, Happening, Run, Seat, Standing, Timer, Unit
from cardwright.engine.stats import COMMON, Stats
from cardwright.engine.status_book import status_book

if TYPE_CHECKING:
    from cardwright.engine.recall import Recall
    from cardwright.engine.table import Verbs
from cardwright.model.switches import Switch

STEPS_A_TURN = 20_000
"""A turn that takes more steps than this is a loop."""
_STEPS_A_MOVE = 25
_LAST_STEPS = STEPS_A_TURN // 4
PILES = dict.fromkeys(("hand", "deck", "discard", "picked up", "removed"), "deck")
"""Those that every game has."""
END_OF_REHEARSAL = Decision(0, "move", "", ())


@cache
def attributes_of(game: type) -> tuple[str, ...]:
    """All that a match holds. Every class of match lists its own in `__slots__`, which is quicker to read."""
    return tuple(name for base in game.__mro__[:-1] for name in vars(base)["__slots__"])


def _check_player(player: int) -> None:
    if player not in (0, 1):
        raise ValueError(f"a player is 0 or 1, not {player!r}")


class Match(ABC):
    """A match in progress. Read `pending`, give one of its options to `apply`, and stop at a `result`.

    Each game subclasses it. Half-finished work is a stack of frames, so it can be cloned at any decision.
    """

    __slots__ = (
        "_resume", "active", "applied", "asks_all", "boosted", "boosted_for", "budget", "cards", "chance",
        "consulting", "counts", "decisions", "first_player", "gone", "heard", "history", "interrupts",
        "labels", "log", "names", "owners", "pending", "phase", "queue", "raised", "remembered", "result",
        "rules", "runs", "seats", "serial", "settings", "spent", "stack", "suspects", "timers", "turn",
        "units", "usage", "wounded", "zones", "field_names", "statuses", "statuses_about", "catalog",
        "perished", "last_turn", "turn_before_last", "long_ago", "readers", "dormant", "rehearsing",
        "answers", "recall",
    )  # fmt: skip

    game: ClassVar[str]
    verbs: ClassVar[Verbs]
    switches: ClassVar[Mapping[str, Switch]]
    piles: ClassVar[Mapping[str, str]] = PILES
    """Each pile of a seat, with the deck that the things in it belong to."""
    stats: ClassVar[Stats] = COMMON
    """Those that are worked out. Any other is a printed field."""
    resource_names: ClassVar[Mapping[str, str]] = {}
    """As the log prints them."""
    unit_type: ClassVar[type[Unit]] = Unit
    stats_go_negative: ClassVar[bool] = False
    """Overkill is tracked, a debuff may outweigh the attack, and lost health lowers the maximum."""
    life_stat: ClassVar[str] = "life"
    """The game's word for the stat that damage takes and healing restores."""
    recycles_gear: ClassVar[bool] = False
    """What a unit carries is recycled when it leaves play, and not discarded."""
    leaders_resist: ClassVar[bool] = False
    """A `destroy` step spares a leader unless it says otherwise."""

    def __init__(
        self,
        rules: Mapping[str, Any] | None = None,
        chance: Chance | None = None,
        *,
        log: bool = False,
        asks_all: bool = False,
    ) -> None:
        self.settings: dict[str, int] = dict(rules or {})
        for name, switch in self.switches.items():
            value = self.settings.setdefault(name, switch.default)  # type: ignore[arg-type]
            if not switch.admits(value):
                raise SetupError(f"the rule {name} can't be {value!r}")
        self.readers = self.verbs.readers
        self.chance = chance or Chance()
        self.asks_all = asks_all
        """Stop at forced decisions too."""
        self.rehearsing = False
        """A bot's clone: it plays out what has been begun, and stops for good where a new move would be."""
        self.log: list[Line] | None = [] if log else None
        self.recall: Recall | None = None
        self.answers: list[Any] | None = None
        """With no log, these two let `view` find the events."""
        self.usage: Counter[tuple[int, str, int]] | None = None
        """Set it to count by (owner, card id, number of the printed ability; 0 for the card's play)."""
        self.names = ("Player 1", "Player 2")
        self.field_names: frozenset[str] | None = None
        """Those that the game's cards may have, if they are known."""
        self.catalog: Catalog | None = None
        """Where the cards that effects make are found."""
        self.labels: dict[int, str] = {}
        """Names for the log, in place of the printed ones."""

        self.pending: Decision | None = None
        self.result: Result | None = None
        self.decisions = 0
        """How many answers so far were real choices."""
        self.turn = 0
        self.active = 0
        """Whose turn it is."""
        self.first_player = 0
        self.phase = "setup"

        self.cards: list[CardSpec] = []
        self.owners: list[int] = []
        self.zones: list[str] = []
        """For each thing: `play`, the name of a pile, or a place of the game's own."""
        self.seats = (Seat(self.piles), Seat(self.piles))
        self.units: dict[int, Unit] = {}
        self.gone: dict[int, Unit] = {}
        """Units that left play this turn, as they last stood."""
        self.perished: frozenset[int] = frozenset()
        """The cards that have died, wherever they are now."""
        self.statuses = status_book(self.game, self.settings)
        self.statuses_about: frozenset[str] = frozenset()
        """Every status that some unit has, and maybe a few that none has any more."""

        self.stack: list[Frame] = []
        self.runs: list[Run] = []
        self.interrupts: tuple[Frame, ...] = ()
        """To be done as soon as the present instruction ends."""
        self.raised: tuple[tuple[tuple[int, int], Standing, Run], ...] = ()
        """Triggers set off by the present ability, each with its place in the order."""
        self.queue: tuple[tuple[Standing, Run], ...] = ()
        self.budget = STEPS_A_TURN
        self.suspects: frozenset[str] = frozenset()

        self.rules: dict[str, tuple[Standing, ...]] = {}
        self.applied: tuple[Standing, ...] = ()
        self.dormant: tuple[Standing, ...] = ()
        """The abilities that work while their cards are in a pile."""
        self.spent: tuple[tuple[int, int], ...] = ()
        """Used-up rules. Each ends after an instruction, once fewer runs than its number are open."""
        self.timers: tuple[Timer, ...] = ()
        self.serial = 0
        self.boosted = False
        """Some unit may hold a stat bonus from a standing rule."""
        self.boosted_for: list[object] | None = None
        """The rules and the two boards that stat bonuses were worked out for, if they read nothing else."""
        self.wounded = True
        """Some unit may have lost life since a game last cleared this."""
        self.consulting: tuple[int, ...] = ()
        self.counts: dict[object, tuple[int, int]] = {}
        """Uses and budgets, each with the period that it counts for."""
        self.heard: frozenset[str] = frozenset()
        self.remembered: frozenset[str] = frozenset()
        self.history: tuple[Happening, ...] = ()
        self.last_turn: tuple[tuple[Happening, ...], Mapping[int, Unit]] = ((), {})
        """The `history` and the `gone` of the turn before."""
        self.turn_before_last: tuple[tuple[Happening, ...], Mapping[int, Unit]] = ((), {})
        self.long_ago: tuple[tuple[Happening, ...], Mapping[int, Unit]] = ((), {})
        """The same of all earlier turns, in a game whose cards can ask about "this game"."""
        self._resume: Frame = (Match.advance, ())

    # The surface.

    def apply(self, answer: Any) -> None:
        """Answer the pending decision and play on to the next, or raise `Refused`."""
        decision = self.pending
        if decision is None or type(answer) is not Move or answer not in decision.options:
            answer = self._as_option(answer)
            reason = self.refusal(answer)
            if reason is not None or decision is None:
                raise Refused(reason)
        if self.answers is not None:
            self.answers.append(answer)
        if not decision.forced:
            self.decisions += 1
        if decision.kind == "move":
            self.budget -= _STEPS_A_MOVE
        self.pending = None
        then, arguments = self._resume
        if arguments or self.budget <= _LAST_STEPS:
            # As a frame, so that a question which only ever leads to another still meets the budget.
            self.stack.append((then, arguments + (answer,)))
        else:
            self.budget -= 1
            then(self, answer)
        self.advance()

    def view(self, player: int | None, since: int = 0) -> dict[str, Any]:
        """All that a player may see, or with None an onlooker, as JSON values. Events start at `since`."""
        from cardwright.engine.view import view_of

        if player is not None:
            _check_player(player)
        return view_of(self, player, max(0, since))

    def choose(self, id: str) -> None:
        """Answer with the option of a view that has this id, or raise `Refused`."""
        from cardwright.engine.view import options_by_id

        options = options_by_id(self)
        if options and not (isinstance(id, str) and id in options):
            raise Refused(f"No option has the id {id!r:.60}. The ids are: {', '.join(options)}.")
        self.apply(options[id] if options else None)

    def refusal(self, answer: Any) -> str | None:
        """The rule that an answer would break, if any."""
        decision = self.pending
        if decision is None:
            return "The match is over." if self.result else "The match has not begun."
        answer = self._as_option(answer)
        for option in decision.options + decision.also:
            if option == answer and type(option) is type(answer):
                return None
        if decision.kind == "move" and isinstance(answer, Move):
            return self.why_not(answer)
        options = ", ".join(self.describe(option) for option in decision.options)
        return f"{self.describe(answer)} can't be chosen here. {decision.prompt}: {options}."

    def describe(self, answer: Any) -> str:
        """An answer to the pending decision, in words."""
        answer = self._as_option(answer)
        if isinstance(answer, Move):
            return self.describe_move(answer)
        if answer is None or isinstance(answer, bool):
            return {None: "no more", True: "yes", False: "no"}[answer]
        if self.pending and self.pending.kind == "thing" and self.is_thing(answer):
            return self.name(answer)
        return str(answer)

    def _as_option(self, answer: Any) -> Any:
        """A move may come as a plain tuple or, from JSON, as a list."""
        if type(answer) not in (tuple, list) or self.pending is None or self.pending.kind != "move":
            return answer
        if not (1 <= len(answer) <= len(Move._fields) and isinstance(answer[0], str)):
            return answer
        return Move(*answer) if all(part is None or isinstance(part, int) for part in answer[1:]) else answer

    def clone(self) -> Self:
        """An independent copy, with the same future. It counts no usage."""
        return cloning.clone(self)

    def imagined_by(self, player: int, seed: int) -> Self:
        """A silent clone in which all that the player can't see is dealt afresh, and luck is new."""
        _check_player(player)
        twin = self.clone()
        twin.log, twin.answers, twin.recall, twin.asks_all = None, None, None, False
        cloning.deal_afresh(twin, player, seed)
        return twin

    def is_thing(self, value: object) -> bool:
        return type(value) is int and 0 <= value < len(self.cards)

    def name(self, thing: int) -> str:
        if not self.is_thing(thing):
            self._check_thing(thing)
        return self.labels.get(thing) or self.cards[thing].name

    def last_seen(self, thing: int) -> Unit | None:
        """The unit in play, or as it last stood if it left this turn."""
        return self.units.get(thing) or self.gone.get(thing)

    def controller(self, thing: int) -> int:
        unit = self.last_seen(thing)
        return self.owners[thing] if unit is None else unit.player

    def wielder(self, unit: Unit) -> Unit:
        """Whose statuses count for a card: its bearer, or else itself."""
        return unit if unit.bearer is None else self.last_seen(unit.bearer) or unit

    def stat(self, thing: int, name: str) -> int:
        """A current stat. A card off the board has its last or its printed values."""
        if type(thing) is not int or not 0 <= thing < len(self.cards):
            self._check_thing(thing)
        if not isinstance(name, str):
            raise TypeError(f"a stat is named by a string, not {name!r}")
        is_known = name in self.stats or counter_of(name)
        if not is_known and self.field_names and name.replace(" ", "_") not in self.field_names:
            known = ", ".join(sorted({*self.stats, *self.field_names}))
            raise ValueError(f"there is no stat called {name!r}: the stats are {known}")
        return self.read_stat(thing, name)

    def _check_thing(self, thing: object) -> None:
        if not isinstance(thing, SupportsIndex):
            raise TypeError(f"a card in a match is known by its number, not by {thing!r}")
        if not 0 <= thing.__index__() < len(self.cards):
            raise ValueError(f"this match has no card numbered {thing}")

    def read_stat(self, thing: int, name: str) -> int:
        """`stat`, once its arguments are known to be sound."""
        unit = self.units.get(thing) or self.off_board(thing)
        if (read := self.stats.get(name)) is not None:
            return read(self, unit)
        if kind := counter_of(name):
            return unit.counters.get(kind, 0)
        printed = unit.card.fields.get(name.replace(" ", "_"))
        return printed if isinstance(printed, int) else 0

    def off_board(self, thing: int) -> Unit:
        """A card that is not in play: as it last stood, or else as printed."""
        return self.gone.get(thing) or self.unit_type(thing, self.cards[thing], 0, 0, 0)

    # Setting up.

    def learn(self, catalog: Catalog) -> None:
        """Take in what a project defines besides its cards."""
        self.catalog = catalog
        self.heard |= catalog.remembered
        self.remembered |= catalog.remembered
        self.statuses = status_book(self.game, self.settings, catalog.statuses)
        for card in self.statuses.cards.values():
            self.note(card)

    def note(self, card: CardSpec) -> None:
        """Get ready for a card's abilities, or refuse them."""
        self.verbs.check(card)
        if not (card.hears <= self.heard and card.remembers <= self.remembered):
            self.heard |= card.hears
            self.remembered |= card.remembers

    def add(self, card: CardSpec, player: int, zone: str) -> int:
        """Make a new thing at the bottom of a pile. Once there may be a clone, `part_from_clones` first."""
        if card.abilities and card not in self.cards[-1:]:
            self.note(card)
        thing = len(self.cards)
        self.cards.append(card)
        self.owners.append(player)
        self.zones.append(zone)
        self.seats[player].piles[zone].append(thing)
        return thing

    def part_from_clones(self) -> None:
        """Take a copy of each list that `add` adds to. Until then, clones share them."""
        self.cards, self.owners = self.cards[:], self.owners[:]

    @abstractmethod
    def deal(self, decks: Sequence[Sequence[CardSpec]], first: int | None) -> None:
        """Set up from two whole decks, and push the first turn. With no `first` player, luck decides."""

    # The machine.

    def push(self, work: Callable[..., None], *arguments: Any) -> None:
        """Do `work(match, *arguments)` next: before whatever was pushed earlier."""
        self.stack.append((work, arguments))

    def ask(
        self,
        player: int,
        kind: Kind,
        prompt: str,
        options: Sequence[Any],
        then: Callable[..., None],
        *arguments: Any,
        forced: bool = False,
        also: Sequence[Any] = (),
    ) -> None:
        """Call `then(match, *arguments, answer)` next. A frame asks at most once, as its last act."""
        forced = forced or len(options) == 1
        if forced and not self.asks_all:
            self.stack.append((then, (*arguments, options[0])))
            return
        source, text = (self.runs[-1].source, self.runs[-1].ability.text) if self.runs else (None, "")
        parts = (player, kind, prompt, tuple(options), forced, tuple(also), source, text)
        self.pending = tuple.__new__(Decision, parts)  # Twice as quick as calling the class.
        self._resume = (then, arguments)

    def ask_move(
        self,
        player: int,
        prompt: str,
        moves: tuple[Move, ...],
        then: Callable[..., None],
        arguments: tuple[Any, ...] = (),
    ) -> None:
        """As `ask`, by a quicker road, for the commonest question: a move, outside any ability."""
        forced = len(moves) == 1
        if forced and not self.asks_all:
            self.stack.append((then, arguments + moves))
            return
        self.pending = tuple.__new__(Decision, (player, "move", prompt, moves, forced, (), None, ""))
        self._resume = (then, arguments)

    def waiting_in(self, then: Callable[..., None]) -> tuple[Any, ...] | None:
        """If the pending decision was asked with this `then`, the arguments that went with it."""
        return self._resume[1] if self.pending is not None and self._resume[0] is then else None

    @property
    def asked_with(self) -> tuple[Any, ...]:
        """The arguments that went with the pending decision."""
        return self._resume[1]

    def advance(self) -> None:
        """Work through the stack until there is a decision or a result."""
        stack = self.stack
        while self.pending is None and self.result is None:
            self.budget = budget = self.budget - 1
            if budget < _LAST_STEPS and self._looping():
                return
            work, arguments = stack.pop()
            # Spelt out, because Python makes a call with `*` by a much slower road.
            if not arguments:
                work(self)
            elif (count := len(arguments)) == 1:
                work(self, arguments[0])
            elif count == 2:
                work(self, arguments[0], arguments[1])
            elif count == 3:
                work(self, arguments[0], arguments[1], arguments[2])
            elif count == 4:
                work(self, arguments[0], arguments[1], arguments[2], arguments[3])
            else:
                work(self, *arguments)

    def _looping(self) -> bool:
        self.suspects |= {self.cards[run.source].name for run in self.runs}
        if self.budget >= 0:
            return False
        cards = tuple(sorted(self.suspects))
        culprits = " and ".join(cards) or "free moves"
        self.finish(Result("loop", None, self.turn, f"An endless loop of {culprits} ended the match.", cards))
        return True

    def finish(self, result: Result) -> None:
        self.result, self.pending = result, None
        self.tell("{reason}", reason=result.reason, event="result")

    def concede(self, player: int) -> None:
        _check_player(player)
        if self.result is None:
            self.finish(Result("win", 1 - player, self.turn, f"{self.names[player]} conceded."))

    def tell(
        self, sentence: str, *things: int, player: int = 0, event: str = "note", **words: object
    ) -> None:
        """Log a sentence, in the past tense. `{0}` is the first thing's name, and `{player}` a player's."""
        if self.log is not None:
            self.log.append(self._line(event, things, player, words, sentence))

    def tell_privately(
        self, player: int, sentence: str, veiled: str, *things: int, event: str = "note", **words: object
    ) -> None:
        """Only the player is told the sentence. The other is told `veiled`."""
        if self.log is not None:
            self.log.append(self._line(event, things, player, words, sentence, veiled, player))

    def tell_of_card(self, sentence: str, thing: int, was: str = "", player: int = 0) -> None:
        """`{0}` is named only to those who see it, or saw it in the zone that it `was` moved from."""
        if self.log is None:
            return
        zones, kind = {was or self.zones[thing], self.zones[thing]}, "move" if was else "note"
        if zones <= {"hand", *self.piles.values()}:
            witness = self.owners[thing] if "hand" in zones else NOBODY
            veiled = sentence.replace("{0}", "a card")
            self.log.append(self._line(kind, (thing,), player, {}, sentence, veiled, witness))
        else:
            self.tell(sentence, thing, player=player, event=kind)

    def _line(
        self,
        kind: str,
        things: tuple[int, ...],
        player: int,
        words: dict[str, object],
        sentence: str,
        veiled: str = "",
        witness: int | None = None,
    ) -> Line:
        names = list(map(self.name, things))
        texts = (
            self.worded(s).format(*names, player=self.names[player], **words) for s in (sentence, veiled)
        )
        text, veiled = (text[:1].upper() + text[1:] for text in texts)
        line = Told(text, witness, veiled)
        line.kind, line.turn, line.things, line.values = kind, self.turn, things, words
        line.cards = tuple([self.cards[thing].id for thing in things])
        line.player = player if "{player}" in sentence else None
        return line

    def count_use(self, thing: int, number: int = 0) -> None:
        """Note for the statistics that a card was played, or one of its printed abilities used."""
        if self.usage is not None:
            self.usage[self.owners[thing], self.cards[thing].id, number] += 1

    # What each game must answer.

    @abstractmethod
    def why_not(self, move: Move) -> str | None:
        """The rule that a move breaks at the pending decision; None if it is legal, though not offered."""

    @abstractmethod
    def describe_move(self, move: Move) -> str: ...

    @abstractmethod
    def is_on(self, source: int, ability: CardAbility) -> bool:
        """Whether an ability's prefix lets it trigger or hold. The card may just have left play."""

    @abstractmethod
    def uphold(self) -> None:
        """Bring every unit's stats in line with the `stat bonus` rules that cover it now."""

    @abstractmethod
    def checkpoint(self) -> None:
        """After every instruction: whatever the rules do at once, such as deaths."""

    @abstractmethod
    def judge(self) -> None:
        """After an ability and all its triggers: `finish` the match if it is over."""

    # What a game may answer. Each default suits a game that has no such rule.

    def has(self, thing: int, aspect: str, value: str) -> bool:
        """The `type` aspect of the `has` filter, and any aspects of the game's own."""
        return aspect == "type" and self.cards[thing].type == value

    def attacks_by(self, thing: int) -> list[Move]:
        """The moves that would be its attacks just now, legal or not, so as to ask `why_not`."""
        return [Move("attack", thing, target) for target in self.seats[1 - self.active].board]

    def in_state(self, thing: int, state: str) -> bool:
        """The game's own states, such as those of combat."""
        return False

    def is_near(self, unit: Unit, relation: str, other: Unit) -> bool:
        return False

    def user_of(self, thing: int) -> int | None:
        """The fighter behind a card that is none itself."""
        unit = self.last_seen(thing)
        return None if unit is None else unit.bearer

    def is_dead(self, thing: int) -> bool:
        """A token that died is in no discard pile."""
        return self.zones[thing] == "discard" or (thing in self.perished and self.cards[thing].token)

    def hears(self, entry: Standing, event: Happening) -> bool:
        """Whether a trigger may answer an event of its kind now, if that fits."""
        return True

    def trigger_order(self, run: Run) -> tuple[int, int]:
        """Triggers that are set off together run lowest first: the turn player's, in board order."""
        unit = self.last_seen(run.source)
        return run.player != self.active, LARGEST if unit is None else unit.slot

    def place_of(self, thing: int) -> object:
        """Where a thing that is not in play lies. Copies of a card in one place are offered as one."""
        return self.zones[thing], self.owners[thing]

    def detach(self, thing: int) -> None:  # noqa: B027
        """Take a thing out of a place of the game's own, which is no pile."""

    def strip(self, unit: Unit) -> None:  # noqa: B027
        """Put away what lay on a unit that has left play, besides its gear."""

    def home(self, thing: int) -> str:
        """The deck that a thing is recycled to."""
        return "deck"

    def restock(self, player: int) -> bool:
        """Refill an empty deck that must be drawn from, and say whether it has cards now."""
        return False

    def worded(self, sentence: str) -> str:
        """One of the engine's sentences, blanks and all, in the words that the players know."""
        return sentence

    def stat_name(self, stat: str) -> str:
        """A stat as the log prints it."""
        return stat

    def stat_holder(self, unit: Unit, stat: str) -> Unit | None:
        """The unit that really takes a change to this stat; None if none can."""
        return unit if unit.bearer is None else self.units.get(unit.bearer)

    def may_gain(self, unit: Unit, stat: str) -> bool:
        return True

    def struck(self, run: Run, step: Damage, targets: Sequence[int]) -> Sequence[int]:
        """The units that damage to these targets hits, in order, with repeats."""
        return targets

    def damage_factor(self, hit: Happening) -> int:
        """The game's own doublings."""
        return 1

    def negates(self, hit: Happening) -> bool:
        """A last chance to stop damage of 1 or more."""
        return False

    def after_damage(self, hit: Happening) -> None:  # noqa: B027
        """Called once the damage is done and its triggers are raised."""

    def can_hold(self, unit: Unit, status: str) -> bool:
        """Whether a status would be anything new to a unit."""
        return status not in unit.statuses

    def wards_off(self, unit: Unit, status: str) -> bool:
        """A last chance to stop a status."""
        return False

    def after_status(self, unit: Unit, gain: Happening) -> None:  # noqa: B027
        """Called once a status has landed and its triggers are raised."""

    def granted(self, player: int, resource: str, change: int) -> int:
        """How much of a gain or a loss (below 0) the rules let through just now."""
        return change
