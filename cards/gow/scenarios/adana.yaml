defaults: {type: troop, rarity: common, colors: [red]}
cards:
  - {name: Dummy, attack: 3, life: 10}
  - {name: Wall, attack: 0, armor: 4, life: 10}
  - {name: Runt, attack: 1, life: 2}
  - {name: Friend, attack: 2, life: 6}
  - name: Hexer
    attack: 1
    life: 5
    abilities:
      - "-1: Burn an enemy."
      - "-1: Freeze an enemy."
      - "-1: Poison an enemy."
      - "-1: Disease an enemy."

scenarios:
  - name: Provost Ilsabet refits a Troop
    you:
      hero: {card: Provost Ilsabet, gems: [yellow, yellow, yellow]}
      board: [{card: Friend, at: front 2}]
    steps:
      - {cast: Provost Ilsabet, choose: [Friend]}
      - expect: {Friend: {attack: 4, armor: 2}}

  - name: Provost Ilsabet can't be Burned with 3 Gems
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {hero: {card: Provost Ilsabet, gems: [yellow, yellow, yellow]}}
    steps:
      - {cast: Hexer, ability: 1, choose: [Provost Ilsabet]}
      - expect: {Provost Ilsabet: {statuses: []}}

  - name: Provost Ilsabet can be Burned with 4 Gems
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {hero: {card: Provost Ilsabet, gems: [yellow, yellow, yellow, yellow]}}
    steps:
      - {cast: Hexer, ability: 1, choose: [Provost Ilsabet]}
      - expect: {Provost Ilsabet: {statuses: [Burn]}}

  - name: Captain Orla Venn deals 3 in calm weather
    you: {hero: {card: Captain Orla Venn, gems: [red, red, red]}}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Captain Orla Venn, choose: [Dummy]}
      - expect: {Dummy: {life: 7}}

  - name: Captain Orla Venn deals 5 in a Storm
    storm: green
    you: {hero: {card: Captain Orla Venn, gems: [red, red, red]}}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Captain Orla Venn, choose: [Dummy]}
      - expect: {Dummy: {life: 5}}

  - name: Captain Orla Venn can't be Frozen with 5 Gems
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {hero: {card: Captain Orla Venn, gems: [red, red, red, red, red]}}
    steps:
      - {cast: Hexer, ability: 2, choose: [Captain Orla Venn]}
      - expect: {Captain Orla Venn: {statuses: []}}

  - name: Captain Orla Venn can be Frozen with 2 Gems
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {hero: {card: Captain Orla Venn, gems: [red, red]}}
    steps:
      - {cast: Hexer, ability: 2, choose: [Captain Orla Venn]}
      - expect: {Captain Orla Venn: {statuses: [Freeze]}}

  - name: Rivet Hound bites Troops only
    you: {board: [{card: Rivet Hound, at: front 1, gems: [blue, blue]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - refused: {cast: Rivet Hound, choose: [enemy hero]}
      - {cast: Rivet Hound, choose: [Dummy]}
      - expect: {Dummy: {life: 7}, Rivet Hound: {gems: 0}}

  - name: Gate Sentry shrugs off one hit
    you: {board: [{card: Gate Sentry, at: front 1, gems: [blue, blue]}]}
    opponent:
      board: [{card: Dummy, at: front 1}]
      hand: [Skull Gem]
    steps:
      - {cast: Gate Sentry}
      - expect: {Gate Sentry: {statuses: [Barrier]}}
      - end_turn
      - {attack: Dummy, target: Gate Sentry}
      - expect: {Gate Sentry: {armor: 3, life: 4, statuses: []}}

  - name: Toll Clerk collects each turn
    from: start
    you: {board: [{card: Toll Clerk, at: front 1, gems: [yellow]}]}
    steps:
      - expect: {you: {counters: {Gold: 1}}}

  - name: Toll Clerk sells one card a turn
    you:
      board: [{card: Toll Clerk, at: front 1, gems: [yellow]}]
      counters: {Gold: 5}
      deck: [Friend, Runt]
    steps:
      - {activate: Toll Clerk}
      - expect: {you: {hand: 1, counters: {Gold: 3}}}
      - refused: {activate: Toll Clerk}

  - name: Piston Brawler winds up for one turn
    you: {board: [{card: Piston Brawler, at: front 1, gems: [blue]}]}
    steps:
      - {activate: Piston Brawler}
      - expect: {Piston Brawler: {attack: 7}}
      - end_turn
      - expect: {Piston Brawler: {attack: 5}}

  - name: Lamplighter pools a Gem and is paid
    you:
      board: [{card: Lamplighter, at: front 1, gems: [yellow, yellow]}]
      gem_deck: [blue, blue, blue]
    steps:
      - {cast: Lamplighter}
      - expect: {you: {pond: 1, counters: {Gold: 2}}}

  - name: Canal Surveyor draws a Skull Gem
    you:
      board: [{card: Canal Surveyor, at: front 1, gems: [blue]}]
      deck: [Skull Gem, Friend]
    steps:
      - {activate: Canal Surveyor}
      - expect: {you: {hand: 1, deck: 1}}

  - name: Canal Surveyor leaves any other card
    you:
      board: [{card: Canal Surveyor, at: front 1, gems: [blue]}]
      deck: [Friend, Skull Gem]
    steps:
      - {activate: Canal Surveyor}
      - expect: {you: {hand: 0, deck: 2}}

  - name: Foundry Overseer summons a Mech for no AP
    you:
      board: [{card: Foundry Overseer, at: front 1, gems: [blue, blue]}]
      hand: [Rivet Hound, Friend]
    steps:
      - refused: {cast: Foundry Overseer, choose: [Friend, front 2]}
      - {cast: Foundry Overseer, choose: [Rivet Hound, front 2]}
      - expect: {Rivet Hound: {at: front 2}, you: {ap: 2}}

  - name: Ward Surgeon cures and inoculates
    you:
      board: [{card: Ward Surgeon, at: front 1, gems: [blue, blue]}, {card: Friend, at: front 2, statuses: [Poison]}]
    steps:
      - {cast: Ward Surgeon, choose: [Friend]}
      - expect: {Friend: {life: 8, statuses: [Immunize]}}

  - name: Rampart Musketeer fires from the Back-Line once she has a Gem
    you:
      board: [{card: Friend, at: front 1}, {card: Rampart Musketeer, at: back 1}]
      pond: [blue]
      hand: [Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - refused: {attack: Rampart Musketeer, target: Dummy}
      - {attach: blue, to: Rampart Musketeer}
      - {attack: Rampart Musketeer, target: Dummy}
      - expect: {Dummy: {life: 4}}

  - name: Coil Adept shocks and Stuns
    you: {board: [{card: Coil Adept, at: front 1, gems: [blue, blue]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Coil Adept, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [Stun]}}

  - name: Siege Borer drills through a Column to the Hero
    you: {board: [{card: Siege Borer, at: front 1, gems: [blue, blue, blue]}]}
    opponent: {board: [{card: Runt, at: front 1}, {card: Dummy, at: back 1, life: 3}]}
    steps:
      - {cast: Siege Borer, choose: [column 1]}
      - expect: {Runt: {zone: destroyed}, Dummy: {zone: destroyed}, enemy hero: {life: 33}}

  - name: Guild Paymaster is paid as the turn ends
    you: {board: [{card: Guild Paymaster, at: front 1, gems: [yellow]}]}
    steps:
      - end_turn
      - expect: {you: {counters: {Gold: 1}}}

  - name: Guild Paymaster buys an action
    you:
      board: [{card: Guild Paymaster, at: front 1, gems: [yellow, yellow]}]
      counters: {Gold: 2}
    steps:
      - {activate: Guild Paymaster}
      - expect: {you: {ap: 3, counters: {Gold: 0}}}

  - name: Bulwark Engine hits for half of 7 Armor, rounded up
    you: {board: [{card: Bulwark Engine, at: front 1, gems: [blue, blue]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Bulwark Engine, choose: [Dummy]}
      - expect: {Bulwark Engine: {armor: 7}, Dummy: {life: 6}}

  - name: Bulwark Engine catches neither Poison nor Disease
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {board: [{card: Bulwark Engine, at: front 1, gems: [blue, blue]}]}
    steps:
      - {cast: Hexer, ability: 3, choose: [Bulwark Engine]}
      - {cast: Hexer, ability: 4, choose: [Bulwark Engine]}
      - expect: {Bulwark Engine: {statuses: []}}

  - name: Marshal Tock counts himself among the Mechs
    you:
      board: [{card: Marshal Tock, at: front 1, gems: [blue, blue, blue]}, {card: Rivet Hound, at: front 2}]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Marshal Tock, choose: [Dummy]}
      - expect: {Dummy: {life: 5}}

  - name: Marshal Tock rallies the other Mechs
    you:
      board: [{card: Marshal Tock, at: front 1, gems: [blue, blue]}, {card: Rivet Hound, at: front 2}, {card: Friend, at: front 3}]
    steps:
      - expect: {Rivet Hound: {attack: 6}, Friend: {attack: 2}, Marshal Tock: {attack: 7}}

  - name: The Grand Orrery hits every enemy
    you: {board: [{card: The Grand Orrery, at: front 1, gems: [blue, blue, blue, blue]}]}
    opponent: {board: [{card: Dummy, at: front 1}, {card: Runt, at: back 1}]}
    steps:
      - {cast: The Grand Orrery}
      - expect: {Dummy: {life: 7}, Runt: {zone: destroyed}, enemy hero: {life: 32}}

  - name: The Grand Orrery has its Bonus with 3 Gems, and not with 4
    you:
      board: [{card: The Grand Orrery, at: front 1, gems: [blue, blue, blue]}]
      pond: [blue]
    steps:
      - expect: {The Grand Orrery: {attack: 8}}
      - {attach: blue, to: The Grand Orrery}
      - expect: {The Grand Orrery: {attack: 6}}

  - name: Furnace Wyrm scorches the Front-Line and an exposed Hero
    you: {board: [{card: Furnace Wyrm, at: front 1, gems: [red, red, red, red]}]}
    opponent: {board: [{card: Dummy, at: front 1}, {card: Runt, at: back 1}]}
    steps:
      - {cast: Furnace Wyrm}
      - expect: {Dummy: {life: 6}, Runt: {life: 2}, enemy hero: {life: 31}}

  - name: Furnace Wyrm has its Bonus with 2 Gems, and not with 3
    you:
      board: [{card: Furnace Wyrm, at: front 1, gems: [red, red]}]
      pond: [red]
    steps:
      - expect: {Furnace Wyrm: {attack: 11}}
      - {attach: red, to: Furnace Wyrm}
      - expect: {Furnace Wyrm: {attack: 8}}

  - name: Torque Wrench takes Gems of any color
    you:
      hero: {weapon: Torque Wrench, gems: [purple, purple]}
      board: [{card: Friend, at: front 2}]
    steps:
      - {cast: Torque Wrench, choose: [Friend]}
      - expect: {Friend: {armor: 3}}

  - name: Arc Lance wears as it fires
    you: {hero: {weapon: Arc Lance, gems: [blue, blue]}}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Arc Lance, choose: [Dummy]}
      - expect: {Dummy: {life: 5}, Arc Lance: {breaking_point: 1}}

  - name: Bell of Curfew Silences
    you: {hero: {weapon: Bell of Curfew, gems: [blue, blue]}}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Bell of Curfew, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [Silence]}}

  - name: Boiler Stoker Burns, for 3 on the victim's turn
    dice: [6]
    you: {board: [{card: Boiler Stoker, at: front 1, gems: [red, red]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Boiler Stoker, choose: [Dummy]}
      - end_turn
      - expect: {Dummy: {life: 7, statuses: [Burn]}}

  - name: Icehouse Porter chills and Freezes
    you: {board: [{card: Icehouse Porter, at: front 1, gems: [blue, blue]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Icehouse Porter, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [Freeze]}}

  - name: Kite Meteorologist starts a Blue Storm
    you: {board: [{card: Kite Meteorologist, at: front 1, gems: [blue]}]}
    steps:
      - {cast: Kite Meteorologist}
      - expect: {storm: blue}

  - name: Thunderhead Dirigible bombs a Row and spares the Hero
    you: {board: [{card: Thunderhead Dirigible, at: front 1, gems: [blue, blue, blue]}]}
    opponent: {board: [{card: Dummy, at: front 1}, {card: Wall, at: front 2}, {card: Runt, at: back 1}]}
    steps:
      - {cast: Thunderhead Dirigible, choose: [front]}
      - expect: {Dummy: {life: 7}, Wall: {armor: 1}, Runt: {life: 2}, enemy hero: {life: 35}}

  - name: Thunderhead Dirigible rides a Storm
    you:
      board: [{card: Thunderhead Dirigible, at: front 1, gems: [blue]}, {card: Kite Meteorologist, at: front 2, gems: [blue]}]
    steps:
      - expect: {Thunderhead Dirigible: {attack: 5}}
      - {cast: Kite Meteorologist}
      - expect: {Thunderhead Dirigible: {attack: 7}}

  - name: Flare Pistol sets a Troop alight
    you: {hero: {weapon: Flare Pistol, gems: [red, red, red]}}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Flare Pistol, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [Burn]}}
