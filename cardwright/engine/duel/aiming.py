"""Choosing: targets and modes as a card is played or activated, and at random at any other time."""

from collections.abc import Sequence
from typing import Any

from cardwright.effects import steps as s
from cardwright.engine import choosing, modes, reading, resolving, standing
from cardwright.engine.duel import board
from cardwright.engine.duel.state import DuelState
from cardwright.engine.duel.targets import Aims, Fork, Menu
from cardwright.engine.duel.texts import DuelAbility
from cardwright.engine.state import Run
from cardwright.engine.table import Verbs

VERBS = Verbs()

_SETTLED = -2
"""A variable that no effect uses: the answers given beforehand, by the identity of their steps."""
_ARRIVALS = ("play", "cast", "summon", "enter", "equip")


def _is_arriving(match: DuelState, run: Run) -> bool:
    event = run.event
    return event is not None and event.kind in _ARRIVALS and run.source == event.target == match.playing


def is_asked(match: DuelState, run: Run) -> bool:
    """Whether a run is of a card being played or activated, so that its player chooses its targets."""
    return run.event is None or _is_arriving(match, run)


def _candidates(match: DuelState, run: Run, choice: s.Choose) -> list[int]:
    things = resolving.candidates(match, run, choice)
    if choice.pick == "chosen" and run.source in things and _is_arriving(match, run):
        things.remove(run.source)
    return things


def is_plainly_aimable(match: DuelState, thing: int, player: int, ability: DuelAbility) -> bool:
    """A quick yes for the commonest case, asked at every move: a card that suited before still does."""
    target = ability.sole_target
    if target is None or "kinship" in match.rules:
        return False
    for side in (
        (1 - player, player) if target.side == "both" else (player if target.side == "you" else 1 - player,)
    ):
        for other in reversed(match.seats[side].board):
            suits = ability.suits.get(card := match.cards[other])
            if suits is None:
                ability.suits[card] = suits = reading.passes(
                    match, Run(thing, 0, ability), target.where, other
                )
            if suits and not (
                "be targeted" in match.rules
                and standing.restriction(match, other, "be targeted", thing, ability.cause)
            ):
                return True
    return False


def can_aim(match: DuelState, run: Run, aims: Aims) -> bool:
    """Whether every target that must be chosen could be. It scribbles on the run."""
    if not aims:
        return True
    first, rest = aims[0], aims[1:]
    if isinstance(first, Fork):
        branch = first.then if reading.is_true(match, run, first.condition) else first.otherwise
        return can_aim(match, run, branch + rest)
    if isinstance(first, Menu):
        return any(can_aim(match, run, option + rest) for option in first.options)
    if not rest:
        return first.up_to or bool(_candidates(match, run, first))
    ways: list[tuple[int, ...]] = [(thing,) for thing in _candidates(match, run, first)]
    return any(_leads_on(match, run, first, way, rest) for way in ways + [()] * first.up_to)


def _leads_on(match: DuelState, run: Run, choice: s.Choose, things: tuple[int, ...], rest: Aims) -> bool:
    run.vars[choice.var] = things
    return can_aim(match, run, rest)


def aim(match: DuelState, aims: Aims) -> None:
    """A frame: settle the targets and modes of the innermost run, which `can_aim`."""
    if not aims:
        return
    run, first, rest = match.runs[-1], aims[0], aims[1:]
    if isinstance(first, Fork):
        aim(match, (first.then if reading.is_true(match, run, first.condition) else first.otherwise) + rest)
    elif isinstance(first, Menu):
        names = modes.names_of(first.step)
        able = [n for n, o in zip(names, first.options, strict=True) if can_aim(match, run.copy(), o + rest)]
        match.ask(run.player, "option", "Choose one", able or names, _mode_aimed, *first, rest)
    else:
        things = _candidates(match, run, first)
        if rest:
            things = [thing for thing in things if _leads_on(match, run.copy(), first, (thing,), rest)]
        match.stack.append((_target_aimed, (first, rest)))
        choosing.pick_more(match, first, tuple(things), (), reading.amount(match, run, first.count))


def _settle(run: Run, step: s.Step, answer: Any) -> None:
    run.vars[_SETTLED] = {**run.vars.get(_SETTLED, {}), id(step): answer}


def _settled(run: Run, step: s.Step) -> Any:
    answer = run.vars[_SETTLED].get(id(step)) if _SETTLED in run.vars else None
    if answer is not None:
        _settle(run, step, None)
    return answer


def _mode_aimed(match: DuelState, step: s.Modes, aims: tuple[Aims, ...], rest: Aims, option: str) -> None:
    _settle(match.runs[-1], step, option)
    aim(match, aims[modes.place_of(option)] + rest)


def _target_aimed(match: DuelState, choice: s.Choose, rest: Aims) -> None:
    run = match.runs[-1]
    _settle(run, choice, run.vars[choice.var])
    if rest:
        aim(match, rest)


@VERBS.runs(s.Modes)
def _modes(match: DuelState, run: Run, step: s.Modes) -> None:
    if (option := _settled(run, step)) is not None:
        choosing.take_mode(match, step, option)
    elif step.pick == "you" and run.player != match.active and step.options:
        # The other player never responds.
        choosing.take_mode(match, step, f"option {match.chance.below(len(step.options)) + 1}")
    else:
        choosing.VERBS.runners[s.Modes](match, run, step)


def alive(match: DuelState, things: Sequence[int]) -> list[int]:
    """Luck passes over those who are about to die."""
    return [thing for thing in things if thing not in match.units or not board.is_dying(match.units[thing])]


@VERBS.runs(s.Choose)
def _choose(match: DuelState, run: Run, step: s.Choose) -> None:
    if (aimed := _settled(run, step)) is not None:
        run.vars[step.var] = tuple([thing for thing in aimed if thing in match.units])
        return
    if step.pick == "all":
        run.vars[step.var] = tuple(reading.select(match, run, step.among))
        return
    things, count = _candidates(match, run, step), reading.amount(match, run, step.count)
    if step.pick == "chosen" and (is_asked(match, run) or step.chooser != "you"):
        choosing.pick_more(match, step, tuple(things), (), count)
        return
    things = match.chance.sample(alive(match, things), count if step.by is None else len(things))
    if step.pick in ("highest", "lowest"):
        things.sort(
            key=lambda thing: match.read_stat(thing, step.by or "health"), reverse=step.pick == "highest"
        )
    run.vars[step.var] = tuple(things[:count])
