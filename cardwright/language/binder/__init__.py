"""Gives a syntax tree its meaning: resolves pronouns, checks kinds and fills in the defaults."""
