game: gow
cards:
  - &troop {name: Post, type: troop, rarity: common, colors: [red], attack: 2, life: 20}
  - {<<: *troop, name: Wall}
  - {<<: *troop, name: Archer, abilities: ["-1: Deal 5 damage to the enemy Hero."]}
  - {<<: *troop, name: Quaker, abilities: ["-0: Deal 3 damage to an enemy Column."]}
  - {<<: *troop, name: Sweeper, abilities: ["-0: Deal 3 damage to the enemy Front-Line."]}
  - {<<: *troop, name: Drifter, abilities: ["-0: This Troop moves to an empty Column."]}
  - {<<: *troop, name: Leader, abilities: ["-0: Give adjacent allies 1 Armor."]}
  - {<<: *troop, name: Rusher, abilities: ["-0: Gain 1 AP."]}
  - {<<: *troop, name: Slower, abilities: ["-0: Your opponent loses 1 AP."]}
  - {<<: *troop, name: Smith, abilities: ["=0 ACTIVE: Gain 1 Armor."]}
  - {<<: *troop, name: Hermit, abilities: ["=0 ACTIVE: Gain 1 Armor. Once per turn."]}
  - {<<: *troop, name: King, rarity: legendary}
  - {<<: *troop, name: Titan, rarity: mythic}
  - {name: Axe, type: weapon, rarity: common, attack: 3, breaking_point: 5}
  - {name: Knight, type: hero}
  - {name: Baron, type: hero, life: 35}
