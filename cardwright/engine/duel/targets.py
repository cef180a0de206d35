"""Which of an ability's choices are its targets and modes, to be settled before it starts."""

from typing import NamedTuple, TypeAlias

from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.walk import walk

_LUCKY = (x.Chance, x.Throw, x.Between, x.CoinShows, x.Rolled)


class Fork(NamedTuple):
    """Targets that are asked for only if a condition is true, or false."""

    condition: x.Condition
    then: "Aims"
    otherwise: "Aims"


class Menu(NamedTuple):
    step: s.Modes
    options: "tuple[Aims, ...]"


Aims: TypeAlias = tuple[s.Choose | Fork | Menu, ...]


def is_among_units(choice: s.Choose) -> bool:
    """A card in a pile is no target."""
    among = choice.among
    while isinstance(among, x.Subset):
        among = among.of
    return not isinstance(among, x.Cards) or among.zone == "relics"


def aims_of(steps: tuple[s.Step, ...], known: frozenset[int] = frozenset(), is_late: bool = False) -> Aims:
    """`known` are the variables of earlier targets, and `is_late` says that something has been done by now.

    A choice that hangs on what the ability does is left for its own step.
    """
    found: list[s.Choose | Fork | Menu] = []
    for step in steps:
        if isinstance(step, s.Choose):
            is_target = step.pick == "chosen" and step.chooser == "you" and is_among_units(step)
            if is_target and _is_known((step.among, step.count), known):
                found.append(step)
                known |= {step.var}
            continue
        if isinstance(step, s.If) and _is_known(step.condition, frozenset() if is_late else known):
            then, otherwise = aims_of(step.then, known, is_late), aims_of(step.otherwise, known, is_late)
            if then or otherwise:
                found.append(Fork(step.condition, then, otherwise))
        elif isinstance(step, s.Modes) and step.pick == "you" and step.options:
            found.append(Menu(step, tuple(aims_of(option, known, is_late) for option in step.options)))
        elif isinstance(step, s.Perform):
            found += aims_of(step.steps, known, is_late)
        elif isinstance(step, s.Attempt) and not (step.optional or step.otherwise):
            found += aims_of(step.first + step.then, known, is_late)
        is_late = is_late or not isinstance(step, s.Note)
    return tuple(found)


def _is_known(value: object, known: frozenset[int]) -> bool:
    return not any(
        isinstance(node, _LUCKY) or (isinstance(node, x.Ref | x.Value) and node.var not in known)
        for node in walk(value)
    )
