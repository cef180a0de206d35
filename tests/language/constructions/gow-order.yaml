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
  - {name: Patient, abilities: ["-0: Gain 2 Attack on your next turn."]}
  - {name: Doomed, abilities: ["-0: Destroy this Troop at the end of your next turn."]}
  - {name: Testator, abilities: ["=0 PASSIVE: When this Troop dies, adjacent allies gain Barrier."]}
  - {name: Heir, abilities: ["=0 PASSIVE: When the Troop in front of this one dies, gain 2 Attack."]}
  - {name: Parting, abilities: ["=0 PASSIVE: When this Troop dies, the Troop behind it gains Barrier."]}
  - {name: Bequeather, abilities: ["=0 PASSIVE: When this Troop dies, move its Gems to your Hero."]}
  - {name: Reckoner, abilities: ["=0 PASSIVE: When this Troop dies, gain 1 Gold for each Gem attached to it."]}
  - {name: Redeemer, abilities: ["=0 PASSIVE: When another ally dies, you may spend 3 Souls to return it to your hand."]}
  - {name: Raiser, abilities: ["=0 PASSIVE: When another allied Troop dies, summon it."]}
  - {name: Contagion, abilities: ["=0 PASSIVE: When a Webbed enemy dies, gain 1 Gold."]}
  - {name: Purger, abilities: ["-0: Destroy all Troops except Elves and Beasts. Draw a card for each Troop destroyed this way."]}
  - {name: Sacker, abilities: ["-0: Destroy an enemy Troop. Gain 1 Gold for each Gem that was attached to it."]}
  - {name: Ejector, abilities: ["-0: Return an enemy Troop to its owner's hand and gain Gold equal to its Attack."]}
  - {name: Columnist, abilities: ["-0: Deal 3 damage to an enemy Column, then Stun them."]}
  - {name: Twister, abilities: ["-0: Deal 1 damage to the enemy Hero, plus 1 for every 3 Souls, plus 1 for every 2 Gold you have."]}
  - {name: Evener, abilities: ["-0: Give each allied Troop 1 Attack for each allied Troop with 2 or less Attack."]}
  - {name: Pairer, abilities: ["-0: Gain 1 Attack and 1 Armor for each allied Troop with 2 or less Attack."]}
  - {name: Swapper, abilities: ["-0: Give all allied Troops with no Armor 1 Armor and 1 Attack."]}
  - {name: Weakling, abilities: ["-0: Give the weakest allied Troop 9 Life and Barrier."]}
  - {name: Mimicker, abilities: ["-0: Gain Attack and Armor equal to this Troop's Attack."]}
  - {name: Spendthrift, abilities: ["-0: Lose all your Gold and gain 1 Armor for each Gold lost."]}
  - {name: Dumper, abilities: ["-0: Recycle your hand, then draw that many cards."]}
  - {name: Algebraist, abilities: ["-0: Deal X damage to the enemy Hero, where X is the number of allied Troops."]}
  - {name: Repeater, abilities: ["-0: Gain 1 Gold. Repeat this for each enemy Troop."]}
  - {name: Debtor, abilities: ["-0: Deal 2 damage to the enemy Hero, minus 1 for each enemy Troop."]}