scenarios:
  - name: Burn
    rules: {burn_damage: 2}
    opponent: {board: [{card: Post, statuses: [burn]}]}
    dice: [6]
    steps: [end_turn, {expect: {Post: {life: 18}}}]
  - name: Poison
    rules: {poison_damage: 4}
    opponent: {board: [{card: Post, armor: 5, statuses: [poison]}]}
    coins: [tails]
    steps: [end_turn, {expect: {Post: {life: 16}}}]
  - name: Death's Mark on more faces
    rules: {deaths_mark_calls: 3}
    opponent: {board: [{card: Post, statuses: [death's mark]}, {card: Wall, statuses: [death's mark]}]}
    dice: [3, 4, 6]
    steps: [end_turn, {expect: {Post: {zone: destroyed}, Wall: {zone: play}}}]
  - name: Death's Mark on a larger die
    rules: {deaths_mark_die: 20}
    opponent: {board: [{card: Post, statuses: [death's mark]}]}
    dice: [20, 6]
    steps: [end_turn, {expect: {Post: {zone: play}}}]
  - name: With a die of two faces, the second cleanse roll is certain
    rules: {cleanse_die: 2}
    opponent: {board: [{card: Post, statuses: [stun]}]}
    dice: [2]
    steps: [end_turn, {expect: {Post: {statuses: [stun]}}}, end_turn, end_turn, {expect: {Post: {statuses: []}}}]
  - name: The first cleanse roll
    rules: {cleanse_calls: 3}
    opponent: {board: [{card: Post, statuses: [silence, stun]}]}
    dice: [3, 4]
    steps: [end_turn, {expect: {Post: {statuses: [stun]}}}]
  - name: Later cleanse rolls
    rules: {cleanse_step: 3}
    opponent: {board: [{card: Post, statuses: [silence, stun]}]}
    dice: [2, 2, 4, 5]
    steps: [end_turn, end_turn, end_turn, {expect: {Post: {statuses: [stun]}}}]
  - name: Disease
    rules: {disease_multiplier: 3}
    you: {board: [{card: Archer, gems: 5, statuses: [disease]}]}
    steps: [{cast: Archer}, {expect: {Archer: {gems: 2}}}, {refused: {cast: Archer}}]
  - name: Freeze
    rules: {freeze_gems: 2}
    you: {board: [{card: Post, statuses: [freeze]}], pond: [red, red, red]}
    steps:
      - {attach: red, to: Post}
      - {attach: red, to: Post}
      - {refused: {attach: red, to: Post}, because: its two Gems}
  - name: Hunter's Mark
    rules: {hunters_mark_multiplier: 3}
    you: {board: [Post], hand: [Skull Gem]}
    opponent: {board: [{card: Wall, statuses: [hunter's mark]}]}
    steps: [{attack: Post, target: Wall}, {expect: {Wall: {life: 14}}}]
  - name: Enrage
    rules: {enrage_multiplier: 4}
    you: {board: [{card: Post, statuses: [enrage]}], hand: [Skull Gem]}
    opponent: {board: [Wall]}
    steps: [{attack: Post, target: Wall}, {expect: {Wall: {life: 12}}}]
  - name: Mana Burn
    rules: {mana_burn_gems: 2}
    opponent: {board: [{card: Post, gems: 3, statuses: [mana burn]}]}
    dice: [6]
    steps: [end_turn, {expect: {Post: {gems: 1}}}]
  - name: Web
    rules: {web_number: 2}
    you: {board: [{card: Archer, gems: 1, statuses: [web]}]}
    steps: [{cast: Archer}, {expect: {enemy hero: {life: 33}}}]
  - name: Enchant
    rules: {enchant_gems: 3}
    opponent: {board: [{card: Post, statuses: [enchant]}], gem_deck: [green, red, blue, red, red]}
    steps: [end_turn, {expect: {Post: {gems: 2}}}]
  - name: A Storm's Gems
    rules: {storm_cards: 3}
    storm: red
    opponent: {gem_deck: [green, red, blue, red, red]}
    steps: [end_turn, {expect: {opponent: {pond: 3}}}]
  - name: A Storm's length
    rules: {storm_turns: 1}
    storm: red
    steps: [end_turn, end_turn, {expect: {storm: none}}]
  - name: The turn limit
    rules: {turn_limit: 3}
    steps: [end_turn, {expect: {result: timeout}}]
  - name: The draw and the pool
    rules: {draws_per_turn: 2, pools_per_turn: 0}
    opponent: {deck: [Post, Post, Post], gem_deck: [red]}
    steps: [end_turn, {expect: {opponent: {hand: 2, pond: 0}}}]
  - name: The Mana Pond
    rules: {pond_size: 5}
    you: {pond: [red, red, red, red], gem_deck: [red, red]}
    steps: [pool, {expect: {you: {pond: 5}}}, pool, {expect: {you: {pond: 5, gem_deck: 1}}}]
  - name: A turn's own AP is not held to the most that cards can make it
    rules: {ap_per_turn: 4}
    you: {board: [Rusher]}
    steps: [{cast: Rusher}, {expect: {you: {ap: 4}}}, end_turn, {expect: {opponent: {ap: 4}}}]
  - name: The first turn's AP
    rules: {first_turn_ap: 3}
    turn: 1
    from: start
    steps: [{expect: {you: {ap: 3}}}, end_turn, {expect: {opponent: {ap: 2}}}]
  - name: The most and the least AP
    rules: {max_ap: 4, min_ap: 0}
    you: {board: [Rusher, Slower]}
    steps:
      [{cast: Rusher}, {cast: Rusher}, {cast: Rusher}, {expect: {you: {ap: 4}}},
       {cast: Slower}, {cast: Slower}, {cast: Slower}, end_turn, {expect: {opponent: {ap: 0}}}]
  - name: What moves cost
    rules: {troop_ap: 2, weapon_ap: 3, attack_ap: 0, draw_ap: 4, pool_ap: 5}
    you: {ap: 15, hand: [Post, Wall, Axe, Skull Gem], deck: [Archer], gem_deck: [red]}
    steps:
      - {play: Post}
      - {expect: {you: {ap: 13}}}
      - {play: Axe}
      - {expect: {you: {ap: 10}}}
      - draw
      - pool
      - {attack: Post}
      - {expect: {you: {ap: 1}}}
      - {refused: {play: Wall}, because: "costs 2 AP, and only 1 is left"}
  - name: A Weapon's wear
    rules: {weapon_wear: 2}
    you: {hero: {weapon: Axe}, hand: [Skull Gem]}
    steps: [{attack: your hero}, {expect: {Axe: {breaking_point: 3}}}]
  - name: A Hero has the usual Life unless its card says otherwise
    rules: {hero_life: 20}
    you: {hero: Knight}
    opponent: {hero: Baron}
    steps: [{expect: {Knight: {life: 20}, Baron: {life: 35}}}]
  - name: So has a blank Hero
    rules: {hero_life: 20}
    steps: [{expect: {your hero: {life: 20}}}]
  - name: A Trait's uses, unless it prints a limit
    rules: {trait_uses: 2}
    you: {board: [Smith, Hermit]}
    steps:
      [{activate: Smith}, {activate: Smith}, {refused: {activate: Smith}},
       {activate: Hermit}, {refused: {activate: Hermit}}]
  - name: Two Legends or Mythics
    rules: {legend_limit: 2}
    you: {board: [King], hand: [Titan, Titan]}
    steps: [{play: Titan}, {refused: {play: Titan}, because: only two}]
  - name: A Mythic in its Column
    rules: {mythic_column_hits: 1}
    you: {board: [Quaker]}
    opponent: {board: [Titan]}
    steps: [{cast: Quaker, choose: [column 1]}, {expect: {Titan: {life: 17}}}]
  - name: Three Troops don't hide the Hero of four Columns
    rules: {columns: 4}
    you: {board: [{card: Archer}], hand: [Skull Gem]}
    opponent: {board: [Post, Post, Post], hand: [Wall]}
    steps:
      - {attack: Archer, target: enemy hero}
      - end_turn
      - {play: Wall}
      - {expect: {Wall: {at: front 4}}}
  - name: The last of six Columns is hit, swapped and stepped up in
    rules: {columns: 6}
    you: {board: [Quaker, {card: Smith, at: front 6}, {card: Hermit, at: back 6}], hand: [Titan]}
    opponent: {board: [{card: Post, at: front 6, life: 3}, {card: Wall, at: back 6}, {card: Archer, at: front 3}]}
    steps:
      - {cast: Quaker, choose: [column 6]}
      - {expect: {Post: {zone: destroyed}, Wall: {at: front 6, life: 17}, Archer: {life: 20}}}
      - {swap: 6}
      - {refused: {play: Titan, at: front 6}}
      - {play: Titan, at: front 5}
      - {expect: {Hermit: {at: front 6}, Smith: {at: back 6}}}
  - name: Rows and neighbours on five Columns
    rules: {columns: 5}
    you:
      board:
        [{card: Leader, at: front 4}, {card: Sweeper, at: front 5}, {card: Smith, at: back 4},
         {card: Hermit, at: back 5}, {card: Archer, at: front 1}]
    opponent: {board: [{card: Post, at: front 5}, {card: Wall, at: back 5}]}
    steps:
      - {cast: Leader}
      - {cast: Sweeper}
      - expect: {Sweeper: {armor: 1}, Smith: {armor: 1}, Hermit: {armor: 0}, Archer: {armor: 0}}
      - expect: {Post: {life: 17}, Wall: {life: 20}}
  - name: One Troop hides the Hero of one Column
    rules: {columns: 1}
    you: {board: [Post], hand: [Skull Gem, Archer, Smith]}
    opponent: {board: [Wall]}
    steps:
      - {refused: {attack: Post, target: enemy hero}}
      - {play: Archer}
      - {expect: {Archer: {at: back 1}}}
      - {refused: {play: Smith}}
  - name: A Hero fills no Column
    rules: {columns: 2}
    you: {board: [{card: Drifter, at: front 2}]}
    steps: [{cast: Drifter}, {expect: {Drifter: {at: front 1}}}]
  - name: Lanes on four Columns
    rules: {attack_lanes: true, columns: 4}
    you: {board: [{card: Post, at: front 4}], hand: [Skull Gem]}
    opponent: {board: [{card: Wall, at: front 1}, {card: Archer, at: front 4}]}
    steps: [{refused: {attack: Post, target: Wall}}, {attack: Post, target: Archer}]
