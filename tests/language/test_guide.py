"""The guide's examples compile, and keep the meaning that golden.jsonl holds for them.

After adding examples, `python -m tests.language.test_guide` records them. It never changes a recorded
meaning: to do that on purpose, delete its line first.
"""

import json
from dataclasses import fields
from pathlib import Path

from cardwright.effects.codec import from_json
from cardwright.effects.node import NODES, Node
from cardwright.effects.walk import walk
from tests.support.language import Line, guide_examples, guide_refusals

OF_A_PROJECT = ("perform", "named", "field is")
"""These need a project's own keywords or fields, and have tests of their own."""
GOLDEN = Path(__file__).with_name("golden.jsonl")


def recorded():
    rows = map(json.loads, GOLDEN.read_text("utf-8").splitlines())
    return {Line(text, game, kind): effect for game, kind, text, effect in rows}


def shortest(value):
    """JSON without the fields that hold their defaults, so that a new field changes no record."""
    if isinstance(value, Node):
        given = [field.name for field in fields(value) if getattr(value, field.name) != field.default]
        return {value.tag: value.op, **{name: shortest(getattr(value, name)) for name in given}}
    return [shortest(item) for item in value] if isinstance(value, tuple) else value


def test_every_example_compiles_with_no_warning():
    assert len(guide_examples()) > 300
    assert [f"{line}: {found.message}" for line in guide_examples() for found in line.read().problems] == []


def test_what_the_guide_shows_as_refused_is_refused_with_that_code():
    assert len(guide_refusals()) > 15
    for line, code in guide_refusals():
        reading = line.read()
        assert reading.effect is None, line
        assert code is None or [problem.code for problem in reading.problems] == [code], line


def test_the_examples_use_every_operation():
    used = {node.op for line in guide_examples() for node in walk(line.read().effect)}
    assert set(NODES) - used == {"manual", "printed", *OF_A_PROJECT}


def test_text_that_compiled_keeps_its_meaning():
    golden = recorded()
    assert [str(line) for line in guide_examples() if line not in golden] == []
    assert [str(line) for line, effect in golden.items() if line.read().effect != from_json(effect)] == []


if __name__ == "__main__":
    known = recorded()
    with GOLDEN.open("a", encoding="utf-8", newline="\n") as file:
        for new in (line for line in guide_examples() if line not in known):
            row = [new.game, new.type, new.text, shortest(new.effect())]
            print(json.dumps(row, ensure_ascii=False, separators=(",", ":")), file=file)
