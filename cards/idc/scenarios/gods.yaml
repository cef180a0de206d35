cards:
  - {name: Dummy, type: combatant, attack: 3, health: 6}

scenarios:
  - name: Brighid burns a minion or a god
    you: {god: Brighid}
    opponent: {board: [Dummy]}
    steps:
      - {cast: Brighid, choose: [enemy god]}
      - expect: {enemy god: {health: 18}, you: {magic: 1}}

  - name: Brighid tempers a minion for the turn
    you: {god: Brighid, board: [Dummy]}
    steps:
      - {cast: Brighid, ability: 2}
      - expect: {Dummy: {attack: 5, health: 7}}
      - end_turn
      - expect: {Dummy: {attack: 3, health: 6}}

  - name: Morrigan chooses only the weak to be slain
    you: {god: Morrigan}
    opponent: {board: [Dummy, {card: Dummy, as: wounded, health: 2}]}
    steps:
      - refused: {cast: Morrigan, choose: [Dummy]}
      - {cast: Morrigan, choose: [wounded]}
      - expect: {wounded: {zone: discard}}

  - name: Morrigan heals on the opponent's turn
    opponent: {god: Morrigan, board: [{card: Dummy, health: -1}]}
    steps:
      - {cast: Morrigan, ability: 2}
      - expect: {Dummy: {health: 3}}

  - name: Morrigan takes one tithe a turn
    you: {god: Morrigan}
    opponent: {board: [{card: Dummy, health: 0}, {card: Dummy, as: second, health: 0}]}
    steps:
      - end_turn
      - expect: {enemy god: {health: 19}}

  - name: Flidais looses two arrows a round
    you: {god: Flidais}
    opponent: {board: [Dummy]}
    steps:
      - {cast: Flidais, choose: [Dummy]}
      - {cast: Flidais, choose: [enemy god]}
      - expect: {Dummy: {health: 5}, enemy god: {health: 19}, you: {magic: 0}}

  - name: Flidais lets an attacker strike first
    you: {god: Flidais, board: [Dummy]}
    opponent: {board: [{card: Dummy, as: prey, health: 3}]}
    steps:
      - {attack: [Dummy], blocks: {prey: Dummy}}
      - {cast: Flidais, ability: 2}
      - assign_damage
      - expect: {Dummy: {health: 6}, prey: {health: 0}}

  - name: Manannan's mists soften a blow
    you: {board: [Dummy]}
    opponent: {god: Manannan Mac Lir, board: [{card: Dummy, as: cloaked}]}
    steps:
      - {attack: [Dummy], blocks: {cloaked: Dummy}}
      - cast: Manannan Mac Lir
      - assign_damage
      - expect: {cloaked: {health: 5}}

  - name: Manannan's undertow takes only a minion of 2 attack or less
    you: {god: Manannan Mac Lir}
    opponent: {board: [Dummy, Coven Witch]}
    steps:
      - refused: {cast: Manannan Mac Lir, ability: 2, choose: [Dummy]}
      - {cast: Manannan Mac Lir, ability: 2, choose: [Coven Witch]}
      - expect: {Coven Witch: {zone: hand}}
