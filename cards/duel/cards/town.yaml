# Everyone else. Any deck may hold these.
defaults: {faction: Town}
cards:
  - name: Mayor Tolliver
    type: keeper
    health: 30
    guests: 12
    abilities: ["Pay 3: Give a friendly unit +1/+1."]
    flavor: He agrees with all three guilds, in separate rooms.

  - name: Link Runner
    type: unit
    cost: 1
    attack: 2
    health: 1
    tags: [Folk]
    rarity: common
    abilities: ["Last Drop: Gain Rush."]
    flavor: A penny to light you home, and twopence to slow down.

  - name: Rooftop Tabby
    type: unit
    cost: 2
    attack: 2
    health: 3
    tags: [Beast]
    rarity: common
    flavor: It has not noticed any difference.

  - name: Wick Trimmer
    type: unit
    cost: 2
    attack: 3
    health: 2
    tags: [Artisan]
    rarity: rare
    abilities: ["Arrival: Destroy an enemy fixture."]
    flavor: A little off the top.

  - name: Night Porter
    type: unit
    cost: 3
    attack: 2
    health: 4
    tags: [Folk]
    rarity: common
    abilities: ["Bulwark", "Last Drop: Gain 3 armor."]
    flavor: He is owed a great deal of overtime.

  - name: Early Baker
    type: unit
    cost: 3
    attack: 3
    health: 3
    tags: [Artisan]
    rarity: common
    abilities: ["Farewell: Restore 4 health to your keeper."]
    flavor: Up before dawn, by twelve months so far.

  - name: Oil Merchant
    type: unit
    cost: 4
    attack: 3
    health: 5
    tags: [Folk]
    rarity: rare
    abilities: ["Arrival: Gain an empty lamp."]
    flavor: He prays for the sun daily, but not very hard.

  - name: Broadsheet Seller
    type: unit
    cost: 4
    attack: 4
    health: 5
    tags: [Folk]
    rarity: common
    abilities: ["Arrival: If you have 2 or fewer cards in your hand, draw a card."]
    flavor: Still dark! Read all about it, if you can!

  - name: Dray Horse
    type: unit
    cost: 5
    attack: 5
    health: 6
    tags: [Beast]
    rarity: common
    flavor: It knows the round by heart.

  - name: Ladder Crew
    type: unit
    cost: 5
    attack: 3
    health: 4
    tags: [Folk]
    rarity: rare
    abilities: ["Arrival: Give adjacent units Shield."]
    flavor: One climbs, one holds, and one says to be careful.

  - name: Tollgate Giant
    type: unit
    cost: 8
    attack: 6
    health: 8
    tags: [Folk]
    rarity: common
    abilities: ["Bulwark", "This costs (1) less for each enemy unit."]
    flavor: The bigger the crowd, the sooner he gets up.

  - name: The Last Lamplighter
    type: unit
    cost: 6
    attack: 4
    health: 5
    tags: [Folk]
    rarity: legendary
    abilities:
      - "Arrival: Your keeper gains 2 armor for each other friendly unit."
      - "Farewell: Draw 2 cards."
    flavor: Four hundred lamps, and he has named them all.

  - name: Lighting Pole
    type: weapon
    cost: 4
    attack: 3
    durability: 2
    rarity: rare
    abilities: ["Lifesteal"]
    flavor: Ten feet of ash, with a hook for emergencies.

  - name: Corner Lamp
    type: fixture
    cost: 1
    rarity: rare
    abilities: ["Pay 1: Give a friendly unit +1 attack this turn."]
    flavor: Everyone is a little braver beneath it.
