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
  - {name: Dispeller, abilities: ["Spell 2: Counter a healing spell your opponent just cast."]}
  - {name: Heckler, abilities: ["Skill: Cancel an enemy spell."]}
  - {name: Scold, abilities: ["Spell 1: Cancel an enemy skill."]}
  - {name: Jammer, abilities: ["Spell 1: Counter the next spell your opponent casts."]}
  - {name: Jinx, abilities: ["Whenever your opponent casts a spell, roll a die. On a 5 or 6, that spell fails."]}
  - {name: Critic, abilities: ["Whenever your opponent casts a spell that costs 3 or more, draw a card."]}
  - {name: Touchy, abilities: ["Whenever this minion is the target of an enemy spell, deal 1 damage to the caster."]}
  - {name: Miser, abilities: ["Enemy healing spells cost 1 more."]}
  - {name: Pacifist, abilities: ["Your opponent can't cast offensive spells."]}
  - {name: Coven, abilities: ["Spell 3: Draw a card. This spell costs 1 less for each Witch you control.", "Spell 1: Heal your god for 1."]}
  - {name: Thrifty, abilities: ["The first spell you cast each turn costs 1 less."]}
  - {name: Patron, abilities: ["Skill: Your next spell this turn is free."]}
  - {name: Hoarder, abilities: ["Up to 2 of your unused magic carries over to the next round."]}
  - {name: Spring, abilities: ["Your god generates 5 magic per round instead of 4."]}
  - {name: Drought, abilities: ["Spell 1: Your opponent gets no magic next round."]}
  - {name: Medic, abilities: ["Skill: Heal a minion for 2. Use only during the third spell phase."]}
  - {name: Sentry, abilities: ["Skill: Deal 1 damage to a minion. Use only while your opponent is attacking."]}
  - {name: Pump, abilities: ["Spell 0: This minion gets +1/+0. Cast no more than twice a turn."]}
  - {name: Costly, abilities: ["To play this minion, discard a card."]}
  - {name: Familiar, abilities: ["Can only be played if you control a Witch."]}
  - {name: Dreamer, abilities: ["Spell 1: A minion can't cast spells until the end of its owner's next turn."]}
  - {name: Tonic, abilities: ["Spell 1: This minion gets +1/+0 for two rounds."]}
  - {name: Dilemma, abilities: ["Spell 1: Your opponent must discard a card or lose 2 magic."]}
  - {name: Victor, abilities: ["Skill: If you control a Witch, you win the game."]}
  - {name: Gambler, abilities: ["Skill: Roll a die. On a 1-3, nothing happens. On a 4-6, gain 1 magic."]}
  - {name: Seer, abilities: ["Skill: Look at the top three cards of your deck and put them back in any order.", "Spell 1: Draw a card."]}
  - {name: Digger, abilities: ["Spell 2: Reveal cards from your deck until you find a Faery. Put it into play and discard the rest."]}
  - {name: Finder, abilities: ["Spell 2: Search your deck or discard pile for a magic item and equip it to this minion."]}
  - {name: Mourner, abilities: ["Spell 1: If a Faery is in your discard pile, take back a card from your discard pile."]}
  - {name: Swarm, abilities: ["Gets +1/+0 for each other copy of this card you control."]}
  - {name: Crown, type: magic item, abilities: ["Can't be equipped to Faeries.", "Equipped minion gets +1/+0."]}
  - {name: Arbiter, abilities: ["Spell 2: Destroy the enemy minion with the highest attack. Your opponent breaks ties."]}
  - {name: Avenger, abilities: ["Spell 2: Destroy one of your minions, then destroy an enemy minion with equal or lower attack."]}
  - {name: Finisher, abilities: ["Spell 1: Deal 1 damage to each minion that took damage this turn."]}
  - {name: Splasher, abilities: ["Spell 2: Deal 2 damage to a minion and 1 to its god."]}
