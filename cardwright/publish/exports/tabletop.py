"""Sheets and saved objects for Tabletop Simulator."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from statistics import mode
from typing import Any

from PIL import Image

from cardwright.checks.compiled import CheckedDeck
from cardwright.diagnostics import Diagnostic
from cardwright.model.card import Card
from cardwright.model.layouts import POKER, Size
from cardwright.publish.edition import Edition, Progress
from cardwright.publish.exports.markers import marker_bags
from cardwright.publish.exports.pictures import Camera, Canvas, Exported, as_jpeg, opened, upright
from cardwright.publish.exports.plain_text import properties, reminders, rules_text
from cardwright.publish.face.model import Face, Picture
from cardwright.publish.face.wording import one_line
from cardwright.publish.printing.pdf import check_size

CELL = (405, 567)
_GRID = (10, 7)
_LARGEST = 4096
"""The most columns and rows of a sheet, and the most pixels along its side."""
_PILE_GAP = 3.0


def _transform(size: Size, place: int = 0, face_up: bool = False) -> dict[str, float]:
    position = {"posX": place * _PILE_GAP, "posY": 1.0, "posZ": 0.0}
    turn = {"rotX": 0.0, "rotY": 180.0, "rotZ": 0.0 if face_up else 180.0}
    scale = round(max(size) / POKER.height, 3)
    return {**position, **turn, "scaleX": scale, "scaleY": 1.0, "scaleZ": scale}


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

    def keep(self, label: str, image: Image.Image) -> str:
        # The program caches a picture by its address, so the name changes with the content.
        picture = Picture.of(as_jpeg(image), "jpg")
        self.files[f"{label}-{picture.name}"] = picture.data
        return self._address_of(f"{label}-{picture.name}")

    def draw(self, cards: Sequence[Card], progress: Progress) -> list[Diagnostic]:
        """A sheet holds cards of one size, with one back for all or another sheet of a back for each."""
        faces = self._edition.faces
        backs = {card.id: faces.back(card) for card in cards}
        uses = Counter(backs.values())
        groups: dict[tuple[Size, Face | None], list[Card]] = {}
        for card in cards:
            is_own = uses[backs[card.id]] == 1 and faces.has_own_back(card)
            groups.setdefault((faces.size(card).upright, None if is_own else backs[card.id]), []).append(card)
        warnings = []
        for (size, back), alike in groups.items():
            canvas = Canvas(CELL, dots=min(CELL[0] / POKER.width, _LARGEST / 2 / size.height))
            camera = Camera(self._edition, canvas, progress)
            most = [
                min(count, _LARGEST // side) for count, side in zip(_GRID, canvas.trim(size), strict=True)
            ]
            shared = back and camera.back(back, size)
            shots = camera.cards(alike)
            # The last slot holds a back, which is what the program may show of a card in someone else's hand.
            while batch := list(islice(shots, most[0] * most[1] - 1)):
                own = [] if shared else [camera.back(backs[card.id], size) for card, _ in batch]
                self._add_sheet(batch, most[0], shared or camera.back(faces.plain_back(size), size), own)
            warnings += camera.warnings
        return warnings

    def _add_sheet(
        self,
        shots: Sequence[tuple[Card, bytes]],
        most_columns: int,
        back: Image.Image,
        own_backs: list[Image.Image],
    ) -> None:
        number = len(self._sheets) + 1
        # The program wants at least two columns and two rows.
        columns = max(2, min(most_columns, len(shots) + 1))
        rows = max(2, -(-(len(shots) + 1) // columns))

        def sheet(images: Iterable[Image.Image]) -> Image.Image:
            whole = Image.new("RGB", (columns * back.width, rows * back.height))
            for slot, image in chain(enumerate(images), [(columns * rows - 1, back)]):
                whole.paste(image, (slot % columns * back.width, slot // columns * back.height))
            return whole

        self._slots |= {card.id: number * 100 + slot for slot, (card, _) in enumerate(shots)}
        self._sheets[str(number)] = {
            "FaceURL": self.keep(f"sheet-{number}", sheet(upright(opened(png)) for _, png in shots)),
            "BackURL": self.keep(f"backs-{number}", sheet(own_backs))
            if own_backs
            else self.keep("back", back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": bool(own_backs),
            "Type": 0,
        }

    def _sheets_of(self, slots: Sequence[int]) -> dict[str, Any]:
        return {str(number): self._sheets[str(number)] for number in sorted({slot // 100 for slot in slots})}

    def _card(self, card: Card) -> dict[str, Any]:
        wording, slot = self._edition.designer.wording, self._slots[card.id]
        facts = ", ".join(f"{label} {value}" for label, value in properties(wording, card).values())
        lines = [wording.type_line(card), facts, rules_text(wording, card)]
        lines += reminders(wording, card)
        if reverse := self._edition.faces.reverse(card):
            lines += [f"Other side: {reverse.name}", rules_text(wording, reverse)]
        size = self._edition.faces.size(card)
        return {
            "Name": "Card",
            "CardID": slot,
            "Nickname": _unmarked(one_line(card.name)),
            "Description": _unmarked("\n".join(filter(None, lines))),
            "Transform": _transform(size),
            "SidewaysCard": size.is_landscape,
            "CustomDeck": self._sheets_of([slot]),
        }

    def pile(
        self, name: str, copies: Sequence[tuple[Card, int]], place: int, face_up: bool
    ) -> dict[str, Any]:
        cards = [each for card, count in copies for each in [self._card(card)] * count]
        size = mode(self._edition.faces.size(card) for card, count in copies for _ in range(count))
        if len(cards) == 1:
            return {**cards[0], "Transform": _transform(size, place, face_up)}
        slots = [card["CardID"] for card in cards]
        return {
            "Name": "DeckCustom",
            "Nickname": _unmarked(one_line(name)),
            "Transform": _transform(size, place, face_up),
            "SidewaysCard": size.is_landscape,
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
    tokens = [edition.tokens.brought_by(chain(*zones.values())) for zones in contents]
    check_size(whole)
    cards = {card.id: card for card, _ in chain(whole, in_decks, *tokens)}
    table = _Table(edition, address_of)
    warnings = table.draw(list(cards.values()), progress)
    if whole:
        table.save("set.json", edition.project.title, [table.pile(edition.project.title, whole, 0, True)])
    for deck, zones, made in zip(decks, contents, tokens, strict=True):
        piles = []
        for place, (key, entries) in enumerate(zones.items()):
            check_size(entries)
            zone = edition.definition.zones[key]
            piles.append(table.pile(f"{deck.deck.name}: {zone.label}", entries, place, not zone.drawn))
        if made:
            check_size(made)
            piles.append(table.pile(f"{deck.deck.name}: Tokens", made, len(piles), True))
        table.save(f"deck-{edition.deck_stem(deck)}.json", deck.deck.name, piles)
    if bags := list(marker_bags(edition, table.keep, _unmarked)):
        table.save("markers.json", f"{edition.project.title}: markers", bags)
    return Exported(table.files, warnings)
