"""New cards (named, described, picked at random or copied), summoning and transforming."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.bundle import BundleAbility, BundleCard
from cardwright.effects.rules import Instead, Modify
from cardwright.effects.walk import walk
from cardwright.engine import making, reading, standing, timing, verbs, zones
from cardwright.engine.cards import CardSpec, Catalog
from cardwright.engine.duel import board, changes, gifts, piles
from cardwright.engine.duel.state import DuelState, DuelUnit
from cardwright.engine.duel.texts import PLAYABLE, RELIC, UNIT, WEAPON, print_of
from cardwright.engine.state import Run, Standing
from cardwright.engine.table import Verbs

VERBS = Verbs()

_STAYS = (UNIT, WEAPON, RELIC)
_PRINTED_ONLY = (x.Has, x.Measures, x.Parity, x.FieldIs, x.Either, x.Fails, x.Number)
_POOLS: WeakKeyDictionary[Catalog, dict[s.RandomCard, list[CardSpec]]] = WeakKeyDictionary()

Model = s.Printed | s.Described | s.RandomCard | x.Selector


@lru_cache(maxsize=4096)
def _described(token: s.Described, attack: int, health: int, text: str, noun: str) -> CardSpec:
    name = token.name or f"{attack}/{health} {' '.join(token.tags).title() or noun}"
    life = "durability" if token.type == WEAPON else "health"
    fields = {"cost": 0, "attack": attack, life: health, "tags": list(token.tags)}
    lines = tuple(BundleAbility(text, part) for part in token.abilities)
    return CardSpec(BundleCard(f"token {name.lower()}", name, token.type, fields, lines), token=True)


def _pool(match: DuelState, run: Run, node: s.RandomCard) -> list[CardSpec]:
    """The set's cards that may be in a deck and pass the filters."""
    catalog = match.catalog
    if catalog is None:
        return []
    known = _POOLS.setdefault(catalog, {})
    if (found := known.get(node)) is not None:
        return found
    cards = [catalog.card(c.id) for c in catalog.printed if c.type in PLAYABLE and not catalog.is_token(c)]
    # A trial match holds them all, for the filters to look at.
    trial = match.clone()
    trial.part_from_clones()
    things = [trial.add(card, run.player, "removed") for card in cards]
    found = [trial.cards[thing].as_token for thing in reading.kept(trial, run, things, node.where)]
    if all(isinstance(part, _PRINTED_ONLY) for part in walk(node.where)):
        known[node] = found
    return found


def _models(
    match: DuelState, run: Run, of: Model, kinds: Sequence[str], count: int
) -> list[tuple[CardSpec, DuelUnit | None]]:
    """Each card to be made, and the card in play that it copies, if any."""
    found: list[tuple[CardSpec, DuelUnit | None]]
    if isinstance(of, s.RandomCard):
        pool = [card for card in _pool(match, run, of) if card.type in kinds]
        return [(match.chance.pick(pool), None) for _ in range(count if pool else 0)]
    if isinstance(of, s.Described):
        attack, health = reading.amount(match, run, of.attack), reading.amount(match, run, of.health)
        found = [(_described(of, attack, health, run.ability.text, match.wording.name(of.type)), None)]
    elif isinstance(of, s.Printed):
        found = [(card, None) for card in making.models(match, run, of)]
    else:
        found = [(match.cards[t].as_token, match.units.get(t)) for t in reading.select(match, run, of)]
    return [model for model in found if model[0].type in kinds for _ in range(count)]


def _fits(match: DuelState, card: CardSpec, player: int) -> bool:
    if card.type == UNIT and not board.has_room(match, player):
        return False
    if card.type == WEAPON:
        return board.may_equip(match, player)
    if card.type == RELIC and len(match.relics_of(player)) >= making.MOST_TOKENS:
        return False
    if "no summon" not in match.rules or card.type != UNIT:
        return card.type in _STAYS
    trial = match.clone()
    trial.part_from_clones()
    return not standing.player_restriction(trial, player, "summon", trial.add(card, player, "removed"))


def _bring_in(
    match: DuelState, run: Run, thing: int, player: int, spot: s.Spot | None, beside: DuelUnit | None = None
) -> DuelUnit:
    """A summoned unit stands beside its summoner, unless the step names another."""
    near = reading.select(match, run, spot.near) if spot and spot.near else ()
    unit = board.enter(
        match, thing, player, beside or board.in_row(match, near[0] if near else run.source, player)
    )
    verb = {UNIT: "summoned", WEAPON: "equipped"}.get(unit.card.type, "put out")
    match.tell("{player} {verb} {0}.", thing, player=player, verb=verb, event="summon")
    return unit


