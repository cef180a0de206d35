import json

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.support.editor import Editor
from tests.support.files import TROOP, run, snapshot, write, xlsx

CARDS = """\
defaults: {type: troop, rarity: common, colors: [red]}
cards:
  - name: Tomb Asp
    attack: 1
    life: 3
    flavor: A Tomb Asp never sleeps.
    abilities:
      - "-2: Deal 2 damage to an enemy and Poison it."
  - name: Tomb Asp Queen
    attack: 4
    life: 6
    abilities:
      - -3: Summon a Tomb Asp from your Deck.
      - {text: "-1: Tomb Asp Queen hisses at a Tomb Asp.", manual: true}
"""
SCENARIOS = """\
scenarios:
  - name: Tomb Asp bites
    you: {board: [{card: Tomb Asp, at: front 1, gems: [red, red]}]}
    opponent: {board: [{card: Tomb Asp Queen, at: front 1, as: Her}], hand: []}
    steps:
      - {cast: Tomb Asp, choose: [Her]}
      - expect: {Her: {life: 4}, tomb asp: {gems: 0}}
"""
DECK = "# Tomb Asp rush\r\n3x Tomb Asps\r\n2 Tomb Asp Queen\r\n"
FILES = {
    "cardwright.yaml": "game: gow\nlint: {ignore: [uncastable]}\n"
    "limits: {size: {deck: 0-40, gems: 0-25}, quota: {hero: 0-1, skull gem: 0-15}}\n",
    "cards/asps.yaml": CARDS,
    "decks/rush.txt": DECK,
    "scenarios/bite.yaml": SCENARIOS,
}
ASPS, RUSH, BITE = "cards/asps.yaml", "decks/rush.txt", "scenarios/bite.yaml"
TYPING = "- name: Imp\n  type: troop\n  abilities:\n    - "


@pytest.fixture(scope="module")
def server():
    editor = Editor("--stdio")
    yield editor
    assert editor.stop() == (0, "")


@pytest.fixture
def editor(server, tmp_path):
    return server.visit(tmp_path / "my sét", FILES)


def test_unsaved_text_is_checked_and_nothing_is_written(editor):
    before = snapshot(editor.root)
    assert editor.check(ASPS) == []
    assert editor.check(ASPS, CARDS.replace("Poison", "Posion")) == [("unknown-word", "Posion")]
    [found] = editor.diagnostics(ASPS)
    assert found.severity == types.DiagnosticSeverity.Error
    assert 'did you mean "Poison"?' in found.message
    assert editor.check(ASPS, CARDS) == []
    assert snapshot(editor.root) == before


def test_columns_count_utf16_units_and_only_real_line_breaks(editor):
    line = f'- {{name: "🐍\u2028🐍", {TROOP}, abilities: ["-1: Posion an enemy."]}}'
    assert editor.check("cards/never saved.yaml", line) == [("unknown-word", "Posion")]


def test_an_edit_to_a_card_reaches_a_deck_that_is_not_open_until_it_is_abandoned(editor):
    editor.check(ASPS, CARDS.replace("name: Tomb Asp Queen", "name: Empress"))
    editor.until(lambda: editor.diagnostics(RUSH))
    assert [editor.covered(RUSH, d.range) for d in editor.diagnostics(RUSH)] == ["Tomb Asp Queen"]
    editor.close(ASPS)
    editor.until(lambda: not editor.diagnostics(RUSH))


