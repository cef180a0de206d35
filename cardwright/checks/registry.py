"""The lints that run over a whole set. To add one, put it in `LINTS`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cardwright.checks.compiled import CardSet
from cardwright.diagnostics import Code, Diagnostic
from cardwright.diagnostics.codes import CODES


@dataclass(frozen=True, slots=True)
class Lint:
    code: Code
    run: Callable[[CardSet], Iterable[Diagnostic]]
    """Reports all that it finds: `draft`, `allow` and `lint.ignore` are applied afterwards, by card name."""


LINTS: tuple[Lint, ...] = ()


def run_lints(cards: CardSet) -> list[Diagnostic]:
    return [diagnostic for lint in LINTS for diagnostic in lint.run(cards)]


def all_codes() -> dict[str, Code]:
    return CODES | {lint.code.name: lint.code for lint in LINTS}
