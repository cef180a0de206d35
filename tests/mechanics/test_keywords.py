"""A project's own keywords do what their definitions say."""

import pytest
import yaml

from cardwright import load_project
from cardwright.effects.bundle import Bundle
from cardwright.playtest.scenarios.files import Suite
from cardwright.playtest.scenarios.report import message
from tests.support import files
from tests.support.keywords import bearer, definitions, language

POST = {"type": "troop", "rarity": "common", "colors": ["red"], "attack": 2, "life": 10}

# The subject's abilities, the steps after it is set down beside a Friend and opposite a Foe, and what is expected.
GOW = """
- [["-0: Brace 3."], [cast], {Subject: {life: 13}}]
- [["-0: Brace 2 for each allied Troop."], [cast], {Subject: {life: 14}}]
- [["-0: Sunder all enemy Troops."], [cast], {Foe: {life: 8}, Brute: {life: 5}, you: {hand: 4}}]
- [["-0: Give an ally 1 Armor. Sunder an enemy Troop."], [{cast: Subject, choose: [Friend, Brute]}], {Brute: {life: 5}, Friend: {life: 10}}]
- [["-0: Mend another allied Troop for 2."], [cast], {Friend: {life: 10}}]
- [["-0: Brace 3.", "=0 ADVANCED PASSIVE: Whenever you Brace, gain that much Gold."], [cast, cast], {you: {counters: {gold: 6}}}]
- [["-0: Sunder all enemy Troops.", "=0 ADVANCED PASSIVE: When an enemy is Sundered, Stun it."], [cast], {Foe: {statuses: [stun]}, Brute: {statuses: [stun]}}]
- [["-0: Sunder all enemy Troops.", "=0 ADVANCED PASSIVE: When you Sunder, gain 1 Gold."], [cast], {you: {counters: {gold: 1}}}]
- [["-0: If you Braced this turn, gain 1 Gold. Brace 1."], [cast, cast], {you: {counters: {gold: 1}}}]
- [["-0: Take 1 damage.", "=0 PASSIVE: Barbs 2."], [cast, cast], {enemy hero: {life: 33}}]
- [["-0: Take 1 damage.", "=0 ADVANCED PASSIVE: Barbs 2."], [cast, cast], {enemy hero: {life: 31}}]
- [["-0: Take 1 damage.", "=1 PASSIVE: Barbs 2."], [cast], {enemy hero: {life: 35}}]
- [["-0: Take 20 damage.", "=0 PASSIVE: Barbs 2."], [cast], {enemy hero: {life: 33}}]
- [["-0: Give another allied Troop Barbs 1. Deal 1 damage to it twice."], [cast], {enemy hero: {life: 33}}]
- [["-0: Give an enemy Troop Barbs 3. Deal 1 damage to it."], [{cast: Subject, choose: [Foe]}], {your hero: {life: 32}}]
- [["-0: Gain Barbs 1 this turn.", "-0: Take 1 damage."], [cast, end_turn, end_turn, {cast: Subject, ability: 2}], {enemy hero: {life: 35}}]
- [["-0: Deal 1 damage to all allied Troops.", "=0 PASSIVE: Other allied Troops have Barbs 4."], [cast], {enemy hero: {life: 31}}]
- [["-0: This Troop loses Barbs. Take 1 damage.", "=0 PASSIVE: Barbs 2."], [cast], {enemy hero: {life: 35}}]
- [["-0: This Troop loses Barbs. Gain Barbs 1. Take 1 damage.", "=0 PASSIVE: Barbs 2."], [cast], {enemy hero: {life: 34}}]
- [["-0: Gain 1 Gold for each ally with Barbs.", "=9 PASSIVE: Barbs 2."], [cast], {you: {counters: {gold: 1}}}]
- [["-0: Give another allied Troop Barbs 1. Give each ally with Barbs 2 Armor."], [cast], {Friend: {armor: 2}, Subject: {armor: 0}}]
- [["-0: Gain Barbs 1.", "=0 PASSIVE: When an ally gains Barbs, gain 1 Gold."], [cast], {you: {counters: {gold: 1}}}]
- [["-0: Deal 1 damage to all enemy Troops.", "=0 PASSIVE: Spell Power +2."], [cast], {Foe: {life: 7}}]
- [["=0 PASSIVE: Debt: (3)"], [{refused: {attack: Subject, target: Foe}}, end_turn], {Subject: {life: 7}}]
- [["-0: Destroy this Troop.", "=0 PASSIVE: Farewell: Gain 2 Gold."], [cast], {you: {counters: {gold: 2}}}]
- [["-0: This Troop loses Farewell. Destroy this Troop.", "=0 PASSIVE: Farewell: Gain 2 Gold."], [cast], {you: {counters: {gold: 0}}}]
- [["-0: Destroy another allied Troop.", "=0 PASSIVE: Vigil: Gain Armor equal to its Attack."], [cast], {Subject: {armor: 2}}]
- [["-0: Take 2 damage.", "-0: Take 3 damage.", "=0 ADVANCED PASSIVE: Reel 3: Gain 1 Gold."], [cast, {cast: Subject, ability: 2}], {you: {counters: {gold: 1}}}]
- [["-0: Gain 1 Armor. Flush: Gain 4 instead."], [cast], {Subject: {armor: 4}}]
- [["-0: Gain 1 Armor. Hoard 4: Gain 4 instead."], [cast], {Subject: {armor: 1}}]
- [["=0 PASSIVE: +3 Attack while Hoard 4 is not active for you."], [], {Subject: {attack: 5}}]
"""


