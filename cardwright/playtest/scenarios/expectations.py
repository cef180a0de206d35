"""`expect`: what a scenario says must be true, against what is."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import quoted
from cardwright.model.spelling import word_key
from cardwright.playtest.scenarios.protocol import Failed, Game, Measure
from cardwright.playtest.scenarios.stage import Stage, fault, spelt
from cardwright.sources.keys import Spellings, free_pairs, match_keys
from cardwright.sources.nodes import Map, Node, Scalar
from cardwright.sources.values import read_number, read_scalar

SEATS = ("you", "opponent")
_OTHER_NAMES = {
    "attack": ("atk",),
    "armor": ("armour",),
    "life": ("hp", "health"),
    "health": ("hp", "life"),
    "breaking_point": ("bp",),
    "statuses": ("status",),
}


def number(actual: Callable[[Stage, int], int]) -> Measure:
    return Measure(actual, lambda stage, node, key: read_number(node, key))


def word(
    actual: Callable[[Stage, int], str], allowed: Iterable[str] | Mapping[str, Iterable[str]]
) -> Measure:
    """One of some words, each maybe with its synonyms."""
    spellings = Spellings(allowed)

    def expected(stage: Stage, node: Node, key: str) -> str:
        scalar = read_scalar(node, key)
        if found := spellings.find(scalar.text):
            return found
        raise DiagnosticError(spellings.unknown(scalar, "bad-value", f"{key} can't be {quoted(scalar.text)}"))

    return Measure(actual, expected)


def stat(name: str) -> Measure:
    return number(lambda stage, thing: stage.match.stat(thing, name))


def pile_size(pile: str) -> Measure:
    return number(lambda stage, player: len(stage.match.seats[player].piles[pile]))


def _board_size(stage: Stage, player: int) -> int:
    seat = stage.match.seats[player]
    return sum(thing != seat.leader for thing in seat.board)


BOARD_SIZE = number(_board_size)


def resource(name: str) -> Measure:
    return number(lambda stage, player: stage.match.seats[player].resources.get(name, 0))


def zone(discard: str = "discard", *more: str) -> Measure:
    """Where a thing is. `discard` is the game's word for that pile, and `more` are its further zones."""

    def actual(stage: Stage, thing: int) -> str:
        found = stage.match.zones[thing]
        return discard if found == "discard" else found

    plain = dict.fromkeys(("play", "hand", "deck", "removed", *more), ())
    return word(actual, {**plain, discard: ("discard", "destroyed")})


def _winner(stage: Stage, _: int) -> str:
    result = stage.match.result
    return "none" if result is None else "draw" if result.winner is None else SEATS[result.winner]


def _result(stage: Stage, _: int) -> str:
    return "none" if stage.match.result is None else stage.match.result.kind


_OF_THE_MATCH = {
    "winner": word(_winner, (*SEATS, "draw", "none")),
    "result": word(_result, ("win", "draw", "timeout", "loop", "none")),
}


def check(stage: Stage, game: Game, node: Node) -> None:
    """Raise `Failed` with every expectation that isn't met, or `DiagnosticError` with every fault."""
    if not isinstance(node, Map) or not node.pairs:
        raise fault(node, "this expects nothing", 'write it as "expect: {Some Card: {zone: play}}"')
    of_match = {**_OF_THE_MATCH, **game.match_measures}
    problems: list[Diagnostic] = []
    misses = []
    for subject, value in free_pairs(node, problems):
        try:
            key = Spellings(list(of_match)).find(subject.text)
            if key is not None and not isinstance(value, Map):
                misses += _compared(stage, of_match[key], [0], subject, key, value, f"the {key}")
                continue
            if word_key(subject.text) in SEATS:
                seat = SEATS.index(word_key(subject.text))
                about, measures, whose = [seat], game.seat_measures, ("your", "the opponent's")[seat]
            elif isinstance(value, Map) or stage.named(subject.text):
                about, measures, whose = stage.subjects(subject), game.unit_measures, f"{subject.text}'s"
            else:
                raise stage.unknown(subject, subject.text, [*of_match, *SEATS])
            keys = spelt(stage.definition, {key: _OTHER_NAMES.get(key, ()) for key in measures})
            for key, expected in _stated(subject, value, keys, problems).items():
                name = keys.shown(key)
                misses += _compared(stage, measures[key], about, subject, name, expected, f"{whose} {name}")
        except DiagnosticError as error:
            problems += error.diagnostics
    if problems:
        raise DiagnosticError(*problems)
    if misses:
        raise Failed("\n".join(misses))


def _stated(subject: Scalar, node: Node, keys: Spellings, problems: list[Diagnostic]) -> dict[str, Node]:
    if not isinstance(node, Map) or not node.pairs:
        example = f"{subject.text}: {{{keys.words[0]}: 2}}"
        raise fault(subject, f"this expects nothing of {quoted(subject.text)}", f'write it as "{example}"')
    known, unknown = match_keys(node, keys, problems)
    for key, _ in unknown:
        message = f"{quoted(key.text)} is not something to expect of {quoted(subject.text)}"
        problems.append(keys.unknown(key, "unknown-field", message))
    return {key: value for key, (_, value) in known.items()}


def _compared(
    stage: Stage, measure: Measure, about: list[int], subject: Scalar, key: str, node: Node, what: str
) -> list[str]:
    expected = measure.expected(stage, node, key)
    actual, *of_copies = (measure.actual(stage, one) for one in about)
    if any(other != actual for other in of_copies):
        raise stage.ambiguous(subject, about)
    actual = measure.compared(stage, actual, expected)
    if isinstance(expected, dict):
        actual = {name: actual.get(name, 0) for name in expected}
    elif isinstance(actual, dict):
        actual = sum(actual.values())
    if actual == expected:
        return []
    return [f"Expected {what.replace('_', ' ')} to be {_shown(expected)}, but it was {_shown(actual)}."]


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{count} {name}" for name, count in value.items())
    if isinstance(value, set | frozenset | list):
        return f"[{', '.join(sorted(value))}]"
    return str(value)
