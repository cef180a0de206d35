"""Keywords and statuses in the gallery, the exports and the changelog."""

import json

import pytest

from cardwright import load_project
from cardwright.publish.changes.compare import compare
from cardwright.publish.edition import Edition
from cardwright.publish.gallery.index import SearchIndex
from cardwright.publish.gallery.site import gallery_files
from tests.support import files
from tests.support.quarry import PLAIN, SETTINGS, quarry


def bold(edition, card_id):
    paragraphs = edition.designer.wording.rules(edition.by_id[card_id])
    return [
        run.text for paragraph in paragraphs for run in paragraph.runs if run.style == "bold" and run.term
    ]


def test_keywords_are_bold_and_explained_with_their_numbers(tmp_path):
    project = load_project(quarry(tmp_path))
    assert {"Fortify 3", "Fortifies"} <= set(bold(Edition(project), "mason"))
    pages = {name: data.decode() for name, data in gallery_files(project).items() if name.endswith(".html")}
    (bramble,) = (page for name, page in pages.items() if "bramble" in name)
    assert "deal 2 damage to the attacker" in bramble
    assert "deal 1 damage to the attacker" in bramble
    assert 'keyword%3AFortify">2 cards' in pages["glossary.html"]


def test_search_sees_inside_a_keyword(tmp_path):
    gorgon = SearchIndex(Edition(load_project(quarry(tmp_path)))).records["gorgon"]
    assert gorgon["keyword"] == ["Entomb", "Petrify", "Fortify"]
    assert gorgon["inflicts"] == ["Petrify"]


def test_a_game_with_no_engine_gets_the_same(tmp_path):
    edition = Edition(load_project(files.write(tmp_path, PLAIN)))
    assert bold(edition, "bog") == ["Mired", "Zorvanes 1"]
    assert SearchIndex(edition).records["owl"]["keyword"] == ["Skyborne", "Zorvane"]


def test_the_tabletop_gets_reminders_and_markers(tmp_path):
    out = tmp_path / "out"
    assert files.run("export", quarry(tmp_path / "set"), "--to", "tts", "-o", out).exit_code == 0
    assert "Fortify 3: Gain 3 Armor." in (out / "set.json").read_text(encoding="utf-8")
    bags = json.loads((out / "markers.json").read_bytes())["ObjectStates"]
    assert [bag["ContainedObjects"][0]["Nickname"] for bag in bags] == ["Petrify", "Stone"]
    assert len(list(out.glob("marker-*.jpg"))) == 2


def changes(old, new):
    log = compare(Edition(load_project(old)), Edition(load_project(new)), "then")
    return {change.card: (change.kind, *(d.label for d in change.differences)) for change in log.changes}


@pytest.mark.parametrize(
    ("was", "now", "change", "cards"),
    [
        ("Gain N Armor.", "Gain N Life.", ("functional", "Keyword Fortify"), "Mason Gorgon"),
        ("Gain N Armor.", "This Troop gains N Armor.", ("wording", "Keyword Fortify"), "Mason Gorgon"),
        (
            "Gain N Armor.",
            "Gain N Armor., reminder: Dig in.",
            ("cosmetic", "Reminder of Fortify"),
            "Mason Gorgon",
        ),
        ("15 or less", "10 or less", ("functional", "Keyword Bloodied"), "Martyr"),
        ("2 turns", "3 turns", ("functional", "Status Petrify"), "Breaker Gorgon"),
        ("gains 1 Armor", "gains 2 Armor", ("functional", "Status Petrify"), "Breaker Gorgon"),
    ],
)
def test_a_changed_definition_changes_each_card_that_uses_it(tmp_path, was, now, change, cards):
    found = changes(quarry(tmp_path / "old"), quarry(tmp_path / "new", SETTINGS.replace(was, now)))
    assert found == dict.fromkeys(cards.split(), change)


def test_a_renamed_keyword_plays_the_same(tmp_path):
    new = quarry(tmp_path / "new", SETTINGS.replace("Entomb", "Wall"), Gorgon=["-4: Wall an enemy Troop."])
    assert changes(quarry(tmp_path / "old"), new) == {"Gorgon": ("wording", "Ability")}


def test_a_changed_reminder_is_found_with_no_engine(tmp_path):
    edited = {"cardwright.yaml": PLAIN["cardwright.yaml"].replace("fliers", "birds")}
    found = changes(files.write(tmp_path / "old", PLAIN), files.write(tmp_path / "new", PLAIN | edited))
    assert found == {"Owl": ("cosmetic", "Reminder of Skyborne")}
