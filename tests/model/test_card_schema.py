"""The generated schemas and the checker give the same verdicts."""

import json

import pytest
from jsonschema import Draft202012Validator

from cardwright.model.builtin import builtin_definition
from cardwright.model.card_schema import cards_schema
from tests.support.files import TROOP, project, run

ASP = {"name": "Asp", "type": "troop", "rarity": "rare", "colors": ["red"], "attack": 1, "life": 2}
AXE = {"name": "Axe", "type": "weapon", "rarity": "epic", "attack": 1, "breaking_point": 2}
GOW = Draft202012Validator(cards_schema(builtin_definition("gow")))


def without(card, *keys):
    return {key: value for key, value in card.items() if key not in keys}


SOUND = [
    [ASP, AXE, {"name": 1984, "type": "hero", "flavor": None}],
    [ASP | {"rarity": "Ultra-Rare", "colors": "Blue/Yellow", "tags": ["dwarves"], "kingdom": "Pan’s Vale"}],
    [without(AXE, "breaking_point", "type") | {"BP": 1, "Type": "Weapon", "rarity": "legend"}],
    [
        ASP
        | {
            "abilities": ["-1: Draw a card.", {"text": "Sing.", "manual": True, "name": "Song"}],
            "extra": {"a": [1]},
        }
    ],
    [{"name": "Idea", "draft": True, "rarity": "shiny"}],
    {"defaults": without(ASP, "name"), "cards": [{"name": "A"}, {"name": "B", "type": "weapon", "bp": 1}]},
]
FAULTY = [
    *([without(ASP, key)] for key in ASP),
    *(
        [ASP | change]
        for change in ({"life": 0}, {"attack": -1}, {"attack": True}, {"attack": 1.5}, {"attack": None})
    ),
    *(
        [ASP | change]
        for change in ({"rarity": "uncommon"}, {"colors": ["pink"]}, {"colors": []}, {"tags": ["Robot"]})
    ),
    *([ASP | change] for change in ({"kingdom": "Oz"}, {"atack": 1}, {"type": "gem"}, {"life": 1_000_001})),
    [ASP | {"abilities": [{"name": "No text"}]}],
    [AXE | {"life": 1}],
    {"defaults": {"type": "weapon"}, "cards": [without(AXE, "type", "breaking_point")]},
    {"defaults": {"kingdom": "Oz"}, "cards": [ASP]},
    {"cards": [ASP], "colour": "red"},
]


@pytest.mark.parametrize(("document", "sound"), [*((d, True) for d in SOUND), *((d, False) for d in FAULTY)])
def test_same_verdict(tmp_path, document, sound):
    assert GOW.is_valid(document) == sound
    assert (project(tmp_path, {"cards/a.json": json.dumps(document)}).errors == ()) == sound


def test_an_error_names_its_field():
    assert [error.message for error in GOW.iter_errors([without(ASP, "life")])] == [
        "'life' is a required property"
    ]


def test_a_projects_schemas_know_its_cards_and_words(tmp_path):
    settings = "game: gow\nlimits: {copies: {common: 6}}\nvocabulary: {tags: [Robot]}"
    project(tmp_path, {"cardwright.yaml": settings, "cards/a.yaml": f"- {{name: Asp, {TROOP}}}"})
    assert run("schema", tmp_path, "-o", tmp_path / "out").exit_code == 0
    schemas = {
        name: json.loads((tmp_path / f"out/{name}.schema.json").read_bytes()) for name in ("cards", "deck")
    }
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    assert Draft202012Validator(schemas["cards"]).is_valid([ASP | {"tags": ["Robot"]}])
    decks = [{"Asp": 6, "Skull Gem": 15}, {"Asp": 7}, {"Skull Gem": 16}, {"Asp": 0}, {"Wasp": 1}]
    assert [Draft202012Validator(schemas["deck"]).is_valid({"cards": d}) for d in decks] == [
        True,
        *[False] * 4,
    ]
