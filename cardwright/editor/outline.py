"""What a document holds: the cards that it defines, and each place where it names a card."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from cardwright.checks.compiled import CompiledAbility, CompiledCard
from cardwright.diagnostics import DiagnosticError
from cardwright.editor.documents import Document, Span
from cardwright.editor.trees import Leaf, leaves, value_of
from cardwright.editor.workspace import Snapshot
from cardwright.language.lexing.lexicon import pieces
from cardwright.model.layouts import LAYOUTS_FILES
from cardwright.model.rulebook import card_names
from cardwright.model.spelling import folded, name_key, word_key
from cardwright.playtest.scenarios.stage import entries
from cardwright.project import Project, bare_project, layout, with_cards
from cardwright.project.card_files import read_card_file
from cardwright.sources.card_index import CardIndex
from cardwright.sources.cards import CardReader
from cardwright.sources.deck_files import read_deck
from cardwright.sources.nodes import Node, Scalar, Seq
from cardwright.sources.text import holding

# In a scenario, the keys whose values name cards, and those whose own keys do.
_NAMING_KEYS = frozenset(
    {"hero", "god", "board", "hand", "deck", "discard", "card", "weapon", "items", "item"}
    | {"cast", "activate", "play", "to", "attack", "target", "blocks", "choose"}
)
_KEYED_BY_NAME = frozenset({"expect", "blocks", "assigndamage"})
_NOT_UNITS = ("you", "opponent", "choose", "storm", "winner", "result")


@dataclass(frozen=True, slots=True)
class Mention:
    card: CompiledCard
    span: Span
    is_definition: bool = False

    def is_of(self, card: CompiledCard) -> bool:
        """A scenario file's own card is not the project's card of that name."""
        return (self.card.file, self.card.card.id) == (card.file, card.card.id)


@dataclass(slots=True)
class Outline:
    scopes: list[tuple[Project, list[CompiledCard]]] = field(default_factory=list)
    """The cards that it defines, with the set that they are read in."""
    mentions: list[Mention] = field(default_factory=list)
    is_whole: bool = True
    """False if the document is too broken to read."""

    def mention_at(self, offset: int) -> Mention | None:
        return next((found for found in self.mentions if found.span[0] <= offset <= found.span[1]), None)

    def abilities(self) -> Iterator[tuple[Project, CompiledCard, CompiledAbility]]:
        for project, cards in self.scopes:
            yield from ((project, card, ability) for card in cards for ability in card.abilities)


def outline_of(document: Document, snapshot: Snapshot) -> Outline:
    outline, project = Outline(), snapshot.project
    if document.kind == "scenarios":
        _scenarios(document, project, outline)
    elif document.kind == "cards" and project is not None:
        with holding(document.contents()):
            file = read_card_file(
                document.path, document.source.file, CardReader(project.definition, project.settings.format)
            )
        outline.is_whole = file.unread_text is None
        _add_cards(document, project, [project.compiler.compile(entry)[0] for entry in file.entries], outline)
    elif document.kind == "deck" and project is not None:
        _deck(document, project, outline)
    elif project is not None:
        _settings(document, project, outline)
    return outline


def _settings(document: Document, project: Project, outline: Outline) -> None:
    """The cards that limits, formats and layouts name."""
    file = document.source.file
    names = [
        m.name
        for m in project.settings.mentions
        if layout.label(project.root / m.name.origin.file, project.root) == file
    ]
    if file in LAYOUTS_FILES:
        outline.is_whole = document.trees is not None
        values = (leaf for leaf in leaves(document.trees or ()) if not leaf.is_key)
        names += [
            leaf.scalar
            for leaf in values
            if leaf.keys == ("back",) or "name" in leaf.keys or "id" in leaf.keys
        ]
    known = (
        {name: card for card in reversed(project.cards) for name in card_names(card.card)} if names else {}
    )
    found = ((known.get(folded(name.text)), name) for name in names)
    outline.mentions += [Mention(card, document.span(name.place)) for card, name in found if card]


def _add_cards(document: Document, project: Project, cards: list[CompiledCard], outline: Outline) -> None:
    outline.scopes.append((project, cards))
    for card in cards:
        if "name" in card.entry.values:
            named = project.named(card.card.name)
            own = named if named and named.place() == card.place() else card
            outline.mentions.append(Mention(own, document.span(card.place()), is_definition=True))
        if card.card.back and (back := project.named(card.card.back) or project.by_id.get(card.card.back)):
            outline.mentions.append(Mention(back, document.span(card.place("back"))))
        for ability in card.abilities:
            spans = ability.names if ability.effect else _names_in_prose(ability, project)
            outline.mentions += [
                Mention(project.by_id[card_id], document.span(ability.place(start, end)))
                for card_id, start, end in spans
                if card_id in project.by_id
            ]


def _names_in_prose(ability: CompiledAbility, project: Project) -> Iterator[tuple[str, int, int]]:
    """In manual or faulty text, a capitalised name counts unless it is also a word of the game."""
    language = project.compiler.language
    words = list(re.finditer(r"[\w-]+(?:['’](?!s\b)\w+)*", ability.source.text))
    done = 0
    for at, first in enumerate(words):
        for last in reversed(words[at : at + 12]) if first.start() >= done and not first[0].islower() else ():
            written = ability.text[first.start() : last.end()]
            card = project.named(written)
            if card and not (language and pieces(written) in language.lexicon.senses):
                yield card.card.id, first.start(), (done := last.end())
                break


def _deck(document: Document, project: Project, outline: Outline) -> None:
    try:
        deck = read_deck(document.source, CardIndex(project.definition, (c.card for c in project.cards)))
    except DiagnosticError:
        outline.is_whole = False
        return
    own = (line for line in deck.lines if line.card.id in project.by_id)
    outline.mentions += [Mention(project.by_id[line.card.id], document.span(line.place)) for line in own]


def scenario_project(tree: Node, project: Project | None) -> Project | None:
    """The cards that one document of a scenario file may use: the project's and its own."""
    game = value_of(tree, "game")
    if project is None and isinstance(game, Scalar):
        with suppress(DiagnosticError):
            project = bare_project(game.text.lower())
    return project and with_cards(project, value_of(tree, "cards"), value_of(tree, "defaults"))


