"""Each rule of play, as scenarios whose values are worked out from the rules of the duel."""

from pathlib import Path

from tests.support.scenarios import scenario_tests

test_rule = scenario_tests(Path(__file__).parent / "rules")
