import io
import json
import re

import openpyxl
import pytest

from cardwright.project import load_project
from tests.support.files import cards, ods, run, write, xlsx

GEAR = """\
Gear list,,,,,,,,
qty,title,icon,description,abilities,cost,power,deck,realm
4,Spear,arrow,,,50,2,x,Bay
2,Cannon,gun,Loud.,X is your hull.<br/>Fire once.,150,X+4,,Bay
lots,Cannon,gun,,,150,-2,x,Deep
1,Net,net,,,10,0,,Bay
7,,,,,,,,
"""


def inferred(tmp_path, files, *options):
    write(tmp_path, files)
    result = run("import", *(tmp_path / name for name in files), "--infer", "-o", tmp_path / "new", *options)
    assert result.exit_code == 0, result.output
    return load_project(tmp_path / "new"), result.stdout


def test_a_sheet_goes_from_import_to_build_with_no_edit(tmp_path):
    loaded, said = inferred(tmp_path, {"gear.csv": GEAR})
    spear, cannon, other, _ = cards(loaded)
    assert spear.fields == {"cost": 50, "power": 2, "deck": True, "realm": "Bay"}
    assert (spear.copies, spear.extra, other.extra["qty"]) == (4, {"icon": "arrow"}, "lots")
    assert (cannon.fields["power"], other.fields["power"], cannon.flavor) == ("X+4", -2, "Loud.")
    assert [ability.text for ability in cannon.abilities] == ["X is your hull.", "Fire once."]
    assert (other.name, other.id) == ("Cannon", "cannon-2")
    assert [field.role for field in loaded.definition.fields.values()] == ["cost", "stat", "detail", "color"]
    assert '"title" is the card\'s name' in said and "totals" in said
    assert run("build", tmp_path / "new", "-o", tmp_path / "site").exit_code == 0
    bundle = json.loads((tmp_path / "site/effects.json").read_bytes())
    assert (bundle["game"], bundle["engine"], len(bundle["cards"])) == ("new", None, 4)


def test_an_inferred_game_goes_to_a_sheet_and_back(tmp_path):
    loaded, _ = inferred(tmp_path, {"gear.csv": GEAR})
    assert run("export", loaded.root, "--to", "xlsx", "-o", tmp_path / "a.xlsx").exit_code == 0
    game = loaded.root / "game.yaml"
    assert run("import", tmp_path / "a.xlsx", "--game", game, "-o", tmp_path / "again").exit_code == 0
    assert cards(load_project(tmp_path / "again")) == cards(loaded)


def test_cards_with_no_name_are_named_by_their_first_words(tmp_path):
    text = 'Phase\tTask\nPlan\tWrite down who calls whom when the lights go out at night\nPlan\tBuy "good" candles for the hall\n'  # noqa: E501
    names = [card.name for card in cards(inferred(tmp_path, {"a.tsv": text})[0])]
    assert names == ["Write down who calls whom when…", 'Buy "good" candles for the hall']


SHEETS = {
    "Rates": [["Resource", "Rate"], ["Wood", 1.3], ["Iron", 1.4]],
    "Ships": [["Name", "Hull", "Crew"], ["Sloop", ("=1+2", 3), 4]],
    "Boats": [["Name", "Hull", "Crew"], ["Skiff", 1, 1]],
}


def test_the_likeliest_worksheets_are_taken(tmp_path):
    loaded, said = inferred(tmp_path, {"a.xlsx": xlsx(SHEETS)})
    assert [(card.name, card.type, card.fields["hull"]) for card in cards(loaded)] == [
        ("Skiff", "boat", 1),
        ("Sloop", "ship", 3),
    ]
    assert '"Rates"' in said


def test_sheet_overrides_the_choice(tmp_path):
    loaded, _ = inferred(tmp_path, {"a.xlsx": xlsx(SHEETS)}, "--sheet", "rates")
    assert [(card.name, card.fields["rate"]) for card in cards(loaded)] == [("Wood", "1.3"), ("Iron", "1.4")]


