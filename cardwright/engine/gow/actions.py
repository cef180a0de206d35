"""The moves of the Action Phase: the rule that refuses each, and what each does.

| verb | card | target |
|---|---|---|
| `attach` | a Gem in the pond | the unit |
| `cast`, `activate` | the unit or Weapon | the number of the printed ability |
| `play` | a card in hand | a Troop's slot |
| `attack` | the attacker | the defender |
| `swap` | | the Column, from 1 |
| `draw`, `pool`, `end turn` | | |
"""

from collections.abc import Callable, Sequence

from cardwright.effects.abilities import Spell, Trait
from cardwright.engine import choosing, events, reading, resolving, standing, verbs, zones
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Move
from cardwright.engine.gow import board, combat, fielding, gems
from cardwright.engine.gow.board import Grid
from cardwright.engine.gow.state import GowState, GowUnit
from cardwright.engine.gow.statuses import end as end_status
from cardwright.engine.state import Standing

_PAID = ("play", "attack", "draw", "pool")


def _price(match: GowState, verb: str, card: int | None) -> int:
    """In AP."""
    prices = match.prices
    if verb == "play":
        return prices.weapon if card is not None and match.cards[card].type == "weapon" else prices.troop
    return prices.attack if verb == "attack" else prices.draw if verb == "draw" else prices.pool


def verb_of(ability: CardAbility) -> str:
    return "cast" if type(ability.prefix) is Spell else "activate"


def _ability_of(unit: GowUnit, move: Move) -> CardAbility | None:
    fitting = (a for a in unit.card.activated if verb_of(a) == move.verb and move.target in (None, a.number))
    return next(fitting, None)


def why_not_paid_for(match: GowState, unit: GowUnit, ability: CardAbility) -> str | None:
    prefix, holder = ability.prefix, unit if unit.bearer is None else match.wielder(unit)
    if type(prefix) is Spell:
        if "silence" in holder.statuses and match.is_usual("silence"):
            return "{0} is Silenced, and can't cast a Spell."
        need = gems.needed(match, unit, prefix, ability.text)
        if len(holder.gems) < need or len(gems.usable(match, unit)) < need:
            return "That Spell costs {need} in Gems of its card's colors, and {0} has {have}."
        if "cast" in match.rules and any(
            standing.restriction(match, t, "cast") for t in (unit.id, holder.id)
        ):
            return "A card says that {0} can't cast Spells."
    elif not gems.is_on(match, unit.id, ability):
        if "stun" in holder.statuses and match.is_usual("stun"):
            return "{0} is Stunned, which switches its Traits off."
        if type(prefix) is not Trait:
            return "A Bonus works only at the listed numbers of Gems, and {0} has {have}."
        if len(gems.usable(match, unit)) < gems.needed(match, unit, prefix):
            return "That Trait needs {need} in Gems of its card's colors, and {0} has {have}."
        return "A card says that {0} can't use Traits."
    return None


def _is_webbed(match: GowState, unit: GowUnit, ability: CardAbility) -> bool:
    return type(ability.prefix) is Spell and "web" in match.wielder(unit).statuses and match.is_usual("web")


def _numbers(match: GowState, webbed: bool) -> int | None:
    return match.settings["web_number"] if webbed else None


def why_not_worded(match: GowState, unit: GowUnit, ability: CardAbility) -> str | None:
    return resolving.why_unusable(match, unit, ability, _numbers(match, _is_webbed(match, unit, ability)))


def why_no_swap(match: GowState, front: int, back: int) -> str | None:
    if front in match.have_cast or back in match.have_cast:
        return "A Troop that has cast a Spell this turn can't be swapped."
    if "swap" in match.rules and any(standing.restriction(match, thing, "swap") for thing in (front, back)):
        return "A card says that one of those Troops can't be swapped."
    return None


def why_not_taken(match: GowState, verb: str) -> str | None:
    if not match.seats[match.active].piles["deck" if verb == "draw" else "gem deck"]:
        return "AP can't be spent on an empty deck."
    if match.rules and standing.player_restriction(match, match.active, verb):
        return f"A card says that this player can't {verb}."
    return None


def _skull(match: GowState) -> int | None:
    for thing in match.seats[match.active].piles["hand"]:
        if match.cards[thing].type == "skull gem":
            return thing
    return None


def waiver(match: GowState, move: Move) -> Standing | None:
    """The rule that lets a move be made with no AP. One that lasts comes before one that is used up."""
    if "free play" not in match.rules:
        return None
    card = _skull(match) if move.verb == "attack" else move.card if move.verb == "play" else None
    fitting = [
        entry
        for entry in match.rules["free play"]
        if card is not None
        and reading.is_side(entry.run, entry.rule.player, match.active)
        and standing.is_live(match, entry)
        and reading.passes(match, entry.run, entry.rule.where, card)
    ]
    return min(fitting, key=lambda entry: entry.once, default=None)


