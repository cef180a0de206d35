cards:
  - {name: Dummy, type: unit, cost: 1, attack: 3, health: 6}
  - {name: Runt, type: unit, cost: 1, attack: 1, health: 2}
  - {name: Zap, type: spell, cost: 0, abilities: [Deal 9 damage to a unit.]}

scenarios:
  - name: Oda Emberhand Singes a unit, which burns for two of its turns
    rules: {empty_deck: nothing}
    you: {keeper: Oda Emberhand}
    opponent: {board: [Dummy]}
    steps:
      - activate: your keeper
      - expect: {Dummy: {statuses: [Singed], health: 6}, you: {oil: 8}}
      - end_turn
      - end_turn
      - expect: {Dummy: {health: 5}}
      - end_turn
      - end_turn
      - expect: {Dummy: {statuses: [], health: 4}}

  - name: Cinder Mouse attacks at once, and leaves a spark
    you: {hand: [Cinder Mouse]}
    opponent: {board: [Dummy]}
    steps:
      - play: Cinder Mouse
      - {attack: Cinder Mouse, target: Dummy}
      - expect: {Dummy: {health: 5}, enemy keeper: {health: 29}}

  - name: Bellows Apprentice helps another
    you: {board: [Dummy], hand: [Bellows Apprentice]}
    steps:
      - play: Bellows Apprentice
      - expect: {you: {board: [4/6, 1/2]}}

  - name: Teapot Golem must be attacked, and Scalds
    you: {board: [Dummy]}
    opponent: {board: [Teapot Golem]}
    steps:
      - {refused: {attack: Dummy, target: enemy keeper}, because: Bulwark}
      - {attack: Dummy, target: Teapot Golem}
      - expect: {Dummy: {health: 4}}

  - name: Glassblower grows only on the last drop of oil
    you: {oil: 4, hand: [Glassblower, Glassblower]}
    steps:
      - play: Glassblower
      - play: Glassblower
      - expect: {you: {board: [2/2, 3/3]}}

  - name: Chimney Salamander Singes
    you: {hand: [Chimney Salamander]}
    opponent: {board: [Dummy]}
    steps:
      - play: Chimney Salamander
      - expect: {Dummy: {statuses: [Singed]}}

  - name: Journeyman Tiler brings a Trowel
    you: {hand: [Journeyman Tiler]}
    steps:
      - play: Journeyman Tiler
      - expect: {you: {weapon: 1/2}}

  - name: Cracked Urn breaks into two, and a Potsherd fights at once
    you: {board: [Cracked Urn], hand: [Zap]}
    opponent: {board: [Dummy]}
    steps:
      - {play: Zap, choose: [Cracked Urn]}
      - expect: {you: {board: [1/1, 1/1]}}
      - {attack: Potsherd, target: Dummy}

  - name: Ash Raker gathers from enemies only
    you: {board: [Ash Raker, Runt], hand: [Zap, Zap]}
    opponent: {board: [Dummy]}
    steps:
      - {play: Zap, choose: [Runt]}
      - {play: Zap, choose: [Dummy]}
      - expect: {your keeper: {armor: 2}}

  - name: Terracotta Hound goes for a unit at once
    you: {hand: [Terracotta Hound]}
    opponent: {board: [Runt]}
    steps:
      - play: Terracotta Hound
      - attack: Terracotta Hound
      - expect: {Runt: {zone: discard}}

  - name: Terracotta Hound Scalds
    you: {board: [Dummy]}
    opponent: {board: [Terracotta Hound]}
    steps:
      - {attack: Dummy, target: Terracotta Hound}
      - expect: {Dummy: {health: 1}}

  - name: Porcelain Duelist strikes at once, and is only chipped
    you: {hand: [Porcelain Duelist]}
    opponent: {board: [Dummy]}
    steps:
      - play: Porcelain Duelist
      - {attack: Porcelain Duelist, target: Dummy}
      - expect: {Porcelain Duelist: {health: 2, keywords: [Swift]}}

  - name: Old Mother Furnace Singes every enemy, and weakens them
    you: {hand: [Old Mother Furnace]}
    opponent: {board: [Dummy, Runt]}
    steps:
      - play: Old Mother Furnace
      - expect: {opponent: {board: [2/6, 0/2]}, Runt: {statuses: [Singed]}}

  - name: Spit of Sparks deals 2, or 3 on the last drop
    you: {oil: 2, hand: [Spit of Sparks, Spit of Sparks]}
    opponent: {board: [Dummy]}
    steps:
      - play: Spit of Sparks
      - expect: {Dummy: {health: 4}}
      - play: Spit of Sparks
      - expect: {Dummy: {health: 1}}

  - name: Second Firing hardens a unit
    you: {board: [Runt], hand: [Second Firing]}
    steps:
      - play: Second Firing
      - expect: {you: {board: [4/4]}}

  - name: Open the Flue scorches the whole other side
    you: {hand: [Open the Flue]}
    opponent: {board: [Dummy, Runt]}
    steps:
      - play: Open the Flue
      - expect: {opponent: {board: [3/5, 1/1]}, enemy keeper: {health: 27}}

  - name: Red-Hot Poker Singes what it hits
    you: {weapon: Red-Hot Poker}
    opponent: {board: [Dummy]}
    steps:
      - {attack: your keeper, target: Dummy}
      - expect: {Dummy: {statuses: [Singed]}}

  - name: Bottle Kiln fires only Clay
    you: {fixtures: [Bottle Kiln], board: [Dummy, Potsherd]}
    opponent: {deck: [Runt]}
    steps:
      - end_turn
      - expect: {you: {board: [3/6, 2/2]}}