def test_json_rows_can_be_inferred(tmp_path):
    rows = {"cards": [{"name": "Oak", "height": 3, "text": ["Grows.", "Falls."]}, {"name": "Elm"}]}
    oak, elm = cards(inferred(tmp_path, {"a.json": json.dumps(rows)})[0])
    assert (oak.fields, len(oak.abilities), elm.name) == ({"height": 3}, 2, "Elm")


def test_a_sheet_with_no_header_keeps_its_first_card(tmp_path):
    text = "Spark,3,Deal 3 damage to a creature.\nMend,1,Restore 4 life.\nBolt,2,Deal 2 damage anywhere.\n"
    loaded, said = inferred(tmp_path, {"a.csv": text})
    assert [card.name for card in cards(loaded)] == ["Spark", "Mend", "Bolt"]
    assert "no header" in said


def test_a_word_inside_a_header_does_not_hide_its_column(tmp_path):
    text = "Name,Empathy,Profile,Status Effect,Status,imgPath,Bg Color\nAsp,2,Sly,Poison,wip,a,0xFF0000\n"
    (card,) = cards(inferred(tmp_path, {"a.csv": text})[0])
    assert list(card.fields) == ["empathy", "profile", "status_effect"]
    assert list(card.extra) == ["Status", "imgPath", "Bg Color"]


def test_short_sentences_are_rules_text_and_dice_are_stats(tmp_path):
    text = "Name,Hit,When played\nAsp,2d8+1,Draw.\nBee,d6,Gain 1.\n"
    loaded, _ = inferred(tmp_path, {"a.csv": text})
    assert [card.abilities[0].text for card in cards(loaded)] == ["Draw.", "Gain 1."]
    assert loaded.definition.fields["hit"].role == "stat"


def test_a_german_sheet_has_types_copies_and_a_total(tmp_path):
    text = "Titel;Typ;Anzahl;Wirkung\nMühle;Bau;3;Mahle\nBäcker;Person;2;Backe\nSumme;;5;\n"
    found = cards(inferred(tmp_path, {"a.csv": text})[0])
    assert [(card.type, card.copies) for card in found] == [("bau", 3), ("person", 2)]


def test_a_worksheet_with_counted_effects_is_taken_without_a_name_header(tmp_path):
    sheets = {
        "Ships": [["Name", "Hull", "Crew"], ["Sloop", 3, 4]],
        "Loot": [["Item", "Effect", "Qty"], ["Rope", "Climb", 2]],
        "Terms": [["Keyword", "Effect"], ["Swift", "Moves first"]],
    }
    assert {card.name for card in cards(inferred(tmp_path, {"a.xlsx": xlsx(sheets)})[0])} == {"Sloop", "Rope"}


def test_rows_of_numbers_alone_are_numbered(tmp_path):
    found = cards(inferred(tmp_path, {"a.csv": "wood,stone\n1,0\n1,2\n"})[0])
    assert [card.name for card in found] == ["Card 1", "Card 2"]


def test_json_objects_may_be_keyed_by_name(tmp_path):
    found = cards(inferred(tmp_path, {"a.json": '{"Asp": {"cost": 1}, "Bee": {"cost": 2}}'})[0])
    assert [(card.name, card.fields["cost"]) for card in found] == [("Asp", 1), ("Bee", 2)]


def test_each_worksheet_has_its_own_name_and_text_columns(tmp_path):
    sheets = {
        "Foes": [["Monster", "Cost", "Effect"], ["Asp", 1, "Bite"], ["Bee", 2, "Sting"]],
        "Loot": [["Item", "Cost", "Description"], ["Rope", 1, "Climb"], ["Lamp", 2, "See"]],
    }
    found = cards(inferred(tmp_path, {"a.xlsx": xlsx(sheets)})[0])
    told = [(card.name, card.abilities[0].text) for card in found]
    assert told == [("Asp", "Bite"), ("Bee", "Sting"), ("Rope", "Climb"), ("Lamp", "See")]


