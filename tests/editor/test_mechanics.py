"""Keywords and statuses through the language server."""

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.support import quarry
from tests.support.editor import Editor
from tests.support.files import TROOP

CARDS, SETTINGS, SCENARIOS = "cards/a.yaml", "cardwright.yaml", "scenarios/a.yaml"
SCENARIO = "scenarios:\n- name: Still\n  you: {board: [{card: Mason, statuses: [petrify]}]}\n"


@pytest.fixture(scope="module")
def server():
    editor = Editor()
    yield editor
    assert editor.stop() == (0, "")


@pytest.fixture
def editor(server, tmp_path):
    return server.visit(tmp_path, quarry.files() | {SCENARIOS: SCENARIO})


def test_completion_gives_a_keyword_with_its_blanks(editor):
    def offered(line):
        return editor.complete("cards/b.yaml", quarry.cards({"New": [line]}))

    assert '"-2: Fortify ${1:N}"' in offered("-2: For|")["Fortify"]
    assert '"-2: Shatter ${1:TARGET}"' in offered("-2: |")["Shatter"]
    assert 'PASSIVE: Last Stand: "' in offered("=1 PASSIVE: Last S|")["Last Stand"]
    assert 'ally with Thorns"' in offered("-2: Heal each ally with Th|")["Thorns"]
    assert '"-2: Petrify"' in offered("-2: Pet|")["Petrify"]
    typing = quarry.SETTINGS.replace("TARGET. Fortify 1.", "TARGET. Fort|")
    assert "TARGET. Fortify ${1:N}}" in editor.complete(SETTINGS, typing)["Fortify"]


def test_hover_definition_and_references(editor):
    assert editor.hover(CARDS, "Fort|ify 3").startswith("**Fortify 3**: Gain 3 Armor.")
    assert "lasts 2 turns" in editor.hover(SETTINGS, "does: Pet|rify")
    assert editor.definition(CARDS, "Forti|fies") == (SETTINGS, 6, "Fortify")
    assert editor.definition(SCENARIOS, "pet|rify") == (SETTINGS, 13, "Petrify")
    context = types.ReferenceContext(False)
    found = editor.at("references", types.ReferenceParams, SETTINGS, "name: Fort|ify", context=context)
    assert [editor.name(each.uri) for each in found] == [SETTINGS, CARDS, CARDS]


def test_rename_keeps_a_tokens_plural(server, tmp_path):
    cards = f"""
- {{name: Wolf, {TROOP}, token: true}}
- {{name: Howler, {TROOP}, abilities: ["-1: Summon a Wolf token. Give your Wolves 1 Attack."]}}
"""
    editor = server.visit(tmp_path, {SETTINGS: "game: gow", CARDS: cards})
    assert editor.rename(CARDS, "name: Wo|lf", "Fox") == {
        CARDS: cards.replace("Wolves", "Foxes").replace("Wolf", "Fox")
    }


def test_rename_keeps_inflections(editor):
    def renamed(*pairs):
        texts = {name: editor.text(name) for name in (SETTINGS, CARDS, SCENARIOS)}
        for old, new in pairs:
            texts = {name: text.replace(old, new) for name, text in texts.items()}
        return {name: text for name, text in texts.items() if text != editor.text(name)}

    assert editor.rename(CARDS, "Fort|ify 3", "Brace N") == renamed(
        ("Fortifies", "Braces"), ("Fortify", "Brace")
    )
    assert editor.rename(SETTINGS, "name: Pet|rify", "Pin") == renamed(
        ("Petrified", "Pinned"), ("Petrify", "Pin"), ("petrify", "pin")
    )


@pytest.mark.parametrize(
    ("place", "name"),
    [("Fort|ify 3", "Thorns"), ("Fort|ify 3", "Troop"), ("Fort|ify 3", "Draw"), ("Fort|ify 3", "?")],
)
def test_a_name_that_is_taken_is_refused(editor, place, name):
    with pytest.raises(JsonRpcException):
        editor.rename(CARDS, place, name)


def test_diagnostics_follow_an_unsaved_definition(editor):
    assert editor.check(CARDS) == []
    assert editor.check(SETTINGS, quarry.SETTINGS.replace("N Armor", "N Armr")) == [("unknown-word", "Armr")]
    assert editor.diagnostics(CARDS) == []
    editor.check(SETTINGS, quarry.SETTINGS.replace("name: Thorns", "name: Spikes"))
    editor.until(lambda: editor.diagnostics(CARDS))
    assert editor.check(SETTINGS, quarry.SETTINGS) == []
    editor.until(lambda: not editor.diagnostics(CARDS))


def test_a_game_with_no_engine_has_them_too(server, tmp_path):
    editor = server.visit(tmp_path, quarry.PLAIN)
    assert editor.hover(CARDS, "Zor|vane 2").startswith("**Zorvane 2**: Look at the top 2 cards.")
    assert "Each Bogged unit" in editor.rename(CARDS, "Mi|red", "Bog")[CARDS]
    assert "Skyborne" in editor.complete(
        "cards/b.yaml", "- {name: B, type: unit, cost: 1, abilities: [Sky|]}"
    )


def test_rename_reaches_a_sheet_and_a_game_definition(server, tmp_path):
    game = "extends: gow\nvocabulary:\n  keywords: [{name: Dig, forms: [Dug], does: Draw 2 cards.}]\n"
    sheet = 'name,type,ability 1\nMole,hero,"-2: Burn an enemy, then Dig."\n'
    editor = server.visit(tmp_path, {SETTINGS: "game: game.yaml\n", "game.yaml": game, "cards/a.csv": sheet})
    assert editor.rename("cards/a.csv", "D|ig", "Mine") == {
        "game.yaml": game.replace("Dig", "Mine").replace("Dug", "Mined"),
        "cards/a.csv": sheet.replace("Dig", "Mine"),
    }


def test_a_duel_is_offered_and_explained_in_its_own_words(server, tmp_path):
    settings = "game: duel\nwords: {unit: thief, health: grit, Guard: Lookout}"
    card = "- {name: Porter, type: thief, cost: 1, attack: 1, grit: 2, abilities: [Lookout]}"
    editor = server.visit(tmp_path, {SETTINGS: settings, CARDS: card})
    assert editor.hover(CARDS, "Look|out").startswith(
        "**Lookout**: Enemies must attack this character first."
    )
    assert editor.hover(CARDS, "gr|it").startswith("**Grit**")
    assert list(editor.complete(CARDS, card.replace("thief", "th|"))) == ["thief"]
    assert "Lookout" in editor.complete(CARDS, card.replace("Lookout", '"Loo|"'))
    offered = editor.complete(CARDS, card.replace("Lookout", '"Destroy an enemy |"'))
    assert "thief" in offered and not {"unit", "minion", "troop"} & {word.lower() for word in offered}
