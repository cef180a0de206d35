"""Try an input past each limit, under a memory cap and a time-out. Linux and macOS only.

python benchmarks/input_limits.py
"""

import json
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

MEMORY_CAP = 1_000_000_000
SECONDS = 10
HERO = "- name: A\n  type: hero\n"


def text(content: str) -> Callable[[Path], object]:
    return lambda path: path.write_text(content, encoding="utf-8")


def long_file(path: Path) -> None:
    with path.open("wb") as file:
        file.truncate(50_000_001)


def packed_workbook(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("xl/a.xml", "w") as part:
        for _ in range(501):
            part.write(b" " * 1_000_000)


def far_cell(path: Path) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "Name")
        sheet.write("XFD1048576", "x")


def vast_picture(path: Path) -> None:
    from PIL import Image

    Image.new("1", (10_001, 10_000)).save(path.with_name("a.png"))
    path.write_text(HERO + "  art: cards/a.png", encoding="utf-8")


ALIASES = "l0: &l0 [x]\n" + "".join(f"l{n}: &l{n} [{f'*l{n - 1}, ' * 10}]\n" for n in range(1, 12))
CASES = {
    "a file of 50 MB and a byte": ("cards/a.yaml", long_file),
    "a workbook that unpacks to 501 MB": ("cards/a.xlsx", packed_workbook),
    "a cell in a worksheet's far corner": ("cards/a.xlsx", far_cell),
    "YAML nested a million deep": ("cards/a.yaml", text("[" * 1_000_000)),
    "JSON nested a million deep": ("cards/a.json", text("[" * 1_000_000)),
    "aliases for 10^11 values": ("cards/a.yaml", text(ALIASES)),
    "an ability of 5 MB": ("cards/a.yaml", text(f'{HERO}  abilities: ["-1: {"Draw a card. " * 400_000}"]')),
    "a number of a million digits": ("cards/a.yaml", text(f"{HERO}  life: {'9' * 1_000_000}")),
    "a deck count of 10^30": ("decks/a.txt", text(f"{10**30} Skull Gem")),
    "a picture of 100.01 megapixels": ("cards/a.yaml", vast_picture),
}


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def main() -> None:
    failed = False
    for name, (file, make) in CASES.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, file)
            path.parent.mkdir()
            Path(folder, "cardwright.yaml").write_text("game: gow", encoding="utf-8")
            # In another process, since a child's peak memory starts from its parent's.
            maker = multiprocessing.get_context("fork").Process(target=make, args=(path,))
            maker.start()
            maker.join()
            command = [sys.executable, "-m", "cardwright", "check", folder, "--format", "json"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=capped) as process:
                output = process.stdout.read()
                usage = os.wait4(process.pid, 0)[2]
        refused = bool(output) and "too-large" in [d["code"] for d in json.loads(output)["diagnostics"]]
        failed |= not refused
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        seconds = usage.ru_utime + usage.ru_stime
        print(
            f"{name:<38} {'too-large' if refused else 'NOT REFUSED':<12} {seconds:4.1f} s {megabytes:4.0f} MB"
        )
    sys.exit(failed)


if __name__ == "__main__":
    main()
