"""A published set as a project: enough to judge and play decks with no source."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from cardwright.checks.compiled import CheckedDeck, CompiledAbility, CompiledCard
from cardwright.diagnostics import DiagnosticError, Place, in_order
from cardwright.diagnostics.wording import listed, quoted
from cardwright.effects.abilities import Manual
from cardwright.effects.bundle import FORMAT, Bundle, BundleCard, BundleDeck
from cardwright.model.builtin import as_written, usual_templates
from cardwright.model.card import AbilityText, Card
from cardwright.model.card_fields import TypeModel
from cardwright.model.definition import GameDefinition, RuleValue
from cardwright.model.renaming import renamed
from cardwright.model.rule_faults import loose_ends
from cardwright.model.vocabulary import Status
from cardwright.project import layout
from cardwright.project.decks import DeckChecker
from cardwright.project.loading import empty_project
from cardwright.project.project import Project
from cardwright.project.settings import Settings
from cardwright.sources.bundle_file import load_bundle
from cardwright.sources.deck_list import DeckLine, DeckList
from cardwright.sources.entry import CardEntry
from cardwright.sources.nodes import Scalar
from cardwright.sources.text import SourceText, file_error, read_bytes

BUNDLE_FILE = "effects.json"
_CARD = TypeAdapter(Card)


def bundle_at(path: Path | None) -> Path | None:
    """The bundle that `path` is, or that it holds as a gallery's folder does. None for a project's source."""
    if path is None or os.path.isfile(path / layout.SETTINGS_FILE):  # noqa: PTH113
        return None
    if os.path.isdir(path):  # noqa: PTH112
        return path / BUNDLE_FILE if os.path.isfile(path / BUNDLE_FILE) else None  # noqa: PTH113
    if path.suffix.lower() != ".json":
        return None
    is_outside = path.name == BUNDLE_FILE or layout.find_root(path) is None
    return path if is_outside or f'"{FORMAT}"'.encode() in read_bytes(path, path.as_posix()) else None


def load_published(path: Path, deck_paths: Iterable[Path] = ()) -> Project:
    """Its decks are those at `deck_paths`, and then the bundle's own. Files are named from where we are."""
    root = Path.cwd()
    bundle, file = load_bundle(path), layout.label(layout.absolute(path), root)
    try:
        icons = [(key, key) for key in bundle.icons]
        definition = GameDefinition.model_validate({**bundle.definition, "icons": icons})
        for fault in loose_ends(definition):
            raise _damaged(file, f"definition: {fault}")
        models = {kind: TypeModel(definition, kind) for kind in definition.types}
        cards = tuple(_card(card, models, file) for card in bundle.cards)
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(file, f"{'.'.join(map(str, first['loc']))}: {first['msg'].lower()}") from None
    rules = {name: bundle.rules.get(name, default) for name, default in definition.default_rules.items()}
    for name, value in rules.items():
        if words := definition.switches[name].values:
            if value not in words:
                raise _damaged(file, f"rules.{name} is not {listed(words)}")
        elif not isinstance(value, int):
            raise _damaged(file, f"rules.{name} is not a number or a flag")
    definition = _following(definition, bundle, rules)
    empty = empty_project(Settings(definition, rules, bundle.title or definition.name), root)
    compiler = empty.compiler.for_cards(c.card for c in cards)
    project = replace(empty, cards=cards, compiler=compiler, has_source=False)
    checker = DeckChecker(project)
    lists = [layout.absolute(path) for path in deck_paths if path.suffix.lower() in layout.DECK_SUFFIXES]
    decks = (*map(checker.read, dict.fromkeys(lists)), *_own_decks(bundle.decks, checker, file))
    return replace(project, decks=decks, diagnostics=in_order(d for deck in decks for d in deck.diagnostics))


def carried_decks(project: Project, path: Path) -> dict[str, CheckedDeck]:
    """The decks that came in the bundle at `path`, by their ids."""
    start = _deck_file(layout.label(layout.absolute(path), project.root), "")
    return {deck.file.removeprefix(start): deck for deck in project.decks if deck.file.startswith(start)}


def _following(definition: GameDefinition, bundle: Bundle, rules: Mapping[str, RuleValue]) -> GameDefinition:
    """With its blanks back. A status that the bundle doesn't carry plays as the engine has it today."""
    engine = definition.engine
    game = renamed(as_written(engine), definition.words).vocabulary.statuses if engine else ()
    usual, carried = {s.key: s for s in game}, {s.id: s for s in bundle.statuses}

    def played(status: Status) -> Status:
        known, own = usual.get(status.key), carried.get(status.key)
        if known is None or (own and own.abilities is not None):
            return status
        return status.model_copy(update={"has": known.has, "lasts": status.lasts if own else known.lasts})

    words = definition.vocabulary
    words = words.model_copy(update={"statuses": tuple(map(played, words.statuses))})
    blanks = {(name, text): old for name, texts in bundle.blanks.items() for text, old in texts.items()}
    templates = usual_templates(definition.engine, rules) | blanks
    return definition.model_copy(update={"vocabulary": words, "templates": templates}).following(rules)


def _deck_file(bundle_file: str, deck_id: str) -> str:
    return f"{bundle_file}#{deck_id}"


def _damaged(file: str, what: str) -> DiagnosticError:
    help = "get the set again, or upgrade Cardwright if a later version made it"
    return file_error("bad-file", f"this bundle can't be used: {what}", help, file)


def _card(given: BundleCard, models: dict[str, TypeModel], file: str) -> CompiledCard:
    model = models.get(given.type)
    if model is None:
        raise _damaged(file, f"{quoted(given.name)} has the unknown type {quoted(given.type)}")
    values = {key: tuple(v) if isinstance(v, list) else v for key, v in given.fields.items()}
    own = {key: values.pop(key) for key in model.keys if key in values}
    for key in model.faults(own):
        raise _damaged(file, f"{quoted(given.name)} has no sound {quoted(key)}")
    texts = [AbilityText(a.text, a.name, isinstance(a.effect, Manual)) for a in given.abilities]
    named = {"id": given.id, "name": given.name, "type": given.type, "abilities": texts}
    card = replace(_CARD.validate_python({**values, **named}), fields=model.filled(own))
    source = Scalar(SourceText(file, ""), 0, 0, "")
    abilities = tuple(
        CompiledAbility(text.text, text.name, text.manual, None if text.manual else a.effect, source)
        for text, a in zip(texts, given.abilities, strict=True)
    )
    return CompiledCard(card, abilities, CardEntry(card, source, {}, (), True, []))


def _own_decks(decks: Iterable[BundleDeck], checker: DeckChecker, file: str) -> Iterator[CheckedDeck]:
    definition, cards = checker.index.definition, {card.id: card for card in checker.index.cards}
    for deck in decks:
        listing = DeckList(deck.name, _deck_file(file, deck.id), format=deck.format)
        if deck.format not in (None, *definition.formats):
            raise _damaged(file, f"the deck {quoted(deck.name)} names an unknown format")
        for zone, counts in ((None, deck.cards), *deck.aside.items()):
            for card_id, count in counts.items():
                card = cards.get(card_id)
                if card is None or zone not in (None, *definition.zones_of(card.type)):
                    raise _damaged(file, f"the deck {quoted(deck.name)} can't hold {quoted(card_id)}")
                listing.lines.append(
                    DeckLine(card, count, Place(file), zone or definition.zone_of(card.type))
                )
        yield checker.checked(listing)
