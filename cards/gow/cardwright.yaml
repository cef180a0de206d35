format: 2
game: gow
title: Cogs, Crypts and Thorns
version: "1.0"
markup: markdown
gallery:
  description: >-
    An unofficial starter set for the Gems of War trading card game. The kingdoms come from its
    rulebook; the cards, with their names, rules text and flavor text, are model-written.
  kingdoms: {Adana: complete, Khetar: complete, Forest of Thorns: complete}
