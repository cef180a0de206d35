"""Gems: the Mana Pond, attaching, and what Spells, Traits and Bonuses ask for."""

from collections.abc import Sequence

from cardwright.effects.abilities import Bonus, Continuous, Spell, Trait
from cardwright.effects.rules import StatBonus
from cardwright.engine import choosing, events, standing, zones
from cardwright.engine.cards import CardAbility, CardSpec
from cardwright.engine.gow.state import GowState, GowUnit
from cardwright.engine.state import Happening
from cardwright.model.blanks import filled

_FROZEN = (
    "{0} is Frozen, and "
    "{freeze_gems:word|0=takes no Gems|1=has had its one Gem for this turn|has had its # Gems for this turn}."
)


def suits(card: CardSpec, gem: CardSpec) -> bool:
    """A card with no printed colors accepts any Gem."""
    return not card.colors or (bool(gem.colors) and gem.colors[0] in card.colors)


def usable(match: GowState, unit: GowUnit) -> Sequence[int]:
    """The attached Gems that count for a card's abilities."""
    gems = unit.gems if unit.bearer is None else match.wielder(unit).gems
    if gems is not unit.usable[0]:
        colors, cards = unit.card.colors, match.cards
        suited = [gem for gem in gems if not colors or ((own := cards[gem].colors) and own[0] in colors)]
        unit.usable = (gems, tuple(suited))
    return unit.usable[1]


def needed(
    match: GowState, unit: GowUnit, prefix: Spell | Trait, line: str = "", *, paying: bool = False
) -> int:
    """A Spell's cost or a Trait's threshold: discounts first, and then Disease."""
    holder = unit if unit.bearer is None else match.wielder(unit)
    count = prefix.cost if type(prefix) is Spell else prefix.threshold  # type: ignore[union-attr]
    if "cost change" in match.rules:
        for thing in {unit.id: None, holder.id: None}:
            changed = standing.cost(match, thing, prefix.op, count, line=line, paying=paying)
            if changed != count:
                count = changed
                break
    is_diseased = "disease" in holder.statuses and match.is_usual("disease")
    return match.settings["disease_multiplier"] * count if is_diseased else count


def is_on(match: GowState, source: int, ability: CardAbility) -> bool:
    prefix = ability.prefix
    unit = match.units.get(source) or match.gone.get(source) or GowUnit(source, match.cards[source], 0, 0, 0)
    holder = unit if unit.bearer is None else match.wielder(unit)
    if type(prefix) is Trait and len(holder.gems) < prefix.threshold and "cost change" not in match.rules:
        return False
    counted, suited = unit.usable
    count = len(suited if counted is holder.gems else usable(match, unit))
    if type(prefix) is Bonus:
        for span in prefix.ranges:  # noqa: SIM110 (a generator costs more than the test)
            if span and span[0] <= count <= span[-1]:
                return True
        return False
    if type(prefix) is not Trait:
        return True
    altered = holder.statuses or "cost change" in match.rules
    if count < (needed(match, unit, prefix) if altered else prefix.threshold):
        return False
    if "stun" in holder.statuses and match.is_usual("stun"):
        return False
    if holder.id == match.muted and not _only_stats(ability):
        return False
    return "activate" not in match.rules or not any(
        standing.restriction(match, thing, "activate") for thing in (source, holder.id)
    )


def _only_stats(ability: CardAbility) -> bool:
    """Stats that a Trait has already granted stay through an Enraged attack."""
    part = ability.part
    return isinstance(part, Continuous) and all(isinstance(rule, StatBonus) for rule in part.rules)


def can_afford_a_spell(match: GowState, unit: GowUnit) -> bool:
    if "silence" in unit.statuses and match.is_usual("silence"):
        return False
    return any(
        isinstance(ability.prefix, Spell)
        and len(usable(match, caster)) >= needed(match, caster, ability.prefix, ability.text)
        for caster in (unit, *(match.units[thing] for thing in unit.gear))
        for ability in caster.card.activated
    )


def why_no_gem(match: GowState, unit: GowUnit, colored: bool = True) -> str | None:
    """What keeps one more Gem off a unit. `{0}` in the answer stands for the unit."""
    if unit.statuses:
        if colored and "silence" in unit.statuses and match.is_usual("silence"):
            return "{0} is Silenced, and takes no new Gems."
        is_frozen = "freeze" in unit.statuses and match.is_usual("freeze")
        if is_frozen and match.given_a_gem.count(unit.id) >= match.settings["freeze_gems"]:
            return filled(_FROZEN, match.settings)
    if "receive gems" in match.rules and standing.restriction(match, unit.id, "receive gems"):
        return "A card says that {0} can't have Gems attached."
    return None


def attach(match: GowState, gem: int, unit: GowUnit) -> None:
    zones.lift(match, gem)
    match.zones[gem] = "attached"
    unit.gems += (gem,)
    match.given_a_gem += (unit.id,)
    if match.log is not None:
        match.tell(
            "{0} was attached to {1}, which now has {count}.",
            gem,
            unit.id,
            count=len(unit.gems),
            event="attach",
        )
    if "attach" in match.heard:
        events.emit(match, "attach", gem, unit.id, player=unit.player)


def may_pool(match: GowState, player: int) -> bool:
    rule = standing.player_restriction(match, player, "pool") if "no pool" in match.rules else None
    if rule is not None:
        standing.used(match, rule)
        match.tell("{0} stopped a Gem from being pooled.", rule.run.source)
    return rule is None


def pool(match: GowState, player: int, count: int = 1, result: int | None = None) -> None:
    """A frame: pool Gems, and add them to a variable of the present ability if one is named."""
    if may_pool(match, player):
        if "modify pool" in match.rules:
            count = events.modified_amount(match, Happening("pool", player=player, amount=count))
        pool_next(match, player, count, result)


def pool_next(match: GowState, player: int, count: int, result: int | None) -> None:
    deck = match.seats[player].piles["gem deck"]
    if count <= 0 or not deck:
        return
    if count > 1:
        match.push(pool_next, player, count - 1, result)
    gem = deck[0]
    if result is not None:
        match.runs[-1].vars[result] += (gem,)
    zones.put(match, gem, "pond", player)
    if match.log is not None:
        match.tell("{player} pooled a {0}.", gem, player=player, event="pool")
    if "pool" in match.heard:
        events.emit(match, "pool", None, gem, player=player)
    overflow(match, player)


def add_to_pond(match: GowState, gem: int, player: int) -> None:
    """A frame: put a Gem in a pond without pooling it."""
    zones.put(match, gem, "pond", player)
    match.tell("{player} put a {0} in the Mana Pond.", gem, player=player, event="pool")
    overflow(match, player)


def pond_size(match: GowState, player: int) -> int:
    usual = match.settings["pond_size"]
    return max(0, usual + standing.allowance(match, player, "pond")) if "allowance" in match.rules else usual


def overflow(match: GowState, player: int) -> None:
    pond = match.seats[player].piles["pond"]
    if len(pond) > pond_size(match, player):
        prompt = "The Mana Pond is over full: choose a Gem to recycle"
        choosing.ask_thing(match, player, prompt, pond[::-1], _overflowed, player)


def _overflowed(match: GowState, player: int, gem: int) -> None:
    match.tell("A {0} overflowed, and was recycled.", gem, event="move")
    zones.recycle(match, gem)
    events.emit(match, "overflow", None, gem, player=player)
    overflow(match, player)
