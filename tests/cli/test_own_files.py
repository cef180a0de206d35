"""No command harms the designer's files."""

import errno
import os
from pathlib import Path

import pytest

from tests.support.files import TROOP, run, snapshot, write, xlsx

DECK = "Boss\n20 Imp\n10 Skull Gem\n25 Red Gem\n"
FILES = {
    "cardwright.yaml": "game: rules/mine.yaml",
    "rules/mine.yaml": "extends: gow",
    "cards/a.yaml": f"- {{name: Imp, {TROOP}}}",
    "cards/b.xlsx": xlsx({"Cards": [["Name", "Type"], ["Boss", "hero"]]}),
    "decks/d.txt": DECK,
    "scenarios/s.yaml": "scenarios: []",
    "templates/theme.yaml": "{}",
}
SIMULATE = ("simulate", "decks/d.txt", "decks/d.txt", "--ignore-limits", "--games", "1", "--jobs", "1")
links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "set", FILES))
    return Path.cwd()


def refused(root, *command):
    before = snapshot(root.parent)
    result = run(*command)
    return result.exit_code == 1 and "project reads" in result.output and snapshot(root.parent) == before


@pytest.mark.parametrize("file", FILES)
def test_no_file_of_the_project_is_replaced(root, file):
    assert refused(root, "compile", "--keep-going", "-o", file)


@pytest.mark.parametrize(
    "command",
    [
        ("export", "--to", "xlsx", "-o", "cards/b.xlsx"),
        ("export", "cards/a.yaml", "--to", "csv", "-o", "decks/../decks/d.txt"),
        (*SIMULATE, "--report", "decks/d.txt"),
        ("play", "decks/d.txt", "decks/d.txt", "--ignore-limits", "--save", "cards/a.yaml"),
    ],
)
def test_by_any_command(root, command):
    assert refused(root, *command)


def test_nor_is_a_file_with_no_project_or_of_another(root):
    write(root.parent, {"loose.csv": "Name,Type\nBoss,hero\n", "d.txt": DECK})
    assert refused(root, "export", "../loose.csv", "--game", "gow", "--to", "csv", "-o", "../loose.csv")
    assert refused(root, "compile", "../loose.csv", "--game", "gow", "-o", "rules/mine.yaml")
    assert refused(root, "simulate", "../d.txt", *SIMULATE[2:], "--report", "../d.txt")


@links
def test_nor_through_a_link(root):
    (root / "cards/a.yaml").rename(root.parent / "shared.yaml")
    (root / "cards/a.yaml").symlink_to(root.parent / "shared.yaml")
    (root / "out.json").symlink_to("decks/d.txt")
    assert refused(root, "compile", "--keep-going", "-o", "../shared.yaml")
    assert refused(root, "compile", "--keep-going", "-o", "out.json")


def test_an_earlier_output_is_replaced(root):
    write(root, {"out.csv": "old"})
    assert run("export", "--to", "csv", "-o", "out.csv").exit_code == 0
    assert "Imp" in (root / "out.csv").read_text("utf-8")


@links
@pytest.mark.parametrize("command", [("compile",), ("export", "--to", "csv"), ("schema",)])
def test_a_link_to_itself_is_named(root, command):
    (root / "decks/d.txt").unlink()
    (root / "loop").symlink_to("loop")
    result = run(*command, "-o", "loop")
    assert (result.exit_code, "leads to itself" in result.output) == (1, True)


def test_a_full_disk_gets_one_line_wherever_it_strikes(root, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    result = run("print", "cards/a.yaml")
    assert (result.exit_code, result.output) == (1, "Error: No space left on device\n")


def test_import_writes_no_name_that_windows_keeps(tmp_path):
    write(tmp_path, {"AUX.csv": "Name,Type\nBoss,hero\n"})
    run("import", tmp_path / "AUX.csv", "--game", "gow", "-o", tmp_path / "p")
    assert list(snapshot(tmp_path / "p/cards")) == ["aux-cards.yaml"]
