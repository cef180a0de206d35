"""A project's own keywords do what their definitions say."""

from pathlib import Path

import pytest
import yaml

from cardwright import load_project
from cardwright.effects.bundle import Bundle
from cardwright.playtest.scenarios.files import Suite
from cardwright.playtest.scenarios.report import message
from tests.support import files
from tests.support.keywords import bearer, definitions, language

POST = {"type": "troop", "rarity": "common", "colors": ["red"], "attack": 2, "life": 10}

GOW = yaml.safe_load(Path(__file__).with_name("keyword_cases.yaml").read_text("utf-8"))


def project_with(root, game, cards=(), **vocabulary):
    settings = {"game": game, "vocabulary": vocabulary or {"keywords": definitions(game)}}
    contents = {"cardwright.yaml": yaml.safe_dump(settings), "cards/a.yaml": yaml.safe_dump(list(cards))}
    return files.write(root, contents)


def outcomes_of(root, scenario):
    (root / "scenarios").mkdir()
    (root / "scenarios" / "play.yaml").write_text(yaml.safe_dump(scenario), encoding="utf-8")
    (report,) = Suite(None).run_paths([root])
    return report.outcomes


def play(root, scenario):
    (outcome,) = outcomes_of(root, scenario)
    assert outcome.ok, message(outcome)


@pytest.fixture(scope="module")
def gow_outcomes(tmp_path_factory):
    """The cases share one project, so that its keywords are compiled once."""
    cards = [{**POST, "name": "Friend"}, {**POST, "name": "Foe"}, {**POST, "name": "Brute", "attack": 5}]
    scenarios = []
    for number, (abilities, steps, expected) in enumerate(GOW):
        cards.append({**POST, "name": f"Card {number}", "abilities": abilities})
        subject = {"card": f"Card {number}", "as": "Subject", "at": "front 1"}
        seats = {
            "you": {
                "board": [subject, {"card": "Friend", "at": "front 2"}],
                "hand": ["Skull Gem"] * 3,
                "deck": ["Skull Gem"] * 3,
            },
            "opponent": {"board": [{"card": "Foe", "at": "front 1"}, {"card": "Brute", "at": "front 2"}]},
        }
        steps = [{"cast": "Subject"} if step == "cast" else step for step in steps]
        scenarios.append({**seats, "steps": [*steps, {"expect": expected}]})
    return outcomes_of(
        project_with(tmp_path_factory.mktemp("keywords"), "gow", cards), {"scenarios": scenarios}
    )


@pytest.mark.parametrize("number", range(len(GOW)), ids=[abilities[0] for abilities, *_ in GOW])
def test_in_gems_of_war(gow_outcomes, number):
    assert gow_outcomes[number].ok, message(gow_outcomes[number])


def test_in_iron_druid_a_given_keyword_ends_with_the_turn(tmp_path):
    abilities = ["Spell 1: This minion gains Barbs 2.", "Spell 1: This minion takes 1 damage."]
    cards = [{"name": "Hag", "type": "combatant", "attack": 1, "health": 9, "abilities": abilities}]
    hurt, later = {"cast": "Hag", "ability": 2}, ["end_turn", "end_turn"]
    steps = [{"cast": "Hag"}, hurt, *later, hurt, {"expect": {"enemy god": {"health": 18}}}]
    seats = {"you": {"board": ["Hag"]}, "opponent": {}}
    play(project_with(tmp_path, "idc", cards), {"scenarios": [{**seats, "steps": steps}]})


@pytest.mark.parametrize(
    "text",
    [
        "-2: Brace 3 (Gain 3 Life.) and Dig.",
        "-2: Stun and Sunder a random enemy.",
        "-2: If you Dug this turn, Deep Dig 2.",
        "=1 PASSIVE: Barbs 2, Spell Power +1. Debt: (1)",
        "=1 PASSIVE: Reel 2: If Flush, give an ally Barbs 1.",
        "-2: An enemy Troop with Farewell loses Barbs.",
    ],
)
def test_a_line_is_said_back_with_its_keywords(text):
    gow = language("gow")
    effect = gow.read(text, bearer("gow")).effect
    assert effect is not None
    assert gow.plain_effect(gow.say(effect, bearer("gow")), bearer("gow")) == effect


