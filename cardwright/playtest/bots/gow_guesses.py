"""What the plain moves of Gems of War gain, worked out without making them."""

from collections.abc import Callable
from functools import lru_cache

from cardwright.effects.expressions import Has, Near, This
from cardwright.engine.cards import CardSpec
from cardwright.engine.gow import board, gems
from cardwright.engine.gow.state import GowState
from cardwright.playtest.bots import gow_worth as w
from cardwright.playtest.bots.judgement import Guess, is_arrival_heard

_USUAL_QUALITY = 30
_A_TRIGGER, _A_STATUS = 200, 100
"""How much an attack might gain by one."""
_ARRIVALS = frozenset(("play", "enter"))


def _card_spent(match: GowState) -> int:
    held = len(match.seats[match.active].piles["hand"])
    return w.hand_worth(held) - w.hand_worth(held - 1) + w.AP


@lru_cache(maxsize=4096)
def _minds_its_place(card: CardSpec) -> bool:
    return any(
        isinstance(node, Near) or (isinstance(node, Has) and node.aspect == "line") for node in card.nodes
    )


def _attach(match: GowState, gem: int, thing: int) -> Guess | None:
    if "on attach" in match.rules:
        return None
    unit, gain = match.units[thing], -w.POND_GEM
    for holder in (unit, *(match.units[item] for item in unit.gear)):
        if gems.suits(holder.card, match.cards[gem]):
            worth, count = w.gem_worth(holder.card), len(gems.usable(match, holder))
            if count + 1 < len(worth):
                gain += worth[count + 1] - worth[count]
            elif "disease" in unit.statuses and count < match.settings["disease_multiplier"] * (
                len(worth) - 1
            ):
                gain += w.USEFUL_GEM
    return Guess(gain, True)


def _play(match: GowState, thing: int, slot: int | None) -> Guess | None:
    if slot is None:
        return None
    card, columns = match.cards[thing], w.columns_of(match, match.active)
    strength, thinnest = card.life + card.armor, min(columns)
    columns[match.geometry.column_of(slot)] += strength
    gain = w.troop_worth(card.attack, strength, slot < match.geometry.back)
    gain += w.THINNEST_COLUMN * (min(columns) - thinnest) - _card_spent(match) - w.quality(card)
    if _ARRIVALS.isdisjoint(card.hears):
        return Guess(gain, not is_arrival_heard(match))
    return Guess(gain + _A_TRIGGER, False)


def _attack(match: GowState, thing: int, target: int) -> Guess:
    unit, victim = match.units[thing], match.units[target]
    strength = victim.life + victim.armor
    harm = min(strength, match.read_stat(thing, "attack") * (1 + ("enrage" in unit.statuses)))
    if victim.slot == board.HERO:
        gain = w.HERO_LIFE * harm + w.LIVING_HERO * (harm == strength)
    else:
        gain = w.TROOP_LIFE * harm
        if harm == strength:
            gain += w.troop_worth(victim.attack + victim.aura, 0, True) + w.USEFUL_GEM * len(victim.gems)
        columns = w.columns_of(match, victim.player)
        gain += w.THINNEST_COLUMN * max(
            0, min(columns) + harm - columns[match.geometry.column_of(victim.slot)]
        )
    gain += _A_TRIGGER * bool(unit.gems and unit.card.hears) + _A_STATUS * bool(victim.statuses)
    is_plain = not (unit.statuses or unit.gear or victim.statuses or victim.gear or match.applied)
    is_plain = is_plain and not any(fighter.gems and fighter.standing for fighter in (unit, victim))
    return Guess(gain - _card_spent(match), is_plain and not _is_guarded(match, target))


def _is_guarded(match: GowState, thing: int) -> bool:
    """Whether some rule might change the damage that a unit takes."""
    entries = match.rules.get("modify damage", ()) + match.rules.get("instead damage", ())
    return any(entry.run.source == thing or type(entry.rule.event.target) is not This for entry in entries)


def _swap(match: GowState, _: None, column: int) -> Guess | None:
    pair = next(pair for number, *pair in board.layout(match, match.active).pairs if number == column)
    front, back = match.units[pair[0]], match.units[pair[1]]
    if "on swap" in match.rules or _minds_its_place(front.card) or _minds_its_place(back.card):
        return None
    more = back.attack + back.aura - front.attack - front.aura
    return Guess((w.FRONT_ATTACK - w.BACK_ATTACK) * more, True)


def _draw(match: GowState, *_: None) -> Guess | None:
    if "on draw" in match.rules or "modify draw" in match.rules:
        return None
    held = len(match.seats[match.active].piles["hand"])
    return Guess(w.hand_worth(held + 1) - w.hand_worth(held) + _USUAL_QUALITY - w.AP, True)


def _pool(match: GowState, *_: None) -> Guess | None:
    if not match.rules.keys().isdisjoint(("on pool", "modify pool", "on overflow", "allowance")):
        return None
    has_room = len(match.seats[match.active].piles["pond"]) < gems.pond_size(match, match.active)
    return Guess(w.POND_GEM * has_room - w.AP, True)


GUESSES: dict[str, Callable[..., Guess | None]] = {
    "attach": _attach,
    "play": _play,
    "attack": _attack,
    "swap": _swap,
    "draw": _draw,
    "pool": _pool,
}
