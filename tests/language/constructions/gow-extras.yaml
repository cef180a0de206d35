# Each scenario is named by the text that it shows. The first sets out the table, and the others vary it.
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Squire, colors: [blue], tags: [Knight], attack: 3}
  - {name: Brute, rarity: epic, tags: [Orc], attack: 4, armor: 2, life: 9}
  - {name: Imp, colors: [purple], tags: [Daemon], attack: 1, life: 3, abilities: ["-0: Deal 3 damage to an enemy."]}
  - {name: Wolf, colors: [green], tags: [Beast], attack: 3, life: 8}
  - {name: Recruit, tags: [Goblin], attack: 1, life: 5}
  - {name: Scout, tags: [Goblin]}
  - {name: Breaker, abilities: ["-5: Deal 12 damage to an enemy Troop. Any excess damage is dealt to the enemy Hero."]}
  - {name: Glutton, abilities: ["-0: Deal 5 damage to an enemy Troop. Gain Armor equal to the excess damage."]}
  - {name: Trampler, abilities: ["=0 PASSIVE: Excess damage from this Troop's attacks is dealt to the enemy Hero."]}
  - {name: Ghost, abilities: ["-0: Deal 2 damage to an enemy Troop, ignoring Barrier."]}
  - {name: Lancer, abilities: ["=0 PASSIVE: This Troop's attacks ignore Barrier."]}
  - {name: Duelist, abilities: ["-0: Attack an enemy Troop with this Troop."]}
  - {name: Herald, abilities: ["-0: Summon a Goblin from your hand behind this Troop."]}
  - {name: Pioneer, abilities: ["-0: Summon a Goblin from your hand into an empty Column."]}
  - {name: Seed, abilities: ["-0: Destroy this Troop and summon a Goblin from your hand in its place."]}
  - {name: Miser, abilities: ["-2: Deal 4 damage to an enemy. If it dies, refund the Gems spent on this Spell."]}
  - {name: Juggler, abilities: ["=0 PASSIVE: When this Troop attacks, return the Skull Gem used to your hand."]}
  - {name: Patron, abilities: ["-0: Your next Troop costs no AP this turn."]}
  - {name: Chief, abilities: ["=0 PASSIVE: Your Goblins cost no AP."]}
  - {name: Usher, abilities: ["=0 PASSIVE: The first Goblin you play each turn costs no AP."]}
  - {name: Painter, abilities: ["-0: Gain 1 Armor for each different color in your Mana Pond."]}
  - {name: Vulture, abilities: ["-0: Deal 2 damage to each enemy below half Life."]}
  - {name: Gloater, abilities: ["=0 ADVANCED PASSIVE: When an enemy drops below half Life, gain 2 Armor."]}
  - {name: Marshal, abilities: ["=0 ADVANCED PASSIVE: When you play your second Troop each turn, gain 2 Armor."]}
  - {name: Feinter, abilities: ["=0 PASSIVE: When this Troop attacks, flip a coin. On heads, negate the attack."]}
  - {name: Scholar, abilities: ["-3: Gain 2 Armor. This Spell costs 1 less for each allied Knight."]}
  - {name: Watcher, abilities: ["=0 PASSIVE: When an enemy is targeted by a Spell, gain 2 Armor."]}
  - {name: Sifter, abilities: ["-0: Pick-up 2 Gems. Pool one and attach the rest to this Troop."]}
  - {name: Stoker, abilities: ["-0: Burn all enemy Troops. Those already Burning take 2 damage."]}
  - {name: Raiser, abilities: ["-0: Destroy another allied Troop. Summon a Troop that died this turn."]}
  - {name: Sapper, abilities: ["-0: Reduce an enemy's Attack by 3, to a minimum of 2."]}
  - {name: Rain, abilities: ["-0: Fill your Mana Pond."]}
  - {name: Digger, abilities: ["-0: Pick-up cards until you find a Goblin. Add it to your hand and recycle the rest."]}
