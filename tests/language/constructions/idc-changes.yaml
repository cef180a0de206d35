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
  - {name: Reaper, abilities: ["Whenever a minion dies, put a counter on this minion. It gets +1/+0 for each counter on it."]}
  - {name: Flask, type: magic item, abilities: ["Comes into play with two charges."]}
  - {name: Battery, abilities: ["Spell 1: Remove two counters from this minion to draw a card.", "Spell 1: Put three counters on this minion."]}
  - {name: Trainer, abilities: ["Spell 1: Put a +1/+1 counter on a minion."]}
  - {name: Limper, abilities: ["Comes into play with 2 damage on it."]}
  - {name: Curser, abilities: ["Spell 2: Curse an enemy minion. It takes 1 damage at the start of each of its owner's turns."]}
  - {name: Lifter, abilities: ["Spell 1: Remove a hex from a minion."]}
  - {name: Warded, abilities: ["Immune to debuffs."]}
  - {name: Gloom, abilities: ["Enemy minions get -1/-0."]}
  - {name: Proud, abilities: ["Can't be buffed."]}
  - {name: Loyal, abilities: ["Can't be stolen."]}
  - {name: Tempter, abilities: ["Spell 4: Take control of an enemy minion until this minion leaves play."]}
  - {name: Changeling, abilities: ["Counts as a Witch and a Demon.", "Gets +1/+0 for each Witch you control."]}
  - {name: Turner, abilities: ["Spell 1: A minion becomes a Faery until end of turn.", "Gets +1/+0 for each Witch in play."]}
  - {name: Scholar, abilities: ["This minion's attack is equal to the number of cards in your hand."]}
  - {name: Saviour, abilities: ["Spell 1: A minion can't die this turn."]}
  - {name: Undead, abilities: ["Can only be killed by wood or fire."]}
  - {name: Anchor, abilities: ["Spell 1: A minion's health can't drop below 1 this turn."]}
  - {name: Padded, abilities: ["Prevent the first 4 damage dealt to this minion each turn."]}
  - {name: Shielder, abilities: ["Skill: Prevent 1 damage to a minion."]}
  - {name: Salamander, abilities: ["Fire damage heals this minion instead."]}
  - {name: Mirror, abilities: ["Damage dealt to this minion is also dealt to the minion that dealt it."]}
  - {name: Martyr, abilities: ["Spell 1: Redirect all damage dealt to your god this turn to this minion."]}
  - {name: Empath, abilities: ["Spell 1: Move up to 4 damage from another minion to this one."]}
  - {name: Washer, abilities: ["Spell 1: Remove all damage from a minion."]}
  - {name: Sharer, abilities: ["Spell 2: Heal 4 damage, split as you like among your minions."]}
  - {name: Glutton, abilities: ["All healing on this minion is doubled."]}
  - {name: Sceptic, abilities: ["Can't be healed by spells.", "Skill: Heal this minion for 1."]}
  - {name: Sipper, abilities: ["Skill: Drain 1 health from another allied minion to heal this one for 3."]}
  - {name: Donor, abilities: ["Skill: Give 2 of this minion's health to another minion."]}
  - {name: Trader, abilities: ["Spell 2: This minion and an enemy minion exchange their health."]}
  - {name: Rescuer, abilities: ["Spell 1: Bring a dying minion back to 1 health."]}
  - {name: Scorcher, abilities: ["Spell 1: Deal 2 fire damage to a minion, ignoring immunities."]}
  - {name: Exposer, abilities: ["Spell 1: A minion loses its immunity to fire this turn."]}
  - {name: Adapter, abilities: ["Spell 1: This minion gains immunity to a weapon type of your choice."]}
  - {name: Frenzy, abilities: ["Spell 1: A minion gets +3/+0 this turn, then dies at the end of the turn."]}
  - {name: Lance, type: magic item, abilities: ["Equip to a minion. It gets +1/+0 and gains long reach."]}
  - {name: Heirloom, type: magic item, abilities: ["Equipped minion gets +1/+0, or +3/+1 if it's a Witch."]}
