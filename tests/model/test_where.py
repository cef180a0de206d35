import pytest

from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.where import faults, matcher

GAME = GameDefinition.model_validate(
    {
        "id": "g",
        "name": "G",
        "fields": {
            "faction": {"kind": "choice", "values": ["Ember", {"name": "Deep Tide", "forms": ["Sea"]}]},
            "colors": {"kind": "list"},
            "cost": {"kind": "number or text", "aliases": ["mana"]},
            "unique": {"kind": "flag"},
        },
        "types": {"creature": {}, "spell": {"aliases": ["sorcery"]}},
    }
)
CARDS = [
    Card("pup", "Pup", "creature", {"faction": "Ember", "cost": 1, "colors": ("Red",)}, tags=("Beast",)),
    Card("eel", "Eel", "creature", {"faction": "Deep Tide", "cost": 3, "colors": ("Red", "Blue")}),
    Card("wave", "Wave", "spell", {"faction": "Deep Tide", "cost": "X", "unique": True}),
    Card("debt", "Debt", "spell", {"cost": -1, "unique": False}),
]


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ({}, "Pup Eel Wave Debt"),
        ({"type": "creature"}, "Pup Eel"),
        ({"Card Type": "Sorcery"}, "Wave Debt"),
        ({"faction": "deep-tide"}, "Eel Wave"),
        ({"faction": "sea", "type": "spells"}, "Wave"),
        ({"name": ["pup", "Wave"]}, "Pup Wave"),
        ({"faction": {"not": "Ember"}}, "Eel Wave Debt"),
        ({"faction": {"not": ["Ember", "Deep Tide"]}}, "Debt"),
        ({"colors": "blue"}, "Eel"),
        ({"colors": {"not": "Blue"}}, "Pup Wave Debt"),
        ({"tag": "Beast"}, "Pup"),
        ({"cost": 1}, "Pup"),
        ({"cost": "x"}, "Wave"),
        ({"mana": {"max": 2}}, "Pup Debt"),
        ({"cost": {"min": 1, "max": 3}}, "Pup Eel"),
        ({"cost": {"not": {"min": 0}}}, "Wave Debt"),
        ({"unique": True}, "Wave"),
        ({"unique": "no"}, "Pup Eel Debt"),
    ],
)
def test_which_cards_fit(where, names):
    assert [card.name for card in filter(matcher(where, GAME), CARDS)] == names.split()
    assert not list(faults(where, GAME))


def test_faults_say_where_they_are_and_what_was_meant():
    where = {"fation": "Ember", "type": {"not": ["spell", "creture"]}, "cost": {"min": 3, "max": 1}}
    assert [(fault.path, fault.code, fault.help) for fault in faults(where, GAME)] == [
        (("fation",), "unknown-field", 'did you mean "faction"?'),
        (("type", "not", 1), "bad-value", 'did you mean "creature"?'),
        (("cost",), "bad-value", 'swap "min" and "max"'),
    ]
