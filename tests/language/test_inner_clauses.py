"""A clause inside another is parsed as a clause, so each of its words counts."""

import pytest

from cardwright.language.problems import Unreadable
from tests.support.language import Line, language


def effect(text):
    line = Line(text, "gow", "troop") if text[0] in "-=" else Line(text, "idc", "combatant")
    return language(line.game).compile(line.text, line.bearer).effect


@pytest.mark.parametrize(
    ("spelt_out", "plain"),
    [
        ("Any excess damage it deals to its blockers is dealt to your opponent's god.", "Has trample."),
        (
            "Damage this minion deals beyond what it takes to kill a blocker goes to the enemy god.",
            "Trample.",
        ),
        ("Can't attack if it attacked on your last turn.", "Can't attack two turns in a row."),
        (
            "Spell 1: Deal 2 fire damage, even if they're immune, to all minions.",
            "Spell 1: Deal 2 fire damage to all minions, ignoring immunities.",
        ),
        (
            "Spell 1: Destroy a minion. Anything equipped to it is discarded.",
            "Spell 1: Destroy a minion.",
        ),
        (
            "Spell 1: Until this minion is killed a minion can't block.",
            "Spell 1: A minion can't block while this card is in play.",
        ),
        (
            "=1: Can attack the enemy Hero even if every Column is occupied.",
            "=1: Can attack the enemy Hero.",
        ),
        ("-1: Stun each enemy that's already taken damage.", "-1: Stun each injured enemy."),
        ("-1: Stun each enemy that has been hurt this turn.", "-1: Stun each enemy damaged this turn."),
        ("-1: Heal each ally that has attacked this turn for 1.", "-1: Heal each ally that attacked for 1."),
        (
            "-1: Stun the enemy with the lowest Life. Your opponent chooses if there's a tie.",
            "-1: Stun the enemy with the lowest Life of their choice.",
        ),
    ],
)
def test_it_means_what_the_plain_wording_does(spelt_out, plain):
    assert effect(spelt_out) == effect(plain)


@pytest.mark.parametrize(
    "text",
    [
        "Total damage this minion deals to its blockers goes to the enemy god.",
        "Excess damage this minion deals to its blockers goes to your god.",
        "Excess damage to the enemy god goes to its blockers.",
        "Can't attack if an enemy attacked last turn.",
        "Spell 1: Deal 2 damage to a minion even if it is not immune.",
        "Spell 1: A minion can't block until your god dies.",
        "Spell 1: Destroy a minion. Anything equipped to a Witch is discarded.",
        "Spell 1: Discard a card and anything it had equipped is discarded.",
        "=1: Can attack the enemy Hero even if every Column is empty.",
        "-1: Stun each enemy that has not taken damage.",
    ],
)
def test_one_changed_word_is_not_read_as_the_usual_clause(text):
    with pytest.raises(Unreadable):
        effect(text)
