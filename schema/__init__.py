"""The built-in game definitions and their generated JSON Schemas."""
