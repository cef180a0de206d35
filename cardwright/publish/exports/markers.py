"""Markers for a project's own statuses and counters, as bags of tiles for Tabletop Simulator."""

from collections.abc import Callable, Iterator
from typing import Any

from PIL import Image

from cardwright.model.builtin import as_written
from cardwright.model.layouts import POKER
from cardwright.publish.edition import Edition
from cardwright.publish.exports.pictures import Camera, Canvas
from cardwright.publish.face import extras
from cardwright.publish.face.model import HEIGHT, WIDTH
from cardwright.publish.face.wording import one_line

_ROUND_TILE = 2
_GAP = 2.5


def _own_names(edition: Edition) -> list[str]:
    definition = edition.definition
    usual = as_written(definition.engine).vocabulary if definition.engine else None
    known = {term.key for term in (*usual.statuses, *usual.counters)} if usual else set()
    terms = (*definition.vocabulary.statuses, *definition.vocabulary.counters)
    return list(dict.fromkeys(term.name for term in terms if term.key not in known))


def _transform(place: int, scale: float) -> dict[str, float]:
    position = {"posX": place * _GAP, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
    return {**position, "scaleX": scale, "scaleY": 1.0, "scaleZ": scale}


def marker_bags(
    edition: Edition, keep: Callable[[str, Image.Image], str], unmarked: Callable[[str], str]
) -> Iterator[dict[str, Any]]:
    """`keep` stores a picture and gives its address. `unmarked` makes text safe to show."""
    designer, camera = edition.designer, Camera(edition, Canvas((WIDTH, HEIGHT)))
    (x, y), radius = extras.MARKER_SPOTS[0], extras.MARKER_RADIUS
    for place, name in enumerate(_own_names(edition)):
        sheet = camera.back(extras.markers(designer, name), POKER)
        address = keep("marker", sheet.crop((x - radius, y - radius, x + radius, y + radius)))
        entry = designer.wording.glossary.named(name)
        words = {
            "Nickname": unmarked(one_line(name)),
            "Description": unmarked(entry.reminder if entry else ""),
        }
        shape = {"Type": _ROUND_TILE, "Thickness": 0.1, "Stackable": True, "Stretch": True}
        tile = {
            "Name": "Custom_Tile",
            "Transform": _transform(place, 0.45),
            **words,
            "CustomImage": {"ImageURL": address, "ImageSecondaryURL": address, "CustomTile": shape},
        }
        yield {
            "Name": "Infinite_Bag",
            "Transform": _transform(place, 1.0),
            **words,
            "ContainedObjects": [tile],
        }
