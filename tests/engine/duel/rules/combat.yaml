game: duel
cards:
  - &unit {name: Ash, type: unit, cost: 1, attack: 2, health: 3}
  - {<<: *unit, name: Elm, attack: 1, health: 9}
  - {<<: *unit, name: Stump, attack: 0}
  - {<<: *unit, name: Warder, abilities: [Guard]}
  - {<<: *unit, name: Runner, abilities: [Swift]}
  - {<<: *unit, name: Charger, abilities: [Rush]}
  - {<<: *unit, name: Dervish, health: 9, abilities: [Tireless]}
  - {<<: *unit, name: Knight, abilities: [Shield]}
  - {<<: *unit, name: Shade, abilities: [Hidden]}
  - {<<: *unit, name: Lurker, abilities: ["Hidden, Guard"]}
  - {<<: *unit, name: Adder, abilities: [Deadly]}
  - {<<: *unit, name: Leech, attack: 5, abilities: [Lifesteal]}
  - {<<: *unit, name: Duelist, abilities: ["Whenever this unit attacks, gain +1 attack."]}
  - {<<: *unit, name: Veteran, abilities: ["After this unit attacks, draw a card."]}
  - {name: Axe, type: weapon, cost: 1, attack: 3, durability: 2}
  - {name: Fang, type: weapon, cost: 1, attack: 3, durability: 1, abilities: [Lifesteal]}
  - {name: Flail, type: weapon, cost: 1, attack: 1, durability: 3, abilities: [Tireless]}
  - {name: Buckler, type: weapon, cost: 1, attack: 1, durability: 3, abilities: [Shield]}
  - {name: Heirloom, type: weapon, cost: 1, attack: 1, durability: 3, abilities: ["On death: Draw a card."]}
  - {name: Quill, type: weapon, cost: 1, attack: 1, durability: 1, abilities: ["After your leader attacks, draw a card."]}
  - &spell {name: Dart, type: spell, cost: 1, abilities: [Deal 1 damage.]}
  - {<<: *spell, name: Hail, abilities: [Deal 1 damage to all enemy units.]}
  - {<<: *spell, name: Siphon, abilities: [Lifesteal. Deal 2 damage to all enemy units.]}
  - {<<: *spell, name: Rime, abilities: [Freeze a character.]}
  - {<<: *spell, name: Bless, abilities: [Give a unit Shield.]}
  - {<<: *spell, name: Fury, abilities: [Give your leader +2 attack this turn.]}
  - {<<: *spell, name: Borrow, abilities: [Take control of an enemy unit until end of turn.]}
  - {<<: *spell, name: Convert, abilities: [Take control of an enemy unit.]}

