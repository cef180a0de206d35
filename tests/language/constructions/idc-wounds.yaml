game: idc
defaults: {type: combatant, attack: 2, health: 6}
cards:
  - {name: Page}
  - {name: Adder, abilities: ["Spell 3: This minion gains lethal poison until end of turn."]}
  - {name: Hag, abilities: ["Spell 1: Deal 2 damage to target minion."]}
  - {name: Nurse, abilities: ["Skill: Heal 5 damage from target minion."]}
  - {name: Medic, abilities: ["Spell 2: Heal 1 damage from target minion."]}
  - name: Flayer
    abilities: ["Spell 1: Deal 3 damage to target minion.", "Damage dealt by this minion can't be healed."]
  - name: Stinger
    abilities: ["Spell 1: Deal 3 damage to target minion.", "Damage dealt by this minion can't be healed this turn."]
  - name: Lancer
    abilities: ["Spell 1: Deal 3 damage to target minion.", "Damage dealt by this minion can't be prevented."]
  - {name: Ox, abilities: ["Can't take more than 3 damage each turn."]}
  - {name: Piercer, abilities: ["Spell 1: Deal 3 damage to a minion. This damage can't be prevented."]}
  - name: Twinbolt
    abilities:
      - "Spell 1: Deal 3 damage to target minion. This damage can't be prevented."
      - "Spell 1: Deal 3 damage to a minion."
  - {name: Wall, abilities: ["Takes 2 less damage."]}
  - {name: Ghost, abilities: ["Immune to spells."]}
  - {name: Muter, abilities: ["Spell 1: Target minion loses all abilities this turn."]}
  - {name: Patron, abilities: ["The first spell you cast each round costs 1 less."]}
  - {name: Warden, abilities: ["Each player may cast only one spell per turn."]}
  - {name: Banner, abilities: ["Other minions you control get +1/+0."]}
  - {name: Martyr, abilities: ["When this minion drops to 3 health or less, gain 5 magic."]}

scenarios:
  - name: "Damage dealt by this minion can't be healed."
    you: {board: [Flayer, Hag, Nurse, Page]}
    steps:
      - {cast: Flayer, choose: [Page]}
      - {cast: Hag, choose: [Page]}
      - {activate: Nurse, choose: [Page]}
      - expect: {Page: {health: 3}}
      - end_turn
      - {activate: Nurse, choose: [Page]}
      - expect: {Page: {health: 3}}

  - name: "Damage dealt by this minion can't be healed this turn."
    you: {board: [Stinger, Nurse, Page]}
    steps:
      - {cast: Stinger, choose: [Page]}
      - {activate: Nurse, choose: [Page]}
      - expect: {Page: {health: 3}}
      - end_turn
      - {activate: Nurse, choose: [Page]}
      - expect: {Page: {health: 6}}

  - name: "Damage dealt by this minion can't be prevented."
    you: {board: [Lancer]}
    opponent: {board: [Wall, Ghost]}
    steps:
      - {cast: Lancer, choose: [Wall]}
      - {cast: Lancer, choose: [Ghost]}
      - expect: {Wall: {health: 3}, Ghost: {health: 6}}

  - name: "Spell 1: Target minion loses all abilities this turn."
    you: {board: [Muter, Hag, Wall, Banner, Page]}
    steps:
      - {cast: Muter, choose: [Wall]}
      - {cast: Hag, choose: [Wall]}
      - {cast: Muter, choose: [Banner]}
      - expect: {Wall: {health: 4}, Page: {attack: 2}}
      - end_turn
      - expect: {Page: {attack: 3}}

  - name: "The first spell you cast each round costs 1 less."
    you: {board: [Patron, Medic, {card: Page, health: 1}]}
    steps:
      - {cast: Medic, choose: [Page]}
      - expect: {you: {magic: 3}}
      - end_turn
      - {cast: Medic, choose: [Page]}
      - expect: {you: {magic: 1}}
      - end_turn
      - {cast: Medic, choose: [Page]}
      - expect: {you: {magic: 3}}

  - name: "Each player may cast only one spell per turn."
    you: {board: [Warden, Hag, Page]}
    steps:
      - {cast: Hag, choose: [Page]}
      - {refused: {cast: Hag}, because: can't use Spells}

  - name: "When this minion drops to 3 health or less, gain 5 magic."
    you: {board: [Hag, Martyr]}
    steps:
      - {cast: Hag, choose: [Martyr]}
      - expect: {you: {magic: 3}}
      - {cast: Hag, choose: [Martyr]}
      - expect: {you: {magic: 7}}
      - {cast: Hag, choose: [Martyr]}
      - {cast: Hag, choose: [Martyr]}
      - expect: {you: {magic: 5}}

  - name: "Can't take more than 3 damage each turn."
    you: {board: [Hag, Ox]}
    steps:
      - {cast: Hag, choose: [Ox]}
      - {cast: Hag, choose: [Ox]}
      - {cast: Hag, choose: [Ox]}
      - expect: {Ox: {health: 3}}
      - end_turn
      - end_turn
      - {cast: Hag, choose: [Ox]}
      - expect: {Ox: {health: 1}}

  # A hit that an immunity stops leaves nothing behind for the next.
  - name: "Spell 1: Deal 3 damage to target minion. This damage can't be prevented."
    you: {board: [Twinbolt]}
    opponent: {board: [Ghost, Wall]}
    steps:
      - {cast: Twinbolt, ability: 1, choose: [Ghost]}
      - {cast: Twinbolt, ability: 2, choose: [Wall]}
      - expect: {Ghost: {health: 6}, Wall: {health: 5}}

  - name: "Spell 1: Deal 3 damage to a minion. This damage can't be prevented."
    you: {board: [Piercer]}
    opponent: {board: [Wall]}
    steps:
      - {cast: Piercer, choose: [Wall]}
      - expect: {Wall: {health: 3}}
      - {attack: [Piercer], blocks: {Wall: Piercer}}
      - end_turn
      - expect: {Wall: {health: 3}}

  - name: "Spell 3: This minion gains lethal poison until end of turn."
    you: {board: [Adder]}
    opponent: {board: [Page]}
    steps:
      - {cast: Adder}
      - {attack: [Adder], blocks: {Page: Adder}}
      - end_turn
      - expect: {opponent: {board: 0}, Adder: {health: 4}}
