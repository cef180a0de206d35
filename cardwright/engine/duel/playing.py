"""Playing a card, and using an ability that is paid for."""

from collections.abc import Callable, Iterator

from cardwright.effects.abilities import Activated, Triggered
from cardwright.engine import events, keywords, reading, resolving, standing
from cardwright.engine.cards import CardAbility
from cardwright.engine.duel import aiming, board, changes, mana
from cardwright.engine.duel.state import MANA, DuelState, DuelUnit
from cardwright.engine.duel.targets import Aims, aims_of
from cardwright.engine.duel.texts import PLAYABLE, SPELL, UNIT, WEAPON, Clause, DuelAbility
from cardwright.engine.state import Frame, Happening, Run, Standing

SETTLE: Frame = (resolving.settle, ())
_WEIGHING_TERMS = 0
"""No rule has this serial."""


def _run_of(thing: int, player: int, ability: DuelAbility, event: Happening | None = None) -> Run:
    run = Run(thing, player, ability)
    run.event = event
    if ability.vars:
        run.vars.update(ability.vars)
    return run


def _is_due(match: DuelState, run: Run) -> bool:
    ability = run.ability
    if ability.has_terms and not (
        resolving.has_use_left(match, run) and reading.is_true(match, run, ability.part.condition)  # type: ignore[union-attr]
    ):
        return False
    if ability.label and "have keyword" in match.rules and keywords.is_lost(match, run.source, ability.label):
        return False
    return match.is_on(run.source, ability)


def objection(match: DuelState, thing: int, player: int) -> str | None:
    """The rule against playing a card, its cost aside. `{0}` stands for the card."""
    kind = match.cards[thing].type
    if kind == UNIT and not board.has_room(match, player):
        return "There is no room for {0}: a player can have only {board_size} units."
    if kind not in PLAYABLE:
        return "The rules have no way to play {0}."
    if kind == WEAPON and not board.may_equip(match, player):
        return "A card says that the leader can't be equipped with {0}."
    if "no play" in match.rules and standing.player_restriction(match, player, "play", thing):
        return "A card says that {0} can't be played."
    text = match.altered[thing].text if thing in match.altered else match.prints[thing].text
    if text.terms and not _meets(match, thing, player, text.terms):
        return "What {0} asks of its player is not met."
    if kind == SPELL:
        for ability in text.plays:
            if ability.aims and not aiming.is_plainly_aimable(match, thing, player, ability):
                run = _run_of(thing, player, ability, Happening("play", None, thing, player))
                if _is_due(match, run) and not aiming.can_aim(match, run, ability.aims):
                    return "A spell needs a legal target, and {0} has none."
    return None


def _meets(match: DuelState, thing: int, player: int, terms: tuple[Clause, ...]) -> bool:
    """A price of playing a card can't be met by playing another that has one."""
    if _WEIGHING_TERMS in (before := match.consulting):
        return False
    match.consulting = (*before, _WEIGHING_TERMS)
    runs = ((clause.rule, _run_of(thing, player, clause.ability)) for clause in terms)
    is_met = all(
        reading.is_true(match, run, rule.condition) and resolving.can_do(match, run, rule.price)
        for rule, run in runs
    )
    match.consulting = before
    return is_met


def play_from_hand(match: DuelState, thing: int, place: int | None) -> None:
    price = changes.cost(match, thing, paying=True)
    mana.pay(match, match.active, price)
    play(match, thing, match.active, place, price)


def play(match: DuelState, thing: int, player: int, place: int | None = None, paid: int = 0) -> None:
    """It enters play, others' triggers finish, its abilities run, and "after" triggers follow the deaths."""
    if match.log is not None:
        match.tell("{player} played {0}.", thing, player=player, event="play")
    outer = (match.playing, match.countered)
    match.playing, match.countered = thing, False
    unit = board.enter(match, thing, player, board.left_of(match, player, place))
    if match.usage is not None:
        _count_play(match, unit)
    event, is_spell = Happening("play", None, thing, player, None, paid), unit.card.type == SPELL
    waiting, match.postponed = match.postponed, ()
    if not is_spell and (match.boosted or "stat bonus" in match.rules):
        changes.uphold(match)
    if "play" in match.remembered or "on play" in match.rules:
        events.announce(match, event)
    if not is_spell:
        board.announce_arrival(match, unit)
    elif "cast" in match.heard:
        events.announce(match, event._replace(kind="cast", actor=thing, amount=match.prints[thing].cost))
    afterwards, match.postponed, abilities = match.postponed, waiting, unit.text.plays
    is_quiet = match.is_quiet() and not unit.text.terms
    if is_quiet and not (is_spell or abilities):
        _played(match, outer, afterwards)
        return
    match.stack.append((_played, (outer, afterwards)))
    if is_spell:
        match.push(_spend_spell, thing)
        _aim_each(match, event, abilities, (), _cast)
    elif is_quiet:
        match.stack.append(SETTLE)
        _aim_each(match, event, abilities, (), _run_all)
    else:
        match.stack += (SETTLE, (_aim_each, (event, abilities, (), _run_all)), SETTLE)
    for clause in reversed(unit.text.terms):
        match.push(resolving.begin, _run_of(thing, player, clause.ability, event), clause.rule.price)


