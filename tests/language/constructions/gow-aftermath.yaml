# Text that depends on what an ability has just done, or on where things stand.
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Imp, tags: [Daemon], life: 2}
  - {name: Wolf, tags: [Beast]}
  - {name: Brute, tags: [Orc]}
  - {name: Axe, type: weapon, attack: 3, breaking_point: 3, abilities: ["-0: This Weapon loses 2 BP.", "-0: Repair 1."]}
  - {name: Warden, type: hero, colors: [red], abilities: ["0-1: +1 Attack while a Weapon is equipped."]}
  - {name: Gale, abilities: ["-0: Deal 2 damage to the enemy Front-Line and Stun the survivors."]}
  - {name: Rally, abilities: ["-0: Deal 2 damage to all enemy Troops. Give all surviving allies 1 Armor."]}
  - {name: Sleet, abilities: ["-0: Deal 1 damage to all enemy Troops and Web those in the Back-Line."]}
  - {name: Changer, abilities: ["-0: Convert all your Souls into Gold."]}
  - {name: Spender, abilities: ["-0: Spend up to 3 Gold. Gain 2 Armor for each one spent."]}
  - {name: Rover, abilities: ["-0: Move this Troop to an empty Column."]}
  - {name: Hunter, abilities: ["=0 PASSIVE: +2 Attack against Beasts."]}
  - {name: Miller, abilities: ["-0: Discard 2 cards from the top of your Deck."]}
  - {name: Drummer, abilities: ["=0 PASSIVE: Your Troops gain 1 Armor after attacking."]}
  - {name: Caller, abilities: ["-0: Start a Red Storm.", "-0: Extend the Storm by 2 turns."]}
scenarios:
  - name: "-0: Extend the Storm by 2 turns."
    rules: {storm_turns: 1}
    you: {board: [{card: Caller, at: front 1}]}
    steps:
      - {cast: Caller}
      - {cast: Caller, ability: 2}
      - end_turn
      - end_turn
      - end_turn
      - {expect: {storm: red}}
      - end_turn
      - {expect: {storm: none}}
  - name: "-0: Deal 2 damage to the enemy Front-Line and Stun the survivors."
    you: {board: [{card: Gale, at: front 1}]}
    opponent: &opponent
      board: [{card: Imp, at: front 1}, {card: Wolf, at: front 2}, {card: Brute, at: back 2}]
    steps:
      - {cast: Gale}
      - expect: {Imp: {zone: destroyed}, Wolf: {life: 8, statuses: [stun]}, Brute: {life: 10, statuses: []}}
  - name: "-0: Deal 2 damage to all enemy Troops. Give all surviving allies 1 Armor."
    you: {board: [{card: Rally, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Rally}, {expect: {Rally: {armor: 1}, Wolf: {armor: 0}}}]
  - name: "-0: Deal 1 damage to all enemy Troops and Web those in the Back-Line."
    you: {board: [{card: Sleet, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Sleet}, {expect: {Wolf: {life: 9, statuses: []}, Brute: {life: 9, statuses: [web]}}}]
  - name: "-0: Convert all your Souls into Gold."
    you: {counters: {soul: 3, gold: 1}, board: [{card: Changer, at: front 1}]}
    steps: [{cast: Changer}, {expect: {you: {counters: {soul: 0, gold: 4}}}}]
  - name: "-0: Spend up to 3 Gold. Gain 2 Armor for each one spent."
    you: {counters: {gold: 5}, board: [{card: Spender, at: front 1}]}
    steps: [{cast: Spender, choose: [2]}, {expect: {you: {counters: {gold: 3}}, Spender: {armor: 4}}}]
  - name: "-0: Move this Troop to an empty Column."
    you: {board: [{card: Rover, at: front 1}, {card: Wolf, at: front 2}]}
    steps: [{refused: {cast: Rover, choose: [back 2]}}, {cast: Rover}, {expect: {Rover: {at: front 3}}}]
  - name: "=0 PASSIVE: +2 Attack against Beasts."
    you: {hand: [Skull Gem], board: [{card: Hunter, at: front 1}]}
    opponent: *opponent
    steps: [{attack: Hunter, target: Wolf}, {expect: {Wolf: {life: 6}, Hunter: {attack: 2}}}]
  - name: "-0: Discard 2 cards from the top of your Deck."
    you: {deck: [Imp, Wolf, Brute], board: [{card: Miller, at: front 1}]}
    steps: [{cast: Miller}, {expect: {you: {deck: 1}, Brute: {zone: deck}}}]
  - name: "=0 PASSIVE: Your Troops gain 1 Armor after attacking."
    you: {hand: [Skull Gem], board: [{card: Drummer, at: front 1}, {card: Brute, at: front 2}]}
    opponent: {board: [{card: Wolf, at: front 2}]}
    steps: [{attack: Brute, target: Wolf}, {expect: {Brute: {armor: 1}, Drummer: {armor: 0}}}]
  - name: "-0: Repair 1."
    you: {hero: {life: 20, weapon: Axe}}
    steps: [{cast: Axe}, {cast: Axe, ability: 2}, {expect: {Axe: {breaking_point: 2}, your hero: {life: 20}}}]
  - name: "0-1: +1 Attack while a Weapon is equipped."
    you: {hero: {card: Warden}, hand: [Axe]}
    opponent: {hero: {weapon: Axe}}
    steps: [{expect: {Warden: {attack: 0}}}, {play: Axe}, {expect: {Warden: {attack: 4}}}]
