"""What is kept of one card file: a line of JSON for the file, then a line of detail for each card."""

import json
from collections.abc import Iterator
from dataclasses import astuple, dataclass, field, fields
from functools import cached_property
from typing import Any

from cardwright.checks.compiled import CompiledAbility, CompiledCard
from cardwright.checks.piecewise import CardNotes
from cardwright.checks.proofreading import Tally
from cardwright.diagnostics import Diagnostic, Place
from cardwright.effects.abilities import Ability
from cardwright.effects.codec import dumps, from_json
from cardwright.language.reading import Bearer, Reading, TextProblem
from cardwright.model.card import Card
from cardwright.project.cache import packing
from cardwright.project.compiler import Compiler, Line
from cardwright.sources.entry import CardEntry
from cardwright.sources.nodes import Node, Scalar

_PLACED = ("name", "id", "allow", "art", "back")
_FOR_LAYOUTS = ("art", "artist", "back", "flavor", "token")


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
    tokens: str
    """The digest of the set's tokens, on which every reading depends."""
    surroundings: str
    """What the card lints knew of the rest of the set."""
    claims: list[str]
    """The names and ids that no other file may have."""
    notes: list[str]
    unread_text: str | None
    tally: Tally
    """Its words, for proofreading."""
    marks: str
    """The digest of what proofreading found in it."""
    proofs: str
    """The digest of every file's content and marks, when this was recorded."""
    problems: list[Any] = field(default_factory=list)
    """Packed diagnostics of reading and compiling."""
    findings: list[Any] = field(default_factory=list)
    """Packed diagnostics of the card lints."""
    outlines: list[Any] = field(default_factory=list)
    """For each card, what every run needs."""
    details: list[bytes] = field(default_factory=list)
    """For each card, what is unpacked only when a lint or a deck asks."""

    def dumps(self) -> bytes:
        head = [getattr(self, part.name) for part in fields(self)[:-1]]
        return b"\n".join([dumps(head).encode(), *self.details])

    @classmethod
    def loads(cls, body: bytes) -> "FileRecord":
        head, *details = body.split(b"\n")
        values: list[Any] = [*json.loads(head), details]
        return cls(*values)

    @cached_property
    def cards(self) -> list["KeptCard"]:
        return [KeptCard(self.file, *both) for both in zip(self.outlines, self.details, strict=True)]

    @cached_property
    def noted(self) -> list[tuple[CompiledCard, CardNotes]]:
        return [(card, card.notes) for card in self.cards]


class Packer:
    """Adds cards to records, with only the fields that checks look at: no private notes."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler

    def add(self, record: FileRecord, compiled: CompiledCard, notes: CardNotes) -> None:
        card = compiled.card
        named = [card.id, card.name, card.type, dict(card.fields), card.tags]
        shown = {key: value for key in _FOR_LAYOUTS if (value := getattr(card, key))} | {
            "copies": card.copies
        }
        record.outlines.append([*named, shown, card.draft, card.allow, compiled.tally, notes])
        bearer = self._compiler.bearer(card)
        abilities = [self._ability(ability, bearer) for ability in compiled.abilities]
        places = {
            key: packing.packed_place(compiled.place(key)) for key in _PLACED if key in compiled.entry.values
        }
        errors = [packing.packed_diagnostic(error) for error in compiled.errors]
        effects = [ability.effect for ability in compiled.abilities]
        detail = [
            abilities,
            [*places.items()],
            errors,
            compiled.complete,
            bearer.type,
            bearer.rarity,
            effects,
        ]
        record.details.append(dumps(detail).encode())

    def _ability(self, ability: CompiledAbility, bearer: Bearer) -> list[Any]:
        line, source = (ability.text, bearer.type, bearer.rarity), ability.source
        reading = None if ability.effect is None else self._compiler.readings.get(line)
        # The same words may mean something else with their brackets in italics.
        reading = reading if reading and reading.effect == ability.effect else None
        where = [packing.packed_place(ability.place()), source.start, source.end, source.offset]
        problems = reading and [astuple(problem) for problem in reading.problems]
        return [ability.text, ability.name, ability.manual, ability.names, where, problems]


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
        card_id, name, card_type, values, tags, shown, draft, allow, tally, notes = outline
        values = {key: tuple(value) if type(value) is list else value for key, value in values.items()}
        card = Card(card_id, name, card_type, values, tuple(tags), draft=draft, allow=tuple(allow), **shown)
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
        return json.loads(self._packed)

    @cached_property
    def _effects(self) -> list[Ability | None]:
        return [effect and from_json(effect) for effect in self._detail[-1]]

    @cached_property
    def abilities(self) -> tuple[CompiledAbility, ...]:
        found = []
        for ability, effect in zip(self._detail[0], self._effects, strict=True):
            text, name, manual, names, (place, start, end, offset), _ = ability
            source = Scalar(_KeptOrigin(self.file, place), start, end, text, offset=offset)
            found.append(CompiledAbility(text, name, manual, effect, source, packing.as_tuple(names)))
        return tuple(found)

    @cached_property
    def entry(self) -> CardEntry:
        values = {key: Node(_KeptOrigin(self.file, place), 0, 0) for key, place in self._detail[1]}
        return CardEntry(self.card, values["name"], values, (), self._detail[3], [])

    @cached_property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(map(packing.unpacked_diagnostic, self._detail[2]))

    def readings(self) -> Iterator[tuple[Line, Reading]]:
        """Those that hold whatever else in the file or the set has changed."""
        abilities, *_, card_type, rarity, _ = self._detail
        for (text, *_, problems), effect in zip(abilities, self._effects, strict=True):
            if problems is not None:
                yield (text, card_type, rarity), Reading(effect, tuple(TextProblem(*p) for p in problems))
