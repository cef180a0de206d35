import pytest

from cardwright.model.spelling import folded


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Ærie  Œuvre", "aerie oeuvre"),
        ("Bjørn’s Łódź", "bjorn's lodz"),
        ("Þór Guðrún", "thor gudrun"),
        ("Straße Ǿ ﬁre İz", "strasse o fire iz"),
        ("ガード", "ガード"),
    ],
)
def test_a_name_folds_to_what_a_plain_keyboard_types(name, typed):
    assert folded(name) == typed
