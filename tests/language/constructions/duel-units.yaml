game: duel
defaults: {type: unit, cost: 1}
cards:
  - {name: Pup, attack: 1, health: 1}
  - {name: Ox, cost: 4, attack: 3, health: 6}
  - {name: Elk, cost: 3, attack: 2, health: 4}
  - {name: Zap, type: spell, abilities: [Deal 1 damage.]}
  - {name: Boom, type: spell, cost: 3, abilities: [Destroy a unit.]}
  - {name: Axe, type: weapon, attack: 2, durability: 2}
  - {name: Monk, attack: 1, health: 2, abilities: [Shield]}
  - {name: Runner, attack: 2, health: 4, abilities: ["Swift, Shield"]}
  - {name: Sentry, attack: 2, health: 4, abilities: ["Guard. On death: Draw a card."]}
  - {name: Scout, attack: 2, health: 4, abilities: ["Rush When played: Gain 2 armor. Draw a card."]}
  - {name: Keg, attack: 2, health: 4, abilities: ["When played and On death: Deal 1 damage to all enemies."]}
  - {name: Coach, attack: 2, health: 4, abilities: ["Pay 2: Give a friendly unit +1 attack."]}
  - {name: Bomber, attack: 2, health: 4, abilities: ["Choose a unit. Deal 1 damage to all other units."]}
  - {name: Splash, type: spell, abilities: ["Deal 4 damage to a unit and 1 damage to adjacent units."]}
  - {name: Reap, type: spell, abilities: ["Deal 2 damage to a unit. If that kills it, draw a unit."]}
  - {name: Flank, type: spell, abilities: ["Deal 3 damage to the left-most enemy unit."]}
  - {name: Chill, type: spell, abilities: ["Freeze an enemy. If it's already Frozen, deal 3 damage to it."]}
  - {name: Leech, type: spell, abilities: ["Lifesteal. Deal 2 damage to an undamaged enemy."]}
  - {name: Level, type: spell, abilities: ["Set a unit's attack and health to 3."]}
  - {name: Flip, type: spell, abilities: ["Swap the attack and health of a unit."]}
  - {name: Will, type: spell, abilities: ['Give a friendly unit "On death: Draw two cards."']}
  - {name: Veil, type: spell, abilities: ["Give a unit Hidden until your next turn."]}
  - {name: Hush, type: spell, abilities: ["Silence all enemy units."]}
  - {name: Hone, type: spell, abilities: ["Give your weapon +1/+1."]}
  - {name: Drill, type: spell, abilities: ["Give all units in your hand +1/+1."]}
  - {name: Post, attack: 2, health: 4, abilities: ["Adjacent units have Guard."]}
  - {name: Squire, attack: 2, health: 4, abilities: ["Has Swift and Shield while you have a weapon equipped."]}
  - {name: Adept, attack: 2, health: 4, abilities: ["Your spells deal 1 extra damage."]}
  - {name: Nurse, attack: 2, health: 4, abilities: ["Your leader can't take damage during your turn."]}
  - {name: Mower, attack: 2, health: 4, abilities: ["Also damages the units next to whomever it attacks."]}
  - {name: Fork, type: spell, abilities: ["Choose One - Deal 3 damage to the enemy leader; or 1 damage to all enemy units."]}

