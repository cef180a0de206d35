"""Cards as bitmaps."""

import io
import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from PIL import Image

from cardwright.diagnostics import Diagnostic
from cardwright.model.card import Card
from cardwright.publish.edition import Edition, Progress, unwatched
from cardwright.publish.face import extras
from cardwright.publish.face.model import Face
from cardwright.publish.names import file_stem
from cardwright.publish.printing.press import Job
from cardwright.publish.printing.proofs import press_for, proofread
from cardwright.publish.printing.sheets import CARD, Page, Spot

DPI = 300
_PIXEL = 25.4 / DPI
_BATCH = 12
_HEADER_END = 33
"""Where a PNG's signature and first chunk end."""

Size = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Canvas:
    """A picture's size in pixels, and the card's within it. The rest is bleed."""

    size: Size
    trim: Size


@dataclass(frozen=True, slots=True)
class Exported:
    files: dict[str, bytes]
    warnings: list[Diagnostic]


PRESETS = {
    "default": Canvas((744, 1039), (744, 1039)),
    "bleed": Canvas((815, 1110), (744, 1039)),
    "poker": Canvas((750, 1050), (750, 1050)),
    "game-crafter": Canvas((825, 1125), (750, 1050)),
    "makeplayingcards": Canvas((822, 1122), (750, 1050)),
}


class Camera:
    """Renders faces a batch at a time, and gathers the warnings about them."""

    def __init__(self, edition: Edition, canvas: Canvas, progress: Progress = unwatched) -> None:
        self._edition = edition
        self._designer = edition.designer
        self._progress = progress
        self.warnings: list[Diagnostic] = []
        self._page = (canvas.size[0] * _PIXEL, canvas.size[1] * _PIXEL)
        self._scale = min(pixels * _PIXEL / length for pixels, length in zip(canvas.trim, CARD, strict=True))

    def _job(self, faces: Sequence[Face]) -> Job:
        x, y = ((page - length * self._scale) / 2 for page, length in zip(self._page, CARD, strict=True))
        bleed = (-1, -1, self._page[0] + 2, self._page[1] + 2)
        pages = [Page([Spot(number, x, y, bleed, self._scale)]) for number in range(len(faces))]
        return Job(self._designer.title, faces, self._page, pages)

    def _batch(self, cards: Sequence[Card]) -> tuple[list[bytes], list[Diagnostic]]:
        faces = [self._designer.face(card) for card in cards]
        with press_for(self._edition) as press:
            pictures, overflows = press.pictures(self._job(faces), DPI)
            return pictures, proofread(self._edition, press, cards, faces, overflows)

    def _shots(self, cards: Sequence[Card]) -> Iterator[tuple[Card, bytes]]:
        batches = [cards[start : start + _BATCH] for start in range(0, len(cards), _BATCH)]
        # Typst lets go of the interpreter while it renders, so threads use every core.
        workers = ThreadPoolExecutor(min(8, os.cpu_count() or 1))
        try:
            for batch, (pictures, warnings) in zip(batches, workers.map(self._batch, batches), strict=True):
                self.warnings += warnings
                yield from zip(batch, pictures, strict=True)
        finally:
            workers.shutdown(cancel_futures=True)

    def cards(self, cards: Sequence[Card]) -> Iterator[tuple[Card, bytes]]:
        return self._progress(self._shots(cards), "Rendering cards", len(cards))

    def back(self) -> bytes:
        with press_for(self._edition) as press:
            return press.pictures(self._job([extras.back(self._designer)]), DPI)[0][0]


def opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGB")


def as_jpeg(image: Image.Image) -> bytes:
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=90, subsampling=0)
    return saved.getvalue()


def _with_resolution(png: bytes) -> bytes:
    """Tell a print shop the picture's size on paper, without encoding it again."""
    per_metre = round(DPI / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    whole = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_HEADER_END] + whole + png[_HEADER_END:]


def png_files(
    edition: Edition, cards: Sequence[Card], preset: str, backs: bool, progress: Progress
) -> Exported:
    camera = Camera(edition, PRESETS[preset], progress)
    files = {f"{file_stem(card.id)}.png": _with_resolution(png) for card, png in camera.cards(cards)}
    if backs:
        # No card's file begins with an underscore.
        files["_back.png"] = _with_resolution(camera.back())
    return Exported(files, camera.warnings)


def preview_pictures(edition: Edition, progress: Progress) -> Iterator[tuple[Card, bytes]]:
    camera = Camera(edition, Canvas((488, 682), (488, 682)), progress)
    return ((card, as_jpeg(opened(png))) for card, png in camera.cards(list(edition.by_id.values())))
