"""Write the types of the words' meanings from grammar/*.words, or with --check, fail if they are stale."""

import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODULE = ROOT / "cardwright" / "language" / "lexing" / "meanings.py"
HEADING = '''\
"""The meanings of each class of word, as types. Written by `make schemas`, from grammar/*.words."""

from typing import Literal, TypeAlias

# fmt: off
'''
CLASSES = (
    "verb",
    "aux",
    "sub",
    "conj",
    "det",
    "predet",
    "pronoun",
    "noun",
    "adjective",
    "prep",
    "link",
    "post",
    "adverb",
)


def meanings() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {cls: set() for cls in CLASSES}
    for file in (ROOT / "grammar").glob("*.words"):
        cls = ""
        for line in file.read_text("utf-8").splitlines():
            if line.startswith("["):
                cls = line.strip("[]").replace("past", "verb")
            elif cls in found and line and not line.startswith("#"):
                found[cls].add(line.partition(":")[0])
    return found


def alias(cls: str, values: set[str]) -> str:
    # A meaning of several words stays on one line.
    listed = " ".join(f'"{value}",'.replace(" ", "\0") for value in sorted(values))
    lines = textwrap.fill(
        listed, 108, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False
    )
    return f"{cls.title()}: TypeAlias = Literal[\n{lines}\n]\n".replace("\0", " ")


def main() -> None:
    module = HEADING + "".join(alias(cls, values) for cls, values in meanings().items())
    if "--check" not in sys.argv:
        MODULE.write_text(module, "utf-8", newline="\n")
    elif MODULE.read_text("utf-8") != module:
        sys.exit(f"{MODULE.name} is out of date. Run `make schemas`.")


if __name__ == "__main__":
    main()
