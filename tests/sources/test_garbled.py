"""Text that was decoded wrongly is mended, and a plain check loads no library that it has no use for."""

import subprocess
import sys
from pathlib import Path

import ftfy
import pytest

from cardwright.sources.garbled import mended


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "cp1251", "mac_roman"])
@pytest.mark.parametrize("meant", ["the Hero’s café", "one • two"])
def test_text_that_was_decoded_wrongly_is_mended(meant, encoding):
    assert mended(meant.encode().decode(encoding)) == meant


@pytest.mark.parametrize("text", ["VoilÃ  le travail", "cafÃ? noir", "wait\x85", "a \x1a é", "one • two"])
def test_the_quick_look_passes_over_nothing_that_ftfy_would_mend(text):
    assert mended(text) == ftfy.fix_encoding(text, restore_byte_a0=False, fix_c1_controls=False)


def test_a_plain_set_is_checked_without_ftfy_or_jsonschema():
    program = (
        "import sys, cardwright; cardwright.check_project(sys.argv[1]);"
        "print(sorted({'ftfy', 'jsonschema'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", program, Path(__file__).parents[2] / "cards" / "gow"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"
