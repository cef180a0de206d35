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
  - {name: Volley, abilities: ["-0: Each enemy Troop takes 2 damage."]}
  - {name: Piercer, abilities: ["-0: Deal 3 True damage to an enemy Troop and 1 damage to the enemy Hero."]}
  - {name: Sharer, abilities: ["-0: Deal 3 damage split as you like among enemy Troops."]}
  - {name: Lancer, abilities: ["-0: Deal 16 damage to an enemy Column (carry-over)."]}
  - {name: Pikeman, abilities: ["-0: Deal 16 damage to the Troops in an enemy Column (carry-over)."]}
  - {name: Sweeper, abilities: ["-0: Deal 1 damage to an enemy Row."]}
  - {name: Stormer, abilities: ["-0: Deal 1 damage to the enemy Front-Line."]}
  - {name: Captain, abilities: ["-0: Another ally deals damage equal to its Attack to an enemy Troop."]}
  - {name: Shatterer, abilities: ["-0: Deal 1 damage to an enemy. If it is Frozen, deal 4 instead."]}
  - {name: Topper, abilities: ["-0: Deal 1 damage to an enemy. If it is a Beast, deal 2 more damage."]}
  - {name: Exorcist, abilities: ["-0: Deal 1 damage to all enemies. Deal double damage to Daemons."]}
  - {name: Needler, abilities: ["-0: Deal 2 damage to an enemy. If it is an Orc, this is True damage."]}
  - {name: Drummer, abilities: ["-0: Deal 2 damage to an enemy Troop twice."]}
  - {name: Leech, abilities: ["-0: Deal 3 damage to an enemy and heal that much Life."]}
  - {name: Mirror, abilities: ["-0: Deal damage to each enemy Troop equal to its Attack."]}
  - {name: Skewer, abilities: ["-0: Deal 6 damage to an enemy Troop and the Troop behind it."]}
  - {name: Driller, abilities: ["-0: Deal 11 damage to an enemy Troop and 1 damage to the Troop behind it."]}
  - {name: Splasher, abilities: ["-0: Deal 6 damage to an enemy Troop and 1 damage to the Troops beside it."]}
  - {name: Bomber, abilities: ["-0: Destroy an enemy Troop, then deal 1 damage to all adjacent Troops."]}
  - {name: Forker, abilities: ["-0: Deal 4 damage to an enemy and 1 to all other enemies."]}
  - {name: Quaker, abilities: ["-0: Deal 1 damage to all other Troops."]}
  - {name: Jouster, abilities: ["-0: Deal 1 damage to the enemy opposite this Troop."]}
  - {name: Counter, abilities: ["-0: Deal 2 damage to the enemy Hero for each allied Troop."]}
  - {name: Miser, abilities: ["-0: Deal 3 damage to the enemy Hero for every 2 Gold you have."]}
  - {name: Booster, abilities: ["-0: Deal 2 damage to the enemy Hero, boosted by enemy Troops."]}
  - {name: Capper, abilities: ["-0: Deal 1 damage to the enemy Hero, plus 2 for each Gold you have (max +4)."]}
  - {name: Halver, abilities: ["-0: Deal damage to the enemy Hero equal to half your Gold (rUp)."]}
  - {name: Tallier, abilities: ["-0: Deal 1 damage to the enemy Hero for each Knight and each Beast you control."]}
  - {name: Webbed One, abilities: ["-0: Deal 2 damage to the enemy Hero, plus 3 for each allied Troop."]}
  - {name: Reaper, abilities: ["-0: Deal 3 damage to an enemy Troop. If it dies, gain 2 Souls. Otherwise, Stun it."]}
  - {name: Harvester, abilities: ["-0: Deal 3 damage to all enemy Troops. Gain 2 Gold for each one destroyed."]}
  - {name: Mourner, abilities: ["-0: Deal 3 damage to all enemy Troops. If any of them die, gain 1 Gold."]}
  - {name: Bully, abilities: ["-0: Deal 1 damage to an enemy Troop. If it was already damaged, Stun it."]}
  - {name: Avenger, abilities: ["-0: Destroy an enemy Troop and deal damage equal to its Attack to the enemy Hero."]}
  - {name: Ranger, abilities: ["-0: Deal 9-10 damage to the enemy Troop with the highest Life."]}
  - {name: Sprayer, abilities: ["-0: Deal 3 damage split randomly among all Beast enemies."]}
  - {name: Shaft, abilities: ["-0: Deal 1 damage to the enemy Troops in this Column."]}
  - {name: Rower, abilities: ["-0: Stun an enemy Troop. Deal 1 damage to each other enemy in its Row."]}
  - {name: Gapper, abilities: ["-0: Deal 2 damage to the enemy Hero for each empty enemy Column."]}
  - {name: Blind One, abilities: ["-0: Web a random enemy Row."]}
