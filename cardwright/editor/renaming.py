"""Finding every mention of a card, and renaming it in all of them or in none."""

from collections.abc import Iterator
from pathlib import Path

from cardwright.checks.compiled import CompiledCard
from cardwright.diagnostics.wording import quoted
from cardwright.editor.documents import Document, Edit
from cardwright.editor.outline import Mention, outline_of
from cardwright.editor.quoting import replacements
from cardwright.editor.trees import leaves
from cardwright.editor.workspace import Snapshot, Workspace
from cardwright.language.lexing.names import plural_name, plurals_of_name
from cardwright.model.spelling import name_key
from cardwright.project.layout import SHEET_SUFFIXES
from cardwright.sources.text import holding

THEME = Path("templates", "theme.yaml")


class CannotRename(Exception):
    """Its message says why, for the designer."""


def mentions_of(card: CompiledCard, snapshot: Snapshot) -> Iterator[tuple[Document, list[Mention] | None]]:
    """By document. None stands for those of a file that holds the name, but is too broken to read."""
    for document in snapshot.all_documents():
        outline = outline_of(document, snapshot)
        if found := [mention for mention in outline.mentions if mention.is_of(card)]:
            yield document, found
        elif not outline.is_whole and name_key(card.card.name) in name_key(document.text):
            yield document, None


def rename(
    card: CompiledCard, name: str, snapshot: Snapshot, workspace: Workspace
) -> dict[Document, list[Edit]]:
    name = " ".join(name.split())
    _check_is_free(name, card, snapshot)
    edits, counts = {}, {}
    for document, mentions in mentions_of(card, snapshot):
        file = document.source.file
        if mentions is None:
            raise CannotRename(f"{file} may name this card, but can't be read. Mend it first.")
        if not document.is_text:
            raise CannotRename(f"{file} names this card, and a workbook can't be edited from here.")
        forms = _forms(card, name)
        written = {mention.span: name_key(document.text[slice(*mention.span)]) for mention in mentions}
        if document.suffix in SHEET_SUFFIXES and not forms.keys() >= set(written.values()):
            raise CannotRename(f"{file} spells this name with quotes or escapes. Rename it there by hand.")
        spans = [m.span for m in mentions if m.is_definition or not _is_by_id(document, m)]
        by_form: dict[str, list[tuple[int, int]]] = {}
        for span in spans:
            by_form.setdefault(forms.get(written[span], name), []).append(span)
        edits[document] = [e for form, own in by_form.items() for e in replacements(document, own, form)]
        counts[document] = len(mentions)
    _try_out(edits, counts, name, snapshot, workspace)
    if card.file not in (document.source.file for document in edits if document.kind == "scenarios"):
        edits |= _emblem(card, name, snapshot)
    return {document: found for document, found in edits.items() if found}


def _forms(card: CompiledCard, name: str) -> dict[str, str]:
    """What each way to write the old name becomes: a token's has a plural."""
    old, forms = card.card.name, {}
    if card.card.token:
        forms = dict.fromkeys(plurals_of_name(old), plural_name(name))
        forms |= {f"{old} {noun}": f"{name} {noun}" for noun in ("token", "tokens")}
    return {name_key(was): now for was, now in (forms | {old: name}).items()}


def _check_is_free(name: str, card: CompiledCard, snapshot: Snapshot) -> None:
    if not name:
        raise CannotRename("A card needs a name.")
    if (project := snapshot.project) is None or name_key(name) == name_key(card.card.name):
        return
    taken = (*(other.card for other in project.cards), *project.definition.built_in_cards)
    if other := next((other for other in taken if name_key(other.name) == name_key(name)), None):
        raise CannotRename(f"There is a card named {quoted(other.name)} already.")


def _is_by_id(document: Document, mention: Mention) -> bool:
    """An id that the card gives itself outlasts its name, and so can stay."""
    card = mention.card.card
    is_own = mention.card.place("id") != mention.card.place()
    return is_own and document.text[slice(*mention.span)] == card.id != card.name


def _try_out(
    edits: dict[Document, list[Edit]],
    counts: dict[Document, int],
    name: str,
    snapshot: Snapshot,
    workspace: Workspace,
) -> None:
    """Each mention must still mean the card: "Summon a Dragon" would mean the tag."""
    edited = {document: document.with_edits(found) for document, found in edits.items()}
    with holding({path: data for new in edited.values() for path, data in new.contents().items()}):
        after = workspace.checked(snapshot.root)
        for document, new in edited.items():
            mentions = outline_of(new, after).mentions
            if sum(mention.card.card.name == name for mention in mentions) != counts[document]:
                file = document.source.file
                raise CannotRename(f"In {file}, {quoted(name)} would not be read as just this card's name.")


def _emblem(card: CompiledCard, name: str, snapshot: Snapshot) -> dict[Document, list[Edit]]:
    theme = snapshot.document(snapshot.root / THEME)
    keys = (leaf.scalar for leaf in leaves(theme.trees or ()) if leaf.is_key and leaf.keys == ("emblems",))
    spans = [theme.span(key.place) for key in keys if name_key(key.text) == name_key(card.card.name)]
    return {theme: replacements(theme, spans, name)}