def _left_of_spot(match: DuelState, run: Run, spot: s.Spot | None, player: int) -> DuelUnit | None:
    """The neighbour on the left of the unit that a step names, or the leader if it has none."""
    near = reading.select(match, run, spot.near) if spot and spot.near else ()
    middle = board.in_row(match, near[0], player) if near else None
    row = [match.units[thing] for thing in match.seats[player].board]
    return [unit for unit in row if unit.slot < middle.slot][-1] if middle else None


def _copy(match: DuelState, unit: DuelUnit, model: DuelUnit) -> None:
    board.take_after(match, unit, model)
    # The rules that were aimed at the model are among its changes.
    match.applied = tuple([_extended(entry, model.id, unit.id) for entry in match.applied])
    if match.applied:
        standing.reindex(match)


def _extended(entry: Standing, model: int, copy: int) -> Standing:
    rule = entry.rule
    who = rule.event.target if isinstance(rule, Modify | Instead) else getattr(rule, "who", None)
    if not isinstance(who, x.Ref) or model not in reading.things_in(entry.run, who.var):
        return entry
    run = entry.run.copy()
    run.vars[who.var] += (copy,)
    return replace(entry, run=run)


def _arrive(match: DuelState, unit: DuelUnit) -> None:
    if match.boosted or "stat bonus" in match.rules:
        changes.uphold(match)
    board.announce_arrival(match, unit)


@VERBS.runs(s.Create)
def _create(match: DuelState, run: Run, step: s.Create) -> None:
    count, made = min(reading.amount(match, run, step.count), making.MOST_TOKENS), []
    for player in reading.players(match, run, step.player):
        if step.to != "play":
            # A hand has a limit of its own.
            most = None if step.to == "hand" else making.room(match, player)
            for card, _ in _models(match, run, step.of, PLAYABLE, count)[:most]:
                thing = making.make(match, card, player)
                if piles.lay(match, thing, step.to, player):
                    made.append(thing)
                    sentence = f"{{player}} got {{0}} {_PLACES[step.to]}."
                    match.tell_privately(
                        player, sentence, sentence.replace("{0}", "a card"), thing, event="create"
                    )
                if (
                    step.to == "hand"
                    and isinstance(step.count, x.Everything)
                    and not piles.has_room(match, player)
                ):
                    break
            continue
        # A unit has two sides, however much room there is.
        is_flanking = bool(step.spot and step.spot.near) and isinstance(step.count, x.Everything)
        for at, (card, model) in enumerate(_models(match, run, step.of, _STAYS, 2 if is_flanking else count)):
            if _fits(match, card, player):
                left = _left_of_spot(match, run, step.spot, player) if is_flanking and at % 2 else None
                unit = _bring_in(match, run, making.make(match, card, player), player, step.spot, left)
                if model is not None:
                    _copy(match, unit, model)
                made.append(unit.id)
                _arrive(match, unit)
    verbs.keep(run, step.result, tuple(made))


_PLACES = {
    "hand": "in hand",
    "top": "on top of the deck",
    "bottom": "at the bottom of the deck",
    "shuffled": "shuffled into the deck",
}


@VERBS.can(s.Create)
def _can_create(match: DuelState, run: Run, step: s.Create) -> bool:
    luck = match.chance.state
    models = _models(match, run, step.of, _STAYS if step.to == "play" else PLAYABLE, 1)
    match.chance.state = luck
    players = reading.players(match, run, step.player)
    return any(step.to != "play" or _fits(match, card, player) for card, _ in models for player in players)


def _summonable(match: DuelState, thing: int, player: int) -> bool:
    is_gone = match.zones[thing] == "removed" and not match.cards[thing].token
    return thing not in match.units and not is_gone and _fits(match, match.cards[thing], player)


def _taker(match: DuelState, run: Run, step: s.Summon, thing: int) -> int:
    """Cards that are summoned for their owners each go to their own."""
    players = reading.players(match, run, step.player)
    return (
        match.owners[thing]
        if match.owners[thing] in players and len(players) > 1
        else (*players, run.player)[0]
    )


