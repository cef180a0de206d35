"""The Lark grammar: a shared core, and each game's prefixes."""
