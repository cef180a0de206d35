game: duel
cards:
  - &unit {name: Ash, type: unit, cost: 1, attack: 2, health: 5}
  - {<<: *unit, name: Elm}
  - {name: Study, type: spell, cost: 1, abilities: [Draw 3 cards.]}
scenarios:
  - name: A blank leader's health
    rules: {starting_health: 12}
    steps: [{expect: {your leader: {health: 12}}}]
  - name: The second player's first turn
    rules: {second_player_mana: 3}
    turn: 2
    from: start
    you: {mana: 0, deck: [Ash]}
    steps: [{expect: {you: {mana: 4, mana slots: 1}}}]
  - name: The slots that a turn brings
    rules: {mana_per_turn: 3}
    opponent: {mana: 2, deck: [Ash]}
    steps: [end_turn, {expect: {opponent: {mana slots: 5}}}]
  - name: The most slots
    rules: {max_mana: 4}
    opponent: {mana: 4, deck: [Ash]}
    steps: [end_turn, {expect: {opponent: {mana slots: 4}}}]
  - name: A full row
    rules: {board_size: 1}
    you: {board: [Ash], hand: [Elm]}
    steps: [{refused: {play: Elm}}]
  - name: A full hand
    rules: {hand_size: 2}
    you: {hand: [Study], deck: [Ash, Ash, Elm]}
    steps: [{play: Study}, {expect: {you: {hand: 2}, Elm: {zone: discard}}}]
  - name: An empty deck that loses
    rules: {empty_deck: lose}
    steps: [end_turn, {expect: {winner: you}}]
  - name: Damage that heals as the turn ends
    rules: {damage_lasts: false}
    you: {board: [Ash]}
    opponent: {board: [Elm], deck: [Study]}
    steps: [{attack: Ash, target: Elm}, {expect: {Elm: {health: 3}}}, end_turn, {expect: {Elm: {health: 5}}}]
  - name: A defender that doesn't strike back
    rules: {defenders_strike_back: false}
    you: {board: [Ash]}
    opponent: {board: [Elm]}
    steps: [{attack: Ash, target: Elm}, {expect: {Ash: {health: 5}, Elm: {health: 3}}}]
  - name: The turn limit
    rules: {turn_limit: 3}
    turn: 3
    steps: [end_turn, {expect: {result: timeout}}]
