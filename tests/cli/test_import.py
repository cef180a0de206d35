import pytest

from tests.support.files import run, snapshot, write

SHEET = "Name,Type,Rarity,Colors,Attack,Life,Powers,Status\nAsp,Troop,Rare,Blue,2,3,-1: Draw a card.,done\n"
WORKFLOW = ".github/workflows/cardwright.yml"


def imported(tmp_path, *options):
    result = run("import", write(tmp_path, {"a.csv": SHEET}) / "a.csv", "-o", tmp_path / "set", *options)
    assert result.exit_code == 0, result.output
    return result, snapshot(tmp_path / "set")


def test_it_names_the_columns_that_will_not_be_on_the_cards(tmp_path):
    result, _ = imported(tmp_path, "--game", "gow")
    assert 'not published: "Powers" and "Status"' in result.stderr


@pytest.mark.parametrize("options", [["--game", "gow"], ["--infer"]])
def test_a_project_from_a_sheet_is_ready_to_publish(tmp_path, options):
    write(tmp_path / "set", {".gitignore": "mine\n"})
    _, files = imported(tmp_path, *options)
    assert WORKFLOW in files
    assert files[".gitignore"] == b"mine\n"
    assert [run(command, tmp_path / "set").exit_code for command in ("check", "test")] == [0, 0]


def test_its_card_files_name_a_schema(tmp_path):
    _, files = imported(tmp_path, "--game", "gow")
    assert files["cards/a.yaml"].startswith(b"# yaml-language-server: $schema=../schemas/cards.schema.json")
    assert "schemas/cards.schema.json" in files


def test_an_existing_project_gets_only_the_cards(tmp_path):
    write(tmp_path / "set", {"cardwright.yaml": "game: gow\n"})
    assert set(imported(tmp_path)[1]) == {"cardwright.yaml", "cards/a.yaml"}
