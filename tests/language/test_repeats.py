"""The short cuts for text that repeats must give what binding the whole line gives."""

import os
import random
import re

import pytest

from cardwright.language import Bearer, Language, blanks, reader
from cardwright.language.lexicon import terms_by_class
from cardwright.language.syntax import Word
from cardwright.model.builtin import builtin_definition
from tests.support.language import ROOT, Line, guide_examples
from tests.support.sentences import composed

SCALE = int(os.environ.get("CARDWRIGHT_TEXT_SCALE", "1"))
OPENINGS = {
    "gow": ("-2: ", "-0: ", "=1 ACTIVE: ", "=3 TEMPORARY ACTIVE: ", "=2 PASSIVE: {}, ", "1-4: {}, "),
    "idc": ("Spell 2: ", "Spell 0: ", "Skill: ", "Skill: {}, ", "{}, ", ""),
}
SHAPES = (
    "{a}. {B}.",
    "{a}, then {b}.",
    "{a}. Then {b}.",
    "{a}. If {test}, {b}.",
    "if {test}, {a}, then {b}.",
)
ALIKE = [
    words.split()
    for words in (
        "0 1 2 2 3 4 5 6 7 50 99 100",
        "Burn Poison Stun Freeze Web Silence Entangle Barrier Enrage Enchant",
        "Burning Poisoned Stunned Frozen Webbed Enraged",
        "Mech Goblin Dragon Elf Undead Rogue Giant Witch Demon Vampire",
        "Mechs Goblins Dragons Elves Witches Demons Vampires",
        "Red Blue Green Brown",
    )
]


def language(game):
    return Language(game, builtin_definition(game).vocabulary)


def recombined(lines, game, count):
    """New lines from the triggers, conditions and sentences of old ones."""
    pick = random.Random(5).choice
    texts = [re.sub(r"^[^.]{0,30}?: ", "", line.text) for line in lines]
    triggers = [found[0] for text in texts if (found := re.match(r"(?:When|At )[^,.]*", text))]
    tests = [test for text in texts for test in re.findall(r"[Ii]f ([^,.]*),", text)]
    parts = [
        part for text in texts for part in re.split(r"\. |, then |^(?:When|At |If )[^,]*, |\.$", text) if part
    ]
    for _ in range(count):
        first, second = pick(parts), pick(parts)
        body = pick(SHAPES).format(a=first, b=second, B=second[0].upper() + second[1:], test=pick(tests))
        yield Line(pick(OPENINGS[game]).format(pick(triggers)) + body, game, pick(lines).type)


def varied(line, chance):
    """With other numbers and terms."""

    def other(found):
        return chance.choice(next((words for words in ALIKE if found[0] in words), [found[0]]))

    return line.reworded(re.sub(r"\w+", other, line.text))


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_short_cuts_change_no_reading(game, monkeypatch):
    chance = random.Random(7)
    lines = [line for line in guide_examples() if line.game == game] + composed(game, 3, 150 * SCALE)
    lines += [*recombined(lines, game, 600 * SCALE), *(varied(line, chance) for line in lines * 2)]
    quick, thorough = language(game), language(game)
    monkeypatch.setattr(thorough, "_compile_once", thorough._compile)
    for line in lines:
        assert quick.read(line.text, line.bearer) == thorough.read(line.text, line.bearer), line


@pytest.mark.parametrize(
    ("seen", "new"),
    [
        (["-1: Draw a card."], "-5: Draw a card."),
        (
            ["-1: Deal 2 damage to an enemy. If it is Frozen, gain 3 Armor."],
            "-4: Deal 12 damage to an enemy. If it is Stunned, gain 5 Armor.",
        ),
        (
            [
                "=1 PASSIVE: When an enemy dies, heal an ally for 2.",
                "-1: If there is a Storm, Burn an enemy.",
            ],
            "=3 PASSIVE: When an enemy dies, Burn an enemy. If there is a Storm, heal an ally for 4.",
        ),
    ],
)
def test_what_was_seen_before_is_not_parsed_again(seen, new, monkeypatch):
    gow, troop = language("gow"), Bearer("troop")
    expected = language("gow")._compile(new, troop, None)
    for text in seen:
        gow.read(text, troop)
    monkeypatch.setattr(reader, "scan", None)
    monkeypatch.setattr("cardwright.language.excerpts.scan", None)
    assert gow.read(new, troop) == expected


@pytest.mark.parametrize(
    "ask",
    [lambda n: n == 6, lambda n: n < 5, lambda n: n in {6, 7}, lambda n: n + 1, lambda n: len(range(n)), str],
)
def test_a_reading_that_depends_on_a_number_is_not_reused(ask):
    forms = blanks.Forms(language("gow").lexicon)
    for number in (3, 6):

        def compile(found, number=number):
            return (ask(found.put_in([Word("number", "", 5, 6, number=number)])[0].number),)

        assert forms.compiled(f"Draw {number} cards.", None, compile) == (ask(number),)


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_no_blank_stands_for_a_term_that_the_language_knows_by_name(game):
    folder = ROOT / "cardwright" / "language"
    code = "".join(path.read_text("utf-8") for path in [*folder.glob("*.py"), *folder.glob("binder/**/*.py")])
    terms = terms_by_class(builtin_definition(game).vocabulary)
    keys = {term.key for cls in ("status", "tag", "color", "kingdom") for term in terms[cls]}
    named = {key for key in keys if f'"{key}"' in code or f'"status:{key}"' in code}
    assert named <= set(blanks.SPECIAL_TERMS)
