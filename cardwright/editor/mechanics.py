"""Where documents name a keyword or status, and renaming it in all of them or in none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardwright.checks.usage import defined, is_built_in, worded_fields
from cardwright.diagnostics import Place
from cardwright.diagnostics.wording import quoted
from cardwright.editor.documents import Document, Edit, Span
from cardwright.editor.outline import outline_of
from cardwright.editor.quoting import replacements
from cardwright.editor.renaming import THEME, CannotRename
from cardwright.editor.trees import Leaf, leaves
from cardwright.editor.workspace import Snapshot, Workspace
from cardwright.language.mechanics import Mechanic, Use, inflected, mechanic_words, stem_of
from cardwright.model.spelling import word_key
from cardwright.model.vocabulary import Keyword
from cardwright.project import Project, layout
from cardwright.publish.glossary import CardMentions
from cardwright.sources.nodes import Scalar
from cardwright.sources.text import holding

_NAME = re.compile(r"[^\W\d_]\w*(?:[ '’-]\w+)*")
_LISTS = ("keywords", "statuses")
_TEXTS = ("does", "has", "when", "if", "until", "reminder")


@dataclass(frozen=True, slots=True)
class Occurrence:
    use: Use
    span: Span
    is_definition: bool = False


def defining_files(project: Project) -> list[str]:
    files = (written.name.origin.file for written in project.settings.mechanics)
    return list(dict.fromkeys((layout.SETTINGS_FILE, *files)))


def place_of(mechanic: Mechanic, project: Project) -> Place | None:
    """Of its word in its definition. None for one of the game's own."""
    own = (w for w in project.settings.mechanics if defined(project.definition, w) == mechanic)
    return next((w.name.span(0, len(stem_of(mechanic))) for w in own), None)


def is_defining_text(leaf: Leaf) -> bool:
    return leaf.keys[:1] == ("vocabulary",) and leaf.keys[-1] in _TEXTS and not leaf.is_key


def _holds_words(leaf: Leaf, document: Document, project: Project) -> bool:
    """Outside any card."""
    keys = leaf.keys
    if document.kind == "scenarios":
        return "cards" not in keys and keys[-1:] in (("status",), ("statuses",))
    if document.source.file == THEME.as_posix():
        return leaf.is_key and keys == ("markers",)
    is_named = len(keys) > 1 and keys[1] in _LISTS and keys[-1] in (*_LISTS, "name", "forms", "adjectives")
    return document.source.file in defining_files(project) and (
        is_defining_text(leaf) or (is_named and not leaf.is_key)
    )


def _texts(document: Document, snapshot: Snapshot, project: Project) -> Iterator[tuple[Scalar, list[Span]]]:
    """Each with the spans in it that name cards."""
    cards, fields = (
        CardMentions(project.cards if document.kind != "cards" else ()),
        worded_fields(project.definition),
    )
    for scope, own in outline_of(document, snapshot).scopes:
        cards = CardMentions(scope.cards)
        for card in own:
            yield from ((a.source, cards.spans(a.source.text, a.text)) for a in card.abilities)
            values = leaves(card.entry.values[key] for key in fields if key in card.entry.values)
            yield from ((leaf.scalar, cards.spans(leaf.scalar.text)) for leaf in values)
    for leaf in leaves(document.trees or ()) if document.kind in ("scenarios", "other") else ():
        if _holds_words(leaf, document, project):
            yield leaf.scalar, cards.spans(leaf.scalar.text) if is_defining_text(leaf) else []


def occurrences(document: Document, snapshot: Snapshot) -> Iterator[Occurrence]:
    if (project := snapshot.project) is None or document.kind == "deck":
        return
    words = mechanic_words(project.definition.vocabulary)
    names = {written.name.span(0, 1) for written in project.settings.mechanics}
    for scalar, cards in _texts(document, snapshot, project) if words.mechanics else ():
        for use in words.uses(scalar.text, cards):
            is_definition = document.kind == "other" and scalar.span(use.start, use.start + 1) in names
            yield Occurrence(use, document.span(scalar.span(use.start, use.end)), is_definition)


