"""Whether a step helps or hurts, and whom."""

from typing import NamedTuple

from cardwright.checks.lints.reach import OURS, THEIRS, Reach, sides_of
from cardwright.checks.lints.survey import Subject
from cardwright.effects import rules as r
from cardwright.effects import steps as s


class Impact(NamedTuple):
    on: Reach
    hurts: bool

    @property
    def is_drawback(self) -> bool:
        """It can only hurt the ability's user, or only help their opponent."""
        return self.on.sides == (OURS if self.hurts else THEIRS)


def impact(step: s.Step, subject: Subject) -> Impact | None:
    """None for a step that is neither plainly good nor plainly bad for what it touches."""
    reach = subject.bindings.reach
    match step:
        case s.Damage() | s.Heal():
            return Impact(reach(step.to), isinstance(step, s.Damage))
        case s.ChangeStat():
            return Impact(reach(step.to), step.mode == "lose") if step.mode != "set" else _set(step, subject)
        case s.TransferStat():
            return (
                Impact(reach(step.source), True) if reach(step.source).sides != reach(step.to).sides else None
            )
        case s.Inflict():
            return Impact(reach(step.to), step.status in subject.game.negative_statuses)
        case s.RemoveStatus(which="buffs" | "positive"):
            return Impact(reach(step.of), True)
        case s.Destroy() | s.TakeControl():
            return Impact(reach(step.what), True)
        case s.Move():
            taken = reach(step.what)
            gained = step.to in ("hand", "pond", "top") and taken.kind == "cards"
            return None if gained else Impact(taken, True)
        case s.Draw() | s.Pool():
            return Impact(Reach(sides_of(step.player), kind="cards"), False)
        case s.ChangeResource():
            return Impact(Reach(sides_of(step.player), kind="cards"), step.mode != "gain")
        case s.Apply():
            return _of_rule(step.rule, subject)
    return None


def _set(step: s.ChangeStat, subject: Subject) -> Impact | None:
    """Nobody sets an enemy's stat in order to raise it."""
    reach = subject.bindings.reach(step.to)
    return Impact(reach, True) if reach.sides == THEIRS else None


def _of_rule(rule: r.Rule, subject: Subject) -> Impact | None:
    reach = subject.bindings.reach
    match rule:
        case r.StatBonus():
            return Impact(reach(rule.who), rule.direction == "less")
        case r.CostChange():
            return Impact(reach(rule.who), rule.direction == "more")
        case r.Restriction():
            return Impact(reach(rule.who), rule.deed not in r.SHIELDS)
        case r.Permission() | r.Immunity():
            return Impact(reach(rule.who), isinstance(rule, r.Permission) and rule.keyword == "must attack")
        case r.Allowance():
            return Impact(Reach(sides_of(rule.player), kind="cards"), rule.direction == "less")
        case r.Modify() if rule.event.kind == "damage":
            more = rule.change in ("add", "multiply", *r.MARKS)
            if rule.event.actor is not None:
                return Impact(reach(rule.event.actor), not more)
            return Impact(reach(rule.event.target), more)
    return None
