game: duel
defaults: {type: unit, cost: 1}
cards:
  - {name: Pup, attack: 1, health: 1}
  - {name: Ox, cost: 4, attack: 3, health: 6}
  - {name: Elk, cost: 3, attack: 2, health: 4}
  - {name: Zap, type: spell, abilities: [Deal 1 damage.]}
  - {name: Boom, type: spell, cost: 3, abilities: [Destroy a unit.]}
  - {name: Idol, type: relic}
  - {name: Digger, attack: 2, health: 4, abilities: ["When played: Summon two 1/1 Voles with Rush."]}
  - {name: Ghost, attack: 2, health: 4, abilities: ['On death: Summon a 2/2 Shade with "On death: Draw a card."']}
  - {name: Donor, attack: 2, health: 4, abilities: ["When played: Summon a 0/2 Decoy for your opponent."]}
  - {name: Smith, attack: 2, health: 4, abilities: ["When played: Equip a 2/3 Sickle."]}
  - {name: Broker, attack: 2, health: 4, abilities: ["When played: Add a random 4-cost unit to your hand."]}
  - {name: Mimic, attack: 2, health: 4, abilities: ["When played: Summon a copy of a friendly unit."]}
  - {name: Witch, attack: 2, health: 4, abilities: ["When played: Transform an enemy unit into a 1/1 Newt."]}
  - {name: Piper, attack: 2, health: 4, abilities: ["When played: Fill your board with 1/1 Voles."]}
  - {name: Sexton, attack: 2, health: 4, abilities: ["When played: Summon a friendly unit that died this game."]}
  - {name: Recall, type: spell, abilities: ["Return a unit to its owner's hand. It costs (2) less."]}
  - {name: Lure, type: spell, abilities: ["Take control of an enemy unit with 2 or less attack until end of turn."]}
  - {name: Seed, type: spell, abilities: ["Shuffle a copy of a unit into your deck."]}
  - {name: Muster, type: spell, abilities: ["Draw two units from your deck."]}
  - {name: Topple, type: spell, abilities: ["Destroy an enemy relic."]}
  - {name: Wager, type: spell, abilities: ["Reveal a unit in each deck. If yours costs more, draw it."]}
  - {name: Giant, cost: 5, attack: 2, health: 4, abilities: ["Costs (1) less for each enemy unit."]}
  - {name: Crow, cost: 5, attack: 2, health: 4, abilities: ["Costs (2) less if a unit died this turn."]}
  - {name: Tutor, attack: 2, health: 4, abilities: ["Your spells cost (1) less, but not less than (1)."]}
  - {name: Primer, attack: 2, health: 4, abilities: ["When played: The next spell you cast this turn costs (0)."]}
  - {name: Censor, attack: 2, health: 4, abilities: ["When played: Enemy spells cost (2) more next turn."]}
  - {name: Farmer, attack: 2, health: 4, abilities: ["When played: Gain an empty mana slot."]}
  - {name: Lender, attack: 2, health: 4, abilities: ["When played: Gain 2 mana this turn only."]}
  - {name: Spring, attack: 2, health: 4, abilities: ["When played: Refresh 2 mana slots."]}
  - {name: Spender, attack: 2, health: 4, abilities: ["When played: Spend all your mana. Deal that much damage to a unit."]}