def test_a_comma_in_a_sheet_of_one_column_does_not_move_the_header(tmp_path):
    assert len(cards(inferred(tmp_path, {"a.csv": "text\nOne, or so\nTwo\nThree\n"})[0])) == 3


@pytest.mark.parametrize(
    "text",
    [
        "Name,2,3,4\nAsp,1,1,2\nBee,one,two,three\n",
        "Name,Cost,Text,,\nAsp,1,Bite,to do,ask\nBee,free,Sting,done,ok\n",
    ],
)
def test_a_header_may_hold_numbers_and_blanks(tmp_path, text):
    assert [card.name for card in cards(inferred(tmp_path, {"a.csv": text})[0])] == ["Asp", "Bee"]


def test_a_draft_column_is_said_to_hold_cards_back(tmp_path):
    assert "built only with --drafts" in inferred(tmp_path, {"a.csv": "Name,Draft\nAsp,yes\nBee,no\n"})[1]


def test_a_kind_column_gives_the_types(tmp_path):
    loaded, _ = inferred(tmp_path, {"a.csv": "Card,Kind,Cost\nScout,Ship,1\nBarge,Ship,3\nEMP,Event,2\n"})
    assert [card.type for card in cards(loaded)] == ["ship", "ship", "event"]


def names(loaded, drafts=False):
    return [card.name for card in cards(loaded) if card.draft == drafts]


SKELETON = """\
#,Card Name,Type,Cost,ATK,HP,Rarity,Rules Text
,CREATURES,,,,,,
1,Moss Troll,Creature,3,3,4,C,Regrow 1 at dawn.
2,Fen Imp,Creature,1,1,1,C,
3,,Creature,2,,,U,
4,TBD,Creature,,,,R,
5,Bog Hag,,,,,,
6,???,,,,,R,???
,Spells,,,,,,
7,Total Eclipse,Spell,5,,,R,Destroy all creatures.
8,,Spell,1,,,C,Gain 4 life.
9,,,,,,C,
--- Maybe ---,,,,,,,
10,TBD,Spell,1,,,U,Draw a card.
11,Max,Creature,2,2,2,U,
,Average,,2.17,2,2.33,,
,Creatures,3,,,,,
,Reprint the commons before Friday.,,,,,,
"""


def test_placeholders_sections_and_sums_are_left_out_and_counted(tmp_path):
    loaded, said = inferred(tmp_path, {"a.csv": SKELETON})
    assert names(loaded) == ["Moss Troll", "Fen Imp", "Total Eclipse", "Gain 4 life", "Max"]
    assert names(loaded, drafts=True) == ["Bog Hag", "TBD"]
    assert "placeholder rows, not taken for cards: 4 (rows 5 " in said
    assert 'remarks, not taken for cards: 4 (rows 2 "CREATURES", 9 "Spells"' in said
    assert cards(loaded)[0].extra == {"Section": "CREATURES", "#": "1"}
    assert loaded.definition.fields["cost"].kind == "number"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Cost,Effect\nWeapons,,\nAxe,2,Hit.\nArmor,,\nHelm,1,Block.\nPebble,0,\nTotal,3,\n",
        "Group,Name,Effect,Rare\nStart,,,FALSE\n,Axe,Hit.,TRUE\n,Helm,Block.,FALSE\n,Pebble,,FALSE\n,,,FALSE\n",
        "Name,Qty,Cost,Text\nAct I,0,,\nAxe,2,2,Hit.\nAct II,0,,\nHelm,1,1,Block.\nPebble,9,,\nCard 6,1,0,\n",
        "Name,Text\nGEAR,\nAxe,Hit.\nHelm,Block.\nPebble,\n",
        "Name,Cost,Text\nstring,int,string\nAxe,2,Hit.\nHelm,1,Block.\nPebble,1,\n#N/A,0,\n",
    ],
)
def test_other_ways_of_dividing_a_sheet(tmp_path, text):
    assert [card.name for card in cards(inferred(tmp_path, {"a.csv": text})[0])] == ["Axe", "Helm", "Pebble"]


