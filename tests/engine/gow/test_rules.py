"""Each rule of Gems of War, as a scenario whose values are worked out from the rulebook."""

from pathlib import Path

from tests.support.scenarios import scenario_tests

test_rule = scenario_tests(Path(__file__).parent / "rules")