scenarios:
  - name: "When played: Summon two 1/1 Voles with Rush."
    you: {hand: [Digger]}
    steps:
      - play: Digger
      - expect: {you: {board: [2/4, 1/1, 1/1]}}
  - name: 'On death: Summon a 2/2 Shade with "On death: Draw a card."'
    you: {board: [Ghost], hand: [Boom, {card: Boom, as: Second}], deck: [Pup]}
    steps:
      - {play: Boom, choose: [Ghost]}
      - {play: Second, choose: [Shade]}
      - expect: {you: {board: 0, hand: 1}}
  - name: "When played: Summon a 0/2 Decoy for your opponent."
    you: {hand: [Donor]}
    steps:
      - play: Donor
      - expect: {opponent: {board: [0/2]}}
  - name: "When played: Equip a 2/3 Sickle."
    you: {hand: [Smith]}
    steps:
      - play: Smith
      - expect: {you: {weapon: 2/3}}
  - name: "When played: Add a random 4-cost unit to your hand."
    you: {hand: [Broker]}
    steps:
      - play: Broker
      - play: Ox
      - expect: {you: {board: [2/4, 3/6]}}
  - name: "When played: Summon a copy of a friendly unit."
    you: {hand: [Mimic], board: [{card: Ox, health: 2}]}
    steps:
      - {play: Mimic, choose: [Ox]}
      - expect: {you: {board: [2/4, 3/2, 3/2]}}
  - name: "When played: Transform an enemy unit into a 1/1 Newt."
    you: {hand: [Witch]}
    opponent: {board: [Ox]}
    steps:
      - {play: Witch, choose: [Ox]}
      - expect: {opponent: {board: [1/1]}}
  - name: "When played: Fill your board with 1/1 Voles."
    you: {hand: [Piper]}
    steps:
      - play: Piper
      - expect: {you: {board: 7}}
  - name: "When played: Summon a friendly unit that died this game."
    rules: {empty_deck: nothing}
    you: {hand: [Sexton, Boom], board: [Ox], discard: [Elk]}
    steps:
      - {play: Boom, choose: [Ox]}
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - play: Sexton
      - expect: {you: {board: [2/4, 3/6]}}
  - name: "Return a unit to its owner's hand. It costs (2) less."
    you: {hand: [Recall], board: [Ox]}
    steps:
      - {play: Recall, choose: [Ox]}
      - expect: {Ox: {zone: hand, cost: 2}}
  - name: "Take control of an enemy unit with 2 or less attack until end of turn."
    rules: {empty_deck: nothing}
    you: {hand: [Lure]}
    opponent: {board: [Elk]}
    steps:
      - {play: Lure, choose: [Elk]}
      - {attack: Elk, target: enemy leader}
      - end_turn
      - end_turn
      - expect: {opponent: {board: [2/4]}}
  - name: "Shuffle a copy of a unit into your deck."
    you: {hand: [Seed]}
    opponent: {board: [Ox]}
    steps:
      - {play: Seed, choose: [Ox]}
      - expect: {you: {deck: 1}, opponent: {board: 1}}
  - name: "Draw two units from your deck."
    you: {hand: [Muster], deck: [Zap, Pup, Zap, Ox]}
    steps:
      - play: Muster
      - expect: {Pup: {zone: hand}, Ox: {zone: hand}, you: {deck: 2}}
  - name: "Destroy an enemy relic."
    you: {hand: [Topple]}
    opponent: {relics: [Idol]}
    steps:
      - {play: Topple, choose: [Idol]}
      - expect: {opponent: {relics: 0}}
  - name: "Reveal a unit in each deck. If yours costs more, draw it."
    you: {hand: [Wager], deck: [Zap, Ox]}
    opponent: {deck: [Elk]}
    steps:
      - play: Wager
      - expect: {Ox: {zone: hand}, opponent: {deck: 1}}
  - name: "Costs (1) less for each enemy unit."
    you: {hand: [Giant]}
    opponent: {board: [Pup, Ox]}
    steps:
      - play: Giant
      - expect: {you: {mana: 7}}
  - name: "Costs (2) less if a unit died this turn."
    you: {hand: [Crow, Zap]}
    opponent: {board: [Pup]}
    steps:
      - expect: {Crow: {cost: 5}}
      - {play: Zap, choose: [Pup]}
      - expect: {Crow: {cost: 3}}
  - name: "Your spells cost (1) less, but not less than (1)."
    you: {board: [Tutor], hand: [Zap, Boom]}
    steps:
      - expect: {Zap: {cost: 1}, Boom: {cost: 2}}
  - name: "When played: The next spell you cast this turn costs (0)."
    you: {hand: [Primer, Zap, Boom]}
    steps:
      - play: Primer
      - expect: {Boom: {cost: 0}}
      - {play: Zap, choose: [enemy leader]}
      - expect: {Boom: {cost: 3}}
  - name: "When played: Enemy spells cost (2) more next turn."
    rules: {empty_deck: nothing}
    you: {hand: [Censor]}
    opponent: {hand: [Zap]}
    steps:
      - play: Censor
      - end_turn
      - expect: {Zap: {cost: 3}}
      - end_turn
      - end_turn
      - expect: {Zap: {cost: 1}}
  - name: "When played: Gain an empty mana slot."
    you: {hand: [Farmer], mana: 3}
    steps:
      - play: Farmer
      - expect: {you: {mana: 2, mana slots: 4}}
  - name: "When played: Gain 2 mana this turn only."
    you: {hand: [Lender], mana: 3}
    steps:
      - play: Lender
      - expect: {you: {mana: 4, mana slots: 3}}
  - name: "When played: Refresh 2 mana slots."
    you: {hand: [Spring], mana: 3}
    steps:
      - play: Spring
      - expect: {you: {mana: 3}}
  - name: "When played: Spend all your mana. Deal that much damage to a unit."
    you: {hand: [Spender], mana: 5}
    opponent: {board: [Ox]}
    steps:
      - {play: Spender, choose: [Ox]}
      - expect: {you: {mana: 0}, Ox: {health: 2}}
