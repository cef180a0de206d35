defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Whetter, abilities: ["-0: Give an ally 2 Attack."]}
  - {name: Champion, type: hero, abilities: ["0: +2 Attack."]}
  - {name: Wand, type: weapon, breaking_point: 2, abilities: ["-0: Gain 2 Armor.", "=0 ACTIVE: Gain 1 Gold Counter."]}
  - {name: Mender, abilities: ["-0: Restore 2 Breaking Point to your Hero's Weapon."]}
  - {name: Breaker, abilities: ["-0: Destroy the enemy Hero's Weapon."]}
  - {name: Glass, type: weapon, breaking_point: 1, abilities: ["=0 PASSIVE: When this Weapon breaks, deal its Attack as damage to the enemy Hero."]}
  - {name: Spear, type: weapon, attack: 5, breaking_point: 3, abilities: ["=0 PASSIVE: Your Hero's attacks against Troops carry-over to the Troop behind."]}
  - {name: Egg, life: 1, abilities: ["=0 PASSIVE: When this Troop dies, summon a Troop from your hand."]}
  - {name: Nova, life: 1, abilities: ["-0: Deal 5 damage to all Troops."]}
scenarios:
  - name: A Hero attacks with a Weapon and an empty Column of its own
    you: {hand: [Skull Gem, Club], board: [Pawn, Page, Cog]}
    steps:
      - {refused: {attack: your hero, target: enemy hero}, because: Weapon}
      - play: Club
      - {refused: {attack: your hero, target: enemy hero}, because: its own side}
      - expect: {your hero: {attack: 3}, you: {ap: 1}}
  - name: Even a negated attack wears a Weapon, and a Spell doesn't
    you: {hero: {weapon: Wand}, hand: [Skull Gem, Skull Gem]}
    opponent: {hero: {statuses: [barrier]}}
    steps:
      - cast: Wand
      - {attack: your hero, target: enemy hero}
      - expect: {Wand: {breaking_point: 1}, your hero: {armor: 2}, enemy hero: {life: 35}}
      - {attack: your hero, target: enemy hero}
      - expect: {Wand: {zone: destroyed}, enemy hero: {life: 33}}
  - name: A replaced Weapon is recycled, and comes back whole
    you: {ap: 3, hero: {weapon: {card: Club, breaking_point: 1}}, hand: [Pike]}
    steps:
      - play: Pike
      - expect: {Club: {zone: deck}, your hero: {attack: 4}}
      - draw
      - play: Club
      - expect: {Club: {breaking_point: 2}, Pike: {zone: deck}}
  - name: A Hero's gained Attack needs a Weapon, and goes with it
    you: {hand: [Club, Pike], board: [Whetter]}
    steps:
      - &whet {cast: Whetter, choose: [your hero]}
      - expect: {your hero: {attack: 0}}
      - play: Club
      - *whet
      - expect: {your hero: {attack: 5}}
      - play: Pike
      - expect: {your hero: {attack: 4}}
  - name: An Attack Bonus sleeps while the Hero is unarmed
    you: {hero: Champion, hand: [Club]}
    steps: [{expect: {Champion: {attack: 0}}}, {play: Club}, {expect: {Champion: {attack: 5}}}]
  - name: Statuses don't stop equipping, but do bind the Weapon's abilities
    you: {hero: {statuses: [silence, freeze, stun, entangle]}, hand: [Wand, Skull Gem]}
    steps:
      - play: Wand
      - {refused: {cast: Wand}, because: Silenced}
      - {refused: {activate: Wand}, because: Stunned}
      - {refused: {attack: your hero, target: enemy hero}, because: Entangled}
      - expect: {your hero: {attack: 2}}
  - name: Cards mend and break Weapons
    you: {hero: {weapon: {card: Pike, breaking_point: 2}}, board: [Mender, Breaker]}
    opponent: {hero: {weapon: Glass}}
    steps:
      - cast: Mender
      - cast: Breaker
      - expect: {Pike: {breaking_point: 3}, Glass: {zone: destroyed}, your hero: {life: 33}}
  - name: An attack may carry over
    you: {hero: {weapon: Spear}, hand: [Skull Gem]}
    opponent: {board: [Mouse, {card: Pawn, at: back 1}]}
    steps: [{attack: your hero, target: Mouse}, {expect: {Pawn: {life: 7}}}]
  - name: Without its Hero a side does everything but play Troops and Weapons
    you: {board: [Zapper]}
    opponent: {hero: {life: 5, weapon: Club, gems: [red, red]}, hand: [Page, Skull Gem], board: [Pawn]}
    steps:
      - {cast: Zapper, choose: [enemy hero]}
      - expect: {winner: none, enemy hero: {zone: destroyed}, Club: {zone: deck}, opponent: {gem_deck: 2}}
      - end_turn
      - {refused: {play: Page, at: front 2}, because: living Hero}
      - refused: {play: Club}
      - {attach: red, to: Pawn}
      - {attack: Pawn, target: Zapper}
      - pool
      - expect: {Zapper: {life: 8}, opponent: {pond: 1}}
  - name: A summons on death staves off defeat
    you: {board: [Killer]}
    opponent: {hero: none, hand: [Pawn], board: [Egg]}
    steps:
      - {cast: Killer, choose: [Egg, Pawn, front 2]}
      - expect: {winner: none}
      - cast: Killer
      - expect: {winner: you}
      - {refused: end_turn, because: over}
  - name: The turn player wins a tie
    you: {hero: none, board: [Nova]}
    opponent: {hero: none, board: [Mouse]}
    steps: [{cast: Nova}, {expect: {winner: you}}]
  - name: A tie in the Status Phase goes to the turn player too
    you: {hero: {life: 3}}
    opponent: {hero: none, board: [{card: Keg, gems: [red], statuses: [burn]}]}
    steps: [end_turn, {expect: {winner: opponent}}]
  - name: A match is called off after its last turn
    turn: 99
    steps: [end_turn, {expect: {winner: none}}, end_turn, {expect: {winner: draw, result: timeout}}]
  - name: The turn limit is a switch
    rules: {turn_limit: 3}
    steps: [end_turn, {expect: {result: timeout}}]
