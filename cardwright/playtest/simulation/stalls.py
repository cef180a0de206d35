"""Why matches time out. A few of them are played again, and their last turns are watched."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from cardwright.effects import rules, steps
from cardwright.effects.walk import walk
from cardwright.engine.decisions import Decision, Line, Move, Told
from cardwright.engine.match import Match
from cardwright.playtest.simulation.own_bots import Chooser

MOST_WATCHED = 12
_LAST_TURNS = 20
_LEAST_EXTRA_TURNS = 60
_MOST_CARDS, _MOST_RULES = 5, 2
_HINDRANCES = (
    rules.Restriction, rules.PlayerRestriction, rules.Immunity, rules.Modify, rules.Instead,
    rules.AttackLimit, steps.Inflict,
)  # fmt: skip


class Stall(NamedTuple):
    cause: str
    cards: Iterable[str] = ()
    rules: Iterable[str] = ()
    """As the engine words a refusal."""
    turns: int = 0
    """How long a `slow` match took to end."""


def causes(stalled: Iterable[tuple[Match, Sequence[Chooser]]]) -> list[dict[str, Any]]:
    """For a report, the commonest first. Each match is dealt, and yet to begin."""
    found = [_examine(match, choosers) for match, choosers in stalled]
    return [
        {
            "cause": cause,
            "games": count,
            "examined": len(found),
            "cards": _commonest((stall.cards for stall in alike), _MOST_CARDS),
            "rules": _commonest((stall.rules for stall in alike), _MOST_RULES),
            **({"turns": max(stall.turns for stall in alike)} if cause == "slow" else {}),
        }
        for cause, count in Counter(stall.cause for stall in found).most_common()
        for alike in [[stall for stall in found if stall.cause == cause]]
    ]


def _commonest(lists: Iterable[Iterable[str]], most: int) -> list[str]:
    return [item for item, _ in Counter(item for items in lists for item in items).most_common(most)]


class _Watch(list[Line]):
    """A match's log, which notes what happened between two turns and keeps no line."""

    def __init__(self, match: Match, turns: range) -> None:
        super().__init__()
        self.match, self.turns = match, turns
        self.kinds: Counter[str] = Counter()
        self.menders: Counter[str] = Counter()
        self.attackers: Counter[str] = Counter()
        self.struck: Counter[str] = Counter()
        self.refusals: dict[int, list[str]] = {}
        """By turn, why each attack was refused at its first chance; nothing if one was ever on offer."""
        self.unplayable: Counter[str] = Counter()
        self.could_attack = False
        self.asked_on = 0
        self.reserves: list[int] = []
        self.used_before: Counter[tuple[int, str, int]] = Counter()

    def append(self, line: Line) -> None:
        match = self.match
        if match.turn not in self.turns or not isinstance(line, Told):
            return
        if not self.kinds:
            self.reserves, self.used_before = _reserves(match), Counter(match.usage)
        self.kinds[line.kind] += 1
        if line.kind in ("attack", "damage"):
            (self.attackers if line.kind == "attack" else self.struck)[match.cards[line.things[0]].name] += 1
        is_gain = line.values.get("verb") == "gained" and line.values.get("name") != match.stat_name("attack")
        if match.runs and (line.kind in ("heal", "summon", "play") or (line.kind == "stat" and is_gain)):
            self.menders[match.cards[match.runs[-1].source].name] += 1

    def note(self, decision: Decision) -> None:
        """Ask the game why the moves that could end the match are not on offer."""
        match = self.match
        if match.turn not in self.turns or decision.kind != "move" or decision.player != match.active:
            return
        seat, verbs = match.seats[match.active], {move.verb for move in decision.options}
        self.could_attack |= "attack" in verbs
        is_first, self.asked_on = match.turn != self.asked_on, match.turn
        fighters = [thing for thing in seat.board if thing != seat.leader]
        if not fighters and "play" not in verbs and is_first:
            plays = (Move("play", thing) for thing in seat.piles["hand"] if match.cards[thing].life)
            self.unplayable.update(filter(None, map(match.why_not, plays)))
        if "attack" in verbs:
            self.refusals[match.turn] = []
        elif attacks := [move for fighter in fighters for move in match.attacks_by(fighter)]:
            self.refusals.setdefault(match.turn, list(filter(None, map(match.why_not, attacks))))

    def barriers(self) -> list[str]:
        """The rules that kept attacks from being made, if they did so in most turns."""
        barred = [reasons for reasons in self.refusals.values() if reasons]
        return _commonest(barred, _MOST_RULES) if 2 * len(barred) > len(self.refusals) else []

    def hindering(self) -> Iterator[str]:
        """The cards that have used an ability of a kind which can stop an attack or its damage."""
        match = self.match
        specs = {card.id: card for card in match.cards}
        for (_, card, number), _ in (Counter(match.usage) - self.used_before).most_common():
            parts = (
                tuple(a.part for a in specs[card].abilities if a.number == number) if card in specs else ()
            )
            if any(isinstance(node, _HINDRANCES) for node in walk(parts)):
                yield specs[card].name


def _reserves(match: Match) -> list[int]:
    """The damage that each side can still take: its leader's, or that of whoever fights on without one."""
    sides = ([seat.leader] if seat.leader in match.units else seat.board for seat in match.seats)
    return [sum(u.life + u.armor for u in match.units.values() if u.id in side) for side in sides]


def _examine(match: Match, choosers: Sequence[Chooser]) -> Stall:
    limit = match.settings["turn_limit"]
    match.settings["turn_limit"] += max(limit, _LEAST_EXTRA_TURNS)
    match.log = watch = _Watch(match, range(max(1, limit - _LAST_TURNS + 1), limit + 1))
    match.usage, match.asks_all = Counter(), True

    def play_through(turn: int) -> None:
        while (decision := match.pending) is not None and match.turn <= turn:
            watch.note(decision)
            match.apply(decision.options[0] if decision.forced else choosers[decision.player](match))

    match.advance()
    play_through(limit)
    stall = _diagnosis(watch)
    stall = stall._replace(rules=[*watch.barriers(), *_commonest([watch.unplayable.elements()], 1)])
    was_moving = any(now < before for now, before in zip(_reserves(match), watch.reserves, strict=False))
    if was_moving or limit <= _LAST_TURNS:
        play_through(match.settings["turn_limit"])
        if match.result is not None and match.result.kind in ("win", "draw"):
            return Stall(
                "slow", stall.cards if stall.cause == "undone" else (), stall.rules, match.result.turns
            )
    return stall


def _diagnosis(watch: _Watch) -> Stall:
    match = watch.match

    def top(counts: Counter[str]) -> list[str]:
        return [item for item, _ in counts.most_common(_MOST_CARDS)]

    leaders = {seat.leader for seat in match.seats}
    standing = Counter(u.card.name for u in match.units.values() if u.id not in leaders and u.bearer is None)
    hindering = list(dict.fromkeys(watch.hindering()))
    if watch.struck and watch.menders:
        return Stall("undone", top(watch.menders))
    if watch.struck:
        return Stall("absorbed", hindering or top(watch.struck))
    if watch.attackers:
        return Stall("harmless", hindering or top(watch.attackers))
    if watch.could_attack:
        return Stall("declined", [*hindering, *(card for card in top(standing) if card not in hindering)])
    if watch.barriers():
        return Stall("barred", hindering or top(standing))
    return Stall("spent", hindering)
