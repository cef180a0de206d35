"""Verbs that work on a stat or a resource as it stands: set, double, steal, swap."""

from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, events, references, scaling, targets, things, times
from cardwright.language.binder.scope import HARM, HELP, UNIT, Scope, Things, Want
from cardwright.language.binder.verbs import adjusting, goods, grants, roles, spending
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Qualifier, Word

_OWN = Want(intent="help", alive=True, side="you")


def is_stat(phrase: Phrase) -> bool:
    return phrase.head.cls == "stat"


def _stats(scope: Scope, clause: Clause) -> Group | None:
    """The stats that a verb works on: its object, or the subject of "its Attack is doubled"."""
    if clause.subject and is_stat(clause.subject.first):
        clause.take_aux("be")
        group, clause.subject = clause.subject, None
        return group
    return clause.object(is_stat)


def _owner(scope: Scope, clause: Clause, group: Group, want: Want) -> Things:
    holders = Want(("unit", "equipment"), want.intent, alive=True)
    if clause.subject and not clause.subject.first.head.means("pronoun", "you"):
        group.first.take("det", "its", "their")
        return roles.subject_units(scope, clause, holders)
    roles.doer(scope, clause)
    if group.first.find("det", "your") and scope.leader("you").selector in (ex.This(), ex.Bearer()):
        group.first.take("det", "your")
        return scope.leader("you")
    found = things.possessor(scope, group.first, holders) or things.possessor(
        scope, group.members[-1], holders
    )
    group.first.take("det", "the")
    if found is None:
        raise Unreadable(
            group, f"this doesn't say whose {scope.quote(group)}", 'add, say, "its" or "my"', "unclear-target"
        )
    return found


def _duration(scope: Scope, clause: Clause, side: ex.Side | None = None) -> st.Duration:
    return times.duration(scope, clause, side) or scope.duration or scope.dialect.stat_duration


def adjust(scope: Scope, clause: Clause) -> None:
    """Set, increase, reduce, double, triple or halve."""
    action = clause.action
    if action not in ("set", "become") and adjusting.changes_amount(scope, clause):
        return
    is_passive = clause.has_aux("be")
    if action == "double" and (own := clause.object(lambda phrase: amounts.resource_named(scope, phrase))):
        held = amounts.measure_group(scope, own)
        if not isinstance(held, ex.Resource):
            raise roles.misfit(scope, clause)
        scope.emit(st.ChangeResource(held.player, held.name, "gain", _limited(clause, held)))
        return
    if action == "be" and sets_base(scope, clause):
        return
    group = _stats(scope, clause)
    if group is None or group.is_choice:
        raise roles.misfit(scope, clause)
    if (
        (action == "be" or is_passive)
        and scope.states != "never"
        and not times.has_duration(clause)
        and not scope.duration
    ):
        raise Unreadable(
            clause,
            "a stat can be raised or lowered as a lasting state, but not set",
            'write "has +1 Attack for each …"',
        )
    if action == "reduce" and group.first.find("number"):
        goods.take_away(scope, clause, group)
        return
    owner = _owner(
        scope, clause, group, HARM if action in ("reduce", "halve") else HELP if action != "set" else UNIT
    )
    to = clause.prep("to", "equal to") or (
        clause.object(roles.not_time) if action in ("become", "be") else None
    )
    by = clause.prep("by") if action in ("increase", "reduce") else None
    if by and action == "reduce" and by.first.head.means("predet", "half"):
        by.first.head.use()
        action, by = "lose half", None
    stated = to or by
    given = stated and scaling.scale(scope, clause).of(scope, amounts.measure_group(scope, stated), stated)
    is_timed = times.has_duration(clause) or scope.duration is not None
    duration = _duration(scope, clause, owner.side)
    is_level = action in ("set", "halve", "lose half") or (to is not None and action != "increase")
    if (
        is_level
        and group.first.head.value == scope.dialect.life
        and len(group.members) == 1
        and (scope.would or not is_timed)
    ):
        # The health that a unit is left with is no buff to wear off.
        duration = st.PERMANENT
    for phrase in group.each():
        stat = phrase.head.use().value
        phrase.take("adjective", "current")
        holder = amounts.holder_of(scope, owner, stat)
        now = ex.Stat(stat, holder.selector)
        if action in ("double", "triple"):
            step = st.ChangeStat(
                holder.selector,
                stat,
                "gain",
                _limited(clause, now if action == "double" else ex.Times(2, now)),
                duration,
            )
        elif action == "lose half":
            step = st.ChangeStat(
                holder.selector, stat, "lose", amounts.halved(scope, now, clause.verb or clause), duration
            )
        elif action == "halve":
            step = st.ChangeStat(
                holder.selector, stat, "set", amounts.halved(scope, now, clause.verb or clause), duration
            )
        elif given is None or (to and action == "increase"):
            raise Unreadable(clause, f"{scope.quote(clause)} doesn't say by how much")
        elif to and action == "reduce":
            lowered = st.ChangeStat(holder.selector, stat, "set", given, duration)
            roles.emit_on(
                scope,
                st.If(ex.Matches(holder.selector, (ex.Measures(stat, ">", given),)), (lowered,)),
                holder,
            )
            continue
        else:
            mode: Literal["set", "gain", "lose"] = "set" if to else "gain" if action == "increase" else "lose"
            step = st.ChangeStat(
                holder.selector, stat, mode, given, duration, scope.outcome(mode, stat, given)
            )
        roles.emit_on(scope, step, holder)


