"""A report in sentences, each of which claims no more than the numbers bear out."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cardwright.diagnostics.wording import counted, listed
from cardwright.playtest.house_rules import house_rules
from cardwright.playtest.simulation.report import Report

_MOST_LOOPS_NAMED = 5


class Finding(NamedTuple):
    tone: Literal["warning", "clear", "noise"]
    text: str


def span(interval: Sequence[float]) -> str:
    return f"{100 * interval[0]:.1f} to {interval[1]:.1%}"


def set_up(report: Report) -> str:
    """All that is needed to play the same matches again."""
    bots = report["bots"] if len(set(report["bots"])) > 1 else report["bots"][:1]
    rules = house_rules(report["rules"])
    return f"{'Bots' if bots[1:] else 'Bot'}: {', '.join(bots)}. Seed: {report['seed']}. Rules: {rules}."


def matchups(report: Report) -> dict[tuple[str, str], Report]:
    """Each deck's record against each other deck."""
    cells = {}
    for pairing in report["pairings"]:
        for one, other in (pairing["decks"], pairing["decks"][::-1]):
            if pairing["games"]:
                ahead = one["wins"] > other["wins"]
                cells[one["name"], other["name"]] = {**one, "ahead": ahead, "noise": pairing["within_noise"]}
    return cells


def findings(report: Report) -> list[Finding]:
    found = []
    if report["interrupted"]:
        done = f"{report['games']:,} of {counted(report['games_planned'], 'match', 'matches')}"
        found.append(Finding("warning", f"Stopped early: this covers {done}."))
    if report["games"]:
        found += [*_balance(report), *map(_swap, report["swaps"]), *_first_player(report), *_endings(report)]
    if unused := len(report["never_used"]):
        found.append(Finding("warning", f"{counted(unused, 'ability was', 'abilities were')} never used."))
    if manual := report["manual_abilities"]:
        abilities = counted(manual, "manual ability was", "manual abilities were")
        found.append(
            Finding("warning", f"{abilities} left out, so these results ignore what that text does.")
        )
    return found


def _balance(report: Report) -> Iterator[Finding]:
    decks = sorted(report["decks"], key=lambda deck: -deck["wins"] / max(1, deck["games"]))
    if len(decks) == 2:
        best, other = decks
        score = f"{best['name']} won {best['wins']:,} and {other['name']} won {other['wins']:,}"
        if best["within_noise"]:
            yield Finding("noise", f"{score}: the difference is within the noise.")
        else:
            yield Finding("clear", f"{score}: that is more than luck explains.")
        return
    for deck in decks:
        if not deck["within_noise"]:
            more = "wins more than it loses" if deck["wins"] > deck["losses"] else "loses more than it wins"
            yield Finding(
                "clear", f"{deck['name']} {more}: {deck['win_rate']:.1%} ({span(deck['interval'])})."
            )
    if even := [deck["name"] for deck in decks if deck["within_noise"]]:
        yield Finding("noise", f"For {listed(even, 'and')}, wins against losses are within the noise.")


def _swap(swap: Report) -> Finding:
    low, high = (100 * end for end in swap["interval"])
    text = (
        f"With {swap['new']} for {swap['old']} ({counted(swap['copies'], 'copy', 'copies')}), "
        f"{swap['deck']} went from {swap['before']['win_rate']:.1%} to {swap['after']['win_rate']:.1%}: "
        f"{100 * swap['difference']:+.1f} points ({low:+.1f} to {high:+.1f})"
    )
    if swap["within_noise"]:
        return Finding("noise", f"{text}, which is within the noise.")
    return Finding("clear", f"{text}, so {swap['new' if low > 0 else 'old']} is the better card there.")


def _first_player(report: Report) -> Iterator[Finding]:
    first = report["first_player"]
    if not first["decided"]:
        return
    text = f"The first player won {first['win_rate']:.1%} of the decided matches ({span(first['interval'])})"
    if first["within_noise"]:
        yield Finding("noise", f"{text}: any advantage is within the noise.")
    else:
        yield Finding("clear", f"{text}: going {'first' if first['win_rate'] > 0.5 else 'second'} is better.")


def _endings(report: Report) -> Iterator[Finding]:
    if timeouts := report["timeouts"]:
        share = f"{counted(timeouts, 'match', 'matches')} ({timeouts / report['games']:.1%})"
        yield Finding("warning", f"{share} timed out, at the limit of {report['rules']['turn_limit']} turns.")
    loops = report["loop_cards"]
    for loop in loops[:_MOST_LOOPS_NAMED]:
        cards = listed(loop["cards"], "and") or "free moves"
        yield Finding(
            "warning", f"An endless loop of {cards} ended {counted(loop['games'], 'match', 'matches')}."
        )
    if others := sum(loop["games"] for loop in loops[_MOST_LOOPS_NAMED:]):
        yield Finding("warning", f"Other loops ended {counted(others, 'match', 'matches')}.")
