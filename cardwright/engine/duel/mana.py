"""Mana, and the slots that hold it."""

from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.engine import events, reading, standing, verbs
from cardwright.engine.duel.state import MANA, SLOTS, DuelState
from cardwright.engine.state import LARGEST, Happening, Run
from cardwright.engine.table import Verbs

VERBS = Verbs()
_EMPTY, _SPENT = "empty mana slot", "spent mana"
_KINDS = (MANA, SLOTS, _EMPTY, _SPENT)


def refill(match: DuelState, player: int) -> None:
    """As a turn starts."""
    pool, settings = match.seats[player].resources, match.settings
    if pool[SLOTS] < settings["max_mana"]:
        pool[SLOTS] = min(settings["max_mana"], pool[SLOTS] + settings["mana_per_turn"])
    mana = pool[SLOTS] + (settings["second_player_mana"] if match.turn == 2 else 0)
    pool[MANA] = (
        max(0, mana + standing.allowance(match, player, MANA)) if "allowance" in match.rules else mana
    )
    _tell(match, player)


def _tell(match: DuelState, player: int) -> None:
    if match.log is not None:
        pool = match.seats[player].resources
        slots = "1 mana slot" if pool[SLOTS] == 1 else "{slots} mana slots"
        match.tell(
            f"{{player}} had {{now}} mana and {slots}.",
            player=player,
            now=pool[MANA],
            slots=pool[SLOTS],
            event="resource",
        )


def pay(match: DuelState, player: int, price: int) -> None:
    match.seats[player].resources[MANA] -= price
    if price and "spend resource" in match.heard:
        events.emit(match, "spend resource", player=player, detail=MANA, amount=price)


def lapse(match: DuelState, player: int) -> None:
    """Mana that has no slot is for its turn only."""
    pool = match.seats[player].resources
    pool[MANA] = min(pool[MANA], pool[SLOTS])


def _held(match: DuelState, player: int, name: str) -> int:
    pool = match.seats[player].resources
    return max(0, pool[SLOTS] - pool[MANA]) if name in (_EMPTY, _SPENT) else pool.get(name, 0)


@VERBS.reads(x.Resource)
def _resource(match: DuelState, run: Run, node: x.Resource) -> int:
    return sum(_held(match, player, node.name) for player in reading.players(match, run, node.player))


def _gain(match: DuelState, player: int, name: str, size: int) -> int:
    pool = match.seats[player].resources
    event = Happening("gain resource", player=player, detail=SLOTS if name == _EMPTY else name, amount=size)
    size = events.modified_amount(match, event)
    if name == _SPENT:
        return _lose(match, player, MANA, size)
    size = max(
        0, min(size, LARGEST - pool[MANA] if name == MANA else match.settings["max_mana"] - pool[SLOTS])
    )
    pool[SLOTS] += size * (name != MANA)
    pool[MANA] += size * (name != _EMPTY)
    if size:
        events.announce(match, event._replace(amount=size))
    return size


def _lose(match: DuelState, player: int, name: str, size: int) -> int:
    pool, size = match.seats[player].resources, min(size, _held(match, player, name))
    if name in (SLOTS, _EMPTY):
        pool[MANA] -= max(0, size - _held(match, player, _EMPTY))
        pool[SLOTS] -= size
    else:
        pool[MANA] += size if name == _SPENT else -size
    return size


@VERBS.runs(s.ChangeResource)
def _change(match: DuelState, run: Run, step: s.ChangeResource) -> None:
    if step.name not in _KINDS:
        verbs.CORE.runners[s.ChangeResource](match, run, step)
        return
    asked, total = reading.amount(match, run, step.amount), 0
    for player in reading.players(match, run, step.player):
        has = _held(match, player, step.name)
        size = has if isinstance(step.amount, x.Everything) else asked
        if step.mode == "gain":
            total += _gain(match, player, step.name, size)
        elif step.mode == "spend" and size <= has and step.name == MANA:
            pay(match, player, size)
            total += size
        elif step.mode != "spend" or size <= has:
            total += _lose(match, player, step.name, size)
        _tell(match, player)
    if step.mode == "steal":
        _gain(match, run.player, step.name, total)
        _tell(match, run.player)
    verbs.keep(run, step.result, total)


@VERBS.can(s.ChangeResource)
def _can_change(match: DuelState, run: Run, step: s.ChangeResource) -> bool:
    if step.mode == "gain" or isinstance(step.amount, x.Everything):
        return True
    size, payers = reading.amount(match, run, step.amount), reading.players(match, run, step.player)
    return all(_held(match, player, step.name) >= size for player in payers)
