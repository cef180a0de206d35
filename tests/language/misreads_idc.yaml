game: idc
defaults: {type: combatant, attack: 2, health: 8}
cards:
  - {name: Ogre, attack: 4}
  - {name: Sprite}
  - name: Leech
    type: magic item
    abilities: ["Play on an enemy minion. At the start of its owner's turn, it takes 1 damage."]
  - name: Twin
    type: rogue
    abilities: ["While you control both copies of this rogue, each gets +1/+1."]
  - name: Martyr
    health: 1
    abilities: ["When this minion dies while attacking, it deals 2 damage to one of its blockers."]
scenarios:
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
