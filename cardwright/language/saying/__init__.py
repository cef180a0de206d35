"""Effects said back as card text."""

from cardwright.language.saying.abilities import STYLES, may_mislead, wording

__all__ = ["STYLES", "may_mislead", "wording"]
