"""Each construction is played, and does what its words say."""

from pathlib import Path

from ruamel.yaml import YAML

from cardwright.effects.walk import walk
from tests.support.language import Line, guide_examples
from tests.support.scenarios import scenario_tests

FOLDER = Path(__file__).parent / "constructions"
_VARIANTS = (
    "kind",
    "keyword",
    "deed",
    "change",
    "against",
    "relation",
    "span",
    "pick",
    "mode",
    "split",
    "to",
    "of",
)

test_construction = scenario_tests(FOLDER)


def constructions_in(lines):
    """Each operation, with its variant if it has them: "event death", "permission taunt"."""
    found = set()
    for line in lines:
        for node in walk(line.read().effect):
            values = (getattr(node, field, None) for field in _VARIANTS if node.op != "start storm")
            found.add(" ".join([node.op, *(value for value in values if isinstance(value, str))]))
    return found


def test_everything_that_the_guide_teaches_has_a_scenario():
    played = []
    for path in FOLDER.glob("*.yaml"):
        file = YAML(typ="safe").load(path)
        kinds = {text: card.get("type", "") for card in file["cards"] for text in card.get("abilities", ())}
        played += [Line(shown["name"], file["game"], kinds[shown["name"]]) for shown in file["scenarios"]]
    # Uniqueness is a rule of deck building, and does nothing in play.
    assert sorted(constructions_in(guide_examples()) - constructions_in(played)) == ["unique"]
