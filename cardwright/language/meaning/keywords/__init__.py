"""A project's own keywords, where a card uses them. `language.definitions` compiles what they stand for."""
