defaults: {kingdom: Khaziel}

cards:
  - name: Thane Brunna Deepvein
    type: hero
    colors: [brown, red]
    tags: [Dwarf]
    life: 25
    abilities:
      - "-3: Entomb an enemy Troop and deal 3 damage to it."
      - "1-3: Immune to Poison."
    flavor: She rules everything below the treeline, and most things below that.

  - name: Pit Apprentice
    type: troop
    rarity: common
    colors: [brown]
    tags: [Dwarf]
    attack: 4
    armor: 1
    life: 4
    abilities:
      - "=1 ACTIVE: Delve 1."
    flavor: First down the shaft, on account of being lightest.

  - name: Lamp Bearer
    type: troop
    rarity: common
    colors: [brown, red]
    tags: [Dwarf]
    attack: 5
    life: 4
    abilities:
      - "-2: Deal 2 damage to an enemy and Delve 1."
    flavor: The light is for the others. He could do this blind.

  - name: Shaft Guard
    type: troop
    rarity: common
    colors: [brown]
    tags: [Dwarf]
    attack: 4
    armor: 2
    life: 5
    abilities:
      - "=1 PASSIVE: Spiked 2."
    flavor: His armor has no handles.

  - name: Keening Widow
    type: troop
    rarity: common
    colors: [brown, red]
    tags: [Dwarf]
    attack: 4
    life: 5
    abilities:
      - "=0 PASSIVE: Grudge: Gain 2 Attack."
    flavor: She keeps a list, and it is carved.

  - name: Prop Knocker
    type: troop
    rarity: common
    colors: [brown, red]
    tags: [Dwarf]
    attack: 5
    armor: 1
    life: 3
    abilities:
      - "-2: Deal 2 damage to an enemy Troop and Entomb it."
    flavor: One tap, in just the wrong place.

  - name: Tunnel Hog
    type: troop
    rarity: common
    colors: [red]
    tags: [Beast]
    attack: 6
    armor: 1
    life: 4
    abilities:
      - "-1: Gain Spiked 1."
    flavor: Bred to find truffles. Finds mostly trouble.

  - name: Powder Keeper
    type: troop
    rarity: rare
    colors: [red, brown]
    tags: [Dwarf]
    attack: 5
    life: 5
    abilities:
      - "-3: Deal 3 damage to an enemy. If it is Entombed, deal 7 damage instead."
    flavor: A cave-in is only a door that needs opening.

  - name: Rune Mason
    type: troop
    rarity: rare
    colors: [brown]
    tags: [Dwarf]
    attack: 4
    armor: 2
    life: 5
    abilities:
      - "-3: Summon a Cairn Sentinel."
    flavor: Anyone can stack stones. Hers get up afterwards.

  - name: Nail Smith
    type: troop
    rarity: rare
    colors: [red, brown]
    tags: [Dwarf]
    attack: 5
    armor: 2
    life: 4
    abilities:
      - "-2: Give an allied Troop 1 Armor and Spiked 2."
    flavor: He sells by the thousand, and fits them point outward.

  - name: Assay Clerk
    type: troop
    rarity: rare
    colors: [brown]
    tags: [Dwarf]
    attack: 4
    armor: 1
    life: 5
    abilities:
      - "=0 ADVANCED PASSIVE: Whenever you Delve, gain 1 Armor."
      - "=1 ACTIVE: Spend 2 Gold to draw a card."
    flavor: Every nugget is weighed twice and bitten once.

  - name: Oath Reciter
    type: troop
    rarity: ultra rare
    colors: [brown, red]
    tags: [Dwarf]
    attack: 5
    armor: 2
    life: 5
    abilities:
      - "=1 PASSIVE: Grudge: Deal 3 damage to a random enemy."
    flavor: He forgets nothing, at considerable length.

  - name: Seam Breaker
    type: troop
    rarity: ultra rare
    colors: [red, brown]
    tags: [Dwarf]
    attack: 6
    armor: 2
    life: 5
    abilities:
      - "-2: Delve 3."
      - "-2: Spend 3 Gold to deal 6 damage to an enemy."
    flavor: What she digs up, she throws.

  - name: Basalt Basilisk
    type: troop
    rarity: epic
    colors: [brown]
    tags: [Monster]
    attack: 6
    armor: 3
    life: 5
    abilities:
      - "-4: Transform an enemy Troop into a Garden Statue."
    flavor: Khaziel is famous for its sculpture. Nobody asks about the sculptor.

  - name: Gate Warden Hesk
    type: troop
    rarity: epic
    colors: [brown, red]
    tags: [Dwarf, Knight]
    attack: 6
    armor: 3
    life: 6
    abilities:
      - "=2 PASSIVE: Other allied Dwarves have Spiked 1."
    flavor: The gate has never been forced. It has been bled on.

  - name: Old King Under
    type: troop
    rarity: legendary
    colors: [brown, red]
    tags: [Dwarf]
    attack: 7
    armor: 3
    life: 6
    abilities:
      - "-3: Deal 2 damage to an enemy for each allied Dwarf."
      - "=1 PASSIVE: Grudge: Summon a Cairn Sentinel."
    flavor: Buried with full honors, twice.

  - name: The Mountain's Heart
    type: troop
    rarity: mythic
    colors: [brown, red]
    tags: [Elemental]
    attack: 8
    armor: 3
    life: 8
    abilities:
      - "-4: Deal 2 damage to all enemy Troops and Entomb them."
      - "1-3: Spiked 3."
    flavor: They dug until something dug back.

  - name: Miner's Pick
    type: weapon
    rarity: common
    attack: 6
    breaking_point: 3
    abilities:
      - "-2: Gain 2 Gold and 2 Armor."
    flavor: Good against rock, and anything softer.

  - name: Ceiling Hammer
    type: weapon
    rarity: rare
    colors: [brown, red]
    attack: 6
    breaking_point: 2
    abilities:
      - "-2: Entomb an enemy Troop and deal 2 damage to it."
    flavor: It is not aimed at you.

  - name: Cairn Sentinel
    type: troop
    token: true
    rarity: common
    colors: [brown]
    tags: [Construct]
    attack: 3
    armor: 2
    life: 3
    abilities:
      - "=0 PASSIVE: Spiked 1."
    flavor: A pile of rocks with a grievance.

  - name: Garden Statue
    type: troop
    token: true
    rarity: common
    colors: [brown]
    tags: [Construct]
    attack: 1
    armor: 3
    life: 2
    flavor: The expression is remarkably lifelike.
