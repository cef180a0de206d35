import errno
import json
import signal
from contextlib import suppress
from itertools import count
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


OLD = {"index.html": b"1", "cards/a.html": b"1", "gone/b.html": b"1", "same.css": b"1"}
NEW = {"index.html": b"2", "cards/a.html": b"2", "new/c.html": b"2", "same.css": b"1"}


def at_each_instant(monkeypatch, happen):
    """Calls `happen` just before and just after each change to the disk."""

    def watched(change):
        def call(*arguments, **options):
            happen()
            result = change(*arguments, **options)
            happen()
            return result

        return call

    for name in ("replace", "rename", "unlink", "mkdir", "rmdir", "write_bytes", "hardlink_to"):
        monkeypatch.setattr(Path, name, watched(getattr(Path, name)))


@pytest.mark.parametrize("stop", [KeyboardInterrupt, RuntimeError])
@pytest.mark.parametrize("old", [OLD, {}])
def test_a_write_that_is_stopped_at_any_step_leaves_one_whole_site(tmp_path, monkeypatch, old, stop):
    for step in count():
        site, instants = tmp_path / str(step) / "site", count()
        site.parent.mkdir()
        if old:
            write_folder(site, old)

        def interrupt(step=step, instants=instants):
            if next(instants) == step:
                raise stop

        with monkeypatch.context() as patch, suppress(stop):
            at_each_instant(patch, interrupt)
            write_folder(site, NEW)
            break
        assert contents(site) in (old, NEW)
        assert [path.name for path in site.parent.iterdir()] in (["site"], [])
    assert step > 10


@pytest.mark.parametrize("old", [OLD, {}, {"CNAME": b"1"}])
def test_a_kill_at_any_step_breaks_no_link_and_blocks_no_later_write(tmp_path, monkeypatch, old):
    site, states = tmp_path / "live" / "site", []
    site.parent.mkdir()
    if old:
        write_folder(site, old)
    with monkeypatch.context() as patch:
        at_each_instant(patch, lambda: states.append(snapshot(site.parent)))
        write_folder(site, NEW)
    assert len(states) > 10
    for number, state in enumerate(states):
        left = write(tmp_path / str(number), state) / "site"
        found = contents(left)
        assert found.keys() >= old.keys() or found == NEW
        assert found.items() <= {*old.items(), *NEW.items()}
        assert found.get("index.html") != b"2" or "new/c.html" in found
        write_folder(left, {"index.html": b"3", "new/c.html": b"3"})
        assert contents(left) == {"index.html": b"3", "new/c.html": b"3"}
        assert [path.name for path in left.parent.iterdir()] == ["site"]


def test_a_full_disk_is_named_and_changes_nothing(tmp_path, monkeypatch):
    write_folder(tmp_path, OLD)
    before = snapshot(tmp_path)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(DiagnosticError, match="No space left"):
        write_folder(tmp_path, NEW)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("content", [b"1", b"2"])
def test_a_change_of_capitals_on_a_disk_that_ignores_case(tmp_path, content):
    write_folder(tmp_path, {"pics/imp.jpg": b"1", "pics/other.jpg": b"1"})
    if not (tmp_path / "PICS").exists():
        (tmp_path / "PICS").symlink_to("pics")  # two spellings of one file, as on such a disk
    write_folder(tmp_path, {"PICS/imp.jpg": content, "pics/other.jpg": b"1"})
    assert (tmp_path / "PICS/imp.jpg").read_bytes() == content


def test_nothing_outside_the_folder_is_written_or_removed(tmp_path):
    write(tmp_path, {"mine": "1", f"site/{MANIFEST}": json.dumps({"files": {"site": ["../mine"]}})})
    write_folder(tmp_path / "site", {"a": b"1"})
    with pytest.raises(DiagnosticError, match="outside"):
        write_folder(tmp_path / "site", {"../mine": b"2"})
    assert (tmp_path / "mine").read_text() == "1"


def test_a_request_to_end_waits_for_the_whole_site(tmp_path, monkeypatch):
    site, seen = tmp_path / "site", []
    write_folder(site, OLD)
    usual = signal.signal(signal.SIGTERM, lambda *_: seen.append(contents(site)))
    try:
        with monkeypatch.context() as patch:
            rename = Path.replace
            patch.setattr(
                Path, "replace", lambda *paths: (rename(*paths), signal.raise_signal(signal.SIGTERM))
            )
            write_folder(site, NEW)
    finally:
        signal.signal(signal.SIGTERM, usual)
    assert seen == [NEW]
