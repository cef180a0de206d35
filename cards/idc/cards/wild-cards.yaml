defaults: {type: wild card}
cards:
  - name: Fagles
    attack: 3
    health: 3
    weapon: iron
    abilities:
      - {name: Search Warrant, text: "When this minion comes into play, your opponent discards a card at random."}
      - {name: Seize the Evidence, text: "Spell 2: Destroy a magic item."}
    flavor: The detective has a hunch, a headache and somebody else's ideas.

  - name: Hal Hauk
    tags: [Werewolf]
    attack: 4
    health: 5
    abilities:
      - {name: Thick Pelt, text: "Immune to spells."}
      - {name: Injunction, text: "Spell 3: An enemy minion can't block this turn."}
    flavor: His retainer is steep, and the suits only last a month.

  - name: Fifi
    attack: 2
    health: 2
    abilities:
      - {name: Off the Leash, text: "Can attack on the turn it's played."}
      - {name: Showstopper, text: "When this minion comes into play, your other minions get +1/+0 until end of turn."}
    flavor: A poodle. Wars have been started over less.

  - name: Basasael
    tags: [Demon]
    attack: 7
    health: 5
    immunities: [fire]
    abilities:
      - {name: Fallen Weight, text: "Damage this minion deals beyond what it takes to kill its blockers goes through to the enemy god."}
      - {name: Always Hungry, text: "At the start of your turn, your god takes 1 damage."}
    flavor: It was a long way down, and he skipped lunch.
