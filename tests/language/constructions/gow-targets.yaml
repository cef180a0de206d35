# Each scenario is named by the text that it shows. The first sets out the table, and the others vary it.
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Squire, colors: [blue], tags: [Knight], attack: 3}
  - {name: Page, tags: [Elf], attack: 1, life: 4}
  - {name: Brute, rarity: epic, tags: [Orc], attack: 4, armor: 2, life: 9}
  - {name: Imp, colors: [purple], tags: [Daemon], attack: 1, life: 3, abilities: ["-0: Deal 3 damage to an enemy."]}
  - {name: Wolf, colors: [green], tags: [Beast], attack: 3, life: 8}
  - {name: Recruit, tags: [Goblin], attack: 1, life: 5}
  - {name: Scout, tags: [Goblin]}
  - {name: Drake, tags: [Dragon]}
  - {name: Spy, life: 5}
  - {name: Axe, type: weapon, attack: 3, breaking_point: 2}
  - {name: Club, type: weapon, attack: 1, breaking_point: 2}
  - {name: Picker, abilities: ["-0: Poison up to two enemy Troops."]}
  - {name: Scatterer, abilities: ["-0: Web 5 random enemy Troops."]}
  - {name: Culler, abilities: ["-0: Destroy the weakest enemy Troop and Stun the strongest enemy."]}
  - {name: Duelist, abilities: ["-0: Entangle the enemy Troop with the highest Attack."]}
  - {name: Finisher, abilities: ["-0: Destroy an enemy Troop with 6 or less Life."]}
  - {name: Towering, abilities: ["-0: Destroy all enemy Troops with less Attack than this Troop."]}
  - {name: Sorter, abilities: ["-0: Stun all Red or Green enemies."]}
  - {name: Snob, abilities: ["-0: Stun each enemy Troop of Rare or lower rarity."]}
  - {name: Purist, abilities: ["-0: Stun all non-Beast enemy Troops that aren't Purple."]}
  - {name: Sparer, abilities: ["-0: Stun all enemies except the Hero."]}
  - {name: Painter, abilities: ["-0: Choose a color. Freeze all enemy Troops of that color."]}
  - {name: Fussy, abilities: ["-0: Destroy an enemy Troop. Epic Troops can't be chosen."]}
  - {name: Sniper, abilities: ["-0: Stun a Back-Line enemy."]}
  - {name: Plain, abilities: ["-0: Stun a Troop."]}
  - {name: Juggler, abilities: ["-0: Web an enemy and give an ally 2 Armor. Poison that enemy."]}
  - {name: Labeller, abilities: ["-0: Choose an ally (call it X). Choose an enemy (call it Y). Give Armor to X equal to Y's Attack."]}
  - {name: Narrower, abilities: ["-0: Freeze 2 enemies and deal 3 damage to one of them."]}
  - {name: Fair One, abilities: ["-0: Each player sacrifices a Troop."]}
  - {name: Bouncer, abilities: ["-0: Return an enemy Troop to its owner's hand."]}
  - {name: Stacker, abilities: ["-0: Put an enemy Troop on top of its owner's Deck."]}
  - {name: Hook, abilities: ["-0: Pull an enemy Back-Line Troop to the Front-Line."]}
  - {name: Flipper, abilities: ["-0: Swap the Troops in an enemy Column."]}
  - {name: Dancer, abilities: ["-0: Swap places with another allied Troop."]}
  - {name: Drifter, abilities: ["-0: Move this Troop to another Column."]}
  - {name: Charmer, abilities: ["-0: Take control of an enemy Troop until end of turn."]}
  - {name: Deserter, abilities: ["-0: Your opponent takes control of this Troop."]}
  - {name: Charger, abilities: ["-0: Attack with this Troop without using a Skull Gem."]}
