# Each scenario is named by the text that it shows.
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Dummy}
  - {name: Spark, abilities: ["-0: Gain 1 Armor."]}
  - {name: Sentry, abilities: ["-0: Deal 3 damage to every enemy Troop that has cast a Spell since your last turn."]}
scenarios:
  - name: "-0: Deal 3 damage to every enemy Troop that has cast a Spell since your last turn."
    you: {board: [Sentry]}
    opponent: {board: [Spark, Dummy]}
    steps:
      - end_turn
      - {cast: Spark}
      - end_turn
      - {cast: Sentry}
      - expect: {Spark: {life: 8}, Dummy: {life: 10}}
      - end_turn
      - end_turn
      - {cast: Sentry}
      - expect: {Spark: {life: 8}}
