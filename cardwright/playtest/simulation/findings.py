"""A report in sentences, each of which claims no more than the numbers bear out."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cardwright.diagnostics.wording import counted, listed
from cardwright.playtest.house_rules import house_rules
from cardwright.playtest.simulation.report import Report

FEWEST_FOR_A_RATE = 20
"""With fewer matches than this, a count is shown where a percentage would be."""
_MOST_LOOPS_NAMED = 5
_CAUSES = {
    "slow": ("play was only slow, and would have ended with turn_limit={turns}", "; it was drawn out by"),
    "undone": ("damage was made good as fast as it came", ", by"),
    "absorbed": ("what damage there was came to nothing", ", against"),
    "harmless": ("attacks did no damage", ": look at"),
    "declined": ("the bots saw nothing to gain by attacking", ", with a board of"),
    "barred": ("no unit was allowed to attack", ": look at"),
    "spent": ("neither side had a unit left to attack with, or could play one", ": look at"),
}
"""What each cause of a time-out comes to, and what leads to the names of its cards."""


class Finding(NamedTuple):
    tone: Literal["warning", "clear", "noise"]
    text: str


def span(interval: Sequence[float]) -> str:
    """It ends at a plain 100%, which is a limit and no measurement."""
    return f"{100 * interval[0]:.1f} to {interval[1]:.1%}".replace("100.0%", "100%")


def rate(wins: float, games: int, places: int = 1) -> str:
    return f"{wins / games:.{places}%}" if games >= FEWEST_FOR_A_RATE else f"{wins:g}/{games}"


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
                cells[one["name"], other["name"]] = {
                    **one,
                    "games": pairing["games"],
                    "ahead": ahead,
                    "noise": pairing["within_noise"],
                }
    return cells


def findings(report: Report) -> list[Finding]:
    found = []
    if report["interrupted"]:
        done = f"{report['games']:,} of {counted(report['games_planned'], 'match', 'matches')}"
        found.append(Finding("warning", f"Stopped early: this covers {done}."))
    if report["games"]:
        found += [*_balance(report), *_lopsided(report), *map(_swap, report["swaps"])]
        found += [*_first_player(report), *endings(report)]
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
            record = f"{rate(deck['wins'], deck['games'])} ({span(deck['interval'])})"
            yield Finding("clear", f"{deck['name']} {more}: {record}.")
    if even := [deck["name"] for deck in decks if deck["within_noise"]]:
        yield Finding(
            "noise", f"For {listed(even, 'and')}, wins against losses overall are within the noise."
        )


def _lopsided(report: Report) -> Iterator[Finding]:
    """A deck can be even overall, and still crush one rival and fold to another."""
    uneven = [p for p in report["pairings"] if not p["within_noise"]] if len(report["decks"]) > 2 else []
    records = [(p["games"], *sorted(p["decks"], key=lambda deck: -deck["wins"])) for p in uneven]
    for games, best, other in sorted(records, key=lambda r: (r[2]["wins"] - r[1]["wins"]) / r[0]):
        score = f"{best['name']} beats {other['name']}, {best['wins']:,} to {other['wins']:,}"
        rate = f": {best['win_rate']:.1%} ({span(best['interval'])})" if games >= FEWEST_FOR_A_RATE else ""
        yield Finding("clear", f"A lopsided match-up: {score}{rate}.")


def _swap(swap: Report) -> Finding:
    before, after = swap["before"], swap["after"]
    low, high = (100 * end for end in swap["score_interval"])
    copies = counted(swap["copies"], "copy", "copies")
    text = f"With {swap['new']} for {swap['old']} ({copies}), {swap['deck']} went from "
    if swap["games"] < FEWEST_FOR_A_RATE:
        text += f"{counted(before['wins'], 'win')} to {after['wins']} in {swap['games']}"
    else:
        text += f"{before['score']:.1%} to {after['score']:.1%}"
    text += f": {100 * swap['score_difference']:+.1f} points ({low:+.1f} to {high:+.1f})"
    undecided = (
        f" Matches that nobody won count half: {before['undecided']:,} before, {after['undecided']:,} after."
    )
    undecided *= bool(before["undecided"] or after["undecided"])
    if swap["within_noise"]:
        return Finding("noise", f"{text}, which is within the noise.{undecided}")
    return Finding(
        "clear", f"{text}, so {swap['new' if low > 0 else 'old']} is the better card there.{undecided}"
    )


def _first_player(report: Report) -> Iterator[Finding]:
    first = report["first_player"]
    if not first["decided"]:
        return
    if first["decided"] < FEWEST_FOR_A_RATE:
        decided = counted(first["decided"], "decided match", "decided matches")
        text = f"The first player won {first['wins']} of {decided}"
    else:
        text = (
            f"The first player won {first['win_rate']:.1%} of the decided matches ({span(first['interval'])})"
        )
    if first["within_noise"]:
        yield Finding("noise", f"{text}: any advantage is within the noise.")
    else:
        yield Finding("clear", f"{text}: going {'first' if first['win_rate'] > 0.5 else 'second'} is better.")


def endings(report: Report) -> Iterator[Finding]:
    """The matches that never came to an end, and why."""
    if timeouts := report["timeouts"]:
        games = report["games"]
        share = f"{counted(timeouts, 'match', 'matches')} ({timeouts / games:.1%})"
        share = share if games >= FEWEST_FOR_A_RATE else f"{timeouts} of {counted(games, 'match', 'matches')}"
        limit = f"at the limit of {report['rules']['turn_limit']} turns"
        yield Finding("warning", f"{share} timed out, {limit}{_where(report.get('pairings', ()))}.")
    for cause in report.get("timeout_causes", ()):
        yield Finding("warning", _cause(cause))
    loops = report["loop_cards"]
    for loop in loops[:_MOST_LOOPS_NAMED]:
        cards = listed(loop["cards"], "and") or "free moves"
        yield Finding(
            "warning", f"An endless loop of {cards} ended {counted(loop['games'], 'match', 'matches')}."
        )
    if others := sum(loop["games"] for loop in loops[_MOST_LOOPS_NAMED:]):
        yield Finding("warning", f"Other loops ended {counted(others, 'match', 'matches')}.")


def _where(pairings: Sequence[Report]) -> str:
    if len(pairings) < 2:
        return ""
    worst = max(pairings, key=lambda pairing: pairing["timeouts"])
    decks = " and ".join(deck["name"] for deck in worst["decks"])
    return f"; most often between {decks} ({worst['timeouts']:,} of {worst['games']:,})"


def _cause(cause: Report) -> str:
    what, who = _CAUSES[cause["cause"]]
    text = (
        f"In {cause['games']} of {counted(cause['examined'], 'time-out')} looked into, {what.format(**cause)}"
    )
    text += f"{who} {listed(cause['cards'], 'and')}." if cause["cards"] else "."
    return text + " ".join([" In the way:", *cause["rules"]]) * bool(cause["rules"])
