""" "Can" and "must": what units are allowed or made to do."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import causes, targets, times
from cardwright.language.binder.scope import HARM, HELP, UNIT, Scope, Things
from cardwright.language.binder.verbs import forbidding, immunities, roles, standing
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Word

_AT_ONCE: dict[str, rules.Keyword] = {"cast": "cast at once", "activate": "act at once"}


def permit(scope: Scope, clause: Clause) -> None:
    """ "Can …"."""
    clause.take_aux("can", "may")
    clause.take_aux("also")
    action, only = clause.action, clause.take_aux("only") or clause.adverb("only")
    if only and clause.subject and only.start < clause.subject.start and _only_these(scope, clause):
        return
    if clause.subject and clause.subject.first.is_noun("pond"):
        raise roles.misfit(scope, clause)
    if clause.subject and clause.subject.first.head.means("stat", "attack") and action in ("damage", "reach"):
        # "Its attacks can hit the Back-Line".
        attacker = causes.deed(scope, clause.subject.first)[1]
        scope.bound[clause.subject] = Things(attacker or scope.me(clause).selector, "unit")
        action = cast(Word, clause.verb).value = "attack"
    who = standing.covered(scope, clause, HELP)
    unit = who.selector
    if only and action == "damage" and clause.take_aux("be") and (by := clause.prep("by")):
        harm = causes.caused_by(scope, by, ex.Event("damage", target=unit))
        is_material = harm.materials and harm.actor is None and harm.causes in ((), ("weapon",))
        spared = ex.Event("damage", target=unit, materials=harm.materials, other_materials=True)
        standing.put(scope, clause, who, [rules.Modify(spared, "prevent")] if is_material else [])
        return
    if only and forbidding.says_killed(scope, clause) and clause.take_aux("be") and (by := clause.prep("by")):
        made_of = tuple(
            sorted(material for phrase in by.each() for material in immunities.any_material(phrase))
        )
        standing.put(
            scope, clause, who, [rules.Restriction(unit, "die", exceptions=made_of)] if made_of else []
        )
        return
    if only and action in ("attack", "block"):
        passive = clause.take_aux("be")
        one = clause.peek(
            "by", test=lambda phrase: (n := phrase.find("number")) and n.number == 1 and not n.form
        )
        if one and action == "block":
            clause.adverb("per hit")
            standing.put(scope, clause, who, [forbidding.one_blocker(one.take().group, unit)])
            return
        allowed = clause.prep("by") if passive else clause.object(roles.is_thing(scope))
        deed = (forbidding.PASSIVE_DEEDS if passive else forbidding.OWN_DEEDS)[action]
        standing.put(
            scope,
            clause,
            who,
            [rules.Restriction(unit, deed, forbidding.others(scope, None, allowed))] if allowed else [],
        )
        return
    keywords = [] if only else _keywords(scope, clause)
    standing.put(scope, clause, who, [rules.Permission(unit, keyword) for keyword in keywords])


def _only_these(scope: Scope, clause: Clause) -> bool:
    """ "Only Witches can block it" is turned into "It can only be blocked by Witches".

    With no object, it bars all the others here and now.
    """
    few = clause.subject
    passive = clause.take_aux("be")
    if passive:
        clause.aux.remove(passive)
    other = clause.peek("by") if passive else clause.peek_object(roles.is_thing(scope))
    is_counted = few is not None and any(p.find("number") or p.find("det", "a") for p in few.members)
    if other is None and not passive and not is_counted and clause.action in ("attack", "block"):
        rest = forbidding.others(scope, None, few)
        assert rest is not None
        standing.put(scope, clause, None, [rules.Restriction(rest, forbidding.OWN_DEEDS[clause.action])])
        return True
    if other is None or clause.action not in ("attack", "block", "damage", "destroy"):
        raise roles.misfit(scope, clause)
    clause.subject = other.take().group
    clause.back.append(Argument(None if passive else Word("prep", "by"), few))
    clause.aux += [] if passive else [Word("aux", "be")]
    return False


def _keywords(scope: Scope, clause: Clause) -> list[rules.Keyword]:
    action = clause.action
    at_once = clause.adverb("when played", "immediately") or (
        clause.next and clause.next.has_adverb("when played", "immediately")
    )
    if action in ("cast", "activate") and at_once and (used := clause.object(causes.is_deed)):
        kinds = {kind for phrase in used.each() for kind in forbidding.ability_kind(phrase)}
        return [_AT_ONCE[kind] for kind in sorted(kinds, reverse=True)]
    if action == "block" and (blocked := clause.object(lambda phrase: phrase.is_noun("attacker", "minion"))):
        phrase, number = blocked.first, blocked.first.find("number")
        if phrase.take("det", "any number"):
            phrase.head.use()
            clause.adverb("immediately")
            return ["block any"]
        one_more = phrase.take("adjective", "extra", "more") and (
            phrase.take("det", "a") or (number and number.number == 1)
        )
        phrase.head.use()
        phrase.take("number")
        clause.adverb("immediately")
        return (
            ["block two"]
            if one_more
            or (
                number
                and number.number == 2
                and number.form in ("", "up to")
                and not phrase.find("adjective")
            )
            else []
        )
    if action != "attack":
        return []
    found: list[rules.Keyword] = ["attack at once"] * bool(at_once and scope.dialect.newcomers_wait)
    if (
        scope.dialect.newcomers_wait
        and not found
        and (times.has_duration(clause) or scope.duration)
        and not clause.peek_object(roles.is_thing(scope))
    ):
        found.append("attack at once")
    if line := clause.prep("from", test=lambda phrase: phrase.is_noun("back")):
        line.first.head.use()
        line.first.take("det", "the")
        found.append("attack from back-line")
    if clause.adverb("no empty column"):
        found.append("attack without empty column")
    if reach := clause.object(roles.is_thing(scope)):
        clause.adverb("past front line")
        reached = targets.pool(scope, reach, replace(HARM, side="opponent")).selector
        where = set(reached.where) if isinstance(reached, ex.Units) and reached.side == "opponent" else set()
        if where - {ex.Has("type", "troop")} == {ex.Has("line", "back")}:
            found.append("attack back-line")
        elif where == {ex.Has("type", "hero")}:
            found.append("attack hero")
        else:
            return []
    return found


def compel(scope: Scope, clause: Clause) -> None:
    """ "Must attack"."""
    is_excused = clause.take_aux("need not")
    clause.take_aux("must")
    clause.adverb("if able")
    if clause.action == "block":
        _compel_block(scope, clause, is_excused is not None)
        return
    if clause.action != "attack" or is_excused:
        raise roles.misfit(scope, clause)
    if (lure := clause.object(roles.is_thing(scope))) and clause.subject and not scope.dialect.has_blocks:
        attackers = targets.pool(scope, clause.subject, UNIT).selector
        who = targets.live(scope, lure, HELP)
        is_all = attackers in (
            ex.Units("opponent"),
            ex.Units("opponent", (ex.Has("type", scope.dialect.fighter),)),
        )
        standing.put(scope, clause, who, [rules.Permission(who.selector, "taunt")] if is_all else [])
        return
    who = standing.covered(scope, clause, HARM)
    standing.put(scope, clause, who, [] if lure else [rules.Permission(who.selector, "must attack")])


def _compel_block(scope: Scope, clause: Clause, is_excused: bool) -> None:
    """ "Must block this one", "must be blocked", "doesn't have to block"."""
    passive = clause.take_aux("be")
    if passive and is_excused:
        raise roles.misfit(scope, clause)
    who = standing.covered(scope, clause, HELP if passive or is_excused else HARM)
    if passive or is_excused:
        rule: rules.Rule = rules.Permission(who.selector, "must be blocked" if passive else "need not block")
    else:
        lure = clause.object(roles.is_thing(scope))
        picks = targets.live if scope.states == "never" else targets.pool
        rule = rules.Restriction(who.selector, "let pass", lure and picks(scope, lure, UNIT).selector)
        if (turn := _made_to_attack(scope, rule.other)) and not times.has_duration(clause):
            scope.apply(rule, turn, clause)
            return
    standing.put(scope, clause, who, [rule])


def _made_to_attack(scope: Scope, unit: ex.Selector | None) -> st.Duration | None:
    """In "It must attack next turn, and this minion must block it", the block is on that turn."""
    steps = scope.steps if unit else []
    urged = [
        s
        for s in walk(tuple(steps))
        if isinstance(s, st.Apply) and unit and s.rule == rules.Permission(unit, "must attack")
    ]
    if len({step.duration for step in urged}) > 1:
        raise Unreadable(
            Word("", "", 0, len(scope.text)),
            "it isn't clear on whose turn it blocks",
            'write "an enemy minion"',
        )
    return urged[0].duration if urged else None
