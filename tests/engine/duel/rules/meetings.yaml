# Several rules at once.
game: duel
cards:
  - &unit {name: Ash, type: unit, cost: 1, attack: 2, health: 3}
  - {<<: *unit, name: Elm, attack: 1, health: 9}
  - {<<: *unit, name: Gnat, attack: 1, health: 1}
  - {<<: *unit, name: Captain, health: 1, abilities: [Your other units have +1/+1.]}
  - {<<: *unit, name: Drummer, abilities: [Your other units have Shield.]}
  - {<<: *unit, name: Flanker, abilities: [Adjacent units have +2 attack.]}
  - {<<: *unit, name: Leech, abilities: [Deadly, Lifesteal]}
  - {<<: *unit, name: Squire, abilities: [Shield]}
  - {<<: *unit, name: Lurker, abilities: [Hidden, Guard]}
  - {<<: *unit, name: Dervish, attack: 1, health: 9, abilities: [Tireless]}
  - {<<: *unit, name: Raider, health: 9, abilities: [Rush]}
  - {<<: *unit, name: Asp, abilities: [Deadly, "When played: Deal 1 damage to all enemy units."]}
  - {<<: *unit, name: Bomb, abilities: [Lifesteal, "On death: Deal 2 damage to the enemy leader."]}
  - {<<: *unit, name: Egg, health: 1, abilities: ["On death: Summon a 4/4 Chick."]}
  - {<<: *unit, name: Pod, health: 1, abilities: ["On death: Summon a 3/3 Sprout."]}
  - {<<: *unit, name: Breeder, abilities: ["On death: Summon a 1/1 Pup with Guard."]}
  - {<<: *unit, name: Tutor, abilities: ['When played: Give a friendly unit "Guard."']}
  - {<<: *unit, name: Porter, health: 1, abilities: ["On death: Summon a unit from your hand."]}
  - {<<: *unit, name: Waverer, health: 1, abilities: ["On death: Choose one: Gain 2 armor; or gain 2 armor."]}
  - {<<: *unit, name: Rallier, abilities: ["When played: Deal 1 damage for each other friendly unit."]}
  - {<<: *unit, name: Scribe, abilities: ["After you summon a unit, give it +1/+1."]}
  - {<<: *unit, name: Herald, abilities: ["When played: Summon a 1/1 Page."]}
  - {<<: *unit, name: Debtor, abilities: ["When you play this card, you have 2 less mana next turn."]}
  - {<<: *unit, name: Mimic, abilities: ["When played: Become a copy of a unit."]}
  - {<<: *unit, name: Mage, abilities: [Your spells deal 1 more damage.]}
  - {name: Fang, type: weapon, cost: 1, attack: 1, durability: 3, abilities: [Deadly, Lifesteal, Tireless]}
  - {name: Shard, type: weapon, cost: 1, attack: 2, durability: 1, abilities: ["On death: Deal 1 damage to all units."]}
  - {name: Banner, type: weapon, cost: 1, attack: 1, durability: 3, abilities: ["When played: Give a friendly unit Guard, Tireless and Deadly."]}
  - {name: Horn, type: weapon, cost: 1, attack: 1, durability: 3, abilities: ["When played: Summon a 1/1 Hound with Swift."]}
  - {name: Sting, type: weapon, cost: 1, attack: 1, durability: 3, abilities: [Lifesteal, "When played: Deal 3 damage."]}
  - &spell {name: Dart, type: spell, cost: 0, abilities: [Deal 2 damage to a unit.]}
  - {<<: *spell, name: Level, abilities: [Set a unit's health to 2.]}
  - {<<: *spell, name: Invert, abilities: [Swap the attack and health of a unit.]}
  - {<<: *spell, name: Hush, abilities: [Silence a unit.]}
  - {<<: *spell, name: Rime, abilities: [Freeze a character.]}
  - {<<: *spell, name: Twin, abilities: [Summon a copy of a unit.]}
  - {<<: *spell, name: Convert, abilities: [Take control of an enemy unit.]}
  - {<<: *spell, name: Borrow, abilities: [Take control of an enemy unit until end of turn.]}
  - {<<: *spell, name: Recall, abilities: [Return a unit to its owner's hand.]}
  - {<<: *spell, name: Quake, abilities: [Deal 1 damage to all units.]}
  - {<<: *spell, name: Drain, abilities: [Lifesteal, Deal 3 damage randomly split among all enemy units.]}
  - {<<: *spell, name: Cycle, abilities: ["Destroy your units, then resummon them."]}
  - {<<: *spell, name: Muster, abilities: [Give your units with Guard +2/+2.]}
  - {<<: *spell, name: Double, abilities: [Double a unit's attack.]}
  - {<<: *spell, name: Swell, abilities: [Give a unit +2/+2 this turn.]}
  - {<<: *spell, name: Trade, abilities: [Destroy a friendly unit. Summon a 5/5 Giant.]}
  - {<<: *spell, name: Finish, abilities: ["Deal 2 damage to a unit. If you have a weapon, destroy it instead."]}
  - {<<: *spell, name: Surge, abilities: [Gain 2 mana this turn only.]}
  - {<<: *spell, name: Newt, abilities: [Transform a unit into a 0/2 Eft.]}
  - {<<: *spell, name: Doom, abilities: [Deal 3 damage to each leader.]}
  - {<<: *unit, name: Shepherd, abilities: ["When played: Summon a 1/1 Lamb on each side of this."]}
  - {<<: *unit, name: Vicar, abilities: [Your spells have Lifesteal.]}
  - {<<: *spell, name: Balm, abilities: [Restore 3 health to all allies. Gain 1 armor for each one healed.]}
  - {<<: *spell, name: Pierce, abilities: [Deal 7 damage to a unit. Any excess damage is dealt to its leader.]}
  - {<<: *spell, name: Frenzy, abilities: ["Give a unit +5/+0 until end of turn. Then, it dies."]}
  - {<<: *spell, name: Omen, abilities: ["Choose a unit. At the end of your turn, destroy it."]}
  - {<<: *spell, name: Blink, abilities: ["Return a friendly unit to your hand. At the end of your turn, summon it."]}
scenarios:
  - name: A swap reads the standing bonus, which then applies again
    you: {board: [Captain, Ash], hand: [Invert, Dart]}
    steps:
      - {play: Invert, choose: [Ash]}
      - expect: {Ash: {attack: 5, health: 4}}
      - {play: Dart, choose: [Captain]}
      - expect: {Ash: {attack: 4, health: 3}}
  - name: A copy leaves the standing bonus of its model behind, and keeps the damage
    you: {hand: [Dart, Twin]}
    opponent: {board: [Captain, Elm]}
    steps:
      - {play: Dart, choose: [Elm]}
      - {play: Twin, choose: [Elm]}
      - expect: {you: {board: [1/7]}, opponent: {board: [2/1, 2/8]}}
  - name: A copy of a silenced unit is silenced, and Silence on a copy leaves it the copy
    you: {board: [Ash], hand: [Hush, Twin, Mimic, {card: Hush, as: Again}]}
    opponent: {board: [Captain, Elm]}
    steps:
      - {play: Hush, choose: [Captain]}
      - {play: Twin, choose: [Captain]}
      - {play: Mimic, choose: [Elm]}
      - expect: {you: {board: [2/3, 2/1, 1/9]}}
  - name: A stolen giver of bonuses changes sides with them
    you: {board: [Ash], hand: [Convert]}
    opponent: {board: [Captain, Elm]}
    steps:
      - {play: Convert, choose: [Captain]}
      - expect: {you: {board: [3/4, 2/1]}, opponent: {board: [1/9]}}
  - name: A unit and the giver of its bonus are hit together
    you: {board: [Captain, Gnat], hand: [Quake]}
    steps:
      - play: Quake
      - expect: {you: {board: [1/1]}}
  - name: Setting health ends a change that would have ended later
    you: {board: [Ash], hand: [Swell, Level], deck: [Ash]}
    opponent: {deck: [Ash]}
    steps:
      - {play: Swell, choose: [Ash]}
      - {play: Level, choose: [Ash]}
      - end_turn
      - expect: {you: {board: [2/2]}}
  - name: Shield stops Deadly and Lifesteal both
    you: {leader: {health: 10}, board: [Leech]}
    opponent: {board: [Squire]}
    steps:
      - {attack: Leech, target: Squire}
      - expect: {Squire: {health: 3, keywords: []}, your leader: {health: 10}}
  - name: A dying defender heals its own leader and destroys
    you: {board: [{card: Elm, attack: 5}]}
    opponent: {leader: {health: 10}, board: [Leech]}
    steps:
      - {attack: Elm, target: Leech}
      - expect: {you: {board: []}, opponent: {board: []}, enemy leader: {health: 12}}
  - name: Shield takes one point of a split, and Lifesteal gets the rest
    you: {leader: {health: 10}, hand: [Drain]}
    opponent: {board: [Squire]}
    steps:
      - play: Drain
      - expect: {Squire: {health: 1}, your leader: {health: 12}}
  - name: Deadly is for all the damage of a unit
    you: {hand: [Asp]}
    opponent: {board: [Elm, Squire, Lurker]}
    steps:
      - play: Asp
      - expect: {opponent: {board: [2/3]}, Squire: {zone: play}}
  - name: Lifesteal is for the damage of a death ability too
    you: {leader: {health: 10}, board: [{card: Bomb, health: 1}], hand: [Dart]}
    steps:
      - {play: Dart, choose: [Bomb]}
      - expect: {your leader: {health: 12}, enemy leader: {health: 28}}
  - name: Guard counts once a Hidden unit has attacked
    you: {board: [Lurker], deck: [Ash]}
    opponent: {board: [Elm], deck: [Ash]}
    steps:
      - {attack: Lurker, target: enemy leader}
      - end_turn
      - refused: {attack: Elm, target: your leader}
      - {attack: Elm, target: Lurker}
  - name: A Tireless unit that is Frozen with an attack left thaws in this turn
    you: {board: [Dervish], hand: [Rime], deck: [Ash]}
    opponent: {deck: [Ash]}
    steps:
      - {attack: Dervish, target: enemy leader}
      - {play: Rime, choose: [Dervish]}
      - refused: {attack: Dervish, target: enemy leader}
      - end_turn
      - expect: {Dervish: {statuses: []}}
  - name: Of two new units that are Frozen, only the one with Rush thaws
    you: {hand: [Raider, Ash, Rime, Rime], deck: [Elm]}
    opponent: {board: [Gnat], deck: [Elm]}
    steps:
      - play: Raider
      - play: Ash
      - {play: Rime, choose: [Raider]}
      - {play: Rime, choose: [Ash]}
      - end_turn
      - expect: {Raider: {statuses: []}, Ash: {statuses: [freeze]}}
  - name: Silence thaws, and a Frozen unit still strikes back
    you: {board: [Elm, Ash], hand: [Rime, Rime, Hush]}
    opponent: {board: [Raider]}
    steps:
      - {play: Rime, choose: [Raider]}
      - {play: Rime, choose: [Elm]}
      - {play: Hush, choose: [Elm]}
      - {attack: Elm, target: Raider}
      - expect: {Elm: {health: 7}}
  - name: A weapon with three keywords
    you: {leader: {health: 10}, hand: [Fang]}
    opponent: {board: [Elm]}
    steps:
      - play: Fang
      - {attack: your leader, target: Elm}
      - {attack: your leader, target: enemy leader}
      - refused: {attack: your leader, target: enemy leader}
      - expect: {your leader: {health: 11}, opponent: {board: []}, you: {weapon: 1/1}}
  - name: A new weapon gives no new attack, and the old one dies
    you: {hand: [Shard, {card: Shard, as: Spare}, Fang]}
    opponent: {board: [Elm]}
    steps:
      - play: Shard
      - {attack: your leader, target: Elm}
      - expect: {Elm: {health: 6}, you: {weapon: none}}
      - play: Spare
      - refused: {attack: your leader, target: Elm}
      - play: Fang
      - expect: {Elm: {health: 5}}
  - name: A death makes room for what it summons, and a destroying spell does not
    you: {board: [Egg, Ash], hand: [Trade]}
    rules: {board_size: 2}
    steps:
      - {play: Trade, choose: [Egg]}
      - expect: {you: {board: [4/4, 2/3]}}
  - name: What two dead units summon stands in their order
    you: {board: [Egg, Pod, Elm], hand: [Quake]}
    steps:
      - play: Quake
      - expect: {Chick: {at: 1}, Sprout: {at: 2}, Elm: {at: 3}}
  - name: Units that are resummoned together keep their order
    you: {board: [Ash, Elm, Flanker], hand: [Cycle]}
    steps:
      - play: Cycle
      - expect: {Ash: {at: 1, attack: 2}, Elm: {at: 2, attack: 3}}
  - name: A unit that returns to a full hand is discarded, and doesn't die
    rules: {hand_size: 1}
    you: {hand: [Recall]}
    opponent: {board: [Egg], hand: [Ash]}
    steps:
      - {play: Recall, choose: [Egg]}
      - expect: {opponent: {board: [], hand: 1, discard: 1}}
  - name: A borrowed unit dies for the borrower
    you: {hand: [Borrow]}
    opponent: {board: [Egg, Elm]}
    steps:
      - {play: Borrow, choose: [Egg]}
      - {attack: Egg, target: Elm}
      - expect: {you: {board: [4/4]}, opponent: {board: [1/7]}}
  - name: A unit lacks the keywords of its tokens and of its gifts
    you: {board: [Breeder, Ash], hand: [Tutor, Muster]}
    steps:
      - {play: Tutor, choose: [Ash]}
      - play: Muster
      - expect: {Breeder: {attack: 2, keywords: []}, Tutor: {attack: 2, keywords: []}, Ash: {attack: 4}}
  - name: The other player is not asked for a card of their hand
    you: {hand: [Dart]}
    opponent: {board: [Porter], hand: [Ash, Leech]}
    steps:
      - {play: Dart, choose: [Porter]}
      - expect: {opponent: {board: [2/3], hand: 1}}
  - name: The other player is not asked for a mode
    you: {hand: [Dart]}
    opponent: {board: [Waverer]}
    steps:
      - {play: Dart, choose: [Waverer]}
      - expect: {enemy leader: {armor: 2}}
  - name: A count of other units leaves out this one, and not the target
    you: {board: [Elm, Ash], hand: [Rallier]}
    steps:
      - {play: Rallier, choose: [Elm]}
      - expect: {Elm: {health: 7}}
  - name: After a summoning hears a played unit and its token, but not its own
    you: {hand: [Scribe, Herald]}
    steps:
      - play: Scribe
      - play: Herald
      - expect: {you: {board: [2/3, 3/4, 2/2]}}
  - name: Debts of mana add up, outlast their cards and stop at 0
    you: {mana: 2, hand: [Debtor, Debtor, Surge, Quake], deck: [Ash, Ash]}
    opponent: {deck: [Ash, Ash]}
    steps:
      - play: Debtor
      - play: Debtor
      - end_turn
      - end_turn
      - expect: {you: {mana: 0}}
      - play: Surge
      - expect: {you: {mana: 2}}
      - end_turn
      - end_turn
      - expect: {you: {mana: 4}}
  - name: An instead clause keeps its target, whatever its condition names
    you: {weapon: Fang, hand: [Finish]}
    opponent: {board: [Elm]}
    steps:
      - {play: Finish, choose: [Elm]}
      - expect: {you: {weapon: 1/3}, opponent: {board: []}}
  - name: A Shield that another card holds up is lost once
    you: {board: [Drummer, Elm], hand: [Dart, Dart]}
    steps:
      - {play: Dart, choose: [Elm]}
      - {play: Dart, choose: [Elm]}
      - expect: {Elm: {health: 7}}
  - name: A bonus to spells is stolen with its unit, and reaches both leaders
    you: {hand: [Convert, Doom]}
    opponent: {board: [Mage]}
    steps:
      - {play: Convert, choose: [Mage]}
      - play: Doom
      - expect: {your leader: {health: 26}, enemy leader: {health: 26}}
  - name: Lifesteal saves a leader in the fight that would kill it
    you: {leader: {health: 1}, weapon: Fang}
    opponent: {board: [Elm]}
    steps:
      - {attack: your leader, target: Elm}
      - expect: {your leader: {health: 1}, opponent: {board: []}}
  - name: Doubling counts a standing bonus once
    you: {board: [Captain, Ash], hand: [Double]}
    steps:
      - {play: Double, choose: [Ash]}
      - expect: {Ash: {attack: 6}}
  - name: Healing at a turn's end leaves a Shield spent and a leader hurt
    rules: {damage_lasts: false, defenders_strike_back: false, empty_deck: nothing}
    you: {board: [Elm, Ash, Gnat]}
    opponent: {board: [Leech, Squire]}
    steps:
      - {attack: Elm, target: Leech}
      - {attack: Ash, target: Squire}
      - {attack: Gnat, target: enemy leader}
      - end_turn
      - expect: {you: {board: [1/9, 2/3, 1/1]}, Leech: {health: 3}, Squire: {keywords: []}, enemy leader: {health: 29}}
  - name: A unit has two sides for its tokens
    you: {board: [Ash], hand: [Shepherd]}
    steps:
      - play: Shepherd
      - expect: {you: {board: [2/3, 1/1, 2/3, 1/1]}, Shepherd: {at: 3}}
  - name: Each one healed is a character, and not a point
    you: {leader: {health: 20}, board: [{card: Elm, health: 1}, Ash], hand: [Balm]}
    steps:
      - play: Balm
      - expect: {your leader: {armor: 2}}
  - name: Excess damage is a second hit, which a spell's given Lifesteal counts too
    you: {leader: {health: 1}, board: [Vicar], hand: [Pierce]}
    opponent: {board: [Ash]}
    steps:
      - {play: Pierce, choose: [Ash]}
      - expect: {enemy leader: {health: 26}, your leader: {health: 12}}
  - name: A unit that dies after a gift for the turn has that turn
    rules: {empty_deck: nothing}
    you: {board: [Ash], hand: [Frenzy]}
    steps:
      - {play: Frenzy, choose: [Ash]}
      - {attack: Ash, target: enemy leader}
      - end_turn
      - expect: {enemy leader: {health: 23}, you: {board: []}}
  - name: The keywords that a weapon gives work for the units that get them
    rules: {empty_deck: nothing}
    you: {board: [Elm], hand: [Banner, Horn]}
    opponent: {board: [Raider, Ash]}
    steps:
      - {play: Banner, choose: [Elm]}
      - play: Horn
      - {attack: Hound, target: enemy leader}
      - {attack: Elm, target: Raider}
      - {attack: Elm, target: enemy leader}
      - expect: {opponent: {board: [2/3]}, enemy leader: {health: 28}}
      - end_turn
      - refused: {attack: Ash, target: your leader}
  - name: A weapon's Lifesteal is for the damage of its text too
    you: {leader: {health: 10}, hand: [Sting]}
    steps:
      - {play: Sting, choose: [enemy leader]}
      - expect: {your leader: {health: 13}}
  - name: A unit escapes to a hand from what was in store for it, but not from what is planned there
    rules: {empty_deck: nothing}
    you: {board: [Ash, Elm], hand: [Omen, Recall, Blink]}
    steps:
      - {play: Omen, choose: [Ash]}
      - {play: Recall, choose: [Ash]}
      - {play: Blink, choose: [Elm]}
      - end_turn
      - expect: {Ash: {zone: hand}, you: {board: [1/9]}}
