"""A card in words, for programs that show its text beside its picture."""

from cardwright.model.card import Card
from cardwright.publish.face.wording import Wording


def rules_text(wording: Wording, card: Card) -> str:
    abilities = list(map(wording.ability_text, card.abilities))
    written = [text for key in wording.definition.with_role("text") for text in wording.values(card, key)]
    return "\n".join(abilities + written)


def properties(wording: Wording, card: Card) -> dict[str, tuple[str, str]]:
    """The label and value of each field that the card shows, by its key."""
    shown = (key for key, field in wording.definition.fields.items() if field.role not in ("hidden", "text"))
    return {key: (detail[0], detail[1] or "Yes") for key in shown if (detail := wording.detail(card, key))}
