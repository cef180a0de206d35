game: idc
defaults: {type: combatant, attack: 1, health: 9}
cards:
  - {name: Smith, attack: 3, weapon: iron}
  - {name: Ghost, immunities: [iron]}
  - {name: Shade, abilities: ["Immune to everything except silver."]}
  - {name: Piker, attack: 9, abilities: ["Long reach."]}
  - {name: Squire, attack: 2, health: 2}
  - {name: Unmaker, abilities: ["Spell 1: An enemy minion loses all its immunities this turn."]}
  - {name: Tripper, abilities: ["Spell 1: An enemy minion loses long reach this turn."]}
  - {name: Scholar, abilities: ["Spell 1: Draw cards until you have 3 in hand."]}
  - {name: Gambler, abilities: ["Spell 1: Flip 3 coins. Deal 2 damage to the enemy god for each tails."]}
  - {name: Slayer, abilities: ["Gets +2/+0 against Vampires."]}
  - {name: Count, tags: [Vampire]}
  - {name: Stormer, abilities: ["Spell 1: Roll a die for each enemy minion. On a 5 or 6, it takes 3 damage."]}
  - {name: Bramble, health: 1, abilities: ["When this minion dies, deal 4 damage to every minion that blocked it."]}

scenarios:
  - name: "Spell 1: An enemy minion loses all its immunities this turn."
    you: {board: [Smith, Unmaker]}
    opponent: {board: [Ghost]}
    steps:
      - {cast: Unmaker, choose: [Ghost]}
      - {attack: [Smith], blocks: {Ghost: Smith}}
      - assign_damage
      - expect: {Ghost: {health: 6}}

  - name: "Immune to everything except silver."
    you: {board: [Smith, Unmaker]}
    opponent: {board: [Shade]}
    steps:
      - {cast: Unmaker, choose: [Shade]}
      - {attack: [Smith], blocks: {Shade: Smith}}
      - assign_damage
      - expect: {Shade: {health: 6}}

  - name: "Spell 1: An enemy minion loses long reach this turn."
    you: {board: [Squire, Tripper]}
    opponent: {board: [Piker]}
    steps:
      - {cast: Tripper, choose: [Piker]}
      - {attack: [Squire], blocks: {Piker: Squire}}
      - assign_damage
      - expect: {Piker: {health: 7}, Squire: {health: -7}}

  - name: "Spell 1: Draw cards until you have 3 in hand."
    you: {board: [Scholar], hand: [Smith], deck: [Ghost, Shade, Piker, Squire]}
    steps:
      - cast: Scholar
      - expect: {you: {hand: 3, deck: 2}}
      - cast: Scholar
      - expect: {you: {hand: 3, deck: 2}}

  - name: "Spell 1: Flip 3 coins. Deal 2 damage to the enemy god for each tails."
    you: {board: [Gambler]}
    coins: [tails, heads, tails]
    steps:
      - cast: Gambler
      - expect: {enemy god: {health: 16}}

  - name: "Gets +2/+0 against Vampires."
    you: {board: [Slayer]}
    opponent: {board: [Count]}
    steps:
      - expect: {Slayer: {attack: 1}}
      - {attack: [Slayer], blocks: {Count: Slayer}}
      - assign_damage
      - expect: {Count: {health: 6}}

  - name: "Spell 1: Roll a die for each enemy minion. On a 5 or 6, it takes 3 damage."
    you: {board: [Stormer]}
    opponent: {board: [Smith, Ghost]}
    dice: [2, 6]
    steps:
      - cast: Stormer
      - expect: {Smith: {health: 9}, Ghost: {health: 6}}

  - name: "When this minion dies, deal 4 damage to every minion that blocked it."
    you: {board: [Bramble]}
    opponent: {deck: [Squire], board: [Smith, Ghost]}
    steps:
      - {attack: [Bramble], blocks: {Smith: Bramble}}
      - assign_damage
      - end_turn
      - expect: {Smith: {health: 4}, Ghost: {health: 9}}
