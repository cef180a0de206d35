defaults: {kingdom: Adana}

cards:
  - name: Harbor Warden
    type: hero
    colors: [red, blue]
    abilities:
      - "-4: Deal 3 damage to an enemy Troop."

  - name: Lamp Runner
    type: troop
    rarity: common
    colors: [red]
    tags: [Human]
    attack: 3
    life: 4
    abilities:
      - "-2: Deal 2 damage to an enemy Troop and Burn it."
    flavor: She lights the quay, and sometimes the ships.

  - name: Dock Golem
    type: troop
    rarity: common
    colors: [blue]
    tags: [Construct]
    attack: 2
    armor: 3
    life: 5
    abilities:
      - {name: Barnacled, text: "=2 PASSIVE: Gain 1 Armor."}

  - name: Tide Reader
    type: troop
    rarity: rare
    colors: [blue]
    tags: [Merfolk, Mystic]
    attack: 1
    life: 6
    abilities:
      - "-3: Freeze an enemy Troop and draw a card."

  - name: Powder Marshal
    type: troop
    rarity: ultra rare
    colors: [red, blue]
    tags: [Dwarf]
    attack: 4
    armor: 1
    life: 6
    abilities:
      - "-5: Deal 2 damage to all enemy Troops."

  - name: Boat Hook
    type: weapon
    rarity: common
    attack: 3
    breaking_point: 3

  - name: Grapeshot Crew
    type: troop
    rarity: mythic
    colors: [red]
    attack: 2
    life: 7
    abilities:
      - "-2: Deal 5 damage split as you like among enemy Troops."
      - "=1 PASSIVE: When an enemy Troop dies, deal 3 damage split randomly among all enemies."
      - "1,3: +2 Attack."
      - {text: "Ring the harbor bell.", manual: true}
