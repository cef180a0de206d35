"""Plant a far too strong card, a useless one and two twins in a starter set, and see what `balance` says.

python benchmarks/planted_cards.py gow|idc|duel [MATCHES] [SEED] [JOBS]
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PLANTED = {
    "gow": """\
defaults: {type: troop, rarity: common, colors: [red]}
cards:
  - {name: Planted Titan, attack: 15, life: 20, abilities: ["-1: Deal 6 damage to all enemies."]}
  - {name: Planted Dud, attack: 0, life: 1}
  - {name: Planted Twin A, attack: 5, life: 5, abilities: ["-2: Deal 3 damage to an enemy."]}
  - {name: Planted Twin B, attack: 5, life: 5, abilities: ["-2: Deal 3 damage to an enemy."]}
""",
    "idc": """\
defaults: {type: combatant}
cards:
  - {name: Planted Titan, attack: 12, health: 12}
  - {name: Planted Dud, attack: 0, health: 1}
  - {name: Planted Twin A, attack: 4, health: 4}
  - {name: Planted Twin B, attack: 4, health: 4}
""",
    "duel": """\
defaults: {type: unit, rarity: common, faction: Kiln}
cards:
  - {name: Planted Titan, cost: 2, attack: 8, health: 8}
  - {name: Planted Dud, cost: 6, attack: 0, health: 1}
  - {name: Planted Twin A, cost: 3, attack: 3, health: 4}
  - {name: Planted Twin B, cost: 3, attack: 3, health: 4}
""",
}


def main(game, games="2000", seed="0", jobs="2"):
    with tempfile.TemporaryDirectory() as folder:
        root = shutil.copytree(Path(__file__).parents[1] / "cards" / game, Path(folder) / game)
        (root / "cards" / "planted.yaml").write_text(PLANTED[game], "utf-8")
        options = ["--games", games, "--seed", seed, "--jobs", jobs, "--format", "json"]
        command = [sys.executable, "-m", "cardwright", "balance", root, *options]
        cards = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["cards"]
    for rank, card in enumerate(cards, 1):
        if card["name"].startswith("Planted"):
            print(
                f"{rank:3} of {len(cards)}  {card['name']:16}",
                card["worth"],
                card["interval"],
                card["verdict"],
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
