"""Events: changed or replaced as they are proposed, and answered by triggers once they have happened."""

from collections.abc import Iterable, Sequence

from cardwright.effects.abilities import Continuous
from cardwright.effects.expressions import AllOf, Condition, This, Throw
from cardwright.effects.rules import MARKS
from cardwright.engine import reading, resolving, standing, statuses
from cardwright.engine.match import Match
from cardwright.engine.state import LARGEST, Frame, Happening, Run, Standing

_LESSENING = ("halve", "subtract", "cap", "absorb", "spare")
_ORDER = ("unpreventable", "prevent", *MARKS, "add", "multiply", *_LESSENING)
_OFF_THE_BOARD = frozenset(("directions", "play", "draw", "discard", "recycle"))


def emit(
    match: Match,
    kind: str,
    actor: int | None = None,
    target: int | None = None,
    *,
    player: int | None = None,
    detail: str | None = None,
    amount: int = 0,
) -> None:
    """Announce that something has happened. Its triggers wait for `resolving.settle`."""
    if kind in match.heard and (
        "on " + kind in match.rules or kind in _OFF_THE_BOARD or kind in match.remembered
    ):
        announce(
            match, Happening(kind, actor, target, match.active if player is None else player, detail, amount)
        )


def acting(
    match: Match,
    kind: str,
    source: int | None,
    target: int | None = None,
    detail: str | None = None,
    amount: int = 0,
    causes: tuple[str, ...] = (),
) -> Happening:
    """An event of a card's doing. What a Weapon or an item does, its bearer does too."""
    unit = None if source is None else match.last_seen(source)
    if unit is None or unit.bearer is None:
        return Happening(kind, source, target, match.active, detail, amount, causes)
    return Happening(kind, unit.bearer, target, match.active, detail, amount, causes, via=source)


def foresee(match: Match, event: Happening) -> Sequence[int]:
    """The triggers whose actor and target fit just before an event that may change them."""
    entries = match.rules.get("on " + event.kind)
    if not entries:
        return ()
    return [entry.serial for entry in entries if reading.casts(match, entry.run, entry.rule.event, event)]


def announce(
    match: Match, event: Happening, foreseen: Sequence[int] = (), departed: Iterable[Standing] = ()
) -> None:
    """Raise an event's triggers: those in play, and those of cards that have `departed` in it."""
    kind = event.kind
    if kind not in match.heard:
        return
    if kind in match.remembered:
        match.history += (event,)
    key = "on " + kind
    entries = match.rules.get(key, ())
    if departed:
        entries += tuple(entry for entry in departed if entry.key == key)
    elif (
        kind in _OFF_THE_BOARD
        and event.target is not None
        and event.target not in match.units
        and kind in match.cards[event.target].hears
    ):
        own = standing.printed_rules(match, event.target, match.owners[event.target])
        entries += tuple(
            entry
            for entry in own
            if entry.key == key and (kind == "directions" or isinstance(entry.rule.event.target, This))
        )
    if not entries:
        return
    answered = []
    for entry in entries:
        run = entry.run
        if kind == "directions" and run.source != event.target:
            continue
        pattern = entry.rule.event
        if type(pattern.target) is This and event.target != run.source:
            continue
        if (
            match.hears(entry, event)
            and reading.fits(match, run, pattern, event, entry.serial in foreseen)
            and run not in answered
            and set_off(match, entry, event)
        ):
            answered.append(run)


def set_off(match: Match, entry: Standing, event: Happening) -> bool:
    """Raise a trigger that fits an event, if it is ready."""
    run = _ready(match, entry, event)
    if run is None:
        return False
    if run.ability.ends_status:
        match.interrupts += ((statuses.lapse, (run.source, run.ability.status)),)
        return True
    match.raised += ((match.trigger_order(run), entry, run),)
    if entry.once:
        standing.end_rule(match, entry.serial)
    return True


def _ready(match: Match, entry: Standing, event: Happening) -> Run | None:
    """A run for a rule that fits an event, if it is on, has a use left and its condition holds."""
    ability = entry.run.ability
    if not entry.applied and not (
        (standing.is_live(match, entry) if type(ability.part) is Continuous else standing.is_on(match, entry))
        and (ability.limit is None or resolving.has_use_left(match, entry.run.about(event)))
    ):
        return None
    run = entry.run.about(event)
    return run if _holds(match, entry, run, entry.rule.condition) else None


def _holds(match: Match, entry: Standing, run: Run, condition: Condition | None) -> bool:
    """A die or a coin that is thrown in vain has still been a use of the ability."""
    if type(condition) is AllOf:
        return all(_holds(match, entry, run, part) for part in condition.conditions)
    holds = reading.is_true(match, run, condition)
    if not holds and type(condition) is Throw and not entry.applied and run.ability.limit:
        resolving.count_use(match, run)
    return holds


