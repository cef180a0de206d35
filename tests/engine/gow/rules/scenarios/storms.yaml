defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Caller, abilities: ["-0: Start a Blue Storm."]}
  - {name: Calmer, abilities: ["-0: End the current Storm."]}
  - {name: Scribe, abilities: ["=0 ADVANCED PASSIVE: Whenever you draw a card, gain 1 Soul Counter."]}
scenarios:
  - name: A Storm lasts the next five turns, outlives its maker and can't be cleansed
    you: {gem_deck: [blue, blue, blue, blue], board: [Caller, Nurse]}
    opponent: {board: [Killer]}
    steps:
      - cast: Caller
      - {cast: Nurse, choose: [Caller]}
      - end_turn
      - {cast: Killer, choose: [Caller]}
      - end_turn
      - end_turn
      - end_turn
      - end_turn
      - expect: {storm: blue, you: {pond: 4}}
      - end_turn
      - expect: {storm: none}
  - name: A new Storm replaces the old and starts its count again
    rules: {storm_turns: 2}
    storm: red
    opponent: {board: [Caller]}
    steps: [end_turn, {cast: Caller}, end_turn, end_turn, {expect: {storm: blue}}, end_turn, {expect: {storm: none}}]
  - name: Only the turn player takes a Storm's Gem, and keeps a match
    storm: red
    you: {gem_deck: [blue, green, red]}
    opponent: {gem_deck: [blue, red]}
    steps:
      - end_turn
      - expect: {opponent: {pond: 2}, you: {pond: 0}}
      - end_turn
      - expect: {you: {pond: 1, gem_deck: 2}}
      - pool
      - {attach: red, to: your hero}
      - expect: {you: {pond: 1, gem_deck: 1}}
  - name: A miss doesn't overflow
    storm: red
    opponent: {pond: [red, red, red], gem_deck: [green, blue]}
    steps: [end_turn, {expect: {opponent: {pond: 4, gem_deck: 1}}}]
  - name: A Skull Storm draws a card, and only a kept one sets off triggers
    storm: skull
    opponent: {deck: [Pawn, Skull Gem, Page, Guard], board: [Scribe]}
    steps:
      - end_turn
      - expect: {opponent: {hand: 2, counters: {soul: 2}}}
      - end_turn
      - end_turn
      - expect: {Guard: {zone: deck}, opponent: {hand: 3, counters: {soul: 3}}}
  - name: A card may end a Storm
    storm: weapon
    you: {board: [Calmer]}
    steps: [{cast: Calmer}, {expect: {storm: none}}]
