"""Deck rules and lints."""
