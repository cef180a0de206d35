"""Groups cards that differ in nothing but their names, stats and costs."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from zlib import crc32

from cardwright.checks.compiled import CardSet, CompiledAbility, CompiledCard
from cardwright.effects.abilities import Part, Spell, Trait, parts_of
from cardwright.effects.codec import dumps


@dataclass(frozen=True, slots=True)
class Likeness:
    card: CompiledCard
    stats: tuple[tuple[str, int], ...]
    """Each stat's label and value."""
    costs: tuple[int, ...]
    """Of the card, and of its Spells and Traits, in an order that the whole group shares."""


class _Shapes:
    """Numbers each distinct effect, with its cost left out."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._seen: dict[int, list[tuple[int, int]]] = {}

    def of(self, ability: CompiledAbility) -> list[tuple[int, int]]:
        """The shape and cost of each part. Manual text is its own shape."""
        if ability.effect is None:
            return [(self._number(" ".join(ability.text.casefold().split())), 0)]
        if id(ability.effect) not in self._seen:
            found = self._seen[id(ability.effect)] = []
            for part in parts_of(ability.effect):
                prefix, cost = getattr(part, "prefix", None), 0
                if isinstance(prefix, Spell):
                    prefix, cost = Spell(0), prefix.cost
                elif isinstance(prefix, Trait):
                    prefix, cost = replace(prefix, threshold=0), prefix.threshold
                found.append((self._number((part.op, prefix, _but_prefix(part))), cost))
        return self._seen[id(ability.effect)]

    def _number(self, shape: Hashable) -> int:
        return self._numbers.setdefault(shape, len(self._numbers))


class _LastingShapes(_Shapes):
    """Its numbers are the same in every run, and two shapes may share one."""

    def of(self, ability: CompiledAbility) -> list[tuple[int, int]]:
        if ability.effect is None:
            return super().of(ability)
        return [(self._number(_but_prefix(part)), 0) for part in parts_of(ability.effect)]

    def _number(self, shape: Hashable) -> int:
        return crc32(dumps(shape).encode())


def _but_prefix(part: Part) -> tuple[object, ...]:
    return tuple([getattr(part, name) for name in part.__match_args__ if name != "prefix"])


def alike(cards: CardSet) -> list[list[Likeness]]:
    """Each group of two or more, in the order written. Drafts, tokens and faulty cards are left out."""
    groups: dict[Hashable, list[Likeness]] = defaultdict(list)
    for key, likeness in _keyed(cards, _Shapes()):
        groups[key].append(likeness)
    return [group for group in groups.values() if len(group) > 1]


def fingerprints(cards: CardSet) -> dict[int, str]:
    """By the `id` of a card, a short text that is the same for any card that is like it, in any file."""
    keyed = _keyed(cards, _LastingShapes())
    return {id(likeness.card): f"{crc32(ascii(key).encode()):x}" for key, likeness in keyed}


def _keyed(cards: CardSet, shapes: _Shapes) -> Iterator[tuple[Hashable, Likeness]]:
    stat_fields = cards.definition.with_role("stat")
    cost_fields = [key for key, field in cards.definition.with_role("cost").items() if field.kind == "number"]
    ignored = {*stat_fields, *cost_fields, *cards.definition.with_role("group")}
    for compiled in cards.cards:
        card = compiled.card
        if card.draft or card.token or compiled.errors or not compiled.complete:
            continue
        parts = sorted([part for ability in compiled.abilities for part in shapes.of(ability)])
        stats = tuple(
            (field.label, value)
            for key, field in stat_fields.items()
            if isinstance(value := card.fields.get(key), int)
        )
        traits = tuple(
            (key, tuple(sorted(value)) if isinstance(value, tuple) else value)
            for key, value in sorted(card.fields.items())
            if key not in ignored
        )
        labels, effects = tuple(label for label, _ in stats), tuple(shape for shape, _ in parts)
        paid = {key: cost for key in cost_fields if isinstance(cost := card.fields.get(key), int)}
        likeness = Likeness(compiled, stats, (*paid.values(), *(cost for _, cost in parts)))
        yield (card.type, tuple(paid), traits, tuple(sorted(card.tags)), labels, effects), likeness
