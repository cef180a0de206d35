"""A build that takes over an earlier one's work gives, byte for byte, what a clean one gives."""

import shutil

import pytest
from PIL import Image

from cardwright import load_project
from cardwright.language import Language
from cardwright.project.cache import store
from cardwright.publish.face.faces import Faces
from cardwright.publish.gallery import gallery_files, reuse
from cardwright.publish.live import LiveGallery
from tests.support.files import run, write

SETTINGS = """\
game: gow
title: Trial
vocabulary:
  keywords:
    - {name: Brace N, does: Gain N Armor.}
    - {name: Beckon, does: Summon a Zog from your Deck.}
"""
CARDS = """\
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 6}
cards:
  - {name: Asp, abilities: ["-1: Poison an enemy."], art: art/asp.png, flavor: "Hiss [dot]"}
  - {name: Bat, abilities: ["-1: Brace 2."], kingdom: Karakoth}
  - {name: Cub, abilities: [{text: "Pet the Poison Ivy.", manual: true}], back: art/back.png}
  - {name: Doe, abilities: ["-2: Summon a Pebble."], rarity: rare}
  - {name: Eel, abilities: ["-2: Summon a Zog from your Deck."]}
  - {name: Fox, abilities: ["-3: Beckon."], back: Zog}
  - {name: Gnu, abilities: ["-1: Draw a card."]}
  - {name: Hen, abilities: ["-2: Draw 2 cards."], draft: true}
  - {name: Pebble, token: true}
  - {name: Zog}
"""
LAYOUTS = """\
- for: {rarity: rare}
  layers:
    - {picture: "art/{rarity}.png", at: [0, 0, 63, 88]}
    - {text: "{abilities}", at: [5, 47, 50, 20]}
"""
DECK_SIZES = (
    "{% for deck, _ in decks %}{{ deck.summary }}{% for z in deck.zones %}{% for c, _ in z.entries %}"
)
DECK_SIZES += "{{ c.summary }}{% endfor %}{% endfor %}{% endfor %}{{ next and next.flavor }}"


def painted(name, color):
    return lambda root: Image.new("RGB", (40, 40), color).save(root / f"{name}.png")


def replaced(name, old, new):
    def edit(root):
        text = (root / name).read_text(encoding="utf-8")
        assert old in text
        write(root, {name: text.replace(old, new)})

    return edit


def written(name, text):
    return lambda root: write(root, {name: text})


def card(old, new):
    return replaced("cards/all.yaml", old, new)


EDITS = {
    "an ability": card("Draw a card.", "Burn an enemy."),
    "a neighbour's name": card("Gnu", "Gar"),
    "a name that hides a term": card("{name: Zog}", "{name: Zog}\n  - {name: Poison Ivy}"),
    "a token": card("token: true", "token: true, attack: 1"),
    "the id of a named card": card("{name: Zog}", "{name: Zog, id: zed}"),
    "the other side": card("{name: Zog,", "{name: Zog, life: 9,"),
    "a draft": card(", draft: true", ""),
    "a keyword": replaced("cardwright.yaml", "Gain N Armor", "Gain N Life"),
    "the title": replaced("cardwright.yaml", "Trial", "Error"),
    "a notice": replaced("cardwright.yaml", "game: gow", "game: gow\ngallery: {notice: Ours}"),
    "a switch": replaced("cardwright.yaml", "game: gow", "game: gow\nrules: {disease_multiplier: 3}"),
    "the theme": written("templates/theme.yaml", "card: {corners: round, pattern: braid}"),
    "a layout": replaced("templates/layouts.yaml", "47", "40"),
    "art": painted("art/asp", "blue"),
    "a layer's picture": painted("art/rare", "blue"),
    "a back": painted("art/back", "blue"),
    "an icon": painted("icons/dot", "blue"),
    "a deck": written("decks/d.txt", "2 Asp\n1 Eel\n"),
    "a template": written("templates/gallery/card.html", DECK_SIZES),
    "a card that only a template shows": card("Summon a Zog from", "Summon an Asp from"),
    "a deck that only a template shows": written("decks/d.txt", "2 Asp\n3 Eel\n"),
}


