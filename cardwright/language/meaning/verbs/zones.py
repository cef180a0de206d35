"""Verbs that send cards and Gems to a zone: recycle, discard, banish, return, keep."""

from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, link, noun, post
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import ANYTHING, Things, Want
from cardwright.language.meaning.frames import Adverb, After, Aux, Either, Every, Filler, Frame, One, Wording
from cardwright.language.meaning.frames.slots import Fits
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.objects import Moved, Named, Taken, choice_of, last_result, own
from cardwright.language.meaning.verbs.roles import DOER, SIDE
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import record
from cardwright.language.syntax.tree import NounList, Phrase

_SENT = replace(ANYTHING, intent="harm", moves=True)
_VERBS = {"bottom": "recycle", "discard": "discard", "hand": "return", "removed": "banish"}
_MANNER = Every(Adverb("instead of dying", "after use", "any order"))
Manner = tuple[Word, ...]


@record
class Place:
    zone: Phrase
    end: Literal["top", "bottom"] | None = None


def _move(scope: Scope, what: Things, to: st.Destination, manner: Manner) -> st.Move:
    roles.check_can_move(scope, what)
    if to == "hand" and what.kind == "gem":
        help = 'write "pool", or "to your Mana Pond"'
        raise Unreadable(scope.clause, "a Colored Gem never goes to a hand", help, "wrong-verb")
    if (to in ("pond", "your pond")) != (what.kind == "gem") and to not in ("bottom", "top", "shuffled"):
        message = "only Colored Gems go to a Mana Pond, and they go nowhere else but the Gem Deck"
        raise Unreadable(scope.clause, message)
    heading = scope.line.heading
    # A card's directions are followed as it is played, and come before its usual discard.
    is_used_up = what.selector == ex.This() and heading.untriggered and not (scope.events or heading.prefix)
    is_dying = scope.would or {event.kind for event in scope.events} == {"death"}
    holds = {
        "any order": to in ("top", "bottom"),
        "after use": is_used_up and to in ("discard", "removed"),
        "instead of dying": is_dying or (is_used_up and to == "removed"),
    }
    for word in manner:
        if not holds[word.value]:
            raise Leftover(word)
        scope.findings.cancels |= scope.would and word.value == "instead of dying"
    choice = choice_of(scope, what)
    size = choice.count if choice and choice.pick != "all" and not choice.up_to else None
    is_ordered = any(word.value == "any order" for word in manner)
    return st.Move(what.selector, to, scope.outcome(_VERBS.get(to, "put"), "", size, what), is_ordered)


def _recycle(scope: Scope, side: ex.Side, what: Named, manner: Manner) -> st.Step:
    first = what.direct(scope)
    is_carried = first and first.head in noun(scope.dialect.equipment) and not what.source
    return _move(
        scope, own(scope, side, what, replace(_SENT, zone=None if is_carried else "hand")), "bottom", manner
    )


def _discard(scope: Scope, side: ex.Side, what: Named, manner: Manner) -> st.Step:
    """ "Discard a Demon" is from the hand, and "discard an enemy magic item" from play."""
    to: st.Destination = "bottom" if "discard" in scope.dialect.lacks else "discard"
    if what.nouns is None and not scope.clause.subject and any(word.value == "after use" for word in manner):
        return _move(scope, scope.this, to, manner)
    want, first = Want(("card", "equipment", "unit"), zone="hand", moves=True), what.direct(scope)
    is_in_play = (what.source and what.source.first.head in noun("play")) or (
        first and first.qualifier(link("attached to"))
    )
    if first and (is_in_play or first.owner or first.find(noun("enemy", "target") | post("in play"))):
        want = replace(want, zone=None)
    elif first and first.find(det("a", "another") | NUMBER) and not what.source:
        is_unit = first.find(det("your") | adjective("allied") | post("yours"))
        want = want if is_unit else replace(want, kinds=("card",))
    return _move(scope, own(scope, side, what, want), to, manner)


def _discard_down(scope: Scope, side: ex.Side, left: Phrase) -> None:
    hand, cards = left.split(link("in"))
    if hand and hand.only(det("your", "their")) not in noun("hand"):
        raise Leftover(hand)
    size = numbers.constant(cards.find(NUMBER) or cards.head, ("",))
    cards.only(NUMBER)
    if "discard" in scope.dialect.lacks:
        raise scope.misfit()
    sides: tuple[ex.Side, ...] = ("you", "opponent") if side == "both" else (side,)
    for each in sides:
        held, var = ex.Cards("hand", each), scope.new_var()
        surplus = st.Choose(var, held, count=ex.Difference(ex.Count(held), size), chooser=each)
        scope.emit(surplus, st.Move(ex.Ref(var), "discard"))


def _banish(scope: Scope, side: ex.Side, what: Named, manner: Manner) -> st.Step:
    return _move(scope, own(scope, side, what, _SENT), "removed", manner)


def _keep(scope: Scope, what: Named, manner: Manner) -> st.Step:
    kept = what.pick(scope, Want(("card", "gem")), last_result(scope, "pick up", "reveal"))
    return _move(scope, kept, "pond" if kept.kind == "gem" else "hand", manner)


def _retrieve(scope: Scope, what: Named) -> st.Step:
    found = what.pick(scope, Want(("card",), zone="discard"))
    if found.side != "you":
        help = 'write "return … to its owner\'s hand"'
        raise Unreadable(scope.clause, "a card always goes to its owner's zones", help)
    return st.Move(found.selector, "hand")


