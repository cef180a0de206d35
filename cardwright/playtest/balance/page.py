"""The balance report as one HTML file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cardwright.playtest.balance import findings
from cardwright.playtest.balance.verdicts import FAIR
from cardwright.playtest.simulation.findings import set_up
from cardwright.playtest.simulation.page import template
from cardwright.playtest.simulation.report import Report

_MOST_LABELS = 8
_LETTER, _LINE = 0.008, 0.065
"""A letter's width as a share of the plot's, and a name's height as a share of half the plot's."""


class Dot(NamedTuple):
    entry: Report
    x: float
    """From 0 at the left to 1."""
    label: str = ""
    side: int = 1
    """The label is to its right, or with -1 to its left."""


class Plot(NamedTuple):
    columns: list[str]
    dots: list[Dot]
    reach: int
    """The points from the middle to either edge."""


def reach_of(entries: Sequence[Report], whole_intervals: bool = False) -> int:
    sizes = (abs(x) for e in entries for x in (e["interval"] if whole_intervals else [e["worth"]]))
    return min(100, 10 * ceil((max(sizes, default=0) + 2) / 10))


def cost_plot(cards: Sequence[Report]) -> Plot:
    """A column for each cost, across which its cards are spread so that none hides another."""
    by_cost = defaultdict(list)
    for card in sorted(cards, key=lambda card: card["id"]):
        by_cost[card["cost"]].append(card)
    costs, reach = sorted(by_cost, key=lambda cost: -1 if cost is None else cost), reach_of(cards)
    dots = [
        Dot(card, (column + 0.15 + 0.7 * (place + 0.5) / len(by_cost[cost])) / len(costs))
        for column, cost in enumerate(costs)
        for place, card in enumerate(by_cost[cost])
    ]
    marked = [at for at, dot in enumerate(dots) if dot.entry["verdict"] in ("strong", "weak")]
    for at in sorted(marked, key=lambda at: -abs(dots[at].entry["worth"]))[:_MOST_LABELS]:
        if side := next((side for side in (1, -1) if _has_room(dots[at], side, dots, reach)), 0):
            dots[at] = dots[at]._replace(label=dots[at].entry["name"], side=side)
    return Plot(["none" if cost is None else str(cost) for cost in costs], dots, reach)


def _has_room(dot: Dot, side: int, dots: Sequence[Dot], reach: int) -> bool:
    """Whether its name would stay in the plot, and clear of other dots and names."""

    def extent(of: Dot, side: int) -> list[float]:
        return sorted((of.x, of.x + side * _LETTER * (len(of.entry["name"]) + 2)))

    left, right = extent(dot, side)
    level = (d for d in dots if d is not dot and abs(d.entry["worth"] - dot.entry["worth"]) < _LINE * reach)
    others = (extent(other, other.side * bool(other.label)) for other in level)
    return left >= 0 and right <= 1 and not any(start <= right and left <= end for start, end in others)


def trial_plot(rows: Sequence[Report]) -> Plot:
    dots = [
        Dot(row, (place + 0.5) / len(rows), "nearest to fair" * row["nearest_to_fair"])
        for place, row in enumerate(rows)
    ]
    return Plot([str(row["value"]) for row in rows], dots, reach_of(rows, whole_intervals=True))


def report_page(report: Report) -> str:
    measured = [card for card in report["cards"] if card["interval"] != [-100, 100]]
    trials = [findings.with_printed(report, rows) for rows in findings.trials(report)]
    return template("balance.html").render(
        report=report,
        set_up=set_up(report),
        changes=findings.changes(report),
        caveats=findings.caveats(report),
        verdicts=Counter(card["verdict"] for card in report["cards"]),
        by_cost=cost_plot([card for card in measured if not card["starts_in_play"]]),
        trials=[(rows, trial_plot(rows)) for rows in trials],
        reach=reach_of(measured),
        fair=FAIR,
        words=findings,
    )
