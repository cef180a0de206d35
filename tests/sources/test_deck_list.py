import pytest

from tests.support.files import TROOP, project

NAMES = [
    "Tomb Asp",
    "3rd Legion",
    "300 Spears",
    "Fire // Ice",
    "Unit #9",
    "#1 Fan",
    "Pan's Café",
    "Dire Wolf",
    "Mk (2)",
    *("Ærie Søren", "Łucznik", "Jar", "Jar #2", "Ebb", "Ebb // Flow", "Golem", "Golem (Elite)"),
]
CARDS = "\n".join(["- {name: Warden, type: hero}", *(f'- {{name: "{name}", {TROOP}}}' for name in NAMES)])


def read(tmp_path, text, name="deck.txt"):
    """The deck's counts, and the faults of its lines."""
    (checked,) = project(tmp_path, {"cards/a.yaml": CARDS, f"decks/{name}": text}).decks
    faults = [d for d in checked.diagnostics if d.code not in ("deck-size", "deck-quota", "copy-limit")]
    return {entry.card.name: entry.count for entry in checked.deck.entries}, faults


@pytest.mark.parametrize(
    "line",
    [
        *("2 Tomb Asp", "2x Tomb Asp", "2X Tomb Asp", "x2 Tomb Asp", "2 x Tomb Asp", "2× Tomb Asp"),
        *("Tomb Asp x2", "Tomb Asp (2)", "2\tTomb Asp", "2,Tomb Asp", '2,"Tomb Asp"', "Tomb Asp: 2"),
        *("Tomb Asp\ntomb asp", "- 2 Tomb Asp", "* 2x Tomb Asp", "• Tomb Asp x2", "  2\u00a0TOMB  ASP  "),
        *(
            "2 Tomb Asps",
            "2 Tomb Asp (ADA) 12",
            "2 Tomb Asp [ADA]",
            "2 Tomb Asp # cheap",
            "2 Tomb Asp // cheap",
        ),
        *(
            "# 3 Tomb Asp\n// 3 Tomb Asp\n#3 Tomb Asp\n2 Tomb Asp",
            "Deck\n2 Tomb Asp",
            "Main Deck (32)\n2 Tomb Asp",
        ),
        *("Troops:\n2 Tomb Asp", "**Troops (2)**\n2 Tomb Asp", "Gem Deck: 25 cards\n2 Tomb Asp"),
    ],
)
def test_each_spelling_of_a_line(tmp_path, line):
    assert read(tmp_path, line) == ({"Tomb Asp": 2}, [])


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("3rd Legion\n300 Spears\n2 300 Spears", {"3rd Legion": 1, "300 Spears": 3}),
        (
            "2 Fire // Ice // both\nUnit #9 x3\n1 #1 Fan\n#1 Fan",
            {"Fire // Ice": 2, "Unit #9": 3, "#1 Fan": 2},
        ),
        ("1 Pan’s Cafe\n2 Dire Wolves\nMk (2)", {"Pan's Café": 1, "Dire Wolf": 2, "Mk (2)": 1}),
        ("1 Aerie Soren\n1 lucznik", {"Ærie Søren": 1, "Łucznik": 1}),
        ("1 Fire/Ice\n1 Fire / Ice\n1 Fire//Ice", {"Fire // Ice": 3}),
        ("2 Jar # cheap\nJar (2)\n1 Jar #2 #3 is next", {"Jar": 4, "Jar #2": 1}),
        ("// Sideboard\n// 2 Jar\n// Main\n1 Jar\n# side effects hurt\n1 Jar\n# Sideboard", {"Jar": 2}),
        ("Hero: Warden\n10 Skull Gems", {"Warden": 1, "Skull Gem": 10}),
        ("Gems:\n13 Blue\n12 red gems", {"Blue Gem": 13, "Red Gem": 12}),
        ("Skull Gems (10)\n10 Skull Gem", {"Skull Gem": 10}),
        ("Skull Gems (10)\n1 Tomb Asp", {"Skull Gem": 10, "Tomb Asp": 1}),
        ("Skull Gem x4\nSkull Gem x6", {"Skull Gem": 10}),
        ("Hero - Warden\nSkulls x10", {"Warden": 1, "Skull Gem": 10}),
        ("Skulls (10)\n10 Skull Gem", {"Skull Gem": 10}),
        ("Skulls:\n10 Skulls", {"Skull Gem": 10}),
        ("10 Skulls\nSkull Gems:", {"Skull Gem": 10}),
        ("Troops - 2\n2 Tomb Asp", {"Tomb Asp": 2}),
        ("10000 Skull Gem", {"Skull Gem": 10_000}),
    ],
)
def test_names_and_headings(tmp_path, text, counts):
    assert read(tmp_path, text) == (counts, [])


