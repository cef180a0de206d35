"""Cards as bitmaps."""

import io
import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from statistics import mode

from PIL import Image, ImageDraw

from cardwright.diagnostics import Diagnostic
from cardwright.model.card import Card
from cardwright.model.layouts import CORNER, POKER, Size
from cardwright.publish.edition import Edition, Progress, unwatched
from cardwright.publish.face.model import Face
from cardwright.publish.names import file_stem
from cardwright.publish.printing.press import Job
from cardwright.publish.printing.proofs import press_for, proofread
from cardwright.publish.printing.sheets import Page, Spot

DPI = 300
_PIXEL = 25.4 / DPI
_BATCH = 12
_HEADER_END = 33
"""Where a PNG's signature and first chunk end."""

Pixels = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Canvas:
    """How a card of any size becomes a picture."""

    poker: Pixels = (744, 1039)
    """The pixels of a card of the usual size."""
    bleed: int = 0
    """The pixels to add to each of its two dimensions."""
    dots: float = 1 / _PIXEL
    """To a millimetre, for a card of another size."""

    def trim(self, size: Size) -> Pixels:
        if size.upright == POKER:
            return self.poker[::-1] if size.is_landscape else self.poker
        return round(size.width * self.dots), round(size.height * self.dots)

    def whole(self, size: Size) -> Pixels:
        width, height = self.trim(size)
        return width + self.bleed, height + self.bleed


@dataclass(frozen=True, slots=True)
class Exported:
    files: dict[str, bytes]
    warnings: list[Diagnostic]


PRESETS = {
    "default": Canvas(),
    "bleed": Canvas(bleed=71),
    "poker": Canvas((750, 1050)),
    "game-crafter": Canvas((750, 1050), 75),
    "makeplayingcards": Canvas((750, 1050), 72),
}


class Camera:
    """Renders faces a batch at a time, and gathers the warnings about them."""

    def __init__(self, edition: Edition, canvas: Canvas, progress: Progress = unwatched) -> None:
        self._edition = edition
        self._faces = edition.faces
        self._canvas = canvas
        self._progress = progress
        self.warnings: list[Diagnostic] = []

    def _job(self, faces: Sequence[Face], size: Size) -> Job:
        """Each face fills a page of a card of this size."""
        canvas = self._canvas
        width, height = (pixels * _PIXEL for pixels in canvas.whole(size))
        pages = []
        for number, face in enumerate(faces):
            scales = [
                pixels * _PIXEL / side for pixels, side in zip(canvas.trim(size), face.size, strict=True)
            ]
            # Whole pixels leave a sliver. The built-in frame's border fills it; a picture has to cover it.
            scale = max(scales) if face.layers and face.size == size else min(scales)
            x, y = (width - face.size.width * scale) / 2, (height - face.size.height * scale) / 2
            pages.append(Page([Spot(number, x, y, (-1, -1, width + 2, height + 2), scale)]))
        bleed = canvas.bleed and (canvas.bleed / 2 + 2) * _PIXEL
        return Job(self._edition.designer.title, faces, (width, height), pages, bleed)

    def _batch(self, cards: Sequence[Card]) -> tuple[list[bytes], list[Diagnostic]]:
        faces = list(map(self._faces.front, cards))
        pictures: dict[int, bytes] = {}
        overflows: dict[int, list[str]] = {}
        with press_for(self._edition) as press:
            for size in dict.fromkeys(face.size for face in faces):
                numbers = [number for number, face in enumerate(faces) if face.size == size]
                made, found = press.pictures(self._job([faces[number] for number in numbers], size), DPI)
                pictures |= zip(numbers, made, strict=True)
                overflows |= {numbers[face]: roles for face, roles in found.items()}
            warnings = proofread(self._edition, press, cards, faces, overflows)
        return [pictures[number] for number in range(len(faces))], warnings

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

    def back(self, face: Face, front: Size) -> Image.Image:
        """As large as the front, and the same way up."""
        is_turned = face.size.is_landscape != front.is_landscape
        with press_for(self._edition) as press:
            [png], _ = press.pictures(self._job([face], front.turned if is_turned else front), DPI)
        # The inverse of `upright`, so that a landscape card's back stands as the rest of its deck's do.
        turn = Image.Transpose.ROTATE_270 if front.is_landscape else Image.Transpose.ROTATE_90
        return opened(png).transpose(turn) if is_turned else opened(png)


def upright(image: Image.Image) -> Image.Image:
    """Virtual tabletops keep a landscape card on its side, with its top at the left."""
    return image.transpose(Image.Transpose.ROTATE_90) if image.width > image.height else image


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


def _as_png(image: Image.Image) -> bytes:
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return saved.getvalue()


@lru_cache(maxsize=16)
def _corner_mask(size: Pixels) -> Image.Image:
    finer = 4
    mask = Image.new("L", (size[0] * finer, size[1] * finer))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, mask.width - 1, mask.height - 1), CORNER / _PIXEL * finer, 255
    )
    return mask.reduce(finer)


def _with_clear_corners(png: bytes) -> bytes:
    image = opened(png)
    image.putalpha(_corner_mask(image.size))
    return _as_png(image)


def png_files(
    edition: Edition,
    cards: Sequence[Card],
    preset: str,
    backs: bool,
    progress: Progress,
    clear_corners: bool = False,
) -> Exported:
    camera, faces = Camera(edition, PRESETS[preset], progress), edition.faces
    files = {f"{file_stem(card.id)}.png": png for card, png in camera.cards(faces.with_reverses(cards))}
    if backs:
        back = cache(lambda face, size: _as_png(camera.back(face, size)))
        sides = {card.id: (faces.back(card), faces.size(card)) for card in cards}
        usual = mode(sides.values())
        # No card's file begins with an underscore.
        files["_back.png"] = back(*usual)
        files |= {f"_back-{file_stem(i)}.png": back(*side) for i, side in sides.items() if side != usual}
    finished = {name: _with_clear_corners(png) if clear_corners else png for name, png in files.items()}
    return Exported({name: _with_resolution(png) for name, png in finished.items()}, camera.warnings)


def preview_pictures(
    edition: Edition, cards: Sequence[Card], progress: Progress
) -> Iterator[tuple[Card, bytes]]:
    camera = Camera(edition, Canvas((488, 682), dots=488 / POKER.width), progress)
    return ((card, as_jpeg(opened(png))) for card, png in camera.cards(cards))
