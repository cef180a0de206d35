format: 2
game: idc
title: Trouble in Tempe
version: "1.0"
markup: markdown
gallery:
  description: >-
    An unofficial starter set for the Iron Druid Chronicles card game. The names come from its
    rulebook; the stats, rules text and flavor text are model-written, and are not the author's cards.
vocabulary:
  keywords:
    - {name: Last Word, when: this minion dies}
