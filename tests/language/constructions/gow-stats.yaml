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
  - {name: Flayer, abilities: ["-0: Remove all Armor from an enemy Troop and gain Gold equal to the Armor it had."]}
  - {name: Medic, abilities: ["-0: Heal an ally for 9."]}
  - {name: Feeder, abilities: ["-0: Give an ally 9 Life."]}
  - {name: Surgeon, abilities: ["-0: Fully heal all allied Troops."]}
  - {name: Trainer, abilities: ["-0: Give all other allied Troops 2 Attack and Armor."]}
  - {name: Sapper, abilities: ["-0: An enemy Troop loses 2 Life."]}
  - {name: Ruster, abilities: ["-0: Remove all Armor from an enemy Troop and gain that much Gold."]}
  - {name: Setter, abilities: ["-0: Set each enemy Troop's Attack to 2."]}
  - {name: Doubler, abilities: ["-0: Double the Attack of all allied Troops."]}
  - {name: Withering, abilities: ["-0: Halve an enemy Troop's Life (rUp)."]}
  - {name: Shrinker, abilities: ["-0: Each enemy Troop loses half its Attack (rUp)."]}
  - {name: Turner, abilities: ["-0: Swap an enemy Troop's Attack and Armor."]}
  - {name: Thief, abilities: ["-0: Steal 5 Armor from an enemy."]}
  - {name: Vampire, abilities: ["-0: Steal 1 Life from each enemy Troop."]}
  - {name: Fence, abilities: ["-0: Steal 2 Attack from an enemy Troop and give it to another ally."]}
  - {name: Shifter, abilities: ["-0: Steal 2 Armor from an enemy Troop and shift it to Life."]}
  - {name: Martyr, abilities: ["-0: Sacrifice 3 Life to your Hero."]}
  - {name: Borrower, abilities: ["-0: Steal 2 Attack from an enemy Troop until end of turn."]}
  - {name: Cheerer, abilities: ["-0: Give adjacent allies 1 Armor."]}
  - {name: Hedger, abilities: ["-0: Gain 2 Life. If there is a Storm, gain 5 instead."]}
  - {name: Hexer, abilities: ["-0: Disease and Entangle an enemy Troop, then Silence another."]}
  - {name: Warder, abilities: ["-0: Give your Hero and this Troop Barrier."]}
  - {name: Washer, abilities: ["-0: Cleanse an ally. Gain 2 Gold for each status effect removed."]}
  - {name: Antidote, abilities: ["-0: Remove Poison from all allies."]}
  - {name: Dispeller, abilities: ["-0: Remove all positive status effects from an enemy."]}
  - {name: Carrier, abilities: ["-0: Move all negative status effects from this Troop to an enemy."]}
  - {name: Mimic, abilities: ["-0: Copy all positive status effects from an enemy to this Troop."]}
  - {name: Kindler, abilities: ["-0: Burn an enemy. If it was already Burning, deal 2 damage to it."]}
  - {name: Spreader, abilities: ["-0: Deal 1 damage to all enemy Troops. If they are Webbed, Poison them."]}
  - {name: Jinx, abilities: ["-0: Inflict 2 random status effects on an enemy Troop.", "-0: Cleanse all enemies. Gain 1 Gold for each status effect removed."]}
  - {name: Rester, abilities: ["-0: Give Barrier to each allied Troop that didn't attack this turn."]}
