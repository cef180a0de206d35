""" "Can't": what units and players are barred from."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import (
    amounts,
    causes,
    events,
    filters,
    players,
    references,
    targets,
    things,
    times,
)
from cardwright.language.binder.scope import UNIT, Scope, Things, Want
from cardwright.language.binder.verbs import immunities, modifiers, roles, standing
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase

OWN_DEEDS: dict[str, rules.Deed] = {
    "attack": "attack",
    "block": "block",
    "swap": "swap",
    "heal": "be healed",
    "die": "die",
    "carry items": "be equipped",
}
PASSIVE_DEEDS: dict[str, rules.Deed] = {
    "attack": "be attacked",
    "block": "be blocked",
    "target": "be targeted",
    "choose": "be targeted",
    "heal": "be healed",
    "destroy": "be destroyed",
    "cleanse": "be cleansed",
    "swap": "swap",
    "equip": "be equipped",
    "steal": "be stolen",
    "buff": "be buffed",
    "debuff": "be debuffed",
}


def forbid(scope: Scope, clause: Clause) -> None:
    """ "Can't …", "doesn't …"."""
    action, passive = clause.action, clause.has_aux("be")
    if action in ("deal", "take", "receive") and modifiers.modifies_damage(scope, clause):
        return
    clause.take_aux("can't", "don't")
    clause.take_aux("be")
    if action in ("choose", "target") and _narrows_last_choice(scope, clause):
        return
    if (
        action == "target"
        and not passive
        and clause.subject
        and (aimed_at := clause.object(roles.is_thing(scope)))
    ):
        # "Enemy spells can't target it".
        who = targets.live(scope, aimed_at, UNIT)
        standing.put(
            scope,
            clause,
            who,
            [_untargetable(scope, who.selector, p) for p in causes.each_deed(clause.subject)],
        )
        return
    if action == "attack" and not passive and _limits_attackers(scope, clause):
        return
    if passive and action in ("cast", "activate") and clause.subject and causes.is_deed(clause.subject.first):
        used = [
            (causes.spell_kind(scope, phrase), *causes.deed(scope, phrase))
            for phrase in causes.each_deed(clause.subject)
        ]
        barred = [
            rules.Restriction(
                owner or ex.Units("both"), "cast" if cause == "spell" else "activate", None, kind
            )
            for kind, cause, owner in used
        ]
        standing.put(scope, clause, None, [*barred])
        return
    if (
        passive
        and action in ("reduce", "increase")
        and clause.subject
        and clause.subject.first.head.cls == "stat"
    ):
        owner = things.possessor(scope, clause.subject.first, UNIT) or scope.me(clause)
        stat = clause.subject.first.head.use().value
        standing.put(
            scope,
            clause,
            owner,
            [
                rules.Restriction(
                    owner.selector, "lose stat" if action == "reduce" else "gain stat", None, stat
                )
            ],
        )
        return
    if passive and action in ("play", "summon") and clause.subject:
        _forbid_cards(scope, clause, clause.subject, "both")
        return
    if roles.is_player_subject(scope, clause) and action in ("draw", "pool", "play", "summon"):
        _forbid_player(scope, clause)
        return
    if passive and action == "block" and clause.subject and clause.subject.first.head.means("stat", "attack"):
        # "Its attacks can't be blocked".
        attacker = causes.deed(scope, clause.subject.first)[1]
        scope.bound[clause.subject] = Things(attacker or scope.me(clause).selector, "unit")
    if roles.is_player_subject(scope, clause) and clause.subject:
        side = players.side(scope, clause.subject)
        who = Things(ex.Units(side), "unit", side, True)
    else:
        helps = (
            passive
            and action not in ("heal", "cleanse", "swap", "equip", "buff")
            or action in ("be", "become", "lose", "die")
        )
        who = standing.covered(
            scope, clause, Want(("unit", "equipment"), "help" if helps else "harm", alive=True)
        )
        if clause.subject is None and scope.is_equipment and passive and action in ("steal", "destroy"):
            who = scope.this
    standing.put(scope, clause, who, _forbidden(scope, clause, who, passive))


def _limits_attackers(scope: Scope, clause: Clause) -> bool:
    """ "Your opponent can't attack with more than two minions"."""
    party = clause.peek(
        "with", test=lambda p: p.is_noun("minion") and (n := p.find("number")) and n.form == ">"
    )
    if party is None or party.group is None or not roles.is_player_subject(scope, clause):
        return False
    party.take()
    phrase = party.group.first
    phrase.head.use()
    if turn := clause.object(lambda p: times.is_period(p) and p.take("det", "a")):
        turn.first.head.use()
    clause.adverb("per hit")
    side = roles.acting_side(scope, clause)
    limit = rules.AttackLimit(side, amounts.constant(phrase.find("number") or phrase.head, (">",)))
    standing.put(scope, clause, Things(ex.Units(side), "unit", side), [limit])
    return True


def says_killed(scope: Scope, clause: Clause) -> bool:
    """To be killed is to die in any way, where "destroyed" might mean by a card's text alone."""
    written = scope.text[clause.verb.start : clause.verb.end].lower() if clause.verb else ""
    return scope.dialect.deaths_wait and written in ("kill", "killed", "slay", "slain")


