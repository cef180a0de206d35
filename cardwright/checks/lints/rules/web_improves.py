"""A Spell that its caster would rather cast Webbed."""

from dataclasses import dataclass

from cardwright.checks.lints.flow import branches, possible
from cardwright.checks.lints.harm import impact
from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.abilities import Spell
from cardwright.effects.walk import walk

CODE = Code(
    "web-improves",
    "warning",
    'Web turns every number in a Spell into 1: its drawbacks, payments and "for every" too. This Spell loses '
    "nothing that way, or far less than it saves, so Webbing its caster is a favor. A lone 2 that "
    "becomes a 1 is let pass.",
    "-4: Take 6 damage and destroy an enemy Troop.",
    "-4: Take damage equal to this Troop's Attack and destroy an enemy Troop.",
)

_CLEARLY = 3
"""A Spell that also loses something is reported only if it saves more than this many times as much."""
_TRIFLE = 1
"""Ordinary cards gain this little: a 2 that becomes a 1."""
_WIDE = 3
"""A point counts this much when it is a card or a target, or goes to several units."""
_ASKING = frozenset({x.Per, x.Compare, x.Measures})


@dataclass(slots=True)
class _Scales:
    web: int
    saved: float = 0
    """What Web takes off drawbacks and payments."""
    eased: float = 0
    """What it takes off requirements. That can't be set against a loss, so it counts only without one."""
    lost: float = 0

    def excess(self, value: object) -> int:
        """How far above Web's number the printed ones are, in all."""
        return sum(max(0, n.value - self.web) for n in walk(value) if isinstance(n, x.Number) and n.printed)


def _weigh_requirements(value: object, scales: _Scales) -> None:
    """In "5 or more", 1 is easier to meet. Any other number there is taken to be wanted as it is."""
    easier = 0
    for node in walk(value):
        if isinstance(node, x.Compare | x.Measures) and node.comparison in (">", ">="):
            easier += scales.excess(node.right if isinstance(node, x.Compare) else node.amount)
    negated = any(isinstance(node, x.Not | x.Fails) and scales.excess(node) for node in walk(value))
    scales.eased += 0 if negated else easier
    scales.lost += scales.excess(value) - (0 if negated else easier)


def _is_drawback(step: s.Step, subject: Subject) -> bool:
    """A price whose size is read later, as by "that much", is no plain drawback."""
    effect = impact(step, subject)
    return effect is not None and effect.is_drawback and getattr(step, "result", None) is None


def _weigh_choice(choice: s.Choose, subject: Subject, scales: _Scales) -> None:
    chosen = x.Ref(choice.var)
    users = [step for step in possible(subject.steps) if not branches(step) and chosen in walk(step)]
    if users and all(_is_drawback(step, subject) for step in users) and not choice.up_to:
        scales.saved += _WIDE * scales.excess(choice.count)
        scales.lost += scales.excess(choice.among)
    else:
        scales.lost += _WIDE * scales.excess(choice.count)
        _weigh_requirements(choice.among, scales)


def _weigh_verb(step: s.Step, subject: Subject, scales: _Scales) -> None:
    rates = [
        n for n in walk(step) if isinstance(n, x.Per) and isinstance(n.each, x.Number) and n.group.value > 1
    ]
    shrinks, grows = float(scales.excess(step)), 0.0
    for rate in rates:
        assert isinstance(rate.each, x.Number)
        each, group = max(rate.each.value, 1), rate.group.value
        shrinks += max(each / group - 1, 0) - scales.excess((rate.each, rate.group))
        grows += max(group - each, 0)
    effect = impact(step, subject)
    weight = _WIDE if effect is None or effect.on.many or isinstance(step, s.Draw) else 1
    if _is_drawback(step, subject):
        scales.saved += shrinks
        scales.lost += grows
    else:
        scales.eased += grows
        scales.lost += weight * shrinks


def _weigh(subject: Subject, scales: _Scales) -> None:
    _weigh_requirements(getattr(subject.part, "condition", None), scales)
    for step in possible(subject.steps):
        if isinstance(step, s.Choose):
            _weigh_choice(step, subject, scales)
        elif isinstance(step, s.If) and not any(_is_drawback(inner, subject) for inner in step.then):
            _weigh_requirements(step.condition, scales)
        elif inner := branches(step):
            scales.lost += _WIDE * (scales.excess(step) - scales.excess(inner))
        else:
            _weigh_verb(step, subject, scales)


def _may_gain(subject: Subject, scales: _Scales) -> bool:
    """A quick test that spares most Spells the weighing."""
    if any(_is_drawback(step, subject) for step in possible(subject.steps)):
        return True
    # With no drawback, only a requirement can gain, and any amount that shrinks outweighs it.
    amounts = (getattr(step, "amount", None) for step in subject.steps)
    shrinks = any(type(amount) is x.Number and scales.excess(amount) for amount in amounts)
    return not shrinks and not _ASKING.isdisjoint(map(type, subject.nodes))


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    web = subject.game.web
    if web is None or not _may_gain(subject, scales := _Scales(web)):
        return None
    _weigh(subject, scales)
    if scales.saved > max(_TRIFLE, _CLEARLY * scales.lost):
        what = "what it costs you"
    elif scales.eased > _TRIFLE and not scales.lost:
        what = "the number that it asks for"
    else:
        return None
    return Finding(
        f"Web would make this Spell better: it cuts {what} to {web}, and takes little or nothing away",
        'give the benefit a number too, or write the price without one, as with "half" or "equal to"',
    )


LINT = ability_lint(CODE, _judge, Spell)
