"""A project's own statuses do what their lines say, and may replace the game's."""

from pathlib import Path

import pytest
import yaml

from cardwright import load_project, start_match
from cardwright.effects.bundle import Bundle
from cardwright.effects.codec import EffectFormatError
from cardwright.engine import statuses
from cardwright.playtest.bots import make_bot
from cardwright.playtest.bots.appraisal import keyword_worth, status_worth
from tests.engine.test_random_play import check_random_match
from tests.mechanics.test_keywords import POST, play, project_with

CASES = yaml.safe_load(Path(__file__).with_name("status_cases.yaml").read_text("utf-8"))
FIGHTERS = {"gow": POST, "idc": {"type": "combatant", "attack": 2, "health": 10}}


def cards_for(game, abilities, foe=()):
    given = {"Subject": abilities, "Friend": [], "Foe": list(foe)}
    return [{**FIGHTERS[game], "name": name, "abilities": lines} for name, lines in given.items()]


def named_in(case, words):
    """The statuses that a case needs. Compiling the others for each case would be slow."""
    text, needed = str([case, {**words, "statuses": []}]).lower(), []
    while more := [s for s in words["statuses"] if s not in needed and s["name"].lower()[:3] in text]:
        needed += more
        text += str(more).lower()
    return [status for status in words["statuses"] if status in needed]


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in FIGHTERS for name in CASES[game]["cases"]]
)
def test_in_play(tmp_path, game, name):
    case, words = CASES[game]["cases"][name], CASES[game]["vocabulary"]
    words = {**words, "statuses": named_in(case, words) + case.get("define", [])}
    root = project_with(
        tmp_path, game, cards_for(game, case.get("subject", []), case.get("foe", ())), **words
    )
    assert load_project(root).errors == ()
    board = [
        {"card": card, "statuses": case.get("held", {}).get(card, [])}
        for card in ("Subject", "Friend", "Foe")
    ]
    board[0] |= {"gems": 1} if game == "gow" else {}
    hand = {"hand": ["Skull Gem"] * 3} if game == "gow" else {}
    seats = {"you": {"board": board[:2], **hand}, "opponent": {"board": board[2:], **hand}}
    steps = [{"cast": "Subject"} if step == "cast" else step for step in case["steps"]]
    luck = {key: case[key] for key in ("dice", "coins", "rules") if key in case}
    play(root, {"scenarios": [{**seats, **luck, "steps": steps}]})


def problems_of(root, **status):
    entry = {"name": "Rot", "polarity": "negative", **status}
    cards = cards_for("gow", ["-2: Rot an enemy."])
    keywords = [{"name": "Dig", "does": "Wibble."}] if "Dig" in str(status) else []
    errors = load_project(project_with(root, "gow", cards, statuses=[entry], keywords=keywords)).errors
    lines = (root / "cardwright.yaml").read_text("utf-8").splitlines()
    return [(error.place.file, lines[error.place.line - 1][error.place.column - 1 :]) for error in errors]


@pytest.mark.parametrize(
    ("status", "at"),
    [
        ({"has": ["This Troop can't attack.", "This Troop can't wibble."]}, "wibble."),
        ({"has": "This Troop can't attack.", "until": "this Troop wibbles"}, "wibbles"),
        ({"until": "this Troop would die"}, "this Troop would die"),
        ({"has": "At the end of your turn, Dig."}, "Wibble."),
        ({"lasts": "a while"}, "a while"),
    ],
)
def test_a_fault_is_reported_once_where_it_is_written(tmp_path, status, at):
    assert problems_of(tmp_path, **status) == [("cardwright.yaml", at)]


def bundle_with(root, game, abilities=(), **words):
    return load_project(project_with(root, game, cards_for(game, list(abilities)), **words)).bundle()


def test_the_bundle_suffices(tmp_path):
    bundle = Bundle.loads(bundle_with(tmp_path, "gow", **CASES["gow"]["vocabulary"]).dumps())
    match = start_match(bundle, [{"Foe": 20}] * 2, first=0, log=True)
    hero = match.seats[1].leader
    statuses.inflict(match, None, match.units[hero], "bleed")
    match.apply(("end turn",))
    assert match.stat(hero, "life") == 33
    assert "Bleed dealt 2 damage to Hero, leaving 33 Life." in [line.text for line in match.log]