def _count_play(match: DuelState, unit: DuelUnit) -> None:
    """For the statistics: the card, and its lines that are in force without being rules of its own."""
    lines = (c.ability.line for c in unit.text.clauses if c.ability.lent or c.sort in ("permission", "terms"))
    for number in {0, *lines}:
        match.count_use(unit.id, number)


def _aim_each(
    match: DuelState,
    event: Happening,
    abilities: tuple[DuelAbility, ...],
    runs: tuple[Run, ...],
    then: Callable[[DuelState, tuple[Run, ...]], None],
) -> None:
    """Gather a run for each ability that is due and has its targets, and pass them on."""
    assert event.target is not None
    for place, ability in enumerate(abilities, 1):
        run = _run_of(event.target, event.player, ability, event)
        if not _is_due(match, run):
            continue
        if not ability.aims:
            runs += (run,)
        elif aiming.can_aim(match, run.copy(), ability.aims):
            match.runs.append(run)
            match.stack.append((_aimed, (event, abilities[place:], runs, then)))
            aiming.aim(match, ability.aims)
            return
        else:
            match.tell('{0} had no target for "{text}"', event.target, text=ability.text)
    then(match, runs)


def _aimed(
    match: DuelState,
    event: Happening,
    abilities: tuple[DuelAbility, ...],
    runs: tuple[Run, ...],
    then: Callable[[DuelState, tuple[Run, ...]], None],
) -> None:
    _aim_each(match, event, abilities, (*runs, match.runs.pop()), then)


def _cast(match: DuelState, runs: tuple[Run, ...]) -> None:
    if match.is_quiet():
        _run_all(match, runs)
    else:
        match.stack += ((_run_all, (runs,)), SETTLE)


def _run_all(match: DuelState, runs: tuple[Run, ...]) -> None:
    for run in () if match.countered else reversed(runs):
        assert isinstance(run.ability.part, Triggered)
        resolving.count_use(match, run)
        if len(runs) == 1:
            resolving.begin(match, run, run.ability.part.steps, True)
        else:
            match.push(resolving.begin, run, run.ability.part.steps, True)


def _spend_spell(match: DuelState, spell: int) -> None:
    if spell in match.units:
        board.put_away(match, spell)
    match.stack.append(SETTLE)


def _played(
    match: DuelState, outer: tuple[int | None, bool], afterwards: tuple[tuple[Standing, Happening], ...]
) -> None:
    if afterwards and not match.countered:
        match.postponed += afterwards
        match.stack.append(SETTLE)
    match.playing, match.countered = outer


def powers(match: DuelState, unit: DuelUnit) -> Iterator[tuple[int, CardAbility]]:
    """A card's paid abilities, each with the number of its line. Given ones count on from the last."""
    taken: set[int] = set()
    for ability in (*unit.text.powers, *_lent_powers(match, unit)):
        is_printed = ability.number and ability.number not in taken
        number = ability.number if is_printed else max((len(unit.card.lines), *taken)) + 1
        taken.add(number)
        yield number, ability


def _lent_powers(match: DuelState, unit: DuelUnit) -> Iterator[CardAbility]:
    for giver in match.rules.get("bestow", ()):
        for ability in giver.run.ability.bestowed(giver.rule):
            if isinstance(ability.part, Activated) and keywords.is_given(match, giver, unit.id):
                yield ability


def price_of(match: DuelState, unit: DuelUnit, ability: CardAbility, paying: bool = False) -> int:
    return standing.cost(match, unit.id, "spell", ability.price, line=ability.text, paying=paying)


def _power_run(unit: DuelUnit, ability: CardAbility) -> Run:
    if isinstance(ability, DuelAbility):
        return _run_of(unit.id, unit.player, ability)
    return Run(unit.id, unit.player, ability)


def _aims(ability: CardAbility) -> Aims:
    assert isinstance(ability.part, Activated)
    return ability.aims if isinstance(ability, DuelAbility) else aims_of(ability.part.steps)


def why_not_activated(match: DuelState, unit: DuelUnit, ability: CardAbility) -> str | None:
    """`{0}` stands for the card."""
    if price_of(match, unit, ability) > match.seats[unit.player].resources[MANA]:
        return "That ability of {0} costs more than the {mana} mana that is left."
    if not match.is_on(unit.id, ability) or any(
        standing.restriction(match, unit.id, deed) for deed in ("activate", "cast")
    ):
        return "A card says that {0} can't use that ability."
    if reason := resolving.why_unusable(match, unit, ability):
        return reason.replace("{", "{{").replace("}", "}}")
    if not aiming.can_aim(match, _power_run(unit, ability), _aims(ability)):
        return "That ability of {0} needs a legal target, and has none."
    return None


def activate(match: DuelState, unit: DuelUnit, ability: CardAbility) -> None:
    if match.log is not None:
        match.tell('{0} used "{text}"', unit.id, text=ability.text, event="use")
    price = price_of(match, unit, ability, paying=True)
    mana.pay(match, unit.player, price)
    run = _power_run(unit, ability)
    resolving.count_use(match, run)
    if "activate" in match.heard:
        events.announce(match, events.acting(match, "activate", unit.id, amount=price))
    match.runs.append(run)
    match.stack += (SETTLE, (_use, ()))
    aiming.aim(match, _aims(ability))


def _use(match: DuelState) -> None:
    run = match.runs.pop()
    assert isinstance(run.ability.part, Activated)
    resolving.begin(match, run, run.ability.part.steps, True)
