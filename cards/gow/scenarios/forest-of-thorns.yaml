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
      - "-1: Stun an enemy."
      - "-1: Entangle an enemy."

scenarios:
  - name: Warden Sylvarre marks the quarry for a double blow
    you:
      hero: {card: Warden Sylvarre, gems: [green, green]}
      board: [{card: Friend, at: front 2}]
      hand: [Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Warden Sylvarre, choose: [Dummy]}
      - expect: {Dummy: {life: 9, statuses: [Hunter's Mark]}}
      - {attack: Friend, target: Dummy}
      - expect: {Dummy: {life: 5}}

  - name: Warden Sylvarre can't be Entangled with no Gems
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {hero: Warden Sylvarre}
    steps:
      - {cast: Hexer, ability: 2, choose: [Warden Sylvarre]}
      - expect: {Warden Sylvarre: {statuses: []}}

  - name: Warden Sylvarre can be Entangled with 1 Gem
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {hero: {card: Warden Sylvarre, gems: [green]}}
    steps:
      - {cast: Hexer, ability: 2, choose: [Warden Sylvarre]}
      - expect: {Warden Sylvarre: {statuses: [Entangle]}}

  - name: Briar Archer can reach the Hero
    you: {board: [{card: Briar Archer, at: front 1, gems: [green, green]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Briar Archer, choose: [enemy hero]}
      - expect: {enemy hero: {life: 32}}

  - name: Snarevine stops an attacker
    dice: [6]
    you: {board: [{card: Snarevine, at: front 1, gems: [green]}]}
    opponent:
      board: [{card: Dummy, at: front 1}]
      hand: [Skull Gem]
    steps:
      - {cast: Snarevine, choose: [Dummy]}
      - end_turn
      - expect: {Dummy: {statuses: [Entangle]}}
      - refused: {attack: Dummy, target: Snarevine}

  - name: Tusked Rooter charges for double, and passes on its rage
    you:
      board: [{card: Tusked Rooter, at: front 1, gems: [green, green]}]
      hand: [Skull Gem]
    opponent: {board: [{card: Wall, at: front 1}]}
    steps:
      - {cast: Tusked Rooter}
      - {attack: Tusked Rooter, target: Wall}
      - expect: {Wall: {armor: 0, life: 2, statuses: [Enrage]}, Tusked Rooter: {statuses: []}}

  - name: Trail Scout draws three Maps
    you: {board: [{card: Trail Scout, at: front 1, gems: [green]}]}
    steps:
      - {cast: Trail Scout}
      - expect: {you: {counters: {Map: 3}}}

  - name: Trail Scout follows a Map to two cards
    you:
      board: [{card: Trail Scout, at: front 1, gems: [green]}]
      counters: {Map: 1}
      deck: [Friend, Runt, Wall]
    steps:
      - {activate: Trail Scout}
      - expect: {you: {hand: 2, counters: {Map: 0}}}

  - name: Dewdrop Sprite Enchants another ally
    you:
      board: [{card: Dewdrop Sprite, at: front 1, gems: [green]}, {card: Briar Archer, at: front 2}]
    steps:
      - refused: {cast: Dewdrop Sprite, choose: [Dewdrop Sprite]}
      - {cast: Dewdrop Sprite, choose: [Briar Archer]}
      - expect: {Briar Archer: {statuses: [Enchant]}}

  - name: Canopy Spider bites and Webs
    you: {board: [{card: Canopy Spider, at: front 1, gems: [green, green]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Canopy Spider, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [Web]}}

  - name: Thornback Badger pricks its attacker
    you:
      board: [{card: Dummy, at: front 1}]
      hand: [Skull Gem]
    opponent: {board: [{card: Thornback Badger, at: front 1, gems: [green]}]}
    steps:
      - {attack: Dummy, target: Thornback Badger}
      - expect: {Dummy: {life: 8}, Thornback Badger: {armor: 0, life: 3}}

  - name: Moss Healer heals 4, up to the maximum
    you:
      board: [{card: Moss Healer, at: front 1, gems: [green, green]}, {card: Friend, at: front 2, life: 1}]
    steps:
      - {cast: Moss Healer, choose: [Friend]}
      - expect: {Friend: {life: 5}}
      - {cast: Moss Healer, choose: [Friend]}
      - expect: {Friend: {life: 6}}

  - name: Acorn Diviner attaches a Green Gem
    you:
      board: [{card: Acorn Diviner, at: front 1, gems: [green]}, {card: Friend, at: front 2}]
      gem_deck: [green, yellow]
    steps:
      - {activate: Acorn Diviner, choose: [Friend]}
      - expect: {Friend: {gems: 1}, you: {gem_deck: 1}}

  - name: Acorn Diviner recycles any other Gem
    you:
      board: [{card: Acorn Diviner, at: front 1, gems: [green]}, {card: Friend, at: front 2}]
      gem_deck: [yellow, green]
    steps:
      - {activate: Acorn Diviner}
      - expect: {Friend: {gems: 0}, you: {gem_deck: 2, pond: 0}}

  - name: Longbow Stalker shoots over the Front-Line
    you: {board: [{card: Longbow Stalker, at: front 1, gems: [green, green]}]}
    opponent: {board: [{card: Runt, at: front 1}, {card: Dummy, at: back 1}]}
    steps:
      - {cast: Longbow Stalker}
      - expect: {Dummy: {life: 7}, Runt: {life: 2}, enemy hero: {life: 35}}

  - name: Longbow Stalker maps the ground on the first attack of a turn
    you:
      board: [{card: Longbow Stalker, at: front 1, gems: [green]}]
      hand: [Skull Gem, Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {attack: Longbow Stalker, target: Dummy}
      - {attack: Longbow Stalker, target: Dummy}
      - expect: {you: {counters: {Map: 1}}}

  - name: Pack Mother strengthens your Beasts
    you:
      board: [{card: Pack Mother, at: front 1, gems: [green, green]}, {card: Friend, at: front 2}, {card: Tusked Rooter, at: front 3}]
    steps:
      - {cast: Pack Mother}
      - expect: {Pack Mother: {attack: 8}, Tusked Rooter: {attack: 8}, Friend: {attack: 2}}

  - name: Elder Ironbark roots a whole Column
    you: {board: [{card: Elder Ironbark, at: front 1, gems: [green, green, green]}]}
    opponent: {board: [{card: Dummy, at: front 1}, {card: Wall, at: back 1}, {card: Runt, at: front 2}]}
    steps:
      - {cast: Elder Ironbark, choose: [column 1]}
      - expect: {Dummy: {life: 7, statuses: [Entangle]}, Wall: {armor: 1, statuses: [Entangle]}, Runt: {statuses: []}}

  - name: Elder Ironbark takes 1 from a Spell of 3
    you: {board: [{card: Briar Archer, at: front 1, gems: [green, green]}]}
    opponent: {board: [{card: Elder Ironbark, at: front 1, gems: [green, green]}]}
    steps:
      - {cast: Briar Archer, choose: [Elder Ironbark]}
      - expect: {Elder Ironbark: {armor: 2, life: 7}}

  - name: The White Hart finds the weakest enemy
    you: {board: [{card: The White Hart, at: front 1, gems: [green, green, green]}]}
    opponent: {board: [{card: Dummy, at: front 1}, {card: Wall, at: front 2}]}
    steps:
      - {cast: The White Hart}
      - expect: {Dummy: {life: 5}, Wall: {life: 10}}

  - name: The White Hart mends your Hero as the turn ends
    you:
      board: [{card: The White Hart, at: front 1, gems: [green]}]
      hero: {life: 30}
    steps:
      - end_turn
      - expect: {your hero: {life: 31}}

  - name: Queen of Brambles snares every enemy Troop
    you: {board: [{card: Queen of Brambles, at: front 1, gems: [green, green, green, green]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Queen of Brambles}
      - expect: {Dummy: {life: 6, statuses: [Entangle]}, enemy hero: {life: 35, statuses: []}}

  - name: Queen of Brambles has its Bonus with 2 Gems, and not with 3
    you:
      board: [{card: Queen of Brambles, at: front 1, gems: [green, green]}]
      pond: [green]
    steps:
      - expect: {Queen of Brambles: {attack: 9}}
      - {attach: green, to: Queen of Brambles}
      - expect: {Queen of Brambles: {attack: 7}}

  - name: Yew Shortbow shoots a Troop
    you: {hero: {weapon: Yew Shortbow, gems: [green, green]}}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Yew Shortbow, choose: [Dummy]}
      - expect: {Dummy: {life: 7}}

  - name: Wayfinder's Staff finds a Map each turn
    from: start
    you: {hero: {weapon: Wayfinder's Staff, gems: [green]}}
    steps:
      - expect: {you: {counters: {Map: 1}}}

  - name: Wayfinder's Staff spends two Maps on an ambush
    you:
      hero: {weapon: Wayfinder's Staff, gems: [green, green]}
      counters: {Map: 3}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Wayfinder's Staff, choose: [Dummy]}
      - expect: {Dummy: {life: 5}, you: {counters: {Map: 1}}}
      - refused: {cast: Wayfinder's Staff, choose: [Dummy]}

  - name: Heartwood Spear grows back
    you:
      hero: {weapon: Heartwood Spear, gems: [green, green]}
      hand: [Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {attack: your hero, target: Dummy}
      - expect: {Heartwood Spear: {breaking_point: 1}}
      - {cast: Heartwood Spear}
      - expect: {Heartwood Spear: {breaking_point: 2}, your hero: {armor: 1}}

  - name: Nettle Whip Poisons a Troop and not a Hero
    you:
      hero: {weapon: Nettle Whip, gems: [green]}
      hand: [Skull Gem, Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {attack: your hero, target: enemy hero}
      - {attack: your hero, target: Dummy}
      - expect: {enemy hero: {statuses: []}, Dummy: {life: 2, statuses: [Poison]}}

  - name: Wildfire Fox singes the Hero as it attacks
    you:
      board: [{card: Wildfire Fox, at: front 1, gems: [red]}]
      hand: [Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {attack: Wildfire Fox, target: Dummy}
      - expect: {Dummy: {life: 5}, enemy hero: {life: 34}}

  - name: Rain Dancer pools two Gems
    you:
      board: [{card: Rain Dancer, at: front 1, gems: [blue]}]
      gem_deck: [red, red, red]
      deck: [Friend]
    steps:
      - {cast: Rain Dancer}
      - expect: {you: {pond: 2, hand: 0}}

  - name: Rain Dancer also draws in a Storm
    storm: red
    you:
      board: [{card: Rain Dancer, at: front 1, gems: [blue]}]
      gem_deck: [red, red, red]
      deck: [Friend]
    steps:
      - {cast: Rain Dancer}
      - expect: {you: {pond: 2, hand: 1}}

  - name: Hollow-Tree Bear wakes up angry
    you:
      board: [{card: Dummy, at: front 1}]
      hand: [Skull Gem]
    opponent: {board: [{card: Hollow-Tree Bear, at: front 1, gems: [red]}]}
    steps:
      - {attack: Dummy, target: Hollow-Tree Bear}
      - expect: {Hollow-Tree Bear: {attack: 7, armor: 0, life: 3}}

  - name: Gale Owl blows a Troop home
    you: {board: [{card: Gale Owl, at: front 1, gems: [blue, blue, blue]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Gale Owl, choose: [Dummy]}
      - expect: {Dummy: {zone: hand}, opponent: {hand: 1}}

  - name: Stormcrown Elk calls the lightning
    you: {board: [{card: Stormcrown Elk, at: front 1, gems: [red, red, red]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Stormcrown Elk}
      - expect: {Dummy: {life: 8}, enemy hero: {life: 33}, storm: red}

  - name: Stormcrown Elk can't be Stunned
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {board: [{card: Stormcrown Elk, at: front 1, gems: [red, red]}]}
    steps:
      - {cast: Hexer, ability: 1, choose: [Stormcrown Elk]}
      - expect: {Stormcrown Elk: {statuses: []}}

  - name: Splitbough Axe is heavier for one turn
    you: {hero: {weapon: Splitbough Axe, gems: [red, red]}}
    steps:
      - {activate: Splitbough Axe}
      - expect: {your hero: {attack: 8}}
      - end_turn
      - expect: {your hero: {attack: 6}}
