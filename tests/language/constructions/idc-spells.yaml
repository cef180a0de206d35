# Each scenario is named by the text that it shows. The first sets out the table, and the others vary it.
game: idc
defaults: {type: combatant, attack: 2, health: 8}
cards:
  - {name: Crone, tags: [Witch], attack: 1, health: 5}
  - {name: Ogre, tags: [Giant], attack: 4, health: 6, weapon: iron, immunities: [fire]}
  - {name: Bat, tags: [Vampire], attack: 1, health: 2}
  - {name: Imp, tags: [Demon], abilities: ["Spell 1: Deal 3 damage to a minion."]}
  - {name: Sprite, tags: [Faery]}
  - {name: Ghoul, tags: [Vampire]}
  - {name: Ring, type: magic item, abilities: [Equipped minion gets +1/+0.]}
  - {name: Pyromancer, abilities: ["Spell 1: Deal 1 fire damage to every enemy minion and 2 to their god."]}
  - {name: Trainer, abilities: ["Spell 1: Target minion gets +2/-1."]}
  - {name: Curser, abilities: ["Spell 1: Give an enemy minion -1/-1 permanently."]}
  - {name: Healer, abilities: ["Spell 1: Heal 5 damage from target minion or god."]}
  - {name: Drainer, abilities: ["Spell 1: Deal 2 damage to a minion and heal your god for the same amount."]}
  - {name: Slayer, abilities: ["Spell 1: Deal 1 damage to a minion, or 3 if it's a Giant."]}
  - {name: Reaper, abilities: ["Spell 1: Deal 2 damage to target minion. If it dies this turn, draw a card."]}
  - {name: Banisher, abilities: ["Spell 1: Banish an enemy minion with 2 or less attack."]}
  - {name: Dispeller, abilities: ["Spell 1: Remove all buffs from a minion.", "Spell 1: This minion gets +3/+0."]}
  - {name: Turner, abilities: ["Spell 1: Swap a minion's attack and health until end of turn."]}
  - {name: Looter, abilities: ["Spell 1: Draw two cards, then discard one."]}
  - {name: Wheeler, abilities: ["Spell 1: Discard your hand and draw that many cards."]}
  - {name: Rotter, abilities: ["Spell 1: Your opponent discards a card."]}
  - {name: Raiser, abilities: ["Spell 1: Return a Vampire from your discard pile to play."]}
  - {name: Recycler, abilities: ["Spell 1: Shuffle your discard pile into your deck."]}
  - {name: Inviter, abilities: ["Spell 1: You may play a Vampire from your hand."]}
  - {name: Smasher, abilities: ["Spell 1: Destroy a magic item."]}
  - {name: Pickpocket, abilities: ["Spell 1: Steal a magic item from an enemy minion and equip it to this one."]}
  - {name: Compensator, abilities: ["Spell 1: Destroy a minion. Its owner draws a card."]}
  - {name: Tapper, abilities: ["Skill: Steal 2 magic from your opponent."]}
  - {name: Offerer, abilities: ["Skill: Sacrifice another minion to gain 2 magic."]}
  - {name: Saver, abilities: ["Spell 1: Gain 2 magic next turn."]}
  - {name: Promiser, abilities: ["Spell 1: At the start of your next turn, deal 2 damage to the enemy god."]}
  - {name: Sneak, abilities: ["Spell 1: This minion can't be blocked this turn."]}
  - {name: Fogger, abilities: ["Spell 1: Prevent all combat damage this turn."]}
  - {name: Ambusher, abilities: ["Spell 1: Deal 1 damage to each minion blocking this one."]}
  - {name: Sentry, abilities: ["Skill: Deal 1 damage to an attacker. Use only on your opponent's turn."]}
  - {name: Silversmith, abilities: ["Spell 1: This minion's weapon becomes fire until end of turn."]}
