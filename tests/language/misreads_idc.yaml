game: idc
defaults: {type: combatant, attack: 2, health: 8}
cards:
  - {name: Ogre, attack: 4}
  - {name: Sprite}
  - {name: Sun, type: god, attack: null, health: 20}
  - {name: Moon, type: god, attack: null, health: 20}
  - {name: Thorns, abilities: ["Enemy minions come into play with 1 damage on them."]}
  - {name: Mender, abilities: ["Spell 1: Heal a minion for 3."]}
  - name: Leech
    type: magic item
    abilities: ["Play on an enemy minion. At the start of its owner's turn, it takes 1 damage."]
  - name: Twin
    type: rogue
    abilities: ["While you control both copies of this rogue, each gets +1/+1."]
  - name: Martyr
    health: 1
    abilities: ["When this minion dies while attacking, it deals 2 damage to one of its blockers."]
  - name: Collar
    type: magic item
    abilities:
      - At the end of your turn, the equipped minion's god takes 2 damage.
      - Play on an enemy minion.
  - name: Medic
    abilities:
      - "Spell 0: Heal all your minions for 2. Minions healed this way get +1/+0 until your next turn."
      - "Spell 0: Deal 1 damage to an allied minion."
      - "Spell 0: Heal an allied minion for 1."
      - "Spell 0: Deal 1 damage to this minion."
  - name: Turtle
    abilities:
      - Prevent the first 3 damage dealt to this minion each round.
      - "Skill: Deal 2 damage to this minion."
      - "Spell 0: Deal 2 damage to this minion."
  - {name: Gloom, type: visitation, abilities: ["For the next two rounds, all attackers get -1/-0."]}
  - {name: Tyrant, abilities: ["At the end of your turn, sacrifice another minion or your god takes 2 damage."]}
  - name: Nurse
    abilities:
      - "Spell 0: Heal this minion for 2, twice if it's equipped."
      - "Skill: Deal 5 damage to this minion."
  - name: Hag
    abilities: ["Spell 0: Choose a minion. It takes 1 damage at the start of each of its owner's turns."]
scenarios:
  - name: A curse works on the turns of whoever owns the minion
    you: {board: [Hag, Sprite], deck: [Twin, Twin]}
    opponent: {board: [Ogre], deck: [Twin, Twin]}
    steps:
      - {cast: Hag, targets: [Ogre]}
      - end_turn
      - {expect: {Ogre: {health: 7}, Sprite: {health: 8}}}
  - name: A lasting change to attackers reaches those who attack later
    you: {god: Sun, hand: [Gloom], board: [Ogre], deck: [Sprite, Sprite]}
    opponent: {god: Moon, deck: [Sprite, Sprite]}
    from: start
    steps: [{play: Gloom}, {expect: {Ogre: {attack: 4}}}, {attack: [Ogre]}, end_turn, {expect: {Moon: {health: 17}}}]
  - name: With nothing to sacrifice, the other option is suffered
    you: {god: Sun, board: [Tyrant], deck: [Sprite, Sprite]}
    opponent: {god: Moon, deck: [Sprite, Sprite]}
    steps: [{end_turn: true, choose: [option 1]}, {expect: {Sun: {health: 18}}}]
  - name: What is done twice under a condition is done once without it
    you: {board: [Nurse]}
    steps: [{activate: Nurse, ability: 2}, {cast: Nurse, ability: 1}, {expect: {Nurse: {health: 5}}}]
  - name: One line of an item says whose minion the others speak of
    you: {god: Sun, hand: [Collar], deck: [Sprite, Sprite]}
    opponent: {god: Moon, board: [Ogre], deck: [Sprite, Sprite]}
    from: start
    steps: [{play: Collar}, end_turn, {expect: {Moon: {health: 18}, Sun: {health: 20}}}]
  - name: A minion that something else healed was not healed this way
    you: {board: [Medic, Sprite]}
    steps:
      - {cast: Medic, ability: 2, targets: [Sprite]}
      - {cast: Medic, ability: 3, targets: [Sprite]}
      - {cast: Medic, ability: 4}
      - {cast: Medic, ability: 1}
      - {expect: {Sprite: {attack: 2}, Medic: {attack: 3}}}
  - name: The first damage of a round may come in several hits
    you: {board: [Turtle], deck: [Sprite, Sprite]}
    opponent: {deck: [Sprite, Sprite]}
    steps:
      - {activate: Turtle, ability: 2}
      - {cast: Turtle, ability: 3}
      - {expect: {Turtle: {health: 7}}}
  - name: An item on an enemy minion works on that minion's turn
    you: {hand: [Leech], deck: [Sprite, Sprite]}
    opponent: {board: [Ogre], deck: [Sprite, Sprite]}
    from: start
    steps: [{play: Leech}, end_turn, {expect: {Ogre: {health: 7}}}]
  - name: One copy is not both
    you: {board: [Twin]}
    steps: [{expect: {Twin: {attack: 2}}}]
  - name: A dead attacker still knows its blockers
    you: {board: [Martyr]}
    opponent: {board: [Ogre]}
    steps:
      - {attack: [Martyr], blocks: {Ogre: Martyr}}
      - assign_damage
      - end_turn
      - {expect: {Ogre: {health: 4}}}
  - name: Damage that an enemy comes into play with can be healed
    from: start
    you: {board: [Mender], hand: [Ogre]}
    opponent: {board: [Thorns]}
    steps:
      - {play: Ogre}
      - {expect: {Ogre: {health: 7}}}
      - {cast: Mender, choose: [Ogre]}
      - {expect: {Ogre: {health: 8}}}
