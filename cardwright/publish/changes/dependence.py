"""Whether two steps, or two standing rules, give the same result in either order.

Each is reduced to the parts of a match that it reads and changes. Whatever isn't described here is taken to
change everything, so an unknown step is never moved.
"""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import rules, steps
from cardwright.effects.node import Node
from cardwright.effects.walk import walk

Path = tuple[str, ...]
"""A part of a match. It includes every path that it begins."""

_EVERYTHING: Path = ()
_UNITS: Path = ("units",)
_BOARD, _STATS, _STATUSES, _GEMS = (("units", part) for part in ("board", "stats", "statuses", "gems"))
_LIFE, _ARMOR = (*_STATS, "life"), (*_STATS, "armor")
_CARDS, _STORM, _RULES, _KEYWORDS = ("cards",), ("storm",), ("rules",), ("keywords",)
_KNOWLEDGE, _FIRST_TARGET = ("knowledge",), ("first target",)

_STAT_PATHS: dict[str, Path] = {
    **dict.fromkeys(("life", "health", "maximum", "damage"), _LIFE),
    **dict.fromkeys(("statuses", "negative statuses", "positive statuses"), _STATUSES),
    "strength": _STATS,
    "gems": _GEMS,
    "breaking point": _UNITS,
}
_STATUS_BEARS_ON: dict[str, tuple[Path, ...]] = {
    **dict.fromkeys(("poison", "death's mark", "disease", "hunter's mark", "web", "enchant", "enrage"), ()),
    **dict.fromkeys(("barrier", "mana burn", "stun"), (_BOARD,)),  # as damage changes it, and healing doesn't
    "burn": ((*_STATUSES, "freeze"), (*_STATUSES, "entangle")),
    "entangle": ((*_STATS, "attack"),),
    "freeze": (_GEMS,),
    "silence": (_GEMS,),
}
_CHANGES_DAMAGE = ("ignore barrier", "ignore immunity", "lethal poison")
_MOVES = ("attack", "be attacked", "block", "be blocked", "cast", "swap")
READERS = (ex.Ref, ex.Value, ex.CoinShows, ex.Rolled, steps.Table)
"""The nodes that read their `var`. Any other sets it."""
_READS_NOTHING = (
    *(ex.This, ex.Bearer, ex.Participant, ex.Owner, ex.Units, ex.Subset, ex.Together, ex.Among, ex.Shares),
    *(
        ex.Either,
        ex.Fails,
        ex.Not,
        ex.AllOf,
        ex.AnyOf,
        ex.Compare,
        ex.TurnOf,
        ex.InPhase,
        ex.Chance,
        ex.Throw,
    ),
    *(ex.Number, ex.Between, ex.Everything, ex.EventAmount, ex.Sum, ex.Difference, ex.Per, ex.Times, ex.Half),
    *(ex.Capped, steps.Duration, steps.If, steps.Repeat, steps.Entry, steps.Apply, ex.Named),
)


class Touch(NamedTuple):
    how: Literal["reads", "adds", "changes"]
    """Additions to one part come to the same in any order."""
    path: Path
    side: str = "both"

    def clashes(self, other: "Touch") -> bool:
        return (
            (self.how != other.how or self.how == "changes")
            and (self.side == other.side or "both" in (self.side, other.side))
            and all(a == b for a, b in zip(self.path, other.path, strict=False))
        )


def clash(first: frozenset[Touch], second: frozenset[Touch]) -> bool:
    return any(a.clashes(b) for a in first for b in second)


def _stat(name: str) -> Path:
    return _STAT_PATHS.get(name, (*_STATS, name))


def _variable(number: int) -> Path:
    return ("variables", str(number))


def _player(who: ex.Player) -> str:
    return who if isinstance(who, str) else "both"


