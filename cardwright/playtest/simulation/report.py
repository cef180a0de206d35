"""A tally as the JSON report. The terminal and the HTML page show this and nothing else."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from cardwright.effects.abilities import Manual
from cardwright.engine.cards import CardSpec, Catalog
from cardwright.model.definition import GameDefinition
from cardwright.playtest.simulation import intervals, stalls
from cardwright.playtest.simulation.batch import catalog_of, deal, set_up
from cardwright.playtest.simulation.plan import Plan, Swap
from cardwright.playtest.simulation.runner import Outcome
from cardwright.playtest.simulation.tally import Tally, Use

Report = dict[str, Any]

FORMAT, VERSION = "cardwright-simulation", 1
_PLACES = 6


def build_report(plan: Plan, outcome: Outcome[Tally], definition: GameDefinition, title: str) -> Report:
    tally, catalog = outcome.tally, catalog_of(plan.bundle)
    decks = [_deck(plan, tally, index, catalog, definition) for index in range(len(plan.entrants))]
    first_player = _first_player(tally)
    played = [card for entrant in plan.entrants for card in entrant.cards] + [s.new for s in plan.swaps]
    manual = [
        {"card": card.name, "ability": number, "text": line.text}
        for card in map(catalog.card, sorted(set(played)))
        for number, line in enumerate(card.lines, 1)
        if isinstance(line.effect, Manual)
    ]
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": title,
        "game": definition.id,
        "seed": plan.seed,
        "bots": [str(entrant.bot) for entrant in plan.entrants],
        "rules": dict(catalog.rules),
        "games": tally.games,
        "games_planned": plan.total,
        "interrupted": outcome.interrupted or outcome.failure is not None,
        "decisions": tally.totals["decisions"],
        **_undecided(tally, plan.pairings),
        "first_player_wins": first_player["wins"],
        "first_player": first_player,
        "turns": _lengths(tally.lengths),
        "decks": decks,
        "pairings": [_pairing(plan, tally, pairing) for pairing in plan.pairings],
        "swaps": [_swap(plan, tally, place, swap, catalog) for place, swap in enumerate(plan.swaps)],
        "loop_cards": loop_cards(tally.loops),
        "timeout_causes": stalls.causes(
            (match, deal(plan, fixture, match))
            for fixture in (() if outcome.interrupted else tally.stalled)
            for match in [set_up(plan, fixture)]
        ),
        "never_used": list(_never_used(decks)),
        "manual_abilities": len(manual),
        "left_out": manual,
    }


def loop_cards(loops: Counter[tuple[str, ...]]) -> list[Report]:
    ranked = sorted(loops.items(), key=lambda item: (-item[1], item[0]))
    return [{"cards": list(cards), "games": count} for cards, count in ranked]


def _rate(count: int, of: int) -> float:
    return round(count / of, _PLACES) if of else 0.0


def _rounded(interval: intervals.Interval) -> list[float]:
    return [round(end, _PLACES) + 0.0 for end in interval]


def _wins(wins: int, games: int) -> Report:
    return {"wins": wins, "win_rate": _rate(wins, games), "interval": _rounded(intervals.wilson(wins, games))}


def _undecided(tally: Tally, pairings: list[tuple[int, int]]) -> dict[str, int]:
    kinds = ("draw", "timeout", "loop")
    return {f"{kind}s": sum(tally.endings[pairing, kind, None] for pairing in pairings) for kind in kinds}


def _first_player(tally: Tally) -> Report:
    """Among the matches that somebody won."""
    decided = sum(size * count for (size, _), count in tally.first_seats.items())
    wins = sum(won * count for (_, won), count in tally.first_seats.items())
    low, high = interval = intervals.wilson_in_groups(tally.first_seats)
    rate = {"wins": wins, "decided": decided, "win_rate": _rate(wins, decided)}
    is_noise = low <= 0.5 <= high or intervals.could_be_even(wins, decided - wins)
    return {**rate, "interval": _rounded(interval), "within_noise": is_noise}


def _lengths(lengths: Counter[int]) -> Report:
    turns, games = sorted(lengths), lengths.total()
    running = list(zip(turns, accumulate(lengths[turn] for turn in turns), strict=True))

    def percentile(percent: int) -> int:
        return next((turn for turn, so_far in running if 100 * so_far >= percent * games), 0)

    return {
        "mean": _rate(sum(turn * count for turn, count in lengths.items()), games),
        "min": percentile(0),
        "p10": percentile(10),
        "median": percentile(50),
        "p90": percentile(90),
        "max": percentile(100),
        "histogram": [[turn, lengths[turn]] for turn in turns],
    }


def _pairing(plan: Plan, tally: Tally, pairing: tuple[int, int]) -> Report:
    wins = [tally.endings[pairing, "win", entrant] for entrant in pairing]
    undecided = _undecided(tally, [pairing])
    games = sum(wins) + sum(undecided.values())
    decks = [
        {"name": plan.entrants[e].name, **_wins(won, games)} for e, won in zip(pairing, wins, strict=True)
    ]
    return {"games": games, **undecided, "decks": decks, "within_noise": intervals.could_be_even(*wins)}


def _deck(plan: Plan, tally: Tally, index: int, catalog: Catalog, definition: GameDefinition) -> Report:
    entrant, pairings = plan.entrants[index], [pairing for pairing in plan.pairings if index in pairing]
    wins = sum(tally.endings[pairing, "win", index] for pairing in pairings)
    losses = sum(tally.endings[pairing, "win", sum(pairing) - index] for pairing in pairings)
    undecided = _undecided(tally, pairings)
    games = wins + losses + sum(undecided.values())
    cards = []
    for card_id, copies in Counter(entrant.cards).items():
        card = catalog.card(card_id)
        zone = definition.zones[definition.zone_of(card.type)]
        # What only pays for other cards is never played.
        if zone.pays_for is None:
            plays = _plays(tally, (index, card_id, 0), games) if zone.drawn else {}
            head = {"name": card.name, "type": card.type, "copies": copies, "starts_in_play": not zone.drawn}
            cards.append({**head, **plays, "abilities": list(_abilities(tally, index, card, games))})
    return {
        "name": entrant.name,
        "bot": str(entrant.bot),
        "games": games,
        **_wins(wins, games),
        "losses": losses,
        **undecided,
        "within_noise": intervals.could_be_even(wins, losses),
        "cards": sorted(cards, key=lambda card: (not card["starts_in_play"], card["name"].casefold())),
    }


def _plays(tally: Tally, use: Use, games: int) -> Report:
    played = tally.matches_with[use]
    return {
        "plays": tally.uses[use],
        "games_played": played,
        "play_rate": _rate(played, games),
        "when_played": _wins(tally.wins_with[use], played),
    }


def _abilities(tally: Tally, index: int, card: CardSpec, games: int) -> Iterator[Report]:
    """Each printed line that the engine runs: not a manual one, nor one that only says "Unique"."""
    for number, text in {ability.number: ability.text for ability in card.abilities}.items():
        use = (index, card.id, number)
        counts = {"uses": tally.uses[use], "games_used": tally.matches_with[use]}
        yield {"ability": number, "text": text, **counts, "use_rate": _rate(tally.matches_with[use], games)}


def _never_used(decks: list[Report]) -> Iterator[Report]:
    """The abilities that no deck used."""
    cards = [card for deck in decks if deck["games"] for card in deck["cards"]]
    played = {card["name"] for card in cards if card["starts_in_play"] or card["plays"]}
    uses: Counter[tuple[str, int, str]] = Counter()
    for card in cards:
        for ability in card["abilities"]:
            uses[card["name"], ability["ability"], ability["text"]] += ability["uses"]
    for (name, number, text), count in sorted(uses.items()):
        if not count:
            yield {"card": name, "ability": number, "text": text, "card_played": name in played}


def _swap(plan: Plan, tally: Tally, place: int, swap: Swap, catalog: Catalog) -> Report:
    pairs = {(a, b): tally.swapped[place, a, b] for a in (-1, 0, 1) for b in (-1, 0, 1)}
    games, entrant = sum(pairs.values()), plan.entrants[swap.entrant]
    gained, lost = pairs[-1, 1] + pairs[0, 1], pairs[1, -1] + pairs[1, 0]
    # Fewer time-outs mean more wins and more losses, so the verdict counts a match that nobody won as half.
    change, (low, high) = intervals.paired_mean(
        {step / 2: sum(n for (a, b), n in pairs.items() if b - a == step) for step in range(-2, 3)}
    )

    def record(side: int) -> Report:
        losses, undecided, wins = (sum(n for k, n in pairs.items() if k[side] == end) for end in (-1, 0, 1))
        score = _rate(2 * wins + undecided, 2 * games)
        return {**_wins(wins, games), "losses": losses, "undecided": undecided, "score": score}

    return {
        "deck": entrant.name,
        "old": catalog.card(swap.old).name,
        "new": catalog.card(swap.new).name,
        "copies": entrant.cards.count(swap.old),
        "games": games,
        "before": record(0),
        "after": record(1),
        "gained": gained,
        "lost": lost,
        "difference": _rate(gained - lost, games),
        "interval": _rounded(intervals.paired_difference(gained, lost, games)),
        "score_difference": round(change, _PLACES) + 0.0,
        "score_interval": _rounded((low, high)),
        "within_noise": low <= 0 <= high,
    }
