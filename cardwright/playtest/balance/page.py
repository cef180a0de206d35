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
_LABEL_ROOM = (0.16, 0.045)
"""The width and the height that a name takes, as shares of the plot's."""


class Dot(NamedTuple):
    entry: Report
    x: float
    """From 0 at the left to 1."""
    label: str = ""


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
    named: list[Dot] = []
    for at in sorted(range(len(dots)), key=lambda at: -abs(dots[at].entry["worth"])):
        dot = dots[at]
        is_crowded = any(
            abs(dot.x - other.x) < _LABEL_ROOM[0]
            and abs(dot.entry["worth"] - other.entry["worth"]) / (2 * reach) < _LABEL_ROOM[1]
            for other in named
        )
        if dot.entry["verdict"] in ("strong", "weak") and len(named) < _MOST_LABELS and not is_crowded:
            dots[at] = dot._replace(label=dot.entry["name"])
            named.append(dot)
    return Plot(["none" if cost is None else str(cost) for cost in costs], dots, reach)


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
