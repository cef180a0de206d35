import pytest

from cardwright.model.builtin import builtin_definition
from cardwright.publish.glossary import Glossary


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("gow", "Mana Burn a Burning enemy.", ["Mana Burn", "Burn"]),
        ("gow", "A Frozen ally with death’s mark", ["Freeze", "Death's Mark"]),
        ("gow", "While a Storm is active", ["Storm"]),
        ("gow", "Summon a Webster.", ["Summon"]),
        ("idc", "Gain 1 magic.", ["magic"]),
        ("idc", "Deal 1 magic damage.", []),
    ],
)
def test_terms_in_a_text(game, text, expected):
    pieces = list(Glossary(builtin_definition(game).vocabulary).split(text))
    assert "".join(words for words, _ in pieces) == text
    assert [entry.name for _, entry in pieces if entry] == expected
