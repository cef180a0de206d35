game: idc
defaults: {type: combatant, attack: 3, health: 3}
cards:
  - {name: Ash}
  - {name: Birch}
  - {name: Ogre, attack: 5, health: 9}
  - {name: Elm, attack: 1, health: 2}
  - {name: Fir, attack: 1, health: 2}
  - {name: Oak, attack: 2, health: 2}
  - {name: Yew, attack: 1, health: 2}
  - {name: Smith, weapon: iron}
  - {name: Jeweller, weapon: silver}
  - {name: Mote, attack: 1, immunities: [iron]}
  - {name: Wolf, attack: 0, health: 9, abilities: ["Immune to all weapons except silver."]}
  - {name: Lord, type: god, attack: 6, health: 20}
  - {name: Ironproof, type: god, attack: 0, health: 20, immunities: [iron]}
  - {name: Pike, abilities: ["Long reach."]}
  - {name: Lance, abilities: ["Long reach."]}
  - {name: Asp, attack: 1, weapon: iron, abilities: ["Lethal poison."]}
  - {name: Dart, attack: 1, abilities: ["Long reach.", "Lethal poison."]}
  - {name: Gnat, attack: 1, abilities: ["Lethal poison.", "Can't be blocked."]}
  - {name: Charmer, attack: 0, immunities: [poison]}
  - {name: Ghost, abilities: ["Can't be blocked."]}
  - {name: Bat, abilities: ["Can only be blocked by Witches."]}
  - {name: Hag, tags: [Witch]}
  - {name: Coward, abilities: ["Can't block."]}
  - {name: Statue, abilities: ["Can't attack."]}
  - {name: Berserker, abilities: ["Must attack each turn if able."]}
  - {name: Duelist, abilities: ["Can only be blocked by one minion."]}
  - {name: Ettin, attack: 4, health: 9, abilities: ["Can block two attackers at once."]}
  - name: Boar
    attack: 5
    health: 9
    abilities: ["Damage this minion deals beyond what it takes to kill its blockers goes through to the enemy god."]
  - {name: Medic, type: god, attack: 0, health: 20, abilities: ["Spell 1: Heal 4 damage from target minion or god."]}
  - {name: Coach, type: god, attack: 0, health: 20, abilities: ["Spell 1: Target minion gets +2/+0."]}
  - {name: Warder, type: god, attack: 0, health: 20, abilities: ["Spell 1: Prevent the next 3 damage to a friendly minion this turn."]}
  - {name: Wind, type: god, attack: 0, health: 20, abilities: ["Spell 1: Return target minion to its owner's hand."]}
  - {name: Burner, type: god, attack: 0, health: 20, abilities: ["Spell 1: Deal 3 damage to target minion."]}
  - name: Armourer
    type: god
    attack: 0
    health: 20
    abilities: ["Spell 1: Until your next turn, all your minions' weapons count as iron, silver and wood."]
  - {name: Zealot, abilities: ["Whenever this minion attacks, it gets +1/+0."]}
  - {name: Bulwark, abilities: ["Whenever this minion blocks, it gets +0/+2."]}
  - {name: Sneak, abilities: ["Whenever this minion is unblocked, gain 1 magic."]}
  - {name: Captain, abilities: ["Your attacking minions get +1/+0."]}

