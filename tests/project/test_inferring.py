import json

import pytest

from cardwright.project import load_project
from tests.support.files import cards, run, write, xlsx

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
