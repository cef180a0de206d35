"""The headings of a deck list, and the zone that they put a card in."""

from dataclasses import dataclass, replace

from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import word_key

_MAIN = ("main", "deck", "maindeck", "cards", "decklist")
_SIDE = ("side", "sb", "sidedeck")


@dataclass(frozen=True, slots=True)
class Heading:
    types: tuple[str, ...] = ()
    """The card types that belong under it."""
    zone: str | None = None


def sideboard(definition: GameDefinition) -> str | None:
    """The key of the zone that is called Sideboard."""
    zones = definition.zones.items()
    return next((k for k, z in zones if "sideboard" in map(word_key, (k, z.label, *z.headings))), None)


def headings(definition: GameDefinition) -> dict[str, Heading]:
    """By the `word_key` of each spelling."""
    found = dict.fromkeys(_MAIN, Heading(zone=definition.main_zone))
    if side := sideboard(definition):
        found |= dict.fromkeys(_SIDE, Heading(definition.zones[side].types, side))
    for key, group in definition.groups.items():
        found[word_key(key)] = found[word_key(group.label)] = Heading(group.types)
    zones: dict[str, str] = {}
    for key, zone in definition.zones.items():
        for name in map(word_key, (key, zone.label, *zone.headings)):
            found[name], zones[name] = Heading(zone.types, key), key
    for key, kind in definition.types.items():
        names = (
            definition.shown.get(key, key),
            kind.label,
            kind.plural or kind.label + "s",
            *kind.aliases,
            *(a + "s" for a in kind.aliases),
        )
        found.setdefault(word_key(kind.plural_label), Heading((key,)))
        found |= {name: Heading((key,), zones.get(name)) for name in map(word_key, names)}
    return found


class Section:
    """Where a reader is among the headings."""

    def __init__(self, under: Heading) -> None:
        self.under = under
        self._is_after_main = False
        self._is_divided: bool | None = None
        """Whether the zone's heading was followed at once by a type's. None until something follows."""

    def enter(self, heading: Heading) -> None:
        """A type's heading divides a zone, unless that came before the main deck and began with cards."""
        if heading.zone is not None:
            self.under, self._is_divided = heading, None
        else:
            self._is_divided = self._is_after_main or self._is_divided is not False
            self.under = replace(heading, zone=self.under.zone if self._is_divided else None)

    def enter_by_comment(self, heading: Heading) -> None:
        """Other programs write their headings as comments. These move between zones, and do no more."""
        types = self.under.types
        self.enter(heading)
        self.under = replace(self.under, types=types)

    def note_card(self, is_in_main: bool) -> None:
        self._is_after_main |= is_in_main
        self._is_divided = bool(self._is_divided)
