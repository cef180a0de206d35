game: duel
defaults: {type: unit, cost: 1}
cards:
  - {name: Pup, attack: 1, health: 1}
  - {name: Ox, cost: 4, attack: 3, health: 6}
  - {name: Elk, cost: 3, attack: 2, health: 4}
  - {name: Zap, type: spell, abilities: [Deal 1 damage.]}
  - {name: Boom, type: spell, cost: 3, abilities: [Destroy a unit.]}
  - {name: Balm, type: spell, abilities: [Restore 2 health.]}
  - {name: Axe, type: weapon, attack: 2, durability: 2}
  - {name: Monk, attack: 1, health: 2, abilities: [Shield]}
  - {name: Mourner, attack: 2, health: 4, abilities: ["While this is in your hand, whenever a friendly unit dies, gain +1 attack."]}
  - {name: Pupil, attack: 2, health: 4, abilities: ["Whenever you cast a spell on this unit, draw a card."]}
  - {name: Abbot, attack: 2, health: 4, abilities: ["After you summon a unit, give it Shield."]}
  - {name: Nest, attack: 2, health: 4, abilities: ["Whenever this unit survives damage, summon a 1/1 Vole."]}
  - {name: Page, attack: 2, health: 4, abilities: ["After your leader attacks, gain 1 armor."]}
  - {name: Widow, attack: 2, health: 4, abilities: ["After a friendly unit loses Shield, draw a card."]}
  - {name: Mine, attack: 2, health: 4, abilities: ["When you draw this, deal 1 damage to all units."]}
  - {name: Surge, type: spell, abilities: ["Give a friendly unit +4/+4. At the end of your turn, destroy it."]}
  - {name: Wake, type: spell, abilities: ["Whenever a unit dies this turn, draw a card."]}
  - {name: Brand, type: spell, abilities: ["Choose a unit. Whenever it attacks, gain 2 armor."]}
  - {name: Reader, attack: 2, health: 4, abilities: ["When played: If you're holding a spell, gain +1/+1."]}
  - {name: Heir, attack: 2, health: 4, abilities: ["When played: If you played a unit last turn, draw a card."]}
  - {name: Purist, attack: 2, health: 4, abilities: ["When played: If your deck has no duplicates, draw two cards."]}
  - {name: Oddity, attack: 2, health: 4, abilities: ["When played: If your deck has only odd-cost cards, gain 5 armor."]}
  - {name: Closer, attack: 2, health: 4, abilities: ["When played: Gain +1/+1 for each other card you played this turn."]}
  - {name: Scribe, attack: 2, health: 4, abilities: ["When played: Gain +1 attack for each spell you've cast this game."]}
  - {name: Stowaway, attack: 2, health: 4, abilities: ["After you cast a spell, summon this from your deck."]}
  - {name: Bishop, attack: 2, health: 4, abilities: ["Your healing is doubled."]}
  - {name: Feast, type: spell, abilities: ["Destroy a unit. Restore its health to your leader."]}
  - {name: Mirror, attack: 2, health: 4, abilities: ["When played: Summon 1/1 copies of your other units."]}
  - {name: Brace, type: spell, abilities: ["Next turn, gain 4 armor."]}

