# Each scenario is named by the text that it shows.
game: idc
defaults: {type: combatant, attack: 2, health: 8}
cards:
  - {name: Crone, tags: [Witch], attack: 1, health: 5}
  - {name: Ogre, tags: [Giant], attack: 4, health: 6, weapon: iron, immunities: [fire]}
  - {name: Bat, tags: [Vampire], attack: 1, health: 2}
  - {name: Imp, tags: [Demon], abilities: ["Spell 1: Deal 3 damage to a minion."]}
  - {name: Nurse, abilities: ["Spell 1: Heal a minion for 2.", "Spell 3: Give a minion +2/+0."]}
  - {name: Hag, abilities: ["Spell 1: A minion gets -1/-0.", "Spell 1: Deal 3 fire damage to a minion."]}
  - {name: Sprite, tags: [Faery]}
  - {name: Wand, type: magic item, abilities: ["Equipped minion gets +1/+0."]}
  - {name: Tracker, abilities: ["Spell 1: Mark an enemy minion. It takes double damage this turn."]}
  - {name: Juggler, abilities: ["Spell 1: Distract an enemy minion. It deals no damage this turn."]}
  - {name: Croaker, abilities: ["Spell 1: Curse an enemy minion, giving it -2/-0."]}
  - {name: Guardian, abilities: ["If another Witch would take lethal damage, this minion takes it instead."]}
  - {name: Amulet, type: magic item, abilities: ["When the equipped minion would take lethal damage, discard this item and prevent that damage."]}
  - {name: Dodger, abilities: ["Whenever this minion would take damage, roll a die. On a 5 or 6, prevent it."]}
  - {name: Cat, health: 3, abilities: ["If this minion would die, flip a coin. If heads, it survives with 1 health."]}
  - {name: Smith, abilities: ["Spell 1: Grant a minion fire immunity until your next turn."]}
  - {name: Medic, abilities: ["Spell 1: Heal a minion for half the damage it has taken, rounded up."]}
  - {name: Drummer, abilities: ["Whenever you attack with two or more minions, gain 1 magic."]}
  - {name: Herald, abilities: ["Whenever you attack with three or more minions, gain 1 magic."]}
  - {name: Sentry, abilities: ["Whenever your opponent attacks, deal 1 damage to the enemy god."]}
  - {name: Tollman, abilities: ["Whenever a player casts a spell, their god takes 1 damage."]}
  - {name: Plague, abilities: ["At the start of each player's turn, that player's god takes 1 damage."]}
  - {name: Mugger, abilities: ["When this minion damages the enemy god, that player discards a card at random."]}
  - {name: Underdog, abilities: ["Gets +1/+0 while your god has more health than your opponent's."]}
  - {name: Trainer, abilities: ["Your combatants come into play with +1 health."]}
  - {name: Magpie, abilities: ["When this minion is equipped with a magic item, gain 1 magic."]}
  - {name: Mote, abilities: ["Can't carry magic items."]}
  - {name: Shade, abilities: ["Only Witches can block this minion."]}
  - {name: Matron, abilities: ["Spell 1: Only Witches can attack this turn."]}
  - {name: Archer, abilities: ["Skill: Shoot an enemy minion for 1 damage."]}
  - {name: Bell, abilities: ["Spell 1: All Demons take 2 damage. Faeries take 1."]}
  - {name: Briar, abilities: ["Spell 1: Until your next turn, any minion that attacks takes 2 damage."]}
  - {name: Duelist, abilities: ["Spell 1: Choose an enemy minion. It must attack next turn, and this minion must block it."]}
  - {name: Sharper, abilities: ["Skill: Swap a card in your hand with the top card of your deck."]}
  - {name: Smelter, abilities: ["Spell 1: Deal 1 damage to an enemy minion, plus 1 for each magic item attached to it."]}
  - {name: Zealot, abilities: ["Can't attack or block unless you control a Witch."]}
  - {name: Purist, abilities: ["Spell 1: Deal 1 damage to each minion that isn't a Witch or a Giant."]}
  - {name: Hedgehog, abilities: ["Any minion blocking this minion takes 1 damage."]}
  - {name: Bomber, health: 3, abilities: ["When this minion dies, deal damage to the enemy god equal to its attack."]}
  - {name: Priest, abilities: ["Skill: Sacrifice a minion. Deal damage to an enemy minion equal to the sacrificed minion's attack."]}
  - {name: Mayfly, abilities: ["If this minion blocks, it's destroyed at the end of the turn."]}
  - {name: Sister, tags: [Witch], abilities: ["Spell 1: Deal 1 damage to target minion for every other Witch in play."]}
