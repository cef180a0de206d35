"""Sheets to the files of a YAML project."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from typing import TypeVar

from cardwright.diagnostics import Diagnostic, DiagnosticError, in_order
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.builtin import as_written
from cardwright.model.definition import BUILT_IN_GAMES, GameDefinition
from cardwright.model.spelling import slug, word_key
from cardwright.project import layout
from cardwright.project.card_files import read_card_file
from cardwright.project.compiler import Compiler
from cardwright.project.loading import settings_at
from cardwright.project.private_columns import PrivateColumns
from cardwright.project.project import settle
from cardwright.project.settings import Settings
from cardwright.project.starting import GAME_FILE, settings_file
from cardwright.sources.art import art_fault
from cardwright.sources.cards import CardReader
from cardwright.sources.entry import CardEntry
from cardwright.sources.icons import icon_files
from cardwright.sources.inference.adapted_columns import has_its_shape
from cardwright.sources.inference.adapting import draft_adapted
from cardwright.sources.inference.drafting import draft
from cardwright.sources.inference.listing import Listing, from_table
from cardwright.sources.inference.objects import from_objects
from cardwright.sources.inference.worksheets import likely_listings
from cardwright.sources.records import Record, record, with_shown_keys
from cardwright.sources.sheets.cards import read_sheet_cards
from cardwright.sources.sheets.files import read_tables
from cardwright.sources.sheets.table import Table
from cardwright.sources.text import file_error, read_bytes, read_text
from cardwright.sources.yaml_writer import to_yaml

_Sheet = TypeVar("_Sheet", Table, Listing)


@dataclass(slots=True)
class Imported:
    files: dict[str, bytes] = field(default_factory=dict)
    cards: int = 0
    diagnostics: tuple[Diagnostic, ...] = ()
    """Faults in the sheets. The faulty values are in `files` as they were typed."""
    notes: list[str] = field(default_factory=list)
    resembles: str | None = None
    """A built-in game that an inferred one could extend."""

    def add_cards(self, stem: str, records: Sequence[Record]) -> None:
        name, number = f"cards/{layout.portable_stem(slug(stem)[:80])}.yaml", 1
        while name in self.files:
            number += 1
            name = f"cards/{slug(stem)[:80]}-{number}.yaml"
        self.files[name] = to_yaml({"cards": list(records)}).encode("utf-8")
        self.cards += len(records)

    def add_pictures(self, records: Iterable[Record], paths: Sequence[Path]) -> None:
        for card, key in product(records, ("art", "back")):
            art = card.get(key)
            if isinstance(art, str) and (found := _picture(art, paths)):
                card[key] = Path(os.path.normpath(art.replace("\\", "/"))).as_posix()
                self.files[card[key]] = read_bytes(found, art)


def import_sheets(paths: Sequence[Path], settings: Settings, sheets: Sequence[str] = ()) -> Imported:
    """The card files for a known game. Raises if some row or cell would be lost."""
    result, reader = Imported(), CardReader(settings.definition, settings.format)
    private = PrivateColumns(Compiler(settings.definition, Path(), ()))
    game = settings.definition
    problems: list[Diagnostic] = []
    found: list[Diagnostic] = []
    for path in paths:
        file = path.as_posix()
        if path.suffix.lower() in (".json", *layout.YAML_SUFFIXES):
            read = read_card_file(path, file, reader)
            entries, problems = read.entries, problems + read.problems
        else:
            entries = read_sheet_cards(
                _chosen(read_tables(path, file), sheets), file, reader, problems, result.notes
            )
        by_sheet: dict[str | None, list[CardEntry]] = {}
        for entry in entries:
            by_sheet.setdefault(entry.node.place.sheet, []).append(entry)
            found += settle([*entry.diagnostics, *private.warnings(entry)], entry.card, settings.ignored)
            problems += [] if entry.all_kept else entry.diagnostics
        if own := dict.fromkeys(quoted(key) for entry in entries for key in entry.card.extra):
            result.notes.append(f"{file}: kept as your own data, and not published: {listed(own, 'and', 30)}")
        for sheet, group in by_sheet.items():
            records = [with_shown_keys(record(entry, game), game) for entry in group]
            result.add_pictures(records, [path])
            result.add_cards(sheet if sheet and len(by_sheet) > 1 else path.stem, records)
    result.diagnostics = in_order([*settle(problems, None, settings.ignored), *found])
    if any(problem.is_error for problem in problems):
        raise DiagnosticError(*result.diagnostics)
    return result


def settings_files(game: str, title: str) -> dict[str, bytes]:
    """The settings of a new project, with a copy of the game's definition if it isn't built in."""
    if game in BUILT_IN_GAMES:
        return {layout.SETTINGS_FILE: settings_file(game, title)}
    path = Path(game)
    return {layout.SETTINGS_FILE: settings_file(path.name, title), path.name: read_bytes(path, game)}


def infer_project(
    paths: Sequence[Path], title: str, sheets: Sequence[str] = (), extends: GameDefinition | None = None
) -> Imported:
    """A whole project for a game that has no definition yet. Its `notes` say what was assumed."""
    result, listings = Imported(), []
    warnings: list[Diagnostic] = []
    for path in paths:
        file = path.as_posix()
        if path.suffix.lower() in (".json", *layout.YAML_SUFFIXES):
            every = from_objects(read_text(path, file), path.suffix.lower() == ".json", warnings)
        else:
            tables = read_tables(path, file)
            warnings += [warning for table in tables for warning in table.warnings]
            every = [from_table(table) for table in tables]
        taken, skipped = (_chosen(every, sheets), {}) if sheets else likely_listings(every)
        if not any(listing.lines for listing in taken):
            raise _no_cards(path)
        for listing, reason in skipped.items():
            result.notes.append(f"{listing.where} is skipped ({reason}); --sheet overrides this")
        listings += [listing for listing in taken if listing.lines]
    icons = {key: (path.parent, icon) for path in paths for key, icon in icon_files(path.parent).items()}
    usable = {
        key: icon
        for key, (folder, icon) in icons.items()
        if art_fault(folder, icon) is None or icon.endswith(".svg")
    }
    drafter = partial(draft_adapted, game=extends) if extends else draft
    drafted = drafter(listings, title, lambda art: _picture(art, paths) is not None, usable)
    adaptable = (game for game in map(as_written, BUILT_IN_GAMES) if game.adaptable and not extends)
    result.resembles = next((g.id for g in adaptable if any(has_its_shape(e, g) for e in listings)), None)
    for folder, icon in icons.values():
        if icon in drafted.icons:
            result.files[icon] = read_bytes(folder / icon, icon)
    result.notes += drafted.assumptions
    result.diagnostics = in_order(warnings)
    for listing, records in drafted.cards:
        if records:
            result.add_pictures(records, paths)
            stem = listing.name if listing.name and len(listings) > 1 else Path(listing.file).stem
            result.add_cards(stem, records)
    if not result.cards:
        raise _no_cards(paths[0])
    intro = "# Drafted from a sheet. Change any guess; `cardwright check` says if the cards still fit.\n"
    result.files[GAME_FILE] = (intro + to_yaml(drafted.definition)).encode("utf-8")
    result.files[layout.SETTINGS_FILE] = settings_file(GAME_FILE, title, drafted.markup)
    return result


def field_faults(root: Path) -> tuple[Diagnostic, ...]:
    """Those of the cards that were written at `root`, short of reading their abilities."""
    settings = settings_at(root, None, [])
    reader = CardReader(settings.definition, settings.format)
    paths = layout.files_in(root / "cards", layout.YAML_SUFFIXES)
    entries = (entry for path in paths for entry in read_card_file(path, path.as_posix(), reader).entries)
    return in_order(d for entry in entries for d in settle(entry.diagnostics, entry.card, settings.ignored))


def _no_cards(path: Path) -> DiagnosticError:
    message = "this sheet has no header with cards below it"
    help = "put the columns' names in one row, and a card in each row below"
    if path.suffix.lower() in (".json", *layout.YAML_SUFFIXES):
        message, help = (
            "this file has no list of cards",
            "give each card's keys and values, in a list or by name",
        )
    return file_error("bad-file", message, help, path.as_posix())


def _chosen(tables: list[_Sheet], sheets: Sequence[str]) -> list[_Sheet]:
    by_name = {word_key(table.name): table for table in tables if table.name}
    if not sheets or not by_name:
        return tables
    for sheet in sheets:
        if word_key(sheet) not in by_name:
            help = f"use {listed(quoted(table.name or '') for table in tables)}"
            raise file_error(
                "bad-file", f"this workbook has no worksheet {quoted(sheet)}", help, tables[0].file
            )
    return [by_name[key] for key in dict.fromkeys(map(word_key, sheets))]


def _picture(art: str, sheets: Sequence[Path]) -> Path | None:
    """A usable picture at this path from a sheet's folder, or from the sheet's project."""
    art = art.replace("\\", "/")
    if ".." in art.split("/"):
        return None
    roots = (root for sheet in sheets for root in (sheet.parent, layout.find_root(sheet)) if root)
    # os.path doesn't raise for text that can't be a path.
    holding = (root for root in roots if os.path.isfile(root / art))  # noqa: PTH113
    return next((root / art for root in holding if art_fault(root, art) is None), None)
