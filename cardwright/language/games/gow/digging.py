"""Picking up cards until one of some kind turns up."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NAME, det, noun
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.frames import After, Frame, Object, Of, Wording
from cardwright.language.meaning.nouns import descriptions, kinds
from cardwright.language.meaning.nouns.selectors import ordered, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Until


def _dig(scope: Scope, until: Until) -> st.Step:
    """ "It" is then the card that was found, and "the rest" are those above it."""
    clause = until.clause
    named = clause.find_object(lambda phrase: phrase.find(det("a")) or phrase.head in NAME)
    if not (named and named.nouns and clause.action in ("find", "pick up", "reveal", "get", "damage")):
        raise scope.misfit('write, say, "until you find a Giant"')
    clause.only(named, clause.subject)
    if clause.subject:
        roles.read_doer(scope, clause.subject)
    sought = named.nouns.one()
    side, kind, where, rest = descriptions.read_words(scope, sought)
    kinds.finish(rest.without(det("a")))
    if side or not where or kind == "gem":
        raise Unreadable(sought, f"{scope.quote(sought)} is not one kind of card in your Deck")
    var = scope.outcome("pick up", "", None, Things(ex.This(), "card", "you", True))
    scope.discourse.plural_vars.add(var)
    scope.mention(
        Things(subset(ex.Ref(var), where), "card", "you", nouns=frozenset({sought.head.value})), clause
    )
    return st.PickUp(var, "deck", "you", ex.Depth("you", ordered(where)))


FRAMES = (
    Frame(
        "pick up",
        _dig,
        "Pick up cards from your Deck until you find a Giant. Put it into your hand.",
        _doer=roles.DOER,
        _cards=Object(Wording("cards", noun("card"))),
        _deck=After("from", Wording("your Deck", noun("deck"), det("your")), None),
        until=Of(Until, "until you find a CARD"),
    ),
)
