"""Sheets and saved objects for Tabletop Simulator."""

import json
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from PIL import Image

from cardwright.checks.compiled import CheckedDeck
from cardwright.model.card import Card
from cardwright.publish.edition import Edition, Progress
from cardwright.publish.exports.pictures import Camera, Canvas, Exported, as_jpeg, opened
from cardwright.publish.exports.plain_text import properties, rules_text
from cardwright.publish.face.model import Picture
from cardwright.publish.face.wording import one_line
from cardwright.publish.printing.pdf import check_size

CELL = (405, 567)
_COLUMNS, _ROWS = 10, 7
_PER_SHEET = _COLUMNS * _ROWS - 1
"""The last slot holds the back, which is what a card in someone else's hand shows."""
_PILE_GAP = 3.0


def _transform(place: int = 0, face_up: bool = False) -> dict[str, float]:
    position = {"posX": place * _PILE_GAP, "posY": 1.0, "posZ": 0.0}
    turn = {"rotX": 0.0, "rotY": 180.0, "rotZ": 0.0 if face_up else 180.0}
    return {**position, **turn, "scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0}


def _unmarked(text: str) -> str:
    """The program reads [b] and [ff0000] as formatting."""
    return text.replace("[", "(").replace("]", ")")


class _Table:
    def __init__(self, edition: Edition, address_of: Callable[[str], str]) -> None:
        self._edition = edition
        self._address_of = address_of
        self.files: dict[str, bytes] = {}
        self._sheets: dict[str, dict[str, Any]] = {}
        self._slots: dict[str, int] = {}

    def _keep(self, label: str, image: Image.Image) -> str:
        # The program caches a picture by its address, so the name changes with the content.
        picture = Picture.of(as_jpeg(image), "jpg")
        self.files[f"{label}-{picture.name}"] = picture.data
        return self._address_of(f"{label}-{picture.name}")

    def draw(self, camera: Camera, cards: Sequence[Card]) -> None:
        back = opened(camera.back())
        back_address = self._keep("back", back)
        shots = camera.cards(cards)
        while batch := list(islice(shots, _PER_SHEET)):
            number = len(self._sheets) + 1
            # The program wants at least two columns and two rows.
            columns = max(2, min(_COLUMNS, len(batch) + 1))
            rows = max(2, -(-(len(batch) + 1) // columns))
            sheet = Image.new("RGB", (columns * CELL[0], rows * CELL[1]))
            for slot, (card, png) in enumerate(batch):
                sheet.paste(opened(png), (slot % columns * CELL[0], slot // columns * CELL[1]))
                self._slots[card.id] = number * 100 + slot
            sheet.paste(back, ((columns - 1) * CELL[0], (rows - 1) * CELL[1]))
            self._sheets[str(number)] = {
                "FaceURL": self._keep(f"sheet-{number}", sheet),
                "BackURL": back_address,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": False,
                "Type": 0,
            }

    def _sheets_of(self, slots: Sequence[int]) -> dict[str, Any]:
        return {str(number): self._sheets[str(number)] for number in sorted({slot // 100 for slot in slots})}

    def _card(self, card: Card) -> dict[str, Any]:
        wording, slot = self._edition.designer.wording, self._slots[card.id]
        facts = ", ".join(f"{label} {value}" for label, value in properties(wording, card).values())
        lines = (wording.type_line(card), facts, rules_text(wording, card))
        return {
            "Name": "Card",
            "CardID": slot,
            "Nickname": _unmarked(one_line(card.name)),
            "Description": _unmarked("\n".join(filter(None, lines))),
            "Transform": _transform(),
            "CustomDeck": self._sheets_of([slot]),
        }

    def pile(
        self, name: str, copies: Sequence[tuple[Card, int]], place: int, face_up: bool
    ) -> dict[str, Any]:
        cards = [each for card, count in copies for each in [self._card(card)] * count]
        if len(cards) == 1:
            return {**cards[0], "Transform": _transform(place, face_up)}
        slots = [card["CardID"] for card in cards]
        return {
            "Name": "DeckCustom",
            "Nickname": _unmarked(one_line(name)),
            "Transform": _transform(place, face_up),
            "DeckIDs": slots,
            "CustomDeck": self._sheets_of(slots),
            "ContainedObjects": cards,
        }

    def save(self, file: str, name: str, piles: list[dict[str, Any]]) -> None:
        saved = {"SaveName": one_line(name), "ObjectStates": piles}
        self.files[file] = json.dumps(saved, indent=1).encode() + b"\n"


def tabletop_files(
    edition: Edition,
    whole: Sequence[tuple[Card, int]],
    decks: Sequence[CheckedDeck],
    address_of: Callable[[str], str],
    progress: Progress,
) -> Exported:
    """`whole` is the pile of the set itself, which is empty when only a deck is exported."""
    contents = [edition.contents(deck) for deck in decks]
    in_decks = [entry for zones in contents for entries in zones.values() for entry in entries]
    check_size(whole)
    cards = {card.id: card for card, _ in (*whole, *in_decks)}
    camera = Camera(edition, Canvas(CELL, CELL), progress)
    table = _Table(edition, address_of)
    table.draw(camera, list(cards.values()))
    if whole:
        table.save("set.json", edition.project.title, [table.pile(edition.project.title, whole, 0, True)])
    for deck, zones in zip(decks, contents, strict=True):
        piles = []
        for place, (key, entries) in enumerate(zones.items()):
            check_size(entries)
            zone = edition.definition.zones[key]
            piles.append(table.pile(f"{deck.deck.name}: {zone.label}", entries, place, not zone.drawn))
        table.save(f"deck-{edition.deck_stem(deck)}.json", deck.deck.name, piles)
    return Exported(table.files, camera.warnings)
