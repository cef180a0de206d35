"""What cards cost: this one, one that was just named, or all of some kind."""

from typing import Any, Literal, NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.rules import StatBonus
from cardwright.language.lexing.words import (
    NUMBER,
    Word,
    adjective,
    contact,
    det,
    done,
    link,
    noun,
    predet,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import measures, numbers, scaling
from cardwright.language.meaning.discourse import NONE, Things, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Filler,
    Frame,
    Object,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import players, targets
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, implied
from cardwright.language.syntax.tree import Argument, NounList, Phrase

Mode = Literal["gain", "lose", "set"]
_KNOWN = Want(("card", "unit", "equipment"))
_HELD = Want(("card",), zone="hand")
_PLAYED = contact("play", "cast", "summon", "equip") | done("play", "cast")
_WHICH = adjective("next", "first")


class Change(NamedTuple):
    mode: Mode
    amount: ex.Amount


def _read_change(scope: Scope, nouns: NounList, scaled: tuple[Argument, ...], way: Word | None) -> Change:
    """ "(1) less", "2 more mana", "(0)", "nothing"."""
    phrase = nouns.one()
    if phrase.head in pronoun("nothing") and not scaled:
        phrase.only()
        return Change("set", ex.Number(0))
    word = phrase.find(adjective("more", "less", "extra"))
    if word and way:
        raise Leftover(way)
    printed, rest = numbers.quantity(scope, phrase.without(word))
    if rest.only().cls and rest.head not in noun("mana"):
        raise Leftover(rest.head)
    word = word or way
    mode: Mode = "set" if word is None else "lose" if word.value == "less" else "gain"
    return Change(mode, scaling.scale(scope, scaled).of(scope, printed, phrase))


def _is_known(phrase: Phrase) -> bool:
    is_definite = phrase.find(det("this", "that", "these", "the")) and not phrase.find(_WHICH)
    return phrase.head in pronoun() or phrase.head.cls == "label" or bool(is_definite and not _zone(phrase))


def _is_this(phrase: Phrase) -> bool:
    return phrase.head in pronoun("self", "this") or phrase.find(det("this")) is not None


def _zone(phrase: Phrase) -> Phrase | None:
    place = phrase.linked(link("in"))
    return place if place and players.is_zone(place) else None


def _covered(scope: Scope, nouns: NounList) -> Things:
    """The cards in hand that a phrase takes in. With no player named, they are either's."""
    last, side = nouns.members[-1], scope.actor
    played = last.qualifier(_PLAYED)
    side = players.side(scope, played.phrase) if played and played.phrase else "both"
    first = nouns.first.without(_WHICH, det("the") if nouns.first.find(_WHICH) else None)
    members = [first, *nouns.members[1:]]
    members[-1] = members[-1].without(played)
    return targets.pool(replace(scope, actor=side), replace(nouns, members=tuple(members)), _HELD)


def _priced(scope: Scope, cards: NounList | None, change: Change, least: Word | None, time: Time) -> None:
    if least and change.mode != "lose":
        raise Leftover(least)
    minimum, first = numbers.constant(least) if least else None, cards.first if cards else None
    is_standing = scope.states != "never" and not (time or scope.duration)
    is_picked = first and first.find(
        det("a") | NUMBER | adjective("random", "highest", "lowest") | predet("some")
    )
    if cards is None or first is None or _is_known(first) or (is_picked and not first.find(_WHICH)):
        want = _HELD if is_picked else _KNOWN
        found = targets.target(scope, cards, want) if cards else scope.mention(scope.this, scope.clause)
        if found.selector == ex.This() and is_standing:
            scope.emit(st.Apply(_bonus(found, change, minimum), ALWAYS))
        else:
            _change(scope, found, change, minimum, time)
    elif first.find(_WHICH):
        _for_one(scope, cards, _bonus(_covered(scope, cards), change, minimum), time)
    elif not (time or scope.duration) and (scope.clause.action != "cost" or not is_standing):
        if not (_zone(cards.members[-1]) or players.is_zone(first) or scope.clause.action != "cost"):
            message, help = "this doesn't say how long it lasts", 'add "this turn" or "in your hand"'
            raise Unreadable(scope.clause, message, help)
        _change(scope, targets.target(scope, cards, _HELD), change, minimum, None)
    else:
        covered = _covered(scope, cards)
        duration = roles.lasts(scope, time, covered.side if covered.side != "both" else None)
        scope.apply(_bonus(covered, change, minimum), duration)


def _bonus(cards: Things, change: Change, minimum: ex.Number | None) -> StatBonus:
    direction: Any = "less" if change.mode == "lose" else "more"
    return StatBonus(cards.selector, "cost", direction, change.amount, change.mode == "set", minimum)


def _change(scope: Scope, cards: Things, change: Change, minimum: ex.Number | None, time: Time) -> None:
    duration = roles.lasts(scope, time, cards.side) or st.PERMANENT
    if minimum and minimum.value:
        scope.emit(st.Apply(_bonus(cards, change, minimum), duration))
    else:
        scope.emit(st.ChangeStat(cards.selector, "cost", change.mode, change.amount, duration))


def _for_one(scope: Scope, cards: NounList, rule: StatBonus, time: Time) -> None:
    """ "The next spell you cast", "the first unit you play each turn"."""
    if cards.first.head.plural:
        raise Unreadable(cards, "only one card at a time can be the next", "write a sentence for one")
    side = scope.discourse.side_of(rule.who)
    if cards.first.find(adjective("next")) or not scope.period:
        if cards.first.find(adjective("first")) and not time:
            raise Unreadable(cards, "this doesn't say the first since when", 'add "each turn"')
        scope.apply(rule, roles.lasts(scope, time, side if side != "both" else None), once=True)
    elif scope.period != "turn" or scope.states == "never" or time:
        raise scope.misfit()
    else:
        none_yet = ex.Compare(ex.Tally(ex.Event("play", target=rule.who)), "=", NONE)
        scope.emit(st.If(none_yet, (st.Apply(rule, ALWAYS),)))


def _whose(scope: Scope, phrase: Phrase) -> NounList:
    """The cards of "its cost", "the cost of your spells" and "that card's cost"."""
    if phrase.head not in stat("cost"):
        return as_list(phrase)
    if its := phrase.find(det("its", "their")):
        phrase.only(its)
        return as_list(Phrase(implied("pronoun", "it" if its.value == "its" else "them", its)))
    cards, rest = (phrase.owner, phrase.without(phrase.owner)) if phrase.owner else phrase.split(link("of"))
    if cards is None:
        raise Unreadable(
            phrase, f"this doesn't say whose {scope.quote(phrase)}", 'add "its"', "unclear-target"
        )
    place, rest = rest.split(link("in"))
    rest.only(det("the"))
    if _is_this(cards) and (hand := place or _zone(cards)) and hand.head in noun("hand"):
        # A change to a card's own cost is made nowhere else.
        hand.only(det("your"))
        return as_list(cards.without(cards.qualifier(link("in"))))
    if place:
        cards = replace(cards, qualifiers=(*cards.qualifiers, phrase.qualifier(link("in"))))  # type: ignore[arg-type]
    return as_list(cards)


def _adjusted(
    scope: Scope, cost: NounList, amount: NounList, scaled: tuple[Argument, ...], mode: Mode, **terms: Any
) -> None:
    if amount.first.head in noun("mana") and amount.first.find(NUMBER):
        printed: ex.Amount | None = numbers.of_number(amount.first.find(NUMBER) or amount.first.head)
        amount.one().only(NUMBER)
    else:
        printed = measures.measure(scope, amount)
    change = Change(mode, scaling.scale(scope, scaled).of(scope, printed, amount))
    for phrase in cost.all():
        cards = _whose(scope, phrase)
        # With no trigger, what is said of this card's own cost is a lasting state.
        _priced(scope if _is_this(cards.first) else replace(scope, states="never"), cards, change, **terms)


_TERMS: dict[str, Any] = {"least": After("min", Wording("NUMBER", NUMBER), None), "time": TIME}
_CARDS = Subject(Several("CARDS", roles.anything), None)
_COST = Several("the cost of CARDS", stat("cost"))
_AMOUNT = Several("AMOUNT", roles.anything)
_ADJUSTS: dict[str, Any] = {
    "_doer": roles.DOER,
    "cost": Either(
        Object(_COST), Subject(Filler(_COST.name, stat("cost"), lambda s, nouns: nouns, _be=Aux("be")))
    ),
    "scaled": scaling.SCALED,
    **_TERMS,
}
_WAY = Object(Wording("less", lambda scope, p: p.head in adjective("more", "less") and not p.words), None)  # type: ignore[arg-type]

FRAMES = (
    Frame(
        "cost",
        _priced,
        "Your spells cost (1) less.",
        cards=_CARDS,
        change=Object(Filler("AMOUNT less", roles.anything, _read_change, scaled=scaling.SCALED, way=_WAY)),
        _play=Adverb("to use", default=None),
        **_TERMS,
    ),
    Frame(
        "be",
        _priced,
        "Your next spell is free.",
        cards=_CARDS,
        _free=Adverb("free"),
        change=Change("set", ex.Number(0)),
        **_TERMS,
    ),
    Frame(
        "reduce",
        _adjusted,
        "Reduce the cost of a random card in your hand by (1).",
        amount=After("by", _AMOUNT),
        mode="lose",
        **_ADJUSTS,
    ),
    Frame(
        "increase",
        _adjusted,
        "Increase the cost of cards in your opponent's hand by (1).",
        amount=After("by", _AMOUNT),
        mode="gain",
        **_ADJUSTS,
    ),
    Frame(
        ("set", "reduce"),
        _adjusted,
        "Draw a card and set its cost to (1).",
        amount=After("to", _AMOUNT),
        mode="set",
        **_ADJUSTS,
    ),
    Frame(
        "add",
        _adjusted,
        "Draw a card and add 1 to its cost.",
        mode="gain",
        amount=Object(_AMOUNT),
        **{**_ADJUSTS, "cost": After("to", _COST)},
    ),
    Frame(
        "subtract",
        _adjusted,
        "Draw a card and subtract 1 from its cost.",
        mode="lose",
        amount=Object(_AMOUNT),
        **{**_ADJUSTS, "cost": After("from", _COST)},
    ),
)
