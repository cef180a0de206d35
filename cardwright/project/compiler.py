"""Cards as written to compiled cards: one name each, pictures checked, abilities read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from cardwright.checks.compiled import CompiledAbility, CompiledCard
from cardwright.diagnostics import Diagnostic, Fix
from cardwright.diagnostics.wording import quoted
from cardwright.effects.abilities import Continuous, parts_of
from cardwright.effects.codec import is_too_deep
from cardwright.effects.expressions import Side, Units
from cardwright.effects.rules import EquipTo
from cardwright.language.reading import BROKEN, Bearer, Outline, Reading, TextProblem
from cardwright.model.card import AbilityText, Card
from cardwright.model.definition import GameDefinition
from cardwright.model.slips import is_a_slip
from cardwright.model.spelling import folded, name_key, plurals
from cardwright.model.vocabulary import OPEN_LISTS, Term
from cardwright.sources.art import ArtFault, art_fault, left_out
from cardwright.sources.entry import CardEntry
from cardwright.sources.marked import plain_of
from cardwright.sources.markup_faults import MarkupFaults
from cardwright.sources.nodes import Scalar

if TYPE_CHECKING:
    from cardwright.language import CardNames, Language

# What can be said of a text without knowing the type or rarity of its card.
_ABOUT_THE_WORDS = ("bad-prefix", "unknown-word", "too-large")

Line = tuple[str, str, str | None]
"""An ability's text, with the type and rarity of its card."""


