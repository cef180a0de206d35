"""Tokens, copies and transformation, from a card's key to the table."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cardwright import load_project, simulate, start_match
from cardwright.language import Bearer
from cardwright.language.reading import Outline
from cardwright.publish.edition import Edition
from tests.language.test_frames import with_a_counter
from tests.support import files
from tests.support.files import TROOP, run, run_json, write
from tests.support.scenarios import scenario_tests

test_play = scenario_tests(Path(__file__).parent / "tokens")

PAGE = (Path(__file__).parents[2] / "docs" / "tokens.md").read_text("utf-8")
FARM = {
    "cardwright.yaml": """
game: gow
format: 2
vocabulary:
  keywords: [{name: Herd, does: Summon a Sheep.}]
  statuses: [{name: Brood, polarity: negative, has: ["When this Troop dies, summon a Grub."]}]
""",
    "cards/folk.yaml": f"""
- {{name: Shepherd, {TROOP}, abilities: ["-1: Herd."]}}
- {{name: Wasp, {TROOP}, abilities: ["-1: Inflict Brood on an enemy Troop."]}}
- {{name: Bard, {TROOP}, abilities: [{{text: Sing up two Wolves., manual: true}}]}}
""",
    "cards/tokens.yaml": f"""
- {{name: Sheep, {TROOP}, token: true, copies: 3,
   abilities: ["=0 PASSIVE: When this Troop dies, summon a Lamb."]}}
- {{name: Lamb, {TROOP}, token: true, armor: 1}}
- {{name: Grub, {TROOP}, token: true, tags: [Beast]}}
- {{name: Wolf, {TROOP}, token: true, tags: [Wildfolk]}}
""",
    "decks/flock.txt": "2 Shepherd\n",
}


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_the_manuals_examples_compile_and_are_said_back(game):
    language = with_a_counter(game)
    unit, gear = ("troop", "weapon") if game == "gow" else ("combatant", "magic item")
    outlines = {
        "Sheep": Outline(unit, True, "1/1"),
        "Wolf": Outline(unit, True),
        "Dagger": Outline(gear, True),
    }
    names = language.card_names({name: name for name in outlines}, outlines)
    lines = "".join(re.findall(f"```{game}\n(.*?)```", PAGE, re.DOTALL)).splitlines()
    assert lines
    for line in lines:
        reading = language.read(line, Bearer(unit, "rare"), names)
        assert reading.problems == (), line
        said = language.say(reading.effect, Bearer(unit, "rare"), names)
        assert language.read(said, Bearer(unit, "rare"), names).effect == reading.effect, line


def test_a_token_in_a_named_place_passes_the_lints(tmp_path):
    cards = f"""
- {{name: Sheep, {TROOP}, token: true}}
- {{name: Dog, {TROOP}, abilities: ["-1: Summon a Sheep behind this Troop."]}}
"""
    assert files.codes(files.project(tmp_path, {"cards/a.yaml": cards})) == []


def test_no_deck_may_hold_one(tmp_path):
    project = load_project(write(tmp_path, FARM | {"decks/flock.txt": "2 Shepherd\n1 Sheep\n"}))
    assert [(d.place.line, d.severity) for d in project.diagnostics if d.code == "token-in-deck"] == [
        (2, "error")
    ]


def test_the_check_cache_follows_the_flag(tmp_path):
    """With no token of that name, "a Goblin" is a tag's, and no Goblin is "created"."""
    cards = f'- {{name: Chief, {TROOP}, abilities: ["-1: Create a Goblin."]}}'
    write(tmp_path, {"cardwright.yaml": "game: gow", "cards/a.yaml": cards})
    for flag, status in (("true", 0), ("false", 1), ("true", 0)):
        write(tmp_path, {"cards/b.yaml": f"- {{name: Goblin, {TROOP}, token: {flag}}}"})
        assert run("check", tmp_path).exit_code == status


@pytest.mark.parametrize(("settings", "is_token"), [("", False), ("format: 2", True)])
def test_a_sheets_column_needs_the_format(tmp_path, settings, is_token):
    sheet = "Name,Type,Rarity,Colors,Attack,Life,Token\nSheep,Troop,Common,Red,1,1,yes\n"
    project = load_project(
        write(tmp_path, {"cardwright.yaml": f"game: gow\n{settings}", "cards/a.csv": sheet})
    )
    assert project.bundle().cards[0].fields.get("token", False) is is_token
    assert files.codes(project) == ["unknown-field"] * (not is_token)


def test_a_card_brings_the_tokens_of_its_keywords_statuses_tokens_and_manual_text(tmp_path):
    edition = Edition(load_project(write(tmp_path, FARM)))
    made = {
        name: [t.name for t in edition.tokens.of([edition.by_id[name]])]
        for name in ("shepherd", "wasp", "bard")
    }
    assert made == {"shepherd": ["Sheep", "Lamb"], "wasp": ["Grub"], "bard": ["Wolf"]}
    assert edition.designer.wording.type_line(edition.by_id["grub"]) == "Token Troop — Beast"


