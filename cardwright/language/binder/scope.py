"""What the binder knows as it goes through one line."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import Literal, TypeAlias, final

from cardwright.effects import expressions as ex
from cardwright.effects.rules import Rule
from cardwright.effects.steps import Apply, Duration, Step
from cardwright.effects.walk import walk
from cardwright.language.dialect import Dialect, Heading
from cardwright.language.lexicon import Lexicon
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer, TextProblem
from cardwright.language.syntax import Group, Located, Phrase, Word

Kind: TypeAlias = Literal["unit", "equipment", "card", "gem"]
ONE = ex.Number(1)
NONE = ex.Number(0, printed=False)

# Stand-ins for a duration, which the assembler turns into continuous and replacement abilities.
ALWAYS = Duration("while in play", NONE)
THIS_EVENT = Duration("this turn", NONE)


@final
@dataclass(frozen=True, slots=True)
class Things:
    selector: ex.Selector
    kind: Kind
    side: ex.Side = "both"
    plural: bool = False
    nouns: frozenset[str] = frozenset()
    """The words that later text may call them by: "that Troop", "the Human"."""
    each: bool = False
    """Plural, but named one at a time, so "it" can refer to them."""
    dead: bool = False


@dataclass(frozen=True, slots=True)
class Want:
    """What a verb needs of a noun phrase."""

    kinds: tuple[Kind, ...] = ("unit",)
    intent: Literal["harm", "help", "neutral"] = "neutral"
    zone: ex.Zone | None = None
    """Where cards come from when the text doesn't say."""
    alive: bool = False
    side: ex.Side | None = None
    """Whose units they are when the text doesn't say."""
    moves: bool = False
    """They change zones, which a Hero or a god can't."""


HARM = Want(intent="harm", alive=True)
HELP = Want(intent="help", alive=True)
UNIT = Want()
ANYTHING = Want(("unit", "equipment", "card", "gem"))


@dataclass(slots=True)
class Mention:
    things: Things
    sentence: int
    position: int
    by_noun_only: bool = False
    closed: bool = False
    """It was named where later text can't reach it, such as inside a loop."""

    def is_other(self, kind: Kind, side: ex.Side) -> bool:
        """Whether it could be a thing of this kind and side, and isn't this card."""
        things = self.things
        is_self = isinstance(things.selector, ex.This | ex.Bearer)
        return things.kind == kind and not is_self and (things.side == side or "both" in (side, things.side))


@dataclass(slots=True)
class Outcome:
    """What a step leaves behind, for "that much" and "each Gem recycled"."""

    verb: str
    noun: str
    var: int
    things: Things | None = None
    is_known: bool = False
    """Its size is printed, so "that much" is unlikely to mean it."""
    dice: int = 0