class Compiler:
    def __init__(
        self, definition: GameDefinition, root: Path, cards: Iterable[Card], language: Language | None = None
    ) -> None:
        self.definition = definition
        self.root = root
        self._cards = {card.name: card for card in cards}
        tokens = sorted((name, c.id, _outline(c)) for name, c in self._cards.items() if c.token)
        is_open = definition.engine is not None and not definition.vocabulary.tags
        self._tags = sorted({tag for card in self._cards.values() for tag in card.tags}) if is_open else []
        """Where a game lists no tags, text may name those that its cards carry."""
        words = [*tokens, *self._tags]
        self.tokens = sha256(repr(words).encode()).hexdigest() if words else ""
        """A digest of the set's tokens and of those tags. They are words, so every line hangs on it."""
        self._art: dict[str, ArtFault | None] = {}
        self._left_out = cache(partial(left_out, root))
        self._plain = definition.notation.plain
        self.marks = MarkupFaults(definition)
        self._language = language
        self._readings: dict[str, dict[Line, Reading]] = {}

    @property
    def readings(self) -> dict[Line, Reading]:
        """Of the lines that compile whatever the set's other cards are called."""
        return self.readings_with(self.tokens)

    def readings_with(self, tokens: str) -> dict[Line, Reading]:
        """The `readings` of a set with these `tokens`. The cache adds to them."""
        return self._readings.setdefault(tokens, {})

    def for_cards(self, cards: Iterable[Card]) -> Compiler:
        """A compiler for another set of card names, sharing the language if that is built."""
        compiler = Compiler(self.definition, self.root, cards, self._language)
        if compiler._tags != self._tags:
            compiler._language = None
        compiler._readings, compiler._art = self._readings, self._art
        return compiler

    @property
    def language(self) -> Language | None:
        """None for a game whose rules text is printed as written."""
        if self._language is None and self.definition.engine is not None:
            from cardwright.language import Language

            self._language = Language.of(self.definition)
            if self._tags:
                self._language = Language.of(self._with_carried_tags(self._language))
        return self._language

    def _with_carried_tags(self, language: Language) -> GameDefinition:
        """A tag that is a word or a card's name already stays that."""
        names = set(map(name_key, self._cards))
        new = {t.lower(): t for t in self._tags if name_key(t) not in names and not language.knows(t)}
        tags = tuple(Term(name=tag) for tag in new.values())
        return self.definition.model_copy(
            update={"vocabulary": self.definition.vocabulary.model_copy(update={"tags": tags})}
        )

    @cached_property
    def names(self) -> CardNames | None:
        """The set's card names, as the language takes them."""
        if self.language is None:
            return None
        ids = {name: self._cards[name].id for name in sorted(self._cards)}
        return self.language.card_names(ids, {card.id: _outline(card) for card in self._cards.values()})

    @cached_property
    def names_digest(self) -> str:
        """Of all that a line which names a card may hang on."""
        named = sorted((name, card.id, _outline(card)) for name, card in self._cards.items())
        return sha256(repr(named).encode()).hexdigest()

    def bearer(self, card: Card) -> Bearer:
        rarities = (card.fields.get(key) for key in self._rarity_keys)
        rarity = next((value for value in rarities if isinstance(value, str)), None)
        return Bearer(card.type or self.ordinary_type, rarity, card.id)

    @cached_property
    def _rarity_keys(self) -> tuple[str, ...]:
        return tuple(self.definition.with_role("rarity"))

    @cached_property
    def ordinary_type(self) -> str:
        """The type with the most required fields; of several, the one that a deck needs most of."""
        types, quotas = self.definition.types, self.definition.limits.quota
        return max(types, key=lambda key: (len(types[key].required), quotas[key].min if key in quotas else 0))

    def compile(self, entry: CardEntry) -> tuple[CompiledCard, list[Diagnostic]]:
        """The card, and all its diagnostics as they are before `draft` and `allow`."""
        card, found = entry.card, []
        if card.art and (fault := self.art_fault(card.art)):
            found.append(entry.values["art"].fault(*fault))
            card = replace(card, art=None)
        found += self._icon_faults(entry)
        abilities, faults = self._abilities(entry, self.bearer(card))
        if (side := _carriers_side(abilities)) != "you":
            abilities, faults = self._abilities(entry, replace(self.bearer(card), carried_by=side))
        found += faults
        if "unique" in card.fields and any(a.effect and a.effect.unique for a in abilities):
            card = replace(card, fields={**card.fields, "unique": True})
        diagnostics = entry.diagnostics + [replace(d, card=card.name or None) for d in found]
        errors = tuple(d for d in diagnostics if d.is_error)
        return CompiledCard(card, abilities, entry, errors), [d for d in diagnostics if d.code != BROKEN]

    def _abilities(
        self, entry: CardEntry, bearer: Bearer
    ) -> tuple[tuple[CompiledAbility, ...], list[Diagnostic]]:
        found: list[Diagnostic] = []
        written = zip(entry.card.abilities, entry.ability_sources, strict=True)
        return tuple(self._ability(text, source, entry, bearer, found) for text, source in written), found

    def _icon_faults(self, entry: CardEntry) -> Iterator[Diagnostic]:
        for path, place in self.marks.icons(entry).items():
            if fault := self.art_fault(path):
                yield Diagnostic(fault[0], f"{path} can't be drawn: {fault[1]}", fault[2], place, "warning")
            elif fault := self._left_out(path):
                yield Diagnostic(*fault, place, "warning")

    def art_fault(self, art: str) -> ArtFault | None:
        if art not in self._art:
            self._art[art] = art_fault(self.root, art)
        return self._art[art]

    def _read(self, text: str, bearer: Bearer) -> Reading:
        """Neither the language nor the table of names is built until a line needs it."""
        line = (text, bearer.type, bearer.rarity)
        is_usual = bearer.carried_by == "you"
        if is_usual and (reading := self.readings.get(line)) is not None:
            return reading
        assert self.language is not None
        has_names = bool(self.tokens) or "names" in self.__dict__
        reading = self.language.read(text, bearer, self.names if has_names else None)
        if (reading.effect is None or reading.names) and not has_names:
            reading = self.language.read(text, bearer, self.names)
        reading = loadable(reading, text)
        if is_usual and reading.effect is not None and not reading.names:
            self.readings[line] = reading
        return reading

    def _ability(
        self,
        ability: AbilityText,
        source: Scalar | None,
        entry: CardEntry,
        bearer: Bearer,
        found: list[Diagnostic],
    ) -> CompiledAbility:
        manual = ability.manual or self.definition.engine is None
        text, name = self._plain(ability.text), ability.name and self._plain(ability.name)
        if manual or source is None:
            where = source or Scalar(entry.node.origin, entry.node.start, entry.node.start, "")
            return CompiledAbility(text, name, manual, None, where)
        plain = plain_of(source)
        has_asides = plain.italic and "(" in text and plain.text == text
        reading = self._read(self.language.to_read(plain) if has_asides and self.language else text, bearer)
        for problem in reading.problems:
            if self._is_sure(problem, entry, bearer):
                place = source.span(problem.start, problem.end)
                fix = self._fix(problem, source)
                found.append(
                    Diagnostic(problem.code, problem.message, problem.help, place, problem.severity, fix=fix)
                )
        return CompiledAbility(text, name, False, reading.effect, source, reading.names)

    def _fix(self, problem: TextProblem, source: Scalar) -> Fix | None:
        """A word that is only near a tag or a card's name may be a new one."""
        if problem.fix is None:
            return None
        written = source.text[problem.start : problem.end]
        is_a_name = problem.code == "unknown-word" and folded(problem.fix) in self._name_words
        if is_a_name and not is_a_slip(written, problem.fix):
            return None
        return source.fix(problem.start, problem.end, problem.fix)

    @cached_property
    def _name_words(self) -> set[str]:
        terms = [term for kind in OPEN_LISTS for term in getattr(self.definition.vocabulary, kind)]
        names = (*self._cards, *(name for term in terms for name in (term.name, *term.forms)))
        words = {word for name in names for word in re.findall(r"[\w']+", folded(name))}
        return words.union(*map(plurals, words))

    def _is_sure(self, problem: TextProblem, entry: CardEntry, bearer: Bearer) -> bool:
        """False if it may only follow from a faulty type or rarity, which has its own error."""
        if not entry.card.type:
            return problem.code in _ABOUT_THE_WORDS
        needs_rarity = not set(self._rarity_keys).isdisjoint(self.definition.types[entry.card.type].required)
        return problem.code != "bonus-not-allowed" or bearer.rarity is not None or not needs_rarity