def test_a_deck_is_printed_and_exported_with_its_tokens(tmp_path):
    deck = write(tmp_path / "set", FARM) / "decks" / "flock.txt"
    assert "Wrote 6 cards" in run("print", deck, "-o", tmp_path / "a.pdf").output
    for target in ("png", "tts", "cockatrice"):
        assert run("export", deck, "--to", target, "-o", tmp_path / target).exit_code == 0
    assert {path.stem for path in (tmp_path / "png").glob("*.png")} == {"shepherd", "sheep", "lamb"}
    pile = json.loads((tmp_path / "tts" / "deck-flock.json").read_bytes())["ObjectStates"][-1]
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == ["Sheep"] * 3 + ["Lamb"]
    (database,) = (tmp_path / "cockatrice" / "customsets").iterdir()
    cards = {card.findtext("name"): card for card in ElementTree.parse(database).iter("card")}
    assert [related.text for related in cards["Shepherd"].iter("related")] == ["Sheep", "Lamb"]
    assert [cards[name].findtext("token") for name in ("Shepherd", "Sheep")] == [None, "1"]


def test_a_cards_page_shows_its_tokens_and_theirs_names_it(tmp_path):
    run(
        "build",
        write(tmp_path / "set", FARM | {"decks/flock.txt": ""}),
        "-o",
        tmp_path / "site",
        "--keep-going",
    )
    maker, token = ((tmp_path / "site" / "cards" / f"{n}.html").read_text("utf-8") for n in ("wasp", "grub"))
    assert "cards/grub.html" in maker.partition("<h2>Tokens</h2>")[2]
    assert "cards/wasp.html" in token.partition("<h2>Made by</h2>")[2]


def test_becoming_a_token_is_a_change(tmp_path):
    for name, flag in (("old", "false"), ("new", "true")):
        write(
            tmp_path / name,
            {"cardwright.yaml": "game: gow", "cards/a.yaml": f"- {{name: Egg, {TROOP}, token: {flag}}}"},
        )
    assert [
        change["kind"] for change in run_json("diff", tmp_path / "old", tmp_path / "new")[1]["changes"]
    ] == ["functional"]


def test_renaming_a_token_changes_no_card_that_makes_it(tmp_path):
    for folder, name in (("old", "Imp"), ("new", "Gremlin")):
        cards = f"""
- {{name: {name}, {TROOP}, token: true, flavor: Small.}}
- {{name: Witch, {TROOP}, armor: 1, abilities: ["-1: Summon two {name}s."]}}
"""
        write(tmp_path / folder, {"cardwright.yaml": "game: gow", "cards/a.yaml": cards})
    changes = run_json("diff", tmp_path / "old", tmp_path / "new")[1]["changes"]
    assert sorted(change["kind"] for change in changes) == ["renamed", "wording"]


def test_statistics_leave_them_off_the_curve(tmp_path):
    stats = run_json("stats", write(tmp_path, FARM))[1]
    assert (stats["cards"], stats["tokens"], stats["rarities"]["Common"]) == (7, 4, 3)


SWARM = """
- {name: Queen, type: god, attack: 0, health: 200,
   abilities: ["Skill: At the start of your turn, summon an Ant for each minion you control, plus 1."]}
- {name: Ant, type: combatant, token: true, attack: 1, health: 1}
- {name: Hydra, type: god, attack: 0, health: 9,
   abilities: ["Skill: At the start of your turn, summon a Head."]}
- {name: Head, type: combatant, token: true, attack: 1, health: 1,
   abilities: ["When this minion enters play, summon two Heads and destroy this minion."]}
"""


def swarm(root):
    return load_project(write(root, {"cardwright.yaml": "game: idc", "cards/a.yaml": SWARM})).bundle()


def test_a_clone_makes_its_own_tokens(tmp_path):
    match, pick = start_match(swarm(tmp_path), [{"Queen": 1}] * 2, log=True), random.Random(1).choice
    twin, before, answers = match.clone(), len(match.cards), []
    while match.turn < 8:
        answers.append(pick(match.pending.options))
        match.apply(answers[-1])
    assert len(twin.cards) == before < len(match.cards)
    for answer in answers:
        twin.apply(answer)
    assert twin.log == match.log


def test_tokens_that_multiply_without_end_are_a_loop(tmp_path):
    match = start_match(swarm(tmp_path), [{"Hydra": 1}] * 2)
    assert (match.result.kind, match.result.cards) == ("loop", ("Head",))
    assert len(match.cards) < 1000


def test_a_simulation_has_the_tokens_that_its_decks_make(tmp_path):
    report = simulate(swarm(tmp_path), [{"Queen": 1}, {"Hydra": 1}], games=2)
    assert report["loops"]
