defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Blaster, abilities: ["-0: Deal 4 damage to the enemy Front-Line."]}
  - {name: Twice, abilities: ["-0: Deal 4 damage to the enemy Front-Line, then deal 1 damage to the enemy Front-Line."]}
  - {name: Mortar, abilities: ["-0: Deal 3 damage to the enemy Back-Line."]}
  - {name: Lancer, abilities: ["-0: Deal 3 damage to an enemy Column."]}
  - {name: Rain, abilities: ["-0: Deal 2 damage to all enemies."]}
  - {name: Hail, abilities: ["-0: Deal 2 damage to all enemy Troops."]}
  - {name: Quake, abilities: ["-0: Deal 1 damage to all other Troops."]}
  - {name: Smith, abilities: ["-0: Give an ally 2 Armor."]}
  - {name: Donor, abilities: ["-0: Give another ally 2 Armor."]}
  - {name: Banner, abilities: ["-0: Give your Front-Line 1 Armor."]}
  - {name: Cheer, abilities: ["-0: Give adjacent allies 1 Attack."]}
  - {name: Jouster, abilities: ["-0: Deal 2 damage to the enemy in front of this Troop."]}
  - {name: Caller, abilities: ["-0: Summon a Troop from your hand."]}
  - {name: Herald, abilities: ["=0 PASSIVE: When this Troop is played, gain 1 Gold Counter."]}
  - {name: Usher, abilities: ["=0 ADVANCED PASSIVE: Whenever you play a Troop, gain 1 Soul Counter."]}
  - {name: Charmer, abilities: ["-0: Take control of an enemy Troop."]}
  - {name: Hook, abilities: ["-0: Move an enemy Troop to the Front-Line."]}
  - {name: Drifter, abilities: ["-0: Move this Troop to another Column."]}
  - {name: Shade, abilities: ["=0 PASSIVE: This Troop can't be targeted by enemy Spells."]}
