import csv
import datetime
import io
import zipfile

import pytest

from tests.support.files import cards, codes, faults, ods, ods_row, project, xlsx

HEADER = ["Name", "Type", "Rarity", "Colors", "Attack", "Life", "Ability 1", "Ability 2", "Flavor"]
SPELL, TRAIT = "-3: Deal 4 damage to an enemy.", "=2 PASSIVE: Gain 1 Armor."
ASP = ["Asp", "Troop", "Rare", "Blue, Yellow", 2, 3, SPELL, TRAIT, 'It said "hiss";\nthen, it left.']


def text(rows, separator=","):
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(rows)
    return output.getvalue()


def asp(**changes):
    row = dict(zip(HEADER, ASP, strict=True))
    return list((row | {key.replace("_", " "): value for key, value in changes.items()}).values())


def load(tmp_path, suffix, content):
    return project(tmp_path, {f"cards/a.{suffix}": content})


ODS_ERROR = (
    b'<table:table-cell table:formula="of:=2 PASSIVE: Gain 1 Armor." office:value-type="string" '
    b'office:string-value="" calcext:value-type="error"><text:p>Err:509</text:p></table:table-cell>'
)
TOGETHER = [*HEADER[:6], "Abilities", "Flavor"]
FORMS = {
    "commas": ("csv", text([HEADER, ASP])),
    "semicolons": ("csv", text([HEADER, asp(Attack="2,0")], ";")),
    "tabs": ("tsv", text([HEADER, asp(Attack="2.0")], "\t")),
    "tabs in utf-16": ("csv", text([HEADER, ASP], "\t").encode("utf-16")),
    "sep line": ("csv", "sep=;\r\n" + text([HEADER, ASP], ";")),
    "title rows": ("csv", text([["My set, by name"], [], ["Draft", "3"], HEADER, [], ASP, [""] * 9], ";")),
    "empty columns": ("csv", text([HEADER + [""] * 200, ASP + [""] * 200])),
    "totals": (
        "csv",
        text([HEADER, asp(Attack="2.00E+00"), ["", "", "", "FALSE", 0], ["Total", "", "", "", 2]]),
    ),
    "stray byte-order mark": ("xlsx", xlsx({"S": [["ï»¿Name", *HEADER[1:]], ASP]})),
    "header again": ("csv", text([HEADER, ASP, HEADER])),
    "apostrophes": ("csv", text([HEADER, asp(Ability_1="'" + SPELL, Ability_2="'" + TRAIT)])),
    "one cell": ("csv", text([TOGETHER, [*ASP[:6], f"{SPELL}\r\n{TRAIT}", ASP[8]]])),
    "a column for each kind": ("csv", text([[*HEADER[:6], "Spell", "Trait 1", "Flavor"], ASP])),
    "effects": ("csv", text([[*HEADER[:6], "Effects", "Flavor"], [*ASP[:6], f"{SPELL}\n{TRAIT}", ASP[8]]])),
    "columns out of order": ("csv", text([HEADER[::-1], ASP[::-1]])),
    "xlsx": ("xlsx", xlsx({"Cards": [[], ["", "Title"], ["", *HEADER], ["", *ASP]]})),
    "saved value": ("xlsx", xlsx({"Cards": [HEADER, asp(Attack=("=1+1", 2))]})),
    "formula text": (
        "xlsx",
        xlsx({"S": [HEADER, asp(Ability_1=("=" + SPELL, "#NAME?"), Ability_2=(TRAIT, 0))]}),
    ),
    "type from worksheet": ("xlsx", xlsx({"Troops": [[HEADER[0], *HEADER[2:]], [ASP[0], *ASP[2:]]]})),
    "ods": ("ods", ods({"Cards": [HEADER, ASP]})),
    "ods formula text": ("ods", ods({"Cards": [HEADER, asp(Ability_2=ODS_ERROR)]})),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_as_people_save_it_gives_the_clean_card(tmp_path, form):
    (card,) = cards(load(tmp_path, *FORMS[form]))
    assert (card.name, card.type, card.flavor, card.extra) == ("Asp", "troop", ASP[8], {})
    assert card.fields == {"rarity": "rare", "colors": ("blue", "yellow"), "attack": 2, "armor": 0, "life": 3}
    assert [ability.text for ability in card.abilities] == [SPELL, TRAIT]


def test_ability_names_manual_copies_and_own_columns(tmp_path):
    header = [*HEADER, "Ability 1 Name", "Ability 2 Manual", "@count", "Playtester", "Title"]
    (card,) = cards(load(tmp_path, "csv", text([header, [*ASP, "Bite", "x", "3", "table 2", "the Vile"]])))
    assert [(ability.name, ability.manual) for ability in card.abilities] == [("Bite", False), (None, True)]
    assert (card.copies, card.extra) == (3, {"Playtester": "table 2", "Title": "the Vile"})


def test_quotes_typed_by_hand_are_kept(tmp_path):
    typed = 'Name,Type,Flavor\nA, hero, "Run" he said\n"B, too" ,hero,"x"\nC,hero,"a\nb"\n'
    read = cards(load(tmp_path, "csv", typed))
    assert [(card.name, card.flavor) for card in read] == [
        ("A", '"Run" he said'),
        ("B, too", "x"),
        ("C", "a\nb"),
    ]


def test_copies_are_never_inferred_from_position(tmp_path):
    (card,) = cards(load(tmp_path, "csv", text([["", *HEADER], [4, *ASP]])))
    assert (card.copies, card.extra) == (1, {"Column A": "4"})


@pytest.mark.parametrize(
    ("suffix", "content", "fault", "words"),
    [
        ("csv", text([HEADER, ASP, [], asp(Name="B", Life=0)]), ("bad-value", 4, 6), "1 or more"),
        ("csv", text([HEADER, asp(Life="")]), ("missing-field", 2, 6), "life"),
        ("csv", text([HEADER, asp(Ability_2="#NAME?")]), ("bad-prefix", 2, 8), "formula"),
        ("csv", text([HEADER, asp(Flavor="#ERROR!")]), ("bad-value", 2, 9), "formula"),
        ("csv", text([HEADER, asp(Attack="3-Mar")]), ("bad-value", 2, 5), "date"),
        ("csv", text([HEADER, asp(Ability_1="1/5/2026")]), ("bad-value", 2, 7), "date"),
        ("csv", text([HEADER, asp(Ability_1="-3: Posion an enemy.")]), ("unknown-word", 2, 7), "Poison"),
        ("csv", text([[*HEADER, "Qty", "Count"], [*ASP, 1, 2]]), ("duplicate-key", 1, 11), "same field"),
        ("csv", text([[*HEADER, "Kingdon"], [*ASP, "Adana"]]), ("unknown-field", 1, 10), '"kingdom"'),
        ("csv", text([[*HEADER, "BP"], [*ASP, 2]]), ("unknown-field", 2, 10), "a Troop has no"),
        ("csv", text([HEADER, [*ASP, "and more"]]), ("bad-file", 2, 10), "10 cells"),
        ("csv", text([HEADER, ASP]) + 'B,"hero\nC,hero\n', ("bad-file", 3, 1), "never closed"),
        ("csv", "a,b\n1,2\n", ("bad-file", 1, 1), "header"),
        ("csv", "Name,Life\nA,1\nB,2\n", ("missing-field", 1, 1), '"type" column'),
        (
            "xlsx",
            xlsx({"S": [HEADER, asp(Ability_1=datetime.date(2026, 1, 5))]}),
            ("bad-value", 2, 7),
            "date",
        ),
        ("xlsx", xlsx({"S": [HEADER, asp(Attack=datetime.date(2026, 3, 3))]}), ("bad-value", 2, 5), "date"),
        (
            "xlsx",
            xlsx({"S": [HEADER, asp(Flavor=("=VLOOKUP(A1,B:B,1)", "#N/A"))]}),
            ("bad-value", 2, 9),
            "formula",
        ),
        ("xlsx", xlsx({"S": [HEADER, asp(Attack=("=A1+1", ""))]}), ("bad-value", 2, 5), "formula"),
        ("xlsx", xlsx({"S": [HEADER, ASP]})[:-300], ("bad-file", 1, 1), "damaged"),
        ("ods", b"not a zip", ("bad-file", 1, 1), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_fault_is_at_its_row_and_column(tmp_path, suffix, content, fault, words):
    loaded = load(tmp_path, suffix, content)
    assert faults(loaded) == [fault]
    assert words in f"{loaded.diagnostics[0].message} {loaded.diagnostics[0].help}"


def test_worksheets_without_cards_are_named_and_skipped(tmp_path):
    sheets = {
        "Notes": [["Card", "Note"], ["Asp", "too good"]],
        "A": [HEADER, ASP],
        "B": [HEADER, asp(Name="B", Life=0)],
    }
    loaded = load(tmp_path, "xlsx", xlsx(sheets))
    assert [compiled.card.name for compiled in loaded.cards] == ["Asp", "B"]
    assert str(loaded.diagnostics[0].place) == 'cards/a.xlsx:2:6 (worksheet "B", cell F2)'
    assert loaded.notes == ('cards/a.xlsx: skipped worksheet "Notes", with no card header',)


def test_a_cell_merged_downwards_holds_for_each_row(tmp_path):
    merged = b'<table:table-cell office:value-type="string" table:number-rows-spanned="2"><text:p>Adana</text:p></table:table-cell>'  # noqa: E501
    rows = [["Name", "Type", "Kingdom"], ["A", "hero", merged], ["B", "hero", ""], ["C", "hero", ""]]
    read = cards(load(tmp_path, "ods", ods({"S": rows})))
    assert [card.fields.get("kingdom") for card in read] == ["Adana", "Adana", None]


def test_a_stray_cell_in_the_far_corner_is_too_large(tmp_path):
    rows = [HEADER, *[[]] * 2000, [*[""] * 16_000, "x"]]
    assert codes(load(tmp_path, "xlsx", xlsx({"S": rows}))) == ["too-large"]


def test_repeated_cells_count_as_unpacked(tmp_path):
    repeated = '<table:table-row table:number-rows-repeated="1000000">'
    rows = [HEADER, ASP, ods_row([""]).replace("<table:table-row>", repeated)]
    assert codes(load(tmp_path, "ods", ods({"S": rows}))) == []
    rows[2] = ods_row(["x" * 1000]).replace("<table:table-row>", repeated)
    assert codes(load(tmp_path, "ods", ods({"S": rows}))) == ["too-large"]


def test_a_workbook_that_unpacks_too_far(tmp_path):
    output = io.BytesIO(xlsx({"S": [HEADER, ASP]}))
    with zipfile.ZipFile(output, "a") as archive:
        archive.writestr("padding", "")
        archive.getinfo("padding").file_size = 500_000_001
    assert codes(load(tmp_path, "xlsx", output.getvalue())) == ["too-large"]


def test_a_misspelt_required_column_is_one_error_that_can_be_fixed(tmp_path):
    text = "Name,Type,Rarity,Colors,Atack,Life\nA,troop,rare,red,1,2\nB,troop,rare,red,2,1\n"
    loaded = project(tmp_path, {"cards/a.csv": text})
    assert faults(loaded) == [("unknown-field", 1, 5)]
    assert loaded.errors[0].fix is not None


def test_a_column_named_for_a_kind_of_ability(tmp_path):
    header = [*HEADER[:6], "Spell Name", "Spell", "Trait", "Trait Manual", "Bonus"]
    (card,) = cards(load(tmp_path, "csv", text([header, [*ASP[:6], "Bite", SPELL, TRAIT, "x", "3"]])))
    assert [(ability.name, ability.manual) for ability in card.abilities] == [("Bite", False), (None, True)]
    assert list(card.extra) == ["Bonus"]


def test_beside_ability_columns_such_a_column_is_the_designers_own(tmp_path):
    (card,) = cards(load(tmp_path, "csv", text([[*HEADER, "Effect"], [*ASP, "too strong"]])))
    assert (len(card.abilities), card.extra) == (2, {"Effect": "too strong"})
