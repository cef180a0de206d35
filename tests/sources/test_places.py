import unicodedata

import pytest

from cardwright.sources.json_file import read_json
from cardwright.sources.text import SourceText
from cardwright.sources.yaml_file import read_yaml
from tests.support.files import project

WRITTEN = [
    "k: Deal damage and Posion it",
    "k: Deal damage\n  and\n\n  Posion it",
    'k: "Say \\"\\u00e9\\t\\x41\\U0001F31E\\" and Posion \\\\ \\n it"',
    'k: "Deal \\\n   damage and\n   Posion \\"it\\""',
    "k: 'Pan''s and Posion ''it'''",
    "k: &a !!str 'Deal and Posion it'",
    "k: >-  # Posion\n  Deal damage\n  and Posion it\n\n# Posion\n",
    "k: |\r\n  Deal 🌞 damage\r\n    and Posion\r\n  it\r\n",
    unicodedata.normalize("NFD", 'k: "Café 한 and Posion é"'),
]


def text_at(source, place):
    return source.text[
        source.offset(place.line, place.column) : source.offset(place.end_line, place.end_column)
    ]


@pytest.mark.parametrize("written", WRITTEN)
def test_a_span_of_a_value_is_found_in_the_file(written):
    source = SourceText("a.yaml", written)
    scalar = read_yaml(source, [])[0].get("k")
    start = scalar.text.index("Posion")
    place = scalar.span(start, start + 6)
    assert text_at(source, place) == "Posion"
    assert "and" in written[: source.offset(place.line, place.column)]


def test_a_span_in_json_counts_a_surrogate_pair_as_one_character():
    source = SourceText("a.json", '{"k": "\\u00e9 Posion \\ud83c\\udf1e\\/"}')
    assert text_at(source, read_json(source)[0].get("k").span(2, 8)) == "Posion"


@pytest.mark.parametrize(
    ("written", "line", "column"),
    [
        ('"-2: Posion an enemy."', 4, 10),
        ("-2:   Posion an enemy.", 4, 11),
        ('-2: "Posion an enemy."', 4, 10),
        (">\n    -2: Draw a card and\n    Posion an enemy.", 6, 5),
        ("{name: Bite, text: '-2: Posion an enemy.'}", 4, 29),
    ],
)
def test_a_fault_in_ability_text_is_at_its_word(tmp_path, written, line, column):
    text = f"- name: Asp\n  type: hero\n  abilities:\n  - {written}\n"
    (fault,) = project(tmp_path, {"cards/a.yaml": text}).diagnostics
    place = fault.place
    assert (fault.code, fault.card, place.line, place.column) == ("unknown-word", "Asp", line, column)
    assert place.end_column == column + len("Posion")
