"""A game of one's own that uses every kind of deck rule."""

GAME = """\
name: Skerries
repeated_names: true
fields:
  faction: {values: [Gull, Seal, Crab, Neutral], role: color}
  cost: {kind: number or text, role: cost}
  points: {kind: number, min: -5}
  budget: {kind: number}
  crew: {kind: number}
  deck_limit: {kind: number}
  waters: {kind: list, values: [Reef, Deep, Shoal]}
  set: {values: [Core, Dawn, Dusk], role: group}
  rarity: {values: [Common, Rare], role: rarity}
types:
  captain: {required: [faction], optional: [budget, crew]}
  sailor: {optional: [faction, cost, points, deck_limit, waters]}
  trick: {optional: [faction, cost, points, deck_limit, waters]}
  harbor: {optional: [faction, cost]}
zones:
  leader: {types: [captain], drawn: false}
  deck: {types: [sailor, trick, harbor]}
  sideboard: {types: [sailor, trick], drawn: false}
limits:
  size: {leader: 1, sideboard: {max: 3}}
  copies: {default: 3, rare: 2, Rip Tide: 1, Rare Catch: 4}
  rules:
    - {name: Crew, zone: deck, min: {of: leader, field: crew}}
    - name: Influence
      zone: deck
      where: {faction: {not: [Neutral, {of: leader, field: faction}]}}
      sum: points
      max: {of: leader, field: budget}
    - {name: Early game, zone: deck, where: {type: sailor, cost: {max: 2}}, min: 2}
    - {name: Two waters, distinct: waters, max: 2}
    - {name: Printed limit, each: card, max: {field: deck_limit}}
formats:
  cup: {where: {set: [Core, Dawn]}, banned: [Rip Tide, Secret Weapon], limits: {copies: {default: 2}}}
  open sea:
    limits:
      by_name: true
      size: {sideboard: {max: 5}}
      rules: [{name: Two waters, distinct: waters, max: 3}]
"""

CARDS = """\
defaults: {set: Core, rarity: Common}
cards:
- {name: Old Gull, type: captain, faction: Gull, budget: 4, crew: 6}
- {name: Grey Seal, type: captain, faction: Seal, budget: null, crew: 8}
- {name: Hermit, type: captain, faction: Crab, budget: 0, set: Dusk}
- {name: Deckhand, type: sailor, faction: Neutral, cost: 1, points: 9}
- {name: Lookout, type: sailor, faction: Gull, cost: "1{wind}", points: 1, waters: Reef}
- {name: Skua, type: sailor, faction: Gull, cost: "2{wind}", points: 2, waters: [Reef, Shoal], set: Dawn}
- {name: Pup, type: sailor, faction: Seal, cost: 2, points: 2, waters: Shoal}
- {name: Diver, type: sailor, faction: Seal, cost: 4, points: 3, waters: Deep}
- {name: Stowaway, type: sailor, faction: Crab, cost: X}
- {name: Bribe, type: trick, faction: Crab, cost: 0, points: -1, set: Dusk}
- {name: Rip Tide, type: trick, faction: Neutral, cost: 5}
- {name: Rare Catch, type: trick, faction: Neutral, cost: 3, rarity: Rare}
- {name: Pearl, type: trick, faction: Neutral, cost: 3, rarity: Rare}
- {name: Søren's Chart, type: trick, faction: Neutral, cost: 2, deck_limit: 1}
- {name: Scout, id: scout-a, type: sailor, faction: Neutral, cost: 3, deck_limit: 2}
- {name: Scout, id: scout-b, type: sailor, faction: Neutral, cost: 3}
- {name: Ebb // Flow, type: trick, faction: Neutral, cost: 2}
- {name: 300 Oars, type: trick, faction: Neutral, cost: 6}
- {name: "Buoy #2", type: harbor, faction: Neutral, cost: 1}
- {name: Buoy, type: harbor, faction: Neutral, cost: 1}
- {name: Ann “Ace” Oar, type: sailor, faction: Neutral, cost: 3}
- {name: Secret Weapon, type: trick, draft: true, notes: private-note}
"""

DECK = "Old Gull\n3 Deckhand\n3 Lookout\n"
SKERRIES = {
    "cardwright.yaml": "game: game.yaml\nlint: {ignore: [unknown-icon]}\n",
    "game.yaml": GAME,
    "cards/set.yaml": CARDS,
    "decks/gulls.txt": DECK + "Sideboard:\n2 Pearl\n",
}
