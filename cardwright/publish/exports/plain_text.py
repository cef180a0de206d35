"""A card in words, for programs that show its text beside its picture."""

from cardwright.checks.usage import own_mechanics
from cardwright.language.mechanics import stem_of
from cardwright.model.card import Card
from cardwright.model.spelling import slug
from cardwright.publish.face.wording import Wording


def rules_text(wording: Wording, card: Card) -> str:
    abilities = list(map(wording.ability_text, card.abilities))
    written = [text for key in wording.definition.with_role("text") for text in wording.values(card, key)]
    return "\n".join(abilities + written)


def reminders(wording: Wording, card: Card) -> list[str]:
    """Of the project's own keywords and statuses, which a table has no glossary for."""
    own = {slug(stem_of(mechanic)) for mechanic in own_mechanics(wording.definition)}
    terms = (
        run.term for paragraph in (wording.rules(card) if own else ()) for run in paragraph.runs if run.term
    )
    entries = wording.glossary.with_inner(terms)
    return [f"{entry.name}: {entry.reminder}" for entry in entries if entry.key in own and entry.reminder]


def properties(wording: Wording, card: Card) -> dict[str, tuple[str, str]]:
    """The label and value of each field that the card shows, by its key."""
    shown = (key for key, field in wording.definition.fields.items() if field.role not in ("hidden", "text"))
    return {key: (detail[0], detail[1] or "Yes") for key in shown if (detail := wording.detail(card, key))}
