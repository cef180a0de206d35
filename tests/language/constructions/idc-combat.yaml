# Each scenario is named by the text that it shows.
game: idc
defaults: {type: combatant, attack: 2, health: 8}
cards:
  - {name: Crone, tags: [Witch], attack: 1, health: 5}
  - {name: Ogre, tags: [Giant], attack: 4, health: 6, weapon: iron, immunities: [fire]}
  - {name: Bat, tags: [Vampire], attack: 1, health: 2}
  - {name: Imp, tags: [Demon], abilities: ["Spell 1: Deal 3 damage to a minion."]}
  - {name: Sprite, tags: [Faery]}
  - {name: Shy, abilities: ["Can't attack alone."]}
  - {name: Follower, abilities: ["Can't attack unless another Witch is also attacking."]}
  - {name: Bully, abilities: ["Can only attack if you control a Giant."]}
  - {name: Judge, abilities: ["No player can attack with more than two minions."]}
  - {name: Sloth, abilities: ["Attacks only every other turn."]}
  - {name: Idler, abilities: ["Doesn't have to block."]}
  - {name: Eager, abilities: ["Must block if able."]}
  - {name: Loud, abilities: ["Must be blocked if possible."]}
  - {name: Caller, abilities: ["Spell 1: An enemy minion must block this one if it can."]}
  - {name: Rampart, abilities: ["Can block any number of attackers."]}
  - {name: Slippery, abilities: ["Can't be double blocked."]}
  - {name: Brawler, abilities: ["Whenever this minion is blocked by two or more minions, it gets +3/+0."]}
  - {name: Herder, abilities: ["Spell 1: Remove one of your attackers from combat."]}
  - {name: Ghost, abilities: ["Spell 1: This minion neither deals nor takes damage this turn."]}
  - {name: Goader, abilities: ["Spell 2: One of your minions fights an enemy minion.", "Immune to iron."]}
  - {name: Quick, abilities: ["Strikes first."]}
  - {name: Thief, abilities: ["Spell 1: Disarm an enemy minion.", "Immune to iron."]}
  - {name: Club, type: magic item, abilities: ["Equipped minion gets +3/+0. After it attacks, discard this item."]}
  - {name: Guard, abilities: ["After this minion blocks, heal it for 1."]}
  - {name: Veteran, abilities: ["Whenever this minion survives combat, it gets +1/+0 permanently."]}
  - {name: Frailty, abilities: ["Whenever this minion takes damage and survives, draw a card."]}
  - {name: Dodger, abilities: ["When this minion attacks, it takes no damage."]}
  - {name: Gagger, abilities: ["Minions blocked by this one can't cast spells or use skills for the rest of the turn."]}
  - {name: Eater, abilities: ["Minions killed by this one are removed from the game."]}
  - {name: Leech, abilities: ["Heals 1 for each point of damage it deals."]}
  - {name: Sapper, abilities: ["Ignores immunities when it deals damage.", "Spell 1: Deal 1 fire damage to a minion."]}
  - {name: Luller, abilities: ["Spell 1: An enemy minion can't attack or block next turn."]}
  - {name: Tripper, abilities: ["Spell 1: A minion skips its next attack."]}
  - {name: Slinger, abilities: ["Skill: Instead of attacking, deal 2 damage to an enemy minion."]}