UNITS = [
    ["Name", "Title", "Faction", "Wood", "Iron", "Effect", "Description"],
    ["Ana", "the Bold", "Sun", 1, 0, "Swift. Draw a card.", "First to the wall."],
    ["Bo", "the Meek", "Moon", 2, 1, "Guard.", "Last to leave."],
    ["Cy", "the Red", "Sun", 0, 3, "Swift, Guard.", "Never asleep."],
]
NO_CARDS = {
    "sums by header": [["", "Wood", "Iron", "Effect"], ["Early", 3, 4, 1], ["Late %", 0.43, 0.57, 2]],
    "sums by value": [["Faction", "Count", "Wood", "Iron"], ["Sun", 2, 1, 3], ["Moon", 1, 2, 1]],
    "keywords": [["Name", "Text"], ["Swift", "May act at once."], ["Guard", "Must be attacked first."]],
    "factions": [
        ["Name", "Color", "Description"],
        ["Sun", "#ffcc00", "Hosts."],
        ["Moon", "#3344aa", "Spies."],
    ],
    "symbols": [["Name", "Symbol", "Meaning"], ["Tap", "{T}", "Turn the card on its side."]],
    "a deck": [["Name", "Qty"], ["Ana", 3], ["Bo", 2]],
    "settings": [["Name", "Value", "Notes"], ["Hand size", 5, "or 6"], ["Start gold", 3, "fine"]],
    "a copy": UNITS,
}


@pytest.mark.parametrize("kind", NO_CARDS)
def test_a_worksheet_of_sums_or_look_ups_is_skipped_whatever_its_name(tmp_path, kind):
    loaded, said = inferred(tmp_path, {"a.xlsx": xlsx({"One": UNITS, "Two": NO_CARDS[kind]})})
    assert names(loaded) == ["Ana", "Bo", "Cy"]
    assert re.search('"Two" of .* is skipped', said)


def test_a_header_may_mean_one_thing_in_each_worksheet(tmp_path):
    sheets = {
        "Units": UNITS,
        "Events": [["The event deck"], [], ["Title", "Description"], ["Flood", "Discard a card."]],
        "Heroes": [["Hero", "Life", "Ability"], ["Di", 20, "Draw a card."], ["Ed", 25, "Gain 1 life."]],
    }
    found = {card.name: card for card in cards(inferred(tmp_path, {"a.xlsx": xlsx(sheets)})[0])}
    assert sorted(found) == ["Ana", "Bo", "Cy", "Di", "Ed", "Flood"]
    assert (found["Ana"].fields["title_field"], found["Ana"].flavor) == ("the Bold", "First to the wall.")
    assert (found["Flood"].abilities[0].text, found["Flood"].fields) == ("Discard a card.", {})


@pytest.mark.parametrize("header", ["ID", "Code", "Card No", "#", "Catalogue"])
def test_an_id_keeps_its_zeros_and_is_no_stat(tmp_path, header):
    found = cards(inferred(tmp_path, {"a.csv": f"{header},Name,Cost\n007,Asp,1\n010,Bee,2\n"})[0])
    assert [(card.id, card.fields) for card in found] == [("007", {"cost": 1}), ("010", {"cost": 2})]


def test_zeros_that_a_cells_format_adds_are_kept(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["No.", "Name"], [7, "Asp"], [12, "Bee"]):
        workbook.active.append(row)
    workbook.active["A2"].number_format = workbook.active["A3"].number_format = "000"
    workbook.save(saved := io.BytesIO())
    shown = (
        b'<table:table-cell office:value-type="float" office:value="7"><text:p>07</text:p></table:table-cell>'
    )
    assert [card.id for card in cards(inferred(tmp_path / "x", {"a.xlsx": saved.getvalue()})[0])] == [
        "007",
        "012",
    ]
    book = ods({"A": [["No.", "Name"], [shown, "Asp"]]})
    assert [card.id for card in cards(inferred(tmp_path / "o", {"a.ods": book})[0])] == ["07"]


