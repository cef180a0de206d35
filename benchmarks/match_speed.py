"""`greedy` matches a CPU-second against another checkout, and whether the two engines play alike.

python benchmarks/match_speed.py OTHER [ROUNDS]

OTHER has its own `.venv`. Both sides play the starter decks of OTHER, in turns, on the same seeds.
It exits with 1 if seeded random matches don't offer the same options throughout, and end alike.
"""

import json
import random
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from itertools import cycle, islice, permutations
from pathlib import Path
from time import process_time

import cardwright

GAMES_A_PAIRING, RANDOM_MATCHES = 6, 60


def time_greedy(project, seed):
    decks = [checked.deck.name for checked in project.decks]
    cardwright.simulate(project, decks[:2], games=2, seed=seed)
    start = process_time()
    report = cardwright.simulate(project, decks, games=GAMES_A_PAIRING, seed=seed)
    return {"seconds": process_time() - start, "games": report["games"], "decisions": report["decisions"]}


def tell_random(project, first_seed):
    """A digest of each match's options and result. The log's wording may differ."""
    bundle, digests = project.bundle(), []
    pairs = cycle(permutations([checked.deck.counts for checked in project.decks], 2))
    for seed, pair in enumerate(islice(pairs, RANDOM_MATCHES), first_seed):
        match, pick = cardwright.start_match(bundle, pair, seed=seed), random.Random(seed).choice
        story = []
        while match.result is None:
            story.append((match.pending.player, match.pending.options))
            match.apply(pick(match.pending.options))
        story.append((match.result.kind, match.result.winner, match.result.turns))
        digests.append(sha256(json.dumps(story).encode()).hexdigest())
    return digests


JOBS = {job.__name__: job for job in (time_greedy, tell_random)}


def run(python, job, folder, seed):
    command = [python, __file__, "--job", job.__name__, folder, str(seed)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def main(other, rounds):
    pythons = (sys.executable, other / ".venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python")
    differs = False
    for folder in sorted(settings.parent for settings in other.glob("cards/*/cardwright.yaml")):
        ours, theirs = Counter(), Counter()
        for seed in range(rounds):
            for python, totals in zip(pythons, (ours, theirs), strict=True):
                totals.update(run(python, time_greedy, folder, seed))
        now, before = (totals["games"] / totals["seconds"] for totals in (ours, theirs))
        logs = [run(python, tell_random, folder, 0) for python in pythons]
        alike = sum(one == another for one, another in zip(*logs, strict=True))
        differs = differs or alike < RANDOM_MATCHES
        print(
            f"{folder.name}: {now:.1f} greedy matches a CPU-second against {before:.1f} "
            f"({now / before:.2f}x), in {ours['games']} each; "
            f"{alike} of {RANDOM_MATCHES} random matches play alike",
            flush=True,
        )
    return differs


if __name__ == "__main__":
    if sys.argv[1:2] == ["--job"]:
        print(json.dumps(JOBS[sys.argv[2]](cardwright.load_project(sys.argv[3]), int(sys.argv[4]))))
    elif len(sys.argv) < 2:
        sys.exit(__doc__)
    else:
        sys.exit(main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 5))
