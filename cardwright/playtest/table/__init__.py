"""Matches for people: the board in words, menus of moves, and saved matches."""
