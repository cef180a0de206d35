"""Loading a project for its diagnostics, reading again only the card files that need it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from cardwright.checks.compiled import CompiledCard
from cardwright.checks.piecewise import Piece, Whole
from cardwright.checks.proofreading import Copy, Mark, Proofreader, Tally, flagged_places
from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.model.spelling import name_key
from cardwright.project import layout, loading
from cardwright.project.cache import packing, records
from cardwright.project.cache.records import FileRecord
from cardwright.project.cache.store import Cache, digest, digest_of, settings_key, stamp
from cardwright.project.card_files import CardFile, read_card_file
from cardwright.project.compiler import Compiler
from cardwright.project.project import Project
from cardwright.sources.cards import CardReader
from cardwright.sources.text import holding, read_bytes

# What tells apart two names that suggest one id.
_ID_SUFFIX = re.compile(r"(?:-[0-9a-f]{8})+$")

T = TypeVar("T")


@dataclass(eq=False)
class _File:
    path: Path
    label: str
    data: bytes | None
    content: str | None
    record: FileRecord | None
    fresh: CardFile | None = None
    """Set once the record has proved out of date."""
    claims: list[str] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    copy: Copy | None = None
    """Set once a fresh file is compiled."""
    marks: Sequence[Mark] = ()
    marks_digest: str = ""

    @property
    def tally(self) -> Tally:
        if self.copy is not None:
            return self.copy.tally
        assert self.record is not None
        return self.record.tally

    @property
    def kept(self) -> FileRecord | None:
        return self.record if self.fresh is None else None


def load_for_checking(root: Path, paths: Iterable[Path], game: str | None, cache: Cache) -> Project:
    """Has the same diagnostics, notes and decks as `load_paths`. Its cards are not fit to publish."""
    problems: list[Diagnostic] = []
    settings = loading.settings_at(root, game, problems)
    card_paths, deck_paths = loading.project_files(root, paths)
    run = _Run(loading.empty_project(settings, root), card_paths, cache)
    project, findings, used = run.cards(problems)
    files = [file.fresh or _as_read(file.record) for file in run.files]
    return loading.finished(project, files, deck_paths, findings, used)


class _Run:
    def __init__(self, empty: Project, paths: Sequence[Path], cache: Cache) -> None:
        self.empty, self.cache = empty, cache
        self.key = settings_key(empty.settings)
        self.reader = CardReader(empty.definition, empty.settings.format)
        self.proofreader = Proofreader(empty.definition, empty.settings.language, empty.settings.ignored)
        self.files = [self._opened(path) for path in paths]

    def cards(self, problems: list[Diagnostic]) -> tuple[Project, list[Diagnostic], set[str]]:
        """The compiled cards with their diagnostics, what the lints find, and the mechanics in use."""
        self._read(file for file in self.files if not self._is_unchanged(file))
        claimed = Counter(claim for file in self.files for claim in file.claims)
        shared = {claim for claim, count in claimed.items() if count > 1}
        clashing = [file for file in self.files if shared and not shared.isdisjoint(file.claims)]
        self._read(clashing)
        while True:
            project = self._compiled(problems)
            piece = Piece(project)
            own = _by_file(piece.noted, lambda pair: pair[0].file)
            noted = [
                pair for file in self.files for pair in (file.kept.noted if file.kept else own[file.label])
            ]
            project = replace(project, cards=tuple(card for card, _ in noted))
            whole = Whole(project, noted)
            names = project.compiler.names_digest
            self._proofread({label: [card for card, _ in pairs] for label, pairs in own.items()})
            outdated = [
                file
                for file in self.files
                if (kept := file.kept)
                and (
                    kept.surroundings != whole.surroundings
                    or kept.tokens != project.compiler.tokens
                    or kept.names not in (None, names)
                    or kept.marks != file.marks_digest
                )
            ]
            if not outdated:
                break
            self._read(outdated)
        diagnostics, findings = list(project.diagnostics), piece.findings(whole)
        told = flagged_places(diagnostics)
        for file in self.files:
            diagnostics += file.copy.warnings(file.marks, told) if file.copy else ()
        own_problems, own_findings = (
            _by_file(found, lambda d: d.place.file) for found in (diagnostics, findings)
        )
        proofs = self._proofs()
        packer = records.Packer(project.compiler)
        for file in self.files:
            if kept := file.kept:
                diagnostics += map(packing.unpacked_diagnostic, kept.problems)
                findings += map(packing.unpacked_diagnostic, kept.findings)
            else:
                record = self._record(file, project.compiler, names, whole.surroundings, proofs)
                record.content = None if file in clashing else record.content
                record.problems += map(packing.packed_diagnostic, own_problems[file.label])
                record.findings += map(packing.packed_diagnostic, own_findings[file.label])
                for card, notes in own[file.label]:
                    packer.add(record, card, notes)
                self.cache.put(record)
        self.cache.keep_only(file.label for file in self.files)
        said = self.proofreader.notes([file.tally for file in self.files])
        return (
            replace(project, diagnostics=tuple(diagnostics), notes=said),
            whole.findings(findings),
            whole.used,
        )

    def _proofread(self, fresh: dict[str, list[CompiledCard]]) -> None:
        """Marks every file, unless they all stand as some run left them."""
        for file in self.files:
            if file.kept:
                file.marks_digest = file.kept.marks
            else:
                file.copy = self.proofreader.copy_of(fresh.get(file.label, ()))
        kept = [file.kept.proofs for file in self.files if file.kept]
        if len(kept) == len(self.files) and self._proofs() in kept:
            return
        for file, marks in zip(self.files, self.proofreader.read([f.tally for f in self.files]), strict=True):
            file.marks, file.marks_digest = marks, digest_of(marks)

    def _proofs(self) -> str:
        return digest_of([(file.label, file.content, file.marks_digest) for file in self.files])

    def _opened(self, path: Path) -> _File:
        label = layout.label(path, self.empty.root)
        try:
            data = read_bytes(path, label)
        except DiagnosticError:
            return _File(path, label, None, None, None)
        record = self.cache.get(label, self.key)
        return _File(path, label, data, digest(data), record, claims=record.claims if record else [])

    def _is_unchanged(self, file: _File) -> bool:
        record = file.record
        if record is None or record.content != file.content:
            return False
        return all(stamp(self.empty.root, art) == was for art, was in record.pictures.items())

    def _read(self, files: Iterable[_File]) -> None:
        for file in files:
            if file.fresh is not None:
                continue
            # The very bytes that were hashed, even if the file is being saved just now.
            with holding({} if file.data is None else {file.path: file.data}):
                file.fresh = read_card_file(file.path, file.label, self.reader)
            cards = [entry.card for entry in file.fresh.entries]
            file.pictures = {card.art: stamp(self.empty.root, card.art) for card in cards if card.art}
            icons = {icon for entry in file.fresh.entries for icon in self.empty.compiler.marks.icons(entry)}
            file.pictures |= {icon: stamp(self.empty.root, icon) for icon in icons}
            file.claims = ["#" + _ID_SUFFIX.sub("", card.id.casefold()) for card in cards if card.name]
            file.claims += [name_key(card.name) for card in cards if card.name]
            if record := file.record:
                for kept in record.cards:
                    self.empty.compiler.readings_with(record.tokens).update(kept.readings())

    def _compiled(self, problems: list[Diagnostic]) -> Project:
        """The fresh files' diagnostics and cards, with the names of the whole set in force."""
        fresh = [file.fresh for file in self.files if file.fresh is not None]
        kept = [card.card for file in self.files if file.kept for card in file.kept.cards]
        entries = [entry for file in fresh for entry in file.entries]
        problems = problems + [problem for file in fresh for problem in file.problems]
        return loading.with_entries(self.empty, entries, problems, kept)

    def _record(
        self, file: _File, compiler: Compiler, names: str, surroundings: str, proofs: str
    ) -> FileRecord:
        """With no cards or diagnostics yet."""
        assert file.fresh is not None
        # Advice on a faulty picture depends on which other pictures there are.
        is_lasting = not any(map(compiler.art_fault, file.pictures))
        plain = compiler.definition.notation.plain
        needs_names = compiler.definition.engine is not None and any(
            not ability.manual and (plain(ability.text), bearer.type, bearer.rarity) not in compiler.readings
            for entry in file.fresh.entries
            for bearer in [compiler.bearer(entry.card)]
            for ability in entry.card.abilities
        )
        return FileRecord(
            file.label,
            self.key,
            file.content if is_lasting else None,
            file.pictures,
            names if needs_names else None,
            compiler.tokens,
            surroundings,
            file.claims,
            file.fresh.notes,
            file.fresh.unread_text,
            file.tally,
            file.marks_digest,
            proofs,
        )


def _by_file(items: Iterable[T], file_of: Callable[[T], str]) -> dict[str, list[T]]:
    found: dict[str, list[T]] = defaultdict(list)
    for item in items:
        found[file_of(item)].append(item)
    return found


def _as_read(record: FileRecord | None) -> CardFile:
    assert record is not None
    return CardFile(notes=record.notes, unread_text=record.unread_text)
