"""Each switch changes play, and what is said of the rules follows it."""

import json
import re
from importlib.resources import files as shipped
from pathlib import Path

import pytest
import yaml

from cardwright import load_bundle, load_project, simulate, start_match
from cardwright.diagnostics import DiagnosticError
from cardwright.model.blanks import filled
from cardwright.model.builtin import builtin_definition
from cardwright.model.definition import BUILT_IN_GAMES
from tests.support.engine import starter_set
from tests.support.files import TROOP, codes, run, run_json, write
from tests.support.scenarios import run_yaml, scenario_tests

HERE = Path(__file__).parent
RELEASED = HERE.parent / "released" / "0.1.0"
MANUALS = {"gow": "gow-rules.md", "idc": "idc-rules.md", "duel": "duel.md"}

# These act on the deal, which is over before any scenario begins. Each has a value that is not its default.
OF_THE_DEAL = {"starting_hand": 2, "second_player_cards": 3, "mulligan": False}

test_play = scenario_tests(HERE / "switches")


def project(root, rules, *abilities, game="gow", more=""):
    cards = [f"- {{name: Imp {n}, {TROOP}, abilities: [{json.dumps(a)}]}}" for n, a in enumerate(abilities)]
    settings = f"game: {game}\nrules: {json.dumps(rules)}\nlint: {{ignore: [strictly-better]}}\n{more}"
    return load_project(write(root, {"cardwright.yaml": settings, "cards/a.yaml": "\n".join(cards) or "[]"}))


def reminders(definition):
    lists = (words for kind, words in definition.vocabulary if kind != "words")
    texts = {word.name: word.reminder for words in lists for word in words}
    return texts | {card.name: card.flavor for card in definition.built_in_cards}


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_each_switch_has_a_scenario_that_fails_without_it(game):
    file = yaml.safe_load((HERE / "switches" / f"{game}.yaml").read_text("utf-8"))
    cases = {name: each for each in reversed(file["scenarios"]) for name in each["rules"]}
    assert set(cases) == set(builtin_definition(game).switches) - set(OF_THE_DEAL)
    without = [
        {**each, "name": name, "rules": {k: v for k, v in each["rules"].items() if k != name}}
        for name, each in cases.items()
    ]
    outcomes = run_yaml(yaml.safe_dump({**file, "scenarios": without}))
    assert len(outcomes) == len(cases) and [each.name for each in outcomes if each.ok] == []


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_each_switch_of_the_deal_changes_the_opening(game):
    catalog, decks = starter_set(game)

    def opening(rules):
        match = start_match(catalog, [decks[0]] * 2, seed=1, first=0, rules=rules, asks_all=True)
        return match.turn, [len(seat.piles["hand"]) for seat in match.seats]

    for name in OF_THE_DEAL.keys() & builtin_definition(game).switches.keys():
        assert opening({name: OF_THE_DEAL[name]}) != opening({}), name


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_the_manual_lists_each_switch_with_its_default(game):
    page = (HERE.parents[1] / "docs" / MANUALS[game]).read_text("utf-8")
    section = page.partition("# Switches\n")[2].partition("\n#")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \| `?(\w+)`? \|", section, re.MULTILINE))
    defaults = builtin_definition(game).default_rules
    assert rows == {name: json.dumps(value).strip('"') for name, value in defaults.items()}


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{n} and {fire}", 3, "3 and {fire}"),
        ("{n:word}", 4, "four"),
        ("{n:word}", 12, "12"),
        ("{n|1=a Gem|# Gems}", 1, "a Gem"),
        ("{n:word|1=a Gem|# Gems}", 11, "11 Gems"),
        ("Go{n|1=| # times}.", 1, "Go."),
    ],
)
def test_a_blank(template, value, text):
    assert filled(template, {"n": value}) == text


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_the_usual_reminders_have_no_blanks_left(game):
    assert [text for text in reminders(builtin_definition(game)).values() if text and "{" in text] == []


