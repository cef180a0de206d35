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
    "any misses the Troop's own arrival; a Hero, a god or a leader never arrives at all; a god, a spell or a "
    "relic never attacks; and a spell never dies.",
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
    leader_never = game.leader_never if subject.card_type == game.leader else {}
    for role in (role for role in ("actor", "target") if getattr(event, role) == This()):
        if why := leader_never.get((event.kind, role)) or game.types_never.get(
            (subject.card_type, event.kind, role)
        ):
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
