"""A refusal leads to a line that works, and says whatever that line changes."""

import re
import subprocess
import sys

import pytest

from cardwright.language.advice.completion import Usage, next_words
from cardwright.language.advice.usage import in_game_words
from cardwright.language.advice.wording import Place
from tests.support.language import ROOT, Line, guide_refusals, language


def problem_of(line):
    reading = line.read()
    assert reading.effect is None, line
    return reading.problems[0]


def quoted_lines(line):
    """The wordings in the help that compile as whole lines."""
    wordings = map(line.reworded, re.findall('"([^"]+)"', problem_of(line).help))
    return [wording for wording in wordings if wording.read().effect is not None]


@pytest.mark.parametrize(
    ("game", "written", "meant"),
    [
        ("idc", "Spell 2: Heal self for 2.", "Spell 2: Heal this minion for 2."),
        ("gow", "-2: Zing an enemy for 3 damage.", "-2: Deal 3 damage to an enemy."),
        ("gow", "-2: Your opponent junks a card.", "-2: Your opponent discards a card."),
        ("gow", "-2: Deal 3 damage.", "-2: Deal 3 damage to an enemy."),
        ("gow", "-2: Deal 3 damage to", "-2: Deal 3 damage to an enemy."),
        ("gow", "-2: Pool Gems.", "-2: Pool 2 Gems."),
        ("gow", "-2: Draw 2 Gems.", "-2: Pool 2 Gems."),
        ("gow", "-2: An enemy can't attack.", "-2: An enemy can't attack until your next turn."),
        ("gow", "-2: Return an enemy Troop to your hand.", "-2: Return an enemy Troop to its owner's hand."),
        ("gow", "-2: Draw a card (and pool a Gem.", "-2: Draw a card. Pool a Gem."),
        ("gow", "4-2: +1 Attack.", "2-4: +1 Attack."),
        ("gow", "Stun an enemy.", "-2: Stun an enemy."),
        ("gow", "2-3: Pool a Gem.", "2-3: At the start of your turn, pool a Gem."),
        ("gow", "=3 ACTIVE: When an ally dies, pool a Gem.", "=3 PASSIVE: When an ally dies, pool a Gem."),
        ("gow", "Pilfer 2 Armor from an enemy dude.", "-2: Steal 2 Armor from an enemy Troop."),
        ("idc", "Spell 1: Heal your Hero for 2.", "Spell 1: Heal your god for 2."),
        ("idc", "-3: Draw a card.", "Spell 3: Draw a card."),
    ],
)
def test_the_first_line_on_offer_is_what_was_meant(game, written, meant):
    assert quoted_lines(Line(written, game))[0].effect() == Line(meant, game).effect()


@pytest.mark.parametrize(
    ("written", "offered", "told"),
    [
        ("-2: Roar mightily and Stun an enemy.", "-2: Stun an enemy.", 'leaves out "Roar mightily"'),
        ("-2: Draw a card. Sing a song.", "-2: Draw a card.", 'leaves out "Sing a song"'),
        ("-2: If the moon is full, draw a card.", "-2: Draw a card.", 'leaves out "If the moon is full"'),
        ("-2: Gain 1.5 Armor.", "-2: Gain 1 Armor.", 'has "1" for "1.5"'),
        ("-2: Deal 3 damage.", "-2: Deal 3 damage to an enemy.", 'adds "to an enemy"'),
        (
            "-2: Deal 3 damage to your opponent.",
            "-2: Deal 3 damage to the enemy Hero.",
            'for "your opponent"',
        ),
        (
            "-2: Stun an enemy that hasn't been tickled.",
            "-2: Stun an enemy.",
            "out \"that hasn't been tickled",
        ),
    ],
)
def test_a_change_of_meaning_is_told(written, offered, told):
    help = problem_of(Line(written)).help
    assert f'the nearest that works is "{offered}", which' in help
    assert told in help


@pytest.mark.parametrize(
    "text",
    [
        "-2: Stun an enemy that hasn't lately been Frozen.",
        "-2: Stun each non-wobbly Elf.",
        "-2: Unless you truly have 3 Gold, lose 2 Life.",
        "=1: This Troop can't ever so slightly attack.",
    ],
)
def test_a_negation_is_never_cut_from_what_it_denies(text):
    denied = {"hasn't": "Frozen", "non-": "Elf", "Unless": "3 Gold", "can't": "attack"}
    ((negation, words),) = [pair for pair in denied.items() if pair[0] in text]
    offer = re.search('(?:write|works is) "([^"]+)"', problem_of(Line(text)).help)
    assert offer is None or negation in offer[1] or words not in offer[1]


