"""Verbs on a deck or a hand: shuffle, search, reveal, put back and exchange."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import NAME, Word, det, link, noun, pronoun, verb
from cardwright.language.meaning.discourse import Outcome, Things, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Either,
    Every,
    Filler,
    Frame,
    Object,
    Of,
    One,
    Several,
    Wording,
)
from cardwright.language.meaning.frames.slots import REQUIRED
from cardwright.language.meaning.nouns import kinds, players, targets
from cardwright.language.meaning.nouns.selectors import subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.objects import FROM, Named, Taken, choice_of, own, zones
from cardwright.language.meaning.verbs.roles import DOER, PLAYER, SIDE
from cardwright.language.syntax.tree import NounList, Phrase, Qualifier, Until

_CARD = Want(("card",))
_CARD_OR_GEM = Want(("card", "gem"))


def _is_about_the_top(scope: Scope) -> bool:
    is_shown = any(isinstance(node, ex.Cards) and node.top is not None for node in walk(scope.earlier_steps))
    return is_shown or scope.clause.find_object(lambda phrase: phrase.find(noun("top"))) is not None


def _put_back(scope: Scope, what: Named, how: tuple[Word, ...], to: st.Destination = "top") -> st.Step:
    is_ordered = scope.clause.action == "rearrange" or any(word.value == "any order" for word in how)
    return st.Move(what.pick(scope, _CARD_OR_GEM).selector, to, None, is_ordered)


def _searched(scope: Scope) -> ex.Cards | None:
    """The deck that was last searched, which has shuffled it already."""
    picks = [s.among for s in scope.steps if isinstance(s, st.Choose) and s.pick == "chosen"]
    last = next((among for among in reversed(picks) if isinstance(among, ex.Cards)), None)
    return last if last and last.top is None and last.zone in ("deck", "gem deck") else None


def _shuffle(scope: Scope, player: ex.Player, deck: Phrase | None) -> st.Step | None:
    zone, owner = players.zone(scope, deck) if deck else ("deck", None)
    searched = _searched(scope)
    if searched and (deck is None or (searched.zone, searched.player) == (zone, owner or player)):
        return None
    return st.Shuffle("gem deck" if zone == "gem deck" else "deck", owner or player)


def _search(scope: Scope, place: NounList, sought: NounList) -> None:
    targets.target(scope, sought, _CARD_OR_GEM, zones(place))


def _show(scope: Scope, shown: Things) -> st.Step:
    var = shown.selector.var if isinstance(shown.selector, ex.Ref) else -1
    scope.discourse.outcomes.append(Outcome("reveal", "", var, shown))
    return st.Reveal(shown.selector, private=scope.clause.action == "look at")


def _reveal(scope: Scope, side: ex.Side, what: Named) -> st.Step:
    return _show(scope, own(scope, side, what, replace(_CARD_OR_GEM, zone="hand")))


def _reveal_until(scope: Scope, cards: Phrase, deck: NounList | None, until: Until) -> st.Step:
    """ "Reveal cards from your deck until you find a Giant": "it" is then the Giant."""
    clause = until.clause
    named = clause.find_object(lambda phrase: phrase.find(det("a")) or phrase.head in NAME)
    if not (named and named.nouns and clause.verb in verb("find", "reveal", "damage", "get", "reach")):
        raise scope.misfit('write, say, "until you find a Giant"')
    clause.only(named, clause.subject)
    if clause.subject:
        roles.read_doer(scope, clause.subject)
    sought, at = named.nouns.one(), cards.start
    reach = Qualifier(Word("link", "down to", clause.start, clause.start), sought)
    top = replace(cards, words=(Word("noun", "top", at, at),), qualifiers=(*cards.qualifiers, reach))
    turned = targets.target(scope, top, _CARD, zones(deck) or Phrase(Word("noun", "deck", at, cards.end)))
    choice = choice_of(scope, turned)
    if not (
        choice and isinstance(choice.among, ex.Cards) and isinstance(depth := choice.among.top, ex.Depth)
    ):
        raise scope.misfit()
    step = _show(scope, turned)
    found = Things(
        subset(turned.selector, depth.where), "card", turned.side, nouns=frozenset({sought.head.value})
    )
    scope.discourse.mentions.pop()
    scope.mention(turned, cards)
    scope.discourse.outcomes.append(Outcome("choose", "", -1, scope.mention(found, clause), True))
    return step


def _exchange(scope: Scope, one: Phrase, other: NounList) -> None:
    """ "Swap a card in your hand with the top card of your deck": each goes where the other was."""
    *places, last = one.qualifiers
    if places and last.word in link("in") and last.start > other.end - 1 and len(other.members) == 1:
        # The parser hangs the second card's zone on the first.
        moved = replace(other.first, qualifiers=(*other.first.qualifiers, last))
        one, other = one.without(last), NounList((moved,))
    first, second = targets.target(scope, one, _CARD), targets.target(scope, other, _CARD)
    here, there = _home(scope, first), _home(scope, second)
    if here is None or there is None or here == there:
        raise scope.misfit("name one card in each of two of your zones")
    scope.emit(st.Move(first.selector, there), st.Move(second.selector, here))


def _home(scope: Scope, card: Things) -> st.Destination | None:
    choice = choice_of(scope, card)
    if card.plural or not (choice and isinstance(among := choice.among, ex.Cards)) or among.player != "you":
        return None
    return (
        "hand"
        if among.zone == "hand"
        else "discard"
        if among.zone == "discard"
        else "top"
        if among.top
        else None
    )


_BACK = Adverb("back", "back in", "any order")
_LOOK = "Look at the top 3 cards of your deck"

FRAMES = (
    Frame(
        ("put", "return"),
        _put_back,
        f"{_LOOK} and put them back in any order.",
        when=_is_about_the_top,
        _doer=DOER,
        what=Taken(),
        how=Every(_BACK, REQUIRED),
    ),
    Frame(
        "rearrange",
        _put_back,
        f"{_LOOK} and rearrange them.",
        when=_is_about_the_top,
        _doer=DOER,
        what=Taken(),
        how=Every(_BACK),
    ),
    Frame(
        "shuffle",
        _put_back,
        f"{_LOOK}. Keep one and shuffle the rest back in.",
        when=_is_about_the_top,
        _doer=DOER,
        what=Taken(),
        how=Every(Adverb("back", "back in"), REQUIRED),
        to="shuffled",
    ),
    Frame(
        "shuffle",
        _shuffle,
        "Shuffle your deck.",
        player=PLAYER,
        deck=Object(One("DECK", noun("deck", "gem deck")), None),
    ),
    Frame(
        "shuffle",
        lambda scope: None,
        "Search your deck for a card and put it into your hand, then shuffle it.",
        when=_searched,
        _player=PLAYER,
        _deck=Object(Wording("it", pronoun("it"))),
    ),
    Frame(
        "search",
        _search,
        "Search your deck for a card and put it into your hand.",
        _doer=DOER,
        place=Object(Several("ZONE", players.ZONE)),
        sought=After("for", Several("CARDS", roles.anything)),
    ),
    Frame(
        ("reveal", "look at"),
        _reveal,
        "Reveal the top card of your deck.",
        _audience=Either(
            After("to", Filler("PLAYER", noun("opponent", "player"), players.players)),
            Object(Wording("you", pronoun("you"))),
            default=None,
        ),
        what=Taken(),
        side=SIDE,
    ),
    Frame(
        ("reveal", "look at"),
        _reveal_until,
        "Reveal cards from your deck until you find a minion. Put it into your hand.",
        _doer=DOER,
        cards=Object(One("cards", lambda scope, p: p.head in noun("card") and p.head.plural and not p.words)),
        deck=FROM,
        until=Of(Until, "until you find a CARD"),
    ),
    Frame(
        ("swap", "trade"),
        _exchange,
        "Swap a card in your hand with the top card of your deck.",
        _doer=DOER,
        one=Object(
            One(
                "a card in ZONE",
                lambda scope, p: (
                    kinds.is_thing(scope, p) and (zone := p.linked(link("in"))) and players.is_zone(zone)
                ),
            )
        ),
        other=After(("with", "for"), Several("CARD", kinds.is_thing), lifts=True),
    ),
)
