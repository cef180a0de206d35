"""What a selector may hold, as far as that is known before a match."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from cardwright.checks.lints.games import Game
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.node import Node

OURS, THEIRS = frozenset({"you"}), frozenset({"opponent"})
EITHER = OURS | THEIRS
_IN_NO_ROW = x.Has("line", "row")
_JUST_ONE = (x.Number(1), x.Number(1, False))
_SETTERS = frozenset({s.Choose, s.ChooseArea, s.ForEach, s.PickUp, s.Roll})


class Reach(NamedTuple):
    sides: frozenset[str] = EITHER
    where: tuple[x.Filter, ...] = ()
    """Filters that everything in it passes."""
    kind: Literal["self", "units", "cards"] = "units"
    """`self` is this card or its bearer. `cards` covers Gems and equipment too."""
    many: bool = False

    def narrowed(self, where: tuple[x.Filter, ...]) -> "Reach":
        sides = self.sides
        for test in where:
            if isinstance(test, x.Has) and test.aspect == "side":
                sides &= {test.value}
        return Reach(sides, self.where + where, self.kind, self.many)


def sides_of(player: x.Player) -> frozenset[str]:
    return OURS if player == "you" else THEIRS if player == "opponent" else EITHER


class Bindings:
    """Traces variables and "it" back to the words that they stand for."""

    def __init__(self, nodes: Iterable[Any]) -> None:
        self.setters: dict[int, Node] = {}
        self._events: list[x.Event] = []
        for node in nodes:
            if type(node) is x.Event:
                self._events.append(node)
            elif type(node) in _SETTERS:
                self.setters[node.var] = node
            elif (result := getattr(node, "result", None)) is not None:
                self.setters[result] = node

    def setter(self, selector: x.Selector) -> Node | None:
        return self.setters.get(selector.var) if isinstance(selector, x.Ref) else None

    def reach(self, selector: x.Selector | None) -> Reach:
        """None stands for the part of an event that its pattern leaves open."""
        match selector:
            case x.This() | x.Bearer():
                return Reach(OURS, kind="self")
            case x.Units() | x.Column():
                return Reach(sides_of(selector.side), many=True).narrowed(selector.where)
            case x.Cards():
                return Reach(sides_of(selector.player), selector.where, "cards", many=True)
            case x.Attached():
                return Reach(self.reach(selector.to).sides, selector.where, "cards", many=True)
            case x.Subset():
                return self.reach(selector.of).narrowed(selector.where)
            case x.Together():
                return _joined([self.reach(part) for part in selector.parts])
            case x.Ref():
                return self._held(self.setter(selector))
            case x.Participant() if self._events:
                named = getattr(self._events[0], selector.role)
                # An event's own "it" is of an outer event, of which nothing is known here.
                return Bindings(self.setters.values()).reach(named)._replace(many=False)
        return Reach()

    def _held(self, setter: Node | None) -> Reach:
        match setter:
            case s.Choose():
                many = setter.pick == "all" or setter.count not in _JUST_ONE
                return self.reach(setter.among)._replace(many=many)
            case s.ForEach():
                return self.reach(setter.among)
            case s.ChooseArea():
                where = (*setter.where, _IN_NO_ROW) if setter.shape == "row" else setter.where
                return Reach(sides_of(setter.side), where, many=True)
            case s.Create(to="play"):
                return Reach(sides_of(setter.player), (x.State("token"),), many=True)
            case s.PickUp() | s.Draw() | s.Pool() | s.Create():
                return Reach(sides_of(setter.player), kind="cards")
            case s.Move():
                return self.reach(setter.what)._replace(kind="cards")
            case s.Transform():
                return self.reach(setter.what)._replace(where=(x.State("token"),), kind="units")
            case s.Strike():
                return Reach(THEIRS)
        return Reach()


def _joined(parts: list[Reach]) -> Reach:
    others = [part for part in parts if part.kind != "self"] or parts
    where = tuple(test for test in others[0].where if all(test in part.where for part in others))
    kind = "units" if any(part.kind == "units" for part in others) else others[0].kind
    return Reach(frozenset(side for part in parts for side in part.sides), where, kind, many=True)


def admits_leader(where: Iterable[x.Filter], game: Game) -> bool:
    """Whether some Hero or god could pass these filters."""
    return all(_admits_leader(test, game) for test in where)


def _admits_leader(test: x.Filter, game: Game) -> bool:
    match test:
        case x.Has(aspect="type"):
            return test.value == game.leader
        case x.Has():
            lacking = test == _IN_NO_ROW or (test.aspect, test.value) in game.leader_lacks
            return not lacking and test.aspect not in ("rarity", "card")
        case x.State("token"):
            return False
        case x.Near():
            return test.relation == "opposing"
        case x.Either():
            return any(_admits_leader(option, game) for option in test.filters)
        case x.Fails():
            return test.filter != x.Has("type", game.leader)
    return True


def is_only_leader(reach: Reach, game: Game) -> bool:
    return x.Has("type", game.leader) in reach.where
