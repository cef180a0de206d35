"""A deck that we write reads back the same, and cards that share a name are told apart."""

import pytest

from cardwright.publish.edition import Edition
from tests.support.files import codes, project, run

GAME = "types: {unit: {}}\nrepeated_names: true\nzones: {stage: {label: Stage 2}}\n"
CARDS = """
- {name: Scout, id: scout-a}
- {name: Scout, id: scout-b}
- {name: Guide, id: guide-a, draft: true}
- {name: Guide, id: guide-b}
- {name: Spears}
- {name: 3 Spears}
"""
DECK = """<cockatrice_deck><zone name="main">
<card number="2" name="scout-b"/><card number="1" name="Guide (guide-b)"/><card number="3" name="Spears"/>
<card number="4" name="Ghost // Ship"/><card number="1" name="Spears #2"/><card number="1" name="Nobody"/>
</zone></cockatrice_deck>"""
COUNTS = {"scout-b": 2, "guide-b": 1, "spears": 3}
UNKNOWN = (("Ghost // Ship", 4), ("Spears #2", 1), ("Nobody", 1))


def load(root, deck, name="d.txt", game=GAME, settings=""):
    files = {"g.yaml": game, "cards/a.yaml": CARDS, f"decks/{name}": deck}
    return project(root, files, f"g.yaml\n{settings}")


def test_the_list_to_copy(tmp_path):
    edition = Edition(load(tmp_path / "one", DECK, "d.cod"))
    again = load(tmp_path / "two", edition.deck_text(edition.decks[0]))
    assert (again.decks[0].deck.counts, again.decks[0].deck.unknown) == (COUNTS, UNKNOWN)
    assert codes(again) == ["unknown-card"] * 3


def test_the_cockatrice_deck(tmp_path):
    load(tmp_path / "one", DECK, "d.cod")
    run("export", tmp_path / "one/decks/d.cod", "--to", "cockatrice", "-o", tmp_path / "out", "--keep-going")
    again = load(tmp_path / "two", (tmp_path / "out/decks/d.cod").read_bytes(), "d.cod")
    assert (again.decks[0].deck.counts, again.decks[0].deck.unknown) == (COUNTS, UNKNOWN)
    assert codes(again) == ["unknown-card"] * 3


@pytest.mark.parametrize("line", ["2 Scout", "2 scouts", "2 Scout (scout-z)"])
def test_a_name_that_two_cards_share_is_reported(tmp_path, line):
    (fault,) = load(tmp_path, line).diagnostics
    assert fault.code == "duplicate-name"
    assert '"Scout (scout-a)" or "Scout (scout-b)"' in fault.help


@pytest.mark.parametrize(
    ("in_game", "in_settings", "severity"),
    [
        ("", "", "warning"),
        (", by_name: true", "", "error"),
        ("", "limits: {by_name: true}", "error"),
        (", by_name: true", "limits: {copies: {default: 3}}", "error"),
        (", by_name: true", "limits: {by name: no}", "warning"),
    ],
)
def test_cards_of_one_name_and_the_copy_limit(tmp_path, in_game, in_settings, severity):
    game = GAME + f"limits: {{copies: {{default: 3}}{in_game}}}"
    loaded = load(tmp_path, "3 scout-a\n1 scout-b\n3 Spears (spears)", game=game, settings=in_settings)
    assert [(d.code, d.severity, d.place.line) for d in loaded.diagnostics] == [("copy-limit", severity, 2)]
    assert loaded.decks[0].legal == (severity == "warning")
