"""Lines are composed together with their effects, without the compiler, which must then agree.

CARDWRIGHT_TEXT_SCALE=50 tries fifty times as many lines.
"""

import ast
import os
from pathlib import Path

import pytest

from cardwright.effects.walk import walk
from tests.support.generator import canonical as canonical_module
from tests.support.generator.canonical import canonical
from tests.support.generator.lines import generated
from tests.support.language import Line, language

LINES = 300 * int(os.environ.get("CARDWRIGHT_TEXT_SCALE", "1"))


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_a_line_that_compiles_has_the_effect_that_it_was_written_for(game):
    misread, operations, compiled = [], set(), 0
    for seed in range(LINES):
        text, expected = generated(game, seed)
        line = Line(text, game)
        if (effect := language(game).plain_effect(text, line.bearer)) is None:
            continue
        if any(problem.code == "ambiguous" for problem in line.read().problems):
            continue
        compiled += 1
        operations |= {node.op for node in walk(effect)}
        if canonical(effect) != canonical(expected):
            misread.append(f"{text}\n    is read as {line.said()}")
    assert not misread, "\n".join(sorted(misread, key=len)[:20])
    assert compiled > 0.85 * LINES
    assert len(operations) > 50


@pytest.mark.parametrize(
    "lines",
    [
        "Stun all enemies that aren't Elves or Orcs.|Stun all enemies that aren't Elves.",
        "Stun all Red or Blue enemies.|Stun all Red Blue enemies.",
        "Stun all enemy Troops.|Stun all enemies.",
        "Stun all enemy Troops.|Stun all Troops.",
        "Stun an enemy.|Stun a random enemy.",
        "Stun an enemy and Web it.|Stun an enemy and Web an enemy.",
        "Draw a card if there is a Storm.|Draw a card unless there is a Storm.",
        "Draw a card if you have 3 or less Gold.|Draw a card if you have less than 3 Gold.",
        "If there is a Storm, draw a card and pool a Gem.|If there is a Storm, draw a card. Pool a Gem.",
        "Gain 2 Armor.|Gain 2 Armor this turn.",
    ],
)
def test_the_common_form_keeps_different_meanings_apart(lines):
    first, second = (canonical(Line(f"-1: {text}").effect()) for text in lines.split("|"))
    assert first != second


def test_the_generator_knows_only_the_effects():
    imported = {
        name
        for file in Path(canonical_module.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in ([node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names])
    }
    ours = {name for name in imported if name.startswith(("cardwright", "tests"))}
    assert ours
    assert [
        name for name in ours if not name.startswith(("cardwright.effects", "tests.support.generator"))
    ] == []
