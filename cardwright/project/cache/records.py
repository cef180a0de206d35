"""What is kept of one card file: a line of JSON for the file, then a line of detail for each card."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, fields
from functools import cached_property
from typing import Any

from cardwright.checks.compiled import CompiledAbility, CompiledCard
from cardwright.checks.piecewise import CardNotes
from cardwright.diagnostics import Diagnostic, Place
from cardwright.language.reading import Bearer, Reading, TextProblem
from cardwright.model.card import Card
from cardwright.project.cache import packing
from cardwright.project.compiler import Line
from cardwright.sources.entry import CardEntry
from cardwright.sources.nodes import Node, Scalar

_PLACED = ("name", "id", "allow")


@dataclass(eq=False)
class FileRecord:
    file: str
    key: str
    """Of the settings and our version."""
    content: str | None
    """The file's digest. None if the record is good only for its readings."""
    pictures: dict[str, str]
    """The stamp of each picture that the cards name."""
    names: str | None
    """The digest of the set's card names, if a reading depends on them."""
    surroundings: str
    """What the card lints knew of the rest of the set."""
    claims: list[str]
    """The names and ids that no other file may have."""
    notes: list[str]
    unread_text: str | None
    problems: list[Any]
    """Packed diagnostics of reading and compiling."""
    findings: list[Any]
    """Packed diagnostics of the card lints."""
    outlines: list[Any]
    """For each card, what every run needs."""
    details: list[bytes]
    """For each card, what is unpacked only when a lint or a deck asks."""

    def dumps(self) -> bytes:
        head = [getattr(self, field.name) for field in fields(self)[:-1]]
        return b"\n".join([packing.dumps(head).encode(), *self.details])

    @classmethod
    def loads(cls, body: bytes) -> "FileRecord":
        head, *details = body.split(b"\n")
        values: list[Any] = [*json.loads(head), details]
        return cls(*values)

    @cached_property
    def cards(self) -> list["KeptCard"]:
        return [KeptCard(self.file, *both) for both in zip(self.outlines, self.details, strict=True)]


def outline(compiled: CompiledCard, notes: CardNotes) -> list[Any]:
    """A kept card has only the fields that checks look at: no flavor, art or private notes."""
    card = compiled.card
    return [
        card.id,
        card.name,
        card.type,
        dict(card.fields),
        card.tags,
        card.draft,
        card.allow,
        compiled.tally,
        notes,
    ]


def detail(compiled: CompiledCard, bearer: Bearer, readings: Mapping[Line, Reading]) -> bytes:
    abilities = []
    for ability in compiled.abilities:
        reading = None if ability.effect is None else readings.get((ability.text, bearer.type, bearer.rarity))
        source = ability.source
        where = [packing.packed_place(ability.place()), source.start, source.end, source.offset]
        problems = reading and [astuple(problem) for problem in reading.problems]
        abilities.append(
            [ability.text, ability.name, ability.manual, ability.effect, ability.names, where, problems]
        )
    places = [packing.packed_place(compiled.place(key)) for key in _PLACED]
    errors = [packing.packed_diagnostic(error) for error in compiled.errors]
    return packing.dumps([abilities, places, errors, compiled.complete, bearer.type, bearer.rarity]).encode()


@dataclass(eq=False)
class _KeptOrigin:
    """Of a value whose place is known, but not the places within it."""

    file: str
    place: list[Any]

    def place_of(self, node: Node) -> Place:
        return packing.unpacked_place(self.place)

    def place_within(self, scalar: Scalar, start: int, end: int) -> Place:
        return self.place_of(scalar)

    def fix_within(self, scalar: Scalar, start: int, end: int, text: str) -> None:
        return None


class KeptCard(CompiledCard):
    """A card of a file that hasn't changed. Its abilities are unpacked when they are first asked for."""

    notes: CardNotes
    _file: str
    _packed: bytes
    _tally: tuple[int, int, int]

    def __init__(self, file: str, outline: list[Any], detail: bytes) -> None:
        card_id, name, card_type, values, tags, draft, allow, tally, notes = outline
        values = {key: tuple(value) if type(value) is list else value for key, value in values.items()}
        card = Card(card_id, name, card_type, values, tuple(tags), draft=draft, allow=tuple(allow))
        object.__setattr__(self, "card", card)
        vars(self).update(notes=notes, _file=file, _packed=detail, _tally=tuple(tally))

    @property
    def file(self) -> str:
        return self._file

    @property
    def tally(self) -> tuple[int, int, int]:
        return self._tally

    @cached_property
    def _detail(self) -> Any:
        return packing.loads_effects(self._packed.decode())

    @cached_property
    def abilities(self) -> tuple[CompiledAbility, ...]:
        found = []
        for text, name, manual, effect, names, (place, start, end, offset), _ in self._detail[0]:
            source = Scalar(_KeptOrigin(self.file, place), start, end, text, offset=offset)
            found.append(CompiledAbility(text, name, manual, effect, source, packing.as_tuple(names)))
        return tuple(found)

    @cached_property
    def entry(self) -> CardEntry:
        nodes = [Node(_KeptOrigin(self.file, place), 0, 0) for place in self._detail[1]]
        values = dict(zip(_PLACED, nodes, strict=True))
        return CardEntry(self.card, nodes[0], values, (), self._detail[3], [])

    @cached_property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(map(packing.unpacked_diagnostic, self._detail[2]))

    def readings(self) -> Iterator[tuple[Line, Reading]]:
        """Those that hold whatever else in the file or the set has changed."""
        abilities, *_, card_type, rarity = self._detail
        for text, _, _, effect, _, _, problems in abilities:
            if problems is not None:
                yield (text, card_type, rarity), Reading(effect, tuple(TextProblem(*p) for p in problems))
