"""Where a phrase stands: on which card, under which trigger or condition, and after which steps."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeAlias

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.abilities import Limit
from cardwright.effects.rules import Rule
from cardwright.effects.walk import walk
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.names import CardNames
from cardwright.language.lexing.words import Located
from cardwright.language.meaning.dialect import Dialect, Heading
from cardwright.language.meaning.discourse import NONE, Discourse, Kind, Outcome, Things, closed
from cardwright.language.meaning.variables import uses_variables
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer, TextProblem
from cardwright.language.records import record, replace
from cardwright.language.rivals import Rivals
from cardwright.language.syntax.tree import Clause, Part

if TYPE_CHECKING:
    from cardwright.language.meaning.keywords.meanings import Definitions

# Stand-ins for a duration, which become continuous and replacement abilities when the line is put together.
ALWAYS = st.Duration("while in play", NONE)
THIS_EVENT = st.Duration("this turn", NONE)

States: TypeAlias = Literal["by verb", "always", "never"]
"""Whether text with no trigger or duration describes a lasting state."""


@record
class Line:
    """What holds for a whole line."""

    text: str
    dialect: Dialect
    lexicon: Lexicon
    bearer: Bearer
    heading: Heading
    rivals: Rivals
    definitions: Definitions
    roundings: Mapping[int, ex.Rounding]
    """Which way the word that starts at each place rounds, where the text says."""
    names: CardNames | None = None
    cards: CardNames | None = None
    """All of the set's names, even where `names` has only its tokens'."""
    one_player: ex.Side | None = None
    """The player for whom a trigger of either player's is being read."""


@dataclass(slots=True)
class Findings:
    """What the clauses say of the ability as a whole, besides its steps."""

    warnings: list[TextProblem] = field(default_factory=list)
    names: list[tuple[str, int, int]] = field(default_factory=list)
    variables: int = 0
    notes: list[st.Note] = field(default_factory=list)
    """Amounts that have to be taken down before a step changes them."""
    first_picks: list[st.Choose] = field(default_factory=list)
    """Units that are picked by how they stood before the ability began."""
    precondition: ex.Condition | None = None
    """What must be true for an activated ability to be used."""
    any_turn: bool = False
    """The text names a moment of the other player's turn at which it may be used."""
    first_time: Limit | None = None
    """That of "the first time each turn"."""
    promise: tuple[ex.Selector, bool | None, Located] | None = None
    """Who was "blessed" (true), "hexed" (false) or "marked": later text has to say with what."""
    bearer_side: ex.Side = "you"
    """Whose unit carries this item, by what the line has said."""
    cancels: bool = False
    """The text says that the event being answered does not happen."""


@dataclass(slots=True, eq=False)
class Steps:
    """One block of steps as it is built."""

    steps: list[st.Step] = field(default_factory=list)
    is_branch: bool = False
    """It hangs on a condition."""
    amends: tuple[int, int] | None = None
    """The steps of the enclosing block that this branch stands in for."""
    last_action: int | None = None
    """Where the latest clause's steps start."""
    last_sentence: tuple[int, int] | None = None
    """Where the last sentence's steps start, and how many main clauses it had."""


