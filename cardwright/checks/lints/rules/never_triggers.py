"""A trigger that the rules never let happen."""

from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.effects.abilities import Bonus, Trait, Triggered
from cardwright.effects.expressions import Event, This

CODE = Code(
    "never-triggers",
    "error",
    "An ability waits for something that can't happen. A Troop arrives with no Gems, so a Trait that needs "
    "any misses the Troop's own arrival; a Hero, a god or a leader never arrives at all, and a god never "
    "attacks.",
    "=2 PASSIVE: When this Troop is played, draw a card.",
    "=0 PASSIVE: When this Troop is played, draw a card.",
)


def _gems_needed(subject: Subject) -> int:
    prefix = subject.prefix
    return (
        prefix.threshold
        if isinstance(prefix, Trait)
        else prefix.ranges[0][0]
        if isinstance(prefix, Bonus)
        else 0
    )


def _obstacle(event: Event, subject: Subject) -> Finding | None:
    game = subject.game
    if subject.card_type == game.leader:
        for role in ("actor", "target"):
            if getattr(event, role) == This() and (why := game.leader_never.get((event.kind, role))):
                return Finding(f"this never triggers: {why}", "choose another trigger")
    arrives = event.kind in ("play", "summon", "enter") and event.target == This()
    if arrives and subject.card_type in game.arrives_without_gems and (gems := _gems_needed(subject)):
        return Finding(
            f"this never triggers: a {game.fighter_label} arrives with no Gems, and this needs {gems}",
            'start it with "=0 PASSIVE:", or choose a later trigger',
        )
    return None


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    if not isinstance(subject.part, Triggered):
        return None
    obstacles = [_obstacle(event, subject) for event in subject.part.events]
    return obstacles[0] if obstacles and all(obstacles) else None


LINT = ability_lint(CODE, _judge, Triggered)
