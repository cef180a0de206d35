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
  - {name: Buyer, abilities: ["-0: Spend 3 Gold to draw a card."]}
  - {name: Bleeder, abilities: ["-0: Pay 2 Life: pool a Gem."]}
  - {name: Forger, abilities: ["-0: Sacrifice 3 Armor to gain 3 Attack."]}
  - {name: Trader, abilities: ["-0: You may spend 3 Souls. If you do, draw 2 cards. If you don't, gain 1 Gold."]}
  - {name: Spender, abilities: ["-0: Spend up to 4 Gold. Gain 2 Armor for each Gold spent."]}
  - {name: Burner, abilities: ["-0: Spend all your Souls to deal that much damage to an enemy."]}
  - {name: Taxer, abilities: ["-0: Draw a card unless your opponent pays 3 Gold."]}
  - {name: Chooser, abilities: ["-0: Gain 2 Attack or 4 Armor, then draw a card."]}
  - {name: Modal, abilities: ["-0: Choose one: • Stun an enemy. • Cleanse an ally and give it 2 Life."]}
  - {name: Tosser, abilities: ["-0: Flip a coin. If heads, draw 2 cards. If tails, take 2 damage."]}
  - {name: Spinner, abilities: ["-0: Flip 3 coins. Gain 2 Armor for each heads."]}
  - {name: Roller, abilities: ["-0: Roll a die. 1-2: Take 1 damage. 3-5: Pool a Gem. 6: Draw 2 cards."]}
  - {name: Highroller, abilities: ["-0: Roll 2 dice. If the total is 9 or more, gain that much Gold."]}
  - {name: Certain, abilities: ["-0: There is a 100% chance to gain 1 Gold."]}
  - {name: Leader, abilities: ["-0: If there is a Storm, draw a card and pool a Gem. Gain 1 Gold."]}
  - {name: Trailer, abilities: ["-0: Gain 2 Armor, then draw a card if you control a Beast."]}
  - {name: Richer, abilities: ["-0: If you have more Gold than your opponent, lose 1 Gold."]}
  - {name: Loner, abilities: ["-0: If you control no other Troops, gain 4 Attack. Otherwise, gain 1 Armor."]}
  - {name: Either One, abilities: ["-0: If there is a Storm or you control a Knight, gain 1 Armor."]}
  - {name: Both One, abilities: ["-0: If there is a Storm and you control a Knight, gain 1 Armor. Otherwise, gain 1 Life."]}
  - {name: Looper, abilities: ["-0: For each enemy Troop, gain 1 Attack and 2 Gold."]}
  - {name: Rationer, abilities: ["-0: Draw a card. Twice per turn."]}
  - {name: Rearguard, abilities: ["-0: Draw a card. Use only if this Troop is in the Back-Line."]}
  - {name: Flexer, abilities: ["=0 TEMPORARY ACTIVE: Gain 2 Attack and Barrier."]}
  - {name: Brief, abilities: ["-0: Gain 2 Attack and 3 Armor until your next turn."]}
  - {name: Longer, abilities: ["-0: Gain 2 Attack until the end of your next turn."]}
  - {name: Counted, abilities: ["-0: Gain 2 Attack for 2 turns."]}
  - {name: Patron, abilities: ["-0: Give another ally 2 Attack for as long as this Troop is in play."]}
  - {name: Binder, abilities: ["-0: An enemy Troop can't attack next turn."]}
  - {name: Promiser, abilities: ["-0: At the start of your next turn, gain 2 Gold."]}
  - {name: Lender, abilities: ["-0: Summon a Troop from your hand. Destroy it at the end of the turn."]}
  - {name: Insurer, abilities: ["-0: The next time this Troop takes damage, gain 3 Gold."]}
  - {name: Rallier, abilities: ["-0: This turn, whenever an ally attacks, gain 1 Gold."]}
  - {name: Yielder, abilities: ["-0: Your opponent chooses one: You draw 2 cards; or you gain 5 Gold."]}
  - {name: Whimsy, abilities: ["-0: Choose one at random: Gain 1 Gold; or steal 1 Gold."]}
  - {name: Muzzler, abilities: ["-0: An enemy Troop can't cast Spells until your next turn."]}
