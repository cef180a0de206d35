"""What a keyword of each kind stands for, and how a line asks for it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol, TypeVar

from cardwright.effects import expressions as ex
from cardwright.effects.abilities import Limit, Part
from cardwright.effects.steps import Step
from cardwright.effects.walk import all_nodes
from cardwright.language.lexing.words import Located, Word
from cardwright.language.meaning import normal_form
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Reading
from cardwright.model.vocabulary import Keyword

if TYPE_CHECKING:
    from cardwright.language.meaning.scope import Scope

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Meaning:
    """One definition, compiled by itself. Only the fields of its kind are filled."""

    steps: tuple[Step, ...] = ()
    target: int | None = None
    """The variable that the steps read for TARGET."""
    amount: int | None = None
    """The same for N, where that is no constant."""
    abilities: tuple[Part, ...] = ()
    events: tuple[ex.Event, ...] = ()
    would: bool = False
    limit: Limit | None = None
    condition: ex.Condition | None = None
    names: tuple[str, ...] = ()
    """The ids of the cards that it names."""


class Definitions(Protocol):
    def meaning(self, keyword: Keyword, card_type: str, number: int | None, where: Located) -> Meaning:
        """With no `number`, N is read from a variable. It raises `Unreadable` at `where`."""

    def quoted(self, line: str, card_type: str) -> Reading:
        """An ability that a line quotes, with the rest of the line blanked out."""


def defined(scope: Scope, word: Word | None) -> Keyword | None:
    """The project's keyword that a noun or a verb is, if any."""
    is_keyword = word and (word.cls == "keyword" or word.value.startswith("keyword:"))
    return (
        scope.line.lexicon.keywords.get(word.value.removeprefix("keyword:")) if word and is_keyword else None
    )


def check_numbered(scope: Scope, keyword: Keyword, word: Word) -> None:
    if keyword.takes_amount and not word.form:
        help = f'write "{keyword.written(2)}"'
        raise Unreadable(word, f"{scope.quote(word)} needs its number here", help)


def check_unnumbered(scope: Scope, word: Word) -> None:
    if word.cls == "keyword" and word.form:
        raise Unreadable(
            word, f"{scope.quote(word)} can be asked for only without its number", "remove the number"
        )


def meaning_of(
    scope: Scope, keyword: Keyword, number: int | None, where: Located, card_type: str = ""
) -> Meaning:
    """As it reads on this card, or else on one of `card_type`."""
    found = scope.line.definitions.meaning(keyword, card_type or scope.line.bearer.type, number, where)
    # The card hangs on those names too, though it doesn't print them.
    scope.findings.names += [(name, where.start, where.start) for name in found.names]
    events, condition = scope.dialect.in_nouns((found.events, found.condition))
    return replace(found, events=events, condition=condition)


def own_variables(scope: Scope, value: T) -> tuple[T, dict[int, int]]:
    """A definition's variables, numbered so that they meet none of the card's."""
    used = {getattr(node, name, None) for node in all_nodes(value) for name in ("var", "result")}
    numbers = {var: scope.new_var() for var in sorted(var for var in used if var is not None)}
    return normal_form.with_variables(value, numbers), numbers
