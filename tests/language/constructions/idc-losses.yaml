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
  - {name: Turncoat, attack: 4, abilities: ["Spell 1: Your opponent gains control of this minion."]}
  - {name: Leech, abilities: ["Spell 1: Drain 2 health from an enemy minion."]}
  - {name: Mender, abilities: ["Spell 1: Heal this minion for 2."]}
  - {name: Nurse, abilities: ["Skill: Heal this minion for 2."]}
  - {name: Saint, abilities: ["Your healing spells heal 1 extra."]}
  - {name: Blight, abilities: ["Enemy healing spells heal 1 less."]}
  - {name: Rally, abilities: ["Spell 1: You may play two more cards this turn."]}

scenarios:
  - name: "Spell 1: Your opponent gains control of this minion."
    you: {board: [Turncoat, Smith]}
    steps:
      - cast: Turncoat
      - {attack: [Smith], blocks: {Turncoat: Smith}}
      - assign_damage
      - expect: {Smith: {health: 5}}

  - name: "Spell 1: Drain 2 health from an enemy minion."
    you: {board: [Leech]}
    opponent: {board: [Smith]}
    steps:
      - {cast: Leech, choose: [Smith]}
      - expect: {Smith: {health: 7}, Leech: {health: 11}}

  - name: "Your healing spells heal 1 extra."
    you: {board: [Saint, {card: Mender, health: 1}, {card: Nurse, health: 1}]}
    steps:
      - cast: Mender
      - activate: Nurse
      - expect: {Mender: {health: 4}, Nurse: {health: 3}}

  - name: "Enemy healing spells heal 1 less."
    you: {board: [Blight, {card: Mender, health: 1}]}
    opponent: {board: [Blight]}
    steps:
      - cast: Mender
      - expect: {Mender: {health: 2}}

  - name: "Spell 1: You may play two more cards this turn."
    you: {board: [Rally], hand: [Smith]}
    steps:
      - {cast: Rally, choose: ["yes", Smith]}
      - expect: {you: {hand: 0}, Smith: {health: 9}}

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
