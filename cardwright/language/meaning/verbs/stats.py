"""Changing a stat as it stands: setting, raising, lowering, doubling and halving it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, post, predet, pronoun, stat
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import measures, numbers, scaling
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things, Want
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Filler,
    Frame,
    Lasting,
    Object,
    One,
    Slot,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import owners
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import buffs, roles
from cardwright.language.meaning.verbs.grants import Mode
from cardwright.language.meaning.verbs.roles import MOST, SUBJECT, Who
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase


class Stats(NamedTuple):
    """ "Its Attack and Armor", and how long a change to them is said to last."""

    owner: Things
    names: tuple[str, ...]
    stated: st.Duration | None

    def each(self, scope: Scope) -> Iterator[tuple[Things, ex.Stat]]:
        for name in self.names:
            holder = owners.holder_of(scope, self.owner, name)
            yield holder, ex.Stat(name, holder.selector)

    def duration(self, scope: Scope, is_level: bool = False) -> st.Duration:
        """The life that a unit is left with is no buff to wear off."""
        if is_level and self.names == (scope.dialect.life,) and (scope.would or not self.stated):
            return st.PERMANENT
        return self.stated or scope.dialect.defaults.stat_duration


def owner_of(scope: Scope, nouns: NounList, want: Want) -> tuple[Things | None, list[Phrase]]:
    """Whose the stats of "its Attack and Armor" or "the Attack and Armor of an enemy" are, and the rest."""
    members = list(nouns.all())
    owner, members[0] = owners.possessor(scope, members[0], want)
    if owner is None:
        owner, members[-1] = owners.possessor(scope, members[-1], want)
    return owner, [members[0].without(det("the")), *members[1:]]


def name_of(phrase: Phrase) -> str:
    if phrase.only(adjective("current")) not in stat():
        raise Leftover(phrase)
    return phrase.head.value


def _owner(
    scope: Scope, nouns: NounList, subject: NounList | None, want: Want
) -> tuple[Things, list[Phrase]]:
    first, *others = nouns.all()
    if subject and subject.first.head not in pronoun("you"):
        return roles.read_subject(scope, subject, want), [first.without(det("its", "their")), *others]
    if subject:
        roles.read_doer(scope, subject)
    if first.find(det("your")) and scope.leader("you").is_self:
        return scope.leader("you"), [first.without(det("your")), *others]
    owner, members = owner_of(scope, nouns, want)
    if owner is None:
        message = f"this doesn't say whose {scope.quote(nouns)}"
        raise Unreadable(nouns, message, 'add, say, "its" or "my"', "unclear-target")
    return owner, members


def is_plain_stat(scope: Scope, phrase: Phrase) -> bool:
    """Not "its attacks", and with no number."""
    return phrase.head in stat() and not causes.is_deed(phrase) and not phrase.find(NUMBER)


def _Stats(want: Want, as_object: bool = True) -> Slot:
    """The stats that a verb works on: its object, or the subject of "its Attack is doubled"."""

    def read(
        scope: Scope, nouns: NounList, lasting: Argument | None, subject: NounList | None = None
    ) -> Stats:
        is_stative = scope.clause.action == "be" or scope.clause.find_aux("be")
        if is_stative and scope.states != "never" and not (lasting or scope.duration):
            message = "a stat can be raised or lowered as a lasting state, but not set"
            raise Unreadable(scope.clause, message, 'write "has +1 Attack for each …"')
        changed = Want(scope.dialect.defaults.changed, want.intent, alive=True)
        owner, members = _owner(scope, nouns, subject, changed)
        return Stats(owner, tuple(map(name_of, members)), roles.lasts(scope, lasting, owner.side))

    if not as_object:
        return Subject(Filler("STATS", is_plain_stat, read, lasting=Lasting()))
    return Either(
        Object(Filler("STATS", _has_no_number, read, subject=SUBJECT, lasting=Lasting())),
        Subject(Filler("STATS", _has_no_number, read, _be=Aux("be", default=None), lasting=Lasting())),
    )


def _has_no_number(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in stat() and not phrase.find(NUMBER)


def change(scope: Scope, stats: Stats, amount: ex.Amount, mode: Mode | None) -> None:
    """By an amount; with no `mode`, to it."""
    duration = stats.duration(scope, is_level=mode is None)
    if mode == "gain" and not stats.stated and len(stats.names) == 1:
        buffs.warn_if_fleeting(scope, stats.names[0], duration)
    for holder, now in stats.each(scope):
        result = scope.outcome(mode or "set", now.stat, amount)
        step = st.ChangeStat(holder.selector, now.stat, mode or "set", amount, duration, result)
        scope.emit(loops.on_each(scope, step, holder))


def lower_to(scope: Scope, stats: Stats, level: ex.Amount) -> None:
    for holder, now in stats.each(scope):
        lowered = st.ChangeStat(holder.selector, now.stat, "set", level, stats.duration(scope, is_level=True))
        is_higher = ex.Matches(holder.selector, (ex.Measures(now.stat, ">", level),))
        scope.emit(loops.on_each(scope, st.If(is_higher, (lowered,)), holder))


def _lower_by(scope: Scope, stats: Stats, amount: ex.Amount, least: Word) -> None:
    """ "By 3, to a minimum of 1"."""
    floor = numbers.constant(least, ("",))
    if not floor.value:
        change(scope, stats, amount, "lose")
        return
    if not isinstance(amount, ex.Number):
        raise Leftover(least)
    for holder, now in stats.each(scope):
        step = st.ChangeStat(
            holder.selector,
            now.stat,
            "lose",
            ex.Capped(ex.Difference(now, floor), amount),
            stats.duration(scope),
        )
        scope.emit(loops.on_each(scope, step, holder))


def _multiply(scope: Scope, stats: Stats, most: ex.Number | None, factor: int) -> None:
    for holder, now in stats.each(scope):
        gain: ex.Amount = now if factor == 2 else ex.Times(factor - 1, now)
        gain = ex.Capped(gain, most) if most else gain
        step = st.ChangeStat(holder.selector, now.stat, "gain", gain, stats.duration(scope))
        scope.emit(loops.on_each(scope, step, holder))


def _halve(scope: Scope, stats: Stats, by: Word | None = None) -> None:
    """ "Halve" rounds what is left, and "reduce by half" what is lost."""
    word = by or scope.clause.verb
    assert word is not None
    for holder, now in stats.each(scope):
        half, duration = numbers.halved(scope, now, word), stats.duration(scope, is_level=True)
        step = st.ChangeStat(holder.selector, now.stat, "lose" if by else "set", half, duration)
        scope.emit(loops.on_each(scope, step, holder))


def set_to(scope: Scope, who: Things, phrase: Phrase) -> None:
    """ "With 1 Life", "with half its Life"."""
    name, rest = phrase.head.value, phrase.without(det("its", "their"), post("remaining"))
    if full := rest.find(adjective("full")):
        rest.only(full)
        scope.emit(st.Heal(who.selector, name, ex.Everything()))
        return
    amount, rest = numbers.printed_count(scope, rest, ("",))
    if amount is None:
        whole = ex.Stat("maximum" if name == scope.dialect.life else name, who.selector)
        amount, rest = numbers.share(scope, rest, whole)
    if amount is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    rest.only()
    scope.emit(loops.on_each(scope, st.ChangeStat(who.selector, name, "set", amount), who))


def _survive(scope: Scope, who: Things, left: Phrase) -> None:
    if not scope.would or any(event.kind != "death" for event in scope.events):
        raise scope.misfit('write "When this card would be destroyed, it survives with 1 Life instead"')
    scope.findings.cancels = True
    set_to(scope, who, left)


def _read_amount(scope: Scope, nouns: NounList, scaled: tuple[Argument, ...]) -> ex.Amount:
    return scaling.scale(scope, scaled).of(scope, measures.measure(scope, nouns), nouns)


_AMOUNT = Filler("AMOUNT", roles.anything, _read_amount, scaled=scaling.SCALED)
_TO, _BY = After(("to", "equal to"), _AMOUNT), After("by", _AMOUNT)
_HELPED, _HARMED = _Stats(HELP), _Stats(HARM)
_MULTIPLIES: dict[str, Any] = {"stats": _HELPED, "most": MOST}

FRAMES = (
    Frame("set", change, "Set an enemy's Attack to 1.", stats=_Stats(UNIT), amount=_TO, mode=None),
    Frame(
        ("become", "be"),
        change,
        "Choose an ally. Its Attack becomes 5.",
        stats=_Stats(HELP, as_object=False),
        amount=Either(_TO, Object(_AMOUNT)),
        mode=None,
    ),
    Frame("increase", change, "Increase an ally's Attack by 2.", stats=_HELPED, amount=_BY, mode="gain"),
    Frame(
        "reduce",
        _halve,
        "Reduce an enemy's Attack by half, rounded down.",
        stats=_HARMED,
        by=After("by", Wording("half", predet("half"))),
    ),
    Frame("reduce", change, "Reduce an enemy's Attack by 2.", stats=_HARMED, amount=_BY, mode="lose"),
    Frame(
        "reduce",
        _lower_by,
        "Reduce an enemy's Attack by 3, to a minimum of 1.",
        stats=_HARMED,
        amount=_BY,
        least=After("min", Wording("NUMBER", NUMBER)),
    ),
    Frame("reduce", lower_to, "Reduce an enemy's Attack to 1.", stats=_HARMED, level=_TO),
    Frame("double", _multiply, "Double an ally's Attack.", factor=2, **_MULTIPLIES),
    Frame("triple", _multiply, "Triple an ally's Attack.", factor=3, **_MULTIPLIES),
    Frame("halve", _halve, "Halve an enemy's Attack, rounded up.", stats=_HARMED),
    Frame(
        "survive",
        _survive,
        "When this card would be destroyed, it survives with 1 Life instead.",
        who=Who(UNIT),
        left=After(("with", "at"), One("AMOUNT STAT", stat())),
        _instead=Adverb("instead", default=None),
    ),
)
