"""What the Iron Druid Chronicles card game adds to the language."""
