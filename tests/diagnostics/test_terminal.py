"""Each snapshot holds some files and what `check` prints for them. UPDATE_SNAPSHOTS=1 rewrites the latter."""

import os
import re
from pathlib import Path

import pytest

from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.terminal import render
from tests.support.files import run, write

OUTPUT = "=== cardwright check\n"


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("snapshots").iterdir()), ids=lambda p: p.stem
)
def test_snapshot(tmp_path, path):
    sources, _, expected = path.read_text("utf-8").partition(OUTPUT)
    _, *parts = re.split(r"^=== (.*)\n", sources, flags=re.MULTILINE)
    write(tmp_path, {"cardwright.yaml": "game: gow", **dict(zip(parts[::2], parts[1::2], strict=True))})
    printed = run("check", tmp_path).stdout
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(sources + OUTPUT + printed, "utf-8", newline="\n")
    assert printed == expected


def test_designers_text_cannot_steer_the_terminal():
    fault = Diagnostic(
        "bad-value", "a \x1b[2J b", "c \x9b d", Place("a\x07.yaml", 1, 1, 1, 2), card="\x1b]0;x"
    )
    assert not re.search("[\x1b\x9b\x07]", render(fault, lambda _: "\x1b[31m"))


def test_the_underline_stays_under_wide_letters_and_in_long_lines():
    fault = Diagnostic("bad-value", "", "", Place("a.yaml", 1, 3, 1, 4))
    assert render(fault, lambda _: "龍龍x").splitlines()[-2:] == [" 1 | 龍龍x", "   |     ^"]
    far = Diagnostic("bad-value", "", "", Place("a.yaml", 1, 1001, 1, 1002))
    text, marks = render(far, lambda _: "a" * 1000 + "x" + "a" * 1000).splitlines()[-2:]
    assert text.index("x") == marks.index("^") and len(text) < 170
