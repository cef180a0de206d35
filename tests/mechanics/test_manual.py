"""The files on the manual's page make a project that checks clean and plays as it says."""

import re

from cardwright import load_project
from cardwright.effects.walk import walk
from tests.support import files
from tests.support.language import ROOT

PAGE = (ROOT / "docs" / "mechanics.md").read_text("utf-8")
FILES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL))


def test_the_page_checks_clean_and_shows_each_operation(tmp_path):
    project = load_project(files.write(tmp_path, FILES))
    assert project.diagnostics == ()
    effects = tuple(ability.effect for card in project.cards for ability in card.abilities)
    assert {node.op for node in walk(effects)} >= {"perform", "bestow", "named"}


def test_its_scenarios_pass(tmp_path):
    _, report = files.run_json("test", files.write(tmp_path, FILES))
    assert [(each["name"], each["message"]) for each in report["scenarios"] if not each["ok"]] == []
    assert report["passed"] == 3