def occurrence_at(document: Document, snapshot: Snapshot, offset: int) -> Occurrence | None:
    return next((o for o in occurrences(document, snapshot) if o.span[0] <= offset <= o.span[1]), None)


def _documents(snapshot: Snapshot) -> list[Document]:
    files = (*defining_files(snapshot.project), THEME.as_posix()) if snapshot.project else ()
    return list(
        dict.fromkeys([*(snapshot.document(snapshot.root / f) for f in files), *snapshot.all_documents()])
    )


def occurrences_of(key: str, snapshot: Snapshot) -> Iterator[tuple[Document, list[Occurrence]]]:
    for document in _documents(snapshot):
        # An alias or a default gives one text to several cards.
        if found := {o.span: o for o in occurrences(document, snapshot) if o.use.mechanic.key == key}:
            yield document, list(found.values())


def check_is_own(mechanic: Mechanic, project: Project) -> None:
    if is_built_in(mechanic, project.definition) or place_of(mechanic, project) is None:
        how = " Give it another name under `words`." * project.definition.adaptable
        raise CannotRename(f"{quoted(stem_of(mechanic))} is one of the game's own words.{how}")


def rename(
    mechanic: Mechanic, name: str, snapshot: Snapshot, workspace: Workspace
) -> dict[Document, list[Edit]]:
    """Its blanks stay as they are, and each use keeps its inflection."""
    assert snapshot.project is not None
    check_is_own(mechanic, snapshot.project)
    stem, old = Keyword(name=" ".join(name.split())).stem, stem_of(mechanic)
    if not _NAME.fullmatch(stem):
        raise CannotRename("The new name must be a word, or several.")
    words = mechanic_words(snapshot.project.definition.vocabulary)
    for document in _documents(snapshot):
        is_named = any(use.mechanic == mechanic for use in words.uses(document.text))
        if is_named and not outline_of(document, snapshot).is_whole:
            raise CannotRename(
                f"{document.source.file} may use {quoted(old)}, but can't be read. Mend it first."
            )
    forms, edits, count = inflected(mechanic, stem), dict[Document, list[Edit]](), 0
    for document, found in occurrences_of(mechanic.key, snapshot):
        count += len(found)
        for each in (each for each in found if each.use.form is not None):
            written = document.text[slice(*each.span)]
            if [use[1:3] for use in words.uses(written)] != [(0, len(written))]:
                raise CannotRename(f"{quoted(old)} can't be edited in {document.source.file} from here.")
            new = forms.get(each.use.form or "", stem)
            new = new.lower() if written.islower() and not old.islower() else new
            new = new.upper() if written.isupper() and not old.isupper() else new
            edits.setdefault(document, []).extend(replacements(document, [each.span], new))
    _try_out(edits, stem, count, snapshot, workspace)
    return edits


def _try_out(
    edits: dict[Document, list[Edit]], stem: str, count: int, snapshot: Snapshot, workspace: Workspace
) -> None:
    """A new word takes the place of any that was spelt so, which other cards may need."""
    edited = (document.with_edits(found) for document, found in edits.items())
    with holding({path: data for new in edited for path, data in new.contents().items()}):
        after = workspace.checked(snapshot.root)
        known = {(d.code, d.place.file, d.place.line) for d in snapshot.diagnostics}
        for fault in after.diagnostics:
            if fault.is_error and (fault.code, fault.place.file, fault.place.line) not in known:
                raise CannotRename(f"With that name, {fault.place} would have an error: {fault.message}.")
        every = mechanic_words(after.project.definition.vocabulary).mechanics if after.project else ()
        key = next((m.key for m in every if word_key(stem_of(m)) == word_key(stem)), "")
        if sum(len(found) for _, found in occurrences_of(key, after)) != count:
            raise CannotRename(f"Cards use the word {quoted(stem)} for something else already.")
