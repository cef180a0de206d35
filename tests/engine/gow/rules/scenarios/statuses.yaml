defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Torch, abilities: ["-0: Burn an enemy."]}
  - {name: Frost, abilities: ["-0: Freeze an enemy."]}
  - {name: Vine, abilities: ["-0: Entangle an enemy."]}
  - {name: Reaper, abilities: ["-0: Inflict Death's Mark on all enemies."]}
  - {name: Plague, abilities: ["-0: Poison and Stun an enemy."]}
  - {name: Sick, rarity: mythic, abilities: ["-3: Gain 1 Armor.", "=4 PASSIVE: Other allied Troops have +1 Attack.", "1,6: +2 Attack."]}
  - {name: Broker, abilities: ["=0 PASSIVE: Allied Spells cost 1 less Gem."]}
  - {name: Coach, abilities: ["-0: Give an ally 2 Attack."]}
  - {name: Scorcher, abilities: ["-0: Inflict Mana Burn on an enemy Troop, then deal 1 damage to it."]}
  - {name: Basher, abilities: ["=0 PASSIVE: When this Troop attacks a Troop, Stun it."]}
  - {name: Volley, abilities: ["-2: Deal 4 damage to 2 enemy Troops, then take 3 damage."]}
  - {name: Tally, abilities: ["-0: Deal 2 damage to the enemy Hero, +3 for each allied Troop."]}
  - {name: Mirror, attack: 6, abilities: ["-0: Deal damage to all enemies equal to half this Troop's Attack (rDwn).", "=0 ACTIVE: Gain 3 Armor."]}
  - {name: Hoarder, abilities: ["-0: Spend 8 Soul Counters to gain 5 Armor."]}
  - {name: Gambler, abilities: ["-0: Roll a dice: • 1-3: Gain 4 Armor. • 4-6: Gain 5 Attack."]}
  - {name: Booster, abilities: ["=0 PASSIVE: Allied Spells deal 2 extra damage."]}
  - {name: Scalder, abilities: ["-0: Deal 9 damage to an enemy Troop and Burn it."]}
  - {name: Charmer, abilities: ["-0: Enchant an ally."]}
  - {name: Tough, abilities: ["=0 PASSIVE: This Troop takes 1 less damage."]}
  - {name: Proof, abilities: ["=1 PASSIVE: Immune to Burn."]}
  - {name: Mourner, abilities: ["=0 PASSIVE: When this Troop destroys an enemy, gain 1 Soul Counter."]}
  - {name: Shifter, abilities: ["-0: Transfer all negative status effects from an ally to an enemy Troop."]}
  - {name: Dispeller, abilities: ["-0: Remove Barrier and Enchant from an enemy."]}
