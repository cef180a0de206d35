cards:
  - {name: Dummy, type: combatant, attack: 3, health: 6}
  - {name: Weakling, type: combatant, attack: 1, health: 2}

scenarios:
  - name: Hospital Visitation patches up your side
    from: start
    you: {hand: [Hospital Visitation], god: {health: 10}, board: [{card: Dummy, health: 1}]}
    steps:
      - play: Hospital Visitation
      - expect: {Dummy: {health: 4}, your god: {health: 12}}

  - name: Bookshop Visitation finds a minion and plays it
    from: start
    you: {deck: [Bookshop Visitation, Dummy]}
    steps:
      - {play: Bookshop Visitation, choose: [yes, Dummy]}
      - expect: {Dummy: {zone: play}}

  - name: Holy Visitation's blessing lasts
    from: start
    you: {hand: [Holy Visitation], board: [Dummy]}
    steps:
      - play: Holy Visitation
      - end_turn
      - expect: {Dummy: {attack: 4, health: 7}}

  - name: Diabolic Visitation trades your god's health for a minion
    from: start
    you: {hand: [Diabolic Visitation]}
    opponent: {board: [Dummy, Weakling]}
    steps:
      - {play: Diabolic Visitation, choose: [Dummy]}
      - expect: {Dummy: {zone: discard}, your god: {health: 18}}

  - name: Atmospheric Visitation strikes the whole enemy side
    from: start
    you: {hand: [Atmospheric Visitation], board: [Weakling]}
    opponent: {board: [Dummy]}
    steps:
      - play: Atmospheric Visitation
      - expect: {Dummy: {health: 4}, enemy god: {health: 18}, Weakling: {health: 2}}

  - name: Neighborly Visitation buys a quiet turn
    from: start
    you: {hand: [Neighborly Visitation]}
    opponent: {board: [Dummy]}
    steps:
      - play: Neighborly Visitation
      - expect: {you: {magic: 6}}
      - end_turn
      - refused: {attack: [Dummy]}

  - name: Ghoulish Visitation digs up a combatant
    from: start
    you: {deck: [Ghoulish Visitation], discard: [Dummy], god: {health: 10}}
    steps:
      - play: Ghoulish Visitation
      - expect: {Dummy: {zone: play}, your god: {health: 11}}

  - name: The Virgin Mary lets the widow take up two items
    from: start
    you: {hand: [The Virgin Mary, "Ooooh, Shiny!", Moralltach], board: [The Widow MacDonagh], deck: [Dummy, Weakling]}
    opponent: {board: [Atticus]}
    steps:
      - {play: The Virgin Mary, choose: [yes, "Ooooh, Shiny!", Moralltach]}
      - attack: [The Widow MacDonagh]
      - end_turn
      - expect: {winner: you}

  - name: Magic Sausage is eaten at once, and sticks
    from: start
    you: {hand: [Magic Sausage], board: [{card: Dummy, health: 1}]}
    steps:
      - play: Magic Sausage
      - end_turn
      - expect: {Dummy: {attack: 5, health: 6}, Magic Sausage: {zone: discard}}

  - name: Fragarach is a strong iron blade
    from: start
    you: {hand: [Fragarach], board: [Weakling]}
    opponent: {deck: [Dummy], board: [Faery Duelist, Faery Herald, {card: Faery Herald, as: second}]}
    steps:
      - play: Fragarach
      - {attack: [Weakling], blocks: {Faery Duelist: Weakling}}
      - assign_damage
      - expect: {Faery Duelist: {health: 1}}
      - end_turn
      - expect: {Faery Duelist: {zone: discard}}

  - name: Fragarach cuts through immunity
    you: {board: [{card: Weakling, items: [Fragarach]}]}
    opponent: {board: [Frenzied Bacchant]}
    steps:
      - {attack: [Weakling], blocks: {Frenzied Bacchant: Weakling}}
      - assign_damage
      - expect: {Frenzied Bacchant: {health: -1}}

  - name: Moralltach kills with a scratch
    you: {board: [{card: Weakling, items: [Moralltach]}]}
    opponent: {deck: [Oberon], board: [Dummy]}
    steps:
      - {attack: [Weakling], blocks: {Dummy: Weakling}}
      - end_turn
      - expect: {Dummy: {zone: discard}}

  - name: Laksha's Necklace protects its wearer
    you: {board: [{card: Dummy, items: [Laksha's Necklace]}]}
    steps:
      - expect: {Dummy: {attack: 4, health: 8}}

  - name: Laksha's Necklace adds to your magic
    from: start
    you: {board: [{card: Dummy, items: [Laksha's Necklace]}]}
    steps:
      - expect: {you: {magic: 5}}

  - name: Ooooh, Shiny! flatters its wearer
    you: {board: [{card: Dummy, items: ["Ooooh, Shiny!"]}]}
    steps:
      - expect: {Dummy: {attack: 5, health: 8}}

  - name: Ooooh, Shiny! distracts a blocker
    you: {board: [{card: Dummy, items: ["Ooooh, Shiny!"]}]}
    opponent: {board: [Atticus, Weakling]}
    steps:
      - refused: {attack: [Dummy], blocks: {Atticus: Dummy}, choose: [Atticus]}
      - {attack: [Dummy], blocks: {Weakling: Dummy}, choose: [Atticus]}
