# Cards for every file of scenarios. Each file adds those that only it needs.
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Pawn}
  - {name: Page}
  - {name: Guard, armor: 4}
  - {name: Mouse, life: 2}
  - {name: Statue, attack: 0}
  - {name: Cog, tags: [Mech], colors: [blue]}
  - {name: Baron, rarity: legendary}
  - {name: Wyrm, rarity: mythic, attack: 5, life: 20}
  - {name: Club, type: weapon, attack: 3, breaking_point: 2}
  - {name: Pike, type: weapon, attack: 4, breaking_point: 3}
  - {name: Zapper, abilities: ["-0: Deal 5 damage to an enemy."]}
  - {name: Piercer, abilities: ["-0: Deal 3 True damage to an enemy."]}
  - {name: Mage, abilities: ["-2: Deal 4 damage to the enemy Hero."]}
  - {name: Flexer, abilities: ["=2 ACTIVE: Gain 1 Attack."]}
  - {name: Keg, life: 2, abilities: ["=1 PASSIVE: When this Troop dies, deal 3 damage to the enemy Hero."]}
  - {name: Thorn, abilities: ["=0 PASSIVE: When this Troop is attacked, gain 1 Gold Counter."]}
  - {name: Flincher, abilities: ["=0 ADVANCED PASSIVE: When this Troop takes damage, gain 1 Attack."]}
  - {name: Nurse, abilities: ["-0: Cleanse an ally."]}
  - {name: Killer, abilities: ["-0: Destroy an enemy Troop."]}
