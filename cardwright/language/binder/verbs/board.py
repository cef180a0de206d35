"""Verbs on the board and the match: destroy, swap, attack, Storms, dice and choices."""

from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, events, targets, things, times
from cardwright.language.binder.scope import (
    ANYTHING,
    HARM,
    HELP,
    ONE,
    UNIT,
    Outcome,
    Scope,
    Things,
    Want,
    other_side,
)
from cardwright.language.binder.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word


def destroy(scope: Scope, clause: Clause) -> None:
    reward = clause.next if clause.next and clause.next.joined_by == "and" and not clause.join else None
    if (
        reward
        and reward.subject
        and reward.subject.first.head.means("pronoun", "you")
        and clause.peek_object(lambda p: p.head.cls == "pronoun")
    ):
        raise Unreadable(clause, "this could be an order or a condition", 'write "If that kills it, …"')
    want = replace(ANYTHING, intent="harm")
    if clause.action == "die" or (clause.action == "break" and not clause.peek_object(roles.not_time)):
        clause.take_aux("be")
        what = targets.target(scope, clause.subject, want) if clause.subject else scope.me(clause)
    else:
        side = "you" if clause.has_aux("be") else roles.acting_side(scope, clause)
        source = clause.prep("from", "on")
        with scope.setting(actor=side):
            own = replace(want, side=side) if clause.action == "sacrifice" else want
            what = roles.required(scope, clause, own, source and source.first)
    names_gods = scope.dialect.deaths_wait and scope.dialect.leader in what.nouns
    scope.emit(st.Destroy(what.selector, names_gods))
    scope.outcomes.append(Outcome("destroy", "", -1, what, not what.plural))


def swap(scope: Scope, clause: Clause) -> None:
    roles.doer(scope, clause)
    places = clause.object(lambda phrase: phrase.is_noun("place"))
    argument = clause.peek_object(roles.is_thing(scope))
    holder = places.first if places else argument.group.first if argument and argument.group else None
    other = (holder and holder.detach("with")) or ((group := clause.prep("with")) and group.first)
    if places:
        places.first.head.use()
        places.first.take("det", "the")
    swapped = places and places.first.detach("of")
    if _swaps_a_column(scope, swapped or holder):
        if argument:
            argument.take()
        return
    first = (
        targets.target_phrase(scope, swapped, UNIT)
        if swapped
        else roles.acted_on(scope, clause, UNIT) or scope.mention(scope.me(clause), clause)
    )
    second = other and targets.target_phrase(scope, other, replace(UNIT, side=first.side))
    if scope.is_one_leader(first.selector) or (second and scope.is_one_leader(second.selector)):
        raise Unreadable(clause, f"a {scope.printed(scope.dialect.leader)} never leaves its place")
    if second:
        if second.plural or first.plural or second.side != first.side:
            raise Unreadable(clause, "only two Troops of one side can be swapped")
        scope.emit(st.Exchange(ex.Together((first.selector, second.selector))))
    elif first.plural:
        scope.emit(st.Exchange(first.selector))
    else:
        scope.emit(st.Reposition(first.selector, "swap"))


def _swaps_a_column(scope: Scope, phrase: Phrase | None) -> bool:
    """ "Two enemy Troops in the same Column"."""
    link = phrase.qualifier("link", "in") if phrase and phrase.is_noun("troop") else None
    number = phrase.find("number") if phrase else None
    column = link.phrase if link else None
    if not (
        phrase
        and number
        and number.number == 2
        and column
        and column.is_noun("column")
        and column.find("det", "that", "a")
    ):
        return False
    number.use()
    phrase.head.use()
    phrase.detach("in")
    phrase.take("det", "the")
    column.head.use()
    column.take("det")
    side = things.side_of(scope, phrase) or things.side_of(scope, column) or "both"
    var = scope.new_var()
    scope.steps.extend(
        [st.ChooseArea(var, "column", side, "chosen", (ex.Has("type", "troop"),)), st.Exchange(ex.Ref(var))]
    )
    return True


