game: duel
cards:
  - &unit {name: Ash, type: unit, cost: 3, attack: 2, health: 3}
  - {<<: *unit, name: Elm, attack: 1, health: 9}
  - {<<: *unit, name: Captain, health: 1, abilities: [Your other units have +1/+1.]}
  - {<<: *unit, name: Warder, abilities: [Guard, "On death: Draw a card."]}
  - {<<: *unit, name: Mimic, abilities: ["When played: Become a copy of a unit."]}
  - {<<: *unit, name: Broker, abilities: ["Units in your hand cost (2) less, but not less than (2)."]}
  - {<<: *unit, name: Titan, cost: 12, abilities: [Costs (1) less for each unit on the battlefield.]}
  - {<<: *unit, name: Drummer, abilities: [Your other units have Swift.]}
  - {<<: *unit, name: Brawler, abilities: [Has +3 attack while damaged.]}
  - {<<: *unit, name: Hoarder, abilities: ["When played: If you're holding a spell, gain +1/+1."]}
  - {<<: *unit, name: Colossus, cost: 9, attack: 9, health: 9}
  - {<<: *unit, name: Effigy, cost: 9, token: true}
  - &spell {name: Dart, type: spell, cost: 0, abilities: [Deal 2 damage to a unit.]}
  - {<<: *spell, name: Grow, abilities: [Give a unit +2/+2.]}
  - {<<: *spell, name: Swell, abilities: [Give a unit +2/+2 this turn.]}
  - {<<: *spell, name: Wilt, abilities: [Give a unit -3 attack.]}
  - {<<: *spell, name: Mend, abilities: [Restore 9 health.]}
  - {<<: *spell, name: Level, abilities: [Set a unit's health to 2.]}
  - {<<: *spell, name: Humble, abilities: [Set a unit's attack to 1.]}
  - {<<: *spell, name: Invert, abilities: [Swap the attack and health of a unit.]}
  - {<<: *spell, name: Bleed, abilities: [Set a leader's remaining health to 12.]}
  - {<<: *spell, name: Hush, abilities: [Silence a unit.]}
  - {<<: *spell, name: Rime, abilities: [Freeze a unit.]}
  - {<<: *spell, name: Slay, abilities: [Destroy a unit.]}
  - {<<: *spell, name: Twin, abilities: [Summon a copy of a unit.]}
  - {<<: *spell, name: Sketch, abilities: [Add a copy of a unit to your hand.]}
  - {<<: *spell, name: Recall, abilities: [Return a unit to its owner's hand.]}
  - {<<: *spell, name: Kidnap, abilities: [Put an enemy unit into your hand.]}
  - {<<: *spell, name: Convert, abilities: [Take control of an enemy unit.]}
  - {<<: *spell, name: Tether, abilities: ['Choose a unit. It gains "On death: Resummon this."']}
  - {<<: *spell, name: Newt, abilities: [Transform a unit into a 0/2 Eft.]}
  - {<<: *spell, name: Drill, abilities: [Give all units in your hand +1/+1.]}
  - {<<: *spell, name: Haggle, abilities: [The next unit you play this turn costs (2) less.]}
  - {<<: *spell, name: Study, abilities: [Draw a card. It costs (2) less.]}
  - {<<: *spell, name: Call, abilities: [Summon a 2/1 Boar with Guard.]}
  - {<<: *spell, name: Forge, abilities: [Equip a 2/2 weapon.]}
  - {<<: *spell, name: Lottery, abilities: [Summon a random 9-cost unit.]}
  - {<<: *spell, name: Stock, abilities: [Put an Elm into your deck.]}

scenarios:
  - name: More health raises the maximum too
    you: {board: [{card: Ash, health: 1}], hand: [Grow, Mend]}
    steps: [play: Grow, expect: {Ash: {health: 3}}, {play: Mend, choose: [Ash]}, expect: {Ash: {health: 5}}]
  - name: When the maximum falls, health falls only to meet it
    you: {board: [Ash], hand: [Swell, Dart]}
    opponent: {deck: [Elm]}
    steps: [play: Swell, play: Dart, end_turn, expect: {you: {board: [2/3]}}]
  - name: The end of a standing bonus never kills
    you: {board: [Captain, {card: Ash, health: 1}, Elm], hand: [Slay]}
    steps: [{play: Slay, choose: [Captain]}, expect: {you: {board: [2/1, 1/9]}}]
  - name: Setting a stat ends earlier changes, but not standing bonuses
    you: {board: [Captain, Elm], hand: [Swell, Humble, Level]}
    opponent: {deck: [Ash]}
    steps:
      - {play: Swell, choose: [Elm]}
      - {play: Humble, choose: [Elm]}
      - {play: Level, choose: [Elm]}
      - end_turn
      - expect: {Elm: {attack: 2, health: 3}}
  - name: Swapping health sets its maximum
    you: {board: [{card: Elm, health: 4}], hand: [Invert, Mend]}
    steps: [play: Invert, {play: Mend, choose: [Elm]}, expect: {you: {board: [4/1]}}]
  - name: Setting remaining health leaves the maximum
    you: {hand: [Bleed, Mend]}
    steps: [{play: Bleed, choose: [your leader]}, {play: Mend, choose: [your leader]}, expect: {your leader: {health: 21}}]
  - name: Attack never reads below 0
    you: {board: [Ash], hand: [Wilt, Grow]}
    steps: [play: Wilt, expect: {Ash: {attack: 0}}, play: Grow, expect: {Ash: {attack: 1}}]
  - name: Silence takes text, keywords and changes
    you: {board: [Warder], hand: [Grow, Rime, Tether, Hush, Slay], deck: [Ash]}
    steps:
      - play: Grow
      - play: Rime
      - play: Tether
      - play: Hush
      - expect: {Warder: {attack: 2, health: 3, keywords: [], statuses: []}}
      - play: Slay
      - expect: {you: {board: [], deck: 1}}
  - name: Silence keeps damage, and other cards' standing bonuses
    you: {board: [Captain, {card: Elm, health: 5}], hand: [Hush, Hush]}
    steps:
      - {play: Hush, choose: [Elm]}
      - expect: {Elm: {attack: 2, health: 5}}
      - {play: Hush, choose: [Captain]}
      - expect: {Elm: {attack: 1, health: 5}}
  - name: A change of control keeps damage, and a standing bonus follows its card
    you: {board: [Ash], hand: [Convert, Convert]}
    opponent: {board: [Captain, {card: Elm, health: 5}]}
    steps:
      - {play: Convert, choose: [Captain]}
      - expect: {Ash: {attack: 3}, Elm: {attack: 1, health: 5}}
      - play: Convert
      - expect: {Elm: {attack: 2, health: 6}}
  - name: A bonus may hang on damage
    you: {board: [Brawler], hand: [Dart, Mend]}
    steps: [play: Dart, expect: {Brawler: {attack: 5}}, {play: Mend, choose: [Brawler]}, expect: {Brawler: {attack: 2}}]
  - name: A keyword from another card lasts while that does
    you: {board: [Drummer], hand: [Ash, Elm, Slay]}
    steps:
      - play: Ash
      - {attack: Ash, target: enemy leader}
      - play: Elm
      - {play: Slay, choose: [Drummer]}
      - refused: {attack: Elm, target: enemy leader}
  - name: A copy in play keeps damage and changes, which end when the model's do
    you: {board: [{card: Elm, health: 4}], hand: [Swell, Twin]}
    opponent: {deck: [Ash]}
    steps: [play: Swell, play: Twin, expect: {you: {board: [3/6, 3/6]}}, end_turn, expect: {you: {board: [1/6, 1/6]}}]
  - name: A unit that becomes a copy has its model's keywords
    you: {hand: [{card: Mimic, as: Twin Warder}]}
    opponent: {board: [{card: Warder, health: 1}]}
    steps: [play: Twin Warder, expect: {you: {board: [2/1]}, Twin Warder: {keywords: [Guard]}}]
  - name: A copy in a hand is as printed
    you: {hand: [Grow, Sketch]}
    opponent: {board: [Ash]}
    steps: [play: Grow, play: Sketch, play: Ash, expect: {you: {board: [2/3]}}]
  - name: A unit that returns to a hand is as printed
    you: {board: [{card: Ash, health: 1}], hand: [Grow, Recall]}
    steps: [play: Grow, play: Recall, play: Ash, expect: {you: {board: [2/3]}}]
  - name: A card put in a named player's hand becomes theirs
    you: {hand: [Kidnap, Slay]}
    opponent: {board: [Ash]}
    steps: [play: Kidnap, play: Ash, play: Slay, expect: {you: {discard: 3}, opponent: {discard: 0}}]
  - name: A resummoned unit returns fresh, to the side that it died on
    you: {hand: [Grow, Tether, Convert, Slay, Slay]}
    opponent: {board: [Ash]}
    steps:
      - play: Grow
      - play: Tether
      - play: Convert
      - play: Slay
      - expect: {you: {board: [2/3]}, opponent: {board: []}}
      - play: Slay
      - expect: {you: {board: []}}
  - name: Nothing dies in a transformation
    you: {board: [Warder], hand: [Grow, Newt], deck: [Ash]}
    steps: [play: Grow, play: Newt, expect: {you: {board: [0/2], deck: 1}}]
  - name: Cards in a hand can be changed, and asked about
    you: {hand: [Drill, Hoarder, Dart]}
    steps: [play: Drill, play: Hoarder, expect: {you: {board: [4/5]}}]
  - name: A discount stops at its floor
    you: {board: [Broker], hand: [Ash, Colossus]}
    steps: [expect: {Ash: {cost: 2}, Colossus: {cost: 7}}, play: Ash, expect: {you: {mana: 8}}]
  - name: A card may change its own cost
    you: {board: [Ash], hand: [Titan, Slay]}
    opponent: {board: [Elm]}
    steps: [expect: {Titan: {cost: 10}}, {play: Slay, choose: [Elm]}, refused: {play: Titan}]
  - name: A discount on the next card is used up by the first that it covers
    you: {hand: [Haggle, Forge, Ash, Elm]}
    steps: [play: Haggle, play: Forge, play: Ash, play: Elm, expect: {you: {mana: 6}}]
  - name: A card keeps a change to its cost until it is played
    you: {hand: [Study, Recall], deck: [Ash]}
    steps: [play: Study, play: Ash, expect: {you: {mana: 9}}, play: Recall, expect: {Ash: {cost: 3}}]
  - name: A described token has what its text says, and costs 0
    you: {hand: [Call, Recall, Forge]}
    steps:
      - play: Call
      - expect: {Boar: {attack: 2, health: 1, keywords: [Guard]}}
      - play: Recall
      - play: Forge
      - expect: {Boar: {cost: 0}, you: {weapon: 2/2}}
  - name: A random card is one that may be in a deck
    you: {hand: [Lottery, Lottery, Lottery, Lottery]}
    steps: [play: Lottery, play: Lottery, play: Lottery, play: Lottery, expect: {you: {board: [9/9, 9/9, 9/9, 9/9]}}]
  - name: A named card is a new copy
    you: {hand: [Stock], deck: [Ash]}
    steps: [play: Stock, expect: {you: {deck: 2}}]