@pytest.mark.parametrize(
    ("header", "first", "second", "reason"),
    [
        ("TextScale", "1", "0.9", "layout setting"),
        ("title_color", "white", "black", "layout setting"),
        ("Band", "ff00aa", "00ff10", "layout setting"),
        ("Gap", "4px", "2px", "layout setting"),
        ("Ver.", "3", "4", "version"),
        ("Build", "v1.2", "v1.10", "version"),
        ("Worth", "0.33333", "1.5", "calculation"),
        ("Position", "4", "9", "an id"),
        ("Options", '"{""a"": 1}"', '"[{""b"": 2}]"', "nested data"),
        ("Searchable", "Gain 2 coins and draw a card.", "Discard a card.", 'another form of "Text"'),
        ("Name (FR)", "Aspic", "Abeille", 'another form of "Name"'),
        (
            "Why",
            "We had too few cheap green commons",
            "It makes the late game less of a slog",
            "read as rules",
        ),
    ],
)
def test_a_column_that_is_not_for_players_is_private_and_says_why(tmp_path, header, first, second, reason):
    text = f"Name,Text,{header}\nAsp,<b>Gain</b> 2[coin] and draw a card.,{first}\n"
    text += f"Bee,Discard a card.,{second}\n"
    loaded, said = inferred(tmp_path, {"a.csv": text})
    assert [(card.fields, list(card.extra), len(card.abilities)) for card in cards(loaded)] == [
        ({}, [header], 1)
    ] * 2
    assert re.search(f'"{re.escape(header)}" is kept as your own data.*{reason}', said)


def test_columns_that_only_resemble_private_ones_are_shown(tmp_path):
    text = (
        "Name,Text,Upgraded,Roll,Population,Shadow,,ATK\n"
        "Asp,Deal 2 damage to each foe.,Deal 3 damage to each foe.,1-2,125000,Discard a card.,,2\n"
        "Bee,Gain 1 life at each dawn.,Gain 2 life at each dawn.,3-6,90000,Lose all the gold you hold.,,\n"
    )
    asp, _ = cards(inferred(tmp_path, {"a.csv": text})[0])
    assert list(asp.fields) == ["upgraded", "roll", "population", "shadow", "atk"]


def test_a_table_beside_the_cards_is_not_part_of_them(tmp_path):
    text = "Name,Count,,Type,Count\nAsp,3,,Beast,4\nBee,1,,,\nElm,2,,,\n"
    found = cards(inferred(tmp_path, {"a.csv": text})[0])
    assert [(card.type, card.copies) for card in found] == [("card", 3), ("card", 1), ("card", 2)]


def test_a_databases_export_gives_a_clean_face(tmp_path):
    rows = [
        {
            "code": f"0100{number}",
            "position": number,
            "pack_code": "core",
            "faction_code": faction,
            "type_code": "ally",
            "stripped_title": name,
            "title": name,
            "cost": number,
            "health": None,
            "stripped_text": f"Gain {number} credits.",
            "text": f"Gain {number}[credit].",
            "options": [{"level": {"max": number}}],
        }
        for number, (name, faction) in enumerate([("Cook", "sea"), ("Gull", "sky")], 1)
    ]
    data = {"version": 2, "data": rows, "packs": [{"code": "core", "name": "Core Set", "size": 2}]}
    cook, _ = cards(inferred(tmp_path, {"a.json": json.dumps(data)})[0])
    assert (cook.name, cook.id, cook.type, cook.fields) == (
        "Cook",
        "01001",
        "ally",
        {"faction": "sea", "cost": 1},
    )
    assert [ability.text for ability in cook.abilities] == ["Gain 1[credit]."]
    assert cook.extra["options"] == [{"level": {"max": "1"}}]


