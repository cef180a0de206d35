"""Makes a line's drafts into one ability, or several in one."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import Located
from cardwright.language.meaning import normal_form, soundness
from cardwright.language.meaning.amounts import hindsight
from cardwright.language.meaning.conditions import logic
from cardwright.language.meaning.discourse import NONE, Discourse
from cardwright.language.meaning.drafts import Draft, Drafts
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.scope import ALWAYS, Findings, Line, Scope, Steps
from cardwright.language.meaning.sentences import answers
from cardwright.language.meaning.variables import uses_variables
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Reading
from cardwright.language.syntax.tree import Clause, Sentence

Held = tuple[rules.Rule, ex.Condition | None]
"""A lasting rule, and when it holds."""


def meaning_of(line: Line, sentences: Sequence[Sentence], where: Located) -> Reading:
    whole = Clause(start=where.start, end=where.end)
    findings = Findings(bearer_side=line.bearer.carried_by)
    scope = Scope(line, line.dialect, Discourse(), findings, (Steps(),), clause=whole)
    drafts = Drafts(scope)
    drafts.read(sentences)
    ability = hindsight.noted(_ability(scope, drafts), scope.findings.notes)
    if picks := scope.findings.first_picks:
        if not isinstance(ability, ab.Activated | ab.Triggered) or isinstance(ability.steps[0], st.Attempt):
            raise Unreadable(
                where, "units can't be picked by how they stood earlier", "put that sentence first"
            )
        ability = replace(ability, steps=(*picks, *ability.steps))
    for finish in line.dialect.finishes:
        ability = finish(scope, ability)
    ability = normal_form.normal(ability)
    soundness.check(line.dialect, ability, where)
    return Reading(
        line.dialect.in_card_types(ability),
        tuple(dict.fromkeys(findings.warnings)),
        tuple(dict.fromkeys(findings.names)),
    )


def _ability(scope: Scope, drafts: Drafts) -> ab.Ability:
    parts, costs, findings = list(drafts.terms), list[ab.Part](), scope.findings
    for draft in drafts.drafts:
        parts += _triggered(draft) if draft.scope.events else _untriggered(draft, parts)
    for draft in drafts.costs:
        if _add_rules(costs, draft):
            raise Unreadable(draft.where, "a Spell's cost has to be known before it is cast")
    parts += costs
    is_timed = findings.precondition or findings.any_turn
    if (
        not parts
        or drafts.pending_limit
        or (is_timed and not any(isinstance(p, ab.Activated) for p in parts))
    ):
        misplaced = "only an ability that is used by choice can say when to use it"
        raise Unreadable(
            scope.clause, misplaced if drafts.drafts else "this doesn't say what the ability does"
        )
    return parts[0] if len(parts) == 1 else ab.Compound(tuple(parts))


def _limit(draft: Draft, unlimited: Located | None) -> ab.Limit | None:
    """`unlimited` is the words that read as every time, if any do."""
    scope, heading = draft.scope, draft.scope.line.heading
    if unlimited and isinstance(heading.prefix, ab.Trait) and heading.limit and not draft.limit:
        often = {1: "once", 2: "twice"}.get(heading.limit.times, f"{heading.limit.times} times")
        message = f"{scope.quote(unlimited)} reads as every time, but a Trait works {often} a turn"
        help = (
            'make it ADVANCED, or write "when"' if draft.cue else 'make it ADVANCED, or add "Once per turn."'
        )
        scope.warn(unlimited, "once-per-turn", message, help)
    return draft.limit or heading.limit


def _triggered(draft: Draft) -> list[ab.Part]:
    scope, cue, prefix = draft.scope, draft.cue, draft.scope.line.heading.prefix
    limit = _limit(draft, cue.word if cue and "whenever" in cue.words() else None)
    if cue and cue.is_whole_attack:
        if ex.Participant("actor") in walk(tuple(scope.steps)) or (draft.limit and draft.limit.times > 1):
            raise Unreadable(cue, "this happens once for all the attackers", 'write "when a minion attacks"')
        limit = draft.limit or ab.Limit(1, "turn")
    made = answers.rules_of(scope, scope.steps, draft.cancels, draft.where)
    label = cue.keyword if cue else None
    if isinstance(first := made[0], rules.Reaction):
        return [
            ab.Triggered(
                prefix, tuple(sorted(set(scope.events), key=repr)), first.steps, limit, first.condition, label
            )
        ]
    return [
        ab.Replacement(prefix, rule, limit, label)
        for rule in made
        if isinstance(rule, rules.Modify | rules.Instead)
    ]


def _untriggered(draft: Draft, earlier: list[ab.Part]) -> list[ab.Part]:
    scope, heading = draft.scope, draft.scope.line.heading
    limit, cue = draft.limit or heading.limit, heading.untriggered
    if heading.use != "automatic":
        assert heading.prefix is not None
        findings = scope.findings
        return [
            ab.Activated(heading.prefix, tuple(scope.steps), limit, findings.precondition, findings.any_turn)
        ]
    parts: list[ab.Part] = []
    if not (instructions := _add_rules(parts, draft)):
        if draft.limit and not all(isinstance(part, ab.Replacement | ab.Triggered) for part in parts):
            raise Unreadable(draft.where, "a lasting state has no uses to limit")
        return parts
    if cue is None:
        help = 'start with a trigger, such as "At the start of your turn,"'
        raise Unreadable(draft.where, "this is always on, and doesn't say when to act", help)
    reaction = answers.rules_of(replace(scope, events=(cue,), would=False), instructions, False, draft.where)[
        0
    ]
    assert isinstance(reaction, rules.Reaction)
    if cue.kind != "directions" and ex.TurnOf("opponent") in walk(reaction):
        help = 'write "At the start of your opponent\'s turn,"'
        raise Unreadable(draft.where, "with no trigger, this happens on your own turn", help)
    if cue.kind == "directions" and isinstance(instructions[0], st.Attempt) and not leaders_fight(scope):
        nodes = walk((*earlier, *parts, *instructions))
        if any(isinstance(node, ex.Bearer | st.ChangeCounters) for node in nodes):
            message = "an item's directions are followed once, as it is played"
            raise Unreadable(draft.where, message, 'start with "Skill:" or "Spell 1:"')
    if heading.is_use_assumed and _opens_with_price(reaction.steps):
        message = (
            "with neither ACTIVE nor PASSIVE this is PASSIVE, so its cost is paid every turn, like it or not"
        )
        help = 'add ACTIVE to use it by choice, start with "You may", or add PASSIVE if it is meant'
        scope.warn(draft.where, "compulsory-cost", message, help)
    return [*parts, ab.Triggered(heading.prefix, (cue,), reaction.steps, limit, reaction.condition)]


def _opens_with_price(steps: Sequence[st.Step]) -> bool:
    chosen = {step.var: step.among for step in steps if isinstance(step, st.Choose)}
    first, *rest = [step for step in steps if not isinstance(step, st.Choose | st.ChooseNumber)] or steps
    match first:
        case st.Attempt(optional=is_offered):
            return not is_offered
        case st.ChangeResource("you", _, "spend" | "lose") | st.ChangeStat(
            ex.This() | ex.Bearer(), _, "lose"
        ):
            return bool(rest)
        case st.Destroy(given) | st.Move(given, "bottom" | "discard"):
            among = chosen.get(given.var, given) if isinstance(given, ex.Ref) else given
            owner = getattr(among, "side", getattr(among, "player", getattr(among, "to", among)))
            return bool(rest) and owner in ("you", ex.This())
    return False


def _add_rules(parts: list[ab.Part], draft: Draft) -> list[st.Step]:
    """Add a draft's lasting rules. Its instructions come back."""
    instructions = []
    for step in draft.scope.steps:
        if (held := _held(step, ())) is None:
            instructions.append(step)
        for rule, condition in held or ():
            _add_rule(parts, draft, *_in_company(rule, condition, draft.where))
    return instructions