scenarios:
  - name: "-5: Deal 12 damage to an enemy Troop. Any excess damage is dealt to the enemy Hero."
    you: &you
      hand: [Recruit, Scout, Skull Gem]
      deck: [Skull Gem, Skull Gem]
      gem_deck: [red, green, red, blue]
      pond: [red, blue, red]
      board: [{card: Breaker, at: front 1, gems: [red, red, red, red, red]}, &squire {card: Squire, at: front 2}]
    opponent: &opponent
      board: [&brute {card: Brute, at: front 1}, {card: Imp, at: back 1}, {card: Wolf, at: front 2, life: 6}]
    steps: [{cast: Breaker, choose: [Wolf]}, {expect: {enemy hero: {life: 29}}}]
  - name: "-0: Deal 5 damage to an enemy Troop. Gain Armor equal to the excess damage."
    you: {<<: *you, board: [{card: Glutton, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Glutton, choose: [Brute]}, {expect: {Glutton: {armor: 0}}}, {cast: Glutton, choose: [Imp]}, {expect: {Glutton: {armor: 2}}}]
  - name: "=0 PASSIVE: Excess damage from this Troop's attacks is dealt to the enemy Hero."
    you: {<<: *you, board: [{card: Trampler, at: front 1}, *squire]}
    opponent: {board: [{card: Wolf, at: front 1, life: 1}]}
    steps: [{attack: Trampler, target: Wolf}, {expect: {enemy hero: {life: 34}}}]
  - name: "-0: Deal 2 damage to an enemy Troop, ignoring Barrier."
    you: {<<: *you, board: [{card: Ghost, at: front 1}, *squire]}
    opponent: {board: [*brute, {card: Wolf, at: front 2, statuses: [barrier]}]}
    steps: [{cast: Ghost, choose: [Wolf]}, {expect: {Wolf: {life: 6, statuses: [barrier]}}}]
  - name: "=0 PASSIVE: This Troop's attacks ignore Barrier."
    you: {<<: *you, board: [{card: Lancer, at: front 1}, *squire]}
    opponent: {board: [*brute, {card: Wolf, at: front 2, statuses: [barrier]}]}
    steps: [{attack: Lancer, target: Wolf}, {expect: {Wolf: {life: 6, statuses: [barrier]}}}]
  - name: "-0: Attack an enemy Troop with this Troop."
    you: {<<: *you, board: [{card: Duelist, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Duelist, choose: [Imp]}, {expect: {Imp: {life: 3}, Wolf: {life: 6}}}, {cast: Duelist, choose: [Wolf]}, {expect: {Wolf: {life: 4}}}]
  - name: "-0: Summon a Goblin from your hand behind this Troop."
    you: {<<: *you, hand: [Recruit], board: [{card: Herald, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Herald}, {expect: {Recruit: {at: back 1}}}]
  - name: "-0: Summon a Goblin from your hand into an empty Column."
    you: {<<: *you, hand: [Recruit], board: [{card: Pioneer, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Pioneer}, {expect: {Recruit: {at: front 3}}}]
  - name: "-0: Destroy this Troop and summon a Goblin from your hand in its place."
    you: {<<: *you, hand: [Recruit], board: [{card: Seed, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Seed}, {expect: {Recruit: {at: front 1}}}]
  - name: "-2: Deal 4 damage to an enemy. If it dies, refund the Gems spent on this Spell."
    you: {<<: *you, board: [{card: Miser, at: front 1, gems: [red, red, red, red]}, *squire]}
    opponent: *opponent
    steps: [{cast: Miser, choose: [Imp]}, {expect: {Miser: {gems: 4}}}, {cast: Miser, choose: [Brute]}, {expect: {Miser: {gems: 2}}}]
  - name: "=0 PASSIVE: When this Troop attacks, return the Skull Gem used to your hand."
    you: {<<: *you, board: [{card: Juggler, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{attack: Juggler, target: Wolf}, {expect: {you: {hand: 3, ap: 1}}}]
  - name: "-0: Your next Troop costs no AP this turn."
    you: {<<: *you, board: [{card: Patron, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Patron}, {play: Recruit, at: front 3}, {expect: {you: {ap: 2}}}, {play: Scout, at: back 1}, {expect: {you: {ap: 1}}}]
  - name: "=0 PASSIVE: Your Goblins cost no AP."
    you: {<<: *you, board: [{card: Chief, at: front 1}, *squire]}
    opponent: *opponent
    steps: [draw, draw, {refused: {attack: Chief, target: Wolf}}, {play: Recruit, at: front 3}, {expect: {you: {ap: 0}}}]
  - name: "=0 PASSIVE: The first Goblin you play each turn costs no AP."
    you: {<<: *you, board: [{card: Usher, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{play: Recruit, at: front 3}, {expect: {you: {ap: 2}}}, {play: Scout, at: back 1}, {expect: {you: {ap: 1}}}]
  - name: "-0: Gain 1 Armor for each different color in your Mana Pond."
    you: {<<: *you, board: [{card: Painter, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Painter}, {expect: {Painter: {armor: 2}}}]
  - name: "-0: Deal 2 damage to each enemy below half Life."
    you: {<<: *you, board: [{card: Vulture, at: front 1}, *squire]}
    opponent: {board: [{card: Brute, at: front 1, life: 4, armor: 0}, {card: Wolf, at: front 2, life: 4}]}
    steps: [{cast: Vulture}, {expect: {Brute: {life: 2}, Wolf: {life: 4}}}]
  - name: "=0 ADVANCED PASSIVE: When an enemy drops below half Life, gain 2 Armor."
    you: {<<: *you, hand: [Skull Gem, Skull Gem], board: [{card: Gloater, at: front 1}, *squire]}
    opponent: {board: [{card: Wolf, at: front 1, life: 5}]}
    steps: [{attack: Gloater, target: Wolf}, {expect: {Gloater: {armor: 2}}}, {attack: Gloater, target: Wolf}, {expect: {Gloater: {armor: 2}}}]
  - name: "=0 ADVANCED PASSIVE: When you play your second Troop each turn, gain 2 Armor."
    you: {<<: *you, board: [{card: Marshal, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{play: Recruit, at: front 3}, {expect: {Marshal: {armor: 0}}}, {play: Scout, at: back 1}, {expect: {Marshal: {armor: 2}}}]
  - name: "=0 PASSIVE: When this Troop attacks, flip a coin. On heads, negate the attack."
    you: {<<: *you, hand: [Skull Gem, Skull Gem], board: [{card: Feinter, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{attack: Feinter, target: Wolf}, {attack: Feinter, target: Wolf}, {expect: {Wolf: {life: 2}}}]
    coins: [tails]
  - name: "-3: Gain 2 Armor. This Spell costs 1 less for each allied Knight."
    you: {<<: *you, board: [{card: Scholar, at: front 1, gems: [red, red]}, *squire]}
    opponent: *opponent
    steps: [{cast: Scholar}, {expect: {Scholar: {armor: 2, gems: 0}}}]
  - name: "=0 PASSIVE: When an enemy is targeted by a Spell, gain 2 Armor."
    you: {<<: *you, board: [{card: Watcher, at: front 1}, {card: Imp, at: front 2}]}
    opponent: {board: [*brute]}
    steps: [{cast: Imp, choose: [Brute]}, {expect: {Watcher: {armor: 2}}}]
  - name: "-0: Pick-up 2 Gems. Pool one and attach the rest to this Troop."
    you: {<<: *you, board: [{card: Sifter, at: front 1}, *squire]}
    opponent: *opponent
    steps: [{cast: Sifter, choose: [green]}, {expect: {Sifter: {gems: 1}, you: {pond: 4, gem_deck: 2}}}]
  - name: "-0: Burn all enemy Troops. Those already Burning take 2 damage."
    you: {<<: *you, board: [{card: Stoker, at: front 1}]}
    opponent: {board: [*brute, {card: Wolf, at: front 2, statuses: [burn]}]}
    steps: [{cast: Stoker}, {expect: {Wolf: {life: 6}, Brute: {armor: 2, statuses: [burn]}}}]
  - name: "-0: Destroy another allied Troop. Summon a Troop that died this turn."
    you: {<<: *you, board: [{card: Raiser, at: front 1}, {card: Squire, at: front 2, life: 1}]}
    opponent: *opponent
    steps: [{cast: Raiser, choose: [front 3]}, {expect: {Squire: {at: front 3, life: 10}}}]
  - name: "-0: Reduce an enemy's Attack by 3, to a minimum of 2."
    you: {<<: *you, board: [{card: Sapper, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Sapper, choose: [Brute]}, {cast: Sapper, choose: [Imp]}, {expect: {Brute: {attack: 2}, Imp: {attack: 1}}}]
  - name: "-0: Fill your Mana Pond."
    you: {<<: *you, pond: [blue], board: [{card: Rain, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Rain}, {expect: {you: {pond: 4, gem_deck: 1}}}]
  - name: "-0: Pick-up cards until you find a Goblin. Add it to your hand and recycle the rest."
    you: {hand: [], deck: [Skull Gem, Scout, Recruit], board: [{card: Digger, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Digger}, {expect: {you: {hand: 1, deck: 2}}}, {play: Scout, at: front 2}]
