"""A project's own keywords in play: the abilities that they give, and the instructions that they name."""

from collections.abc import Iterator, Sequence
from typing import get_args

from cardwright.effects import steps as s
from cardwright.effects.expressions import Attached, Cards, This, Units
from cardwright.effects.rules import Bestow, Grant, Keyword
from cardwright.engine import events, reading, resolving, standing
from cardwright.engine.cards import CardAbility
from cardwright.engine.match import Match
from cardwright.engine.state import Run, Standing, Unit
from cardwright.engine.table import Verbs

VERBS = Verbs()
_THINGS, _RULES = 1 << 20, 1 << 10
BUILT_IN = frozenset(get_args(Keyword))


def bestowed(match: Match, entries: Sequence[Standing]) -> Iterator[Standing]:
    """What each `bestow` rule would give each unit. Whether it covers the unit is read when someone asks."""
    for giver in entries:
        if giver.gifts is None:
            giver.gifts = {}
        for unit in _within_reach(match, giver):
            if (given := giver.gifts.get((unit.id, unit.player))) is None:
                giver.gifts[unit.id, unit.player] = given = _given(giver, unit)
            yield from given
            for entry in given:
                if entry.key == "bestow":
                    yield from bestowed(match, (entry,))


def _given(giver: Standing, unit: Unit) -> list[Standing]:
    abilities = giver.run.ability.bestowed(giver.rule)
    rules = [(rule, ability) for ability in abilities for rule in standing.rules_of(ability.part)]
    # A serial outlasts reindexing, and is below 0 so that it meets none of the match's.
    first = -(abs(giver.serial) * _THINGS + unit.id) * _RULES
    return [
        Standing(standing.key_of(rule), rule, _holders_run(giver, unit, ability), first - at, giver=giver)
        for at, (rule, ability) in enumerate(rules)
    ]


def _within_reach(match: Match, giver: Standing) -> list[Unit]:
    """Those that a rule could come to cover before the rules are next indexed."""
    who, units = giver.rule.who, match.units
    if type(who) is This:
        return [units[giver.run.source]] if giver.run.source in units else []
    if type(who) in (Attached, Cards):
        return [
            u for u in units.values() if u.bearer is not None and (u.bearer == u.id) == (type(who) is Cards)
        ]
    side = who.side if type(who) is Units else "both"
    return [u for u in units.values() if u.bearer is None and reading.is_side(giver.run, side, u.player)]


def _holders_run(giver: Standing, unit: Unit, ability: CardAbility) -> Run:
    """It keeps the amount that was worked out when the keyword was given."""
    run = Run(unit.id, unit.player, ability)
    run.vars = giver.run.vars.copy()
    return run


def is_given(match: Match, giver: Standing, thing: int) -> bool:
    if type(giver.rule.who) is Cards and thing in match.units and match.units[thing].bearer != thing:
        # What the cards of a pile have, one keeps only while it is being cast.
        return False
    return standing.is_live(match, giver, thing) and (
        type(giver.rule) is Grant or not is_lost(match, thing, giver.rule.keyword, giver)
    )


def is_lost(match: Match, thing: int, keyword: str, giver: Standing | None = None) -> bool:
    """An instruction takes away what a unit has by then, and not what it is given later."""
    given_at = giver.serial if giver and giver.applied else 0
    return any(
        entry.rule.detail == keyword and (entry.serial > given_at or not entry.applied)
        for entry in standing.covering(match, "have keyword", thing)
    )


def has(match: Match, thing: int, keyword: str) -> bool:
    """Whether a card prints a keyword or was given it, be it the project's or the game's."""
    if keyword in match.cards[thing].keywords and not is_lost(match, thing, keyword):
        return True
    return is_bestowed(match, thing, keyword) or (
        keyword in BUILT_IN and standing.permitted(match, thing, keyword)
    )


def is_bestowed(match: Match, thing: int, keyword: str) -> bool:
    """Whether a standing rule gives a unit a keyword just now."""
    return any(
        type(giver.rule) is Bestow and giver.rule.keyword == keyword and is_given(match, giver, thing)
        for giver in match.rules.get("bestow", ())
    )


def announce_gift(match: Match, entry: Standing) -> None:
    for thing in reading.select(match, entry.run, entry.rule.who):
        match.tell("{0} gained {keyword}.", thing, keyword=entry.rule.keyword.title(), event="gain keyword")
        events.announce(
            match, events.acting(match, "gain keyword", entry.run.source, thing, entry.rule.keyword)
        )


@VERBS.runs(s.Perform)
def _perform(match: Match, run: Run, step: s.Perform) -> None:
    doers = (run.source,) if step.by is None else reading.select(match, run, step.by)
    if step.by is not None and not any(doer in match.units for doer in doers):
        return
    size = 0 if step.amount is None else reading.amount(match, run, step.amount)
    targets = () if step.target is None else tuple(reading.select(match, run, step.target))
    match.push(_performed, step.keyword, size, targets, doers[0])
    match.push(resolving.run_steps, step.steps)


def _performed(match: Match, keyword: str, size: int, targets: tuple[int, ...], doer: int) -> None:
    run = match.runs[-1]
    unit = None if doer == run.source else match.last_seen(doer)
    player = run.player if unit is None else unit.player
    event = events.acting(match, "keyword", doer, None, keyword, size)._replace(player=player)
    events.announce(match, event)
    for thing in targets:
        events.announce(match, event._replace(kind="keyword target", target=thing))


@VERBS.can(s.Perform)
def _can_perform(match: Match, run: Run, step: s.Perform) -> bool:
    return resolving.can_do(match, run, step.steps)
