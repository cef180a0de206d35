"""Verbs that move cards and Gems between zones: draw, pool, pick up, recycle, return, reveal."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, places, players, scaling, targets
from cardwright.language.binder.scope import ANYTHING, ONE, Outcome, Scope, Things, Want
from cardwright.language.binder.verbs import deploying, modifiers, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Word


def named_source(clause: Clause) -> Phrase | None:
    group = clause.prep("from", "from among", "among", test=lambda phrase: not phrase.is_noun("game"))
    if group and group.first.is_noun("play"):
        group.first.head.use()
        return None
    return group and group.first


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
    deck = phrase.detach("of") or named_source(clause)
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
        found = roles.required(scope, clause, Want(("gem", "card")), named_source(clause))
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


def _their_things(scope: Scope, clause: Clause, want: Want) -> Things:
    """The object of a verb that a player does to what is their own."""
    side = "you" if clause.has_aux("be") else roles.acting_side(scope, clause)
    argument = clause.peek_object(roles.not_time)
    head = argument.group.first.head if argument and argument.group else None
    if (
        argument
        and argument.group
        and head
        and head.cls == "number"
        and scope.outcomes
        and scope.outcomes[-1].verb == "draw"
        and not clause.peek("from")
    ):
        # "Draw two cards, then discard one" is any card in the hand.
        argument.group.members[0] = Phrase(Word("noun", "card", head.start, head.end, used=True), [head])
        head.type = "NUMBER"
    if argument and argument.group and argument.group.first.is_noun("card") and "unit" in want.kinds:
        want = replace(want, kinds=("card", "gem"))
    is_bare = argument and argument.group and not (argument.group.first.qualifiers or clause.peek("from"))
    if is_bare and head and head.cls in ("noun", "tag") and _follows_a_look(scope, clause):
        raise Unreadable(clause, "this doesn't say whose card", 'add "from it" or "from your hand"')
    with scope.setting(actor=side):
        return roles.required(scope, clause, want, named_source(clause))


def _follows_a_look(scope: Scope, clause: Clause) -> bool:
    """As in "Look at your opponent's hand and recycle a card"."""
    last = scope.steps[-1] if not clause.subject and scope.steps else None
    return isinstance(last, st.Reveal) and scope.side_of(last.what) == "opponent"


def _moved(scope: Scope, clause: Clause, what: Things, to: st.Destination) -> None:
    if to == "hand" and what.kind == "gem":
        raise Unreadable(
            clause, "a Colored Gem never goes to a hand", 'write "pool", or "to your Mana Pond"', "wrong-verb"
        )
    if (to in ("pond", "your pond")) != (what.kind == "gem") and to not in ("bottom", "top", "shuffled"):
        raise Unreadable(
            clause, "only Colored Gems go to a Mana Pond, and they go nowhere else but the Gem Deck"
        )
    if (
        clause.has_adverb("instead of dying")
        and {event.kind for event in scope.events} == {"death"}
        and clause.adverb("instead of dying")
    ):
        scope.cancels = scope.would
    verb = {"bottom": "recycle", "discard": "discard", "hand": "return", "removed": "banish"}.get(to, "put")
    size = next(
        (
            s.count
            for s in scope.steps
            if isinstance(s, st.Choose) and ex.Ref(s.var) == what.selector and s.pick != "all" and not s.up_to
        ),
        None,
    )
    scope.emit(st.Move(what.selector, to, scope.outcome(verb, "", size, what)))


def recycle(scope: Scope, clause: Clause) -> None:
    argument = clause.peek_object(roles.not_time)
    is_equipment = (
        argument and argument.group and argument.group.first.is_noun("weapon") and not clause.peek("from")
    )
    want = replace(ANYTHING, intent="harm", zone=None if is_equipment else "hand")
    _moved(scope, clause, _their_things(scope, clause, want), "bottom")


def discard(scope: Scope, clause: Clause) -> None:
    zone = _default_zone(clause)
    any_card = (
        zone
        and clause.peek_object(lambda p: p.find("det", "a", "another") or p.find("number"))
        and not clause.peek("from")
    )
    is_own_unit = clause.peek_object(
        lambda p: p.find("det", "your") or p.find("adjective", "allied") or p.qualifier("post", "yours")
    )
    what = _their_things(
        scope,
        clause,
        Want(("card",) if any_card and not is_own_unit else ("card", "equipment", "unit"), zone=zone),
    )
    _moved(scope, clause, what, "discard" if "discard" not in scope.dialect.lacks else "bottom")


def _default_zone(clause: Clause) -> ex.Zone | None:
    """ "Discard a Demon" is from the hand, and "discard an enemy magic item" from play."""
    argument = clause.peek_object(roles.not_time)
    phrase = argument.group.first if argument and argument.group else None
    return (
        None
        if phrase and (phrase.find("noun", "enemy", "target") or phrase.take_post("in play") or phrase.owner)
        else "hand"
    )


def banish(scope: Scope, clause: Clause) -> None:
    if game := clause.prep("from", test=lambda phrase: phrase.is_noun("game")):
        game.first.head.use()
        game.first.take("det", "the")
    _moved(scope, clause, _their_things(scope, clause, replace(ANYTHING, intent="harm")), "removed")


def _destination(scope: Scope, clause: Clause) -> tuple[Phrase, str] | None:
    for link in ("on top of", "on bottom of", "to", "into", "in", "on"):
        if group := clause.prep(link, test=lambda phrase: players.is_zone(phrase) or phrase.is_noun("play")):
            return group.first, link
    if end := clause.prep(
        "on", "to", "at", test=lambda phrase: phrase.is_noun("top", "bottom") and not phrase.qualifiers
    ):
        end.first.head.use()
        end.first.take("det", "the")
        return Phrase(Word("noun", "deck", end.start, end.end)), f"on {end.first.head.value} of"
    argument = clause.peek_object(roles.not_time)
    last = argument.group.members[-1] if argument and argument.group else None
    link_in = last.qualifiers[-1] if last and last.qualifiers else None
    if (
        last
        and link_in
        and link_in.word.means("link", "in")
        and link_in.phrase
        and players.is_zone(link_in.phrase)
    ):
        last.qualifiers.pop().word.use()
        return link_in.phrase, "in"
    return None


def put(scope: Scope, clause: Clause) -> bool:
    """Put, return, add or shuffle things into a zone."""
    destination = _destination(scope, clause)
    if destination is None:
        return False
    place, link = destination
    clause.adverb("back")
    if place.is_noun("play"):
        place.head.use()
        if link_with := place.qualifier("link", "with"):
            clause.back.append(Argument(link_with.word, link_with.phrase and Group([link_with.phrase])))
        deploying.summon(scope, clause)
        return True
    want = replace(ANYTHING, intent="neutral" if clause.action != "return" else "harm")
    is_intransitive = (
        clause.subject
        and not clause.peek_object(roles.not_time)
        and not players.is_player(scope, clause.subject.first)
    )
    if is_intransitive or (
        clause.subject is None
        and not clause.peek_object(roles.not_time)
        and clause.verb
        and clause.verb.form == "s"
    ):
        clause.take_aux("be")
        what = targets.target(scope, clause.subject, want) if clause.subject else scope.this
    else:
        what = _their_things(scope, clause, replace(want, side="you") if place.find("det", "your") else want)
    owner = _zone_owner(scope, place, what)
    zone = place.head.use().value
    if owner not in (None, what.side) and not (zone == "pond" and owner == "you"):
        raise Unreadable(place, "a card always goes to its owner's zones", 'write "its owner\'s"')
    to: st.Destination
    if zone in ("deck", "gem deck"):
        if clause.action != "shuffle" and link not in ("on top of", "on bottom of"):
            raise Unreadable(
                place,
                "this doesn't say where in the deck",
                'write "on top of", "on the bottom of" or "shuffle … into"',
            )
        to = "shuffled" if clause.action == "shuffle" else "top" if link == "on top of" else "bottom"
    else:
        to = (
            "hand"
            if zone == "hand"
            else "discard"
            if zone == "discard"
            else "pond"
            if owner in (None, what.side)
            else "your pond"
        )
    _moved(scope, clause, what, to)
    return True


def _zone_owner(scope: Scope, place: Phrase, what: Things) -> ex.Player | None:
    """Whose zone a phrase says it is; None for the moved card's owner."""
    owner = place.owner
    if owner and owner.is_noun("owner") and owner.take("det", "its", "their"):
        owner.head.use()
        return None
    if place.take("det", "their", "its", "the"):
        return None
    return players.possessor(scope, place)


