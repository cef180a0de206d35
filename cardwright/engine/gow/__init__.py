"""The rules of Gems of War."""

from cardwright.engine.gow.match import GowMatch

MATCH = GowMatch