scenarios:
  - name: A Troop goes in front, or behind another
    you: {hand: [Page], board: [{card: Pawn, at: front 1}]}
    steps:
      - {refused: {play: Page, at: back 2}, because: behind another Troop}
      - {refused: {play: Page, at: front 1}, because: taken}
      - {play: Page, at: back 1}
      - expect: {Page: {at: back 1}, you: {ap: 1, hand: 0}}
  - name: Swaps are free, and both Troops may attack
    you: {hand: [Skull Gem, Skull Gem], board: [{card: Pawn, at: front 1, gems: [red]}, {card: Page, at: back 1}]}
    steps:
      - {attack: Pawn, target: enemy hero}
      - swap: 1
      - {attack: Page, target: enemy hero}
      - swap: 1
      - swap: 1
      - expect: {Pawn: {at: back 1, gems: 1}, enemy hero: {life: 31}}
  - name: A Spell locks a swap for the turn, and a Trait doesn't
    you: {board: [{card: Flexer, at: front 1, gems: [red, red]}, {card: Rain, at: back 1}]}
    steps:
      - activate: Flexer
      - swap: 1
      - cast: Rain
      - {refused: {swap: 1}, because: cast a Spell}
      - end_turn
      - end_turn
      - swap: 1
      - expect: {Flexer: {at: front 1}}
  - name: A lone Troop doesn't move
    you: {board: [Pawn, Page]}
    steps: [{refused: {swap: 1}, because: two Troops in one Column}]
  - name: A blast misses the Troop that steps up, which is not played
    you: {board: [Blaster]}
    opponent: {board: [{card: Mouse, at: front 1}, {card: Herald, at: back 1}]}
    steps: [{cast: Blaster}, {expect: {Herald: {at: front 1, life: 10}, opponent: {counters: {gold: 0}}}}]
  - name: The next instruction finds it in front
    you: {board: [Twice]}
    opponent: {board: [{card: Mouse, at: front 1}, {card: Pawn, at: back 1}]}
    steps: [{cast: Twice}, {expect: {Pawn: {life: 9}}}]
  - name: A Legend needs an empty Column and keeps it
    you: {hand: [Baron, Page], board: [{card: Pawn, at: front 1}]}
    steps:
      - refused: {play: Baron, at: back 1}
      - {play: Baron, at: front 2}
      - {refused: {play: Page, at: back 2}, because: behind a Legend}
  - name: A Mythic is in both Rows and a Legend only in front
    you: {board: [Mortar, Blaster, Rain]}
    opponent: {board: [Wyrm, Baron, Pawn]}
    steps:
      - cast: Mortar
      - expect: {Wyrm: {life: 17}, Baron: {life: 10}, enemy hero: {life: 35}}
      - cast: Blaster
      - cast: Rain
      - expect: {Wyrm: {life: 11}, Baron: {life: 4}, enemy hero: {life: 33}}
  - name: A Barrier stops one of a Mythic's two Column hits
    you: {board: [Lancer]}
    opponent: {board: [{card: Wyrm, statuses: [barrier]}]}
    steps:
      - {cast: Lancer, choose: [column 1]}
      - expect: {Wyrm: {life: 17}}
      - {cast: Lancer, choose: [column 1]}
      - expect: {Wyrm: {life: 11}}
  - name: One Legend or Mythic a side, by play, summons or theft
    you: {hand: [Wyrm], board: [{card: Baron, as: mine}, {card: Caller, at: front 2}, {card: Charmer, at: back 2}]}
    opponent: {board: [{card: Baron, as: theirs, at: front 2}]}
    steps:
      - {refused: {play: Wyrm, at: front 3}, because: only one Legend or Mythic}
      - cast: Caller
      - cast: Charmer
      - expect: {Wyrm: {zone: hand}, theirs: {at: front 2}}
  - name: The other side's Legend doesn't count
    you: {hand: [Wyrm]}
    opponent: {board: [Baron]}
    steps: [{play: Wyrm, at: front 1}, {expect: {Wyrm: {zone: play}}}]
  - name: An enemy may be the Hero behind a full board, and a Troop may not
    you: {board: [Zapper, Hail, Killer]}
    opponent: {board: [Pawn, Page, Cog]}
    steps:
      - {cast: Zapper, choose: [enemy hero]}
      - cast: Hail
      - refused: {cast: Killer, choose: [enemy hero]}
      - expect: {enemy hero: {life: 30}, Cog: {life: 8}}
  - name: An ally may be oneself, and all Troops are on both sides
    you: {board: [Smith, Donor, Quake]}
    opponent: {board: [Pawn]}
    steps:
      - {cast: Smith, choose: [Smith]}
      - refused: {cast: Donor, choose: [Donor]}
      - cast: Quake
      - expect: {Smith: {armor: 1}, Donor: {life: 9}, Quake: {life: 10}, Pawn: {life: 9}}
  - name: The Front-Line holds the Hero once while a Column is empty, for help or harm
    you: {board: [Blaster, Banner]}
    opponent: {board: [Pawn]}
    steps: [{cast: Blaster}, {cast: Banner}, {expect: {enemy hero: {life: 31}, your hero: {armor: 1}}}]
  - name: A Column reaches the Hero only when it is empty
    you: {board: [Lancer]}
    opponent: {board: [{card: Mouse, at: front 1}, {card: Pawn, at: back 1}]}
    steps:
      - {cast: Lancer, choose: [column 1]}
      - expect: {Pawn: {life: 7}, enemy hero: {life: 35}}
      - {cast: Lancer, choose: [column 2]}
      - expect: {enemy hero: {life: 32}}
  - name: Adjacent is never diagonal
    you: {board: [{card: Cheer, at: front 1}, {card: Pawn, at: back 1}, {card: Page, at: front 2}, {card: Cog, at: back 2}, {card: Guard, at: front 3}]}
    steps: [{cast: Cheer}, {expect: {Pawn: {attack: 3}, Page: {attack: 3}, Cog: {attack: 2}, Guard: {attack: 2}, Cheer: {attack: 2}}}]
  - name: In front is the first unit of the facing Column
    you: {board: [{card: Jouster, at: front 3}]}
    opponent: {board: [{card: Mouse, at: front 3}, {card: Pawn, at: front 1}]}
    steps:
      - cast: Jouster
      - expect: {Mouse: {zone: destroyed}, enemy hero: {life: 35}}
      - cast: Jouster
      - expect: {Pawn: {life: 10}, enemy hero: {life: 33}}
  - name: Summoning needs no Hero and no AP, and is not playing
    you: {hero: none, ap: 0, hand: [Herald], board: [Caller, Usher]}
    steps:
      - {cast: Caller, choose: [Herald, back 1]}
      - expect: {Herald: {at: back 1}, you: {counters: {gold: 0, soul: 0}}}
  - name: Playing sets off what summoning doesn't
    you: {hand: [Herald], board: [Usher]}
    steps: [{play: Herald, at: back 1}, {expect: {you: {counters: {gold: 1, soul: 1}}}}]
  - name: A stolen Troop fights for the thief and dies into its owner's pile
    you: {hand: [Skull Gem], board: [Charmer]}
    opponent: {board: [{card: Pawn, gems: [red]}, Killer]}
    steps:
      - {cast: Charmer, choose: [Pawn, front 3]}
      - {attack: Pawn, target: enemy hero}
      - end_turn
      - {cast: Killer, choose: [Pawn]}
      - expect: {enemy hero: {life: 33}, opponent: {discard: 1, gem_deck: 1}}
  - name: A card may move Troops
    you: {board: [Hook, {card: Drifter, at: front 2}, {card: Cog, at: back 2}]}
    opponent: {board: [{card: Pawn, at: front 1}, {card: Page, at: back 1}]}
    steps:
      - {cast: Hook, choose: [Page]}
      - {cast: Drifter, choose: [front 3]}
      - expect: {Page: {at: front 1}, Pawn: {at: back 1}, Drifter: {at: front 3}, Cog: {at: front 2}}
  - name: A Troop that can't be targeted is still caught in an area
    you: {board: [Zapper, Hail]}
    opponent: {board: [Shade]}
    steps: [{refused: {cast: Zapper, choose: [Shade]}}, {cast: Hail}, {expect: {Shade: {life: 8}}}]
