# What the rules fill in where a card's text is silent.
game: duel
defaults: {type: spell, cost: 0}
cards:
  - {name: Pawn, type: unit, cost: 1, attack: 1, health: 3}
  - {name: Ox, type: unit, cost: 4, attack: 4, health: 5}
  - {name: Wyrm, type: unit, cost: 3, attack: 3, health: 3, tags: [Dragon]}
  - {name: Fan, type: unit, cost: 1, attack: 1, health: 1, abilities: ["Gain +1/+1 for each spell in your hand."]}
  - {name: Steward, type: unit, cost: 1, attack: 1, health: 1, abilities: [Your units cost (1) less.]}
  - name: Busybody
    type: unit
    cost: 1
    attack: 1
    health: 1
    abilities: ["Guard. When played: Gain 1 armor. On death: Gain 2 armor."]
  - {name: Dart, abilities: [Deal 3 damage.]}
  - {name: Mend, abilities: [Restore 3 health.]}
  - {name: Slay, abilities: [Destroy a unit.]}
  - {name: Tonic, abilities: [Restore 1 health to all allies.]}
  - {name: Tremor, abilities: [Deal 1 damage to all friendly characters.]}
  - {name: Census, abilities: [Gain 1 armor for each unit on the battlefield.]}
  - {name: Gamble, abilities: ["Deal 1 damage to a unit. If your health is 10 or less, deal 4 damage instead."]}
  - {name: Dilemma, abilities: [Choose One - Give a unit +2 attack; or +3 health.]}
  - {name: Train, abilities: [Give a unit +1/+1 and Guard.]}
  - {name: Hunt, abilities: [Summon a 2/1 Boar with Guard.]}
  - {name: Yoke, abilities: [Summon an Ox.]}
  - {name: Draft, abilities: [Add a Pawn to your hand. Put an Ox into your deck.]}
  - {name: Will, abilities: ['Give a unit "On death: Gain 5 armor."']}
  - {name: Encore, abilities: ["Destroy a unit, then resummon it."]}
scenarios:
  - name: Damage and healing with no target go to any character
    you: {leader: {health: 20}, board: [Ox], hand: [Dart, Dart, Mend, Mend]}
    opponent: {leader: {health: 20}}
    steps:
      - {play: Dart, choose: [your leader]}
      - {play: Dart, choose: [Ox]}
      - {play: Mend, choose: [enemy leader]}
      - expect: {your leader: {health: 17}, Ox: {health: 2}, enemy leader: {health: 23}}
      - {play: Mend, choose: [Ox]}
      - expect: {Ox: {health: 5}}

  - name: Characters and allies are units and the leader
    you: {board: [Ox], hand: [Tremor, Tremor, Tonic]}
    opponent: {board: [{card: Pawn, health: 1}]}
    steps:
      - play: Tremor
      - play: Tremor
      - play: Tonic
      - expect: {your leader: {health: 29}, Ox: {health: 4}, Pawn: {health: 1}, enemy leader: {health: 30}}

  - name: A unit with no side is either side's, and no leader
    you: {board: [Ox], hand: [Census, Slay, Slay]}
    opponent: {board: [Pawn]}
    steps:
      - play: Census
      - refused: {play: Slay, choose: [enemy leader]}
      - {play: Slay, choose: [Ox]}
      - {play: Slay, choose: [Pawn]}
      - expect: {your leader: {armor: 2}, you: {board: []}, opponent: {board: []}}

  - name: An instead clause keeps the target, and your health is your leader's
    you: {leader: {health: 11}, hand: [Gamble, Tremor, Gamble]}
    opponent: {board: [Pawn, {card: Ox, health: 9}]}
    steps:
      - {play: Gamble, choose: [Ox]}
      - play: Tremor
      - {play: Gamble, choose: [Ox]}
      - expect: {opponent: {board: [1/3, 4/4]}}

  - name: A later mode takes the first one's verb and kind of target
    you: {board: [Pawn, Ox], hand: [Dilemma, Dilemma]}
    steps:
      - refused: {play: Dilemma, choose: [option 2, your leader]}
      - {play: Dilemma, choose: [option 2, Ox]}
      - {play: Dilemma, choose: [option 1, Pawn]}
      - expect: {you: {board: [3/3, 4/8]}}

  - name: An instruction with no trigger runs when the card is played, and may ask about the hand
    you: {hand: [Fan, Hunt, {card: Fan, as: late}]}
    steps:
      - play: Fan
      - play: Hunt
      - play: late
      - expect: {you: {board: [2/2, 2/1, 1/1]}}

  - name: A line may hold several abilities
    you: {hand: [Busybody, Slay]}
    steps:
      - play: Busybody
      - expect: {your leader: {armor: 1}, Busybody: {keywords: [Guard]}}
      - play: Slay
      - expect: {your leader: {armor: 3}}

  - name: A change with no duration is for good
    rules: {empty_deck: nothing}
    you: {board: [Pawn], hand: [Train]}
    steps:
      - play: Train
      - end_turn
      - end_turn
      - expect: {Pawn: {attack: 2, health: 4, keywords: [Guard]}}

  - name: A name is a new copy of that card of the set
    you: {hand: [Yoke, Draft]}
    steps:
      - play: Yoke
      - play: Draft
      - expect: {you: {board: [4/5], hand: 1, deck: 1}, Pawn: {zone: hand}}

  - name: A cost is the mana cost, and never below 0
    you: {mana: 2, board: [Steward, Steward], hand: [Ox, Pawn]}
    opponent: {hand: [Wyrm]}
    steps:
      - play: Pawn
      - expect: {you: {mana: 2}, Ox: {cost: 2}, Wyrm: {cost: 3}}
      - play: Ox
      - expect: {you: {mana: 0}}

  - name: In a quoted ability, you is the bearer's controller
    you: {hand: [Will, Slay]}
    opponent: {board: [Pawn]}
    steps:
      - play: Will
      - play: Slay
      - expect: {enemy leader: {armor: 5}, your leader: {armor: 0}}

  - name: A unit that a spell destroys and resummons stays on its own side
    you: {hand: [Encore]}
    opponent: {board: [{card: Ox, health: 1}]}
    steps:
      - play: Encore
      - expect: {opponent: {board: [4/5]}, you: {board: []}}
