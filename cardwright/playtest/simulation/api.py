"""`cardwright.simulate`"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from cardwright.diagnostics import DiagnosticError
from cardwright.effects.bundle import Bundle
from cardwright.engine.start import changed_rules
from cardwright.model.definition import GameDefinition, RuleValue
from cardwright.playtest.lineup import faults_of
from cardwright.playtest.simulation import runner, workers
from cardwright.playtest.simulation.own_bots import OwnBot
from cardwright.playtest.simulation.planning import NamedDeck, make_plan
from cardwright.playtest.simulation.report import build_report
from cardwright.project import Project

Counts = Mapping[str, int]


def simulate(
    cards: Project | Bundle,
    decks: Sequence[str | Counts] | Mapping[str, Counts],
    *,
    games: int = 200,
    seed: int = 0,
    bot: Any = "greedy",
    swaps: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    jobs: int | None = 1,
    scheduler: str | None = None,
    progress: runner.Progress | None = None,
    rules: Mapping[str, RuleValue] | None = None,
) -> dict[str, Any]:
    """Have bots play `games` matches between each two decks, and give the report of `--format json`.

    A deck is the name of one of the set's, or a count by card name or id; a mapping gives those names.
    `rules` changes switches for this run. `bot` is one bot, or a list with one for each deck: a name, a
    function of the match that gives an answer, or a class or an object with such a method `choose`.
    `jobs=None` uses every core, and any but 1 needs the usual `if __name__ == "__main__":` round the caller.
    What can't be played raises `ValueError`, and a project's deck with errors `DiagnosticError`.
    """
    _check_kinds(cards, decks, swaps, jobs)
    if rules and not isinstance(rules, Mapping):
        raise TypeError(f"rules must be a mapping from name to value, not {type(rules).__name__}")
    if jobs is not None and jobs < 1:
        raise ValueError("jobs is 1 or more, or None for every core")
    if isinstance(decks, Mapping):
        named: list[NamedDeck] = list(decks.items())
    else:
        named = [_named(cards, deck, place) for place, deck in enumerate(decks, 1)]
    if isinstance(cards, Project):
        bundle = cards.with_rules(rules or {}).bundle(drafts=True)
    else:
        bundle = replace(cards, rules=changed_rules(cards.engine, cards.rules, rules)) if rules else cards
    given = bot.split(",") if isinstance(bot, str) else bot if isinstance(bot, Sequence) else [bot]
    bots = [each if isinstance(each, str) else OwnBot(each) for each in given]
    plan = make_plan(bundle, named, bots, games, seed, swaps.items() if isinstance(swaps, Mapping) else swaps)
    if isinstance(cards, Project):
        played = [card for entrant in plan.entrants for card in entrant.cards] + [s.new for s in plan.swaps]
        if faults := faults_of(cards, (), played):
            raise DiagnosticError(*faults)
    outcome = runner.run(plan, jobs or workers.cores(), scheduler, progress)
    if outcome.failure is not None:
        raise workers.WorkerError(outcome.failure)
    definition = GameDefinition.model_validate(bundle.definition)
    return build_report(
        plan, outcome, definition, cards.title if isinstance(cards, Project) else definition.name
    )


def _check_kinds(cards: object, decks: object, swaps: object, jobs: object) -> None:
    if not isinstance(cards, Project | Bundle):
        raise TypeError(
            f"cards must come from load_project() or load_bundle(), not be {type(cards).__name__}"
        )
    if isinstance(decks, str) or not isinstance(decks, Iterable):
        raise TypeError(f"decks must be a list of decks, or a mapping of them, not {type(decks).__name__}")
    if isinstance(decks, Mapping) and not all(isinstance(deck, Mapping) for deck in decks.values()):
        raise TypeError('a mapping of decks gives each a count by card, as {"Imps": {"Imp": 20}, ...} does')
    is_a_list_of_names = isinstance(swaps, Sequence) and any(isinstance(swap, str) for swap in swaps)
    if is_a_list_of_names or not isinstance(swaps, Iterable):
        raise TypeError('swaps must be a mapping such as {"Old Card": "New Card"}, or a list of such pairs')
    if not isinstance(jobs, int | None):
        raise TypeError(f"jobs must be a whole number or None, not {type(jobs).__name__}")


def _named(cards: Project | Bundle, deck: str | Counts, place: int) -> NamedDeck:
    if isinstance(deck, Mapping):
        return f"Deck {place}", deck
    if isinstance(cards, Project):
        for checked in cards.decks:
            if str(deck) in (checked.deck.name, checked.file, PurePath(checked.file).stem):
                if faults := faults_of(cards, [checked]):
                    raise DiagnosticError(*faults)
                return checked.deck.name, checked.deck.played
    else:
        for carried in cards.decks:
            if str(deck) in (carried.id, carried.name):
                return carried.name, carried.cards
    raise ValueError(f"there is no deck called {deck!r}: name one of the set's, or give a count by card")
