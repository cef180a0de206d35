"""Clauses that state a rule: immunities, weapon materials, costs and allowances."""

from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, causes, events, players, targets, things, times
from cardwright.language.binder.scope import HARM, HELP, NONE, UNIT, Scope, Things, Want
from cardwright.language.binder.verbs import damage, modifiers, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word

_LOST: dict[str, tuple[rules.Deed, ...]] = {
    "immunity": ("be immune",),
    "spell": ("cast",),
    "skill": ("activate",),
    "trait": ("activate",),
}
_SOURCES = {"spell": "spells", "skill": "skills", "visitation": "visitations"}


def put(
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


def covered(scope: Scope, clause: Clause, want: Want) -> Things:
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
        who = covered(scope, clause, HELP)
        found = [rule for phrase in against.each() for rule in _immunity(scope, clause, who, phrase)]
        can_be_lost = "be immune" not in scope.dialect.lacks
        put(
            scope,
            clause,
            who,
            [replace(r, immunity=can_be_lost) if isinstance(r, rules.Modify) else r for r in found],
        )
    elif clause.subject and clause.subject.first.is_noun("weapon") and scope.dialect.has_materials:
        _armament(scope, clause, clause.subject.first)
    elif weapon := clause.object(lambda phrase: phrase.is_noun("weapon") and phrase.find("material")):
        who = covered(scope, clause, HELP)
        weapon.first.head.use()
        weapon.first.take("det", "a")
        put(scope, clause, who, [rules.Armament(who.selector, damage.materials(weapon.first))])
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
    put(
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
    if (cast_by := phrase.qualifier("done", "cast")) and (by := clause.peek("by")) and by.word:
        cast_by.word.use()
        by.word.value = "from"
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
        and not (phrase.is_noun("damage") and phrase.find("noun"))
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
    if phrase.is_noun("weapon") and scope.dialect.has_materials:
        phrase.head.use()
        spared = clause.prep("except") or ((other := phrase.detach("other than")) and Group([other]))
        exceptions = [m for p in spared.each() for m in _any_material(p)] if spared else []
        exceptions += _any_material(phrase) if phrase.take("adjective", "non") else []
        return [rules.Immunity(unit, "weapons", None, tuple(sorted(exceptions)), source)]
    if phrase.is_noun(*_SOURCES) and "spells" not in scope.dialect.lacks:
        _, owner = causes.deed(scope, phrase)
        against = cast(Literal["spells", "skills", "visitations"], _SOURCES[phrase.head.value])
        return [rules.Immunity(unit, against, None, (), source or owner)]
    if phrase.head.cls == "tag" and source is None and "spells" not in scope.dialect.lacks:
        those = targets.pool(scope, Group([phrase]), UNIT).selector
        shields: list[rules.Rule] = [
            rules.Immunity(unit, "spells", None, (), those),
            rules.Immunity(unit, "skills", None, (), those),
        ]
        return [rules.Modify(ex.Event("damage", those, unit), "prevent"), *shields]
    if phrase.is_noun("damage"):
        phrase.head.use()
        event = causes.damage_kind(scope, phrase, ex.Event("damage", source, unit))
        origin = clause.prep("from", test=roles.not_time)
        return [rules.Modify(causes.caused_by(scope, origin, event) if origin else event, "prevent")]
    raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can be immune to")


def _any_material(phrase: Phrase) -> list[str]:
    for word in phrase.words:
        if word.type == "MOD_CONJ":
            word.use()
    if phrase.is_noun("weapon"):
        phrase.head.use()
    return [word.use().value for word in (*phrase.words, phrase.head) if word.cls == "material"]


def cost(scope: Scope, clause: Clause) -> None:
    """ "Its Spells cost 1 less", "enemy Traits need 1 more Gem"."""
    subject, change = clause.subject, clause.object(modifiers.is_relative)
    if subject and change and (purpose := clause.adverb("to use spells", "to use traits")):
        # "Elves need 1 fewer Gem to cast Spells" is about their Spells.
        used = Word("noun", purpose.value.split()[-1][:-1], purpose.start, purpose.end, "plural")
        subject = Group([Phrase(used, owner=subject.first)]) if len(subject.members) == 1 else subject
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
        is_own = causes.is_unowned(scope, phrase) and not phrase.qualifiers
        kind, owner = causes.deed(scope, phrase)
        if is_own and changed.change == "add":
            raise Unreadable(
                phrase, f"this doesn't say whose {scope.quote(phrase)}", 'add "enemy", "all" or "its"'
            )
        owner = scope.me(phrase).selector if is_own else owner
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
    put(scope, clause, None, found, once)


def attacks_pierce(scope: Scope, clause: Clause) -> None:
    """ "Its attacks carry over", "attacks ignore Armor", "ignores immunities"."""
    subject = clause.subject
    cause, once = None, False
    if subject and causes.is_deed(subject.first):
        once = subject.first.take("adjective", "next") is not None
        cause, owner = causes.deed(scope, subject.first)
        unit = owner or scope.me(clause).selector
    else:
        unit = covered(scope, clause, HELP).selector
    if clause.action == "carry over":
        _accept_usual_path(scope, clause)
        put(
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
    put(scope, clause, None, found, once)


def _accept_usual_path(scope: Scope, clause: Clause) -> None:
    """ "Against Troops" and "to the Troop behind" only say what carry-over is."""
    if (against := clause.prep("against")) and against.first.is_noun("troop"):
        against.first.head.use()
    if (
        (to := clause.prep("to"))
        and to.first.is_noun("troop", "back")
        and (to.first.is_noun("back") or to.first.take_post("behind"))
    ):
        to.first.head.use()
        to.first.take("det", "the")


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
    put(
        scope,
        clause,
        None,
        [rules.Allowance(owner or "both", "pond" if clause.action == "hold" else "storm", direction, amount)],
    )


def deals_a_material(scope: Scope, clause: Clause) -> bool:
    """ "Deals fire damage", with no amount and no target, says what its weapon is."""
    hit = clause.peek_object(
        lambda phrase: phrase.is_noun("damage") and all(w.cls in ("material", "conj") for w in phrase.words)
    )
    if (
        hit is None
        or hit.group is None
        or not hit.group.first.words
        or clause.peek("to", "equal to", "for each")
    ):
        return False
    hit.take()
    hit.group.first.head.use()
    who = covered(scope, clause, HELP)
    put(scope, clause, who, [rules.Armament(who.selector, damage.materials(hit.group.first))])
    return True


def loses_powers(scope: Scope, clause: Clause) -> bool:
    """ "Loses all its immunities", "loses its spells and skills"."""
    if scope.dialect.has_materials and (weapon := clause.object(lambda phrase: phrase.is_noun("weapon"))):
        weapon.first.head.use()
        weapon.first.take("det", "its", "their", "his")
        unarmed = covered(scope, clause, HARM)
        put(scope, clause, unarmed, [rules.Armament(unarmed.selector, ())])
        return True
    group = clause.object(lambda phrase: phrase.is_noun(*_LOST) and phrase.head.plural)
    if group is None:
        return False
    who = covered(scope, clause, HARM)
    found: list[rules.Rule] = []
    for phrase in group.each() if not group.is_choice else []:
        phrase.take("det", "all", "its", "their", "his")
        for word in (phrase.head, *(lead for lead in phrase.leads if lead.value == "all")):
            word.use()
        found += [rules.Restriction(who.selector, deed) for deed in _LOST.get(phrase.head.value, ())]
    put(scope, clause, who, found if all(phrase.is_noun(*_LOST) for phrase in group.members) else [])
    return True


def skip(scope: Scope, clause: Clause) -> None:
    """ "Skip this minion's attack"."""
    if draw := clause.object(lambda phrase: phrase.is_noun("draw") and phrase.take("adjective", "next")):
        draw.first.head.use()
        draw.first.take("det", "your", "their")
        scope.apply(
            rules.PlayerRestriction(roles.acting_side(scope, clause), "draw"), None, clause, once=True
        )
        return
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
