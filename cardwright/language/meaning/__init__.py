"""The tree to effects: frames place each clause's arguments, and references are resolved."""