def can_pay(match: GowState, move: Move) -> bool:
    left = match.seats[match.active].resources["ap"]
    return left >= _price(match, move.verb, move.card) or waiver(match, move) is not None


def why_not(match: GowState, move: Move) -> str | None:
    verb, card, target = move
    player, side = match.active, board.grid(match, match.active)
    if verb not in _DOERS:
        return f'"{verb}" is not a move in this game.'
    if verb in ("attach", "cast", "activate", "play", "attack"):
        if card is None or not match.is_thing(card):
            return f"To {verb}, a move must name a card."
        if match.controller(card) != player and card not in match.seats[player].piles["pond"]:
            return (
                f"{match.name(card)} is the other player's, and a player acts only in their own Action Phase."
            )
    if verb in _PAID and not can_pay(match, move):
        left, price = match.seats[player].resources["ap"], _price(match, verb, card)
        return f"To {verb} costs {price} AP, and {f'only {left}' if left else 'none'} is left."
    if verb == "swap":
        pairs = [pair for column, *pair in board.layout(match, player).pairs if column == target]
        return why_no_swap(match, *pairs[0]) if pairs else "A swap needs two Troops in one Column."
    if verb in ("draw", "pool"):
        return why_not_taken(match, verb)
    if card is None or verb == "end turn":
        return None
    if verb == "play":
        return _why_not_played(match, side, card, target)
    if verb == "attach":
        return _why_not_attached(match, card, target)
    if card not in match.units:
        return f"{match.name(card)} is not in play."
    if verb == "attack":
        return _why_not_attacked(match, match.units[card], target)
    return _why_not_used(match, match.units[card], move)


def _why_not_played(match: GowState, side: Grid, card: int, slot: int | None) -> str | None:
    spec = match.cards[card]
    if card not in match.seats[match.active].piles["hand"]:
        return f"{match.name(card)} is not in the hand."
    if spec.type not in ("troop", "weapon"):
        return "Only Troops and Weapons are played; a Skull Gem is spent on an attack."
    if reason := fielding.why_not_played(match, match.active, card):
        return reason.format(match.name(card))
    if spec.type == "weapon":
        return None if slot is None else "A Weapon goes on the Hero, and takes no slot."
    return board.why_not_placed(match.geometry, side, spec, slot if isinstance(slot, int) else -1)


def _why_not_attached(match: GowState, gem: int, target: int | None) -> str | None:
    if gem not in match.seats[match.active].piles["pond"]:
        return "A Gem is attached only from its player's Mana Pond."
    if target is None or target not in match.seats[match.active].board:
        return "A Gem is attached only to one of its player's Troops in play, or to their Hero."
    reason = gems.why_no_gem(match, match.units[target])
    return reason and reason.format(match.name(target))


def _why_not_attacked(match: GowState, unit: GowUnit, target: int | None) -> str | None:
    if unit.bearer is not None:
        return "It is the Hero that attacks, and not its Weapon."
    if _skull(match) is None:
        return "An attack needs a Skull Gem from the hand."
    if target is None or target not in match.seats[1 - match.active].board:
        return "An attack is made on an enemy Troop in play, or on the enemy Hero."
    reason = combat.why_no_attack(match, unit) or combat.why_out_of_reach(match, unit, match.units[target])
    if reason is None and target not in combat.targets(match, unit):
        reason = "Another enemy in reach must be attacked before {1}."
    return reason and reason.format(match.name(unit.id), match.name(target))


def _why_not_used(match: GowState, unit: GowUnit, move: Move) -> str | None:
    ability = _ability_of(unit, move)
    if ability is None:
        kind = "Spell" if move.verb == "cast" else "ACTIVE Trait"
        which = f"no {kind}" if move.target is None else f"no {kind} as its ability {move.target}"
        return f"{match.name(unit.id)} has {which}."
    if reason := why_not_paid_for(match, unit, ability):
        need = (
            gems.needed(match, unit, ability.prefix, ability.text)
            if isinstance(ability.prefix, Spell | Trait)
            else 0
        )
        return reason.format(
            match.name(match.wielder(unit).id), need=need, have=len(gems.usable(match, unit))
        )
    return why_not_worded(match, unit, ability)


def describe(match: GowState, move: Move) -> str:
    verb, card, target = move
    if card is None or not match.is_thing(card):
        words = {"end turn": "End the turn", "draw": "Draw a card", "pool": "Pool a Gem"}
        return f"Swap the Troops of column {target}" if verb == "swap" else words.get(verb, verb)
    name = match.name(card)
    if verb in ("attach", "attack") and target is not None and match.is_thing(target):
        other = _placed_name(match, target)
        return (
            f"Attach a {name} to {other}"
            if verb == "attach"
            else f"Attack {other} with {_placed_name(match, card)}"
        )
    if (
        verb in ("cast", "activate")
        and card in match.units
        and (ability := _ability_of(match.units[card], move))
    ):
        return f'{verb.title()} {_placed_name(match, card)}: "{ability.text}"'
    return f"{verb.title()} {name}" + (
        f" at {match.geometry.names[target]}" if target in match.geometry.names else ""
    )


