"""Effects said back as card text."""

from cardwright.language.saying.abilities import wordings

__all__ = ["wordings"]