def sets_base(scope: Scope, clause: Clause) -> bool:
    """ "Its attack is equal to the number of cards in your hand", as a lasting state."""
    named = clause.subject if clause.action == "be" else (had := clause.peek_object(is_stat)) and had.group
    is_lasting = scope.states != "never" and not times.has_duration(clause) and not scope.duration
    if (
        not (named and is_lasting and scope.dialect.stat_pairs and clause.peek("equal to"))
        or named.is_choice
        or named.first.find("adjective")
    ):
        return False
    if clause.action == "be":
        who = things.possessor(scope, named.first, UNIT) or scope.me(clause)
    else:
        clause.object(is_stat)
        who = roles.subject_units(scope, clause, UNIT, live=True)
    clause.adverb("each")
    amount = scaling.scale(scope, clause).of(scope, None, clause)
    if who.plural or not references.is_self(who) or not all(map(is_stat, named.members)):
        raise roles.misfit(scope, clause)
    for phrase in named.each():
        scope.apply(
            rules.StatBonus(who.selector, phrase.head.use().value, "more", amount, True), None, clause
        )
    return True


def gives_own(scope: Scope, clause: Clause) -> bool:
    """ "Give 1 of this minion's health to an ally" moves it."""
    own = clause.peek_object(
        lambda p: (
            is_stat(p)
            and any(lead.value == "some" for lead in p.leads)
            and (p.owner or p.find("det", "its", "my"))
        )
    )
    return own is not None and clause.peek("to") is not None and transfer(scope, clause)


def _limited(clause: Clause, gain: ex.Amount) -> ex.Amount:
    """ "Double its Armor (max +6)"."""
    most = clause.prep("max", test=lambda phrase: phrase.head.cls == "number" and phrase.head.form == "+")
    return ex.Capped(gain, amounts.constant(most.first.head)) if most else gain


def copy(scope: Scope, clause: Clause) -> None:
    if group := clause.object(is_stat):
        model = things.possessor(scope, group.members[-1], UNIT) or things.possessor(scope, group.first, UNIT)
        copier = roles.subject_units(scope, clause, HELP)
        duration = _duration(scope, clause)
        group.first.take("det", "the")
        for phrase in group.each():
            if model is None or model.plural or not is_stat(phrase) or group.is_choice:
                raise roles.misfit(scope, clause)
            stat = phrase.head.use().value
            scope.emit(st.ChangeStat(copier.selector, stat, "set", ex.Stat(stat, model.selector), duration))
    elif not move_statuses(scope, clause):
        raise roles.misfit(scope, clause)


def move_statuses(scope: Scope, clause: Clause) -> bool:
    group = clause.object(lambda phrase: phrase.head.cls == "status" or phrase.is_noun("status", "effect"))
    if group is None:
        return False
    roles.doer(scope, clause)
    stealing = clause.action == "steal"
    giver = roles.recipient(scope, clause, HARM if stealing else UNIT, "from", "on") or things.possessor(
        scope, group.first, UNIT
    )
    giver = giver or (references.named_enemy(scope, clause) if stealing else scope.me(clause))
    taker = roles.recipient(scope, clause, UNIT, "to", "on") or (
        scope.me(clause) if clause.action in ("steal", "copy") else None
    )
    if taker is None or group.is_choice:
        raise roles.misfit(scope, clause)
    for phrase in group.each():
        if phrase.head.cls == "noun" and not isinstance(
            amounts.quantity(scope, phrase), ex.Everything | None
        ):
            raise Unreadable(phrase, "statuses can be moved by name, or all of a kind at once")
        for name in events.status_named(scope, phrase):
            scope.emit(st.MoveStatus(giver.selector, taker.selector, name, clause.action == "copy"))
    return True


