"""`spelling` and `inconsistent-wording`, as `check` reports them."""

import json
import re

import pytest
from PIL import Image
from spellchecker import SpellChecker

from cardwright.diagnostics.codes import PROOF_CODES
from cardwright.model.dictionary import LANGUAGES, dictionary
from cardwright.project import load_project
from tests.support.files import TROOP, run, run_json, write

USUAL = [
    "On death: Deal 2 damage to a creature.",
    "On death: Draw a card from your deck.",
    "On death: Deal 1 damage to all creatures.",
    "Deal 3 damage to a creature with Bulwark.",
    "Give a creature with Bulwark 2 Armor.",
    "Return a creature with Bulwark to your hand.",
    "Warcry: Draw 2 cards from your deck.",
    "Warcry: Draw 3 cards, then gain 1 Armor.",
    "Warcry: Draw 2 cards from your deck. Gain 4 Armor.",
    "Draw a card, then put a card from your hand under your deck.",
    "Draw a card for each creature.",
]
GERMAN = [
    "Füge einer Kreatur 2 Schaden zu.",
    "Ziehe eine Karte und wirf dann eine Karte ab.",
    "Deine Kreaturen erhalten bis zum Ende des Zuges einen Schild.",
    "Zerstöre eine feindliche Kreatur, wenn sie verletzt ist.",
]


def own_game(root, cards, settings="", game="name: Mine\n", usual=USUAL):
    cards = [*({"abilities": [text]} for text in usual), *cards]
    lines = [json.dumps({"name": f"Card {n}", **card}, ensure_ascii=False) for n, card in enumerate(cards)]
    text = "".join(f"- {line}\n" for line in lines)
    return write(root, {"cardwright.yaml": "game: g.yaml\n" + settings, "g.yaml": game, "cards/a.yaml": text})


def told(root):
    """Each diagnostic's code, the text that it points at, and its suggestion."""
    found = []
    for d in load_project(root).diagnostics:
        line = (root / d.place.file).read_text(encoding="utf-8").splitlines()[d.place.line - 1]
        line, start, end = d.place.cell or (line, d.place.column - 1, d.place.end_column - 1)
        found.append((d.code, line[start:end], "".join(re.findall('did you mean "(.*?)"', d.help))))
    return found


@pytest.mark.parametrize(
    ("card", "typed", "meant"),
    [
        ({"abilities": ["Deal 2 damgae."]}, "damgae", "damage"),
        ({"abilities": ["Warcyr: Draw a card."]}, "Warcyr", "Warcry"),
        ({"abilities": ["Draw a card form your deck."]}, "form", "from"),
        ({"abilities": ["Draw a card from yourdeck."]}, "yourdeck", "your deck"),
        ({"abilities": ["Deal 2 damage to to a creature."]}, "to to", "to"),
        ({"abilities": [{"name": "Mighty Strenght", "text": "Draw a card."}]}, "Strenght", "Strength"),
        ({"flavor": "He did not recieve the letter."}, "recieve", "receive"),
        ({"name": "Reboot the srever…", "abilities": ["Reboot the srever twice."]}, "srever", "server"),
        ({"flavor": "There is always tommorow."}, "tommorow", "tomorrow"),
        ({"flavor": "It doesnt bite."}, "doesnt", "doesn't"),
        ({"flavor": "Ask the old Sqdire of Ulm."}, "Sqdire", "Squire"),
        ({"flavor": "Nobdy expects a goose."}, "Nobdy", "Nobody"),
        ({"name": "Vorgath the Damp", "flavor": "Nobody dries Vorgaht."}, "Vorgaht", "Vorgath"),
    ],
)
def test_a_typo_is_pointed_at_with_the_word_that_was_meant(tmp_path, card, typed, meant):
    assert told(own_game(tmp_path, [card])) == [("spelling", typed, meant)]


@pytest.mark.parametrize(
    "flavor",
    [
        "Born in Karrow, raised by the Thessiks of Ulm Dara.",
        "Her favourite colour is grey, as her neighbours realise.",
        "Sooo many orcs. Argh! They're nothin' but trouble.",
        "A gloriously unstabbable, goosey spellflinger.",
        "Sic transit gloria mundi, dixit draco.",
        "See www.exmaple.org/teh or write to adress@exmaple.org.",
        "He drinks at the cafe on the 3rd, and rolls 2d6.",
    ],
)
def test_names_coinages_and_other_spellings_are_no_typos(tmp_path, flavor):
    assert told(own_game(tmp_path, [{"flavor": flavor}])) == []


