"""Clauses that state a rule: "can't attack", "is immune to Burn", "its Spells cost 1 less"."""

from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, events, filters, players, targets, things, times
from cardwright.language.binder.scope import HARM, HELP, NONE, UNIT, Scope, Things, Want
from cardwright.language.binder.verbs import damage, modifiers, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase

_OWN_DEEDS: dict[str, rules.Deed] = {
    "attack": "attack",
    "block": "block",
    "swap": "swap",
    "heal": "be healed",
    "die": "be destroyed",
}
_PASSIVE_DEEDS: dict[str, rules.Deed] = {
    "attack": "be attacked",
    "block": "be blocked",
    "target": "be targeted",
    "choose": "be targeted",
    "heal": "be healed",
    "destroy": "be destroyed",
    "cleanse": "be cleansed",
    "swap": "swap",
    "equip": "be equipped",
}
_SOURCES = {"spell": "spells", "skill": "skills", "visitation": "visitations"}


def _put(
    scope: Scope, clause: Clause, who: Things | None, found: list[rules.Rule], once: bool = False
) -> None:
    if not found:
        raise roles.misfit(scope, clause)
    duration = times.duration(scope, clause, who.side if who else None)
    if duration is None and _is_granted(scope, clause):
        duration = scope.duration or scope.heading.duration or st.PERMANENT
    for rule in found:
        scope.apply(rule, duration, clause, once)


def _is_granted(scope: Scope, clause: Clause) -> bool:
    return (
        clause.action in ("gain", "give")
        and not clause.has_aux("can't", "don't")
        and scope.states != "always"
    )


def _covered(scope: Scope, clause: Clause, want: Want) -> Things:
    """The subject of a rule. What is gained goes to the units that are there now."""
    return roles.subject_units(scope, clause, want, live=not _is_granted(scope, clause))


def grant_keyword(
    scope: Scope, clause: Clause, phrase: Phrase, who: Things, duration: st.Duration | None
) -> None:
    word = phrase.head.use()
    rule: rules.Rule = (
        rules.Restriction(who.selector, "be blocked")
        if word.value == "unblockable"
        else rules.Permission(who.selector, cast(rules.Keyword, word.value))
    )
    scope.apply(rule, duration, clause)


def state(scope: Scope, clause: Clause) -> None:
    """Immunity, and what a unit's weapon is made of."""
    if against := clause.prep("immune to"):
        who = _covered(scope, clause, HELP)
        _put(
            scope,
            clause,
            who,
            [rule for phrase in against.each() for rule in _immunity(scope, clause, who, phrase)],
        )
    elif clause.subject and clause.subject.first.is_noun("weapon") and scope.dialect.has_blocks:
        _armament(scope, clause, clause.subject.first)
    elif weapon := clause.object(lambda phrase: phrase.is_noun("weapon") and phrase.find("material")):
        who = _covered(scope, clause, HELP)
        _ = weapon.first.head.use(), weapon.first.take("det", "a")
        _put(scope, clause, who, [rules.Armament(who.selector, damage.materials(weapon.first))])
    else:
        raise roles.misfit(scope, clause)


def _armament(scope: Scope, clause: Clause, weapon: Phrase) -> None:
    owner = Group([weapon.owner]) if weapon.owner else None
    owner = owner or ((inner := weapon.detach("of")) and weapon.take("det", "the") and Group([inner])) or None
    who = (
        targets.live(scope, owner, HELP)
        if owner
        else things.possessor(scope, weapon, UNIT) or scope.me(weapon)
    )
    for word in (weapon.head, *(lead for lead in weapon.leads if lead.value == "all")):
        word.use()
    made_of = clause.object(lambda phrase: phrase.head.cls == "material")
    also = bool(clause.adverb("also") or clause.take_aux("also"))
    _put(
        scope,
        clause,
        who,
        [rules.Armament(who.selector, damage.materials(made_of.first), also)] if made_of else [],
    )


