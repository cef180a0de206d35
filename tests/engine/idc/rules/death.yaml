game: idc
defaults: {type: combatant, attack: 3, health: 3}
cards:
  - {name: Ash}
  - {name: Elm, attack: 1, health: 2}
  - {name: Leech, health: 8}
  - {name: Torch, weapon: fire}
  - {name: Nurse, abilities: ["Spell 1: Heal 1 damage from this minion."]}
  - {name: Medic, type: god, attack: 0, health: 20, abilities: ["Spell 1: Heal 2 damage from target minion or god."]}
  - {name: Reaper, abilities: ["Spell 1: Destroy an enemy."]}
  - {name: Cultist, abilities: ["Skill: Sacrifice another minion to gain 2 magic."]}
  - {name: Banisher, abilities: ["Spell 1: Remove target minion from the game."]}
  - {name: Quake, abilities: ["Spell 1: Deal 20 damage to each god."]}
  - {name: Bomb, abilities: ["When this minion dies, deal 3 damage to the enemy god."]}
  - {name: Grenade, abilities: ["When this minion dies, deal 3 damage to each enemy minion."]}
  - {name: Mourner, abilities: ["Whenever another minion dies, heal your god for 1."]}
  - {name: Martyr, abilities: ["When this minion dies, heal your god for 5."]}
  - {name: Fever, abilities: ["At the end of your turn, deal 3 damage to each enemy minion."]}
  - {name: Troll, health: 5, abilities: ["Heals 1 at the start of your turn."]}
  - {name: Wither, abilities: ["Spell 1: Target minion gets -0/-3."]}
  - {name: Hunter, health: 9, abilities: ["Skill: When this minion kills a blocker, it gets +1/+1 permanently."]}
  - {name: Phoenix, abilities: ["When this minion dies, shuffle it back into your deck instead of putting it in the discard pile."]}
  - {name: Vampire, abilities: ["Unless it was killed by wood or fire, this minion returns to your hand when the dead are buried."]}
  - {name: Early, abilities: ["When this minion dies, your opponent loses 9 magic."]}
  - {name: Late, abilities: ["When this minion dies, gain 1 magic."]}
  - {name: Ping, health: 999999, abilities: ["Whenever this minion takes damage, deal 1 damage to each enemy minion."]}
  - {name: Pong, health: 999999, abilities: ["Whenever this minion takes damage, deal 1 damage to each enemy minion."]}

