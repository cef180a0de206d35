"""The three spell phases, in which the players take turns to use Spells and Skills."""

from cardwright.effects.steps import Counter, Step
from cardwright.effects.walk import walk
from cardwright.engine import events, reading, resolving, standing, verbs
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Move
from cardwright.engine.idc.roles import Power
from cardwright.engine.idc.state import FIRST_SPELLS, SECOND_SPELLS, IdcState
from cardwright.engine.match import END_OF_REHEARSAL
from cardwright.engine.state import LARGEST, Happening, Run, Unit

PASS = Move("pass")
_UNKNOWN = ((), ())
NOUNS = {"cast": "Spell", "activate": "Skill"}

_ABOUT_POWERS = frozenset(("cost change", "cast", "activate"))
_AT_ONCE = {"cast": "cast at once", "activate": "act at once"}


def spell_phase(match: IdcState, phase: str) -> None:
    match.phase = phase
    if phase == FIRST_SPELLS or match.attackers or "phase" in match.heard:
        match.menus = _UNKNOWN
    _offer(match, match.active, 0)


def _offer(match: IdcState, player: int, passes: int) -> None:
    """Give a player the next action. Two passes in a row end the phase."""
    if match.rehearsing:
        # A fight that has been begun goes on to its damage, with no more Spells.
        if not (match.phase == SECOND_SPELLS and match.attackers):
            match.pending = END_OF_REHEARSAL
        return
    while passes < 2:
        menus = match.menus
        if not (menu := menus[player]):
            menu = _menu(match, player)
            match.menus = (menus[0], menu) if player else (menu, menus[1])
        if len(menu) > 1 or match.asks_all:
            match.ask_move(player, "Use a Spell or a Skill, or pass", menu, _act, (player, passes))
            return
        player, passes = 1 - player, passes + 1


def _menu(match: IdcState, player: int) -> tuple[Move, ...]:
    powers, own_turn, moves = match.powers, player == match.active, []
    # With no discount about, most Spells are ruled out by their printed cost.
    magic = LARGEST if "cost change" in match.rules else match.seats[player].resources["magic"]
    plain = match.rules.keys().isdisjoint(_ABOUT_POWERS)
    for thing, unit in match.units.items():
        if unit.player == player and powers[thing]:
            for move, power in powers[thing].items():
                if power.cost > magic or not (own_turn or power.off_turn) or power.answers:
                    continue
                if plain and power.cost and unit.entered != match.turn and (own_turn or not power.narrowed):
                    # Only its own text is left to object.
                    if not (power.has_terms and resolving.why_unusable(match, unit, power.ability)):
                        moves.append(move)
                elif not _objection(match, unit, power):
                    moves.append(move)
    return (*moves, PASS)


def power_of(match: IdcState, move: Move) -> Power | None:
    return None if move.card is None else match.powers[move.card].get(move)


def why_not(match: IdcState, move: Move, player: int) -> str | None:
    assert move.card is not None
    unit, power, name = match.units.get(move.card), power_of(match, move), match.name(move.card)
    if unit is None:
        return f"Only a card in play has Spells and Skills to use, and {name} is not in play."
    if power is None:
        return f"{name} has no such {NOUNS[move.verb]}."
    if unit.player != player:
        return f"The players take turns to act, and {name} is the other player's."
    if power.answers:
        return f"That {NOUNS[move.verb]} of {name} is used only in answer to what it counters."
    return _objection(match, unit, power)


def _objection(match: IdcState, unit: Unit, power: Power) -> str | None:
    user = unit.id if unit.bearer is None else unit.bearer
    if unit.entered == match.turn and match.is_new(unit, _AT_ONCE[power.verb]):
        return f"{match.name(unit.id)} arrived this turn, so its Spells and Skills must wait for the next."
    if unit.player != match.active and not power.off_turn:
        return "Only healing and buffs may be used on the other player's turn."
    off_turn = power.narrowed if unit.player != match.active else None
    if off_turn and (reason := resolving.why_unusable(match, unit, off_turn)):
        return f"On the other player's turn a buff is for its user's own side. {reason}"
    for kind in (None, *power.kinds) if power.verb in match.rules else ():
        if rule := standing.restriction(match, user, power.verb, None, kind):
            barred = f"{kind} {NOUNS[power.verb]}" if kind else NOUNS[power.verb]
            return f"{match.name(user)} can't use {barred}s: {standing.blame(match, rule)}"
    if power.verb == "cast":
        cost = standing.cost(match, user, "spell", power.cost, power.kinds, power.ability.text)
        magic = match.seats[unit.player].resources["magic"]
        if cost > magic:
            return f"That Spell costs {cost} magic, and only {magic} is left this round."
        unlimited = not cost and power.ability.limit is None
        if unlimited and match.counts.get(_free_key(unit, power)) == (match.turn, 1):
            return "A Spell that costs nothing can be cast only once a turn."
    return resolving.why_unusable(match, unit, power.ability) if power.has_terms else None


