"""Clauses that state a rule: immunities, tags, weapon materials, and what a unit has lost."""

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import causes, targets, things, times
from cardwright.language.binder.scope import HARM, HELP, NONE, UNIT, Scope, Things, Want, other_side
from cardwright.language.binder.verbs import damage, immunities, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase

_LOST: dict[str, tuple[rules.Deed, ...]] = {
    "immunity": ("be immune",),
    "spell": ("cast",),
    "skill": ("activate",),
    "trait": ("activate",),
}


def put(
    scope: Scope, clause: Clause, who: Things | None, found: list[rules.Rule], once: bool = False
) -> None:
    if not found:
        raise roles.misfit(scope, clause)
    deeds = {getattr(rule, "deed", None) or getattr(rule, "keyword", None) for rule in found}
    blocks = deeds <= {"block", "let pass"}
    fights = scope.dialect.has_blocks and (blocks or deeds <= {"attack", "must attack"})
    duration = _next_chance(scope, clause, who, blocks) if who and fights else None
    duration = duration or times.duration(scope, clause, who.side if who else None)
    if who and blocks and (duration or scope.duration) == times.turn_of(who.side):
        message = "a minion blocks on the other player's turn, and not on its own"
        raise Unreadable(clause, message, 'write "until the end of your next turn"')
    if duration is None and _is_granted(scope, clause):
        duration = scope.duration or scope.heading.duration or st.PERMANENT
    for rule in found:
        scope.apply(rule, duration, clause, once)


def bare_next_turn(clause: Clause) -> Argument | None:
    return clause.peek_object(
        lambda p: p.is_noun("turn") and [w.value for w in p.words] == ["next"] and not p.owner
    )


def _next_chance(scope: Scope, clause: Clause, who: Things, blocks: bool) -> st.Duration | None:
    """Of attacking and blocking, a bare "next turn" is the next in which the unit could do that."""
    turn = bare_next_turn(clause)
    if turn is None or turn.group is None or (blocks and who.side == "both"):
        return None
    turn.take()
    turn.group.first.head.use()
    turn.group.first.take("adjective", "next")
    return times.turn_of(other_side(who.side) if blocks else who.side)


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
        if _offers_materials(scope, clause, who, against.first):
            return
        found = list(
            dict.fromkeys(
                rule
                for phrase in causes.each_deed(against)
                for rule in immunities.rules_of(scope, clause, who, phrase)
            )
        )
        can_be_lost = "be immune" not in scope.dialect.lacks
        put(
            scope,
            clause,
            who,
            [replace(r, immunity=can_be_lost) if isinstance(r, rules.Modify) else r for r in found],
        )
    elif clause.subject and _is_weapon(clause.subject.first) and scope.dialect.has_materials:
        _armament(scope, clause, clause.subject.first)
    elif weapon := clause.object(lambda phrase: phrase.is_noun("weapon") and phrase.find("material")):
        who = covered(scope, clause, HELP)
        weapon.first.head.use()
        weapon.first.take("det", "a")
        put(scope, clause, who, [rules.Armament(who.selector, damage.materials(weapon.first))])
    elif (
        clause.verb and (kin := clause.object(lambda phrase: phrase.head.cls == "tag")) and not kin.is_choice
    ):
        who = covered(scope, clause, UNIT)
        for phrase in kin.each():
            phrase.take("det", "a")
        tags = tuple(sorted(phrase.head.use().value for phrase in kin.members if phrase.head.cls == "tag"))
        also = clause.action == "count as" or bool(clause.adverb("also") or clause.take_aux("also"))
        put(scope, clause, who, [rules.Kinship(who.selector, tags, also)])
    else:
        raise roles.misfit(scope, clause)


def _is_weapon(phrase: Phrase) -> bool:
    """ "Its weapon", or "its attacks", which are made with it."""
    return phrase.is_noun("weapon") or (phrase.head.means("stat", "attack") and phrase.head.plural)


