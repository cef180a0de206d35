"""CPU time of a first `check`, against that of another checkout on the same projects. Linux and macOS only.

python benchmarks/check_speed.py OTHER [PROJECT ...] [--repeats 9] [--growth CARDS]

OTHER is a checkout with its own .venv. The projects are the two starter sets and two sets of 1,000 varied
cards, unless some are named. It exits with 1 if a goal is missed.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

PYTHON = [sys.executable]
CARDWRIGHT = [*PYTHON, "-m", "cardwright"]
HERE = Path(__file__).parent
HEAVY = {"pydantic", "lark", "jinja2", "typst"}
Row = tuple[str, str, bool]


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


def first_run(python: object, root: Path) -> Cost:
    """-P keeps the working folder's code out of it. A project with errors is checked like any other."""
    shutil.rmtree(root / ".cardwright", ignore_errors=True)
    return cost(python, "-P", "-m", "cardwright", "check", root, exits=(0, 1))


def projects(folder: Path, other: Path, named: list[Path]) -> Iterator[Path]:
    """Copies, since their caches are deleted. Both can read the other checkout's starter sets."""
    for root in named:
        yield shutil.copytree(root, folder / root.resolve().name)
    for game in () if named else ("gow", "idc"):
        yield shutil.copytree(other / "cards" / game, folder / f"{game} starter")
        cost(*PYTHON, HERE / "varied_set.py", folder / f"{game} varied", game)
        yield folder / f"{game} varied"


def against(other: Path, root: Path, repeats: int) -> Row:
    runs = [partial(first_run, python, root) for python in (sys.executable, other / ".venv/bin/python")]
    medians(1, *runs)  # This writes the bytecode.
    ours, theirs = medians(repeats, *runs)
    ratio = ours.seconds / theirs.seconds
    return f"check, {root.name}", f"{ours} against {theirs}: {ratio:.2f} times (goal 1)", ratio <= 1


def growth(folder: Path, cards: int, repeats: int) -> Iterator[Row]:
    def build(root: Path) -> Cost:
        shutil.rmtree(folder / "site", ignore_errors=True)
        return cost(*CARDWRIGHT, "build", root, "-o", folder / "site")

    build(generated(folder, 1))  # This writes the bytecode.
    few, many = generated(folder, cards // 10), generated(folder, cards)
    for name, run in (
        ("check", lambda root: cost(*CARDWRIGHT, "check", "--no-cache", root)),
        ("build", build),
    ):
        small, large = medians(repeats, lambda run=run: run(few), lambda run=run: run(many))
        time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
        figures = f"{small} to {large}: {time:.1f} and {memory:.1f} times (goal 12)"
        yield f"{name}, {cards // 10:,} to {cards:,} cards", figures, max(time, memory) <= 12


def help_imports() -> Row:
    command = [*PYTHON, "-X", "importtime", *CARDWRIGHT[1:], "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    heavy = HEAVY & {line.rpartition("|")[2].strip() for line in log.splitlines()}
    return "--help", f"imports {', '.join(heavy) or 'none'} of {', '.join(sorted(HEAVY))}", not heavy


def rows(folder: Path, options: argparse.Namespace) -> Iterator[Row]:
    for root in projects(folder, options.other, options.projects):
        yield against(options.other, root, options.repeats)
    yield help_imports()
    if options.growth:
        yield from growth(folder, options.growth, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("projects", type=Path, nargs="*")
    parser.add_argument("--repeats", type=int, default=9)
    parser.add_argument("--growth", type=int, metavar="CARDS", help="also compare a tenth of CARDS with all")
    options = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        # As in an ordinary install, every program runs from compiled bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        for name, figures, is_met in rows(Path(folder), options):
            print(f"{name:<32} {figures}{'' if is_met else '  MISSED'}", flush=True)
            missed |= not is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()
