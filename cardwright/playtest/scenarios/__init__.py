"""Scenarios: set up a position, play real moves, and state what must be true."""
