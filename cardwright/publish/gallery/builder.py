"""What `builder.html` is given, and the address that opens a deck in it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any
from urllib.parse import quote

from cardwright.checks.deck_profile import LATER_DRAWS, lowest_cost, starting_hand
from cardwright.checks.uncastable import prices
from cardwright.model.card import Card
from cardwright.model.deck import Deck
from cardwright.model.spelling import PLAIN_LETTERS
from cardwright.model.withholding import naming_only
from cardwright.publish.edition import Edition
from cardwright.publish.gallery.index import SearchIndex
from cardwright.publish.gallery.rule_data import RuleData
from cardwright.sources.card_index import short_names
from cardwright.sources.deck_headings import headings, sideboard
from cardwright.sources.deck_writer import listed_name

ADDRESS = "builder.html"
_DECK_LOGIC = ("data", "rules", "names", "reading", "writing", "state")
_VIEWS = ("parts", "advice", "pool", "deck", "profile", "main")
SCRIPTS = tuple(f"builder/{name}.js" for name in (*_DECK_LOGIC, *_VIEWS))
ASSETS = ("builder.css", *SCRIPTS)


def address_of(deck: Deck, title: str) -> str:
    """As `builder/writing.js` writes one."""

    def encoded(text: str) -> str:
        return quote(text, safe="", errors="replace")

    parts = {"name": [encoded(title)], "format": [encoded(deck.format)] if deck.format else []}
    for entry in deck.entries:
        key = f"cards-{entry.zone}" if entry.aside else "cards"
        parts.setdefault(key, []).append(f"{encoded(entry.card.id)}:{entry.count}")
    parts["unread"] = [encoded(f"{count} {name}") for name, count in deck.unknown]
    return ADDRESS + "#" + "&".join(f"{encoded(key)}={','.join(held)}" for key, held in parts.items() if held)


class Builder:
    def __init__(self, edition: Edition, index: SearchIndex) -> None:
        self._edition, self._index = edition, index
        self._definition = naming_only(edition.cards, edition.definition)
        self.cards = [card for card in (*edition.cards, *edition.definition.built_in_cards) if not card.token]
        self._color_keys = list(edition.definition.with_role("color"))

    @property
    def formats(self) -> list[tuple[str, str]]:
        return [(key, format.label) for key, format in self._definition.formats.items()]

    @property
    def targets(self) -> list[tuple[str, str]]:
        """The zones that a player has to choose between, the usual one first."""
        game = self._definition
        shared = (zones for kind in game.types if len(zones := game.zones_of(kind)) > 1)
        return [(key, game.zones[key].label) for key in dict.fromkeys(z for zones in shared for z in zones)]

    def data(self, pictures: Mapping[str, str]) -> dict[str, Any]:
        """`pictures` has the address of each card's art, by its id."""
        game, index, looks = self._definition, self._index, self._edition.designer.looks
        tints: dict[str, str | None] = {}
        for key in self._color_keys:
            tints |= {
                printed: looks.of_value(key, held).tint for held, printed in game.values_of(key).items()
            }
            tints |= {
                value: None for card in self.cards for value in self._values(card, key) if value not in tints
            }
        return {
            "cards": [self._card(card, pictures[card.id]) for card in self.cards],
            "zones": [
                {"key": key, "label": zone.label, "drawn": zone.drawn} for key, zone in game.zones.items()
            ],
            "types": {
                key: {"label": kind.label, "zones": game.zones_of(key)} for key, kind in game.types.items()
            },
            "headings": {key: asdict(heading) for key, heading in headings(game).items()},
            "mainZone": game.main_zone,
            "sideboard": sideboard(game),
            "plainLetters": PLAIN_LETTERS,
            "tints": tints,
            "hand": starting_hand(self._edition.project),
            "tokens": [card.name for card in self._edition.cards if card.token],
            "laterDraws": LATER_DRAWS,
            **RuleData(game, self.cards).to_json(),
            "search": {
                "fields": index.fields_json(),
                "cards": [{"fields": index.records[card.id]} for card in self.cards],
            },
        }

    def _values(self, card: Card, key: str) -> list[str]:
        return list(self._edition.designer.wording.values(card, key))

    def _card(self, card: Card, art: str) -> dict[str, Any]:
        edition, game = self._edition, self._definition
        compiled, listed = edition.project.by_id.get(card.id), listed_name(card, edition.card_index)
        paid_by = ((key, zone.pays_for) for key, zone in game.zones.items() if zone.pays_for)
        where_given = {
            "listed": listed != card.name and listed,
            "aliases": not compiled and short_names(card, game),
            "colors": [value for key in self._color_keys for value in self._values(card, key)],
            "pays": {zone: values for zone, key in paid_by if (values := self._values(card, key))},
            "priced": compiled and any(prices(compiled)),
        }
        cost = lowest_cost(card, edition.project)
        return {
            "id": card.id,
            "name": card.name,
            "type": card.type,
            "art": art,
            **({} if cost is None else {"cost": cost}),
            **{key: value for key, value in where_given.items() if value},
        }