def test_a_word_that_the_set_keeps_using_is_its_own(tmp_path):
    once = [{"flavor": "The grall is hungry."}]
    assert [typed for _, typed, _ in told(own_game(tmp_path, once))] == ["grall"]
    assert told(own_game(tmp_path, [*once, {"flavor": "Two gralls."}, {"flavor": "Feed the grall."}])) == []
    assert told(own_game(tmp_path, [*once, {"name": "Grall Herder"}])) == []


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        ("Deal 1 damage to all minions.", [("minions", "creatures")]),
        ("On Death: Draw a card.", [("On Death", "On death")]),
        ("Deals 2 points of damage.", [("Deals", "Deal"), ("2 points of damage", "2 damage")]),
        ("Stun a creature with bulwark.", [("bulwark", "Bulwark")]),
        ("warcry: Draw a card.", [("warcry", "Warcry")]),
        ("Gain 2 Armour.", [("Armour", "Armor")]),
        ("War cry: Draw a card.", [("War cry", "Warcry")]),
        ("Warcry - Draw a card.", [("Warcry -", "Warcry:")]),
        ("Draw two cards.", [("Draw two cards", "Draw 2 cards")]),
        ("Draw 1 card.", [("Draw 1 card", "Draw a card")]),
        ("Deal 1 damage to ALL creatures.", []),
        ("Deal 1 damage to a Beast. This creature deals 2 damage.", []),
    ],
)
def test_the_odd_one_out(tmp_path, text, odd):
    assert told(own_game(tmp_path, [{"abilities": [text]}])) == [("inconsistent-wording", *o) for o in odd]


def test_a_term_that_is_common_or_that_the_game_defines_is_not_odd(tmp_path):
    card = {"abilities": ["Deal 1 damage to a minion."]}
    assert told(own_game(tmp_path, [card] * 3)) == []
    assert told(own_game(tmp_path, [card], "vocabulary: {tags: [Minion]}")) == []


@pytest.mark.parametrize("markup", ["none", "markdown", "html"])
def test_markup_and_icons_hide_no_typo_and_make_none(tmp_path, markup):
    (tmp_path / "icons").mkdir()
    Image.new("RGB", (8, 8)).save(tmp_path / "icons" / "firre.png")
    texts = [
        "{firre}{watre} :firre: [firre] **Deal** 2 <b>damgae</b>.",
        "<strong>On Death:</strong> <b>D</b>raw a card.<br>**Bulwrak**",
    ]
    root = own_game(tmp_path, [{"abilities": [text]} for text in texts], f"markup: {markup}")
    assert [found[1:] for found in told(root) if found[0] not in ("raw-markup", "unknown-icon")] == [
        ("damgae", "damage"),
        ("On Death", "On death"),
        ("Bulwrak", "Bulwark"),
    ]


def test_a_sheet_s_flavor_and_paragraphs_are_read_and_its_private_notes_are_not(tmp_path):
    root = own_game(tmp_path, [], game="name: Mine\nfields: {story: {role: text}}\n")
    write(
        root,
        {"cards/b.csv": 'Name,Story,Flavor,Notes\nImp,"Long ago,\nin a foresst.",Verry small.,recieve\n'},
    )
    assert told(root) == [("spelling", "foresst", "forest"), ("spelling", "Verry", "Very")]


FAULTY = {"abilities": ["On Death: Deal 2 damgae."]}


@pytest.mark.parametrize(
    ("settings", "game", "card", "left"),
    [
        ("vocabulary: {words: [Damgae]}", "", {}, ["inconsistent-wording"]),
        ("", "vocabulary: {words: [On Death]}", {}, ["spelling"]),
        ("vocabulary: {words: damgae}", "vocabulary: {words: [On Death]}", {}, []),
        ("lint: {ignore: [spelling]}", "", {}, ["inconsistent-wording"]),
        ("lint: {ignore: [spelling, inconsistent-wording]}", "", {}, []),
        ("", "", {"allow": ["inconsistent-wording"]}, ["spelling"]),
        ("language: sv", "", {}, ["inconsistent-wording"]),
        ("language: en-GB", "", {}, ["inconsistent-wording", "spelling"]),
        ("language: Elvish", "", {}, ["inconsistent-wording", "spelling", "bad-value"]),
    ],
)
def test_words_can_be_accepted_and_warnings_turned_off(tmp_path, settings, game, card, left):
    root = own_game(tmp_path, [FAULTY | card], settings, "name: Mine\n" + game)
    assert sorted(code for code, _, _ in told(root)) == sorted(left)


