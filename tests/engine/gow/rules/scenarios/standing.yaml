defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Ghost, abilities: ["=0 PASSIVE: This Troop can't be attacked."]}
  - {name: Gag, abilities: ["=0 PASSIVE: Enemy Troops can't cast Spells.", "=0 PASSIVE: Enemy Troops can't be swapped."]}
  - {name: Fog, abilities: ["=0 PASSIVE: Enemy Troops can't use Traits."]}
  - {name: Blight, abilities: ["=0 PASSIVE: Enemy Troops can't gain Life.", "=0 PASSIVE: Enemies can't be cleansed."]}
  - {name: Healer, abilities: ["-0: Heal 5 Life to an ally.", "-0: Give an ally 2 Life."]}
  - {name: Rock, abilities: ["=0 PASSIVE: This Troop can't be destroyed except by damage."]}
  - {name: Drought, abilities: ["=0 PASSIVE: Your opponent can't pool Gems.", "=0 PASSIVE: Your opponent can't play Weapons."]}
  - {name: Archer, abilities: ["=0 PASSIVE: This Troop can attack Back-Line Troops.", "=0 PASSIVE: This Troop can attack the enemy Hero directly."]}
  - {name: Needle, abilities: ["=0 PASSIVE: This Troop ignores Barrier."]}
  - {name: Lance, type: weapon, breaking_point: 3, abilities: ["=0 PASSIVE: Your Hero can attack even if you have no empty Column."]}
  - {name: Well, abilities: ["=0 PASSIVE: Your Mana Pond can hold 1 more Gem.", "=0 PASSIVE: Your Storms last 2 turns longer.", "-0: Start a Red Storm."]}
  - {name: Primer, abilities: ["-0: Your next Spell this turn deals 2 extra damage."]}
  - {name: Rain, abilities: ["-0: Deal 1 damage to all enemies."]}
  - {name: Ward, abilities: ["-0: Prevent the next 7 damage to an ally until your next turn."]}
  - {name: Capper, abilities: ["=0 PASSIVE: This Troop can't take more than 2 damage at once."]}
  - {name: Keen, abilities: ["=0 PASSIVE: This Troop's attacks deal True damage."]}
  - {name: Bodyguard, abilities: ["=0 PASSIVE: When your Hero would take damage, you may have this Troop take that damage instead."]}
  - {name: Loan, abilities: ["-0: Take control of an enemy Troop until the end of the turn."]}
  - {name: Rally, abilities: ["-0: Gain 2 Attack until your next turn.", "-0: Gain 3 Armor for 2 turns."]}
  - {name: Mother, abilities: ["=0 PASSIVE: Other allied Troops have +2 Life."]}
