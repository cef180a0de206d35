defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Dummy}
  - {name: Noble, rarity: epic}
  - {name: Spark, abilities: ["-0: Gain 1 Armor."]}
  - {name: Costly, abilities: ["-2: Gain 1 Armor."]}
  - {name: Diarist, abilities: ["-0: If you cast a Spell last turn, gain 1 Gold Counter."]}
  - {name: Encore, abilities: ["-0: If you've cast another Spell this turn, gain 1 Gold Counter."]}
  - {name: Snob, rarity: rare, abilities: ["-0: Deal 3 damage to all enemies with lower rarity than this Troop."]}
  - {name: Miser, abilities: ["=0 PASSIVE: Your opponent can't gain Gold Counters."]}
  - {name: Earner, abilities: ["-0: Gain 2 Gold Counters and 1 Soul Counter."]}
  - {name: Critic, abilities: ["=0 PASSIVE: When an ally casts a Spell that costs 2 or more, gain 1 Gold Counter."]}
scenarios:
  - name: Your last turn is the one before your opponent's
    you: {board: [Diarist]}
    steps:
      - {cast: Diarist}
      - expect: {you: {counters: {gold: 0}}}
      - end_turn
      - end_turn
      - {cast: Diarist}
      - expect: {you: {counters: {gold: 1}}}
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - {cast: Diarist}
      - expect: {you: {counters: {gold: 1}}}
  - name: A Spell is not another Spell
    you: {board: [Encore]}
    steps: [{cast: Encore}, {expect: {you: {counters: {gold: 0}}}}]
  - name: A Spell after another
    you: {board: [Spark, Encore]}
    steps: [{cast: Spark}, {cast: Encore}, {expect: {you: {counters: {gold: 1}}}}]
  - name: Rarities are compared in their order
    you: {board: [Snob]}
    opponent: {board: [Dummy, Noble]}
    steps: [{cast: Snob}, {expect: {Dummy: {life: 7}, Noble: {life: 10}}}]
  - name: A ban on one counter leaves the others
    you: {board: [Earner]}
    opponent: {board: [Miser]}
    steps: [{cast: Earner}, {expect: {you: {counters: {gold: 0, soul: 1}}}}]
  - name: A cast has its Spell's cost
    you: {board: [Critic, Spark, {card: Costly, gems: [red, red]}]}
    steps:
      - {cast: Spark}
      - expect: {you: {counters: {gold: 0}}}
      - {cast: Costly}
      - expect: {you: {counters: {gold: 1}}}
