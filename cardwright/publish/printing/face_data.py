"""A face as the print templates take it."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from cardwright.publish.face.artwork import cropped
from cardwright.publish.face.model import Face, Label, Part, Picture, Plate
from cardwright.publish.printing.text_data import body_data, label_data

_OVERLAP = 0.6
"""A mirror stands this far inside its picture, so that no hairline shows between the two."""


def words_of(face: Face) -> Iterator[str]:
    for part in face.texts:
        if isinstance(part, Label):
            yield part.text
            continue
        for paragraph in part.paragraphs:
            yield from (run.text for run in paragraph.runs)
            if paragraph.badge:
                yield paragraph.badge.text


def _sides(start: float, length: float, card: float, bleed: float) -> list[tuple[float, int]]:
    """Along one axis, the start and direction of a picture and of each mirror image that the bleed needs."""
    found, end = [(start, 1)], start + length
    if -bleed < start <= _OVERLAP:
        found.append((start - length + 2 * _OVERLAP, -1))
    if card - _OVERLAP <= end < card + bleed:
        found.append((end - 2 * _OVERLAP, -1))
    return found


def _mirrored(plate: Plate, face: Face, bleed: float) -> list[tuple[float, float, int, int]]:
    if not bleed or not face.layers or plate.fit == "contain":
        return []
    (x, y, width, height), card = plate.box, face.canvas
    _, *images = product(_sides(x, width, card.width, bleed), _sides(y, height, card.height, bleed))
    return [(left, top, across, down) for (left, across), (top, down) in reversed(images)]


def face_data(face: Face, bleed: float, store: Callable[[Picture], str]) -> dict[str, Any]:
    """`bleed` is in millimetres. `store` puts a picture where the templates find it, and gives its name."""
    bleed *= 10 / face.scale

    def cut(plate: Plate) -> str:
        return store(cropped(plate.picture, plate.kept))

    def drawn(part: Part) -> dict[str, Any]:
        if not isinstance(part, Plate):
            return label_data(part) if isinstance(part, Label) else body_data(part)
        # What a crop keeps is the box's shape but for a fraction of a pixel.
        fit = "contain" if part.fit == "contain" else "stretch"
        return {"picture": cut(part), "box": part.box, "fit": fit, "mirrored": _mirrored(part, face, bleed)}

    for icon in (picture for part in face.texts for picture in part.pictures):
        store(icon)
    common = {"edge": face.edge, "laid_out": face.is_laid_out}
    if face.is_laid_out:
        parts = [{"kind": part.kind, **drawn(part)} for part in face.parts]
        return {**common, "canvas": face.canvas, "scale": face.scale, "bleed": bleed, "parts": parts}
    return {
        **common,
        "frame": face.frame and store(face.frame),
        "art": (art := face.art_plate) and cut(art),
        "art_box": face.art_box,
        "labels": list(map(drawn, face.labels)),
        "body": face.body and drawn(face.body),
    }
