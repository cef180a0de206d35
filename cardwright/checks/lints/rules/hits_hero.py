"""Removal that was probably meant for Troops, but can name a Hero."""

from collections.abc import Iterator

from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.reach import admits_leader, is_only_leader
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.effects import expressions as x
from cardwright.effects import steps as s

CODE = Code(
    "hits-hero",
    "warning",
    '"Enemy", "ally" and "unit" include the Hero. That is fine for damage, but is seldom meant of an ability '
    "that destroys a unit, moves it off the board, takes control of it or rewrites its Life.",
    "-5: Destroy an enemy.",
    "-5: Destroy an enemy Troop.",
)

_ONLY_OF_CARDS = ("death", "leave", "recycle", "discard", "play", "summon", "enter", "swap", "step up")


def _removals(subject: Subject) -> Iterator[tuple[x.Selector, str]]:
    life = subject.game.life
    for node in subject.nodes:
        match node:
            case s.Destroy():
                yield node.what, "destroy the {} outright"
            case s.Move():
                yield node.what, "name the {}, who can't be moved off the board"
            case s.TakeControl():
                yield node.what, "name the {}, who can't change sides"
            case s.ChangeStat() if node.stat == life:
                if node.mode == "set" or (node.mode == "lose" and node.amount == x.Everything()):
                    yield from _if_hostile(node.to, subject)
            case s.TransferStat(amount=x.Everything()) if node.stat == life:
                yield from _if_hostile(node.source, subject)
            case s.SwapStats():
                for unit, stat in ((node.first, node.first_stat), (node.second, node.second_stat)):
                    yield from _if_hostile(unit, subject) if stat == life else ()


def _if_hostile(units: x.Selector, subject: Subject) -> Iterator[tuple[x.Selector, str]]:
    if "opponent" in subject.bindings.reach(units).sides:
        yield units, f"take nearly all of the {{}}'s {subject.game.life.title()} at once"


def _can_be_leader(units: x.Selector, subject: Subject, survey: Survey) -> bool:
    if isinstance(units, x.Together):
        return any(_can_be_leader(part, subject, survey) for part in units.parts)
    if units == x.Participant("target") and any(e.kind in _ONLY_OF_CARDS for e in subject.find(x.Event)):
        return False
    reach = subject.bindings.reach(units)
    if reach.kind != "units" or is_only_leader(reach, subject.game):
        return False
    # "If it is a Troop, destroy it" narrows the target as well as a filter does.
    where = reach.where + tuple(
        f for test in subject.find(x.Matches) if test.subject == units for f in test.where
    )
    tags = {test.value for test in where if isinstance(test, x.Has) and test.aspect == "tag"}
    return admits_leader(where, subject.game) and tags <= survey.leader_tags and x.State("dead") not in where


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    game = subject.game
    for units, outcome in _removals(subject) if game.leader_is_exposed else ():
        if _can_be_leader(units, subject, survey):
            noun = "enemy" if "opponent" in subject.bindings.reach(units).sides else "allied"
            return Finding(
                f"this can {outcome.format(game.leader_label)}",
                f'say "{noun} {game.fighter_label}" to leave the {game.leader_label} out',
            )
    return None


LINT = ability_lint(CODE, _judge, s.Destroy, s.Move, s.TakeControl, s.ChangeStat, s.TransferStat, s.SwapStats)
