"""Gaining, giving and losing, and who it is that gains or loses."""

from itertools import takewhile
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import NUMBER, PAIR, adjective, det, link, noun, predet, stat
from cardwright.language.meaning.amounts import measures
from cardwright.language.meaning.discourse import HELP, Things, Want
from cardwright.language.meaning.frames import (
    After,
    Either,
    Frame,
    Object,
    Patient,
    Several,
)
from cardwright.language.meaning.nouns import kinds, owners, players, targets
from cardwright.language.meaning.rules import immunities, lasting
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import counters, resources, roles, statuses
from cardwright.language.meaning.verbs.gain_lists import Goods, emit
from cardwright.language.meaning.verbs.grants import Grant
from cardwright.language.meaning.verbs.roles import DOER, RANDOMLY, SUBJECT
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Argument, NounList, Phrase


def _is_harmful(scope: Scope, grant: Grant) -> bool:
    phrase = next(p for p in grant.nouns.members if not resources.is_resource(scope, p))
    if phrase.head in statuses.ANY and not phrase.find(statuses.POLARITY) and grant.mode == "lose":
        return False
    number = phrase.find(NUMBER)
    is_bad = (
        scope.line.lexicon.polarity.get(phrase.head.value) == "negative"
        or phrase.find(adjective("negative"))
        or phrase.head in noun("debuff")
        or (phrase.head in PAIR and "-" in phrase.head.form)
        or (number and number.form == "-")
        or (phrase.head in statuses.ANY and grant.action == "inflict")
    )
    return bool(is_bad) != (grant.mode == "lose")


def _want(scope: Scope, grant: Grant) -> Want:
    if all(resources.is_resource(scope, p) or p.head in noun("counter") for p in grant.nouns.members):
        return counters.HOLDERS
    return Want(scope.dialect.defaults.changed, "harm" if _is_harmful(scope, grant) else "help", alive=True)


def _is_for_units(scope: Scope, grant: Grant) -> bool:
    return any(
        not resources.is_resource(scope, phrase) or counters.are_for_units(scope, grant, phrase)
        for phrase in grant.nouns.members
    )


def _borrow(scope: Scope, grant: Grant) -> Phrase:
    """Take the amounts from "its Attack and Armor". The first stat comes back with no owner."""
    first, *others = grant.nouns.members
    bare = takewhile(lambda phrase: phrase.head in stat() and not (phrase.words or phrase.owner), others)
    whole = measures.measure(scope, first)
    more = [ex.Stat(phrase.head.value, whole.of) for phrase in bare] if isinstance(whole, ex.Stat) else []
    grant.borrowed = [whole, *more]
    return Phrase(first.head, span=first.without().span)


def _is_bequeathed(scope: Scope, phrase: Phrase) -> bool:
    """ "Give its Attack to an ally", of a unit that has died and so has nothing to lose by it."""
    has_died = [e.kind for e in scope.events] == ["death"] and not scope.would and not scope.steps
    is_own = phrase.find(det("my")) or (phrase.owner and phrase.owner.find(det("this")))
    is_gone = has_died or (bool(scope.steps) and isinstance(scope.steps[-1], st.Destroy))
    return (
        is_gone
        and phrase.head in stat()
        and bool(
            phrase.find(det("its", "their")) or (is_own and has_died and scope.events[0].target == ex.This())
        )
        and not phrase.find(NUMBER | predet())
    )


def _implied_holder(scope: Scope, grant: Grant) -> Things:
    """The subject; or with none the owner of "its Armor", the enemy already named, or this card."""
    subject, first, want = grant.named, grant.nouns.first, _want(scope, grant)
    is_owned = first.owner or first.find(det("its", "their"))
    if grant.action == "gain" and first.head in stat() and is_owned and not first.find(NUMBER):
        first = _borrow(scope, grant)
    elif subject is None:
        owner, rest = owners.possessor(scope, first, want)
        if owner:
            grant.nouns, grant.is_owned = roles.with_first(grant.nouns, rest), True
            return owner
    if grant.action in ("give", "inflict", "remove", "reduce", "add") and want.intent == "harm":
        return roles.named_enemy(scope)
    if grant.action in ("give", "add"):
        message = "this doesn't say who gets it"
        raise Unreadable(scope.clause, message, 'add, say, "to an ally"', "unclear-target")
    if grant.action in ("remove", "cleanse"):
        roles.check_means_self(scope)
    own = first.find(det("its", "their", "my"))
    grant.nouns, grant.is_owned = roles.with_first(grant.nouns, first.without(own)), own is not None
    return roles.read_subject(scope, subject, want, live=grant.is_state(scope))


def _named_holder(scope: Scope, grant: Grant, holder: NounList, randomly: w.Word | None) -> Things:
    if grant.nouns.is_choice and (word := holder.first.find(w.post("random"))):
        # In "Give Burn or Poison to an enemy at random", chance picks the status.
        grant.randomly, holder = word, roles.with_first(holder, holder.first.without(word))
    if grant.is_state(scope):
        return targets.live(scope, holder, _want(scope, grant))
    return targets.target(scope, holder, _want(scope, grant), randomly=randomly is not None)


def grant(scope: Scope, goods: NounList, holder: Things, lasting: Argument | None = None) -> None:
    """Give what another verb names, as in "with +1/+1"."""
    emit(scope, Grant(goods, "gain", "give", lasting, holder=holder, is_for_holder=True))


