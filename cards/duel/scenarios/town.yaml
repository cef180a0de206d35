cards:
  - {name: Dummy, type: unit, cost: 1, attack: 3, health: 6}
  - {name: Runt, type: unit, cost: 1, attack: 1, health: 2}
  - {name: Zap, type: spell, cost: 0, abilities: [Deal 9 damage to a unit.]}

scenarios:
  - name: Mayor Tolliver promotes a unit
    you: {keeper: Mayor Tolliver, board: [Runt]}
    steps:
      - activate: your keeper
      - expect: {you: {board: [2/3]}}

  - name: Link Runner hurries on the last drop
    you: {oil: 1, hand: [Link Runner]}
    opponent: {board: [Runt]}
    steps:
      - play: Link Runner
      - {attack: Link Runner, target: Runt}
      - expect: {Runt: {zone: discard}}

  - name: Wick Trimmer puts out a fixture
    you: {hand: [Wick Trimmer]}
    opponent: {fixtures: [Corner Lamp]}
    steps:
      - play: Wick Trimmer
      - expect: {opponent: {fixtures: 0}}

  - name: Night Porter bars the door
    you: {oil: 3, hand: [Night Porter]}
    opponent: {board: [Dummy], deck: [Runt]}
    steps:
      - play: Night Porter
      - expect: {your keeper: {armor: 3}}
      - end_turn
      - refused: {attack: Dummy, target: your keeper}

  - name: Early Baker leaves breakfast
    you: {keeper: {health: 20}, board: [Early Baker], hand: [Zap]}
    steps:
      - play: Zap
      - expect: {your keeper: {health: 24}}

  - name: Oil Merchant sells an empty lamp
    you: {oil: 4, hand: [Oil Merchant]}
    steps:
      - play: Oil Merchant
      - expect: {you: {lamps: 5, oil: 0}}

  - name: Broadsheet Seller refills only a small hand
    you: {hand: [Broadsheet Seller, Broadsheet Seller, Runt, Runt], deck: [Dummy]}
    steps:
      - play: Broadsheet Seller
      - expect: {Dummy: {zone: deck}}
      - play: Broadsheet Seller
      - expect: {Dummy: {zone: hand}}

  - name: Ladder Crew Shields its neighbors
    you: {board: [Runt, Dummy], hand: [Ladder Crew]}
    steps:
      - {play: Ladder Crew, at: 1}
      - expect: {Runt: {keywords: [Shield]}, Dummy: {keywords: []}}

  - name: Tollgate Giant comes cheaper to a crowd, and stops it
    you: {oil: 6, hand: [Tollgate Giant]}
    opponent: {board: [Dummy, Runt], deck: [Zap]}
    steps:
      - play: Tollgate Giant
      - end_turn
      - refused: {attack: Dummy, target: your keeper}

  - name: The Last Lamplighter counts his friends, and leaves two cards
    you: {board: [Runt, Runt], hand: [The Last Lamplighter, Zap], deck: [Dummy, Dummy]}
    steps:
      - play: The Last Lamplighter
      - {play: Zap, choose: [The Last Lamplighter]}
      - expect: {your keeper: {armor: 4}, you: {hand: 2}}

  - name: Lighting Pole heals its wielder
    you: {keeper: {health: 20}, weapon: Lighting Pole}
    steps:
      - attack: your keeper
      - expect: {your keeper: {health: 23}}

  - name: Corner Lamp lends courage for a turn
    you: {fixtures: [Corner Lamp], board: [Runt]}
    opponent: {deck: [Zap]}
    steps:
      - activate: Corner Lamp
      - expect: {Runt: {attack: 2}}
      - end_turn
      - expect: {Runt: {attack: 1}}
