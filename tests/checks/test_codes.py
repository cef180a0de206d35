"""The examples that `explain --code` and the docs show are true."""

import re
import runpy
from pathlib import Path

import pytest
from PIL import Image

from cardwright.checks.registry import LINTS, all_codes
from cardwright.diagnostics.codes import DECK_CODES, FILE_CODES, KEYWORD_CODES, TEXT_CODES
from tests.support import files
from tests.support.lints import codes

ROOT = Path(__file__).parent.parent.parent
ASP = "- name: Tomb Asp\n  type: troop\n  rarity: common\n  colors: [blue]\n  attack: 1\n  life: 2\n"
CARD_FILES = {
    "bad-file": ASP + "  abilities:\n  EXAMPLE\n",
    "duplicate-key": "defaults: {type: hero}\ncards: [{name: Asp, INSIDE}]\n",
    "missing-field": "- EXAMPLE\n",
    "duplicate-name": "defaults: {type: hero}\ncards: EXAMPLE\n",
}
DECK_FILES = {"uncastable": "5 Tomb Asp\nEXAMPLE\n", "deck-quota": "1 Warden\nEXAMPLE\n"}


def each(group):
    return pytest.mark.parametrize("code", group, ids=lambda code: code.name)


@each([*(code for code in TEXT_CODES if code.bad), *(lint.code for lint in LINTS if not lint.code.defined)])
def test_a_text_example_gets_its_code_and_the_mended_one_gets_nothing(code):
    on = "weapon| " if code.name == "bonus-not-allowed" else ""
    assert codes(on + code.bad, code.game) == [code.name]
    assert codes(code.good, code.game) == []


def with_keyword(root, keyword, line):
    settings = f"game: gow\nvocabulary: {{keywords: [{keyword}]}}\nlint: {{ignore: [unused-keyword]}}"
    written = {"cardwright.yaml": settings, "cards/a.yaml": f'{ASP}  abilities: ["{line}"]\n'}
    return files.codes(files.project(root, written))


@each([lint.code for lint in LINTS if lint.code.defined])
def test_an_example_that_needs_a_keyword_gets_its_code(code, tmp_path):
    assert with_keyword(tmp_path, code.defined, code.bad) == [code.name]
    assert with_keyword(tmp_path, code.defined, code.good) == []


@each([code for code in KEYWORD_CODES if code.bad])
def test_an_example_of_a_definition_gets_its_code(code, tmp_path):
    assert with_keyword(tmp_path, code.bad, "-1: Dig.") == [code.name]
    assert with_keyword(tmp_path, code.good, "-1: Dig.") == []


def card_file(code, example):
    if code.name in CARD_FILES:
        return CARD_FILES[code.name].replace("EXAMPLE", example).replace("INSIDE", example[1:-1])
    return re.sub(rf"  {example.split(':')[0]}:.*\n", "", ASP) + f"  {example}\n"


@each(FILE_CODES)
def test_a_file_example_gets_its_code_and_the_mended_one_does_not(code, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8)).save(tmp_path / "art" / "asp.png")
    bad, good = (files.project(tmp_path, {"cards/a.yaml": card_file(code, e)}) for e in (code.bad, code.good))
    assert code.name in files.codes(bad)
    assert code.name not in files.codes(good)


@each(DECK_CODES)
def test_a_deck_example_has_one_fault_of_its_code_that_the_mended_one_lacks(code, tmp_path):
    cards = ASP + '  abilities: ["-2: Poison an enemy."]\n- {name: Warden, type: hero}\n'
    cards += f"- {{name: Sheep, {files.TROOP}, token: true}}\n"

    given = re.search(", with the (rule|format) (.*)", code.bad)
    stated = {"rule": "limits: {rules: [GIVEN]}", "format": "formats: GIVEN"}[given[1]] if given else ""
    settings = "game: gow\n" + (stated.replace("GIVEN", given[2]) if given else "")

    def count(example):
        lines = example.split(", with")[0].replace(" and ", "\n")
        deck = DECK_FILES.get(code.name, "EXAMPLE\n").replace("EXAMPLE", lines)
        project = files.project(
            tmp_path, {"cardwright.yaml": settings, "cards/a.yaml": cards, "decks/a.txt": deck}
        )
        return files.codes(project).count(code.name)

    assert count(code.bad) == count(code.good) + 1


def test_explain_gives_the_reason_of_every_code():
    for name, code in all_codes().items():
        status, said = files.run_json("explain", "--code", name)
        assert (status, said["reason"], said["bad"]) == (0, code.reason, code.bad)


def test_explain_lints_a_line_and_still_calls_it_compiled():
    _, said = files.run_json("explain", "-0: Gain 1 Armor.", "--game", "gow")
    assert said["compiled"]
    assert [diagnostic["code"] for diagnostic in said["diagnostics"]] == ["endless-loop"]


def test_the_page_is_current_and_has_every_code():
    written = (ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8")
    assert written == runpy.run_path(str(ROOT / ".ci" / "diagnostics_page.py"))["page"](), (
        "run `make schemas`"
    )
    assert set(re.findall(r"^### (.+)$", written, re.MULTILINE)) == set(all_codes())
