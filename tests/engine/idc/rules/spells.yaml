game: idc
defaults: {type: combatant, attack: 2, health: 6}
cards:
  - {name: Page}
  - {name: Guard}
  - {name: Hag, tags: [Witch], weapon: iron, abilities: ["Spell 1: Deal 1 damage to target minion."]}
  - {name: Pyro, abilities: ["Spell 1: Deal 2 fire damage to target minion."]}
  - {name: Sniper, abilities: ["Spell 1: Deal 2 damage to an enemy."]}
  - {name: Medic, abilities: ["Spell 1: Heal 2 damage from target minion."]}
  - {name: Coach, abilities: ["Spell 1: Target minion gets +2/+2."]}
  - {name: Patron, type: god, abilities: ["Spell 1: Target minion gets +2/+2."]}
  - {name: Mentor, abilities: ["Spell 1: Target minion gets +1/+1 permanently."]}
  - {name: Bard, abilities: ["Spell 1: This minion gets +3/+0 until end of round."]}
  - {name: Jinx, abilities: ["Spell 0: Target minion gets -3/-0."]}
  - {name: Leech, abilities: ["Spell 1: Deal 1 damage to target minion and heal this minion for 1."]}
  - {name: Warder, abilities: ["Spell 1: Prevent the next 3 damage to a friendly minion this turn."]}
  - {name: Cloak, abilities: ["Spell 1: This minion gains immunity to spells until end of turn."]}
  - {name: Scholar, abilities: ["Spell 1: Draw a card."]}
  - {name: Nurse, abilities: ["Skill: Heal 1 damage from this minion."]}
  - {name: Cook, abilities: ["Skill: Give target minion +1/+0. Once per round."]}
  - {name: Slinger, abilities: ["Skill: Deal 1 damage to target minion."]}
  - {name: Well, abilities: ["Skill: Gain 3 magic."]}
  - {name: Siphon, abilities: ["Skill: Your opponent loses 9 magic."]}
  - {name: Drought, abilities: ["Your opponent's god generates 1 less magic each round."]}
  - {name: Twin, abilities: ["Long reach.", "Spell 1: This minion gets +1/+0.", "Spell 2: This minion gets +5/+0."]}
  - {name: Wand, type: magic item, abilities: ["Equip to a minion. Its spells cost 1 less magic."]}
  - {name: Salamander, immunities: [fire, iron]}
  - {name: Golem, abilities: ["Immune to spells."]}
  - {name: Purger, abilities: ["Spell 1: Remove all buffs from target minion."]}
  - {name: Gag, abilities: ["Enemy minions can't cast spells."]}
  - {name: Numb, abilities: ["Enemy minions can't use skills."]}
  - {name: Husk, abilities: ["Can't be healed."]}
  - {name: Shade, abilities: ["Can't be targeted by enemy spells."]}
  - {name: Echo, abilities: ["Whenever you cast a spell, this minion gets +1/+0."]}
  - {name: Flinch, abilities: ["Skill: Whenever this minion takes damage, it gets +1/+0."]}
  - {name: Bolt, type: visitation, abilities: ["Deal 3 damage to target minion."]}

