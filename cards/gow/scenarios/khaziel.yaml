defaults: {type: troop, rarity: common, colors: [red]}
cards:
  - {name: Dummy, attack: 3, life: 10}
  - {name: Cousin, tags: [Dwarf], attack: 1, life: 6}
  - {name: Slayer, attack: 1, life: 9, abilities: ["-0: Destroy an enemy Troop.", "-0: Poison an enemy."]}

scenarios:
  - name: Thane Brunna Deepvein Entombs for one turn
    you: {hero: {card: Thane Brunna Deepvein, gems: 3}}
    opponent: {board: [{card: Dummy, at: front 1}], hand: [Skull Gem]}
    steps:
      - {cast: Thane Brunna Deepvein, choose: [Dummy]}
      - expect: {Dummy: {life: 7, statuses: [entomb]}}
      - end_turn
      - refused: {attack: Dummy}
      - end_turn
      - expect: {Dummy: {statuses: []}}

  - name: Thane Brunna Deepvein can't be Poisoned with 2 Gems
    you: {board: [{card: Slayer, at: front 1}]}
    opponent: {hero: {card: Thane Brunna Deepvein, gems: 2}}
    steps:
      - {cast: Slayer, ability: 2, choose: [Thane Brunna Deepvein]}
      - expect: {Thane Brunna Deepvein: {statuses: []}}

  - name: Pit Apprentice Delves deeper from the Back-Line
    you: {board: [{card: Cousin, at: front 1}, {card: Pit Apprentice, at: back 1, gems: 1}], gem_deck: [brown]}
    steps:
      - {activate: Pit Apprentice}
      - expect: {you: {counters: {gold: 1}, pond: 1}}

  - name: Lamp Bearer Delves from the Front-Line, and pools nothing
    you: {board: [{card: Lamp Bearer, at: front 1, gems: 2}], gem_deck: [brown]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Lamp Bearer, choose: [Dummy]}
      - expect: {Dummy: {life: 8}, you: {counters: {gold: 1}, pond: 0}}

  - name: Shaft Guard hurts its attacker
    you: {board: [{card: Dummy, at: front 1}], hand: [Skull Gem]}
    opponent: {board: [{card: Shaft Guard, at: front 1, gems: 1}]}
    steps:
      - {attack: Dummy, target: Shaft Guard}
      - expect: {Dummy: {life: 8}}

  - name: Keening Widow bears a Grudge
    you: {board: [{card: Slayer, at: front 1}]}
    opponent: {board: [{card: Keening Widow, at: front 1}, {card: Cousin, at: front 2}]}
    steps:
      - {cast: Slayer, choose: [Cousin]}
      - expect: {Keening Widow: {attack: 6}}

  - name: Prop Knocker's rubble shields its victim too
    you: {board: [{card: Prop Knocker, at: front 1, gems: 2}], hand: [Skull Gem]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Prop Knocker, choose: [Dummy]}
      - {attack: Prop Knocker, target: Dummy}
      - expect: {Dummy: {life: 4, statuses: [entomb]}}

  - name: Tunnel Hog stays Spiked with no Gems
    you: {board: [{card: Tunnel Hog, at: front 1, gems: 1}]}
    opponent: {board: [{card: Dummy, at: front 1}], hand: [Skull Gem]}
    steps:
      - {cast: Tunnel Hog}
      - end_turn
      - {attack: Dummy, target: Tunnel Hog}
      - expect: {Dummy: {life: 9}}

  - name: Powder Keeper opens a tomb
    you: {board: [{card: Powder Keeper, at: front 1, gems: 3}]}
    opponent: {board: [{card: Dummy, at: front 1, statuses: [entomb]}]}
    steps:
      - {cast: Powder Keeper, choose: [Dummy]}
      - expect: {Dummy: {life: 3}}

  - name: Rune Mason raises a Cairn Sentinel, which is Spiked
    you: {board: [{card: Rune Mason, at: front 1, gems: 3}]}
    opponent: {board: [{card: Dummy, at: front 1}], hand: [Skull Gem]}
    steps:
      - {cast: Rune Mason, choose: [front 2]}
      - end_turn
      - {attack: Dummy, target: Cairn Sentinel}
      - expect: {Cairn Sentinel: {at: front 2, life: 2}, Dummy: {life: 9}}

  - name: Nail Smith spikes a friend
    you: {board: [{card: Nail Smith, at: front 1, gems: 2}, {card: Cousin, at: front 2}]}
    opponent: {board: [{card: Dummy, at: front 1}], hand: [Skull Gem]}
    steps:
      - {cast: Nail Smith, choose: [Cousin]}
      - end_turn
      - {attack: Dummy, target: Cousin}
      - expect: {Cousin: {life: 4}, Dummy: {life: 8}}

  - name: Assay Clerk takes a cut of each Delve
    you: {board: [{card: Assay Clerk, at: front 1}, {card: Pit Apprentice, at: front 2, gems: 1}]}
    steps:
      - {activate: Pit Apprentice}
      - expect: {Assay Clerk: {armor: 2}}

  - name: Assay Clerk buys a card
    you: {board: [{card: Assay Clerk, at: front 1, gems: 1}], counters: {gold: 3}, deck: [Cousin]}
    steps:
      - {activate: Assay Clerk}
      - expect: {you: {counters: {gold: 1}, hand: 1}}

  - name: Oath Reciter avenges a Dwarf
    you: {board: [{card: Slayer, at: front 1}], hero: none}
    opponent: {board: [{card: Oath Reciter, at: front 1, gems: 1}, {card: Cousin, at: front 2}]}
    steps:
      - {cast: Slayer, choose: [Cousin]}
      - expect: {Slayer: {life: 6}}

  - name: Seam Breaker digs, then throws
    you: {board: [{card: Seam Breaker, at: front 1, gems: 4}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Seam Breaker, ability: 1}
      - {cast: Seam Breaker, ability: 2, choose: [Dummy]}
      - expect: {Dummy: {life: 4}, you: {counters: {gold: 0}}}

  - name: Basalt Basilisk makes a Garden Statue, and nobody bears a Grudge
    you: {board: [{card: Basalt Basilisk, at: front 1, gems: 4}]}
    opponent: {board: [{card: Keening Widow, at: front 1}, {card: Cousin, at: front 2}]}
    steps:
      - {cast: Basalt Basilisk, choose: [Cousin]}
      - expect: {Garden Statue: {at: front 2, attack: 1}, Keening Widow: {attack: 4}}

  - name: Gate Warden Hesk spikes the other Dwarves
    you: {board: [{card: Dummy, at: front 1}], hand: [Skull Gem]}
    opponent: {board: [{card: Cousin, at: front 1}, {card: Gate Warden Hesk, at: front 2, gems: 2}]}
    steps:
      - {attack: Dummy, target: Cousin}
      - expect: {Dummy: {life: 9}}

  - name: Old King Under counts his subjects
    you: {board: [{card: Old King Under, at: front 1, gems: 3}, {card: Cousin, at: front 2}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Old King Under, choose: [Dummy]}
      - expect: {Dummy: {life: 6}}

  - name: Old King Under raises a cairn for the dead
    you: {board: [{card: Slayer, at: front 1}]}
    opponent: {board: [{card: Old King Under, at: front 1, gems: 1}, {card: Cousin, at: front 2}]}
    steps:
      - {cast: Slayer, choose: [Cousin, front 3]}
      - expect: {Cairn Sentinel: {at: front 3}}

  - name: The Mountain's Heart brings the roof down
    you: {board: [{card: The Mountain's Heart, at: front 1, gems: 4}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: The Mountain's Heart}
      - expect: {Dummy: {life: 8, statuses: [entomb]}}

  - name: The Mountain's Heart is Spiked with 2 Gems
    you: {board: [{card: Dummy, at: front 1}], hand: [Skull Gem]}
    opponent: {board: [{card: The Mountain's Heart, at: front 1, gems: 2}]}
    steps:
      - {attack: Dummy, target: The Mountain's Heart}
      - expect: {Dummy: {life: 7}}

  - name: Miner's Pick pays
    you: {hero: {card: Thane Brunna Deepvein, weapon: Miner's Pick, gems: 2}}
    steps:
      - {cast: Miner's Pick}
      - expect: {your hero: {armor: 2}, you: {counters: {gold: 2}}}

  - name: Ceiling Hammer is not aimed at you
    you: {hero: {card: Thane Brunna Deepvein, weapon: Ceiling Hammer, gems: 2}}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Ceiling Hammer, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [entomb]}}
