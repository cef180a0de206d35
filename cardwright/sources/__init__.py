"""Designers' files, read into values that remember where they stood."""
