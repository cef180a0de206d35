import csv
import io
import json
import tempfile
import unicodedata
from dataclasses import replace
from pathlib import Path

import openpyxl
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from PIL import Image

from cardwright.model.spelling import slug
from cardwright.project import load_project
from cardwright.sources.garbled import mended
from tests.support.files import project, run, snapshot, write

AWKWARD = ["=1+1", "-3: x", "'=2", "'", "+", "@a", "#NAME?", "No", "null", "010", "1.50", "1-5", "a: b", " #1", "é", "<br/>", "<r>x</r>", "_x0041_", "_x000D_", "_x005F_x000A_", '"', "\\", ",", ";", "\n", "\t", "[", "{", "?", "🌞", "\u2028"]  # noqa: E501 # fmt: skip
LETTERS = st.text(
    st.characters(codec="utf-8", exclude_categories=["Cc", "Cn"], exclude_characters="\ufffd"), max_size=4
)
TEXT = (
    st.lists(st.sampled_from(AWKWARD) | LETTERS, min_size=1, max_size=4)
    .map(lambda pieces: unicodedata.normalize("NFC", "".join(pieces)).strip())
    .filter(lambda text: text and mended(text) == text)
)
ABILITY = st.fixed_dictionaries(
    {"text": TEXT, "manual": st.just(True)}, optional={"name": TEXT}
) | st.sampled_from(["-3: Deal 4 damage to an enemy.", "=2 PASSIVE: Gain 1 Armor."])
CARD = st.fixed_dictionaries(
    {
        "name": TEXT,
        "type": st.just("troop"),
        "rarity": st.sampled_from(["common", "ultra rare"]),
        "colors": st.lists(st.sampled_from(["red", "blue", "brown"]), min_size=1, unique=True),
        "attack": st.integers(0, 1_000_000),
        "life": st.integers(1, 9),
    },
    optional={
        "kingdom": st.sampled_from(["Zhul'Kari", "Grosh-Nak"]),
        "tags": st.lists(st.sampled_from(["Elf", "Mech"]), unique=True),
        "abilities": st.lists(ABILITY, max_size=3),
        "flavor": TEXT,
        "artist": TEXT,
        "notes": TEXT,
        "copies": st.integers(0, 9),
        "draft": st.booleans(),
        "allow": st.just(["cut-short"]),
        "extra": st.dictionaries(
            TEXT | st.sampled_from(["Attack", "Extra"]), TEXT | st.lists(TEXT, max_size=2), max_size=3
        ),
    },
)


def written(root):
    loaded = load_project(root)
    assert loaded.errors == ()
    return [compiled.card for compiled in loaded.cards], replace(loaded.bundle(), title="").dumps()


PLAIN = {"name": "Asp", "type": "troop", "rarity": "common", "colors": ["red"], "attack": 1, "life": 1}


# Shrinking a failure would take minutes.
@settings(
    derandomize=True, max_examples=25, deadline=None, database=None, phases=[Phase.explicit, Phase.generate]
)
@example(
    [{**PLAIN, "extra": {"Back": "mine", "Token": "yes", "_x005F_x000A_": "a"}, "notes": "_x000D__x000D_"}]
)
@given(st.lists(CARD, min_size=1, max_size=4, unique_by=lambda card: slug(card["name"])))
def test_cards_go_through_csv_xlsx_and_yaml_unchanged(cards):
    with tempfile.TemporaryDirectory() as folder:
        root = write(
            Path(folder, "first"), {"cardwright.yaml": "game: gow", "cards/a.json": json.dumps(cards)}
        )
        expected = written(root)
        assert [card.flavor for card in expected[0]] == [card.get("flavor") for card in cards]
        for form in ("csv", "xlsx"):
            sheet, following = Path(folder, f"set.{form}"), Path(folder, form)
            assert run("export", root, "--to", form, "-o", sheet).exit_code == 0
            assert run("import", sheet, "--game", "gow", "-o", following).exit_code == 0
            assert written(following) == expected
            root = following


CARDS = """\
- {name: Warden, type: hero, id: w1, art: art/w.png, abilities: ["=2 PASSIVE: Gain 1 Armor."]}
- {name: Sketch, type: troop, rarity: shiny, draft: true, notes: "@me"}
"""


