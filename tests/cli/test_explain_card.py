import json

import pytest

from tests.support.files import run, write


def explained(tmp_path, monkeypatch, files, name="Asp"):
    monkeypatch.chdir(write(tmp_path, {"cardwright.yaml": "game: gow", **files}))
    result = run("explain", name, "--format", "json")
    return result.exit_code, [json.loads(line)["diagnostics"] for line in result.stdout.splitlines()]


GOOD, BAD = "-2: Draw a card.", "-3: Posion an enemy."
HERO = "- name: Asp\n  type: hero\n  abilities:\n"


@pytest.mark.parametrize(
    ("file", "text", "code"),
    [
        ("a.csv", f"Name,Type,Ability 1,Ability 2\nAsp,hero,{GOOD},{BAD}\n", "unknown-word"),
        ("a.csv", f'Name,Type,Abilities\nAsp,hero,"{GOOD}\n{BAD}"\n', "unknown-word"),
        ("a.csv", f"Name,Type,Ability 1,Ability 2\nAsp,hero,{GOOD},#NAME?\n", "bad-prefix"),
        ("a.yaml", f'- {{name: Asp, type: hero, abilities: ["{GOOD}", "{BAD}"]}}', "unknown-word"),
        ("a.yaml", f"{HERO}  - {GOOD}\n  - >\n    -3: Stun\n    an enmey.\n", "unknown-word"),
    ],
)
def test_each_ability_gets_its_own_faults(tmp_path, monkeypatch, file, text, code):
    status, found = explained(tmp_path, monkeypatch, {f"cards/{file}": text})
    assert (status, [[d["code"] for d in each] for each in found]) == (1, [[], [code]])


def test_a_mistyped_name_suggests_the_card(tmp_path, monkeypatch):
    _, found = explained(
        tmp_path, monkeypatch, {"cards/a.yaml": "- {name: Tomb Asp, type: hero}"}, "Tomb Aps"
    )
    assert found[0][0]["help"] == 'did you mean the card "Tomb Asp"?'


def test_a_built_in_card_is_known(tmp_path, monkeypatch):
    assert explained(tmp_path, monkeypatch, {}, "skull gem") == (0, [[]])
