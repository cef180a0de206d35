defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Juggler, abilities: ["-0: Swap two enemy Troops."]}
  - {name: Painter, abilities: ["-0: Choose a color. Deal 2 damage to all enemy Troops of that color."]}
  - {name: Impresario, abilities: ["-0: Play a Troop from your hand without spending AP."]}
  - {name: Herald, abilities: ["=0 PASSIVE: When this Troop is played, gain 1 Gold Counter."]}
  - {name: Weather, abilities: ["-0: Start a Storm of a color of your choice."]}
  - {name: Tapper, abilities: ["-0: Steal a Gem from your opponent's Mana Pond.", "-0: Return a Gem attached to this Troop to your Mana Pond."]}
  - {name: Feeder, abilities: ["-0: Attach a Gem from your Mana Pond to an ally.", "-0: Pick-up a Gem and attach it to an ally."]}
  - {name: Armorer, abilities: ["-0: Search your Deck for a Weapon and equip it."]}
  - {name: Blesser, abilities: ["-0: Give an ally 4 random positive status effects."]}
  - {name: Lifter, abilities: ["-0: Remove a negative status effect from an ally."]}
  - {name: Bettor, abilities: ["-0: Spend up to 4 Gold Counters. Gain that much Armor."]}
  - {name: Drummer, abilities: ["-0: Deal 2 damage to the enemy Hero 3 times."]}
  - {name: Taxer, abilities: ["-0: For each enemy Troop, deal 1 damage to it and gain 1 Gold Counter."]}
  - {name: Hexer, abilities: ["-0: An enemy Troop loses 1 Attack during your opponent's next turn."]}
  - {name: Sealer, abilities: ["=0 PASSIVE: Enemy Troops can't have Gems attached."]}
  - {name: Anvil, type: weapon, breaking_point: 1, abilities: ["=0 PASSIVE: This Weapon can't lose Breaking Point."]}
  - {name: Topper, abilities: ["-0: Put an enemy Troop on top of its owner's Deck."]}
  - {name: Raiser, abilities: ["-0: Summon a destroyed allied Troop."]}
  - {name: Robber, abilities: ["-0: Steal 1 AP."]}
  - {name: Frenzy, abilities: ["=0 TEMPORARY ACTIVE: Lose 2 Life to gain 3 Attack."]}
  - {name: Scholar, abilities: ["=0 PASSIVE: Whenever you draw a card, draw 1 extra."]}
scenarios:
  - name: Two Troops change places
    you: {board: [Juggler]}
    opponent: {board: [Pawn, Page, Cog]}
    steps: [{cast: Juggler, choose: [Pawn, Cog]}, {expect: {Pawn: {at: front 3}, Cog: {at: front 1}}}]
  - name: A color is chosen
    you: {board: [Painter, Weather]}
    opponent: {board: [Pawn, Cog]}
    steps:
      - {cast: Painter, choose: [blue]}
      - {cast: Weather, choose: [green]}
      - expect: {Pawn: {life: 10}, Cog: {life: 8}, storm: green}
  - name: A play by an effect is a play, and is free
    you: {hand: [Herald], board: [Impresario]}
    steps: [{cast: Impresario, choose: [front 2]}, {expect: {you: {ap: 2, counters: {gold: 1}}}}]
  - name: A stolen Gem is used by the thief, and recycled to its owner
    you: {board: [Tapper, {card: Mage, gems: [red]}]}
    opponent: {pond: [red]}
    steps:
      - cast: Tapper
      - {attach: red, to: Mage}
      - cast: Mage
      - expect: {you: {gem_deck: 1}, opponent: {pond: 0, gem_deck: 1}}
  - name: A Gem goes back to the pond, and may overflow there
    you: {pond: [blue, blue, blue, blue], board: [{card: Tapper, gems: [red]}]}
    steps: [{cast: Tapper, ability: 2, choose: [blue]}, {attach: red, to: Tapper}, {expect: {you: {pond: 3, gem_deck: 1}}}]
  - name: A Gem that can't be attached stays in the pond, or is recycled if picked up
    you: {pond: [red, red], gem_deck: [red], board: [Feeder, {card: Pawn, statuses: [freeze]}]}
    steps:
      - &feed {cast: Feeder, choose: [Pawn]}
      - *feed
      - {cast: Feeder, ability: 2, choose: [Pawn]}
      - expect: {Pawn: {gems: 1}, you: {pond: 1, gem_deck: 1}}
  - name: An effect equips a Weapon
    you: {hero: {weapon: Club}, deck: [Pawn, Pike], board: [Armorer]}
    steps: [{cast: Armorer}, {expect: {your hero: {attack: 4}, Club: {zone: deck}, you: {ap: 2}}}]
  - name: Random statuses are all different, and one may be picked to go
    you: {board: [Blesser, Lifter, {card: Pawn, statuses: [web, stun]}]}
    steps:
      - {cast: Blesser, choose: [Pawn]}
      - {cast: Lifter, choose: [Pawn, stun]}
      - expect: {Pawn: {statuses: [web, barrier, enchant, enrage, immunize]}}
  - name: A number is chosen
    you: {counters: {gold: 3}, board: [Bettor]}
    steps:
      - refused: {cast: Bettor, choose: [4]}
      - {cast: Bettor, choose: [2]}
      - expect: {Bettor: {armor: 2}, you: {counters: {gold: 1}}}
  - name: Each repeat is a hit of its own
    you: {board: [Drummer, Taxer]}
    opponent: {hero: {statuses: [barrier]}, board: [Pawn, Page]}
    steps: [{cast: Drummer}, {cast: Taxer}, {expect: {enemy hero: {life: 31}, Page: {life: 9}, you: {counters: {gold: 2}}}}]
  - name: A change may wait for a later turn
    you: {board: [Hexer]}
    opponent: {board: [Pawn]}
    steps: [{cast: Hexer}, {expect: {Pawn: {attack: 2}}}, end_turn, {expect: {Pawn: {attack: 1}}}, end_turn, {expect: {Pawn: {attack: 2}}}]
  - name: Cards keep off Gems, and wear
    you: {hero: {weapon: Anvil}, hand: [Skull Gem], pond: [red], board: [Pawn]}
    opponent: {board: [Sealer]}
    steps: [{refused: {attach: red, to: Pawn}}, {attack: your hero, target: Sealer}, {expect: {Anvil: {breaking_point: 1}}}]
  - name: Cards go to the top of a Deck, and back from destruction
    you: {discard: [Cog], board: [Topper, Raiser]}
    opponent: {deck: [Guard], board: [Pawn, Page]}
    steps:
      - {cast: Topper, choose: [Pawn]}
      - {cast: Raiser, choose: [back 1]}
      - end_turn
      - expect: {Pawn: {zone: hand}, Cog: {at: back 1}}
  - name: Stolen AP comes out of the victim's next turn
    you: {board: [Robber]}
    steps: [{cast: Robber}, {expect: {you: {ap: 3}}}, end_turn, {expect: {opponent: {ap: 1}}}]
  - name: An extra draw doesn't set itself off
    you: {deck: [Pawn, Page, Cog], board: [Scholar]}
    steps: [draw, {expect: {you: {hand: 2}}}]
  - name: Life paid for a TEMPORARY Trait stays lost
    you: {board: [Frenzy]}
    steps: [{activate: Frenzy}, {expect: {Frenzy: {attack: 5}}}, end_turn, {expect: {Frenzy: {attack: 2, life: 8}}}]