@VERBS.runs(s.Summon)
def _summon(match: DuelState, run: Run, step: s.Summon) -> None:
    things, made = list(reading.select(match, run, step.what)), []
    # One that this very ability has destroyed must die before it can return.
    dying = [t for t in things if t in match.units and match.cards[t].type in _STAYS and match.is_dead(t)]
    zones.destroy(match, dying)
    for thing, player in [(thing, _taker(match, run, step, thing)) for thing in things]:
        if _summonable(match, thing, player):
            stood = board.in_row(match, thing, player) if thing in match.perished else None
            unit = _bring_in(match, run, thing, player, step.spot, None if step.spot else stood)
            made.append(thing)
            _arrive(match, unit)
    verbs.keep(run, step.result, tuple(made))


@VERBS.can(s.Summon)
def _can_summon(match: DuelState, run: Run, step: s.Summon) -> bool:
    things = reading.select(match, run, step.what)
    return any(_summonable(match, thing, _taker(match, run, step, thing)) for thing in things)


@VERBS.runs(s.Attach)
def _equip(match: DuelState, run: Run, step: s.Attach) -> None:
    for leader in verbs.fighters(match, run, step.to)[:1]:
        for thing in list(reading.select(match, run, step.what)):
            if match.cards[thing].type != WEAPON or thing in match.leader(leader.player).gear:
                continue
            old = match.units.get(thing)
            if not board.may_equip(match, leader.player):
                return
            if old is not None:
                zones.erase(match, thing)
            if old is not None or _summonable(match, thing, leader.player):
                unit = _bring_in(match, run, thing, leader.player, None)
                if old is not None:
                    board.take_after(match, unit, old)
                _arrive(match, unit)


@VERBS.can(s.Attach)
def _can_equip(match: DuelState, run: Run, step: s.Attach) -> bool:
    return any(match.cards[thing].type == WEAPON for thing in reading.select(match, run, step.what))


def _changeable(match: DuelState, run: Run, step: s.Transform) -> list[int]:
    things = reading.select(match, run, step.what)
    return [
        thing
        for thing in things
        if match.cards[thing].type in (_STAYS if thing in match.units else PLAYABLE)
        and match.zones[thing] in ("play", "hand", "deck")
    ]


@VERBS.runs(s.Transform)
def _transform(match: DuelState, run: Run, step: s.Transform) -> None:
    done = []
    for thing in _changeable(match, run, step):
        old = match.units.get(thing)
        if old and (
            standing.stopped(match, thing, "be transformed")
            or (old.player != run.player and not standing.vulnerable(match, run, (thing,)))
        ):
            continue
        kinds: Sequence[str] = (old.card.type,) if old else PLAYABLE
        if old and old.card.type == RELIC and board.has_room(match, old.player):
            kinds = (RELIC, UNIT)
        for card, model in _models(match, run, step.into, kinds, 1)[:1]:
            _become(match, thing, card, model)
            done.append(thing)
    verbs.keep(run, step.result, tuple(done))


def _become(match: DuelState, thing: int, card: CardSpec, model: DuelUnit | None) -> None:
    """The thing keeps its number, so that whatever pointed at it points at what it has become."""
    name, old = match.name(thing), match.units.get(thing)
    match.part_from_clones()
    match.cards[thing], match.prints[thing] = card, print_of(card)
    match.note(card)
    match.labels = {other: label for other, label in match.labels.items() if other != thing}
    changes.forget(match, thing)
    board.wake(match, thing)
    if old is None:
        match.gone.pop(thing, None)
        return
    match.tell("{old} was transformed into {0}.", thing, old=name, event="transform")
    match.units[thing] = unit = DuelUnit(thing, card, old.player, old.slot, old.entered)
    unit.bearer, unit.born, unit.attacks, unit.borrowed = old.bearer, old.born, old.attacks, old.borrowed
    if old.card.type == RELIC and card.type == UNIT:
        unit.bearer, unit.entered = None, match.turn
        board.stand(match, unit, None)
    unit.standing, match.boosted_for, match.wounded = old.standing, None, True
    loans = tuple([timer for timer in match.timers if timer.is_loan and timer.subject == thing])
    timing.card_left(match, thing)
    match.timers += loans
    if model is not old:
        zones.release(match, thing, match.applied)
    board.start_afresh(match, unit)
    gifts.rewrite(match, unit)
    if model is not None:
        _copy(match, unit, model)


@VERBS.can(s.Transform)
def _can_transform(match: DuelState, run: Run, step: s.Transform) -> bool:
    return bool(_changeable(match, run, step))