def _free_key(unit: Unit, power: Power) -> object:
    return ("free", unit.id, power.ability)


def _act(match: IdcState, player: int, passes: int, move: Move) -> None:
    if move.card is None or (power := match.powers[move.card].get(move)) is None:
        _offer(match, 1 - player, passes + 1)
        return
    unit, match.menus = match.units[move.card], _UNKNOWN
    match.stack += ((_offer, (1 - player, 0)), (resolving.settle, ()))
    _use(match, unit, power)


def _use(match: IdcState, unit: Unit, power: Power) -> None:
    player = unit.player
    if match.log is not None:
        verb = "cast" if power.verb == "cast" else "used"
        match.tell('{0} {verb} "{text}"', unit.id, verb=verb, text=power.ability.text, event="use")
    if unit.entered == match.turn:
        match.relies_on(unit.id, _AT_ONCE[power.verb])
    if power.verb == "cast":
        user = unit.id if unit.bearer is None else unit.bearer
        cost = standing.cost(match, user, "spell", power.cost, power.kinds, power.ability.text, paying=True)
        # A cost that hangs on chance may come out higher than when it was offered.
        verbs.spend(match, player, "magic", min(cost, match.seats[player].resources["magic"]))
        if not cost:
            match.counts[_free_key(unit, power)] = (match.turn, 1)
    if power.verb not in match.heard:
        resolving.activate(match, unit.id, player, power.ability)
        return
    use = events.acting(match, power.verb, unit.id)._replace(
        player=player, amount=power.cost, causes=power.kinds
    )
    events.announce(match, use)
    match.countered += (False,)
    match.push(_take_effect, unit.id, player, power.ability)
    match.push(_offer_answers, use, ())
    # A trigger that may counter it can't wait until it is over.
    for raised in reversed([r for r in match.raised if r[2].event is use and _counters(r[1].rule.steps)]):
        match.raised = tuple([other for other in match.raised if other is not raised])
        match.push(resolving.run_trigger, *raised[1:])


def _counters(steps: tuple[Step, ...]) -> bool:
    return any(isinstance(node, Counter) for node in walk(steps))


def _offer_answers(match: IdcState, use: Happening, declined: tuple[Move, ...]) -> None:
    """Ask the other player about each ability that could counter a Spell or a Skill, until one has."""
    for unit in match.units.values() if not match.countered[-1] else ():
        for move, power in match.powers[unit.id].items():
            if (
                power.answers
                and power.answers.kind == use.kind
                and unit.player != use.player
                and move not in declined
                and reading.fits(match, Run(unit.id, unit.player, power.ability), power.answers, use)
                and not _objection(match, unit, power)
            ):
                prompt = f'Answer with {match.name(unit.id)}, "{power.ability.text}"'
                match.ask(unit.player, "yes or no", prompt, (True, False), _answered, use, (*declined, move))
                return


def _answered(match: IdcState, use: Happening, asked: tuple[Move, ...], agreed: bool) -> None:
    match.push(_offer_answers, use, asked)
    power, thing = power_of(match, asked[-1]), asked[-1].card
    if agreed and power is not None and thing is not None:
        _use(match, match.units[thing], power)


def _take_effect(match: IdcState, thing: int, player: int, ability: CardAbility) -> None:
    match.countered, stopped = match.countered[:-1], match.countered[-1]
    if stopped:
        resolving.count_use(match, Run(thing, player, ability))
        match.tell('"{text}" was countered.', text=ability.text)
    else:
        resolving.activate(match, thing, player, ability)
