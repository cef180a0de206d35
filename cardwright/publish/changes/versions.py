"""Loading a version of a project from a folder or from git."""

import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.wording import quoted
from cardwright.model.card import Card
from cardwright.project import load_project
from cardwright.project.layout import SETTINGS_FILE
from cardwright.project.project import Project
from cardwright.publish.changes.changelog import Changelog
from cardwright.publish.changes.compare import compare
from cardwright.publish.edition import Edition
from cardwright.publish.face.model import Face
from cardwright.sources.limits import FILE_BYTES
from cardwright.sources.text import file_error

_HELP = "give a project's folder, or a git tag, branch or commit that holds the project"
_ORDINARY_FILE = b"100"
_BATCH = 200


def _refusal(reference: str, reason: str) -> DiagnosticError:
    return file_error("bad-revision", f"{quoted(reference)} {reason}", _HELP, SETTINGS_FILE)


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True, check=False)
    except (OSError, ValueError):
        return None
    return done.stdout if done.returncode == 0 else None


def _tracked(root: Path, reference: str) -> dict[str, bytes]:
    """The blob of each ordinary file under `root` at a revision."""
    if _git(root, "rev-parse", "--git-dir") is None:
        raise _refusal(reference, "is not a folder, and git has no history of this project")
    commit = (
        None if reference.startswith("-") else _git(root, "rev-parse", "--verify", f"{reference}^{{commit}}")
    )
    if commit is None:
        raise _refusal(reference, "is neither a folder nor a git revision")
    blobs = {}
    for line in (_git(root, "ls-tree", "-r", "-z", "--long", commit.decode().strip()) or b"").split(b"\0"):
        about, _, raw_name = line.partition(b"\t")
        name = raw_name.decode("utf-8", "replace")
        stays_inside = ".." not in PurePosixPath(name).parts and "\\" not in name and ":" not in name[:2]
        if about.startswith(_ORDINARY_FILE) and stays_inside and int(about.split()[3]) <= FILE_BYTES:
            blobs[name] = about.split()[2]
    if SETTINGS_FILE not in blobs:
        raise _refusal(reference, f"has no {SETTINGS_FILE} in this folder")
    return blobs


def _extract(root: Path, blobs: dict[str, bytes], into: Path) -> None:
    """Unlike a checkout or an archive, this runs no filters and leaves out nothing."""
    names = list(blobs)
    for start in range(0, len(names), _BATCH):
        batch = names[start : start + _BATCH]
        stream = _git(root, "cat-file", "--batch", given=b"".join(blobs[name] + b"\n" for name in batch))
        if stream is None:
            raise OSError("git couldn't read its files")
        at = 0
        for name in batch:
            body = stream.index(b"\n", at) + 1
            size = int(stream[at:body].split()[2])
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            (into / name).write_bytes(stream[body : body + size])
            at = body + size + 1


def is_folder(reference: str) -> bool:
    """A folder counts only if it is a project, so a tag may share its name with some other folder."""
    try:
        return (Path(reference) / SETTINGS_FILE).is_file()
    except (OSError, ValueError):
        return False


def _loaded(folder: Path, reference: str) -> Project:
    try:
        return load_project(folder)
    except DiagnosticError as error:
        raise DiagnosticError(
            *(
                replace(d, place=replace(d.place, file=f"{reference}:{d.place.file}"))
                for d in error.diagnostics
            )
        ) from None


@contextmanager
def version_at(reference: str, root: Path) -> Iterator[Project]:
    """The project in a folder, or the one at `root` as it was at a git revision."""
    if is_folder(reference):
        yield _loaded(Path(reference), reference)
        return
    blobs = _tracked(root, reference)
    with tempfile.TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True) as folder:
        try:
            _extract(root, blobs, Path(folder))
        except (OSError, ValueError, IndexError) as error:
            raise _refusal(reference, f"can't be read: {error}") from error
        yield _loaded(Path(folder), reference)


def label_of(reference: str) -> str:
    """What to call a version in print. A folder's whole path is nobody else's business."""
    return Path(reference).resolve().name if is_folder(reference) else reference


def changes_since(edition: Edition, reference: str) -> Changelog:
    with version_at(reference, edition.project.root) as old:
        return compare(Edition(old, edition.drafts), edition, label_of(reference))


def to_reprint(edition: Edition, reference: str, cards: Iterable[Card], backs: bool) -> set[str]:
    """The ids of those of `cards` that have changed on either side, or that are now drawn differently."""
    with version_at(reference, edition.project.root) as old:
        # A new title or version in the small print is no reason to print a card again.
        settings = replace(old.settings, title=edition.project.title, version=edition.project.version)
        before = Edition(replace(old, settings=settings), edition.drafts, edition.low_ink)
        changed = compare(before, edition, reference).to_print

        def looks(version: Edition, card: Card) -> tuple[Face | None, ...]:
            faces = version.faces
            return *map(faces.front, faces.with_reverses([card])), faces.back(card) if backs else None

        def is_stale(card: Card) -> bool:
            if any(side.id in changed for side in edition.faces.with_reverses([card])):
                return True
            was = before.by_id.get(card.id) or before.card_index.find(card.name)
            try:
                return was is None or looks(before, was) != looks(edition, card)
            except DiagnosticError:  # The old version can't be drawn, so it can't have been printed.
                return True

        return {card.id for card in cards if is_stale(card)}
