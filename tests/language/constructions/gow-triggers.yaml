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
  - {name: Grower, abilities: ["=0 PASSIVE: Other allied Troops gain 1 Attack."]}
  - {name: Pyre, abilities: ["=0 PASSIVE: If this Troop dies, Stun all enemy Troops."]}
  - {name: Vengeful, abilities: ["=0 PASSIVE: When this Troop dies, destroy its killer."]}
  - {name: Collector, abilities: ["=0 ADVANCED PASSIVE: Gain 1 Soul whenever another Troop dies."]}
  - {name: Slayer, abilities: ["=0 PASSIVE: When this Troop destroys an enemy, it gains 2 Attack."]}
  - {name: Greeter, abilities: ["=0 PASSIVE: When your opponent plays a Troop, deal 1 damage to it."]}
  - {name: Stinger, abilities: ["=0 PASSIVE: This Troop's attacks Poison the target."]}
  - {name: Thorny, abilities: ["=0 PASSIVE: Deal 1 damage to enemies that attack this Troop."]}
  - {name: Brawler, abilities: ["=0 PASSIVE: When this Troop attacks or is attacked, gain 1 Gold."]}
  - {name: Touchy, abilities: ["=0 PASSIVE: When this Troop takes Spell damage, gain that much Gold."]}
  - {name: Guardian, abilities: ["=0 PASSIVE: When your Hero takes damage, give it 1 Armor."]}
  - {name: Nurse, abilities: ["=0 PASSIVE: When another ally takes damage, heal it for 1."]}
  - {name: Heckler, abilities: ["=0 PASSIVE: When an enemy casts a Spell, deal 1 damage to the caster."]}
  - {name: Magnet, abilities: ["=0 PASSIVE: When a Gem is attached to this Troop, gain 1 Life."]}
  - {name: Catcher, abilities: ["=0 PASSIVE: When you pool a Red Gem, attach it to this Troop."]}
  - {name: Skuller, abilities: ["=0 PASSIVE: When you draw a Skull Gem, gain 1 Attack."]}
  - {name: Quartermaster, abilities: ["=0 PASSIVE: When your Hero equips a Weapon, draw a card."]}
  - {name: Watcher, abilities: ["=0 PASSIVE: When an ally loses Barrier, gain 1 Gold."]}
  - {name: Usher, abilities: ["=0 ADVANCED PASSIVE: When an ally moves to the Front-Line, give it 1 Armor."]}
  - {name: Idler, abilities: ["=0 PASSIVE: At the end of your turn, if this Troop didn't attack, it gains 1 Armor."]}
  - {name: Hardener, abilities: ["=0 PASSIVE: In your Status Phase, gain 1 Armor."]}
  - {name: Firstling, abilities: ["=0 PASSIVE: The first time this Troop takes damage, gain 1 Gold."]}
  - {name: Frostbiter, abilities: ["=0 PASSIVE: When an enemy is Frozen, deal 2 damage to it.", "-0: Freeze an enemy."]}
  - {name: Compounder, abilities: ["=0 ADVANCED PASSIVE: Whenever you gain Gold, gain 1 more.", "-0: Gain 2 Gold."]}
  - {name: Echoer, abilities: ["=0 ADVANCED PASSIVE: Whenever you pool a Gem, pool another."]}
  - {name: Soother, abilities: ["=0 PASSIVE: When an ally is healed, give it 1 Armor.", "-0: Heal all allies for 1."]}
  - {name: Rinser, abilities: ["=0 PASSIVE: When an ally is cleansed, give it 2 Life.", "-0: Cleanse an ally."]}
  - {name: Hoarder, abilities: ["=0 PASSIVE: When this Troop gains Armor, gain that much Gold.", "-0: Gain 1 Life and 2 Armor."]}
  - {name: Spiller, abilities: ["=0 PASSIVE: When a Gem overflows, gain 2 Gold."]}
  - {name: Mourning, abilities: ["=0 PASSIVE: When you spend Souls, gain that much Armor.", "-0: Spend 1 Gold. Spend 2 Souls."]}
  - {name: Vane, abilities: ["=0 PASSIVE: When a Storm starts, pool a Gem.", "-0: Start a Blue Storm."]}
  - {name: Welcomer, abilities: ["=0 PASSIVE: When an allied Troop is summoned, give it 2 Armor.", "-0: Summon a Dragon from your Deck."]}
  - {name: Stepper, abilities: ["=0 PASSIVE: When this Troop moves to the Front-Line, gain 1 Gold."]}
