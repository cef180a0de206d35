"""`words`, and the other ways in which a definition adapts the duel."""

import pytest

from cardwright import compile_ability
from cardwright.diagnostics import DiagnosticError
from cardwright.effects.rules import Bestow
from cardwright.effects.steps import Perform
from cardwright.effects.walk import walk
from cardwright.model.definition import GameDefinition
from cardwright.model.where import matcher
from cardwright.project import load_project
from tests.support.files import cards, faults, project, run, write


def duel(root, definition, files=None):
    return project(
        root, {"game.yaml": f"name: Mine\nextends: duel\n{definition}", **(files or {})}, "game.yaml"
    )


def by_key(entries):
    return {entry.key: entry for entry in entries}


def test_cards_are_written_in_the_new_words_and_hold_the_duels_own(tmp_path):
    files = {
        "cards/a.yaml": "- {name: Ox, type: creature, ember: 2, attack: 1, toughness: 3, faction: Ember}\n"
        "- {name: Elk, type: unit, cost: 2, attack: 1, health: 4}\n",
        "cards/b.csv": "Name,Type,Ember cost,Toughness,Faction\nAda,Champion,,25,Tide\nZap,Spell,1,,Ember\n",
    }
    words = "words: {unit: creature, leader: champion, health: toughness, mana: ember}\n"
    loaded = duel(tmp_path, words + "fields: {faction: {role: color, values: [Ember, Tide]}}", files)
    assert [(card.type, card.fields) for card in cards(loaded)] == [
        ("unit", {"cost": 2, "attack": 1, "health": 3, "faction": "Ember"}),
        ("unit", {"cost": 2, "attack": 1, "health": 4}),
        ("leader", {"health": 25, "faction": "Tide"}),
        ("spell", {"cost": 1, "faction": "Ember"}),
    ]
    assert loaded.definition.words["mana slot"].name == "ember slot"
    assert GameDefinition.model_validate(loaded.definition.to_json()).words == loaded.definition.words


def test_swapped_types_and_stats_mean_what_the_designer_says(tmp_path):
    words = "words: {relic: weapon, weapon: relic, health: durability, durability: charges}\n"
    rest = (
        "limits: {quota: {weapon: {max: 3}}}\ntypes: {weapon: {required: [size]}}\nfields: {size: {min: 1}}"
    )
    text = (
        "- {name: Ox, type: unit, cost: 2, attack: 1, durability: 3}\n"
        "- {name: Axe, type: relic, cost: 2, attack: 1, charges: 2}\n"
        "- {name: Urn, type: weapon, cost: 2, size: 1}\n"
    )
    loaded = duel(tmp_path, words + rest, {"cards/a.yaml": text})
    ox, axe, urn = cards(loaded)
    assert (ox.fields["health"], axe.type, axe.fields["durability"], urn.type) == (3, "weapon", 2, "relic")
    assert loaded.definition.limits.quota["relic"].max == 3
    for where, card in (({"type": "weapon"}, urn), ({"durability": {"min": 1}}, ox)):
        assert list(filter(matcher(where, loaded.definition), (ox, axe, urn))) == [card]


def test_a_keyword_keeps_its_key_and_its_own_name_unless_that_is_taken(tmp_path):
    words = "words: {Swift: Rush, Rush: Charge, Guard: Wall, Hidden: Veil, armor: shield}\n"
    own = "vocabulary: {keywords: [{name: Hidden, when: this card dies}, {name: Wall, reminder: Hit me.}]}"
    keywords = by_key(duel(tmp_path, words + own).definition.vocabulary.keywords)
    assert [(keywords[k].name, keywords[k].forms) for k in ("swift", "rush", "guard", "hidden")] == [
        ("Rush", ("Swift",)),
        ("Charge", ()),
        ("Wall", ("Guard",)),
        ("Veil", ()),
    ]
    assert keywords["own hidden"].when == "this card dies"
    assert keywords["guard"].reminder == "Hit me." and keywords["guard"].has
    assert "shield" not in keywords


def test_a_keyword_of_ones_own_is_used_by_a_name_that_was_set_free(tmp_path):
    game = "words: {Shield: Ward}\nvocabulary: {keywords: [{name: Shield N, does: Gain N armor.}]}"
    card = "- {name: Ox, type: unit, cost: 1, attack: 1, health: 1, abilities: [Ward, 'On death: Shield 2.']}"
    loaded = duel(tmp_path, game, {"cards/a.yaml": card})
    assert loaded.diagnostics == ()
    effects = tuple(ability.effect for ability in loaded.cards[0].abilities)
    assert [n.keyword for n in walk(effects) if isinstance(n, Bestow | Perform)] == ["shield", "own shield"]


KEYWORDS = "Guard. Swift. Rush. Tireless. Shield. Hidden. Deadly. Lifesteal. On death: Freeze a character."


@pytest.mark.parametrize(
    "words",
    [
        "{attack: nerve, cost: price, health: grit, armor: hide, durability: wear}",
        "{unit: thief, leader: fence, character: figure, spell: trick, mana: coin}",
        "{Guard: Wall, Shield: Ward, Hidden: Veil, On death: Farewell, Freeze: Stun}",
    ],
)
def test_the_duels_keywords_do_the_same_in_any_words(tmp_path, words):
    assert compile_ability(KEYWORDS, duel(tmp_path, f"words: {words}")) == compile_ability(KEYWORDS, "duel")


def test_a_word_that_spoils_one_of_the_duels_keywords_is_an_error(tmp_path):
    card = "- {name: Ox, type: unit, cost: 1, attack: 1, health: 1, abilities: [Guard]}"
    (found,) = duel(tmp_path, "words: {Swift: First}", {"cards/a.yaml": card}).diagnostics
    assert found.is_error and "can't be read in this game's words" in found.message


