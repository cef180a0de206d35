"""Each way of saying a thing in Iron Druid text equals a plain wording of it, and near misses are refused."""

import re
from pathlib import Path

import pytest

from tests.support.language import Line

TABLE = Path(__file__).with_name("wider_idc.txt").read_text("utf-8")
ENTRIES = [entry.splitlines() for entry in re.split(r"\n\n+", re.sub(r"(?m)^#.*\n", "", TABLE).strip())]


def line(text):
    typed = re.match(r"\[([a-z ]+)\] (.*)", text)
    return Line(typed[2], "idc", typed[1]) if typed else Line(text, "idc")


@pytest.mark.parametrize(
    ("plain", "wording"), [(plain, each) for plain, *rest in ENTRIES if plain != "Refused:" for each in rest]
)
def test_a_wording_equals_its_plain_form(plain, wording):
    assert line(plain).reworded(wording).effect() == line(plain).effect()


@pytest.mark.parametrize("text", [each for first, *rest in ENTRIES if first == "Refused:" for each in rest])
def test_a_near_miss_is_refused(text):
    assert line(text).read().effect is None


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("You get 5 magic each round.", "ambiguous"),
        ("Whenever your opponent plays a minion, they take 1 damage.", "ambiguous"),
        ("Draw two cards each turn.", "ambiguous"),
        ("Minions that attack this minion take 1 damage.", "never-triggers"),
    ],
)
def test_a_doubtful_line_compiles_with_a_warning(text, code):
    reading = line(text).read()
    assert reading.effect is not None
    assert [problem.code for problem in reading.problems] == [code]


def test_a_trigger_for_each_player_shares_a_line_with_other_abilities():
    draws, rule = "Each player draws an extra card each turn.", "Can't block."
    yours, theirs = line(draws).effect().parts
    assert line(f"{draws} {rule}").effect().parts == (yours, line(rule).effect(), theirs)
