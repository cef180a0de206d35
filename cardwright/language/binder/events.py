"""Clauses that say something happens: "an ally casts a Spell", "this Troop is attacked"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.binder import amounts, causes, filters, players, references, targets, things, times
from cardwright.language.binder.scope import UNIT, Scope, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word

_BETWEEN_UNITS: dict[str, ex.EventKind] = {
    "attack": "attack",
    "block": "block",
    "damage": "damage",
    "destroy": "death",
    "heal": "heal",
    "cleanse": "cleanse",
}
_UNDERGONE: dict[str, ex.EventKind] = {
    "die": "death",
    "break": "death",
    "enter": "enter",
    "leave": "leave",
    "step up": "step up",
    "swap": "swap",
    "overflow": "overflow",
}
_ON_CARDS = ("play", "summon", "recycle", "discard", "draw", "pool")
_IN_PLAY = Want(("unit", "equipment"))


def events_of(scope: Scope, clause: Clause) -> list[ex.Event]:
    """The events that a clause describes; several, if it has an "or"."""
    verb = clause.verb
    if verb is None:
        raise Unreadable(clause, f"{scope.quote(clause)} is not something that happens")
    clause.take_aux("have")
    passive = bool(clause.take_aux("be")) or (verb.form == "past" and clause.subject is None)
    reader = _READERS.get(verb.value.partition(":")[0])
    with scope.setting(pure=True):
        found = reader(scope, clause, passive) if reader else []
    if not found:
        raise Unreadable(clause, f"{scope.quote(clause)} is not an event that an ability can watch for")
    verb.use()
    return found


def _subject(scope: Scope, clause: Clause, want: Want = UNIT) -> ex.Selector:
    if clause.subject is None:
        mine = scope.this if len(want.kinds) > 1 else scope.me(clause)
        return scope.mention(mine, clause).selector
    if clause.subject.first.head.means("pronoun", "you") or clause.subject.first.is_noun(
        "opponent", "player"
    ):
        is_done_to = clause.action in (
            "take",
            "receive",
            "gain",
            "get",
            "lose",
            "be",
            "become",
            "die",
        ) or any(w.value == "be" for w in clause.aux)
        if (
            is_done_to
            and scope.bearer.type == scope.dialect.leader
            and clause.subject.first.head.value == "you"
        ):
            return targets.pool(scope, clause.subject, UNIT).selector
        if is_done_to or (
            scope.dialect.has_blocks
            and clause.action in ("attack", "block")
            and not clause.aux
            and clause.verb
            and clause.verb.form != "past"
        ):
            raise Unreadable(
                clause.subject,
                f"{scope.quote(clause.subject)} is a player, and this happens to a unit",
                "name the unit",
            )
        return ex.Units(players.side(scope, clause.subject))
    return targets.pool(scope, clause.subject, want).selector


def _player(scope: Scope, clause: Clause) -> ex.Side:
    subject = clause.subject
    if subject and not players.is_player(scope, subject.first):
        # Counters are a player's, whichever of their units is said to gain them.
        found = targets.pool(scope, subject, UNIT)
        is_speaker = subject.first.head.means("pronoun", "self") or scope.bearer.type == scope.dialect.leader
        if not (references.is_self(found) and is_speaker):
            raise Unreadable(subject, "only a player can do this", 'write "you" or "your opponent"')
        return "you"
    return players.side(scope, subject) if subject else "you"


def units(scope: Scope, group: Group | None, want: Want = UNIT) -> ex.Selector | None:
    return targets.pool(scope, group, want).selector if group else None


def _circumstances(scope: Scope, clause: Clause, event: ex.Event) -> ex.Event:
    """Add "by …", "with an attack" and "in combat", wherever in the clause they stand."""
    if event.kind not in ("damage", "death"):
        source = clause.prep("by", "from")
        return replace(event, actor=units(scope, source)) if source else event
    while source := clause.prep(
        "by", "from", "with", "in", "during", test=lambda phrase: not times.is_time(phrase)
    ):
        if source.first.is_noun("front", "back", "row", "column"):
            raise Unreadable(source, "a place can't be a cause", 'name it first: "a Front-Line ally"')
        event = causes.caused_by(scope, source, event)
    return event


def _between_units(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    kind = _BETWEEN_UNITS[clause.action]
    causes.lift_circumstance(clause)
    want = _IN_PLAY if kind == "death" else UNIT
    if kind == "cleanse" and passive and (statuses := clause.prep("of")):
        names = [name for phrase in statuses.each() for name in status_named(scope, phrase)]
        return [ex.Event("lose status", target=_subject(scope, clause), detail=name) for name in names]
    if kind == "block" and passive and (clause.take_aux("not") or clause.adverb("not")):
        return [ex.Event("unblocked", _subject(scope, clause))]
    if passive or (
        kind == "heal"
        and clause.peek_object(lambda p: things.is_thing(scope, p)) is None
        and not _by_player(clause)
    ):
        return [_circumstances(scope, clause, ex.Event(kind, target=_subject(scope, clause, want)))]
    if kind in ("damage", "death") and clause.subject and causes.is_deed(clause.subject.first):
        victims = units(scope, clause.object(lambda phrase: not times.is_time(phrase)), want)
        return [causes.caused_by(scope, clause.subject, ex.Event(kind, target=victims))]
    actor = _subject(scope, clause)
    target = units(scope, clause.object(lambda phrase: not times.is_time(phrase)), want)
    return [_circumstances(scope, clause, ex.Event(kind, actor, target))]


def _by_player(clause: Clause) -> bool:
    return clause.subject is not None and (clause.subject.first.head.value in ("you", "opponent"))


def _undergone(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    kind = _UNDERGONE[clause.action]
    if kind == "enter" and (line := clause.peek_object(lambda phrase: phrase.is_noun("front", "back"))):
        line.word = Word("prep", "to", used=True)
        moves = _moves_up(scope, clause, passive)
        return [*moves, ex.Event("enter", target=moves[0].target)]
    if kind == "overflow":
        subject = clause.subject
        if subject and (players.is_player(scope, subject.first) or subject.first.is_noun("pond")):
            is_pond = subject.first.is_noun("pond")
            owner = players.zone(scope, subject.first)[1] if is_pond else players.side(scope, subject)
            return [ex.Event(kind, target=ex.Cards("pond", owner or "you"))]
        pond = clause.prep("from", test=players.is_zone)
        gems = (
            targets.pool(scope, subject, Want(("gem",), zone="pond"), pond and pond.first)
            if subject
            else None
        )
        return [ex.Event(kind, target=gems.selector)] if gems else []
    if kind == "swap" and (places := clause.object(lambda phrase: phrase.is_noun("place", "row"))):
        places.first.head.use()
    event = ex.Event(kind, target=_subject(scope, clause, _IN_PLAY))
    if (
        kind == "enter"
        and isinstance(event.target, ex.Units)
        and event.target.side == "both"
        and (whose := clause.adverb("yours", "theirs"))
    ):
        side: ex.Side = "you" if whose.value == "yours" else "opponent"
        event = replace(event, target=replace(event.target, side=side))
        if clause.subject:
            scope.bound[clause.subject] = replace(
                scope.bound[clause.subject], selector=event.target or ex.This(), side=side
            )
    if kind in ("swap", "step up") and event.target and (reached := _line_reached(clause)):
        event = (
            replace(event, target=things.subset(event.target, [reached]))
            if kind == "swap" or reached.value == "back"
            else event
        )
    return [_circumstances(scope, clause, event) if kind == "death" else event]


def _moves_up(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    if (line := _line_reached(clause)) is None:
        return []
    mover = _subject(scope, clause)
    swapped = ex.Event("swap", target=things.subset(mover, [line]))
    return [swapped, ex.Event("step up", target=mover)] if line.value == "front" else [swapped]


def _line_reached(clause: Clause) -> ex.Has | None:
    line = clause.prep("to", "into", test=lambda phrase: phrase.is_noun("front", "back"))
    if line is None:
        return None
    line.first.take("det", "the")
    return ex.Has("line", line.first.head.use().value)


def _on_cards(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    kind = cast(ex.EventKind, clause.action)
    side = None if passive else _player(scope, clause)
    group = clause.subject if passive else clause.object(lambda phrase: not times.is_time(phrase))
    if group is None:
        if not passive and kind in ("draw", "pool"):
            return [ex.Event(kind, target=ex.Cards("pond" if kind == "pool" else "hand", side or "both"))]
        return [ex.Event(kind, target=scope.mention(scope.this, clause).selector)] if passive else []
    if kind == "draw" and (
        group.first.find("det", "this") or group.first.head.means("pronoun", "self", "this")
    ):
        raise Unreadable(group, "a card's abilities work only while it is in play")
    is_gem = group.first.is_noun("gem")
    if kind in ("draw", "pool") and is_gem != (kind == "pool"):
        return []
    in_hand = kind in ("draw", "discard") or is_gem or not all(_is_unit_noun(scope, p) for p in group.members)
    want = Want(("card", "gem") if in_hand else ("unit",), zone="pond" if is_gem else "hand", side=side)
    with scope.setting(actor=side or "both"):
        cards = targets.pool(scope, group, want).selector
    place = (
        None
        if in_hand
        else clause.prep("into", "in", "to", test=lambda p: p.is_noun("column", "row", "front", "back"))
    )
    where = filters.of_link(scope, "in", place.first) if place else []
    return [ex.Event(kind, target=things.subset(cards, where))]


def _is_unit_noun(scope: Scope, phrase: Phrase) -> bool:
    return not phrase.is_noun("card", "weapon", "skull gem", "visitation", "magic item")


def _uses(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    group = clause.subject if passive else clause.object(causes.is_deed)
    actor = None if passive else _subject(scope, clause)
    found = []
    for phrase in group.each() if group else []:
        kind = causes.spell_kind(scope, phrase)
        cause, owner = causes.deed(scope, phrase)
        if cause not in ("spell", "trait", "skill") or (owner and actor and owner != actor):
            return []
        by = units(scope, clause.prep("by")) if passive else None
        found.append(
            ex.Event(
                "cast" if cause == "spell" else "activate",
                actor or owner or by,
                causes=(kind,) if kind else (),
            )
        )
    return found or ([ex.Event("cast", actor)] if clause.action == "cast" and not passive else [])


def _aims(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    """ "This minion is targeted by a spell", "an enemy spell targets it"."""
    aimed_at = (
        _subject(scope, clause) if passive else units(scope, clause.object(lambda p: not times.is_time(p)))
    )
    source = clause.prep("by") if passive else clause.subject
    event = ex.Event("targeted", target=aimed_at)
    if source and players.is_player(scope, source.first):
        event = replace(event, actor=ex.Units(players.side(scope, source)))
    elif source:
        event = causes.caused_by(scope, source, event)
    return [event] if aimed_at and not event.materials and "attack" not in event.causes else []


def _finishes(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    return [
        ex.Event("attack over" if clause.action == "finish attack" else "block over", _subject(scope, clause))
    ]


def _attaches(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    if passive and (item := clause.peek("with")) and item.word:
        # "Is equipped with an item" is "equips an item".
        passive, item.word = False, item.word.use() and None
    side = "both" if passive else _player(scope, clause) if _by_player(clause) else None
    carrier = units(scope, clause.prep("to")) if side else _subject(scope, clause)
    group = clause.subject if passive else clause.object(lambda phrase: not times.is_time(phrase))
    if group is None or group.first.find("det", "this") or group.first.head.means("pronoun", "self", "this"):
        if not scope.is_equipment:
            return []
        return [ex.Event("equip", _subject(scope, replace(clause, subject=group), _IN_PLAY), carrier)]
    if with_item := clause.prep("with"):
        carrier, group = units(scope, group), with_item
    if linked := group.first.detach("attached to"):
        carrier = units(scope, Group([linked]))
    is_gem = group.first.is_noun("gem")
    with scope.setting(actor=side or "both"):
        what = targets.pool(scope, group, Want(("gem", "card"), zone="pond" if is_gem else "hand")).selector
    if (
        isinstance(what, ex.Cards)
        and what.player == "both"
        and what.where in ((), (ex.Has("type", scope.dialect.equipment),))
    ):
        return [ex.Event("attach" if is_gem else "equip", None, carrier)]
    return [ex.Event("attach" if is_gem else "equip", what, carrier)]


def _damage(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    causes.lift_circumstance(clause)
    subject_is_damage = clause.subject is not None and clause.subject.first.is_noun("damage")
    group = clause.subject if subject_is_damage else clause.object(lambda phrase: phrase.is_noun("damage"))
    if group is None:
        return _gains(scope, clause, passive) if clause.action != "deal" else []
    group.first.head.use()
    group.first.take("det", "any")
    event = causes.damage_kind(scope, group.first, ex.Event("damage"))
    if clause.action == "deal" and not passive and clause.subject and causes.is_deed(clause.subject.first):
        cause, actor = causes.deed(scope, clause.subject.first)
        event = replace(event, actor=actor, causes=(cause,), target=units(scope, clause.prep("to")))
    elif subject_is_damage or (clause.action == "deal" and not passive):
        actor = None if subject_is_damage else _subject(scope, clause)
        event = replace(event, actor=actor, target=units(scope, clause.prep("to")))
    else:
        event = replace(event, target=_subject(scope, clause))
    return [_circumstances(scope, clause, event)]


def status_named(scope: Scope, phrase: Phrase) -> list[str]:
    """The statuses, or the whole kinds of them, that a phrase names."""
    if phrase.is_noun("status", "effect") and scope.lexicon.polarity:
        if status := phrase.take("status"):
            names = [status.value]
        else:
            polarity = phrase.take("adjective", "negative", "positive")
            names = [polarity.value] if polarity else ["negative", "positive"]
        phrase.head.use()
        return names
    words = [word for word in (*phrase.words, phrase.head) if word.cls in ("status", "afflicted")]
    if phrase.head not in words:
        return []
    for word in phrase.words:
        if word.type == "MOD_CONJ":
            word.use()
    return [word.use().value for word in words]


def _gains(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    action = clause.action
    group = clause.object(lambda phrase: not times.is_time(phrase)) or clause.prep("with")
    found: list[ex.Event] = []
    for phrase in group.each() if group else []:
        phrase.take("det", "a", "any")
        if name := amounts.resource_named(scope, phrase):
            phrase.head.use()
            if action == "lose":
                return []
            found.append(
                ex.Event(
                    "spend resource" if action == "spend" else "gain resource",
                    player=_player(scope, clause),
                    detail=name,
                )
            )
        elif phrase.head.cls == "stat" and action != "spend":
            stat = phrase.head.use().value
            unit = _subject(scope, clause, _IN_PLAY if stat == "breaking point" else UNIT)
            found.append(ex.Event("lose stat" if action == "lose" else "gain stat", target=unit, detail=stat))
        elif action == "inflict" and not passive:
            actor, victim = _subject(scope, clause), units(scope, clause.prep("on", "to"))
            found += [
                ex.Event("gain status", actor, victim, detail=name) for name in status_named(scope, phrase)
            ]
        elif action != "spend":
            kind: ex.EventKind = "lose status" if action == "lose" else "gain status"
            found += [
                ex.Event(kind, target=_subject(scope, clause), detail=name)
                for name in status_named(scope, phrase)
            ]
    return found


def _is(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    if group := clause.object(lambda phrase: phrase.head.means("adjective", "unblocked")):
        group.first.head.use()
        return [ex.Event("unblocked", _subject(scope, clause))]
    return _gains(scope, clause, passive) if clause.peek_object(lambda p: p.head.cls == "afflicted") else []


def _status_verb(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    actor = _subject(scope, clause)
    return [
        ex.Event("gain status", actor, units(scope, clause.object()), detail=clause.action.partition(":")[2])
    ]


def storm_kinds(phrase: Phrase) -> list[str]:
    phrase.head.use()
    kinds = [
        w
        for w in phrase.words
        if w.cls == "color" or w.means("noun", "skull gem", "troop", "weapon") or w.type == "MOD_CONJ"
    ]
    return [word.use().value.removesuffix(" gem") for word in kinds if word.use().type != "MOD_CONJ"]


def _starts(scope: Scope, clause: Clause, passive: bool) -> list[ex.Event]:
    subject = clause.subject
    ends = clause.action == "end"
    if subject and subject.first.is_noun("turn"):
        subject.first.take("det", "a", "each")
        return [
            ex.Event(
                "turn end" if ends else "turn start", player=times.whose_turn(scope, subject.first) or "both"
            )
        ]
    storm = (
        subject if subject and subject.first.is_noun("storm") else clause.object(lambda p: p.is_noun("storm"))
    )
    if storm is None or (ends and storm is not subject):
        return []
    storm.first.take("det", "a", "any", "the")
    kinds: list[str | None] = [*storm_kinds(storm.first)]
    side = "both" if storm is subject else _player(scope, clause)
    return [
        ex.Event("storm end" if ends else "storm start", player=side, detail=kind) for kind in kinds or [None]
    ]


_Reader = Callable[[Scope, Clause, bool], list[ex.Event]]
_READERS: dict[str, _Reader] = {
    **dict.fromkeys(_BETWEEN_UNITS, _between_units),
    **dict.fromkeys(_UNDERGONE, _undergone),
    **dict.fromkeys(_ON_CARDS, _on_cards),
    **dict.fromkeys(("cast", "activate"), _uses),
    **dict.fromkeys(("attach", "equip"), _attaches),
    **dict.fromkeys(("deal", "take", "receive"), _damage),
    **dict.fromkeys(("gain", "get", "lose", "spend", "inflict"), _gains),
    **dict.fromkeys(("be", "become"), _is),
    **dict.fromkeys(("start", "begin", "end"), _starts),
    **dict.fromkeys(("finish attack", "finish block"), _finishes),
    "target": _aims,
    "move": _moves_up,
    "status": _status_verb,
}


def answer(scope: Scope, events: tuple[ex.Event, ...], clause: Clause) -> None:
    """Make the events the trigger being answered, so that "it" can be their actor or their target."""
    scope.events = events
    for role in ("actor", "target"):
        found = references.participant(scope, role)
        patterns = [getattr(event, role) for event in events]
        if (
            found
            and not references.is_self(found)
            and not isinstance(found.selector, ex.Ref)
            and all(patterns)
        ):
            # A Troop that "moves to the Front-Line" has that added to its own words in some of the events.
            named = next((t for t in scope.bound.values() if t.selector in patterns), None)
            if named:
                scope.mentions[:] = [m for m in scope.mentions if m.things.selector != named.selector]
                scope.mention(replace(found, nouns=named.nouns, side=named.side), clause)
                scope.mentions[-1].position = min(
                    clause.start, clause.subject.start if clause.subject else clause.start
                )
