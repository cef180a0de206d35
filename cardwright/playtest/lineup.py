"""The decks that are asked for, the rules that they play under, and whether they are fit to play."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from cardwright.checks.compiled import CheckedDeck
from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.diagnostics.wording import listed
from cardwright.effects.making import cards_made
from cardwright.engine.decisions import SetupError
from cardwright.model.deck import RuleCode
from cardwright.model.definition import BUILT_IN_GAMES, RuleValue
from cardwright.model.spelling import word_key
from cardwright.project import Project, layout
from cardwright.project.loading import load_paths
from cardwright.project.published import carried_decks, load_published

LIMIT_CODES = get_args(RuleCode)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def root_of(paths: Sequence[Path], project: Path | None) -> Path | None:
    """The project whose cards some decks use: the one given, or their own, or the current one."""
    root = next(filter(None, map(layout.find_root, [project] if project else [*paths, Path()])), None)
    for path in () if project else paths:
        if layout.find_root(path) not in (None, root):
            raise SetupError(f"'{path}' is in another project: say whose cards to use with --project")
    return root


def load_decks(root: Path, paths: Sequence[Path]) -> tuple[Project, list[CheckedDeck]]:
    """A project and the decks at some paths. A folder stands for all the decks in it."""
    project = load_paths(root, [layout.absolute(path) for path in paths if not path.is_dir()])
    _require_engine(project, layout.SETTINGS_FILE)
    return project, [deck for path in paths for deck in _decks_at(path, project)]


def load_published_decks(bundle: Path, paths: Sequence[Path]) -> tuple[Project, list[CheckedDeck]]:
    """The same for a published set. A path that isn't there is the name of a deck that it carries."""
    site = layout.absolute(bundle).parent
    given = [path for path in paths if path.exists() and layout.absolute(path) != site]
    files = (layout.files_in(path, layout.DECK_SUFFIXES) if path.is_dir() else [path] for path in given)
    project = load_published(bundle, [file for found in files for file in found])
    _require_engine(project, bundle.as_posix())
    decks = []
    for path in paths:
        if path.exists():
            is_site = layout.absolute(path) in (site, site / "decks")
            decks += _decks_at(path, project, carried_decks(project, bundle).values() if is_site else ())
        else:
            decks.append(carried_deck(project, bundle, path))
    return project, decks


def carried_deck(project: Project, bundle: Path, name: Path) -> CheckedDeck:
    carried = carried_decks(project, bundle)
    names = {word_key(deck.deck.name): deck for deck in carried.values()}
    found = carried.get(name.as_posix()) or names.get(word_key(name.as_posix()))
    if found is None:
        has = f"it has {listed(carried, 'and')}" if carried else "it has none"
        raise SetupError(f"'{name}' is not a file, nor a deck of the published set: {has}")
    return found


def _require_engine(project: Project, file: str) -> None:
    if project.definition.engine is None:
        message = f"{project.definition.name} has no rules engine, so its matches can't be played"
        help = f'a game can be played if it says "extends:" with {listed(BUILT_IN_GAMES)}'
        raise DiagnosticError(Diagnostic("bad-value", message, help, Place(file)))


def _decks_at(path: Path, project: Project, otherwise: Iterable[CheckedDeck] = ()) -> list[CheckedDeck]:
    wanted = layout.absolute(path)
    found = [
        deck for deck in project.decks if layout.absolute(project.root / deck.file).is_relative_to(wanted)
    ]
    if not (found := found or list(otherwise)):
        fault = "holds none of the project's decks" if path.is_dir() else "is not a deck list"
        raise SetupError(f"'{path}' {fault}: use a .txt, .cod or .yaml deck")
    return found


def with_rules(project: Project, settings: Iterable[str]) -> Project:
    """The project with some switches changed, each written as NAME=VALUE."""
    changes = dict(_switch(project, each) for each in settings)
    try:
        return project.with_rules(changes)
    except ValueError as error:
        raise SetupError(str(error)) from None


def _switch(project: Project, setting: str) -> tuple[str, RuleValue]:
    name, _, value = (part.strip().lower() for part in setting.partition("="))
    switches, name = project.definition.switches, name.replace("-", "_")
    if name not in switches:
        raise SetupError(f"'{name}' is not {listed(switches)}")
    if words := switches[name].values:
        if value not in words:
            raise SetupError(f"{name} is {listed(words)}, not '{value}'")
        return name, value
    if isinstance(switches[name].default, bool):
        if value not in _FLAGS:
            raise SetupError(f"{name} is true or false, not '{value}'")
        return name, _FLAGS[value]
    least, most = switches[name].min, min(switches[name].max, 999999)
    if not (value.isdecimal() and len(value) <= 6 and least <= int(value) <= most):
        raise SetupError(f"{name} is a whole number from {least} to {most}, not '{value}'")
    return name, int(value)


def beyond_limits(faults: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The faults that stop a match even when the deck limits are ignored."""
    return [fault for fault in faults if fault.code not in LIMIT_CODES]


def faults_of(project: Project, decks: Sequence[CheckedDeck], more: Iterable[str] = ()) -> list[Diagnostic]:
    """The errors in the settings, these decks, their cards and `more` cards. Other cards' don't matter."""
    ids = {*more, *(card for checked in decks for card in checked.deck.counts)}
    pending = list(ids)
    while pending:
        # A token's faults matter as those of the card that makes it do.
        maker = project.by_id.get(pending.pop())
        made = set(cards_made(tuple(ability.effect for ability in maker.abilities) if maker else ())) - ids
        ids |= made
        pending += made
    cards = [project.by_id[card] for card in sorted(ids) if card in project.by_id]
    names, deck_files = {compiled.card.name for compiled in cards}, {deck.file for deck in project.decks}
    faults = [
        d for d in project.errors if d.place.file not in deck_files and (d.card is None or d.card in names)
    ]
    # A draft's unreadable text is left out like a manual ability, but it can't be played without its stats.
    faults += [
        d for compiled in cards if compiled.card.draft and not compiled.complete for d in compiled.errors
    ]
    faults += [d for checked in decks for d in checked.diagnostics if d.is_error]
    return list(dict.fromkeys(faults))