@pytest.fixture
def root(tmp_path):
    files = {"cardwright.yaml": SETTINGS, "cards/all.yaml": CARDS, "templates/layouts.yaml": LAYOUTS}
    root = write(tmp_path / "set", files | {"decks/d.txt": "1 Asp\n1 Bat\n"})
    (root / "art").mkdir()
    (root / "icons").mkdir()
    for name in ("art/asp", "art/rare", "art/back", "icons/dot"):
        painted(name, "red")(root)
    return root


def built(root, site="site", *options):
    folder = root.parent / site
    result = run("build", root, "-o", folder, "--keep-going", *options)
    assert "Built" in result.output
    files = {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return files, result.output.partition(" Open ")[0]


def clean(root):
    shutil.rmtree(root.parent / "clean", ignore_errors=True)
    return built(root, "clean", "--no-cache")


def spy(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments[1]) or real(*arguments))
    return calls


def test_every_kind_of_change_gives_what_a_clean_build_gives(root):
    before = built(root)
    for name, edit in EDITS.items():
        edit(root)
        after = built(root)
        assert after != before, name
        assert after == clean(root), name
        before = after


def test_the_live_gallery_follows_changes_and_moves_problems_with_their_lines(root):
    with LiveGallery(root, 0, drafts=False) as server:
        server.rebuild()
        for edit in (EDITS["an ability"], EDITS["art"], card("cards:\n", "cards:\n\n")):
            edit(root)
            assert server.rebuild().files == gallery_files(load_project(root).with_looks_checked(), live=True)


def test_only_a_changed_card_and_its_neighbours_are_drawn(root, monkeypatch):
    built(root)
    drawn, lines = spy(monkeypatch, Faces, "front"), spy(monkeypatch, Language, "read")
    built(root)
    assert drawn == []
    card("Summon a Pebble.", "Draw 3 cards.")(root)
    built(root)
    assert sorted(each.name for each in drawn) == ["Cub", "Doe", "Eel", "Pebble"]
    assert "-2: Draw 3 cards." in lines and "-1: Draw a card." not in lines


def test_another_version_of_our_templates_draws_everything_again(root, monkeypatch):
    built(root)
    drawn = spy(monkeypatch, Faces, "front")
    monkeypatch.setattr(reuse, "code_digest", lambda *packages: "another")
    built(root)
    assert "Gnu" in [each.name for each in drawn]


def test_another_version_does_everything_again(root, monkeypatch):
    built(root)
    drawn, lines = spy(monkeypatch, Faces, "front"), spy(monkeypatch, Language, "read")
    monkeypatch.setattr(store, "_our_version", lambda: "another")
    built(root)
    assert "Gnu" in [each.name for each in drawn] and "-1: Draw a card." in lines


def test_files_that_were_changed_in_the_gallery_are_made_again(root):
    first, site = built(root), root.parent / "site"
    (site / "cards" / "gnu.html").write_bytes(b"mine")
    (site / "cards" / "asp.html").unlink()
    for picture in (site / "pictures").iterdir():
        picture.write_bytes(picture.read_bytes()[:-1])
    assert built(root) == first == built(root, "elsewhere")


def test_a_damaged_cache_is_a_miss_and_none_is_written_on_request(root):
    first = clean(root)
    assert not (root / ".cardwright").exists()
    built(root)
    [record] = (root / ".cardwright" / "build").iterdir()
    record.write_bytes(record.read_bytes().replace(b"Gnu", b"Ant"))
    assert built(root) == first


def test_only_a_changed_card_gets_a_new_preview(root):
    replaced("cardwright.yaml", "game: gow", "game: gow\ngallery: {url: example.org}")(root)
    built(root)
    card("Draw a card.", "Burn an enemy.")(root)
    assert built(root) == clean(root)
