"""What the rules that effects have applied, and the changes that they have put off, do for a player."""

from collections.abc import Iterator
from functools import lru_cache

from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.effects.expressions import Selector
from cardwright.engine import buffs, reading
from cardwright.engine.match import Match
from cardwright.engine.state import Run, Standing
from cardwright.playtest.bots.appraisal import keyword_worth


def rules_in_favor(match: Match, player: int, worth: int, *, beyond_this_turn: bool = False) -> int:
    """Most are `worth` alike, for each unit that they cover. Any other is a gain to its maker."""
    balance = 0
    for run, what in _in_store(match, beyond_this_turn):
        who, sign = _aim(what)
        gain = keyword_worth(match.statuses, what) if isinstance(what, r.Bestow) else worth * sign
        if who is None:
            balance += worth if run.player == player else -worth
            continue
        for thing in reading.select(match, run, who):
            if thing in match.units:
                balance += gain if match.units[thing].player == player else -gain
    return balance


def _in_store(match: Match, beyond_this_turn: bool) -> Iterator[tuple[Run, r.Rule | s.Step]]:
    ending = set()
    for timer in match.timers:
        match timer.frame[1]:
            case (Standing() as entry,):
                yield entry.run, entry.rule
            case (Run() as run, tuple() as steps):
                yield from ((run, step) for step in steps)
            case (int() as serial,) if beyond_this_turn and timer.tick <= 2 * match.turn + 1:
                ending.add(serial)
    yield from ((entry.run, entry.rule) for entry in match.applied if entry.serial not in ending)


@lru_cache(maxsize=4096)
def _aim(what: r.Rule | s.Step) -> tuple[Selector | None, int]:
    """The units that it is about, if that is plain; with 1 if it is good for them, and -1 if it is bad."""
    match what:
        case s.ChangeStat(to, _, "gain" | "lose" as mode):
            return to, 1 if mode == "gain" else -1
        case r.Modify(event) | r.Instead(event) if event.kind in ("damage", "heal", "death"):
            return event.target or event.actor, 1 if buffs.helps(what) else -1
        case r.Restriction() | r.Permission() | r.StatBonus() | r.CostChange() | r.Immunity() | r.Armament():
            return what.who, 1 if buffs.helps(what) else -1
        case r.Bestow():
            return what.who, 1
    return None, 1
