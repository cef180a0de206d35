"""Starting a duel: `new`, and `import` of a sheet in its designer's words."""

import re

import pytest

from cardwright.project import load_project
from tests.support.files import cards, run, write

SHEET = """\
Card Name,Card Type,Class,Mana,ATK,HP,Race,Rarity,Keywords,Text
Dune Fox,Minion,Sun,1,2,1,Beast,Common,,
Wall Crab,Minion,Moon,2,0,4,Beast,Uncommon,Taunt,Last Words: Restore 2 health to your hero.
Sun Lance,Weapon,Sun,3,3,2,,Rare,,
Flare,Spell,Sun,2,0,0,,Common,,Deal 3 damage to an enemy minion.
Moth,Token,Moon,,1,1,None,,,
Dusk,Quest,Moon,2,-,-,,Rare,,
"""
TYPE_LINES = """\
Name;Type;Energy;Power/Toughness;Effect
Scout;Legendary Creature — Elf Ranger;1;1/2;Haste
Jolt;Instant;1;;Deal 3 damage to an enemy creature.
Muse;Sorcery;1;;Draw a card.
Rest;Sorcery;2;;Restore 4 toughness.
"""


def imported(root, sheet, code=0):
    result = run("import", write(root, {"a.csv": sheet}) / "a.csv", "--game", "duel", "-o", root / "out")
    assert result.exit_code == code, result.output
    return load_project(root / "out"), result.output


def names(project):
    return {own: term.name for own, term in project.definition.words.items()}


def test_headers_types_and_keywords_become_words_fields_and_tags(tmp_path):
    project, said = imported(tmp_path, SHEET)
    assert names(project) == {"unit": "minion", "leader": "hero", "guard": "Taunt", "on death": "Last Words"}
    assert [(card.type, card.fields, card.tags) for card in cards(project)] == [
        ("unit", {"cost": 1, "attack": 2, "health": 1, "rarity": "common", "class": "Sun"}, ("Beast",)),
        ("unit", {"cost": 2, "attack": 0, "health": 4, "rarity": "uncommon", "class": "Moon"}, ("Beast",)),
        ("weapon", {"cost": 3, "attack": 3, "durability": 2, "rarity": "rare", "class": "Sun"}, ()),
        ("spell", {"cost": 2, "rarity": "common", "class": "Sun"}, ()),
        ("unit", {"cost": 0, "attack": 1, "health": 1, "class": "Moon"}, ()),
        ("quest", {"cost": 2, "rarity": "rare", "class": "Moon"}, ()),
    ]
    assert cards(project)[4].token and len(cards(project)[1].abilities) == 2
    assert '"Taunt" for Guard' in said and '"Quest" is a type of your own' in said


def test_type_lines_and_a_column_of_both_stats(tmp_path):
    project, _ = imported(tmp_path, TYPE_LINES)
    assert names(project).items() >= {"attack": "power", "mana": "energy", "spell": "sorcery"}.items()
    scout, jolt, muse, _ = cards(project)
    assert scout.fields == {"cost": 1, "attack": 1, "health": 2, "rarity": "legendary"}
    assert (scout.tags, jolt.type, jolt.tags, muse.tags) == (("Elf", "Ranger"), "spell", ("Instant",), ())


def test_words_that_no_list_has_are_told_by_their_numbers(tmp_path):
    sheet = """\
Name,Type,Heat,ATK,HP,Text
Sal,Chef,,,25,Pay 2: Restore 2 HP to your chef.
Bun,Dish,1,1,2,
Stew,Dish,3,?,4,
Sear,Recipe,2,-,-,Deal 2 damage to a dish.
Taste,Recipe,1,,,Draw a card.
Oven,Appliance,3,,,Your dishes have +1 attack.
"""
    project, said = imported(tmp_path, sheet, code=1)
    words = {"leader": "chef", "unit": "dish", "spell": "recipe", "mana": "heat", "health": "HP"}
    assert names(project) == words | {"mana slot": "heat slot"}
    assert [error.card for error in project.errors] == ["Stew"]
    assert [each.card.fields for each in project.cards if each.card.name == "Sear"] == [{"cost": 2}]
    assert "If it is your word for weapon or relic" in said and "shown as a stat" not in said