def reposition(scope: Scope, clause: Clause) -> bool:
    place = clause.prep("to", "into", test=lambda phrase: phrase.is_noun("front", "back", "column"))
    if place is None:
        return False
    phrase = place.first
    if clause.peek_object(roles.not_time):
        roles.active(scope, clause)
        what = roles.required(scope, clause, UNIT)
    else:
        clause.take_aux("be")
        what = roles.subject_units(scope, clause, UNIT)
    line = phrase.head.use().value
    to: Literal["front", "back", "column", "empty column"] = "front" if line == "front" else "back"
    if line == "column":
        to = "empty column" if phrase.take("adjective", "empty") else "column"
        if what.side == "you" and not phrase.take("adjective", "allied"):
            phrase.take("det", "your")
        is_other = phrase.take("det", "another") or phrase.take("adjective", "different", "other")
        if to == "column" and not is_other:
            raise Unreadable(
                phrase, "a Troop can be moved only to a Column that you choose", 'write "another Column"'
            )
        phrase.take("det", "a", "any")
    else:
        phrase.take("det", "the", "its", "their")
        if (own := phrase.detach("of")) and own.is_noun("column") and own.take("det", "its", "their"):
            own.head.use()
    scope.emit(st.Reposition(what.selector, to))
    return True


def attack(scope: Scope, clause: Clause) -> None:
    group = clause.prep("with")
    if group:
        roles.doer(scope, clause)
    own = replace(HELP, side="you")
    attacker = targets.target(scope, group, own) if group else roles.subject_units(scope, clause, own)
    clause.adverb("no skull")
    clause.adverb("free")
    clause.adverb("immediately")
    clause.adverb("again")
    var = scope.new_var()
    scope.emit(st.Strike(attacker.selector, var))
    scope.mention(Things(ex.Ref(var), "unit", "opponent"), clause, by_noun_only=True)


def take_control(scope: Scope, clause: Clause) -> None:
    taker = roles.acting_side(scope, clause)
    if taker == "both":
        raise roles.misfit(scope, clause)
    what = roles.required(scope, clause, replace(HARM, side=other_side(taker)))
    if what.side == taker:
        raise Unreadable(clause, "that player controls it already")
    duration = times.duration(scope, clause) or scope.duration or st.PERMANENT
    scope.emit(st.TakeControl(what.selector, duration, taker))


def _is_storm(phrase: Phrase) -> bool:
    return phrase.is_noun("storm")


def start_storm(scope: Scope, clause: Clause) -> bool:
    group = clause.object(_is_storm)
    if group is None:
        return False
    roles.doer(scope, clause)
    needs_one = False
    if clause.action == "replace":
        new = group.first.detach("with")
        needs_one = bool(group.first.take("det", "the"))
        group.first.take("adjective", "current", "active")
        if new is None or not _is_storm(new) or not (needs_one or group.first.take("det", "any")):
            raise roles.misfit(
                scope, clause, 'write "Start a Red Storm": a new Storm always replaces the old one'
            )
        group.first.head.use()
        group = replace(group, members=[new])
    options = [kind for phrase in group.each() for kind in _storm_kinds(scope, phrase)]
    steps = [st.StartStorm(kind) for kind in options]
    if len(steps) > 1 and not (group.is_choice or group.first.find("conj", "or")):
        raise Unreadable(group, "only one Storm can be active at a time")
    started = steps[0] if len(steps) == 1 else st.Modes(tuple((step,) for step in steps))
    scope.emit(st.If(ex.StormActive(), (started,)) if needs_one else started)
    return True


def _storm_kinds(scope: Scope, phrase: Phrase) -> list[str]:
    kinds = events.storm_kinds(phrase)
    phrase.take("det", "a")
    color = phrase.detach("of")
    if color and color.is_noun("color"):
        color.head.use()
        color.take("det", "a", "any", "the")
    for described in (phrase, color or phrase):
        if described.take("adjective", "random"):
            return [*kinds, "random"] if not kinds else kinds + [""]
        if described.take_post("your choice", "any kind") or (color and color.find("det", "any")):
            return kinds or ["chosen"]
    if not kinds:
        raise Unreadable(
            phrase, f"{scope.quote(phrase)} doesn't say which kind", 'write "a Red Storm" or "a random Storm"'
        )
    return kinds