def project_with(root, game, cards=(), **vocabulary):
    settings = {"game": game, "vocabulary": vocabulary or {"keywords": definitions(game)}}
    contents = {"cardwright.yaml": yaml.safe_dump(settings), "cards/a.yaml": yaml.safe_dump(list(cards))}
    return files.write(root, contents)


def play(root, scenario):
    (root / "scenarios").mkdir()
    (root / "scenarios" / "play.yaml").write_text(yaml.safe_dump(scenario), encoding="utf-8")
    ((outcome,),) = (report.outcomes for report in Suite(None).run_paths([root]))
    assert outcome.ok, message(outcome)


@pytest.mark.parametrize(
    ("abilities", "steps", "expected"),
    yaml.safe_load(GOW),
    ids=lambda v: v[0] if isinstance(v, list) and v and str(v[0])[0] in "-=" else "",
)
def test_in_gems_of_war(tmp_path, abilities, steps, expected):
    cards = [{**POST, "name": name} for name in ("Friend", "Foe")]
    cards += [{**POST, "name": "Brute", "attack": 5}, {**POST, "name": "Subject", "abilities": abilities}]
    seats = {
        "you": {
            "board": [{"card": "Subject", "at": "front 1"}, {"card": "Friend", "at": "front 2"}],
            "hand": ["Skull Gem"] * 3,
            "deck": ["Skull Gem"] * 3,
        },
        "opponent": {"board": [{"card": "Foe", "at": "front 1"}, {"card": "Brute", "at": "front 2"}]},
    }
    steps = [{"cast": "Subject"} if step == "cast" else step for step in steps]
    play(
        project_with(tmp_path, "gow", cards),
        {"scenarios": [{**seats, "steps": [*steps, {"expect": expected}]}]},
    )


def test_in_iron_druid_a_given_keyword_ends_with_the_turn(tmp_path):
    abilities = ["Spell 1: This minion gains Barbs 2.", "Spell 1: This minion takes 1 damage."]
    cards = [{"name": "Hag", "type": "combatant", "attack": 1, "health": 9, "abilities": abilities}]
    hurt, later = {"cast": "Hag", "ability": 2}, ["end_turn", "end_turn"]
    steps = [{"cast": "Hag"}, hurt, *later, hurt, {"expect": {"enemy god": {"health": 18}}}]
    seats = {"you": {"board": ["Hag"], "deck": ["Hag"]}, "opponent": {"deck": ["Hag"]}}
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
    "text", ["-2: Brace.", "=1 PASSIVE: Barbs.", "-2: Give an ally Dig.", "-2: Dig (or else)."]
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
