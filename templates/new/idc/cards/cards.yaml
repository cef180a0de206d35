# `cardwright check` finds faults here, and `cardwright explain "TEXT"` says how a line is read.
cards:
  - name: Lady of the Ford
    type: god
    attack: 6
    health: 24
    abilities:
      - "Spell 2: Heal 3 damage from a minion."

  - name: Hill Champion
    type: badass
    attack: 5
    health: 7
    weapon: iron
    abilities:
      - "Spell 3: Deal 2 damage to an enemy minion."

  - name: Hedge Poacher
    type: rogue
    attack: 2
    health: 4
    weapon: wood
    abilities:
      - {name: Pep Talk, text: "Skill: Give a friendly minion +1 attack."}

  - name: Bog Witch
    type: combatant
    tags: [Witch]
    attack: 2
    health: 3
    abilities:
      - "Spell 2: Deal 1 fire damage to an enemy minion."
    flavor: Peat burns slowly. She can wait.

  - name: Moor Howler
    type: combatant
    tags: [Werewolf]
    attack: 3
    health: 3
    immunities: [magic]

  - name: Cairn Giant
    type: combatant
    tags: [Giant]
    attack: 4
    health: 2
    weapon: wood

  - name: Market Day
    type: visitation
    abilities:
      - Draw 2 cards.

  - name: Falling Slate
    type: visitation
    abilities:
      - Deal 3 damage to an enemy minion.