def _carriers_side(abilities: Iterable[CompiledAbility]) -> Side:
    """One line's "Play on an enemy minion" settles who "its owner" is in the others."""
    parts = (part for ability in abilities if ability.effect for part in parts_of(ability.effect))
    rules = (rule for part in parts if isinstance(part, Continuous) for rule in part.rules)
    return next((r.who.side for r in rules if isinstance(r, EquipTo) and isinstance(r.who, Units)), "you")


def _outline(card: Card) -> Outline:
    second = next((card.fields[key] for key in ("health", "life", "durability") if key in card.fields), None)
    return Outline(card.type, card.token, f"{card.fields.get('attack')}/{second}")


def loadable(reading: Reading, text: str) -> Reading:
    """`reading`, or an error in its place if no bundle could hold its effect."""
    if reading.effect is None or not is_too_deep(reading.effect):
        return reading
    message = "this ability has too many clauses inside one another to be played"
    help = "make it several sentences or abilities, or mark it `manual: true`"
    return Reading(None, (TextProblem("too-large", message, help, 0, len(text)),))


def separate_ids(entries: Iterable[CardEntry]) -> None:
    """ "Fire" and "Fire!" are two names that suggest one id. The shorter keeps it, whatever their order."""
    by_id: dict[str, list[CardEntry]] = {}
    for entry in entries:
        if "id" not in entry.values:
            by_id.setdefault(entry.card.id, []).append(entry)
    for alike in (alike for alike in by_id.values() if len(alike) > 1):
        plainest = min((name_key(entry.card.name) for entry in alike), key=lambda name: (len(name), name))
        for entry in alike:
            if (name := name_key(entry.card.name)) != plainest:
                entry.card = replace(entry.card, id=f"{entry.card.id}-{crc32(name.encode()):08x}")


def duplicates(entries: Sequence[CardEntry], definition: GameDefinition) -> dict[int, Diagnostic]:
    """By index, the error of each entry that repeats a name or id. A draft gives way to a finished card."""
    taken: dict[tuple[str, str], CardEntry | None] = {}
    for card in definition.built_in_cards:
        taken["name", name_key(card.name)] = taken["id", card.id.casefold()] = None
    found = {}
    for index, entry in sorted(enumerate(entries), key=lambda pair: pair[1].card.draft):
        card = entry.card
        if not card.name:
            continue
        keys = [("name", name_key(card.name))] * (not definition.repeated_names) + [
            ("id", card.id.casefold())
        ]
        if clash := next((key for key in keys if key in taken), None):
            found[index] = _duplicate(entry, taken[clash], clash[0])
        else:
            taken |= dict.fromkeys(keys, entry)
    return found


def _duplicate(entry: CardEntry, other: CardEntry | None, key: str) -> Diagnostic:
    name = entry.card.name
    if other is None:
        message = f"{quoted(name)} has the {key} of one of the game's built-in cards"
        return Diagnostic("duplicate-name", message, "rename it, or remove it", entry.place(key), card=name)
    what = f"are named {quoted(name)}" if key == "name" else f"have the id {quoted(entry.card.id)}"
    help = "rename one of them" if key == "name" else "give one of them an `id` of its own"
    where = other.place(key)
    message = f"two cards {what}; the other is at {where}"
    return Diagnostic(
        "duplicate-name", message, help, entry.place(key), card=name, related=(("the other card", where),)
    )