def test_a_set_in_another_language_gets_a_note_until_it_says_which(tmp_path):
    typo = [{"abilities": ["Füge einer Kreatur 3 Schdaen zu."]}]
    status, said = run_json("check", "--strict", own_game(tmp_path, typo, usual=GERMAN))
    assert (status, said["diagnostics"]) == (0, [])
    assert ['set "language"' in note for note in said["notes"]] == [True]
    assert told(own_game(tmp_path, typo, "language: Deutsch", usual=GERMAN)) == [
        ("spelling", "Schdaen", "Schaden")
    ]


def test_a_few_words_are_foreign_only_if_another_language_has_them(tmp_path):
    assert told(own_game(tmp_path, [], usual=["Mahle das Korn."])) == []
    found = told(own_game(tmp_path, [], usual=["Deal 2 damgae to teh creture."]))
    assert [meant for _, _, meant in found] == ["damage", "the", "creature"]


def test_a_translated_column_is_left_alone(tmp_path):
    cards = [*({"german": text} for text in GERMAN), {"flavor": "Verry small."}]
    root = own_game(tmp_path, cards, game="name: Mine\nfields: {german: {role: text}}\n")
    assert told(root) == [("spelling", "Verry", "Very")]


def test_with_a_compiler_a_word_is_reported_once_and_the_rest_is_still_read(tmp_path):
    manual = '{text: "-1: Juggle three orangess.", manual: true}'
    abilities = f'["-2: Deal 2 damgae to an enemy.", {manual}]'
    card = f"- {{name: Imp, {TROOP}, flavor: Verry smoll., abilities: {abilities}}}"
    game = "extends: gow\nvocabulary: {words: [smoll]}\n"
    root = write(tmp_path, {"cardwright.yaml": "game: g.yaml", "g.yaml": game, "cards/a.yaml": card})
    assert [found[:2] for found in told(root)] == [
        ("spelling", "Verry"),
        ("unknown-word", "damgae"),
        ("spelling", "orangess"),
    ]


def test_fix_mends_only_a_plain_slip_in_a_word_that_the_rules_use_often(tmp_path):
    doubtful = [
        "Draw a card form your deck.",
        "On Death: Stun a creature.",
        "Recieve 1 Armor.",
        "Stun a creatura.",
    ]
    cards = [{"abilities": ["Deal 2 **damgae**.", *doubtful], "flavor": "A craeture of habit."}]
    path = own_game(tmp_path, cards, "markup: markdown") / "cards" / "a.yaml"
    before = path.read_text(encoding="utf-8")
    assert len(told(tmp_path)) == 6
    run("check", "--fix", tmp_path)
    assert path.read_text(encoding="utf-8") == before.replace("damgae", "damage")


def test_the_cache_follows_what_other_files_do_to_a_word(tmp_path):
    own_game(tmp_path, [{"flavor": "The grall is hungry.", "abilities": ["Stun a minion."]}])
    minions = "".join(f"- {{name: M{n}, abilities: [Heal a minion.]}}\n" for n in range(3))
    for other, codes in [
        ("", ["spelling", "inconsistent-wording"]),
        ("", ["spelling", "inconsistent-wording"]),
        ("- name: Grall Herder\n", ["inconsistent-wording"]),
        (minions, ["spelling"]),
        (None, ["spelling", "inconsistent-wording"]),
    ]:
        (tmp_path / "cards/b.yaml").unlink(missing_ok=True)
        write(tmp_path, {} if other is None else {"cards/b.yaml": other})
        said = run_json("check", tmp_path)
        assert [d["code"] for d in said[1]["diagnostics"]] == codes
        assert said == run_json("check", "--no-cache", tmp_path)


@pytest.mark.parametrize("code", PROOF_CODES, ids=lambda code: code.name)
def test_the_examples_are_true(tmp_path, code):
    assert [found[0] for found in told(own_game(tmp_path, [], usual=code.bad.split("\n")))] == [code.name]
    assert told(own_game(tmp_path, [], usual=code.good.split("\n"))) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_list_is_read_as_its_own_library_reads_it(language):
    listed = sorted(SpellChecker(language).word_frequency.items())
    ours = dictionary(language)
    for word, frequency in (*listed[::97], listed[-1]):
        assert ours.frequency(word) == frequency
        assert word[-1] in ours.next_letters(word[:-1]) or len(word) < 3
    assert not any(map(ours.frequency, ["", "!", "qqq", "\U0001f600"]))
    assert not ours.next_letters("qqq")