def exported(tmp_path, form):
    (tmp_path / "set/art").mkdir(parents=True)
    Image.new("RGB", (2, 2)).save(tmp_path / "set/art/w.png")
    project(tmp_path / "set", {"cards/a.yaml": CARDS})
    assert run("export", tmp_path / "set", "--to", form, "-o", tmp_path / f"set/a.{form}").exit_code == 0
    return tmp_path / f"set/a.{form}"


def test_no_csv_cell_starts_a_formula(tmp_path):
    rows = list(csv.DictReader(io.StringIO(exported(tmp_path, "csv").read_text("utf-8-sig"))))
    assert (rows[0]["Ability 1"], rows[1]["Notes"]) == ("'=2 PASSIVE: Gain 1 Armor.", "'@me")


def test_the_workbook_has_text_columns_and_drop_downs(tmp_path):
    workbook = openpyxl.load_workbook(exported(tmp_path, "xlsx"))
    sheet = workbook["Cards"]
    letter = {cell.value: cell.column_letter for cell in sheet[1]}
    cell = sheet[f"{letter['Ability 1']}2"]
    assert (cell.value, cell.data_type, cell.number_format) == ("=2 PASSIVE: Gain 1 Armor.", "s", "@")
    lists = {str(rule.sqref).split("2:")[0]: rule.formula1 for rule in sheet.data_validations.dataValidation}
    assert lists[letter["Type"]] == '"hero,troop,weapon"'
    kingdoms = workbook["Choices"][lists[letter["Kingdom"]].split("!")[1].replace("$", "")]
    assert (len(kingdoms), kingdoms[0][0].value) == (31, "Adana")


def test_a_drafts_faults_and_a_cards_picture_come_along(tmp_path):
    assert run("import", exported(tmp_path, "csv"), "--game", "gow", "-o", tmp_path / "new").exit_code == 0
    files = snapshot(tmp_path / "new")
    assert sorted(name for name in files if name.startswith(("art/", "cards/"))) == [
        "art/w.png",
        "cards/a.yaml",
    ]
    assert b"rarity: shiny" in files["cards/a.yaml"] and b"id: w1" in files["cards/a.yaml"]


def test_import_reports_a_faulty_cell_and_keeps_it(tmp_path):
    write(tmp_path, {"a.csv": "Name,Type,Life\nWarden,hero,lots\n"})
    result = run("import", tmp_path / "a.csv", "--game", "gow", "-o", tmp_path / "new")
    assert result.exit_code == 1 and "cell C2" in result.stdout
    assert "life: lots" in (tmp_path / "new/cards/a.yaml").read_text()


def test_import_writes_nothing_when_something_would_be_lost(tmp_path):
    write(tmp_path, {"a.csv": "Name,Type\nWarden,hero\n", "b.csv": "Name,Type,Life,HP\nWarden,hero,1,2\n"})
    assert run("import", tmp_path / "b.csv", "--game", "gow", "-o", tmp_path / "new").exit_code == 1
    assert not (tmp_path / "new").exists()
    mine = write(tmp_path / "mine", {"cardwright.yaml": "game: gow", "cards/a.yaml": "# edited by hand"})
    before = snapshot(mine)
    assert run("import", tmp_path / "a.csv", "-o", mine).exit_code == 1
    assert snapshot(mine) == before


def test_text_that_looks_like_a_workbooks_escape_comes_back_as_typed(tmp_path):
    texts = ["a_x000D_b", "_x0001_", "_x005F_x000D_", "a_x000D_x000A_x0009_b", "bell\a here"]
    written = [{"name": f"N{n}", "type": "visitation", "notes": text} for n, text in enumerate(texts)]
    project(tmp_path / "a", {"cards/a.json": json.dumps(written)}, game="idc")
    assert run("export", tmp_path / "a", "--to", "xlsx", "-o", tmp_path / "a.xlsx").exit_code == 0
    assert run("import", tmp_path / "a.xlsx", "--game", "idc", "-o", tmp_path / "b").exit_code == 0
    assert [compiled.card.notes for compiled in load_project(tmp_path / "b").cards] == texts