def test_a_change_on_disk_is_noticed(editor):
    assert editor.check(RUSH, "1 Newt\n") == [("unknown-card", "Newt")]
    write(editor.root, {"cards/newt.yaml": f"- {{name: Newt, {TROOP}}}"})
    event = types.FileEvent(editor.uri("cards/newt.yaml"), types.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    editor.until(lambda: not editor.diagnostics(RUSH))


def test_scenarios_are_checked_and_played(editor):
    assert editor.check(BITE) == []
    misspelt = SCENARIOS.replace("{card: Tomb Asp,", "{card: Tomb Aps,")
    assert editor.check(BITE, misspelt) == [("unknown-card", "Tomb Aps")]
    assert editor.fixes(BITE, "Tomb |Aps") == {'Change to "Tomb Asp"': SCENARIOS}
    assert [code for code, _ in editor.check(BITE, SCENARIOS.replace("4", "5"))] == ["failed-scenario"]
    assert "to be 5, but it was 4" in editor.diagnostics(BITE)[0].message
    own = f'cards: [{{name: Imp, {TROOP}, abilities: ["-1: Posion an enemy."]}}]\n'
    assert editor.check(BITE, own + SCENARIOS) == [("unknown-word", "Posion")]


def test_settings_and_sheets_are_checked_and_other_files_left_alone(editor):
    sheet = 'Name,Type,Text\n"Hal, Jr.",hero,"-1: Draw a card.\n-2: Posion an enemy."\n'
    assert editor.check("cards/heroes.csv", sheet) == [("unknown-word", "Posion")]
    assert editor.check(".github/workflows/ci.yml", "on: [push") == []
    assert editor.check("cardwright.yaml", "game: gwo") == [("bad-value", "gwo")]
    assert editor.hover(ASPS, "Poi|son") is None


def test_a_scenario_file_needs_no_project(server, tmp_path):
    editor = server.visit(tmp_path, {})
    text = "game: gow\n" + CARDS + SCENARIOS
    assert editor.check("alone.yaml", text) == []
    assert editor.definition("alone.yaml", "cast: |Tomb") == ("alone.yaml", 3, "Tomb Asp")
    assert editor.check("cards.yaml", "- {name: 3") == []


@pytest.mark.parametrize(
    "name", [ASPS, RUSH, BITE, "decks/d.yaml", "decks/d.cod", "cards/c.json", "cards/c.csv"]
)
def test_half_typed_files_never_fail_a_request(editor, name):
    for text in ("", "[{", "- a\n\t- b", CARDS[:215], SCENARIOS[:118], "cards: {a: &b [*b]}", "<a", "\0"):
        editor.type(name, text)
        for place in ("|", text + "|"):
            assert editor.definition(name, place) is None
            editor.hover(name, place), editor.fixes(name, place)
        editor.complete(name, text + "|")


def test_quick_fixes_mend_the_text(editor):
    editor.type(ASPS, CARDS.replace("Poison", "Posion").replace("attack: 4", "atack: 4"))
    assert next(iter(editor.fixes(ASPS, "Pos|ion"))) == 'Change to "Poison"'
    assert editor.fixes(ASPS, "at|ack") == {'Change to "attack"': CARDS.replace("Poison", "Posion")}
    assert list(editor.fixes(ASPS, "|defaults", only=["source.fixAll"]).values()) == [CARDS]
    assert editor.fixes(ASPS, "|defaults") == {}
    editor.type(RUSH, "2 Tomb Asp Qeuen\n")
    assert list(editor.fixes(RUSH, "|Tomb").values()) == ["2 Tomb Asp Queen\n"]


@pytest.mark.parametrize("text", ["-2: Juggle three eggs.", "-2: Destroy an enemy."])
def test_a_fix_can_make_an_ability_manual_or_allow_a_warning(editor, text):
    card = {"name": "Imp", "type": "hero", "abilities": [text]}
    block = "- name: Imp # small\n  type: hero\n  abilities:\n    - "
    for name, written in [
        ("cards/imp.yaml", f'{block}"{text}"\n'),
        ("cards/imp.yaml", f"{block}{text}\n"),
        ("cards/imp.yaml", f'{block}name: Eggs\n      text: "{text}"\n'),
        (
            "cards/imp.yaml",
            f'- {{name: Imp, type: hero, allow: [no-source], abilities: [{{text: "{text}"}}]}}',
        ),
        ("cards/imp.json", json.dumps([card])),
    ]:
        editor.type(name, written)
        mended = list(editor.fixes(name, "-2|").values())[-1]
        assert text in mended
        assert editor.check(name, mended) == []
        editor.close(name)


def test_hover_gives_an_abilitys_meaning_and_a_terms_reminder(editor):
    meaning = editor.hover(ASPS, "De|al 2")
    assert "**Means:** -2: " in meaning
    assert "A Hero can be affected" in meaning
    assert "coin flip" not in meaning
    assert editor.hover(ASPS, "Poi|son").startswith("**Poison**: ")
    assert "by hand" in editor.hover(ASPS, "his|ses")
    assert editor.hover(ASPS, "|defaults") is None
    card = editor.hover(RUSH, "3x |Tomb")
    assert "Attack 1" in card
    assert "Deal 2 damage" in card


def test_completion_offers_what_the_parser_accepts_next(editor):
    def offered(typed):
        return editor.complete("cards/imp.yaml", TYPING + typed)

    after_an_article = offered('"-2: Deal 2 damage to an |"')
    assert {"enemy", "ally", "Elf"} <= after_an_article.keys()
    assert after_an_article.keys().isdisjoint({"deal", "if", "to", "minion"})
    assert list(after_an_article).index("enemy") < list(after_an_article).index("coin")
    assert offered('"-2: Stun an enemy and Poi|\n- {name: "Elf"}')["Poison"].endswith(
        'and Poison\n- {name: "Elf"}'
    )
    assert offered("-2: Dr|")["Draw"] == TYPING + "-2: Draw"
    assert offered('"-2: Put a Gem into your Mana P|"')["Mana Pond"].endswith('your Mana Pond"')
    assert offered('"-2: Summon a Tomb A|')["Tomb Asp Queen"].endswith("a Tomb Asp Queen")
    assert list(offered('"=2 A|')) == ["ACTIVE", "ADVANCED"]
    assert offered('"-2: Xyzzy the |"') == offered('{manual: true, text: "-2: Dr|"}') == {}


def test_completion_follows_the_game_and_its_vocabulary(editor):
    editor.type("cardwright.yaml", "game: idc\nvocabulary: {tags: [Selkie]}")
    card = "- name: Imp\n  type: combatant\n  "
    assert {"Spell", "Skill"} <= editor.complete(ASPS, card + "abilities: [S|]").keys()
    words = editor.complete(ASPS, card + 'abilities: ["Skill: Heal a |')
    assert {"minion", "Selkie"} <= words.keys()
    assert "Troop" not in words
    assert list(editor.complete(ASPS, card + "tags: [Witch, Sel|]")) == ["Selkie"]


def test_completion_of_card_names_in_decks_and_scenarios(editor):
    assert editor.complete(RUSH, "4x tomb asp q|") == {"Tomb Asp Queen": "4x Tomb Asp Queen"}
    assert {"Tomb Asp", "Skull Gem"} <= editor.complete(RUSH, "1 Red Gem\n2 |\n").keys()
    assert editor.complete(RUSH, "# Tom|") == editor.complete(RUSH, "Hero: |") == {}
    assert "Skull Gem" in editor.complete("decks/d.yaml", "cards:\n  Tomb Asp: 2\n  Sk|\n")
    assert "Skull Gem" in editor.complete("decks/d.yaml", "cards:\n  Sk|\n")
    assert "Skull Gem" in editor.complete("decks/d.yaml", "cards: {Sk|")
    assert list(editor.complete(BITE, SCENARIOS + "      - {cast: |"))[:2] == ["Her", "Tomb Asp"]
    assert editor.complete(BITE, SCENARIOS + "  - name: Tom|") == {}


def test_go_to_definition_and_references(editor):
    editor.type(ASPS, "\n" + CARDS)
    for name, place in ((RUSH, "3x Tomb |Asps"), (BITE, "|tomb asp"), (ASPS, "Summon a T|omb")):
        assert editor.definition(name, place) == (ASPS, 3, "Tomb Asp")
    assert editor.definition(RUSH, "# T|omb") is None
    context = types.ReferenceContext(include_declaration=False)
    found = editor.at("references", types.ReferenceParams, RUSH, "Qu|een", context=context)
    assert [editor.name(location.uri) for location in found] == [ASPS, RUSH, BITE]


@pytest.mark.parametrize("name", ["Crypt Adder", "Ra's Pet, the Elder", 'Sir "Hiss" & Son'])
def test_rename_changes_every_mention_and_the_set_still_checks(editor, name):
    cod = '<cockatrice_deck><zone name="main"><card number="1" name="Tomb Asp"/></zone></cockatrice_deck>'
    more = {
        "decks/y.yaml": "cards: {Tomb Asp: 2}",
        "decks/c.cod": cod,
        "templates/theme.yaml": "emblems: {Tomb Asp: sword}",
    }
    more["scenarios/own.yaml"] = (
        f"cards: [{{name: Tomb Asp, {TROOP}}}]\nscenarios: [{{you: {{hand: [Tomb Asp]}}, steps: [end_turn]}}]"
    )
    write(editor.root, more)
    editor.type(RUSH, "\r\n" + DECK)
    assert editor.at("prepareRename", types.PrepareRenameParams, RUSH, "3x |Tomb").placeholder == "Tomb Asp"
    renamed = editor.rename(RUSH, "3x |Tomb", name)
    assert renamed.keys() == {ASPS, RUSH, BITE, *more} - {"scenarios/own.yaml"}
    assert renamed[RUSH] == "\r\n" + DECK.replace("Tomb Asps", name)
    if name == "Crypt Adder":
        kept = ("Tomb Asp Queen", "A Tomb Asp never", "Tomb Asp bites")
        for file in (ASPS, BITE):
            expected = FILES[file].replace("Tomb Asp", name).replace("tomb asp", name)
            for words in kept:
                expected = expected.replace(words.replace("Tomb Asp", name), words)
            assert renamed[file] == expected
    write(editor.root, renamed)
    assert run("check", editor.root, "--strict").exit_code == run("test", editor.root).exit_code == 0


@pytest.mark.parametrize(
    ("name", "files", "reason"),
    [
        ("tomb asp queen", {}, "already"),
        ("Skull Gem", {}, "already"),
        (" ", {}, "needs a name"),
        ("Dragon", {}, "would not be read"),
        ("Her", {}, "would not be read"),
        ("Adder", {"decks/b.yaml": "cards: {Tomb Asp: 2"}, "decks/b.yaml"),
        (
            "Adder",
            {
                "cards/h.xlsx": xlsx(
                    {"A": [["Name", "Type", "Text"], ["H", "hero", "-1: Summon a Tomb Asp from your Deck."]]}
                )
            },
            "workbook",
        ),
    ],
)
def test_a_rename_that_would_break_something_is_refused(editor, name, files, reason):
    write(editor.root, files)
    with pytest.raises(JsonRpcException, match=reason):
        editor.rename(ASPS, "name: |Tomb Asp", name)


def test_rename_changes_limits_bans_layouts_and_backs(editor):
    rules = "limits: {copies: {Tomb Asp: 3}, rules: [{name: Few, where: {name: [Tomb Asp]}, max: 9}]}\n"
    more = {
        "cardwright.yaml": "game: ./mine.yaml\n" + rules,
        "mine.yaml": "extends: gow\nname: Mine\nformats:\n  cup:\n    banned: Tomb Asp Queen, Tomb Asp\n",
        "templates/layouts.yaml": "- {for: {name: {not: 'Tomb Asp'}}, back: Tomb Asp}\n",
        "cards/egg.yaml": f'- {{name: Egg, back: "Tomb Asp", {TROOP}}}\n',
    }
    write(editor.root, more)
    renamed = editor.rename(ASPS, "name: |Tomb Asp", "Adder")
    for file, text in more.items():
        assert renamed[file] == text.replace("Tomb Asp", "Adder").replace("Adder Queen", "Tomb Asp Queen")


def test_rename_in_a_csv_sheet_touches_only_the_name(editor):
    sheet = 'Name;Type;Life\r\nHal;hero;20\r\n"The ""Boss""";hero;30\r\n'
    write(editor.root, {"cards/h.csv": sheet, RUSH: "Hero: Hal\n"})
    renamed = {"cards/h.csv": sheet.replace("Hal", "Sal"), RUSH: "Hero: Sal\n"}
    assert editor.rename(RUSH, "H|al", "Sal") == renamed
    with pytest.raises(JsonRpcException, match="would not be read"):
        editor.rename(RUSH, "H|al", "Sal; Jr")
    with pytest.raises(JsonRpcException, match="by hand"):
        editor.rename("cards/h.csv", "Bo|ss", "Chief")


def test_loose_files_are_served_when_the_game_is_named(tmp_path):
    editor = Editor("--game", "gow").visit(tmp_path, {})
    assert editor.check("ideas.yaml", CARDS.replace("Poison", "Posion")) == [("unknown-word", "Posion")]
    assert editor.stop() == (0, "")


def test_a_typo_in_flavor_is_shown_and_can_be_mended(editor):
    assert editor.check(ASPS, CARDS.replace("never sleeps", "nevre sleeps")) == [("spelling", "nevre")]
    assert editor.fixes(ASPS, "nev|re")['Change to "never"'] == CARDS


def test_the_editor_sees_through_markup(editor):
    editor.type("cardwright.yaml", FILES["cardwright.yaml"] + "markup: html\n")
    marked = CARDS.replace("Summon a Tomb Asp", "<b>Summon</b> a <i>Tomb Asp</i>")
    assert editor.check(ASPS, marked) == []
    assert "<b>Summon</b> a <i>Adder</i> from" in editor.rename(ASPS, "name: |Tomb Asp\n", "Adder")[ASPS]
    faulty = marked.replace("Deal 2 damage", "<b>Deal</b> 2 <i>damgae</i>")
    assert editor.check(ASPS, faulty) == [("unknown-word", "damgae")]
    mended, manual = editor.fixes(ASPS, "dam|gae").values()
    assert mended == faulty.replace("damgae", "damage")
    assert '{text: "-2: <b>Deal</b> 2 <i>damgae</i> to' in manual
    assert editor.complete(ASPS, TYPING + '"<b>-2:</b> <i>Dr|</i>"')["Draw"].endswith('<i>Draw</i>"')
