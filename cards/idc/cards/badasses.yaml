defaults: {type: badass}
cards:
  - name: Atticus
    attack: 5
    health: 7
    weapon: iron
    abilities:
      - {name: Cold Iron Aura, text: "Immune to {magic} damage."}
      - {name: Draw on the Earth, text: "Skill: Heal 2 damage from this minion."}
      - {name: Hound Shape, text: "Spell 1: This minion gets +2/+0 until end of turn."}
    flavor: Twenty-one, he says. He does not say twenty-one what.

  - name: Leif Helgarson
    tags: [Vampire]
    attack: 5
    health: 7
    abilities:
      - {name: Liquid Lunch, text: "Skill: Heal 1 damage from this minion."}
      - {name: Billable Hours, text: "Whenever this minion kills a minion, it gets +1/+0 permanently."}
    flavor: Attorney at law. Evening appointments only.

  - name: Laksha
    tags: [Witch]
    attack: 4
    health: 6
    abilities:
      - {name: Evict, text: "Spell 4: Take control of an enemy minion with 2 or less attack."}
      - {name: Next Tenant, text: "Last Word: Return it to your hand."}
    flavor: She has always taken good care of a borrowed body.

  - name: Malina
    tags: [Witch]
    attack: 4
    health: 6
    abilities:
      - {name: Coven Leader, text: "Your other Witches get +1/+1."}
      - {name: Beguiling Hair, text: "Spell 1: An enemy minion gets -2/-0 this turn."}
    flavor: Read the treaty twice. She wrote it three times.
