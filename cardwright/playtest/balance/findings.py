"""A balance report in sentences: first the few things to change, then what can't be said, and why."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median_high

from cardwright.diagnostics.wording import counted, listed
from cardwright.playtest.balance.verdicts import FAIR
from cardwright.playtest.simulation.findings import Finding, endings
from cardwright.playtest.simulation.report import Report

_MOST_STRONG, _MOST_WEAK = 3, 2
_MOST_NAMED = 6
_DOUBTS = {
    "never used": "The bot never used {}, and more matches are unlikely to change that.",
    "untested ability": "An ability that is manual, or that the bot never chose, leaves {} in doubt.",
    "undecided matches": "Most matches with {} had no winner: mend that first.",
    "inseparable": "The deck rules tie {} to other cards, so no number of matches can tell them apart.",
    "no stand-in": "No other card could take the place of {}.",
}


def points(value: float) -> str:
    return f"{value:+.1f}"


def span(entry: Report) -> str:
    return " to ".join(map(points, entry["interval"]))


def remark(entry: Report) -> str:
    """Why a verdict is `unknown`, in a few words."""
    return f"needs about {entry['games_needed']:,} matches" if entry["games_needed"] else entry["doubt"] or ""


def changes(report: Report) -> list[Finding]:
    if not report["games"]:
        return []
    if report["varied"]:
        return [_fairest(rows, with_printed(report, rows)) for rows in trials(report)]
    strong = [card for card in report["cards"] if card["verdict"] == "strong"]
    weak = [card for card in report["cards"][::-1] if card["verdict"] == "weak"]
    # The surest come first, and not those whose few matches happened to go well.
    chosen = sorted(strong, key=lambda card: -card["interval"][0])[:_MOST_STRONG]
    chosen += sorted(weak, key=lambda card: card["interval"][1])[:_MOST_WEAK]
    found = [_change(card) for card in chosen]
    if more := len(strong) + len(weak) - len(chosen):
        found.append(Finding("noise", f"The table has {counted(more, 'more card')} found strong or weak."))
    return found or [Finding("noise", "These matches show no card to be too strong or too weak.")]


def trials(report: Report) -> list[list[Report]]:
    alike = groupby(report["varied"], lambda row: (row["card"], row["field"]))
    return [sorted(rows, key=lambda row: row["value"]) for _, rows in alike]


def with_printed(report: Report, rows: Sequence[Report]) -> list[Report]:
    """A trial's rows, and one for the printed value even if it wasn't asked for."""
    card = next(card for card in report["cards"] if card["name"] == rows[0]["card"])
    printed = {**rows[0], **card, "value": rows[0]["printed"], "nearest_to_fair": False}
    by_value = {row["value"]: row for row in (printed, *rows)}
    return [by_value[value] for value in sorted(by_value)]


def _change(card: Report) -> Finding:
    verdict = card["verdict"]
    text = f"{card['name']} is {verdict}: {points(card['worth'])} points a copy ({span(card)})."
    # A leader's last number, its health, is the finest dial that it has.
    for field, now in list(card["numbers"].items())[:: -1 if card["starts_in_play"] else 1]:
        upwards = (field == "cost") == (verdict == "strong")
        step = 1 if field == "cost" else max(1, now // 6)
        values = [now + times * (step if upwards else -step) for times in (1, 2, 3)]
        if values := sorted(value for value in values if value >= (field != "cost")):
            return Finding(
                "clear", f'{text} Try --vary "{card["name"]}.{field}={",".join(map(str, values))}"'
            )
    return Finding("clear", text)


def _fairest(rows: Sequence[Report], every: Sequence[Report]) -> Finding:
    best = next(row for row in rows if row["nearest_to_fair"])
    now = "as printed" if best["value"] == best["printed"] else f"it prints {best['printed']}"
    text = (
        f"{best['card']} is nearest to fair with {best['field']} {best['value']} ({now}): "
        f"{points(best['worth'])} points a copy ({span(best)})."
    )
    if best["verdict"] in ("strong", "weak") and abs(best["worth"]) > FAIR / 2:
        text += f" That is still {best['verdict']}: try other values, or change something else."
    rivals = [str(r["value"]) for r in every if r is not best and r["interval"][0] <= 0 <= r["interval"][1]]
    if rivals:
        text += f" These matches can't rule out {listed(rivals)}."
    for row in (row for row in rows if row["doubt"] in _DOUBTS):
        text += " " + _DOUBTS[row["doubt"]].format(f"it at {row['value']}")
    return Finding("noise" if rivals else "clear", text)


def caveats(report: Report) -> list[Finding]:
    found = []
    if report["interrupted"]:
        done = f"{report['games']:,} of {counted(report['games_planned'], 'match', 'matches')}"
        found.append(Finding("warning", f"Stopped early: this covers {done}."))
    found += endings({**report, "games": report["games_in_all"]})
    return found if report["varied"] else [*found, *_doubts(report["cards"])]


def _doubts(cards: Sequence[Report]) -> Iterator[Finding]:
    def names(some: Sequence[Report]) -> str:
        return listed((card["name"] for card in some), "and", _MOST_NAMED)

    for why in dict.fromkeys(card["why"] for card in cards if "why" in card):
        yield Finding("warning", f"Left out ({why}): {names([c for c in cards if c.get('why') == why])}.")
    for doubt, text in _DOUBTS.items():
        if some := [card for card in cards if card["doubt"] == doubt]:
            yield Finding("warning", text.format(names(some)))
    if needs := [card["games_needed"] for card in cards if card["games_needed"]]:
        half = f"{median_high(needs):,} would settle half of them, and " * (median_high(needs) < max(needs))
        short = counted(len(needs), "card needs", "cards need")
        every = "all" if needs[1:] else "it"
        yield Finding("noise", f"{short} more matches: about {half}{max(needs):,} would settle {every}.")
