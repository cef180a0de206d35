"""Running abilities, an instruction at a time, and then their triggers."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from cardwright.effects.abilities import Activated, Limit
from cardwright.effects.expressions import Units
from cardwright.effects.steps import Attempt, Choose, Step
from cardwright.engine import reading, standing
from cardwright.engine.cards import CardAbility
from cardwright.engine.match import Match
from cardwright.engine.state import Frame, Run, Standing, Unit

_PREPARATIONS = frozenset(
    (
        "choose",
        "choose area",
        "choose color",
        "choose number",
        "note",
        "if",
        "attempt",
        "for each",
        "repeat",
        "perform",
        "modes",
    )
)


_PLACE = itemgetter(0)
_UNSETTLES_TARGETS = frozenset(("be targeted", "kinship"))


def period_of(match: Match, run: Run, per: str) -> int:
    if per == "turn":
        return match.turn
    # A player's round starts with their own turn.
    return match.turn - (run.player != match.active) if per == "round" else 0


def _counter(run: Run, limit: Limit) -> tuple[object, ...]:
    if limit.each is None or run.event is None:
        return run.source, run.ability
    return run.source, run.ability, getattr(run.event, limit.each)


def has_use_left(match: Match, run: Run) -> bool:
    limit = run.ability.limit
    if limit is None:
        return True
    period, uses = match.counts.get(_counter(run, limit), (0, 0))
    return (uses if period == period_of(match, run, limit.per) else 0) < limit.times


def count_use(match: Match, run: Run, uses: int = 1) -> None:
    if match.usage is not None and run.ability.number:
        match.usage[match.owners[run.source], match.cards[run.source].id, run.ability.number] += uses
    limit = run.ability.limit
    if limit is not None:
        key, now = _counter(run, limit), period_of(match, run, limit.per)
        period, before = match.counts.get(key, (0, 0))
        match.counts[key] = (now, max(0, (before if period == now else 0) + uses))


def why_unusable(match: Match, unit: Unit, ability: CardAbility, numbers: int | None = None) -> str | None:
    """What an activated ability's own text has against its use. Its prefix is the game's business."""
    if not ability.has_terms:
        return None
    if (target := ability.target) is not None and match.rules.keys().isdisjoint(_UNSETTLES_TARGETS):
        # The commonest case, and asked at every move: a card that suited before still does.
        for thing in match.seats[unit.player if target.side == "you" else 1 - unit.player].board:
            suits = ability.suits.get(card := match.cards[thing])
            if suits is None:
                suits = reading.passes(match, Run(unit.id, 0, ability), target.where, thing)
                ability.suits[card] = suits
            if suits:
                return None
    part = ability.part
    assert isinstance(part, Activated)
    run = Run(unit.id, unit.player, ability)
    run.numbers = numbers
    if part.limit is not None and not has_use_left(match, run):
        times = "once" if part.limit.times == 1 else f"{part.limit.times} times"
        return f"That ability of {match.name(unit.id)} can be used only {times} a {part.limit.per}."
    if part.condition is not None and not reading.is_true(match, run, part.condition):
        return f'The condition of "{ability.text}" is not met.'
    for need in ability.needs:
        if isinstance(need, Attempt):
            if not can_do(match, run.copy(), need.first):
                return f'The cost in "{ability.text}" can\'t be paid in full.'
        elif not _has_candidate(match, run, need):
            return f'An ability needs a legal first target, and "{ability.text}" has none.'
    return None


def _has_candidate(match: Match, run: Run, choice: Choose) -> bool:
    among = choice.among
    if type(among) is not Units or "be targeted" in match.rules:
        return bool(candidates(match, run, choice))
    # Asked for every ability at every move, so stop at the first that fits.
    for player in reading.players(match, run, among.side):
        for thing in match.seats[player].board:
            if not among.where or reading.passes(match, run, among.where, thing):
                return True
    return False


def candidates(match: Match, run: Run, choice: Choose) -> list[int]:
    """What a `choose` step may pick from."""
    things = reading.select(match, run, choice.among)
    if choice.pick != "chosen" or "be targeted" not in match.rules:
        return list(things)
    return [
        thing
        for thing in things
        if thing not in match.units
        or not (bar := standing.restriction(match, thing, "be targeted", run.source, run.ability.cause))
        or (bar.rule.other is None and match.units[thing].player == run.player)
    ]


def can_do(match: Match, run: Run, steps: tuple[Step, ...]) -> bool:
    """Whether all of some steps could be done, for some way of choosing. It scribbles on the run."""
    for place, step in enumerate(steps):
        if isinstance(step, Choose):
            things = candidates(match, run, step)
            count = len(things) if step.pick == "all" else reading.amount(match, run, step.count)
            if step.up_to or step.count.op == "everything":
                count = max(1, min(count, len(things)))
            for first in range(len(things) - count + 1):
                run.vars[step.var] = tuple(things[first : first + count])
                if can_do(match, run, steps[place + 1 :]):
                    return True
            return False
        test = match.verbs.tests.get(type(step))
        if test is not None and not test(match, run, step):
            return False
    return True


def activate(
    match: Match, source: int, player: int, ability: CardAbility, numbers: int | None = None
) -> None:
    """Run an activated ability that has been paid for. Push `settle` first, for its triggers."""
    assert isinstance(ability.part, Activated)
    run = Run(source, player, ability)
    run.numbers, run.began = numbers, len(match.history)
    count_use(match, run)
    # As `begin`, with no copy of a run that nobody else holds.
    match.runs.append(run)
    match.stack += ((_end, (True, None, None)), (run_steps, (ability.part.steps, 0)))


def begin(
    match: Match,
    run: Run,
    steps: tuple[Step, ...],
    counted: bool = False,
    if_declined: Frame | None = None,
    if_done: Frame | None = None,
) -> None:
    match.runs.append(run := run.copy())
    run.began = len(match.history)
    match.stack.append((_end, (counted, if_declined, if_done)))
    match.stack.append((run_steps, (steps, 0)))


def _end(match: Match, counted: bool, if_declined: Frame | None, if_done: Frame | None) -> None:
    run = match.runs.pop()
    declined = run.declined and not run.acted
    if declined and counted:
        count_use(match, run, -1)
    frame = if_declined if declined else if_done
    if frame is not None:
        match.stack.append(frame)
    leftovers = run.vars.get(AT_THE_END)
    if leftovers is not None:
        match.stack.append(leftovers)


AT_THE_END = -1
"""A variable that no effect uses: a frame to run when the ability ends."""


def run_steps(match: Match, steps: tuple[Step, ...], place: int = 0) -> None:
    """Carry out steps of the innermost run, with a checkpoint before, between and after them."""
    # Choosing changes nothing, so there is nothing to catch up with after it.
    run = match.runs[-1]
    caught_up = run.ability.ticks or (place > 0 and type(steps[place - 1]) is Choose)
    if (not caught_up and interrupted(match, run_steps, (steps, place))) or place == len(steps):
        return
    step = steps[place]
    match.stack.append((run_steps, (steps, place + 1)))
    if step.op not in _PREPARATIONS:
        run.acted = True
    match.verbs.runners[type(step)](match, run, step)


def interrupted(match: Match, then: Callable[..., None], arguments: tuple[Any, ...] = ()) -> bool:
    """Catch up with the last instruction. If something must happen first, `then` is put off until after."""
    if match.spent:
        for serial, depth in match.spent:
            if len(match.runs) < depth:
                standing.end_rule(match, serial)
        match.spent = tuple([(serial, depth) for serial, depth in match.spent if len(match.runs) >= depth])
    if not match.interrupts:
        if match.boosted or "stat bonus" in match.rules:
            match.uphold()
        match.checkpoint()
        if not match.interrupts:
            return False
    match.stack.append((then, arguments))
    match.stack.extend(reversed(match.interrupts))
    match.interrupts = ()
    return True


def settle(match: Match) -> None:
    """A frame: resolve every waiting trigger, the turn player's first and in board order, then judge.

    Inside an ability it only catches up, since triggers wait for the ability to end.
    """
    if interrupted(match, settle) or match.runs:
        return
    if match.raised:
        match.queue += tuple([(entry, run) for _, entry, run in sorted(match.raised, key=_PLACE)])
        match.raised = ()
    if not match.queue:
        if match.gone:
            _forget(match)
        match.judge()
        return
    (entry, run), match.queue = match.queue[0], match.queue[1:]
    match.stack.append((settle, ()))
    run_trigger(match, entry, run)


def run_trigger(match: Match, entry: Standing, run: Run) -> None:
    if not entry.applied:
        if not has_use_left(match, run):
            return
        count_use(match, run)
    if match.log is not None and entry in match.dormant and run.source not in match.units:
        match.tell_privately(
            run.player, "{0} was set off.", "A hidden card of {player} was set off.", run.source
        )
    else:
        tell_of_trigger(match, run)
    begin(match, run, entry.rule.steps, not entry.applied)


def tell_of_trigger(match: Match, run: Run) -> None:
    if match.log is not None:
        match.tell(
            '{origin} was set off: "{text}"',
            run.source,
            origin=standing.origin(match, run),
            text=run.ability.text,
            event="trigger",
        )


def _forget(match: Match) -> None:
    """Once nothing is left to ask how it last stood, a card back in a hand or a deck is as printed."""
    for thing, unit in match.gone.items():
        if match.zones[thing] != "discard" and unit.entered >= 0:
            match.gone[thing] = fresh = match.unit_type(thing, unit.card, match.owners[thing], unit.slot, -1)
            fresh.bearer = unit.bearer
