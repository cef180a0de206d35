game: idc
cards:
  - &minion {name: Imp, type: combatant, attack: 3, health: 5}
  - {<<: *minion, name: Wolf, token: true, attack: 2, health: 2, abilities: ["Skill: Gain 1 magic."]}
  - {<<: *minion, name: Toad, token: true, attack: 1, health: 1}
  - {name: Coin, type: visitation, token: true, abilities: [Gain 2 magic.]}
  - {name: Dagger, type: magic item, token: true, abilities: [Equipped minion gets +1/+0.]}
  - {name: Sword, type: magic item, abilities: [Equipped minion gets +2/+0.]}
  - {<<: *minion, name: Hexer, abilities: ["Skill: When this minion blocks, transform the attacker into a Toad."]}
  - <<: *minion
    name: Druid
    abilities:
      - "Spell 1: Summon two 2/2 Wolves."
      - "Spell 1: Create a Coin. You may play a card."
      - "Spell 1: Transform a minion into a Toad."
      - "Spell 1: Add a Wolf to your opponent's hand. Your opponent discards a card."
      - "Spell 1: Give an allied minion a Dagger. Destroy that minion."
      - "Spell 1: Summon a copy of an enemy minion. Return the copy to its owner's hand."
      - "Spell 1: Summon 500 Toads."
scenarios:
  - name: New tokens wait a turn, as any minion does
    you: &druid {board: [Druid]}
    steps:
      - {cast: Druid}
      - expect: {you: {board: 3}}
      - refused: {attack: [Wolf]}
      - refused: {activate: Wolf}
  - name: A token visitation leaves the game once it is used
    you: *druid
    steps:
      - {cast: Druid, ability: 2, choose: [yes, Coin]}
      - expect: {Coin: {zone: removed}, you: {magic: 5, discard: 0}}
  - name: What a minion becomes has been in play as long, without its items
    you: {board: [Druid, {card: Imp, items: [Sword]}]}
    steps:
      - {cast: Druid, ability: 3, choose: [Imp]}
      - {attack: [Toad]}
      - assign_damage
      - expect: {enemy god: {health: 19}, Sword: {zone: discard}, Imp: {zone: removed}}
  - name: It takes over the fight, and its death leaves no card
    you: {board: [Imp]}
    opponent: {board: [Hexer]}
    steps:
      - {attack: [Imp], blocks: {Hexer: Imp}}
      - end_turn
      - expect: {Hexer: {health: 4}, Toad: {zone: removed}, you: {discard: 0, deck: 0}}
  - name: A token that would be discarded leaves the game
    you: *druid
    steps: [{cast: Druid, ability: 4}, {expect: {Wolf: {zone: removed}, opponent: {hand: 0, discard: 0}}}]
  - name: A token item goes with its bearer
    you: {board: [Druid, Imp]}
    steps: [{cast: Druid, ability: 5, choose: [Imp]}, {expect: {Dagger: {zone: removed}, you: {discard: 1}}}]
  - name: A token may go to a hand
    you: *druid
    opponent: {board: [Imp]}
    steps: [{cast: Druid, ability: 6}, {expect: {Imp token: {zone: hand}, Imp: {zone: play}, you: {hand: 1}}}]
  - name: A player has at most a hundred
    you: *druid
    steps: [{cast: Druid, ability: 7}, {expect: {you: {board: 101}}}]
