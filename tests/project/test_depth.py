import pytest

import cardwright
from tests.support.files import codes, project


@pytest.mark.parametrize("depth", [3, *range(44, 52), 80])
def test_an_ability_is_too_large_or_its_bundle_loads(tmp_path, depth):
    text = "-2: " + "If there is a Storm, " * depth + "draw a card."
    loaded = project(tmp_path, {"cards/a.yaml": f'- {{name: Boss, type: hero, abilities: ["{text}"]}}'})
    (tmp_path / "effects.json").write_text(loaded.bundle().dumps(), "utf-8")
    assert len(cardwright.load_bundle(tmp_path / "effects.json").cards) == 1
    assert codes(loaded) in {3: [[]], 80: [["too-large"]]}.get(depth, [[], ["too-large"]])