scenarios:
  - name: Damage lasts from turn to turn
    you: {board: [Ash, {card: Ash, as: other}]}
    opponent: {board: [Leech]}
    steps:
      - {attack: [Ash], blocks: {Leech: Ash}}
      - end_turn
      - end_turn
      - play: Ash
      - {attack: [other], blocks: {Leech: other}}
      - end_turn
      - expect: {Leech: {health: 2, zone: play}}

  - name: Exactly 0 is dead, so a minion at -3 needs 4 healing
    you: {magic: 7, board: [{card: Nurse, health: -3}, {card: Nurse, as: saved, health: -3}]}
    steps:
      - cast: Nurse
      - cast: Nurse
      - cast: Nurse
      - cast: saved
      - cast: saved
      - cast: saved
      - cast: saved
      - end_turn
      - expect: {Nurse: {zone: discard}, saved: {zone: play, health: 1}}

  - name: A god below 0 can be healed in the last spell phase
    you: {board: [Ash]}
    opponent: {god: {card: Medic, health: 2}}
    steps:
      - attack: [Ash]
      - assign_damage
      - expect: {Medic: {health: -1}, winner: none}
      - {cast: Medic, choose: [Medic]}
      - end_turn
      - expect: {Medic: {health: 1}, winner: none}

  - name: A god dies when damage resolves, and nothing can be done after
    you: {board: [Ash]}
    opponent: {god: {health: 3}}
    steps:
      - attack: [Ash]
      - end_turn
      - expect: {winner: you, result: win}
      - {refused: end_turn, because: over}

  - name: The match ends before death triggers could save a god
    you: {god: {health: 0}, board: [{card: Martyr, health: 0}]}
    steps:
      - end_turn
      - expect: {winner: opponent, your god: {health: 0}}

  - name: Both gods dying is a draw
    you: {board: [Quake]}
    steps:
      - cast: Quake
      - expect: {winner: none}
      - end_turn
      - expect: {winner: draw, result: draw}

  - name: Destroying is at once, and spares gods
    you: {board: [Reaper]}
    opponent: {board: [Bomb, Ash]}
    steps:
      - {cast: Reaper, choose: [Bomb]}
      - expect: {Bomb: {zone: discard}, your god: {health: 17}, winner: none}

  - name: A sacrifice is at once too
    you: {board: [Cultist, Bomb]}
    steps:
      - activate: Cultist
      - expect: {Bomb: {zone: discard}, enemy god: {health: 17}, you: {magic: 6}}
      - end_turn
      - end_turn
      - play: Bomb

  - name: Removal is not dying, and a removed card is never reshuffled
    you: {board: [Banisher]}
    opponent: {board: [Bomb]}
    steps:
      - {cast: Banisher, choose: [Bomb]}
      - end_turn
      - expect: {Bomb: {zone: removed}, your god: {health: 20}, opponent: {hand: 0, deck: 0}}

  - name: Death triggers wait for the burial, and can end the match
    you: {board: [{card: Bomb, health: 0}]}
    opponent: {god: {card: Medic, health: 3}}
    steps:
      - assign_damage
      - expect: {Medic: {health: 3}}
      - end_turn
      - expect: {winner: you}

  - name: Deaths are checked again after death triggers, with no chance to heal
    you: {board: [{card: Grenade, health: 0}]}
    opponent: {god: Medic, deck: [Ash], board: [Bomb]}
    steps:
      - end_turn
      - expect: {Bomb: {zone: discard}, your god: {health: 17}}

  - name: Deaths are checked again after end-of-turn effects
    you: {board: [Fever]}
    opponent: {deck: [Elm], board: [Ash]}
    steps:
      - end_turn
      - expect: {Ash: {zone: discard}}

  - name: A debuff to health kills before it wears off
    you: {board: [Wither]}
    opponent: {deck: [Elm], board: [Ash]}
    steps:
      - {cast: Wither, choose: [Ash]}
      - expect: {Ash: {health: 0, zone: play}}
      - end_turn
      - expect: {Ash: {zone: discard}}

  - name: Minions that die together see each other die
    you: {god: {health: 10}, board: [{card: Mourner, health: 0}, {card: Ash, health: 0}, {card: Elm, health: 0}]}
    steps:
      - end_turn
      - expect: {your god: {health: 12}}

  - name: The turn player's triggers go first
    you: {board: [{card: Late, health: 0}]}
    opponent: {board: [{card: Early, health: 0}]}
    steps:
      - end_turn
      - expect: {you: {magic: 0}}

  - name: A start-of-turn trigger waits for its own player's turn
    you: {board: [{card: Troll, health: 1}]}
    steps:
      - end_turn
      - expect: {Troll: {health: 1}}
      - end_turn
      - expect: {Troll: {health: 2}}

  - name: A killer is known at the burial
    you: {board: [Hunter]}
    opponent: {board: [Elm]}
    steps:
      - {attack: [Hunter], blocks: {Elm: Hunter}}
      - end_turn
      - expect: {Hunter: {attack: 4, health: 9}}

  - name: Card text can send the dead elsewhere
    you: {board: [{card: Phoenix, health: 0}, Vampire, {card: Vampire, as: burnt}]}
    opponent: {board: [Torch, Ash]}
    steps:
      - {attack: [Vampire, burnt], blocks: {Torch: burnt, Ash: Vampire}}
      - end_turn
      - expect: {Phoenix: {zone: deck}, Vampire: {zone: hand}, burnt: {zone: discard}}

  - name: A match is called off after 50 rounds
    turn: 99
    steps:
      - end_turn
      - expect: {winner: none}
      - end_turn
      - expect: {winner: draw, result: timeout}

  - name: The switch turn_limit moves that
    rules: {turn_limit: 3}
    steps:
      - end_turn
      - expect: {result: timeout}

  - name: An endless chain of triggers ends the match
    you: {board: [Ping]}
    opponent: {board: [Pong]}
    steps:
      - {attack: [Ping], blocks: {Pong: Ping}}
      - assign_damage
      - expect: {result: loop}
