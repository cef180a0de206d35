"""`cardwright.yaml`: which game a project is for, and what it changes."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar, get_args

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import quoted
from cardwright.model.builtin import as_written, builtin_definition
from cardwright.model.card_fields import FORMAT
from cardwright.model.definition import BUILT_IN_GAMES, GameDefinition, RuleValue
from cardwright.model.dictionary import LANGUAGES
from cardwright.model.markup import Markup
from cardwright.model.renaming import renamed
from cardwright.model.spelling import word_key
from cardwright.model.vocabulary import OPEN_LISTS, Term
from cardwright.sources import values as read
from cardwright.sources.icons import icon_files
from cardwright.sources.keys import Spellings, as_map, free_pairs, read_keys
from cardwright.sources.limits_file import CardMention, LimitsReader
from cardwright.sources.mechanics import KINDS, Written, with_mechanics
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.switches import misspelt_blanks, read_rules
from cardwright.sources.text import SourceText, file_error
from cardwright.sources.words import read_renames
from cardwright.sources.yaml_file import cut_short, read_yaml

PROGRESS = ("unstarted", "in progress", "complete")

_KEYS = Spellings(
    ["game", "format", "title", "version", "rules", "limits", "vocabulary", "lint", "gallery", "markup"]
    + ["language", "formats", "words"]
)
_NICKNAMES = {"gow": ["Gems of War"], "idc": ["Iron Druid", "Iron Druid Chronicles"]}
_GAMES = Spellings({game: _NICKNAMES.get(game, []) for game in BUILT_IN_GAMES})
_LANGUAGES = Spellings(LANGUAGES)
_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class GallerySettings:
    url: str = ""
    description: str = ""
    notice: str = ""
    kingdoms: Mapping[str, str] = field(default_factory=dict)
    """How far along each group of the set is: one of `PROGRESS`."""


@dataclass(frozen=True, slots=True)
class Settings:
    definition: GameDefinition
    rules: Mapping[str, RuleValue]
    title: str
    version: str = ""
    ignore: tuple[Scalar, ...] = ()
    """The warning codes that `lint.ignore` names."""
    gallery: GallerySettings = GallerySettings()
    format: int = 1
    """Which of a sheet's columns are fields: see `ADDED_FIELDS`."""
    language: str | None = None
    """The code of the language that the cards are in, if the project says."""
    mechanics: tuple[Written, ...] = ()
    """Where its own keywords and statuses are defined."""
    mentions: tuple[CardMention, ...] = ()
    """The cards that its limits and formats name."""

    @property
    def ignored(self) -> set[str]:
        return {code.text.lower() for code in self.ignore}


def plain_settings(definition: GameDefinition) -> Settings:
    return Settings(definition, definition.default_rules, definition.name)


def game_definition(
    game: str,
    root: Path,
    warnings: list[Diagnostic],
    mentions: list[CardMention],
    written: list[Written],
    words: Sequence[Node] = (),
) -> GameDefinition | None:
    """The built-in game of this name, or the definition at this path from `root`."""
    if built_in := _GAMES.find(game):
        if not words:
            return builtin_definition(built_in)
        base = as_written(built_in)
        return renamed(base, read_renames(words, base, warnings)).following(base.default_rules)
    path = root / game.replace("\\", "/")
    try:
        if not path.is_file():
            return None
    except (OSError, ValueError):
        return None
    from cardwright.sources.game_file import read_definition

    return read_definition(
        path, game.replace("\\", "/").removeprefix("./"), warnings, mentions, written, words
    )


def read_settings(source: SourceText, root: Path, problems: list[Diagnostic]) -> Settings:
    """Raises if the game can't be known. Any other faulty setting is reported and left at its default."""
    documents = read_yaml(source, problems)
    for surplus in (document for document in documents[1:] if not document.empty):
        problems.append(
            surplus.fault("bad-file", "the settings must be one YAML document", 'remove the "---"')
        )
    given = read_keys(documents[0], _KEYS, "the settings", problems) if documents else {}
    if "game" not in given:
        help = f'add "game:" with {", ".join(BUILT_IN_GAMES)}, or the path of a game definition'
        missing = file_error("missing-field", "the settings name no game", help, source.file)
        raise DiagnosticError(*problems) if problems else missing
    game = read.read_scalar(given["game"], "game")
    written: list[Written] = []
    mentions: list[CardMention] = []
    words = [given["words"]] if "words" in given else []
    definition = game_definition(game.text, root, problems, mentions, written, words)
    if definition is None:
        message = f"{quoted(game.text)} is not a built-in game, nor a file in this project"
        help = f"use {', '.join(BUILT_IN_GAMES)}, or the path of a game definition"
        raise DiagnosticError(*problems, _GAMES.unknown(game, "bad-value", message, help))
    definition = _with_notation(definition, given.get("markup"), root, problems)
    if "vocabulary" in given:
        definition = _with_vocabulary(definition, given["vocabulary"], written, problems)
        problems += misspelt_blanks(given["vocabulary"], definition)
    if "limits" in given or "formats" in given:
        limits = LimitsReader(definition, problems, mentions, "unknown-field")
        definition = limits.applied(given.get("limits"), given.get("formats"))
    lint = read_keys(given["lint"], Spellings(["ignore"]), "`lint`", problems) if "lint" in given else {}
    ignore = _tried(lambda: read.read_items(lint["ignore"], "ignore"), problems) if lint else None
    rules = read_rules(given.get("rules"), definition, definition.default_rules, problems)
    return Settings(
        definition.following(rules),
        rules,
        _words(given, "title", problems) or definition.name,
        _words(given, "version", problems),
        tuple(ignore or ()),
        _gallery(given["gallery"], definition, problems) if "gallery" in given else GallerySettings(),
        _format(given.get("format"), problems),
        language=_tried(lambda: _language(given["language"]), problems) if "language" in given else None,
        mechanics=tuple(written),
        mentions=tuple(mentions),
    )


