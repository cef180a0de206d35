defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Surge, rarity: mythic, abilities: ["-2: Deal damage to the enemy Hero equal to this Troop's Attack.", "2: +4 Attack."]}
  - {name: Endless, abilities: ["=1 ADVANCED ACTIVE: Gain 1 Armor."]}
  - {name: Wary, abilities: ["=0 PASSIVE: Whenever this Troop takes damage, gain 1 Attack."]}
  - {name: Prick, abilities: ["-0: Deal 1 damage to a Troop of your choice.", "-0: Deal 1 damage to all Troops."]}
  - {name: Choosy, abilities: ["=0 PASSIVE: Whenever an ally casts a Spell, you may gain 1 Gold Counter."]}
  - {name: Grower, abilities: ["=1 PASSIVE: Gain 1 Armor."]}
  - {name: Captain, abilities: ["=1 PASSIVE: Other allied Troops have +1 Attack."]}
  - {name: Early, abilities: ["=0 PASSIVE: At the start of your turn, gain 1 Gold Counter for each card in your hand."]}
  - {name: Late, abilities: ["=0 PASSIVE: Gain 1 Soul Counter for each card in your hand."]}
  - {name: Latecomer, abilities: ["=1 PASSIVE: When this Troop is played, gain 1 Gold Counter."]}
  - {name: Magnet, abilities: ["=2 PASSIVE: When a Gem is attached to this Troop, gain 1 Armor."]}
  - {name: Stripper, abilities: ["-0: Deal 1 damage to an enemy Troop, then recycle all Gems attached to it."]}
  - {name: Touchy, abilities: ["=1 PASSIVE: When this Troop takes damage, gain 2 Armor."]}
  - {name: Bouncer, abilities: ["-0: Return an enemy Troop to its owner's hand."]}
  - {name: Adder, abilities: ["=0 PASSIVE: Gain 1 Gold Counter."]}
  - {name: Converter, abilities: ["=0 PASSIVE: Gain 1 Armor for each Gold Counter you have."]}
  - {name: Looter, abilities: ["=0 PASSIVE: When a Troop dies, steal all enemy Gold."]}
  - {name: Patient, abilities: ["-0: Deal 1 damage to an enemy Troop, then deal 1 damage to it."]}
  - {name: Shell, abilities: ["=0 PASSIVE: When this Troop takes damage, gain Barrier."]}
  - {name: Puffer, armor: 1, life: 3, abilities: ["=0 TEMPORARY ACTIVE: Gain 3 Armor, 4 Life and Enrage."]}
  - {name: Zealot, abilities: ["=0 TEMPORARY ADVANCED ACTIVE: Spend 1 Gold Counter to gain 2 Attack."]}
  - {name: Echo, abilities: ["=0 ADVANCED PASSIVE: Whenever this Troop gains Armor, gain 1 Armor.", "-0: Gain 1 Armor."]}
  - {name: Ranged, rarity: mythic, abilities: ["0,2-3: +2 Attack."]}
  - {name: Turtle, rarity: mythic, armor: 1, abilities: ["1: +3 Armor.", "-1: Gain 1 Gold Counter."]}
  - {name: Prickle, abilities: ["-0: Deal 2 damage to an ally."]}
  - {name: Lord, type: hero, abilities: ["1-2: Immune to Burn."]}
  - {name: Torch, abilities: ["-0: Burn an enemy."]}
