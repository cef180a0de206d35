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
      - "-1: Silence an enemy."

scenarios:
  - name: Nephret the Unburied summons the Undead
    you:
      hero: {card: Nephret the Unburied, gems: [purple, purple]}
      hand: [Dune Skeleton, Friend]
    steps:
      - refused: {cast: Nephret the Unburied, choose: [Friend, front 1]}
      - {cast: Nephret the Unburied, choose: [Dune Skeleton, front 1]}
      - expect: {Dune Skeleton: {at: front 1}, you: {ap: 2}}

  - name: Nephret the Unburied keeps the Soul of a fallen ally
    you:
      board: [{card: Dummy, at: front 1}]
      hand: [Skull Gem]
    opponent:
      hero: {card: Nephret the Unburied, gems: [purple]}
      board: [{card: Runt, at: front 1}]
    steps:
      - {attack: Dummy, target: Runt}
      - expect: {opponent: {counters: {Soul: 1}}}

  - name: Tomb Asp bites and Poisons
    you: {board: [{card: Tomb Asp, at: front 1, gems: [purple, purple]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Tomb Asp, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [Poison]}}

  - name: Dune Skeleton leaves two Souls
    you:
      board: [{card: Dummy, at: front 1}]
      hand: [Skull Gem]
    opponent: {board: [{card: Dune Skeleton, at: front 1, gems: [brown]}]}
    steps:
      - {attack: Dummy, target: Dune Skeleton}
      - expect: {Dune Skeleton: {zone: destroyed}, opponent: {counters: {Soul: 2}}}

  - name: Linen Shambler spreads Disease
    you: {board: [{card: Linen Shambler, at: front 1, gems: [brown]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Linen Shambler, choose: [Dummy]}
      - expect: {Dummy: {life: 10, statuses: [Disease]}}

  - name: Scarab Swarm carries off Armor
    you: {board: [{card: Scarab Swarm, at: front 1, gems: [brown]}]}
    opponent: {board: [{card: Wall, at: front 1}]}
    steps:
      - {cast: Scarab Swarm, choose: [Wall]}
      - expect: {Wall: {armor: 2}, Scarab Swarm: {armor: 3}}

  - name: Jar Bearer gathers a Soul each turn
    from: start
    you: {board: [{card: Jar Bearer, at: front 1, gems: [purple]}]}
    steps:
      - expect: {you: {counters: {Soul: 1}}}

  - name: Crypt Leech steals Life past Armor
    you: {board: [{card: Crypt Leech, at: front 1, gems: [purple, purple]}]}
    opponent: {board: [{card: Wall, at: front 1}]}
    steps:
      - {cast: Crypt Leech, choose: [Wall]}
      - expect: {Wall: {armor: 4, life: 8}, Crypt Leech: {life: 6}}

  - name: Hollow Cantor deals its damage first, so the Mana Burn stays
    you: {board: [{card: Hollow Cantor, at: front 1, gems: [purple, purple]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Hollow Cantor, choose: [Dummy]}
      - expect: {Dummy: {life: 8, statuses: [Mana Burn]}}

  - name: Altar Keeper gives his Life to another
    you: {board: [{card: Altar Keeper, at: front 1, gems: [brown]}, {card: Friend, at: front 2}]}
    steps:
      - refused: {cast: Altar Keeper, choose: [Altar Keeper]}
      - {cast: Altar Keeper, choose: [Friend]}
      - expect: {Altar Keeper: {life: 5}, Friend: {life: 8}, you: {counters: {Soul: 2}}}

  - name: Jackal Reaver grows with each death in a turn
    you:
      board: [{card: Jackal Reaver, at: front 1, gems: [brown]}]
      hand: [Skull Gem, Skull Gem]
    opponent: {board: [{card: Runt, at: front 1}, {card: Dummy, at: front 2, life: 5}]}
    steps:
      - {attack: Jackal Reaver, target: Runt}
      - {attack: Jackal Reaver, target: Dummy}
      - expect: {Dummy: {zone: destroyed}, Jackal Reaver: {attack: 8}}

  - name: Weigher of Hearts marks a Troop, which dies on a 1
    dice: [1]
    you: {board: [{card: Weigher of Hearts, at: front 1, gems: [purple, purple]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Weigher of Hearts, choose: [Dummy]}
      - expect: {Dummy: {statuses: [Death's Mark]}}
      - end_turn
      - expect: {Dummy: {zone: destroyed}}

  - name: Soul Ferryman works for as long as the Souls last
    you:
      board: [{card: Soul Ferryman, at: front 1, gems: [purple]}]
      counters: {Soul: 5}
    opponent: {board: [{card: Wall, at: front 1}]}
    steps:
      - {activate: Soul Ferryman, choose: [Wall]}
      - {activate: Soul Ferryman, choose: [Wall]}
      - refused: {activate: Soul Ferryman, choose: [Wall]}
      - expect: {Wall: {armor: 4, life: 4}, you: {counters: {Soul: 1}}}

  - name: Plague Vizier Poisons every enemy
    you: {board: [{card: Plague Vizier, at: front 1, gems: [purple, purple, purple]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Plague Vizier}
      - expect: {Dummy: {statuses: [Poison]}, enemy hero: {statuses: [Poison]}, Plague Vizier: {statuses: []}}

  - name: Plague Vizier wastes the Poisoned each turn
    from: start
    you: {board: [{card: Plague Vizier, at: front 1, gems: [purple, purple]}]}
    opponent: {board: [{card: Wall, at: front 1, statuses: [Poison]}, {card: Dummy, at: front 2}]}
    steps:
      - expect: {Wall: {armor: 4, life: 9}, Dummy: {life: 10}}

  - name: Sphinx of Last Questions destroys a Troop, never a Hero
    you:
      board: [{card: Sphinx of Last Questions, at: front 1, gems: [purple, purple, purple, purple]}]
    opponent: {board: [{card: Wall, at: front 1}]}
    steps:
      - refused: {cast: Sphinx of Last Questions, choose: [enemy hero]}
      - {cast: Sphinx of Last Questions, choose: [Wall]}
      - expect: {Wall: {zone: destroyed}}

  - name: Sphinx of Last Questions can't be Silenced
    you: {board: [{card: Hexer, at: front 1, gems: [red, red]}]}
    opponent: {board: [{card: Sphinx of Last Questions, at: front 1, gems: [purple]}]}
    steps:
      - {cast: Hexer, ability: 1, choose: [Sphinx of Last Questions]}
      - expect: {Sphinx of Last Questions: {statuses: []}}

  - name: The Sleepless Pharaoh drains every enemy
    you:
      board: [{card: The Sleepless Pharaoh, at: front 1, gems: [purple, purple, purple, purple]}]
    opponent: {board: [{card: Wall, at: front 1}]}
    steps:
      - {cast: The Sleepless Pharaoh}
      - expect: {Wall: {armor: 4, life: 8}, enemy hero: {life: 33}, you: {counters: {Soul: 3}}}

  - name: The Sleepless Pharaoh has its Bonus with 5 Gems, and not with 6
    you:
      board: [{card: The Sleepless Pharaoh, at: front 1, gems: [purple, purple, purple, purple, purple]}]
      pond: [purple]
    steps:
      - expect: {The Sleepless Pharaoh: {attack: 10}}
      - {attach: purple, to: The Sleepless Pharaoh}
      - expect: {The Sleepless Pharaoh: {attack: 7}}

  - name: Embalmer's Hook pulls out a Gem
    you: {hero: {weapon: Embalmer's Hook, gems: [red, red]}}
    opponent: {board: [{card: Dummy, at: front 1, gems: [red, red]}]}
    steps:
      - {cast: Embalmer's Hook, choose: [Dummy]}
      - expect: {Dummy: {gems: 1}, opponent: {gem_deck: 1}, you: {counters: {Soul: 1}}}

  - name: Dusk Khopesh takes a Soul as it strikes
    you:
      hero: {weapon: Dusk Khopesh, gems: [purple]}
      hand: [Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {attack: your hero, target: Dummy}
      - expect: {Dummy: {life: 4}, Dusk Khopesh: {breaking_point: 2}, you: {counters: {Soul: 1}}}

  - name: Crook of Dominion counts whole pairs of Souls, and spends none
    you:
      hero: {weapon: Crook of Dominion, gems: [purple, purple]}
      counters: {Soul: 5}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Crook of Dominion, choose: [Dummy]}
      - expect: {Dummy: {life: 6}, you: {counters: {Soul: 5}}}

  - name: Sandglass Flail bursts on its second swing
    you:
      hero: {weapon: Sandglass Flail, gems: [purple]}
      hand: [Skull Gem, Skull Gem]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {attack: your hero, target: enemy hero}
      - expect: {Dummy: {life: 10}}
      - {attack: your hero, target: enemy hero}
      - expect: {Sandglass Flail: {zone: destroyed}, Dummy: {life: 8}, enemy hero: {life: 19}}

  - name: Cinder Mummy goes up in flames
    you:
      board: [{card: Dummy, at: front 1}]
      hand: [Skull Gem]
    opponent: {board: [{card: Cinder Mummy, at: front 1, gems: [red]}]}
    steps:
      - {attack: Dummy, target: Cinder Mummy}
      - expect: {Dummy: {life: 8}, your hero: {life: 35}}

  - name: Bone Gambler deals what he rolls
    dice: [5]
    you: {board: [{card: Bone Gambler, at: front 1, gems: [red, red]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Bone Gambler, choose: [Dummy]}
      - expect: {Dummy: {life: 5}}

  - name: Sirocco Caller starts a Skull Storm in place of another
    storm: blue
    you: {board: [{card: Sirocco Caller, at: front 1, gems: [red]}]}
    steps:
      - {cast: Sirocco Caller}
      - expect: {storm: skull}

  - name: Mirage Dancer strikes on heads and hides on tails
    coins: [heads, tails]
    you: {board: [{card: Mirage Dancer, at: front 1, gems: [red, red, red, red]}]}
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Mirage Dancer, choose: [Dummy]}
      - expect: {Dummy: {life: 4}, Mirage Dancer: {statuses: []}}
      - {cast: Mirage Dancer}
      - expect: {Dummy: {life: 4}, Mirage Dancer: {statuses: [Barrier]}}

  - name: Oasis Djinn grants either wish
    you:
      board: [{card: Oasis Djinn, at: front 1, gems: [red, red, red, red]}]
      deck: [Friend, Runt, Wall]
    opponent: {board: [{card: Dummy, at: front 1}]}
    steps:
      - {cast: Oasis Djinn, choose: [option 1]}
      - expect: {you: {hand: 2}, Dummy: {life: 10}}
      - {cast: Oasis Djinn, choose: [option 2, Dummy]}
      - expect: {you: {hand: 2}, Dummy: {life: 6}}

  - name: Sunfire Sceptre deals 3, or 6 to the Burning
    you: {hero: {weapon: Sunfire Sceptre, gems: [red, red, red, red]}}
    opponent: {board: [{card: Dummy, at: front 1, statuses: [Burn]}]}
    steps:
      - {cast: Sunfire Sceptre, choose: [enemy hero]}
      - {cast: Sunfire Sceptre, choose: [Dummy]}
      - expect: {enemy hero: {life: 32}, Dummy: {life: 4}}