def test_reminders_are_reworded_with_their_articles_and_plurals(tmp_path):
    words = (
        "words: {unit: {name: elf, forms: [elves]}, leader: unicorn, attack: power, mana: ink, Freeze: Stun}"
    )
    vocabulary = duel(tmp_path, f"{words}\nrules: {{damage_lasts: no, max_ink: 8}}").definition.vocabulary
    terms, stats = by_key(vocabulary.terms), by_key(vocabulary.stats)
    assert terms["character"].reminder == "An elf or a unicorn."
    assert terms["mana slot"].reminder == "Holds 1 ink. You gain one each turn, up to 8."
    assert stats["health"].reminder.endswith("Elves heal as each turn ends.")
    assert stats["attack"].name == "Power" and "with each attack" in stats["durability"].reminder
    assert by_key(vocabulary.statuses)["freeze"].adjectives == ("Stunned", "Frozen")


def test_messages_use_the_new_words(tmp_path):
    text = "- {name: Ox, type: minon, cost: 1}\n- {name: Elk, type: minion, cost: 1, attack: 1}\n"
    found = duel(tmp_path, "words: {unit: minion, health: life}", {"cards/a.yaml": text}).diagnostics
    assert [found[0].help, found[1].message] == ['did you mean "minion"?', 'this Minion has no "life"']


@pytest.mark.parametrize(
    ("words", "column", "said"),
    [
        ("{units: pal, unit: ally}", 21, "same field"),
        ("{minion: unit}", 9, '"unit: minion"'),
        ("{Gaurd: Wall}", 9, 'did you mean "Guard"'),
        ("{unit: }", 9, "no new name"),
        ("{unit: [a, b]}", 15, "single value"),
        ("{unit: 2nd}", 15, "can't be a name"),
        ("{unit: spell}", 15, 'both "spell" and "unit"'),
        ("{Guard: Wall, Shield: wall}", 30, 'both "guard" and "shield"'),
        ("{health: name}", 17, "every card has"),
        ("{attack: damage}", 17, "usual sense"),
        ("[unit, minion]", 8, "must be a mapping"),
    ],
)
def test_a_bad_entry_is_an_error_at_its_place(tmp_path, words, column, said):
    with pytest.raises(DiagnosticError) as raised:
        duel(tmp_path, f"words: {words}")
    (found,) = raised.value.diagnostics
    assert (found.place.line, found.place.column) == (3, column)
    assert said in f"{found.message} {found.help}"


def test_a_project_renames_the_duel_or_its_definition_again(tmp_path):
    card = "- {name: Ox, type: pal, cost: 1, attack: 1, health: 1}\n"
    write(tmp_path, {"cards/a.yaml": card, "game.yaml": "extends: duel\nwords: {unit: chum, spell: trick}"})
    for game, spell in (("duel", "Spell"), ("game.yaml", "Trick")):
        loaded = load_project(write(tmp_path, {"cardwright.yaml": f"game: {game}\nwords: {{unit: pal}}"}))
        assert cards(loaded)[0].type == "unit"
        assert [loaded.definition.types[key].label for key in ("unit", "spell")] == ["Pal", spell]


def test_a_line_is_read_on_a_type_by_its_new_name(tmp_path):
    loaded = duel(tmp_path, "words: {spell: trick}")
    assert compile_ability("Draw a card.", loaded, type="trick") == compile_ability(
        "Draw a card.", "duel", type="spell"
    )
    assert run("explain", "Draw a card.", "--type", "Trick", "--project", tmp_path).exit_code == 0


def test_other_games_have_no_words_to_rename(tmp_path):
    loaded = load_project(write(tmp_path, {"cardwright.yaml": "game: gow\nwords: {troop: pal}"}))
    assert faults(loaded) == [("bad-value", 2, 8)]


def test_a_game_may_ask_more_of_the_duels_fields_and_explain_more_terms(tmp_path):
    game = "words: {health: life}\nfields: {cost: {max: 9}}\ntypes: {leader: {required: [life]}}\n"
    game += "vocabulary: {terms: [{name: row, reminder: Where units stand.}]}"
    text = "- {name: Ada, type: leader}\n- {name: Zap, type: spell, cost: 10}\n"
    assert faults(duel(tmp_path, game, {"cards/a.yaml": text})) == [
        ("missing-field", 1, 10),
        ("bad-value", 2, 34),
    ]


def test_a_faction_may_share_its_name_with_the_mana(tmp_path):
    game = "words: {mana: ember}\nfields: {faction: {role: color, values: [Ember, Tide]}}"
    text = "Give your Ember units +1 attack. Gain 1 ember this turn only. Gain an empty ember slot."
    usual = text.replace(" ember", " mana")
    plain = duel(tmp_path / "plain", game.partition("\n")[2])
    assert compile_ability(text, duel(tmp_path, game), type="spell") == compile_ability(
        usual, plain, type="spell"
    )


def test_own_rarities_and_types_and_a_deck_with_no_leader(tmp_path):
    rest = "fields: {rarity: {values: [Tin, Gold]}}\ntypes: {quest: {}}\n"
    rest += "limits: {size: {deck: 3}, copies: {gold: 1}}"
    text = "- {name: Zap, type: spell, cost: 1, rarity: tin}\n- {name: Hunt, type: quest}\n"
    loaded = duel(tmp_path, rest, {"cards/a.yaml": text, "decks/a.txt": "2 Zap\n1 Hunt\n"})
    assert len(cards(loaded)) == 2 and loaded.decks[0].legal
    assert loaded.definition.limits.copies == {"default": 2, "gold": 1}
    assert list(loaded.definition.values_of("rarity")) == ["tin", "gold"]
