defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Healer, abilities: ["-0: Heal 5 Life to an ally."]}
  - {name: Feeder, abilities: ["-0: Give an ally 3 Life."]}
  - {name: Sapper, abilities: ["-0: Eliminate 5 Attack from an enemy Troop."]}
  - {name: Thief, abilities: ["-0: Steal 6 Armor from an enemy."]}
  - {name: Leech, abilities: ["-0: Steal 3 Life from an enemy."]}
  - {name: Mugger, abilities: ["-0: Steal 2 Attack from an enemy."]}
  - {name: Martyr, abilities: ["-0: Sacrifice 2 Life to your Hero."]}
  - {name: Warded, abilities: ["=0 PASSIVE: Take half damage from Spells (rDwn)."]}
  - {name: Plated, abilities: ["=0 PASSIVE: This Troop takes 1 less damage."]}
  - name: Bulwark
    armor: 1
    abilities: ["=0 PASSIVE: This Troop takes 1 less damage.", "=0 PASSIVE: This Troop takes half damage (rDwn)."]
  - {name: Bruiser, attack: 3, abilities: ["=0 PASSIVE: This Troop's attacks deal 2 extra damage."]}
  - {name: Halver, armor: 5, abilities: ["-0: Deal damage to the enemy Hero equal to half this Troop's Armor."]}
  - {name: Rounder, armor: 5, abilities: ["-0: Deal damage to the enemy Hero equal to half this Troop's Armor (rUp)."]}
  - {name: Sweeper, abilities: ["-0: Deal 3 damage to an enemy Row."]}
  - {name: Driller, abilities: ["-0: Deal 20 damage to an enemy Column (carry-over)."]}
  - {name: Borer, abilities: ["-0: Deal 15 True damage to an enemy Column (carry-over)."]}
  - {name: Troop Driller, abilities: ["-0: Deal 20 damage to the Troops in an enemy Column (carry-over)."]}
  - {name: Skewer, abilities: ["-0: Deal 7 damage to an enemy Troop (carry-over)."]}
  - {name: Scythe, abilities: ["-0: Deal 6 damage to an enemy Row (carry-over)."]}
  - {name: Splitter, abilities: ["-0: Deal 3 damage split as you like among enemy Troops."]}
  - {name: Swapper, attack: 1, armor: 6, abilities: ["-0: Swap this Troop's Attack and Armor."]}
  - {name: Phoenix, life: 4, abilities: ["=0 PASSIVE: Once per match, when this Troop would be destroyed, it survives with 1 Life instead."]}
