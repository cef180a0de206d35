"""The JSON Schemas of a project or a game, as files."""

import json

from cardwright.checks.deck_limits import DeckLimits
from cardwright.effects.schema import effects_schema
from cardwright.model.card_schema import cards_schema, deck_schema
from cardwright.model.layout_schema import layouts_schema
from cardwright.project.project import Project
from cardwright.sources.limits import DECK_COUNT


def schema_files(project: Project, closed: bool) -> dict[str, bytes]:
    """With `closed`, a deck may name only the project's cards."""
    definition = project.definition
    limits = DeckLimits(definition)
    cards = (*(compiled.card for compiled in project.cards), *definition.built_in_cards)
    caps = {
        card.name: [limits.most_copies(card, key) for key in (None, *definition.formats)] for card in cards
    }
    most = {name: max(DECK_COUNT if cap is None else cap for cap in each) for name, each in caps.items()}
    most |= {card.name: 0 for card in cards if card.token}
    return {
        "cards.schema.json": dumped(cards_schema(definition)),
        "deck.schema.json": dumped(deck_schema(definition, most, closed)),
        "layouts.schema.json": dumped(layouts_schema()),
        "effects.schema.json": dumped(effects_schema()),
    }


def dumped(schema: object) -> bytes:
    return (json.dumps(schema, indent=1) + "\n").encode()
