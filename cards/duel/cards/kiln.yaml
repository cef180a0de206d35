# Potters and glassblowers, who win quickly or not at all.
defaults: {faction: Kiln}
cards:
  - name: Oda Emberhand
    type: keeper
    health: 30
    guests: 0
    abilities: ["Pay 2: Singe an enemy unit."]
    flavor: She has fired every pot in Wick, and most of her apprentices.

  - name: Cinder Mouse
    type: unit
    cost: 1
    attack: 1
    health: 1
    tags: [Beast]
    rarity: common
    abilities: ["Swift", "Farewell: Deal 1 damage to the enemy keeper."]
    flavor: It nests in the ash pan, and leaves in a hurry.

  - name: Bellows Apprentice
    type: unit
    cost: 1
    attack: 1
    health: 2
    tags: [Artisan]
    rarity: common
    abilities: ["Arrival: Give another friendly unit +1 attack."]
    flavor: Seven years of pumping, and then they let you touch the clay.

  - name: Teapot Golem
    type: unit
    cost: 2
    attack: 1
    health: 4
    tags: [Clay]
    rarity: common
    abilities: ["Bulwark", "Scald 1"]
    flavor: Short, stout, and just off the boil.

  - name: Glassblower
    type: unit
    cost: 2
    attack: 2
    health: 2
    tags: [Artisan]
    rarity: common
    abilities: ["Last Drop: Gain +1/+1."]
    flavor: Her best work is done on the last breath.

  - name: Chimney Salamander
    type: unit
    cost: 3
    attack: 3
    health: 3
    tags: [Beast]
    rarity: common
    abilities: ["Arrival: Singe an enemy unit."]
    flavor: The sweep went up on Monday. It came down on Tuesday.

  - name: Journeyman Tiler
    type: unit
    cost: 3
    attack: 3
    health: 3
    tags: [Artisan]
    rarity: common
    abilities: ["Arrival: Equip a 1/2 Trowel."]
    flavor: He would like a word about your roof.

  - name: Cracked Urn
    type: unit
    cost: 3
    attack: 2
    health: 2
    tags: [Clay]
    rarity: rare
    abilities: ["Farewell: Summon 2 Potsherds."]
    flavor: Whoever was in it has moved out.

  - name: Ash Raker
    type: unit
    cost: 4
    attack: 4
    health: 5
    tags: [Artisan]
    rarity: rare
    abilities: ["Whenever an enemy unit dies, gain 2 armor."]
    flavor: Nothing is wasted. Some things are only renamed.

  - name: Terracotta Hound
    type: unit
    cost: 4
    attack: 4
    health: 3
    tags: [Clay, Beast]
    rarity: common
    abilities: ["Rush", "Scald 1"]
    flavor: Do not pat it until it has cooled.

  - name: Porcelain Duelist
    type: unit
    cost: 5
    attack: 4
    health: 2
    tags: [Clay]
    rarity: epic
    abilities: ["Swift", "Shield"]
    flavor: One chip, and honor is satisfied.

  - name: Old Mother Furnace
    type: unit
    cost: 7
    attack: 6
    health: 7
    tags: [Clay]
    rarity: legendary
    abilities: ["Arrival: Singe all enemy units.", "Singed enemy units have -1 attack."]
    flavor: Lit before the town had a name, and never once let out.

  - name: Spit of Sparks
    type: spell
    cost: 1
    rarity: common
    abilities: ["Deal 2 damage to a unit. Last Drop: Deal 3 damage instead."]
    flavor: Stand back. No, further.

  - name: Second Firing
    type: spell
    cost: 2
    rarity: rare
    abilities: ["Deal 1 damage to a friendly unit, then give it +3/+3."]
    flavor: What does not crack comes out harder.

  - name: Open the Flue
    type: spell
    cost: 4
    rarity: rare
    abilities: ["Deal 3 damage to the enemy keeper and 1 damage to each enemy unit."]
    flavor: For a moment, the whole street remembered noon.

  - name: Red-Hot Poker
    type: weapon
    cost: 3
    attack: 2
    durability: 3
    rarity: common
    abilities: ["Whenever your keeper attacks a unit, Singe that unit."]
    flavor: It settles most questions of precedence.

  - name: Bottle Kiln
    type: fixture
    cost: 1
    rarity: epic
    abilities: ["At the end of your turn, give a random friendly Clay unit +1/+1."]
    flavor: Every night it hums the same low note.

  - name: Potsherd
    type: unit
    cost: 1
    attack: 1
    health: 1
    tags: [Clay]
    token: true
    abilities: ["Rush"]
    flavor: Small, sharp, and underfoot.
