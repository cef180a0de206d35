"""What `check` and `explain` make of a project's keywords and statuses."""

import pytest

from cardwright import DiagnosticError, compile_ability, load_project
from cardwright.project.checking import check_paths
from tests.support import files
from tests.support.quarry import PLAIN, SETTINGS, cards, quarry


def found(root, cache=False):
    return [(d.code, d.card or d.place.line) for d in check_paths([root], cache=cache).diagnostics]


def with_keyword(keyword):
    return SETTINGS.replace("  statuses:", f"    - {keyword}\n  statuses:")


def test_a_project_that_uses_all_its_words_is_clean(tmp_path):
    assert found(quarry(tmp_path / "a")) == []
    assert found(files.write(tmp_path / "b", PLAIN)) == []


def test_unused_words_are_found_with_a_warm_cache_too(tmp_path):
    settings = with_keyword("{name: Dig, does: Draw 2 cards.}") + "    - {name: Mark, polarity: negative}\n"
    root = quarry(tmp_path, settings)
    both = [("unused-keyword", 13), ("unused-keyword", 21)]
    assert found(root) == found(root, True) == found(root, True) == both
    files.write(root, {"cards/b.yaml": cards({"Mole": ["-2: Dig.", "-1: Destroy a Marked enemy Troop."]})})
    assert found(root, True) == found(root, True) == []
    (root / "cards/b.yaml").unlink()
    assert found(root, True) == both


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("-2: Draw a card, then this Troop gains 4 Armor.", '"Fortify 4"'),
        ("-3: Remove all Armor from a random enemy, then Stun it.", '"Shatter …"'),
        ("=2 PASSIVE: When this Troop is attacked, deal 5 damage to the attacker.", '"Thorns 5"'),
        ("=1 PASSIVE: When this Troop dies, gain 1 Gold.", '"Last Stand:"'),
        ("-2: If your Hero has 15 or less Life, draw a card.", '"if Bloodied"'),
        ("-2: Give an ally 4 Armor.", None),
        ("-2: Gain 4 Armor until end of turn.", None),
        ("-3: Remove all Armor from an enemy and Stun another enemy.", None),
        ("=1 PASSIVE: When another ally dies, gain 1 Gold.", None),
        ("-2: If your Hero has 10 or less Life, draw a card.", None),
    ],
)
def test_text_that_spells_out_a_keyword(tmp_path, line, advice):
    said = [(d.code, d.help) for d in load_project(quarry(tmp_path, New=[line])).diagnostics]
    assert said == ([("spelled-out", f"write {advice} in place of those words")] if advice else [])


@pytest.mark.parametrize(
    ("keyword", "line", "code"),
    [
        ("{name: Dig, does: Draw 2 cards.}", "-0: Dig.", "endless-loop"),
        ("{name: Rush N, does: Gain N AP.}", "-3: Rush 3.", "over-cap"),
        ("{name: Rush N, does: Gain N AP.}", "-3: Rush 1.", None),
        ("{name: Carve, does: Spend a Stone Counter to draw a card.}", "-1: Carve.", "no-source"),
        ("{name: Singe TARGET, does: Burn TARGET.}", "-2: Singe an enemy, then Freeze it.", "self-cleansing"),
        ("{name: Dig, does: Draw 2 cards.}", "=1 ADVANCED PASSIVE: Whenever you Dig, Dig.", "trigger-cycle"),
        ("{name: Dig, does: Draw 2 cards.}", "=1 PASSIVE: When you Dig, Dig.", None),
        (
            '{name: Echo, has: "Whenever you draw a card, draw a card."}',
            "-2: Give an ally Echo.",
            "trigger-cycle",
        ),
        ('{name: Echo, has: "Whenever you draw a card, draw a card."}', "=1 PASSIVE: Echo.", None),
        (
            '{name: Herald, has: "When this Troop is played, draw a card."}',
            "=2 PASSIVE: Herald.",
            "never-triggers",
        ),
        ('{name: Herald, has: "When this Troop is played, draw a card."}', "=0 PASSIVE: Herald.", None),
    ],
)
def test_lints_see_what_a_keyword_does(tmp_path, keyword, line, code):
    root = quarry(tmp_path, with_keyword(keyword), New=[line])
    assert found(root, True) == found(root, True) == [(code, "New")] * bool(code)


def test_a_status_can_be_the_source_of_a_counter(tmp_path):
    settings = SETTINGS.replace("this Troop gains 1 Armor", "gain a Stone Counter")
    assert found(quarry(tmp_path, settings, New=["-1: Spend a Stone Counter to draw a card."])) == []


@pytest.mark.parametrize("name", ["Troop", "The", "Damage", "Cards", "If"])
def test_a_needed_word_is_no_name_and_spoils_no_card(tmp_path, name):
    root = quarry(tmp_path, with_keyword(f"{{name: {name}, does: Draw 2 cards.}}"))
    assert found(root) == [("bad-value", 13)]


@pytest.mark.parametrize(
    "keyword",
    [
        "{name: Spikes N, has: When this Troop is attacked, deal N damage to it, then draw a card.}",
        "{name: Spikes N, has: [When this Troop is attacked, deal N damage to the attacker.]}",
    ],
)
def test_an_unquoted_comma_is_named_as_the_cause(tmp_path, keyword):
    (fault,) = load_project(
        quarry(tmp_path, with_keyword(keyword), New=["=1 PASSIVE: Spikes 1."])
    ).diagnostics
    assert "a comma ends unquoted text" in fault.message
    assert fault.place.line == 13


def test_a_slip_in_a_keyword_is_found_in_a_game_with_no_engine(tmp_path):
    slip = "- {name: Bat, type: unit, cost: 3, abilities: [Skybrone]}\n"
    (fault,) = load_project(files.write(tmp_path, PLAIN | {"cards/b.yaml": slip})).diagnostics
    assert (fault.code, fault.help[:24]) == ("spelling", 'did you mean "Skyborne"?')


def test_italic_brackets_after_a_keyword_or_status_are_not_compiled(tmp_path):
    lines = [
        "-2: Fortify 3. *(Toughen up.)*",
        "-2: Petrify an enemy Troop (*it is stone*), then draw a card.",
    ]
    root = quarry(tmp_path, New=lines)
    assert found(root, True) == found(root, True) == []
    project = load_project(root)
    assert compile_ability(lines[0], project) == compile_ability("-2: Fortify 3.", project)
    assert files.run("explain", lines[1], "--project", root).exit_code == 0
    for line in ("-2: Fortify 3. (Toughen up.)", "-2: Fortify 3 and draw a card. *(Toughen up.)*"):
        with pytest.raises(DiagnosticError):
            compile_ability(line, project)


def test_explain_says_what_each_word_stands_for(tmp_path):
    line = "-2: Entomb an enemy Troop and Fortify 3."
    notes = files.run_json("explain", line, "--project", quarry(tmp_path))[1]["notes"]
    assert notes["Fortify 3"] == "Gain 3 Armor."
    assert notes["Fortify 1"] == "Gain 1 Armor."
    assert notes["Entomb"] == "Petrify the target. Fortify 1."
    assert notes["Petrify"].endswith("gains 1 Armor. It lasts 2 turns, or until this Troop takes damage.")


def test_a_game_definition_names_the_comma_too(tmp_path):
    game = "extends: gow\nvocabulary: {keywords: [{name: Dig, does: Draw a card, then discard a card.}]}"
    (fault,) = check_paths(
        [files.write(tmp_path, {"cardwright.yaml": "game: g.yaml", "g.yaml": game})]
    ).diagnostics
    assert "a comma ends unquoted text" in fault.message
