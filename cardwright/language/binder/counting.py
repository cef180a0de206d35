"""Conditions that count or compare: what a player holds, what a zone holds, how many block."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.binder import (
    amounts,
    comparing,
    events,
    players,
    targets,
    things,
    times,
)
from cardwright.language.binder.scope import (
    ANYTHING,
    NONE,
    UNIT,
    Mention,
    Scope,
    Want,
    other_side,
)
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Located, Phrase


def blockers(scope: Scope, clause: Clause) -> ex.Condition | None:
    """ "It is blocked by two or more minions", "it is double blocked"."""
    if (
        clause.action not in ("block", "double block")
        or not clause.has_aux("be")
        or times.has_duration(clause)
    ):
        return None
    by = clause.prep("by", test=lambda phrase: phrase.find("number"))
    if by is None and clause.action == "block":
        return None
    clause.take_aux("be")
    blocked = (
        targets.target(scope, clause.subject, UNIT)
        if clause.subject
        else scope.mention(scope.me(clause), clause)
    )
    if blocked.plural:
        raise Unreadable(clause, "blockers can be counted for one attacker at a time")
    comparison, amount = comparing.comparison(scope, by.first, "blockers") if by else (">=", ex.Number(2))
    blockers: ex.Selector = ex.Units("both", (ex.Has("type", scope.dialect.fighter),))
    if by:
        by.first.words = [word for word in by.first.words if not word.used]
        blockers = targets.pool(scope, by, UNIT).selector
    if isinstance(blockers, ex.Units):
        blockers = replace(blockers, side=other_side(blocked.side))
    return ex.Compare(
        ex.Count(things.subset(blockers, [ex.Near("blocking", blocked.selector)])), comparison, amount
    )


def in_a_zone(scope: Scope, clause: Clause) -> ex.Condition | None:
    """ "Your badass is in your discard pile"."""
    subject, place = clause.subject, clause.peek("in", test=players.is_zone)
    if not (subject and place and place.group and clause.action == "be"):
        return None
    phrase = subject.first
    if phrase.head.cls not in ("noun", "tag", "name") or phrase.find(
        "det", "this", "that", "the", "all", "each"
    ):
        return None
    is_one = not phrase.head.plural and (phrase.head.cls == "name" or phrase.find("det", "your") is not None)
    comparison, amount = comparing.comparison(scope, phrase)
    phrase.words = [word for word in phrase.words if not word.used]
    found = targets.pool(scope, subject, Want(("card",)), place.group.first)
    place.take()
    scope.mentions.append(Mention(found, scope.sentence, subject.start, closed=not is_one))
    return ex.Compare(ex.Count(found.selector), comparison, amount)


def storm(scope: Scope, clause: Clause, storms: Group) -> ex.Condition:
    state = clause.object(lambda phrase: phrase.head.means("adjective", "active"))
    if state:
        state.first.head.use()
    kinds = sorted(kind for phrase in storms.each() for kind in events.storm_kinds(phrase))
    if not state and not clause.adverb("in play") and storms is clause.subject:
        colors = clause.object(lambda phrase: phrase.head.cls == "color")
        if colors is None:
            raise Unreadable(clause, f"{scope.quote(clause)} is not a condition that the engine can check")
        kinds = sorted(
            events.storm_kinds(Phrase(colors.first.head, [*colors.first.words, colors.first.head]))
        )
    for phrase in storms.members:
        phrase.take("det", "a", "any", "the")
        phrase.take("adjective", "active", "current")
        phrase.take_post("in play")
    active = ex.StormActive(tuple(kinds))
    return ex.Not(active) if storms.first.take("det", "no") else active


def exists(scope: Scope, clause: Clause, side: ex.Side | None) -> ex.Condition:
    """ "There are 3 Elves", "you have no Gold Counters", "you control more Troops than your opponent"."""
    group = clause.object()
    if group is None:
        raise Unreadable(clause, f"{scope.quote(clause)} is not a condition that the engine can check")
    phrase = group.first
    if phrase.is_noun("storm"):
        return storm(scope, clause, group)
    rival = phrase.qualifier("link", "than")
    if (
        rival
        and rival.phrase
        and players.is_player(scope, rival.phrase)
        and side
        and (word := phrase.take("adjective", "more", "less"))
    ):
        phrase.detach("than")
        other = players.side(scope, Group([rival.phrase]))
        left = _held(scope, group, side)
        return ex.Compare(left, ">" if word.value == "more" else "<", _for_side(left, side, other, clause))
    if len(group.members) > 1 and not group.is_choice:
        return ex.AllOf(tuple(_holds(scope, Group([member]), side) for member in group.each()))
    return _holds(scope, group, side)


def _holds(scope: Scope, group: Group, side: ex.Side | None) -> ex.Condition:
    if group.first.head.cls == "number":
        raise Unreadable(group, f"{scope.quote(group)} doesn't say of what")
    comparison, amount = comparing.comparison(scope, group.first)
    for phrase in group.members:
        phrase.words = [word for word in phrase.words if not (word.used and word.cls == "number")]
    return ex.Compare(_held(scope, group, side), comparison, amount)


def _held(scope: Scope, group: Group, side: ex.Side | None) -> ex.Amount:
    if equipped := group.first.qualifier("done", "equip"):
        equipped.word.use()
    with scope.setting(actor=side or "you"):
        if len(group.members) > 1:
            return ex.Count(targets.pool(scope, group, replace(ANYTHING, side=side)).selector)
        return amounts.measure(scope, group.first, Want(side=side))


def _for_side(amount: ex.Amount, side: ex.Side, other: ex.Side, where: Located) -> ex.Amount:
    counted = amount.of if isinstance(amount, ex.Count) else amount
    if isinstance(counted, ex.Units | ex.EmptyColumns) and counted.side == side:
        swapped: ex.Selector | ex.Amount = replace(counted, side=other)
    elif isinstance(counted, ex.Cards | ex.Resource) and counted.player == side:
        swapped = replace(counted, player=other)
    else:
        raise Unreadable(where, "these two can't be compared")
    return ex.Count(swapped) if isinstance(swapped, ex.Units | ex.Cards) else cast(ex.Amount, swapped)


def zone_holds(scope: Scope, clause: Clause, phrase: Phrase) -> ex.Condition:
    zone, owner = players.zone(scope, phrase)
    size = ex.Count(ex.Cards(zone, owner or "you"))
    group = clause.object()
    if group and group.first.take("adjective", "empty"):
        return ex.Compare(size, "=", NONE)
    if group is None or clause.action != "have":
        raise Unreadable(clause, f"{scope.quote(clause)} is not a condition that the engine can check")
    comparison, amount = comparing.comparison(scope, group.first)
    group.first.words = [word for word in group.first.words if not word.used]
    with scope.setting(actor=owner if owner in ("you", "opponent") else "both"):
        held = things.pool(scope, group.first, Want(("card", "gem"), zone=zone))
    return ex.Compare(ex.Count(held.selector), comparison, amount)


def amount_is(scope: Scope, clause: Clause, phrase: Phrase) -> ex.Condition:
    """ "Its Life is 3 or less", "my Attack is higher than its Attack"."""
    left = amounts.measure(scope, phrase)
    if (
        isinstance(left, ex.Stat)
        and left.stat == scope.dialect.life
        and (full := clause.object(lambda p: p.head.means("adjective", "full")))
    ):
        full.first.head.use()
        return ex.Matches(left.of, (ex.Fails(ex.State("damaged")),))
    if equal := clause.prep("equal to"):
        comparison: ex.Comparison = "="
        right = amounts.measure_group(scope, equal)
    elif (group := clause.object()) and (
        group.first.find("number") or group.first.qualifier("link", "than") or group.first.find("det", "no")
    ):
        comparison, right = comparing.comparison(
            scope, group.first, left.stat if isinstance(left, ex.Stat) else "amount"
        )
    else:
        raise Unreadable(clause, f"{scope.quote(clause)} doesn't say what it is compared with")
    if isinstance(left, ex.Stat):
        return ex.Matches(left.of, (ex.Measures(left.stat, comparison, right),))
    return ex.Compare(left, comparison, right)
