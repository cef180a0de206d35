"""Game definitions, cards and decks."""