def _narrows_last_choice(scope: Scope, clause: Clause) -> bool:
    """ "Mythic Troops can't be chosen", after an instruction that picks a unit."""
    picks = [
        at for at, step in enumerate(scope.steps) if isinstance(step, st.Choose) and step.pick == "chosen"
    ]
    if not picks or clause.subject is None or any(True for _ in clause.open()):
        return False
    if references.is_pointing(clause.subject.first):
        return False
    choice = cast(st.Choose, scope.steps[picks[-1]])
    barred = targets.pool(scope, clause.subject, UNIT).selector
    known = getattr(choice.among, "where", ())
    where = [f for f in getattr(barred, "where", ()) if f not in known]
    if len(picks) > 1 or not isinstance(barred, ex.Units) or barred.side != "both" or len(where) != 1:
        raise roles.misfit(scope, clause, 'say it in the target: "a non-Mythic enemy Troop"')
    scope.steps[picks[-1]] = replace(choice, among=things.subset(choice.among, [filters.negated(where[0])]))
    return True


def _forbidden(scope: Scope, clause: Clause, who: Things, passive: bool) -> list[rules.Rule]:
    action = clause.action
    unit = amounts.holder_of(scope, who, "attack").selector
    if action == "damage" and passive:
        source = clause.prep("by")
        event = ex.Event("damage", target=unit)
        return [rules.Modify(causes.caused_by(scope, source, event) if source else event, "prevent")]
    deed = (PASSIVE_DEEDS if passive else OWN_DEEDS).get(action)
    if action == "double block" and passive:
        return [rules.Permission(unit, "one blocker")]
    if deed == "attack" and clause.adverb("alone"):
        return [rules.Restriction(unit, "attack alone")]
    if deed == "be stolen":
        return [rules.Restriction(who.selector, deed)]
    if deed == "die" or (deed == "be destroyed" and who.kind == "unit" and says_killed(scope, clause)):
        spared = clause.prep("except")
        made_of = (
            [material for phrase in spared.each() for material in immunities.any_material(phrase)]
            if spared
            else []
        )
        return [rules.Restriction(unit, "die", exceptions=tuple(sorted(made_of)))]
    if deed == "be healed" and (by := clause.prep("by")):
        return [_unhealed(scope, unit, phrase) for phrase in causes.each_deed(by)]
    if deed == "be targeted" and (by := clause.prep("by")):
        return [_untargetable(scope, unit, phrase) for phrase in causes.each_deed(by)]
    if deed == "be blocked" and (
        several := clause.peek(
            "by", test=lambda p: (n := p.find("number")) and (n.form, n.number) in ((">", 1), (">=", 2))
        )
    ):
        clause.adverb("each")
        return [one_blocker(several.take().group, unit)]
    if deed == "be destroyed" and who.kind == "unit":
        # To be destroyed is to die, by damage too, and the rules have no unit that can't.
        spared = clause.prep("except", test=lambda phrase: phrase.is_noun("damage"))
        if spared is None:
            raise roles.misfit(scope, clause, 'write "can\'t be destroyed except by damage"')
        spared.first.head.use()
    if deed == "be destroyed":
        return [rules.Restriction(who.selector, deed)]
    if deed == "be equipped" and (
        items := clause.prep("with", test=lambda p: p.is_noun(scope.dialect.equipment))
    ):
        items.first.head.use()
        items.first.take("det", "a", "any")
    if deed:
        other = clause.prep("by") if passive else clause.object(roles.is_thing(scope))
        spared = None if other else clause.prep("except")
        if deed in ("be healed", "be destroyed", "be cleansed", "swap", "be equipped") and (other or spared):
            return []
        if deed == "be blocked" and other and _is_lone(scope, other.first):
            raise Unreadable(other, "the engine can't ask for a second blocker")
        barred = others(scope, other, spared)
        if barred == unit and isinstance(unit, ex.Ref | ex.Participant) and not who.plural:
            message = f"{scope.quote(other or clause)} could mean this card or the other unit"
            raise Unreadable(other or clause, message, 'write "this card"', "unclear-pronoun")
        return [rules.Restriction(unit, deed, barred)]
    if action == "attach" and not passive and (gems := clause.object(lambda phrase: phrase.is_noun("gem"))):
        gems.first.head.use()
        gems.first.take("det", "any")
        holders = clause.prep("to")
        is_both = who.side == "both"
        receivers = (
            targets.live(scope, holders, replace(UNIT, side=None if is_both else who.side))
            if holders
            else who
        )
        return (
            [rules.Restriction(receivers.selector, "receive gems")]
            if roles.is_player_subject(scope, clause)
            else []
        )
    if action in ("cast", "activate") and not passive:
        if items := clause.object(lambda phrase: phrase.is_noun("magic item") and phrase.head.plural):
            items.first.head.use()
            return [rules.Restriction(unit, "be equipped")]
        used = clause.object(lambda phrase: causes.is_deed(phrase) or phrase.is_noun("ability"))
        if used is None:
            return [rules.Restriction(unit, "cast")] if action == "cast" else []
        return [
            rules.Restriction(unit, cast(rules.Deed, deed), None, causes.spell_kind(scope, phrase))
            for phrase in used.each()
            for deed in ability_kind(phrase)
        ]
    group = (
        clause.object(roles.not_time)
        if action in ("gain", "lose", "be", "become", "have", "receive", "get")
        or (passive and action == "give")
        else None
    )
    return [
        rule
        for phrase in (group.each() if group else [])
        for rule in _forbidden_good(scope, action, who, phrase)
    ]