scenarios:
  - name: "While this is in your hand, whenever a friendly unit dies, gain +1 attack."
    you: {hand: [Mourner, Zap, Boom], board: [Pup, Ox]}
    steps:
      - {play: Zap, choose: [Pup]}
      - play: Mourner
      - {play: Boom, choose: [Ox]}
      - expect: {Mourner: {attack: 3}}
  - name: "Whenever you cast a spell on this unit, draw a card."
    you: {board: [Pupil, Ox], hand: [Zap, Balm], deck: [Pup, Elk]}
    steps:
      - {play: Zap, choose: [Ox]}
      - {play: Balm, choose: [Pupil]}
      - expect: {you: {deck: 1}}
  - name: "After you summon a unit, give it Shield."
    you: {board: [Abbot], hand: [Pup]}
    steps:
      - play: Pup
      - expect: {Pup: {keywords: [Shield]}}
  - name: "Whenever this unit survives damage, summon a 1/1 Vole."
    you: {board: [{card: Nest, health: 2}], hand: [Zap, {card: Zap, as: Second}]}
    steps:
      - {play: Zap, choose: [Nest]}
      - {play: Second, choose: [Nest]}
      - expect: {you: {board: [1/1]}}
  - name: "After your leader attacks, gain 1 armor."
    you: {board: [Page], weapon: Axe}
    opponent: {board: [Pup]}
    steps:
      - {attack: your leader, target: Pup}
      - expect: {your leader: {health: 29, armor: 1}}
  - name: "After a friendly unit loses Shield, draw a card."
    you: {board: [Widow, Monk], hand: [Zap], deck: [Pup, Elk]}
    steps:
      - {play: Zap, choose: [Monk]}
      - expect: {you: {hand: 1}}
  - name: "When you draw this, deal 1 damage to all units."
    rules: {empty_deck: nothing}
    you: {deck: [Mine]}
    opponent: {board: [Ox]}
    steps:
      - end_turn
      - end_turn
      - expect: {Ox: {health: 5}}
  - name: "Give a friendly unit +4/+4. At the end of your turn, destroy it."
    rules: {empty_deck: nothing}
    you: {hand: [Surge], board: [Pup]}
    steps:
      - {play: Surge, choose: [Pup]}
      - expect: {you: {board: [5/5]}}
      - end_turn
      - expect: {Pup: {zone: discard}}
  - name: "Whenever a unit dies this turn, draw a card."
    you: {hand: [Wake, Zap], deck: [Ox, Elk]}
    opponent: {board: [Pup]}
    steps:
      - play: Wake
      - {play: Zap, choose: [Pup]}
      - expect: {you: {hand: 1}}
  - name: "Choose a unit. Whenever it attacks, gain 2 armor."
    rules: {empty_deck: nothing}
    you: {hand: [Brand]}
    opponent: {board: [Pup]}
    steps:
      - {play: Brand, choose: [Pup]}
      - end_turn
      - {attack: Pup, target: your leader}
      - end_turn
      - expect: {your leader: {health: 30, armor: 1}}
  - name: "When played: If you're holding a spell, gain +1/+1."
    you: {hand: [Reader, Zap]}
    steps:
      - play: Reader
      - expect: {you: {board: [3/5]}}
  - name: "When played: If you played a unit last turn, draw a card."
    rules: {empty_deck: nothing}
    you: {hand: [Heir, Pup], deck: [Zap, Ox, Elk]}
    steps:
      - play: Pup
      - end_turn
      - end_turn
      - play: Heir
      - expect: {you: {deck: 1}}
  - name: "When played: If your deck has no duplicates, draw two cards."
    you: {hand: [Purist], deck: [Pup, Pup, Ox]}
    steps:
      - play: Purist
      - expect: {you: {hand: 0}}
  - name: "When played: If your deck has only odd-cost cards, gain 5 armor."
    you: {hand: [Oddity], deck: [Pup, Elk]}
    steps:
      - play: Oddity
      - expect: {your leader: {armor: 5}}
  - name: "When played: Gain +1/+1 for each other card you played this turn."
    you: {hand: [Closer, Pup, Zap]}
    steps:
      - play: Pup
      - {play: Zap, choose: [Pup]}
      - play: Closer
      - expect: {you: {board: [4/6]}}
  - name: "When played: Gain +1 attack for each spell you've cast this game."
    rules: {empty_deck: nothing}
    you: {hand: [Scribe, Zap, Boom]}
    opponent: {board: [Ox]}
    steps:
      - {play: Zap, choose: [Ox]}
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - {play: Boom, choose: [Ox]}
      - play: Scribe
      - expect: {Scribe: {attack: 4}}
  - name: "After you cast a spell, summon this from your deck."
    you: {hand: [Zap], deck: [Ox, Stowaway]}
    steps:
      - {play: Zap, choose: [enemy leader]}
      - expect: {you: {board: [2/4], deck: 1}}
  - name: "Your healing is doubled."
    you: {board: [Bishop], hand: [Balm], leader: {health: 20}}
    steps:
      - {play: Balm, choose: [your leader]}
      - expect: {your leader: {health: 24}}
  - name: "Destroy a unit. Restore its health to your leader."
    you: {hand: [Feast], leader: {health: 20}}
    opponent: {board: [{card: Ox, health: 5}]}
    steps:
      - {play: Feast, choose: [Ox]}
      - expect: {your leader: {health: 25}}
  - name: "When played: Summon 1/1 copies of your other units."
    you: {hand: [Mirror], board: [Ox, Elk]}
    steps:
      - play: Mirror
      - expect: {you: {board: [3/6, 2/4, 2/4, 1/1, 1/1]}}
  - name: "Next turn, gain 4 armor."
    rules: {empty_deck: nothing}
    you: {hand: [Brace]}
    steps:
      - play: Brace
      - expect: {your leader: {armor: 0}}
      - end_turn
      - end_turn
      - expect: {your leader: {armor: 4}}
