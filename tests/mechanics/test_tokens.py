"""Tokens, copies and transformation, from a card's key to the table."""

from pathlib import Path

from tests.support.scenarios import scenario_tests

test_play = scenario_tests(Path(__file__).parent / "tokens")