@pytest.mark.parametrize(
    "text",
    [
        "- {title: Ox, cost: 2, text: 'Haul: Gain 1.'}\n- {title: No, cost: 1, text: ~}\n",
        "Ox:\n  cost: 2\n  abilities:\n  - Haul: Gain 1.\nNo: {cost: 1}\n",
        "name: Ox\ncost: 2\nabilities: [{name: Haul, text: Gain 1.}]\n---\nname: No\ncost: 1\n",
        "name: Farm\ndefaults: {cost: 1}\ncards:\n- {name: Ox, cost: 2, text: 'Haul: Gain 1.'}\n- name: No\n",
        "- set: A\n  all:\n  - {':title': Ox, cost: 2, text: 'Haul: Gain 1.'}\n  - {':title': No, cost: 1}\n",
        "_base: &b {cost: 1}\nOx: {cost: 2, text: {en: 'Haul: Gain 1.', de: Zieh.}}\nNo: {<<: *b}\n",
    ],
)
def test_yaml_in_its_usual_shapes(tmp_path, text):
    found = cards(inferred(tmp_path, {"a.yml": text})[0])
    told = [(card.name, card.fields, [ability.text for ability in card.abilities]) for card in found]
    assert told == [("Ox", {"cost": 2}, ["Haul: Gain 1."]), ("No", {"cost": 1}, [])]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.yaml", "- name: A\n  text: a: b\n", "a.yaml:2:10"),
        ("a.yaml", "hello", "no list of cards"),
        ("a.csv", "Name,Cost\n", "no header with cards"),
        ("a.md", "| Name |", "this kind of file"),
    ],
)
def test_a_file_with_no_cards_says_why_and_writes_nothing(tmp_path, name, text, words):
    result = run("import", write(tmp_path, {name: text}) / name, "--infer", "-o", tmp_path / "new")
    assert result.exit_code == 1 and words in result.output
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    "beside",
    [
        [",Type,Count", ",Farm,5", ",Beast,4", "", ""],
        [",,Cost,Count", ",,1,2", ",,2,1", ",,3,1", ""],
        [",,Cost,Qty", ",,1,2", ",,2,1", ",,3,1", ",,4,0"],
    ],
)
def test_a_tally_beside_the_cards_may_have_a_count_of_its_own(tmp_path, beside):
    rows = ["Name,Count,Cost", "Mill,3,2", "Barn,2,3", "Goat,4,1", "Ox,1,1"]
    loaded, _ = inferred(tmp_path, {"a.csv": "\n".join(map(str.__add__, rows, beside))})
    assert {card.name: card.copies for card in cards(loaded)} == {"Mill": 3, "Barn": 2, "Goat": 4, "Ox": 1}
    assert list(loaded.definition.fields) == ["cost"]


def test_switches_sums_dashes_and_empty_slots_stay_off_the_face(tmp_path):
    sheet = """\
Name,Category,Cost,Text,ShowCost,Total Stats,multiverseid,Kommentar
Wolf,Unit,2,Haste.,TRUE,4,1201,ok
Bear,Unit,3,-,TRUE,7,1290,zu stark
Fog,Event,-,Skip a turn.,FALSE,0,877,ok
Rain,Event,1,Draw a card.,TRUE,0,3410,
Unit 7,Unit,,,,,,
"""
    loaded, _ = inferred(tmp_path, {"a.csv": sheet})
    made = {
        card.name: (card.type, card.fields, len(card.abilities)) for card in cards(loaded) if not card.draft
    }
    assert made == {
        "Wolf": ("unit", {"cost": 2}, 1),
        "Bear": ("unit", {"cost": 3}, 0),
        "Fog": ("event", {}, 1),
        "Rain": ("event", {"cost": 1}, 1),
    }