def test_a_set_with_none_has_no_such_key(tmp_path):
    assert (
        "statuses"
        not in bundle_with(tmp_path, "gow", statuses=[{"name": "Burn", "forms": ["Singe"]}]).to_json()
    )


@pytest.mark.parametrize("change", [{"polarity": "odd"}, {"lasts": 0}, {"until": 3}, {"abilities": 3}])
def test_a_bundle_with_a_bad_status_is_refused(tmp_path, change):
    data = bundle_with(tmp_path, "gow", statuses=[{"name": "Rot", "polarity": "negative"}]).to_json()
    data["statuses"][0] |= change
    with pytest.raises(EffectFormatError, match=r"statuses\[0\]"):
        Bundle.from_json(data)


@pytest.mark.parametrize("game", FIGHTERS)
def test_random_play_with_them_survives_cloning(tmp_path, game):
    prefix = {"gow": "=0 ACTIVE:", "idc": "Skill:"}[game]
    orders = (
        "Give each unit a random status effect.",
        "Cleanse an ally.",
        "Steal all statuses from an enemy.",
    )
    cards = cards_for(game, [f"{prefix} {order}" for order in orders])
    cards += [{"name": "Idol", "type": "god", "attack": 0, "health": 20}] * (game == "idc")
    bundle = load_project(project_with(tmp_path, game, cards, **CASES[game]["vocabulary"])).bundle()
    deck = {"Subject": 15, "Skull Gem": 5} if game == "gow" else {"Subject": 15, "Idol": 1}
    logs = [
        check_random_match(bundle, [deck] * 2, seed, log=True, rules={"turn_limit": 12}).log
        for seed in range(3)
    ]
    told = " ".join(line.text for log in logs for line in log)
    assert all(f"gained {status.name}." in told for status in bundle.statuses)


GOOD = [
    "At the end of your turn, this Troop gains 2 Armor.",
    "When this Troop is attacked, deal 2 damage to the attacker.",
    "This Troop takes 1 less damage.",
    "At the start of your turn, draw a card.",
    "At the start of your turn, deal 1 damage to a random enemy.",
]
BAD = [
    "This Troop can't attack.",
    "This Troop takes double damage.",
    "At the start of your turn, this Troop takes 2 damage.",
    "When this Troop dies, your opponent draws 2 cards.",
    "At the end of your turn, Poison an adjacent ally.",
]


@pytest.mark.parametrize("line", GOOD + BAD)
def test_a_bot_judges_by_the_lines_and_not_by_the_polarity(tmp_path, line):
    status = {"name": "Glim", "polarity": "negative" if line in GOOD else "positive", "has": line}
    words = {"statuses": [status], "keywords": [{"name": "Glam", "has": line}]}
    bundle = bundle_with(tmp_path, "gow", ["-1: This Troop gains Glam."], **words)
    book = start_match(bundle, [{"Foe": 20}] * 2).statuses
    (step,) = bundle.cards[-1].abilities[0].effect.steps
    for worth in (status_worth(book, "glim"), keyword_worth(book, step.rule)):
        assert worth > 0 if line in GOOD else worth < 0


@pytest.mark.parametrize("gift", ["Glim", "Glam"])
@pytest.mark.parametrize(("line", "seat"), [(GOOD[0], 0), (BAD[2], 1)])
def test_greedy_gives_the_good_to_its_own_and_the_bad_to_the_enemy(tmp_path, gift, line, seat):
    words = {
        "statuses": [{"name": "Glim", "polarity": "positive", "has": line}],
        "keywords": [{"name": "Glam", "has": line}],
    }
    bundle = bundle_with(
        tmp_path, "gow", [f"=0 PASSIVE: When this Troop is played, give any Hero {gift}."], **words
    )
    match = start_match(bundle, [{"Subject": 20}] * 2, first=0)
    match.apply(next(move for move in match.pending.options if move.verb == "play"))
    assert len(match.pending.options) == 2
    assert make_bot("greedy", "gow", 1).choose(match) == match.seats[seat].leader