def _offers_materials(scope: Scope, clause: Clause, who: Things, phrase: Phrase) -> bool:
    """ "Immunity to a weapon type of your choice"."""
    if not (phrase.is_noun("weapon") and scope.states == "never" and phrase.take_post("your choice")):
        return False
    phrase.head.use()
    if (
        not phrase.take("det", "a", "any")
        and (one := phrase.find("number"))
        and (one.number, one.form) == (1, "")
    ):
        one.use()
    materials = [key for kind, key in scope.lexicon.printed if kind == "material"]
    with scope.block() as options:
        put(
            scope, clause, who, [rules.Immunity(who.selector, "material", material) for material in materials]
        )
    scope.emit(st.Modes(tuple((option,) for option in options)))
    return True


def rearm(scope: Scope, clause: Clause) -> None:
    """ "Change its weapon to fire"."""
    roles.doer(scope, clause)
    weapon, made_of = clause.object(_is_weapon), clause.peek("to", "into")
    if weapon is None or made_of is None or made_of.word is None:
        raise roles.misfit(scope, clause)
    made_of.word = made_of.word.use() and None
    _armament(scope, clause, weapon.first)


def is_unarmed(scope: Scope, clause: Clause) -> bool:
    """ "Has no weapon"."""
    weapon = scope.dialect.has_materials and clause.object(
        lambda p: p.is_noun("weapon") and p.take("det", "no")
    )
    if weapon:
        weapon.first.head.use()
        who = covered(scope, clause, HARM)
        put(scope, clause, who, [rules.Armament(who.selector, ())])
    return bool(weapon)


def _armament(scope: Scope, clause: Clause, weapon: Phrase) -> None:
    if weapon.owner:
        # In "one of your minions' weapons", it is a minion that is picked.
        weapon.owner.leads, weapon.leads = (
            [w for w in weapon.leads if w.value == "some"],
            [w for w in weapon.leads if w.value != "some"],
        )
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
    if (
        clause.subject
        and clause.subject.first.head.means("stat", "attack")
        and clause.subject.first.head.plural
    ):
        attacker = causes.deed(scope, clause.subject.first)[1]
        scope.bound[clause.subject] = Things(attacker or scope.me(clause).selector, "unit")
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
    if against := clause.prep("immune to", test=lambda phrase: phrase.head.cls == "material"):
        if (own := clause.object(lambda phrase: phrase.head.means("det", "its", "their", "his"))) is not None:
            own.first.head.use()
        who = covered(scope, clause, HARM)
        lost = [material for phrase in against.each() for material in immunities.any_material(phrase)]
        put(
            scope,
            clause,
            who,
            [rules.Restriction(who.selector, "be immune", None, material) for material in lost],
        )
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
    group = clause.object(
        lambda phrase: phrase.head.means("stat", "attack") or phrase.is_noun("attack phase")
    )
    if group is None:
        raise roles.misfit(scope, clause)
    is_next = group.first.take("adjective", "next")
    if roles.is_player_subject(scope, clause) or group.first.take("det", "your"):
        side = roles.acting_side(scope, clause)
        group.first.head.use()
        group.first.take("det", "their", "your")
        if side == "both" or (side == "you") == bool(is_next):
            raise roles.misfit(
                scope, clause, 'write "You can\'t attack this turn" or "… during your next turn"'
            )
        scope.apply(
            rules.Restriction(ex.Units(side), "attack"),
            st.THIS_TURN if side == "you" else times.turn_of(side),
            clause,
        )
        return
    group.first.head.use()
    who = (
        roles.subject_units(scope, clause, HARM)
        if clause.subject
        else things.possessor(scope, group.first, UNIT)
    )
    group.first.take("det", "its")
    if who is None:
        raise roles.misfit(scope, clause)
    if is_next:
        scope.apply(rules.Restriction(who.selector, "attack"), None, clause, once=True)
    else:
        forgo_attack(scope, who, times.duration(scope, clause, who.side) or st.THIS_TURN)


def forgo_attack(scope: Scope, who: Things, duration: st.Duration) -> None:
    if isinstance(who.selector, ex.This | ex.Bearer):
        # An attack that has been made, or can't be, is not there to skip.
        can_attack = ex.Compare(ex.Tally(ex.Event("attack", who.selector)), "=", NONE)
        scope.require(ex.AllOf((ex.TurnOf("you"), can_attack)))
    scope.emit(st.Apply(rules.Restriction(who.selector, "attack"), duration))


VERBS: dict[str, roles.Handler] = {
    "count as": state,
    "skip": skip,
}
