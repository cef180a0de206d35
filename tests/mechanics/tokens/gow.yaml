game: gow
cards:
  - &troop {name: Imp, type: troop, rarity: common, colors: [red], attack: 2, life: 5}
  - {<<: *troop, name: Runt}
  - {<<: *troop, name: Sheep, token: true, attack: 1, life: 1}
  - {<<: *troop, name: Goblin, token: true, life: 3}
  - {<<: *troop, name: Titan, token: true, rarity: legendary}
  - {<<: *troop, name: Egg, token: true, life: 1, abilities: ["=0 PASSIVE: When this Troop dies, gain 2 Gold."]}
  - {name: Dagger, type: weapon, token: true, rarity: common, colors: [red], attack: 3, breaking_point: 1}
  - {<<: *troop, name: Martyr, life: 1, abilities: ["=0 PASSIVE: When this Troop dies, summon a Sheep in its place."]}
  - <<: *troop
    name: Watcher
    abilities:
      - "=0 ADVANCED PASSIVE: Whenever a Troop enters play, gain a Map Counter."
      - "=0 ADVANCED PASSIVE: Whenever a Troop dies, gain a Soul Counter."
  - {<<: *troop, name: Warden, abilities: ["=0 PASSIVE: Your opponent can't summon Troops."]}
  - <<: *troop
    name: Witch
    abilities:
      - "-1: Summon two Sheep and give them 2 Armor."
      - "-1: Summon a Sheep for each enemy Troop."
      - "-1: Summon a Goblin for your opponent."
      - "-1: Summon a Sheep behind this Troop."
      - "-1: Add two Sheep to your hand. Recycle a card from your hand."
      - "-1: Transform an enemy Troop into a Sheep and Stun it."
      - "-1: Summon a copy of an enemy Troop."
      - "-1: Summon an Egg. Deal 1 damage to it. If it dies, gain 1 AP."
      - "-1: Summon an Imp."
      - "-1: Shuffle 3 Sheep into your opponent's Deck."
      - "-1: Equip a Dagger. Equip a Dagger."
      - "-1: Fill your side with Sheep."
      - "-1: Transform an enemy Troop into a Titan."
      - "-1: Take control of an enemy Troop this turn. Transform it into a Sheep."
      - "-1: Destroy all tokens."
      - "-1: Summon a Sheep. Deal 1 damage to a Sheep you control."
      - "-1: Deal 1 damage to an enemy Troop."
  - {<<: *troop, name: Rock, abilities: ["=0 PASSIVE: This Troop can't be transformed."]}
  - <<: *troop
    name: Hag
    abilities:
      - "-1: Transform all enemy Troops into Sheep."
      - "-1: Transform an enemy Troop into a Sheep or an Egg and Stun it."
      - "-1: Spawn an Egg."