def keep(scope: Scope, clause: Clause) -> None:
    roles.doer(scope, clause)
    held = next(
        (o.things for o in reversed(scope.outcomes) if o.verb in ("pick up", "reveal") and o.things), None
    )
    what = among(scope, clause, held, Want(("card", "gem")))
    _moved(scope, clause, what, "pond" if what.kind == "gem" else "hand")


def among(scope: Scope, clause: Clause, held: Things | None, want: Want) -> Things:
    """The object of a verb that, with no "from", picks among the cards just picked up."""
    source = named_source(clause)
    if source is None and held:
        argument = clause.peek_object(roles.is_thing(scope))
        if (
            argument
            and argument.group
            and argument.group.first.head.cls != "pronoun"
            and not argument.group.first.find("det", "that", "the", "this")
        ):
            source = Phrase(Word("pronoun", "them", clause.start, clause.start, used=True))
            scope.bound[source] = held
    return roles.required(scope, clause, want, source)


def shuffle(scope: Scope, clause: Clause) -> None:
    if put(scope, clause):
        return
    player = roles.acting_player(scope, clause)
    group = clause.object(lambda phrase: phrase.is_noun("deck", "gem deck"))
    zone, owner = players.zone(scope, group.first) if group else ("deck", None)
    if it := clause.object(lambda phrase: phrase.head.means("pronoun", "it")):
        it.first.head.use()
    searched = [
        s.among
        for s in scope.steps
        if isinstance(s, st.Choose) and isinstance(s.among, ex.Cards) and s.pick == "chosen"
    ]
    if (
        searched
        and searched[-1].top is None
        and searched[-1].zone in (zone, "gem deck" if group is None else zone)
    ):
        # Searching a deck shuffles it already.
        return
    if it:
        raise roles.misfit(scope, clause)
    scope.emit(st.Shuffle("gem deck" if zone == "gem deck" else "deck", owner or player))


