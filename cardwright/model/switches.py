"""The rules that a project may change. The engine reads them too, so this needs only the standard library."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files

LARGEST_NUMBER = 1_000_000

RuleValue = bool | int | str


@dataclass(frozen=True)
class Switch:
    """A rule that a project may change."""

    default: RuleValue
    values: tuple[str, ...] = ()
    """What it may be, if it is a word."""
    min: int = 0
    max: int = LARGEST_NUMBER
    compiled: bool = False
    """It goes into the cards as they are compiled, so a match can't change it afterwards."""
    about: str = ""

    def admits(self, value: object) -> bool:
        """One with no maximum of its own works at any count, though a project's files are held to more."""
        if self.values:
            return value in self.values
        if not isinstance(value, int):
            return False
        return value >= 0 if self.max == LARGEST_NUMBER else self.min <= value <= self.max


def builtin_switches(game: str) -> dict[str, Switch]:
    """Those of a built-in game's definition, from the copy that `make schemas` writes."""
    written = json.loads(files("cardwright.schema").joinpath(f"{game}.switches.json").read_bytes())
    return {name: Switch(**each | {"values": tuple(each["values"])}) for name, each in written.items()}


def rules_fault(switches: Mapping[str, Switch], rules: Mapping[str, object]) -> str | None:
    """What is wrong with some switches' values, as a program gives them."""
    for name, value in rules.items():
        if name not in switches:
            return f"there is no rule called {name!r}: the rules are {', '.join(switches)}"
        if not switches[name].admits(value):
            return f"the rule {name} can't be {value!r}"
    return None
