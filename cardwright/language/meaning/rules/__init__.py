"""Frames for standing rules: what units are, may do or are kept from, and changes to events."""
