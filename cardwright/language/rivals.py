"""The places where a line can be read in more than one way.

A line is read once with the first option at each such place, and then again with each of the others. Those
that make no sense drop out, and `readings` compares the rest.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, TypeVar

from cardwright.language.lexing.words import Located, Span
from cardwright.language.records import record

T = TypeVar("T")

Standing: TypeAlias = Literal["decided", "usual", "open"]
"""How the first option stands against a rival that also makes sense.

`decided`: a convention in the manual picks it. `usual`: it is taken, with a warning. `open`: it is an error,
and so it is if a rival fails, since that may be the one that was meant.
"""


@record
class Fork:
    where: Span
    question: str
    """What the words leave open, to follow them in a message: "could mean more than one thing"."""
    options: int
    standing: Standing
    code: str


@dataclass(slots=True)
class Rivals:
    taken: Mapping[tuple[Span, str], int] = field(default_factory=dict)
    """The forks at which this reading takes another option than the first."""
    met: dict[tuple[Span, str], Fork] = field(default_factory=dict)

    def choose(
        self, where: Located, question: str, options: Sequence[T], standing: Standing, code: str = "ambiguous"
    ) -> T:
        if len(options) == 1:
            return options[0]
        span = Span(where.start, where.end)
        self.met.setdefault((span, question), Fork(span, question, len(options), standing, code))
        return options[min(self.taken.get((span, question), 0), len(options) - 1)]