scenarios:
  - name: Paying for a Spell can switch off the Bonus that would have helped it
    you: {board: [{card: Surge, gems: [red, red]}]}
    steps: [{expect: {Surge: {attack: 6}}}, {cast: Surge}, {expect: {enemy hero: {life: 33}}}]
  - name: Spells repeat, from the turn that a Troop arrives
    you: {hand: [Zapper]}
    steps: [{play: Zapper, at: front 1}, {cast: Zapper}, {cast: Zapper}, {expect: {enemy hero: {life: 25}, you: {ap: 1}}}]
  - name: A Trait is once a turn for each card, unless it is ADVANCED
    you: {board: [{card: Flexer, as: one, gems: [red, red]}, {card: Flexer, as: two, gems: [red, red]}, {card: Endless, gems: [red]}]}
    steps:
      - activate: one
      - {refused: {activate: one}, because: once a turn}
      - activate: two
      - activate: Endless
      - activate: Endless
      - end_turn
      - end_turn
      - activate: one
      - expect: {one: {attack: 4, gems: 2}, Endless: {armor: 2}}
  - name: A trigger fires once in each player's turn
    you: {board: [Prick]}
    opponent: {board: [Wary, {card: Prick, as: theirs}]}
    steps:
      - {cast: Prick, ability: 2}
      - {cast: Prick, ability: 2}
      - expect: {Wary: {attack: 3}}
      - end_turn
      - {cast: theirs, ability: 2}
      - expect: {Wary: {attack: 4}}
  - name: A declined may is not a use
    you: {board: [Choosy, Zapper]}
    steps:
      - {cast: Zapper, choose: [enemy hero, "no"]}
      - {cast: Zapper, choose: [enemy hero, "yes"]}
      - cast: Zapper
      - expect: {you: {counters: {gold: 1}}}
  - name: An action repeats on each of your turns, and a state holds on both
    from: start
    you: {board: [{card: Grower, gems: [red]}, {card: Captain, gems: [red]}]}
    steps:
      - end_turn
      - expect: {Grower: {armor: 1, attack: 3}, Captain: {attack: 2}}
      - end_turn
      - expect: {Grower: {armor: 2, attack: 3}}
  - name: The start of the turn is before the draw, and the Passive Phase after it and before Burn
    from: start
    you: {deck: [Pawn], board: [Early, Late, {card: Grower, gems: [red], life: 3, statuses: [burn]}]}
    dice: [6]
    steps: [{expect: {you: {counters: {gold: 0, soul: 1}}, Grower: {life: 1}}}]
  - name: A Troop arrives with no Gems, and a new Gem counts for its own trigger
    you: {hand: [Latecomer], pond: [red], board: [{card: Magnet, gems: [red]}]}
    steps:
      - {play: Latecomer, at: front 2}
      - {attach: red, to: Magnet}
      - expect: {you: {counters: {gold: 0}}, Magnet: {armor: 1}}
  - name: Losing Gems doesn't undo a trigger
    you: {board: [Stripper]}
    opponent: {board: [{card: Touchy, gems: [red]}]}
    steps: [{cast: Stripper}, {expect: {Touchy: {gems: 0, armor: 2}}}]
  - name: A death Trait needs its Gems, no Stun, and a real death
    you: {board: [Killer, Bouncer]}
    opponent:
      board:
        - {card: Keg, as: empty}
        - {card: Keg, as: stunned, gems: [red], statuses: [stun]}
        - {card: Keg, as: bounced, gems: [red]}
        - {card: Keg, as: live, at: back 1, gems: [red]}
    steps:
      - {cast: Killer, choose: [empty]}
      - {cast: Killer, choose: [stunned]}
      - {cast: Bouncer, choose: [bounced]}
      - expect: {your hero: {life: 35}}
      - cast: Killer
      - expect: {your hero: {life: 32}}
  - name: Triggers go in board order, front before back
    from: start
    you: {board: [{card: Converter, as: early, at: front 1}, {card: Converter, as: late, at: back 1}, {card: Adder, at: front 3}]}
    steps: [{expect: {early: {armor: 0}, late: {armor: 1}}}]
  - name: The turn player's triggers go first
    you: {counters: {gold: 2}, board: [Killer, Looter]}
    opponent: {counters: {gold: 3}, board: [Mouse, {card: Looter, as: theirs}]}
    steps: [{cast: Killer, choose: [Mouse]}, {expect: {you: {counters: {gold: 0}}, opponent: {counters: {gold: 5}}}}]
  - name: Triggers wait for the ability to end
    you: {board: [Patient]}
    opponent: {board: [Shell]}
    steps: [{cast: Patient}, {expect: {Shell: {life: 8, statuses: [barrier]}}}]
  - name: Damage wears TEMPORARY gains first, and the rest goes with the turn
    you: {board: [Puffer, Prickle]}
    steps:
      - activate: Puffer
      - {cast: Prickle, choose: [Puffer]}
      - expect: {Puffer: {armor: 2, life: 7, statuses: [enrage]}}
      - end_turn
      - expect: {Puffer: {armor: 1, life: 3, statuses: []}}
  - name: Reversal can't kill
    you: {board: [Puffer, Prickle]}
    steps:
      - activate: Puffer
      - &prick {cast: Prickle, choose: [Puffer]}
      - *prick
      - *prick
      - *prick
      - *prick
      - end_turn
      - expect: {Puffer: {life: 1, armor: 0, zone: play}}
  - name: A cost is not reversed
    you: {counters: {gold: 2}, board: [Zealot]}
    steps:
      - activate: Zealot
      - activate: Zealot
      - expect: {Zealot: {attack: 6}}
      - end_turn
      - expect: {Zealot: {attack: 2}, you: {counters: {gold: 0}}}
  - name: An endless chain ends the match
    you: {board: [Echo]}
    steps: [{cast: Echo}, {expect: {result: loop}}]
  - name: A Bonus holds at just its numbers, whatever the statuses
    you: {pond: [red, red, red, red], board: [{card: Ranged, statuses: [stun, disease, entangle, web]}]}
    steps:
      - expect: {Ranged: {attack: 4}}
      - &gem {attach: red, to: Ranged}
      - expect: {Ranged: {attack: 2}}
      - *gem
      - *gem
      - expect: {Ranged: {attack: 4}}
      - *gem
      - expect: {Ranged: {attack: 2}}
  - name: Bonus Armor comes once, what is left of it goes, and it refreshes once a turn
    you: {pond: [red, red, red], board: [Turtle, Prickle]}
    steps:
      - &turtle {attach: red, to: Turtle}
      - {cast: Prickle, choose: [Turtle]}
      - expect: {Turtle: {armor: 2}}
      - cast: Turtle
      - *turtle
      - expect: {Turtle: {armor: 1}}
      - cast: Turtle
      - end_turn
      - end_turn
      - *turtle
      - expect: {Turtle: {armor: 4}}
  - name: A Hero's Bonus is about the Hero
    you: {board: [Torch]}
    opponent: {hero: {card: Lord, gems: [red]}, board: [Pawn]}
    steps:
      - {cast: Torch, choose: [Lord]}
      - {cast: Torch, choose: [Pawn]}
      - expect: {Lord: {statuses: []}, Pawn: {statuses: [burn]}}