def _language(node: Node) -> str:
    written = read.read_scalar(node, "language")
    tag = _LANGUAGE_TAG.fullmatch(written.text.strip().lower())
    if code := tag[1] if tag else _LANGUAGES.find(written.text):
        return code
    help = "give its code, such as en, de or pt-BR"
    raise DiagnosticError(written.fault("bad-value", f"{quoted(written.text)} is not a language code", help))


def _format(node: Node | None, problems: list[Diagnostic]) -> int:
    number = (node and _tried(lambda: read.read_number(node, "format", 1), problems)) or 1
    if node and number > FORMAT:
        message = f"this Cardwright reads projects up to format {FORMAT}"
        problems.append(node.fault("bad-value", message, f'update Cardwright, or write "format: {FORMAT}"'))
    return min(number, FORMAT)


def _tried(reader: Callable[[], T], problems: list[Diagnostic]) -> T | None:
    try:
        return reader()
    except DiagnosticError as error:
        problems += error.diagnostics
        return None


def _words(given: Mapping[str, Node], key: str, problems: list[Diagnostic]) -> str:
    node = given.get(key)
    if isinstance(node, Scalar) and (warning := cut_short(node)):
        problems.append(warning)
    return (node and _tried(lambda: read.read_words(node, key), problems)) or ""


def _with_notation(
    definition: GameDefinition, node: Node | None, root: Path, problems: list[Diagnostic]
) -> GameDefinition:
    kinds = read.Choices((Term(name=kind) for kind in get_args(Markup)), "kind of markup")
    markup = _tried(lambda: kinds.one(node), problems) if node is not None else None
    icons = tuple(icon_files(root).items())
    return definition.model_copy(update={"markup": markup or definition.markup, "icons": icons})


def _with_vocabulary(
    definition: GameDefinition, node: Node, written: list[Written], problems: list[Diagnostic]
) -> GameDefinition:
    added: dict[str, object] = {}
    given = read_keys(node, Spellings([*OPEN_LISTS, *KINDS, "words"]), "`vocabulary`", problems)
    mechanics: dict[str, Node] = {kind: given.pop(kind) for kind in tuple(given) if kind in KINDS}
    if listed := given.pop("words", None):
        accepted = _tried(lambda: read.read_items(listed, "words"), problems) or ()
        added["words"] = (*definition.vocabulary.words, *(word.text for word in accepted))
    for kind, words in given.items():
        terms = {word_key(term.name): term for term in getattr(definition.vocabulary, kind)}
        try:
            for item in words.items if isinstance(words, Seq) else read.read_items(words, kind):
                if not item.empty:
                    term = _term(item, problems)
                    known = terms.setdefault(word_key(term.name), term)
                    forms = tuple(dict.fromkeys(known.forms + term.forms))
                    edits = {"forms": forms, "reminder": term.reminder or known.reminder}
                    terms[word_key(term.name)] = known.model_copy(update=edits)
        except DiagnosticError as error:
            problems += error.diagnostics
        added[kind] = tuple(terms.values())
    definition = definition.model_copy(update={"vocabulary": definition.vocabulary.model_copy(update=added)})
    return with_mechanics(definition, mechanics, written, problems)


def _term(node: Node, problems: list[Diagnostic]) -> Term:
    if not isinstance(node, Map):
        return Term(name=read.read_words(node, "a word"))
    given = read_keys(node, Spellings(["name", "forms", "reminder"]), "a word", problems)
    if "name" not in given:
        raise DiagnosticError(node.fault("missing-field", 'this word has no "name"', 'add "name"'))
    forms = tuple(form.text for form in read.read_items(given["forms"], "forms")) if "forms" in given else ()
    return Term(
        name=read.read_words(given["name"], "name"), forms=forms, reminder=_words(given, "reminder", problems)
    )


def _gallery(node: Node, definition: GameDefinition, problems: list[Diagnostic]) -> GallerySettings:
    keys = Spellings({"url": (), "description": (), "notice": (), "kingdoms": ("groups",)})
    given = read_keys(node, keys, "`gallery`", problems)
    terms = [term for key in definition.with_role("group") for term in definition.terms_of(key)]
    groups = read.Choices(terms, "kingdom or group", may_grow=True)
    stages = read.Choices((Term(name=stage) for stage in PROGRESS), "stage of progress")
    progress = {}
    listed = as_map(given["kingdoms"], "`kingdoms`", problems) if "kingdoms" in given else None
    for key, value in free_pairs(listed, problems) if listed else ():
        try:
            progress[groups.one(key) if terms else key.text] = stages.one(value)
        except DiagnosticError as error:
            problems += error.diagnostics
    url, description, notice = (_words(given, key, problems) for key in ("url", "description", "notice"))
    return GallerySettings(url, description, notice, progress)
