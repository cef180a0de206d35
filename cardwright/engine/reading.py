"""Selectors, filters, amounts and conditions: what an effect reads. A game adds readers of its own."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any, get_args

from cardwright.effects import expressions as x
from cardwright.engine import keywords, standing, statuses
from cardwright.engine.match import Match
from cardwright.engine.state import LARGEST, Happening, Run, Unit
from cardwright.engine.table import Verbs

_COMPARE: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def select(match: Match, run: Run, selector: x.Selector) -> Sequence[int]:
    things: Sequence[int] = match.readers[type(selector)](match, run, selector)
    return things


def passes(match: Match, run: Run, filters: tuple[x.Filter, ...], thing: int) -> bool:
    for test in filters:  # noqa: SIM110 (a generator costs more than the test)
        if not match.readers[type(test)](match, run, test, thing):
            return False
    return True


def amount(match: Match, run: Run, value: x.Amount) -> int:
    number: int = match.readers[type(value)](match, run, value)
    return 0 if number < 0 else number if number < LARGEST else LARGEST


def is_true(match: Match, run: Run, condition: x.Condition | None) -> bool:
    return condition is None or match.readers[type(condition)](match, run, condition)


def players(match: Match, run: Run, who: x.Player) -> tuple[int, ...]:
    """The seats that a side or an owner stands for, the turn player first."""
    if who == "you":
        return (run.player,)
    if who == "opponent":
        return (1 - run.player,)
    if isinstance(who, x.Owner):
        return tuple(dict.fromkeys(match.controller(thing) for thing in select(match, run, who.of)))
    return (match.active, 1 - match.active)


def is_side(run: Run, side: str, player: int) -> bool:
    return side == "both" or (player == run.player) == (side == "you")


def holds(match: Match, run: Run, selector: x.Selector, thing: int) -> bool:
    """Whether a selector covers a thing, even one that has just left play or changed zones."""
    if type(selector) is x.This:
        return thing == run.source
    if type(selector) is x.Units:
        unit = match.units.get(thing) or match.gone.get(thing)
        if unit is None or unit.bearer is not None or not is_side(run, selector.side, unit.player):
            return False
        return not selector.where or passes(match, run, selector.where, thing)
    if type(selector) is x.Cards and selector.zone != "relics":
        return (
            match.home(thing) == match.piles.get(selector.zone)
            and match.controller(thing) in players(match, run, selector.player)
            and passes(match, run, selector.where, thing)
        )
    if type(selector) is x.Subset:
        return holds(match, run, selector.of, thing) and passes(match, run, selector.where, thing)
    if type(selector) is x.Together:
        return any(holds(match, run, part, thing) for part in selector.parts)
    if type(selector) is x.Attached and selector.what == "equipment":
        unit = match.last_seen(thing)
        if unit is None or unit.bearer is None:
            return False
        return holds(match, run, selector.to, unit.bearer) and passes(match, run, selector.where, thing)
    return thing in select(match, run, selector)


def _is_caused(event: Happening, cause: str) -> bool:
    if cause == "card effect":
        return event.actor is not None and "attack" not in event.causes
    return cause in event.causes


def fits(match: Match, run: Run, pattern: x.Event, event: Happening, cast_fits: bool = False) -> bool:
    """Whether an event of the pattern's kind matches it. `cast_fits` vouches for its actor and target."""
    if not is_side(run, pattern.player, event.player):
        return False
    if pattern.detail is not None and pattern.detail != event.detail and pattern.detail not in event.causes:
        return False
    if pattern.causes and not any(_is_caused(event, cause) for cause in pattern.causes):
        return False
    if pattern.materials and any(m in event.materials for m in pattern.materials) == pattern.other_materials:
        return False
    return cast_fits or casts(match, run, pattern, event)


def casts(match: Match, run: Run, pattern: x.Event, event: Happening) -> bool:
    """Whether an event's actor and target are those of a pattern."""
    if pattern.target is not None:
        if event.target is None:
            # A draw is changed as a whole, before any card is known.
            if event.kind not in ("draw", "pool"):
                return False
        elif not holds(match, run, pattern.target, event.target):
            return False
    if pattern.actor is None or (event.actor is not None and holds(match, run, pattern.actor, event.actor)):
        return True
    return event.via is not None and holds(match, run, pattern.actor, event.via)


