# Marsh folk and their moths, who outnumber and outlast.
defaults: {faction: Mire}
cards:
  - name: Granny Sedge
    type: keeper
    health: 30
    guests: 0
    abilities: ["Pay 3: Flutter 1. Restore 2 health to your keeper."]
    flavor: She liked the dark before it was compulsory.

  - name: Reed Frog
    type: unit
    cost: 1
    attack: 1
    health: 3
    tags: [Beast]
    rarity: common
    abilities: ["Regrow 1"]
    flavor: It has been singing the same evening for a year.

  - name: Fat Cocoon
    type: unit
    cost: 1
    attack: 0
    health: 2
    tags: [Moth]
    rarity: common
    abilities: ["Bulwark", "Farewell: Flutter 1."]
    flavor: Please do not knock.

  - name: Leech Pedlar
    type: unit
    cost: 2
    attack: 2
    health: 3
    tags: [Folk]
    rarity: common
    abilities: ["Lifesteal"]
    flavor: The first one is free.

  - name: Fen Flicker
    type: unit
    cost: 2
    attack: 3
    health: 1
    tags: [Spirit]
    rarity: common
    abilities: ["Veiled"]
    flavor: It knows a short cut.

  - name: Sedge Adder
    type: unit
    cost: 3
    attack: 2
    health: 3
    tags: [Beast]
    rarity: rare
    abilities: ["Deadly", "Last Drop: Gain Veiled."]
    flavor: Not every root is a root.

  - name: Peat Cutter
    type: unit
    cost: 3
    attack: 3
    health: 4
    tags: [Folk]
    rarity: common
    abilities: ["Whenever a friendly Moth dies, restore 1 health to your keeper."]
    flavor: Give it a thousand years, and everything is fuel.

  - name: Moth Herder
    type: unit
    cost: 4
    attack: 3
    health: 4
    tags: [Folk]
    rarity: rare
    abilities: ["Arrival: Flutter 1.", "Your Moths have +1 attack."]
    flavor: One candle, and no fences.

  - name: Stilt Heron
    type: unit
    cost: 5
    attack: 4
    health: 4
    tags: [Bird]
    rarity: rare
    abilities: ["Arrival: Destroy an enemy unit with 2 or less health."]
    flavor: It has been standing there since the sun went down.

  - name: Mossback Tortoise
    type: unit
    cost: 5
    attack: 3
    health: 7
    tags: [Beast]
    rarity: common
    abilities: ["Bulwark", "Regrow 2"]
    flavor: Two families live on it, and neither knows.

  - name: Bog Oak
    type: unit
    cost: 6
    attack: 5
    health: 6
    tags: [Spirit]
    rarity: epic
    abilities: ["At the end of your turn, give adjacent units +1/+1."]
    flavor: It drowned long ago, and took it well.

  - name: The Moon Moth
    type: unit
    cost: 7
    attack: 5
    health: 7
    tags: [Moth]
    rarity: legendary
    abilities: ["Arrival: Flutter 3.", "Your other Moths have Rush."]
    flavor: With no moon to fly to, it became one.

  - name: Leave a Light On
    type: spell
    cost: 2
    rarity: common
    abilities: ["Flutter 2. Last Drop: Flutter 3 instead."]
    flavor: Somebody always comes.

  - name: Soft Ground
    type: spell
    cost: 3
    rarity: rare
    abilities: ["Destroy an enemy unit. Your opponent gains an empty lamp."]
    flavor: The hat was returned to the family.

  - name: Render Tallow
    type: spell
    cost: 1
    rarity: epic
    abilities: ["Destroy a friendly unit. Gain an empty lamp and draw a card."]
    flavor: It is best not to ask what the candles were.

  - name: Creeping Moss
    type: spell
    cost: 3
    rarity: rare
    abilities: ["Give your units +1/+1 and Regrow 1."]
    flavor: Hold still for long enough, and you are a garden.

  - name: Muslin Net
    type: weapon
    cost: 2
    attack: 1
    durability: 3
    rarity: common
    abilities: ["After your keeper attacks, Flutter 1."]
    flavor: It lets out more than it catches.

  - name: Drowned Lantern
    type: fixture
    cost: 3
    rarity: epic
    abilities: ["At the start of your turn, Flutter 1."]
    flavor: Six feet under water, and still burning.

  - name: Dusk Moth
    type: unit
    cost: 1
    attack: 1
    health: 1
    tags: [Moth]
    token: true
    flavor: It has waited all its life for this evening.
