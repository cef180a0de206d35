"""How the CPU time and peak memory of `print` grow with the set. Linux and macOS only.

python benchmarks/print_growth.py [CARDS]

It exits with 1 if a goal is missed.
"""

import sys
import tempfile
from pathlib import Path

from timing import CARDWRIGHT, cost, generated


def main(cards: int = 2000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (
            cost(*CARDWRIGHT, "print", generated(Path(folder), count), "-o", Path(folder, f"{count}.pdf"))
            for count in (cards // 10, cards)
        )
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    print(f"print, {cards // 10:,} to {cards:,} cards: {small} to {large}")
    print(f"{time:.1f} times the time and {memory:.1f} times the memory (goal: 12 times, and under 500 MB)")
    sys.exit(max(time, memory) > 12 or large.megabytes >= 500)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