@dataclass(slots=True)
class Scope:
    text: str
    dialect: Dialect
    lexicon: Lexicon
    bearer: Bearer
    heading: Heading
    blocks: list[list[Step]] = field(default_factory=lambda: [[]])
    mentions: list[Mention] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    labels: dict[str, Things | Outcome] = field(default_factory=dict)
    bound: dict[Group | Phrase, Things] = field(default_factory=dict)
    """Phrases already bound, so that verbs can share a subject or an object."""
    definitions: dict[str, Group] = field(default_factory=dict)
    """What "where X is …" says that each letter stands for."""
    last_nouns: list[tuple[str, Word]] = field(default_factory=list)
    """What each verb has counted, for a later bare number."""
    plural_vars: set[int] = field(default_factory=set)
    warnings: list[TextProblem] = field(default_factory=list)
    roundings: list[Word] = field(default_factory=list)
    """The (rUp) and (rDwn) marks of the sentence being bound."""
    names: list[tuple[str, int, int]] = field(default_factory=list)
    events: tuple[ex.Event, ...] = ()
    """The trigger being answered."""
    precondition: ex.Condition | None = None
    """What must be true for an activated ability to be used."""
    any_turn: bool = False
    """The text names a moment of the other player's turn at which it may be used."""
    first_time: str | None = None
    """The period of "the first time each turn"."""
    each_period: str | None = None
    """The "each turn" of a sentence about "the first" of something."""
    promise: tuple[ex.Selector, bool | None, Located] | None = None
    """Who was "blessed" (true), "hexed" (false) or "marked": later text has to say with what."""
    is_income: bool = False
    """The sentence changes what a player gets each turn."""
    in_while: bool = False
    in_condition: bool = False
    would: bool = False
    cancels: bool = False
    """The text says that the event being answered does not happen."""
    states: Literal["by verb", "always", "never"] = "never"
    pure: bool = False
    """No choice may be made here, as in a trigger."""
    counting: bool = False
    """The phrase being bound stands for a number of things."""
    actor: ex.Side = "you"
    """The player who carries out the clause."""
    subject: Things | None = None
    """The units that are the subject of the clause."""
    subject_word: Word | None = None
    last_player: ex.Side | None = None
    named_players: frozenset[ex.Side] = frozenset()
    one_player: ex.Side | None = None
    """The player for whom a trigger of either player's is being read."""
    duration: Duration | None = None
    """Stated for the whole sentence."""
    amended: tuple[int, int] | None = None
    """The steps of the enclosing block that the branch being bound replaces."""
    branches: list[list[Step]] = field(default_factory=list)
    """The open blocks that are branches of a condition."""
    last_action: tuple[list[Step], int] | None = None
    """The block and start of the latest clause's steps."""
    replaceable: tuple[list[Step], int, int] | None = None
    """The block and start of the last sentence's steps, and how many main clauses it had."""
    sentence: int = 0
    variables: int = 0

    @property
    def steps(self) -> list[Step]:
        return self.blocks[-1]

    def emit(self, step: Step) -> None:
        self.blocks[-1].append(step)

    def require(self, condition: ex.Condition) -> None:
        """Add to what must be true for the ability to be used."""
        wholes = filter(None, (self.precondition, condition))
        parts = [
            part
            for whole in wholes
            for part in (whole.conditions if isinstance(whole, ex.AllOf) else (whole,))
        ]
        self.precondition = parts[0] if len(parts) == 1 else ex.AllOf(tuple(parts))

    def new_var(self) -> int:
        self.variables += 1
        return self.variables - 1

    def quote(self, where: Located) -> str:
        return f'"{self.text[where.start : where.end]}"'

    def printed(self, noun: str) -> str:
        return self.dialect.capitals.get(noun, noun)

    def warn(self, where: Located, code: str, message: str, help: str) -> None:
        self.warnings.append(TextProblem(code, message, help, where.start, where.end, "warning"))

    @contextmanager
    def block(self) -> Iterator[list[Step]]:
        self.blocks.append([])
        try:
            yield self.blocks[-1]
        finally:
            self.blocks.pop()

    @contextmanager
    def sealed_block(self) -> Iterator[list[Step]]:
        """A block whose variables mean nothing after it: a loop's body, or a delayed trigger's."""
        mentions, outcomes, first_var = len(self.mentions), len(self.outcomes), self.variables
        with self.block() as steps:
            yield steps
        del self.outcomes[outcomes:]
        for mention in self.mentions[mentions:]:
            for node in walk(mention.things.selector):
                if isinstance(node, ex.Participant) or (isinstance(node, ex.Ref) and node.var >= first_var):
                    mention.closed = True

    @contextmanager
    def setting(self, **values: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in values}
        for name, value in values.items():
            setattr(self, name, value)
        try:
            yield
        finally:
            for name, value in before.items():
                setattr(self, name, value)

    def mention(self, things: Things, where: Located, by_noun_only: bool = False) -> Things:
        self.mentions.append(Mention(things, self.sentence, where.start, by_noun_only))
        return things

    def named(self, kind: Kind, side: ex.Side) -> list[Mention]:
        return [mention for mention in self.mentions if mention.is_other(kind, side)]

    def mentions_by_sentence(self) -> Iterator[list[Mention]]:
        """From the latest sentence back."""
        for _, mentions in groupby(reversed(self.mentions), attrgetter("sentence")):
            yield [*mentions][::-1]

    def outcome(
        self, verb: str, noun: str, amount: ex.Amount | None = None, things: Things | None = None
    ) -> int:
        """A variable for a step's result. It is dropped again if nothing reads it."""
        var = self.new_var()
        if things:
            things = Things(ex.Ref(var), things.kind, things.side, things.plural, things.nouns)
        is_echo = isinstance(amount, ex.Value | ex.EventAmount) and verb in ("deal", "heal", "gain")
        is_known = isinstance(amount, ex.Number) or is_echo
        self.outcomes.append(Outcome(verb, noun, var, things, is_known))
        return var

    def side_of(self, selector: ex.Selector) -> ex.Side:
        if isinstance(selector, ex.This | ex.Bearer):
            return "you"
        if isinstance(selector, ex.Units):
            return selector.side
        named = [*(mention.things for mention in self.mentions), *self.bound.values(), *self.labels.values()]
        return next((t.side for t in named if isinstance(t, Things) and t.selector == selector), "both")

    @property
    def is_equipment(self) -> bool:
        return self.bearer.type == self.dialect.equipment

    @property
    def this(self) -> Things:
        is_unit = self.bearer.type in self.dialect.unit_types
        kind: Kind = "unit" if is_unit else "equipment" if self.is_equipment else "card"
        return Things(ex.This(), kind, "you", nouns=frozenset({self.bearer.type}))

    def me(self, where: Located) -> Things:
        """The unit that text means when it names none."""
        if self.is_equipment:
            return Things(ex.Bearer(), "unit", "you")
        if self.this.kind != "unit":
            raise Unreadable(where, "this doesn't say who it affects", "name a target", "unclear-target")
        return self.this

    def leader(self, side: ex.Side) -> Things:
        nouns = frozenset({self.dialect.leader})
        if side == "you" and self.bearer.type == self.dialect.leader:
            return self.this
        if side == "you" and self.is_equipment and self.dialect.one_weapon:
            return Things(ex.Bearer(), "unit", side, nouns=nouns)
        return Things(
            ex.Units(side, (ex.Has("type", self.dialect.leader),)), "unit", side, side == "both", nouns
        )

    def is_leader(self, selector: ex.Selector | None) -> bool:
        """Whether it is one player's leader, or both of them."""
        return self.is_one_leader(selector) or selector == self.leader("both").selector

    def is_one_leader(self, selector: ex.Selector | None) -> bool:
        return selector in (self.leader("you").selector, self.leader("opponent").selector)

    def apply(self, rule: Rule, duration: Duration | None, where: Located, once: bool = False) -> None:
        """Put a rule in force: for the stated time, as a lasting state, or for the game's default time."""
        duration = duration or self.duration
        if duration is None and once:
            duration = Duration("permanent")
        elif duration is None and self.states != "never" and not uses_variables(rule):
            duration = ALWAYS
        duration = duration or self.heading.duration
        if duration is None:
            raise Unreadable(where, "this doesn't say how long it lasts", 'add "this turn" or "permanently"')
        self.emit(Apply(rule, duration, once))


def uses_variables(value: object) -> bool:
    return any(isinstance(node, ex.Ref | ex.Value | ex.CoinShows | ex.Rolled) for node in walk(value))


def other_side(side: ex.Side) -> ex.Side:
    return "opponent" if side == "you" else "you" if side == "opponent" else side
