"""Ability text to effects, and effects back to English."""

from cardwright.language.lexing.scanner import CardNames
from cardwright.language.reader import Language
from cardwright.language.reading import Bearer, Reading, TextProblem

__all__ = ["Bearer", "CardNames", "Language", "Reading", "TextProblem"]