def _is_lone(scope: Scope, phrase: Phrase) -> bool:
    """ "A single minion", "one minion"."""
    return any(word.cls == "number" or "single" in scope.quote(word) for word in phrase.words)


def ability_kind(phrase: Phrase) -> list[str]:
    phrase.take("det", "a", "any", "its", "their")
    phrase.head.use()
    return {"spell": ["cast"], "ability": ["cast", "activate"]}.get(phrase.head.value, ["activate"])


def _forbidden_good(scope: Scope, action: str, who: Things, phrase: Phrase) -> list[rules.Rule]:
    phrase.take("det", "any", "a")
    if phrase.head.cls == "stat" and action in ("gain", "lose"):
        stat = phrase.head.use().value
        holder = amounts.holder_of(scope, who, stat).selector
        return [rules.Restriction(holder, "gain stat" if action == "gain" else "lose stat", None, stat)]
    if phrase.is_noun("gem") and (action != "have" or phrase.take_post("attached")):
        phrase.head.use()
        return [rules.Restriction(who.selector, "receive gems")]
    names = events.status_named(scope, phrase) if action != "lose" else []
    return [rules.Immunity(who.selector, "status", name) for name in names]


def others(scope: Scope, named: Group | None, spared: Group | None) -> ex.Selector | None:
    group = named or spared
    if group is None:
        return None
    found = targets.pool(scope, group, UNIT).selector
    if named:
        return found
    if isinstance(found, ex.Units) and found.side == "both" and len(found.where) == 1:
        return ex.Units("both", (filters.negated(found.where[0]),))
    return ex.Units(
        "both", filters.ordered(ex.Fails(ex.Among(part)) for part in getattr(found, "parts", (found,)))
    )


def _untargetable(scope: Scope, unit: ex.Selector, phrase: Phrase) -> rules.Rule:
    if phrase.is_noun("ability", "effect", "opponent"):
        by_opponent = (
            players.possessor(scope, phrase) == "opponent"
            if not phrase.is_noun("opponent")
            else players.player(scope, phrase)
        )
        phrase.head.use()
        return rules.Restriction(unit, "be targeted", None if by_opponent else ex.Units("both"))
    if not causes.is_deed(phrase) or phrase.head.cls == "stat":
        return rules.Restriction(unit, "be targeted", targets.pool(scope, Group([phrase]), UNIT).selector)
    cause, owner = causes.deed(scope, phrase)
    return rules.Restriction(
        unit, "be targeted", None if owner == ex.Units("opponent") else owner or ex.Units("both"), cause
    )


def _unhealed(scope: Scope, unit: ex.Selector, phrase: Phrase) -> rules.Rule:
    """ "Can't be healed by spells", "… by your god"."""
    if not phrase.is_noun("spell", "skill", "trait", "visitation"):
        return rules.Restriction(unit, "be healed", targets.pool(scope, Group([phrase]), UNIT).selector)
    cause, owner = causes.deed(scope, phrase)
    return rules.Restriction(unit, "be healed", owner, cause)


def one_blocker(group: Group | None, unit: ex.Selector) -> rules.Rule:
    assert group is not None
    group.first.take("number")
    group.first.head.use()
    return rules.Permission(unit, "one blocker")


def _forbid_player(scope: Scope, clause: Clause) -> None:
    assert clause.subject is not None
    _forbid_cards(scope, clause, clause.object(roles.is_thing(scope)), players.side(scope, clause.subject))


def _forbid_cards(scope: Scope, clause: Clause, group: Group | None, side: ex.Side) -> None:
    deed = cast(Literal["draw", "pool", "play", "summon"], clause.action)
    where: tuple[ex.Filter, ...] = ()
    if group:
        with scope.setting(actor=side):
            cards = targets.pool(
                scope, group, Want(("card", "gem"), zone="pond" if deed == "pool" else "hand")
            ).selector
        if not isinstance(cards, ex.Cards) or (cards.where and deed in ("draw", "pool")):
            raise roles.misfit(scope, clause)
        where, side = cards.where, cards.player if isinstance(cards.player, str) else side
    standing.put(
        scope, clause, Things(ex.Units(side), "unit", side), [rules.PlayerRestriction(side, deed, where)]
    )
