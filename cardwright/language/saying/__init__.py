"""Effects said back as card text."""
