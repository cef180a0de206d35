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
  - {name: Banner, abilities: ["=0 PASSIVE: Your other Troops have +1 Attack."]}
  - {name: Gemmed, abilities: ["=0 PASSIVE: This Troop has +2 Attack for each Gem attached to it."]}
  - {name: Wounded, abilities: ["=0 PASSIVE: While damaged, this Troop has +3 Attack."]}
  - {name: Bonused, rarity: mythic, abilities: ["1,3: +2 Attack and +1 Armor."]}
  - {name: Warded, abilities: ["=0 PASSIVE: Adjacent allies can't be Poisoned.", "-0: Poison all allies."]}
  - {name: Spellproof, abilities: ["=0 PASSIVE: Immune to Spell damage."]}
  - {name: Sleeper, abilities: ["=0 PASSIVE: This Troop can't attack unless it is damaged."]}
  - {name: Shade, abilities: ["=0 PASSIVE: This Troop can't be targeted by enemy Spells."]}
  - {name: Bodyguard, abilities: ["=0 PASSIVE: Your Hero can't be attacked while you control another Troop."]}
  - {name: Blighter, abilities: ["=0 PASSIVE: Enemies can't be healed.", "-0: Heal all Troops for 1."]}
  - {name: Jailer, abilities: ["-0: Your opponent can't draw cards next turn."]}
  - {name: Archer, abilities: ["=0 PASSIVE: This Troop can attack Back-Line Troops."]}
  - {name: Slinger, abilities: ["=0 PASSIVE: Your Troops can attack from the Back-Line."]}
  - {name: Taunter, abilities: ["=0 PASSIVE: Enemies must attack this Troop if able."]}
  - {name: Phaser, abilities: ["=0 PASSIVE: This Troop ignores Barrier."]}
  - {name: Cleaver, abilities: ["=0 PASSIVE: This Troop's attacks carry over."]}
  - {name: Thrifty, abilities: ["=0 PASSIVE: Your Spells cost 2 less, to a minimum of 1.", "-2: Gain 1 Gold."]}
  - {name: Tollkeeper, abilities: ["=0 PASSIVE: Enemy Spells cost 1 more."]}
  - {name: Reservoir, abilities: ["=0 PASSIVE: Your Mana Pond can hold 1 extra Gem."]}
  - {name: Stormcaller, abilities: ["=0 PASSIVE: Storms you start last 1 turn longer.", "-0: Start a Red Storm."]}
  - {name: Plated, abilities: ["=0 PASSIVE: This Troop takes 1 less damage from attacks."]}
  - {name: Hunter, abilities: ["=0 PASSIVE: This Troop deals double damage to Beasts."]}
  - {name: Cushion, abilities: ["=0 PASSIVE: Your Hero takes half damage (rUp)."]}
  - {name: Limiter, abilities: ["=0 PASSIVE: This Troop can't take more than 3 damage at once."]}
  - {name: Keen, abilities: ["=0 PASSIVE: This Troop's attacks deal True damage."]}
  - {name: Dodger, abilities: ["=0 PASSIVE: The first time this Troop takes damage each turn, prevent it."]}
  - {name: Winder, abilities: ["-0: This Troop's next attack deals double damage."]}
  - {name: Shielder, abilities: ["-0: Prevent the next 4 damage to your Hero until your next turn."]}
  - {name: Phoenix, abilities: ["=0 PASSIVE: When this Troop would die, return it to your hand instead."]}
  - {name: Survivor, abilities: ["=0 PASSIVE: When this Troop would die, it survives with 1 Life instead."]}
  - {name: Decoy, abilities: ["=0 PASSIVE: If your Hero would take damage, this Troop takes it instead."]}
  - {name: Twofold, abilities: ["=0 PASSIVE: Has +1 Attack. When this Troop dies, gain 1 Gold."]}
  - {name: Needy, abilities: ["-0: This turn, your Traits need 1 more Gem.", "=1 ACTIVE: Gain 1 Gold."]}
  - {name: Vaulter, abilities: ["=0 PASSIVE: This Troop can attack the enemy Hero directly."]}
  - {name: Escort, abilities: ["=0 PASSIVE: Your Hero can attack without an empty Column."]}
  - {name: Sealer, abilities: ["=0 PASSIVE: Players can't summon Troops.", "-0: Gain 1 Gold and summon a random Dragon from your Deck."]}
  - {name: Hider, abilities: ["=0 PASSIVE: This Troop can't be attacked while you control another Troop."]}
  - {name: Stalwart, abilities: ["=0 PASSIVE: Can't be destroyed except by damage.", "-0: Destroy all allied Troops."]}
  - {name: Corroder, abilities: ["=0 PASSIVE: Enemy Troops can't gain Armor.", "-0: Give all Troops 1 Armor and 1 Life."]}
  - {name: Rooter, abilities: ["=0 PASSIVE: Enemy Troops can't swap."]}
