"""Whether a card's picture can be used."""

import os
import warnings
from pathlib import Path, PureWindowsPath

from cardwright.sources import limits
from cardwright.sources.opened import note_read

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")

ArtFault = tuple[str, str, str]
"""A code, a message and some help."""


def inside(root: Path, name: str) -> Path | None:
    """Where a path from the project's root really leads; None if that is out of the project."""
    if "\0" in name or "://" in name or PureWindowsPath(name).anchor:
        return None
    path = Path(os.path.realpath(root / name))
    return path if path.is_relative_to(os.path.realpath(root)) else None


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def art_fault(root: Path, art: str) -> ArtFault | None:
    try:
        path = inside(root, art)
        if path is None:
            return "bad-art", "this picture is outside the project", "copy it into art/, and give that path"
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


def _removed_from(drawing: Path) -> tuple[str, ...]:
    from cardwright.sources.svg import inert_svg

    return inert_svg(drawing.read_bytes()).removed


def _drawing_fault(path: Path) -> ArtFault | None:
    try:
        _removed_from(path)
    except ValueError as error:
        return "bad-art", f"this picture can't be read: {error}", "save it again as plain SVG, or as PNG"
    return None


def left_out(root: Path, art: str) -> ArtFault | None:
    """A warning for a usable picture that is drawn without some of its parts."""
    removed = _removed_from(root / art) if is_svg(Path(os.path.realpath(root / art))) else ()
    help = "embed its pictures, turn its text into outlines, and save it as plain SVG"
    return ("bad-art", f'"{art}" is drawn without its {" and its ".join(removed)}', help) if removed else None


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
        if is_svg(path):
            return _drawing_fault(path)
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
            "save it as PNG, JPEG, WebP or SVG",
        )
    return None
