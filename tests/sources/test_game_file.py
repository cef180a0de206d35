import re
from importlib.resources import files
from pathlib import Path

import pytest

from cardwright import DiagnosticError
from cardwright.model.builtin import builtin_definition
from cardwright.model.definition import BUILT_IN_GAMES
from tests.support.files import cards, codes, project

GAME = """\
name: Orchard
fields:
  cost: {kind: number, role: cost, max: 9}
  season: {values: [Spring, No], role: color}
  yield: {kind: number or text, role: stat}
types:
  tree: {required: [cost, season], optional: [yield], defaults: {yield: 1}}
  weather: {}
limits:
  size: {deck: {min: 2, max: 3}}
  copies: {default: 2, spring: 1}
"""
PEAR = "- {name: Pear, type: tree, cost: 2, season: no, tags: [Any Tag], abilities: [Frobnicate twice.]}"


def load(tmp_path, game, **files):
    named = {f"{folder}/a.{'txt' if folder == 'decks' else 'yaml'}": text for folder, text in files.items()}
    return project(tmp_path, {"game.yaml": game, **named}, game="game.yaml")


def test_a_game_of_ones_own_prints_its_text_as_written(tmp_path):
    loaded = load(tmp_path, GAME, cards=PEAR, decks="2 Pears")
    assert cards(loaded)[0].fields == {"cost": 2, "season": "No", "yield": 1}
    bundle = loaded.bundle().to_json()
    assert (bundle["game"], bundle["engine"]) == ("orchard", None)
    assert bundle["cards"][0]["abilities"] == [{"text": "Frobnicate twice.", "effect": {"kind": "manual"}}]


def test_its_fields_and_limits_are_checked(tmp_path):
    assert codes(load(tmp_path, GAME, cards=PEAR.replace("2", "10"))) == ["bad-value"]
    assert codes(load(tmp_path, GAME, cards=PEAR, decks="Pear")) == ["deck-size"]
    assert codes(load(tmp_path, GAME, cards=PEAR, decks="3 Pear")) == ["copy-limit"]
    assert codes(load(tmp_path, GAME, cards=PEAR.replace("no,", "spring,"), decks="2 Pear")) == ["copy-limit"]


def faults(tmp_path, game):
    with pytest.raises(DiagnosticError) as raised:
        load(tmp_path, game)
    return [(d.code, d.place.file, d.place.line, d.place.column) for d in raised.value.diagnostics]


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "column"),
    [
        ("kind: number,", "kind: numbr,", "bad-value", 3, 16),
        ("kind: number,", "kind: [number],", "bad-value", 3, 16),
        ("max: 9", "max: lots", "bad-value", 3, 41),
        ("role: cost", "rol: cost", "unknown-field", 3, 24),
        ("[cost, season]", "[cost, seson]", "bad-value", 7, 27),
        ("{yield: 1}", "{cost: 10}", "bad-value", 7, 66),
        ("{deck: {min", "{dekc: {min", "bad-value", 10, 10),
        ("min: 2", "min: 4", "bad-value", 10, 16),
        ("  yield: {kind", "  yield: {}\n  name: {kind", "bad-value", 6, 3),
        ("  weather: {}", "  weather: {}\n  weather: {}", "duplicate-key", 9, 3),
        ("name: Orchard", "cards: [{name: Sun}]", "missing-field", 1, 9),
    ],
)
def test_a_faulty_definition_has_a_located_error(tmp_path, old, new, code, line, column):
    assert faults(tmp_path, GAME.replace(old, new)) == [(code, "game.yaml", line, column)]


EXTENDED = "name: Cogs\nextends: gow\nfields: {set_code: {}}\nvocabulary: {tags: [Automaton]}\nlimits: {copies: {epic: 3}}\n"  # noqa: E501


def test_a_game_that_extends_gow_has_its_language(tmp_path):
    card = '- {name: A, type: hero, set code: X1, abilities: ["-2: Give an allied Automaton 1 Armor."]}'
    loaded = load(tmp_path, EXTENDED, cards=card)
    assert cards(loaded)[0].fields["set_code"] == "X1"
    assert loaded.cards[0].abilities[0].effect is not None
    definition = loaded.definition
    assert (
        definition.id,
        definition.engine,
        definition.limits.copies["epic"],
        definition.limits.copies["rare"],
    ) == ("cogs", "gow", 3, 4)


@pytest.mark.parametrize(
    "change",
    [
        "vocabulary: {colors: [Pink]}",
        "types: {vehicle: {}}",
        "types: {troop: {optional: [breaking_point]}}",
        "fields: {life: {min: 0}}",
        "switches: {mulligans: {default: 1}}",
    ],
)
def test_it_may_not_change_the_rules(tmp_path, change):
    assert [fault[:3] for fault in faults(tmp_path, f"extends: gow\n{change}")] == [
        ("bad-value", "game.yaml", 2)
    ]


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_the_built_in_games_are_in_the_same_format(tmp_path, game):
    text = files("cardwright.schema").joinpath(f"{game}.yaml").read_text("utf-8")
    assert load(tmp_path, text).definition.to_json() == builtin_definition(game).to_json()
    without_engine = load(tmp_path, text.replace(f"engine: {game}\n", "")).definition
    assert without_engine.to_json() == builtin_definition(game).to_json() | {"engine": None}


def test_the_manuals_worked_game_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs/own-games.md").read_text("utf-8")
    blocks = dict(re.findall(r"```\w*\n# (\S+)\n(.*?)```", page, re.DOTALL))
    loaded = project(tmp_path, blocks)
    assert len(cards(loaded)) == 3 and loaded.decks[0].legal
