"""Stats that are swapped, that follow another, or that a group has for a time; healing that is split."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import rewrite, with_field
from cardwright.language.lexing.words import KEYWORD, PAIR, QUOTATION, det, noun, predet, stat
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import measures, numbers
from cardwright.language.meaning.discourse import HELP, UNIT, Things, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Subject,
)
from cardwright.language.meaning.frames.slots import Rest
from cardwright.language.meaning.nouns import owners, selectors, targets
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.sentences import orders
from cardwright.language.meaning.verbs import roles, stats
from cardwright.language.problems import Leftover
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Clause, NounList, Phrase

DOUBLE_HEALING = rules.Modify(ex.Event("heal", ex.Cards("hand", "you")), "multiply", ex.Number(2))
_SWAPPED = Want(("unit", "card"))


def _is_both(scope: Scope) -> bool:
    named = scope.clause.find_object(stat())
    return bool(
        named and named.nouns and len(named.nouns.members) == 2 and named.nouns.members[1].head in stat()
    )


def _swap(scope: Scope, named: NounList, other: Phrase | None, time: Time) -> None:
    """A unit's two stats with each other, or each with another unit's."""
    owner, members = stats.owner_of(scope, named, _SWAPPED)
    first, second = map(stats.name_of, members)
    duration = roles.lasts(scope, time) or st.PERMANENT
    if other is None:
        whose = owner or scope.me()
        step: st.Step = st.SwapStats(whose.selector, first, whose.selector, second, duration)
        scope.emit(loops.for_each(scope, whose.selector, [step]) if whose.plural else step)
        return
    if other.head in noun("same") and other.owner:
        other = other.only(other.owner) and other.owner
    one, another = owner or scope.mention(scope.me(), scope.clause), targets.target(scope, other, UNIT)
    if one.plural or another.plural:
        raise scope.misfit()
    scope.emit(
        *(st.SwapStats(one.selector, name, another.selector, name, duration) for name in (first, second))
    )


def _resize(scope: Scope, who: Things, size: Phrase, time: Time) -> None:
    pair, duration = size.only(), roles.lasts(scope, time) or st.PERMANENT
    if pair.form != "==":
        raise Leftover(pair)
    for name, level in (("attack", pair.number), ("health", pair.high or 0)):
        scope.emit(st.ChangeStat(who.selector, name, "set", ex.Number(level), duration))


def _read_both(scope: Scope, named: NounList) -> Things:
    owner, members = stats.owner_of(scope, named, _SWAPPED)
    if owner is None or [*map(stats.name_of, members)] != ["attack", "health"]:
        raise scope.misfit()
    return owner


def _gain_both(scope: Scope, named: NounList, time: Time) -> None:
    """ "Gain the stats of a friendly unit"."""
    model, duration = _read_both(scope, named), roles.lasts(scope, time) or st.PERMANENT
    for name in ("attack", "health"):
        scope.emit(st.ChangeStat(scope.me().selector, name, "gain", ex.Stat(name, model.selector), duration))


def _follows(scope: Scope, named: Phrase, level: NounList) -> None:
    owner, rest = owners.possessor(scope, named, UNIT)
    who = owner or scope.me()
    if rest.only() not in stat("attack") or who.plural:
        raise scope.misfit()
    amount = measures.measure(scope, level)
    if amount == ex.Stat("attack", who.selector):
        raise Leftover(level)
    scope.apply(rules.StatBonus(who.selector, "attack", "more", amount, True), None)


def _is_had_for_a_time(scope: Scope) -> bool:
    clause = scope.clause
    is_group = (
        clause.subject and clause.subject.first.head.plural and not clause.subject.first.find(det("these"))
    )
    is_held = clause.find_object(stat() | PAIR | KEYWORD | QUOTATION) and not clause.aux
    return bool(is_group and is_held and (clause.duration or scope.duration))


def _have(scope: Scope, time: Time, state: Clause) -> None:
    """ "Your units have +1 attack this turn" takes in those that come later."""
    duration, inner = roles.lasts(scope, time), replace(scope, states="always", duration=None).nested()
    orders.perform(inner, state)
    scope.emit(
        *rewrite(
            tuple(inner.steps),
            lambda node: (
                with_field(node, "duration", duration) if getattr(node, "duration", None) is ALWAYS else node
            ),
        )
    )


def _heal_at_random(scope: Scope, health: Phrase, among: Things) -> st.Step:
    amount, rest = numbers.quantity(scope, health)
    if amount is None or isinstance(amount, ex.Everything) or not among.plural:
        raise scope.misfit()
    rest.only()
    hurt = st.Choose(scope.new_var(), selectors.subset(among.selector, [ex.State("damaged")]), "random")
    return st.Repeat(amount, (hurt, st.Heal(ex.Ref(hurt.var), "health", ex.Number(1))))


def _double_healing(scope: Scope, healing: Phrase, time: Time) -> None:
    """All that your cards restore."""
    healing.only(det("your"), predet("all"))
    scope.apply(DOUBLE_HEALING, roles.lasts(scope, time))


_HEALING = One("your healing", lambda scope, it: it.head in noun("healing") and it.find(det("your")))
_BOTH = Object(Filler("the stats of UNITS", stat(), _read_both))
_SIZE = One("1/1", PAIR)

FRAMES = (
    Frame("double", _double_healing, "Double your healing.", healing=Object(_HEALING), time=TIME),
    Frame(
        "double",
        _double_healing,
        "Your healing is doubled.",
        healing=Subject(_HEALING),
        _be=Aux("be"),
        time=TIME,
    ),
    Frame(
        "set",
        _resize,
        "Set a unit's stats to 1/1.",
        _doer=roles.DOER,
        who=_BOTH,
        size=After("to", _SIZE),
        time=TIME,
    ),
    Frame(
        "make",
        _resize,
        "Make a unit 1/1.",
        _doer=roles.DOER,
        who=Object(roles.Targets(_SWAPPED)),
        size=Object(_SIZE),
        time=TIME,
    ),
    Frame(
        "gain",
        _gain_both,
        "Gain the stats of a friendly unit.",
        _is_both,
        named=Object(
            Several("the stats of UNITS", lambda scope, it: it.head in stat() and it.find(det("the")))
        ),
        time=TIME,
    ),
    Frame(
        "swap",
        _swap,
        "Swap the attack and health of all units.",
        _is_both,
        _doer=roles.DOER,
        named=Object(Several("STATS", stat())),
        other=After("with", One("UNIT", roles.anything), None, lifts=True),
        time=TIME,
    ),
    Frame(
        "be",
        _follows,
        "This unit's attack is always equal to your armor.",
        lambda scope: scope.states != "never" and not scope.clause.duration,
        named=Subject(One("STAT", stat())),
        level=After("equal to", Several("AMOUNT", roles.anything)),
    ),
    Frame("have", _have, "Your units have +1 attack this turn.", _is_had_for_a_time, time=TIME, state=Rest()),
    Frame(
        "heal",
        _heal_at_random,
        "Restore 5 health randomly split among all friendly characters.",
        _doer=roles.DOER,
        health=Object(One("AMOUNT health", stat("health"))),
        _split=Adverb("split randomly"),
        among=After("among", roles.Any(HELP)),
    ),
)
