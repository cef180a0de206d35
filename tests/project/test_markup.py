"""Checking, compiling and importing see through markup, and still point at the right columns."""

import json
import re
from importlib.resources import files as shipped

import pytest
import yaml

from cardwright import DiagnosticError, compile_ability, load_project
from tests.support.files import TROOP, codes, run, run_json, write

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
OWN = "name: Own\nfields: {cost: {kind: number or text, role: cost}}\n"


def gow(folder, markup, *abilities, **more):
    cards = f"- {{name: Imp, {TROOP}, abilities: {json.dumps(abilities)}}}\n"
    return write(folder, {"cardwright.yaml": f"game: gow\nmarkup: {markup}\n", "cards/a.yaml": cards, **more})


def own(folder, cards, settings="", game="", name="a.yaml"):
    files = {"cardwright.yaml": f"game: g.yaml\n{settings}", "g.yaml": OWN + game, f"cards/{name}": cards}
    return write(folder, files)


def pointed_at(root):
    found = []
    for d in load_project(root).diagnostics:
        line = (root / d.place.file).read_text(encoding="utf-8").splitlines()[d.place.line - 1]
        found.append((d.code, line[d.place.column - 1 : d.place.end_column - 1]))
    return found


@pytest.mark.parametrize(("markup", "marked"), [("markdown", r"**\g<0>**"), ("html", r"<i>\g<0></i>")])
def test_a_whole_set_compiles_alike_with_every_long_word_marked(tmp_path, markup, marked):
    starter = shipped("cardwright.cards") / "idc"
    settings = yaml.safe_load((starter / "cardwright.yaml").read_text(encoding="utf-8"))
    files = {"cardwright.yaml": json.dumps(settings | {"markup": markup})}
    files |= {
        f"icons/{path.name}": path.read_text(encoding="utf-8") for path in (starter / "icons").iterdir()
    }
    for path in (starter / "cards").iterdir():
        data = yaml.safe_load(path.read_text(encoding="utf-8"))
        for card in data["cards"]:
            lines = [a if isinstance(a, dict) else {"text": a} for a in card.get("abilities", ())]
            card["abilities"] = [a | {"text": re.sub(r"(?<!\{)\b\w{4,}", marked, a["text"])} for a in lines]
        files[f"cards/{path.stem}.json"] = json.dumps(data)
    loaded = load_project(write(tmp_path, files))
    assert loaded.diagnostics == ()
    assert loaded.bundle().cards == load_project(str(starter)).bundle().cards


def test_lists_and_icons_compile_as_their_plain_words(tmp_path):
    marked = "<b>-2:</b> Choose one:<ul><li>Gain 2{gold}.</li><li>Draw a card.</li></ul>"
    loaded = load_project(gow(tmp_path, "html", marked, **{"icons/gold.svg": DOT}))
    expected = compile_ability("-2: Choose one:\n• Gain 2 Gold.\n• Draw a card.", "gow")
    assert loaded.cards[0].abilities[0].effect == expected == compile_ability(marked, loaded)
    assert loaded.cards[0].card.abilities[0].text == marked


def test_diagnostics_and_fixes_land_on_the_word(tmp_path):
    root = gow(tmp_path, "markdown", "**-2:** *Deal* 2 **damgae** to an enemy.")
    assert pointed_at(root) == [("unknown-word", "damgae")]
    assert run("check", root, "--fix").exit_code == 0
    assert "**-2:** *Deal* 2 **damage** to an enemy." in (root / "cards/a.yaml").read_text(encoding="utf-8")
    with pytest.raises(DiagnosticError) as raised:
        compile_ability("**-2:** Dael 2 damage to an enemy.", load_project(root))
    assert raised.value.diagnostics[0].place.column == 9


def test_a_fix_takes_away_no_mark(tmp_path):
    root = gow(tmp_path, "html", "-2: Deal 2 <b>dam</b>gae to an enemy.")
    assert [(d.code, d.fix) for d in load_project(root).diagnostics] == [("unknown-word", None)]