scenarios:
  - name: "-0: Each enemy Troop takes 2 damage."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Volley, at: front 1}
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
      - {cast: Volley}
      - {expect: {Brute: {armor: 0, life: 9}, Imp: {life: 1}, Wolf: {life: 4}, enemy hero: {life: 35}, Squire: {life: 6}}}
  - name: "-0: Deal 3 True damage to an enemy Troop and 1 damage to the enemy Hero."
    you: {<<: *you, board: [{card: Piercer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Piercer, choose: [enemy hero]}}
      - {cast: Piercer, choose: [Brute]}
      - {expect: {Brute: {armor: 2, life: 6}, enemy hero: {life: 34}}}
  - name: "-0: Deal 3 damage split as you like among enemy Troops."
    you: {<<: *you, board: [{card: Sharer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Sharer, choose: [Imp, Wolf, Wolf]}
      - {expect: {Imp: {life: 2}, Wolf: {life: 4}, Brute: {armor: 2}}}
  - name: "-0: Deal 16 damage to an enemy Column (carry-over)."
    you: {<<: *you, board: [{card: Lancer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Lancer, choose: [column 1]}
      - {expect: {Brute: {zone: destroyed}, Imp: {zone: destroyed}, enemy hero: {life: 33}}}
  - name: "-0: Deal 16 damage to the Troops in an enemy Column (carry-over)."
    you: {<<: *you, board: [{card: Pikeman, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Pikeman, choose: [column 1]}, {expect: {Imp: {zone: destroyed}, enemy hero: {life: 35}}}]
  - name: "-0: Deal 1 damage to an enemy Row."
    you: {<<: *you, board: [{card: Sweeper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Sweeper, choose: [front]}
      - {expect: {Brute: {armor: 1}, Wolf: {life: 5}, Imp: {life: 3}, enemy hero: {life: 35}}}
  - name: "-0: Deal 1 damage to the enemy Front-Line."
    you: {<<: *you, board: [{card: Stormer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Stormer}, {expect: {Brute: {armor: 1}, Imp: {life: 3}, enemy hero: {life: 34}}}]
  - name: "-0: Another ally deals damage equal to its Attack to an enemy Troop."
    you: {<<: *you, board: [{card: Captain, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Captain, choose: [Squire, Wolf]}, {expect: {Wolf: {life: 3}}}]
  - name: "-0: Deal 1 damage to an enemy. If it is Frozen, deal 4 instead."
    you: {<<: *you, board: [{card: Shatterer, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [freeze]}]}
    steps:
      - {cast: Shatterer, choose: [Wolf]}
      - {cast: Shatterer, choose: [enemy hero]}
      - {expect: {Wolf: {life: 2}, enemy hero: {life: 34}}}
  - name: "-0: Deal 1 damage to an enemy. If it is a Beast, deal 2 more damage."
    you: {<<: *you, board: [{card: Topper, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [barrier]}]}
    steps:
      - {cast: Topper, choose: [Wolf]}
      - {expect: {Wolf: {life: 6, statuses: []}}}
      - {cast: Topper, choose: [Wolf]}
      - {expect: {Wolf: {life: 3}}}
  - name: "-0: Deal 1 damage to all enemies. Deal double damage to Daemons."
    you: {<<: *you, board: [{card: Exorcist, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Exorcist}, {expect: {Imp: {life: 1}, Wolf: {life: 5}, enemy hero: {life: 34}}}]
  - name: "-0: Deal 2 damage to an enemy. If it is an Orc, this is True damage."
    you: {<<: *you, board: [{card: Needler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Needler, choose: [Brute]}, {expect: {Brute: {armor: 2, life: 7}}}]
  - name: "-0: Deal 2 damage to an enemy Troop twice."
    you: {<<: *you, board: [{card: Drummer, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [barrier]}]}
    steps: [{cast: Drummer, choose: [Wolf]}, {expect: {Wolf: {life: 4}}}]
  - name: "-0: Deal 3 damage to an enemy and heal that much Life."
    you: {<<: *you, board: [{card: Leech, at: front 1, life: 4}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [barrier]}]}
    steps:
      - {cast: Leech, choose: [Wolf]}
      - {expect: {Leech: {life: 4}}}
      - {cast: Leech, choose: [Wolf]}
      - {expect: {Leech: {life: 7}}}
  - name: "-0: Deal damage to each enemy Troop equal to its Attack."
    you: {<<: *you, board: [{card: Mirror, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Mirror}, {expect: {Brute: {life: 7}, Imp: {life: 2}, Wolf: {life: 3}}}]
  - name: "-0: Deal 6 damage to an enemy Troop and the Troop behind it."
    you: {<<: *you, board: [{card: Skewer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Skewer, choose: [Brute]}
      - {expect: {Brute: {life: 5}, Imp: {zone: destroyed}, Wolf: {life: 6}}}
  - name: "-0: Deal 11 damage to an enemy Troop and 1 damage to the Troop behind it."
    you: {<<: *you, board: [{card: Driller, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Driller, choose: [Brute]}, {expect: {Brute: {zone: destroyed}, Imp: {life: 2}}}]
  - name: "-0: Deal 6 damage to an enemy Troop and 1 damage to the Troops beside it."
    you: {<<: *you, board: [{card: Splasher, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Splasher, choose: [Wolf]}
      - {expect: {Wolf: {zone: destroyed}, Brute: {armor: 1}, Imp: {life: 3}}}
  - name: "-0: Destroy an enemy Troop, then deal 1 damage to all adjacent Troops."
    you: {<<: *you, board: [{card: Bomber, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Bomber, choose: [Brute]}, {expect: {Wolf: {life: 5}, Imp: {life: 2}, Squire: {life: 6}}}]
  - name: "-0: Deal 4 damage to an enemy and 1 to all other enemies."
    you: {<<: *you, board: [{card: Forker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Forker, choose: [Wolf]}
      - {expect: {Wolf: {life: 2}, Imp: {life: 2}, enemy hero: {life: 34}}}
  - name: "-0: Deal 1 damage to all other Troops."
    you: {<<: *you, board: [{card: Quaker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Quaker}
      - {expect: {Quaker: {life: 10}, Page: {life: 3}, Imp: {life: 2}, your hero: {life: 35}}}
  - name: "-0: Deal 1 damage to the enemy opposite this Troop."
    you: {<<: *you, board: [{card: Jouster, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Jouster}, {expect: {Brute: {armor: 1}, Imp: {life: 3}, Wolf: {life: 6}}}]
  - name: "-0: Deal 2 damage to the enemy Hero for each allied Troop."
    you: {<<: *you, board: [{card: Counter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Counter}, {expect: {enemy hero: {life: 29}}}]
  - name: "-0: Deal 3 damage to the enemy Hero for every 2 Gold you have."
    you: {<<: *you, board: [{card: Miser, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Miser}, {expect: {enemy hero: {life: 29}, you: {counters: {gold: 5}}}}]
  - name: "-0: Deal 2 damage to the enemy Hero, boosted by enemy Troops."
    you: {<<: *you, board: [{card: Booster, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Booster}, {expect: {enemy hero: {life: 30}}}]
  - name: "-0: Deal 1 damage to the enemy Hero, plus 2 for each Gold you have (max +4)."
    you: {<<: *you, board: [{card: Capper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Capper}, {expect: {enemy hero: {life: 30}}}]
  - name: "-0: Deal damage to the enemy Hero equal to half your Gold (rUp)."
    you: {<<: *you, board: [{card: Halver, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Halver}, {expect: {enemy hero: {life: 32}}}]
  - name: "-0: Deal 1 damage to the enemy Hero for each Knight and each Beast you control."
    you: {<<: *you, board: [{card: Tallier, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Tallier}, {expect: {enemy hero: {life: 34}}}]
  - name: "-0: Deal 2 damage to the enemy Hero, plus 3 for each allied Troop."
    you: {<<: *you, board: [{card: Webbed One, at: front 1, statuses: [web]}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Webbed One}, {expect: {enemy hero: {life: 31}}}]
  - name: "-0: Deal 3 damage to an enemy Troop. If it dies, gain 2 Souls. Otherwise, Stun it."
    you: {<<: *you, board: [{card: Reaper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Reaper, choose: [Imp]}
      - {cast: Reaper, choose: [Wolf]}
      - {expect: {you: {counters: {soul: 5}}, Wolf: {statuses: [stun]}}}
  - name: "-0: Deal 3 damage to all enemy Troops. Gain 2 Gold for each one destroyed."
    you: {<<: *you, board: [{card: Harvester, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Harvester}, {expect: {you: {counters: {gold: 7}}}}]
  - name: "-0: Deal 3 damage to all enemy Troops. If any of them die, gain 1 Gold."
    you: {<<: *you, board: [{card: Mourner, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Mourner}, {cast: Mourner}, {expect: {you: {counters: {gold: 7}}}}]
  - name: "-0: Deal 1 damage to an enemy Troop. If it was already damaged, Stun it."
    you: {<<: *you, board: [{card: Bully, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Bully, choose: [Imp]}
      - {cast: Bully, choose: [Wolf]}
      - {expect: {Imp: {statuses: []}, Wolf: {statuses: [stun]}}}
  - name: "-0: Destroy an enemy Troop and deal damage equal to its Attack to the enemy Hero."
    you: {<<: *you, board: [{card: Avenger, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Avenger, choose: [Brute]}, {expect: {enemy hero: {life: 31}}}]
  - name: "-0: Deal 9-10 damage to the enemy Troop with the highest Life."
    you: {<<: *you, board: [{card: Ranger, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Ranger}
      - {expect: {Brute: {armor: 0, zone: play}}}
      - {cast: Ranger}
      - {expect: {Wolf: {zone: destroyed}}}
  - name: "-0: Deal 3 damage split randomly among all Beast enemies."
    you: {<<: *you, board: [{card: Sprayer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Sprayer}, {expect: {Wolf: {life: 3}, enemy hero: {life: 35}}}]
  - name: "-0: Deal 1 damage to the enemy Troops in this Column."
    you: {<<: *you, board: [{card: Shaft, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Shaft}, {expect: {Brute: {armor: 1}, Imp: {life: 2}, Wolf: {life: 6}}}]
  - name: "-0: Stun an enemy Troop. Deal 1 damage to each other enemy in its Row."
    you: {<<: *you, board: [{card: Rower, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Rower, choose: [Wolf]}
      - {expect: {Wolf: {life: 6}, Brute: {armor: 1}, Imp: {life: 3}, enemy hero: {life: 35}}}
  - name: "-0: Deal 2 damage to the enemy Hero for each empty enemy Column."
    you: {<<: *you, board: [{card: Gapper, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [{card: Wolf, at: front 2}]}
    steps: [{cast: Gapper}, {expect: {enemy hero: {life: 31}}}]
  - name: "-0: Web a random enemy Row."
    you: {<<: *you, board: [{card: Blind One, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [{card: Wolf, at: front 2}]}
    steps: [{cast: Blind One}, {expect: {Wolf: {statuses: [web]}, enemy hero: {statuses: []}}}]
