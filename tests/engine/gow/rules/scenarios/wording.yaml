defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Vain, abilities: ["-0: Vain gains 1 Attack, and I gain 2 Armor."]}
  - {name: Follower, abilities: ["-0: Eliminate all Armor from an enemy, then deal 4 damage. Poison them."]}
  - {name: Butcher, abilities: ["-0: Destroy an enemy Troop, then Burn it. Gain Soul Counters equal to its Attack."]}
  - {name: Hunter, abilities: ["-0: Deal 1 damage to the strongest enemy Troop."]}
  - {name: Jinx, abilities: ["-0: Deal 4-8 damage to the enemy Hero.", "-0: 100% chance to gain 1 Gold Counter."]}
  - {name: Foreman, abilities: ["-0: Deal 3 damage to the enemy Hero, boosted by allied Mechs."]}
  - {name: Banker, abilities: ["-0: Deal 2 damage to an enemy for every 3 Gold Counters you have (rDwn)."]}
  - {name: Picky, abilities: ["-1: Gain 1 Armor, then deal 2 damage to an enemy Troop."]}
  - {name: Serial, abilities: ["-0: Destroy an enemy Troop, then Stun an enemy Troop."]}
  - {name: Tracker, abilities: ["-0: Deal 3 damage to an enemy Troop. If it has Hunter's Mark, deal 6 instead."]}
  - {name: Greedy, abilities: ["=0 ADVANCED PASSIVE: Whenever you gain Gold, gain 1 more.", "-0: Gain 2 Gold Counters."]}
  - {name: Twofold, abilities: ["-0: Choose one: • Gain 2 Armor. • Gain 3 Attack."]}
  - {name: Flipper, abilities: ["-0: Flip a coin. If heads, gain 2 Armor. If tails, take 1 damage."]}
scenarios:
  - name: A card's name and I are the card
    you: {board: [Vain]}
    steps: [{cast: Vain}, {expect: {Vain: {attack: 3, armor: 2}}}]
  - name: A missing target and a pronoun mean the enemy already named, and eliminating is not damage
    you: {board: [Follower]}
    opponent: {board: [{card: Guard, statuses: [barrier]}, Pawn]}
    steps: [{cast: Follower, choose: [Guard]}, {expect: {Guard: {armor: 0, life: 10, statuses: [poison]}, Pawn: {life: 10}}}]
  - name: A unit that has gone takes no effect, and is read as it last stood
    you: {board: [Butcher]}
    opponent: {board: [{card: Pawn, attack: 7}]}
    steps: [{cast: Butcher}, {expect: {Pawn: {statuses: []}, you: {counters: {soul: 7}}}}]
  - name: Strength is Life plus Armor, and the controller breaks a tie
    you: {board: [Hunter]}
    opponent: {board: [{card: Guard, life: 7}, Pawn, Mouse]}
    steps:
      - cast: Hunter
      - expect: {Guard: {armor: 3}}
      - refused: {cast: Hunter, choose: [Mouse]}
      - {cast: Hunter, choose: [Pawn]}
      - expect: {Pawn: {life: 9}}
  - name: Ranges and chances need no dice
    you: {board: [Jinx]}
    opponent: {hero: {life: 4}}
    steps: [{cast: Jinx, ability: 2}, {cast: Jinx}, {expect: {winner: you, you: {counters: {gold: 1}}}}]
  - name: A boost adds 1 for each, and for every multiplies whole groups in one hit
    you: {counters: {gold: 8}, board: [Foreman, Banker, Cog]}
    opponent: {board: [Flincher]}
    steps:
      - cast: Foreman
      - {cast: Banker, choose: [Flincher]}
      - expect: {enemy hero: {life: 31}, Flincher: {life: 6, attack: 3}}
  - name: With no first target an ability can't be used, and costs nothing
    you: {board: [{card: Picky, gems: [red]}]}
    steps: [{refused: {cast: Picky}, because: first target}, {expect: {Picky: {gems: 1, armor: 0}}}]
  - name: A later target is picked when its turn comes, and may be missing
    you: {board: [Serial]}
    opponent: {board: [Pawn, Page]}
    steps:
      - refused: {cast: Serial, choose: [Pawn, Pawn]}
      - {cast: Serial, choose: [Pawn, Page]}
      - expect: {Page: {statuses: [stun]}}
      - cast: Serial
      - expect: {Page: {zone: destroyed}}
  - name: An amendment changes the hit, and is not a second
    you: {board: [Tracker]}
    opponent: {board: [{card: Flincher, statuses: ["hunter's mark"]}]}
    steps: [{cast: Tracker}, {expect: {Flincher: {life: 4, attack: 3}}}]
  - name: One more doesn't set itself off
    you: {board: [Greedy]}
    steps: [{cast: Greedy}, {expect: {you: {counters: {gold: 3}}}}]
  - name: Modes and coins
    you: {board: [Twofold, Flipper]}
    coins: [tails, heads]
    steps:
      - {cast: Twofold, choose: [option 2]}
      - cast: Flipper
      - cast: Flipper
      - expect: {Twofold: {attack: 5, armor: 0}, Flipper: {life: 9, armor: 2}}
