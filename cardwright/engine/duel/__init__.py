"""The rules of the duel."""

from cardwright.engine.duel.match import DuelMatch

MATCH = DuelMatch
