import json
import re
from pathlib import Path

import pytest
from cardwright.cli.main import cli
from click.testing import CliRunner

CARDS = """\
- {name: Page, type: combatant, attack: 2, health: 5}
- {name: Bent, type: combatant, attack: x, health: 1}
"""
GOOD = """\
scenarios:
  - name: A hit lands
    you: {board: [Page]}
    steps: [{attack: [Page]}, assign_damage, {expect: {enemy god: {health: 18}}}]
"""
BAD = GOOD.replace("A hit lands", "A hit misses").replace("18", "20")


@pytest.fixture
def project(tmp_path, monkeypatch):
    files = {"cardwright.yaml": "game: idc\n", "cards/all.yaml": CARDS, "scenarios/good.yaml": GOOD}
    for name, text in files.items():
        (tmp_path / "set" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "set" / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path / "set" / "cards")
    return tmp_path / "set"


def run(*arguments):
    return CliRunner().invoke(cli, ["test", *map(str, arguments)], catch_exceptions=False)


def test_the_project_around_is_run_despite_a_faulty_card_that_it_does_not_use(project):
    result = run()
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "1 passed, 0 failed")
    assert "the project has 1 error" in result.stderr
    assert "dealt" not in result.stdout


def test_trace_tells_of_a_passing_scenario(project):
    assert "Page dealt 2 damage to the enemy god, leaving 18 health." in run("--trace").stdout


def test_json_holds_every_outcome_and_nothing_else(project):
    (project / "scenarios" / "bad.yml").write_text(BAD, encoding="utf-8")
    (project / "scenarios" / "torn.yaml").write_text("scenarios: [", encoding="utf-8")
    result = run("--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["passed"], report["failed"]) == (1, 1, 2)
    bad, good, torn = report["scenarios"]
    assert (good["name"], good["ok"], good["message"]) == ("A hit lands", True, "")
    assert "to be 20, but it was 18" in bad["message"] and "Page dealt 2 damage" in bad["message"]
    assert (torn["name"], torn["diagnostics"][0]["code"]) == ("scenarios/torn.yaml", "bad-file")


def test_a_fault_is_drawn_with_its_line(project):
    (project / "scenarios" / "good.yaml").write_text(GOOD.replace("[Page]},", "[Pgae]},"), encoding="utf-8")
    result = run()
    assert result.exit_code == 1
    assert "scenarios/good.yaml:4:23" in result.stdout and "^^^^" in result.stdout


def test_names_pick_scenarios(project):
    (project / "scenarios" / "bad.yaml").write_text(BAD, encoding="utf-8")
    assert run("-k", "LANDS").stdout.endswith("1 passed, 0 failed\n")


def test_a_folder_of_projects_runs_only_their_scenarios(project):
    assert run(project.parent).stdout.endswith("1 passed, 0 failed\n")


def test_a_file_with_no_project_takes_its_game_from_the_option(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("loose.yaml").write_text(f"cards:\n{CARDS}{GOOD}", encoding="utf-8")
    assert run().exit_code == 2
    assert run("loose.yaml").exit_code == 1
    assert run("loose.yaml", "--game", "idc").exit_code == 0


def test_the_manual_shows_what_the_command_prints(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    example, printed, duel = re.findall(r"```(?:yaml|text)\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    file = Path("scenarios/archer.yaml")
    file.parent.mkdir()
    file.write_text(example, encoding="utf-8")
    assert run(file).exit_code == 0
    file.write_text(example.replace("{armor: 2}", "{armor: 0}"), encoding="utf-8")
    assert run(file).stdout == printed
    file.write_text(duel, encoding="utf-8")
    assert run(file).exit_code == 0


def test_errors_that_no_scenario_can_feel_are_not_noted(project):
    looping = '- {name: Page, type: combatant, attack: 2, health: 5, abilities: ["Spell 1: Gain 2 magic."]}\n'
    (project / "cards" / "all.yaml").write_text(looping, encoding="utf-8")
    (project / "decks").mkdir()
    (project / "decks" / "short.txt").write_text("1 Page\n", encoding="utf-8")
    result = run()
    assert (result.exit_code, result.stderr) == (0, "")
