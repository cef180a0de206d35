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
  - {name: Mentor, abilities: ["-0: Enchant all allied Troops. Their next Spells deal 2 additional damage."]}
  - {name: Coach, abilities: ["=0 PASSIVE: Each ally's first Spell each turn deals 2 extra damage."]}
  - {name: Zapper, abilities: ["-0: Deal 1 damage to an enemy Troop."]}
  - {name: Forker, abilities: ["-0: Deal 1 damage to an enemy Troop. Deal 2 damage to it."]}
  - name: Scout
    abilities: ["-0: Deal 3 damage to a random enemy. If you have a Map Counter, choose the enemy instead."]
  - {name: Wyrm, tags: [Dragon]}
  - {name: Caller, abilities: ["-0: Discard all Troops other than Dragons from your hand."]}
  - {name: Mourner, abilities: ["=0 ADVANCED PASSIVE: When an ally other than a Dragon dies, gain 1 Gold."]}
  - {name: Butcher, abilities: ["-0: Destroy an allied Troop."]}
  - {name: Patron, abilities: ["=0 PASSIVE: Each ally's first Spell each turn costs 1 less."]}
  - {name: Miser, abilities: ["-1: Gain 1 Gold."]}
  - {name: Whetted, type: weapon, attack: 2, breaking_point: 5, abilities: ["-0: Give this Weapon 1 Attack."]}
  - {name: Champion, type: hero, rarity: null, attack: null, life: 35}
scenarios:
  - name: Attack that is given to a Weapon goes with it
    you: {hero: Champion, hand: [Whetted, Blade], ap: 2}
    steps:
      - {play: Whetted}
      - {cast: Whetted}
      - {expect: {Champion: {attack: 3}}}
      - {play: Blade}
      - {expect: {Champion: {attack: 1}}}
  - name: An exception holds of the dead too
    you:
      board: [{card: Mourner, at: front 1}, {card: Butcher, at: front 2}, {card: Wyrm, at: front 3}, {card: Post, at: back 1}]
    steps:
      - {cast: Butcher, choose: [Wyrm]}
      - {cast: Butcher, choose: [Post]}
      - {expect: {you: {counters: {gold: 1}}}}
  - name: Each has a discount of its own
    you: {board: [{card: Patron, at: front 1}, {card: Zapper, at: front 2}, {card: Miser, at: front 3}]}
    opponent: {board: [{card: Post, at: front 1}]}
    steps:
      - {cast: Zapper}
      - {cast: Miser}
      - {refused: {cast: Miser}}
  - name: Each has a next Spell of its own, and all of that Spell is raised
    you: {board: [{card: Mentor, at: front 1}, {card: Zapper, at: front 2}, {card: Forker, at: front 3}]}
    opponent: {board: [{card: Post, at: front 1}, {card: Stump, at: front 2}]}
    steps:
      - {cast: Mentor}
      - {cast: Zapper, choose: [Post]}
      - {cast: Forker, choose: [Stump]}
      - {expect: {Post: {life: 9}, Stump: {life: 5}}}
      - {cast: Forker, choose: [Post]}
      - {expect: {Post: {life: 6}}}
  - name: Each has a first Spell of its own
    you: {board: [{card: Coach, at: front 1}, {card: Zapper, at: front 2}, {card: Forker, at: front 3}]}
    opponent: {board: [{card: Post, at: front 1}, {card: Stump, at: front 2}]}
    steps:
      - {cast: Zapper, choose: [Post]}
      - {cast: Zapper, choose: [Post]}
      - {cast: Forker, choose: [Stump]}
      - {expect: {Post: {life: 8}, Stump: {life: 5}}}
  - name: A choice takes the place of chance, and the hit is still dealt
    you: {board: [{card: Scout, at: front 1}], counters: {map: 1}}
    opponent: {board: [{card: Post, at: front 1}, {card: Stump, at: front 2}]}
    steps: [{cast: Scout, choose: [Stump]}, {expect: {Stump: {life: 9}, Post: {life: 12}}}]
  - name: An exception among cards spares cards
    you: {board: [{card: Caller, at: front 1}], hand: [Wyrm, Post]}
    steps: [{cast: Caller}, {expect: {Wyrm: {zone: hand}}}]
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
