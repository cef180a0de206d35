"""The one matcher: it gives every argument of a clause to exactly one slot of a frame, or refuses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cardwright.language.lexing.words import Action, Span, Word
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.frames.slots import Slot, Slots, place_all, read_all
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Argument, Clause

if TYPE_CHECKING:
    from cardwright.language.meaning.scope import Scope

T = TypeVar("T", covariant=True)
Spare = Callable[[Argument | Word], bool]


class Frame(Generic[T]):
    """One way to write a verb.

    `make` is a class of step, whose fields the slots fill, or a function of the scope and the slots' values.
    A keyword that is no slot is passed on as it is. `when` may ask about the scope before anything is placed.
    """

    def __init__(
        self,
        verbs: Action | tuple[Action, ...],
        make: Callable[..., T],
        /,
        example: str,
        when: Callable[[Scope], object] | None = None,
        **slots: object,
    ) -> None:
        self.verbs = (verbs,) if isinstance(verbs, str) else verbs
        self.make, self.example, self.when = make, example, when
        self.slots = Slots((name, slot) for name, slot in slots.items() if isinstance(slot, Slot))
        self.constants = {name: value for name, value in slots.items() if name not in self.slots}

    def usage(self, verb: Callable[[str], str], shown: Iterable[Slot]) -> str:
        """As in "deal AMOUNT damage to UNITS". `verb` spells the verb in a form."""
        slots = sorted(shown, key=lambda s: (s.position, s.usage == "be", s.usage != "UNITS"))
        subject, aux = ([slot.usage for slot in slots if slot.position == at] for at in (0, 1))
        rest = [slot.usage for slot in slots if slot.position > 1]
        if "be" in aux and not subject and rest:
            subject = [rest.pop(0)]
        is_one = bool(subject) and not subject[0].endswith(("S", "s", "you", "I"))
        be = "is" if is_one else "am" if subject == ["I"] else "are"
        written = verb("past" if "be" in aux else "s" if is_one and not aux else "")
        verbs = [be, written] if aux == ["be"] else [be] if not aux and written == "be" else [*aux, written]
        return " ".join(filter(None, [*subject, *verbs, *rest]))

    def made(self, scope: Scope, values: dict[str, Any]) -> T:
        if not isinstance(self.make, type):
            return self.make(scope, **values, **self.constants)
        fields = {
            name: value.selector if isinstance(value, Things) else value for name, value in values.items()
        }
        return self.make(**fields, **self.constants)  # type: ignore[no-any-return]


class Frames(Generic[T]):
    """The frames for one kind of clause. Of a verb's frames, the first that places everything is used."""

    def __init__(self, what: str, frames: Iterable[Frame[T]]) -> None:
        self.what = what
        """Such a clause, in an error: "an event that an ability can watch for"."""
        self._frames = tuple(frames)
        self._by_verb: dict[str, list[Frame[T]]] = {}
        for frame in self._frames:
            for verb in frame.verbs:
                self._by_verb.setdefault(verb, []).append(frame)

    def __iter__(self) -> Iterator[Frame[T]]:
        return iter(self._frames)

    def of(self, clause: Clause) -> list[Frame[T]]:
        """Statuses share their frames, and each of a project's keywords has its own."""
        return self._by_verb.get(clause.action) or self._by_verb.get(clause.action.partition(":")[0], [])

    def match(self, scope: Scope, clause: Clause, spare: Spare | None = None) -> tuple[T, Clause]:
        """What the clause makes, and its arguments that are `spare`: those that the caller has a use for."""
        scope = replace(scope, clause=clause)
        frames = [frame for frame in self.of(clause) if frame.when is None or frame.when(scope)]
        misses: list[tuple[int, Frame[T], Clause]] = []
        tried: Frame[T] | None = None
        try:
            for tried in frames:
                if (placed := place_all(scope, tried.slots, clause)) is None:
                    continue
                readers, rest = placed
                left = rest.without(*filter(spare, rest.particles)) if spare else rest
                if not (size := bool(left.subject) + len(left.aux) + len(left.arguments)):
                    return tried.made(scope, read_all(scope, readers)), rest
                misses.append((size, tried, left))
            tried = None
            if misses:
                _, tried, left = min(misses, key=lambda miss: miss[0])
                left.only()
            raise Unreadable(clause, f"{scope.quote(clause)} is not {self.what}")
        except Unreadable as fault:
            if fault.clause is None:
                fault.clause = Span(clause.start, clause.end)
                fault.frames = tuple(sorted(self.of(clause), key=lambda frame: frame is not tried))
            raise
