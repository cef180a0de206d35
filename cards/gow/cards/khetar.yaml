defaults: {kingdom: Khetar}

cards:
  - name: Nephret the Unburied
    type: hero
    colors: [purple, brown]
    tags: [Undead, Mystic]
    life: 28
    abilities:
      - "-2: Summon an Undead Troop from your hand."
      - "=1 PASSIVE: When an allied Troop dies, gain a Soul Counter."
    flavor: She attended her funeral and had notes.

  - name: Bone Gambler
    type: troop
    rarity: common
    colors: [red, blue]
    tags: [Undead, Rogue]
    attack: 5
    life: 4
    abilities:
      - "-2: Roll a die and deal that much damage to an enemy."
    flavor: He carved the dice himself, and limps.

  - name: Cinder Mummy
    type: troop
    rarity: common
    colors: [red]
    tags: [Undead]
    attack: 6
    life: 3
    abilities:
      - "=1 PASSIVE: When this Troop dies, deal 2 damage to all enemy Troops."
    flavor: Three thousand years of keeping very dry.

  - name: Dune Skeleton
    type: troop
    rarity: common
    colors: [brown, purple]
    tags: [Undead]
    attack: 6
    life: 3
    abilities:
      - "=1 PASSIVE: When this Troop dies, gain 2 Soul Counters."
    flavor: The wind uncovers a fresh army every morning.

  - name: Jar Bearer
    type: troop
    rarity: common
    colors: [purple]
    tags: [Undead]
    attack: 4
    life: 5
    abilities:
      - "=1 PASSIVE: Gain a Soul Counter."
    flavor: It is fairly sure that one of them is its own.

  - name: Linen Shambler
    type: troop
    rarity: common
    colors: [brown, purple]
    tags: [Undead]
    attack: 5
    armor: 1
    life: 5
    abilities:
      - "-1: Inflict Disease on an enemy."
    flavor: Do not pull the loose end.

  - name: Scarab Swarm
    type: troop
    rarity: common
    colors: [brown]
    tags: [Beast]
    attack: 5
    armor: 1
    life: 3
    abilities:
      - "-1: Steal 2 Armor from an enemy."
    flavor: They leave the knight, and take the plate.

  - name: Tomb Asp
    type: troop
    rarity: common
    colors: [purple, brown]
    tags: [Beast]
    attack: 5
    life: 3
    abilities:
      - "-2: Deal 2 damage to an enemy and Poison it."
    flavor: The only treasure that the robbers took home.

  - name: Altar Keeper
    type: troop
    rarity: rare
    colors: [brown, purple]
    tags: [Human, Mystic]
    attack: 4
    life: 7
    abilities:
      - "-1: Sacrifice 2 Life to another ally, then gain 2 Soul Counters."
    flavor: He gives of himself, and keeps the receipts.

  - name: Crypt Leech
    type: troop
    rarity: rare
    colors: [purple, brown]
    tags: [Monster]
    attack: 5
    life: 4
    abilities:
      - "-2: Steal 2 Life from an enemy."
    flavor: Thin pickings, until you came.

  - name: Hollow Cantor
    type: troop
    rarity: rare
    colors: [purple, brown]
    tags: [Undead, Mystic]
    attack: 5
    life: 5
    abilities:
      - "-2: Deal 2 damage to an enemy, then inflict Mana Burn on it."
    flavor: It sings the one note that gems can't bear.

  - name: Jackal Reaver
    type: troop
    rarity: rare
    colors: [brown, purple]
    tags: [Wargare]
    attack: 6
    armor: 1
    life: 4
    abilities:
      - "=1 ADVANCED PASSIVE: Whenever an enemy Troop dies, gain 1 Attack."
    flavor: It follows armies the way gulls follow ploughs.

  - name: Mirage Dancer
    type: troop
    rarity: rare
    colors: [blue, red]
    tags: [Elemental, Fey]
    attack: 5
    life: 4
    abilities:
      - "-2: Flip a coin. If heads, deal 6 damage to an enemy. If tails, gain Barrier."
    flavor: Half of those who meet her were never there.

  - name: Sirocco Caller
    type: troop
    rarity: rare
    colors: [red, blue]
    tags: [Elemental]
    attack: 5
    life: 5
    abilities:
      - "-1: Start a Skull Storm."
    flavor: What the wind digs up, the wind may throw.

  - name: Soul Ferryman
    type: troop
    rarity: ultra rare
    colors: [purple, brown]
    tags: [Undead]
    attack: 5
    armor: 1
    life: 5
    abilities:
      - "=1 ADVANCED ACTIVE: Spend 2 Soul Counters to deal 3 True damage to an enemy."
    flavor: The fare is the passenger.

  - name: Weigher of Hearts
    type: troop
    rarity: ultra rare
    colors: [purple, brown]
    tags: [Divine]
    attack: 5
    armor: 1
    life: 5
    abilities:
      - "-2: Inflict Death's Mark on an enemy Troop."
    flavor: The feather has been known to lean.

  - name: Oasis Djinn
    type: troop
    rarity: epic
    colors: [blue, red]
    tags: [Elemental, Mystic]
    attack: 6
    armor: 1
    life: 6
    abilities:
      - "-2: Choose one: • Draw 2 cards. • Deal 4 damage to an enemy Troop."
    flavor: Three wishes was the old rate.

  - name: Plague Vizier
    type: troop
    rarity: epic
    colors: [purple, brown]
    tags: [Undead, Mystic]
    attack: 5
    armor: 1
    life: 6
    abilities:
      - "-3: Poison all enemies."
      - "=2 PASSIVE: Deal 1 True damage to all Poisoned enemies."
    flavor: His advice spread quickly through the court.

  - name: Sphinx of Last Questions
    type: troop
    rarity: legendary
    colors: [purple, brown]
    tags: [Monster, Mystic]
    attack: 7
    armor: 2
    life: 7
    abilities:
      - "-4: Destroy an enemy Troop."
      - "=1 PASSIVE: Immune to Silence."
    flavor: There is a right answer. It does not help.

  - name: The Sleepless Pharaoh
    type: troop
    rarity: mythic
    colors: [purple, brown]
    tags: [Undead, Divine]
    attack: 7
    armor: 3
    life: 9
    abilities:
      - "-4: Deal 2 True damage to all enemies and gain 3 Soul Counters."
      - "3-5: +3 Attack."
    flavor: Forty dynasties, and he has not yet named an heir.

  - name: Embalmer's Hook
    type: weapon
    rarity: common
    attack: 5
    breaking_point: 3
    abilities:
      - "-1: Recycle a Gem attached to an enemy, then gain a Soul Counter."
    flavor: For getting at what people really think.

  - name: Dusk Khopesh
    type: weapon
    rarity: rare
    colors: [purple, brown]
    attack: 6
    breaking_point: 3
    abilities:
      - "=1 PASSIVE: When your Hero attacks, gain a Soul Counter."
    flavor: It keeps a tally of its own.

  - name: Crook of Dominion
    type: weapon
    rarity: ultra rare
    colors: [purple, brown]
    attack: 6
    breaking_point: 2
    abilities:
      - "-2: Deal 2 damage to an enemy, plus 1 for every 2 Soul Counters you have."
    flavor: The flock is larger than it looks. Most of it is underground.

  - name: Sunfire Sceptre
    type: weapon
    rarity: epic
    colors: [red, blue]
    attack: 7
    breaking_point: 2
    abilities:
      - "-2: Deal 3 damage to an enemy. If it is Burning, deal 6 damage instead."
    flavor: Noon, with a handle.

  - name: Sandglass Flail
    type: weapon
    rarity: legendary
    colors: [purple, brown]
    attack: 8
    breaking_point: 2
    abilities:
      - "=1 PASSIVE: When this Weapon breaks, deal 2 damage to all enemy Troops."
    flavor: When the last grain falls, so does everything else.
