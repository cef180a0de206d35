"""What to say about the thing under the pointer, in Markdown."""

import re
from collections.abc import Iterator

from cardwright.checks.compiled import CompiledAbility, CompiledCard
from cardwright.editor.documents import Document, Span
from cardwright.editor.mechanics import occurrence_at
from cardwright.editor.outline import outline_of
from cardwright.editor.workspace import Snapshot
from cardwright.language.mechanics import Use
from cardwright.project import Project
from cardwright.publish.glossary import CardMentions, glossary_of


def hover(document: Document, snapshot: Snapshot, offset: int) -> tuple[str, Span] | None:
    outline = outline_of(document, snapshot)
    project = next((project for project, _ in outline.scopes), snapshot.project)
    if project is None:
        return None
    found = []
    if mention := outline.mention_at(offset):
        found.append((_card(mention.card, project), mention.span))
    elif (occurrence := occurrence_at(document, snapshot, offset)) and occurrence.use.definition:
        found.append((_mechanic(occurrence.use, project), occurrence.span))
    elif document.kind in ("cards", "scenarios"):
        found += _reminder(document, project, offset)
    for scope, card, ability in outline.abilities():
        span = document.span(ability.place())
        if span[0] <= offset <= span[1]:
            found += [(meaning, span) for meaning in _meaning(ability, card, scope)]
            break
    return ("\n\n---\n\n".join(text for text, _ in found), found[0][1]) if found else None


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|])", r"\\\1", text)


def summary(card: CompiledCard, project: Project) -> str:
    """A card's type and fields, on one line."""
    definition, own = project.definition, card.card
    parts = [definition.types[own.type].label] if own.type else []
    for key, value in own.fields.items():
        field = definition.fields[key]
        if isinstance(value, bool):
            parts += [field.label] * value
        elif value not in ((), "") and field.role != "text":
            parts.append(f"{field.label} {', '.join(value) if isinstance(value, tuple) else value}")
    return " · ".join([*parts, *own.tags])


def _card(card: CompiledCard, project: Project) -> str:
    lines = [summary(card, project), *(ability.text for ability in card.abilities)]
    return "\n\n".join([f"**{_escaped(card.card.name)}**", *map(_escaped, lines)])


def _mechanic(use: Use, project: Project) -> str:
    """Its reminder, and its definition if that says more."""
    reminder, definition = map(project.definition.notation.plain, (use.reminder, use.definition))
    said = [definition] if definition.startswith(reminder) else [reminder, f"Defined as: {definition}"]
    return f"**{_escaped(use.name)}**: " + "\n\n".join(map(_escaped, said))


def _reminder(document: Document, project: Project, offset: int) -> Iterator[tuple[str, Span]]:
    place = document.source.place(offset, offset)
    start = offset - place.column + 1
    line = document.source.line(place.line) or ""
    names = CardMentions(project.cards).spans(line)
    for words, entry in glossary_of(project.definition).split(line, names):
        if entry and start <= offset <= start + len(words):
            yield f"**{_escaped(entry.name)}**: {_escaped(entry.reminder)}", (start, start + len(words))
            return
        start += len(words)


def _meaning(ability: CompiledAbility, card: CompiledCard, project: Project) -> Iterator[str]:
    compiler = project.compiler
    if ability.manual:
        yield "This ability is printed as written, and resolved by hand."
    elif ability.effect is not None and compiler.language is not None:
        read_on = (ability.effect, compiler.bearer(card.card), compiler.names)
        notes = (f"- **{label}:** {_escaped(note)}" for label, note in compiler.language.describe(*read_on))
        yield "\n".join([f"**Means:** {_escaped(compiler.language.say(*read_on))}", "", *notes])
