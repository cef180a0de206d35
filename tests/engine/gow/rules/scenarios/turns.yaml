defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Eager, abilities: ["-0: Gain 1 AP."]}
  - {name: Staller, abilities: ["-0: Your opponent loses 1 AP next turn."]}
  - {name: Sniper, abilities: ["=0 PASSIVE: This Troop can attack from the Back-Line."]}
  - {name: Grounded, abilities: ["=0 PASSIVE: This Troop can attack from the Back-Line.", "=0 PASSIVE: This Troop can't attack."]}
  - {name: Shouter, attack: 0, abilities: ["=0 PASSIVE: When this Troop attacks, gain 1 Soul Counter."]}
  - {name: Charger, abilities: ["-0: Attack with this Troop without using a Skull Gem."]}
  - name: Dusk
    abilities: ["=0 TEMPORARY ACTIVE: Gain 3 Attack.", "=0 PASSIVE: At the end of your turn, deal damage to the enemy Hero equal to this Troop's Attack."]
  - {name: Tired, abilities: ["-0: This Troop can't attack until the end of your next turn."]}
  - {name: Bully, abilities: ["=0 PASSIVE: Taunt."]}
scenarios:
  - name: The first turn has 1 AP, and is otherwise like any other
    turn: 1
    from: start
    you: {deck: [Skull Gem], gem_deck: [red], board: [Pawn]}
    steps:
      - expect: {you: {ap: 1, hand: 1, pond: 1}}
      - {attack: Pawn, target: enemy hero}
      - end_turn
      - expect: {opponent: {ap: 2}, enemy hero: {life: 33}}
  - name: Each paid action takes an AP, and unspent AP is lost
    you: {deck: [Pawn, Page], gem_deck: [red, red]}
    steps:
      - draw
      - pool
      - {refused: draw, because: AP}
      - end_turn
      - end_turn
      - end_turn
      - expect: {opponent: {ap: 2}}
  - name: No more than 3 AP are granted in a turn
    you: {deck: [Pawn, Page], board: [Eager]}
    steps: [draw, draw, {cast: Eager}, {cast: Eager}, {expect: {you: {ap: 1}}}]
  - name: No fewer than 1, and only for that turn
    you: {board: [Staller]}
    steps:
      - cast: Staller
      - cast: Staller
      - end_turn
      - expect: {opponent: {ap: 1}}
      - end_turn
      - end_turn
      - expect: {opponent: {ap: 2}}
  - name: Modifiers are added up before the limits apply
    you: {board: [Staller]}
    opponent: {board: [Eager]}
    steps: [{cast: Staller}, {cast: Staller}, end_turn, {cast: Eager}, {expect: {opponent: {ap: 1}}}]
  - name: An attack needs a Skull Gem, which is recycled, and is not answered
    you: {hand: [Skull Gem], board: [Pawn]}
    opponent: {board: [Wyrm]}
    steps:
      - {attack: Pawn, target: Wyrm}
      - {refused: {attack: Pawn, target: Wyrm}, because: Skull Gem}
      - expect: {Wyrm: {life: 18}, Pawn: {life: 10}, Skull Gem: {zone: deck}, you: {ap: 1}}
  - name: A new Troop attacks at once, as often as is paid for
    you: {ap: 3, hand: [Pawn, Skull Gem, Skull Gem, Skull Gem]}
    steps:
      - {play: Pawn, at: front 1}
      - {attack: Pawn, target: enemy hero}
      - {attack: Pawn, target: enemy hero}
      - {refused: {attack: Pawn, target: enemy hero}, because: AP}
      - expect: {enemy hero: {life: 31}}
  - name: Any front Troop is in reach, and the Hero only through a gap
    you: {hand: [Skull Gem, Skull Gem], board: [{card: Pawn, at: front 1}, {card: Page, at: back 1}]}
    opponent: {board: [Guard, Cog, Mouse]}
    steps:
      - {refused: {attack: Pawn, target: enemy hero}, because: Columns is empty}
      - {refused: {attack: Page, target: Mouse}, because: Back-Line}
      - refused: {attack: Pawn, target: Page}
      - {attack: Pawn, target: Mouse}
      - {attack: Pawn, target: enemy hero}
      - expect: {enemy hero: {life: 33}}
  - name: With lanes, a Troop attacks down its own Column and a Hero anywhere
    rules: {attack_lanes: true}
    you: {ap: 3, hero: {weapon: Club}, hand: [Skull Gem, Skull Gem, Skull Gem], board: [Pawn]}
    opponent: {board: [Mouse, Page]}
    steps:
      - {refused: {attack: Pawn, target: Page}, because: own Column}
      - refused: {attack: Pawn, target: enemy hero}
      - {attack: your hero, target: Page}
      - {attack: Pawn, target: Mouse}
      - {attack: Pawn, target: enemy hero}
      - expect: {Page: {life: 7}, enemy hero: {life: 33}}
  - name: An attack of 0 sets off triggers, and is not damage
    you: {hand: [Skull Gem], board: [Shouter]}
    opponent: {board: [{card: Flincher, statuses: [barrier, stun]}]}
    steps:
      - {attack: Shouter, target: Flincher}
      - expect: {you: {counters: {soul: 1}}, Flincher: {attack: 2, statuses: [barrier, stun]}}
  - name: Nobody acts in the other player's turn
    opponent: {pond: [red], hand: [Pawn], board: [Zapper, {card: Flexer, gems: [red, red]}]}
    steps:
      - {refused: {cast: Zapper, choose: [your hero]}, because: own Action Phase}
      - refused: {activate: Flexer}
      - refused: {play: Pawn, at: front 3}
      - refused: {attach: red, to: Zapper}
  - name: End-of-turn triggers come before TEMPORARY changes are undone
    you: {board: [Dusk]}
    steps: [{activate: Dusk}, end_turn, {expect: {enemy hero: {life: 30}, Dusk: {attack: 2}}}]
  - name: A card beats the book, and can't beats can
    you: {hand: [Skull Gem], board: [Pawn, Page, {card: Sniper, at: back 1}, {card: Grounded, at: back 2}]}
    steps:
      - refused: {attack: Grounded, target: enemy hero}
      - {attack: Sniper, target: enemy hero}
      - expect: {enemy hero: {life: 33}}
  - name: An attack by an effect is free
    you: {board: [Charger]}
    opponent: {board: [Pawn]}
    steps: [{cast: Charger, choose: [Pawn]}, {expect: {Pawn: {life: 8}, you: {ap: 2}}}]
  - name: A rule lasts as long as its card says
    you: {hand: [Skull Gem], board: [Tired]}
    steps:
      - cast: Tired
      - end_turn
      - end_turn
      - refused: {attack: Tired, target: enemy hero}
      - end_turn
      - end_turn
      - {attack: Tired, target: enemy hero}
  - name: A taunt draws every attack
    you: {hand: [Skull Gem], board: [Pawn]}
    opponent: {board: [Bully, Page]}
    steps:
      - refused: {attack: Pawn, target: Page}
      - refused: {attack: Pawn, target: enemy hero}
      - {attack: Pawn, target: Bully}
