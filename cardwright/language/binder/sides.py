"""A trigger that either player sets off, and that then speaks of "that player", is one trigger for each."""

from cardwright.effects import abilities as ab
from cardwright.language.binder import tidy
from cardwright.language.binder.variables import variables_set
from cardwright.language.problems import Unreadable


class EitherPlayer(Unreadable):
    """The words mean a different player each time. The line may still be read once for each of them."""


def joined(yours: ab.Ability | None, theirs: ab.Ability | None, fault: EitherPlayer) -> ab.Ability:
    """The two readings as one ability, if they are triggers that no one event sets off both of."""
    if not (isinstance(yours, ab.Triggered) and isinstance(theirs, ab.Triggered)):
        raise fault
    if yours.limit or not set(yours.events).isdisjoint(theirs.events):
        raise fault
    first, second = ({var for step in half.steps for var in variables_set(step)} for half in (yours, theirs))
    return ab.Compound((yours, tidy.with_variables(theirs, {var: var + len(first) for var in second})))
