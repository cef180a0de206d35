"""Random play on the starter decks, against rlcard's UNO with its random agents, in one run.

pip install rlcard
python benchmarks/engine_speed.py [SECONDS]
"""

import copy
import random
import sys
from collections import Counter
from itertools import cycle, permutations
from pathlib import Path
from time import process_time

import rlcard
from rlcard.agents import RandomAgent

from cardwright.engine.cards import Catalog
from cardwright.engine.start import start_match
from cardwright.model.games import BUILT_IN_GAMES
from cardwright.project import load_project

ROUNDS = 5
"""The contestants take turns, so that a busy spell on the machine slows them all alike."""


def uno():
    game = rlcard.make("uno", config={"seed": 0})
    game.set_agents([RandomAgent(game.num_actions) for _ in range(game.num_players)])
    while True:
        before = game.timestep
        game.run(is_training=True)
        yield game.timestep - before, "win"


def matches(catalog, decks):
    pick = random.Random(0).choice
    for seed, pair in enumerate(cycle(permutations(decks, 2))):
        match = start_match(catalog, pair, seed=seed)
        while match.result is None:
            match.apply(pick(match.pending.options))
        yield match.decisions, match.result.kind


def clone_ratio(catalog, decks):
    """How many times quicker `clone` is than a `deepcopy` that shares the printed cards, on turn 10."""
    match, pick = start_match(catalog, decks[:2]), random.Random(0).choice
    while match.turn < 10 and match.result is None:
        match.apply(pick(match.pending.options))
    printed = [part for card in match.cards for part in (card, *card.abilities, *card.nodes)]
    shared = {id(part): part for part in printed}
    times = []
    for copier, count in ((match.clone, 5000), (lambda: copy.deepcopy(match, dict(shared)), 200)):
        start = process_time()
        for _ in range(count):
            copier()
        times.append((process_time() - start) / count)
    return f"a clone takes {times[0] * 1e6:.0f} µs, {times[1] / times[0]:.0f}x quicker than deepcopy"


def main(seconds):
    sets = {}
    for game in BUILT_IN_GAMES:
        project = load_project(Path(__file__).parents[1] / "cards" / game)
        sets[game] = Catalog(project.bundle()), [checked.deck.counts for checked in project.decks]
    players = {"UNO": uno(), **{game: matches(*starter) for game, starter in sets.items()}}
    spent, decisions, ends = Counter(), Counter(), {name: Counter() for name in players}
    for _ in range(ROUNDS):
        for name, games in players.items():
            start = process_time()
            while process_time() - start < seconds / ROUNDS:
                count, end = next(games)
                decisions[name] += count
                ends[name][end] += 1
            spent[name] += process_time() - start
    rate = {name: decisions[name] / spent[name] for name in players}
    for name in players:
        played = ends[name].total()
        print(
            f"{name}: {rate[name]:,.0f} decisions a CPU-second ({rate[name] / rate['UNO']:.2f}x UNO), "
            f"{played / spent[name]:.0f} matches a CPU-second, {ends[name]['win'] / played:.1%} won"
            + (f"; {clone_ratio(*sets[name])}" if name in sets else "")
        )


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 10)
