"""From a folder of files to a checked project."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.checks.compiled import CompiledCard
from cardwright.checks.proofreading import Proofreader, flagged_places
from cardwright.checks.registry import all_codes, run_lints
from cardwright.checks.usage import keys_used, unused
from cardwright.diagnostics import Diagnostic, DiagnosticError, Place, in_order
from cardwright.diagnostics.wording import quoted
from cardwright.model.card import Card
from cardwright.model.definition import BUILT_IN_GAMES
from cardwright.model.spelling import name_key, nearest
from cardwright.project import layout
from cardwright.project.card_files import CardFile, read_card_file
from cardwright.project.compiler import Compiler, duplicates, separate_ids
from cardwright.project.decks import DeckChecker
from cardwright.project.definitions import definition_problems
from cardwright.project.private_columns import PrivateColumns
from cardwright.project.project import Project, settle
from cardwright.project.settings import Settings, game_definition, plain_settings, read_settings
from cardwright.sources.cards import CardReader
from cardwright.sources.entry import CardEntry
from cardwright.sources.limits_file import CardMention, unknown_cards
from cardwright.sources.mechanics import Written
from cardwright.sources.nodes import Node
from cardwright.sources.text import file_error, read_text

_DECK_LIKE = re.compile(
    r"^[\"']?cards[\"']?:\s*(?:\{|(?:#.*\s*)*\n\s+[^-\s#\[])", re.MULTILINE | re.IGNORECASE
)


def load_project(path: str | os.PathLike[str] = ".", game: str | None = None) -> Project:
    """Read, compile and check the project that `path` is or is in. `game` serves a path that has none.

    Faults in cards and decks are in the result's `diagnostics`. `DiagnosticError` is raised only
    when there is no project, or its game can't be known.
    """
    root, paths = located(path, game)
    return load_paths(root, paths, game)


def located(path: str | os.PathLike[str], game: str | None) -> tuple[Path, list[Path]]:
    """The root and the paths that `load_paths` takes."""
    if not isinstance(game, str | None):
        raise TypeError(f"game must be a string: a game's id, or the path of its definition; not {game!r}")
    path = layout.absolute(Path(path))
    if not path.exists():
        raise file_error("bad-file", "there is no such file or folder", "check the path", path.as_posix())
    root = layout.find_root(path)
    if root is None and game is None:
        help = 'name the game with --game, or start a project with "cardwright new"'
        raise file_error(
            "bad-file", f"no {layout.SETTINGS_FILE} is here or in a folder above", help, path.as_posix()
        )
    return root or loose_root([path]), [path]


def loose_root(paths: Sequence[Path]) -> Path:
    """The folder that stands in for the project of files that have none."""
    folder = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    return folder.parent if folder.name in ("cards", "decks") else folder


def load_paths(
    root: Path,
    paths: Iterable[Path],
    game: str | None = None,
    prepare: Callable[[Project], None] | None = None,
) -> Project:
    """The project at `root`, with any of `paths` that lie outside its cards/ and decks/.

    `prepare` is shown the project before it has cards.
    """
    problems: list[Diagnostic] = []
    settings = settings_at(root, game, problems)
    card_paths, deck_paths = project_files(root, paths)
    reader = CardReader(settings.definition, settings.format)
    files = [read_card_file(path, layout.label(path, root), reader) for path in card_paths]
    problems += [problem for file in files for problem in file.problems]
    entries = [entry for file in files for entry in file.entries]
    empty = empty_project(settings, root)
    if prepare:
        prepare(empty)
    project = with_entries(empty, entries, problems)
    lints = run_lints(project)
    used = {key for _, key in keys_used(project.cards, project.definition)}
    return finished(proofread(project), files, deck_paths, lints, used)


def proofread(project: Project) -> Project:
    """With the warnings about its spelling and wording."""
    settings = project.settings
    reader = Proofreader(project.definition, settings.language, settings.ignored)
    copies = {file: reader.copy_of(cards) for file, cards in cards_by_file(project.cards).items()}
    tallies = [copy.tally for copy in copies.values()]
    told = flagged_places(project.diagnostics)
    found = [
        warning
        for copy, marks in zip(copies.values(), reader.read(tallies), strict=True)
        for warning in copy.warnings(marks, told)
    ]
    return replace(project, diagnostics=(*project.diagnostics, *found), notes=reader.notes(tallies))


def cards_by_file(cards: Iterable[CompiledCard]) -> dict[str, list[CompiledCard]]:
    found: dict[str, list[CompiledCard]] = {}
    for card in cards:
        found.setdefault(card.file, []).append(card)
    return found


def finished(
    project: Project,
    files: Sequence[CardFile],
    deck_paths: Iterable[Path],
    lints: Iterable[Diagnostic],
    used: set[str],
) -> Project:
    """A project of compiled cards, with its decks, its notes and the findings of its lints added."""
    notes = [note for file in files for note in file.notes] + [
        f"{layout.label(path, project.root)} was skipped: save it as .xlsx, .ods or .csv"
        for path in layout.files_in(project.root / "cards", layout.UNREAD_SUFFIXES)
    ]
    unread = [file.unread_text for file in files if file.unread_text is not None]
    checker = DeckChecker(project, unread)
    decks = tuple(map(checker.read, deck_paths))
    project = replace(project, decks=decks, notes=(*notes, *project.notes))
    faults = list(definition_problems(project))
    idle = unused(project.definition, _sound(project, faults), used, unread)
    faults += [finding for findings in project.definition_findings.values() for finding in findings]
    found = [d for deck in decks for d in deck.diagnostics] + project.settled((*faults, *idle, *lints))
    found += unknown_cards(project.settings.mentions, checker.index.cards, unread)
    return replace(project, diagnostics=in_order([*project.diagnostics, *found, *_unknown_codes(project)]))


def _sound(project: Project, faults: Iterable[Diagnostic]) -> list[Written]:
    """The definitions, unless one has an error: it may have lost the words that use another."""
    files = {written.name.origin.file for written in project.settings.mechanics}
    has_error = any(d.is_error and d.place.file in files for d in (*faults, *project.diagnostics))
    return [] if has_error else list(project.settings.mechanics)


def bare_project(game: str, root: Path | None = None) -> Project:
    """A project with no cards, for a built-in game or the path of a definition."""
    root = root or Path.cwd()
    return empty_project(_game_settings(game, []), root)


def with_cards(project: Project, cards: Node | None, defaults: Node | None = None) -> Project:
    """`project` with a located list of further cards, which replace any of the same name.

    The result's `diagnostics` are those of the new cards alone.
    """
    problems: list[Diagnostic] = []
    entries = CardReader(project.definition).read_list(cards, defaults, problems)
    return with_entries(project, entries, problems)


def settings_at(root: Path, game: str | None, problems: list[Diagnostic]) -> Settings:
    """The settings of the project at `root` if there is one, and else those of `game`."""
    if game is not None and not (root / layout.SETTINGS_FILE).is_file():
        return _game_settings(game, problems)
    return read_settings(read_text(root / layout.SETTINGS_FILE, layout.SETTINGS_FILE), root, problems)


def _game_settings(game: str, warnings: list[Diagnostic]) -> Settings:
    mentions: list[CardMention] = []
    written: list[Written] = []
    definition = game_definition(game, Path.cwd(), warnings, mentions, written)
    if definition is None:
        help = f"use {', '.join(BUILT_IN_GAMES)}, or the path of a game definition"
        raise file_error("bad-value", f"{quoted(game)} is not a built-in game, nor a file", help, game)
    return replace(plain_settings(definition), mentions=tuple(mentions), mechanics=tuple(written))


def empty_project(settings: Settings, root: Path) -> Project:
    definition = settings.definition
    return Project(definition, settings.rules, (), (), root, settings, (), Compiler(definition, root, ()))


def project_files(root: Path, paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The card files and the deck files."""
    is_project = (root / layout.SETTINGS_FILE).is_file()
    cards = dict.fromkeys(layout.files_in(root / "cards", layout.CARD_SUFFIXES))
    decks = dict.fromkeys(layout.files_in(root / "decks", layout.DECK_SUFFIXES))
    for path in paths:
        named = [path]
        if path.is_dir():
            whole = is_project or (path == root and (cards or decks))
            named = [] if whole else layout.files_in(path, (*layout.CARD_SUFFIXES, *layout.DECK_SUFFIXES))
        for file in named:
            if file not in cards and file not in decks and (kind := kind_of(file, root)):
                (decks if kind == "deck" else cards)[file] = None
    return list(cards), list(decks)


