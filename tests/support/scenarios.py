"""Scenario YAML from pytest.

test_rules = scenario_tests(Path(__file__).parent / "rules")    # one test for each scenario of a path
outcomes = run_yaml("...", game="gow")                          # to look at failures
"""

import textwrap
from functools import cache

import pytest

from cardwright.playtest.scenarios.files import Suite, scenario_files
from cardwright.playtest.scenarios.report import message
from cardwright.playtest.scenarios.runner import Runner
from cardwright.playtest.scenarios.stage import entries
from cardwright.sources.text import read_text
from cardwright.sources.yaml_file import read_yaml


@cache
def _suite(game):
    return Suite(game)


def run_yaml(text, game=None):
    return _suite(game).run_text(textwrap.dedent(text)).outcomes


@cache
def _outcomes(file):
    return [outcome for report in _suite(None).run_paths([file]) for outcome in report.outcomes]


def cases_in(path):
    """A pytest parameter for each scenario in a file, a folder or a project. Nothing is run yet."""
    cases = []
    for file in scenario_files(path):
        (document,) = read_yaml(read_text(file, file.name), [])
        for place, node in enumerate(entries(document.get("scenarios"))):
            cases.append(pytest.param(file, place, id=f"{file.stem}: {Runner.name(node, place + 1)}"))
    assert cases
    return cases


def scenario_tests(path):
    @pytest.mark.parametrize(("file", "place"), cases_in(path))
    def test(file, place):
        outcomes = _outcomes(file)
        outcome = outcomes[min(place, len(outcomes) - 1)]
        if not outcome.ok:
            pytest.fail(message(outcome), pytrace=False)

    return test
