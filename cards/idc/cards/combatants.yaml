defaults: {type: combatant}
cards:
  - name: Coven Witch
    tags: [Witch]
    attack: 2
    health: 4
    abilities:
      - {name: Hex, text: "Spell 2: Deal 2 {magic} damage to an enemy minion."}
    flavor: One hair from your comb is all the introduction she needs.

  - name: Warding Kabbalist
    tags: [Kabbalist]
    attack: 3
    health: 4
    weapon: silver
    abilities:
      - {name: Ward, text: "Spell 1: Prevent the next 1 damage to a friendly minion this turn."}
    flavor: The beard is not decorative. Stand well back from the beard.

  - name: Kabbalist Zealot
    tags: [Kabbalist]
    attack: 4
    health: 5
    weapon: silver
    abilities:
      - {name: Hammer of God, text: "Spell 2: Deal 3 damage to an enemy Demon or Vampire."}
    flavor: He came for one abomination, but he is happy to make a day of it.

  - name: Frenzied Bacchant
    tags: [Bacchant]
    attack: 3
    health: 3
    weapon: wood
    immunities: [iron]
    abilities:
      - name: Bacchanalia
        text: "Spell 4: If you have two or more Bacchants in play, your minions deal double damage this turn."
    flavor: The party ends when the furniture does.

  - name: Pack Werewolf
    tags: [Werewolf]
    attack: 3
    health: 4
    immunities: [magic]
    abilities:
      - {name: Fast Healer, text: "At the start of your turn, heal 2 damage from this minion."}
      - {name: The Silver Thing, text: "Any damage dealt to this minion by a silver weapon is lethal."}
    flavor: Loyal, punctual, and excused from the good cutlery.

  - name: Alpha Werewolf
    tags: [Werewolf]
    attack: 4
    health: 3
    immunities: [magic]
    abilities:
      - {name: Howl, text: "Whenever this minion attacks, your other Werewolves get +1/+0 until end of turn."}
    flavor: He has never had to raise his voice. He does it for the pleasure.

  - name: Faery Duelist
    tags: [Faery]
    attack: 4
    health: 3
    abilities:
      - {name: Glamour, text: "Can only be blocked by one minion."}
      - {name: Iron Bane, text: "Any damage dealt to this minion by an iron weapon is lethal."}
    flavor: Dressed as a jogger, armed like a prince.

  - name: Faery Herald
    tags: [Faery]
    attack: 3
    health: 3
    abilities:
      - {name: Tidings, text: "When this minion comes into play, draw a card."}
      - {name: Court Favor, text: "Your other Faeries get +0/+1."}
    flavor: The titles take ten minutes. The threat takes four words.

  - name: Swarming Demon
    tags: [Demon]
    attack: 2
    health: 2
    immunities: [fire]
    abilities:
      - {name: Never Just One, text: "When this minion comes into play, you may play another Demon from your hand."}
    flavor: You smell the first one. You don't get time to smell the rest.

  - name: Brimstone Demon
    tags: [Demon]
    attack: 4
    health: 2
    weapon: fire
    abilities:
      - {name: Last Laugh, text: "Last Word: Deal 1 {fire} damage to the enemy god."}
    flavor: Banishing it is easy. Getting it out of the carpet is not.

  - name: Night-Shift Vampire
    tags: [Vampire]
    attack: 3
    health: 3
    abilities:
      - name: Undying
        text: "Last Word: Unless it was killed by wood or fire, return it to your hand."
    flavor: Buried four times, and never once late for work.

  - name: Hill Giant
    tags: [Giant]
    attack: 5
    health: 5
    weapon: wood
    abilities:
      - {name: Simple Plan, text: "Must attack each turn if able."}
    flavor: The club used to be somebody's favorite shade tree.

  - name: Fir Bolg Spearman
    tags: [Giant, Fir Bolg]
    attack: 3
    health: 4
    weapon: iron
    immunities: [deodorant]
    abilities:
      - "Long reach."
    flavor: The spear arrives first. The smell would like a recount.

  - name: Sea Serpent
    tags: [Sea Serpent]
    attack: 3
    health: 3
    abilities:
      - {name: Surge, text: "Can attack on the turn it's played."}
      - {name: Coils, text: "Gets +1/+0 for each other Sea Serpent you control."}
    flavor: Nobody has explained how it got to Arizona.
