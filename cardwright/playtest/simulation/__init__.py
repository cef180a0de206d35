"""Bots play many matches, and a report says what happened."""