scenarios:
  - name: "-0: Spend 3 Gold to draw a card."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Buyer, at: front 1}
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
    steps: [{cast: Buyer}, {refused: {cast: Buyer}}, {expect: {you: {hand: 4, counters: {gold: 2}}}}]
  - name: "-0: Pay 2 Life: pool a Gem."
    you: {<<: *you, board: [{card: Bleeder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Bleeder}, {expect: {Bleeder: {life: 8}, you: {pond: 3}}}]
  - name: "-0: Sacrifice 3 Armor to gain 3 Attack."
    you: {<<: *you, board: [{card: Forger, at: front 1, armor: 5}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Forger}, {expect: {Forger: {armor: 2, attack: 5}}}, {refused: {cast: Forger}}]
  - name: "-0: You may spend 3 Souls. If you do, draw 2 cards. If you don't, gain 1 Gold."
    you: {<<: *you, board: [{card: Trader, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Trader, choose: [no]}
      - {expect: {you: {hand: 3, counters: {gold: 6}}}}
      - {cast: Trader, choose: [yes]}
      - {expect: {you: {hand: 5, counters: {gold: 6, soul: 0}}}}
  - name: "-0: Spend up to 4 Gold. Gain 2 Armor for each Gold spent."
    you: {<<: *you, board: [{card: Spender, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Spender, choose: [5]}}
      - {cast: Spender, choose: [3]}
      - {expect: {Spender: {armor: 6}, you: {counters: {gold: 2}}}}
  - name: "-0: Spend all your Souls to deal that much damage to an enemy."
    you: {<<: *you, board: [{card: Burner, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Burner, choose: [Wolf]}, {expect: {Wolf: {life: 3}, you: {counters: {soul: 0}}}}]
  - name: "-0: Draw a card unless your opponent pays 3 Gold."
    you: {<<: *you, board: [{card: Taxer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Taxer, choose: [yes]}
      - {expect: {you: {hand: 3}, opponent: {counters: {gold: 1}}}}
      - {cast: Taxer}
      - {expect: {you: {hand: 4}}}
  - name: "-0: Gain 2 Attack or 4 Armor, then draw a card."
    you: {<<: *you, board: [{card: Chooser, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Chooser, choose: [option 1]}, {expect: {Chooser: {attack: 4, armor: 0}, you: {hand: 4}}}]
  - name: "-0: Choose one: • Stun an enemy. • Cleanse an ally and give it 2 Life."
    you: {<<: *you, board: [{card: Modal, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Modal, choose: [option 2, Page]}, {expect: {Page: {life: 6}, Wolf: {statuses: []}}}]
  - name: "-0: Flip a coin. If heads, draw 2 cards. If tails, take 2 damage."
    you: {<<: *you, board: [{card: Tosser, at: front 1}, *squire, *page]}
    opponent: *opponent
    coins: [tails, heads]
    steps:
      - {cast: Tosser}
      - {expect: {Tosser: {life: 8}, you: {hand: 3}}}
      - {cast: Tosser}
      - {expect: {Tosser: {life: 8}, you: {hand: 5}}}
  - name: "-0: Flip 3 coins. Gain 2 Armor for each heads."
    you: {<<: *you, board: [{card: Spinner, at: front 1}, *squire, *page]}
    opponent: *opponent
    coins: [heads, tails, heads]
    steps: [{cast: Spinner}, {expect: {Spinner: {armor: 4}}}]
  - name: "-0: Roll a die. 1-2: Take 1 damage. 3-5: Pool a Gem. 6: Draw 2 cards."
    you: {<<: *you, board: [{card: Roller, at: front 1}, *squire, *page]}
    opponent: *opponent
    dice: [2, 6]
    steps: [{cast: Roller}, {cast: Roller}, {expect: {Roller: {life: 9}, you: {pond: 2, hand: 5}}}]
  - name: "-0: Roll 2 dice. If the total is 9 or more, gain that much Gold."
    you: {<<: *you, board: [{card: Highroller, at: front 1}, *squire, *page]}
    opponent: *opponent
    dice: [4, 4, 4, 5]
    steps: [{cast: Highroller}, {cast: Highroller}, {expect: {you: {counters: {gold: 14}}}}]
  - name: "-0: There is a 100% chance to gain 1 Gold."
    you: {<<: *you, board: [{card: Certain, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Certain}, {expect: {you: {counters: {gold: 6}}}}]
  - name: "-0: If there is a Storm, draw a card and pool a Gem. Gain 1 Gold."
    you: {<<: *you, board: [{card: Leader, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Leader}, {expect: {you: {hand: 3, pond: 2, counters: {gold: 6}}}}]
  - name: "-0: Gain 2 Armor, then draw a card if you control a Beast."
    you: {<<: *you, board: [{card: Trailer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Trailer}, {expect: {Trailer: {armor: 2}, you: {hand: 3}}}]
  - name: "-0: If you have more Gold than your opponent, lose 1 Gold."
    you: {<<: *you, board: [{card: Richer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Richer}, {cast: Richer}, {expect: {you: {counters: {gold: 4}}}}]
  - name: "-0: If you control no other Troops, gain 4 Attack. Otherwise, gain 1 Armor."
    you: {<<: *you, board: [{card: Loner, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Loner}, {expect: {Loner: {attack: 2, armor: 1}}}]
  - name: "-0: If there is a Storm or you control a Knight, gain 1 Armor."
    you: {<<: *you, board: [{card: Either One, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Either One}, {expect: {Either One: {armor: 1}}}]
  - name: "-0: If there is a Storm and you control a Knight, gain 1 Armor. Otherwise, gain 1 Life."
    you: {<<: *you, board: [{card: Both One, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Both One}, {expect: {Both One: {armor: 0, life: 11}}}]
  - name: "-0: For each enemy Troop, gain 1 Attack and 2 Gold."
    you: {<<: *you, board: [{card: Looper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Looper}, {expect: {Looper: {attack: 5}, you: {counters: {gold: 11}}}}]
  - name: "-0: Draw a card. Twice per turn."
    you: {<<: *you, board: [{card: Rationer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Rationer}
      - {cast: Rationer}
      - {refused: {cast: Rationer}}
      - end_turn
      - end_turn
      - {cast: Rationer}
  - name: "-0: Draw a card. Use only if this Troop is in the Back-Line."
    you: {<<: *you, board: [{card: Rearguard, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{refused: {cast: Rearguard}}, {expect: {you: {hand: 3}}}]
  - name: "=0 TEMPORARY ACTIVE: Gain 2 Attack and Barrier."
    you: {<<: *you, board: [{card: Flexer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {activate: Flexer}
      - {refused: {activate: Flexer}}
      - {expect: {Flexer: {attack: 4, statuses: [barrier]}}}
      - end_turn
      - {expect: {Flexer: {attack: 2, statuses: []}}}
  - name: "-0: Gain 2 Attack and 3 Armor until your next turn."
    you: {<<: *you, board: [{card: Brief, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Brief}
      - end_turn
      - {expect: {Brief: {attack: 4, armor: 3}}}
      - end_turn
      - {expect: {Brief: {attack: 2, armor: 0}}}
  - name: "-0: Gain 2 Attack until the end of your next turn."
    you: {<<: *you, board: [{card: Longer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Longer}
      - end_turn
      - end_turn
      - {expect: {Longer: {attack: 4}}}
      - end_turn
      - {expect: {Longer: {attack: 2}}}
  - name: "-0: Gain 2 Attack for 2 turns."
    you: {<<: *you, board: [{card: Counted, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Counted}
      - end_turn
      - end_turn
      - {expect: {Counted: {attack: 4}}}
      - end_turn
      - {expect: {Counted: {attack: 2}}}
  - name: "-0: Give another ally 2 Attack for as long as this Troop is in play."
    you: {<<: *you, board: [{card: Patron, at: front 1, life: 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Patron, choose: [Page]}
      - end_turn
      - {expect: {Page: {attack: 3}}}
      - {attack: Brute, target: Patron}
      - {expect: {Page: {attack: 1}}}
  - name: "-0: An enemy Troop can't attack next turn."
    you: {<<: *you, board: [{card: Binder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Binder, choose: [Brute]}
      - end_turn
      - {refused: {attack: Brute, target: Binder}}
      - end_turn
      - end_turn
      - {attack: Brute, target: Binder}
  - name: "-0: At the start of your next turn, gain 2 Gold."
    you: {<<: *you, board: [{card: Promiser, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Promiser}
      - end_turn
      - {expect: {you: {counters: {gold: 5}}}}
      - end_turn
      - end_turn
      - end_turn
      - {expect: {you: {counters: {gold: 7}}}}
  - name: "-0: Summon a Troop from your hand. Destroy it at the end of the turn."
    you: {<<: *you, board: [{card: Lender, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Lender, choose: [front 3]}
      - {expect: {Recruit: {zone: play}}}
      - end_turn
      - {expect: {Recruit: {zone: destroyed}}}
  - name: "-0: The next time this Troop takes damage, gain 3 Gold."
    you: {<<: *you, board: [{card: Insurer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Insurer}
      - end_turn
      - {cast: Imp, choose: [Insurer]}
      - {cast: Imp, choose: [Insurer]}
      - {expect: {you: {counters: {gold: 8}}}}
  - name: "-0: This turn, whenever an ally attacks, gain 1 Gold."
    you: {<<: *you, board: [{card: Rallier, at: front 1}, *squire, *page], hand: [Skull Gem, Skull Gem]}
    opponent: *opponent
    steps:
      - {cast: Rallier}
      - {attack: Rallier, target: Wolf}
      - end_turn
      - end_turn
      - {attack: Rallier, target: Wolf}
      - {expect: {you: {counters: {gold: 6}}}}
  - name: "-0: Your opponent chooses one: You draw 2 cards; or you gain 5 Gold."
    you: {<<: *you, board: [{card: Yielder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Yielder, choose: [option 2]}
      - {expect: {you: {hand: 3, counters: {gold: 10}}, opponent: {counters: {gold: 4}}}}
  - name: "-0: Choose one at random: Gain 1 Gold; or steal 1 Gold."
    you: {<<: *you, board: [{card: Whimsy, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Whimsy}, {expect: {you: {counters: {gold: 6}}}}]
  - name: "-0: An enemy Troop can't cast Spells until your next turn."
    you: {<<: *you, board: [{card: Muzzler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Muzzler, choose: [Imp]}
      - end_turn
      - {refused: {cast: Imp, choose: [Muzzler]}}
      - end_turn
      - end_turn
      - {cast: Imp, choose: [Muzzler]}