scenarios:
  - name: "Whenever a minion dies, put a counter on this minion. It gets +1/+0 for each counter on it."
    you: {board: [Reaper, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Bat]}
      - end_turn
      - {expect: {Reaper: {counters: 1, attack: 3}}}
  - name: "Comes into play with two charges."
    from: start
    you: {board: [&crone {card: Crone, health: 2}], hand: [Flask]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {play: Flask}
      - {expect: {Flask: {counters: 2}}}
  - name: "Spell 1: Remove two counters from this minion to draw a card."
    you: {board: [Battery], deck: [Imp, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {cast: Battery}}
      - {cast: Battery, ability: 2}
      - {cast: Battery}
      - {expect: {Battery: {counters: 1}, you: {hand: 1}}}
      - {refused: {cast: Battery}}
  - name: "Spell 1: Put a +1/+1 counter on a minion."
    you: {board: [Trainer, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Trainer, choose: [Crone]}
      - end_turn
      - {expect: {Crone: {attack: 2, health: 3}}}
  - name: "Comes into play with 2 damage on it."
    from: start
    you: {board: [Nurse], hand: [Limper]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {play: Limper}
      - {expect: {Limper: {health: 6}}}
      - {cast: Nurse, choose: [Limper]}
      - {expect: {Limper: {health: 8}}}
  - name: "Spell 2: Curse an enemy minion. It takes 1 damage at the start of each of its owner's turns."
    you: {board: [Curser, *crone]}
    opponent: {board: [Ogre, Lifter]}
    steps:
      - {cast: Curser, choose: [Ogre]}
      - end_turn
      - {expect: {Ogre: {health: 5}}}
      - {cast: Lifter, choose: [Ogre]}
      - end_turn
      - end_turn
      - {expect: {Ogre: {health: 5}}}
  - name: "Spell 1: Remove a hex from a minion."
    you: {board: [Lifter, Hag]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Hag, choose: [Ogre]}
      - {cast: Lifter, choose: [Ogre]}
      - {expect: {Ogre: {attack: 4}}}
  - name: "Immune to debuffs."
    you: {board: [Hag, Gloom]}
    opponent: {board: [Warded, Ogre]}
    steps:
      - {cast: Hag, choose: [Warded]}
      - {expect: {Warded: {attack: 2}, Ogre: {attack: 3}}}
  - name: "Enemy minions get -1/-0."
    you: {board: [Gloom, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {expect: {Ogre: {attack: 3}}}
  - name: "Can't be buffed."
    you: {board: [Proud, Nurse]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Nurse, ability: 2, choose: [Proud]}
      - {expect: {Proud: {attack: 2}}}
  - name: "Can't be stolen."
    you: {board: [Tempter]}
    opponent: {board: [Loyal]}
    steps:
      - {cast: Tempter}
      - {refused: {cast: Tempter}}
      - end_turn
      - {attack: [Loyal], blocks: {Tempter: Loyal}}
  - name: "Spell 4: Take control of an enemy minion until this minion leaves play."
    you: {board: [Tempter, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Tempter, choose: [Ogre]}
      - end_turn
      - {refused: {attack: [Ogre]}}
  - name: "Counts as a Witch and a Demon."
    you: {board: [Changeling, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {expect: {Changeling: {attack: 4}}}
  - name: "Spell 1: A minion becomes a Faery until end of turn."
    you: {board: [Turner, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {expect: {Turner: {attack: 3}}}
      - {cast: Turner, choose: [Crone]}
      - {expect: {Turner: {attack: 2}}}
  - name: "This minion's attack is equal to the number of cards in your hand."
    you: {board: [Scholar], hand: [Imp, Imp, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {expect: {Scholar: {attack: 3}}}
  - name: "Spell 1: A minion can't die this turn."
    you: {board: [Saviour, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Saviour, choose: [Crone]}
      - {attack: [Crone], blocks: {Ogre: Crone}}
      - end_turn
      - {expect: {Crone: {zone: play, health: 1}}}
  - name: "Can only be killed by wood or fire."
    you: {board: [Imp, Hag]}
    opponent: {board: [{card: Undead, health: 2}, {card: Undead, as: Burnt, health: 2}], deck: [Bat]}
    steps:
      - {cast: Imp, choose: [Undead]}
      - {cast: Hag, ability: 2, choose: [Burnt]}
      - end_turn
      - {expect: {Undead: {zone: play, health: 1}, Burnt: {zone: discard}}}
  - name: "Spell 1: A minion's health can't drop below 1 this turn."
    you: {board: [Anchor, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Anchor, choose: [Crone]}
      - {attack: [Crone], blocks: {Ogre: Crone}}
      - assign_damage
      - {expect: {Crone: {health: 1}}}
  - name: "Prevent the first 4 damage dealt to this minion each turn."
    you: {board: [Padded, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Imp, choose: [Padded]}
      - {cast: Imp, choose: [Padded]}
      - {expect: {Padded: {health: 6}}}
      - end_turn
      - {attack: [Ogre], blocks: {Padded: Ogre}}
      - assign_damage
      - {expect: {Padded: {health: 6}}}
  - name: "Skill: Prevent 1 damage to a minion."
    you: {board: [Shielder, Imp]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Shielder, choose: [Shielder]}
      - {cast: Imp, choose: [Shielder]}
      - {cast: Imp, choose: [Shielder]}
      - {expect: {Shielder: {health: 3}}}
  - name: "Fire damage heals this minion instead."
    you: {board: [{card: Salamander, health: 2}, Hag]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Hag, ability: 2, choose: [Salamander]}
      - {expect: {Salamander: {health: 5}}}
  - name: "Damage dealt to this minion is also dealt to the minion that dealt it."
    you: {board: [Mirror, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Mirror], blocks: {Ogre: Mirror}}
      - assign_damage
      - {expect: {Mirror: {health: 4}, Ogre: {health: 0}}}
  - name: "Spell 1: Redirect all damage dealt to your god this turn to this minion."
    you: {board: [Martyr]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - end_turn
      - {cast: Martyr}
      - {attack: [Ogre, Bat], blocks: {Martyr: Bat}}
      - assign_damage
      - {expect: {your god: {health: 20}, Martyr: {health: 3}}}
  - name: "Spell 1: Move up to 4 damage from another minion to this one."
    you: {board: [Empath, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Empath, choose: [Crone, 4]}
      - {expect: {Crone: {health: 5}, Empath: {health: 5}}}
  - name: "Spell 1: Remove all damage from a minion."
    you: {board: [Washer, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Washer, choose: [Crone]}
      - {expect: {Crone: {health: 5}}}
  - name: "Spell 2: Heal 4 damage, split as you like among your minions."
    you: {board: [{card: Sharer, health: 4}, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Sharer, choose: [Crone, Sharer, Sharer, Sharer]}
      - {expect: {Crone: {health: 3}, Sharer: {health: 7}}}
  - name: "All healing on this minion is doubled."
    you: {board: [{card: Glutton, health: 2}, Nurse]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Nurse, choose: [Glutton]}
      - {expect: {Glutton: {health: 6}}}
  - name: "Can't be healed by spells."
    you: {board: [{card: Sceptic, health: 2}, Nurse]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Nurse, choose: [Sceptic]}
      - {activate: Sceptic}
      - {expect: {Sceptic: {health: 3}}}
  - name: "Skill: Drain 1 health from another allied minion to heal this one for 3."
    you: {board: [{card: Sipper, health: 2}, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Sipper}
      - {expect: {Sipper: {health: 5}, Crone: {health: 1}}}
  - name: "Skill: Give 2 of this minion's health to another minion."
    you: {board: [Donor, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Donor, choose: [Crone]}
      - {expect: {Donor: {health: 6}, Crone: {health: 4}}}
  - name: "Spell 2: This minion and an enemy minion exchange their health."
    you: {board: [Trader, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Trader, choose: [Ogre]}
      - end_turn
      - {expect: {Trader: {health: 6}, Ogre: {health: 8}}}
  - name: "Spell 1: Bring a dying minion back to 1 health."
    you: {board: [Rescuer, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {cast: Rescuer}}
      - {attack: [Crone], blocks: {Ogre: Crone}}
      - assign_damage
      - {cast: Rescuer}
      - end_turn
      - {expect: {Crone: {zone: play, health: 1}}}
  - name: "Spell 1: Deal 2 fire damage to a minion, ignoring immunities."
    you: {board: [Scorcher, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Scorcher, choose: [Ogre]}
      - {expect: {Ogre: {health: 4}}}
  - name: "Spell 1: A minion loses its immunity to fire this turn."
    you: {board: [Exposer, Hag]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Exposer, choose: [Ogre]}
      - {cast: Hag, ability: 2, choose: [Ogre]}
      - {expect: {Ogre: {health: 3}}}
  - name: "Spell 1: This minion gains immunity to a weapon type of your choice."
    you: {board: [Adapter, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Adapter, choose: [option 1]}
      - {attack: [Adapter], blocks: {Ogre: Adapter}}
      - assign_damage
      - {expect: {Adapter: {health: 8}}}
  - name: "Spell 1: A minion gets +3/+0 this turn, then dies at the end of the turn."
    you: {board: [Frenzy, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Frenzy, choose: [Crone]}
      - {expect: {Crone: {attack: 4, zone: play}}}
      - end_turn
      - {expect: {Crone: {zone: discard}}}
  - name: "Equip to a minion. It gets +1/+0 and gains long reach."
    you: {board: [{card: Sprite, items: [Lance]}]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Sprite], blocks: {Bat: Sprite}}
      - assign_damage
      - {expect: {Sprite: {health: 8}}}
  - name: "Equipped minion gets +1/+0, or +3/+1 if it's a Witch."
    you: {board: [{card: Crone, items: [Heirloom]}, {card: Sprite, items: [Heirloom]}]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {expect: {Crone: {attack: 4, health: 6}, Sprite: {attack: 3, health: 8}}}
