"""Frames for clauses that are true or false."""
