"""What an effect reads of Columns, Gems and Storms."""

from collections.abc import Sequence

from cardwright.effects import expressions as x
from cardwright.engine.gow import board, gems
from cardwright.engine.gow.state import Area, GowState
from cardwright.engine.reading import equipment, kept, passes, players, select
from cardwright.engine.state import Run
from cardwright.engine.table import Verbs

READERS = Verbs()


@READERS.reads(x.Column)
def _column(match: GowState, run: Run, node: x.Column) -> Sequence[int]:
    def wanted(thing: int) -> bool:
        return passes(match, run, node.where, thing)

    parts = [
        board.column_area(match, player, match.geometry.column_of(unit.slot), wanted)
        if unit.slot >= board.FRONT
        else ()
        for unit in filter(None, map(match.last_seen, select(match, run, node.of)))
        for player in players(match, run, node.side)
    ]
    if len(parts) == 1:
        return parts[0]
    area = Area(dict.fromkeys(thing for part in parts for thing in part))
    area.is_column = True
    return area


@READERS.reads(x.Subset)
def _subset(match: GowState, run: Run, node: x.Subset) -> Sequence[int]:
    """Part of an area is still hit as one."""
    things = select(match, run, node.of)
    if not (node.where and isinstance(things, Area)):
        return kept(match, run, things, node.where)
    area = Area(kept(match, run, things, node.where))
    area.is_column, area.beyond = things.is_column, tuple(kept(match, run, things.beyond, node.where))
    return area


@READERS.reads(x.Attached)
def _attached(match: GowState, run: Run, node: x.Attached) -> Sequence[int]:
    if node.what != "gems":
        return equipment(match, run, node)
    units = filter(None, map(match.last_seen, select(match, run, node.to)))
    found = dict.fromkeys(gem for unit in units for gem in match.wielder(unit).gems)
    return kept(match, run, list(found), node.where)


@READERS.reads(x.EmptyColumns)
def _empty_columns(match: GowState, run: Run, node: x.EmptyColumns) -> int:
    return sum(len(board.layout(match, player).gaps) for player in players(match, run, node.side))


@READERS.reads(x.Room)
def _room(match: GowState, run: Run, node: x.Room) -> int:
    return sum(
        max(0, gems.pond_size(match, player) - len(match.seats[player].piles["pond"]))
        for player in players(match, run, node.side)
    )


@READERS.reads(x.StormActive)
def _storm(match: GowState, run: Run, node: x.StormActive) -> bool:
    return match.storm is not None and (not node.kinds or match.storm.kind in node.kinds)
