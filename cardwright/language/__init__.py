"""Ability text to effects, and effects back to English."""

from cardwright.language.reader import Language
from cardwright.language.reading import Bearer, Reading, TextProblem
from cardwright.language.lexing.scanner import CardNames

__all__ = ["Bearer", "CardNames", "Language", "Reading", "TextProblem"]
