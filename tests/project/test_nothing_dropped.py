"""What a file says is used, or is reported."""

from importlib.resources import files

import pytest

from tests.support.files import TROOP, cards, project, run, write

OWN = {"g.yaml": "types: {unit: {}}"}
GOW = files("cardwright.schema").joinpath("gow.yaml").read_text("utf-8")


def found(loaded):
    return [(d.code, d.severity, d.place.line) for d in loaded.diagnostics]


@pytest.mark.parametrize(
    "text",
    [
        "heroes:\n- {name: A, type: hero, colors: &c [red]}\n- {name: B, type: hero, colors: *c}",
        "heroes: &all\n- {name: A, type: hero}\n- {name: B, type: hero}",
        "heroes:\n  A: {type: hero, colors: &c [red]}\n  B: {type: hero}",
        "heroes:\n- &a {name: A, type: hero}\n- {<<: *a, name: B}\n- {<<: *a, name: C}",
    ],
)
def test_cards_under_a_stray_key(tmp_path, text):
    (fault,) = project(tmp_path, {"cards/a.yaml": text}).diagnostics
    assert (fault.place.line, "lacks the 2 cards" in fault.message) == (1, True)


def test_a_key_that_only_holds_anchors(tmp_path):
    shelf = f"- &a {{name: Base, {TROOP}}}\n- &b {{type: hero}}\n- &c {{name: Hit, text: x}}"
    loaded = project(tmp_path, {"cards/a.yaml": f"shared:\n{shelf}\ncards: [{{<<: *a, name: A}}]"})
    assert [card.name for card in cards(loaded)] == ["A"]


def test_abilities_in_private_columns(tmp_path):
    sheet = (
        "Name,Type,Ability,Trait,Ability II,Bonus,Why,Copy\n"
        'A,hero,-1: Draw a card.,=2 PASSIVE: Gain 1 Armro.,Dance a jig,"1,5: +2 Attack.",Note: too good,'
        "-1: Draw a card.\n"
    )
    loaded = project(tmp_path / "p", {"cards/a.csv": sheet})
    assert [(d.severity, d.place.column) for d in loaded.diagnostics] == [("warning", c) for c in (4, 5, 6)]
    imported = run("import", tmp_path / "p/cards/a.csv", "--game", "gow", "-o", tmp_path / "q")
    assert imported.output.count("reads as an ability") == 3


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
@pytest.mark.parametrize("between", [[], ["B|Hi|b"], ["B|Hi", "", "D||d"]])
def test_rows_that_a_quote_swallows(tmp_path, separator, between):
    sheet = "\n".join(["Name|Flavor|Artist", 'A|"Run|a', *between, "C|Stands 6'2\"|c"]).replace(
        "|", separator
    )
    assert found(project(tmp_path, {**OWN, "cards/a.csv": sheet}, "g.yaml")) == [("bad-file", "warning", 2)]
    assert "runs on" in run("import", tmp_path / "cards/a.csv", "--infer", "-o", tmp_path / "q").output


def test_prose_on_several_lines_is_no_row(tmp_path):
    sheet = 'Name,Text\nA,"Draw, then discard.\n1,5: Gain 1,000 gold, or not."\n'
    assert len(cards(project(tmp_path, {**OWN, "cards/a.csv": sheet}, "g.yaml"))[0].abilities) == 2


def test_a_line_break_written_with_a_backslash(tmp_path):
    sheet = "Name,Text,Flavor\nA,Draw a card.\\nDiscard a card.,\nB,,One\\nTwo\n"
    loaded = project(tmp_path, {**OWN, "cards/a.csv": sheet}, "g.yaml")
    assert [a.text for a in loaded.cards[0].card.abilities] == ["Draw a card.", "Discard a card."]
    assert found(loaded) == [("bad-value", "warning", 3)]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("cards/a.yaml", "- name: A\n  type:~hero\n"),
        ("cards/a.yaml", "- name:~A\n  type: hero\n"),
        ("cards/a.yaml", "- name: A\n  type:~hero\n  life: 3\n"),
        ("cards/a.yaml", "- name:~A\n"),
        ("cards/a.yaml", "- name: A\n~ type: hero\n"),
        ("cards/a.yaml", "-~name: A\n  type: hero\n"),
        ("cards/a.yaml", "- {name: A, type:~hero}"),
        ("cards/a.yaml", "defaults:\n  type:~hero\n"),
        ("cardwright.yaml", "game: gow\nrules:\n  turn_limit:~3\n"),
    ],
)
def test_a_non_breaking_space_is_named(tmp_path, file, text):
    (fault,) = project(tmp_path, {file: text.replace("~", "\u00a0")}).diagnostics
    assert "non-breaking space" in fault.message
    assert text.splitlines()[fault.place.line - 1][fault.place.column - 1] == "~"


def test_a_non_breaking_space_in_text_is_not_blamed(tmp_path):
    text = '- name: A\n  abilities:\n  - Skill:\u00a0Draw a card.\n  flavor: "open\n'
    assert "never closed" in project(tmp_path, {"cards/a.yaml": text}).diagnostics[0].message


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_a_plain_copy_of_a_game_has_no_faults(tmp_path, game):
    copy = files("cardwright.schema").joinpath(f"{game}.yaml").read_bytes()
    assert project(tmp_path, {"g.yaml": copy}, "g.yaml").diagnostics == ()


@pytest.mark.parametrize(
    "edit",
    [
        {"g.yaml": GOW.replace("It never wears off.", "It stings.")},
        {
            "g.yaml": "extends: gow\nvocabulary: {statuses: "
            "[{name: poison, polarity: negative, reminder: It stings.}]}"
        },
        {"cardwright.yaml": "game: gow\nvocabulary: {counters: [{name: Gold, reminder: It stings.}]}"},
    ],
)
def test_an_edited_reminder_is_published(tmp_path, edit):
    write(tmp_path, {"cardwright.yaml": "game: g.yaml", "cards/a.yaml": "- {name: A, type: hero}", **edit})
    assert "no problems" in run("build", tmp_path, "-o", tmp_path / "site").output
    assert "It stings." in (tmp_path / "site/glossary.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("polarity: negative", "polarity: positive", '"negative"'),
        ("adjectives: [Poisoned]", "adjectives: [Poisoned, Sick]", '"Sick"'),
        ("Ultra Rare, Epic,", "Ultra Rare,", '"Epic"'),
        ("[Common, Rare,", "[Rare, Common,", "order"),
        ("short: ARM, ", "", '"short"'),
    ],
)
def test_an_edit_that_the_engine_cannot_follow(tmp_path, old, new, kept):
    (fault,) = project(tmp_path, {"g.yaml": GOW.replace(old, new, 1)}, "g.yaml").diagnostics
    line = GOW[: GOW.index(old)].count("\n") + 1
    assert (fault.severity, fault.place.line, kept in fault.message) == ("warning", line, True)


def test_an_ability_far_down_a_column_of_remarks(tmp_path):
    rows = [f"H{n},hero,Note: seen in {n} games" for n in range(60)]
    sheet = "\n".join(["Name,Type,Why", *rows, 'Last,hero,"1,5: +2 Attack."'])
    assert found(project(tmp_path, {"cards/a.csv": sheet})) == [("unknown-field", "warning", 62)]
