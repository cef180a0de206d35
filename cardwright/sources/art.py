"""Whether a card's picture can be used."""

import os
import warnings
from pathlib import Path, PureWindowsPath

from cardwright.sources import limits
from cardwright.sources.opened import note_read

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")

ArtFault = tuple[str, str, str]
"""A code, a message and some help."""


def art_fault(root: Path, art: str) -> ArtFault | None:
    outside = ("bad-art", "this picture is outside the project", "copy it into art/, and give that path")
    if "://" in art or PureWindowsPath(art).anchor:
        return outside
    try:
        path = Path(os.path.realpath(root / art))
        if not path.is_relative_to(os.path.realpath(root)):
            return outside
        if not path.is_file():
            return "bad-art", f'there is no picture at "{art}"', _where_it_may_be(root, art)
    except (OSError, ValueError):
        return "bad-art", "this is not the path of a file", "give a path such as art/name.png"
    note_read(path)
    return _picture_fault(path)


def _where_it_may_be(root: Path, art: str) -> str:
    from cardwright.model.spelling import nearest

    folders = {Path(art).parent, Path("art")}
    names = [(folder / path.name).as_posix() for folder in folders for path in (root / folder).glob("*.*")]
    near = nearest(art, names) or nearest(f"art/{art}", names)
    return (
        f'did you mean "{near}"?' if near else "give its path from the project's root, such as art/name.png"
    )


def _picture_fault(path: Path) -> ArtFault | None:
    from PIL import Image

    too_large = (
        "too-large",
        f"this picture is over {limits.PICTURE_PIXELS // 10**6} megapixels",
        "scale it down",
    )
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            return "too-large", f"this picture is over {limits.FILE_BYTES // 10**6} MB", "scale it down"
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as picture:
            if picture.width * picture.height > limits.PICTURE_PIXELS:
                return too_large
            if picture.format == "PNG":
                picture.verify()
            else:
                picture.draft(None, (64, 64))
                picture.load()
    except Image.DecompressionBombError:
        return too_large
    except Exception:  # Pillow's decoders raise many kinds
        return (
            "bad-art",
            "this picture is damaged, or of a kind that can't be read",
            "save it as PNG, JPEG or WebP",
        )
    return None
