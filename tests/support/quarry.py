"""A project with keywords of each kind and a status, and one for a game with no engine."""

import json

from tests.support.files import write

SETTINGS = """game: gow
markup: markdown
lint: {ignore: [duplicate-card, strictly-better]}
vocabulary:
  counters: [Stone]
  keywords:
    - {name: Fortify N, does: Gain N Armor.}
    - {name: Shatter TARGET, does: Remove all Armor from TARGET and Stun it.}
    - {name: Thorns N, has: "When this Troop is attacked, deal N damage to the attacker."}
    - {name: Last Stand, when: this Troop dies}
    - {name: Bloodied, if: your Hero has 15 or less Life}
    - {name: Entomb TARGET, does: Petrify TARGET. Fortify 1.}
  statuses:
    - name: Petrify
      polarity: negative
      adjectives: [Petrified]
      has: [This Troop can't attack., "At the end of your turn, this Troop gains 1 Armor."]
      lasts: 2 turns
      until: this Troop takes damage
"""
LINES = {
    "Mason": ["-2: Fortify 3.", "=1 PASSIVE: When an ally Fortifies, gain 1 Gold."],
    "Breaker": ["-3: Shatter an enemy Troop.", "-2: Deal 2 damage to each Petrified enemy."],
    "Bramble": ["=1 PASSIVE: Thorns 2.", "-2: Give an ally Thorns 1."],
    "Martyr": [
        "=1 PASSIVE: Last Stand: Draw a card.",
        "-2: Deal 2 damage to an enemy. Bloodied: Deal 4 damage instead.",
    ],
    "Gorgon": ["-4: Entomb an enemy Troop."],
    "Miner": ["-1: Draw a card."],
}

PLAIN_GAME = "fields:\n  cost: {kind: number}\ntypes:\n  unit: {required: [cost]}\n"
PLAIN = {
    "cardwright.yaml": "game: game.yaml\nvocabulary:\n  keywords:\n"
    "    - {name: Zorvane N, reminder: Look at the top N cards.}\n"
    "    - {name: Skyborne, reminder: Only fliers can block it.}\n"
    "  statuses:\n    - {name: Mire, polarity: negative, reminder: It can't move.}\n",
    "game.yaml": PLAIN_GAME,
    "cards/a.yaml": "- {name: Owl, type: unit, cost: 1, abilities: [Skyborne., Zorvane 2.]}\n"
    "- {name: Bog, type: unit, cost: 2, abilities: [Each Mired unit Zorvanes 1.]}\n",
}


def cards(lines):
    fields = "type: troop, rarity: mythic, colors: [red], attack: 1, life: 2"
    return "".join(
        f"- {{name: {name}, {fields}, abilities: {json.dumps(own)}}}\n" for name, own in lines.items()
    )


def files(settings=SETTINGS, **more):
    return {"cardwright.yaml": settings, "cards/a.yaml": cards(LINES | more)}


def quarry(root, settings=SETTINGS, **more):
    return write(root, files(settings, **more))
