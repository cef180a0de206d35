game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 12}
cards:
  - {name: Post}
  - {name: Stump}
  - {name: Blade, type: weapon, attack: 1, breaking_point: 5}
  - {name: Flayer, abilities: ["-0: Remove 3 Armor from an enemy Troop and gain Gold equal to the Armor it had."]}
  - {name: Thief, abilities: ["-0: Steal up to 4 Attack from an enemy Troop. Gain that much Gold."]}
  - {name: Reader, abilities: ["-0: Draw a card. If you drew a Weapon, gain 1 Gold."]}
  - {name: Grudge, abilities: ["=0 ADVANCED PASSIVE: When this Troop is damaged, Stun the Troop that damaged it."]}
  - {name: Sentry, abilities: ["=0 PASSIVE: The first time each ally takes damage, gain 1 Gold."]}
  - {name: Scourge, abilities: ["-0: Deal 1 damage to an allied Troop."]}
  - name: Herald
    abilities:
      - "=0 PASSIVE: Your first Spell each turn deals 3 extra damage."
      - "-0: Draw a card."
      - "-0: Deal 1 damage to all enemy Troops."
  - name: Arsonist
    abilities: ["-0: Deal 1 damage to all Frozen enemy Troops in a Column. Stun all enemy Troops in that Column."]
scenarios:
  - name: The Armor that it had is that before the loss
    you: {board: [{card: Flayer, at: front 1}]}
    opponent: {board: [{card: Post, at: front 1, armor: 5}]}
    steps: [{cast: Flayer, choose: [Post]}, {expect: {Post: {armor: 2}, you: {counters: {gold: 5}}}}]
  - name: That much is what was stolen, and not the number named
    you: {board: [{card: Thief, at: front 1}]}
    opponent: {board: [{card: Post, at: front 1}]}
    steps: [{cast: Thief, choose: [Post, 4]}, {expect: {you: {counters: {gold: 2}}}}]
  - name: Only the card that the Spell drew counts
    you: {board: [{card: Reader, at: front 1}], deck: [Blade, Post]}
    steps:
      - {cast: Reader}
      - {cast: Reader}
      - expect: {you: {counters: {gold: 1}}}
  - name: A Hero is not the Troop that damaged it
    you: {hero: {weapon: Blade}, hand: [Skull Gem, Skull Gem], board: [{card: Post, at: front 2}]}
    opponent: {board: [{card: Grudge, at: front 1}]}
    steps:
      - {attack: your hero, target: Grudge}
      - {attack: Post, target: Grudge}
      - expect: {your hero: {statuses: []}, Post: {statuses: [stun]}}
  - name: Each ally has a first time of its own
    you: {board: [{card: Sentry, at: front 1}, {card: Scourge, at: front 2}, {card: Post, at: front 3}]}
    steps:
      - {cast: Scourge, choose: [Post]}
      - {cast: Scourge, choose: [Post]}
      - {cast: Scourge, choose: [Scourge]}
      - expect: {you: {counters: {gold: 2}}}
  - name: The first Spell is raised for all that it hits
    you: {board: [{card: Herald, at: front 1}]}
    opponent: {board: [{card: Post, at: front 1}, {card: Stump, at: front 2}]}
    steps:
      - {cast: Herald, ability: 3}
      - {cast: Herald, ability: 3}
      - expect: {Post: {life: 7}, Stump: {life: 7}}
  - name: A first Spell with no damage still is the first
    you: {board: [{card: Herald, at: front 1}], deck: [Post]}
    opponent: {board: [{card: Stump, at: front 1}]}
    steps: [{cast: Herald, ability: 2}, {cast: Herald, ability: 3}, {expect: {Stump: {life: 11}}}]
  - name: That Column is all of it
    you: {board: [{card: Arsonist, at: front 1}]}
    opponent: {board: [{card: Post, at: front 1, statuses: [freeze]}, {card: Stump, at: back 1}]}
    steps: [{cast: Arsonist, choose: [column 1]}, {expect: {Post: {life: 11}, Stump: {life: 12, statuses: [stun]}}}]
