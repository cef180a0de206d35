"""A duel's own conditions: on what a hand or a deck holds, and on where this card is."""

from cardwright.effects import expressions as ex
from cardwright.language.games.duel import events
from cardwright.language.lexing.words import KEYWORD, Word, adjective, det, link, noun, pronoun
from cardwright.language.meaning.amounts import comparisons
from cardwright.language.meaning.conditions import counting, history, subjects
from cardwright.language.meaning.conditions.logic import none_of
from cardwright.language.meaning.conditions.subjects import Asking
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Frame,
    Object,
    One,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import descriptions, filters, kinds, players, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.objects import last_result
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import NounList, Phrase


def _pile(scope: Scope, zone: Phrase) -> ex.Cards:
    name, owner = players.zone(scope, zone)
    return ex.Cards(name, owner or "you")


def _holds_only(scope: Scope, zone: Phrase, cards: Phrase) -> ex.Condition:
    side, _, where, rest = descriptions.classify(scope, cards)
    if side or not where:
        raise Leftover(cards)
    kinds.finish(rest)
    # "Only odd-cost units" has no other unit, and no other card either.
    return none_of(selectors.subset(_pile(scope, zone), [selectors.either(map(selectors.negated, where))]))


def _no_duplicates(scope: Scope, zone: Phrase) -> ex.Condition:
    pile = _pile(scope, zone)
    return ex.Compare(ex.Variety("card", pile), "=", ex.Count(pile))


def _place_of(phrase: Phrase) -> Phrase:
    zone, rest = phrase.split(link("in"))
    if zone is None:
        raise Unreadable(phrase, "this doesn't say where", 'add "in your deck"')
    rest.only()
    return zone


def _holding(scope: Scope, player: NounList, cards: NounList) -> ex.Condition:
    side = players.side(scope, player)
    if cards.first.head in pronoun("self", "this") or cards.first.find(det("this")):
        return _is_held(scope, cards, "in hand") if side == "you" else none_of(ex.This())
    comparison, amount, counted = counting.bounded(scope, cards)
    held = targets.pool(replace(scope, actor=side), counted, Want(("card",), zone="hand"))
    if all(mention.things.is_self for mention in scope.discourse.mentions):
        # A later "it" is then not this card. If something else has been named, it is still that.
        scope.discourse.mention(held, cards.start, closed=True)
    return ex.Compare(ex.Count(held.selector), comparison, amount)


def _is_held(scope: Scope, card: NounList | None, state: ex.StateName) -> ex.Condition:
    this = targets.pool(scope, card, Want(("card",))) if card else scope.mention(scope.this, scope.clause)
    return ex.Matches(this.selector, (ex.State(state),))


def _is_in(scope: Scope, card: NounList | None, zone: Phrase) -> ex.Condition:
    return _is_held(scope, card, "in hand" if zone.only(det("your")) in noun("hand") else "in deck")


def _has_keyword(scope: Scope, player: NounList, keyword: Phrase) -> ex.Condition:
    """A player has it if any of their characters has."""
    having = ex.Units(players.side(scope, player), (filters.possession(scope, keyword),))
    return ex.Compare(ex.Count(having), ">=", ex.Number(1))


def _costs(scope: Scope, card: NounList, bound: Phrase) -> ex.Condition:
    comparison, amount, rest = comparisons.comparison(scope, bound, "cost")
    if rest.only().cls and rest.head not in noun("mana"):
        raise Leftover(rest.head)
    return subjects.asked_of(scope, card, ANYTHING)([ex.Measures("cost", comparison, amount)])


def _yours_costs(scope: Scope, way: Word) -> ex.Condition:
    """After a card of each player's has been shown."""
    shown = last_result(scope, "reveal")
    if not (shown and isinstance(shown.selector, ex.Together) and shown.each):
        raise Unreadable(
            scope.clause, "this doesn't say than what", 'start with "Reveal a unit in each deck."'
        )
    mentions, own = (
        scope.discourse.mentions,
        replace(shown, selector=shown.selector.parts[0], side="you", plural=False, each=False),
    )
    mentions[:] = [mention for mention in mentions if mention.things.selector != shown.selector]
    scope.mention(own, scope.clause)
    yours, theirs = (ex.Stat("cost", card) for card in shown.selector.parts)
    return ex.Compare(yours, ">" if way.value == "more" else "<", theirs)


def _is_attacking(scope: Scope, who: Asking) -> ex.Condition:
    return who([ex.State("attacking")])


def _is_about_this_attack(scope: Scope) -> bool:
    clause, be = scope.clause, scope.clause.find_aux("be")
    is_now = clause.verb and clause.verb.form == ("ing" if be or not clause.subject else "s")
    return bool(is_now and not clause.duration and not (be and be.form == "past"))


