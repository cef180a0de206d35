"""An ability that removes a status which it has just inflicted."""

from collections.abc import Iterator
from string import capwords

from cardwright.checks.lints.flow import Steps, branches
from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.abilities import Spell

CODE = Code(
    "self-cleansing",
    "warning",
    "An ability cures a status that it has just inflicted. Burn and Freeze remove each other, Burn removes "
    "Entangle, and a Spell's damage removes Mana Burn.",
    "-3: Inflict Mana Burn on an enemy, then deal 2 damage to it.",
    "-3: Deal 2 damage to an enemy, then inflict Mana Burn on it.",
)


def _covers(wide: x.Selector, narrow: x.Selector, subject: Subject) -> bool:
    """Whether everything in `narrow` is sure to be in `wide`."""
    if wide == narrow:
        return True
    if isinstance(wide, x.Together):
        return any(_covers(part, narrow, subject) for part in wide.parts)
    setter = subject.bindings.setter(wide)
    if isinstance(setter, s.Choose) and setter.pick == "all":
        return _covers(setter.among, narrow, subject)
    inner = subject.bindings.reach(narrow)
    if not isinstance(wide, x.Units) or inner.kind == "cards":
        return False
    return inner.sides <= subject.bindings.reach(wide).sides and set(wide.where) <= set(inner.where)


def _cure(inflicted: s.Inflict, step: s.Step, subject: Subject) -> tuple[x.Selector, Finding] | None:
    """If a later step undoes a status: whom it does that to, and what to say."""
    game, status = subject.game, capwords(inflicted.status)
    match step:
        case s.Inflict() if inflicted.status in game.cures.get(step.status, ()):
            message = f"{capwords(step.status)} removes the {status} that this has just inflicted"
            return step.to, Finding(message, "keep one of the two, or give them different targets")
        case s.Inflict() if step.status in game.later_cures.get(inflicted.status, ()):
            message = f"{status} will remove this {capwords(step.status)} before its victim next acts"
            return step.to, Finding(message, "keep one of the two, or give them different targets")
        case s.Damage() if (
            isinstance(subject.prefix, Spell) and inflicted.status in game.cured_by_spell_damage
        ):
            message = f"this Spell's damage removes the {status} that it has just inflicted"
            return step.to, Finding(message, f"deal the damage first, then inflict {status}")
        case s.RemoveStatus() if step.count is None and step.result is None:
            polarity = "negative" if inflicted.status in game.negative_statuses else "positive"
            if step.which in (inflicted.status, polarity):
                message = f"this removes the {status} that it has just given"
                return step.of, Finding(message, f"remove statuses first, then give {status}")
    return None


def _clashes(steps: Steps, before: list[s.Inflict], subject: Subject) -> Iterator[Finding]:
    """Two conditional steps may exclude each other, so they are never held against each other."""
    sure, perhaps = list(before), list[s.Inflict]()
    for step in steps:
        for branch in branches(step):
            yield from _clashes(branch, sure, subject)
            perhaps += [inner for inner in branch if isinstance(inner, s.Inflict)]
        for inflicted in sure + perhaps:
            if cure := _cure(inflicted, step, subject):
                cured, finding = cure
                if _covers(cured, inflicted.to, subject) or _covers(inflicted.to, cured, subject):
                    yield finding
        if isinstance(step, s.Inflict):
            sure.append(step)


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    return next(_clashes(subject.steps, [], subject), None)


LINT = ability_lint(CODE, _judge, s.Inflict)
