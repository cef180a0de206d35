defaults: {kingdom: Adana}

cards:
  - name: Captain Orla Venn
    type: hero
    colors: [red, blue]
    tags: [Human, Rogue]
    life: 25
    abilities:
      - "-3: Deal 3 damage to an enemy. If a Storm is active, deal 5 damage instead."
      - "1,5: Immune to Freeze."
    flavor: Her airship goes wherever the weather is worst.

  - name: Provost Ilsabet
    type: hero
    colors: [yellow, blue]
    tags: [Human]
    life: 25
    abilities:
      - "-3: Give an allied Troop 2 Attack and 2 Armor."
      - "1-3: Immune to Burn."
    flavor: She has never lost an argument that could be settled with a spanner.

  - name: Boiler Stoker
    type: troop
    rarity: common
    colors: [red, blue]
    tags: [Dwarf]
    attack: 5
    life: 4
    abilities:
      - "-2: Burn an enemy."
    flavor: He takes his work home, usually on his sleeves.

  - name: Canal Surveyor
    type: troop
    rarity: common
    colors: [blue]
    tags: [Human]
    attack: 4
    armor: 1
    life: 4
    abilities:
      - "=1 ACTIVE: Reveal the top card of your Deck. If it is a Skull Gem, draw it."
    flavor: He knows what is coming, and roughly how deep it is.

  - name: Gate Sentry
    type: troop
    rarity: common
    colors: [blue, yellow]
    tags: [Mech]
    attack: 4
    armor: 3
    life: 4
    abilities:
      - "-2: Gain Barrier."
    flavor: Wound once, at the founding of the city.

  - name: Icehouse Porter
    type: troop
    rarity: common
    colors: [blue, red]
    tags: [Human]
    attack: 5
    armor: 1
    life: 4
    abilities:
      - "-2: Deal 2 damage to an enemy and Freeze it."
    flavor: Deliveries are left on the step, or on you.

  - name: Lamplighter
    type: troop
    rarity: common
    colors: [yellow]
    tags: [Gnome]
    attack: 4
    life: 4
    abilities:
      - "-2: Pool a Gem and gain 2 Gold Counters."
    flavor: One lamp a night is a job. Forty is a calling.

  - name: Piston Brawler
    type: troop
    rarity: common
    colors: [yellow, blue]
    tags: [Mech]
    attack: 5
    armor: 1
    life: 4
    abilities:
      - "=1 TEMPORARY ACTIVE: Gain 2 Attack."
    flavor: All of its ideas arrive through the left fist.

  - name: Rivet Hound
    type: troop
    rarity: common
    colors: [yellow, blue]
    tags: [Mech, Beast]
    attack: 5
    armor: 1
    life: 3
    abilities:
      - "-2: Deal 3 damage to an enemy Troop."
    flavor: It fetches. It does not always let go.

  - name: Toll Clerk
    type: troop
    rarity: common
    colors: [yellow]
    tags: [Human]
    attack: 4
    life: 4
    abilities:
      - "=1 PASSIVE: Gain a Gold Counter."
      - "=1 ACTIVE: Spend 2 Gold Counters to draw a card."
    flavor: There is a fee for asking about the fee.

  - name: Coil Adept
    type: troop
    rarity: rare
    colors: [blue, yellow]
    tags: [Gnome, Mystic]
    attack: 4
    armor: 1
    life: 4
    abilities:
      - "-2: Deal 2 damage to an enemy and Stun it."
    flavor: His eyebrows are expected back in the spring.

  - name: Foundry Overseer
    type: troop
    rarity: rare
    colors: [yellow, blue]
    tags: [Dwarf]
    attack: 5
    armor: 1
    life: 5
    abilities:
      - "-2: Summon a Mech from your hand."
    flavor: The whistle means faster. So does the silence.

  - name: Kite Meteorologist
    type: troop
    rarity: rare
    colors: [blue, red]
    tags: [Gnome]
    attack: 4
    armor: 1
    life: 4
    abilities:
      - "-1: Start a Blue Storm."
    flavor: Her forecasts are never wrong, since she brings them along.

  - name: Rampart Musketeer
    type: troop
    rarity: rare
    colors: [yellow, blue]
    tags: [Human]
    attack: 6
    life: 3
    abilities:
      - "=1 PASSIVE: This Troop can attack from the Back-Line."
    flavor: She has seen the enemy only over somebody's shoulder.

  - name: Ward Surgeon
    type: troop
    rarity: rare
    colors: [blue, yellow]
    tags: [Human, Mystic]
    attack: 4
    life: 5
    abilities:
      - "-2: Cleanse an ally, then give it Immunize and 2 Life."
    flavor: Hold still. This is mostly oil.

  - name: Guild Paymaster
    type: troop
    rarity: ultra rare
    colors: [yellow]
    tags: [Human]
    attack: 5
    armor: 1
    life: 5
    abilities:
      - "=1 PASSIVE: At the end of your turn, gain a Gold Counter."
      - "=1 ACTIVE: Spend 2 Gold Counters to gain 1 AP."
    flavor: Overtime is a kind of magic.

  - name: Siege Borer
    type: troop
    rarity: ultra rare
    colors: [yellow, blue]
    tags: [Mech, Construct]
    attack: 5
    armor: 2
    life: 5
    abilities:
      - "-3: Deal 7 damage to an enemy Column (carry-over)."
    flavor: A wall is a door that has not met it yet.

  - name: Thunderhead Dirigible
    type: troop
    rarity: ultra rare
    colors: [blue, red]
    tags: [Mech]
    attack: 5
    armor: 2
    life: 5
    abilities:
      - "-3: Deal 3 damage to an enemy Row."
      - "=1 PASSIVE: While a Storm is active, this Troop has +2 Attack."
    flavor: The crew calls it ballast. The ground calls it other things.

  - name: Bulwark Engine
    type: troop
    rarity: epic
    colors: [blue, yellow]
    tags: [Mech]
    attack: 5
    armor: 5
    life: 4
    abilities:
      - "-2: Gain 2 Armor, then deal damage to an enemy equal to half this Troop's Armor (rUp)."
      - "=1 PASSIVE: Immune to Poison and Disease."
    flavor: It was built as a gatehouse, and took an interest.

  - name: Marshal Tock
    type: troop
    rarity: legendary
    colors: [yellow, blue]
    tags: [Mech, Knight]
    attack: 7
    armor: 3
    life: 6
    abilities:
      - "-3: Deal 3 damage to an enemy, boosted by allied Mechs."
      - "=2 PASSIVE: Other allied Mechs have +1 Attack."
    flavor: The charge begins at noon. It has never begun at one minute past.

  - name: Furnace Wyrm
    type: troop
    rarity: mythic
    colors: [red, blue]
    tags: [Mech, Dragon]
    attack: 8
    armor: 2
    life: 8
    abilities:
      - "-4: Deal 4 damage to the enemy Front-Line."
      - "2,4: +3 Attack."
    flavor: They banked its fire for one night, ninety years ago.

  - name: The Grand Orrery
    type: troop
    rarity: mythic
    colors: [yellow, blue]
    tags: [Mech, Construct]
    attack: 6
    armor: 4
    life: 8
    abilities:
      - "-4: Deal 3 damage to all enemies."
      - "1-3: +2 Attack."
    flavor: It was meant to follow the heavens. Lately they follow it.

  - name: Flare Pistol
    type: weapon
    rarity: common
    colors: [red, blue]
    attack: 5
    breaking_point: 3
    abilities:
      - "-3: Deal 2 damage to an enemy Troop and Burn it."
    flavor: Help is on the way. So is the fire brigade.

  - name: Torque Wrench
    type: weapon
    rarity: common
    attack: 5
    breaking_point: 3
    abilities:
      - "-2: Give an ally 3 Armor."
    flavor: Tightens bolts and loosens teeth.

  - name: Arc Lance
    type: weapon
    rarity: rare
    colors: [yellow, blue]
    attack: 6
    breaking_point: 2
    abilities:
      - "-2: Deal 5 damage to an enemy, then this Weapon loses 1 BP."
    flavor: Point the bright end away from the face.

  - name: Bell of Curfew
    type: weapon
    rarity: epic
    colors: [yellow, blue]
    attack: 7
    breaking_point: 3
    abilities:
      - "-2: Silence an enemy and deal 2 damage to it."
    flavor: After the ninth stroke, nobody has anything to add.
