format: 2
game: gow
title: Cogs, Crypts and Thorns
version: "1.0"
markup: markdown
gallery:
  description: >-
    An unofficial starter set for the Gems of War trading card game. The kingdoms come from its
    rulebook; the cards, with their names, rules text and flavor text, are model-written.
  kingdoms: {Adana: complete, Khetar: complete, Forest of Thorns: complete, Khaziel: complete}
vocabulary:
  keywords:
    - name: Delve N
      does: Gain N Gold. If this Troop is in the Back-Line, pool a Gem.
    - name: Spiked N
      has: When this Troop is attacked, deal N damage to the attacker.
    - name: Grudge
      when: another allied Dwarf dies
  statuses:
    - name: Entomb
      polarity: negative
      adjectives: [Entombed]
      has: [This Troop can't attack., This Troop takes 1 less damage from attacks.]
      lasts: 1 turn
