import re

import pytest

from cardwright.language import Bearer, Language
from cardwright.model.builtin import builtin_definition
from tests.support.sentences import composed


def language(game):
    return Language(game, builtin_definition(game).vocabulary)


@pytest.mark.parametrize(("game", "card_type"), [("gow", "troop"), ("idc", "combatant")])
def test_a_line_reads_the_same_after_its_text_was_read_at_another_cost(game, card_type):
    seasoned, bearer = language(game), Bearer(card_type, "mythic")
    texts = list({line.text.partition(":")[2]: line.text for line in composed(game, 3, 120)}.values())
    for cost in ("2", "0", "7"):
        fresh = language(game)
        for text in (re.sub(r"\d(?=[^:.]*:)", cost, text, count=1) for text in texts):
            assert seasoned.read(text, bearer) == fresh.read(text, bearer), text


def test_text_that_is_repeated_at_another_cost_is_parsed_once():
    gow = language("gow")
    cheap, dear = (gow.read(f"-{cost}: Draw a card.", Bearer("troop")).effect for cost in (1, 5))
    assert (cheap.prefix.cost, dear.prefix.cost) == (1, 5)
    assert cheap.steps is dear.steps