scenarios:
  - name: "-0: Heal an ally for 9."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Medic, at: front 1}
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
    steps: [{cast: Medic, choose: [Squire]}, {expect: {Squire: {life: 10}}}]
  - name: "-0: Give an ally 9 Life."
    you: {<<: *you, board: [{card: Feeder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Feeder, choose: [Squire]}, {expect: {Squire: {life: 15}}}]
  - name: "-0: Fully heal all allied Troops."
    you: {<<: *you, board: [{card: Surgeon, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Surgeon}, {expect: {Squire: {life: 10}, Wolf: {life: 6}}}]
  - name: "-0: Give all other allied Troops 2 Attack and Armor."
    you: {<<: *you, board: [{card: Trainer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Trainer}
      - {expect: {Squire: {attack: 5, armor: 2}, Page: {attack: 3}, Trainer: {attack: 2}}}
  - name: "-0: An enemy Troop loses 2 Life."
    you: {<<: *you, board: [{card: Sapper, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [{card: Brute, at: front 1, statuses: [barrier]}, *imp, *wolf]}
    steps: [{cast: Sapper, choose: [Brute]}, {expect: {Brute: {armor: 2, life: 7, statuses: [barrier]}}}]
  - name: "-0: Remove all Armor from an enemy Troop and gain that much Gold."
    you: {<<: *you, board: [{card: Ruster, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Ruster, choose: [Brute]}, {expect: {Brute: {armor: 0}, you: {counters: {gold: 7}}}}]
  - name: "-0: Set each enemy Troop's Attack to 2."
    you: {<<: *you, board: [{card: Setter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Setter}, {expect: {Brute: {attack: 2}, Imp: {attack: 2}}}]
  - name: "-0: Double the Attack of all allied Troops."
    you: {<<: *you, board: [{card: Doubler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Doubler}, {expect: {Doubler: {attack: 4}, Squire: {attack: 6}, Page: {attack: 2}}}]
  - name: "-0: Halve an enemy Troop's Life (rUp)."
    you: {<<: *you, board: [{card: Withering, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Withering, choose: [Brute]}, {expect: {Brute: {life: 5}}}]
  - name: "-0: Each enemy Troop loses half its Attack (rUp)."
    you: {<<: *you, board: [{card: Shrinker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Shrinker}, {expect: {Brute: {attack: 2}, Wolf: {attack: 1}, Imp: {attack: 0}}}]
  - name: "-0: Swap an enemy Troop's Attack and Armor."
    you: {<<: *you, board: [{card: Turner, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Turner, choose: [Brute]}, {expect: {Brute: {attack: 2, armor: 4}}}]
  - name: "-0: Steal 5 Armor from an enemy."
    you: {<<: *you, board: [{card: Thief, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Thief, choose: [Brute]}, {expect: {Brute: {armor: 0}, Thief: {armor: 2}}}]
  - name: "-0: Steal 1 Life from each enemy Troop."
    you: {<<: *you, board: [{card: Vampire, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Vampire}, {expect: {Vampire: {life: 13}, Brute: {life: 8}}}]
  - name: "-0: Steal 2 Attack from an enemy Troop and give it to another ally."
    you: {<<: *you, board: [{card: Fence, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Fence, choose: [Wolf, Page]}
      - {expect: {Wolf: {attack: 1}, Page: {attack: 3}, Fence: {attack: 2}}}
  - name: "-0: Steal 2 Armor from an enemy Troop and shift it to Life."
    you: {<<: *you, board: [{card: Shifter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Shifter, choose: [Brute]}, {expect: {Shifter: {armor: 0, life: 12}}}]
  - name: "-0: Sacrifice 3 Life to your Hero."
    you: {<<: *you, board: [{card: Martyr, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Martyr}, {expect: {Martyr: {life: 7}, your hero: {life: 38}}}]
  - name: "-0: Steal 2 Attack from an enemy Troop until end of turn."
    you: {<<: *you, board: [{card: Borrower, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Borrower, choose: [Wolf]}
      - {expect: {Borrower: {attack: 4}, Wolf: {attack: 1}}}
      - end_turn
      - {expect: {Borrower: {attack: 2}, Wolf: {attack: 3}}}
  - name: "-0: Give adjacent allies 1 Armor."
    you: {<<: *you, board: [{card: Cheerer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Cheerer}, {expect: {Squire: {armor: 1}, Page: {armor: 0}, Cheerer: {armor: 0}}}]
  - name: "-0: Gain 2 Life. If there is a Storm, gain 5 instead."
    you: {<<: *you, board: [{card: Hedger, at: front 1}, *squire, *page]}
    opponent: *opponent
    storm: red
    steps: [{cast: Hedger}, {expect: {Hedger: {life: 15}}}]
  - name: "-0: Disease and Entangle an enemy Troop, then Silence another."
    you: {<<: *you, board: [{card: Hexer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Hexer, choose: [Wolf, Wolf]}}
      - {refused: {cast: Hexer, choose: [Wolf, enemy hero]}}
      - {cast: Hexer, choose: [Wolf, Imp]}
      - {expect: {Wolf: {statuses: [disease, entangle]}, Imp: {statuses: [silence]}}}
  - name: "-0: Give your Hero and this Troop Barrier."
    you: {<<: *you, board: [{card: Warder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Warder}
      - {expect: {Warder: {statuses: [barrier]}, your hero: {statuses: [barrier]}, Page: {statuses: []}}}
  - name: "-0: Cleanse an ally. Gain 2 Gold for each status effect removed."
    you: {<<: *you, board: [{card: Washer, at: front 1}, *squire, {card: Page, at: back 2, statuses: [poison, web, barrier]}]}
    opponent: *opponent
    steps:
      - {cast: Washer, choose: [Page]}
      - {expect: {Page: {statuses: [barrier]}, you: {counters: {gold: 9}}}}
  - name: "-0: Remove Poison from all allies."
    you: {<<: *you, board: [{card: Antidote, at: front 1}, *squire, {card: Page, at: back 2, statuses: [poison, web]}]}
    opponent: *opponent
    steps: [{cast: Antidote}, {expect: {Page: {statuses: [web]}}}]
  - name: "-0: Remove all positive status effects from an enemy."
    you: {<<: *you, board: [{card: Dispeller, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [enrage, web, barrier]}]}
    steps: [{cast: Dispeller, choose: [Wolf]}, {expect: {Wolf: {statuses: [web]}}}]
  - name: "-0: Move all negative status effects from this Troop to an enemy."
    you: {<<: *you, board: [{card: Carrier, at: front 1, statuses: [poison, barrier]}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Carrier, choose: [Wolf]}
      - {expect: {Carrier: {statuses: [barrier]}, Wolf: {statuses: [poison]}}}
  - name: "-0: Copy all positive status effects from an enemy to this Troop."
    you: {<<: *you, board: [{card: Mimic, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [enrage, web]}]}
    steps:
      - {cast: Mimic, choose: [Wolf]}
      - {expect: {Mimic: {statuses: [enrage]}, Wolf: {statuses: [enrage, web]}}}
  - name: "-0: Burn an enemy. If it was already Burning, deal 2 damage to it."
    you: {<<: *you, board: [{card: Kindler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Kindler, choose: [Wolf]}
      - {expect: {Wolf: {life: 6, statuses: [burn]}}}
      - {cast: Kindler, choose: [Wolf]}
      - {expect: {Wolf: {life: 4}}}
  - name: "-0: Deal 1 damage to all enemy Troops. If they are Webbed, Poison them."
    you: {<<: *you, board: [{card: Spreader, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [web]}]}
    steps: [{cast: Spreader}, {expect: {Wolf: {statuses: [web, poison]}, Imp: {statuses: []}}}]
  - name: "-0: Inflict 2 random status effects on an enemy Troop."
    you: {<<: *you, board: [{card: Jinx, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Jinx, choose: [Wolf]}, {cast: Jinx, ability: 2}, {expect: {you: {counters: {gold: 7}}}}]
  - name: "-0: Give Barrier to each allied Troop that didn't attack this turn."
    you: {<<: *you, board: [{card: Rester, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {attack: Squire, target: Wolf}
      - {cast: Rester}
      - {expect: {Squire: {statuses: []}, Page: {statuses: [barrier]}}}
  - name: "-0: Remove all Armor from an enemy Troop and gain Gold equal to the Armor it had."
    you: {board: [{card: Flayer, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Flayer, choose: [Brute]}, {expect: {Brute: {armor: 0}, you: {counters: {gold: 2}}}}]