scenarios:
  - name: "=0 PASSIVE: Your other Troops have +1 Attack."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Banner, at: front 1}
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
      - {play: Recruit, at: front 3}
      - end_turn
      - end_turn
      - {expect: {Recruit: {attack: 2}, Page: {attack: 2}, Banner: {attack: 2}, Imp: {attack: 1}}}
  - name: "=0 PASSIVE: This Troop has +2 Attack for each Gem attached to it."
    you: {<<: *you, board: [{card: Gemmed, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{attach: blue, to: Gemmed}, {expect: {Gemmed: {attack: 4}}}]
  - name: "=0 PASSIVE: While damaged, this Troop has +3 Attack."
    you: {<<: *you, board: [{card: Wounded, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {expect: {Wounded: {attack: 2}}}
      - end_turn
      - {cast: Imp, choose: [Wounded]}
      - {expect: {Wounded: {attack: 5}}}
  - name: "1,3: +2 Attack and +1 Armor."
    you: {<<: *you, board: [{card: Bonused, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {expect: {Bonused: {attack: 2}}}
      - {attach: red, to: Bonused}
      - {expect: {Bonused: {attack: 4, armor: 1}}}
  - name: "=0 PASSIVE: Adjacent allies can't be Poisoned."
    you: {<<: *you, board: [{card: Warded, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Warded}
      - {expect: {Squire: {statuses: []}, Page: {statuses: [poison]}, Warded: {statuses: [poison]}}}
  - name: "=0 PASSIVE: Immune to Spell damage."
    you: {<<: *you, board: [{card: Spellproof, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {cast: Imp, choose: [Spellproof]}
      - {attack: Wolf, target: Spellproof}
      - {expect: {Spellproof: {life: 7}}}
  - name: "=0 PASSIVE: This Troop can't attack unless it is damaged."
    you: {<<: *you, board: [{card: Sleeper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {attack: Sleeper, target: Wolf}}
      - end_turn
      - {cast: Imp, choose: [Sleeper]}
      - end_turn
      - {attack: Sleeper, target: Wolf}
  - name: "=0 PASSIVE: This Troop can't be targeted by enemy Spells."
    you: {<<: *you, board: [{card: Shade, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {refused: {cast: Imp, choose: [Shade]}}, {attack: Wolf, target: Shade}]
  - name: "=0 PASSIVE: Your Hero can't be attacked while you control another Troop."
    you: {<<: *you, board: [{card: Bodyguard, at: front 1}]}
    opponent: *opponent
    steps: [end_turn, {attack: Wolf, target: your hero}, {expect: {your hero: {life: 32}}}]
  - name: "=0 PASSIVE: Enemies can't be healed."
    you: {<<: *you, board: [{card: Blighter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Blighter}, {expect: {Wolf: {life: 6}, Squire: {life: 7}}}]
  - name: "-0: Your opponent can't draw cards next turn."
    you: {<<: *you, board: [{card: Jailer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Jailer}
      - end_turn
      - {expect: {opponent: {hand: 2}}}
      - end_turn
      - end_turn
      - {expect: {opponent: {hand: 3}}}
  - name: "=0 PASSIVE: This Troop can attack Back-Line Troops."
    you: {<<: *you, board: [{card: Archer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {attack: Squire, target: Imp}}
      - {attack: Archer, target: Imp}
      - {expect: {Imp: {life: 1}}}
  - name: "=0 PASSIVE: Your Troops can attack from the Back-Line."
    you: {<<: *you, board: [{card: Slinger, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{attack: Page, target: Wolf}, {expect: {Wolf: {life: 5}}}]
  - name: "=0 PASSIVE: Enemies must attack this Troop if able."
    you: {<<: *you, board: [{card: Taunter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {refused: {attack: Wolf, target: Squire}}
      - {refused: {attack: Wolf, target: your hero}}
      - {attack: Wolf, target: Taunter}
  - name: "=0 PASSIVE: This Troop ignores Barrier."
    you: {<<: *you, board: [{card: Phaser, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *imp, {card: Wolf, at: front 2, life: 6, statuses: [barrier]}]}
    steps: [{attack: Phaser, target: Wolf}, {expect: {Wolf: {life: 4}}}]
  - name: "=0 PASSIVE: This Troop's attacks carry over."
    you: {<<: *you, board: [{card: Cleaver, at: front 1, attack: 12}, *squire, *page]}
    opponent: *opponent
    steps: [{attack: Cleaver, target: Brute}, {expect: {Brute: {zone: destroyed}, Imp: {life: 2}}}]
  - name: "=0 PASSIVE: Your Spells cost 2 less, to a minimum of 1."
    you: {<<: *you, board: [{card: Thrifty, at: front 1, gems: [red, red]}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Thrifty}, {expect: {Thrifty: {gems: 1}}}]
  - name: "=0 PASSIVE: Enemy Spells cost 1 more."
    you: {<<: *you, board: [{card: Tollkeeper, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {refused: {cast: Imp, choose: [Tollkeeper]}}]
  - name: "=0 PASSIVE: Your Mana Pond can hold 1 extra Gem."
    you: {<<: *you, board: [{card: Reservoir, at: front 1}, *squire, *page], pond: [red, red, red, red]}
    opponent: *opponent
    steps: [pool, {expect: {you: {pond: 5}}}]
  - name: "=0 PASSIVE: Storms you start last 1 turn longer."
    you: {<<: *you, board: [{card: Stormcaller, at: front 1}, *squire, *page]}
    opponent: *opponent
    rules: {storm_turns: 1}
    steps:
      - {cast: Stormcaller}
      - end_turn
      - end_turn
      - {expect: {storm: red}}
      - end_turn
      - {expect: {storm: none}}
  - name: "=0 PASSIVE: This Troop takes 1 less damage from attacks."
    you: {<<: *you, board: [{card: Plated, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {attack: Brute, target: Plated}
      - {cast: Imp, choose: [Plated]}
      - {expect: {Plated: {life: 4}}}
  - name: "=0 PASSIVE: This Troop deals double damage to Beasts."
    you: {<<: *you, board: [{card: Hunter, at: front 1}, *squire, *page], hand: [Skull Gem, Skull Gem]}
    opponent: *opponent
    steps:
      - {attack: Hunter, target: Wolf}
      - {attack: Hunter, target: Brute}
      - {expect: {Wolf: {life: 2}, Brute: {armor: 0, life: 9}}}
  - name: "=0 PASSIVE: Your Hero takes half damage (rUp)."
    you: {<<: *you, board: [{card: Cushion, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [your hero]}, {expect: {your hero: {life: 33}}}]
  - name: "=0 PASSIVE: This Troop can't take more than 3 damage at once."
    you: {<<: *you, board: [{card: Limiter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {attack: Brute, target: Limiter}, {expect: {Limiter: {life: 7}}}]
  - name: "=0 PASSIVE: This Troop's attacks deal True damage."
    you: {<<: *you, board: [{card: Keen, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{attack: Keen, target: Brute}, {expect: {Brute: {armor: 2, life: 7}}}]
  - name: "=0 PASSIVE: The first time this Troop takes damage each turn, prevent it."
    you: {<<: *you, board: [{card: Dodger, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {cast: Imp, choose: [Dodger]}
      - {cast: Imp, choose: [Dodger]}
      - {expect: {Dodger: {life: 7}}}
  - name: "-0: This Troop's next attack deals double damage."
    you: {<<: *you, board: [{card: Winder, at: front 1}, *squire, *page], hand: [Skull Gem, Skull Gem]}
    opponent: *opponent
    steps:
      - {cast: Winder}
      - {attack: Winder, target: enemy hero}
      - {attack: Winder, target: enemy hero}
      - {expect: {enemy hero: {life: 29}}}
  - name: "-0: Prevent the next 4 damage to your Hero until your next turn."
    you: {<<: *you, board: [{card: Shielder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Shielder}
      - end_turn
      - {cast: Imp, choose: [your hero]}
      - {cast: Imp, choose: [your hero]}
      - {expect: {your hero: {life: 33}}}
  - name: "=0 PASSIVE: When this Troop would die, return it to your hand instead."
    you: {<<: *you, board: [{card: Phoenix, at: front 1, life: 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [Phoenix]}, {expect: {Phoenix: {zone: hand}}}]
  - name: "=0 PASSIVE: When this Troop would die, it survives with 1 Life instead."
    you: {<<: *you, board: [{card: Survivor, at: front 1, life: 2}, *squire, *page]}
    opponent: *opponent
    steps:
      - end_turn
      - {cast: Imp, choose: [Survivor]}
      - {expect: {Survivor: {life: 1}}}
      - {cast: Imp, choose: [Survivor]}
      - {expect: {Survivor: {zone: destroyed}}}
  - name: "=0 PASSIVE: If your Hero would take damage, this Troop takes it instead."
    you: {<<: *you, board: [{card: Decoy, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {cast: Imp, choose: [your hero]}, {expect: {your hero: {life: 35}, Decoy: {life: 7}}}]
  - name: "=0 PASSIVE: Has +1 Attack. When this Troop dies, gain 1 Gold."
    you: {<<: *you, board: [{card: Twofold, at: front 1, life: 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {expect: {Twofold: {attack: 3}}}
      - end_turn
      - {cast: Imp, choose: [Twofold]}
      - {expect: {you: {counters: {gold: 6}}}}
  - name: "-0: This turn, your Traits need 1 more Gem."
    you: {<<: *you, board: [{card: Needy, at: front 1, gems: [red]}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Needy}, {refused: {activate: Needy}}, {attach: red, to: Needy}, {activate: Needy}]
  - name: "=0 PASSIVE: This Troop can attack the enemy Hero directly."
    you: {<<: *you, board: [{card: Vaulter, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, *wolf, {card: Spy, at: front 3}]}
    steps:
      - {refused: {attack: Squire, target: enemy hero}}
      - {attack: Vaulter, target: enemy hero}
      - {expect: {enemy hero: {life: 33}}}
  - name: "=0 PASSIVE: Your Hero can attack without an empty Column."
    you: {<<: *you, board: [{card: Escort, at: front 1}, *squire, *page], hero: {weapon: Axe}, hand: [Recruit, Skull Gem]}
    opponent: *opponent
    steps: [{play: Recruit, at: front 3}, {attack: your hero, target: Wolf}, {expect: {Wolf: {life: 3}}}]
  - name: "=0 PASSIVE: Players can't summon Troops."
    you: {<<: *you, board: [{card: Sealer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Sealer}, {expect: {Drake: {zone: deck}, you: {counters: {gold: 6}}}}]
  - name: "=0 PASSIVE: This Troop can't be attacked while you control another Troop."
    you: {<<: *you, board: [{card: Hider, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [end_turn, {refused: {attack: Wolf, target: Hider}}, {attack: Wolf, target: Squire}]
  - name: "=0 PASSIVE: Can't be destroyed except by damage."
    you: {<<: *you, board: [{card: Stalwart, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Stalwart}, {expect: {Stalwart: {zone: play}, Page: {zone: destroyed}}}]
  - name: "=0 PASSIVE: Enemy Troops can't gain Armor."
    you: {<<: *you, board: [{card: Corroder, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Corroder}, {expect: {Wolf: {armor: 0, life: 7}, Page: {armor: 1}}}]
  - name: "=0 PASSIVE: Enemy Troops can't swap."
    you: {<<: *you, board: [{card: Rooter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{swap: 2}, end_turn, {refused: {swap: 1}}]
