"""Ability text to effects, and effects back to English."""
