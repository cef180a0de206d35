defaults: {type: rogue}
cards:
  - name: Oberon
    attack: 3
    health: 4
    abilities:
      - {name: Best Friend, text: "Your badass gets +1/+1."}
      - {name: How Could You, text: "Last Word: Deal 2 damage to the enemy god."}
    flavor: Will fight gods for sausage. Would also sit for sausage.

  - name: Coyote
    attack: 3
    health: 3
    abilities:
      - {name: Loaded Dice, text: "Skill: Roll a die. On a 4 or better, deal 2 damage to an enemy minion."}
      - {name: Back by Dawn, text: "Last Word: Shuffle this minion into your deck."}
    flavor: He has died for this plan before, and he still likes it.

  - name: The Widow MacDonagh
    attack: 1
    health: 4
    abilities:
      - {name: Porch Whiskey, text: "Skill: Heal 1 damage from each of your other minions."}
      - {name: Nobody Suspects Her, text: "Whenever this minion attacks, draw a card."}
    flavor: She saw nothing, officer, and she has a shovel if you need one.

  - name: Granuaile
    attack: 3
    health: 4
    weapon: wood
    abilities:
      - name: Fish n' Chips n' a Pint
        text: "Skill: One of your minions gets +2/+2 until end of turn. Once per round."
    flavor: Twelve years of study to go. Last orders are at one.