def _scenarios(document: Document, outer: Project | None, outline: Outline) -> None:
    outline.is_whole = document.trees is not None
    for tree in document.trees or ():
        if (project := scenario_project(tree, outer)) is None:
            continue
        own = [card for card in project.cards if card.file == document.source.file]
        _add_cards(document, project, own, outline)
        for scenario in scenarios_in(tree):
            labels = {name_key(label) for label in labels_in([scenario])}
            for leaf in filter(names_a_card, leaves([scenario])):
                text = leaf.scalar.text
                is_label = name_key(text) in labels and leaf.keys[0] not in ("you", "opponent")
                if not is_label and (card := project.named(text) or project.by_id.get(text)):
                    outline.mentions.append(Mention(card, document.span(leaf.scalar.place)))


def scenarios_in(tree: Node) -> list[Node]:
    return entries(tree if isinstance(tree, Seq) else value_of(tree, "scenarios"))


def labels_in(scenarios: Iterable[Node]) -> list[str]:
    return [leaf.scalar.text for leaf in leaves(scenarios) if leaf.keys[-1:] == ("as",) and not leaf.is_key]


def names_a_card(leaf: Leaf) -> bool:
    """Whether a scenario has a card's name, or a label, at this place."""
    keys = leaf.keys
    if not keys:
        return False
    if leaf.is_key:
        is_keyed = keys[-1] in _KEYED_BY_NAME or "assigndamage" in keys
        return is_keyed and word_key(leaf.scalar.text) not in _NOT_UNITS
    if "expect" in keys:
        return keys[-1] == "expect"
    return keys[-1] in _NAMING_KEYS or "blocks" in keys