def _attacks(scope: Scope, this: NounList | None, whom: NounList) -> ex.Condition:
    """ "If attacking a unit", in answer to this card's attack."""
    if not scope.events or any(
        e.kind != "attack" or e.actor not in (ex.This(), ex.Bearer()) for e in scope.events
    ):
        raise Unreadable(
            scope.clause, "this doesn't say in which attack", 'start with "Whenever this attacks,"'
        )
    if this:
        targets.pool(scope, this, UNIT, remember=False)
    pool = targets.pool(scope, whom, UNIT, remember=False)
    victim = scope.mention(
        replace(pool, selector=ex.Participant("target"), side="opponent", plural=False), whom
    )
    if not isinstance(pool.selector, ex.Units) or pool.side == "you":
        raise Leftover(whom)
    return ex.Matches(victim.selector, pool.selector.where)


def _has_parity(
    scope: Scope, cards: Phrase, zone: Phrase | None = None, player: NounList | None = None
) -> ex.Condition:
    """ "An even number of cards": half of it is the same whichever way it is rounded."""
    parity, (counted, rest) = cards.find(adjective("odd", "even")), cards.split(link("of"))
    if counted is None or parity is None:
        raise Leftover(cards)
    place, rest = rest.split(link("in"))
    rest.only(det("a"), parity)
    side = players.side(scope, player) if player else "you"
    count = ex.Count(
        targets.pool(replace(scope, actor=side), counted, ANYTHING, zone or place, False).selector
    )
    return ex.Compare(ex.Half(count, "down"), "=" if parity.value == "even" else "<", ex.Half(count, "up"))


def _read_attacker(scope: Scope) -> Asking:
    """ "Your leader has Shield while attacking" asks about the sentence's subject."""
    named = scope.discourse.subject or scope.me()
    return lambda tests: ex.Matches(named.selector, tuple(tests))


_ZONE = Subject(One("ZONE", noun("hand", "deck", "discard")))
_PLAYER = Subject(Several("PLAYER", players.is_player))
_THIS = Several("this card", lambda scope, p: p.head in pronoun("self", "this") or p.find(det("this")))

_PARITY = Object(
    One(
        "an even number of CARDS",
        lambda scope, p: p.head in noun("amount") and p.find(adjective("odd", "even")),
    )
)

CONDITIONS = (
    Frame(
        "have",
        _has_parity,
        "If your deck has an even number of cards, draw a card.",
        zone=_ZONE,
        cards=_PARITY,
    ),
    Frame(
        "have",
        _has_parity,
        "If you have an odd number of cards in your hand, draw a card.",
        player=_PLAYER,
        cards=_PARITY,
    ),
    Frame(
        "be",
        _has_parity,
        "If there is an odd number of cards in your deck, draw a card.",
        _there=Subject(Wording("there", pronoun("there"))),
        cards=_PARITY,
    ),
    Frame(
        "be",
        lambda scope, none: _no_duplicates(scope, _place_of(none)),
        "If there are no duplicates in your deck, draw a card.",
        _there=Subject(Wording("there", pronoun("there"))),
        none=Object(One("no duplicates in ZONE", pronoun("no duplicates"))),
    ),
    Frame(
        "attack",
        _attacks,
        "Whenever this unit attacks, if attacking a leader, draw a card.",
        _is_about_this_attack,
        this=Subject(_THIS, None),
        _be=Aux("be", default=None),
        whom=Object(Several("UNIT", kinds.is_thing)),
    ),
    Frame(
        "cost",
        _yours_costs,
        "Reveal a unit in each deck. If yours costs more, draw a card.",
        _yours=Subject(Wording("yours", pronoun("mine"))),
        way=Object(Wording("more", adjective("more", "less"))),
    ),
    Frame(
        "cost",
        _costs,
        "Draw a card. If it costs (5) or more, gain 5 armor.",
        card=Subject(Several("CARD", kinds.is_thing)),
        bound=Object(One("AMOUNT or more", roles.anything)),
    ),
    Frame(
        "attack",
        _is_attacking,
        "Your leader has Lifesteal while attacking.",
        lambda scope: scope.clause.verb and scope.clause.verb.form == "ing" and not scope.clause.subject,
        who=Subject(Several("UNIT", roles.anything), _read_attacker),
    ),
    Frame(
        "have",
        _holds_only,
        "If your deck has only even-cost cards, draw a card.",
        zone=_ZONE,
        _only=Adverb("only"),
        cards=Object(One("CARDS", roles.anything)),
    ),
    Frame(
        "have",
        _no_duplicates,
        "If your deck has no duplicates, draw a card.",
        zone=_ZONE,
        _none=Object(Wording("no duplicates", pronoun("no duplicates"))),
    ),
    Frame(
        "hold",
        _holding,
        "If you're holding a spell, draw a card.",
        player=_PLAYER,
        cards=Object(Several("CARDS", roles.anything)),
    ),
    Frame(
        ("be", ""),
        _is_in,
        "Whenever a unit dies while this is in your hand, gain +1/+1.",
        card=Subject(_THIS, None),
        zone=After("in", One("your hand", noun("hand", "deck"))),
    ),
    Frame(
        "have",
        _has_keyword,
        "If you have Guard, draw a card.",
        player=_PLAYER,
        keyword=Object(One("KEYWORD", KEYWORD)),
    ),
    history.looking_back(events.EVENTS, "If you cast a spell this turn, draw a card."),
)
