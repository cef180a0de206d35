"""`simulate` on the starter decks, report and all, against rlcard's UNO with its random agents, in one run.

pip install rlcard
python benchmarks/playtest_speed.py [SIZE]

It exits with 1 if a target is missed. SIZE multiplies the number of matches, and is 1 by default.
"""

import gc
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from engine_speed import uno

import cardwright
from cardwright.model.games import BUILT_IN_GAMES

ROUNDS = 6
"""The contestants take turns, so that a busy spell on the machine slows them all alike."""
GAMES = {"random": 10, "greedy": 2}
"""For each pairing in each round."""
UNO_GAMES = 300


def race(projects, size):
    counts, games = Counter(), uno()
    for seed in range(ROUNDS * size):
        start = process_time()
        counts["UNO", "decisions"] += sum(next(games)[0] for _ in range(UNO_GAMES))
        counts["UNO", "seconds"] += process_time() - start
        for game, project in projects.items():
            for bot, matches in GAMES.items():
                start = process_time()
                report = cardwright.simulate(project, deck_names(project), games=matches, seed=seed, bot=bot)
                counts[game, bot, "seconds"] += process_time() - start
                counts[game, bot, "won"] += sum(deck["wins"] for deck in report["decks"])
                for figure in ("games", "decisions"):
                    counts[game, bot, figure] += report[figure]
    return counts


def deck_names(project):
    return [checked.deck.name for checked in project.decks]


def greedy_against_random(project, size):
    mirrors = [
        cardwright.simulate(project, [name, name], games=26 * size, bot="greedy,random")
        for name in deck_names(project)
    ]
    return sum(report["decks"][0]["wins"] for report in mirrors) / sum(r["games"] for r in mirrors)


def memory_growth(project, size):
    """Blocks of memory in use at the end of a run, over those in use a fifth of the way through."""
    blocks = []

    def note(done, total):
        if (not blocks and done >= total // 5) or done == total:
            gc.collect()
            blocks.append(sys.getallocatedblocks())

    cardwright.simulate(project, deck_names(project)[:2], games=400 * size, bot="random", progress=note)
    return blocks[-1] / blocks[0]


def main(size):
    projects = {
        game: cardwright.load_project(Path(__file__).parents[1] / "cards" / game) for game in BUILT_IN_GAMES
    }
    counts = race(projects, size)
    peer = counts["UNO", "decisions"] / counts["UNO", "seconds"]
    print(f"UNO: {peer:,.0f} steps a CPU-second")
    missed = False
    for game, project in projects.items():
        random, greedy = ({key[2]: n for key, n in counts.items() if key[:2] == (game, bot)} for bot in GAMES)
        print(f"{game}: {random['decisions'] / random['seconds']:,.0f} decisions a CPU-second")
        for label, figure, least, most in (
            (
                "random: decisions, as a multiple of UNO's",
                random["decisions"] / random["seconds"] / peer,
                1,
                None,
            ),
            ("random: matches a CPU-second", random["games"] / random["seconds"], 30, None),
            ("random: share of matches won by someone", random["won"] / random["games"], 0.95, None),
            ("greedy: matches a CPU-second", greedy["games"] / greedy["seconds"], 3, None),
            ("greedy: share of mirrors won against random", greedy_against_random(project, size), 0.9, None),
            ("memory after five times the matches", memory_growth(project, size), None, 1.05),
        ):
            ok = figure >= least if most is None else figure <= most
            missed = missed or not ok
            target = f"at least {least}" if most is None else f"at most {most}"
            print(f"  {'ok    ' if ok else 'MISSED'} {label:<45}{figure:>8.2f}  ({target})", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1))