def _add_rule(parts: list[ab.Part], draft: Draft, rule: rules.Rule, condition: ex.Condition | None) -> None:
    prefix, last = draft.scope.line.heading.prefix, parts[-1] if parts else None
    heals_instead = isinstance(rule, rules.Instead) and not isinstance(rule.steps[0], st.Damage)
    has_uses = isinstance(rule, rules.Modify) and (
        draft.limit or (rule.event.kind == "heal" and not rule.event.causes)
    )
    if isinstance(rule, rules.Instead | rules.Modify) and (heals_instead or has_uses):
        both = (
            ex.AllOf((condition, rule.condition))
            if condition and rule.condition
            else condition or rule.condition
        )
        parts.append(ab.Replacement(prefix, replace(rule, condition=both), _limit(draft, draft.where)))
    elif isinstance(rule, rules.Reaction):
        is_once = rule.event == ex.Event("enter", target=ex.This())
        limit = _limit(draft, None if is_once else draft.where)
        parts.append(ab.Triggered(prefix, (rule.event,), rule.steps, limit, condition))
    elif isinstance(last, ab.Continuous) and last.condition == condition:
        parts[-1] = replace(last, rules=(*last.rules, rule))
    else:
        parts.append(ab.Continuous(prefix, (rule,), condition))


def _held(step: st.Step, tests: tuple[ex.Condition, ...]) -> list[Held] | None:
    """The lasting rules of a step; None if it is an instruction."""
    match step:
        case st.Apply(rule, duration) if duration is ALWAYS:
            return [(rule, ex.AllOf(tests) if len(tests) > 1 else next(iter(tests), None))]
        case st.If(ex.Chance() as chance, (only,), ()):
            # A chance to change an event is drawn each time that the event comes.
            held = _held(only, tests) or []
            return [
                (replace(r, condition=chance), when) for r, when in held if isinstance(r, rules.Modify)
            ] or None
        case st.If(test, then, otherwise) if not (
            uses_variables(test) or any(isinstance(n, ex.Chance) for n in walk(test))
        ):
            found = [_held(inner, (*tests, test)) for inner in then]
            found += [_held(inner, (*tests, logic.negated(test))) for inner in otherwise]
            return None if None in found else [pair for pairs in found for pair in pairs or ()]
    return None


def _in_company(rule: rules.Rule, condition: ex.Condition | None, where: Located) -> Held:
    """ "Can't attack unless another Witch is attacking" is settled as the attackers are named together."""
    attacking = ex.State("attacking")
    if not (isinstance(rule, rules.Restriction) and rule.deed == "attack" and attacking in walk(condition)):
        return rule, condition
    match condition:
        case ex.Compare(ex.Count(ex.Units(side, filters)), "=", right) if right == NONE:
            company = tuple(f for f in filters if f not in (attacking, ex.Fails(ex.Among(rule.who))))
            return rules.Restriction(rule.who, "attack alone", ex.Units(side, company)), None
    raise Unreadable(where, "attackers are named together", 'write "unless another minion attacks"')
