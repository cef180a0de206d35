# Bell ringers and stargazers, who answer everything with a spell.
defaults: {faction: Belfry}
cards:
  - name: Verger Quill
    type: keeper
    health: 30
    guests: 0
    abilities: ["Pay 3: Add a Peal to your hand."]
    flavor: Somebody has to say when it would have been morning.

  - name: Choir Bat
    type: unit
    cost: 1
    attack: 1
    health: 2
    tags: [Beast]
    rarity: common
    abilities: ["Chime: Deal 1 damage to the enemy keeper."]
    flavor: It takes the notes that nobody else can reach.

  - name: Rope Puller
    type: unit
    cost: 2
    attack: 2
    health: 2
    tags: [Folk]
    rarity: common
    abilities: ["Arrival: Add a Peal to your hand."]
    flavor: Half of the job is letting go.

  - name: Almanac Clerk
    type: unit
    cost: 2
    attack: 2
    health: 2
    tags: [Folk]
    rarity: common
    abilities: ["Last Drop: Draw a card."]
    flavor: "Sunrise: see previous edition."

  - name: Gutter Gargoyle
    type: unit
    cost: 3
    attack: 2
    health: 4
    tags: [Spirit]
    rarity: common
    abilities: ["Bulwark", "Chime: Gain 1 armor."]
    flavor: It pulled that face at the first bell, and the wind changed.

  - name: Frost Sexton
    type: unit
    cost: 3
    attack: 3
    health: 3
    tags: [Folk]
    rarity: rare
    abilities: ["Arrival: Freeze an enemy unit with 3 or less attack."]
    flavor: The ground is too hard to dig, so kindly wait.

  - name: Steeple Owl
    type: unit
    cost: 4
    attack: 3
    health: 3
    tags: [Bird]
    rarity: rare
    abilities: ["Veiled", "Chime: Gain +1/+1."]
    flavor: It has not been to bed for a year.

  - name: Star Counter
    type: unit
    cost: 4
    attack: 3
    health: 4
    tags: [Folk]
    rarity: common
    abilities: ["Farewell: Draw a spell."]
    flavor: There are four more than there were, and she is worried.

  - name: Clock Jack
    type: unit
    cost: 5
    attack: 3
    health: 6
    tags: [Spirit]
    rarity: common
    abilities: ["Tireless"]
    flavor: He strikes the hour, and then whoever is nearest.

  - name: Carillonneur
    type: unit
    cost: 5
    attack: 4
    health: 5
    tags: [Artisan]
    rarity: epic
    abilities: ["Chime: Deal 1 damage to a random enemy unit."]
    flavor: Forty bells, two fists, and no neighbors.

  - name: Old Thunder
    type: unit
    cost: 8
    attack: 6
    health: 8
    tags: [Spirit]
    rarity: legendary
    abilities: ["Bulwark", "Arrival: Add 3 Peals to your hand."]
    flavor: Eleven tons of bronze, with something to say.

  - name: Curfew
    type: spell
    cost: 2
    rarity: common
    abilities: ["Deal 2 damage to an enemy unit and Freeze it."]
    flavor: It began a year ago, and is still in force.

  - name: Muffle
    type: spell
    cost: 1
    rarity: rare
    abilities: ["Silence a unit. Add a Peal to your hand."]
    flavor: A wool sock, in the right place.

  - name: Falling Clapper
    type: spell
    cost: 4
    rarity: common
    abilities: ["Deal 4 damage to an enemy unit. If that kills it, add a Peal to your hand."]
    flavor: The bell was heard a moment later.

  - name: Read the Stars
    type: spell
    cost: 3
    rarity: rare
    abilities: ["Choose One - Draw 2 cards; or gain 7 armor."]
    flavor: They say what they said last night.

  - name: Stroke of Midnight
    type: spell
    cost: 7
    rarity: epic
    abilities: ["Deal 3 damage to all enemy units. Gain 3 armor."]
    flavor: It is always midnight now, but some are louder.

  - name: Handbell
    type: weapon
    cost: 2
    attack: 2
    durability: 2
    rarity: common
    abilities: ["Farewell: Add a Peal to your hand."]
    flavor: For calling meetings to order, one head at a time.

  - name: Brass Orrery
    type: fixture
    cost: 3
    rarity: epic
    abilities: ["Chime: Give a random friendly unit +1/+1."]
    flavor: The little sun still goes round. People come to watch.

  - name: Peal
    type: spell
    cost: 0
    token: true
    abilities: ["Deal 1 damage to an enemy unit."]
    flavor: You feel it in your teeth.