@record
class Scope:
    """A construction reads what it governs in a copy of its own scope, made by `dataclasses.replace`."""

    line: Line
    dialect: Dialect
    discourse: Discourse
    findings: Findings
    blocks: tuple[Steps, ...]
    """Outermost first."""
    sentence: tuple[Part, ...] = ()
    is_circumstanced: bool = False
    """The clause's "during …" has been read."""
    clause: Clause = Clause()
    """The clause being matched: to look at, and to point at in an error."""
    events: tuple[ex.Event, ...] = ()
    """The trigger being answered."""
    would: bool = False
    """That trigger comes before its event."""
    provided: ex.Condition | None = None
    """What that trigger asks besides, where a keyword stands for it."""
    states: States = "never"
    duration: st.Duration | None = None
    """Stated for the whole sentence."""
    period: str | None = None
    """The "each turn" of a sentence about "the first" of something."""
    is_income: bool = False
    """The sentence changes what a player gets each turn."""
    actor: ex.Side = "you"
    """The player who carries out the clause."""
    pure: bool = False
    """No choice may be made here, as in a trigger."""
    counting: bool = False
    """The phrase being read stands for a number of things."""
    testing: Literal["if", "while"] | None = None
    """The clause being read is a condition."""

    @property
    def steps(self) -> list[st.Step]:
        return self.blocks[-1].steps

    @property
    def earlier_steps(self) -> tuple[st.Step, ...]:
        """Of this block and those around it."""
        return tuple(step for block in self.blocks for step in block.steps)

    @property
    def following(self) -> Part | None:
        """The part of the sentence after this clause."""
        return next((part for part in self.sentence if part.start > self.clause.start), None)

    def emit(self, *steps: st.Step) -> None:
        self.blocks[-1].steps.extend(steps)

    def nested(self, is_branch: bool = False) -> Scope:
        """A scope whose steps go into a new block."""
        return replace(self, blocks=(*self.blocks, Steps(is_branch=is_branch)))

    @contextmanager
    def sealed(self) -> Iterator[Scope]:
        """A nested scope whose variables mean nothing after it: a loop's body, or a delayed trigger's."""
        discourse, first_var = self.discourse, self.findings.variables
        mentions, outcomes = len(discourse.mentions), len(discourse.outcomes)
        yield self.nested()
        del discourse.outcomes[outcomes:]
        discourse.close(set(range(first_var, self.findings.variables)), mentions)
        discourse.mentions[mentions:] = [
            closed(m) if any(isinstance(node, ex.Participant) for node in walk(m.things.selector)) else m
            for m in discourse.mentions[mentions:]
        ]

    def new_var(self) -> int:
        self.findings.variables += 1
        return self.findings.variables - 1

    def mention(self, things: Things, where: Located, by_noun_only: bool = False) -> Things:
        return self.discourse.mention(things, where.start, by_noun_only)

    def outcome(
        self,
        verb: str,
        noun: str,
        amount: ex.Amount | None = None,
        things: Things | None = None,
        dice: int = 0,
    ) -> int:
        """A variable for a step's result. It is dropped again if nothing reads it."""
        var = self.new_var()
        if things:
            things = Things(ex.Ref(var), things.kind, things.side, things.plural, things.nouns)
        echoes = (ex.EventAmount(), *(ex.Value(earlier.var) for earlier in self.discourse.outcomes))
        is_echo = verb in ("deal", "heal", "gain", "steal") and amount in echoes
        is_known = isinstance(amount, ex.Number) or is_echo
        self.discourse.outcomes.append(Outcome(verb, noun, var, things, is_known, dice))
        return var

    def require(self, condition: ex.Condition) -> None:
        """Add to what must be true for the ability to be used."""
        wholes = filter(None, (self.findings.precondition, condition))
        parts = [
            p for whole in wholes for p in (whole.conditions if isinstance(whole, ex.AllOf) else (whole,))
        ]
        self.findings.precondition = parts[0] if len(parts) == 1 else ex.AllOf(tuple(parts))

    def apply(self, rule: Rule, duration: st.Duration | None, once: bool = False) -> None:
        """Put a rule in force: for the stated time, as a lasting state, or for the game's default time."""
        duration = duration or self.duration
        if duration is None and once:
            duration = st.PERMANENT
        elif duration is None and self.states != "never" and not uses_variables(rule):
            duration = ALWAYS
        duration = duration or self.usual_duration()
        if duration is None:
            raise Unreadable(
                self.clause,
                "this doesn't say how long it lasts",
                'add "until your next turn", "this turn" or "permanently"',
            )
        self.emit(st.Apply(rule, duration, once))

    def usual_duration(self) -> st.Duration | None:
        """How long a rule lasts where the text doesn't say."""
        usual = self.line.heading.duration
        return self.outlasting(usual) if usual == self.dialect.defaults.stat_duration else usual

    def outlasting(self, usual: st.Duration) -> st.Duration:
        """A default of "this turn" would be over at once, in answer to a death or the end of a turn."""
        kinds = {event.kind for event in self.events}
        if not (usual == st.THIS_TURN and kinds and kinds <= {"turn end", "death"}):
            return usual
        message = "this doesn't say how long it lasts, and the turn is ending, so it is read as permanent"
        self.warn(self.clause, "ambiguous", message, 'add "permanently" or "until your next turn"')
        return st.PERMANENT

    def written(self, where: Located) -> str:
        return self.line.text[where.start : where.end]

    def quote(self, where: Located) -> str:
        return f'"{self.written(where)}"'

    def warn(self, where: Located, code: str, message: str, help: str) -> None:
        self.findings.warnings.append(TextProblem(code, message, help, where.start, where.end, "warning"))

    def misfit(self, help: str = "") -> Unreadable:
        """For a clause that fits a frame, and still asks for what no card can do."""
        return Unreadable(self.clause, f"{self.quote(self.clause)} is not {self.dialect.orders.what}", help)

    @property
    def is_equipment(self) -> bool:
        return self.line.bearer.type == self.dialect.equipment

    @property
    def is_leader_card(self) -> bool:
        return self.line.bearer.type == self.dialect.leader

    @property
    def this(self) -> Things:
        card_type = self.line.bearer.type
        is_unit = card_type in self.dialect.unit_types
        kind: Kind = "unit" if is_unit else "equipment" if self.is_equipment else "card"
        return Things(ex.This(), kind, "you", nouns=frozenset({card_type}))

    def me(self, where: Located | None = None) -> Things:
        """The unit that text means when it names none."""
        if found := self.dialect.stand_in(self):
            return found
        if self.is_equipment:
            return Things(
                ex.Bearer(), "unit", "opponent" if self.findings.bearer_side == "opponent" else "you"
            )
        if (this := self.this).kind != "unit":
            message = "this doesn't say who it affects"
            raise Unreadable(
                where or self.clause, message, 'name a target, as in "an ally"', "unclear-target"
            )
        return this

    def leader(self, side: ex.Side) -> Things:
        leader = self.dialect.leader
        if side == "you" and self.is_leader_card:
            return self.this
        if side == "you" and self.is_equipment and self.dialect.defaults.carrier == leader:
            return Things(ex.Bearer(), "unit", side, nouns=frozenset({leader}))
        return Things(
            ex.Units(side, (ex.Has("type", leader),)), "unit", side, side == "both", frozenset({leader})
        )

    def is_leader(self, selector: ex.Selector | None) -> bool:
        """Whether it is one player's leader, or both of them."""
        return self.is_one_leader(selector) or selector == self.leader("both").selector

    def is_one_leader(self, selector: ex.Selector | None) -> bool:
        return selector in (self.leader("you").selector, self.leader("opponent").selector)
