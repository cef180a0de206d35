game: duel
defaults: {type: unit, cost: 1, attack: 2, health: 3}
cards:
  - {name: Ash}
  - {name: Elm, cost: 4}
  - {name: Lookout, abilities: ["At the start of your turn, gain +1 attack for each card in your hand."]}
  - {name: Brazier, abilities: ["At the end of your turn, deal 1 damage to all enemy units."]}
  - {name: Deep Well, abilities: ["When played: Gain 2 mana slots."]}
  - {name: Dry Well, abilities: ["When played: Gain an empty mana slot."]}
  - {name: Spring, abilities: ["When played: Gain 2 mana this turn only."]}
  - {name: Leak, abilities: ["When played: Destroy one of your mana slots."]}
  - {name: Free Leak, cost: 0, abilities: ["When played: Destroy one of your mana slots."]}
  - {name: Debtor, abilities: ["When played: You have 2 less mana next turn."]}
  - {name: Reader, abilities: ["When played: Draw 3 cards."]}
  - {name: Smith, abilities: ["Pay 2: Deal 1 damage to an enemy unit."]}
  - {name: Quake, abilities: ["When played: Deal 5 damage to each leader."]}

scenarios:
  - name: A turn gains a slot, refills and draws
    you: {mana: 3, hand: [Ash], deck: [Elm]}
    opponent: {mana: 10, deck: [Elm]}
    steps:
      - play: Ash
      - expect: {you: {mana: 2}}
      - end_turn
      - expect: {opponent: {mana: 10, hand: 1}}
      - end_turn
      - expect: {you: {mana: 4, hand: 1, deck: 0}}
  - name: Start-of-turn triggers come before the draw
    opponent: {board: [Lookout], hand: [Ash], deck: [Ash]}
    steps: [end_turn, expect: {opponent: {board: [3/3], hand: 2}}]
  - name: End-of-turn triggers run in their own turn only
    you: {board: [Brazier], deck: [Ash]}
    opponent: {board: [Elm], deck: [Ash]}
    steps: [end_turn, end_turn, expect: {opponent: {board: [2/2]}}]
  - name: A card must be paid for
    you: {mana: 3, hand: [Elm]}
    steps: [{refused: {play: Elm}, because: costs 4}]
  - name: Slots come at the rate of the switch, and stop at the most
    rules: {mana_per_turn: 3, max_mana: 6}
    you: {mana: 5, deck: [Ash]}
    opponent: {mana: 1, deck: [Ash]}
    steps: [end_turn, expect: {opponent: {mana: 4}}, end_turn, expect: {you: {mana: 6}}]
  - name: A gained slot is full
    you: {mana: 3, hand: [Deep Well]}
    steps: [play: Deep Well, expect: {you: {mana: 4, mana slot: 5}}]
  - name: An empty slot gives no mana
    you: {mana: 3, hand: [Dry Well]}
    steps: [play: Dry Well, expect: {you: {mana: 2, mana slot: 4}}]
  - name: Mana for this turn only comes with no slot
    you: {mana: 3, hand: [Spring], deck: [Ash]}
    opponent: {deck: [Ash]}
    steps: [play: Spring, expect: {you: {mana: 4, mana slot: 3}}, end_turn, end_turn, expect: {you: {mana: 4}}]
  - name: A lost slot is an empty one first
    you: {mana: 4, hand: [Free Leak, Leak]}
    steps:
      - play: Free Leak
      - expect: {you: {mana: 3, mana slot: 3}}
      - play: Leak
      - expect: {you: {mana: 2, mana slot: 2}}
  - name: Less mana next turn is for that turn alone
    you: {mana: 4, hand: [Debtor], deck: [Ash, Ash]}
    opponent: {deck: [Ash, Ash]}
    steps: [play: Debtor, end_turn, end_turn, expect: {you: {mana: 3}}, end_turn, end_turn, expect: {you: {mana: 6}}]
  - name: The nth failed draw deals n damage
    you: {hand: [Reader], deck: [Ash]}
    opponent: {deck: [Ash]}
    steps:
      - play: Reader
      - expect: {your leader: {health: 27}}
      - end_turn
      - end_turn
      - expect: {your leader: {health: 24}}
  - name: A failed draw may lose the match
    rules: {empty_deck: lose}
    steps: [end_turn, expect: {winner: you}]
  - name: A failed draw may do nothing
    rules: {empty_deck: nothing}
    steps: [end_turn, expect: {enemy leader: {health: 30}, winner: none}]
  - name: A card with no room in the hand is discarded
    rules: {hand_size: 2}
    you: {hand: [Reader], deck: [Ash, Ash, Elm]}
    steps: [play: Reader, expect: {you: {hand: 2, deck: 0}, Elm: {zone: discard}}]
  - name: Units heal as each turn ends if damage doesn't last, and leaders don't
    rules: {damage_lasts: false}
    you: {board: [Ash], leader: {health: 20}}
    opponent: {board: [Elm], deck: [Elm]}
    steps:
      - {attack: Ash, target: Elm}
      - end_turn
      - expect: {you: {board: [2/3]}, opponent: {board: [2/3]}, your leader: {health: 20}}
  - name: A blank leader has the starting health
    rules: {starting_health: 12}
    steps: [expect: {your leader: {health: 12}}]
  - name: A paid ability is used once a turn
    you: {mana: 5, board: [Smith], deck: [Ash]}
    opponent: {board: [Elm], deck: [Ash]}
    steps:
      - activate: Smith
      - expect: {you: {mana: 3}, Elm: {health: 2}}
      - {refused: {activate: Smith}, because: once}
      - end_turn
      - end_turn
      - activate: Smith
      - expect: {Elm: {health: 1}}
  - name: A paid ability needs its mana
    you: {mana: 1, board: [Smith]}
    opponent: {board: [Elm]}
    steps: [{refused: {activate: Smith}, because: mana}]
  - name: A dead leader loses
    you: {hand: [Quake], leader: {health: 5}}
    steps: [play: Quake, expect: {winner: opponent}]
  - name: Two dead leaders are a draw
    you: {hand: [Quake], leader: {health: 5}}
    opponent: {leader: {health: 1}}
    steps: [play: Quake, expect: {winner: draw}]
