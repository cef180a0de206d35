"""A balance report, for the terminal."""

from collections import Counter
from collections.abc import Iterator

from cardwright.diagnostics.wording import counted, listed
from cardwright.playtest.balance import findings
from cardwright.playtest.simulation.findings import set_up
from cardwright.playtest.simulation.report import Report

from .columns import table, wrapped
from .simulate_text import marked

_HEADINGS = ("Worth", "95% interval", "Verdict", "")


def lines(report: Report) -> Iterator[str]:
    each = " for each value," if report["varied"] else ""
    legal_in = f" in {report['legal_in']}" if report["legal_in"] else ""
    games = counted(report["games"], "match", "matches")
    yield f"{report['title']}: {games}{each} of random legal decks{legal_in}"
    yield from wrapped(set_up(report))
    yield from ("", "What to change", *marked(findings.changes(report)))
    if caveats := findings.caveats(report):
        yield from ("", "What these matches can't say", *marked(caveats))
    yield from _trials(report) if report["varied"] else _cards(report)
    yield ""
    yield from wrapped(
        "Worth is the points of win rate that a copy adds, against an average card that could take its place."
    )


def _figures(entry: Report) -> tuple[str, ...]:
    return findings.points(entry["worth"]), findings.span(entry), entry["verdict"], findings.remark(entry)


def _cards(report: Report) -> Iterator[str]:
    verdicts = Counter(card["verdict"] for card in report["cards"])
    counts = (
        f"{verdicts[name]:,} {name}" for name in ("strong", "weak", "fair", "unknown") if verdicts[name]
    )
    yield from ("", f"{counted(len(report['cards']), 'card')}: {', '.join(counts)}")
    rows = [
        (card["name"], card["type"], "" if card["cost"] is None else str(card["cost"]), *_figures(card))
        for card in report["cards"]
    ]
    yield from table([("Card", "Type", "Cost", *_HEADINGS), *rows], "<<>>><<")
    if tokens := [token["name"] for token in report["tokens"]]:
        yield from ("", *wrapped(f"Tokens count towards the cards that make them: {listed(tokens, 'and')}."))


def _trials(report: Report) -> Iterator[str]:
    for rows in findings.trials(report):
        body = [
            (f"{row['value']}{' (printed)' * (row['value'] == row['printed'])}", *_figures(row))
            for row in findings.with_printed(report, rows)
        ]
        yield from (
            "",
            rows[0]["card"],
            *table([(rows[0]["field"].capitalize(), *_HEADINGS), *body], "<>><<"),
        )