scenarios:
  - name: "Can't attack alone."
    you: {board: [Shy, &crone {card: Crone, health: 2}]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {attack: [Shy], blocks: {Ogre: Shy}}, because: company}
      - {attack: [Shy, Crone], blocks: {Ogre: Shy, Bat: Crone}}
      - assign_damage
      - {expect: {Ogre: {health: 4}}}
  - name: "Can't attack unless another Witch is also attacking."
    you: {board: [Follower, *crone, Sprite]}
    opponent: {board: []}
    steps:
      - {refused: {attack: [Follower, Sprite]}}
      - {attack: [Follower, Crone]}
      - assign_damage
      - {expect: {enemy god: {health: 17}}}
  - name: "Can only attack if you control a Giant."
    you: {board: [Bully, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {attack: [Bully], blocks: {Ogre: Bully}}}
  - name: "No player can attack with more than two minions."
    you: {board: [Judge, *crone, Sprite]}
    opponent: {board: []}
    steps:
      - {refused: {attack: [Judge, Crone, Sprite]}}
      - {attack: [Judge, Sprite]}
      - assign_damage
      - {expect: {enemy god: {health: 16}}}
  - name: "Attacks only every other turn."
    you: {board: [Sloth, *crone]}
    opponent: {board: []}
    steps:
      - {attack: [Sloth]}
      - end_turn
      - end_turn
      - {refused: {attack: [Sloth]}}
      - end_turn
      - end_turn
      - {attack: [Sloth]}
      - assign_damage
      - {expect: {enemy god: {health: 16}}}
  - name: "Doesn't have to block."
    you: {board: [Sprite]}
    opponent: {board: [Idler]}
    steps:
      - {attack: [Sprite]}
      - assign_damage
      - {expect: {enemy god: {health: 18}, Idler: {health: 8}}}
  - name: "Must block if able."
    you: {board: [Sprite]}
    opponent: {board: [Ogre, Eager]}
    steps:
      - {refused: {attack: [Sprite], blocks: {Ogre: Sprite}}}
      - {attack: [Sprite], blocks: {Eager: Sprite}}
  - name: "Must be blocked if possible."
    you: {board: [Loud, *crone]}
    opponent: {board: [Bat]}
    steps:
      - {refused: {attack: [Loud, Crone], blocks: {Bat: Crone}}, because: must block Loud}
      - {attack: [Loud, Crone], blocks: {Bat: Loud}}
  - name: "Spell 1: An enemy minion must block this one if it can."
    you: {board: [Caller, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Caller, choose: [Bat]}
      - {refused: {attack: [Caller, Crone], blocks: {Ogre: Caller, Bat: Crone}}}
      - {attack: [Caller, Crone], blocks: {Bat: Caller, Ogre: Crone}}
  - name: "Can block any number of attackers."
    you: {board: [Sprite, *crone, Imp]}
    opponent: {board: [Rampart]}
    steps:
      - {attack: [Sprite, Crone, Imp], blocks: {Rampart: [Sprite, Crone, Imp]}}
      - {assign_damage: {Rampart: {Sprite: 2}}}
      - {expect: {Rampart: {health: 3}, enemy god: {health: 20}}}
  - name: "Can't be double blocked."
    you: {board: [Slippery, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {refused: {attack: [Slippery], blocks: {Ogre: Slippery, Bat: Slippery}}}
  - name: "Whenever this minion is blocked by two or more minions, it gets +3/+0."
    you: {board: [Brawler, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Brawler], blocks: {Ogre: Brawler, Bat: Brawler}}
      - {expect: {Brawler: {attack: 5}}}
  - name: "Spell 1: Remove one of your attackers from combat."
    you: {board: [Herder, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Crone], blocks: {Ogre: Crone}}
      - {cast: Herder}
      - assign_damage
      - {expect: {Crone: {health: 2}, Ogre: {health: 6}}}
  - name: "Spell 1: This minion neither deals nor takes damage this turn."
    you: {board: [Ghost, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Ghost}
      - {attack: [Ghost], blocks: {Ogre: Ghost}}
      - assign_damage
      - {expect: {Ghost: {health: 8}, Ogre: {health: 6}}}
  - name: "Spell 2: One of your minions fights an enemy minion."
    you: {board: [Goader, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Goader, choose: [Goader, Ogre]}
      - {expect: {Goader: {health: 8}, Ogre: {health: 4}}}
      - {cast: Goader, choose: [Crone, Ogre]}
      - {expect: {Crone: {health: -2}, Ogre: {health: 3}}}
  - name: "Strikes first."
    you: {board: [Quick, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Quick], blocks: {Bat: Quick}}
      - assign_damage
      - {expect: {Quick: {health: 8}}}
  - name: "Spell 1: Disarm an enemy minion."
    you: {board: [Thief, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Thief, choose: [Ogre]}
      - {attack: [Thief], blocks: {Ogre: Thief}}
      - assign_damage
      - {expect: {Thief: {health: 4}}}
  - name: "Equipped minion gets +3/+0. After it attacks, discard this item."
    you: {board: [{card: Sprite, items: [Club]}]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Sprite], blocks: {Ogre: Sprite}}
      - {expect: {Club: {zone: play}}}
      - assign_damage
      - {expect: {Ogre: {health: 1}, Club: {zone: discard}}}
  - name: "After this minion blocks, heal it for 1."
    you: {board: [Sprite]}
    opponent: {board: [Guard]}
    steps:
      - {attack: [Sprite], blocks: {Guard: Sprite}}
      - assign_damage
      - {expect: {Guard: {health: 7}}}
  - name: "Whenever this minion survives combat, it gets +1/+0 permanently."
    you: {board: [Veteran, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Veteran], blocks: {Ogre: Veteran}}
      - assign_damage
      - {expect: {Veteran: {attack: 2}}}
      - end_turn
      - end_turn
      - {expect: {Veteran: {attack: 3}}}
  - name: "Whenever this minion takes damage and survives, draw a card."
    you: {board: [{card: Frailty, health: 4}], deck: [Sprite]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Frailty], blocks: {Ogre: Frailty}}
      - end_turn
      - {expect: {Frailty: {zone: discard}, you: {hand: 0}}}
  - name: "When this minion attacks, it takes no damage."
    you: {board: [Dodger, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Dodger], blocks: {Ogre: Dodger}}
      - assign_damage
      - {expect: {Dodger: {health: 8}, Ogre: {health: 4}}}
  - name: "Minions blocked by this one can't cast spells or use skills for the rest of the turn."
    you: {board: [Imp]}
    opponent: {board: [Gagger]}
    steps:
      - {cast: Imp, choose: [Gagger]}
      - {attack: [Imp], blocks: {Gagger: Imp}}
      - {refused: {cast: Imp, choose: [Gagger]}}
  - name: "Minions killed by this one are removed from the game."
    you: {board: [Eater, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {attack: [Eater], blocks: {Bat: Eater}}
      - end_turn
      - {expect: {Bat: {zone: removed}}}
  - name: "Heals 1 for each point of damage it deals."
    you: {board: [{card: Leech, health: 3}]}
    opponent: {board: []}
    steps:
      - {attack: [Leech]}
      - assign_damage
      - {expect: {Leech: {health: 5}}}
  - name: "Ignores immunities when it deals damage."
    you: {board: [Sapper, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Sapper, choose: [Ogre]}
      - {expect: {Ogre: {health: 5}}}
  - name: "Spell 1: An enemy minion can't attack or block next turn."
    you: {board: [Luller, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Luller, choose: [Ogre]}
      - end_turn
      - {refused: {attack: [Ogre], blocks: {Luller: Ogre}}}
      - end_turn
      - {refused: {attack: [Luller], blocks: {Ogre: Luller}}}
  - name: "Spell 1: A minion skips its next attack."
    you: {board: [Tripper, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {cast: Tripper, choose: [Ogre]}
      - end_turn
      - {refused: {attack: [Ogre], blocks: {Tripper: Ogre}}}
      - end_turn
      - end_turn
      - {attack: [Ogre], blocks: {Tripper: Ogre}}
  - name: "Skill: Instead of attacking, deal 2 damage to an enemy minion."
    you: {board: [Slinger, *crone]}
    opponent: {board: [Ogre, Bat]}
    steps:
      - {activate: Slinger, choose: [Ogre]}
      - {expect: {Ogre: {health: 4}}}
      - {refused: {attack: [Slinger], blocks: {Ogre: Slinger}}}
