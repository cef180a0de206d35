"""Each card's front and back, by its layout or in the built-in frame. All that is published draws these."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from cardwright.model.card import Card
from cardwright.model.layouts import SLOT, FillLayer, Fit, Layer, Layout, PictureLayer, Size, TextLayer
from cardwright.model.where import held
from cardwright.project.design import ART, Design
from cardwright.publish.face import extras, svg
from cardwright.publish.face.compose import Designer
from cardwright.publish.face.fitting import fit_text
from cardwright.publish.face.fonts import family_key
from cardwright.publish.face.layer_text import LayerText
from cardwright.publish.face.model import Body, Box, Face, Picture, Plate, Run
from cardwright.publish.face.picture import generated_picture
from cardwright.publish.face.runs import paragraphs_of
from cardwright.publish.own_files import OwnFiles

_POINT = 254 / 72
_DOTS = 400 / 254
"""The pixels that a picture keeps for each tenth of a millimetre of its box."""
_GENERATED_HEIGHT = 380
"""A generated picture is drawn this tall, and scaled to its box."""
_USUAL_ART = Box(0, 0, 546, _GENERATED_HEIGHT)


def _pixels(box: Box) -> tuple[int, int]:
    return round(box.width * _DOTS), round(box.height * _DOTS)


class Faces:
    def __init__(
        self, designer: Designer, design: Design, files: OwnFiles, published: Mapping[str, Card]
    ) -> None:
        self._designer, self._design, self._files, self._published = designer, design, files, published
        self._text = LayerText(designer)
        self.layout = design.layout_of
        self._plain_back = cache(lambda size: extras.back(designer, size))
        self._picture_back = cache(self._back_from)

    def size(self, card: Card) -> Size:
        return self.layout(card).size

    def front(self, card: Card) -> Face:
        """With low ink, a layout gives only its size."""
        layout = self.layout(card)
        if not layout.layers or self._designer.low_ink:
            return self._designer.framed(card, layout.size)
        parts = (self._part(layer, card) for layer in layout.layers if layer.is_on(card))
        layers = (*filter(None, parts), *self._marks(card, layout))
        background = self._color(layout.background, card) or "#ffffff"
        return Face(card.name, None, background, (), size=layout.size, layers=layers)

    def files_of(self, card: Card) -> list[str]:
        """The paths of the pictures that its front and its back may have, but for icons."""
        layers = (layer for layer in self.layout(card).layers if isinstance(layer, PictureLayer))
        paths = [self._design.picture(layer.written, card) for layer in layers if layer.written != ART]
        return [path for path in (card.art, self._design.back_of(card), *paths) if isinstance(path, str)]

    def reverse(self, card: Card) -> Card | None:
        """The card on its other side, if players may see that one."""
        back = self._design.back_of(card)
        return self._published.get(back.id) if isinstance(back, Card) else None

    def with_reverses(self, cards: Sequence[Card]) -> list[Card]:
        return list({card.id: card for card in (*cards, *filter(None, map(self.reverse, cards)))}.values())

    def back_picture(self, card: Card) -> Face | None:
        back = self._design.back_of(card)
        if not isinstance(back, str) or self._designer.low_ink:
            return None
        return self._picture_back(back, self.size(card).upright)

    def plain_back(self, size: Size) -> Face:
        """Upright, so that a landscape card can't be told from the rest of its deck."""
        return self._plain_back(size.upright)

    def has_own_back(self, card: Card) -> bool:
        return bool(self.reverse(card) or self.back_picture(card))

    def back(self, card: Card) -> Face:
        if reverse := self.reverse(card):
            return self.front(reverse)
        return self.back_picture(card) or self.plain_back(self.size(card))

    def _back_from(self, path: str, size: Size) -> Face | None:
        """It stands as the picture does, and is turned to lie behind a card that stands the other way."""
        picture = self._files.picture(path, (round(size.width * 10 * _DOTS),) * 2)
        if picture is None:
            return None
        size = size.turned if picture.width > picture.height else size
        plate = Plate(picture, Box(0, 0, size.width * 10, size.height * 10))
        return Face("Card back", None, "#ffffff", (), size=size, layers=(plate,))

    def _color(self, written: str | None, card: Card) -> str | None:
        looks = self._designer.looks
        if not (slot := SLOT.fullmatch(written or "")):
            return written
        if slot[1] == "type":
            return looks.of_type(card.type).tint
        return next((looks.of_value(slot[1], str(value)).tint for value in held(card, slot[1])), None)

    def _part(self, layer: Layer, card: Card) -> Plate | Body | None:
        box = Box(*(round(length * 10, 2) for length in layer.at))
        if isinstance(layer, PictureLayer):
            return self._plate(layer, card, box)
        if isinstance(layer, TextLayer):
            return self._body(layer, card, box)
        assert isinstance(layer, FillLayer)
        color = self._color(layer.written, card)
        outline = svg.plate(box._replace(x=0, y=0), min(layer.radius * 10, box.width / 2, box.height / 2))
        shape = color and svg.path(outline, color, opacity=layer.opacity)
        return Plate(Picture.drawn(box.width, box.height, shape), box) if shape else None

    def _plate(self, layer: PictureLayer, card: Card, box: Box) -> Plate | None:
        if layer.written == ART:
            return self.art(card, box, layer.fit)
        path = self._design.picture(layer.written, card)
        picture = self._files.picture(path, _pixels(box)) if path else None
        return Plate(picture, box, fit=layer.fit) if picture else None

    def art(self, card: Card, box: Box = _USUAL_ART, fit: Fit = "cover") -> Plate:
        if card.art and (picture := self._files.art(card.art, _pixels(box))):
            return Plate(picture, box, card.art_focus, fit, is_art=True)
        width = round(_GENERATED_HEIGHT * min(max(box.width / box.height, 0.1), 10))
        return Plate(
            generated_picture(self._designer.looks.subject(card), width, _GENERATED_HEIGHT), box, is_art=True
        )

    def _body(self, layer: TextLayer, card: Card, box: Box) -> Body | None:
        if not (paragraphs := self._text.paragraphs(layer, card)):
            return None
        role = {"{name}": "name", "{type_line}": "type"}.get(layer.written, layer.written)
        return fit_text(
            self._designer.fonts,
            paragraphs,
            box,
            round(layer.points * _POINT, 2),
            self._color(layer.color, card) or self._designer.theme.card.ink,
            font=family_key(layer.font),
            align=layer.align,
            valign=layer.valign,
            role="text" if "{abilities}" in role else role,
        )

    def _marks(self, card: Card, layout: Layout) -> Iterator[Plate | Body]:
        """A draft or a token always says so, unless its layout has a place for the word."""
        written = " ".join(layer.written for layer in layout.layers if layer.is_on(card))
        marks = ["DRAFT"] * (card.draft and not any("{draft}" in layer.written for layer in layout.layers))
        marks += ["TOKEN"] * (
            card.token and not re.search(r"\{type_line\}|\btoken\b", written, re.IGNORECASE)
        )
        for at, mark in enumerate(marks):
            box = Box(layout.size.width * 5 - 45 * len(marks) + 90 * at, layout.size.height * 10 - 30, 90, 30)
            yield Plate(Picture.drawn(90, 30, svg.path("M0 0H90V30H0Z", "#000000")), box)
            words = paragraphs_of([Run(mark, "bold")])
            yield fit_text(self._designer.fonts, words, box, 21, "#ffffff", align="center", role="imprint")
