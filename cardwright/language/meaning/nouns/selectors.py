"""Builds selectors and filters in one form, whatever the wording."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.meaning.scope import Scope

_ORDER = ("state", "status", "line", "rarity", "color", "kingdom", "tag", "card", "type")


def negated(filter: ex.Filter) -> ex.Filter:
    return filter.filter if isinstance(filter, ex.Fails) else ex.Fails(filter)


def other_than(selector: ex.Selector) -> ex.Filter:
    return ex.Fails(ex.Among(selector))


def _rank(filter: ex.Filter) -> tuple[int, str]:
    name = filter.aspect if isinstance(filter, ex.Has) else filter.op
    return (_ORDER.index(name) if name in _ORDER else len(_ORDER), repr(filter))


def ordered(filters: Iterable[ex.Filter]) -> tuple[ex.Filter, ...]:
    found = tuple(filters)
    return tuple(sorted(set(found), key=_rank)) if len(found) > 1 else found


def either(options: Iterable[ex.Filter]) -> ex.Filter:
    flat = ordered(
        f for option in options for f in (option.filters if isinstance(option, ex.Either) else (option,))
    )
    return flat[0] if len(flat) == 1 else ex.Either(flat)


def filters_of(selector: ex.Selector | None) -> tuple[ex.Filter, ...]:
    return getattr(selector, "where", ())


def subset(selector: ex.Selector, where: Sequence[ex.Filter]) -> ex.Selector:
    if isinstance(selector, ex.Together):
        return ex.Together(tuple(subset(part, where) for part in selector.parts))
    if isinstance(selector, ex.Units | ex.Subset | ex.Attached | ex.Cards):
        return replace(selector, where=ordered([*selector.where, *where]))
    return ex.Subset(selector, ordered(where)) if where else selector


def unite(scope: Scope, selectors: Sequence[ex.Selector]) -> ex.Selector:
    """One selector for several, as plain as can be: "a Troop or Hero" is just a unit."""
    if len(selectors) == 1:
        return selectors[0]
    alike = [s for s in selectors if isinstance(s, ex.Units | ex.Cards | ex.Subset | ex.Column)]
    if len(alike) == len(selectors):
        common = set.intersection(*(set(selector.where) for selector in alike))
        rests = [set(selector.where) - common for selector in alike]
        if len({replace(s, where=()) for s in alike}) == 1 and all(len(rest) <= 1 for rest in rests):
            options = {filter for rest in rests for filter in rest}
            every_unit = {ex.Has("type", scope.dialect.leader), ex.Has("type", scope.dialect.fighter)}
            if all(rests) and (options != every_unit or isinstance(alike[0], ex.Cards)):
                common.add(either(options))
            return replace(alike[0], where=ordered(common))
        if all(isinstance(selector, ex.Units) for selector in alike) and not any(rests):
            return ex.Units("both", ordered(common))
    return ex.Together(tuple(selectors))