scenarios:
  - name: "-0: Poison up to two enemy Troops."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Picker, at: front 1}
        - &squire {card: Squire, at: front 2, life: 6}
        - &page {card: Page, at: back 2}
    opponent: &opponent
      hand: [Spy, Skull Gem]
      deck: [Skull Gem, Skull Gem, Skull Gem]
      counters: {gold: 4}
      board:
        - &brute {card: Brute, at: front 1}
        - &imp {card: Imp, at: back 1}
        - &wolf {card: Wolf, at: front 2, life: 6}
    steps:
      - {refused: {cast: Picker, choose: [Wolf, Wolf]}}
      - {cast: Picker, choose: [Wolf, done]}
      - {expect: {Wolf: {statuses: [poison]}, Imp: {statuses: []}}}
  - name: "-0: Web 5 random enemy Troops."
    you: {<<: *you, board: [{card: Scatterer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Scatterer}
      - {expect: {Wolf: {statuses: [web]}, Imp: {statuses: [web]}, Brute: {statuses: [web]}, enemy hero: {statuses: []}}}
  - name: "-0: Destroy the weakest enemy Troop and Stun the strongest enemy."
    you: {<<: *you, board: [{card: Culler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Culler}
      - {expect: {Imp: {zone: destroyed}, enemy hero: {statuses: [stun]}, Brute: {statuses: []}}}
  - name: "-0: Entangle the enemy Troop with the highest Attack."
    you: {<<: *you, board: [{card: Duelist, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Duelist, choose: [Wolf]}}
      - {cast: Duelist}
      - {expect: {Brute: {statuses: [entangle]}}}
  - name: "-0: Destroy an enemy Troop with 6 or less Life."
    you: {<<: *you, board: [{card: Finisher, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Finisher, choose: [Brute]}}
      - {cast: Finisher, choose: [Wolf]}
      - {expect: {Wolf: {zone: destroyed}}}
  - name: "-0: Destroy all enemy Troops with less Attack than this Troop."
    you: {<<: *you, board: [{card: Towering, at: front 1, attack: 3}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Towering}, {expect: {Imp: {zone: destroyed}, Wolf: {zone: play}}}]
  - name: "-0: Stun all Red or Green enemies."
    you: {<<: *you, board: [{card: Sorter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Sorter}
      - {expect: {Brute: {statuses: [stun]}, Wolf: {statuses: [stun]}, Imp: {statuses: []}, Page: {statuses: []}}}
  - name: "-0: Stun each enemy Troop of Rare or lower rarity."
    you: {<<: *you, board: [{card: Snob, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Snob}, {expect: {Brute: {statuses: []}, Wolf: {statuses: [stun]}}}]
  - name: "-0: Stun all non-Beast enemy Troops that aren't Purple."
    you: {<<: *you, board: [{card: Purist, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Purist}, {expect: {Brute: {statuses: [stun]}, Wolf: {statuses: []}, Imp: {statuses: []}}}]
  - name: "-0: Stun all enemies except the Hero."
    you: {<<: *you, board: [{card: Sparer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Sparer}, {expect: {Wolf: {statuses: [stun]}, enemy hero: {statuses: []}}}]
  - name: "-0: Choose a color. Freeze all enemy Troops of that color."
    you: {<<: *you, board: [{card: Painter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Painter, choose: [green]}, {expect: {Wolf: {statuses: [freeze]}, Brute: {statuses: []}}}]
  - name: "-0: Destroy an enemy Troop. Epic Troops can't be chosen."
    you: {<<: *you, board: [{card: Fussy, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Fussy, choose: [Brute]}}
      - {cast: Fussy, choose: [Imp]}
      - {expect: {Imp: {zone: destroyed}}}
  - name: "-0: Stun a Back-Line enemy."
    you: {<<: *you, board: [{card: Sniper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Sniper, choose: [Brute]}}
      - {refused: {cast: Sniper, choose: [enemy hero]}}
      - {cast: Sniper}
      - {expect: {Imp: {statuses: [stun]}}}
  - name: "-0: Stun a Troop."
    you: {<<: *you, board: [{card: Plain, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Plain, choose: [Page]}}
      - {refused: {cast: Plain, choose: [enemy hero]}}
      - {cast: Plain, choose: [Imp]}
      - {expect: {Imp: {statuses: [stun]}}}
  - name: "-0: Web an enemy and give an ally 2 Armor. Poison that enemy."
    you: {<<: *you, board: [{card: Juggler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Juggler, choose: [Wolf, Page]}
      - {expect: {Wolf: {statuses: [web, poison]}, Page: {armor: 2, statuses: []}}}
  - name: "-0: Choose an ally (call it X). Choose an enemy (call it Y). Give Armor to X equal to Y's Attack."
    you: {<<: *you, board: [{card: Labeller, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Labeller, choose: [Page, Brute]}, {expect: {Page: {armor: 4}}}]
  - name: "-0: Freeze 2 enemies and deal 3 damage to one of them."
    you: {<<: *you, board: [{card: Narrower, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Narrower, choose: [Wolf, Brute, Imp]}}
      - {cast: Narrower, choose: [Wolf, Brute, Wolf]}
      - {expect: {Wolf: {life: 3}, Brute: {armor: 2, statuses: [freeze]}}}
  - name: "-0: Each player sacrifices a Troop."
    you: {<<: *you, board: [{card: Fair One, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Fair One, choose: [Page, Squire]}}
      - {cast: Fair One, choose: [Page, Imp]}
      - {expect: {Page: {zone: destroyed}, Imp: {zone: destroyed}}}
  - name: "-0: Return an enemy Troop to its owner's hand."
    you: {<<: *you, board: [{card: Bouncer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Bouncer, choose: [Brute]}
      - {expect: {Brute: {zone: hand}, Imp: {at: front 1}, opponent: {hand: 3}, you: {hand: 3}}}
  - name: "-0: Put an enemy Troop on top of its owner's Deck."
    you: {<<: *you, board: [{card: Stacker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Stacker, choose: [Wolf]}
      - {expect: {Wolf: {zone: deck}}}
      - end_turn
      - {expect: {Wolf: {zone: hand}}}
  - name: "-0: Pull an enemy Back-Line Troop to the Front-Line."
    you: {<<: *you, board: [{card: Hook, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Hook}, {expect: {Imp: {at: front 1}, Brute: {at: back 1}}}]
  - name: "-0: Swap the Troops in an enemy Column."
    you: {<<: *you, board: [{card: Flipper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Flipper, choose: [column 1]}, {expect: {Imp: {at: front 1}, Brute: {at: back 1}}}]
  - name: "-0: Swap places with another allied Troop."
    you: {<<: *you, board: [{card: Dancer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Dancer, choose: [Page]}, {expect: {Dancer: {at: back 2}, Page: {at: front 1}}}]
  - name: "-0: Move this Troop to another Column."
    you: {<<: *you, board: [{card: Drifter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Drifter, choose: [front 3]}, {expect: {Drifter: {at: front 3}}}]
  - name: "-0: Your opponent takes control of this Troop."
    you: {<<: *you, board: [{card: Deserter, at: front 1}]}
    steps:
      - {cast: Deserter, choose: [front 2]}
      - end_turn
      - {cast: Deserter, choose: [front 3]}
      - {expect: {Deserter: {at: front 3}}}
  - name: "-0: Take control of an enemy Troop until end of turn."
    you: {<<: *you, board: [{card: Charmer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Charmer, choose: [Wolf, front 3]}
      - {attack: Wolf, target: enemy hero}
      - {expect: {enemy hero: {life: 32}}}
      - end_turn
      - {attack: Wolf, target: Charmer}
      - {expect: {Charmer: {life: 7}}}
  - name: "-0: Attack with this Troop without using a Skull Gem."
    you: {<<: *you, board: [{card: Charger, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Charger, choose: [Wolf]}, {expect: {Wolf: {life: 4}, you: {ap: 2, hand: 3}}}]