scenarios:
  - name: Attackers are the turn player's minions, declared once
    you: {god: Lord, board: [Ash, Birch], hand: [Ogre]}
    opponent: {board: [Coward]}
    steps:
      - {refused: {attack: [Lord]}, because: god never attacks}
      - refused: {attack: [Coward]}
      - refused: {attack: [Ogre]}
      - refused: {attack: [Ash, Ash]}
      - attack: [Ash]
      - {refused: {attack: [Birch]}, because: once a turn}

  - name: An attacker can block on the next turn
    you: {board: [Ogre]}
    opponent: {deck: [Fir], board: [Elm, Ash]}
    steps:
      - {attack: [Ogre], blocks: {Elm: Ogre}}
      - end_turn
      - play: Fir
      - {refused: {attack: [Ash]}, because: must be blocked}
      - {attack: [Ash], blocks: {Ogre: Ash}}

  - name: A hopeless, wounded minion must block
    you: {board: [Ogre]}
    opponent: {god: Lord, board: [{card: Elm, health: 1}]}
    steps:
      - {refused: {attack: [Ogre], blocks: {}}, because: must be blocked}
      - {refused: {attack: [Ogre], blocks: {Lord: Ogre, Elm: Ogre}}, because: god}

  - name: No double block while an attacker is free
    you: {board: [Ash, Birch]}
    opponent: {board: [Elm, Fir]}
    steps:
      - refused: {attack: [Ash, Birch], blocks: {Elm: Ash, Fir: Ash}}
      - refused: {attack: [Ash, Birch], blocks: {Fir: Ash}}
      - {attack: [Ash, Birch], blocks: {Elm: Birch, Fir: Ash}}

  - name: A minion blocks one attacker, and only an attacker
    you: {board: [Ash, Birch, Ogre]}
    opponent: {board: [Elm]}
    steps:
      - {refused: {attack: [Ash, Birch], blocks: {Elm: [Ash, Birch]}}, because: one attacker}
      - {refused: {attack: [Ash], blocks: {Elm: Ogre}}, because: not attacking}
      - refused: {attack: [Ash], blocks: {Elm: Ash, Birch: Ash}}

  - name: The only minion that can block an attacker has to
    you: {board: [Ash, Bat]}
    opponent: {board: [Hag, Elm]}
    steps:
      - refused: {attack: [Ash, Bat], blocks: {Hag: Ash}}
      - refused: {attack: [Ash, Bat], blocks: {Hag: Ash, Elm: Bat}}
      - {attack: [Ash, Bat], blocks: {Hag: Bat, Elm: Ash}}

  - name: Spare blockers may pile on or stay back, up to three
    you: {board: [Ogre]}
    opponent: {board: [Elm, Fir, Oak, Yew]}
    steps:
      - {refused: {attack: [Ogre], blocks: {Elm: Ogre, Fir: Ogre, Oak: Ogre, Yew: Ogre}}, because: more than 3}
      - {attack: [Ogre], blocks: {Fir: Ogre, Oak: Ogre, Yew: Ogre}}
      - assign_damage: {Ogre: {Fir: 1, Oak: 1, Yew: 3}}
      - expect: {Ogre: {health: 5}, Elm: {health: 2}, Fir: {health: 1}, Oak: {health: 1}, Yew: {health: -1}}

  - name: An unblockable attacker leaves the blockers free to double up
    you: {board: [Ghost, Ash]}
    opponent: {board: [Elm, Fir]}
    steps:
      - refused: {attack: [Ghost, Ash], blocks: {Elm: Ghost, Fir: Ash}}
      - {attack: [Ghost, Ash], blocks: {Elm: Ash, Fir: Ash}}
      - assign_damage: {Ash: {Elm: 3}}
      - expect: {enemy god: {health: 17}, Fir: {health: 2}, Ash: {health: 1}}

  - name: A split is all of the attack, among those fought
    you: {board: [Ogre]}
    opponent: {board: [Elm, Fir, Oak]}
    steps:
      - {attack: [Ogre], blocks: {Elm: Ogre, Fir: Ogre}}
      - refused: {assign_damage: {Ogre: {Elm: 3, Fir: 3}}}
      - refused: {assign_damage: {Ogre: {Elm: 2, Fir: 2}}}
      - refused: {assign_damage: {Ogre: {Elm: -1, Fir: 6}}}
      - refused: {assign_damage: {Ogre: {Elm: 2, Oak: 3}}}
      - refused: {assign_damage: {Ogre: {Elm: 2, Fir: 2, enemy god: 1}}}
      - assign_damage: {Ogre: {Fir: 5}}
      - refused: assign_damage

  - name: Cards can forbid or force attacks and blocks
    you: {board: [Statue, Berserker, Duelist]}
    opponent: {board: [Coward, Elm, Fir, Oak]}
    steps:
      - {refused: {attack: [Berserker, Statue], blocks: {Elm: Berserker}}, because: can't attack}
      - {refused: {attack: []}, because: must attack}
      - {refused: {attack: [Berserker], blocks: {Coward: Berserker}}, because: can't block}
      - refused: {attack: [Berserker, Duelist], blocks: {Elm: Berserker, Fir: Duelist, Oak: Duelist}}
        because: Only one minion
      - {attack: [Berserker, Duelist], blocks: {Elm: Berserker, Fir: Duelist, Oak: Berserker}}

  - name: A minion that can block two must, and splits its damage
    you: {board: [Ash, Birch]}
    opponent: {board: [Ettin]}
    steps:
      - refused: {attack: [Ash, Birch], blocks: {Ettin: Ash}}
      - {attack: [Ash, Birch], blocks: {Ettin: [Ash, Birch]}}
      - assign_damage: {Ettin: {Ash: 3, Birch: 1}}
      - expect: {Ettin: {health: 3}, Ash: {health: 0}, Birch: {health: 2}}

  - name: A god splits its attack among those that reach it, and joins no block
    you: {board: [Ash, Birch, Ogre]}
    opponent: {god: Lord, board: [Elm]}
    steps:
      - {attack: [Ash, Birch, Ogre], blocks: {Elm: Ogre}}
      - refused: {assign_damage: {Lord: {Ogre: 6}}}
      - assign_damage: {Lord: {Ash: 4, Birch: 2}}
      - expect: {Lord: {health: 14}, Ash: {health: -1}, Birch: {health: 1}, Ogre: {health: 8}}

  - name: The switch gods_strike_back turns that off
    rules: {gods_strike_back: false}
    you: {board: [Ash, Birch]}
    opponent: {god: Lord}
    steps:
      - attack: [Ash, Birch]
      - assign_damage
      - expect: {Lord: {health: 14}, Ash: {health: 3}, Birch: {health: 3}}

  - name: Blows are simultaneous, and the excess stays on the blocker
    you: {board: [Ogre]}
    opponent: {board: [Oak]}
    steps:
      - {attack: [Ogre], blocks: {Oak: Ogre}}
      - assign_damage
      - expect: {Oak: {health: -3}, Ogre: {health: 7}, enemy god: {health: 20}}

  - name: Card text lets the excess through
    you: {board: [Boar]}
    opponent: {god: Lord, board: [Oak]}
    steps:
      - {attack: [Boar], blocks: {Oak: Boar}}
      - assign_damage
      - expect: {Oak: {health: 0}, Lord: {health: 17}, Boar: {health: 7}}

  - name: An attacker whose blocker leaves stays blocked
    you: {god: Wind, board: [Ash]}
    opponent: {god: Lord, board: [Elm]}
    steps:
      - {attack: [Ash], blocks: {Elm: Ash}}
      - {cast: Wind, choose: [Elm]}
      - assign_damage
      - expect: {Lord: {health: 20}, Ash: {health: 3}}

  - name: An attacker that leaves deals nothing
    you: {god: Wind, board: [Ash]}
    opponent: {board: [Elm]}
    steps:
      - {attack: [Ash], blocks: {Elm: Ash}}
      - {cast: Wind, choose: [Ash]}
      - assign_damage
      - expect: {Elm: {health: 2}, Ash: {zone: hand, health: 3}}

  - name: A buff counts before damage, and is too late after it
    you: {god: Coach, board: [Ash]}
    steps:
      - attack: [Ash]
      - cast: Coach
      - assign_damage
      - cast: Coach
      - end_turn
      - expect: {enemy god: {health: 15}}

  - name: Prevention must be there before the damage
    you: {board: [Ogre]}
    opponent: {god: Warder, board: [Ash]}
    steps:
      - {attack: [Ogre], blocks: {Ash: Ogre}}
      - cast: Warder
      - assign_damage
      - cast: Warder
      - expect: {Ash: {health: 1}}

  - name: A minion burnt to 0 still blocks and strikes
    you: {god: Burner, board: [Ogre]}
    opponent: {board: [Ash]}
    steps:
      - {cast: Burner, choose: [Ash]}
      - refused: {attack: [Ogre], blocks: {}}
      - {attack: [Ogre], blocks: {Ash: Ogre}}
      - assign_damage
      - expect: {Ash: {health: -5, zone: play}, Ogre: {health: 6}}

  - name: Long reach kills first, and healing doesn't bring the blow back
    you: {board: [Pike]}
    opponent: {god: Medic, board: [Ash]}
    steps:
      - {attack: [Pike], blocks: {Ash: Pike}}
      - assign_damage
      - {cast: Medic, choose: [Ash]}
      - end_turn
      - expect: {Pike: {health: 3}, Ash: {health: 3, zone: play}}

  - name: A survivor of long reach hits back
    you: {board: [Pike]}
    opponent: {board: [Ogre]}
    steps:
      - {attack: [Pike], blocks: {Ogre: Pike}}
      - assign_damage
      - expect: {Pike: {health: -2}, Ogre: {health: 6}}

  - name: Long reach works on a blocker, and shields those that block with it
    you: {board: [Ash]}
    opponent: {board: [Pike, Elm]}
    steps:
      - {attack: [Ash], blocks: {Pike: Ash, Elm: Ash}}
      - assign_damage
      - expect: {Ash: {health: -1}, Pike: {health: 3}, Elm: {health: 2}}

  - name: Long reach works against a god
    you: {board: [Pike]}
    opponent: {god: {card: Lord, health: 3}}
    steps:
      - attack: [Pike]
      - assign_damage
      - expect: {Pike: {health: 3}, Lord: {health: 0}}

  - name: Two minions with long reach strike together
    you: {board: [Pike]}
    opponent: {board: [Lance]}
    steps:
      - {attack: [Pike], blocks: {Lance: Pike}}
      - assign_damage
      - expect: {Pike: {health: 0}, Lance: {health: 0}}

  - name: A minion already at 0 is stopped by any long-reach damage, but not by none
    you: {board: [Pike]}
    opponent: {board: [{card: Oak, health: 0}, {card: Elm, health: 0}]}
    steps:
      - {attack: [Pike], blocks: {Oak: Pike, Elm: Pike}}
      - assign_damage: {Pike: {Oak: 3}}
      - expect: {Pike: {health: 2}}

  - name: Lethal poison kills when damage resolves, whatever the healing
    you: {board: [Asp]}
    opponent: {god: Medic, deck: [Elm], board: [Ogre]}
    steps:
      - {attack: [Asp], blocks: {Ogre: Asp}}
      - assign_damage
      - {cast: Medic, choose: [Ogre]}
      - expect: {Ogre: {health: 9, zone: play}, Asp: {health: -2}}
      - end_turn
      - expect: {Ogre: {zone: discard}}

  - name: Immunity to the weapon, or to poison, stops lethal poison
    you: {board: [Asp, {card: Asp, as: other}]}
    opponent: {board: [Mote, Charmer]}
    steps:
      - {attack: [Asp, other], blocks: {Mote: Asp, Charmer: other}}
      - end_turn
      - expect: {Mote: {zone: play, health: 3}, Charmer: {zone: play, health: 2}}

  - name: Full prevention stops lethal poison
    you: {board: [Asp]}
    opponent: {god: Warder, board: [Ogre]}
    steps:
      - {attack: [Asp], blocks: {Ogre: Asp}}
      - cast: Warder
      - end_turn
      - expect: {Ogre: {zone: play}}

  - name: A poisoned long-reach hit counts as lethal
    you: {board: [Dart]}
    opponent: {board: [Ogre]}
    steps:
      - {attack: [Dart], blocks: {Ogre: Dart}}
      - assign_damage
      - expect: {Dart: {health: 3}, Ogre: {health: 8}}

  - name: Unblockable poison wins the match
    you: {board: [Gnat]}
    opponent: {god: Lord, board: [Ogre]}
    steps:
      - attack: [Gnat]
      - end_turn
      - expect: {winner: you}

  - name: Immunity protects an attacker too, which still deals its damage
    you: {board: [Mote]}
    opponent: {board: [Smith]}
    steps:
      - {attack: [Mote], blocks: {Smith: Mote}}
      - assign_damage
      - expect: {Mote: {health: 3}, Smith: {health: 2}}

  - name: Damage may be wasted on an immune blocker, and a god may be immune
    you: {board: [Smith, {card: Smith, as: other}, Ghost]}
    opponent: {god: Ironproof, board: [Mote, Elm, Fir]}
    steps:
      - {attack: [Smith, other, Ghost], blocks: {Mote: Smith, Elm: Smith, Fir: other}}
      - assign_damage: {Smith: {Mote: 2, Elm: 1}}
      - expect: {Mote: {health: 3}, Elm: {health: 1}, Ironproof: {health: 17}}

  - name: A god's printed immunity stops a weapon
    you: {board: [Smith, Jeweller]}
    opponent: {god: Ironproof}
    steps:
      - attack: [Smith, Jeweller]
      - assign_damage
      - expect: {Ironproof: {health: 17}}

  - name: Nothing is immune to the unarmed, and silver is no more than the exception
    you: {board: [Wolf]}
    opponent: {board: [Smith, Jeweller, Oak]}
    steps:
      - {attack: [Wolf], blocks: {Smith: Wolf, Jeweller: Wolf, Oak: Wolf}}
      - assign_damage
      - expect: {Wolf: {health: 4}}

  - name: A weapon of several materials gets through if one does
    you: {god: Armourer, board: [Smith]}
    opponent: {board: [Mote]}
    steps:
      - cast: Armourer
      - {attack: [Smith], blocks: {Mote: Smith}}
      - assign_damage
      - expect: {Mote: {health: 0}}

  - name: Attacking, blocking and going unblocked set off triggers before damage
    you: {board: [Zealot, Sneak]}
    opponent: {board: [Bulwark]}
    steps:
      - {attack: [Zealot, Sneak], blocks: {Bulwark: Zealot}}
      - expect: {Zealot: {attack: 4}, Bulwark: {health: 5}, you: {magic: 5}}

  - name: A bonus for attackers holds from the attack to the end of the turn
    you: {board: [Captain, Ash]}
    steps:
      - expect: {Ash: {attack: 3}}
      - attack: [Ash]
      - expect: {Ash: {attack: 4}, Captain: {attack: 3}}
      - end_turn
      - expect: {Ash: {attack: 3}, enemy god: {health: 16}}
