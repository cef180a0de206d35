"""How much of a file of ability text compiles exactly as written, with the failures grouped by cause.

python benchmarks/coverage.py FILE... [--game gow|idc] [--said] [--advice]

A file holds one ability a line, or is a TSV or CSV table whose header names a `text` column and perhaps
`card_type` (or `type`) and `rarity`.

Each refusal's help is graded by the best that it holds. Every line that it quotes is compiled afresh.
"""

import argparse
import csv
import io
import re
import sys
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.terminal import printable
from cardwright.language import Bearer, Language, TextProblem
from cardwright.language.advice.refusals import MANUAL
from cardwright.model.builtin import builtin_definition
from cardwright.sources.text import read_text

DEFAULT_TYPES = {"gow": "troop", "idc": "combatant"}
TITLE_ROWS = 20
"""How far down a header is looked for."""


GRADES = (
    "offer the line reworded",
    "offer it with a stated change",
    "show only an example that compiles",
    "give only a hint",
    "have stock help or none",
)


class Line(NamedTuple):
    number: int
    text: str
    bearer: Bearer


def lines_of(content: str, game: str) -> list[Line]:
    rows = re.split(r"\r\n?|\n", content)
    for (start, row), delimiter in product(enumerate(rows[:TITLE_ROWS], 1), "\t,;"):
        header = [name.strip('" ').lower().removeprefix("card_") for name in row.split(delimiter)]
        if "text" not in header:
            continue
        table, lines = csv.reader((f"{row}\n" for row in rows[start:]), delimiter=delimiter, strict=True), []
        for values in table:
            cells = dict(zip(header, values, strict=False))
            kind, rarity = (cells.get(name, "").strip().lower() for name in ("type", "rarity"))
            if text := cells.get("text", "").strip():
                lines.append(
                    Line(start + table.line_num, text, Bearer(kind or DEFAULT_TYPES[game], rarity or None))
                )
        return lines
    bearer = Bearer(DEFAULT_TYPES[game], "mythic")
    return [Line(number, row, bearer) for number, row in enumerate(rows, 1) if row.strip()]


def cause(problem: TextProblem) -> str:
    """The message without the line's own words, so that like faults fall together."""
    message = re.sub(r'^understood as far as ".*?", but ', "", problem.message)
    return f"{problem.code}: " + re.sub(r'"[^"]*"', "...", message).replace("not a name", "not a word")


def grade(language: Language, line: Line, problem: TextProblem) -> str:
    """Advice that names no wording and no setting is stock, as is the way out by `manual: true`."""
    help = problem.help.removesuffix(MANUAL.removeprefix("or "))
    if problem.fix is not None:
        return GRADES[0]
    for before, quoted, after in re.findall(r'(as in )?"([^"]+)"(, which)?', help):
        if language.compiles(quoted, line.bearer, None):
            return GRADES[2 if before else 1 if after else 0]
    return GRADES[3 if re.search(r'"|`vocabulary`', help) else 4]


def report(name: str, lines: list[Line], game: str, shows_said: bool, shows_advice: bool) -> list[str]:
    language = Language(game, builtin_definition(game).vocabulary)
    refused: dict[str, list[list[str]]] = defaultdict(list)
    said, changed = [], []
    grades: Counter[str] = Counter()
    for line in lines:
        number, text, bearer = line
        reading = language.read(text, bearer)
        if reading.effect is None:
            problem = next(problem for problem in reading.problems if problem.severity == "error")
            marked = f"{text[: problem.start]}>>{text[problem.start : problem.end]}<<{text[problem.end :]}"
            advice = [f"         {problem.message}", f"         {problem.help}"] * shows_advice
            refused[cause(problem)].append([f"  {number:>5}  {marked}", *advice])
            grades[grade(language, line, problem)] += 1
            continue
        wording = language.say(reading.effect, bearer)
        said.append([f"  {number:>5}  {text}", f"      =  {wording}"])
        if language.read(wording, bearer).effect != reading.effect:
            changed.append(said[-1])
    output = [
        f"{name}: {len(said)} of {len(lines)} lines compile ({len(said) / len(lines):.1%}); "
        f"{len(said) - len(changed)} of those read back from plain English to the same effect"
    ]
    if total := grades.total():
        shares = (f"{grades[name]} {name} ({grades[name] / total:.0%})" for name in GRADES)
        output.append(f"Of {total} refusals, {', '.join(shares)}")
    for reason, found in sorted(refused.items(), key=lambda item: (-len(item[1]), item[0])):
        output += ["", f"{len(found)} refused, {reason}", *(row for rows in found for row in rows)]
    for title, pairs in (("don't read back", changed), ("compile", said if shows_said else [])):
        if pairs:
            output += ["", f"{len(pairs)} {title}", *(row for pair in pairs for row in pair)]
    return output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    parser.add_argument("--game", choices=DEFAULT_TYPES, help="default: the game in the file's name")
    parser.add_argument("--said", action="store_true", help="also show each compiled line in plain English")
    parser.add_argument("--advice", action="store_true", help="also show each refusal's message and help")
    options = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for path in options.files:
        named = [game for game in DEFAULT_TYPES if game in re.findall("[a-z]+", path.name.lower())]
        if not options.game and len(named) != 1:
            parser.error(f"the name {path.name} doesn't tell its game: add --game")
        game = options.game or named[0]
        try:
            lines = lines_of(read_text(path, str(path)).text, game)
        except DiagnosticError as error:
            sys.exit(f"{path}: {error.diagnostics[0].message}")
        except csv.Error as error:
            sys.exit(f"{path}: the quotes in this table don't pair up ({error})")
        if not lines:
            sys.exit(f"{path}: there is no ability text in this file")
        print(*map(printable, report(path.name, lines, game, options.said, options.advice)), "", sep="\n")


if __name__ == "__main__":
    main()
