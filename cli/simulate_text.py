"""A simulation's report, for the terminal."""

import sys
from collections.abc import Iterable, Iterator

from cardwright.diagnostics.wording import counted
from cardwright.playtest.simulation import findings
from cardwright.playtest.simulation.report import Report

from .columns import table, wrapped

_MARKS = {"warning": "! ", "clear": "* ", "noise": "~ "}
_TRACK = 21


def lines(report: Report, with_cards: bool) -> Iterator[str]:
    yield f"{report['title']}: {counted(report['games'], 'match', 'matches')}"
    yield from wrapped(findings.set_up(report))
    if report["games"]:
        for deck in report["decks"] if with_cards else ():
            yield from _cards(deck)
        yield from _results(report)
    yield ""
    yield from marked(findings.findings(report))
    for title, key in (("Never used", "never_used"), ("Manual, and left out", "left_out")):
        if report[key]:
            yield from ("", title)
        for ability in report[key]:
            unplayed = " (never played)" if ability.get("card_played") is False else ""
            yield from wrapped(f"{ability['card']}{unplayed}: {ability['text']}", "  - ")
    if report["games"] and not with_cards:
        yield from (
            "",
            "For each card's play rate and each ability's use, add --cards or --report FILE.html.",
        )


def marked(found: Iterable[findings.Finding]) -> Iterator[str]:
    for finding in found:
        # In a file or a pipe, a sentence stays on one line, where it can be searched for.
        mark = _MARKS[finding.tone]
        yield from wrapped(finding.text, mark) if sys.stdout.isatty() else [mark + finding.text]


def _rate(name: str, record: Report, games: int) -> tuple[str, ...]:
    low, at, high = (
        round(x * (_TRACK - 1)) for x in (record["interval"][0], record["win_rate"], record["interval"][1])
    )
    track = "".join(
        "o" if x == at else "=" if low <= x <= high else "|" if 2 * x == _TRACK - 1 else "."
        for x in range(_TRACK)
    )
    return (
        name,
        f"{record['wins']:,}/{games:,}",
        f"{record['win_rate']:.1%}" if games >= findings.FEWEST_FOR_A_RATE else "too few",
        findings.span(record["interval"]),
        track,
    )


def _results(report: Report) -> Iterator[str]:
    decks, first, turns = report["decks"], report["first_player"], report["turns"]
    rows: list[tuple[str, ...]] = [("Deck", "Won", "Rate", "95% interval", "")]
    rows += [_rate(deck["name"], deck, deck["games"]) for deck in decks]
    rows += [_rate("(first player)", first, first["decided"])] if first["decided"] else []
    yield from ("", *table(rows, "<>>><"))
    if len(decks) > 2:
        yield from ("", "Match-ups: how often the row beat the column (~ is within the noise)")
        yield from table(list(_matchups(report)), "<" + ">" * len(decks))
    yield ""
    yield f"Draws: {report['draws']:,}. Time-outs: {report['timeouts']:,}. Loops: {report['loops']:,}."
    yield (
        f"Turns: median {turns['median']}, four in five from {turns['p10']} to {turns['p90']}, "
        f"shortest {turns['min']}, longest {turns['max']}."
    )
    yield f"Abilities never used: {len(report['never_used'])}. Manual, left out: {len(report['left_out'])}."


def _matchups(report: Report) -> Iterator[list[str]]:
    cells, names = findings.matchups(report), [deck["name"] for deck in report["decks"]]
    yield ["", *map(str, range(1, len(names) + 1))]
    for number, name in enumerate(names, 1):
        row = [cells.get((name, other)) for other in names]
        yield [
            f"{number} {name}",
            *(f"{'~' * c['noise']}{findings.rate(c['wins'], c['games'], 0)}" if c else "-" for c in row),
        ]


def _cards(deck: Report) -> Iterator[str]:
    if not deck["games"]:
        return
    rows = [("Matches", "Times", "Won", "")]
    for card in deck["cards"]:
        name = f"{card['copies']} {card['name']}"
        if card["starts_in_play"]:
            rows.append(("", "", "", name))
        else:
            won = (
                findings.rate(card["when_played"]["wins"], card["games_played"], 0)
                if card["games_played"]
                else ""
            )
            rows.append(
                (
                    findings.rate(card["games_played"], deck["games"], 0),
                    f"{card['plays'] / deck['games']:.2f}",
                    won,
                    name,
                )
            )
        for ability in card["abilities"]:
            times = f"{ability['uses'] / deck['games']:.2f}" if ability["uses"] else "never"
            rows.append(
                (findings.rate(ability["games_used"], deck["games"], 0), times, "", f"    {ability['text']}")
            )
    yield from ("", f"{deck['name']}: share of matches played or used in, times a match, won when played")
    for figures, row in zip(table([row[:3] for row in rows], ">>>"), rows, strict=True):
        text = row[3].lstrip()
        yield from wrapped(text, f"{figures}  {' ' * (len(row[3]) - len(text))}") or [figures]
