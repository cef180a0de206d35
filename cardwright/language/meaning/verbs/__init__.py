"""Frames for instructions and rules, a file to a family of verbs."""
