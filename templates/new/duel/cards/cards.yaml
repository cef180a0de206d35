# `cardwright check` finds faults here, and `cardwright explain "TEXT"` says how a line is read.
cards:
  - name: Kiln Master
    type: leader
    faction: Forge
    abilities:
      - "Pay 2: Deal 1 damage to a unit."

  - name: Orchard Keeper
    type: leader
    faction: Grove
    abilities:
      - "Pay 2: Mend 2."

  - name: Bellows Boy
    type: unit
    faction: Forge
    cost: 2
    attack: 2
    health: 1
    abilities:
      - "When played: Deal 1 damage to an enemy unit."

  - name: Slag Hound
    type: unit
    faction: Forge
    tags: [Construct]
    cost: 3
    attack: 3
    health: 2
    abilities:
      - Swift

  - name: Spray of Sparks
    type: spell
    faction: Forge
    cost: 2
    abilities:
      - Deal 3 damage.

  - name: Cooper's Mallet
    type: weapon
    faction: Forge
    cost: 3
    attack: 2
    durability: 3

  - name: Hedge Sow
    type: unit
    faction: Grove
    tags: [Beast]
    cost: 3
    attack: 2
    health: 3
    abilities:
      - "On death: Summon a 1/1 Piglet."
    flavor: There is always one more.

  - name: Old Pear Tree
    type: unit
    faction: Grove
    rarity: rare
    cost: 4
    attack: 2
    health: 6
    abilities:
      - Guard

  - name: Spring Graft
    type: spell
    faction: Grove
    cost: 2
    abilities:
      - Give a friendly unit +2/+2. Mend 1.

  - name: Straw Beehive
    type: relic
    faction: Grove
    rarity: epic
    cost: 4
    abilities:
      - At the end of your turn, deal 1 damage to a random enemy unit.

  - name: Yard Goose
    type: unit
    faction: Neutral
    tags: [Beast]
    cost: 1
    attack: 1
    health: 2

  - name: Travelling Tinker
    type: unit
    faction: Neutral
    cost: 3
    attack: 2
    health: 2
    abilities:
      - "When played: Draw a card."

  - name: Plough Ox
    type: unit
    faction: Neutral
    tags: [Beast]
    cost: 4
    attack: 4
    health: 4

  - name: Walking Mill
    type: unit
    faction: Neutral
    tags: [Construct]
    rarity: rare
    cost: 6
    attack: 5
    health: 6
    abilities:
      - Your other units have +1 attack.
