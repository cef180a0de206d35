import pytest

from tests.support.files import TROOP, project, run, snapshot, write

NAMES = ("Golem Mk 1", "Fire Bolt", "Stone Angel", "Zorak", "Tomb Asp", "Golem II", "Dragon")
SET = {
    "cardwright.yaml": "game: gow\nvocabulary: {tags: [Angel]}",
    "cards/a.yaml": "\n".join(f"- {{name: {name}, {TROOP}}}" for name in NAMES),
}


def fixed(root, name, text):
    run("check", write(root, {**SET, name: text}), "--fix", "--no-cache")
    return snapshot(root)[name].decode()


@pytest.mark.parametrize(
    "name", ["Golem Mk 2", "Golem Mk 11", "Fire Colt", "Stone Angle", "Zorax", "Zoark", "Golem III", "Drago"]
)
def test_a_card_that_may_be_new_is_left(tmp_path, name):
    assert fixed(tmp_path, "decks/d.txt", f"2 {name}") == f"2 {name}"


@pytest.mark.parametrize("field", ["tags: [Elk]", "tags: [Angle]", "kingdom: Adena", "life2: 3"])
def test_a_tag_that_may_be_new_or_a_digit_is_left(tmp_path, field):
    text = f"- name: Boss\n  type: hero\n  {field}\n"
    assert fixed(tmp_path, "cards/b.yaml", text) == text


def test_nor_is_a_tag_swapped_in_an_ability(tmp_path):
    text = '- {name: Boss, type: hero, abilities: ["-2: Stun an enemy Elk.", "-2: Stun an enemy Gobiln."]}'
    assert fixed(tmp_path, "cards/b.yaml", text) == text.replace("Gobiln", "Goblin")


@pytest.mark.parametrize(("typed", "meant"), [("Tmob Asp", "Tomb Asp"), ("Dragn", "Dragon")])
def test_a_plain_slip_is_mended(tmp_path, typed, meant):
    assert fixed(tmp_path, "decks/d.txt", f"2 {typed}") == f"2 {meant}"


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-32-be"])
def test_the_order_of_bytes_stays(tmp_path, encoding):
    run("check", write(tmp_path, {**SET, "decks/d.txt": "\ufeff2 Tmob Asp".encode(encoding)}), "--fix")
    assert (tmp_path / "decks/d.txt").read_bytes() == "\ufeff2 Tomb Asp".encode(encoding)


def test_sound_accents_are_not_taken_for_garbled_text(tmp_path):
    cards = "- {name: MAÇÃ VERDE, type: hero, flavor: „Spaß“ à côté… ÅÄÖ}"
    assert project(tmp_path, {"cards/a.yaml": cards}).diagnostics == ()
