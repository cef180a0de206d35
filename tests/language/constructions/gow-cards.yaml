# Each scenario is named by the text that it shows. The first sets out the table, and the others vary it.
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Squire, colors: [blue], tags: [Knight], attack: 3}
  - {name: Page, tags: [Elf], attack: 1, life: 4}
  - {name: Brute, rarity: epic, tags: [Orc], attack: 4, armor: 2, life: 9}
  - {name: Imp, colors: [purple], tags: [Daemon], attack: 1, life: 3, abilities: ["-0: Deal 3 damage to an enemy."]}
  - {name: Wolf, colors: [green], tags: [Beast], attack: 3, life: 8}
  - {name: Recruit, tags: [Goblin], attack: 1, life: 5}
  - {name: Scout, tags: [Goblin]}
  - {name: Drake, tags: [Dragon]}
  - {name: Spy, life: 5}
  - {name: Ghost}
  - {name: Axe, type: weapon, attack: 3, breaking_point: 2}
  - {name: Club, type: weapon, attack: 1, breaking_point: 2}
  - {name: Scholar, abilities: ["-0: Each player draws 2 cards."]}
  - {name: Seeker, abilities: ["-0: Search your Deck for a Goblin and put it into your hand."]}
  - {name: Sifter, abilities: ["-0: Look at the top 3 cards of your Deck. Put one into your hand and recycle the rest."]}
  - {name: Gatherer, abilities: ["-0: Reveal the top 3 cards of your Deck. Put all Troops among them into your hand."]}
  - {name: Gambler, abilities: ["-0: Draw a card. If it is a Troop, summon it."]}
  - {name: Prier, abilities: ["-0: Your opponent reveals their hand. Choose a Troop from it and recycle it."]}
  - {name: Miller, abilities: ["-0: Destroy the top 2 cards of your opponent's Deck."]}
  - {name: Caller, abilities: ["-0: Summon a Goblin from your hand and give it Barrier."]}
  - {name: Namer, abilities: ["-0: Summon a Drake from your Deck."]}
  - {name: Priest, abilities: ["-0: Revive an allied Troop."]}
  - {name: Armorer, abilities: ["-0: Play a Weapon from your hand for free."]}
  - {name: Breaker, abilities: ["-0: Your opponent's Weapon loses 2 BP."]}
  - {name: Pooler, abilities: ["-0: Pool 2 Gems and attach one to this Troop."]}
  - {name: Prospector, abilities: ["-0: Pick-up 3 Gems. Attach the Red ones to this Troop and recycle the rest."]}
  - {name: Donor, abilities: ["-0: Move a Gem from this Troop to another ally."]}
  - {name: Drainer, abilities: ["-0: Recycle a Gem from each enemy Troop."]}
  - {name: Poacher, abilities: ["-0: Steal a Gem from your opponent's Mana Pond."]}
  - {name: Banker, abilities: ["-0: Gain 3 Gold and a Map Counter. Your opponent loses 1 Gold."]}
  - {name: Robber, abilities: ["-0: Steal 6 Gold."]}
  - {name: Hastener, abilities: ["-0: Gain 1 AP."]}
  - {name: Planner, abilities: ["-0: Gain 1 extra AP next turn."]}
  - {name: Delayer, abilities: ["-0: Your opponent loses 1 AP next turn."]}
  - {name: Weatherer, abilities: ["-0: If there is no Storm, start a Green Storm. Otherwise, end the Storm."]}
  - {name: Shuffler, abilities: ["-0: Shuffle your Deck."]}
  - {name: Purger, abilities: ["-0: Recycle a card from each player's hand."]}