@pytest.mark.parametrize(
    ("written", "readings"),
    [
        ("-2: Web an enemy and Cleanse an ally. Enrage {}.", ["it", "that enemy", "that ally"]),
        ("=1: When this Troop attacks, Burn {}.", ["it", "this Troop", "the defender"]),
        ("-2: Cleanse an ally and restore 3 Life{}.", ["", " to it", " to this Troop"]),
        ("=1: Enemy Troops take 1 damage when {}played.", ["", "this is ", "they are "]),
    ],
)
def test_each_reading_gets_a_wording(written, readings):
    unclear, *plain = (Line(written.format(words)) for words in readings)
    assert {line.effect() for line in quoted_lines(unclear)} == {line.effect() for line in plain}


@pytest.mark.parametrize(
    ("game", "text", "usage"),
    [
        ("gow", "-2: Deal an enemy to damage.", '"deal" is written: Deal AMOUNT damage to UNITS'),
        ("gow", "-2: Deal 3 damage to", '"deal" is written: Deal AMOUNT damage to UNITS'),
        ("gow", "-2: Pool Gems.", '"pool" is written: Pool AMOUNT Gems'),
        ("gow", "-2: Web to the enemy of.", '"Web" is written: Web UNITS, as in "-2: Web an enemy."'),
        (
            "gow",
            "=1: When you lose a hand, pool a Gem.",
            'in a trigger, "lose" is written: When UNITS lose STAT',
        ),
        ("gow", "-2: If it dies a hand, pool a Gem.", 'in a condition, "die" is written: If UNITS die'),
        ("idc", "Spell 1: Double a deck.", 'as in "Spell 1: Double your magic."'),
    ],
)
def test_the_verb_is_shown_as_it_is_written(game, text, usage):
    assert usage in problem_of(Line(text, game)).help


def test_an_example_is_in_the_words_of_the_game():
    def said(game, example):
        return in_game_words(Place(language(game), Line("", game).bearer, None), example)

    assert (
        said("idc", "Give a Troop 2 Armor and your Hero 1 Life.")
        == "Give a minion 2 health and your god 1 health."
    )
    assert said("gow", "Put minions from your deck into play.") == "Put Troops from your deck into play."


@pytest.mark.parametrize(("text", "term"), [("-2: Cleanse a shelf.", "Elf"), ("-2: Seal an enemy.", "Heal")])
def test_an_english_word_is_no_slip_for_a_term(text, term):
    problem = problem_of(Line(text))
    assert problem.fix is None
    assert "did you mean" not in problem.help
    assert not re.search(rf"\b{term}\b", problem.help, re.IGNORECASE)


def test_an_english_word_may_be_a_slip_but_is_never_fixed():
    problem = problem_of(Line("Spell 1: Set an enemy minion's heath to 1.", "idc"))
    assert (problem.help.startswith('did you mean "health"?'), problem.fix) == (True, None)


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("-2: Give all Pixies 2 Attack.", "a new tag, list it under `vocabulary`"),
        ("-2: Gain 2 Rage Counters.", "a new counter, list it under `vocabulary`"),
        ("-2: Summon a Brass Hound from your hand.", "add that card to the set"),
        ("-2: Petrify an enemy.", "if it is a status, the game's are Poison"),
        ("-2: Howl. Draw a card.", "if it is flavor"),
    ],
)
def test_an_unknown_word_gets_a_guess_at_what_it_is(text, guess):
    help = problem_of(Line(text)).help
    assert guess in help
    assert "`manual: true`" in help


def test_every_refusal_in_the_guide_leads_to_a_line_that_compiles():
    for line, _ in guide_refusals():
        problem = problem_of(line)
        assert problem.fix or quoted_lines(line), line
        assert not re.search("engine|could come here|reword it", problem.message + problem.help), line


def test_a_line_that_compiles_loads_no_advice():
    code = (
        "import sys; from tests.support.language import gow; gow('-2: Draw a card.');"
        "sys.exit(any('.advice' in name or name == 'spellchecker' for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_the_search_is_bounded(monkeypatch):
    gow, tried = language("gow"), []
    compared = gow.compared
    monkeypatch.setattr(gow, "compared", lambda text, *rest: tried.append(text) or compared(text, *rest))
    problem_of(Line("-2: " + "Stun the frob of it with a nitz, or to be on. " * 40))
    assert len(tried) < 100
    assert sum(map(len, tried)) < 30_000


@pytest.mark.parametrize(
    ("typed", "word", "slot"),
    [("-2: Deal 3 damage ", "to", "to UNITS"), ("-2: Search your deck ", "for", "for CARDS")],
)
def test_completion_offers_first_what_the_verb_still_needs(typed, word, slot):
    first = next_words(language("gow"), typed, Line(typed).bearer, None, Usage("Deal 3 damage and"))[0]
    assert (first.text, first.meaning) == (word, slot)
