"""Noun phrases: which units, cards and players they mean."""
