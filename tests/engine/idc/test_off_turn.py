from functools import cache

import pytest

from cardwright.engine.idc.off_turn import works_off_turn
from cardwright.language import Bearer, Language
from cardwright.model.builtin import builtin_definition


@cache
def language():
    return Language("idc", builtin_definition("idc").vocabulary)


def allowed(text):
    reading = language().read(f"Spell 1: {text}", Bearer(type="combatant"))
    assert reading.effect, reading.problems
    return works_off_turn(reading.effect, frozenset())


@pytest.mark.parametrize(
    "text",
    [
        "Heal 2 damage from target minion or god.",
        "Give any minion +1/+1.",
        "A blocking minion gains long reach this turn.",
        "Prevent the next 2 damage to your god this turn.",
        "Prevent all combat damage this turn.",
        "Your minions gain immunity to fire until your next turn.",
        "Your minions deal double damage this turn.",
        "Remove all debuffs from one of your minions.",
        "Discard a card to give your minions +1/+0.",
        "Remove this minion from the game to fully heal your badass.",
        "Roll a die and heal your god for that much.",
        "Choose one: heal your god for 2; or this minion gets +2/+0.",
    ],
)
def test_healing_and_buffs_are_allowed(text):
    assert allowed(text)


@pytest.mark.parametrize(
    "text",
    [
        "Deal 1 damage to target minion.",
        "An attacking minion gets -2/-0.",
        "Give an enemy minion +1/+1.",
        "This minion gets +3/-1.",
        "Deal 1 damage to an enemy and heal your god for 1.",
        "Steal 1 attack from an enemy minion.",
        "Heal your god for 1 and draw a card.",
        "Gain 1 magic.",
        "Remove all buffs from target minion.",
        "An enemy minion can't attack this turn.",
        "Return one of your minions to your hand.",
        "Choose one: heal your god for 2; or destroy target minion.",
    ],
)
def test_anything_else_is_barred(text):
    assert not allowed(text)
