"""Effects said back as card text."""

from cardwright.language.english.abilities import wordings

__all__ = ["wordings"]