class Footprints:
    """Of the parts of one ability. A status that the project has `redefined` may do anything."""

    def __init__(self, setters: Mapping[int, Node], is_activated: bool, redefined: frozenset[str]) -> None:
        self._redefined = redefined
        self._setters = setters
        self._is_activated = is_activated

    def of(self, part: object) -> frozenset[Touch]:
        return frozenset(touch for node in walk(part) for touch in self._of_node(node))

    def _origin(self, things: Node) -> Node:
        """The selector or area that some things were taken from."""
        if isinstance(things, ex.Ref) and things.var in self._setters:
            return self._origin(self._setters[things.var])
        if isinstance(things, steps.Choose | steps.ForEach):
            return self._origin(things.among)
        return self._origin(things.of) if isinstance(things, ex.Subset) else things

    def _side(self, things: Node) -> str:
        match self._origin(things):
            case ex.This() | ex.Bearer():
                return "you"
            case ex.Units(side=side) | ex.Column(side=side) | steps.ChooseArea(side=side):
                return side
            case ex.Cards(player=player):
                return _player(player)
        return "both"

    def _of_node(self, node: Node) -> Iterator[Touch]:
        if (result := getattr(node, "result", None)) is not None:
            yield Touch("changes", _variable(result))
        if (var := getattr(node, "var", None)) is not None:
            yield Touch("reads" if isinstance(node, READERS) else "changes", _variable(var))
        if isinstance(node, (*_READS_NOTHING, *READERS)):
            return
        touches = self._read(node) or self._picked(node) or self._done(node) or self._ruled(node)
        yield from touches or [Touch("changes", _EVERYTHING)]

    def _read(self, node: Node) -> list[Touch]:
        match node:
            case ex.Stat(stat=stat, of=things):
                return [Touch("reads", path, self._side(things)) for path in (_stat(stat), _BOARD, _RULES)]
            case ex.Measures(stat=stat):
                return [Touch("reads", _stat(stat)), Touch("reads", _RULES)]
            case ex.Count(of=things) | ex.Matches(subject=things):
                return [Touch("reads", _BOARD, self._side(things))]
            case ex.Room():
                return [Touch("reads", _RULES)]
            case ex.Variety(of=things):
                return [Touch("reads", _BOARD, self._side(things)), Touch("reads", _RULES)]
            case ex.Has(aspect="status"):
                return [Touch("reads", _STATUSES)]
            case ex.Has(aspect="line") | ex.Near() | ex.Column() | ex.EmptyColumns():
                return [Touch("reads", _BOARD)]
            case ex.Has(aspect=aspect):
                return [Touch("reads", _KEYWORDS if aspect == "keyword" else _RULES)]
            case ex.State() | ex.Attached():
                return [Touch("reads", _UNITS), Touch("reads", _CARDS)]
            case ex.Cards(player=who) | ex.Depth(player=who):
                # The dead go to the discard pile, and their Gems under the Gem Deck.
                return [Touch("reads", path, _player(who)) for path in (_CARDS, _BOARD, _GEMS)]
            case ex.Resource(name=name, player=who):
                return [Touch("reads", ("resources", name), _player(who))]
            case ex.StormActive():
                return [Touch("reads", _STORM)]
        return []

    def _picked(self, node: Node) -> list[Touch]:
        match node:
            case steps.Choose(among=things):
                side = self._side(things)
                touches = [Touch("reads", _BOARD, side), Touch("reads", _RULES)]
                if node.pick in ("highest", "lowest"):
                    touches.append(Touch("reads", _stat(node.by or "strength"), side))
                if node.pick == "chosen":
                    touches.append(Touch("reads", _KNOWLEDGE))
                if node.pick == "chosen" and self._is_activated:
                    # The ability can't be used without its first target, and there is always some unit.
                    is_sure = isinstance(things, ex.Units) and not things.where
                    touches.append(Touch("reads" if is_sure else "changes", _FIRST_TARGET))
                if any(isinstance(part, ex.Cards) for part in walk(things)):
                    touches.append(Touch("changes", _CARDS, side))
                return touches
            case steps.ChooseArea(side=side):
                return [Touch("reads", _BOARD, side), Touch("reads", _KNOWLEDGE)]
            case steps.ForEach(among=things):
                return [Touch("reads", _BOARD, self._side(things))]
            case steps.Modes() | steps.ChooseColor():
                return [Touch("reads", _KNOWLEDGE)]
            case steps.Roll() | steps.Flip():
                return [Touch("adds", _KNOWLEDGE)]
        return []

    def _done(self, node: Node) -> list[Touch]:
        match node:
            case steps.Inflict(status=status) if status in self._redefined:
                return []
            case steps.RemoveStatus() | steps.InflictRandom() if self._redefined:
                return []
            case steps.Damage(to=things):
                paths: tuple[Path, ...] = (_LIFE, _ARMOR, _BOARD)
                touches = [Touch("changes", path, self._side(things)) for path in paths]
            case steps.Heal(to=things, stat=stat):
                touches = [Touch("changes", _stat(stat), self._side(things))]
            case steps.ChangeStat(to=things, stat=stat, mode="gain"):
                touches = [Touch("adds", _stat(stat), self._side(things))]
            case steps.ChangeStat(to=things, stat=stat):
                touches = self._lowered(stat, things)
            case steps.TransferStat():
                gained = Touch("adds", _stat(node.becomes), self._side(node.to))
                touches = [*self._lowered(node.stat, node.source), gained]
            case steps.Inflict(to=things, status=status):
                side, paths = self._side(things), _STATUS_BEARS_ON.get(status, (_UNITS,))
                touches = [
                    Touch("changes", (*_STATUSES, status), side),
                    *(Touch("reads", p, side) for p in paths),
                ]
            case steps.RemoveStatus(of=things, which="negative"):
                # Ending Entangle lets Attack be raised.
                paths = (_STATUSES, (*_STATS, "attack"))
                touches = [Touch("changes", path, self._side(things)) for path in paths]
            case steps.RemoveStatus(of=things) | steps.InflictRandom(to=things) | steps.Destroy(what=things):
                touches = [Touch("changes", _UNITS, self._side(things))]
            case steps.Draw(player=who):
                touches = [Touch("adds", (*_CARDS, "hand"), _player(who))]
            case steps.Pool(player=who):
                touches = [Touch("adds", (*_CARDS, "pond"), _player(who))]
            case steps.Move(what=things) if isinstance(self._origin(things), ex.Cards):
                touches = [Touch("changes", _CARDS, "both" if "pond" in node.to else self._side(things))]
            case steps.ChangeResource(name=name, mode=mode, player=who):
                side = "both" if mode == "steal" else _player(who)
                touches = [Touch("adds" if mode == "gain" else "changes", ("resources", name), side)]
            case steps.StartStorm() | steps.ExtendStorm() | steps.EndStorm():
                touches = [Touch("changes", _STORM)]
            case _:
                return []
        return [*touches, Touch("reads", _RULES)]

    def _lowered(self, stat: str, things: Node) -> list[Touch]:
        paths = (_LIFE, _BOARD) if _stat(stat) == _LIFE else (_stat(stat),)
        return [Touch("changes", path, self._side(things)) for path in paths]

    def _ruled(self, node: Node) -> list[Touch]:
        match node:
            case rules.Permission(keyword=keyword) if keyword not in _CHANGES_DAMAGE:
                return [Touch("adds", _KEYWORDS)]
            case rules.Restriction(deed=deed) if deed in _MOVES:
                return [Touch("adds", _KEYWORDS)]
            case rules.StatBonus(who=things, stat=stat, base=base):
                return [Touch("changes" if base else "adds", _stat(stat), self._side(things))]
            case rules.Permission() | rules.Restriction() | rules.Immunity() | rules.PlayerRestriction():
                return [Touch("adds", _RULES)]
        return []
