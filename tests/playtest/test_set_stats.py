from tests.support.files import run, run_json, write
from tests.support.publish import OWN_GAME

CARDS = """\
defaults: {type: troop, rarity: common, colors: [red], attack: 1, life: 2}
cards:
  - {name: Miner, abilities: ["-1: Gain 2 Gold Counters."]}
  - {name: Buyer, rarity: epic, abilities: ["-3: Spend 2 Gold Counters to Burn an enemy."]}
  - {name: Ghoul, colors: [red, blue], abilities: ["-3: Spend a Soul Counter to draw a card."]}
  - {name: Nurse, abilities: ["-2: Cleanse an ally.", "=4 PASSIVE: Immune to Burn."]}
  - {name: Stoker, abilities: ["-2: Deal 2 damage to all Burning enemies."]}
  - {name: Rock}
  - {name: Sketch, draft: true, abilities: ["-1: Gain a Map Counter."]}
"""


def test_the_curve_rarities_colours_and_who_makes_and_spends(tmp_path):
    write(tmp_path, {"cardwright.yaml": "game: gow\n", "cards/a.yaml": CARDS})
    code, stats = run_json("stats", tmp_path)
    assert (code, stats["cards"], stats["curve"], stats["no_cost"]) == (0, 6, {"1": 1, "2": 2, "3": 2}, 1)
    assert (stats["rarities"]["Common"], stats["rarities"]["Epic"], stats["rarities"]["Rare"]) == (5, 1, 0)
    assert (stats["colors"]["Red"], stats["colors"]["Blue"]) == (6, 1)
    found = {entry["name"]: entry for entry in stats["counters"] + stats["statuses"]}
    assert (found["Gold"]["makes"], found["Gold"]["spends"], found["Map"]["makes"]) == (
        ["Miner"],
        ["Buyer"],
        [],
    )
    assert [found["Burn"][role] for role in ("makes", "reads", "resists")] == [
        ["Buyer"],
        ["Stoker"],
        ["Nurse"],
    ]
    assert found["Any negative status"]["spends"] == ["Nurse"]
    text = run("stats", tmp_path, "--drafts").stdout
    assert "Soul (no card makes it)" in text and "Map (no card spends or reads it)" in text


def test_a_faulty_card_is_reported_and_the_rest_are_counted(tmp_path):
    write(tmp_path, {"cardwright.yaml": "game: gow\n", "cards/a.yaml": CARDS.replace("Cleanse", "Clenz")})
    code, stats = run_json("stats", tmp_path)
    assert (code, stats["manual"], [d["card"] for d in stats["diagnostics"]]) == (1, 1, ["Nurse"])


def test_charts_have_the_games_own_headings_and_show_a_gap_in_the_curve(tmp_path):
    files = {**OWN_GAME, "decks/a.txt": "Ferry\nGalleon\n"}
    stats = run("stats", write(tmp_path, files)).stdout
    assert "\nRealm\n  North" in stats and "unreadable" not in stats
    for text in (stats, run("deck", tmp_path / "decks/a.txt").stdout):
        assert "  2  1  #\n  3  0\n" in text