scenarios:
  - name: "-0: Each player draws 2 cards."
    you: &you
      hand: [Recruit, Axe, Skull Gem]
      deck: [Drake, Skull Gem, Scout, Club]
      gem_deck: [red, green, red, blue]
      pond: [red, blue]
      counters: {gold: 5, soul: 3}
      board:
        - {card: Scholar, at: front 1}
        - &squire {card: Squire, at: front 2, life: 6}
        - &page {card: Page, at: back 2}
    opponent: &opponent
      hand: [Spy, Skull Gem]
      deck: [Skull Gem, Skull Gem, Skull Gem]
      counters: {gold: 4}
      board:
        - &brute {card: Brute, at: front 1}
        - &imp {card: Imp, at: back 1}
        - &wolf {card: Wolf, at: front 2, life: 6}
    steps: [{cast: Scholar}, {expect: {you: {hand: 5, deck: 2}, opponent: {hand: 4}}}]
  - name: "-0: Recycle a card from each player's hand."
    you: {<<: *you, board: [{card: Purger, at: front 1}]}
    opponent: *opponent
    steps: [{cast: Purger, choose: [Axe, Spy]}, {expect: {you: {hand: 2, deck: 5}, opponent: {hand: 1, deck: 4}}}]
  - name: "-0: Search your Deck for a Goblin and put it into your hand."
    you: {<<: *you, board: [{card: Seeker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {refused: {cast: Seeker, choose: [Drake]}}
      - {cast: Seeker}
      - {expect: {Scout: {zone: hand}, Drake: {zone: deck}}}
  - name: "-0: Look at the top 3 cards of your Deck. Put one into your hand and recycle the rest."
    you: {<<: *you, board: [{card: Sifter, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Sifter, choose: [Scout]}
      - {expect: {Scout: {zone: hand}, you: {deck: 3}}}
      - draw
      - {expect: {Club: {zone: hand}}}
  - name: "-0: Reveal the top 3 cards of your Deck. Put all Troops among them into your hand."
    you: {<<: *you, board: [{card: Gatherer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Gatherer}, {expect: {Drake: {zone: hand}, Scout: {zone: hand}, you: {deck: 2}}}]
  - name: "-0: Draw a card. If it is a Troop, summon it."
    you: {<<: *you, board: [{card: Gambler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Gambler, choose: [front 3]}
      - {expect: {Drake: {at: front 3}}}
      - {cast: Gambler}
      - {expect: {you: {hand: 4, ap: 2}}}
  - name: "-0: Your opponent reveals their hand. Choose a Troop from it and recycle it."
    you: {<<: *you, board: [{card: Prier, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Prier}, {expect: {Spy: {zone: deck}, opponent: {hand: 1}}}]
  - name: "-0: Destroy the top 2 cards of your opponent's Deck."
    you: {<<: *you, board: [{card: Miller, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Miller}, {expect: {opponent: {deck: 1, discard: 2}, you: {deck: 4}}}]
  - name: "-0: Summon a Goblin from your hand and give it Barrier."
    you: {<<: *you, board: [{card: Caller, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Caller, choose: [front 3]}
      - {expect: {Recruit: {at: front 3, statuses: [barrier]}, you: {ap: 2}}}
  - name: "-0: Summon a Drake from your Deck."
    you: {<<: *you, board: [{card: Namer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Namer, choose: [front 3]}, {expect: {Drake: {at: front 3}, you: {deck: 3}}}]
  - name: "-0: Revive an allied Troop."
    you: {<<: *you, board: [{card: Priest, at: front 1}, *squire, *page], discard: [Ghost]}
    opponent: *opponent
    steps: [{cast: Priest, choose: [front 3]}, {expect: {Ghost: {at: front 3}}}]
  - name: "-0: Play a Weapon from your hand for free."
    you: {<<: *you, board: [{card: Armorer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Armorer}, {expect: {your hero: {attack: 3}, you: {ap: 2}}}]
  - name: "-0: Your opponent's Weapon loses 2 BP."
    you: {<<: *you, board: [{card: Breaker, at: front 1}, *squire, *page], deck: []}
    opponent: {<<: *opponent, hero: {weapon: Club}}
    steps: [{cast: Breaker}, {expect: {Club: {zone: destroyed}}}]
  - name: "-0: Pool 2 Gems and attach one to this Troop."
    you: {<<: *you, board: [{card: Pooler, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Pooler, choose: [green]}, {expect: {Pooler: {gems: 1}, you: {pond: 3, gem_deck: 2}}}]
  - name: "-0: Pick-up 3 Gems. Attach the Red ones to this Troop and recycle the rest."
    you: {<<: *you, board: [{card: Prospector, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Prospector}, {expect: {Prospector: {gems: 2}, you: {pond: 2, gem_deck: 2}}}]
  - name: "-0: Move a Gem from this Troop to another ally."
    you: {<<: *you, board: [{card: Donor, at: front 1, gems: [red, red]}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Donor, choose: [Page]}, {expect: {Donor: {gems: 1}, Page: {gems: 1}}}]
  - name: "-0: Recycle a Gem from each enemy Troop."
    you: {<<: *you, board: [{card: Drainer, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, board: [*brute, {card: Imp, at: back 1, gems: [blue]}, {card: Wolf, at: front 2, life: 6, gems: [red, red]}]}
    steps: [{cast: Drainer}, {expect: {Wolf: {gems: 1}, Imp: {gems: 0}}}]
  - name: "-0: Steal a Gem from your opponent's Mana Pond."
    you: {<<: *you, board: [{card: Poacher, at: front 1}, *squire, *page]}
    opponent: {<<: *opponent, pond: [green]}
    steps: [{cast: Poacher}, {expect: {you: {pond: 3}, opponent: {pond: 0}}}]
  - name: "-0: Gain 3 Gold and a Map Counter. Your opponent loses 1 Gold."
    you: {<<: *you, board: [{card: Banker, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Banker}, {expect: {you: {counters: {gold: 8, map: 1}}, opponent: {counters: {gold: 3}}}}]
  - name: "-0: Steal 6 Gold."
    you: {<<: *you, board: [{card: Robber, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Robber}, {expect: {you: {counters: {gold: 9}}, opponent: {counters: {gold: 0}}}}]
  - name: "-0: Gain 1 AP."
    you: {<<: *you, board: [{card: Hastener, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Hastener}, {expect: {you: {ap: 3}}}]
  - name: "-0: Gain 1 extra AP next turn."
    you: {<<: *you, board: [{card: Planner, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Planner}
      - {expect: {you: {ap: 2}}}
      - end_turn
      - {expect: {opponent: {ap: 2}}}
      - end_turn
      - {expect: {you: {ap: 3}}}
      - end_turn
      - end_turn
      - {expect: {you: {ap: 2}}}
  - name: "-0: Your opponent loses 1 AP next turn."
    you: {<<: *you, board: [{card: Delayer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps:
      - {cast: Delayer}
      - end_turn
      - {expect: {opponent: {ap: 1}}}
      - end_turn
      - end_turn
      - {expect: {opponent: {ap: 2}}}
  - name: "-0: If there is no Storm, start a Green Storm. Otherwise, end the Storm."
    you: {<<: *you, board: [{card: Weatherer, at: front 1}, *squire, *page]}
    opponent: *opponent
    steps: [{cast: Weatherer}, {expect: {storm: green}}, {cast: Weatherer}, {expect: {storm: none}}]
  - name: "-0: Shuffle your Deck."
    you: {<<: *you, board: [{card: Shuffler, at: front 1}, *squire, *page], deck: [Drake, Scout, Scout, Scout, Scout, Scout, Scout, Scout, Scout]}
    opponent: *opponent
    steps: [{cast: Shuffler}, draw, {expect: {Drake: {zone: deck}, you: {deck: 8}}}]