def _placed_name(match: GowState, thing: int) -> str:
    unit = match.units.get(thing)
    where = None if unit is None else match.geometry.names.get(unit.slot)
    return match.name(thing) if where is None else f"{match.name(thing)} ({where})"


def perform(match: GowState, move: Move) -> None:
    """Make a legal move. Whoever calls this has pushed the frames that follow it."""
    verb, card, target = move
    price = _price(match, verb, card) if verb in _PAID else 0
    if price and (free := waiver(match, move)):
        standing.used(match, free)
        price = 0
    elif price:
        verbs.spend(match, match.active, "ap", price)
    paid = (price,) if verb == "play" else ()
    _DOERS[verb](match, card, target, *paid)


def _play(match: GowState, card: int, slot: int | None, ap: int) -> None:
    hero = match.hero(match.active)
    if slot is not None:
        fielding.field(match, card, match.active, slot, "play", ap)
    elif hero is not None:
        fielding.equip(match, card, hero, played=True, ap=ap)


def _attack(match: GowState, attacker: int, target: int) -> None:
    skull = _skull(match)
    assert skull is not None
    zones.put(match, skull, "picked up")
    match.paid = (skull,)
    match.count_use(skull)
    match.swapped = frozenset()
    if "play" in match.heard:
        events.emit(match, "play", None, skull)
    combat.attack(match, attacker, target, skull)


def _swap(match: GowState, _: None, column: int) -> None:
    match.swapped |= {column}
    for number, front, back in board.layout(match, match.active).pairs:
        if number == column:
            board.change_places(match, match.units[front], match.units[back])


def _activate(match: GowState, thing: int, number: int | None) -> None:
    unit = match.units[thing]
    ability = _ability_of(unit, Move("activate", thing, number))
    assert ability is not None
    if isinstance(ability.prefix, Trait):
        gems.needed(match, unit, ability.prefix, paying=True)
    match.tell('{0} used "{text}"', thing, text=ability.text, event="use")
    events.announce(match, events.acting(match, "activate", thing))
    resolving.activate(match, thing, unit.player, ability)


def _cast(match: GowState, thing: int, number: int | None) -> None:
    unit = match.units[thing]
    ability = _ability_of(unit, Move("cast", thing, number))
    assert ability is not None and isinstance(ability.prefix, Spell)
    match.tell('{0} cast "{text}"', thing, text=ability.text, event="use")
    match.paid = ()
    _pay(match, thing, ability, gems.needed(match, unit, ability.prefix, ability.text, paying=True))


def _pay(match: GowState, thing: int, ability: CardAbility, owed: int, *chosen: int) -> None:
    unit = match.units[thing]
    _give_up(match, thing, chosen)
    owed -= len(chosen)
    left = gems.usable(match, unit)
    if owed and left:
        no_choice = owed >= len(left)
        if match.asks_all or not (no_choice or len({match.cards[gem] for gem in left}) == 1):
            prompt = f"Choose a Gem to pay with, of {owed} still owed"
            choosing.ask_thing(match, unit.player, prompt, left, _pay, thing, ability, owed, forced=no_choice)
            return
        _give_up(match, thing, left[:owed])
    webbed = _is_webbed(match, unit, ability)
    if webbed:
        match.tell("Web made every number of the Spell {number}.", number=match.settings["web_number"])
        match.push(_shed_web, match.wielder(unit).id)
    match.have_cast |= {thing}
    if "cast" in match.heard:
        cost = ability.prefix.cost if isinstance(ability.prefix, Spell) else 0
        events.announce(match, events.acting(match, "cast", thing)._replace(amount=cost))
    resolving.activate(match, thing, unit.player, ability, _numbers(match, webbed))


def _give_up(match: GowState, thing: int, paid: Sequence[int]) -> None:
    match.paid += tuple(paid)
    for gem in paid:
        if match.log is not None:
            match.tell("{0} paid a {1}.", thing, gem, event="resource")
        zones.recycle(match, gem)


def _shed_web(match: GowState, thing: int) -> None:
    if thing in match.units:
        end_status(match, match.units[thing], "web")


_DOERS: dict[str, Callable[..., object]] = {
    "attach": lambda match, gem, thing: gems.attach(match, gem, match.units[thing]),
    "cast": _cast,
    "activate": _activate,
    "play": _play,
    "attack": _attack,
    "swap": _swap,
    "draw": lambda match, *_: zones.draw(match, match.active),
    "pool": lambda match, *_: gems.pool(match, match.active),
    "end turn": lambda *_: None,
}