def things_in(run: Run, var: int) -> Sequence[int]:
    value = run.vars.get(var)
    return value if isinstance(value, tuple) else ()


def number_in(run: Run, var: int) -> int:
    value = run.vars.get(var)
    return value if isinstance(value, int) else len(things_in(run, var))


def kept(match: Match, run: Run, things: Sequence[int], where: tuple[x.Filter, ...]) -> Sequence[int]:
    if len(where) == 1:
        test, read = where[0], match.readers[type(where[0])]
        return [thing for thing in things if read(match, run, test, thing)]
    return [thing for thing in things if passes(match, run, where, thing)] if where else things


def _bearer(match: Match, run: Run, _: x.Bearer) -> Sequence[int]:
    unit = match.last_seen(run.source)
    return () if unit is None or unit.bearer is None else (unit.bearer,)


def _participant(match: Match, run: Run, node: x.Participant) -> Sequence[int]:
    thing = None if run.event is None else run.event.actor if node.role == "actor" else run.event.target
    return () if thing is None else (thing,)


def _units(match: Match, run: Run, node: x.Units) -> Sequence[int]:
    if node.side == "both":
        board = match.seats[match.active].board + match.seats[1 - match.active].board
    else:
        board = match.seats[run.player if node.side == "you" else 1 - run.player].board
    return kept(match, run, board, node.where)


def _cards(match: Match, run: Run, node: x.Cards) -> Sequence[int]:
    top = None if node.top is None else amount(match, run, node.top)
    piles = [
        match.seats[player].piles.get(node.zone, [])[:top] for player in players(match, run, node.player)
    ]
    return kept(match, run, [thing for pile in piles for thing in pile], node.where)


def equipment(match: Match, run: Run, node: x.Attached) -> Sequence[int]:
    bearers = filter(None, map(match.last_seen, select(match, run, node.to)))
    gear = [item for unit in bearers for item in unit.gear] if node.what == "equipment" else []
    return kept(match, run, list(dict.fromkeys(gear)), node.where)


SELECTORS: dict[type, Callable[[Match, Run, Any], Sequence[int]]] = {
    x.This: lambda match, run, node: (run.source,),
    x.Bearer: _bearer,
    x.Ref: lambda match, run, node: things_in(run, node.var),
    x.Participant: _participant,
    x.Units: _units,
    x.Cards: _cards,
    x.Attached: equipment,
    x.Subset: lambda match, run, node: kept(match, run, select(match, run, node.of), node.where),
    x.Together: lambda match, run, node: list(
        dict.fromkeys(thing for part in node.parts for thing in select(match, run, part))
    ),
}


def _has(match: Match, run: Run, node: x.Has, thing: int) -> bool:
    aspect, value, card = node.aspect, node.value, match.cards[thing]
    if aspect == "type":
        return match.has(thing, aspect, value)
    if aspect == "status" and match.statuses.names:
        unit = match.last_seen(thing)
        return unit is not None and bool(statuses.held(match, match.wielder(unit), value))
    if aspect == "tag":
        return value in (standing.tags(match, thing) if "kinship" in match.rules else card.tags)
    if aspect == "color":
        return value in card.colors
    if aspect == "side":
        return is_side(run, value, match.controller(thing))
    if aspect == "material":
        return value in standing.materials(match, thing)
    if aspect == "keyword":
        return keywords.has(match, thing, value)
    if aspect in ("card", "rarity"):
        return value == (card.id if aspect == "card" else card.rarity)
    return match.has(thing, aspect, value)


def _state(match: Match, run: Run, node: x.State, thing: int) -> bool:
    state, unit = node.state, match.last_seen(thing)
    if state == "damaged":
        return unit is not None and unit.life < unit.maximum
    if state == "dead":
        return match.is_dead(thing)
    if state == "token":
        return match.cards[thing].token
    if state == "in play":
        return thing in match.units
    if state == "equipped":
        return unit is not None and bool(unit.gear)
    if state == "armed":
        return bool(standing.materials(match, thing))
    if state == "unique":
        return match.cards[thing].unique
    if state in ("picked up", "in hand", "in deck"):
        return match.zones[thing] == state.removeprefix("in ")
    return match.in_state(thing, state)


def _near(match: Match, run: Run, node: x.Near, thing: int) -> bool:
    unit = match.last_seen(thing)
    others = filter(None, map(match.last_seen, select(match, run, node.to)))
    return unit is not None and any(match.is_near(unit, node.relation, other) for other in others)