def kind_of(path: Path, root: Path) -> str | None:
    """Whether a file that was named outright holds `cards` or a `deck`; None if it is neither."""
    suffix = path.suffix.lower()
    if suffix not in layout.YAML_SUFFIXES:
        return (
            "cards" if suffix in layout.CARD_SUFFIXES else "deck" if suffix in layout.DECK_SUFFIXES else None
        )
    if path.name == layout.SETTINGS_FILE or path.is_relative_to(root / "templates"):
        return None
    try:
        text = read_text(path, path.name).text
    except DiagnosticError:
        return "cards"
    if re.search(r"^(?:scenarios|types|fields|extends):", text, re.MULTILINE):
        return None
    return "deck" if _DECK_LIKE.search(text[:5000]) else "cards"


def with_entries(
    project: Project, entries: Sequence[CardEntry], problems: list[Diagnostic], others: Iterable[Card] = ()
) -> Project:
    """`others` are further cards of the set, which ability text may name."""
    separate_ids(entries)
    repeats = duplicates(entries, project.definition)
    new = [entry.card for index, entry in enumerate(entries) if entry.card.name and index not in repeats]
    replaced = {name_key(card.name) for card in new} | {card.id for card in new} if project.cards else set()
    cards: list[CompiledCard] = [
        c for c in project.cards if replaced.isdisjoint((name_key(c.card.name), c.card.id))
    ]
    compiler = project.compiler.for_cards([*others, *(c.card for c in cards), *new])
    ignored = project.settings.ignored
    found, private = settle(problems, None, ignored), PrivateColumns(compiler)
    for index, entry in enumerate(entries):
        compiled, diagnostics = compiler.compile(entry)
        diagnostics += private.warnings(entry)
        if index in repeats:
            diagnostics.append(repeats[index])
        elif entry.card.name:
            cards.append(compiled)
        found += settle(diagnostics, entry.card, ignored)
    return replace(project, cards=tuple(cards), compiler=compiler, diagnostics=in_order(found))


def _unknown_codes(project: Project) -> list[Diagnostic]:
    """A misspelt code in `allow` or `lint.ignore` silences nothing, so say so."""
    codes = all_codes()
    named: list[tuple[str, Place, str | None]] = [
        (code.text.lower(), code.place, None) for code in project.settings.ignore
    ]
    named += [(code, c.place("allow"), c.card.name) for c in project.cards for code in c.card.allow]
    found = []
    for code, place, card in named:
        if code not in codes:
            near = nearest(code, codes)
            help = f'did you mean "{near}"?' if near else "use the name in square brackets on the warning"
            message = f"{quoted(code)} is not the code of a warning"
            found.append(Diagnostic("unknown-code", message, help, place, "warning", card))
    return project.settled(found)
