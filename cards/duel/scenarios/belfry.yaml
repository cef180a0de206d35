cards:
  - {name: Dummy, type: unit, cost: 1, attack: 3, health: 6}
  - {name: Runt, type: unit, cost: 1, attack: 1, health: 2}
  - {name: Zap, type: spell, cost: 0, abilities: [Deal 9 damage to a unit.]}

scenarios:
  - name: Verger Quill rings a Peal
    you: {keeper: Verger Quill}
    opponent: {board: [Dummy]}
    steps:
      - activate: your keeper
      - expect: {you: {hand: 1}}
      - play: Peal
      - expect: {Dummy: {health: 5}}

  - name: Choir Bat, Gutter Gargoyle, Steeple Owl and Carillonneur all hear one spell
    you: {board: [Choir Bat, Gutter Gargoyle, Steeple Owl, Carillonneur], hand: [Peal]}
    opponent: {board: [Dummy]}
    steps:
      - play: Peal
      - expect: {enemy keeper: {health: 29}, your keeper: {armor: 1}, Steeple Owl: {attack: 4}, Dummy: {health: 4}}

  - name: Gutter Gargoyle stands in the way
    you: {board: [Dummy]}
    opponent: {board: [Gutter Gargoyle]}
    steps:
      - refused: {attack: Dummy, target: enemy keeper}

  - name: Steeple Owl is out of reach until it swoops
    rules: {empty_deck: nothing}
    you: {board: [Dummy]}
    opponent: {board: [Steeple Owl]}
    steps:
      - refused: {attack: Dummy, target: Steeple Owl}
      - end_turn
      - {attack: Steeple Owl, target: your keeper}
      - expect: {Steeple Owl: {keywords: []}}

  - name: Rope Puller brings a Peal
    you: {hand: [Rope Puller]}
    steps:
      - play: Rope Puller
      - expect: {you: {hand: 1}}
      - expect: {Peal: {zone: hand}}

  - name: Almanac Clerk draws on the last drop
    you: {oil: 2, hand: [Almanac Clerk], deck: [Runt]}
    steps:
      - play: Almanac Clerk
      - expect: {Runt: {zone: hand}}

  - name: Frost Sexton Freezes only the weak
    you: {hand: [Frost Sexton]}
    opponent: {board: [{card: Dummy, attack: 4}, Runt]}
    steps:
      - play: Frost Sexton
      - expect: {Runt: {statuses: [Frozen]}, Dummy: {statuses: []}}

  - name: Star Counter finds a spell
    you: {board: [Star Counter], hand: [Zap], deck: [Runt, Curfew, Dummy]}
    steps:
      - play: Zap
      - expect: {Curfew: {zone: hand}}

  - name: Clock Jack strikes twice
    you: {board: [Clock Jack]}
    steps:
      - attack: Clock Jack
      - attack: Clock Jack
      - expect: {enemy keeper: {health: 24}}

  - name: Old Thunder brings three Peals, and stands in the way
    you: {hand: [Old Thunder]}
    opponent: {board: [Dummy], deck: [Runt]}
    steps:
      - play: Old Thunder
      - expect: {you: {hand: 3}}
      - end_turn
      - refused: {attack: Dummy, target: your keeper}

  - name: Curfew keeps a unit at home
    you: {hand: [Curfew]}
    opponent: {board: [Dummy]}
    steps:
      - play: Curfew
      - expect: {Dummy: {health: 4, statuses: [Frozen]}}

  - name: Muffle Silences
    you: {hand: [Muffle]}
    opponent: {board: [Night Porter]}
    steps:
      - play: Muffle
      - expect: {Night Porter: {keywords: []}, you: {hand: 1}}

  - name: Falling Clapper rings only if it kills
    you: {hand: [Falling Clapper, Falling Clapper]}
    opponent: {board: [Dummy]}
    steps:
      - play: Falling Clapper
      - expect: {Dummy: {health: 2}, you: {hand: 1}}
      - play: Falling Clapper
      - expect: {Peal: {zone: hand}}

  - name: Read the Stars gives cards or armor
    you: {hand: [Read the Stars, Read the Stars], deck: [Runt, Runt]}
    steps:
      - {play: Read the Stars, choose: [option 1]}
      - {play: Read the Stars, choose: [option 2]}
      - expect: {you: {hand: 2}, your keeper: {armor: 7}}

  - name: Stroke of Midnight spares your side
    you: {board: [Runt], hand: [Stroke of Midnight]}
    opponent: {board: [Dummy, Runt]}
    steps:
      - play: Stroke of Midnight
      - expect: {you: {board: [1/2]}, opponent: {board: [3/3]}, your keeper: {armor: 3}}

  - name: Handbell rings as it breaks
    you: {weapon: {card: Handbell, durability: 1}}
    steps:
      - attack: your keeper
      - expect: {you: {weapon: none, hand: 1}}

  - name: Brass Orrery turns with each spell
    you: {fixtures: [Brass Orrery], board: [Runt], hand: [Peal]}
    opponent: {board: [Dummy]}
    steps:
      - play: Peal
      - expect: {you: {board: [2/3]}}
