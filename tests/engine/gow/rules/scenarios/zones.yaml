defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Quitter, abilities: ["-0: Recycle this Troop."]}
  - {name: Bouncer, abilities: ["-0: Return an allied Troop to your hand."]}
  - {name: Seeker, abilities: ["-0: Search your Deck for a Weapon and put it in your hand."]}
  - {name: Reader, abilities: ["-0: Draw 2 cards."]}
  - {name: Peeker, abilities: ["-0: Reveal the top card of your Deck."]}
  - {name: Digger, abilities: ["-0: Pick-up the top card of your Deck. If it's a Skull Gem, add it to your hand."]}
  - {name: Panner, abilities: ["-0: Pick-up 2 Gems. Gain 1 Gold Counter for each one that is Brown or Yellow."]}
  - {name: Scribe, abilities: ["=0 ADVANCED PASSIVE: Whenever you draw a card, gain 1 Soul Counter."]}
  - {name: Crusher, abilities: ["-0: Destroy a Gem attached to an enemy."]}
  - {name: Buyer, abilities: ["-0: Spend 3 Gold Counters to gain 2 Armor."]}
  - {name: Miser, abilities: ["-0: Gain 4 Gold Counters."]}
  - {name: Pickpocket, abilities: ["-0: Steal 4 Gold."]}
  - {name: Cycler, abilities: ["-0: Draw a card, then recycle a card from your hand."]}
scenarios:
  - name: A recycled card goes under the Deck, and its Gems under the Gem Deck
    you: {deck: [Pawn], board: [{card: Quitter, gems: [red, blue]}]}
    steps:
      - cast: Quitter
      - draw
      - expect: {Pawn: {zone: hand}, Quitter: {zone: deck}, you: {gem_deck: 2}}
  - name: A destroyed Troop is not recycled, but its Gems are
    you: {board: [Zapper]}
    opponent: {board: [{card: Mouse, gems: [red, blue]}]}
    steps:
      - {cast: Zapper, choose: [Mouse]}
      - end_turn
      - expect: {Mouse: {zone: destroyed}, opponent: {deck: 0, hand: 0, pond: 1, gem_deck: 1}}
  - name: A destroyed Gem is recycled
    you: {board: [Crusher]}
    opponent: {board: [{card: Pawn, gems: [red]}]}
    steps:
      - {cast: Crusher, choose: [Pawn]}
      - expect: {Pawn: {gems: 0}, opponent: {gem_deck: 1, discard: 0}}
  - name: Empty decks cost nothing and can't be paid for
    from: start
    you: {board: [Reader]}
    steps:
      - {refused: draw, because: empty deck}
      - {refused: pool, because: empty deck}
      - cast: Reader
      - expect: {winner: none, your hero: {life: 35}, you: {ap: 2, hand: 0}}
  - name: A card that leaves play forgets its damage and statuses
    you: {board: [Bouncer, {card: Guard, life: 3, armor: 0, statuses: [poison]}]}
    steps:
      - {cast: Bouncer, choose: [Guard]}
      - {play: Guard, at: front 3}
      - expect: {Guard: {life: 10, armor: 4, statuses: []}}
  - name: A search takes the card from anywhere in the Deck
    you: {deck: [Pawn, Club, Page, Pike], board: [Seeker]}
    steps:
      - refused: {cast: Seeker, choose: [Pawn]}
      - {cast: Seeker, choose: [Pike]}
      - expect: {Pike: {zone: hand}, you: {deck: 3}}
  - name: Draws by an effect cost no AP
    you: {deck: [Pawn, Page, Guard], board: [Reader]}
    steps:
      - cast: Reader
      - expect: {you: {hand: 2, ap: 2}, Guard: {zone: deck}}
  - name: There is no hand limit
    you: {hand: [Pawn, Pawn, Pawn, Pawn, Pawn, Page, Page, Page, Page, Page], deck: [Guard]}
    steps: [draw, end_turn, {expect: {you: {hand: 11}}}]
  - name: A revealed card stays on top
    you: {deck: [Pawn, Page], board: [Peeker]}
    steps: [{cast: Peeker}, draw, {expect: {Pawn: {zone: hand}, Page: {zone: deck}}}]
  - name: A picked-up card is recycled if unused, and is not drawn
    you: {deck: [Pawn, Skull Gem, Page], board: [Digger, Scribe]}
    steps:
      - cast: Digger
      - cast: Digger
      - expect: {Skull Gem: {zone: hand}, you: {deck: 2, counters: {soul: 0}}}
      - draw
      - expect: {Page: {zone: hand}, Pawn: {zone: deck}, you: {counters: {soul: 1}}}
  - name: Picked-up Gems never reach the pond
    you: {gem_deck: [brown, red, yellow], board: [Panner]}
    steps: [{cast: Panner}, {expect: {you: {pond: 0, gem_deck: 3, counters: {gold: 1}}}}]
  - name: Spending is all or nothing
    you: {counters: {gold: 5}, board: [Buyer]}
    steps:
      - cast: Buyer
      - refused: {cast: Buyer}
      - expect: {Buyer: {armor: 2}, you: {counters: {gold: 2}}}
  - name: Counters belong to the player and outlive the Troop
    you: {board: [Miser]}
    opponent: {board: [Killer]}
    steps: [{cast: Miser}, end_turn, {cast: Killer}, {expect: {you: {counters: {gold: 4}}}}]
  - name: Only counters that exist are stolen
    you: {board: [Pickpocket]}
    opponent: {counters: {gold: 3}}
    steps: [{cast: Pickpocket}, {expect: {you: {counters: {gold: 3}}, opponent: {counters: {gold: 0}}}}]
  - name: A choice may be fed by the instruction before it
    you: {deck: [Pawn, Page], board: [Cycler]}
    steps: [{cast: Cycler}, draw, {expect: {Page: {zone: hand}, Pawn: {zone: deck}}}]