def change(
    scope: Scope,
    goods: Grant,
    subject: NounList | None = None,
    holder: NounList | None = None,
    randomly: w.Word | None = None,
    immune: NounList | None = None,
) -> None:
    on, rest = goods.nouns.members[-1].split(link("on"))
    if on and not holder and rest.head in w.COUNTER | noun("counter"):
        holder, goods.nouns = NounList((on,)), replace(goods.nouns, members=(*goods.nouns.members[:-1], rest))
        if subject and on.head in w.pronoun("it", "itself", "them"):
            on.only()
            holder = None
        elif subject:
            roles.read_doer(scope, subject)
    goods.named = holder or subject
    is_for_units = _is_for_units(scope, goods)
    if randomly and not (holder and is_for_units and not goods.is_state(scope)):
        raise Leftover(randomly)
    if holder and goods.action in ("give", "add") and _is_bequeathed(scope, goods.nouns.first):
        goods.nouns = roles.with_first(goods.nouns, _borrow(scope, goods))
    goods.is_for_holder = any(counters.are_for_units(scope, goods, phrase) for phrase in goods.nouns.members)
    if is_for_units:
        goods.holder = (
            _named_holder(scope, goods, holder, randomly) if holder else _implied_holder(scope, goods)
        )
    emit(scope, goods)
    if immune:
        immunities.grant(
            scope, goods.holder or lasting.covered(scope, goods.named, HELP), immune, goods.lasting
        )


def _spend(scope: Scope, goods: Grant, subject: NounList | None) -> None:
    """The stat that "you" spend is this card's."""
    if subject and subject.first.head in w.pronoun("you"):
        subject.one().only()
        subject = None
    change(scope, goods, subject)


def _cleanse(scope: Scope, goods: Grant, **rest: Any) -> None:
    """The statuses that a cleanse takes are the negative ones."""
    first = goods.nouns.first
    if first.head in statuses.ANY and not first.find(statuses.POLARITY | w.STATUS):
        negative = w.Word("adjective", "negative", first.head.start, first.head.end)
        goods.nouns = roles.with_first(goods.nouns, replace(first, words=(*first.words, negative)))
    change(scope, goods, **rest)


def _cleanse_of(scope: Scope, goods: Grant, holder: Things) -> None:
    emit(scope, replace(goods, holder=holder))


def _can_hold(scope: Scope, phrase: Phrase) -> bool:
    return kinds.is_thing(scope, phrase) or players.is_player(scope, phrase)


def _is_counted_stat(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in stat() and phrase.find(NUMBER) is not None


GAINS, LOSSES = Goods("gain"), Goods("lose")
_HOLDER = Several("UNITS", _can_hold)
_TO = After(("to", "on"), _HOLDER)
_IMMUNE = After("immune to", Several("THINGS", roles.anything), default=None)
GIVES: dict[str, Any] = {
    "_doer": DOER,
    "holder": Either(Object(_HOLDER), _TO, Patient(_HOLDER), default=None),
    "randomly": RANDOMLY,
}
_FROM = After(("from", "on"), Several("UNITS", roles.anything))
_TAKES: dict[str, Any] = {"_doer": DOER, "holder": Either(_FROM, default=None), "randomly": RANDOMLY}

FRAMES = (
    Frame(
        ("gain", "get", "have", "receive", "take", "become", "be", ""),
        change,
        "An ally gains 2 Attack.",
        subject=SUBJECT,
        goods=Object(GAINS),
        immune=_IMMUNE,
    ),
    Frame(
        ("give", "inflict", "add"),
        change,
        "Give an ally 2 Attack.",
        goods=Either(Object(GAINS), After("with", GAINS, lifts=True)),
        immune=_IMMUNE,
        **GIVES,
    ),
    Frame("find", change, "Find 2 Gold.", goods=Object(Goods("gain", w.COUNTER))),
    Frame("put", change, "Put a +1/+1 counter on an ally.", goods=Object(GAINS), **GIVES),
    Frame("", change, "+2 Attack to all allies.", goods=Object(GAINS), holder=_TO, randomly=RANDOMLY),
    Frame("lose", change, "An enemy loses 2 Attack.", subject=SUBJECT, goods=Object(LOSSES)),
    Frame(
        "spend", _spend, "Spend 2 Life to draw a card.", subject=SUBJECT, goods=Object(Goods("lose", stat()))
    ),
    Frame(("remove", "destroy"), change, "Remove 2 Armor from an enemy.", goods=Patient(LOSSES), **_TAKES),
    Frame(
        "reduce",
        change,
        "Reduce 2 Armor from an enemy.",
        goods=Patient(Goods("lose", _is_counted_stat)),
        **_TAKES,
    ),
    Frame(
        "cleanse",
        _cleanse,
        "Cleanse Poison from an ally.",
        _doer=DOER,
        goods=Object(Goods("lose", name="STATUS")),
        holder=_FROM,
        randomly=RANDOMLY,
    ),
    Frame(
        "cleanse", _cleanse, "Cleanse Poison.", subject=SUBJECT, goods=Object(Goods("lose", name="STATUS"))
    ),
    Frame(
        "cleanse",
        _cleanse_of,
        "Cleanse an ally of Poison.",
        _doer=DOER,
        holder=Patient(roles.Targets(HELP)),
        goods=After("of", Goods("lose", name="STATUS"), lifts=True),
    ),
    Frame("cleanse", statuses.cleanse, "Cleanse an ally.", _doer=DOER, of=roles.ActedOn(HELP)),
)