def _creation_of(scope: Scope, what: Things) -> st.Create | None:
    """The step that made these tokens, unless the text says that they are summoned."""
    for step in scope.earlier_steps:
        if isinstance(step, st.Create) and step.result is not None and what.selector == ex.Ref(step.result):
            is_summoned = any(o.verb == "summon" and o.var == step.result for o in scope.discourse.outcomes)
            return None if is_summoned or step.spot else step
    return None


def _put(scope: Scope, side: ex.Side, what: Named, place: Place, manner: Manner) -> st.Step | None:
    clause, zone = scope.clause, place.zone
    want = replace(_SENT, intent="harm" if clause.action == "return" else "neutral")
    if what.nouns is None and not clause.subject and clause.verb and clause.verb.form == "s":
        moved = scope.this
    else:
        moved = own(scope, side, what, replace(want, side="you") if zone.find(det("your")) else want)
    owner = _zone_owner(scope, zone)
    is_owners = owner in (None, moved.side)
    is_given = not is_owners and scope.dialect.defaults.sent == "to anyone" and owner != "both"
    if not (is_owners or is_given or (zone.head in noun("pond") and owner == "you")):
        raise Unreadable(zone, "a card always goes to its owner's zones", 'write "its owner\'s"')
    to: st.Destination | None
    if zone.head in noun("deck", "gem deck"):
        to = "shuffled" if clause.action == "shuffle" else place.end
    elif zone.head in noun("pond"):
        to = "pond" if is_owners else "your pond"
    else:
        to = "hand" if zone.head in noun("hand") else "discard"
    if to is None:
        help = 'write "on top of", "on the bottom of" or "shuffle … into"'
        raise Unreadable(zone, "this doesn't say where in the deck", help)
    if to == "bottom" and not manner and (made := _creation_of(scope, moved)):
        # A token that is moved there is recycled, and so gone.
        if scope.steps[-1:] != [made]:
            help = 'make it there: "Put a … on the bottom of your deck"'
            raise Unreadable(clause, "a token that is moved to the bottom of a deck leaves the game", help)
        scope.steps[-1] = replace(made, to="bottom")
        return None
    made = _creation_of(scope, moved) if scope.dialect.defaults.sent == "to anyone" and not manner else None
    if made and scope.steps[-1:] == [made] and made.to == "hand" and to in ("hand", "top", "shuffled"):
        # "Copy a card and shuffle it into your deck" makes it there.
        scope.steps[-1] = replace(made, to=to, player=owner or made.player)
        return None
    step = _move(scope, moved, to, manner)
    return replace(step, player=owner) if is_given else step


def _zone_owner(scope: Scope, zone: Phrase) -> ex.Player | None:
    """Whose zone a phrase says it is; None for the moved card's owner."""
    owner = zone.owner
    if owner and owner.head in noun("owner") and owner.find(det("its", "their")):
        owner.only(det("its", "their"))
        zone = zone.without(owner)
    word = zone.find(det("their", "its", "the"))
    player, rest = (None, zone.without(word)) if word else players.possessor(scope, zone)
    rest.only()
    return player


def _Zone(end: Literal["top", "bottom"] | None = None, fits: Fits = players.ZONE) -> Filler:
    return Filler("ZONE", fits, lambda scope, nouns: Place(nouns.one(), end))


def _end_of_deck(scope: Scope, nouns: NounList) -> Place:
    end = nouns.one().only(det("the"))
    return Place(
        Phrase(Word("noun", "deck", nouns.start, nouns.end)), "top" if end in noun("top") else "bottom"
    )


_PLACE = Either(
    After(("into", "to", "in", "on"), _Zone()),
    After("on top of", _Zone("top")),
    After("on bottom of", _Zone("bottom")),
    After(("on", "to", "at"), Filler("top", noun("top", "bottom"), _end_of_deck)),
    After("in", _Zone(), lifts=True),
)
_GOES = {"side": SIDE, "manner": _MANNER}
_PUT = {
    "what": Moved(lambda scope: Named()),
    **_GOES,
    "_be": Aux("be", default=None),
    "_back": Adverb("back", default=None),
}
GAME = Wording("the game", noun("game"), det("the"))

FRAMES = (
    Frame("recycle", _recycle, "Recycle a card from your hand.", None, what=Taken(), **_GOES),
    Frame(
        "discard",
        _discard_down,
        "Your opponent discards down to 3 cards.",
        side=SIDE,
        left=After(
            "down to",
            One("NUMBER cards", lambda scope, p: p.head in noun("card") | NUMBER and p.find(NUMBER)),
        ),
    ),
    Frame("discard", _discard, "Your opponent discards a random card.", None, what=Taken(), **_GOES),
    Frame(
        "banish",
        _banish,
        "Banish an enemy minion.",
        None,
        what=Taken(),
        _game=After("from", GAME, None),
        **_GOES,
    ),
    Frame(
        "remove",
        _banish,
        "Remove an enemy minion from the game.",
        None,
        what=Taken(),
        _game=After("from", GAME),
        **_GOES,
    ),
    Frame(
        "keep",
        _keep,
        "Pick up the top 3 cards of your Deck. Keep one.",
        _doer=DOER,
        what=Taken(),
        manner=_MANNER,
    ),
    Frame("retrieve", _retrieve, "Take back a card from your discard pile.", _doer=DOER, what=Taken()),
    Frame(
        ("put", "return", "add", "move", "shuffle", "retrieve"),
        _put,
        "Return an enemy minion to its owner's hand.",
        None,
        place=_PLACE,
        **_PUT,
    ),
    Frame(
        "take",
        _put,
        "Take a card from your discard pile into your hand.",
        None,
        place=After(("into", "to"), _Zone(fits=noun("hand"))),
        **_PUT,
    ),
)
