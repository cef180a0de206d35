"""The designer's picture files, made fit to publish and cut to their boxes."""

import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

from cardwright.publish.face.model import Picture
from cardwright.sources import limits
from cardwright.sources.art import FORMATS, is_svg
from cardwright.sources.svg import inert_svg

if TYPE_CHECKING:
    from PIL.Image import Image

USUAL_PIXELS = 1400
"""Enough for the built-in frame's window at 600 dpi."""
_MOST_PIXELS = 4200
_SAMPLE = b"""#set page(width: 48pt, height: 48pt, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: 100%, height: 100%, fit: "stretch")"""


@lru_cache(maxsize=512)
def prepared(path: Path, _version: tuple[int, int], cover: tuple[int, int], exact: bool) -> Picture | None:
    """Upright, with no metadata and nothing that runs, and just large enough to `cover` so many pixels.

    Only a photograph may lose detail if it must be `exact`.
    """
    from PIL import Image, ImageOps

    try:
        if is_svg(path):
            drawing = inert_svg(path.read_bytes())
            return Picture.of(drawing.data, "svg", drawing.width, drawing.height)
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as original:
            if original.width * original.height > limits.PICTURE_PIXELS:
                return None
            lossy = original.format == "JPEG" or not exact
            original.draft("RGB", (max(USUAL_PIXELS, *cover),) * 2)
            image = ImageOps.exif_transpose(original)
            if image.mode.startswith("I"):
                image = image.convert("I").point(lambda level: level * (1 / 256)).convert("L")
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    needed = max(image.size) * max(cover[0] / image.width, cover[1] / image.height)
    image.thumbnail((min(_MOST_PIXELS, max(USUAL_PIXELS, needed)),) * 2)
    return _saved(image, lossy)


def _saved(image: "Image", lossy: bool) -> Picture:
    image.info.clear()
    saved = io.BytesIO()
    lossy = lossy and image.mode == "RGB"
    if lossy:
        image.save(saved, "JPEG", quality=90, subsampling=0)
    else:
        image.save(saved, "PNG")
    return Picture.of(saved.getvalue(), "jpg" if lossy else "png", *image.size)


def _bitmap(picture: Picture) -> "Image":
    """Of a drawing, a thumbnail."""
    from PIL import Image

    data = picture.data
    if picture.is_drawing:
        import typst

        try:
            inputs = {"svg": data.decode()}
            data = typst.compile(_SAMPLE, format="png", sys_inputs=inputs, ignore_system_fonts=True)
        except typst.TypstError:
            return Image.new("RGBA", (1, 1))
    return Image.open(io.BytesIO(data))


@lru_cache(maxsize=512)
def grounded(picture: Picture, light: str, dark: str) -> Picture:
    """With its clear parts filled in whichever colour the rest shows up against."""
    from PIL import Image, ImageColor, ImageStat

    image = _bitmap(picture)
    if image.mode != "RGBA":
        return picture
    drawn = image.getchannel("A").point(lambda opacity: 255 * (opacity > 127))
    level = ImageStat.Stat(image.convert("L"), drawn).mean[0] if drawn.getbbox() else 0
    # A middling colour looks best on paper, so a picture gets the dark only if it is plainly lighter.
    levels = {color: cast(int, ImageColor.getcolor(color, "L")) for color in (light, dark)}
    ground = dark if abs(level - levels[dark]) > 2 * abs(level - levels[light]) else light
    if picture.is_drawing:
        filled = f'<path fill="{ground}" d="M0 0H{picture.width:g}V{picture.height:g}H0Z"/>'
        return Picture.drawn(picture.width, picture.height, filled + picture.data.decode())
    return _saved(Image.alpha_composite(Image.new("RGBA", image.size, ground), image).convert("RGB"), False)


@lru_cache(maxsize=256)
def cropped(picture: Picture, part: tuple[float, float, float, float]) -> Picture:
    """`part` is a left, top, width and height."""
    left, top, width, height = part
    if width > picture.width * 0.999 and height > picture.height * 0.999:
        return picture
    if picture.is_drawing:
        moved = f'<g transform="translate({-left:g} {-top:g})">{picture.data.decode()}</g>'
        return Picture.drawn(width, height, moved)
    x, y = int(left), int(top)
    kept = _bitmap(picture).crop((x, y, x + max(1, round(width)), y + max(1, round(height))))
    return _saved(kept, picture.name.endswith(".jpg"))
