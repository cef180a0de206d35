"""The gallery's wording of an effect is compiled only where a reader could mistake it."""

import pytest

from cardwright.language import Language
from tests.support.language import Line, language


def spelt_out(line):
    return language(line.game).spell_out(line.read().effect, line.bearer)


def test_a_wording_with_no_back_reference_is_not_compiled(monkeypatch):
    monkeypatch.setattr(Language, "plain_effect", None)
    said, notes = spelt_out(Line("-2: Deal 5 damage to an enemy Troop."))
    assert said == "-2: Deal 5 damage to an enemy Troop."
    assert dict(notes)["Web"] == "Deal 1 damage to an enemy Troop."


@pytest.mark.parametrize(
    "line",
    [
        Line("-2: Deal 5 damage to an enemy Troop and Stun it."),
        Line("-3: Remove all Armor from an enemy and deal that much damage to it."),
        Line("Spell 3: Each player sacrifices a minion.", "idc"),
        Line("Whenever your opponent casts a spell that costs 3 or more, draw a card.", "idc"),
    ],
)
def test_any_other_compiles_to_the_same_effect(line):
    said, notes = spelt_out(line)
    assert line.reworded(said).read().effect == line.read().effect
    assert notes == language(line.game).describe(line.read().effect, line.bearer)


def test_a_phase_that_a_spell_waits_for_can_be_said():
    said, _ = spelt_out(Line("-3: Deal 2 damage to an enemy Troop. In your Status Phase, gain 1 Armor."))
    assert "next time your Status Phase starts" in said
