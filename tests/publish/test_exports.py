import json
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support.files import write
from tests.support.publish import GOW, MARKUP, NAMES, run, with_cards


def exported(folder, files, target, *options):
    run("export", write(folder / "set", files), "--to", target, "-o", folder / "out", *options)
    return folder / "out"


@pytest.mark.parametrize(
    ("preset", "size"),
    [
        ("default", (744, 1039)),
        ("bleed", (815, 1110)),
        ("game-crafter", (825, 1125)),
        ("makeplayingcards", (822, 1122)),
    ],
)
def test_png_sizes(tmp_path, preset, size):
    with Image.open(
        exported(tmp_path, with_cards("name: Imp"), "png", "--preset", preset) / "imp.png"
    ) as image:
        assert image.size == size
        assert [round(dots) for dots in image.info["dpi"]] == [300, 300]
        corners = [image.getpixel(at) for at in ((0, 0), (size[0] - 1, size[1] - 1))]
        assert corners == [(0x0F, 0x0C, 0x17, 255)] * 2


def test_an_export_keeps_other_files_and_drops_its_own_stale_ones(tmp_path):
    write(tmp_path / "out", {"mine.txt": "keep"})
    exported(tmp_path, with_cards("name: Imp"), "png", "--backs")
    assert (tmp_path / "out/_back.png").exists()
    out = exported(tmp_path, with_cards("name: Elf"), "png")
    assert sorted(path.name for path in out.glob("[!.]*")) == ["elf.png", "mine.txt"]


def test_tabletop_simulator(tmp_path):
    base = "https://example.invalid/a/"
    out = exported(tmp_path, GOW, "tts", "--base-url", base)
    [whole] = json.loads((out / "set.json").read_bytes())["ObjectStates"]
    assert [card["Nickname"] for card in whole["ContainedObjects"]] == NAMES
    assert whole["DeckIDs"] == [100, 101, 102, 103, 104]
    hero, deck, gems = json.loads((out / "deck-cogs.json").read_bytes())["ObjectStates"]
    assert (hero["Name"], hero["CardID"], list(hero["CustomDeck"])) == ("Card", 100, ["1"])
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert Counter(c["Nickname"] for c in gems["ContainedObjects"]) == {
        "Blue Gem": 10,
        "Purple Gem": 10,
        "Red Gem": 5,
    }
    sheet = gems["CustomDeck"]["1"]
    with Image.open(out / sheet["FaceURL"].removeprefix(base)) as image:
        assert (image.mode, image.size) == ("RGB", (405 * sheet["NumWidth"], 567 * sheet["NumHeight"]))
        row, column = divmod(gems["DeckIDs"][-1] % 100, sheet["NumWidth"])
        red, green, blue = image.getpixel((column * 405 + 19, row * 567 + 280))
        assert red > 2 * max(green, blue), "the last Gem's slot shows a red frame"


def test_a_changed_sheet_gets_a_new_name(tmp_path):
    names = [
        {path.name for path in exported(tmp_path, with_cards(card), "tts").glob("sheet-*")}
        for card in ("name: Imp", "name: Imp, flavor: New")
    ]
    assert len(names[0]) == len(names[1]) == 1
    assert names[0] != names[1]


def test_cockatrice(tmp_path):
    out = exported(tmp_path, GOW, "cockatrice")
    database = ElementTree.parse(out / "customsets/cogs-and-crypts.xml").getroot()
    assert (database.tag, database.get("version")) == ("cockatrice_carddatabase", "4")
    cards = {card.findtext("name"): card for card in database.iter("card")}
    assert "Secret Prototype" not in cards
    sentry = cards["Clockwork Sentry"]
    assert [part.tag for part in sentry] == ["name", "text", "prop", "set", "tablerow"]
    assert sentry.findtext("set") == database.findtext("sets/set/name")
    rows = {"Blue Gem": "0", "Dragon's Tooth": "1", "Clockwork Sentry": "2", "Skull Gem": "3"}
    assert {name: cards[name].findtext("tablerow") for name in rows} == rows
    assert {path.stem for path in (out / "pics/CUSTOM").iterdir()} == set(cards)
    deck = ElementTree.parse(out / "decks/cogs.cod").getroot()
    assert [part.tag for part in deck] == ["deckname", "comments", "zone", "zone"]
    sizes = {zone.get("name"): sum(int(card.get("number")) for card in zone) for zone in deck.iter("zone")}
    assert sizes == {"main": 25, "side": 26}
    assert {card.get("name") for card in deck.iter("card")} <= set(cards)


def test_cockatrice_with_awkward_names(tmp_path):
    files = {
        "cardwright.yaml": "game: idc\n",
        "cards/a.yaml": "".join(
            f"- {{name: '{name}', id: card{n}, type: visitation}}\n"
            for n, name in enumerate([MARKUP, "../Up", "Imp", "Imp?"])
        ),
    }
    out = exported(tmp_path, files, "cockatrice")
    assert ElementTree.parse(next(out.glob("customsets/*.xml"))).findtext("cards/card/name") == MARKUP
    assert len(list(tmp_path.rglob("*.jpg"))) == len(list(out.glob("pics/CUSTOM/*.jpg"))) == 4


def test_cockatrice_has_two_stats_in_pt_and_pictures_under_the_names_it_looks_for(tmp_path):
    names = {
        "Hit | Run": "Hit | Run",
        "Fire // Ice": "FireIce",
        "Who/What?": "Who What",
        "Mk. Jr.": "Mk. Jr.",
    }
    if sys.platform == "win32":
        names["Hit | Run"] = "_hit-run"
    troop = "type: troop, rarity: common, colors: [red], attack: 5, armor: 1, life: 4"
    written = "".join(f"- {{name: '{name}', {troop}}}\n" for name in names)
    out = exported(tmp_path, {"cardwright.yaml": "game: gow\n", "cards/a.yaml": written}, "cockatrice")
    card = ElementTree.parse(next(out.glob("customsets/*.xml"))).find("cards/card/prop")
    assert (card.findtext("pt"), card.findtext("card-armor")) == ("5/4", "1")
    assert {path.stem for path in out.glob("pics/CUSTOM/*")} >= set(names.values())
