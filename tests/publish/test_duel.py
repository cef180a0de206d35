"""A duel is published in its designer's words, with the tokens that its texts describe."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from cardwright.model.card_schema import cards_schema
from cardwright.project import load_project
from cardwright.project.published import load_published
from cardwright.publish.edition import Edition
from cardwright.publish.gallery.index import SearchIndex
from cardwright.publish.glossary import glossary_of
from tests.support.files import cards, project, run_json, write
from tests.support.publish import run

GAME = """\
name: Lamplight
extends: duel
words: {unit: thief, leader: fence, attack: nerve, health: grit, mana: coin, Guard: Lookout, Silence: Gag}
rules: {empty_deck: lose, max_mana: 8}
limits: {size: {deck: 2}}
"""
CARDS = """\
- {name: Porter, type: thief, cost: 2, nerve: 1, grit: 4, abilities: [Lookout]}
- {name: Whistle, type: spell, cost: 3, abilities: [Summon two 2/1 Urchins with Lookout.]}
- {name: Cosh, type: spell, cost: 2, abilities: [Equip a 3/2 weapon.]}
- {name: Bribe, type: spell, cost: 1, abilities: [Gag a thief. Gain an empty coin slot.]}
"""
FILES = {
    "cardwright.yaml": "game: game.yaml",
    "game.yaml": GAME,
    "cards/a.yaml": CARDS,
    "decks/a.txt": "Spells:\n2 Whistle",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("duel"), FILES)
    run("build", folder, "-o", folder / "site")
    return folder


def words_of(page):
    html = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", page.read_text(encoding="utf-8"))
    return re.sub(r"<[^>]*>", " ", html)


def test_no_page_shows_a_word_that_was_renamed(root):
    for page in (root / "site").rglob("*.html"):
        found = re.findall(r"(?i)\b(?:units?|leaders?|health|mana|guard|taunt|silence)\b", words_of(page))
        assert found == [] or page.name == "search.html", page.name
    glossary = words_of(root / "site/glossary.html")
    assert all(words in glossary for words in ("up to 8", "Empty deck: lose", "attack thieves at once"))
    assert glossary_of(load_project(root).definition).named("Gag").is_keyword


def test_a_described_token_has_a_face_and_comes_with_its_maker(root):
    edition = Edition(load_project(root))
    ((urchin,), (cosh,)) = (edition.tokens.of([edition.by_id[name]]) for name in ("whistle", "cosh"))
    assert (urchin.name, urchin.fields) == ("Urchin", {"cost": 0, "attack": 2, "health": 1})
    assert [ability.text.rstrip(".") for ability in urchin.abilities] == ["Lookout"]
    assert (cosh.name, cosh.fields) == ("3/2 Weapon", {"cost": 0, "attack": 3, "durability": 2})
    assert f"cards/{urchin.id}.html" in (root / "site/cards/whistle.html").read_text(encoding="utf-8")
    run("export", root / "decks/a.txt", "--to", "cockatrice", "-o", root / "out")
    assert "Urchin" in next((root / "out").rglob("*.cod")).read_text(encoding="utf-8")


def test_search_knows_what_cards_do(root):
    index = SearchIndex(Edition(load_project(root)))
    found = {name: index.records[name] for name in ("porter", "whistle", "cosh", "bribe")}
    assert (found["porter"]["does"], found["porter"]["keyword"]) == (["lookout"], ["Lookout"])
    assert "summon" in found["whistle"]["does"] and "equip" in found["cosh"]["does"]
    assert (found["bribe"]["does"], found["bribe"]["makes"]) == (["gag"], ["coin slot"])
    assert index.own["health"].keywords[0] == "grit" and "health" in index.own["health"].keywords


def test_the_bundle_is_the_same_game(root):
    source, published = load_project(root), load_published(root / "site/effects.json")
    assert published.definition.to_json() == source.definition.to_json()
    assert published.rules["empty_deck"] == "lose" and published.decks[0].legal
    assert {c.card.id: c.card for c in published.cards} == {card.id: card for card in cards(source)}
    bundle = json.loads((root / "site/effects.json").read_bytes())
    assert {card["type"] for card in bundle["cards"]} == {"unit", "spell"}


def test_stats_has_the_curve_and_the_resources(root):
    _, stats = run_json("stats", root)
    assert (stats["curve"], stats["types"]) == ({"1": 1, "2": 2, "3": 1}, {"Thief": 1, "Spell": 3})
    assert [(entry["name"], entry["makes"]) for entry in stats["resources"]] == [("Coin slot", ["Bribe"])]
    assert stats["keywords"] == {"Lookout": 2}


def test_a_new_word_changes_no_card_in_play(root, tmp_path):
    edits = {"game.yaml": GAME.replace("Lookout", "Sentry").replace("max_mana: 8", "max_mana: 9")}
    edits["cards/a.yaml"] = CARDS.replace("Lookout", "Sentry").replace("cost: 1", "cost: 2")
    _, log = run_json("diff", root, write(tmp_path, FILES | edits))
    kinds = {change["card"]: change["kind"] for change in log["changes"]}
    assert kinds == {"Porter": "wording", "Whistle": "wording", "Bribe": "functional"}
    assert {rule["what"]: rule["new"] for rule in log["rules"]} == {"Max coin": "9", "Word": "Sentry"}


def test_layouts_themes_and_the_schema_take_the_new_words(tmp_path):
    layout = '- {for: {type: thief}, layers: [{text: "{nerve}/{grit}", at: [5, 5, 30, 9]}]}'
    theme = 'stats: {nerve: {shape: coin}}\ntypes: {thief: {tint: "#123456"}}'
    loaded = load_project(
        write(tmp_path, FILES | {"templates/layouts.yaml": layout, "templates/theme.yaml": theme})
    )
    assert loaded.with_looks_checked().diagnostics == ()
    edition = Edition(loaded)
    looks, face = edition.designer.looks, edition.faces.front(edition.by_id["porter"])
    assert (looks.of_stat("attack").shape, looks.of_type("unit").tint) == ("coin", "#123456")
    (text,) = face.texts
    assert "".join(run.text for paragraph in text.paragraphs for run in paragraph.runs) == "1/4"
    schema = Draft202012Validator(cards_schema(loaded.definition))
    card = {"name": "Ox", "type": "thief", "cost": 1, "nerve": 1}
    assert schema.is_valid([card | {"grit": 1}])
    assert [error.message for error in schema.iter_errors([card])] == ["'grit' is a required property"]


def test_the_manuals_definition_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs/duel.md").read_text("utf-8")
    loaded = project(tmp_path, dict(re.findall(r"```\w*\n# (\S+)\n(.*?)```", page, re.DOTALL)))
    assert [card.type for card in cards(loaded)] == ["unit", "relic"]
    switches = dict(
        re.findall(r"^\| `(\w+)` \| `?(\w+)`? \|", page.partition("### Switches")[2], re.MULTILINE)
    )
    usual = load_project(write(tmp_path / "plain", {"cardwright.yaml": "game: duel"})).rules
    assert switches == {name: str(value).lower() for name, value in usual.items()}
