defaults: {kingdom: Forest of Thorns}

cards:
  - name: Warden Sylvarre
    type: hero
    colors: [green, yellow]
    tags: [Elf]
    life: 25
    abilities:
      - "-2: Deal 1 damage to an enemy Troop and inflict Hunter's Mark on it."
      - "0,3: Immune to Entangle."
    flavor: The path was there yesterday. She has since reconsidered.

  - name: Briar Archer
    type: troop
    rarity: common
    colors: [green, yellow]
    tags: [Elf]
    attack: 5
    life: 4
    abilities:
      - "-2: Deal 3 damage to an enemy."
    flavor: She grows her arrows, and they hold a grudge.

  - name: Dewdrop Sprite
    type: troop
    rarity: common
    colors: [yellow, green]
    tags: [Fey]
    attack: 4
    life: 4
    abilities:
      - "-1: Enchant another ally."
    flavor: Her gifts are gone by noon, so use them.

  - name: Rain Dancer
    type: troop
    rarity: common
    colors: [blue]
    tags: [Wildfolk]
    attack: 5
    life: 5
    abilities:
      - "-1: Pool 2 Gems. If a Storm is active, draw a card."
    flavor: She is not invited to picnics.

  - name: Snarevine
    type: troop
    rarity: common
    colors: [green]
    tags: [Elemental]
    attack: 4
    armor: 1
    life: 5
    abilities:
      - "-1: Entangle an enemy."
    flavor: It only wants you to stay for the season.

  - name: Trail Scout
    type: troop
    rarity: common
    colors: [green, yellow]
    tags: [Elf, Rogue]
    attack: 5
    life: 4
    abilities:
      - "-1: Gain 3 Map Counters."
      - "=1 ACTIVE: Spend a Map Counter to draw 2 cards."
    flavor: She draws the way out first.

  - name: Tusked Rooter
    type: troop
    rarity: common
    colors: [green, yellow]
    tags: [Beast]
    attack: 6
    life: 4
    abilities:
      - "-2: Enrage this Troop."
    flavor: It has two moods, and the other is asleep.

  - name: Wildfire Fox
    type: troop
    rarity: common
    colors: [red, blue]
    tags: [Beast, Fey]
    attack: 5
    life: 4
    abilities:
      - "=1 PASSIVE: When this Troop attacks, deal 1 damage to the enemy Hero."
    flavor: The forest grows back greener wherever it has run.

  - name: Acorn Diviner
    type: troop
    rarity: rare
    colors: [yellow, green]
    tags: [Fey, Mystic]
    attack: 5
    life: 4
    abilities:
      - "=1 ACTIVE: Pick up a Gem. If it is Green, attach it to an ally."
    flavor: Every one of them says "oak", but it is how they say it.

  - name: Canopy Spider
    type: troop
    rarity: rare
    colors: [green, yellow]
    tags: [Beast, Monster]
    attack: 5
    life: 5
    abilities:
      - "-2: Deal 2 damage to an enemy and Web it."
    flavor: Great spells go in. Small remarks come out.

  - name: Hollow-Tree Bear
    type: troop
    rarity: rare
    colors: [red, blue]
    tags: [Urska]
    attack: 6
    armor: 1
    life: 5
    abilities:
      - "=1 PASSIVE: When this Troop takes damage, gain 1 Attack."
    flavor: It was having a lovely winter.

  - name: Moss Healer
    type: troop
    rarity: rare
    colors: [green, yellow]
    tags: [Wildfolk, Mystic]
    attack: 4
    life: 6
    abilities:
      - "-1: Restore 4 Life to an ally."
    flavor: Leave it on until it flowers.

  - name: Thornback Badger
    type: troop
    rarity: rare
    colors: [green, yellow]
    tags: [Beast]
    attack: 5
    armor: 2
    life: 4
    abilities:
      - "=1 PASSIVE: Spiked 2."
    flavor: Nobody has patted it twice.

  - name: Gale Owl
    type: troop
    rarity: ultra rare
    colors: [blue, red]
    tags: [Stryx]
    attack: 5
    armor: 1
    life: 5
    abilities:
      - "-3: Return an enemy Troop to its owner's hand."
    flavor: It does not carry off mice. It carries off plans.

  - name: Longbow Stalker
    type: troop
    rarity: ultra rare
    colors: [green, yellow]
    tags: [Elf]
    attack: 6
    life: 5
    abilities:
      - "-2: Deal 3 damage to the enemy Back-Line."
      - "=1 PASSIVE: When this Troop attacks, gain a Map Counter."
    flavor: The back of the line is only a longer shot.

  - name: Pack Mother
    type: troop
    rarity: ultra rare
    colors: [green, yellow]
    tags: [Beast]
    attack: 6
    life: 6
    abilities:
      - "-2: Give all allied Beasts 2 Attack."
    flavor: She counts them every night, and the number goes up.

  - name: Elder Ironbark
    type: troop
    rarity: epic
    colors: [green, yellow]
    tags: [Elemental, Giant]
    attack: 6
    armor: 3
    life: 7
    abilities:
      - "-3: Deal 3 damage to all enemy Troops in a Column and Entangle them."
      - "=2 PASSIVE: Take half damage from Spells (rDwn)."
    flavor: The axe is still in there somewhere. So is the woodcutter.

  - name: Stormcrown Elk
    type: troop
    rarity: legendary
    colors: [blue, red]
    tags: [Beast, Elemental]
    attack: 7
    armor: 1
    life: 8
    abilities:
      - "-3: Deal 2 damage to all enemies, then start a Red Storm."
      - "=2 PASSIVE: Immune to Stun."
    flavor: Lightning strikes there twice, and is thanked.

  - name: The White Hart
    type: troop
    rarity: legendary
    colors: [green, yellow]
    tags: [Beast, Divine]
    attack: 7
    armor: 1
    life: 8
    abilities:
      - "-3: Deal 5 True damage to the weakest enemy."
      - "=1 PASSIVE: At the end of your turn, restore 1 Life to your Hero."
    flavor: Those who hunt it are shown the way home, eventually.

  - name: Queen of Brambles
    type: troop
    rarity: mythic
    colors: [green, yellow]
    tags: [Fey, Elemental]
    attack: 7
    armor: 2
    life: 9
    abilities:
      - "-4: Deal 4 damage to all enemy Troops and Entangle them."
      - "1-2,5: +2 Attack."
    flavor: Her crown is eleven miles across.

  - name: Yew Shortbow
    type: weapon
    rarity: common
    attack: 7
    breaking_point: 3
    abilities:
      - "-2: Deal 3 damage to an enemy Troop."
    flavor: Cut from a churchyard tree, to save everyone a walk.

  - name: Splitbough Axe
    type: weapon
    rarity: rare
    colors: [red, blue]
    attack: 6
    breaking_point: 3
    abilities:
      - "=2 TEMPORARY ACTIVE: Your Hero gains 2 Attack."
    flavor: The tree gave the handle, and has regretted it since.

  - name: Wayfinder's Staff
    type: weapon
    rarity: rare
    colors: [green, yellow]
    attack: 5
    breaking_point: 4
    abilities:
      - "=1 PASSIVE: Gain a Map Counter."
      - "-1: Spend 2 Map Counters to deal 5 damage to an enemy."
    flavor: It leans toward trouble.

  - name: Heartwood Spear
    type: weapon
    rarity: ultra rare
    colors: [green, yellow]
    attack: 7
    breaking_point: 2
    abilities:
      - "-1: Restore 1 Breaking Point to this Weapon, then your Hero gains 1 Armor."
    flavor: Plant it after the battle. It will want watering.

  - name: Nettle Whip
    type: weapon
    rarity: epic
    colors: [green, yellow]
    attack: 8
    breaking_point: 3
    abilities:
      - "=1 PASSIVE: When your Hero attacks a Troop, Poison it."
    flavor: The sting arrives on Tuesday and stays for the week.