def test_with_no_type_column_the_numbers_decide(tmp_path):
    sheet = "Name,Cost,Attack,Health,Durability\nCat,1,0,1,\nZap,1,0,0,\nAxe,2,3,,2\nAda,,,25,\n"
    assert [card.type for card in cards(imported(tmp_path, sheet)[0])] == [
        "unit",
        "spell",
        "weapon",
        "leader",
    ]


def test_a_column_of_the_duels_is_not_taken_for_the_names(tmp_path):
    project, _ = imported(
        tmp_path, "Type,Cost,Rarity,Text\nSpell,1,Common,Draw a card.\nSpell,2,Rare,Draw 2 cards.\n"
    )
    assert [(card.name, card.fields["rarity"]) for card in cards(project)] == [
        ("Draw a card", "common"),
        ("Draw 2 cards", "rare"),
    ]


def test_a_faulty_cell_is_kept_and_reported(tmp_path):
    _, said = imported(tmp_path, SHEET.replace("Sun,1,2,1", "Sun,1,2,lots"), code=1)
    assert 'health must be a whole number, not "lots"' in said and "health: lots" in said


def test_an_exported_sheet_comes_back_the_same(tmp_path):
    first, _ = imported(tmp_path, TYPE_LINES)
    assert run("export", tmp_path / "out", "--to", "csv", "-o", tmp_path / "b.csv").exit_code == 0
    sheet = (tmp_path / "b.csv").read_text(encoding="utf-8-sig")
    assert "Power,Toughness" in sheet and ",creature," in sheet
    assert cards(imported(tmp_path / "again", sheet)[0]) == cards(first)


@pytest.mark.parametrize(
    ("sheet", "is_one"), [(SHEET, True), ("Name,Cost,Points\nFarm,1,2\nMill,2,3\n", False)]
)
def test_inferring_says_when_a_sheet_looks_like_a_duel(tmp_path, sheet, is_one):
    result = run("import", write(tmp_path, {"a.csv": sheet}) / "a.csv", "--infer", "-o", tmp_path / "out")
    assert ("--game duel" in result.output) == is_one


def test_a_new_duel_checks_tests_and_plays_and_takes_new_words(tmp_path):
    assert run("new", tmp_path / "pear-fight", "--game", "duel").exit_code == 0
    root = tmp_path / "pear-fight"
    game = (root / "game.yaml").read_text(encoding="utf-8")
    for definition in (game, re.sub(r"(?m)^  # (unit|health|Guard):", r"  \1:", game)):
        write(root, {"game.yaml": definition})
        decks = sorted((root / "decks").iterdir())
        for command in (("check", root, "--strict"), ("test", root), ("simulate", *decks, "--games", 2)):
            result = run(*command)
            assert result.exit_code == 0, result.output
    assert (load_project(root).definition.name, names(load_project(root))["unit"]) == (
        "Pear Fight",
        "creature",
    )


def test_a_card_that_nobody_can_pay_for_is_found_again_from_the_cache(tmp_path):
    files = {"cardwright.yaml": "game: duel\nrules: {max_mana: 5}\nwords: {mana: ink}"}
    write(tmp_path, files | {"cards/a.yaml": "- {name: Ox, type: unit, cost: 6, attack: 1, health: 1}"})
    for ability, is_found in (("Guard", True), ("Swift", True), ("Your units cost (1) less.", False)):
        card = f"- {{name: Elk, type: unit, cost: 1, attack: 1, health: 2, abilities: [{ability}]}}"
        write(tmp_path, {"cards/b.yaml": card})
        assert ("this costs 6 ink, but the fullest turn gives 5" in run("check", tmp_path).output) == is_found


def test_an_imported_ability_stays_manual(tmp_path):
    sheet = "Name,Type,Cost,Attack,Health,Ability 1,Ability 1 Manual\n"
    project, _ = imported(tmp_path, sheet + "Ox,unit,1,1,1,Moo loudly.,yes\nElk,unit,1,1,1,Guard,no\n")
    assert [project.named(name).card.abilities[0].manual for name in ("Ox", "Elk")] == [True, False]