scenarios:
  - name: One pool of magic serves every caster, and spells repeat while it lasts
    you: {board: [Hag, Pyro]}
    opponent: {board: [Guard]}
    steps:
      - {cast: Hag, choose: [Guard]}
      - {cast: Hag, choose: [Guard]}
      - {cast: Hag, choose: [Guard]}
      - {cast: Pyro, choose: [Guard]}
      - {refused: {cast: Pyro, choose: [Guard]}, because: costs 1 magic}
      - expect: {Guard: {health: 1}, you: {magic: 0}, opponent: {magic: 4}}

  - name: Magic lasts through the opponent's turn, and is then set to 4
    you: {magic: 2, board: [{card: Medic, health: 1}]}
    steps:
      - cast: Medic
      - end_turn
      - expect: {you: {magic: 1}}
      - cast: Medic
      - refused: {cast: Medic}
      - end_turn
      - expect: {you: {magic: 4}, Medic: {health: 5}}

  - name: Extra magic passes 4, and goes at the refill
    you: {board: [Well]}
    steps:
      - activate: Well
      - end_turn
      - expect: {you: {magic: 7}}
      - end_turn
      - expect: {you: {magic: 4}}

  - name: Magic stops at 0
    you: {board: [Siphon]}
    steps:
      - activate: Siphon
      - expect: {opponent: {magic: 0}}

  - name: The switch magic_per_round sets the refill, and cards change it
    rules: {magic_per_round: 6}
    from: start
    you: {board: [Drought]}
    steps:
      - end_turn
      - expect: {you: {magic: 6}, opponent: {magic: 5}}

  - name: A free spell is cast once a turn
    you: {board: [Jinx]}
    steps:
      - cast: Jinx
      - {refused: {cast: Jinx}, because: once a turn}
      - end_turn
      - end_turn
      - cast: Jinx

  - name: A spell that a discount makes free is also cast once a turn
    you: {board: [{card: Hag, items: [Wand]}]}
    steps:
      - cast: Hag
      - {refused: {cast: Hag}, because: once a turn}
      - expect: {you: {magic: 4}, Hag: {health: 5}}

  - name: A minion may both cast and attack
    you: {board: [Sniper]}
    steps:
      - cast: Sniper
      - attack: [Sniper]
      - cast: Sniper
      - assign_damage
      - cast: Sniper
      - expect: {enemy god: {health: 12}}

  - name: All three spell phases happen with no attack
    you: {board: [Sniper]}
    steps:
      - attack: []
      - cast: Sniper
      - assign_damage
      - cast: Sniper
      - expect: {enemy god: {health: 16}}

  - name: Healing, buffs, prevention and immunity work off-turn
    opponent: {board: [{card: Medic, health: 1}, Coach, Warder, Cloak]}
    steps:
      - {cast: Medic, choose: [Medic]}
      - {cast: Coach, choose: [Coach]}
      - {cast: Warder, choose: [Warder]}
      - cast: Cloak
      - expect: {Medic: {health: 3}, Coach: {attack: 4, health: 8}, opponent: {magic: 0}}

  - name: Damage, free debuffs, drains, draws and harmful skills don't work off-turn
    you: {board: [Page]}
    opponent: {board: [Hag, Jinx, Leech, Scholar, Slinger, Well]}
    steps:
      - {refused: {cast: Hag, choose: [Page]}, because: Only healing and buffs}
      - refused: {cast: Jinx, choose: [Page]}
      - refused: {cast: Leech, choose: [Page]}
      - refused: {cast: Scholar}
      - refused: {activate: Slinger, choose: [Page]}
      - refused: {activate: Well}

  - name: A skill works once in each player's turn, on each copy
    you: {board: [{card: Nurse, health: 1}, {card: Nurse, as: other, health: 1}]}
    steps:
      - activate: Nurse
      - refused: {activate: Nurse}
      - activate: other
      - assign_damage
      - refused: {activate: Nurse}
      - end_turn
      - activate: Nurse
      - expect: {Nurse: {health: 3}, other: {health: 2}, you: {magic: 4}}

  - name: Once per round is one use from your turn to your next
    you: {board: [Cook]}
    steps:
      - activate: Cook
      - end_turn
      - {refused: {activate: Cook}, because: once a round}
      - end_turn
      - activate: Cook

  - name: A once-per-round skill saved for defence is ready again on your turn
    you: {board: [Cook]}
    steps:
      - end_turn
      - activate: Cook
      - end_turn
      - activate: Cook
      - expect: {Cook: {attack: 3}}

  - name: The players may act in any order within a phase
    you: {board: [Pyro]}
    opponent: {board: [Medic]}
    steps:
      - {cast: Pyro, choose: [Medic]}
      - {cast: Pyro, choose: [Medic]}
      - {cast: Medic, choose: [Medic]}
      - {cast: Pyro, choose: [Medic]}
      - expect: {Medic: {health: 2}}
      - attack: []

  - name: Buffs stack, and end with the turn
    you: {board: [Coach]}
    steps:
      - cast: Coach
      - cast: Coach
      - expect: {Coach: {attack: 6, health: 10}}
      - end_turn
      - expect: {Coach: {attack: 2, health: 6}}

  - name: A buff may say how long it lasts
    you: {board: [Mentor, Bard]}
    steps:
      - {cast: Mentor, choose: [Mentor]}
      - cast: Bard
      - end_turn
      - expect: {Bard: {attack: 5}}
      - end_turn
      - expect: {Bard: {attack: 2}, Mentor: {attack: 3, health: 7}}

  - name: Extra health takes damage first
    you: {board: [Coach, Hag]}
    steps:
      - {cast: Coach, choose: [Coach]}
      - {cast: Hag, choose: [Coach]}
      - {cast: Hag, choose: [Coach]}
      - {cast: Hag, choose: [Coach]}
      - end_turn
      - expect: {Coach: {health: 5}}

  - name: A buff saves a dying minion, and its end doesn't kill
    you: {board: [{card: Coach, health: -1}]}
    steps:
      - assign_damage
      - cast: Coach
      - end_turn
      - end_turn
      - expect: {Coach: {zone: play, health: 1}}

  - name: Attack stops at 0, and comes back
    you: {board: [Jinx]}
    steps:
      - cast: Jinx
      - expect: {Jinx: {attack: 0}}
      - end_turn
      - expect: {Jinx: {attack: 2}}

  - name: Buffs can be removed
    you: {board: [Purger]}
    opponent: {board: [Coach]}
    steps:
      - {cast: Coach, choose: [Coach]}
      - {cast: Purger, choose: [Coach]}
      - expect: {Coach: {attack: 2, health: 6}}

  - name: A spell reaches a god past its minions, unless it says minion
    you: {board: [Sniper, Hag]}
    opponent: {board: [Guard]}
    steps:
      - refused: {cast: Hag, choose: [enemy god]}
      - {cast: Sniper, choose: [enemy god]}
      - expect: {enemy god: {health: 18}}

  - name: Healing stops at full health, and can't be banked
    you: {board: [{card: Medic, health: 5}, Hag]}
    steps:
      - {cast: Medic, choose: [Medic]}
      - {cast: Medic, choose: [Medic]}
      - {cast: Hag, choose: [Medic]}
      - expect: {Medic: {health: 5}}

  - name: Can't beats can
    you: {board: [Medic, {card: Husk, health: 2}]}
    steps:
      - {cast: Medic, choose: [Husk]}
      - expect: {Husk: {health: 2}}

  - name: A spell has its printed type, and not its caster's weapon
    you: {board: [Pyro, Hag]}
    opponent: {board: [Salamander]}
    steps:
      - {cast: Pyro, choose: [Salamander]}
      - {cast: Hag, choose: [Salamander]}
      - expect: {Salamander: {health: 5}}

  - name: Immunity to spells stops damage and debuffs, but not healing, skills or visitations
    from: start
    you: {hand: [Bolt], board: [Hag, Jinx, Slinger]}
    opponent: {board: [Golem, Medic]}
    steps:
      - {play: Bolt, choose: [Golem]}
      - {activate: Slinger, choose: [Golem]}
      - {cast: Hag, choose: [Golem]}
      - {cast: Jinx, choose: [Golem]}
      - expect: {Golem: {health: 2, attack: 2}}
      - {cast: Medic, choose: [Golem]}
      - expect: {Golem: {health: 4}}

  - name: Prevention is used up a point at a time
    you: {board: [Pyro]}
    opponent: {board: [Warder]}
    steps:
      - cast: Warder
      - {cast: Pyro, choose: [Warder]}
      - {cast: Pyro, choose: [Warder]}
      - expect: {Warder: {health: 5}}

  - name: Cards can forbid spells, skills and targeting
    you: {board: [Hag, Nurse]}
    opponent: {board: [Gag, Numb]}
    steps:
      - {refused: {cast: Hag, choose: [Gag]}, because: can't cast spells}
      - {refused: {activate: Nurse}, because: can't use skills}

  - name: A minion that can't be targeted is not an option
    you: {board: [Hag]}
    opponent: {board: [Shade, Guard]}
    steps:
      - refused: {cast: Hag, choose: [Shade]}

  - name: A step uses the first ability of its kind, or the one that it numbers
    you: {board: [Twin]}
    steps:
      - cast: Twin
      - {cast: Twin, ability: 3}
      - refused: {cast: Twin, ability: 1}
      - refused: {activate: Twin}
      - expect: {Twin: {attack: 8}, you: {magic: 1}}

  - name: A triggered skill fires once a turn, and plain text every time
    you: {board: [Hag, Echo, Flinch]}
    steps:
      - {cast: Hag, choose: [Flinch]}
      - {cast: Hag, choose: [Flinch]}
      - expect: {Echo: {attack: 4}, Flinch: {attack: 3}}

  - name: A triggered skill is silent on the turn its card is played
    from: start
    you: {hand: [Flinch], board: [Hag]}
    steps:
      - play: Flinch
      - {cast: Hag, choose: [Flinch]}
      - expect: {Flinch: {attack: 2}}
  - name: On the other player's turn a buff can't go to an enemy
    you: {board: [Page]}
    opponent: {board: [Coach]}
    steps:
      - refused: {cast: Coach, choose: [Page]}
      - cast: Coach
      - end_turn
      - {cast: Coach, choose: [Page]}
      - expect: {Page: {attack: 4}}

  - name: On the other player's turn a buff needs a minion of one's own
    you: {board: [Page]}
    opponent: {god: Patron}
    steps:
      - {refused: {cast: Patron}, because: own side}
      - expect: {opponent: {magic: 4}}
