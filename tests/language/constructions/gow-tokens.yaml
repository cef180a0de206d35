# Copies, and what a Troop is turned into.
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 10}
cards:
  - {name: Brute, attack: 4, life: 9}
  - {name: Page, attack: 1, life: 4}
  - {name: Splitter, abilities: ["-0: Summon a copy of this Troop in the Front-Line."]}
  - {name: Mimic, abilities: ["-0: Transform an ally into a copy of an enemy Troop."]}
scenarios:
  - name: "-0: Summon a copy of this Troop in the Front-Line."
    you: {board: [{card: Splitter, at: front 1, life: 3}]}
    steps:
      - {cast: Splitter}
      - {expect: {Splitter copy: {at: front 2, life: 10}}}
  - name: "-0: Transform an ally into a copy of an enemy Troop."
    you: {board: [{card: Mimic, at: front 1}, {card: Page, at: front 3}]}
    opponent: {board: [{card: Brute, at: front 1, life: 2}]}
    steps:
      - {cast: Mimic, choose: [Page]}
      - {expect: {Brute copy: {at: front 3, attack: 4, life: 9}, Page: {zone: removed}}}
