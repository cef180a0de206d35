"""Which changes to a unit are buffs and which are debuffs, and taking them off."""

from collections.abc import Sequence

from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.effects.expressions import Ref
from cardwright.engine import boosts, reading, standing, zones
from cardwright.engine.match import Match
from cardwright.engine.state import LARGEST, Run, Standing


def _victim(rule: r.Reaction) -> Ref | None:
    """The unit that a delayed trigger was set on, and goes on to hurt."""
    hurt = (
        step.to
        for step in rule.steps
        if isinstance(step, s.Damage) or (isinstance(step, s.ChangeStat) and step.mode == "lose")
    )
    return next((who for who in hurt if isinstance(who, Ref)), None)


def helps(rule: r.Rule) -> bool:
    """Whether an applied rule is good for the units that it is aimed at."""
    if isinstance(rule, r.StatBonus | r.CostChange):
        return (rule.direction == "more") == isinstance(rule, r.StatBonus)
    if isinstance(rule, r.Restriction):
        return rule.deed in r.SHIELDS
    if isinstance(rule, r.Modify):
        increases = rule.change in ("add", "multiply", *r.MARKS)
        return increases != (rule.event.kind == "damage" and rule.event.target is not None)
    if isinstance(rule, r.Instead):
        return rule.event.kind != "heal"
    if isinstance(rule, r.Reaction):
        return _victim(rule) is None
    return not isinstance(rule, r.Permission) or rule.keyword != "must attack"


def remove_buffs(match: Match, run: Run, step: s.RemoveStatus) -> None:
    """Remove `buffs` or `debuffs`; with a count, the newest."""
    good, removed = step.which in ("buffs", "positive"), 0
    most = LARGEST if step.count is None else reading.amount(match, run, step.count)
    things: Sequence[int] = [t for t in reading.select(match, run, step.of) if t in match.units]
    for thing in standing.vulnerable(match, run, things) if good else things:
        holders = (match.units[thing], match.stat_holder(match.units[thing], "attack"))
        changes = [
            (unit.id, boost.key)
            for unit in dict.fromkeys(filter(None, holders))
            for boost in unit.boosts
            if not boost.standing and (boost.amount > 0) == good
        ][-most:]
        for holder, key in changes:
            boosts.take_back(match, holder, key)
        rules = [e for e in match.applied if helps(e.rule) == good]
        aimed = [entry for entry in rules if _aimed_at(match, entry, thing)]
        removed += len(changes) + zones.release(match, thing, aimed[::-1][: most - len(changes)])
    if step.result is not None:
        run.vars[step.result] = removed


def _aimed_at(match: Match, entry: Standing, thing: int) -> bool:
    rule = entry.rule
    who = (
        (rule.event.target or rule.event.actor)
        if isinstance(rule, r.Modify | r.Instead)
        else _victim(rule)
        if isinstance(rule, r.Reaction)
        else getattr(rule, "who", None)
    )
    return who is not None and reading.holds(match, entry.run, who, thing)
