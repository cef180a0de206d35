"""Whatever is added to the IR must be run by the engine."""

from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest

import cardwright.engine
from cardwright.effects import abilities, expressions, rules, steps
from cardwright.effects.node import NODES
from cardwright.effects.shapes import alternatives, shapes
from cardwright.engine import reading
from cardwright.engine.decisions import SetupError
from cardwright.engine.start import match_class, start_match
from tests.support.engine import GAMES, bundle_of, card

# The steps that speak of Gems, statuses, Columns and Storms, which idc's language has no words for,
# and those of counters on cards, countering and blocks, which gow's has none for.
NOT_IN = {
    "gow": {"change counters", "counter", "withdraw"},
    "idc": {
        *("choose area", "choose color", "inflict", "inflict random", "move status", "pool"),
        *("reposition", "exchange", "strike", "start storm", "extend storm", "end storm"),
    },
}
SOURCE = "".join(path.read_text("utf-8") for path in Path(cardwright.engine.__file__).parent.rglob("*.py"))


@pytest.mark.parametrize("game", GAMES)
def test_every_step_has_a_runner(game):
    missing = set(get_args(steps.Step)) - set(match_class(game).verbs.runners)
    assert {step.op for step in missing} == NOT_IN[game]


@pytest.mark.parametrize(
    ("union", "table"),
    [
        (expressions.Selector, reading.SELECTORS),
        (expressions.Filter, reading.FILTERS),
        (expressions.Amount, reading.AMOUNTS),
        (expressions.Condition, reading.CONDITIONS),
    ],
)
def test_every_expression_has_a_reader(union, table):
    assert set(get_args(union)) == set(table)


def test_every_other_operation_is_named_by_the_engine():
    unions = (steps.Step, expressions.Selector, expressions.Filter, expressions.Amount, expressions.Condition)
    tabled = {kind for union in unions for kind in get_args(union)}
    # These are reached through their fields, or by `parts_of`.
    parts = {steps.Entry, abilities.Compound, abilities.Manual}
    for op, kind in NODES.items():
        assert (
            kind in tabled | parts
            or f'"{op}"' in SOURCE
            or f"{kind.__name__})" in SOURCE
            or f"{kind.__name__}," in SOURCE
        ), op


@pytest.mark.parametrize(
    "words", [expressions.EventKind, expressions.StateName, expressions.Relation, rules.Deed, rules.Keyword]
)
def test_every_event_state_relation_deed_and_keyword_is_named_by_the_engine(words):
    assert [word for word in get_args(words) if f'"{word}"' not in SOURCE] == []


def test_no_fixed_value_of_a_field_is_new_to_the_engine():
    """A word that the engine never names must be the last branch of some test, and so be listed here."""
    words = {
        word
        for op in NODES
        for shape in shapes(op).values()
        for hint in alternatives(shape.type)
        if get_origin(hint) is Literal
        for word in get_args(hint)
    }
    spans = {f"{how} {whose} turn" for how in ("through", "during") for whose in ("your", "opponent's")}
    last_branches = {"down", "lowest", "target", "tails", "opponent", "rarity", "tag", "swap", *spans}
    assert {word for word in words if f'"{word}"' not in SOURCE} <= last_branches


def test_a_step_of_another_game_is_refused_before_play():
    stray = card("Stray", "combatant", abilities.Activated(abilities.Spell(1), (steps.EndStorm(),)), health=1)
    with pytest.raises(SetupError, match='Stray: this game has no "end storm" step'):
        start_match(bundle_of("idc", [stray]), [{"Stray": 1}, {}])
