"""A project's own counters on units: put on, taken off, spent, moved and doubled."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.counters import counter_of, counter_stat
from cardwright.language.lexing.words import COUNTER, Word, adjective, det, link, predet, pronoun
from cardwright.language.meaning.amounts import measures, scaling
from cardwright.language.meaning.discourse import HARM, Things, Want
from cardwright.language.meaning.frames import After, Frame, Object, One, Several, Wording
from cardwright.language.meaning.loops import on_each
from cardwright.language.meaning.nouns import anaphora, kinds, owners, targets
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.grants import Grant, Mode
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase

HOLDERS = Want(("unit", "equipment"), alive=True)


def _is_a_holder(scope: Scope, phrase: Phrase) -> bool:
    return kinds.is_thing(scope, phrase) and not measures.stands_for_a_player(scope, phrase)


def are_for_units(scope: Scope, grant: Grant, phrase: Phrase) -> bool:
    """They are the player's, unless the text names a unit."""
    if grant.named and measures.is_own_counter(phrase):
        return _is_a_holder(scope, grant.named.first)
    return measures.is_held_counter(scope, phrase)


def grant(scope: Scope, goods: Grant, phrase: Phrase) -> None:
    """One member of a list of gains or losses."""
    name, holder = phrase.head.value if phrase.head in COUNTER else None, goods.units
    if goods.is_state(scope) or goods.action == "have":
        raise scope.misfit('start with a trigger, such as "At the start of your turn,"')
    rest = phrase.without(adjective("extra", "more"), det("the") if phrase.find(det("all")) else None)
    amount = goods.amount(scope, rest, ex.Stat(counter_stat(name), holder.selector))
    mode: Mode = "lose" if goods.sign == "-" else goods.mode
    if mode == "gain" and isinstance(amount, ex.Everything):
        raise scope.misfit()
    _emit(scope, holder, mode, amount, name, "spend" if goods.action == "spend" else mode)


def _emit(scope: Scope, holder: Things, mode: Mode, amount: ex.Amount, name: str | None, verb: str) -> int:
    result = scope.outcome(verb, name or "", amount)
    scope.discourse.last_counters = counter_stat(name)
    scope.emit(on_each(scope, st.ChangeCounters(holder.selector, mode, amount, result, name), holder))
    return result


def _holder(scope: Scope, phrase: Phrase, named: NounList | None, want: Want) -> tuple[Things | None, Phrase]:
    """Whose the counters are, as the clause or their own phrase says."""
    on, rest = phrase.split(link("on"))
    if on and named:
        raise Leftover(on)
    if where := on or named:
        return targets.target(scope, where, want), rest
    return owners.possessor(scope, phrase, want)


def _take(scope: Scope, holder: Things, phrase: Phrase, is_owned: bool) -> None:
    taken = Grant(NounList((phrase,)), "lose", scope.clause.action, holder=holder, is_owned=is_owned)
    grant(replace(scope, states="never"), taken, phrase)


def _spend(scope: Scope, subject: NounList | None, counters: Phrase, source: NounList | None) -> None:
    want, spender = replace(HOLDERS, side="you"), None
    if subject and _is_a_holder(scope, subject.first):
        spender = roles.read_subject(scope, subject, want)
    elif subject:
        roles.read_doer(scope, subject)
    holder, rest = _holder(scope, counters, source, want)
    _take(scope, holder or spender or scope.this, rest, rest is not counters and not source)


def _is_spent_from_a_unit(scope: Scope) -> bool:
    clause = scope.clause
    named = clause.find_after("from", "on", test=lambda phrase: _is_a_holder(scope, phrase))
    held = clause.find_object(lambda phrase: measures.is_held_counter(scope, phrase))
    return bool(named or held or (clause.subject and _is_a_holder(scope, clause.subject.first)))


