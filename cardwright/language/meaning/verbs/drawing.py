"""Verbs that take so many from the top of a deck: draw, pool and pick up."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import (
    COLOR,
    KEYWORD,
    NUMBER,
    TAG,
    Word,
    adjective,
    det,
    done,
    link,
    noun,
    participle,
    pronoun,
)
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.discourse import ONE, Things, Want
from cardwright.language.meaning.frames import After, Filler, Frame, Object, Of, Several, Subject, Wording
from cardwright.language.meaning.frames.slots import Fits
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.objects import ZONE, Named, Taken, last_result
from cardwright.language.meaning.verbs.roles import PLAYER, SIDE
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import record
from cardwright.language.syntax.tree import Argument, NounList, Phrase, Until


@record
class Top:
    """So many from the top of a deck."""

    phrase: Phrase
    count: ex.Amount
    deck: ex.Zone | None
    owner: ex.Player | None

    @property
    def is_gem(self) -> bool:
        return self.phrase.head in noun("gem") or self.deck == "gem deck"


def _is_unseen(scope: Scope, phrase: Phrase) -> bool:
    """Whether a phrase is so many cards from the top, and not particular ones."""
    is_particular = phrase.find(COLOR | TAG | participle() | done() | det("that", "these"))
    is_definite = phrase.find(det("the")) and not phrase.find(noun("top"))
    return phrase.head in noun("card", "gem") and not (is_particular or is_definite or _has_keyword(phrase))


def _has_keyword(phrase: Phrase) -> bool:
    had = phrase.linked(link("with"))
    return had is not None and had.head in KEYWORD


def _is_so_many(scope: Scope, phrase: Phrase) -> bool:
    shown = last_result(scope, "pick up", "reveal")
    if phrase.head in NUMBER and not phrase.words and shown and shown.plural and "zone" not in shown.nouns:
        # "Pick up 3 Gems. Pool one" is one of those.
        return False
    is_new_one = (
        phrase.head in noun("one") and phrase.find(adjective("new")) and scope.clause.action == "draw"
    )
    return (
        bool(is_new_one)
        or phrase.head in NUMBER | det("another") | pronoun("that much")
        or _is_unseen(scope, phrase)
    )


def _deck(scope: Scope, place: Phrase | None) -> tuple[ex.Zone | None, ex.Player | None]:
    if place is None:
        return None, None
    deck, top = place.split(link("of"))
    if deck and place.head in noun("top"):
        top.only(det("the"))
        place = deck
    if not players.is_zone(place):
        raise Leftover(place)
    if place.head not in noun("deck", "gem deck"):
        raise scope.misfit()
    return players.zone(scope, place)


def _top(
    scope: Scope, nouns: NounList, source: NounList | None, scaled: tuple[Argument, ...], until: Until | None
) -> Top:
    phrase = nouns.one()
    place, rest = phrase.split(link("of"))
    if place and source:
        raise Leftover(source)
    deck, owner = _deck(scope, source.one() if source else place)
    deck = "gem deck" if phrase.find(noun("gem deck", "gem")) else deck
    is_top = phrase.find(noun("top")) and phrase.find(det("the"))
    rest = rest.without(adjective("extra", "more", "new"), noun("top", "gem deck", "gem"), is_top)
    printed, rest = numbers.quantity(scope, rest)
    rest.only(det("a") if phrase.find(adjective("new")) else None)
    printed = printed or (ONE if is_top else None)
    if until and (printed or scaled):
        raise Leftover(until)
    count = _shortfall(scope, until) if until else scaling.scale(scope, scaled).of(scope, printed, phrase)
    if count == ex.Number(0):
        raise Unreadable(phrase, "this does nothing", "use a number above 0")
    if isinstance(count, ex.Everything):
        raise scope.misfit()
    return Top(phrase, count, deck, owner)


def _shortfall(scope: Scope, until: Until, side: ex.Side | None = None) -> ex.Amount:
    """ "Until you have 5 in hand"."""
    clause = until.clause
    held = clause.find_object(lambda phrase: phrase.head in noun("card") | NUMBER)
    holder, drawer = pronoun("them" if side else "you"), scope.clause.subject
    is_yours = clause.subject and clause.subject.one().only() in holder and bool(drawer) == bool(side)
    if held and held.nouns and is_yours and clause.action == "have" and scope.clause.action == "draw":
        hand, cards = held.nouns.one().split(link("in"))
        size = cards.find(NUMBER)
        if size and (
            hand.only(det("their" if side else "your")) in noun("hand")
            if hand
            else cards.head in noun("card")
        ):
            clause.only(clause.subject, held)
            cards.only(size)
            return ex.Difference(numbers.constant(size, ("",)), ex.Count(ex.Cards("hand", side or "you")))
    raise Unreadable(
        until.clause,
        "cards can be drawn only up to a size of your hand",
        'write "until you have 5 cards in hand"',
    )


def _fill_hands(scope: Scope, player: NounList, until: Until) -> None:
    side = players.side(scope, player)
    sides: tuple[ex.Side, ...] = ("you", "opponent") if side == "both" else (side,)
    scope.emit(*(st.Draw(each, _shortfall(scope, until, each)) for each in sides))


def _wrong_verb(scope: Scope, why: str = "cards are drawn, and Gems are pooled") -> Unreadable:
    verb = scope.clause.verb or Word("", "")
    written = scope.written(verb)
    fix = ("draw" if verb.value == "pool" else "pool") + ("s" if verb.form == "s" else "")
    fix = fix.upper() if written.isupper() else fix.capitalize() if written[:1].isupper() else fix
    return Unreadable(verb, why, f'write "{fix}"', "wrong-verb", fix)


def _taken(scope: Scope, top: Top, is_gem: bool, side: ex.Side) -> int:
    """The variable for what is taken, which later text may call "it" or "them"."""
    taken = Things(ex.This(), "gem" if is_gem else "card", side, top.count != ONE)
    var = scope.outcome(scope.clause.action, "", top.count, taken)
    scope.mention(replace(taken, selector=ex.Ref(var)), top.phrase)
    if taken.plural:
        scope.discourse.plural_vars.add(var)
    return var


def _draw(scope: Scope, player: ex.Player, top: Top) -> st.Step:
    pools = scope.clause.action == "pool"
    if top.is_gem != pools and top.phrase.head in noun():
        raise _wrong_verb(scope)
    if top.owner not in (None, player):
        raise Unreadable(scope.clause, "a player can only draw or pool from their own decks")
    shared = [o.things.selector for o in scope.discourse.outcomes if o.things and o.things.side == "both"]
    if player == "both" and any(node in shared for node in walk(top.count)):
        # "Each player discards their hand and draws that many".
        help = "write a sentence for you and one for your opponent"
        raise Unreadable(top.phrase, "this is a different number for each player", help)
    var = _taken(scope, top, pools, player if isinstance(player, str) else "both")
    return (st.Pool if pools else st.Draw)(player, top.count, var)


def _draw_particular(scope: Scope, player: ex.Player, what: Named) -> st.Step:
    pools, first = scope.clause.action == "pool", what.direct(scope)
    if first and first.head in noun("skull gem") and pools:
        raise _wrong_verb(scope, "a Skull Gem is in the main Deck, so it is drawn")
    if first and players.is_zone(first):
        raise scope.misfit()
    if first and _has_keyword(first) and not what.source and player == "you":
        # Cards are drawn from the deck, so that is where to look for one.
        your, deck = Word("det", "your", first.end, first.end), Word("noun", "deck", first.end, first.end)
        what = replace(what, source=NounList((Phrase(deck, (your,)),)))
    found = what.pick(scope, Want(("gem", "card")))
    if (found.kind == "gem") != pools:
        raise _wrong_verb(scope)
    if found.side not in (player, "both"):
        raise Unreadable(scope.clause, "a player can only draw or pool from their own decks")
    return st.Move(found.selector, "pond" if pools else "hand")


def _pick_up(scope: Scope, side: ex.Side, top: Top) -> st.Step:
    if isinstance(top.owner, ex.Owner) or (top.is_gem and top.deck == "deck"):
        raise scope.misfit()
    side = top.owner or side
    return st.PickUp(
        _taken(scope, top, top.is_gem, side), "gem deck" if top.is_gem else "deck", side, top.count
    )


def _FromTop(fits: Fits, usage: str = "AMOUNT cards") -> Object:
    source = After(("from", "from among", "among"), Several("your deck", _may_be_a_deck), None)
    return Object(Filler(usage, fits, _top, source=source, scaled=scaling.SCALED, until=Of(Until, "", None)))


def _may_be_a_deck(scope: Scope, phrase: Phrase) -> bool:
    return ZONE.fits(scope, phrase) and phrase.head not in noun("pond", "hand", "discard")


FRAMES = (
    Frame(
        "draw",
        _fill_hands,
        "Each player draws until they have 5 cards in hand.",
        player=Subject(Several("PLAYER", noun("player", "opponent"))),
        _cards=Object(Wording("cards", noun("card")), None),
        until=Of(Until, "until they have AMOUNT cards in hand"),
    ),
    Frame("draw", _draw, "Draw 2 cards.", player=PLAYER, top=_FromTop(_is_so_many)),
    Frame("pool", _draw, "Pool 2 Gems.", player=PLAYER, top=_FromTop(_is_so_many, "AMOUNT Gems")),
    Frame(
        "draw",
        lambda scope, until: st.Draw(scope.actor, _shortfall(scope, until)),
        "Draw until you have 5 cards in hand.",
        until=Of(Until, "until you have AMOUNT cards in hand"),
    ),
    Frame(("draw", "pool"), _draw_particular, "Draw a Weapon from your Deck.", player=PLAYER, what=Taken()),
    Frame(
        "pick up",
        _pick_up,
        "Pick up the top 2 cards of your Deck. Keep one.",
        side=SIDE,
        top=_FromTop(_is_unseen),
    ),
)
