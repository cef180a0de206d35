"""The rules of the Iron Druid Chronicles card game."""

from cardwright.engine.idc.match import IdcMatch

MATCH = IdcMatch