def _move(scope: Scope, counters: Phrase, source: NounList | None, to: NounList | None) -> None:
    giver, rest = _holder(scope, counters, source, replace(HARM, kinds=HOLDERS.kinds) if not to else HOLDERS)
    if giver is None:
        raise Unreadable(counters, "this doesn't say whose they are", 'add, say, "from this card"')
    taker = targets.target(scope, to, HOLDERS) if to else scope.this
    if taker.plural:
        raise Unreadable(to or counters, "counters can be moved to just one unit")
    _take(scope, giver, rest, rest is not counters and not source)
    if not isinstance(taken := scope.steps[-1], st.ChangeCounters) or taken.result is None:
        raise scope.misfit()
    scope.emit(st.ChangeCounters(taker.selector, "gain", ex.Value(taken.result), None, taken.name))
    if to:
        # They stay where they are if there is nobody to take them.
        scope.steps[-2:] = [
            st.If(ex.Matches(taker.selector, (ex.State("in play"),)), tuple(scope.steps[-2:]))
        ]


def _double(scope: Scope, counters: Phrase) -> None:
    holder, rest = _holder(scope, counters.without(measures.NUMBER_OF), None, HOLDERS)
    name = rest.only(det("the")).value
    holder = holder or scope.this
    _emit(scope, holder, "gain", ex.Stat(counter_stat(name), holder.selector), name, "gain")


def _remove_them(scope: Scope, them: Word, source: NounList | None) -> None:
    """ "If it has 3 or more Stone Counters, remove them"."""
    it = them._replace(value="it")
    holder = targets.target(scope, source, HOLDERS) if source else anaphora.pronoun(scope, it, HOLDERS)
    _emit(scope, holder, "lose", ex.Everything(), counter_of(scope.discourse.last_counters), "lose")


def _enter(scope: Scope, subject: NounList | None, counters: Phrase, scaled: tuple[Argument, ...]) -> st.Step:
    on, counters = counters.split(link("on"))
    if on and on.only() not in pronoun("it", "he", "them"):
        raise Leftover(on)
    who = targets.pool(scope, subject, HOLDERS) if subject else scope.mention(scope.this, scope.clause)
    newcomer = replace(who, selector=who.selector if who.is_self else ex.Participant("target"), plural=False)
    with scope.sealed() as inner:
        given = Grant(NounList((counters,)), "gain", "enter", scaled=scaled, holder=newcomer)
        grant(replace(inner, states="never"), given, counters)
    return st.Apply(rules.Reaction(ex.Event("enter", target=who.selector), tuple(inner.steps)), ALWAYS)


_SOME = One("AMOUNT COUNTERS", lambda scope, phrase: measures.is_own_counter(phrase))
_UNIT = Several("UNIT", _is_a_holder)
_FROM = After(("from", "on"), _UNIT, None)

FRAMES = (
    Frame(
        ("spend", "sacrifice"),
        _spend,
        "Spend 2 Stone Counters from this card to draw a card.",
        _is_spent_from_a_unit,
        subject=roles.SUBJECT,
        counters=Object(_SOME),
        source=_FROM,
    ),
    Frame(
        "move",
        _move,
        "Move a Stone Counter from this card to an ally.",
        _doer=roles.DOER,
        counters=Object(_SOME),
        source=After("from", _UNIT, None),
        to=After(("to", "on"), _UNIT),
    ),
    Frame(
        "put",
        _move,
        "When this card dies, put its Stone Counters on an ally.",
        _doer=roles.DOER,
        counters=Object(One("its COUNTERS", measures.is_held_counter)),
        source=None,
        to=After(("on", "to"), _UNIT),
    ),
    Frame(
        ("steal", "drain"),
        _move,
        "Steal a Stone Counter from an enemy.",
        _is_spent_from_a_unit,
        _doer=roles.DOER,
        counters=Object(_SOME),
        source=After("from", _UNIT, None),
        to=None,
    ),
    Frame(
        "double",
        _double,
        "Double the Stone Counters on an ally.",
        _doer=roles.DOER,
        counters=Object(One("its COUNTERS", measures.is_held_counter)),
    ),
    Frame(
        ("remove", "spend"),
        _remove_them,
        "If this card has 3 or more Stone Counters, remove them.",
        lambda scope: scope.discourse.last_counters,
        _doer=roles.DOER,
        them=Object(Wording("them", pronoun("them"), predet("all"))),
        _all=Object(Wording("all", det("all")), None),
        source=After("from", _UNIT, None),
    ),
    Frame(
        "enter",
        _enter,
        "This card enters play with 3 Stone Counters.",
        lambda scope: scope.states != "never",
        subject=roles.SUBJECT,
        counters=After("with", _SOME),
        scaled=scaling.SCALED,
        _each=roles.EACH,
    ),
)