@pytest.mark.parametrize(
    "text",
    [
        "-2: An enemy Troop Digs.",
        "-2: Gain Barbs X.",
        "=1 PASSIVE: Other allies have Barbs X, where X is this Troop's Armor.",
        "-2: Brace.",
        "=1 PASSIVE: Barbs.",
        "-2: Give an ally Dig.",
        "-2: Dig (or else).",
    ],
)
def test_a_keyword_that_is_misused_is_refused(text):
    assert language("gow").read(text, bearer("gow")).effect is None


def test_the_bundle_holds_what_a_keyword_does(tmp_path):
    cards = [{**POST, "name": "Subject", "abilities": ["-1: Deep Dig 2.", "=1 PASSIVE: Barbs 2."]}]
    bundle = load_project(project_with(tmp_path, "gow", cards)).bundle()
    assert Bundle.loads(bundle.dumps()).cards == bundle.cards


DOUBLING = [
    {"name": f"Step {chr(97 + at) * 2}", "does": f"Step {chr(98 + at) * 2}. " * 8} for at in range(10)
]


@pytest.mark.parametrize(
    ("keywords", "code", "words"),
    [
        ([{"name": "Dig N", "does": "Drow N cards."}], "unknown-word", "Drow"),
        ([{"name": "Dig N", "does": "Deal N damage."}], "unclear-target", "Deal N damage"),
        ([{"name": "Dig N", "does": "Draw a card."}], "bad-value", "Dig N"),
        ([{"name": "Dig", "does": "Draw N cards."}], "bad-value", "N"),
        ([{"name": "Dig N"}], "missing-field", "Dig N"),
        ([{"name": "Dig N", "does": "Draw N cards.", "when": "an ally dies"}], "bad-value", "an ally dies"),
        (
            [{"name": "Dig N", "does": "Bore N."}, {"name": "Bore N", "does": "Dig N."}],
            "circular-definition",
            "Bore N.",
        ),
        (
            [{"name": "Dig N", "does": "Bore N."}, {"name": "Bore N", "does": "Drow N cards."}],
            "unknown-word",
            "Drow",
        ),
        (
            [
                {"name": "Dig N", "does": "Step aa. Draw N cards."},
                *DOUBLING,
                {"name": "Step kk", "does": "Draw a card."},
            ],
            "too-large",
            None,
        ),
    ],
)
def test_a_bad_definition_gets_one_error_and_its_cards_none(tmp_path, keywords, code, words):
    cards = [{**POST, "name": name, "abilities": ["-1: Dig 2."]} for name in ("One", "Two")]
    root = project_with(tmp_path, "gow", cards, keywords=keywords)
    (error,) = load_project(root).errors
    assert (error.code, error.place.file) == (code, "cardwright.yaml")
    line = (root / "cardwright.yaml").read_text("utf-8").splitlines()[error.place.line - 1]
    assert words in (None, line[error.place.column - 1 : error.place.end_column - 1])


def test_a_game_definition_may_define_keywords(tmp_path):
    game = {
        "extends": "gow",
        "name": "Ours",
        "vocabulary": {"keywords": [{"name": "Dig N", "does": "Draw N cards."}]},
    }
    cards = [{**POST, "name": "One", "abilities": ["-1: Dig 2."]}]
    contents = {
        "cardwright.yaml": "game: game.yaml",
        "game.yaml": yaml.safe_dump(game),
        "cards/a.yaml": yaml.safe_dump(cards),
    }
    assert load_project(files.write(tmp_path, contents)).diagnostics == ()


def test_drawing_a_card_with_a_keyword_searches_the_deck(tmp_path):
    lines = {
        "Seeker": ["-0: Draw a card with Farewell."],
        "Martyr": ["=0 PASSIVE: Farewell: Dig."],
        "Imp": [],
    }
    cards = [{**POST, "name": name, "abilities": abilities} for name, abilities in lines.items()]
    you = {"board": ["Seeker"], "hand": [], "deck": ["Imp", "Martyr", "Imp"]}
    steps = [{"cast": "Seeker"}, {"expect": {"you": {"hand": 1, "deck": 2}, "Martyr": {"zone": "hand"}}}]
    play(project_with(tmp_path, "gow", cards), {"scenarios": [{"you": you, "steps": steps}]})
