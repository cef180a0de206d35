"""Measuring what each card adds to a deck, by playing random legal decks."""