def extend_storm(scope: Scope, clause: Clause) -> None:
    """ "Extend the Storm by 2 turns"."""
    storm = clause.object(_is_storm)
    turns = clause.prep("by", "for", test=lambda phrase: phrase.is_noun("turn"))
    count = turns and amounts.printed_count(scope, turns.first)
    if storm is None or turns is None or not isinstance(count, ex.Number) or count.value < 1:
        raise roles.misfit(scope, clause, 'write, say, "Extend the Storm by 2 turns"')
    roles.doer(scope, clause)
    storm.first.head.use()
    storm.first.take("det", "the")
    storm.first.take("adjective", "current", "active")
    turns.first.head.use()
    turns.first.take("adjective", "more", "extra")
    scope.emit(st.ExtendStorm(count))


def end_storm(scope: Scope, clause: Clause) -> bool:
    group = clause.object(_is_storm) or (
        clause.subject if clause.subject and _is_storm(clause.subject.first) else None
    )
    if group is None:
        return False
    phrase = group.first
    phrase.take("det", "the", "any", "all", "a")
    phrase.take("adjective", "current", "active")
    clause.take_aux("be")
    kinds = events.storm_kinds(phrase)
    scope.emit(st.If(ex.StormActive(tuple(sorted(kinds))), (st.EndStorm(),)) if kinds else st.EndStorm())
    return True


def chance(scope: Scope, clause: Clause) -> None:
    """Roll dice or flip coins."""
    roles.doer(scope, clause)
    rolling = clause.action == "roll"
    group = clause.object(lambda phrase: phrase.is_noun("die" if rolling else "coin"))
    if group is None:
        raise roles.misfit(scope, clause, 'write "Roll a die" or "Flip a coin"')
    phrase = group.first
    phrase.head.use()
    phrase.take("det", "a", "another")
    number = phrase.find("number")
    count = amounts.constant(number, ("",)) if number else ONE
    if not 0 < count.value <= 100:
        raise Unreadable(phrase, "from 1 to 100 dice or coins can be used at once")
    var = scope.outcome(clause.action, "")
    scope.outcomes[-1].dice = count.value
    scope.emit(st.Roll(var, count) if rolling else st.Flip(var, count))


def choose(scope: Scope, clause: Clause) -> None:
    side = roles.acting_side(scope, clause)
    if color := clause.object(lambda phrase: phrase.is_noun("color")):
        color.first.head.use()
        color.first.take("det", "a")
        color.first.take("noun", "gem")
        scope.emit(st.ChooseColor(scope.outcome("choose", "color")))
        return
    if number := clause.object(lambda phrase: phrase.is_noun("amount")):
        most = clause.prep("max", "up to")
        if most is None:
            raise Unreadable(number, "this doesn't say how high the number may be", 'add "(max 5)"')
        number.first.head.use()
        number.first.take("det", "a")
        scope.emit(st.ChooseNumber(limit := scope.new_var(), amounts.measure_group(scope, most)))
        scope.outcomes.append(Outcome("choose", "number", limit))
        return
    source = clause.prep("from", "from among", "among")
    shown = next((o.things for o in reversed(scope.outcomes) if o.verb == "reveal" and o.things), None)
    if source is None and shown and clause.peek_object(lambda p: p.is_noun("card") and not p.qualifiers):
        # "Look at their hand and choose a card".
        source = Group([Phrase(Word("pronoun", "them", clause.start, clause.start, used=True))])
        scope.bound[source.first] = shown
    with scope.setting(actor=side):
        roles.required(scope, clause, Want(("unit", "equipment", "card", "gem")), source and source.first)


VERBS: dict[str, roles.Handler] = {
    **dict.fromkeys(("destroy", "die", "break"), destroy),
    **dict.fromkeys(("roll", "flip"), chance),
    "attack": attack,
    "take control": take_control,
    "choose": choose,
    "extend": extend_storm,
}
