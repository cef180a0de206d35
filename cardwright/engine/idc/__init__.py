"""The rules of the Iron Druid Chronicles card game."""