scenarios:
  - name: "Swift, Shield"
    you: {hand: [Runner]}
    opponent: {board: [Elk]}
    steps:
      - play: Runner
      - {attack: Runner, target: Elk}
      - expect: {Runner: {health: 4, keywords: [Swift]}, Elk: {health: 2}}
  - name: "Guard. On death: Draw a card."
    you: {board: [Ox], hand: [Boom]}
    opponent: {board: [Sentry], deck: [Pup]}
    steps:
      - refused: {attack: Ox, target: enemy leader}
      - {play: Boom, choose: [Sentry]}
      - expect: {opponent: {hand: 1}}
  - name: "Rush When played: Gain 2 armor. Draw a card."
    you: {hand: [Scout], deck: [Pup]}
    opponent: {board: [Elk]}
    steps:
      - play: Scout
      - refused: {attack: Scout, target: enemy leader}
      - {attack: Scout, target: Elk}
      - expect: {your leader: {armor: 2}, you: {hand: 1}}
  - name: "When played and On death: Deal 1 damage to all enemies."
    you: {hand: [Keg, Boom]}
    opponent: {board: [Ox]}
    steps:
      - play: Keg
      - {play: Boom, choose: [Keg]}
      - expect: {Ox: {health: 4}, enemy leader: {health: 28}}
  - name: "Pay 2: Give a friendly unit +1 attack."
    you: {board: [Coach, Ox]}
    steps:
      - {activate: Coach, choose: [Ox]}
      - refused: {activate: Coach, choose: [Ox]}
      - expect: {Ox: {attack: 4}, you: {mana: 8}}
  - name: "Choose a unit. Deal 1 damage to all other units."
    you: {hand: [Bomber]}
    opponent: {board: [Ox, Elk]}
    steps:
      - {play: Bomber, choose: [Ox]}
      - expect: {Bomber: {health: 4}, opponent: {board: [3/6, 2/3]}}
  - name: "Deal 4 damage to a unit and 1 damage to adjacent units."
    you: {hand: [Splash]}
    opponent: {board: [Elk, Ox, Pup, Monk]}
    steps:
      - {play: Splash, choose: [Ox]}
      - expect: {opponent: {board: [2/3, 3/2, 1/2]}}
  - name: "Deal 2 damage to a unit. If that kills it, draw a unit."
    you: {hand: [Reap], deck: [Elk]}
    opponent: {board: [Pup]}
    steps:
      - {play: Reap, choose: [Pup]}
      - expect: {you: {hand: 1}}
  - name: "Deal 3 damage to the left-most enemy unit."
    you: {hand: [Flank]}
    opponent: {board: [Ox, Elk]}
    steps:
      - play: Flank
      - expect: {opponent: {board: [3/3, 2/4]}}
  - name: "Freeze an enemy. If it's already Frozen, deal 3 damage to it."
    you: {hand: [Chill, {card: Chill, as: Second}]}
    opponent: {board: [Ox]}
    steps:
      - {play: Chill, choose: [Ox]}
      - expect: {Ox: {health: 6}}
      - {play: Second, choose: [Ox]}
      - expect: {Ox: {health: 3}}
  - name: "Lifesteal. Deal 2 damage to an undamaged enemy."
    you: {hand: [Leech], leader: {health: 20}}
    opponent: {board: [Ox]}
    steps:
      - {play: Leech, choose: [Ox]}
      - expect: {your leader: {health: 22}}
  - name: "Set a unit's attack and health to 3."
    you: {hand: [Level]}
    opponent: {board: [Pup]}
    steps:
      - {play: Level, choose: [Pup]}
      - expect: {opponent: {board: [3/3]}}
  - name: "Swap the attack and health of a unit."
    you: {hand: [Flip]}
    opponent: {board: [{card: Ox, health: 5}]}
    steps:
      - {play: Flip, choose: [Ox]}
      - expect: {opponent: {board: [5/3]}}
  - name: 'Give a friendly unit "On death: Draw two cards."'
    you: {hand: [Will, Zap], board: [Pup], deck: [Ox, Elk]}
    steps:
      - {play: Will, choose: [Pup]}
      - {play: Zap, choose: [Pup]}
      - expect: {you: {hand: 2}}
  - name: "Give a unit Hidden until your next turn."
    rules: {empty_deck: nothing}
    you: {hand: [Veil], board: [Pup]}
    opponent: {board: [Ox]}
    steps:
      - {play: Veil, choose: [Pup]}
      - end_turn
      - refused: {attack: Ox, target: Pup}
      - end_turn
      - expect: {Pup: {keywords: []}}
  - name: "Silence all enemy units."
    you: {hand: [Hush]}
    opponent: {board: [Monk]}
    steps:
      - play: Hush
      - expect: {Monk: {keywords: []}}
  - name: "Give your weapon +1/+1."
    you: {hand: [Hone], weapon: Axe}
    steps:
      - play: Hone
      - expect: {you: {weapon: 3/3}}
  - name: "Give all units in your hand +1/+1."
    you: {hand: [Drill, Pup]}
    steps:
      - play: Drill
      - play: Pup
      - expect: {you: {board: [2/2]}}
  - name: "Adjacent units have Guard."
    you: {board: [Pup, Post, Elk, Ox]}
    steps:
      - expect: {Pup: {keywords: [Guard]}, Elk: {keywords: [Guard]}, Ox: {keywords: []}}
  - name: "Has Swift and Shield while you have a weapon equipped."
    you: {hand: [Squire, Axe]}
    steps:
      - play: Squire
      - refused: {attack: Squire, target: enemy leader}
      - play: Axe
      - {attack: Squire, target: enemy leader}
  - name: "Your spells deal 1 extra damage."
    you: {board: [Adept], hand: [Zap]}
    opponent: {board: [Ox]}
    steps:
      - {play: Zap, choose: [Ox]}
      - expect: {Ox: {health: 4}}
  - name: "Your leader can't take damage during your turn."
    rules: {empty_deck: nothing}
    you: {board: [Nurse], weapon: Axe}
    opponent: {board: [Ox]}
    steps:
      - {attack: your leader, target: Ox}
      - end_turn
      - {attack: Ox, target: your leader}
      - end_turn
      - expect: {your leader: {health: 27}}
  - name: "Also damages the units next to whomever it attacks."
    you: {board: [Mower]}
    opponent: {board: [Elk, Pup, Ox]}
    steps:
      - {attack: Mower, target: Pup}
      - expect: {opponent: {board: [2/2, 3/4]}, Mower: {health: 3}}
  - name: "Choose One - Deal 3 damage to the enemy leader; or 1 damage to all enemy units."
    you: {hand: [Fork]}
    opponent: {board: [Ox, Elk]}
    steps:
      - {play: Fork, choose: [2]}
      - expect: {opponent: {board: [3/5, 2/3]}}
