"""What an earlier release stored still opens whole.

Each folder here is named for the release that wrote it. Its projects began with that release's `new` or
`import --infer`; the rest came from its `compile`, `simulate --save` and `simulate --format json`, or
are its game definitions. Never regenerate them: add a folder for a new release.
"""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from cardwright import load_bundle, load_project, simulate
from cardwright.playtest.simulation.page import report_page
from tests.support.files import run, run_json

ENGINES = ("gow", "idc")


@pytest.fixture(params=["0.1.0"])
def stored(request, tmp_path):
    return shutil.copytree(Path(__file__).parent / request.param, tmp_path / "stored")


def data(path):
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("name", [*ENGINES, "orchard"])
def test_a_project_compiles_to_the_same_cards_and_effects(stored, name):
    project, before = load_project(stored / name), data(stored / f"{name}.effects.json")
    assert project.errors == ()
    now = json.loads(project.bundle().dumps())
    assert now["cards"] == before["cards"]
    assert now["rules"].items() >= before["rules"].items()
    assert [sum(checked.deck.counts.values()) for checked in project.decks] == [listed_copies(stored / name)]


def listed_copies(root):
    [deck] = (root / "decks").iterdir()
    words = [line.split() for line in deck.read_text("utf-8").splitlines()]
    return sum(int(line[0]) if line[0].isdigit() else 1 for line in words if len(line) > 1)


@pytest.mark.parametrize("game", ENGINES)
def test_a_copied_game_definition_gives_the_same_set(stored, game):
    built_in = load_project(stored / game)
    settings = stored / game / "cardwright.yaml"
    shutil.copy(stored / f"{game}.game.yaml", stored / game / "game.yaml")
    settings.write_text(settings.read_text("utf-8").replace(f"game: {game}", "game: game.yaml"), "utf-8")
    copied = load_project(stored / game)
    assert [d.code for d in copied.diagnostics] == [d.code for d in built_in.diagnostics]
    assert (copied.bundle().cards, copied.rules) == (built_in.bundle().cards, built_in.rules)


@pytest.mark.parametrize("game", ENGINES)
def test_a_projects_scenarios_pass(stored, game):
    result = run("test", stored / game)
    assert (result.exit_code, "1 passed" in result.output) == (0, True)


def test_copied_templates_and_a_copied_theme_are_used(stored, tmp_path):
    assert run("build", stored / "orchard", "-o", tmp_path / "site").exit_code == 0
    page = (tmp_path / "site/cards/quince.html").read_text("utf-8")
    for words in ("In the orchard", "Grown at home.", "Your other trees cost 1 less.", "Autumn", "×2"):
        assert words in page
    assert "#3c6e1f" in (tmp_path / "site/assets/theme.css").read_text("utf-8")
    assert run("print", stored / "orchard", "-o", tmp_path / "cards.pdf").exit_code == 0
    [sheet] = PdfReader(tmp_path / "cards.pdf").pages
    text = " ".join(sheet.extract_text().split())
    assert "Orchard proof" in text and "Harvest twice." in text


@pytest.mark.parametrize("name", [*ENGINES, "orchard"])
def test_a_bundle_loads_with_nothing_lost(stored, name):
    file = stored / f"{name}.effects.json"
    loaded, before = json.loads(load_bundle(file).dumps()), data(file)
    assert [loaded[key] for key in ("game", "engine", "cards")] == [
        before[k] for k in ("game", "engine", "cards")
    ]


@pytest.mark.parametrize("game", ENGINES)
def test_a_bundle_plays_as_its_project_does(stored, game):
    project = load_project(stored / game)
    decks = [project.decks[0].deck.counts] * 2
    old, new = (
        simulate(cards, decks, games=4, bot="random")
        for cards in (load_bundle(stored / f"{game}.effects.json"), project)
    )
    assert (old["games"], old["decisions"], old["decks"]) == (4, new["decisions"], new["decks"])


@pytest.mark.parametrize("game", ENGINES)
def test_a_saved_match_replays_every_event_to_the_same_end(stored, game):
    saved = data(stored / f"{game}.match.json")
    result = run("replay", stored / f"{game}.match.json", "--full")
    lines = result.output.splitlines()
    events = [line[2:] for line in lines if line.startswith("  ") and not line.startswith("  | ")]
    assert events == [event for turn in saved["turns"] for event in turn["events"]]
    assert (result.exit_code, lines[-1]) == (0, saved["result"]["reason"])


def keys_of(value, path=""):
    if isinstance(value, dict):
        return {path} | {key for name, item in value.items() for key in keys_of(item, f"{path}.{name}")}
    if isinstance(value, list):
        return {path} | {key for item in value for key in keys_of(item, path)}
    return {path}


def test_a_report_can_still_be_drawn_and_a_new_one_has_all_its_keys(stored):
    before, deck = data(stored / "gow.report.json"), stored / "gow/decks/harbor.txt"
    assert "Grapeshot Crew" in report_page(before)
    code, now = run_json("simulate", deck, deck, "--games", 10, "--bot", "random", "--seed", 3, "--jobs", 1)
    assert (code, now["format"], now["version"]) == (0, before["format"], before["version"])
    assert keys_of(before) <= keys_of(now)
