"""CPU time and peak memory of whole commands, against yamllint on the same files. Linux and macOS only.

python benchmarks/check_speed.py [--cards 10000] [--repeats 3] [--only mixed|linked|scale|start]

It exits with 1 if a goal is missed.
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
        cost(*PYTHON, Path(__file__).with_name("generated_set.py"), root, cards, style)
    return root


def first_run(root: Path) -> Cost:
    shutil.rmtree(root / ".cardwright", ignore_errors=True)
    return cost(*CARDWRIGHT, "check", root)


def against_yamllint(folder: Path, cards: int, repeats: int, style: str = "mixed") -> Iterator[Row]:
    root = generated(folder, cards, style)

    def after(change: Callable[[str], str]) -> Cost:
        path = root / "cards" / "part-0000.yaml"
        text = path.read_text(encoding="utf-8")
        assert change(text) != text
        path.write_text(change(text), encoding="utf-8")
        spent = cost(*CARDWRIGHT, "check", root)
        path.write_text(text, encoding="utf-8")
        return spent

    peer, fresh, filling, one_line, every_line = medians(
        repeats,
        lambda: cost(*PYTHON, "-m", "yamllint", root / "cards", exits=(0, 1)),
        lambda: cost(*CARDWRIGHT, "check", "--no-cache", root),
        partial(first_run, root),
        lambda: after(lambda text: text.replace('- "-', '- "-1', 1)),
        lambda: after(lambda text: text.replace('- "-', '- "-2').replace('- "=', '- "=2')),
    )
    yield f"yamllint, {cards:,} cards, {style}", str(peer), True
    for name, ours, goal in (
        ("check --no-cache", fresh, 3),
        ("check, filling the cache", filling, 3),
        ("check, one ability changed", one_line, 15),
        ("check, every ability of a file changed", every_line, 15),
    ):
        ratio = peer.seconds / ours.seconds
        yield name, f"{ours}: {ratio:.1f} times as fast (goal {goal})", ratio >= goal and ours.megabytes < 500


def growth(folder: Path, cards: int, repeats: int) -> Iterator[Row]:
    def build(root: Path) -> Cost:
        shutil.rmtree(folder / "site", ignore_errors=True)
        return cost(*CARDWRIGHT, "build", root, "-o", folder / "site")

    few, many = generated(folder, cards // 10), generated(folder, cards)
    for name, run in (
        ("check", lambda root: cost(*CARDWRIGHT, "check", "--no-cache", root)),
        ("build", build),
    ):
        small, large = medians(repeats, lambda run=run: run(few), lambda run=run: run(many))
        time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
        figures = f"{small} to {large}: {time:.1f} and {memory:.1f} times (goal 12)"
        yield f"{name}, {cards // 10:,} to {cards:,} cards", figures, max(time, memory) <= 12


def start_up(folder: Path, cards: int, repeats: int) -> Iterator[Row]:
    for game in ("gow", "idc"):
        cost(*CARDWRIGHT, "new", folder / game, "--game", game, "--starter")
        imports, fresh, cached = medians(
            repeats * 5,
            lambda: cost(*PYTHON, "-c", "import click, pydantic, lark"),
            partial(first_run, folder / game),
            lambda game=game: cost(*CARDWRIGHT, "check", folder / game),
        )
        for name, ours in (("first run", fresh), ("cached", cached)):
            ratio = ours.seconds / imports.seconds
            yield (
                f"check, {game} starter, {name}",
                f"{ours}: {ratio:.1f} times the imports (goal 5)",
                ratio <= 5,
            )
    command = [*PYTHON, "-X", "importtime", *CARDWRIGHT[1:], "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    heavy = HEAVY & {line.rpartition("|")[2].strip() for line in log.splitlines()}
    yield "--help", f"imports {', '.join(heavy) or 'none'} of {', '.join(sorted(HEAVY))}", not heavy


def main() -> None:
    parts = {
        "mixed": against_yamllint,
        "linked": partial(against_yamllint, style="linked"),
        "scale": growth,
        "start": start_up,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        # As in an ordinary install, every program runs from compiled bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        tiny = generated(Path(folder), 1)
        cost(*PYTHON, "-c", "import click, pydantic, lark, yamllint.cli")
        cost(*CARDWRIGHT, "check", tiny)
        cost(*CARDWRIGHT, "build", tiny, "-o", tiny / "site")
        for part in [parts[options.only]] if options.only else parts.values():
            for name, figures, is_met in part(Path(folder), options.cards, options.repeats):
                print(f"{name:<42} {figures}{'' if is_met else '  MISSED'}", flush=True)
                missed |= not is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()