def _transfer(scope: Scope, clause: Clause, group: Group, giver: Things, taker: Things) -> None:
    scale = scaling.scale(scope, clause)
    into = clause.prep("as", "into", "to", test=is_stat)
    stated = times.duration(scope, clause) or scope.duration
    printed = None
    for phrase in group.each():
        if not is_stat(phrase) or group.is_choice or taker.plural:
            raise roles.misfit(scope, clause)
        stat = phrase.head.use().value
        whole = ex.Stat(stat, giver.selector)
        printed = amounts.quantity(scope, phrase) or amounts.share(scope, phrase, whole) or printed
        has_owner = phrase.owner or any(word.cls == "det" and word.used for word in phrase.words)
        amount = scale.of(
            scope, printed or (ex.Everything() if has_owner and not scale.first.base else None), phrase
        )
        becomes = into.first.head.use().value if into else stat
        duration = stated or (st.PERMANENT if stat == scope.dialect.life else scope.dialect.stat_duration)
        source, to = amounts.holder_of(scope, giver, stat), amounts.holder_of(scope, taker, becomes)
        roles.emit_on(
            scope, st.TransferStat(source.selector, to.selector, stat, amount, becomes, duration), source
        )


def steal(scope: Scope, clause: Clause) -> bool:
    if group := clause.object(lambda phrase: amounts.resource_named(scope, phrase)):
        spending.steal_resources(scope, clause, group)
    elif group := clause.object(is_stat):
        taker = roles.subject_units(scope, clause, HELP) if clause.subject else None
        giver = roles.recipient(scope, clause, HARM, "from") or things.possessor(scope, group.first, HARM)
        taker = taker or roles.recipient(scope, clause, HELP, "for") or scope.me(clause)
        _transfer(scope, clause, group, giver or references.named_enemy(scope, clause), taker)
        mends = clause.next and clause.next.action == "heal" and clause.next.joined_by in ("to", "and")
        if clause.action == "drain" and mends and isinstance(drained := scope.steps[-1], st.TransferStat):
            # In "Drain 2 health from it to heal this minion for 3", the healing is what the drainer gets.
            lost = scope.outcome("lose", drained.stat, drained.amount)
            scope.steps[-1] = st.ChangeStat(
                drained.source, drained.stat, "lose", drained.amount, drained.duration, lost
            )
    else:
        return move_statuses(scope, clause)
    return True


def take(scope: Scope, clause: Clause) -> None:
    if not steal(scope, clause):
        raise roles.misfit(scope, clause)


def transfer(scope: Scope, clause: Clause) -> bool:
    """Sacrifice, transfer or convert a stat."""
    if _converts_last(scope, clause):
        return True
    group = clause.object(is_stat)
    if group is None:
        return False
    roles.doer(scope, clause)
    want = _OWN if clause.action == "sacrifice" else UNIT
    giver = (
        roles.recipient(scope, clause, want, "from")
        or things.possessor(scope, group.first, want)
        or scope.me(clause)
    )
    taker = roles.recipient(scope, clause, HELP, "to")
    if taker is None and (
        clause.peek("as", "into", "to", test=is_stat) or giver.selector != scope.me(clause).selector
    ):
        taker = giver if clause.peek("as", "into", "to", test=is_stat) else scope.me(clause)
    if taker is None:
        grants.Grant(scope, clause, group, "lose").run()
    else:
        _transfer(scope, clause, group, giver, taker)
    return True


def _converts_last(scope: Scope, clause: Clause) -> bool:
    """ "Steal 2 Attack from an enemy and shift it to Armor", or "… and give it to an ally"."""
    last = scope.steps[-1] if scope.steps else None
    it = clause.peek_object(lambda phrase: phrase.head.means("pronoun", "it"))
    is_taking = isinstance(last, st.TransferStat) or (isinstance(last, st.ChangeStat) and last.mode == "lose")
    if not (is_taking and it and it.group and isinstance(last, st.TransferStat | st.ChangeStat)):
        return False
    into = clause.prep("to", "into", test=is_stat)
    if into is None:
        return False
    it.take()
    it.group.first.head.use()
    becomes = into.first.head.use().value
    if isinstance(last, st.TransferStat):
        scope.steps[-1] = replace(last, becomes=becomes)
    elif isinstance(last.to, ex.Ref) and last.to.var in scope.plural_vars:
        raise roles.misfit(scope, clause)
    else:
        scope.steps[-1] = st.TransferStat(last.to, last.to, last.stat, last.amount, becomes, last.duration)
    return True


