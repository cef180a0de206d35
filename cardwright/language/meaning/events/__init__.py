"""Frames for clauses that say something happens."""
