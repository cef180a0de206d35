import json
from pathlib import Path

import pytest

from cardwright import DiagnosticError
from cardwright.project.output import MANIFEST, write_folder
from tests.support.files import snapshot, write


def contents(folder):
    return {name: content for name, content in snapshot(folder).items() if name != MANIFEST}


def test_our_stale_files_go_and_all_others_stay(tmp_path):
    write(tmp_path, {"CNAME": "mine"})
    write_folder(tmp_path, {"index.html": b"1", "old/a.html": b"1"})
    write_folder(tmp_path, {"a.png": b"1"}, kind="png")
    write_folder(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"CNAME": b"mine", "index.html": b"2", "a.png": b"1"}
    assert not (tmp_path / "old").exists()


def test_a_file_that_is_not_ours_stops_the_write(tmp_path):
    write(tmp_path, {"index.html": "mine"})
    with pytest.raises(DiagnosticError, match="won't replace"):
        write_folder(tmp_path, {"a.html": b"1", "index.html": b"1"})
    assert snapshot(tmp_path) == {"index.html": b"mine"}


def test_a_write_that_fails_half_way_is_undone(tmp_path, monkeypatch):
    write_folder(tmp_path, {"a": b"1", "b": b"1", "stale": b"1"})
    before, replace = snapshot(tmp_path), Path.replace

    def fail_on_b(source, target):
        if source.name == "new1":
            raise OSError("disk full")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail_on_b)
    with pytest.raises(DiagnosticError, match="disk full"):
        write_folder(tmp_path, {"a": b"2", "b": b"2"})
    assert snapshot(tmp_path) == before


def test_nothing_outside_the_folder_is_written_or_removed(tmp_path):
    write(tmp_path, {"mine": "1", f"site/{MANIFEST}": json.dumps({"files": {"site": ["../mine"]}})})
    write_folder(tmp_path / "site", {"a": b"1"})
    with pytest.raises(DiagnosticError, match="outside"):
        write_folder(tmp_path / "site", {"../mine": b"2"})
    assert (tmp_path / "mine").read_text() == "1"
