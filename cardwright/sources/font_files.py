"""Whether a font file of the project can be used."""

import io
from pathlib import Path

from cardwright.diagnostics import DiagnosticError
from cardwright.sources.art import inside
from cardwright.sources.text import read_bytes


def find_font(root: Path, name: str) -> str | None:
    """The path of a sound TrueType or OpenType font in the project. In fonts/, its bare name will do."""
    name = name.replace("\\", "/")
    paths = (name, f"fonts/{name}", f"fonts/{name}.ttf", f"fonts/{name}.otf")
    return next((path for path in paths if is_font(root, path)), None)


def is_font(root: Path, name: str) -> bool:
    try:
        path = inside(root, name)
        data = read_bytes(path, name) if path else b""
    except (DiagnosticError, OSError):
        return False
    if data[:4] not in (b"\0\1\0\0", b"OTTO", b"true"):
        return False
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    try:
        font = TTFont(io.BytesIO(data), lazy=True)
        tables = [font[table] for table in ("head", "OS/2", "hmtx")]
        return bool(tables and font.getGlyphSet() and font.getBestCmap() and font["name"].getBestFamilyName())
    except Exception:  # fontTools raises whatever a damaged table happens to cause.
        return False
