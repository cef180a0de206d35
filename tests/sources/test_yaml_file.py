import pytest
import yaml

from cardwright.diagnostics import DiagnosticError
from cardwright.sources import yaml_file
from cardwright.sources.nodes import plain
from cardwright.sources.text import SourceText


@pytest.fixture(autouse=True, params=[yaml_file.SAFE_LOADER, yaml.SafeLoader], ids=["usual", "no C parser"])
def loader(request, monkeypatch):
    monkeypatch.setattr(yaml_file, "SAFE_LOADER", request.param)


def read(text):
    return yaml_file.read_yaml(SourceText("a.yaml", text), [])


def test_values_stay_as_typed_and_know_their_place_after_wide_letters():
    (card,) = read("{name: Élm 🐉, id: 010, draft: No, at: '10:30'}")
    assert plain(card) == {"name": "Élm 🐉", "id": "010", "draft": "No", "at": "10:30"}
    assert (card.get("id").place.column, card.get("id").style) == (19, "")


@pytest.mark.parametrize(
    ("text", "words", "line", "column"),
    [
        ("- {name: Ox cost:2}", "needs a space", 1, 17),
        ("a: 1\nb: [é, -3:Deal]", "needs a space", 2, 10),
        ("a: [b, c\nd: e\n", "is not closed", 2, 2),
        ('a: "b\nc: d\n', "never closed", 1, 4),
        ("a:\n\t- b\n", "tab", 2, 1),
        ("a: !b c\n", "YAML tag", 1, 4),
    ],
)
def test_a_fault_is_named_and_placed(text, words, line, column):
    with pytest.raises(DiagnosticError) as raised:
        read(text)
    (fault,) = raised.value.diagnostics
    assert words in fault.message
    assert (fault.place.line, fault.place.column) == (line, column)
