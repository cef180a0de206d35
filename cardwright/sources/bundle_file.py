"""A compiled set, read back from its `effects.json`."""

from os import PathLike
from pathlib import Path

from cardwright.effects.bundle import Bundle
from cardwright.effects.codec import EffectFormatError
from cardwright.sources.text import read_text


def load_bundle(path: str | PathLike[str]) -> Bundle:
    """Read the file that `cardwright compile` or `build` wrote, or raise `DiagnosticError`."""
    source = read_text(Path(path), Path(path).as_posix())
    try:
        return Bundle.loads(source.text)
    except EffectFormatError as error:
        raise source.error("bad-file", str(error), "write it again with `cardwright compile`", 0) from None
