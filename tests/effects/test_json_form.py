import copy
import json
import re
import runpy
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.bundle import Bundle, BundleAbility, BundleCard
from cardwright.effects.codec import EffectFormatError, from_json, to_json
from cardwright.effects.node import NODES
from cardwright.effects.schema import effects_schema
from cardwright.effects.walk import rewrite, walk
from tests.support.engine import GAMES, Inventor
from tests.support.language import ROOT, gow

DRAW = a.Activated(a.Spell(2), (s.Draw("you", x.Number(3)),))
DRAW_JSON = {
    "kind": "activated",
    "prefix": {"op": "spell", "cost": 2},
    "steps": [
        {
            "op": "draw",
            "player": "you",
            "count": {"op": "number", "value": 3, "printed": True},
            "result": None,
        }
    ],
    "limit": None,
    "condition": None,
    "any_turn": False,
}
PAGE = ROOT / "docs" / "effects.md"


def bundle_with(effect, **changes):
    card = BundleCard("elan", "Élan", "troop", {"attack": 1}, (BundleAbility("text", effect, "Title"),))
    return {**Bundle("gow", "gow", {"turn_limit": 9}, {}, (card,)).to_json(), **changes}


@cache
def validator():
    return Draft202012Validator(effects_schema())


def schema_accepts(effect_json):
    bundle = bundle_with(a.Manual())
    bundle["cards"][0]["abilities"][0]["effect"] = effect_json
    return validator().is_valid(bundle)


def test_the_json_form_names_operations_and_writes_every_field():
    assert to_json(DRAW) == DRAW_JSON
    assert from_json(DRAW_JSON) == DRAW
    assert to_json(a.Manual()) == {"kind": "manual"}


@pytest.mark.parametrize("game", GAMES)
def test_any_effect_survives_json_and_fits_the_schema(game):
    inventor = Inventor(game, 0)
    effects = [inventor.ability("combatant" if game == "idc" else "troop") for _ in range(300)]
    for effect in effects:
        assert from_json(json.loads(json.dumps(to_json(effect)))) == effect
    assert all(schema_accepts(to_json(effect)) for effect in effects[:12])
    assert len({node.op for node in walk(tuple(effects))}) > 0.8 * len(NODES)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["kind"], "miracle", "effect: unknown operation 'miracle'"),
        (["steps", 0, "op"], "teleport", "effect.steps[0]: unknown operation 'teleport'"),
        (["steps", 0, "op"], "Draw", "unknown operation 'Draw'"),
        (["steps", 0, "op"], ["draw"], "unknown operation"),
        (["steps", 0], {"op": "this"}, "unknown operation 'this'"),
        (["steps", 0], {"op": "draw", "player": "you"}, "needs the field 'count'"),
        (["steps", 0, "twice"], True, "has no field 'twice'"),
        (["steps", 0, "player"], "dealer", "effect.steps[0].player: 'dealer' is not allowed"),
        (["steps", 0, "count"], 3, "effect.steps[0].count: 3 is not allowed"),
        (["steps"], {}, "effect.steps"),
        (["prefix"], None, "effect.prefix"),
        (["prefix", "cost"], "2", "effect.prefix.cost"),
        (["prefix", "cost"], True, "effect.prefix.cost"),
        (["prefix", "cost"], 2.5, "effect.prefix.cost"),
        (["any_turn"], 0, "effect.any_turn"),
    ],
)
def test_the_reader_and_the_schema_refuse_the_same_faults(path, value, message):
    faulty = holder = copy.deepcopy(DRAW_JSON)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    with pytest.raises(EffectFormatError, match=re.escape(message)):
        from_json(faulty)
    assert not schema_accepts(faulty)


def test_deep_nesting_is_refused():
    condition = {"op": "storm"}
    for _ in range(5000):
        condition = {"op": "not", "condition": condition}
    with pytest.raises(EffectFormatError, match="nested more than"):
        from_json({**DRAW_JSON, "condition": condition})


def test_a_bundle_reads_back_from_its_text():
    bundle = Bundle.from_json(bundle_with(DRAW))
    assert bundle.cards[0].abilities == (BundleAbility("text", DRAW, "Title"),)
    assert Bundle.loads(bundle.dumps()) == bundle
    assert json.loads(bundle.dumps()) == bundle_with(DRAW)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "deck"}, "not a bundle"),
        ({"version": 2}, "reads version 1, not 2"),
        ({"rules": []}, "bundle.rules"),
        ({"cards": [{"id": "x", "type": "troop", "fields": {}, "abilities": []}]}, "cards[0].name"),
    ],
)
def test_a_faulty_bundle_is_refused_by_the_reader_and_the_schema(changes, message):
    data = bundle_with(DRAW, **changes)
    with pytest.raises(EffectFormatError, match=re.escape(message)):
        Bundle.from_json(data)
    assert not validator().is_valid(data)


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000], ids=["empty", "cut short", "deep"])
def test_text_that_is_not_json_is_refused(text):
    with pytest.raises(EffectFormatError, match="not JSON"):
        Bundle.loads(text)


def test_walk_goes_parents_first_and_rewrite_copies_only_what_changes():
    assert [node.op for node in walk(DRAW)] == ["activated", "spell", "draw", "number"]
    changed = rewrite(DRAW, lambda node: x.Number(1) if isinstance(node, x.Number) else node)
    assert changed == a.Activated(a.Spell(2), (s.Draw("you", x.Number(1)),))
    assert changed.prefix is DRAW.prefix
    assert rewrite(DRAW, lambda node: node) is DRAW


def test_the_reference_page_is_current_and_lists_every_operation():
    page, script = PAGE.read_text("utf-8"), runpy.run_path(str(ROOT / ".ci" / "effects_page.py"))
    assert page.partition(script["MARK"])[2] == script["reference"](), "run `make schemas`"
    assert sorted(re.findall("^### `(.*)`$", page, re.MULTILINE)) == sorted(NODES)


def test_the_example_on_the_reference_page_is_what_its_text_compiles_to():
    text, shown = re.search(r"This is `(.*?)`.*?```json(.*?)```", PAGE.read_text("utf-8"), re.DOTALL).groups()
    assert from_json(json.loads(shown)) == gow(text)
    assert schema_accepts(json.loads(shown))
