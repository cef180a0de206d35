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
  - {name: Mender, abilities: ["-0: Heal all damaged allies for 9 and give them Barrier."]}
  - {name: Taxman, abilities: ["-0: Gain 2 Gold for each Troop you control. Your opponent gains 2 Gold for each Troop they control."]}
  - {name: Leveller, abilities: ["-0: Lose half your Gold (rUp). Your opponent loses half their Gold (rUp)."]}
  - {name: Scorcher, abilities: ["-0: Each Hero takes damage equal to the number of cards in its owner's hand."]}
  - {name: Marshal, abilities: ["-0: Each allied Front-Line Troop deals damage equal to its Attack to the enemy opposite it."]}
  - {name: Tither, abilities: ["=0 PASSIVE: When your opponent draws a card, they lose 1 Gold."]}
  - {name: Flinger, abilities: ["-0: For each enemy Troop, [Flip a coin. If heads, Stun that Troop]."]}
  - {name: Thawer, abilities: ["-0: Burn all Frozen enemies and deal 1 damage to them."]}
  - {name: Peer, abilities: ["-0: Give each allied Troop Armor equal to the number of Gems attached to it."]}
  - {name: Gagger, abilities: ["-0: Stun and Silence an enemy until end of turn."]}
  - {name: Asker, abilities: ["-0: You may Stun an enemy and you may draw a card."]}
  - {name: Echoing, abilities: ["-0: Roll a die. Deal that much damage to an enemy and gain that much Gold."]}
  - {name: Doubter, abilities: ["-0: If there is an enemy without Freeze, gain 1 Gold."]}
  - {name: Facer, abilities: ["-0: Deal 2 damage to the Troop in front of this one."]}
scenarios:
  - name: "-0: Heal all damaged allies for 9 and give them Barrier."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Mender, at: front 1}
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
    steps: [{cast: Mender}, {expect: {Squire: {life: 10, statuses: [barrier]}, Page: {statuses: []}}}]
  - name: "-0: Gain 2 Gold for each Troop you control. Your opponent gains 2 Gold for each Troop they control."
    you: {<<: *you, board: [{card: Taxman, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Taxman}, {expect: {you: {counters: {gold: 7}}, opponent: {counters: {gold: 10}}}}]
  - name: "-0: Lose half your Gold (rUp). Your opponent loses half their Gold (rUp)."
    you: {<<: *you, board: [{card: Leveller, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Leveller}, {expect: {you: {counters: {gold: 2}}, opponent: {counters: {gold: 2}}}}]
  - name: "-0: Each Hero takes damage equal to the number of cards in its owner's hand."
    you: {<<: *you, board: [{card: Scorcher, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Scorcher}, {expect: {your hero: {life: 32}, enemy hero: {life: 33}}}]
  - name: "-0: Each allied Front-Line Troop deals damage equal to its Attack to the enemy opposite it."
    you: {<<: *you, board: [{card: Marshal, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Marshal}, {expect: {Brute: {armor: 0, life: 9}, Wolf: {life: 3}}}]
  - name: "=0 PASSIVE: When your opponent draws a card, they lose 1 Gold."
    you: {<<: *you, board: [{card: Tither, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [draw, end_turn, {expect: {you: {counters: {gold: 5}}, opponent: {counters: {gold: 3}}}}]
  - name: "-0: For each enemy Troop, [Flip a coin. If heads, Stun that Troop]."
    you: {<<: *you, board: [{card: Flinger, at: front 1}, *squire, *page]}
    opponent: *opponent
    coins: [heads, tails, heads]
    steps:
      - {cast: Flinger}
      - {expect: {Brute: {statuses: [stun]}, Wolf: {statuses: []}, Imp: {statuses: [stun]}}}
  - name: "-0: Burn all Frozen enemies and deal 1 damage to them."
    you: {<<: *you, board: [{card: Thawer, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [freeze]}]}
    steps: [{cast: Thawer}, {expect: {Wolf: {life: 5, statuses: [burn]}, Imp: {life: 3}}}]
  - name: "-0: Give each allied Troop Armor equal to the number of Gems attached to it."
    you: {<<: *you, board: [{card: Peer, at: front 1}, *squire, {card: Page, at: back 2, gems: [red, blue]}]}
    opponent: *opponent
    steps: [{cast: Peer}, {expect: {Page: {armor: 2}, Peer: {armor: 0}}}]
  - name: "-0: Stun and Silence an enemy until end of turn."
    you: {<<: *you, board: [{card: Gagger, at: front 1}, *squire, *page]}
    opponent: *opponent
    dice: [6, 6]
    steps:
      - {cast: Gagger, choose: [Wolf]}
      - {expect: {Wolf: {statuses: [stun, silence]}}}
      - end_turn
      - {expect: {Wolf: {statuses: []}}}
  - name: "-0: You may Stun an enemy and you may draw a card."
    you: {<<: *you, board: [{card: Asker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Asker, choose: [no, yes]}, {expect: {you: {hand: 4}}}]
  - name: "-0: Roll a die. Deal that much damage to an enemy and gain that much Gold."
    you: {<<: *you, board: [{card: Echoing, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [barrier]}]}
    dice: [4]
    steps: [{cast: Echoing, choose: [Wolf]}, {expect: {you: {counters: {gold: 9}}}}]
  - name: "-0: If there is an enemy without Freeze, gain 1 Gold."
    you: {<<: *you, board: [{card: Doubter, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [freeze]}]}
    steps: [{cast: Doubter}, {expect: {you: {counters: {gold: 6}}}}]
  - name: "-0: Deal 2 damage to the Troop in front of this one."
    you: {<<: *you, board: [{card: Facer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Facer}, {expect: {Brute: {armor: 0}}}]
