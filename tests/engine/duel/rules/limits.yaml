# The switches' defaults, and other values of them.
game: duel
cards:
  - {name: Pawn, type: unit, cost: 1, attack: 1, health: 3}
  - {name: Ox, type: unit, cost: 4, attack: 4, health: 5}
  - {name: Pump, type: relic, cost: 1, abilities: ["Pay 2: Gain 1 armor."]}
  - {name: Chief, type: leader, health: 12, abilities: ["Pay 2: Deal 1 damage."]}
  - {name: Nobody, type: leader}
  - {name: Study, type: spell, cost: 1, abilities: [Draw 3 cards.]}
  - {name: Dart, type: spell, cost: 1, abilities: [Deal 2 damage.]}
  - {name: Grow, type: spell, cost: 0, abilities: [Gain a mana slot.]}
  - {name: Muster, type: spell, cost: 1, abilities: [Summon three 1/1 Recruits.]}
  - {name: Gift, type: spell, cost: 1, abilities: [Add 3 Pawns to your hand.]}
scenarios:
  - name: The other player never responds
    opponent: {board: [Pump, Ox], hand: [Dart]}
    steps:
      - refused: {play: Dart, choose: [your leader]}
      - refused: {activate: Pump}
      - refused: {attack: Ox, target: your leader}

  - name: A leader is in play from the start, with its health and abilities
    you: {leader: Chief}
    steps:
      - {activate: your leader, choose: [enemy leader]}
      - expect: {Chief: {health: 12, zone: play}, enemy leader: {health: 29}}

  - name: starting_health is for a leader that prints none
    rules: {starting_health: 17}
    you: {leader: Nobody}
    opponent: {leader: Chief}
    steps:
      - expect: {your leader: {health: 17}, enemy leader: {health: 12}}

  - name: The second player has 1 more mana in their first turn only
    turn: 1
    rules: {empty_deck: nothing}
    you: {mana: 1}
    opponent: {mana: 0}
    steps:
      - end_turn
      - expect: {opponent: {mana: 2, mana slots: 1}}
      - end_turn
      - expect: {you: {mana: 2}}
      - end_turn
      - expect: {opponent: {mana: 2, mana slots: 2}}

  - name: second_player_mana
    turn: 2
    from: start
    rules: {second_player_mana: 3, empty_deck: nothing}
    you: {mana: 0}
    steps:
      - expect: {you: {mana: 4, mana slots: 1}}

  - name: Slots stop at 10
    from: start
    you: {hand: [Grow], deck: [Pawn]}
    steps:
      - expect: {you: {mana: 10}}
      - play: Grow
      - expect: {you: {mana slots: 10}}

  - name: A board holds 7 units
    you: {board: [Ox, Ox, Ox, Ox, Ox, Ox], hand: [Muster, Pawn]}
    steps:
      - play: Muster
      - expect: {you: {board: 7}}
      - {refused: {play: Pawn}, because: no room}

  - name: board_size
    rules: {board_size: 2}
    you: {hand: [Muster]}
    steps:
      - play: Muster
      - expect: {you: {board: [1/1, 1/1]}}

  - name: A hand holds 10 cards
    you: {hand: [Study, Ox, Ox, Ox, Ox, Ox, Ox, Ox, Ox], deck: [Ox, Ox, Pawn]}
    steps:
      - play: Study
      - expect: {you: {hand: 10, deck: 0}, Pawn: {zone: discard}}

  - name: hand_size holds for cards that are added too
    rules: {hand_size: 2}
    you: {hand: [Gift]}
    steps:
      - play: Gift
      - expect: {you: {hand: 2}}

  - name: Damage lasts
    rules: {empty_deck: nothing}
    opponent: {board: [{card: Ox, health: 2}]}
    steps:
      - end_turn
      - end_turn
      - expect: {Ox: {health: 2}}

  - name: A match is called off after 90 turns
    turn: 89
    rules: {empty_deck: nothing}
    steps:
      - end_turn
      - expect: {result: none}
      - end_turn
      - expect: {result: timeout}

  - name: turn_limit
    rules: {turn_limit: 3}
    steps:
      - end_turn
      - expect: {result: timeout, winner: draw}
