"""Each of these Gems of War wordings means what a plainer one does."""

from pathlib import Path

import pytest

from tests.support.language import Line


def rows():
    plain = None
    for row in (Path(__file__).parent / "wider_gow.txt").read_text("utf-8").splitlines():
        if row.startswith(("  ", "! ")):
            yield row[2:], None if row[0] == "!" else plain
        elif row and not row.startswith("#"):
            plain = row


def effect(text):
    kind, _, line = text.rpartition("] ") if text.startswith("[") else ("", "", text)
    return Line(line, "gow", kind[1:]).read().effect


@pytest.mark.parametrize(("wording", "plain"), [row for row in rows() if row[1]])
def test_a_wording_means_what_the_plain_one_does(wording, plain):
    assert effect(plain) is not None
    assert effect(wording) == effect(plain)


@pytest.mark.parametrize("text", [text for text, plain in rows() if plain is None])
def test_text_that_is_near_a_wording_is_not_taken_for_it(text):
    assert effect(text) is None