def _immunity(scope: Scope, clause: Clause, who: Things, phrase: Phrase) -> list[rules.Rule]:
    phrase.take("det", "all", "any")
    unit = who.selector
    if names := events.status_named(scope, phrase):
        return [
            rules.Immunity(unit, "status", name) for name in names if name != "positive" or len(names) == 1
        ]
    attackers = clause.peek("from", test=roles.is_thing(scope))
    source = (
        attackers
        and attackers.group
        and targets.pool(scope, attackers.take().group or attackers.group, UNIT).selector
    )
    if (
        phrase.find("material")
        and not phrase.find("adjective", "non")
        and (phrase.head.cls == "material" or phrase.is_noun("damage", "weapon", "spell"))
    ):
        if phrase.head.cls == "noun" and phrase.head.value != "damage":
            cause = "weapon" if phrase.head.use().value == "weapon" else "spell"
            event = ex.Event(
                "damage", source, unit, causes=(cause,), materials=tuple(sorted(_any_material(phrase)))
            )
            return [rules.Modify(event, "prevent")]
        phrase.head.use()
        return [rules.Immunity(unit, "material", material, (), source) for material in _any_material(phrase)]
    if (phrase.head.means("pronoun", "everyone") or phrase.is_noun("damage")) and (
        spared := clause.prep("except")
    ):
        phrase.head.use()
        kept = tuple(sorted(material for member in spared.each() for material in _any_material(member)))
        return (
            [rules.Modify(ex.Event("damage", source, unit, materials=kept, other_materials=True), "prevent")]
            if kept
            else []
        )
    if phrase.is_noun("weapon") and scope.dialect.has_blocks:
        phrase.head.use()
        spared = clause.prep("except") or ((other := phrase.detach("other than")) and Group([other]))
        exceptions = [m for p in spared.each() for m in _any_material(p)] if spared else []
        exceptions += _any_material(phrase) if phrase.take("adjective", "non") else []
        return [rules.Immunity(unit, "weapons", None, tuple(sorted(exceptions)), source)]
    if phrase.is_noun(*_SOURCES) and "spells" not in scope.dialect.lacks:
        _, owner = events.deed(scope, phrase)
        against = cast(Literal["spells", "skills", "visitations"], _SOURCES[phrase.head.value])
        return [rules.Immunity(unit, against, None, (), source or owner)]
    if phrase.is_noun("damage"):
        phrase.head.use()
        event = events.damage_kind(scope, phrase, ex.Event("damage", source, unit))
        cause = clause.prep("from", test=roles.not_time)
        return [rules.Modify(events.caused_by(scope, cause, event) if cause else event, "prevent")]
    raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can be immune to")


def _any_material(phrase: Phrase) -> list[str]:
    for word in phrase.words:
        if word.type == "MOD_CONJ":
            word.use()
    if phrase.is_noun("weapon"):
        phrase.head.use()
    return [word.use().value for word in (*phrase.words, phrase.head) if word.cls == "material"]


