defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Duo, colors: [blue, yellow], abilities: ["-2: Gain 1 Armor."]}
  - {name: Counter, abilities: ["-1: Deal damage to the enemy Hero equal to the number of Gems attached to this Troop."]}
  - {name: Pooler, abilities: ["-0: Pool 2 Gems."]}
  - {name: Spiller, abilities: ["=0 ADVANCED PASSIVE: Whenever a Gem overflows, gain 1 Gold Counter."]}
  - {name: Sage, type: hero, colors: [], abilities: ["-2: Gain 3 Armor."]}
  - {name: Wand, type: weapon, colors: [blue], breaking_point: 2, abilities: ["-1: Deal 2 damage to the enemy Hero."]}
  - {name: Idol, rarity: mythic, abilities: ["2: +3 Attack."]}
  - {name: Boner, abilities: ["-0: Attach a Skull Gem from your hand to this Troop.", "-1: Gain 1 Armor."]}
scenarios:
  - name: Attaching is free, unlimited, and open to the Hero
    you: {ap: 0, pond: [red, red, blue, red], board: [Pawn]}
    opponent: {board: [Page]}
    steps:
      - refused: {attach: red, to: Page}
      - refused: {attach: green, to: Pawn}
      - {attach: red, to: Pawn}
      - {attach: blue, to: Pawn}
      - {attach: red, to: your hero}
      - end_turn
      - end_turn
      - expect: {Pawn: {gems: 2}, your hero: {gems: 1}, you: {pond: 1}}
  - name: A unit's own colors pay in any mix, and the caster picks
    you: {board: [{card: Duo, gems: [blue, brown, yellow, yellow]}]}
    steps:
      - refused: {cast: Duo, choose: [brown]}
      - {cast: Duo, choose: [yellow, blue]}
      - {refused: {cast: Duo}, because: has 1}
      - expect: {Duo: {gems: 2, armor: 1}, you: {gem_deck: 2}}
  - name: Payment comes first, and off-color Gems count as attached
    you: {board: [{card: Counter, gems: [red, blue, blue]}]}
    steps: [{cast: Counter}, {expect: {enemy hero: {life: 33}}}]
  - name: Thresholds and Bonuses count only usable Gems
    you: {board: [{card: Flexer, gems: [red, blue]}, {card: Idol, gems: [red, red, blue]}]}
    steps: [{refused: {activate: Flexer}}, {expect: {Idol: {attack: 5}}}]
  - name: A Hero with no colors takes any, and its Weapon only its own
    you: {hero: {card: Sage, weapon: Wand, gems: [blue, green, red]}, hand: [Club]}
    steps:
      - cast: Wand
      - refused: {cast: Wand}
      - play: Club
      - expect: {Sage: {gems: 2}, enemy hero: {life: 33}}
      - cast: Sage
      - expect: {Sage: {armor: 3, gems: 0}}
  - name: Each Gem past the fourth overflows by itself, and any may go
    you: {pond: [red, red, red, red], gem_deck: [blue, green, yellow], board: [Pooler, Spiller]}
    steps:
      - {cast: Pooler, choose: [red, green]}
      - expect: {you: {pond: 4, gem_deck: 3, counters: {gold: 2}}}
      - refused: {attach: green, to: Pooler}
      - {attach: blue, to: Pooler}
  - name: Overflow among identical Gems asks nothing
    you: {pond: [red, red, red, red], gem_deck: [red]}
    steps: [pool, {expect: {you: {pond: 4, gem_deck: 1}}}]
  - name: An attached Skull has no color, and goes back to the main Deck
    you: {hand: [Skull Gem], board: [Boner]}
    opponent: {board: [Killer]}
    steps:
      - refused: {attach: skull, to: Boner}
      - cast: Boner
      - refused: {cast: Boner, ability: 2}
      - expect: {Boner: {gems: 1}}
      - end_turn
      - cast: Killer
      - expect: {you: {deck: 1, gem_deck: 0}}
