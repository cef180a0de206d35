format: 2
game: game.yaml
title: The Long Dusk
version: "1.0"
markup: markdown
gallery:
  description: >-
    The sun has not risen on the town of Wick for a year, and three guilds quarrel over the last of the oil.
    A starter set for the duel. Its cards, rules text and flavor text are model-written.
