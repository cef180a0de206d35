cards:
  - {name: Dummy, type: unit, cost: 1, attack: 3, health: 6}
  - {name: Runt, type: unit, cost: 1, attack: 1, health: 2}
  - {name: Zap, type: spell, cost: 0, abilities: [Deal 9 damage to a unit.]}

scenarios:
  - name: Granny Sedge calls a Moth
    you: {keeper: {card: Granny Sedge, health: 20}}
    steps:
      - activate: your keeper
      - expect: {you: {board: [1/1]}, your keeper: {health: 22}}

  - name: Reed Frog and Mossback Tortoise Regrow
    you: {board: [{card: Reed Frog, health: 1}, {card: Mossback Tortoise, health: 1}]}
    opponent: {board: [Dummy], deck: [Runt]}
    steps:
      - end_turn
      - expect: {Reed Frog: {health: 2}, Mossback Tortoise: {health: 3}}
      - {refused: {attack: Dummy, target: Reed Frog}, because: Bulwark}

  - name: Fat Cocoon is in the way, and hatches
    you: {board: [Dummy]}
    opponent: {board: [Fat Cocoon]}
    steps:
      - refused: {attack: Dummy, target: enemy keeper}
      - {attack: Dummy, target: Fat Cocoon}
      - expect: {opponent: {board: [1/1]}}

  - name: Leech Pedlar heals your keeper
    you: {keeper: {health: 20}, board: [Leech Pedlar]}
    steps:
      - attack: Leech Pedlar
      - expect: {your keeper: {health: 22}}

  - name: Fen Flicker can't be attacked until it attacks
    rules: {empty_deck: nothing}
    you: {board: [Dummy]}
    opponent: {board: [Fen Flicker]}
    steps:
      - {refused: {attack: Dummy, target: Fen Flicker}, because: Veiled}
      - end_turn
      - {attack: Fen Flicker, target: your keeper}
      - expect: {Fen Flicker: {keywords: []}}

  - name: Sedge Adder hides on the last drop, and its bite kills
    rules: {empty_deck: nothing}
    you: {oil: 3, hand: [Sedge Adder]}
    opponent: {board: [Dummy]}
    steps:
      - play: Sedge Adder
      - end_turn
      - refused: {attack: Dummy, target: Sedge Adder}
      - end_turn
      - {attack: Sedge Adder, target: Dummy}
      - expect: {Dummy: {zone: discard}}

  - name: Peat Cutter makes use of a dead Moth
    you: {keeper: {health: 20}, board: [Peat Cutter, Dusk Moth], hand: [Zap]}
    steps:
      - {play: Zap, choose: [Dusk Moth]}
      - expect: {your keeper: {health: 21}}

  - name: Moth Herder brings a Moth, and makes it bolder
    you: {hand: [Moth Herder]}
    steps:
      - play: Moth Herder
      - expect: {you: {board: [3/4, 2/1]}}

  - name: Stilt Heron takes only the small
    you: {hand: [Stilt Heron]}
    opponent: {board: [Dummy, Runt]}
    steps:
      - refused: {play: Stilt Heron, choose: [Dummy]}
      - play: Stilt Heron
      - expect: {Runt: {zone: discard}}

  - name: Bog Oak feeds its neighbors
    you: {board: [Bog Oak, Runt, Dummy]}
    opponent: {deck: [Zap]}
    steps:
      - end_turn
      - expect: {Runt: {attack: 2, health: 3}, Dummy: {attack: 3}}

  - name: The Moon Moth's brood fights at once
    you: {hand: [The Moon Moth]}
    opponent: {board: [Dummy]}
    steps:
      - play: The Moon Moth
      - expect: {you: {board: 4}}
      - refused: {attack: The Moon Moth, target: Dummy}
      - {attack: Dusk Moth, target: Dummy}

  - name: Leave a Light On draws 2 Moths, or 3 on the last drop
    you: {oil: 4, hand: [Leave a Light On, Leave a Light On]}
    steps:
      - play: Leave a Light On
      - expect: {you: {board: 2}}
      - play: Leave a Light On
      - expect: {you: {board: 5}}

  - name: Soft Ground swallows a unit, for a price
    you: {hand: [Soft Ground]}
    opponent: {oil: 4, board: [Dummy]}
    steps:
      - play: Soft Ground
      - expect: {Dummy: {zone: discard}, opponent: {lamps: 5, oil: 4}}

  - name: Render Tallow turns a unit into a lamp and a card
    you: {oil: 2, board: [Runt], hand: [Render Tallow], deck: [Dummy]}
    steps:
      - play: Render Tallow
      - expect: {you: {board: [], lamps: 3, oil: 1, hand: 1}}

  - name: Creeping Moss covers your units
    you: {board: [{card: Dummy, health: 2}], hand: [Creeping Moss]}
    opponent: {deck: [Runt]}
    steps:
      - play: Creeping Moss
      - end_turn
      - expect: {Dummy: {attack: 4, health: 4, keywords: [Regrow]}}

  - name: Muslin Net lets out a Moth with each swing
    you: {weapon: Muslin Net}
    steps:
      - attack: your keeper
      - expect: {you: {board: [1/1]}}

  - name: Drowned Lantern draws a Moth each turn
    from: start
    you: {fixtures: [Drowned Lantern], deck: [Runt]}
    steps:
      - expect: {you: {board: [1/1]}}