def _shares(match: Match, run: Run, node: x.Shares, thing: int) -> bool:
    if node.aspect == "card":
        return any(match.cards[thing].id == match.cards[t].id for t in select(match, run, node.other))
    if node.aspect == "side":
        return match.controller(thing) in map(match.controller, select(match, run, node.other))
    if node.aspect == "tag" and "kinship" in match.rules:
        tags = set(standing.tags(match, thing))
        return any(tags.intersection(standing.tags(match, t)) for t in select(match, run, node.other))
    field = "colors" if node.aspect == "color" else "tags"
    own = getattr(match.cards[thing], field)
    if isinstance(node.other, x.Ref) and isinstance(chosen := run.vars.get(node.other.var), str):
        return chosen in own
    others = select(match, run, node.other)
    return any(word in own for other in others for word in getattr(match.cards[other], field))


def _measures(match: Match, run: Run, node: x.Measures, thing: int) -> bool:
    size = match.read_stat(thing, node.stat)
    if node.stat == "rarity" and not size:
        # A card with no rarity is not of a lower one.
        return False
    return _COMPARE[node.comparison](size, amount(match, run, node.amount))


def _looking_back(
    match: Match, run: Run, period: x.Period | None, thing: int | None = None
) -> tuple[tuple[Happening, ...], dict[int, Unit]]:
    """What happened in a period, and how those who have left play since it began last stood."""
    if period is None:
        return match.history, match.gone
    if period == "this game":
        return match.long_ago[0] + match.history, {**match.long_ago[1], **match.gone}
    is_yours = is_side(run, "you", match.active)
    gone = {**match.turn_before_last[1], **match.last_turn[1], **match.gone}
    if period == "since your last turn":
        return (match.last_turn[0] if is_yours else ()) + match.history, gone
    if period == "its last turn" and thing is not None:
        is_ours = passes(match, run, (x.Has("side", "you"),), thing)
        period = "your last turn" if is_ours else "your opponent's last turn"
    is_older = period == ("your last turn" if is_yours else "your opponent's last turn")
    return (match.turn_before_last if is_older else match.last_turn)[0], gone


def _took_part(match: Match, run: Run, node: x.TookPart, thing: int) -> bool:
    history = (
        match.history[run.began :] if node.this_way else _looking_back(match, run, node.period, thing)[0]
    )
    return any(
        event.kind == node.kind
        and thing in ((event.actor, event.via) if node.role == "actor" else (event.target,))
        for event in history
    )


def _among(match: Match, run: Run, node: x.Among, thing: int) -> bool:
    if type(node.things) is x.Units and thing in match.gone and thing not in match.units:
        # A Goblin that has just died is still no "ally other than a Goblin".
        return holds(match, run, node.things, thing)
    return thing in select(match, run, node.things)


FILTERS: dict[type, Callable[[Match, Run, Any, int], bool]] = {
    x.Has: _has,
    x.State: _state,
    x.Measures: _measures,
    x.Parity: lambda match, run, node, thing: match.read_stat(thing, node.stat) % 2 == node.odd,
    x.FieldIs: lambda match, run, node, thing: node.value in match.cards[thing].words(node.field),
    x.Near: _near,
    x.Shares: _shares,
    x.TookPart: _took_part,
    x.Among: _among,
    x.Either: lambda match, run, node, thing: any(passes(match, run, (f,), thing) for f in node.filters),
    x.Fails: lambda match, run, node, thing: not passes(match, run, (node.filter,), thing),
}


def _between(match: Match, run: Run, node: x.Between) -> int:
    low, high = sorted((amount(match, run, node.low), amount(match, run, node.high)))
    return low + match.chance.below(high - low + 1)


def _tally(match: Match, run: Run, node: x.Tally) -> int:
    gone = match.gone
    history, match.gone = _looking_back(match, run, node.period)
    if node.since and not is_side(run, node.since, match.active):
        # Those who left play last turn answer as they then stood.
        history, match.gone = match.last_turn[0] + history, {**match.last_turn[1], **gone}
    count = sum(event.kind == node.event.kind and fits(match, run, node.event, event) for event in history)
    match.gone = gone
    return count