scenarios:
  - name: "Spell 1: Deal 1 fire damage to every enemy minion and 2 to their god."
    you: &you
      deck: [Imp, Sprite, Imp]
      board:
        - Pyromancer
        - &crone {card: Crone, health: 2}
    opponent: &opponent
      deck: [Imp]
      board:
        - Ogre
        - Bat
    steps:
      - {cast: Pyromancer}
      - {expect: {Ogre: {health: 6}, Bat: {health: 1}, enemy god: {health: 18}, you: {magic: 3}}}
  - name: "Spell 1: Target minion gets +2/-1."
    you: {<<: *you, board: [Trainer, *crone]}
    opponent: *opponent
    steps:
      - {cast: Trainer, choose: [Ogre]}
      - {expect: {Ogre: {attack: 6, health: 5}}}
      - end_turn
      - {expect: {Ogre: {attack: 4, health: 6}}}
  - name: "Spell 1: Give an enemy minion -1/-1 permanently."
    you: {<<: *you, board: [Curser, *crone]}
    opponent: *opponent
    steps: [{cast: Curser, choose: [Ogre]}, end_turn, {expect: {Ogre: {attack: 3, health: 5}}}]
  - name: "Spell 1: Heal 5 damage from target minion or god."
    you: {<<: *you, board: [Healer, *crone]}
    opponent: *opponent
    steps: [{cast: Healer, choose: [Crone]}, {expect: {Crone: {health: 5}}}]
  - name: "Spell 1: Deal 2 damage to a minion and heal your god for the same amount."
    you: {<<: *you, board: [Drainer, *crone], god: {health: 10}}
    opponent: *opponent
    steps: [{cast: Drainer, choose: [Ogre]}, {expect: {Ogre: {health: 4}, your god: {health: 12}}}]
  - name: "Spell 1: Deal 1 damage to a minion, or 3 if it's a Giant."
    you: {<<: *you, board: [Slayer, *crone]}
    opponent: *opponent
    steps:
      - {cast: Slayer, choose: [Ogre]}
      - {cast: Slayer, choose: [Bat]}
      - {expect: {Ogre: {health: 3}, Bat: {health: 1}}}
  - name: "Spell 1: Deal 2 damage to target minion. If it dies this turn, draw a card."
    you: {<<: *you, board: [Reaper, *crone]}
    opponent: *opponent
    steps:
      - {cast: Reaper, choose: [Bat]}
      - {expect: {you: {hand: 0}}}
      - end_turn
      - {expect: {Bat: {zone: discard}, you: {hand: 1}}}
  - name: "Spell 1: Banish an enemy minion with 2 or less attack."
    you: {<<: *you, board: [Banisher, *crone]}
    opponent: *opponent
    steps: [{refused: {cast: Banisher, choose: [Ogre]}}, {cast: Banisher}, {expect: {Bat: {zone: removed}}}]
  - name: "Spell 1: Remove all buffs from a minion."
    you: {<<: *you, board: [Dispeller, *crone]}
    opponent: *opponent
    steps:
      - {cast: Dispeller, ability: 2}
      - {expect: {Dispeller: {attack: 5}}}
      - {cast: Dispeller, choose: [Dispeller]}
      - {expect: {Dispeller: {attack: 2}}}
  - name: "Spell 1: Swap a minion's attack and health until end of turn."
    you: {<<: *you, board: [Turner, *crone]}
    opponent: *opponent
    steps:
      - {cast: Turner, choose: [Ogre]}
      - {expect: {Ogre: {attack: 6, health: 4}}}
      - end_turn
      - {expect: {Ogre: {attack: 4, health: 6}}}
  - name: "Spell 1: Draw two cards, then discard one."
    you: {<<: *you, board: [Looter, *crone]}
    opponent: *opponent
    steps: [{cast: Looter, choose: [Imp]}, {expect: {Imp: {zone: discard}, Sprite: {zone: hand}}}]
  - name: "Spell 1: Discard your hand and draw that many cards."
    you: {<<: *you, board: [Wheeler, *crone], hand: [Ring, Ghoul]}
    opponent: *opponent
    steps: [{cast: Wheeler}, {expect: {you: {hand: 2, discard: 2, deck: 1}}}]
  - name: "Spell 1: Your opponent discards a card."
    you: {<<: *you, board: [Rotter, *crone]}
    opponent: {<<: *opponent, hand: [Ring, Ghoul]}
    steps: [{cast: Rotter, choose: [Ring]}, {expect: {Ring: {zone: discard}, Ghoul: {zone: hand}}}]
  - name: "Spell 1: Return a Vampire from your discard pile to play."
    you: {<<: *you, board: [Raiser, *crone], discard: [Ghoul, Ring]}
    opponent: *opponent
    steps: [{cast: Raiser}, {expect: {Ghoul: {zone: play}}}]
  - name: "Spell 1: Shuffle your discard pile into your deck."
    you: {<<: *you, board: [Recycler, *crone], discard: [Ghoul, Ring]}
    opponent: *opponent
    steps: [{cast: Recycler}, {expect: {you: {discard: 0, deck: 5}}}]
  - name: "Spell 1: You may play a Vampire from your hand."
    you: {<<: *you, board: [Inviter, *crone], hand: [Ghoul]}
    opponent: *opponent
    steps: [{cast: Inviter, choose: [yes]}, {expect: {Ghoul: {zone: play}}}]
  - name: "Spell 1: Destroy a magic item."
    you: {<<: *you, board: [Smasher, *crone]}
    opponent: {<<: *opponent, board: [{card: Ogre, items: [Ring]}, Bat]}
    steps:
      - {expect: {Ogre: {attack: 5}}}
      - {cast: Smasher}
      - {expect: {Ogre: {attack: 4}, Ring: {zone: discard}}}
  - name: "Spell 1: Steal a magic item from an enemy minion and equip it to this one."
    you: {<<: *you, board: [Pickpocket, *crone]}
    opponent: {<<: *opponent, board: [{card: Ogre, items: [Ring]}, Bat]}
    steps: [{cast: Pickpocket}, {expect: {Ogre: {attack: 4}, Pickpocket: {attack: 3}}}]
  - name: "Spell 1: Destroy a minion. Its owner draws a card."
    you: {<<: *you, board: [Compensator, *crone]}
    opponent: *opponent
    steps:
      - {cast: Compensator, choose: [Bat]}
      - {expect: {opponent: {hand: 1}, you: {hand: 0}}}
      - {cast: Compensator, choose: [Crone]}
      - {expect: {you: {hand: 1}}}
  - name: "Skill: Steal 2 magic from your opponent."
    you: {<<: *you, board: [Tapper, *crone]}
    opponent: *opponent
    steps:
      - {activate: Tapper}
      - {refused: {activate: Tapper}}
      - {expect: {you: {magic: 6}, opponent: {magic: 2}}}
  - name: "Skill: Sacrifice another minion to gain 2 magic."
    you: {<<: *you, board: [Offerer, *crone]}
    opponent: *opponent
    steps:
      - {refused: {activate: Offerer, choose: [Bat]}}
      - {activate: Offerer}
      - {expect: {Crone: {zone: discard}, you: {magic: 6}}}
  - name: "Spell 1: Gain 2 magic next turn."
    you: {<<: *you, board: [Saver, *crone], deck: []}
    opponent: {<<: *opponent, deck: []}
    steps: [{cast: Saver}, {expect: {you: {magic: 3}}}, end_turn, end_turn, {expect: {you: {magic: 6}}}]
  - name: "Spell 1: At the start of your next turn, deal 2 damage to the enemy god."
    you: {<<: *you, board: [Promiser, *crone], deck: []}
    opponent: {<<: *opponent, deck: []}
    steps:
      - {cast: Promiser}
      - end_turn
      - {expect: {enemy god: {health: 20}}}
      - end_turn
      - {expect: {enemy god: {health: 18}}}
  - name: "Spell 1: This minion can't be blocked this turn."
    you: {<<: *you, board: [Sneak, *crone]}
    opponent: *opponent
    steps: [{cast: Sneak}, {attack: [Sneak]}, assign_damage, {expect: {enemy god: {health: 18}}}]
  - name: "Spell 1: Prevent all combat damage this turn."
    you: {<<: *you, board: [Fogger, *crone]}
    opponent: *opponent
    steps:
      - {cast: Fogger}
      - {attack: [Fogger], blocks: {Ogre: Fogger}}
      - assign_damage
      - {expect: {Fogger: {health: 8}, Ogre: {health: 6}}}
  - name: "Spell 1: Deal 1 damage to each minion blocking this one."
    you: {<<: *you, board: [Ambusher, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Ambusher], blocks: {Ogre: Ambusher}}
      - {cast: Ambusher}
      - {expect: {Ogre: {health: 5}, Bat: {health: 2}}}
  - name: "Skill: Deal 1 damage to an attacker. Use only on your opponent's turn."
    you: {<<: *you, board: [Sentry, *crone], deck: []}
    opponent: {<<: *opponent, deck: []}
    steps:
      - {refused: {activate: Sentry}}
      - end_turn
      - {attack: [Bat], blocks: {Sentry: Bat}}
      - {activate: Sentry}
      - {expect: {Bat: {health: 1}}}
  - name: "Spell 1: This minion's weapon becomes fire until end of turn."
    you: {<<: *you, board: [Silversmith, *crone]}
    opponent: *opponent
    steps:
      - {cast: Silversmith}
      - {attack: [Silversmith], blocks: {Ogre: Silversmith}}
      - assign_damage
      - {expect: {Ogre: {health: 6}}}
