# A little of everything, for the tests that must see each rule come up in random play.
game: duel
rules: {mana_per_turn: 2}
vocabulary: {tags: [Beast, Sprite]}
