cards:
  - {name: Dummy, type: combatant, attack: 3, health: 6}
  - {name: Weakling, type: combatant, attack: 1, health: 2}

scenarios:
  - name: Atticus shrugs off a hex
    you: {board: [Coven Witch]}
    opponent: {board: [Atticus]}
    steps:
      - cast: Coven Witch
      - expect: {Atticus: {health: 7}, you: {magic: 2}}

  - name: Atticus heals from the earth
    you: {board: [{card: Atticus, health: 2}]}
    steps:
      - activate: Atticus
      - expect: {Atticus: {health: 4}}

  - name: Atticus takes hound shape
    you: {board: [Atticus]}
    steps:
      - cast: Atticus
      - expect: {Atticus: {attack: 7}}

  - name: Leif takes six, has 1 left, and drinks
    you: {board: [Leif Helgarson]}
    opponent: {god: Morrigan}
    steps:
      - attack: [Leif Helgarson]
      - assign_damage
      - expect: {Leif Helgarson: {health: 1}}
      - activate: Leif Helgarson
      - expect: {Leif Helgarson: {health: 2}}

  - name: Leif grows with each kill
    you: {board: [Leif Helgarson]}
    opponent: {board: [Weakling]}
    steps:
      - {attack: [Leif Helgarson], blocks: {Weakling: Leif Helgarson}}
      - end_turn
      - expect: {Leif Helgarson: {attack: 6}}

  - name: Laksha takes over a small minion, which attacks for her later
    you: {board: [Laksha]}
    opponent: {board: [Weakling]}
    steps:
      - cast: Laksha
      - end_turn
      - end_turn
      - attack: [Weakling]
      - assign_damage
      - expect: {enemy god: {health: 19}}

  - name: Laksha outlives her body
    you: {board: [{card: Laksha, health: 0}]}
    steps:
      - end_turn
      - expect: {Laksha: {zone: hand}}

  - name: Malina strengthens her coven
    you: {board: [Malina, Coven Witch, Dummy]}
    steps:
      - expect: {Coven Witch: {attack: 3, health: 5}, Malina: {attack: 4}, Dummy: {attack: 3}}

  - name: Malina beguiles an enemy
    you: {board: [Malina]}
    opponent: {board: [Dummy]}
    steps:
      - cast: Malina
      - expect: {Dummy: {attack: 1}}

  - name: Oberon helps your badass
    you: {board: [Oberon, Atticus]}
    opponent: {board: [Laksha]}
    steps:
      - expect: {Atticus: {attack: 6, health: 8}, Laksha: {attack: 4}}

  - name: Killing Oberon has a price
    you: {board: [{card: Oberon, health: 0}]}
    steps:
      - end_turn
      - expect: {enemy god: {health: 18}}

  - name: Coyote's dice miss on 3 and hit on 4
    dice: [3, 4]
    you: {board: [Coyote, {card: Coyote, as: again}]}
    opponent: {board: [Dummy]}
    steps:
      - activate: Coyote
      - expect: {Dummy: {health: 6}}
      - activate: again
      - expect: {Dummy: {health: 4}}

  - name: Coyote goes back into the deck
    you: {board: [{card: Coyote, health: 0}]}
    steps:
      - end_turn
      - expect: {Coyote: {zone: deck}}

  - name: The widow pours for everyone else
    you: {board: [{card: The Widow MacDonagh, health: 1}, {card: Dummy, health: 1}]}
    steps:
      - activate: The Widow MacDonagh
      - expect: {Dummy: {health: 2}, The Widow MacDonagh: {health: 1}}

  - name: The widow draws a card as she attacks
    you: {board: [The Widow MacDonagh], deck: [Dummy]}
    steps:
      - attack: [The Widow MacDonagh]
      - expect: {Dummy: {zone: hand}}

  - name: Granuaile serves once a round
    you: {board: [Granuaile, Dummy]}
    steps:
      - {activate: Granuaile, choose: [Dummy]}
      - expect: {Dummy: {attack: 5, health: 8}}
      - end_turn
      - refused: {activate: Granuaile, choose: [Dummy]}

  - name: Fagles turns out the opponent's pockets
    from: start
    you: {hand: [Fagles]}
    opponent: {hand: [Dummy, Weakling]}
    steps:
      - play: Fagles
      - expect: {opponent: {hand: 1, discard: 1}}

  - name: Fagles seizes a sword
    you: {board: [Fagles]}
    opponent: {board: [{card: Dummy, items: [Fragarach]}]}
    steps:
      - cast: Fagles
      - expect: {Fragarach: {zone: discard}, Dummy: {attack: 3}}

  - name: Hal Hauk ignores spells
    you: {god: Brighid}
    opponent: {board: [Hal Hauk]}
    steps:
      - {cast: Brighid, choose: [Hal Hauk]}
      - expect: {Hal Hauk: {health: 5}}

  - name: Hal Hauk's injunction keeps a blocker away
    you: {board: [Hal Hauk]}
    opponent: {board: [Dummy]}
    steps:
      - cast: Hal Hauk
      - attack: [Hal Hauk]
      - assign_damage
      - expect: {enemy god: {health: 16}}

  - name: Fifi attacks at once
    from: start
    you: {hand: [Fifi]}
    steps:
      - play: Fifi
      - attack: [Fifi]
      - assign_damage
      - expect: {enemy god: {health: 18}}

  - name: Fifi's entrance rouses the others
    from: start
    you: {hand: [Fifi], board: [Dummy]}
    steps:
      - play: Fifi
      - expect: {Dummy: {attack: 4}, Fifi: {attack: 2}}

  - name: Basasael crushes through a blocker
    you: {board: [Basasael]}
    opponent: {board: [Weakling]}
    steps:
      - {attack: [Basasael], blocks: {Weakling: Basasael}}
      - assign_damage
      - expect: {enemy god: {health: 15}}

  - name: Basasael feeds on your god
    from: start
    you: {board: [Basasael]}
    steps:
      - expect: {your god: {health: 19}}
