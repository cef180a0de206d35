"""Conditions that count or compare: what a player holds, what a zone holds, what an amount comes to."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite, with_field
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import NAME, NUMBER, TAG, adjective, det, link, noun, predet, pronoun
from cardwright.language.meaning.amounts import comparisons, measures, times
from cardwright.language.meaning.conditions.logic import none_of
from cardwright.language.meaning.conditions.reading import not_a_condition
from cardwright.language.meaning.discourse import ANYTHING, Want
from cardwright.language.meaning.frames import After, Filler, Frame, Object, One, Several, Subject, Wording
from cardwright.language.meaning.nouns import coordination, kinds, players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import NounList, Phrase


def anything(scope: Scope, phrase: Phrase) -> bool:
    return True


def with_first(nouns: NounList, first: Phrase) -> NounList:
    return nouns if first is nouns.first else replace(nouns, members=(first, *nouns.members[1:]))


def bounded(
    scope: Scope, nouns: NounList, stat: str | None = None
) -> tuple[ex.Comparison, ex.Amount, NounList]:
    """ "3 or more Elves or Orcs" as a bound, and what is counted."""
    comparison, amount, rest = comparisons.comparison(scope, nouns.first, stat)
    return comparison, amount, with_first(nouns, rest)


def exists(scope: Scope, held: NounList, side: ex.Side | None = None) -> ex.Condition:
    """ "There are 3 Elves", "you have no Gold Counters", "you control more Troops than your opponent"."""
    rival, rest = _rival_of(held.first)
    word = rest.find(adjective("more", "less"))
    if side and word and rival and players.is_player(scope, rival):
        other = players.side(scope, rival)
        own = _held(scope, with_first(held, rest.without(word)), side)
        return ex.Compare(own, ">" if word.value == "more" else "<", _for_rival(scope, own, side, other))
    if len(held.members) > 1 and not held.is_choice:
        each = (coordination.spread(held) if all(m.find(det("a")) for m in held.members) else held).each()
        return ex.AllOf(tuple(_holds(scope, NounList((member,)), side) for member in each))
    if len(held.members) == 1 and held.first.head.plural and (both := held.first.find(det("both"))):
        return ex.Compare(_held(scope, with_first(held, held.first.without(both)), side), ">=", ex.Number(2))
    return _holds(scope, held, side)


def _rival_of(held: Phrase) -> tuple[Phrase | None, Phrase]:
    """What follows "than", which in "more cards in hand than your opponent" the parser hangs on the hand."""
    place = held.qualifier(link("in"))
    if not (place and place.phrase and place.phrase.qualifier(link("than"))):
        return held.split(link("than"))
    rival, zone = place.phrase.split(link("than"))
    qualifiers = tuple(replace(q, phrase=zone) if q is place else q for q in held.qualifiers)
    return rival, replace(held, qualifiers=qualifiers)


def _holds(scope: Scope, held: NounList, side: ex.Side | None) -> ex.Condition:
    if held.first.head in NUMBER:
        raise Unreadable(held, f"{scope.quote(held)} doesn't say of what")
    comparison, amount, counted = bounded(scope, held)
    return ex.Compare(_held(scope, counted, side), comparison, amount)


def _held(scope: Scope, held: NounList, side: ex.Side | None) -> ex.Amount:
    scope = replace(scope, actor=side or "you")
    if equipped := held.first.find(w.done("equip")):
        held = with_first(held, held.first.without(equipped))
    if len(held.members) > 1:
        return ex.Count(targets.pool(scope, held, replace(ANYTHING, side=side)).selector)
    return measures.measure(scope, held, Want(side=side))


def _for_rival(scope: Scope, amount: ex.Amount, side: ex.Side, rival: ex.Side) -> ex.Amount:
    match amount:
        case ex.Count(ex.Units() as units) if units.side == side:
            return ex.Count(replace(units, side=rival))
        case ex.Count(ex.Cards() as cards) if cards.player == side:
            return ex.Count(replace(cards, player=rival))
        case ex.Count(ex.Together(parts)) if scope.dialect.piles_in_play:
            counts = [_for_rival(scope, ex.Count(part), side, rival) for part in parts]
            return ex.Count(ex.Together(tuple(count.of for count in counts if isinstance(count, ex.Count))))
        case ex.Count(ex.Attached(to=ex.Units() as units) as gear) if (
            units.side == side and scope.dialect.piles_in_play
        ):
            return ex.Count(replace(gear, to=replace(units, side=rival)))
        case ex.EmptyColumns(own) if own == side:
            return ex.EmptyColumns(rival)
        case ex.Resource(name, own) if own == side:
            return ex.Resource(name, rival)
    raise Unreadable(scope.clause, "these two can't be compared")


def _player_has(scope: Scope, player: NounList, held: NounList) -> ex.Condition:
    side = players.side(scope, player)
    condition = exists(scope, held, side)
    if side != "both":
        return condition
    # "If each player has a Witch" is asked of them one at a time.
    each = (_asked_of(condition, "you"), _asked_of(condition, "opponent"))
    if each[0] == each[1]:
        raise Unreadable(scope.clause, "this can't be asked of each player", 'write "you" or "your opponent"')
    return ex.AnyOf(each) if player.first.find(det("a", "any")) else ex.AllOf(each)


def _asked_of(condition: ex.Condition, side: ex.Side) -> ex.Condition:
    def narrowed(node: Node) -> Node:
        field = "side" if isinstance(node, ex.Units) else "player"
        return with_field(node, field, side) if getattr(node, field, None) == "both" else node

    return rewrite(condition, narrowed)


def _is_some_card(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun() | TAG | NAME and not phrase.find(det("this", "that", "the", "all", "each"))


def _in_zone(scope: Scope, cards: NounList, zone: Phrase) -> ex.Condition:
    phrase = cards.first
    is_one = not phrase.head.plural and (phrase.head in NAME or phrase.find(det("your")) is not None)
    comparison, amount, counted = bounded(scope, cards)
    found = targets.pool(scope, counted, Want(("card",)), zone)
    scope.discourse.mention(found, cards.start, closed=not is_one)
    return ex.Compare(ex.Count(found.selector), comparison, amount)


def _zone_is_empty(scope: Scope, zone: Phrase) -> ex.Condition:
    name, owner = players.zone(scope, zone)
    return none_of(ex.Cards(name, owner or "you"))


def zone_holds(scope: Scope, zone: Phrase, cards: Phrase) -> ex.Condition:
    name, owner = players.zone(scope, zone)
    comparison, amount, counted = comparisons.comparison(scope, cards)
    holder = replace(scope, actor=owner if isinstance(owner, str) else "both")
    held = targets.pool(holder, counted, Want(("card", "gem"), zone=name))
    return ex.Compare(ex.Count(held.selector), comparison, amount)


def _compared(scope: Scope, left: ex.Amount, comparison: ex.Comparison, right: ex.Amount) -> ex.Condition:
    if isinstance(left, ex.Stat):
        return ex.Matches(left.of, (ex.Measures(left.stat, comparison, right),))
    return ex.Compare(left, comparison, right)


def amount_is(scope: Scope, left: ex.Amount, bound: Phrase | None) -> ex.Condition:
    stat = left.stat if isinstance(left, ex.Stat) else "amount"
    if bound and bound.head in adjective("full") and isinstance(left, ex.Stat) and stat == scope.dialect.life:
        bound.only()
        return ex.Matches(left.of, (ex.Fails(ex.State("damaged")),))
    if bound is None or not bound.find(NUMBER | link("than") | det("no")):
        raise Unreadable(scope.clause, f"{scope.quote(scope.clause)} doesn't say what it is compared with")
    comparison, right, rest = comparisons.comparison(scope, bound, stat)
    if rest.only().cls:
        raise Leftover(rest.head)
    return _compared(scope, left, comparison, right)


def _is_amount(scope: Scope, phrase: Phrase) -> bool:
    return phrase.find(predet("number of")) is not None or not kinds.is_thing(scope, phrase)


def _is_a_players(scope: Scope, phrase: Phrase) -> bool:
    return measures.resource_named(scope, phrase) is not None and not measures.is_own_counter(phrase)


def _turn_of(scope: Scope, turn: Phrase) -> ex.Condition:
    side, rest = times.whose_turn(scope, turn)
    if side is None:
        raise not_a_condition(scope)
    rest.only()
    return ex.TurnOf(side)


THERE = Subject(Wording("there", pronoun("there")))
_HELD = Object(Several("THINGS", anything))
_ZONE = One("ZONE", lambda scope, phrase: players.is_zone(phrase))
_AMOUNT = Subject(Filler("AMOUNT", _is_amount, lambda scope, nouns: measures.measure(scope, nouns.one())))

CONDITIONS = (
    Frame(
        "be",
        _in_zone,
        "If 3 or more cards are in your hand, draw a card.",
        cards=Subject(Several("CARDS", _is_some_card)),
        zone=After("in", _ZONE),
    ),
    Frame("be", exists, "If there are 3 or more enemies, draw a card.", _there=THERE, held=_HELD),
    Frame(
        "be",
        _turn_of,
        "If it is your turn, draw a card.",
        _it=Subject(Wording("it", pronoun("it"))),
        turn=Object(One("your turn", noun("turn"))),
    ),
    Frame(
        ("have", "control"),
        _player_has,
        "If you control 3 or more allies, draw a card.",
        player=Subject(Several("PLAYER", players.is_player)),
        held=_HELD,
    ),
    Frame(
        "be",
        _zone_is_empty,
        "If your hand is empty, draw a card.",
        zone=Subject(_ZONE),
        _empty=Object(Wording("empty", adjective("empty"))),
    ),
    Frame(
        "have",
        zone_holds,
        "If your hand has 2 or fewer cards, draw a card.",
        zone=Subject(_ZONE),
        cards=Object(One("CARDS", anything)),
    ),
    Frame(
        ("have", "control"),
        exists,
        "If I have 2 or more AP, draw a card.",
        _me=Subject(Wording("I", pronoun("self"))),
        held=Object(Several("RESOURCE", _is_a_players)),
        side="you",
    ),
    Frame(
        "be",
        _compared,
        "If my Attack is equal to 3, draw a card.",
        left=_AMOUNT,
        right=After("equal to", Filler("AMOUNT", anything, measures.measure)),
        comparison="=",
    ),
    Frame(
        "be",
        amount_is,
        "If my Attack is 3 or more, draw a card.",
        left=_AMOUNT,
        bound=Object(One("NUMBER or more", anything), None),
    ),
)