def _depth(match: Match, run: Run, node: x.Depth) -> int:
    deck = match.seats[players(match, run, node.player)[0]].piles["deck"]
    return next((at for at, card in enumerate(deck, 1) if passes(match, run, node.where, card)), len(deck))


def _divided(number: int, by: int, rounding: str) -> int:
    return -(-number // by) if rounding == "up" else number // by


def _per(match: Match, run: Run, node: x.Per) -> int:
    groups = _divided(amount(match, run, node.of), amount(match, run, node.group) or 1, node.rounding)
    return amount(match, run, node.each) * groups


def _variety(match: Match, run: Run, node: x.Variety) -> int:
    things = select(match, run, node.of)
    if node.aspect == "card":
        return len({match.cards[thing].id for thing in things})
    if node.aspect == "color":
        return len({color for thing in things for color in match.cards[thing].colors})
    return len({tag for thing in things for tag in standing.tags(match, thing)})


AMOUNTS: dict[type, Callable[[Match, Run, Any], int]] = {
    x.Number: lambda match, run, node: node.value if run.numbers is None or not node.printed else run.numbers,
    x.Between: _between,
    x.Everything: lambda match, run, node: LARGEST,
    x.Count: lambda match, run, node: len(select(match, run, node.of)),
    x.Stat: lambda match, run, node: sum(match.read_stat(t, node.stat) for t in select(match, run, node.of)),
    x.Resource: lambda match, run, node: sum(
        match.seats[player].resources.get(node.name, 0) for player in players(match, run, node.player)
    ),
    x.Variety: _variety,
    x.Depth: _depth,
    x.Value: lambda match, run, node: number_in(run, node.var),
    x.EventAmount: lambda match, run, node: 0 if run.event is None else run.event.amount,
    x.Tally: _tally,
    x.Sum: lambda match, run, node: sum(amount(match, run, term) for term in node.terms),
    x.Difference: lambda match, run, node: max(
        0, amount(match, run, node.of) - amount(match, run, node.less)
    ),
    x.Per: _per,
    x.Times: lambda match, run, node: node.factor * amount(match, run, node.of),
    x.Half: lambda match, run, node: _divided(amount(match, run, node.of), 2, node.rounding),
    x.Capped: lambda match, run, node: min(amount(match, run, node.of), amount(match, run, node.most)),
}


def _coin_shows(match: Match, run: Run, node: x.CoinShows) -> bool:
    return node.var in run.vars and (number_in(run, node.var) > 0) == (node.face == "heads")


def _throw(match: Match, run: Run, node: x.Throw) -> bool:
    if node.of == "coin":
        result = int(match.chance.heads(match.name(run.source)))
        match.tell("{0} flipped {faces}.", run.source, faces="heads" if result else "tails", event="roll")
    else:
        result = match.chance.die(match.name(run.source))
        match.tell("{0} rolled {total}.", run.source, total=result, event="roll")
    return result in node.results


CONDITIONS: dict[type, Callable[[Match, Run, Any], bool]] = {
    x.Matches: lambda match, run, node: any(
        passes(match, run, node.where, thing) for thing in select(match, run, node.subject)
    ),
    x.Compare: lambda match, run, node: _COMPARE[node.comparison](
        amount(match, run, node.left), amount(match, run, node.right)
    ),
    x.TurnOf: lambda match, run, node: is_side(run, node.player, match.active),
    x.Chance: lambda match, run, node: match.chance.below(100) < amount(match, run, node.percent),
    x.CoinShows: _coin_shows,
    x.Throw: _throw,
    x.Rolled: lambda match, run, node: number_in(run, node.var) in node.results,
    x.Named: lambda match, run, node: is_true(match, run, node.condition),
    x.Not: lambda match, run, node: not is_true(match, run, node.condition),
    x.AllOf: lambda match, run, node: all(is_true(match, run, part) for part in node.conditions),
    x.AnyOf: lambda match, run, node: any(is_true(match, run, part) for part in node.conditions),
}

READERS = Verbs()
# A notion that a game lacks is nothing there: no things, none of it, and never true.
READERS.readers.update(dict.fromkeys(get_args(x.Selector), lambda *_: ()))
READERS.readers.update(dict.fromkeys(get_args(x.Filter | x.Amount | x.Condition), lambda *_: 0))
READERS.readers.update({**SELECTORS, **FILTERS, **AMOUNTS, **CONDITIONS})
