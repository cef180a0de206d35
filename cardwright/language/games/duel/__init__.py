"""The duel: leaders, mana, and units that attack what they choose."""
