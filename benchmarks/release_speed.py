"""CPU time of `check`, `build` and `serve` against the first release's, in one run. Linux and macOS only.

python benchmarks/release_speed.py [--release DIR] [--repeats 5] [--only check build yamllint start growth]

DIR is a checkout of 0.1.0 with its own .venv; with none, one is made from git's history. It needs
`pip install psutil yamllint`, and exits with 1 if a goal is missed. `growth` runs only if it is named.
"""

import argparse
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psutil
from timing import CARDWRIGHT, HERE, PYTHON, Cost, cost, generated, medians

RELEASE = "5c49b89"
CARDS = 1000
GAMES = ("gow", "idc")
HEAVY = {"pydantic", "lark", "jinja2", "typst"}
Row = tuple[str, str, bool]

_ATTACKS = itertools.count(3)


def checked_out(folder: Path) -> Path:
    cost("git", "-C", HERE.parent, "archive", RELEASE, "-o", folder / "release.tar")
    shutil.unpack_archive(folder / "release.tar", folder / "release")
    cost(*PYTHON, "-m", "venv", folder / "release/.venv")
    cost(folder / "release/.venv/bin/python", "-m", "pip", "install", "-e", folder / "release")
    return folder / "release"


def edit(root: Path) -> None:
    """One card gets a new stat, and a line that has never been compiled."""
    file, number = min((root / "cards").iterdir()), next(_ATTACKS)
    lines = file.read_text(encoding="utf-8").splitlines()
    card = json.loads(lines[50].removeprefix("  - "))
    prefix = "-2" if card["type"] == "troop" else "Spell 2"
    card |= {
        "attack": number,
        "abilities": [f"{prefix}: Deal {number} damage to an enemy, then draw a card."],
    }
    lines[50] = f"  - {json.dumps(card)}"
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


def faulty_lines(program: list[object], root: Path) -> list[int]:
    report = subprocess.run([*program, "check", "--format", "json", root], capture_output=True).stdout
    return [found["line"] for found in json.loads(report)["diagnostics"] if found["severity"] == "error"]


def against(name: str, ours: float, theirs: float, goal: float) -> Row:
    figures = f"{ours:.2f} s against {theirs:.2f} s: {theirs / ours:.2f} times as fast (goal {goal})"
    return name, figures, theirs / ours >= goal


class Comparison:
    def __init__(self, folder: Path, release: Path, repeats: int) -> None:
        self.folder, self.release, self.repeats = folder, release, repeats
        # -P keeps the working folder's code out of it.
        self.ours, self.theirs = (
            [python, "-P", "-m", "cardwright"] for python in (sys.executable, release / ".venv/bin/python")
        )
        for game, program in itertools.product(GAMES, (self.ours, self.theirs)):
            # This writes the bytecode.
            self.first(program, "check", self.starter(game))
            self.first(program, "build", self.starter(game))

    def starter(self, game: str) -> Path:
        """The release's, which both can read."""
        root = self.folder / f"{game} starter"
        return root if root.exists() else shutil.copytree(self.release / "cards" / game, root)

    def varied(self, game: str) -> Path:
        """With only the cards that both programs accept."""
        root = self.folder / f"{game} varied"
        if not root.exists():
            cost(*PYTHON, HERE / "varied_set.py", root, game, CARDS * 5 // 4)
            refused = {*faulty_lines(self.ours, root), *faulty_lines(self.theirs, root)}
            [file] = (root / "cards").iterdir()
            lines = enumerate(file.read_text(encoding="utf-8").splitlines(keepends=True), 1)
            sound = [line for number, line in lines if number not in refused]
            file.write_text("".join(sound[: CARDS + 1]), encoding="utf-8")
        return root

    def first(self, program: list[object], command: str, root: Path) -> Cost:
        for made in (root / ".cardwright", self.folder / "site"):
            shutil.rmtree(made, ignore_errors=True)
        return self.run(program, command, root)

    def after_edit(self, command: str, root: Path) -> Cost:
        edit(root)
        return self.run(self.ours, command, root)

    def run(self, program: list[object], command: str, root: Path) -> Cost:
        if command == "check":  # A project with errors is checked like any other.
            return cost(*program, command, root, exits=(0, 1))
        return cost(*program, command, root, "-o", self.folder / "site")

    def served(self, root: Path) -> float:
        """The server's CPU time from one "Built" to the next, with a save between them."""
        command = [*self.ours, "serve", root, "--port", "0"]
        server = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        spent = []
        try:
            for _ in (line for line in server.stderr if " Built, with " in line):
                spent.append(sum(server.cpu_times()[:4]))
                if len(spent) > self.repeats:
                    break
                edit(root)
        finally:
            server.terminate()
            server.wait()
        return statistics.median(after - before for before, after in itertools.pairwise(spent))

    def check(self) -> Iterator[Row]:
        for root in (make(game) for make in (self.starter, self.varied) for game in GAMES):
            runs = (partial(self.first, program, "check", root) for program in (self.ours, self.theirs))
            ours, theirs = medians(self.repeats, *runs)
            yield against(f"first check, {root.name}", ours.seconds, theirs.seconds, 1)

    def build(self) -> Iterator[Row]:
        for root in map(self.varied, GAMES):
            runs = (partial(self.first, program, "build", root) for program in (self.theirs, self.ours))
            theirs, ours, again = medians(self.repeats, *runs, partial(self.after_edit, "build", root))
            yield against(f"first build, {root.name}", ours.seconds, theirs.seconds, 1.5)
            yield against("  build after an edit", again.seconds, theirs.seconds, 5)
            yield against("  serve after an edit", self.served(root), theirs.seconds, 5)

    def yamllint(self) -> Iterator[Row]:
        root = self.folder / "many files"
        cost(*PYTHON, HERE / "varied_set.py", root, "gow", 10 * CARDS, 100)
        self.first(self.ours, "check", root)
        peer = partial(cost, *PYTHON, "-m", "yamllint", "-d", "relaxed", root / "cards")
        ours, theirs = medians(self.repeats, partial(self.after_edit, "check", root), peer)
        yield against("check after an edit, yamllint", ours.seconds, theirs.seconds, 15)

    def start(self) -> Iterator[Row]:
        command = [*PYTHON, "-X", "importtime", *CARDWRIGHT[1:], "--help"]
        log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        heavy = HEAVY & {line.rpartition("|")[2].strip() for line in log.splitlines()}
        yield "--help", f"imports {', '.join(heavy) or 'none'} of {', '.join(sorted(HEAVY))}", not heavy

    def growth(self) -> Iterator[Row]:
        for command in ("check", "build"):
            small, large = (
                self.first(self.ours, command, generated(self.folder, n)) for n in (CARDS, 10 * CARDS)
            )
            time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
            figures = f"{small} to {large}: {time:.1f} and {memory:.1f} times (goal 12)"
            yield f"{command}, 1,000 to 10,000 cards", figures, max(time, memory) <= 12


def main() -> None:
    parts = ("check", "build", "yamllint", "start", "growth")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--release", type=Path, metavar="DIR")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts[:-1])
    options = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # As in an ordinary install, every program runs from compiled bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(folder / "bytecode"))
        comparison = Comparison(folder, options.release or checked_out(folder), options.repeats)
        for part in options.only:
            for title, figures, is_met in getattr(comparison, part)():
                print(f"{title:<32} {figures}{'' if is_met else '  MISSED'}", flush=True)
                missed |= not is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()