scenarios:
  - name: Can't be attacked, and can't be destroyed
    you: {hand: [Skull Gem], board: [Killer]}
    opponent: {board: [Ghost, Rock]}
    steps: [{refused: {attack: Killer, target: Ghost}}, {cast: Killer, choose: [Rock]}, {expect: {Rock: {zone: play}}}]
  - name: Can't cast, swap or use Traits
    you: {board: [Zapper, {card: Flexer, at: back 1, gems: [red, red]}]}
    opponent: {board: [Gag, Fog]}
    steps: [{refused: {cast: Zapper, choose: [Gag]}}, {refused: {swap: 1}}, {refused: {activate: Flexer}}]
  - name: Can't gain Life, or be cleansed even by a roll
    from: start
    you: {board: [Healer, Nurse, {card: Pawn, life: 4, statuses: [web]}]}
    opponent: {board: [Blight]}
    steps:
      - {cast: Healer, choose: [Pawn]}
      - {cast: Healer, ability: 2, choose: [Pawn]}
      - {cast: Nurse, choose: [Pawn]}
      - expect: {Pawn: {life: 4, statuses: [web]}}
  - name: A player can't pool, or play some cards
    from: start
    you: {hand: [Club, Pawn], gem_deck: [red]}
    opponent: {board: [Drought]}
    steps: [{refused: pool}, {refused: {play: Club}}, {play: Pawn, at: front 1}, {expect: {you: {pond: 0}}}]
  - name: Reaching past the Front-Line
    you: {hand: [Skull Gem, Skull Gem], board: [Archer]}
    opponent: {board: [Pawn, Page, Cog, {card: Guard, at: back 1}]}
    steps: [{attack: Archer, target: Guard}, {attack: Archer, target: enemy hero}, {expect: {Guard: {armor: 2}, enemy hero: {life: 33}}}]
  - name: Passing a Barrier, and attacking from behind a full board
    you: {hero: {weapon: Lance}, hand: [Skull Gem, Skull Gem], board: [Needle, Pawn, Page]}
    opponent: {board: [{card: Cog, statuses: [barrier]}]}
    steps:
      - {attack: Needle, target: Cog}
      - {attack: your hero, target: enemy hero}
      - expect: {Cog: {life: 8, statuses: [barrier]}, enemy hero: {life: 33}}
  - name: A larger pond and a longer Storm
    rules: {storm_turns: 1}
    you: {pond: [red, red, red, red], gem_deck: [blue], board: [Well]}
    steps: [pool, {cast: Well}, end_turn, end_turn, end_turn, {expect: {storm: red, you: {pond: 5}}}, end_turn, {expect: {storm: none}}]
  - name: A rule for the next Spell covers all of its hits, and no later Spell
    you: {board: [Primer, Rain]}
    opponent: {board: [Pawn]}
    steps: [{cast: Primer}, {cast: Rain}, {cast: Rain}, {expect: {Pawn: {life: 6}, enemy hero: {life: 31}}}]
  - name: Prevention is a budget, and a cap is for each hit
    you: {board: [Ward, Capper]}
    opponent: {board: [Zapper]}
    steps:
      - {cast: Ward, choose: [Ward]}
      - end_turn
      - {cast: Zapper, choose: [Ward]}
      - {cast: Zapper, choose: [Ward]}
      - {cast: Zapper, choose: [Capper]}
      - expect: {Ward: {life: 7}, Capper: {life: 8}}
  - name: A rule may make damage True
    you: {hand: [Skull Gem], board: [Keen]}
    opponent: {board: [Guard]}
    steps: [{attack: Keen, target: Guard}, {expect: {Guard: {armor: 4, life: 8}}}]
  - name: A replacement that is declined lets the damage through
    you: {board: [Zapper]}
    opponent: {board: [Bodyguard]}
    steps:
      - {cast: Zapper, choose: [enemy hero, "no"]}
      - {cast: Zapper, choose: [enemy hero, "yes"]}
      - expect: {enemy hero: {life: 30}, Bodyguard: {life: 5}}
  - name: A borrowed Troop goes back to its slot
    you: {board: [Loan]}
    opponent: {board: [{card: Pawn, at: front 2}]}
    steps: [{cast: Loan, choose: [back 1]}, {expect: {Pawn: {at: back 1}}}, end_turn, {expect: {Pawn: {at: front 2}}}]
  - name: Durations end when they say
    you: {board: [Rally]}
    steps:
      - cast: Rally
      - {cast: Rally, ability: 2}
      - end_turn
      - expect: {Rally: {attack: 4, armor: 3}}
      - end_turn
      - expect: {Rally: {attack: 2, armor: 3}}
      - end_turn
      - expect: {Rally: {armor: 0}}
  - name: Life from a Trait covers newcomers, and its loss doesn't kill
    you: {hand: [Mouse], board: [Mother]}
    opponent: {board: [Piercer, Killer]}
    steps:
      - {play: Mouse, at: front 2}
      - expect: {Mouse: {life: 4}}
      - end_turn
      - {cast: Piercer, choose: [Mouse]}
      - {cast: Killer, choose: [Mother]}
      - expect: {Mouse: {life: 1}}
