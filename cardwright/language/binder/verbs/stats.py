"""Verbs that work on a stat or a resource as it stands: set, double, steal, swap, spend."""

from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, events, players, references, scaling, targets, things, times
from cardwright.language.binder.scope import HARM, HELP, UNIT, Scope, Things, Want
from cardwright.language.binder.verbs import goods, grants, modifiers, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word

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
    if action not in ("set", "become") and modifiers.changes_amount(scope, clause):
        return
    is_passive = clause.has_aux("be")
    if action == "double" and (own := clause.object(lambda phrase: amounts.resource_named(scope, phrase))):
        held = amounts.measure_group(scope, own)
        assert isinstance(held, ex.Resource)
        scope.emit(st.ChangeResource(held.player, held.name, "gain", _limited(clause, held)))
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
    duration = _duration(scope, clause, owner.side)
    if scope.would and action == "set" and group.first.head.value == scope.dialect.life:
        # The health that saves a unit from death is no buff to wear off.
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
        _steal_resources(scope, clause, group)
    elif group := clause.object(is_stat):
        taker = roles.subject_units(scope, clause, HELP) if clause.subject else None
        giver = roles.recipient(scope, clause, HARM, "from") or things.possessor(scope, group.first, HARM)
        taker = taker or roles.recipient(scope, clause, HELP, "for") or scope.me(clause)
        _transfer(scope, clause, group, giver or references.named_enemy(scope, clause), taker)
    else:
        return move_statuses(scope, clause)
    return True


def _steal_resources(scope: Scope, clause: Clause, group: Group) -> None:
    roles.doer(scope, clause)
    if victim := clause.prep("from"):
        phrase = victim.first
        if phrase.is_noun("enemy", "team") and phrase.take("det", "the"):
            phrase.head.use()
            phrase.take("noun", "enemy")
        elif phrase.head.means("pronoun", "them") and not players.is_player(scope, phrase):
            if targets.target(scope, victim, HARM).side != "opponent":
                raise Unreadable(victim, "this can only be stolen from your opponent")
        elif players.side(scope, victim) != "opponent" if players.is_player(scope, phrase) else True:
            raise Unreadable(victim, "this can only be stolen from your opponent")
    scale = scaling.scale(scope, clause)
    for phrase in group.each() if not group.is_choice else group.members:
        name = amounts.resource_named(scope, phrase)
        if name is None or players.possessor(scope, phrase) not in (None, "opponent"):
            raise roles.misfit(scope, clause)
        phrase.head.use()
        whole = ex.Resource(name, "opponent")
        amount = scale.of(
            scope, amounts.quantity(scope, phrase, whole) or amounts.share(scope, phrase, whole), phrase
        )
        scope.emit(st.ChangeResource("opponent", name, "steal", amount, scope.outcome("steal", name, amount)))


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
    scope.emit(st.SwapStats(first.selector, stat, second.selector, second_stat, _duration(scope, clause)))
    return True


def spend(scope: Scope, clause: Clause) -> None:
    group = clause.object(roles.not_time)
    if group is None:
        raise roles.misfit(scope, clause)
    if is_stat(group.first):
        if clause.subject and clause.subject.first.head.means("pronoun", "you"):
            clause.subject.first.head.use()
            clause.subject = None
        grants.Grant(scope, clause, group, "lose").run()
        return
    player = roles.acting_player(scope, clause)
    for phrase in group.each() if not group.is_choice else group.members:
        pay(scope, phrase, player)


def pay(scope: Scope, phrase: Phrase, player: ex.Player) -> None:
    name = amounts.resource_named(scope, phrase)
    if name is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a player can spend")
    phrase.head.use()
    phrase.take("det", "your", "their", "my")
    phrase.take("adjective", "current", "extra", "more")
    phrase.take_post("remaining")
    whole = ex.Resource(name, player)
    amount = amounts.quantity(scope, phrase, whole) or amounts.share(scope, phrase, whole)
    if amount is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    scope.emit(st.ChangeResource(player, name, "spend", amount, scope.outcome("spend", name, amount)))


def trade(scope: Scope, clause: Clause) -> None:
    """ "Trade 5 Gold Counters for a Map Counter"."""
    price, bought = clause.object(roles.not_time), clause.prep("for", "into", "to")
    if price is None or bought is None or len(price.members) > 1:
        raise roles.misfit(scope, clause)
    with scope.block() as paid:
        pay(scope, price.first, roles.acting_player(scope, clause))
    with scope.block() as gained:
        gaining = Clause(verb=Word("verb", "gain"), start=clause.start, end=clause.end)
        grants.Grant(scope, gaining, bought, "gain").run()
    scope.emit(st.Attempt(tuple(paid), tuple(gained)))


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
    "spend": spend,
    "trade": trade,
    "survive": survive,
}