scenarios:
  - name: What can't be transformed stays
    you: &hag {board: [{card: Hag, gems: 3}]}
    opponent: {board: [{card: Rock, at: front 1}, {card: Imp, at: front 2}]}
    steps: [{cast: Hag}, {expect: {Rock: {at: front 1}, Sheep: {at: front 2}}}]
  - name: The caster picks one of two forms
    you: *hag
    opponent: {board: [{card: Imp, at: front 2}]}
    steps: [{cast: Hag, ability: 2, choose: [2]}, {expect: {Egg: {at: front 2, statuses: [stun]}, opponent: {board: 1}}}]
  - name: To spawn is to summon
    you: *hag
    steps: [{cast: Hag, ability: 3, choose: [front 3]}, {expect: {Egg: {at: front 3}}}]
  - name: Two tokens go where they are put, and later text means both
    you: &witch {board: [{card: Witch, gems: 3}]}
    steps:
      - {cast: Witch, choose: [front 3, back 3]}
      - expect: {Sheep 1: {at: front 3, armor: 2}, second Sheep: {at: back 3, armor: 2}, Witch: {armor: 0}}
  - name: One for each enemy, in the first free slots
    you: *witch
    opponent: {board: [Imp, Runt]}
    steps: [{cast: Witch, ability: 2}, {expect: {you: {board: 3}, Sheep 2: {at: front 3}}}]
  - name: A token may be named as a tag is, and be the opponent's
    you: *witch
    steps: [{cast: Witch, ability: 3}, {expect: {opponent: {board: 1}, you: {board: 1}, Goblin: {life: 3}}}]
  - name: In a named place
    you: *witch
    steps: [{cast: Witch, ability: 4}, {expect: {Sheep: {at: back 1}}}]
  - name: None is made if that place is taken
    you: {board: [{card: Witch, gems: 3}, {card: Imp, at: back 1}]}
    steps: [{cast: Witch, ability: 4}, {expect: {you: {board: 2, hand: 0}}}]
  - name: A token that would be recycled leaves the game, and the other can be played
    you: *witch
    steps:
      - {cast: Witch, ability: 5, choose: [Sheep]}
      - expect: {you: {hand: 1, deck: 0}, Sheep 1: {zone: removed}}
      - {play: Sheep}
      - expect: {Sheep 2: {zone: play}}
  - name: A transformation is fresh, in the same place, and nothing dies or enters
    you: {board: [{card: Witch, gems: 3}, Watcher]}
    opponent: {board: [{card: Runt, at: front 2}, {card: Imp, at: back 2, gems: 2, armor: 3, statuses: [barrier]}]}
    steps:
      - {cast: Witch, ability: 6, choose: [Imp]}
      - expect:
          Sheep: {at: back 2, life: 1, armor: 0, gems: 0, statuses: [stun]}
          Imp: {zone: removed}
          you: {counters: {Map: 0, Soul: 0}}
          opponent: {discard: 0, gem_deck: 2, board: 2}
  - name: A copy is a token, as printed, and it enters play
    you: {board: [{card: Witch, gems: 3}, Watcher]}
    opponent: {board: [{card: Imp, life: 2}]}
    steps:
      - {cast: Witch, ability: 7}
      - expect: {copy of Imp: {life: 5, at: front 3}, Imp: {life: 2}, you: {counters: {Map: 1}}}
  - name: A token that dies sets off triggers, and leaves the game
    you: *witch
    steps:
      - {cast: Witch, ability: 8}
      - expect: {Egg: {zone: removed}, you: {discard: 0, ap: 3, counters: {Gold: 2}}}
  - name: A card that is no token still comes from the hand
    you: {<<: *witch, hand: [Imp]}
    steps: [{cast: Witch, ability: 9, choose: [front 2]}, {expect: {you: {hand: 0, board: 2}}}]
  - name: Into a deck
    you: *witch
    opponent: {deck: [Imp]}
    steps: [{cast: Witch, ability: 10}, {expect: {opponent: {deck: 4}, Sheep: {zone: deck}}}]
  - name: A token Weapon that is replaced leaves the game
    you: *witch
    steps:
      - {cast: Witch, ability: 11}
      - expect: {Dagger 1: {zone: removed}, Dagger 2: {zone: play}, you: {deck: 0}, your hero: {attack: 3}}
  - name: A side holds six
    you: *witch
    steps: [{cast: Witch, ability: 12}, {expect: {you: {board: 6, hand: 0}}}]
  - name: A Legend needs a Column to itself
    you: *witch
    opponent: {board: [Runt, {card: Imp, at: back 1}]}
    steps: [{cast: Witch, ability: 13, choose: [Runt]}, {expect: {Runt: {zone: play}}}]
  - name: A borrowed Troop goes back as whatever it has become
    you: *witch
    opponent: {board: [Imp]}
    steps:
      - {cast: Witch, ability: 14, choose: [front 2]}
      - expect: {you: {board: 2}}
      - end_turn
      - expect: {you: {board: 1}, opponent: {board: 1}, Sheep: {zone: play}}
  - name: Tokens can be picked out, and one that a scenario sets up is a token too
    you: *witch
    opponent: {board: [Imp, Sheep]}
    steps: [{cast: Witch, ability: 15}, {expect: {Sheep: {zone: removed}, Imp: {zone: play}}}]
  - name: An answer may name a token that its own step makes
    you: {board: [{card: Witch, gems: 3}, {card: Sheep, as: old}]}
    steps: [{cast: Witch, ability: 16, choose: [Sheep 2]}, {expect: {old: {zone: play}, Sheep 2: {zone: removed}}}]
  - name: In its place
    you: *witch
    opponent: {board: [{card: Martyr, at: front 3}]}
    steps: [{cast: Witch, ability: 17}, {expect: {Sheep: {at: front 3}, opponent: {board: 1}}}]
  - name: A ban on summoning stops tokens
    you: *witch
    opponent: {board: [Warden]}
    steps: [{cast: Witch}, {expect: {you: {board: 1}}}]