scenarios:
  - name: Both deal their attack at once, and a unit attacks once a turn
    you: {board: [Ash]}
    opponent: {board: [Elm]}
    steps:
      - {attack: Ash, target: Elm}
      - expect: {Ash: {health: 2}, Elm: {health: 7}}
      - {refused: {attack: Ash, target: Elm}, because: all its attacks}
  - name: Defenders may be made not to strike back
    rules: {defenders_strike_back: false}
    you: {board: [Ash]}
    opponent: {board: [Elm]}
    steps: [{attack: Ash, target: Elm}, expect: {Ash: {health: 3}, Elm: {health: 7}}]
  - name: No unit attacks with 0 attack, or on the turn that it came, or its own side
    you: {board: [Stump, Elm], hand: [Ash]}
    steps:
      - {refused: {attack: Stump, target: enemy leader}, because: no attack}
      - play: Ash
      - {refused: {attack: Ash, target: enemy leader}, because: came under your control}
      - {refused: {attack: Elm, target: Ash}, because: enemy}
  - name: A unit that is yours for the turn attacks at once, and goes back with its damage
    you: {hand: [Borrow]}
    opponent: {board: [Ash, Elm], deck: [Stump]}
    steps:
      - {play: Borrow, choose: [Ash]}
      - {attack: Ash, target: Elm}
      - end_turn
      - expect: {you: {board: []}, opponent: {board: [2/2, 1/7]}}
      - {attack: Ash, target: your leader}
  - name: A unit that is yours for good must wait
    you: {hand: [Convert]}
    opponent: {board: [Ash]}
    steps: [play: Convert, expect: {you: {board: [2/3]}}, refused: {attack: Ash, target: enemy leader}]
  - name: Armor goes before health, and a defending leader deals nothing
    you: {board: [Ash]}
    opponent: {leader: {armor: 1}, weapon: Axe}
    steps:
      - {attack: Ash, target: enemy leader}
      - expect: {enemy leader: {armor: 0, health: 29, attack: 0}, Ash: {health: 3}, Axe: {durability: 2}}
  - name: A weapon gives attack, loses 1 durability with each attack, and is destroyed at 0
    you: {hand: [Axe], deck: [Ash]}
    opponent: {board: [Elm], deck: [Ash]}
    steps:
      - refused: {attack: your leader, target: Elm}
      - play: Axe
      - {attack: your leader, target: Elm}
      - expect: {your leader: {health: 29, attack: 3}, Elm: {health: 6}, Axe: {durability: 1}}
      - refused: {attack: your leader, target: Elm}
      - end_turn
      - end_turn
      - {attack: your leader, target: Elm}
      - expect: {your leader: {attack: 0}, Axe: {zone: discard}}
  - name: A weapon that is replaced is destroyed
    you: {weapon: Heirloom, hand: [Axe], deck: [Ash]}
    steps: [play: Axe, expect: {you: {weapon: 3/2, hand: 1}, Heirloom: {zone: discard}}]
  - name: A leader attacks if it has attack
    you: {hand: [Fury]}
    opponent: {deck: [Ash]}
    steps:
      - play: Fury
      - {attack: your leader, target: enemy leader}
      - end_turn
      - expect: {enemy leader: {health: 28}, your leader: {attack: 0}}
  - name: A weapon's keywords are its leader's
    you: {weapon: Flail}
    steps:
      - {attack: your leader, target: enemy leader}
      - {attack: your leader, target: enemy leader}
      - refused: {attack: your leader, target: enemy leader}
      - expect: {enemy leader: {health: 28}, your leader: {keywords: [Tireless]}}
  - name: A weapon's keywords are its leader's on its own turn only
    you: {weapon: Buckler}
    opponent: {board: [Ash], deck: [Elm]}
    steps: [end_turn, {attack: Ash, target: your leader}, expect: {your leader: {health: 28, keywords: []}}]
  - name: A weapon hears of the attack that breaks it
    you: {weapon: Quill, deck: [Ash]}
    steps: [{attack: your leader, target: enemy leader}, expect: {you: {hand: 1, weapon: none}}]
  - name: Guard must be attacked first
    you: {board: [Ash]}
    opponent: {board: [Warder, Elm]}
    steps:
      - {refused: {attack: Ash, target: Elm}, because: Guard}
      - {refused: {attack: Ash, target: enemy leader}, because: Guard}
      - {attack: Ash, target: Warder}
  - name: Swift attacks at once, and Rush only units
    you: {hand: [Runner, Charger]}
    opponent: {board: [Elm]}
    steps:
      - play: Runner
      - {attack: Runner, target: enemy leader}
      - play: Charger
      - {refused: {attack: Charger, target: enemy leader}, because: only units}
      - {attack: Charger, target: Elm}
      - expect: {enemy leader: {health: 28}, Elm: {health: 7}}
  - name: Tireless attacks twice
    you: {board: [Dervish]}
    steps:
      - {attack: Dervish, target: enemy leader}
      - {attack: Dervish, target: enemy leader}
      - refused: {attack: Dervish, target: enemy leader}
  - name: Shield ignores one hit, is not spent by no damage, and can be given again
    you: {board: [Knight], hand: [Dart, Dart, Bless]}
    opponent: {board: [Stump]}
    steps:
      - {attack: Knight, target: Stump}
      - expect: {Knight: {keywords: [Shield]}}
      - {play: Dart, choose: [Knight]}
      - expect: {Knight: {health: 3, keywords: []}}
      - {play: Bless, choose: [Knight]}
      - {play: Dart, choose: [Knight]}
      - expect: {Knight: {health: 3, keywords: []}}
  - name: Hidden can't be attacked or chosen by the enemy until it attacks, though all units are hit
    you: {board: [Ash], hand: [Dart, Hail], deck: [Elm]}
    opponent: {board: [Shade], hand: [Bless], deck: [Elm]}
    steps:
      - {refused: {attack: Ash, target: Shade}, because: Hidden}
      - refused: {play: Dart, choose: [Shade]}
      - play: Hail
      - expect: {Shade: {health: 2}}
      - end_turn
      - {play: Bless, choose: [Shade]}
      - {attack: Shade, target: your leader}
      - end_turn
      - {attack: Ash, target: Shade}
  - name: The Guard of a Hidden unit doesn't count
    you: {board: [Ash]}
    opponent: {board: [Lurker]}
    steps: [{attack: Ash, target: enemy leader}, expect: {enemy leader: {health: 28}}]
  - name: Deadly destroys a unit that it damages, even as it dies, but no leader and nothing behind a Shield
    you: {board: [{card: Adder, as: One, health: 1}, {card: Adder, as: Two}, {card: Adder, as: Three}]}
    opponent: {board: [Elm, Knight]}
    steps:
      - {attack: One, target: Elm}
      - {attack: Two, target: Knight}
      - {attack: Three, target: enemy leader}
      - expect: {opponent: {board: [2/3]}, enemy leader: {health: 28}}
  - name: Lifesteal heals by all the damage, even beyond the victim's health
    you: {leader: {health: 10}, board: [Leech], weapon: Fang, hand: [Siphon]}
    opponent: {board: [Stump, Elm, Dervish]}
    steps:
      - {attack: Leech, target: Stump}
      - expect: {your leader: {health: 15}}
      - {attack: your leader, target: enemy leader}
      - expect: {your leader: {health: 18}}
      - play: Siphon
      - expect: {your leader: {health: 22}}
  - name: A Frozen character misses its next attack
    you: {hand: [Rime], deck: [Elm]}
    opponent: {board: [Ash], deck: [Elm, Elm]}
    steps:
      - {play: Rime, choose: [Ash]}
      - end_turn
      - {refused: {attack: Ash, target: your leader}, because: Freeze}
      - end_turn
      - expect: {Ash: {statuses: []}}
  - name: One that is Frozen after it has attacked misses the next turn, and one that hasn't thaws in this
    you: {board: [Ash, Elm], hand: [Rime, Rime]}
    opponent: {deck: [Stump]}
    steps:
      - {attack: Ash, target: enemy leader}
      - {play: Rime, choose: [Ash]}
      - {play: Rime, choose: [Elm]}
      - end_turn
      - expect: {Ash: {statuses: [Freeze]}, Elm: {statuses: []}}
  - name: Triggers on an attack finish before its damage
    you: {board: [Duelist]}
    steps: [{attack: Duelist, target: enemy leader}, expect: {enemy leader: {health: 27}}]
  - name: The dead don't hear "after" an attack
    you: {board: [{card: Veteran, as: Old, health: 1}, {card: Veteran, as: Young}], deck: [Ash, Ash]}
    opponent: {board: [Elm]}
    steps:
      - {attack: Old, target: Elm}
      - expect: {you: {hand: 0}}
      - {attack: Young, target: Elm}
      - expect: {you: {hand: 1}}
