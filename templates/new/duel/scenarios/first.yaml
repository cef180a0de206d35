# `cardwright test` plays these, and `--trace` shows each step.
scenarios:
  - name: A Slag Hound attacks at once, but must face the Guard first
    you: {hand: [Slag Hound]}
    opponent: {board: [Old Pear Tree, Yard Goose]}
    steps:
      - {play: Slag Hound}
      - {refused: {attack: Slag Hound, target: Yard Goose}}
      - {attack: Slag Hound, target: Old Pear Tree}
      - expect: {you: {board: []}, opponent: {board: [2/3, 1/2]}}

  - name: A Hedge Sow leaves a Piglet
    you: {hand: [Spray of Sparks]}
    opponent: {board: [Hedge Sow]}
    steps:
      - {play: Spray of Sparks, choose: [Hedge Sow]}
      - expect: {opponent: {board: [1/1]}}
