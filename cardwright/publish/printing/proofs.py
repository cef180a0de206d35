"""A press for one edition, and the warnings about what it printed."""

from collections.abc import Mapping, Sequence

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.card import Card
from cardwright.publish.edition import Edition
from cardwright.publish.face.model import Face
from cardwright.publish.printing.face_data import words_of
from cardwright.publish.printing.press import TEMPLATES, Press
from cardwright.publish.small_type import place_of, too_small


def press_for(edition: Edition) -> Press:
    templates = {name: (edition.files.template(f"print/{name}") or "").encode() for name in TEMPLATES}
    return Press(edition.designer.fonts, templates, edition.low_ink)


def has_own_pages(edition: Edition) -> bool:
    return edition.files.read("templates/print/pages.typ") is not None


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
    found: list[Diagnostic] = []
    for number, (card, face) in enumerate(zip(cards, faces, strict=False)):
        found += (too_small(edition, card, role) for role in overflows.get(number, ()))
        if missing and (letters := sorted(missing.intersection("".join(words_of(face))))):
            named = listed((f"{letter} (U+{ord(letter):04X})" for letter in letters), "and", 6)
            message = f"no font has {named}, so {quoted(card.name)} is printed with a gap"
            help = "install a font that has it, or use another character"
            place = place_of(edition, card, _field_with(card, letters[0]))
            found.append(Diagnostic("missing-glyph", message, help, place, "warning", card.name))
    return edition.project.settled(found)