def passes_on(scope: Scope, clause: Clause) -> bool:
    """ "Steal 3 Life from an enemy and give it to an ally"."""
    it = clause.peek_object(lambda phrase: phrase.head.means("pronoun", "it"))
    last = scope.steps[-1] if it and scope.steps else None
    is_taking = isinstance(last, st.TransferStat) or (isinstance(last, st.ChangeStat) and last.mode == "lose")
    if not (is_taking and it and it.group and clause.peek("to") and len(clause.back) == 2):
        return False
    it.take()
    it.group.first.head.use()
    scope.steps.pop()
    taker = roles.recipient(scope, clause, HELP, "to")
    if taker is None or taker.plural:
        raise roles.misfit(scope, clause)
    if isinstance(last, st.ChangeStat):
        last = st.TransferStat(last.to, last.to, last.stat, last.amount, last.stat, last.duration)
    assert isinstance(last, st.TransferStat)
    scope.emit(replace(last, to=taker.selector))
    return True


def swap_stats(scope: Scope, clause: Clause) -> bool:
    group = clause.object(is_stat)
    if group is None:
        return False
    is_timed = times.has_duration(clause) or scope.duration is not None
    if (
        clause.subject
        and len(clause.subject.members) == 2
        and len(group.members) == 1
        and not group.first.qualifiers
    ):
        # "This minion and an enemy minion exchange their health".
        one, another = clause.subject.each()
        group.first.take("det", "their")
        group.first.words = [word for word in group.first.words if not word.used]
        group.first.owner, clause.subject = one, None
        group.first.qualifiers.append(Qualifier(Word("link", "with"), another))
    group.first.take("adjective", "current")
    other = group.members[-1].detach("with") or (
        group.each()[1] if len(group.members) == 2 and not group.is_choice else None
    )
    owner = things.possessor(scope, group.first, UNIT) or (
        other and things.possessor(scope, other, UNIT) if other in group.members else None
    )
    first = owner or roles.subject_units(scope, clause, UNIT)
    if other is None:
        raise roles.misfit(scope, clause, 'write, say, "Swap its Attack and Armor"')
    stat = group.first.head.use().value
    group.first.take("det", "the")
    if is_stat(other) or other.is_noun("same"):
        second_stat = other.head.use().value if is_stat(other) else other.head.use() and stat
        other.take("adjective", "current")
        second = (
            None if other in group.members and not other.owner else things.possessor(scope, other, UNIT)
        ) or first
    else:
        second_stat = stat
        if other.head.means("pronoun", "that") and (inner := other.detach("of")):
            other.head.use()
            other = inner
        second = targets.target_phrase(scope, other, UNIT)
    if (first.selector, stat) == (second.selector, second_stat) or first.plural or second.plural:
        raise roles.misfit(scope, clause)
    is_kept = stat == second_stat == scope.dialect.life and not is_timed
    duration = st.PERMANENT if is_kept else _duration(scope, clause)
    scope.emit(st.SwapStats(first.selector, stat, second.selector, second_stat, duration))
    return True


def survive(scope: Scope, clause: Clause) -> None:
    """ "It survives with 1 Life instead"."""
    left = clause.prep("with", "at", test=is_stat)
    if left is None or not scope.would or any(event.kind != "death" for event in scope.events):
        raise roles.misfit(
            scope, clause, 'write "When this card would be destroyed, it survives with 1 Life instead"'
        )
    who = roles.subject_units(scope, clause, UNIT)
    scope.cancels = True
    clause.adverb("instead")
    set_to(scope, who, left.first)


def set_to(scope: Scope, who: Things, phrase: Phrase) -> None:
    """ "With 1 Life", "with half its Life"."""
    stat = phrase.head.use().value
    phrase.take("det", "its", "their")
    phrase.take_post("remaining")
    if phrase.take("adjective", "full"):
        scope.emit(st.Heal(who.selector, stat, ex.Everything()))
        return
    whole = "maximum" if stat == scope.dialect.life else stat
    amount = amounts.printed_count(scope, phrase, ("",)) or amounts.share(
        scope, phrase, ex.Stat(whole, who.selector)
    )
    if amount is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    roles.emit_on(scope, st.ChangeStat(who.selector, stat, "set", amount), who)


VERBS: dict[str, roles.Handler] = {
    **dict.fromkeys(("set", "increase", "reduce", "double", "triple", "halve"), adjust),
    "copy": copy,
    "survive": survive,
}
