"""Each limit of both rulebooks, on both sides of its boundary."""

import pytest

from cardwright.checks.deck_profile import chance
from tests.support.files import codes, project

RARITIES = {"Common": 5, "Rare": 4, "Ultra Rare": 3, "Epic": 2, "Legend": 1, "Mythic": 1}
GOW_CARDS = "defaults: {type: troop, rarity: common, colors: red, life: 1}\ncards:\n" + "".join(
    [
        *(f"- {{name: {rarity} Troop, rarity: {rarity}, attack: 1}}\n" for rarity in RARITIES),
        *(f"- {{name: Filler {n}, attack: {n}}}\n" for n in range(8)),
        "- {name: Mythic Axe, type: weapon, rarity: mythic, attack: 1, breaking_point: 1}\n",
        "- {name: Other Legend, rarity: legendary, attack: 2}\n",
        '- {name: Caster, colors: blue/green, attack: 1, abilities: ["-2: Draw a card."]}\n',
        "- {name: Hero, type: hero}\n- {name: Other Hero, type: hero, life: 30}\n",
    ]
)
IDC_CARDS = "defaults: {attack: 1, health: 1}\ncards:\n" + "".join(
    [
        *(
            f"- {{name: {kind} {n}, type: {kind}}}\n"
            for n in range(5)
            for kind in ("god", "badass", "rogue", "combatant", "wild card", "visitation", "magic item")
        ),
        "- {name: Sword, type: magic item, unique: true}\n",
        "- {name: Spear, type: magic item, abilities: [Unique.]}\n",
    ]
)


def judge(tmp_path, game, cards, lines, settings=""):
    files = {
        "cardwright.yaml": f"game: {game}\n{settings}",
        "cards/a.yaml": cards,
        "decks/d.txt": "\n".join(lines),
    }
    loaded = project(tmp_path, files)
    (checked,) = loaded.decks
    found = [d.code for d in checked.diagnostics]
    assert checked.legal == (not set(found) - {"uncastable"})
    return found + [d.code for d in loaded.errors if d.place.file != "decks/d.txt"]


def gow(tmp_path, size=30, skulls=10, gems=25, heroes=("Hero",), cards=(), settings=""):
    fillers = size - skulls - sum(count for count, _ in cards)
    lines = [*heroes, f"{skulls} Skull Gem", f"{gems} Red Gem", *(f"{count} {name}" for count, name in cards)]
    return judge(tmp_path, "gow", GOW_CARDS, lines + [f"Filler {n % 8}" for n in range(fillers)], settings)


def idc(tmp_path, cards=(), settings="", **changes):
    counts = {"god": 1, "badass": 1, "rogue": 2, "combatant": 12, "visitation": 8} | changes
    lines = [f"{kind} {1 + n % 4}" for kind, count in counts.items() for n in range(count)]
    return judge(tmp_path, "idc", IDC_CARDS, lines + [f"{count} {name}" for count, name in cards], settings)


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        *(({"size": size}, []) for size in (30, 40)),
        *(({"size": size}, ["deck-size"]) for size in (29, 41)),
        *(({"gems": gems}, ["deck-size"]) for gems in (24, 26)),
        *(({"skulls": skulls}, []) for skulls in (5, 15)),
        *(({"skulls": skulls}, ["deck-quota"]) for skulls in (4, 16)),
        *(({"heroes": heroes}, ["deck-quota"]) for heroes in ((), ("Hero", "Other Hero"), ("2 Hero",))),
        ({"cards": [(1, "Mythic Troop"), (1, "Mythic Axe")]}, ["deck-quota"]),
        ({"cards": [(1, "Mythic Axe"), (1, "Legend Troop"), (1, "Other Legend")]}, []),
        *(({"cards": [(most, f"{rarity} Troop")]}, []) for rarity, most in RARITIES.items()),
        *(({"cards": [(most + 1, f"{rarity} Troop")]}, ["copy-limit"]) for rarity, most in RARITIES.items()),
        ({"cards": [(3, "Rare Troop"), (2, "rare troop")]}, ["copy-limit"]),
        ({"cards": [(2, "Caster")]}, ["uncastable"]),
        ({"cards": [(2, "Caster")], "gems": 24, "heroes": ("Hero", "Green Gem")}, []),
        ({"cards": [(4, "Rare Trop")]}, ["unknown-card"]),
        ({"cards": [(1, "Rare Trop")], "size": 20}, ["unknown-card", "deck-size"]),
        ({"cards": [(3, "Epic Troop")], "settings": "limits: {copies: {Epic: 3}}"}, []),
        ({"cards": [(4, "Epic Troop")], "settings": "limits: {copies: {epic: 3}}"}, ["copy-limit"]),
        ({"size": 45, "settings": "limits: {size: {deck: {max: 45}}}"}, []),
        ({"size": 29, "settings": "limits: {size: {deck: {max: 45}}}"}, ["deck-size"]),
        ({"skulls": 2, "gems": 20, "settings": "limits: {size: {gems: 20}, quota: {skull_gems: 1-3}}"}, []),
        ({"settings": "limits: {copies: {epik: 3}}"}, ["unknown-field"]),
        ({"settings": "limits: {size: {deck: {min: 41}}}"}, ["bad-value"]),
    ],
)
def test_gow(tmp_path, deck, expected):
    assert gow(tmp_path, **deck) == expected


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ({}, []),
        *(({"visitation": count}, ["deck-quota", "deck-size"]) for count in (7, 9)),
        *(
            ({kind: usual + change, "visitation": 8 - change}, ["deck-quota"] * 2)
            for kind, usual in (("god", 1), ("badass", 1), ("rogue", 2), ("combatant", 12))
            for change in (-1, 1)
        ),
        ({"rogue": 0, "cards": [(2, "rogue 0")]}, []),
        ({"combatant": 8, "cards": [(4, "combatant 0")]}, []),
        ({"combatant": 7, "cards": [(5, "combatant 0")]}, ["copy-limit"]),
        ({"visitation": 4, "cards": [(4, "magic item 0")]}, []),
        ({"visitation": 3, "cards": [(5, "visitation 0")]}, ["copy-limit"]),
        ({"visitation": 4, "cards": [(1, f"wild card {n}") for n in range(4)]}, []),
        ({"visitation": 6, "cards": [(1, "Sword"), (1, "Spear")]}, []),
        *(
            ({"visitation": 6, "cards": [(2, name)]}, ["copy-limit"])
            for name in ("wild card 0", "Sword", "Spear")
        ),
        ({"combatant": 7, "cards": [(5, "combatant 0")], "settings": "limits: {copies: {combatant: 5}}"}, []),
    ],
)
def test_idc(tmp_path, deck, expected):
    assert sorted(idc(tmp_path, **deck)) == expected


def test_a_card_in_a_broken_file_is_not_also_unknown(tmp_path):
    files = {"cards/a.yaml": "- name: Asp\n\ttype: hero", "decks/d.txt": "Asp\nNobody"}
    loaded = project(tmp_path, files)
    assert [d.place.line for d in loaded.diagnostics if d.code == "unknown-card"] == [2]
    assert "bad-file" in codes(loaded)


def test_draw_odds():
    assert chance(1, 30, 5) == pytest.approx(5 / 30)
    assert chance(2, 4, 2) == pytest.approx(5 / 6)
    assert chance(1, 3, 10) == 1
