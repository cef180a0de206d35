# Each scenario is named by the text that it shows.
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Dummy}
  - {name: Spark, abilities: ["-0: Gain 1 Armor."]}
  - {name: Sentry, abilities: ["-0: Deal 3 damage to every enemy Troop that has cast a Spell since your last turn."]}
  - {name: Medic, abilities: ["-0: Heal all allied Troops for 2. Allies healed this way gain 1 Attack."]}
scenarios:
  - name: "-0: Heal all allied Troops for 2. Allies healed this way gain 1 Attack."
    you: {board: [Medic, {card: Dummy, life: 8}]}
    steps:
      - {cast: Medic}
      - expect: {Dummy: {attack: 3}, Medic: {attack: 2}}
      - {cast: Medic}
      - expect: {Dummy: {attack: 3}}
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