def forbid(scope: Scope, clause: Clause) -> None:
    """ "Can't …", "doesn't …"."""
    action, passive = clause.action, clause.has_aux("be")
    if action in ("deal", "take", "receive") and modifiers.modifies_damage(scope, clause):
        return
    _ = clause.take_aux("can't", "don't"), clause.take_aux("be")
    if action in ("choose", "target") and _narrows_last_choice(scope, clause):
        return
    if passive and action in ("cast", "activate") and clause.subject and events.is_deed(clause.subject.first):
        used = [events.deed(scope, phrase) for phrase in clause.subject.each()]
        barred = [
            rules.Restriction(owner or ex.Units("both"), "cast" if kind == "spell" else "activate")
            for kind, owner in used
        ]
        _put(scope, clause, None, [*barred])
        return
    if (
        passive
        and action in ("reduce", "increase")
        and clause.subject
        and clause.subject.first.head.cls == "stat"
    ):
        owner = things.possessor(scope, clause.subject.first, UNIT) or scope.me(clause)
        stat = clause.subject.first.head.use().value
        _put(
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
    if roles.is_player_subject(scope, clause) and clause.subject:
        side = players.side(scope, clause.subject)
        who = Things(ex.Units(side), "unit", side, True)
    else:
        helps = (
            passive
            and action not in ("heal", "cleanse", "swap", "equip")
            or action in ("be", "become", "lose", "die")
        )
        who = _covered(scope, clause, Want(("unit", "equipment"), "help" if helps else "harm", alive=True))
    _put(scope, clause, who, _forbidden(scope, clause, who, passive))


def _narrows_last_choice(scope: Scope, clause: Clause) -> bool:
    """ "Mythic Troops can't be chosen", after an instruction that picks a unit."""
    picks = [
        at for at, step in enumerate(scope.steps) if isinstance(step, st.Choose) and step.pick == "chosen"
    ]
    if not picks or clause.subject is None or any(True for _ in clause.open()):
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
        return [rules.Modify(events.caused_by(scope, source, event) if source else event, "prevent")]
    deed = (_PASSIVE_DEEDS if passive else _OWN_DEEDS).get(action)
    if deed == "be targeted" and (by := clause.prep("by")):
        return [_untargetable(scope, unit, phrase) for phrase in by.each()]
    if deed == "be blocked" and (
        by := clause.peek(
            "by", test=lambda p: (n := p.find("number")) and (n.form, n.number) in ((">", 1), (">=", 2))
        )
    ):
        clause.adverb("each")
        return [_one_blocker(by.take().group, unit)]
    if deed:
        other = clause.prep("by") if passive else clause.object(roles.is_thing(scope))
        spared = None if other else clause.prep("except")
        if deed in ("be healed", "be destroyed", "be cleansed", "swap", "be equipped") and (other or spared):
            return []
        return [rules.Restriction(unit, deed, _others(scope, other, spared))]
    if action in ("cast", "activate") and not passive:
        used = clause.object(lambda phrase: events.is_deed(phrase) or phrase.is_noun("ability"))
        kinds = [_ability_kind(phrase) for phrase in used.each()] if used else [["cast"] * (action == "cast")]
        return [rules.Restriction(unit, cast(rules.Deed, kind)) for both in kinds for kind in both]
    group = (
        clause.object(roles.not_time)
        if action in ("gain", "lose", "be", "become", "have", "receive", "get")
        else None
    )
    return [
        rule
        for phrase in (group.each() if group else [])
        for rule in _forbidden_good(scope, action, who, phrase)
    ]


def _ability_kind(phrase: Phrase) -> list[str]:
    _ = phrase.take("det", "a", "any", "its", "their"), phrase.head.use()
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


def _others(scope: Scope, named: Group | None, spared: Group | None) -> ex.Selector | None:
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
    if not events.is_deed(phrase) or phrase.head.cls == "stat":
        return rules.Restriction(unit, "be targeted", targets.pool(scope, Group([phrase]), UNIT).selector)
    cause, owner = events.deed(scope, phrase)
    return rules.Restriction(
        unit, "be targeted", None if owner == ex.Units("opponent") else owner or ex.Units("both"), cause
    )


def _one_blocker(group: Group | None, unit: ex.Selector) -> rules.Rule:
    assert group is not None
    _ = group.first.take("number"), group.first.head.use()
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
    _put(scope, clause, Things(ex.Units(side), "unit", side), [rules.PlayerRestriction(side, deed, where)])


def permit(scope: Scope, clause: Clause) -> None:
    """ "Can …"."""
    _ = clause.take_aux("can", "may"), clause.take_aux("also")
    action, only = clause.action, clause.take_aux("only") or clause.adverb("only")
    if clause.subject and clause.subject.first.is_noun("pond"):
        raise roles.misfit(scope, clause)
    who = _covered(scope, clause, HELP)
    unit = who.selector
    if only and action == "damage" and clause.take_aux("be") and (by := clause.prep("by")):
        harm = events.caused_by(scope, by, ex.Event("damage", target=unit))
        is_material = harm.materials and harm.actor is None and harm.causes in ((), ("weapon",))
        spared = ex.Event("damage", target=unit, materials=harm.materials, other_materials=True)
        _put(scope, clause, who, [rules.Modify(spared, "prevent")] if is_material else [])
        return
    if only and action in ("attack", "block"):
        passive = clause.take_aux("be")
        one = clause.peek(
            "by", test=lambda phrase: (n := phrase.find("number")) and n.number == 1 and not n.form
        )
        if one and action == "block":
            _put(scope, clause, who, [_one_blocker(one.take().group, unit)])
            return
        allowed = clause.prep("by") if passive else clause.object(roles.is_thing(scope))
        deed = (_PASSIVE_DEEDS if passive else _OWN_DEEDS)[action]
        _put(
            scope,
            clause,
            who,
            [rules.Restriction(unit, deed, _others(scope, None, allowed))] if allowed else [],
        )
        return
    keywords = [] if only else _keywords(scope, clause)
    _put(scope, clause, who, [rules.Permission(unit, keyword) for keyword in keywords])


def _keywords(scope: Scope, clause: Clause) -> list[rules.Keyword]:
    action = clause.action
    at_once = clause.adverb("when played", "immediately") or (
        clause.next and clause.next.has_adverb("when played")
    )
    if action in ("cast", "activate") and at_once and (used := clause.object(events.is_deed)):
        kinds = {kind for phrase in used.each() for kind in _ability_kind(phrase)}
        return ["act at once"] if len(kinds) == 2 else []
    if action == "block" and (blocked := clause.object(lambda phrase: phrase.is_noun("attacker", "minion"))):
        phrase, number = blocked.first, blocked.first.find("number")
        one_more = phrase.take("adjective", "extra", "more") and (
            phrase.take("det", "a") or (number and number.number == 1)
        )
        _ = phrase.head.use(), phrase.take("number"), clause.adverb("immediately")
        return (
            ["block two"]
            if one_more or (number and number.number == 2 and number.form in ("", "up to"))
            else []
        )
    if action != "attack":
        return []
    found: list[rules.Keyword] = ["attack at once"] * bool(at_once and scope.dialect.has_blocks)
    if line := clause.prep("from", test=lambda phrase: phrase.is_noun("back")):
        _ = line.first.head.use(), line.first.take("det", "the")
        found.append("attack from back-line")
    if clause.adverb("no empty column"):
        found.append("attack without empty column")
    if reach := clause.object(roles.is_thing(scope)):
        clause.adverb("past front line")
        where = {f for f in getattr(targets.pool(scope, reach, HARM).selector, "where", ())}
        if where - {ex.Has("type", "troop")} == {ex.Has("line", "back")}:
            found.append("attack back-line")
        elif where == {ex.Has("type", "hero")}:
            found.append("attack hero")
        else:
            return []
    return found


def compel(scope: Scope, clause: Clause) -> None:
    """ "Must attack"."""
    _ = clause.take_aux("must"), clause.adverb("if able")
    if clause.action != "attack":
        raise roles.misfit(scope, clause)
    if (lure := clause.object(roles.is_thing(scope))) and clause.subject and not scope.dialect.has_blocks:
        attackers = targets.pool(scope, clause.subject, UNIT).selector
        who = targets.live(scope, lure, HELP)
        is_all = attackers in (
            ex.Units("opponent"),
            ex.Units("opponent", (ex.Has("type", scope.dialect.fighter),)),
        )
        _put(scope, clause, who, [rules.Permission(who.selector, "taunt")] if is_all else [])
        return
    who = _covered(scope, clause, HARM)
    _put(scope, clause, who, [] if lure else [rules.Permission(who.selector, "must attack")])


def cost(scope: Scope, clause: Clause) -> None:
    """ "Its Spells cost 1 less", "enemy Traits need 1 more Gem"."""
    subject, change = clause.subject, clause.object(modifiers.is_relative)
    if subject is None or change is None or not subject.first.is_noun("spell", "trait"):
        raise roles.misfit(scope, clause, 'write, say, "Its Spells cost 1 less"')
    if change.first.is_noun("gem") or amounts.resource_named(
        scope, change.first
    ) in scope.dialect.resources - {"ap"}:
        change.first.head.use()
    changed = modifiers.relative_change(scope, clause, change.first)
    if changed is None or changed.amount is None or changed.change not in ("add", "subtract"):
        raise roles.misfit(scope, clause)
    clause.adverb("to use")
    least = clause.prep("min")
    minimum = (
        amounts.constant(least.first.head)
        if least and least.first.head.cls == "number" and changed.change == "subtract"
        else None
    )
    once = any(phrase.take("adjective", "next") for phrase in subject.members)
    by = clause.prep("by") if subject.first.qualifier("done", "cast") else None
    found: list[rules.Rule] = []
    for phrase in subject.each():
        kind, owner = events.deed(scope, phrase)
        if by and (done := phrase.qualifier("done", "cast")):
            owner = done.word.use() and targets.live(scope, by, UNIT).selector
        if kind not in ("spell", "trait"):
            raise roles.misfit(scope, clause)
        direction: rules.Direction = "more" if changed.change == "add" else "less"
        found.append(
            rules.CostChange(
                owner or ex.Units("both"),
                "spell" if kind == "spell" else "trait",
                direction,
                changed.amount,
                minimum,
            )
        )
    _put(scope, clause, None, found, once)


def attacks_pierce(scope: Scope, clause: Clause) -> None:
    """ "Its attacks carry over", "attacks ignore Armor", "ignores immunities"."""
    subject = clause.subject
    cause, once = None, False
    if subject and events.is_deed(subject.first):
        once = subject.first.take("adjective", "next") is not None
        cause, owner = events.deed(scope, subject.first)
        unit = owner or scope.me(clause).selector
    else:
        unit = _covered(scope, clause, HELP).selector
    if clause.action == "carry over":
        _accept_usual_path(scope, clause)
        _put(
            scope,
            clause,
            None,
            [rules.Permission(unit, "carry-over")] if cause == "attack" and not once else [],
        )
        return
    found: list[rules.Rule] = []
    ignored = clause.object(roles.not_time)
    for phrase in ignored.each() if ignored else []:
        phrase.take("det", "all")
        if phrase.head.means("stat", "armor"):
            found.append(rules.Modify(ex.Event("damage", unit, causes=(cause,) if cause else ()), "true"))
        elif phrase.head.means("status", "barrier") and cause is None:
            found.append(rules.Permission(unit, "ignore barrier"))
        elif phrase.is_noun("immunity") and cause is None:
            found.append(rules.Permission(unit, "ignore immunity"))
        else:
            continue
        phrase.head.use()
    _put(scope, clause, None, found, once)


def _accept_usual_path(scope: Scope, clause: Clause) -> None:
    """ "Against Troops" and "to the Troop behind" only say what carry-over is."""
    if (against := clause.prep("against")) and against.first.is_noun("troop"):
        against.first.head.use()
    if (
        (to := clause.prep("to"))
        and to.first.is_noun("troop", "back")
        and (to.first.is_noun("back") or to.first.take_post("behind"))
    ):
        _ = to.first.head.use(), to.first.take("det", "the")


def allowance(scope: Scope, clause: Clause) -> None:
    """ "Your Mana Pond holds 1 more Gem", "your Storms last 2 turns longer"."""
    subject = clause.subject
    change = clause.object(lambda phrase: phrase.find("number"))
    if (
        subject is None
        or change is None
        or not subject.first.is_noun("pond" if clause.action == "hold" else "storm")
    ):
        raise roles.misfit(scope, clause)
    clause.take_aux("can")
    holder, phrase = subject.first, change.first
    holder.head.use()
    started = holder.qualifier("contact", "start")
    if started and started.phrase:
        owner: ex.Player | None = started.word.use() and players.side(scope, Group([started.phrase]))
    else:
        owner = players.possessor(scope, holder)
    longer = clause.adverb("longer", "shorter") or phrase.take("adjective", "more", "extra", "less")
    if (
        longer is None
        or isinstance(owner, ex.Owner)
        or not (phrase.head.type == "BARE" or phrase.is_noun("gem", "turn"))
    ):
        raise roles.misfit(scope, clause)
    phrase.head.use()
    amount = amounts.printed_count(scope, phrase)
    assert amount is not None
    direction: rules.Direction = "less" if longer.value in ("less", "shorter") else "more"
    _put(
        scope,
        clause,
        None,
        [rules.Allowance(owner or "both", "pond" if clause.action == "hold" else "storm", direction, amount)],
    )


def skip(scope: Scope, clause: Clause) -> None:
    """ "Skip this minion's attack"."""
    group = clause.object(lambda phrase: phrase.head.means("stat", "attack"))
    if group is None:
        raise roles.misfit(scope, clause)
    group.first.head.use()
    who = (
        roles.subject_units(scope, clause, HARM)
        if clause.subject
        else things.possessor(scope, group.first, UNIT)
    )
    group.first.take("det", "its")
    if who is None:
        raise roles.misfit(scope, clause)
    rule = rules.Restriction(who.selector, "attack")
    skipped = st.Apply(rule, times.duration(scope, clause, who.side) or st.THIS_TURN)
    # An attack that has been made, or can't be, is not there to skip.
    can_attack = ex.Compare(ex.Tally(ex.Event("attack", who.selector)), "=", NONE)
    scope.precondition = ex.AllOf((ex.TurnOf("you"), can_attack)) if who.selector == ex.This() else None
    scope.emit(skipped)


VERBS: dict[str, roles.Handler] = {
    **dict.fromkeys(("cost", "need"), cost),
    **dict.fromkeys(("hold", "last"), allowance),
    "count as": state,
    "carry over": attacks_pierce,
    "skip": skip,
    "prevent": modifiers.prevent,
}
