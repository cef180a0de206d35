"""The CPU time and peak memory of whole commands, their children included. Linux and macOS only."""

import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

PYTHON = [sys.executable]
CARDWRIGHT = [*PYTHON, "-m", "cardwright"]
HERE = Path(__file__).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost(*command: object, exits: tuple[int, ...] = (0,)) -> Cost:
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in exits:
        sys.exit(f"This failed: {' '.join(process.args)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def medians(repeats: int, *runs: Callable[[], Cost]) -> list[Cost]:
    """The runs take turns, so that a busy spell of the machine falls on them all."""
    rounds = [[run() for run in runs] for _ in range(repeats)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def generated(folder: Path, cards: int, style: str = "mixed") -> Path:
    """In another process, since a child's peak memory starts from its parent's."""
    root = folder / f"{cards}-{style}"
    if not root.exists():
        cost(*PYTHON, HERE / "generated_set.py", root, cards, style)
    return root