scenarios:
  - name: "Spell 2: Counter a healing spell your opponent just cast."
    you: {board: [Nurse, &crone {card: Crone, health: 2}]}
    opponent: {board: [Dispeller]}
    steps:
      - {cast: Nurse, choose: [yes]}
      - {expect: {Crone: {health: 2}, you: {magic: 3}, opponent: {magic: 2}}}
      - {cast: Nurse, choose: [no, Crone]}
      - {expect: {Crone: {health: 4}, opponent: {magic: 2}}}
  - name: "Skill: Cancel an enemy spell."
    you: {board: [Heckler, Imp]}
    opponent: {board: [Nurse, {card: Ogre, health: 1}, {card: Heckler, as: Rival}]}
    steps:
      - {refused: {activate: Heckler}, because: only in answer}
      - {cast: Imp, choose: [Ogre]}
      - {cast: Nurse, choose: [yes]}
      - {expect: {Ogre: {health: -2}}}
      - {cast: Nurse, choose: [Ogre]}
      - {expect: {Ogre: {health: 0}}}
  - name: "Spell 1: Cancel an enemy skill."
    you: {board: [Scold, *crone]}
    opponent: {board: [{card: Medic, health: 1}]}
    steps:
      - assign_damage
      - {activate: Medic, choose: [yes]}
      - {expect: {Medic: {health: 1}, you: {magic: 3}}}
      - {refused: {activate: Medic}}
  - name: "Spell 1: Counter the next spell your opponent casts."
    you: {board: [Jammer, *crone]}
    opponent: {board: [Nurse, {card: Ogre, health: 1}]}
    steps:
      - {cast: Jammer}
      - {cast: Nurse}
      - {expect: {Ogre: {health: 1}}}
      - {cast: Nurse, choose: [Ogre]}
      - {expect: {Ogre: {health: 3}, opponent: {magic: 2}}}
  - name: "Whenever your opponent casts a spell, roll a die. On a 5 or 6, that spell fails."
    dice: [6, 1]
    you: {board: [Imp]}
    opponent: {board: [Jinx]}
    steps:
      - {cast: Imp}
      - {expect: {Jinx: {health: 8}}}
      - {cast: Imp, choose: [Jinx]}
      - {expect: {Jinx: {health: 5}}}
  - name: "Whenever your opponent casts a spell that costs 3 or more, draw a card."
    you: {board: [Nurse]}
    opponent: {board: [Critic], deck: [Bat, Bat]}
    steps:
      - {cast: Nurse, choose: [Nurse]}
      - {expect: {opponent: {hand: 0}}}
      - {cast: Nurse, ability: 2, choose: [Nurse]}
      - {expect: {opponent: {hand: 1}}}
  - name: "Whenever this minion is the target of an enemy spell, deal 1 damage to the caster."
    you: {board: [Imp]}
    opponent: {board: [Touchy, Bat]}
    steps:
      - {cast: Imp, choose: [Bat]}
      - {cast: Imp, choose: [Touchy]}
      - {expect: {Imp: {health: 7}}}
  - name: "Enemy healing spells cost 1 more."
    you: {board: [Nurse, Imp]}
    opponent: {board: [Miser]}
    steps:
      - {cast: Nurse, choose: [Nurse]}
      - {cast: Imp, choose: [Miser]}
      - {expect: {you: {magic: 1}}}
  - name: "Your opponent can't cast offensive spells."
    you: {board: [Nurse, Imp]}
    opponent: {board: [Pacifist]}
    steps:
      - {refused: {cast: Imp, choose: [Pacifist]}}
      - {cast: Nurse, choose: [Nurse]}
  - name: "Spell 3: Draw a card. This spell costs 1 less for each Witch you control."
    you: {board: [Coven, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Coven}
      - {cast: Coven, ability: 2}
      - {expect: {you: {magic: 1}}}
  - name: "The first spell you cast each turn costs 1 less."
    you: {board: [Thrifty, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Ogre]}
      - {cast: Imp, choose: [Ogre]}
      - {expect: {you: {magic: 3}}}
  - name: "Skill: Your next spell this turn is free."
    you: {board: [Patron, Nurse]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Patron}
      - {cast: Nurse, ability: 2, choose: [Nurse]}
      - {expect: {you: {magic: 4}}}
  - name: "Up to 2 of your unused magic carries over to the next round."
    you: {board: [Hoarder, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - end_turn
      - end_turn
      - {expect: {you: {magic: 6}}}
  - name: "Your god generates 5 magic per round instead of 4."
    you: {board: [Spring, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - end_turn
      - end_turn
      - {expect: {you: {magic: 5}}}
  - name: "Spell 1: Your opponent gets no magic next round."
    you: {board: [Drought, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Drought}
      - end_turn
      - {expect: {opponent: {magic: 0}}}
      - end_turn
      - end_turn
      - {expect: {opponent: {magic: 4}}}
  - name: "Skill: Heal a minion for 2. Use only during the third spell phase."
    you: {board: [Medic, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {activate: Medic, choose: [Crone]}}
      - assign_damage
      - {activate: Medic, choose: [Crone]}
      - {expect: {Crone: {health: 4}}}
  - name: "Skill: Deal 1 damage to a minion. Use only while your opponent is attacking."
    you: {board: [Sentry, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {activate: Sentry, choose: [Ogre]}}
      - end_turn
      - {attack: [Ogre], blocks: {Sentry: Ogre}}
      - {activate: Sentry, choose: [Ogre]}
      - {expect: {Ogre: {health: 5}}}
  - name: "Spell 0: This minion gets +1/+0. Cast no more than twice a turn."
    you: {board: [Pump, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Pump}
      - {cast: Pump}
      - {refused: {cast: Pump}}
      - {expect: {Pump: {attack: 4}}}
  - name: "To play this minion, discard a card."
    from: start
    you: {hand: [Costly, Sprite]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {play: Costly}
      - {expect: {Costly: {zone: play}, Sprite: {zone: discard}}}
  - name: "Can only be played if you control a Witch."
    from: start
    you: {hand: [Familiar, Sprite]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {play: Familiar}}
      - {play: Sprite}
  - name: "Spell 1: A minion can't cast spells until the end of its owner's next turn."
    you: {board: [Dreamer, *crone]}
    opponent: {board: [Imp]}
    steps:
      - {cast: Dreamer, choose: [Imp]}
      - end_turn
      - {refused: {cast: Imp, choose: [Dreamer]}}
      - end_turn
      - end_turn
      - {cast: Imp, choose: [Dreamer]}
  - name: "Spell 1: This minion gets +1/+0 for two rounds."
    you: {board: [Tonic, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Tonic}
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - {expect: {Tonic: {attack: 3}}}
      - end_turn
      - {expect: {Tonic: {attack: 2}}}
  - name: "Spell 1: Your opponent must discard a card or lose 2 magic."
    you: {board: [Dilemma, *crone]}
    opponent: {hand: [Bat]}
    steps:
      - {cast: Dilemma, choose: [option 2]}
      - {expect: {opponent: {hand: 1, magic: 2}, you: {magic: 3}}}
  - name: "Skill: If you control a Witch, you win the game."
    you: {board: [Victor, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Victor}
      - {expect: {winner: you}}
  - name: "Skill: Roll a die. On a 1-3, nothing happens. On a 4-6, gain 1 magic."
    dice: [3]
    you: {board: [Gambler, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Gambler}
      - {expect: {you: {magic: 4}}}
  - name: "Skill: Look at the top three cards of your deck and put them back in any order."
    you: {board: [Seer], deck: [Imp, Sprite, Nurse, Hag]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Seer, choose: [Nurse, Imp]}
      - {cast: Seer}
      - {expect: {Nurse: {zone: hand}}}
  - name: "Spell 2: Reveal cards from your deck until you find a Faery. Put it into play and discard the rest."
    you: {board: [Digger], deck: [Imp, Sprite, Nurse]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Digger}
      - {expect: {Sprite: {zone: play}, Imp: {zone: discard}, Nurse: {zone: deck}}}
  - name: "Spell 2: Search your deck or discard pile for a magic item and equip it to this minion."
    you: {board: [Finder], deck: [Imp], discard: [Wand]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Finder}
      - {expect: {Finder: {attack: 3}}}
  - name: "Spell 1: If a Faery is in your discard pile, take back a card from your discard pile."
    you: {board: [Mourner], discard: [Sprite, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Mourner, choose: [Imp]}
      - {expect: {Imp: {zone: hand}}}
  - name: "Gets +1/+0 for each other copy of this card you control."
    you: {board: [Swarm, {card: Swarm, as: Twin}, Sprite]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {expect: {Swarm: {attack: 3}, Twin: {attack: 3}}}
  - name: "Can't be equipped to Faeries."
    from: start
    you: {board: [Sprite, Imp], hand: [Crown]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {play: Crown}
      - {expect: {Imp: {attack: 3}, Sprite: {attack: 2}}}
  - name: "Spell 2: Destroy the enemy minion with the highest attack. Your opponent breaks ties."
    you: {board: [Arbiter, *crone]}
    opponent: {board: [Imp, Sprite, Bat]}
    steps:
      - {cast: Arbiter, choose: [Sprite]}
      - {expect: {Sprite: {zone: discard}}}
  - name: "Spell 2: Destroy one of your minions, then destroy an enemy minion with equal or lower attack."
    you: {board: [Avenger, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Avenger, choose: [Crone]}
      - {expect: {Bat: {zone: discard}, Ogre: {zone: play}}}
  - name: "Spell 1: Deal 1 damage to each minion that took damage this turn."
    you: {board: [Finisher, Imp, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Ogre]}
      - {cast: Finisher}
      - {expect: {Ogre: {health: 2}, Crone: {health: 2}}}
  - name: "Spell 2: Deal 2 damage to a minion and 1 to its god."
    you: {board: [Splasher, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Splasher, choose: [Ogre]}
      - {expect: {enemy god: {health: 19}, your god: {health: 20}}}