scenarios:
  - name: "-0: Gain 2 Attack on your next turn."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Patient, at: front 1}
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
      - {cast: Patient}
      - {expect: {Patient: {attack: 2}}}
      - end_turn
      - end_turn
      - {expect: {Patient: {attack: 4}}}
  - name: "-0: Destroy this Troop at the end of your next turn."
    you: {<<: *you, board: [{card: Doomed, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Doomed}
      - end_turn
      - end_turn
      - {expect: {Doomed: {zone: play}}}
      - end_turn
      - {expect: {Doomed: {zone: destroyed}}}
  - name: "=0 PASSIVE: When this Troop dies, adjacent allies gain Barrier."
    you: {<<: *you, board: [{card: Testator, at: front 1, life: 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {cast: Imp, choose: [Testator]}
      - {expect: {Squire: {statuses: [barrier]}, Page: {statuses: []}}}
  - name: "=0 PASSIVE: When the Troop in front of this one dies, gain 2 Attack."
    you: {<<: *you, board: [{card: Page, at: front 1, life: 1}, {card: Heir, at: back 1}]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Page]}, {expect: {Heir: {attack: 4, at: front 1}}}]
  - name: "=0 PASSIVE: When this Troop dies, the Troop behind it gains Barrier."
    you: {<<: *you, board: [{card: Parting, at: front 1, life: 1}, {card: Page, at: back 1}]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Parting]}, {expect: {Page: {statuses: [barrier], at: front 1}}}]
  - name: "=0 PASSIVE: When this Troop dies, move its Gems to your Hero."
    you: {<<: *you, board: [{card: Bequeather, at: front 1, life: 1, gems: [red, red]}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Bequeather]}, {expect: {your hero: {gems: 2}}}]
  - name: "=0 PASSIVE: When this Troop dies, gain 1 Gold for each Gem attached to it."
    you: {<<: *you, board: [{card: Reckoner, at: front 1, life: 1, gems: [red, red]}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Reckoner]}, {expect: {you: {counters: {gold: 7}}}}]
  - name: "=0 PASSIVE: When another ally dies, you may spend 3 Souls to return it to your hand."
    you: {<<: *you, board: [{card: Redeemer, at: front 1}, *squire, {card: Page, at: back 2, life: 1}]}
    opponent: *opponent
    steps:
      - end_turn
      - {cast: Imp, choose: [Page, yes]}
      - {expect: {Page: {zone: hand}, you: {counters: {soul: 0}}}}
  - name: "=0 PASSIVE: When another allied Troop dies, summon it."
    you: {<<: *you, board: [{card: Raiser, at: front 1}, *squire, {card: Page, at: back 2, life: 1}]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Page, front 3]}, {expect: {Page: {at: front 3, life: 4}}}]
  - name: "=0 PASSIVE: When a Webbed enemy dies, gain 1 Gold."
    you: {<<: *you, board: [{card: Contagion, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 1, statuses: [web]}]}
    steps: [{attack: Squire, target: Wolf}, {expect: {you: {counters: {gold: 6}}}}]
  - name: "-0: Destroy all Troops except Elves and Beasts. Draw a card for each Troop destroyed this way."
    you: {<<: *you, board: [{card: Purger, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Purger}, {expect: {Page: {zone: play}, Wolf: {zone: play}, you: {hand: 7}}}]
  - name: "-0: Destroy an enemy Troop. Gain 1 Gold for each Gem that was attached to it."
    you: {<<: *you, board: [{card: Sacker, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, gems: [red, blue]}]}
    steps: [{cast: Sacker, choose: [Wolf]}, {expect: {you: {counters: {gold: 7}}}}]
  - name: "-0: Return an enemy Troop to its owner's hand and gain Gold equal to its Attack."
    you: {<<: *you, board: [{card: Ejector, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, attack: 7}]}
    steps: [{cast: Ejector, choose: [Wolf]}, {expect: {you: {counters: {gold: 12}}}}]
  - name: "-0: Deal 3 damage to an enemy Column, then Stun them."
    you: {<<: *you, board: [{card: Columnist, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Columnist, choose: [column 1]}
      - {expect: {Brute: {statuses: [stun]}, Wolf: {statuses: []}}}
  - name: "-0: Deal 1 damage to the enemy Hero, plus 1 for every 3 Souls, plus 1 for every 2 Gold you have."
    you: {<<: *you, board: [{card: Twister, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, hero: {statuses: [barrier]}}
    steps:
      - {cast: Twister}
      - {expect: {enemy hero: {life: 35}}}
      - {cast: Twister}
      - {expect: {enemy hero: {life: 31}}}
  - name: "-0: Give each allied Troop 1 Attack for each allied Troop with 2 or less Attack."
    you: {<<: *you, board: [{card: Evener, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Evener}, {expect: {Evener: {attack: 4}, Page: {attack: 3}, Squire: {attack: 5}}}]
  - name: "-0: Gain 1 Attack and 1 Armor for each allied Troop with 2 or less Attack."
    you: {<<: *you, board: [{card: Pairer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Pairer}, {expect: {Pairer: {attack: 4, armor: 2}}}]
  - name: "-0: Give all allied Troops with no Armor 1 Armor and 1 Attack."
    you: {<<: *you, board: [{card: Swapper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Swapper}, {expect: {Page: {armor: 1, attack: 2}}}]
  - name: "-0: Give the weakest allied Troop 9 Life and Barrier."
    you: {<<: *you, board: [{card: Weakling, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Weakling}, {expect: {Page: {life: 13, statuses: [barrier]}}}]
  - name: "-0: Gain Attack and Armor equal to this Troop's Attack."
    you: {<<: *you, board: [{card: Mimicker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Mimicker}, {expect: {Mimicker: {attack: 4, armor: 2}}}]
  - name: "-0: Lose all your Gold and gain 1 Armor for each Gold lost."
    you: {<<: *you, board: [{card: Spendthrift, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Spendthrift}, {expect: {Spendthrift: {armor: 5}}}]
  - name: "-0: Recycle your hand, then draw that many cards."
    you: {<<: *you, board: [{card: Dumper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Dumper}, {expect: {you: {hand: 3}, Drake: {zone: hand}}}]
  - name: "-0: Deal X damage to the enemy Hero, where X is the number of allied Troops."
    you: {<<: *you, board: [{card: Algebraist, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Algebraist}, {expect: {enemy hero: {life: 32}}}]
  - name: "-0: Gain 1 Gold. Repeat this for each enemy Troop."
    you: {<<: *you, board: [{card: Repeater, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Repeater}, {expect: {you: {counters: {gold: 9}}}}]
  - name: "-0: Deal 2 damage to the enemy Hero, minus 1 for each enemy Troop."
    you: {<<: *you, board: [{card: Debtor, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Debtor}, {expect: {enemy hero: {life: 35}}}]