def search(scope: Scope, clause: Clause) -> None:
    roles.doer(scope, clause)
    place, sought = clause.object(players.is_zone), clause.prep("for")
    if place is None or sought is None:
        raise roles.misfit(scope, clause, 'write, say, "Search your deck for a card"')
    targets.target(scope, sought, Want(("card", "gem")), place.first)


def reveal(scope: Scope, clause: Clause) -> None:
    if audience := clause.prep("to", test=lambda phrase: phrase.is_noun("opponent", "player")):
        players.players(scope, audience)
    elif you := clause.object(lambda phrase: phrase.head.means("pronoun", "you")):
        you.first.head.use()
    what = _their_things(scope, clause, Want(("card", "gem"), zone="hand"))
    scope.outcomes.append(
        Outcome("reveal", "", what.selector.var if isinstance(what.selector, ex.Ref) else -1, what)
    )
    scope.emit(st.Reveal(what.selector, private=clause.action == "look at"))


VERBS: dict[str, roles.Handler] = {
    **dict.fromkeys(("draw", "pool"), draw),
    **dict.fromkeys(("summon", "revive", "play"), deploying.summon),
    **dict.fromkeys(("attach", "equip"), deploying.attach),
    **dict.fromkeys(("reveal", "look at"), reveal),
    "pick up": pick_up,
    "recycle": recycle,
    "discard": discard,
    "banish": banish,
    "keep": keep,
    "shuffle": shuffle,
    "search": search,
}