scenarios:
  - name: "Spell 1: Mark an enemy minion. It takes double damage this turn."
    you: {board: [Tracker, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Tracker, choose: [Ogre]}
      - {cast: Imp, choose: [Ogre]}
      - {expect: {Ogre: {health: 0}}}
  - name: "Spell 1: Distract an enemy minion. It deals no damage this turn."
    you: {board: [Juggler, &crone {card: Crone, health: 2}]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Juggler, choose: [Ogre]}
      - {attack: [Juggler], blocks: {Ogre: Juggler}}
      - assign_damage
      - {expect: {Juggler: {health: 8}, Ogre: {health: 4}}}
  - name: "Spell 1: Curse an enemy minion, giving it -2/-0."
    you: {board: [Croaker, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Croaker, choose: [Ogre]}
      - {expect: {Ogre: {attack: 2}}}
  - name: "If another Witch would take lethal damage, this minion takes it instead."
    you: {board: [Guardian, Crone, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Crone]}
      - {expect: {Crone: {health: 2}, Guardian: {health: 8}}}
      - {cast: Imp, choose: [Crone]}
      - {expect: {Crone: {health: 2}, Guardian: {health: 5}}}
  - name: "When the equipped minion would take lethal damage, discard this item and prevent that damage."
    you: {board: [{card: Sprite, health: 6, items: [Amulet]}, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Sprite]}
      - {expect: {Sprite: {health: 3}, Amulet: {zone: play}}}
      - {cast: Imp, choose: [Sprite]}
      - {expect: {Sprite: {health: 3}, Amulet: {zone: discard}}}
  - name: "Whenever this minion would take damage, roll a die. On a 5 or 6, prevent it."
    dice: [5, 4, 6]
    you: {board: [Dodger, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Dodger]}
      - {expect: {Dodger: {health: 8}}}
      - {cast: Imp, choose: [Dodger]}
      - {expect: {Dodger: {health: 5}}}
      - {attack: [Dodger], blocks: {Ogre: Dodger}}
      - assign_damage
      - {expect: {Dodger: {health: 5}, Ogre: {health: 4}}}
  - name: "If this minion would die, flip a coin. If heads, it survives with 1 health."
    coins: [heads, tails]
    you: {board: [Cat, Imp], deck: [Bat]}
    opponent: {board: [Hag]}
    steps:
      - {cast: Imp, choose: [Cat]}
      - end_turn
      - {expect: {Cat: {zone: play, health: 1}}}
      - {cast: Hag, ability: 2, choose: [Cat]}
      - end_turn
      - {expect: {Cat: {zone: discard}}}
  - name: "Spell 1: Grant a minion fire immunity until your next turn."
    you: {board: [Smith, Hag, Sprite]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Smith, choose: [Sprite]}
      - {cast: Hag, ability: 2, choose: [Sprite]}
      - {expect: {Sprite: {health: 8}}}
  - name: "Spell 1: Heal a minion for half the damage it has taken, rounded up."
    you: {board: [Medic, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Medic, choose: [Crone]}
      - {expect: {Crone: {health: 4}}}
  - name: "Whenever you attack with two or more minions, gain 1 magic."
    you: {board: [Drummer, Crone, Sprite], magic: 0}
    opponent: {board: []}
    steps:
      - {attack: [Drummer, Crone, Sprite]}
      - {expect: {you: {magic: 1}}}
  - name: "Whenever you attack with three or more minions, gain 1 magic."
    you: {board: [Herald, Crone, Sprite], magic: 0}
    opponent: {board: []}
    steps:
      - {attack: [Herald, Crone]}
      - {expect: {you: {magic: 0}}}
  - name: "Whenever your opponent attacks, deal 1 damage to the enemy god."
    you: {board: [Crone, Sprite]}
    opponent: {board: [Sentry]}
    steps:
      - {attack: [Crone, Sprite], blocks: {Sentry: Crone}}
      - {expect: {your god: {health: 19}}}
  - name: "Whenever a player casts a spell, their god takes 1 damage."
    you: {board: [Tollman, Imp]}
    opponent: {board: [Nurse]}
    steps:
      - {cast: Imp, choose: [Nurse]}
      - {expect: {your god: {health: 19}, enemy god: {health: 20}}}
      - {cast: Nurse, choose: [Nurse]}
      - {expect: {your god: {health: 19}, enemy god: {health: 19}}}
  - name: "At the start of each player's turn, that player's god takes 1 damage."
    you: {board: [Plague]}
    opponent: {board: []}
    steps:
      - end_turn
      - {expect: {your god: {health: 20}, enemy god: {health: 19}}}
      - end_turn
      - {expect: {your god: {health: 19}, enemy god: {health: 19}}}
  - name: "When this minion damages the enemy god, that player discards a card at random."
    you: {board: [Mugger, *crone]}
    opponent: {hand: [Bat]}
    steps:
      - {attack: [Mugger]}
      - assign_damage
      - {expect: {opponent: {hand: 0}, enemy god: {health: 18}}}
  - name: "Gets +1/+0 while your god has more health than your opponent's."
    you: {board: [Underdog, *crone]}
    opponent: {board: []}
    steps:
      - {expect: {Underdog: {attack: 2}}}
      - {attack: [Crone]}
      - assign_damage
      - {expect: {Underdog: {attack: 3}}}
  - name: "Your combatants come into play with +1 health."
    from: start
    you: {board: [Trainer], hand: [Sprite]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {play: Sprite}
      - end_turn
      - {expect: {Sprite: {health: 9}, Trainer: {health: 8}}}
  - name: "When this minion is equipped with a magic item, gain 1 magic."
    from: start
    you: {board: [Magpie], hand: [Wand]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {play: Wand, target: Magpie}
      - {expect: {you: {magic: 5}}}
  - name: "Can't carry magic items."
    from: start
    you: {board: [Mote, Crone], hand: [Wand]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {play: Wand, target: Mote}}
      - {play: Wand, target: Crone}
      - {expect: {Crone: {attack: 2}}}
  - name: "Only Witches can block this minion."
    you: {board: [Shade, *crone]}
    opponent: {board: [Ogre]}
    steps:
      - {attack: [Shade]}
      - assign_damage
      - {expect: {enemy god: {health: 18}, Shade: {health: 8}}}
  - name: "Spell 1: Only Witches can attack this turn."
    you: {board: [Matron, *crone]}
    opponent: {board: []}
    steps:
      - {cast: Matron}
      - {refused: {attack: [Matron]}}
      - {attack: [Crone]}
      - assign_damage
      - {expect: {enemy god: {health: 19}}}
  - name: "Skill: Shoot an enemy minion for 1 damage."
    you: {board: [Archer, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Archer, choose: [Ogre]}
      - {expect: {Ogre: {health: 5}}}
  - name: "Spell 1: All Demons take 2 damage. Faeries take 1."
    you: {board: [Bell, *crone]}
    opponent: {board: [Imp, Sprite]}
    steps:
      - {cast: Bell}
      - {expect: {Imp: {health: 6}, Sprite: {health: 7}, Bell: {health: 8}}}
  - name: "Spell 1: Until your next turn, any minion that attacks takes 2 damage."
    you: {board: [Briar]}
    opponent: {board: [Ogre]}
    steps:
      - {cast: Briar}
      - end_turn
      - {attack: [Ogre], blocks: {Briar: Ogre}}
      - {expect: {Ogre: {health: 4}}}
  - name: "Spell 1: Choose an enemy minion. It must attack next turn, and this minion must block it."
    you: {board: [Duelist, Crone]}
    opponent: {board: [Ogre]}
    steps:
      - {cast: Duelist}
      - end_turn
      - {refused: {attack: [Ogre], blocks: {Crone: Ogre}}}
  - name: "Skill: Swap a card in your hand with the top card of your deck."
    you: {board: [Sharper], hand: [Bat], deck: [Sprite, Ogre]}
    opponent: {board: []}
    steps:
      - {activate: Sharper}
      - {expect: {Bat: {zone: deck}, Sprite: {zone: hand}, Ogre: {zone: deck}}}
  - name: "Spell 1: Deal 1 damage to an enemy minion, plus 1 for each magic item attached to it."
    you: {board: [Smelter, *crone]}
    opponent: {board: [Bat, {card: Ogre, items: [Wand]}]}
    steps:
      - {cast: Smelter, choose: [Bat]}
      - {cast: Smelter, choose: [Ogre]}
      - {expect: {Bat: {health: 1}, Ogre: {health: 4}}}
  - name: "Can't attack or block unless you control a Witch."
    you: {board: [Zealot, *crone]}
    opponent: {board: []}
    steps:
      - {attack: [Zealot]}
      - assign_damage
      - {expect: {enemy god: {health: 18}}}
  - name: "Spell 1: Deal 1 damage to each minion that isn't a Witch or a Giant."
    you: {board: [Purist, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Purist}
      - {expect: {Crone: {health: 2}, Ogre: {health: 6}, Bat: {health: 1}, Purist: {health: 7}}}
  - name: "Any minion blocking this minion takes 1 damage."
    you: {board: [Hedgehog, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Hedgehog], blocks: {Ogre: Hedgehog}}
      - {expect: {Ogre: {health: 5}, Bat: {health: 2}}}
  - name: "When this minion dies, deal damage to the enemy god equal to its attack."
    you: {board: [Bomber, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Bomber]}
      - end_turn
      - {expect: {enemy god: {health: 18}}}
  - name: "Skill: Sacrifice a minion. Deal damage to an enemy minion equal to the sacrificed minion's attack."
    you: {board: [Priest, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Priest, choose: [Crone, Ogre]}
      - {expect: {Ogre: {health: 5}, Crone: {zone: discard}}}
  - name: "If this minion blocks, it's destroyed at the end of the turn."
    you: {board: [Crone]}
    opponent: {board: [Mayfly], deck: [Bat]}
    steps:
      - {attack: [Crone], blocks: {Mayfly: Crone}}
      - end_turn
      - {expect: {Mayfly: {zone: discard}}}
  - name: "Spell 1: Deal 1 damage to target minion for every other Witch in play."
    you: {board: [Sister, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Sister, choose: [Ogre]}
      - {expect: {Ogre: {health: 5}}}
