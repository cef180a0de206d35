cards:
  - {name: Dummy, type: combatant, attack: 3, health: 6}
  - {name: Weakling, type: combatant, attack: 1, health: 2}
  - {name: Silver Pin, type: combatant, attack: 1, health: 9, weapon: silver}
  - {name: Iron Pin, type: combatant, attack: 1, health: 9, weapon: iron}

scenarios:
  - name: A Coven Witch hexes a minion
    you: {board: [Coven Witch]}
    opponent: {board: [Dummy]}
    steps:
      - cast: Coven Witch
      - expect: {Dummy: {health: 4}}

  - name: A Warding Kabbalist's wards add up
    you: {board: [Dummy]}
    opponent: {board: [Warding Kabbalist]}
    steps:
      - {attack: [Dummy], blocks: {Warding Kabbalist: Dummy}}
      - cast: Warding Kabbalist
      - cast: Warding Kabbalist
      - assign_damage
      - expect: {Warding Kabbalist: {health: 3}}

  - name: A Kabbalist Zealot smites only the unholy
    you: {board: [Kabbalist Zealot]}
    opponent: {board: [Dummy, Leif Helgarson, Basasael]}
    steps:
      - refused: {cast: Kabbalist Zealot, choose: [Dummy]}
      - {cast: Kabbalist Zealot, choose: [Leif Helgarson]}
      - {cast: Kabbalist Zealot, choose: [Basasael]}
      - expect: {Leif Helgarson: {health: 4}, Basasael: {health: 2}}

  - name: Two Frenzied Bacchants double the damage
    you: {board: [Frenzied Bacchant, {card: Frenzied Bacchant, as: friend}, Weakling]}
    steps:
      - cast: Frenzied Bacchant
      - attack: [Frenzied Bacchant, friend, Weakling]
      - assign_damage
      - expect: {enemy god: {health: 6}}

  - name: A Pack Werewolf heals as your turn starts
    from: start
    you: {board: [{card: Pack Werewolf, health: 1}]}
    steps:
      - expect: {Pack Werewolf: {health: 3}}

  - name: A touch of silver kills a Pack Werewolf
    you: {board: [Pack Werewolf]}
    opponent: {board: [Silver Pin]}
    steps:
      - {attack: [Pack Werewolf], blocks: {Silver Pin: Pack Werewolf}}
      - end_turn
      - expect: {Pack Werewolf: {zone: discard}}

  - name: An Alpha Werewolf's howl drives the pack
    you: {board: [Alpha Werewolf, Pack Werewolf]}
    steps:
      - attack: [Alpha Werewolf, Pack Werewolf]
      - expect: {Pack Werewolf: {attack: 4}, Alpha Werewolf: {attack: 4}}

  - name: A Faery Duelist fights one at a time
    you: {board: [Faery Duelist]}
    opponent: {board: [Dummy, Weakling]}
    steps:
      - refused: {attack: [Faery Duelist], blocks: {Dummy: Faery Duelist, Weakling: Faery Duelist}}
      - {attack: [Faery Duelist], blocks: {Dummy: Faery Duelist}}

  - name: A touch of iron kills a Faery Duelist
    you: {board: [Faery Duelist]}
    opponent: {board: [Iron Pin]}
    steps:
      - {attack: [Faery Duelist], blocks: {Iron Pin: Faery Duelist}}
      - end_turn
      - expect: {Faery Duelist: {zone: discard}}

  - name: A Faery Herald brings a card
    from: start
    you: {deck: [Faery Herald, Dummy]}
    steps:
      - play: Faery Herald
      - expect: {Dummy: {zone: hand}}

  - name: A Faery Herald toughens other Faeries
    you: {board: [Faery Herald, Faery Duelist]}
    steps:
      - expect: {Faery Duelist: {health: 4}, Faery Herald: {health: 3}}

  - name: Swarming Demons chain into play
    from: start
    you: {hand: [Swarming Demon, {card: Swarming Demon, as: second}, Brimstone Demon]}
    steps:
      - {play: Swarming Demon, choose: [yes, second, yes, Brimstone Demon]}
      - expect: {Brimstone Demon: {zone: play}, you: {hand: 0}}

  - name: A Brimstone Demon scorches the enemy god as it dies
    you: {board: [{card: Brimstone Demon, health: 0}]}
    steps:
      - end_turn
      - expect: {enemy god: {health: 19}}

  - name: A Night-Shift Vampire comes back, unless wood or fire killed it
    you: {board: [Night-Shift Vampire, {card: Night-Shift Vampire, as: staked}]}
    opponent: {board: [Dummy, Granuaile]}
    steps:
      - {attack: [Night-Shift Vampire, staked], blocks: {Dummy: Night-Shift Vampire, Granuaile: staked}}
      - end_turn
      - expect: {Night-Shift Vampire: {zone: hand}, staked: {zone: discard}}

  - name: A Hill Giant won't stay home
    you: {board: [Hill Giant, Dummy]}
    steps:
      - refused: {attack: [Dummy]}
      - attack: [Hill Giant]

  - name: A Fir Bolg Spearman kills before it is touched
    you: {board: [Fir Bolg Spearman]}
    opponent: {board: [Brimstone Demon]}
    steps:
      - {attack: [Fir Bolg Spearman], blocks: {Brimstone Demon: Fir Bolg Spearman}}
      - assign_damage
      - expect: {Fir Bolg Spearman: {health: 4}, Brimstone Demon: {health: -1}}

  - name: A Sea Serpent attacks at once
    from: start
    you: {hand: [Sea Serpent]}
    steps:
      - play: Sea Serpent
      - attack: [Sea Serpent]
      - assign_damage
      - expect: {enemy god: {health: 17}}

  - name: Sea Serpents grow in company
    you: {board: [Sea Serpent, {card: Sea Serpent, as: second}, {card: Sea Serpent, as: third}]}
    steps:
      - expect: {Sea Serpent: {attack: 5}}
