"""The warning that a text had to shrink too far, for the gallery and for print."""

from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.wording import quoted
from cardwright.model.card import Card
from cardwright.model.layouts import SLOT
from cardwright.project.layout import SETTINGS_FILE
from cardwright.publish.edition import Edition

_PARTS = {
    "text": ("text", "abilities", "shorten it, or leave out the flavor"),
    "name": ("name", "name", "shorten it"),
    "type": ("type line", "tags", "give it fewer tags"),
    "plaque": ("line between the stats", "name", "shorten it"),
    "credit": ("art credit", "artist", "shorten it"),
    "imprint": ("small print", "name", "shorten the set's title or version"),
    "caption": ("label of a stat", "name", "give the field a `short` label in the game's definition"),
}


def place_of(edition: Edition, card: Card, field: str) -> Place:
    compiled = edition.project.by_id.get(card.id)
    if compiled is None:
        return Place(SETTINGS_FILE)
    return (
        compiled.abilities[0].place()
        if field == "abilities" and compiled.abilities
        else compiled.place(field)
    )


def too_small(edition: Edition, card: Card, role: str) -> Diagnostic:
    """The `role` of a layout's layer may be its text as written."""
    slots = SLOT.findall(role)
    other = (f"text {quoted(role)}", slots[0], "shorten it") if slots else (role, "name", "shorten it")
    part, field, help = _PARTS.get(role, other)
    if edition.faces.layout(card).layers and not edition.low_ink:
        help = "shorten it, or give it a larger box in the layout"
    message = f"the {part} of {quoted(card.name)} fits its frame only in type too small to read"
    return Diagnostic("text-overflow", message, help, place_of(edition, card, field), "warning", card.name)