def modified(match: Match, event: Happening, factor: int = 1, done: set[int] | None = None) -> Happening:
    """An event after every `modify` rule, and the game's own doubling `factor`, in the order of arithmetic.

    `done` gathers the increases that one carried-over amount has had, so that it gets each only once.
    """
    entries = match.rules.get("modify " + event.kind)
    if not entries:
        return event if factor == 1 else event._replace(amount=event.amount * factor)
    if len(entries) > 1:
        entries = tuple(sorted(entries, key=lambda entry: _ORDER.index(entry.rule.change)))
    for entry in entries:
        change = entry.rule.change
        if factor != 1 and _ORDER.index(change) > _ORDER.index("add"):
            event, factor = event._replace(amount=event.amount * factor), 1
        if event.amount <= 0 or (done is not None and entry.serial in done):
            continue
        if (
            entry.rule.immunity
            and event.target is not None
            and (
                "piercing" in event.causes
                or standing.is_exposed(match, event.target, event.actor)
                or standing.has_lost_immunity(match, event.target, event.materials)
            )
        ):
            continue
        if "unpreventable" in event.causes and change in ("prevent", *_LESSENING) and not entry.rule.immunity:
            continue
        if reading.fits(match, entry.run, entry.rule.event, event) and (run := _ready(match, entry, event)):
            changed = _changed(match, entry, run, event)
            if changed != event:
                event = changed
                _spend(match, entry, run)
                if done is not None and change in ("add", "multiply"):
                    done.add(entry.serial)
    size = min(LARGEST, event.amount * factor)
    return event if size == event.amount else event._replace(amount=size)


def modified_amount(match: Match, event: Happening) -> int:
    return modified(match, event).amount


def _changed(match: Match, entry: Standing, run: Run, event: Happening) -> Happening:
    rule, size = entry.rule, event.amount
    if rule.change in MARKS:
        match.tell("{0} made the damage {kind}.", run.source, kind=rule.change)
        return event._replace(causes=(*event.causes, rule.change))
    by = (
        (2 if rule.change == "multiply" else 0)
        if rule.amount is None
        else reading.amount(match, run, rule.amount)
    )
    if rule.change == "add":
        size += by
    elif rule.change == "multiply":
        size *= by
    elif rule.change == "halve":
        size = (size + (rule.rounding == "up")) // 2
    elif rule.change == "subtract":
        size = max(0, size - by)
    elif rule.change == "cap" and rule.renews:
        counted_for, taken = match.counts.get((entry.serial, event.target), (match.turn, 0))
        taken *= counted_for == match.turn
        size = max(0, min(size, by - taken))
        match.counts[entry.serial, event.target] = (match.turn, taken + size)
    elif rule.change == "cap":
        size = min(size, by)
    elif rule.change == "spare":
        size = size if event.target is None else min(size, max(0, match.stat(event.target, "strength") - by))
    elif rule.change == "absorb":
        period = resolving.period_of(match, run, rule.per) if rule.renews else 0
        counted_for, soaked = match.counts.get(entry.serial, (period, 0))
        soaked *= counted_for == period
        taken = max(0, min(size, by - soaked))
        match.counts[entry.serial] = (period, soaked + taken)
        size -= taken
    else:
        size = 0
    if size != event.amount:
        sentence = "{0} changed the {kind} from {old} to {new}."
        match.tell(sentence, run.source, kind=event.kind, old=event.amount, new=size)
    return event._replace(amount=size)


def _spend(match: Match, entry: Standing, run: Run) -> None:
    if not entry.applied:
        resolving.count_use(match, run)
    elif entry.once and entry.rule.change != "absorb":
        pattern = entry.rule.event
        if pattern.actor is not None and pattern.causes == ("spell",):
            # "Your next Spell deals 2 more" is for every hit of that Spell.
            match.spent += ((entry.serial, len(match.runs)),)
        elif pattern.target is None:
            match.spent += ((entry.serial, LARGEST),)
        else:
            standing.end_rule(match, entry.serial)


def replaced(
    match: Match, event: Happening, otherwise: Frame | None, afterwards: Frame | None = None
) -> bool:
    """Whether an `instead` rule takes an event's place. Its steps run after the present instruction.

    If those turn out to be declined, `otherwise` makes the event happen after all; if not, `afterwards` runs.
    """
    for entry in match.rules.get("instead " + event.kind, ()):
        source, ability = entry.run.source, entry.run.ability
        if "unpreventable" in event.causes and event.kind == "damage":
            break
        if any(run.source == source and run.ability is ability and run.event for run in match.runs):
            continue
        if reading.fits(match, entry.run, entry.rule.event, event) and (run := _ready(match, entry, event)):
            if entry.once:
                standing.end_rule(match, entry.serial)
            if not entry.applied:
                resolving.count_use(match, run)
            match.tell('{0} stepped in: "{text}"', source, text=ability.text, event="trigger")
            arguments = (run, entry.rule.steps, not entry.applied, otherwise, afterwards)
            match.interrupts += ((resolving.begin, arguments),)
            return True
    return False