scenarios:
  - name: Only the turn player's units tick, a kind at a time, with deaths between
    you: {board: [{card: Page, statuses: [burn]}]}
    opponent: {board: [{card: Mouse, life: 1, statuses: [poison, burn, "death's mark"]}, {card: Pawn, statuses: [burn]}]}
    coins: [tails]
    dice: [2]
    steps: [end_turn, {expect: {Page: {life: 10}, Mouse: {zone: destroyed}, Pawn: {life: 7, statuses: [burn]}}}]
  - name: A Hero takes any status but Death's Mark
    you: {board: [Reaper, Plague]}
    opponent: {board: [Pawn]}
    steps:
      - cast: Reaper
      - {cast: Plague, choose: [enemy hero]}
      - expect: {enemy hero: {statuses: [poison, stun]}, Pawn: {statuses: ["death's mark"]}}
  - name: A duplicate doesn't reset the cleanse count
    you: {board: [Frost]}
    opponent: {board: [{card: Pawn, statuses: [freeze]}]}
    dice: [2, 2]
    steps: [end_turn, end_turn, {cast: Frost, choose: [Pawn]}, end_turn, {expect: {Pawn: {statuses: []}}}]
  - name: Each status has its own die, in board order and then the book's
    opponent: {hero: {statuses: [web]}, board: [{card: Pawn, statuses: [web, silence, disease]}]}
    dice: [1, 4, 1, 4]
    steps: [end_turn, {expect: {enemy hero: {statuses: []}, Pawn: {statuses: [disease, web]}}}]
  - name: The sixth roll can't fail, and positive statuses never roll
    from: start
    you: {board: [{card: Pawn, statuses: [silence, barrier, enrage, immunize]}]}
    dice: [2, 3, 4, 5, 6, 6]
    steps:
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - expect: {Pawn: {statuses: [silence, barrier, enrage, immunize]}}
      - end_turn
      - end_turn
      - expect: {Pawn: {statuses: [barrier, enrage, immunize]}}
  - name: Poison is 1 True damage on tails, has no roll, and can use up a Barrier
    opponent: {board: [{card: Guard, statuses: [poison]}, {card: Pawn, statuses: [poison]}, {card: Page, statuses: [poison, barrier]}]}
    coins: [tails, heads, tails]
    steps: [end_turn, {expect: {Guard: {armor: 4, life: 9, statuses: [poison]}, Pawn: {life: 10}, Page: {life: 10, statuses: [poison]}}}]
  - name: Burn ticks on Armor before its roll
    opponent: {board: [{card: Guard, statuses: [burn]}]}
    dice: [1]
    steps: [end_turn, {expect: {Guard: {armor: 1, life: 10, statuses: []}}}]
  - name: Cleansing takes Poison and leaves what is positive
    you: {board: [Nurse, {card: Pawn, statuses: [poison, web, barrier]}]}
    steps: [{cast: Nurse, choose: [Pawn]}, {expect: {Pawn: {statuses: [barrier]}}}]
  - name: Of Burn and Freeze the newcomer stays, and Burn frees the Entangled
    you: {board: [Torch, Frost, Vine]}
    opponent: {board: [{card: Pawn, statuses: [freeze, entangle]}, {card: Page, statuses: [burn]}]}
    dice: [6, 6]
    steps:
      - {cast: Torch, choose: [Pawn]}
      - {cast: Frost, choose: [Page]}
      - expect: {Pawn: {statuses: [burn]}, Page: {statuses: [freeze]}}
      - {cast: Vine, choose: [Pawn]}
      - expect: {Pawn: {statuses: [burn, entangle]}}
      - end_turn
      - expect: {Pawn: {statuses: [burn]}}
  - name: A negated status cures nothing
    you: {board: [Frost]}
    opponent: {board: [{card: Pawn, statuses: [burn, immunize]}]}
    steps: [{cast: Frost, choose: [Pawn]}, {expect: {Pawn: {statuses: [burn]}}}]
  - name: Death's Mark kills on 1 through anything, at odds that never grow, and has no killer
    you: {board: [Mourner]}
    opponent: {board: [{card: Keg, gems: [red], armor: 9, statuses: ["death's mark", barrier]}]}
    dice: [2, 6, 2, 6, 1]
    steps:
      - end_turn
      - end_turn
      - end_turn
      - expect: {Keg: {zone: play}}
      - end_turn
      - end_turn
      - expect: {Keg: {zone: destroyed}, your hero: {life: 32}, you: {counters: {soul: 0}}}
  - name: Disease doubles costs and thresholds, and not a Bonus
    you: {board: [{card: Sick, gems: [red, red, red, red, red, red], statuses: [disease]}, Pawn, {card: Zapper, statuses: [disease]}]}
    steps:
      - expect: {Sick: {attack: 4}, Pawn: {attack: 2}}
      - cast: Sick
      - cast: Zapper
      - expect: {Sick: {gems: 0, attack: 2, armor: 1}, enemy hero: {life: 30}}
  - name: A discount comes before Disease
    you: {board: [Broker, {card: Mage, gems: [red, red, red], statuses: [disease]}]}
    steps: [{cast: Mage}, {expect: {Mage: {gems: 1}}}]
  - name: Entangle stops attacks and gains, which are lost for good
    you: {hand: [Skull Gem], board: [{card: Zapper, statuses: [entangle]}, Coach, Nurse]}
    steps:
      - refused: {attack: Zapper, target: enemy hero}
      - {cast: Coach, choose: [Zapper]}
      - cast: Zapper
      - {cast: Nurse, choose: [Zapper]}
      - expect: {Zapper: {attack: 2}}
  - name: Freeze allows one Gem a turn, Enchant's included
    from: start
    you: {pond: [red, red], gem_deck: [blue, red], board: [{card: Pawn, statuses: [freeze]}, {card: Page, statuses: [freeze, enchant]}]}
    dice: [6, 6]
    steps:
      - {refused: {attach: red, to: Page}, because: Frozen}
      - {attach: red, to: Pawn}
      - refused: {attach: red, to: Pawn}
      - expect: {Pawn: {gems: 1}, Page: {gems: 1}, you: {pond: 2}}
  - name: Hunter's Mark doubles attacks alone, stays, and multiplies with Enrage
    you: {hand: [Skull Gem, Skull Gem], board: [Zapper, {card: Pawn, statuses: [enrage]}]}
    opponent: {hero: {statuses: ["hunter's mark"]}}
    steps:
      - cast: Zapper
      - {attack: Pawn, target: enemy hero}
      - expect: {enemy hero: {life: 22, statuses: ["hunter's mark"]}, Pawn: {statuses: []}}
      - {attack: Pawn, target: enemy hero}
      - expect: {enemy hero: {life: 18}}
  - name: Mana Burn takes a Gem of its victim's choice, and no Life
    opponent: {board: [{card: Mage, gems: [red, blue, red], statuses: [mana burn]}]}
    dice: [6]
    steps:
      - {end_turn: true, choose: [blue]}
      - expect: {Mage: {gems: 2, life: 10}, opponent: {gem_deck: 1}}
      - cast: Mage
  - name: Spell damage cures Mana Burn, and an attack doesn't
    you: {hand: [Skull Gem], board: [Scorcher]}
    opponent: {board: [Guard, {card: Pawn, statuses: [mana burn]}]}
    steps:
      - {cast: Scorcher, choose: [Guard]}
      - {attack: Scorcher, target: Pawn}
      - expect: {Guard: {statuses: []}, Pawn: {statuses: [mana burn]}}
  - name: Silence bars Spells and new Gems, and leaves Traits
    you: {pond: [red], board: [{card: Zapper, statuses: [silence, web]}, {card: Flexer, gems: [red, red], statuses: [silence]}]}
    steps:
      - refused: {cast: Zapper}
      - {refused: {attach: red, to: Flexer}, because: Silenced}
      - activate: Flexer
      - expect: {Flexer: {gems: 2, attack: 3}, Zapper: {statuses: [silence, web]}}
  - name: Stun stops Traits of every kind, but not Spells
    you: {board: [{card: Zapper, statuses: [stun]}, {card: Flexer, gems: [red, red], statuses: [stun]}]}
    opponent: {board: [{card: Tough, statuses: [stun]}]}
    steps:
      - refused: {activate: Flexer}
      - {cast: Zapper, choose: [Tough]}
      - expect: {Tough: {life: 5, statuses: [stun]}}
  - name: An attack cures Stun too late for that hit's Traits
    you: {hand: [Skull Gem, Skull Gem], board: [Pawn]}
    opponent: {board: [{card: Thorn, statuses: [stun]}]}
    steps:
      - {attack: Pawn, target: Thorn}
      - expect: {Thorn: {statuses: []}, opponent: {counters: {gold: 0}}}
      - {attack: Pawn, target: Thorn}
      - expect: {opponent: {counters: {gold: 1}}}
  - name: A Stun that comes with an attack stays
    you: {hand: [Skull Gem], board: [Basher]}
    opponent: {board: [Pawn]}
    steps: [{attack: Basher, target: Pawn}, {expect: {Pawn: {life: 8, statuses: [stun]}}}]
  - name: Web makes amounts, counts and drawbacks 1, at full cost, for one cast
    you: {board: [{card: Volley, gems: [red, red, red, red], statuses: [web]}]}
    opponent: {board: [Pawn, Page, Cog]}
    steps:
      - {cast: Volley, choose: [Pawn]}
      - expect: {Pawn: {life: 9}, Volley: {life: 9, gems: 2, statuses: []}}
      - {cast: Volley, choose: [Pawn, Page]}
      - expect: {Pawn: {life: 5}, Page: {life: 6}, Volley: {life: 6}}
  - name: Web changes each numeral, and outside help is added afterwards
    you: {board: [{card: Tally, statuses: [web]}, Booster, Pawn]}
    steps: [{cast: Tally}, {expect: {enemy hero: {life: 29}}}]
  - name: Web leaves words, and Traits, alone
    you: {board: [{card: Mirror, statuses: [web]}]}
    opponent: {board: [Pawn]}
    steps:
      - activate: Mirror
      - expect: {Mirror: {armor: 3, statuses: [web]}}
      - cast: Mirror
      - expect: {Pawn: {life: 7}, enemy hero: {life: 32}}
  - name: Web shrinks a payment in the text
    you: {counters: {soul: 2}, board: [{card: Hoarder, statuses: [web]}]}
    steps: [{cast: Hoarder}, {expect: {Hoarder: {armor: 1}, you: {counters: {soul: 1}}}}]
  - name: Web leaves the labels of a list
    you: {board: [{card: Gambler, statuses: [web]}]}
    dice: [5]
    steps: [{cast: Gambler}, {expect: {Gambler: {attack: 3, armor: 0}}}]
  - name: A Barrier stops one hit of any kind, with its triggers and cures, but not its status
    you: {board: [Scalder, Piercer]}
    opponent: {hero: {statuses: [barrier]}, board: [{card: Flincher, statuses: [barrier, mana burn]}]}
    steps:
      - cast: Scalder
      - {cast: Piercer, choose: [enemy hero]}
      - expect: {Flincher: {life: 10, attack: 2, statuses: [burn, mana burn]}, enemy hero: {life: 35, statuses: []}}
  - name: Each Enchanted unit is named before its Gem is seen, and a miss is recycled
    opponent: {gem_deck: [green, red, red], board: [{card: Pawn, statuses: [enchant]}, {card: Cog, statuses: [enchant]}]}
    steps:
      - {end_turn: true, choose: [Cog, Pawn]}
      - expect: {Pawn: {gems: 1, statuses: [enchant]}, Cog: {gems: 0}, opponent: {gem_deck: 1, pond: 1}}
  - name: Silence blocks Enchant's Gem, and keeps Enchant from ending
    opponent: {gem_deck: [green, red], board: [{card: Mage, gems: [red, red], statuses: [enchant, silence]}]}
    dice: [6]
    steps: [end_turn, {expect: {Mage: {gems: 2, statuses: [enchant, silence]}, opponent: {gem_deck: 1}}}]
  - name: Enchant ends when a Spell is affordable, Disease counted
    you: {pond: [red, red], board: [Charmer, {card: Mage, gems: [red], statuses: [enchant]}, {card: Mage, as: ill, gems: [red], statuses: [enchant, disease]}]}
    steps:
      - {attach: red, to: Mage}
      - {attach: red, to: ill}
      - {cast: Charmer, choose: [Mage]}
      - expect: {Mage: {statuses: []}, ill: {statuses: [enchant, disease]}}
  - name: Enrage doubles an attack, mutes the defender's Traits and passes to it
    you: {hand: [Skull Gem], board: [{card: Zapper, statuses: [enrage]}]}
    opponent: {board: [Tough]}
    steps:
      - {cast: Zapper, choose: [enemy hero]}
      - {attack: Zapper, target: Tough}
      - expect: {enemy hero: {life: 30}, Tough: {life: 6, statuses: [enrage]}, Zapper: {statuses: []}}
  - name: Enrage mutes a death Trait, and is spent on a Barrier too
    you: {hand: [Skull Gem, Skull Gem], board: [{card: Pawn, statuses: [enrage]}, {card: Page, statuses: [enrage]}]}
    opponent: {board: [{card: Keg, gems: [red]}, {card: Thorn, statuses: [barrier]}]}
    steps:
      - {attack: Pawn, target: Keg}
      - {attack: Page, target: Thorn}
      - expect: {your hero: {life: 35}, Page: {statuses: []}, Thorn: {life: 10, statuses: [enrage]}, opponent: {counters: {gold: 0}}}
  - name: Immunize stops the first status printed, Poison too
    you: {board: [Plague]}
    opponent: {board: [{card: Pawn, statuses: [immunize]}]}
    steps: [{cast: Plague, choose: [Pawn]}, {expect: {Pawn: {statuses: [stun]}}}]
  - name: Neither a duplicate nor a printed immunity uses up Immunize
    you: {board: [Torch]}
    opponent: {board: [{card: Pawn, statuses: [immunize, burn]}, {card: Proof, gems: [red], statuses: [immunize]}]}
    steps:
      - {cast: Torch, choose: [Pawn]}
      - {cast: Torch, choose: [Proof]}
      - expect: {Pawn: {statuses: [immunize, burn]}, Proof: {statuses: [immunize]}}
  - name: Gaining an immunity ends the status
    you: {pond: [red], board: [{card: Proof, statuses: [burn]}]}
    steps: [{attach: red, to: Proof}, {expect: {Proof: {statuses: []}}}]
  - name: Cards move and remove statuses
    you: {board: [{card: Shifter, statuses: [poison, freeze, enrage]}, Dispeller]}
    opponent: {board: [{card: Pawn, statuses: [barrier, enchant, enrage]}]}
    steps:
      - {cast: Shifter, choose: [Shifter, Pawn]}
      - {cast: Dispeller, choose: [Pawn]}
      - expect: {Shifter: {statuses: [enrage]}, Pawn: {statuses: [poison, freeze, enrage]}}
