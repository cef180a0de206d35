"""The steps that choose, roll and steer."""

from collections.abc import Callable, Sequence
from typing import Any

from cardwright.effects import steps as s
from cardwright.effects.expressions import Cards, Everything, Resource, Together, Value
from cardwright.effects.walk import walk
from cardwright.engine import events, modes, reading, resolving, standing
from cardwright.engine.match import STEPS_A_TURN, Match
from cardwright.engine.state import Run
from cardwright.engine.table import Verbs

VERBS = Verbs()

_LONGEST_MENU = 1000
_PAID_ROUNDS, _FREE_ROUNDS_A_TURN = 100, 100_000
"""A long repeat ends by itself, so only its last rounds count towards a loop. No turn may hang, though."""


def ask_thing(
    match: Match,
    player: int,
    prompt: str,
    things: Sequence[int],
    then: Callable[..., None],
    *arguments: Any,
    optional: bool = False,
    forced: bool = False,
) -> None:
    """Ask for one of some things, offering only one of each set of identical cards."""
    offered: dict[object, int | None] = {}
    also = []
    for thing in things:
        key = thing if thing in match.units else (match.cards[thing], match.place_of(thing))
        if offered.setdefault(key, thing) != thing:
            also.append(thing)
    if optional:
        offered[None] = None
    match.ask(player, "thing", prompt, tuple(offered.values()), then, *arguments, forced=forced, also=also)


@VERBS.runs(s.Choose)
def choose(match: Match, run: Run, step: s.Choose) -> None:
    if step.pick == "all":
        selected = reading.select(match, run, step.among)
        run.vars[step.var] = selected if isinstance(selected, tuple) else tuple(selected)
        return
    things, count = resolving.candidates(match, run, step), reading.amount(match, run, step.count)
    if step.pick == "random":
        _chosen(match, step, tuple(match.chance.sample(things, count)))
    elif step.pick == "chosen":
        pick_more(match, step, tuple(things), (), count)
    else:
        sign = -1 if step.pick == "highest" else 1
        rank = {thing: sign * match.read_stat(thing, step.by or "strength") for thing in things}
        things.sort(key=rank.__getitem__)
        if not 0 < count < len(things) or rank[things[count]] != rank[things[count - 1]]:
            pick_more(match, step, tuple(things[:count]), (), count)
        else:
            sure = tuple(thing for thing in things if rank[thing] < rank[things[count]])
            tied = tuple(thing for thing in things if rank[thing] == rank[things[count]])
            pick_more(match, step, tied, sure, count)


def pick_more(match: Match, step: s.Choose, left: tuple[int, ...], have: tuple[int, ...], count: int) -> None:
    wanted = count - len(have)
    if wanted <= 0 or not left:
        _chosen(match, step, have)
        return
    chooser = reading.players(match, match.runs[-1], step.chooser)[0]
    prompt = "Choose a target" if step.pick == "chosen" else "Break the tie"
    forced = wanted >= len(left) and not step.up_to
    ask_thing(
        match, chooser, prompt, left, _picked, step, left, have, count, optional=step.up_to, forced=forced
    )


def pending_choice(match: Match) -> s.Choose | None:
    """The step whose next thing is being asked for, if one is."""
    arguments = match.waiting_in(_picked)
    return None if arguments is None else arguments[0]


def _picked(
    match: Match, step: s.Choose, left: tuple[int, ...], have: tuple[int, ...], count: int, thing: int | None
) -> None:
    if thing is None:
        _chosen(match, step, have)
    elif len(have) + 1 == count:
        _chosen(match, step, (*have, thing))
    else:
        pick_more(match, step, tuple([other for other in left if other != thing]), (*have, thing), count)


def _chosen(match: Match, step: s.Choose, things: tuple[int, ...]) -> None:
    run, among = match.runs[-1], step.among
    run.vars[step.var] = things
    if "targeted" in match.heard and step.pick == "chosen":
        for thing in filter(match.units.__contains__, things):
            event = events.acting(match, "targeted", run.source, thing)
            events.announce(match, event._replace(causes=(run.ability.cause,)))
    for place in among.parts if type(among) is Together else (among,):
        if type(place) is Cards and place.top is None and match.piles.get(place.zone) == place.zone:
            for player in reading.players(match, run, place.player):
                match.chance.shuffle(match.seats[player].piles[place.zone])
            for thing in things:
                match.tell("A search found {0}, and the deck was shuffled.", thing, event="reveal")
            break


def store(match: Match, var: int, value: object) -> None:
    match.runs[-1].vars[var] = value


@VERBS.runs(s.ChooseNumber)
def _choose_number(match: Match, run: Run, step: s.ChooseNumber) -> None:
    most = reading.amount(match, run, step.most)
    for later in walk(run.ability.part):
        # Spending is all or nothing, so more than the player has would only be a way to do nothing.
        if isinstance(later, s.ChangeResource) and later.mode == "spend" and later.amount == Value(step.var):
            most = min(most, reading.amount(match, run, Resource(later.name, later.player)))
    options = [*range(min(most, _LONGEST_MENU)), most]
    match.ask(run.player, "number", "Choose a number", options, store, step.var)


@VERBS.runs(s.Note)
def _note(match: Match, run: Run, step: s.Note) -> None:
    run.vars[step.var] = reading.amount(match, run, step.amount)


def _throws(match: Match, run: Run, count: Any) -> range:
    """Each throw is a step of the turn's budget, so that an absurd number of them can't hang a match."""
    throws = min(reading.amount(match, run, count), STEPS_A_TURN + 1)
    match.budget -= throws
    return range(throws)