@pytest.mark.parametrize(
    ("line", "code", "column", "help"),
    [
        ("2 Wolf", "unknown-card", 3, "Dire Wolf"),
        ("0 Tomb Asp", "bad-deck-line", 1, "count"),
        ("-1 Tomb Asp", "bad-deck-line", 1, "count"),
        ("Tomb Asp x0", "bad-deck-line", 11, "count"),
        ("1.5 Tomb Asp", "bad-deck-line", 1, "count"),
        ("12", "bad-deck-line", 1, "2 Name"),
        ("Sideboard:", "bad-deck-line", 1, "2 Name"),
        ("10001 Tomb Asp", "too-large", 1, "smaller"),
        ("2 Tmob Asp # cheap", "unknown-card", 3, '"Tomb Asp"'),
        ("2 Jar #3", "unknown-card", 3, '"Jar #2"'),
        ("2 Ebb // Flwo", "unknown-card", 3, '"Ebb // Flow"'),
        ("Ebb // Flwo x2", "unknown-card", 1, '"Ebb // Flow"'),
        ("2 Fier // Ice", "unknown-card", 3, '"Fire // Ice"'),
        ("2 Golem (Eliet)", "unknown-card", 3, '"Golem (Elite)"'),
        ("#1 Fna", "unknown-card", 1, '"#1 Fan"'),
        ("13 Blue", "unknown-card", 4, '"Blue Gem"'),
        ("this deck is great", "unknown-card", 1, "#"),
        ("1 Pan's CafÃ©", "unknown-card", 12, "UTF-8"),
    ],
)
def test_a_line_is_never_skipped(tmp_path, line, code, column, help):
    counts, (fault,) = read(tmp_path, f"Warden\n{line}")
    assert (counts, fault.code, fault.place.line, fault.place.column) == ({"Warden": 1}, code, 2, column)
    assert help in fault.help


@pytest.mark.parametrize(
    ("text", "card", "code"),
    [
        ("2 Tomb Asp #3", "Tomb Asp", "cut-short"),
        ("2 Ebb // Tide", "Ebb", "cut-short"),
        ("2 Jar // Golem", "Jar", "cut-short"),
        *(
            (f"{heading}\n\n2 Jar", "Jar", "bad-deck-line")
            for heading in ("// Sideboard", "#SIDE BOARD:", "// --- Sideboard (15) ---", "// 15 Maybeboard")
        ),
    ],
)
def test_a_remark_that_may_be_more_gets_a_warning(tmp_path, text, card, code):
    counts, (fault,) = read(tmp_path, text)
    assert (counts, fault.code, fault.severity, fault.place.line) == ({card: 2}, code, "warning", 1)


def test_yaml_deck(tmp_path):
    counts, faults = read(
        tmp_path, "name: Asps\nhero: Warden\ncards:\n  tomb asp: 5\n  Asp: 1\n  Blue Gem: 0\n", "d.yaml"
    )
    assert counts == {"Warden": 1, "Tomb Asp": 5}
    assert [(d.code, d.place.line) for d in faults] == [("unknown-card", 5), ("bad-deck-line", 6)]


COD = """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
  <deckname>Asps</deckname><format>casual</format>
  <zone name="main"><card number="4" name="Pan&apos;s Café" setShortName="ADA"/></zone>
  <zone name="side"><card number="25" name="Red Gem"/><card number="1" name="Wardn"/></zone>
  <zone name="tokens"><card number="1" name="Poison"/></zone>
</cockatrice_deck>"""


def test_cockatrice_deck(tmp_path):
    counts, (fault,) = read(tmp_path, COD, "d.cod")
    assert counts == {"Pan's Café": 4, "Red Gem": 25}
    assert (fault.code, fault.place.line, fault.place.column) == ("unknown-card", 5, 78)


@pytest.mark.parametrize(
    "text", [COD[:-9], "<deck/>", '<!DOCTYPE d [<!ENTITY a "b">]><cockatrice_deck/>', ""]
)
def test_a_damaged_cockatrice_deck(tmp_path, text):
    assert [fault.code for fault in read(tmp_path, text, "d.cod")[1]] == ["bad-file"]