def test_a_cell_is_cut_into_abilities_as_its_plain_words_are(tmp_path):
    cell = "<b>Pick:</b>\n<ul>\n<li>One.</li>\n<li>Two.</li>\n</ul>\n<i>Three.<br>Four.\nFive {x}.</i>"
    loaded = load_project(own(tmp_path, f'Name,Text\nOx,"{cell}"\n', "markup: html", name="a.csv"))
    assert [a.text for a in loaded.cards[0].abilities] == [
        "Pick:\n• One.\n• Two.",
        "Three.",
        "Four.",
        "Five {x}.",
    ]
    assert loaded.cards[0].card.abilities[2].text == "<i>Four.</i>"
    line, start, end = loaded.diagnostics[0].place.cell
    assert line[start:end] == "{x}"


def test_markup_stays_text_until_a_project_opts_in(tmp_path):
    cards = '- {name: Ox, abilities: ["Get **Rush**."], flavor: "<em>Moo</em><br>2*3*4"}\n'
    assert pointed_at(own(tmp_path, cards)) == [("raw-markup", "**Rush**"), ("raw-markup", "<em>Moo</em>")]
    assert load_project(tmp_path).cards[0].abilities[0].text == "Get **Rush**."
    assert run("check", tmp_path).exit_code == 0
    assert pointed_at(own(tmp_path, cards, game="markup: html")) == [("raw-markup", "**Rush**")]
    assert pointed_at(own(tmp_path, cards, "markup: Markdown", "markup: html")) == [
        ("raw-markup", "<em>Moo</em>")
    ]
    assert ("bad-value", "bbcode") in pointed_at(own(tmp_path, cards, "markup: bbcode"))


def test_a_game_that_extends_another_may_set_the_markup(tmp_path):
    gow(tmp_path, "none", "-2: **Draw** a card.")
    write(tmp_path, {"cardwright.yaml": "game: g.yaml", "g.yaml": "extends: gow\nmarkup: markdown\n"})
    assert codes(load_project(tmp_path)) == []


def test_the_cache_follows_the_pictures(tmp_path):
    def found():
        return [(d["code"], d["severity"]) for d in run_json("check", tmp_path)[1]["diagnostics"]]

    own(tmp_path, "- name: Ox\n  cost: {fire}\n  abilities:\n    - {fire}\n    - Pay [x] or :y:.\n")
    assert found() == [("unknown-icon", "warning")]
    write(tmp_path, {"icons/Fire.svg": DOT})
    assert found() == []
    assert [a.text for a in load_project(tmp_path).cards[0].abilities] == ["Fire", "Pay [x] or :y:."]
    write(tmp_path, {"icons/Fire.svg": "not a picture"})
    assert found() == [("bad-art", "warning")]


def test_curves_count_symbols(tmp_path):
    own(tmp_path, "Name,Cost\nOx,2{fire}{fire}\nElm,4\nAsp,{water}\nBee,X\n", name="a.csv")
    assert run_json("stats", tmp_path)[1]["curve"] == {"1": 1, "4": 2}


def test_new_projects_read_markdown(tmp_path):
    run("new", tmp_path / "set", "--game", "idc")
    assert load_project(tmp_path / "set").definition.markup == "markdown"


def test_a_drafted_project_takes_the_sheets_markup_and_pictures(tmp_path):
    rows = (
        'Ox,2[coin][coin],<b>Haul:</b> Gain 1 :wood:.\nElm,1[coin],"Pick:\n<ul>\n<li>A {gem}.</li>\n</ul>"\n'
    )
    write(tmp_path, {"a.csv": f"Name,Cost,Text\n{rows}", "icons/coin.svg": DOT, "icons/unused.svg": DOT})
    said = run("import", tmp_path / "a.csv", "--infer", "-o", tmp_path / "p").output
    assert re.search("want pictures.*: :wood: and {gem}", said)
    loaded = load_project(tmp_path / "p")
    assert (loaded.definition.markup, loaded.definition.notation.icons) == (
        "html",
        {"coin": "icons/coin.svg"},
    )
    assert [a.text for a in loaded.cards[1].abilities] == ["Pick:\n• A {gem}."]
    assert run_json("stats", tmp_path / "p")[1]["curve"] == {"2": 1, "4": 1}
