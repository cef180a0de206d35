"""A study's matches as the JSON report. The terminal and the HTML page show this and nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardwright.checks.deck_profile import lowest_cost
from cardwright.effects.abilities import Activated, Manual, parts_of
from cardwright.effects.bundle import BundleCard
from cardwright.effects.making import cards_made
from cardwright.playtest.balance import estimates, verdicts
from cardwright.playtest.balance.matches import Record, Records, Variant, seated
from cardwright.playtest.balance.study import Study
from cardwright.playtest.balance.variants import first_spell
from cardwright.playtest.balance.verdicts import Evidence
from cardwright.playtest.simulation import stalls
from cardwright.playtest.simulation.report import Report, loop_cards
from cardwright.playtest.simulation.runner import Outcome

FORMAT, VERSION = "cardwright-balance", 1


def build_report(study: Study, outcome: Outcome[Records]) -> Report:
    project, records = study.project, outcome.tally
    order = {variant: place for place, variant in enumerate([None, *study.variants])}
    matches = sorted(records.matches, key=lambda match: (match.bout.number, order[match.bout.variant]))
    endings = Counter(match.ending for match in matches)
    stalled = [match.bout for match in matches if match.ending == "timeout" and not outcome.interrupted]
    cards, varied = (
        _trials(study, matches, records) if study.trials else (_survey(study, matches, records), [])
    )
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": project.title,
        "game": project.definition.id,
        "seed": study.seed,
        "bots": list(map(str, study.table.bots)),
        "rules": dict(project.rules),
        "legal_in": study.format,
        "games": len(matches) // max(1, len(study.variants)),
        "games_planned": study.games,
        "games_in_all": len(matches),
        "interrupted": outcome.interrupted or outcome.failure is not None,
        **{f"{ending}s": endings[ending] for ending in ("draw", "timeout", "loop")},
        "loop_cards": loop_cards(Counter(match.loop for match in matches if match.ending == "loop")),
        "timeout_causes": stalls.causes(seated(study.table, bout) for bout in stalled[: stalls.MOST_WATCHED]),
        "cards": sorted(cards, key=lambda card: (-card["worth"], card["name"], card["id"])),
        "varied": varied,
        "tokens": [] if study.trials else list(_tokens(study)),
    }


def _survey(study: Study, matches: Sequence[Record], records: Records) -> list[Report]:
    decks = [match.bout.decks for match in matches]
    found = estimates.by_regression(decks, [match.score for match in matches], study.places)
    held: Counter[str] = Counter()
    decided: Counter[str] = Counter()
    squares = 0
    for match in matches:
        one, other = map(Counter, match.bout.decks)
        held.update(cards := (one.keys() | other.keys()) & study.places.keys())
        decided.update(cards if match.winner is not None else ())
        squares += sum((one[card] - other[card]) ** 2 for card in cards)
    # A match is a coin's toss, good to 50 points. It says more of a card the more the decks differ in it.
    difference = max(1, squares) / max(1, len(matches)) / len(study.places)
    usual = estimates.reach(len(study.places), 1000) * 50 / difference**0.5
    entries = [
        _head(study, card) | verdicts.unmeasured("left out") | {"why": why}
        for card, why in study.left_out.items()
    ]
    for card in (card for card in study.bundle.cards if card.id in study.places):
        if not study.stand_ins(card.id) or (card.id not in found and held[card.id] >= verdicts.FEWEST):
            figures = verdicts.unmeasured("no stand-in") | {"games": held[card.id]}
        else:
            evidence = _evidence(study, card, None, records, held[card.id], decided[card.id])
            figures = verdicts.judged(found.get(card.id, estimates.UNMEASURED), evidence, len(matches), usual)
        entries.append(_head(study, card.id) | figures)
    return entries


def _trials(study: Study, matches: Sequence[Record], records: Records) -> tuple[list[Report], list[Report]]:
    """Each card as it is printed, and at each value that was asked for."""
    cards = {card.id: card for card in study.bundle.cards}

    def measured(variant: Variant) -> Report:
        own = [match for match in matches if match.bout.variant == variant]
        seeds = groupby(own, lambda match: match.bout.number // 2)
        pairs = [[_holder(match, variant.card) for match in pair] for _, pair in seeds]
        decided = sum(match.winner is not None for match in own)
        evidence = _evidence(study, cards[variant.card], variant, records, len(own), decided)
        copies = study.samples[variant.card].cards.count(variant.card)
        usual = estimates.reach(len(study.variants), 1000) * 50 / copies
        return verdicts.judged(estimates.by_pairs(pairs, len(study.variants)), evidence, len(own), usual)

    figures = {variant: measured(variant) for variant in study.variants}
    varied = []
    for asked, printed in study.trials:
        fairest = min(asked, key=lambda v: (abs(figures[v]["worth"]), abs(v.value - printed.value)))
        for variant in asked:
            head = {"card": cards[variant.card].name, "field": variant.field, "value": variant.value}
            marks = {"printed": printed.value, "nearest_to_fair": variant == fairest}
            varied.append(head | figures[variant] | marks)
    as_printed = {trial.printed.card: figures[trial.printed] for trial in study.trials}
    return [_head(study, card) | found for card, found in as_printed.items()], varied


def _holder(match: Record, card: str) -> tuple[float, int]:
    """The score of the deck that held the card, and its copies."""
    first, second = (deck.count(card) for deck in match.bout.decks)
    return (match.score, first) if first else (1 - match.score, second)


def _evidence(
    study: Study, card: BundleCard, variant: Variant | None, records: Records, games: int, decided: int
) -> Evidence:
    uses = [records.uses[variant, card.id, number] for number in range(len(card.abilities) + 1)]
    untested = (
        line.text
        for line, used in zip(card.abilities, uses[1:], strict=True)
        if isinstance(line.effect, Manual)
        or (games and not used and any(isinstance(part, Activated) for part in parts_of(line.effect)))
    )
    definition = study.project.definition
    starts_in_play = not definition.zones[definition.zone_of(card.type)].drawn
    return Evidence(games, decided, starts_in_play or any(uses), tuple(untested))


def _head(study: Study, card_id: str) -> Report:
    project = study.project
    card, definition = project.by_id[card_id].card, project.definition
    kind = definition.types.get(card.type)
    stats = [key for key in definition.with_role("cost") if key in card.fields]
    printed = next((each for each in study.bundle.cards if each.id == card_id), None)
    dials = [
        (key, card.fields[key]) for key in (*stats, *definition.with_role("stat")) if card.fields.get(key)
    ]
    if not stats and printed and (spell := first_spell(printed)):
        dials.insert(0, ("cost", spell[1]))
    return {
        "name": card.name,
        "id": card.id,
        "type": kind.label if kind else "",
        "starts_in_play": not definition.zones[definition.zone_of(card.type)].drawn,
        "cost": lowest_cost(card, project),
        "numbers": {key: value for key, value in dials if isinstance(value, int)},
    }


def _tokens(study: Study) -> Iterator[Report]:
    bundle = study.bundle
    made = {
        c.id: set(cards_made(tuple(a.effect for a in c.abilities), bundle.statuses)) for c in bundle.cards
    }
    for token in (compiled.card for compiled in study.project.cards if compiled.card.token):
        yield {"name": token.name, "made_by": [c.name for c in bundle.cards if token.id in made[c.id]]}
