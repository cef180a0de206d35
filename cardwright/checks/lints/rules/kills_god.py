"""Lethal damage that reaches gods, in a set that can also get past blockers."""

from collections.abc import Iterator
from dataclasses import replace

from cardwright.checks.lints.lint import Finding, Lint, Notes, in_file_order, names, report
from cardwright.checks.lints.reach import admits_leader
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code, Diagnostic, Place
from cardwright.effects import expressions as x
from cardwright.effects.rules import Modify, Permission, Restriction
from cardwright.effects.steps import Destroy
from cardwright.language.mechanics import mechanic_words

CODE = Code(
    "kills-god",
    "warning",
    "A set has both lethal damage that works on gods and a way not to be blocked. Together they win the "
    "match with one attack. `allow` on either card silences it.",
    "Lethal poison.\nSpell 2: One of your minions can't be blocked this turn.",
    "Any damage this minion deals to a minion is lethal.\n"
    "Spell 2: One of your minions can't be blocked this turn.",
    game="idc",
)


def _can_hit_leader(event: x.Event, subject: Subject) -> bool:
    victim = subject.bindings.reach(event.target)
    if event.causes and {"attack", "weapon"}.isdisjoint(event.causes):
        return False
    if victim.kind == "self":
        return subject.card_type == subject.game.leader
    return admits_leader(victim.where, subject.game)


def _is_lethal(subject: Subject) -> bool:
    in_combat = any(event.kind in ("damage", "unblocked") for event in subject.find(x.Event))
    return (
        any(rule.keyword == "lethal poison" for rule in subject.find(Permission))
        or any(r.change == "lethal" and _can_hit_leader(r.event, subject) for r in subject.find(Modify))
        or (in_combat and any(step.gods for step in subject.find(Destroy)))
    )


def _is_everyone(units: x.Selector | None) -> bool:
    """Whether a selector holds every enemy that could block."""
    if not isinstance(units, x.Units):
        return units is None
    return units.side != "you" and all(test == x.Has("type", "minion") for test in units.where)


def _evades(subject: Subject) -> bool:
    return any(
        (rule.deed == "be blocked" and _is_everyone(rule.other))
        or (rule.deed == "block" and _is_everyone(rule.who))
        for rule in subject.find(Restriction)
    )


def _keys_in(survey: Survey, text: str) -> list[str]:
    words = mechanic_words(survey.cards.definition.vocabulary)
    return [use.mechanic.key for use in words.at_any_depth(words.uses(text))]


def _lethal_definitions(survey: Survey) -> dict[str, Place]:
    """By key, those that are lethal by their own words, and not through another that they use."""
    lethal = {
        key: line
        for key, lines in survey.cards.plain_uses.items()
        for line in lines[:1]
        if line.effect and any(map(_is_lethal, survey.of_effect(line.effect)))
    }
    return {
        key: line.place()
        for key, line in lethal.items()
        if not (lethal.keys() - {key}) & {*_keys_in(survey, line.text)}
    }


def _run(survey: Survey) -> Iterator[Diagnostic]:
    lethal = [p for s in survey.holding(Permission, Modify, Destroy) if _is_lethal(s) for p in s.printings]
    if not lethal:
        return
    evasive = (
        p for subject, _ in survey.everywhere(Restriction) if _evades(subject) for p in subject.printings
    )
    if partners := in_file_order(printing for printing in evasive if not printing.allows(CODE.name)):
        leader = survey.game.leader_label
        finding = Finding(
            f"this can kill a {leader} with one hit, and {names(partners)} can get past every blocker",
            f"make the damage lethal to {survey.game.fighter_label}s only, or let some blockers through",
        )
        roots, told = _lethal_definitions(survey), set()
        for printing in dict.fromkeys(lethal):
            found = report(CODE, printing, finding, partners)
            used = [key for key in _keys_in(survey, printing.ability.text) if key in roots]
            if not used:
                yield found
            for key in used:
                if key not in told and not printing.allows(CODE.name):
                    told.add(key)
                    yield replace(found, place=roots[key], card=None)


def _notes(survey: Survey) -> Notes:
    yield from ((s, "lethal") for s in survey.holding(Permission, Modify, Destroy) if _is_lethal(s))
    yield from ((s, "evasive") for s in survey.holding(Restriction) if _evades(s))


LINT = Lint(CODE, _run, notes=_notes, needs=lambda labels: labels if "lethal" in labels else set())
