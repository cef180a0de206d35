defaults: {type: magic item}
cards:
  - name: Magic Sausage
    abilities: ["Heal 3 damage from one of your minions and give it +2/+2 permanently."]
    flavor: Chicken and apple. The hound insists that is the magic.

  - name: Fragarach
    unique: true
    abilities:
      - "Equip to a minion. It gets +3/+0 and its weapon is iron."
      - {name: The Answerer, text: "Equipped minion ignores immunities."}
    flavor: It cuts through armor, and also through small talk.

  - name: Moralltach
    abilities:
      - {name: The Great Fury, text: "Equip to a minion. It has lethal poison and its weapon is iron."}
    flavor: There is no such thing as a scratch.

  - name: Laksha's Necklace
    abilities:
      - "Equipped minion gets +1/+2."
      - {name: Ruby Hoard, text: "Your god generates 1 more {magic} each round."}
    flavor: Admire it from there. The rubies are occupied.

  - name: Ooooh, Shiny!
    abilities:
      - "Equipped minion gets +2/+2."
      - {name: Look Over There, text: "Whenever equipped minion attacks, an enemy minion can't block this turn."}
    flavor: Even the ancient and terrible will turn their heads for a bit of glitter.
