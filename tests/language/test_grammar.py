"""Lark parses every line, by the grammar in grammar/."""

import subprocess
import sys
from functools import cache

import pytest

from cardwright.language.problems import Unreadable
from cardwright.language.syntax import grammars, parser
from cardwright.language.syntax.grammars import grammar_text
from tests.support.language import Line, guide_examples, language

_CHECK = """
import sys
if sys.argv.pop(1) == "blocked":
    sys.modules["lark"] = None
from cardwright.cli.main import main
main()
"""


def test_check_needs_lark(tmp_path):
    def check(lark):
        folder = tmp_path / lark
        folder.mkdir()
        (folder / "cardwright.yaml").write_text("game: idc\n", "utf-8")
        (folder / "cards").mkdir()
        card = "- {name: Omen, type: visitation, abilities: [Draw a card.]}\n"
        (folder / "cards" / "set.yaml").write_text(card, "utf-8")
        command = [sys.executable, "-c", _CHECK, lark, "check"]
        return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")

    allowed, blocked = check("allowed"), check("blocked")
    assert allowed.returncode == 0, allowed.stdout + allowed.stderr
    assert blocked.returncode != 0
    assert "lark" in blocked.stderr


def test_a_construct_that_is_taken_out_of_the_grammar_is_refused(monkeypatch):
    def compiled(text):
        return language("gow").compile(text, Line(text).bearer).effect

    with_price, plain = "-1: Spend 2 Gold to draw a card.", "-1: Draw a card."
    assert compiled(with_price)
    monkeypatch.setattr(grammars, "grammar_text", lambda name: grammar_text(name).replace(" | price", ""))
    monkeypatch.setattr(parser, "_lark", cache(parser._lark.__wrapped__))
    assert compiled(plain)
    with pytest.raises(Unreadable):
        compiled(with_price)


def test_the_saved_parser_reads_as_one_built_from_the_grammar(monkeypatch):
    def effects():
        return [language(line.game).compile(line.text, line.bearer).effect for line in guide_examples()[::2]]

    with_saved = effects()
    monkeypatch.setattr(parser, "_lark", cache(parser.build))
    assert effects() == with_saved
