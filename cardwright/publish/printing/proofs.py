"""A press for one edition, and the warnings about what it printed."""

from collections.abc import Mapping, Sequence

from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.card import Card
from cardwright.project.layout import SETTINGS_FILE
from cardwright.publish.edition import Edition
from cardwright.publish.face.model import Face
from cardwright.publish.printing.press import TEMPLATES, Press, words_of

_PARTS = {
    "text": ("text", "abilities", "shorten it, or leave out the flavor"),
    "name": ("name", "name", "shorten it"),
    "type": ("type line", "tags", "give it fewer tags"),
    "plaque": ("line between the stats", "name", "shorten it"),
    "credit": ("art credit", "artist", "shorten it"),
    "imprint": ("small print", "name", "shorten the set's title or version"),
    "caption": ("label of a stat", "name", "give the field a `short` label in the game's definition"),
}


def press_for(edition: Edition) -> Press:
    templates = {name: (edition.files.template(f"print/{name}") or "").encode() for name in TEMPLATES}
    return Press(edition.designer.fonts, templates, edition.low_ink)


def has_own_pages(edition: Edition) -> bool:
    return edition.files.read("templates/print/pages.typ") is not None


def _place(edition: Edition, card: Card, field: str) -> Place:
    compiled = edition.project.by_id.get(card.id)
    if compiled is None:
        return Place(SETTINGS_FILE)
    return (
        compiled.abilities[0].place()
        if field == "abilities" and compiled.abilities
        else compiled.place(field)
    )


def _field_with(card: Card, letter: str) -> str:
    if letter in card.name:
        return "name"
    return (
        "flavor"
        if letter in (card.flavor or "")
        else "artist"
        if letter in (card.artist or "")
        else "abilities"
    )


def proofread(
    edition: Edition,
    press: Press,
    cards: Sequence[Card],
    faces: Sequence[Face],
    overflows: Mapping[int, list[str]],
) -> list[Diagnostic]:
    """`faces` begins with those of `cards`, and `overflows` counts in it."""
    missing = press.missing_glyphs(faces)
    found = []
    for number, (card, face) in enumerate(zip(cards, faces, strict=False)):
        for role in overflows.get(number, ()):
            part, field, help = _PARTS.get(role, (role, "name", "shorten it"))
            message = f"the {part} of {quoted(card.name)} fits its frame only in type too small to read"
            found.append(
                Diagnostic("text-overflow", message, help, _place(edition, card, field), "warning", card.name)
            )
        if missing and (letters := sorted(missing.intersection("".join(words_of(face))))):
            named = listed((f"{letter} (U+{ord(letter):04X})" for letter in letters), "and", 6)
            message = f"no font has {named}, so {quoted(card.name)} is printed with a gap"
            help = "install a font that has it, or use another character"
            place = _place(edition, card, _field_with(card, letters[0]))
            found.append(Diagnostic("missing-glyph", message, help, place, "warning", card.name))
    return edition.project.settled(found)
