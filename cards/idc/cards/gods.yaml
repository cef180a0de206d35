# Unofficial. The rulebook names these cards and prints none of them.
defaults: {type: god}
cards:
  - name: Brighid
    attack: 6
    health: 19
    weapon: fire
    immunities: [fire]
    abilities:
      - {name: Forge Fire, text: "Spell 3: Deal 2 {fire} damage to an enemy."}
      - {name: Temper, text: "Spell 2: One of your minions gets +2/+1 until end of turn."}
    flavor: She speaks in three voices, and all of them have made up their mind.

  - name: Morrigan
    attack: 6
    health: 14
    abilities:
      - {name: Chooser of the Slain, text: "Spell 4: Destroy an enemy minion with 2 or less health."}
      - {name: Rough Remedy, text: "Spell 3: Heal 4 damage from one of your minions."}
      - {name: Carrion Tithe, text: "Skill: Whenever an enemy minion dies, deal 1 damage to the enemy god."}
    flavor: The crow on the fence is not waiting for crumbs.

  - name: Flidais
    attack: 6
    health: 19
    weapon: wood
    abilities:
      - {name: Loose an Arrow, text: "Spell 2: Deal 1 {wood} damage to an enemy."}
      - {name: Lead the Hunt, text: "Spell 2: One of your attackers gains long reach this turn."}
    flavor: By the time you hear the stags, she has been aiming for a while.

  - name: Manannan Mac Lir
    attack: 6
    health: 24
    abilities:
      - {name: Cloak of Mists, text: "Spell 2: Prevent the next 2 damage to a friendly minion this turn."}
      - {name: Undertow, text: "Spell 4: Return an enemy minion with 2 or less attack to its owner's hand."}
    flavor: He ferries the dead, keeps immortal pigs, and is proudest of the bacon.