@pytest.mark.parametrize(
    ("game", "rules", "word", "says"),
    [
        ("idc", {"magic_per_round": 6}, "magic", "set to 6 as"),
        ("idc", {"first_item_round": 3}, "magic item", "at once. None is played before round 3."),
        ("gow", {"burn_damage": 2}, "Burn", "suffers 2 damage"),
        ("gow", {"pond_size": 5}, "Mana Pond", "up to five of your Gems wait"),
        ("gow", {"pond_size": 5}, "Overflow", "keep any five"),
        ("gow", {"columns": 1}, "Front-Line", "The slot from"),
        ("gow", {"columns": 4}, "Row", "The four front slots"),
        ("gow", {"storm_turns": 1}, "Storm", "For one turn,"),
        ("gow", {"ap_per_turn": 3}, "AP", "You have 3 a turn."),
        ("gow", {"troop_ap": 2}, "AP", "once more. A Troop costs 2 instead."),
        ("gow", {"attack_ap": 0}, "Skull Gem", "Spend this card"),
    ],
)
def test_reminders_follow_the_switches(tmp_path, game, rules, word, says):
    assert says in reminders(project(tmp_path, rules, game=game).definition)[word]


def test_the_gallery_and_its_bundle_have_the_filled_text(tmp_path):
    line = "-1: Give an enemy Burn (This unit suffers 2 damage on each of its turns. Freeze puts it out)."
    assert codes(project(tmp_path, {"burn_damage": 2}, line)) == []
    assert run("build", tmp_path, "-o", tmp_path / "site").exit_code == 0
    for name in ("glossary.html", "effects.json"):
        assert "suffers 2 damage" in (text := (tmp_path / "site" / name).read_text("utf-8"))
        assert "{burn_damage}" not in text and "suffers 3" not in text


def test_a_designers_definition_may_hold_a_blank_that_a_scenario_refills(tmp_path):
    keyword = "vocabulary: {keywords: [{name: Scorch, does: 'Deal {burn_damage} damage to the enemy Hero.'}]}"
    assert codes(project(tmp_path, {"burn_damage": 2}, "-0: Scorch. Once per turn.", more=keyword)) == []
    scenarios = [
        {"rules": rules, "you": {"board": ["Imp 0"]}}
        | {"steps": [{"cast": "Imp 0"}, {"expect": {"enemy hero": {"life": life}}}]}
        for rules, life in (({}, 33), ({"burn_damage": 5}, 30))
    ]
    write(tmp_path, {"scenarios/a.yaml": yaml.safe_dump({"scenarios": scenarios})})
    assert "2 passed" in run("test", tmp_path).output


def test_a_fault_after_a_blank_is_shown_where_it_was_written(tmp_path):
    keyword = "vocabulary: {keywords: [{name: Scorch, does: 'Gain {burn_damage} Life and frobnicate.'}]}"
    [error] = project(tmp_path, {}, more=keyword).errors
    assert (error.code, error.place.column) == ("unknown-word", keyword.index("frobnicate") + 1)


def test_a_misspelt_blank_gets_a_warning(tmp_path):
    counter = "vocabulary: {counters: [{name: Ash, reminder: 'Deals {burn_damge} and costs {G}.'}]}"
    [warning] = project(tmp_path, {}, more=counter).diagnostics
    assert (warning.severity, warning.help) == ("warning", 'did you mean "burn_damage"?')