@VERBS.runs(s.Roll)
def _roll(match: Match, run: Run, step: s.Roll) -> None:
    run.vars[step.var] = total = sum(
        match.chance.die(match.name(run.source)) for _ in _throws(match, run, step.dice)
    )
    match.tell("{0} rolled {total}.", run.source, total=total, event="roll")


@VERBS.runs(s.Flip)
def _flip(match: Match, run: Run, step: s.Flip) -> None:
    faces = [match.chance.heads(standing.origin(match, run)) for _ in _throws(match, run, step.coins)]
    run.vars[step.var] = sum(faces)
    shown, status = ", ".join("heads" if face else "tails" for face in faces), run.ability.status
    match.tell(
        "{0} flipped {faces}{why}.",
        run.source,
        faces=shown,
        why=f" for {match.statuses.printed(status)}" if status else "",
        event="roll",
    )


@VERBS.runs(s.If)
def _if(match: Match, run: Run, step: s.If) -> None:
    branch = step.then if reading.is_true(match, run, step.condition) else step.otherwise
    if branch:
        match.push(resolving.run_steps, branch)


@VERBS.runs(s.Attempt)
def _attempt(match: Match, run: Run, step: s.Attempt) -> None:
    possible = resolving.can_do(match, run.copy(), step.first)
    if not step.optional:
        _attempted(match, step, possible)
        return
    player = reading.players(match, run, step.player)[0]
    match.ask(player, "yes or no", "Do it", (True, False) if possible else (False,), _attempted, step)


def _attempted(match: Match, step: s.Attempt, agreed: bool) -> None:
    if not agreed:
        match.runs[-1].declined = True
        match.push(resolving.run_steps, step.otherwise)
        return
    if step.then:
        match.push(resolving.run_steps, step.then)
        match.push(_paying, match.runs[-1].paying)
        _paying(match, not any(map(_is_a_benefit, step.first)))
    match.push(resolving.run_steps, step.first)


def _is_a_benefit(step: s.Step) -> bool:
    """The first part of "you may gain 2 Attack; if you do..." is no cost."""
    return isinstance(step, s.Apply | s.TransferStat) or (
        isinstance(step, s.ChangeStat) and step.mode == "gain"
    )


def _paying(match: Match, paying: bool) -> None:
    match.runs[-1].paying = paying


@VERBS.runs(s.ForEach)
def _for_each(match: Match, run: Run, step: s.ForEach) -> None:
    for thing in reversed(reading.select(match, run, step.among)):
        match.push(resolving.run_steps, step.steps)
        match.push(store, step.var, (thing,))


@VERBS.runs(s.Repeat)
def _repeat(match: Match, run: Run, step: s.Repeat) -> None:
    _again(
        match, step.steps, 0 if isinstance(step.times, Everything) else reading.amount(match, run, step.times)
    )


def _again(match: Match, steps: tuple[s.Step, ...], times: int, budget: int | None = None) -> None:
    """`budget` is the turn's as the last round began, if that round is to cost none of it."""
    if budget is not None:
        turn, rounds = match.counts.get(s.Repeat, (0, 0))
        rounds = rounds + 1 if turn == match.turn else 1
        match.counts[s.Repeat] = (match.turn, rounds)
        if rounds <= _FREE_ROUNDS_A_TURN:
            match.budget = budget
    if times > 0:
        match.push(_again, steps, times - 1, match.budget if times > _PAID_ROUNDS else None)
        match.push(resolving.run_steps, steps)


@VERBS.runs(s.Modes)
def _modes(match: Match, run: Run, step: s.Modes) -> None:
    options = modes.names_of(step)
    if not options:
        return
    if step.pick == "random":
        take_mode(match, step, match.chance.pick(options))
        return
    # An option whose cost can't be paid is legal, and does nothing: it is not worth offering.
    useful = [
        name for name, steps in zip(options, step.options, strict=True) if _affordable(match, run, steps)
    ]
    player, rest = reading.players(match, run, step.pick)[0], [name for name in options if name not in useful]
    match.ask(player, "option", "Choose one", useful or options, take_mode, step, also=rest)


def _affordable(match: Match, run: Run, steps: tuple[s.Step, ...]) -> bool:
    cost = steps[0] if len(steps) == 1 else None
    return (
        not isinstance(cost, s.Attempt)
        or bool(cost.otherwise)
        or resolving.can_do(match, run.copy(), cost.first)
    )


def take_mode(match: Match, step: s.Modes, option: str) -> None:
    if match.log is not None:
        said = ": ".join(filter(None, (option, modes.meaning(match, step, option))))
        match.tell("{0} took {option}.", match.runs[-1].source, option=said)
    match.push(resolving.run_steps, step.options[modes.place_of(option)])


@VERBS.can(s.Modes)
def _can_pick_a_mode(match: Match, run: Run, step: s.Modes) -> bool:
    return any(resolving.can_do(match, run.copy(), option) for option in step.options)


@VERBS.can(s.Attempt)
def _can_attempt(match: Match, run: Run, step: s.Attempt) -> bool:
    return bool(step.otherwise) or resolving.can_do(match, run, step.first)


@VERBS.runs(s.Table)
def _table(match: Match, run: Run, step: s.Table) -> None:
    roll = reading.number_in(run, step.var)
    for entry in step.entries:
        if roll in entry.results:
            match.push(resolving.run_steps, entry.steps)
            return