scenarios:
  - name: "=0 PASSIVE: Other allied Troops gain 1 Attack."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Grower, at: front 1}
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
      - end_turn
      - {expect: {Page: {attack: 1}}}
      - end_turn
      - end_turn
      - end_turn
      - {expect: {Page: {attack: 3}, Grower: {attack: 2}}}
  - name: "=0 PASSIVE: If this Troop dies, Stun all enemy Troops."
    you: {<<: *you, board: [{card: Pyre, at: front 1, life: 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Pyre]}, {expect: {Wolf: {statuses: [stun]}}}]
  - name: "=0 PASSIVE: When this Troop dies, destroy its killer."
    you: {<<: *you, board: [{card: Vengeful, at: front 1, life: 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {attack: Brute, target: Vengeful}, {expect: {Brute: {zone: destroyed}}}]
  - name: "=0 ADVANCED PASSIVE: Gain 1 Soul whenever another Troop dies."
    you: {<<: *you, board: [{card: Collector, at: front 1}, {card: Squire, at: front 2, life: 1}, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 1}]}
    steps:
      - {attack: Squire, target: Wolf}
      - end_turn
      - {attack: Brute, target: Squire}
      - {expect: {you: {counters: {soul: 5}}}}
  - name: "=0 PASSIVE: When this Troop destroys an enemy, it gains 2 Attack."
    you: {<<: *you, board: [{card: Slayer, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 2}]}
    steps: [{attack: Slayer, target: Wolf}, {expect: {Slayer: {attack: 4}}}]
  - name: "=0 PASSIVE: When your opponent plays a Troop, deal 1 damage to it."
    you: {<<: *you, board: [{card: Greeter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {play: Recruit, at: front 3}
      - end_turn
      - {play: Spy, at: front 3}
      - {expect: {Spy: {life: 4}, Recruit: {life: 5}}}
  - name: "=0 PASSIVE: This Troop's attacks Poison the target."
    you: {<<: *you, board: [{card: Stinger, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{attack: Stinger, target: Wolf}, {expect: {Wolf: {statuses: [poison]}, Stinger: {statuses: []}}}]
  - name: "=0 PASSIVE: Deal 1 damage to enemies that attack this Troop."
    you: {<<: *you, board: [{card: Thorny, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {attack: Wolf, target: Thorny}, {expect: {Wolf: {life: 5}, Imp: {life: 3}}}]
  - name: "=0 PASSIVE: When this Troop attacks or is attacked, gain 1 Gold."
    you: {<<: *you, board: [{card: Brawler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {attack: Brawler, target: Wolf}
      - end_turn
      - {attack: Wolf, target: Brawler}
      - {expect: {you: {counters: {gold: 7}}}}
  - name: "=0 PASSIVE: When this Troop takes Spell damage, gain that much Gold."
    you: {<<: *you, board: [{card: Touchy, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {attack: Brute, target: Touchy}
      - {cast: Imp, choose: [Touchy]}
      - {cast: Imp, choose: [Touchy]}
      - {expect: {you: {counters: {gold: 8}}}}
  - name: "=0 PASSIVE: When your Hero takes damage, give it 1 Armor."
    you: {<<: *you, board: [{card: Guardian, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [your hero]}, {expect: {your hero: {life: 32, armor: 1}}}]
  - name: "=0 PASSIVE: When another ally takes damage, heal it for 1."
    you: {<<: *you, board: [{card: Nurse, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {cast: Imp, choose: [Nurse]}
      - {cast: Imp, choose: [Page]}
      - {expect: {Nurse: {life: 7}, Page: {life: 2}}}
  - name: "=0 PASSIVE: When an enemy casts a Spell, deal 1 damage to the caster."
    you: {<<: *you, board: [{card: Heckler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Page]}, {expect: {Imp: {life: 2}}}]
  - name: "=0 PASSIVE: When a Gem is attached to this Troop, gain 1 Life."
    you: {<<: *you, board: [{card: Magnet, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {attach: blue, to: Page}
      - {expect: {Magnet: {life: 10}}}
      - {attach: red, to: Magnet}
      - {expect: {Magnet: {life: 11}}}
  - name: "=0 PASSIVE: When you pool a Red Gem, attach it to this Troop."
    you: {<<: *you, board: [{card: Catcher, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [pool, {expect: {Catcher: {gems: 1}, you: {pond: 2}}}]
  - name: "=0 PASSIVE: When you draw a Skull Gem, gain 1 Attack."
    you: {<<: *you, board: [{card: Skuller, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [draw, {expect: {Skuller: {attack: 2}}}, draw, {expect: {Skuller: {attack: 3}}}]
  - name: "=0 PASSIVE: When your Hero equips a Weapon, draw a card."
    you: {<<: *you, board: [{card: Quartermaster, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{play: Axe}, {expect: {Drake: {zone: hand}}}]
  - name: "=0 PASSIVE: When an ally loses Barrier, gain 1 Gold."
    you: {<<: *you, board: [{card: Watcher, at: front 1}, *squire, {card: Page, at: back 2, statuses: [barrier]}]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Page]}, {expect: {you: {counters: {gold: 6}}}}]
  - name: "=0 ADVANCED PASSIVE: When an ally moves to the Front-Line, give it 1 Armor."
    you: {<<: *you, board: [{card: Usher, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{swap: 2}, {expect: {Page: {armor: 1}, Squire: {armor: 0}}}]
  - name: "=0 PASSIVE: In your Status Phase, gain 1 Armor."
    you: {<<: *you, board: [{card: Hardener, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {expect: {Hardener: {armor: 0}}}, end_turn, {expect: {Hardener: {armor: 1}}}]
  - name: "=0 PASSIVE: At the end of your turn, if this Troop didn't attack, it gains 1 Armor."
    you: {<<: *you, board: [{card: Idler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {attack: Idler, target: Wolf}
      - end_turn
      - end_turn
      - {expect: {Idler: {armor: 0}}}
      - end_turn
      - {expect: {Idler: {armor: 1}}}
  - name: "=0 PASSIVE: The first time this Troop takes damage, gain 1 Gold."
    you: {<<: *you, board: [{card: Firstling, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {cast: Imp, choose: [Firstling]}
      - end_turn
      - end_turn
      - {cast: Imp, choose: [Firstling]}
      - {expect: {you: {counters: {gold: 6}}}}
  - name: "=0 PASSIVE: When an enemy is Frozen, deal 2 damage to it."
    you: {<<: *you, board: [{card: Frostbiter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Frostbiter, choose: [Wolf]}, {expect: {Wolf: {life: 4}}}]
  - name: "=0 ADVANCED PASSIVE: Whenever you gain Gold, gain 1 more."
    you: {<<: *you, board: [{card: Compounder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Compounder}, {expect: {you: {counters: {gold: 8}}}}]
  - name: "=0 ADVANCED PASSIVE: Whenever you pool a Gem, pool another."
    you: {<<: *you, board: [{card: Echoer, at: front 1}, *squire, *page], pond: []}
    opponent: *opponent
    steps: [pool, {expect: {you: {pond: 2, gem_deck: 2}}}]
  - name: "=0 PASSIVE: When an ally is healed, give it 1 Armor."
    you: {<<: *you, board: [{card: Soother, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Soother}, {expect: {Squire: {armor: 1}, Page: {armor: 0}}}]
  - name: "=0 PASSIVE: When an ally is cleansed, give it 2 Life."
    you: {<<: *you, board: [{card: Rinser, at: front 1}, *squire, {card: Page, at: back 2, statuses: [poison]}]}
    opponent: *opponent
    steps: [{cast: Rinser, choose: [Page]}, {expect: {Page: {life: 6}}}]
  - name: "=0 PASSIVE: When this Troop gains Armor, gain that much Gold."
    you: {<<: *you, board: [{card: Hoarder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Hoarder}, {expect: {you: {counters: {gold: 7}}}}]
  - name: "=0 PASSIVE: When a Gem overflows, gain 2 Gold."
    you: {<<: *you, board: [{card: Spiller, at: front 1}, *squire, *page], pond: [red, red, red, red]}
    opponent: *opponent
    steps: [pool, {expect: {you: {pond: 4, counters: {gold: 7}}}}]
  - name: "=0 PASSIVE: When you spend Souls, gain that much Armor."
    you: {<<: *you, board: [{card: Mourning, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Mourning}, {expect: {Mourning: {armor: 2}}}]
  - name: "=0 PASSIVE: When a Storm starts, pool a Gem."
    you: {<<: *you, board: [{card: Vane, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Vane}, {expect: {you: {pond: 3}}}]
  - name: "=0 PASSIVE: When an allied Troop is summoned, give it 2 Armor."
    you: {<<: *you, board: [{card: Welcomer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {play: Recruit, at: front 3}
      - {cast: Welcomer, choose: [back 3]}
      - {expect: {Recruit: {armor: 0}, Drake: {armor: 2}}}
  - name: "=0 PASSIVE: When this Troop moves to the Front-Line, gain 1 Gold."
    you: {<<: *you, board: [{card: Stepper, at: front 1}, {card: Page, at: back 1}]}
    opponent: *opponent
    steps:
      - {swap: 1}
      - {expect: {you: {counters: {gold: 5}}}}
      - end_turn
      - {attack: Brute, target: Page}
      - {expect: {you: {counters: {gold: 6}}}}