def test_explain_follows_the_switches(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project(tmp_path, {"disease_multiplier": 3, "web_number": 2, "trait_uses": 2})
    said = run("explain", "-2: Gain 5 Armor.").output
    assert "recycles 6 Gems" in said and re.search("Web: .* 2 Armor", said)
    assert "twice per turn" in run("explain", "=1 ACTIVE: Gain 1 Armor.").output


@pytest.mark.parametrize(
    ("ability", "code", "warns", "passes"),
    [
        ("-3: Pool 5 Gems.", "over-cap", {}, {"pond_size": 5}),
        ("-3: Gain 2 AP.", "over-cap", {}, {"max_ap": 4}),
        ("-3: Gain 1 AP.", "over-cap", {"ap_per_turn": 3}, {}),
        ("-3: If you have 4 or more empty Columns, draw 2 cards.", "over-cap", {}, {"columns": 5}),
        ("-4: Take 6 damage and destroy an enemy Troop.", "web-improves", {}, {"web_number": 5}),
    ],
)
def test_lints_follow_the_switches(tmp_path, ability, code, warns, passes):
    assert [codes(project(tmp_path, rules, ability)) for rules in (warns, passes)] == [[code], []]


@pytest.mark.parametrize("setting", ["rules: {columns: 4}", "switches: {columns: {default: 4}}"])
def test_a_game_that_extends_another_sets_its_switches(tmp_path, setting):
    write(tmp_path, {"game.yaml": f"extends: gow\n{setting}"})
    loaded = project(tmp_path, {}, game="game.yaml")
    assert (codes(loaded), loaded.rules["columns"]) == ([], 4)
    assert "four front slots" in reminders(loaded.definition)["Row"]
    assert (
        "five front slots" in reminders(project(tmp_path, {"columns": 5}, game="game.yaml").definition)["Row"]
    )


@pytest.mark.parametrize(
    "setting",
    [
        "rules: {columns: 0}",
        "switches: {columns: {default: 10}}",
        "switches: {columns: {default: 3, max: 20}}",
    ],
)
def test_but_only_within_their_bounds(tmp_path, setting):
    write(tmp_path, {"game.yaml": f"extends: gow\n{setting}"})
    with pytest.raises(DiagnosticError) as raised:
        project(tmp_path, {}, game="game.yaml")
    assert [(d.code, d.place.file, d.place.line) for d in raised.value.diagnostics] == [
        ("bad-value", "game.yaml", 2)
    ]


@pytest.mark.parametrize("is_released", [True, False])
def test_a_copy_of_a_games_file_follows_the_switches(tmp_path, is_released):
    file = RELEASED / "gow.game.yaml" if is_released else shipped("cardwright.schema") / "gow.yaml"
    write(tmp_path, {"game.yaml": file.read_text("utf-8")})
    loaded = project(tmp_path, {"burn_damage": 2, "pond_size": 6}, game="game.yaml")
    said = reminders(loaded.definition)
    assert codes(loaded) == [] and "suffers 2 damage" in said["Burn"] and "up to six" in said["Mana Pond"]


def test_a_program_changes_the_rules_of_a_released_bundle():
    bundle, deck = load_bundle(RELEASED / "gow.effects.json"), {"Skull Gem": 9}
    match = start_match(bundle, [deck, deck], first=0, rules={"starting_hand": 2, "first_turn_ap": 3})
    assert (len(match.seats[1].piles["hand"]), match.seats[0].resources["ap"]) == (2, 3)
    for rules, why in (({"columns": 0}, "can't be 0"), ({"hero_life": 9}, "with_rules")):
        with pytest.raises(ValueError, match=why):
            start_match(bundle, [deck, deck], rules=rules)


def test_burn_follows_the_rules_of_one_match(tmp_path):
    bundle = project(tmp_path, {}, "-0: Burn the enemy Hero.").bundle()
    match = start_match(bundle, [{"Imp 0": 9}] * 2, first=0, rules={"burn_damage": 7})
    for verb in ("play", "cast", "end turn"):
        match.apply(next(move for move in match.pending.options if move.verb == verb))
    assert match.units[match.seats[1].leader].life == 28


@pytest.mark.parametrize("columns", [1, 2, 6])
def test_bots_play_on_any_board(columns):
    loaded = load_project(RELEASED / "gow")
    rules = {"columns": columns, "hero_life": 10, "turn_limit": 12}
    report = simulate(loaded, [loaded.decks[0].deck.counts] * 2, games=2, bot="greedy,random", rules=rules)
    assert report["games"] == 2 and rules.items() <= report["rules"].items()


def test_the_command_line_sets_a_switch_within_its_bounds():
    deck = RELEASED / "gow/decks/harbor.txt"
    options = ("simulate", deck, deck, "--games", 2, "--bot", "random", "--jobs", 1, "--rule")
    assert run_json(*options, "columns=4")[1]["rules"]["columns"] == 4
    assert "from 1 to 9" in run(*options, "columns=10").output


def test_diff_lists_a_changed_rule(tmp_path):
    project(tmp_path / "old", {}, "-1: Draw a card.")
    project(tmp_path / "new", {"ap_per_turn": 3}, "-1: Draw a card.")
    _, changes = run_json("diff", tmp_path / "old", tmp_path / "new")
    assert changes["rules"] == [{"what": "AP per turn", "old": "2", "new": "3"}]
