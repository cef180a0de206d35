"""A debuff for enemy attackers, who exist only on the turn when it can't be used."""

from cardwright.checks.lints.flow import possible
from cardwright.checks.lints.harm import impact
from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.reach import Reach
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.abilities import Activated

CODE = Code(
    "off-turn-barred",
    "warning",
    "Enemies attack only on their own turn, when you may use only healing and buffs. A Spell or Skill that "
    "harms attackers can never reach one, unless its text says that it may be used then.",
    "Spell 2: An enemy attacker gets -2/-0 this turn.",
    "Spell 2: An enemy attacker gets -2/-0 this turn. Use only during your opponent's turn.",
    game="idc",
)

_ATTACKING = (x.State("attacking"), x.State("blocked"), x.State("unblocked"))


def _is_attackers(reach: Reach) -> bool:
    return "opponent" in reach.sides and any(
        test in _ATTACKING or (isinstance(test, x.Near) and test.relation == "blocked by")
        for test in reach.where
    )


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    part, works_off_turn = subject.part, subject.game.works_off_turn
    if works_off_turn is None or not isinstance(part, Activated):
        return None
    # A rule that outlasts the turn can be set up in good time.
    now = (
        step for step in possible(part.steps) if not isinstance(step, s.Apply) or step.duration == s.THIS_TURN
    )
    impacts = [effect for step in now if (effect := impact(step, subject)) and _is_attackers(effect.on)]
    suits_own_attackers = any(not effect.hurts and "you" in effect.on.sides for effect in impacts)
    if (
        not any(effect.hurts for effect in impacts)
        or suits_own_attackers
        or works_off_turn(part, subject.game.positive_statuses)
    ):
        return None
    return Finding(
        "this can never hit an enemy attacker: on their turn you may use only healing and buffs",
        'add "Use only during your opponent\'s turn.", or make it a buff for your blocker',
    )


LINT = ability_lint(CODE, _judge, x.State, x.Near)
