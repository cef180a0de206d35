"""Small sets whose matches are short, and whose outcomes can be worked out from their cards."""

from functools import cache
from pathlib import Path

from cardwright import load_project
from cardwright.engine.cards import Catalog
from cardwright.playtest import seating
from tests.support.files import write

CARDS = """\
- {name: Patron, type: god, attack: 0, health: 6}
- {name: Brute, type: combatant, attack: 6, health: 6}
- {name: Twin Brute, type: combatant, attack: 6, health: 6}
- {name: Thug, type: combatant, attack: 2, health: 2}
- {name: Statue, type: combatant, attack: 0, health: 1}
- name: Bard
  type: combatant
  attack: 0
  health: 1
  abilities:
    - "When this minion comes into play, draw a card."
    - "Spell 9: Deal 1 damage to an enemy."
    - {text: "Sing a song.", manual: true}
- name: Echo
  type: combatant
  attack: 1
  health: 5
  allow: [endless-loop]
  abilities:
    - "When this minion comes into play, deal 1 damage to it."
    - "Whenever this minion takes damage, heal 1 damage from it."
    - "Whenever this minion is healed, deal 1 damage to it."
"""
FILLERS = {
    "brutes": "8 Brute",
    "thugs": "6 Thug\n2 Brute",
    "statues": "8 Statue",
    "bards": "8 Bard",
    "echoes": "8 Echo",
}
SETTINGS = "game: idc\ntitle: Yard <b>Games</b>\nrules: {turn_limit: 12}\n"
FREE = "--ignore-limits"


def yard(root):
    """The decks, by name. None keeps the deck limits."""
    decks = {f"decks/{name}.txt": f"1 Patron\n{cards}\n" for name, cards in FILLERS.items()}
    write(root, {"cardwright.yaml": SETTINGS, "cards/all.yaml": CARDS, **decks})
    return {name: root / "decks" / f"{name}.txt" for name in FILLERS}


def starter_folder(game):
    return Path(__file__).parents[2] / "cards" / game


@cache
def starter(game):
    return load_project(starter_folder(game))


def starter_match(game, seed):
    project = starter(game)
    catalog = Catalog(project.bundle())
    match = seating.new_match(catalog, seed)
    seating.deal(match, catalog, [seating.card_list(d.deck.counts) for d in project.decks[:2]], 0)
    match.advance()
    return match
