"""A pronoun may mean what a condition or a count spoke of."""

import pytest

from tests.support.language import Line

HIT = "-1: Deal 1 damage to an enemy Troop"


@pytest.mark.parametrize(
    ("text", "plain", "is_warned"),
    [
        (
            "-1: If the enemy Hero has a Weapon, destroy it.",
            "-1: If the enemy Hero has a Weapon, destroy a Weapon attached to the enemy Hero.",
            True,
        ),
        (
            f"{HIT}. If you have a Skull Gem in your hand, recycle it.",
            f"{HIT}. If you have a Skull Gem in your hand, recycle a Skull Gem from your hand.",
            True,
        ),
        (
            f"{HIT} for each Poisoned ally, then Cleanse them.",
            f"{HIT} for each Poisoned ally, then Cleanse all Poisoned allies.",
            True,
        ),
        (
            f"{HIT}. If you control a Dragon, Burn it.",
            f"{HIT}. If you control a Dragon, Burn that enemy.",
            False,
        ),
        (
            "=1 PASSIVE: When an ally dies, if you control an Elf, give it 2 Attack.",
            "=1 PASSIVE: When an ally dies, if you control an Elf, give an allied Elf 2 Attack.",
            False,
        ),
    ],
)
def test_it_means_what_the_plain_wording_says(text, plain, is_warned):
    reading = Line(text, "gow", "").read()
    assert reading.effect == Line(plain, "gow", "").read().effect is not None
    assert [problem.code for problem in reading.problems] == ["ambiguous"] * is_warned
