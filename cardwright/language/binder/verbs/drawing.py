"""Verbs that take so many from the top of a deck: draw, pool and pick up."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, places, players, scaling
from cardwright.language.binder.scope import ONE, Scope, Things, Want
from cardwright.language.binder.verbs import cards, modifiers, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Phrase, Word


def _wrong_verb(scope: Scope, clause: Clause, right: str, why: str) -> Unreadable:
    verb = clause.verb or Word("", "")
    written = scope.text[verb.start : verb.end]
    fix = right + ("s" if verb.form == "s" else "")
    fix = fix.upper() if written.isupper() else fix.capitalize() if written[0].isupper() else fix
    return Unreadable(verb, why, f'write "{fix}"', "wrong-verb", fix)


def _from_top(phrase: Phrase) -> bool:
    """Whether a phrase is so many cards from the top, and not particular ones."""
    is_described = (
        phrase.find("color") or phrase.find("participle") or phrase.qualifier("done") or phrase.find("tag")
    )
    return (
        phrase.is_noun("card", "gem")
        and not is_described
        and not phrase.find("det", "that", "these")
        and not (phrase.find("det", "the") and not phrase.find("noun", "top"))
    )


def _up_to_hand_size(clause: Clause) -> ex.Amount | None:
    """ "Until you have 5 in hand"."""
    until = clause.next
    if (
        until is None
        or until.sub is None
        or until.sub.value != "until"
        or until.action != "have"
        or clause.subject
    ):
        return None
    held = until.peek_object(
        lambda phrase: phrase.find("number") and (phrase.is_noun("card") or phrase.head.cls == "number")
    )
    phrase = held.group.first if held and held.group else None
    hand = phrase and phrase.detach("in")
    if not (
        phrase
        and (hand.is_noun("hand") if hand else phrase.is_noun("card"))
        and until.subject
        and until.subject.first.head.means("pronoun", "you")
    ):
        return None
    size = amounts.constant(phrase.find("number") or phrase.head, ("",))
    for word in (
        until.sub,
        until.verb,
        until.subject.first.head,
        phrase.head,
        hand and hand.head,
        hand and hand.find("det", "your"),
    ):
        if word:
            word.use()
    until.is_read = True
    return ex.Difference(size, ex.Count(ex.Cards("hand", "you")))


def _top_count(
    scope: Scope, clause: Clause, phrase: Phrase
) -> tuple[ex.Amount, ex.Zone | None, ex.Player | None]:
    phrase.head.use()
    phrase.take("adjective", "extra", "more")
    phrase.take("adjective", "new")
    on_top = phrase.take("noun", "top") and phrase.take("det", "the")
    deck = phrase.detach("of") or cards.named_source(clause)
    deck = deck and (places.deck_under(deck) or deck)
    zone, owner = players.zone(scope, deck) if deck and players.is_zone(deck) else (None, None)
    if phrase.take("noun", "gem deck", "gem"):
        zone = "gem deck"
    printed = amounts.quantity(scope, phrase) or (ONE if on_top else None)
    count = _up_to_hand_size(clause) if printed is None and clause.action == "draw" else None
    count = count or scaling.scale(scope, clause).of(scope, printed, phrase)
    if count == ex.Number(0):
        raise Unreadable(phrase, "this does nothing", "use a number above 0")
    if isinstance(count, ex.Everything) or zone not in (None, "deck", "gem deck"):
        raise roles.misfit(scope, clause)
    return count, zone, owner


def draw(scope: Scope, clause: Clause) -> None:
    """Draw or pool."""
    if modifiers.modifies_event(scope, clause):
        return
    pooling = clause.action == "pool"
    player = roles.acting_player(scope, clause)
    if not clause.back and not pooling and (missing := _up_to_hand_size(clause)):
        scope.emit(st.Draw(player, missing))
        return
    argument = clause.peek_object(roles.not_time)
    phrase = argument.group.first if argument and argument.group else None
    if (
        phrase
        and phrase.find("adjective", "new")
        and (phrase.is_noun("one") or phrase.head.number == 1)
        and not pooling
    ):
        # "Discard a card and draw a new one".
        phrase.head.cls, phrase.head.value, phrase.head.type = "noun", "card", "NOUN"
    if phrase is None or not (
        _from_top(phrase)
        or phrase.head.cls == "number"
        or phrase.head.means("det", "another")
        or phrase.head.means("pronoun", "that much")
    ):
        if phrase and phrase.is_noun("skull gem") and pooling:
            raise _wrong_verb(scope, clause, "draw", "a Skull Gem is in the main Deck, so it is drawn")
        if phrase and players.is_zone(phrase):
            raise roles.misfit(scope, clause)
        found = roles.required(scope, clause, Want(("gem", "card")), cards.named_source(clause))
        if (found.kind == "gem") != pooling:
            raise _wrong_verb(
                scope, clause, "draw" if pooling else "pool", "cards are drawn, and Gems are pooled"
            )
        scope.emit(st.Move(found.selector, "pond" if pooling else "hand"))
        return
    assert argument is not None
    argument.take()
    count, zone, owner = _top_count(scope, clause, phrase)
    is_gem = phrase.is_noun("gem") or zone == "gem deck"
    if is_gem != pooling and phrase.head.cls == "noun":
        raise _wrong_verb(
            scope, clause, "draw" if pooling else "pool", "cards are drawn, and Gems are pooled"
        )
    if owner not in (None, player):
        raise Unreadable(clause, "a player can only draw or pool from their own decks")
    if player == "both" and any(
        o.things and o.things.side == "both" and o.things.selector in walk(count) for o in scope.outcomes
    ):
        # "Each player discards their hand and draws that many".
        help = "write a sentence for you and one for your opponent"
        raise Unreadable(phrase, "this is a different number for each player", help)
    taken = Things(
        ex.This(), "gem" if pooling else "card", player if isinstance(player, str) else "both", count != ONE
    )
    var = scope.outcome(clause.action, "", count, taken)
    scope.emit((st.Pool if pooling else st.Draw)(player, count, var))
    scope.mention(replace(taken, selector=ex.Ref(var)), phrase)
    if taken.plural:
        scope.plural_vars.add(var)


def pick_up(scope: Scope, clause: Clause) -> None:
    side = roles.acting_side(scope, clause)
    group = clause.object(_from_top)
    if group is None:
        raise roles.misfit(scope, clause, 'write, say, "Pick up the top 2 cards of your Deck"')
    count, zone, owner = _top_count(scope, clause, group.first)
    is_gem = group.first.is_noun("gem") or zone == "gem deck"
    if isinstance(owner, ex.Owner) or (is_gem and zone == "deck"):
        raise roles.misfit(scope, clause)
    held = Things(ex.This(), "gem" if is_gem else "card", owner or side, count != ONE)
    var = scope.outcome("pick up", "", count, held)
    deck: Literal["deck", "gem deck"] = "gem deck" if is_gem else "deck"
    scope.emit(st.PickUp(var, deck, owner or side, count))
    scope.mention(replace(held, selector=ex.Ref(var)), group)
    if held.plural:
        scope.plural_vars.add(var)
