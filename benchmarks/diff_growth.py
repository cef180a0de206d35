"""How `diff` grows when every card is renamed: CPU time and peak memory. Linux and macOS only.

python benchmarks/diff_growth.py [CARDS]

It exits with 1 if four times the cards take over five times as long, or a run takes 500 MB.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import CARDWRIGHT, Cost, cost

# The ability of card `n`, in a set whose names begin with `word`.
SHAPES: dict[str, Callable[[str, int], str]] = {
    "all play alike": lambda word, n: "-2: Deal 3 damage to an enemy and Burn it.",
    "all differ": lambda word, n: f"-2: Deal {n + 1} damage to an enemy and Burn it.",
    "each names the last": lambda word, n: f"-2: Summon a {word} {max(n - 1, 0)} from your hand.",
}


def write_set(root: Path, word: str, cards: int, shape: str) -> Path:
    stats = "type: troop, rarity: common, colors: [red], attack: 1, life: 1"
    lines = (
        f'- {{name: {word} {n}, {stats}, abilities: ["{SHAPES[shape](word, n)}"]}}\n' for n in range(cards)
    )
    (root / "cards").mkdir(parents=True)
    (root / "cards/set.yaml").write_text("".join(lines), encoding="utf-8")
    (root / "cardwright.yaml").write_text("game: gow\n", encoding="utf-8")
    return root


def measure(cards: int, shape: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        old, new = (write_set(Path(folder, word), word, cards, shape) for word in ("Gremlin", "Pixie"))
        return cost(*CARDWRIGHT, "diff", old, new)


def main() -> None:
    cards, missed = int(sys.argv[1]) if sys.argv[1:] else 2000, False
    for shape in SHAPES:
        few, many = measure(cards // 4, shape), measure(cards, shape)
        ratio = many.seconds / few.seconds
        print(
            f"{shape:<20} {cards // 4:,} cards: {few}; {cards:,} cards: {many}; {ratio:.1f} times", flush=True
        )
        missed |= ratio > 5 or many.megabytes >= 500
    sys.exit(missed)


if __name__ == "__main__":
    main()
