"""Verbs that move cards and Gems between zones: recycle, discard, return, search, reveal."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import players, targets
from cardwright.language.binder.scope import ANYTHING, Outcome, Scope, Things, Want
from cardwright.language.binder.verbs import deploying, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Qualifier, Word


def named_source(clause: Clause) -> Phrase | None:
    group = clause.prep("from", "from among", "among", test=lambda phrase: not phrase.is_noun("game"))
    if group and group.first.is_noun("play"):
        group.first.head.use()
        return None
    return group and _any_zone(group)


def _any_zone(group: Group) -> Phrase:
    """ "Your hand or discard pile" as one phrase, with the later zones as its qualifiers."""
    first = group.first
    if group.is_choice and all(map(players.is_zone, group.members)):
        for zone in group.each()[1:]:
            zone.words, zone.owner = zone.words or deepcopy(first.words), zone.owner or deepcopy(first.owner)
            first.qualifiers.append(Qualifier(Word("link", "or zone"), zone))
    return first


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
        moves = clause.action not in ("reveal", "look at")
        return roles.required(scope, clause, replace(want, moves=moves), named_source(clause))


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
    is_used_up = what.selector == ex.This() and scope.heading.untriggered is not None and not scope.events
    if is_used_up and scope.heading.prefix is None and to in ("discard", "removed"):
        # Its directions are followed as it is played, and this comes before the usual discard.
        clause.adverb("after use", *["instead of dying"] * (to == "removed"))
    ordered = to in ("top", "bottom") and clause.adverb("any order") is not None
    verb = {"bottom": "recycle", "discard": "discard", "hand": "return", "removed": "banish"}.get(to, "put")
    size = next(
        (
            s.count
            for s in scope.steps
            if isinstance(s, st.Choose) and ex.Ref(s.var) == what.selector and s.pick != "all" and not s.up_to
        ),
        None,
    )
    scope.emit(st.Move(what.selector, to, scope.outcome(verb, "", size, what), ordered))


def recycle(scope: Scope, clause: Clause) -> None:
    argument = clause.peek_object(roles.not_time)
    is_equipment = (
        argument and argument.group and argument.group.first.is_noun("weapon") and not clause.peek("from")
    )
    want = replace(ANYTHING, intent="harm", zone=None if is_equipment else "hand")
    _moved(scope, clause, _their_things(scope, clause, want), "bottom")


def discard(scope: Scope, clause: Clause) -> None:
    if clause.has_adverb("after use") and clause.subject is None and not clause.peek_object():
        _moved(scope, clause, scope.this, "discard")
        return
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
        place.take_post("yours")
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
        and searched[-1].player == (owner or player if group else searched[-1].player)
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
    targets.target(scope, sought, Want(("card", "gem")), _any_zone(place))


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
    **dict.fromkeys(("summon", "revive"), deploying.summon),
    **dict.fromkeys(("attach", "equip"), deploying.attach),
    "recycle": recycle,
    "discard": discard,
    "banish": banish,
    "keep": keep,
    "search": search,
}