scenarios:
  - name: Armor goes first, and neither it nor Life comes back
    you: {board: [Zapper]}
    opponent: {board: [Guard]}
    steps:
      - {cast: Zapper, choose: [Guard]}
      - end_turn
      - end_turn
      - expect: {Guard: {armor: 0, life: 9}, your hero: {life: 35, armor: 0}}
  - name: True damage passes Armor
    you: {board: [Piercer]}
    opponent: {board: [Guard]}
    steps: [{cast: Piercer, choose: [Guard]}, {expect: {Guard: {armor: 4, life: 7}}}]
  - name: Healing stops at the maximum, which a gain raises
    you: {board: [Healer, Feeder, {card: Pawn, life: 7}]}
    steps:
      - {cast: Feeder, choose: [Pawn]}
      - expect: {Pawn: {life: 10}}
      - {cast: Healer, choose: [Pawn]}
      - expect: {Pawn: {life: 13}}
  - name: A stat stops at 0, and stays there
    you: {board: [Sapper]}
    opponent: {board: [Pawn]}
    steps: [{cast: Sapper}, end_turn, end_turn, {expect: {Pawn: {attack: 0}}}]
  - name: Steal moves only what is there, past a Barrier
    you: {board: [Thief]}
    opponent: {board: [{card: Guard, statuses: [barrier]}]}
    steps:
      - {cast: Thief, choose: [Guard]}
      - expect: {Thief: {armor: 4}, Guard: {armor: 0, life: 10, statuses: [barrier]}}
  - name: Stealing Life passes Armor, and can kill
    you: {board: [Leech]}
    opponent: {board: [{card: Guard, life: 2}]}
    steps: [{cast: Leech, choose: [Guard]}, {expect: {Leech: {life: 12}, Guard: {zone: destroyed}}}]
  - name: The victim loses what an Entangled thief can't gain
    you: {board: [{card: Mugger, statuses: [entangle]}]}
    opponent: {board: [Wyrm]}
    steps: [{cast: Mugger, choose: [Wyrm]}, {expect: {Mugger: {attack: 2}, Wyrm: {attack: 3}}}]
  - name: Sacrifice moves a stat of your own
    you: {board: [Martyr]}
    steps: [{cast: Martyr}, {expect: {Martyr: {life: 8}, your hero: {life: 37}}}]
  - name: Neither Burn nor an attack is Spell damage
    you: {hand: [Skull Gem], board: [Zapper]}
    opponent: {board: [{card: Warded, statuses: [burn]}]}
    dice: [6]
    steps:
      - {cast: Zapper, choose: [Warded]}
      - {attack: Zapper, target: Warded}
      - end_turn
      - expect: {Warded: {life: 3}}
  - name: Add, double, halve, subtract, and then Armor
    notes: (3 + 2) doubled is 10, halved is 5, less 1 is 4.
    you: {hand: [Skull Gem], board: [Bruiser]}
    opponent: {board: [{card: Bulwark, statuses: ["hunter's mark"]}]}
    steps: [{attack: Bruiser, target: Bulwark}, {expect: {Bulwark: {armor: 0, life: 7}}}]
  - name: Damage reduced to nothing leaves a Barrier
    you: {hand: [Skull Gem], board: [{card: Pawn, attack: 1}]}
    opponent: {board: [{card: Plated, statuses: [barrier]}]}
    steps: [{attack: Pawn, target: Plated}, {expect: {Plated: {life: 10, statuses: [barrier]}}}]
  - name: A fraction rounds down unless it is marked
    you: {board: [Halver, Rounder]}
    steps: [{cast: Halver}, {expect: {enemy hero: {life: 33}}}, {cast: Rounder}, {expect: {enemy hero: {life: 30}}}]
  - name: Each unit of a Row takes it all, and the Hero is in no Row
    you: {board: [Sweeper]}
    opponent: {board: [{card: Pawn, at: front 1}, {card: Page, at: front 3}, {card: Cog, at: back 1}]}
    steps:
      - {cast: Sweeper, choose: [front]}
      - expect: {Pawn: {life: 7}, Page: {life: 7}, Cog: {life: 10}, enemy hero: {life: 35}}
  - name: Carry-over runs front, back, Hero
    you: {board: [Driller]}
    opponent: {board: [{card: Guard, at: front 2}, {card: Mouse, at: back 2}]}
    steps:
      - {cast: Driller, choose: [column 2]}
      - expect: {Guard: {zone: destroyed}, Mouse: {zone: destroyed}, enemy hero: {life: 31}}
  - name: Carry-over that says Troop spares the Hero
    you: {board: [Troop Driller, Skewer]}
    opponent: {board: [{card: Pawn, at: front 1}, {card: Mouse, at: front 2}, {card: Page, at: back 2, life: 3}]}
    steps:
      - {cast: Troop Driller, choose: [column 1]}
      - {cast: Skewer, choose: [Mouse]}
      - expect: {Pawn: {zone: destroyed}, Page: {zone: destroyed}, enemy hero: {life: 35}}
  - name: True carry-over counts Life alone
    you: {board: [Borer]}
    opponent: {board: [{card: Guard, at: front 1}, {card: Pawn, at: back 1}]}
    steps: [{cast: Borer, choose: [column 1]}, {expect: {Guard: {zone: destroyed}, Pawn: {life: 5}}}]
  - name: A Barrier swallows the rest of a carry-over
    you: {board: [Driller]}
    opponent: {board: [{card: Mouse, at: front 1}, {card: Pawn, at: back 1, statuses: [barrier]}]}
    steps:
      - {cast: Driller, choose: [column 1]}
      - expect: {Pawn: {life: 10, statuses: [], at: front 1}, enemy hero: {life: 35}}
  - name: Carry-over hits a Mythic once
    you: {board: [Driller]}
    opponent: {board: [{card: Wyrm, life: 15}]}
    steps: [{cast: Driller, choose: [column 1]}, {expect: {enemy hero: {life: 30}}}]
  - name: Carry-over along a Row starts on the left and skips gaps
    you: {board: [Scythe]}
    opponent: {board: [{card: Mouse, at: front 1}, {card: Pawn, at: front 3}]}
    steps: [{cast: Scythe, choose: [front]}, {expect: {Mouse: {zone: destroyed}, Pawn: {life: 6}}}]
  - name: Each share of split damage is one hit
    you: {board: [Splitter]}
    opponent: {board: [Pawn, {card: Page, statuses: [barrier]}]}
    steps: [{cast: Splitter, choose: [Page, Pawn, Page]}, {expect: {Pawn: {life: 9}, Page: {life: 10}}}]
  - name: Two stats change places
    you: {board: [Swapper]}
    steps: [{cast: Swapper}, {expect: {Swapper: {attack: 6, armor: 1}}}]
  - name: Something may happen instead of a death, as often as the card says
    you: {board: [Zapper]}
    opponent: {board: [Phoenix]}
    steps:
      - {cast: Zapper, choose: [Phoenix]}
      - expect: {Phoenix: {life: 1, zone: play}}
      - {cast: Zapper, choose: [Phoenix]}
      - expect: {Phoenix: {zone: destroyed}}
