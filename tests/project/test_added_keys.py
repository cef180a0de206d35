"""The keys that cards gained after the first release, and the project's `format`."""

import pytest

from cardwright.project import load_project
from tests.support.files import cards, faults, run, write
from tests.support.publish import picture

GAME = "name: Eggs\ntypes: {unit: {}}\n"
SHEET = 'Name,Back,Art Focus\nEgg,Bird,top\nBird,,"30, 20"\n'


def loaded(root, files, settings="", game=GAME):
    return load_project(
        write(root, {"cardwright.yaml": f"game: g.yaml\n{settings}", "g.yaml": game, **files})
    )


def sides(project):
    return [(compiled.card.back, compiled.card.art_focus) for compiled in project.cards]


def test_yaml_cards_have_them_in_any_format(tmp_path):
    written = "- {name: Egg, back: Bird, art_focus: Top-Left}\n- {name: Bird, art_focus: [30, 20%]}\n"
    project = loaded(tmp_path, {"cards/c.yaml": written})
    assert (sides(project), faults(project)) == ([("Bird", "top left"), (None, (30, 20))], [])
    assert [card.fields.get("art_focus") for card in project.bundle().cards] == [[30, 20], "top left"]


def test_a_sheets_columns_stay_private_until_format_2(tmp_path):
    old = loaded(tmp_path, {"cards/c.csv": SHEET})
    assert sides(old) == [(None, None)] * 2
    assert old.cards[0].card.extra == {"Back": "Bird", "Art Focus": "top"}
    assert faults(old) == [("unknown-field", 1, 2), ("unknown-field", 1, 3)]
    assert not old.errors and "format: 2" in old.diagnostics[0].help
    assert "2 warnings" in run("check", tmp_path).output
    new = loaded(tmp_path, {}, "format: 2\n")
    assert sides(new) == [("Bird", "top"), (None, (30, 20))]
    assert "no problems" in run("check", tmp_path).output


@pytest.mark.parametrize("settings", ["", "format: 2\n"])
@pytest.mark.parametrize("field", ["back: {}", "rear: {label: Back}", "rear: {aliases: [back]}"])
def test_a_games_own_field_keeps_its_meaning(tmp_path, settings, field):
    files = {"cards/a.csv": "Name,Back\nEgg,Blue\n", "cards/b.yaml": "- {name: Hen, back: Red}\n"}
    egg, hen = cards(loaded(tmp_path, files, settings, f"{GAME}fields: {{{field}}}\n"))
    assert (egg.back, hen.back, *egg.fields.values(), *hen.fields.values()) == (None, None, "Blue", "Red")


@pytest.mark.parametrize("focus", ["tpo", "[30]", "[30, 120]", "[0.5, 0.25]", "{x: 1}", "[-5, 5]"])
def test_a_faulty_focus(tmp_path, focus):
    project = loaded(tmp_path, {"cards/c.yaml": f"- name: Egg\n  art_focus: {focus}\n"})
    assert faults(project) == [("bad-value", 2, 14)]


def test_a_format_from_the_future(tmp_path):
    assert faults(loaded(tmp_path, {}, "format: 3\n")) == [("bad-value", 2, 9)]


def test_they_survive_a_round_trip_and_new_projects_are_of_format_2(tmp_path):
    loaded(tmp_path / "a", {"cards/c.csv": SHEET}, "format: 2\n")
    run("export", tmp_path / "a", "--to", "csv", "-o", tmp_path / "out.csv")
    run("import", tmp_path / "out.csv", "--game", tmp_path / "a/g.yaml", "-o", tmp_path / "b")
    assert sides(load_project(tmp_path / "b")) == [("Bird", "top"), (None, (30, 20))]
    run("new", tmp_path / "c", "--game", "gow")
    run("new", tmp_path / "d", "--game", "idc", "--starter")
    assert [load_project(tmp_path / name).settings.format for name in "bcd"] == [2, 2, 2]


@pytest.mark.parametrize(("back", "read"), [("Bird", "Bird"), ("blue.png", "blue.png"), ("Blue", None)])
def test_inferring_takes_a_column_for_backs_only_if_it_names_cards_or_pictures(tmp_path, back, read):
    write(tmp_path, {"c.csv": f"Name,Back\nEgg,{back}\nBird,\n", "blue.png": picture("blue")})
    run("import", tmp_path / "c.csv", "--infer", "-o", tmp_path / "p")
    assert cards(load_project(tmp_path / "p"))[0].back == read
    assert (tmp_path / "p/blue.png").exists() == (back == "blue.png")
