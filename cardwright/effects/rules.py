"""Standing rules: what holds while a continuous ability is on, or for the length of an `apply` step.

Their selectors stay live, so a unit that arrives later is covered. Variables keep the values that they had
when the rule began.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

from cardwright.effects.expressions import Amount, Condition, Event, Filter, Number, Rounding, Selector, Side
from cardwright.effects.node import Node, node

if TYPE_CHECKING:
    from cardwright.effects.abilities import Part
    from cardwright.effects.steps import Step

Direction: TypeAlias = Literal["more", "less"]


@node("stat bonus", optional=("minimum",))
class StatBonus(Node):
    """Units have more or less of a stat. With `base`, the amount stands in for the printed value.

    In a duel it may be on the `cost` of cards in a hand, and a discount stops at `minimum`.
    """

    who: Selector
    stat: str
    direction: Direction
    amount: Amount
    base: bool = False
    minimum: Number | None = None


@node("kinship")
class Kinship(Node):
    """Units in play have these tags: in place of their own, or with `also` besides them."""

    who: Selector
    tags: tuple[str, ...]
    also: bool = False


@node("immunity")
class Immunity(Node):
    """Units are immune.

    To a `status` (`value` is one, or `negative`); to damage and hostile effects of a `material`; to all
    `weapons` but those of the `exceptions`; or to the damage and hostile effects of `spells`, `skills` or
    `visitations`. With `source`, only to what those units do.
    """

    who: Selector
    against: Literal["status", "material", "weapons", "spells", "skills", "visitations"]
    value: str | None = None
    exceptions: tuple[str, ...] = ()
    source: Selector | None = None


Deed: TypeAlias = Literal[
    "attack",
    "be attacked",
    "block",
    "be blocked",
    "cast",
    "activate",
    "be targeted",
    "be healed",
    "be destroyed",
    "be cleansed",
    "gain stat",
    "lose stat",
    "swap",
    "receive gems",
    "be equipped",
    "be immune",
    "have keyword",
    "have text",
    "attack alone",
    "let pass",
    "die",
    "be stolen",
    "be buffed",
    "be debuffed",
    "be transformed",
    "be banished",
]
SHIELDS: frozenset[Deed] = frozenset(
    (
        "be attacked",
        "be blocked",
        "be targeted",
        "be destroyed",
        "lose stat",
        "die",
        "be stolen",
        "be debuffed",
        "be transformed",
        "be banished",
    )
)
"""The deeds that it helps a unit to be kept from."""


@node("restriction")
class Restriction(Node):
    """Units can't do something; with `other`, only to or by those units.

    `activate` turns off Traits or Skills. `be targeted` keeps a unit out of the opponent's chosen targets, or
    with `other` out of those units' on either side; `detail` may narrow that to a `spell`, `trait`, `skill`
    or `visitation`. `be destroyed` stops effects that destroy, and not damage. For `gain stat` and `lose
    stat`, `detail` is the stat; `lose stat` does not stop damage, but does stop a Weapon's wear. `gain stat`
    of Life stops healing too. A unit that can't `be immune` has lost its immunities, or that to
    the material in `detail`, and one that can't `have keyword` has lost the permission in `detail`.

    For `cast`, `detail` is a kind of Spell, for `be healed` a cause, and for `be cleansed` `roll`, which
    stops only the roll to cleanse. A unit that can't `attack alone`
    needs another attacker, one of `other` if that is given. One that can't `let pass` attackers must block
    one of them if it can. One that can't `die` is left with 1 health, unless what kills it is of one of the
    `exceptions`. `be buffed` and `be debuffed` stop the stat changes and applied rules of other cards. One
    that can't `have text` has lost its abilities with no prefix.
    """

    who: Selector
    deed: Deed
    other: Selector | None = None
    detail: str | None = None
    exceptions: tuple[str, ...] = ()


@node("player restriction")
class PlayerRestriction(Node):
    """A player can't do something; for `play` and `summon`, with the cards that pass the filters."""

    player: Side
    deed: Literal["draw", "pool", "play", "summon"]
    where: tuple[Filter, ...] = ()


Keyword: TypeAlias = Literal[
    "attack from back-line",
    "attack back-line",
    "attack hero",
    "attack without empty column",
    "carry-over",
    "taunt",
    "ignore barrier",
    "attack past barrier",
    "long reach",
    "lethal poison",
    "attack at once",
    "cast at once",
    "act at once",
    "trample",
    "block two",
    "one blocker",
    "must attack",
    "ignore immunity",
    "block any",
    "need not block",
    "must be blocked",
    "attack units at once",
    "attack twice",
    "ignore taunt",
]


@node("permission")
class Permission(Node):
    """Units have a keyword.

    `attack back-line` and `attack hero`: may attack those past the Front-Line. `attack without empty
    column`: a Hero needs none of its own. `carry-over`: an attack's excess goes to the Troop behind.
    `taunt`: enemies that can attack it can attack only such units. `ignore barrier`: its damage passes a
    Barrier and leaves it. `attack at once`, `cast at once`, `act at once`: may attack, cast Spells, or use
    Skills, on the turn it is played. `trample`: combat damage beyond what kills its blockers goes to the
    god. `block two`: may block two attackers. `one blocker`: can't be blocked by more than one. `must
    attack`: attacks whenever it can. `ignore immunity`: no immunity stops its damage. `block any`: may block
    every attacker. `need not block`: is left out of the duty to block. `must be blocked`: is blocked before
    attackers without it. `attack past barrier`: as `ignore barrier`, for its attacks alone.
    `attack units at once`: as `attack at once`, but not a leader. `attack twice`: in each turn. `ignore
    taunt`: may attack past units with `taunt`.
    """

    who: Selector
    keyword: Keyword


@node("bestow")
class Bestow(Node):
    """Units have a project's keyword, and so its abilities, in which `this` is each of them.

    They work while this rule does, whatever their own prefix asks. They have the `amount` filled in already,
    and read its variables as they stood when the rule was applied.
    """

    who: Selector
    keyword: str
    abilities: tuple[Part, ...]
    amount: Amount | None = None


@node("grant", optional=("single",))
class Grant(Node):
    """Units have some abilities that the text quotes, in which `this` is each of them.

    A `single` grant doesn't stack: a unit that has those abilities from one gets nothing from another.
    """

    who: Selector
    abilities: tuple[Part, ...]
    single: bool = False


@node("armament")
class Armament(Node):
    """Units' weapons are of these materials: in place of their own, or with `also` besides them."""

    who: Selector
    materials: tuple[str, ...]
    also: bool = False


@node("cost change")
class CostChange(Node):
    """Units' Spells cost, or their Traits need, more or less. A discount stops at `minimum`.

    `kind` narrows it to the Spells of one kind (see `event`), or to `this`, the Spell of the same line.
    """

    who: Selector
    of: Literal["spell", "trait"]
    direction: Direction
    amount: Amount
    minimum: Number | None = None
    kind: str | None = None


@node("allowance")
class Allowance(Node):
    """A player gets more or less of what the rules hand out.

    `ap`, `magic`, `mana`: at the start of their turn. `pond`: room in the Mana Pond. `storm`: turns for the
    Storms that they start. `kept magic`: how much of what is left over lasts into their next round.
    """

    player: Side
    of: Literal["ap", "magic", "pond", "storm", "kept magic", "mana"]
    direction: Direction
    amount: Amount


@node("free play")
class FreePlay(Node):
    """A player spends no AP to play the cards that pass the filters. To attack is to play a Skull Gem."""

    player: Side
    where: tuple[Filter, ...] = ()


@node("attack limit")
class AttackLimit(Node):
    """A player attacks with at most so many minions in a turn."""

    player: Side
    most: Number


@node("play terms")
class PlayTerms(Node):
    """This card can be played only if the `condition` holds and all of the `price` is paid first."""

    condition: Condition | None = None
    price: tuple[Step, ...] = ()


@node("equip to")
class EquipTo(Node):
    """The units that this item may be equipped to. Without it, an item that has a bearer goes on a minion."""

    who: Selector


Change: TypeAlias = Literal[
    "add", "subtract", "multiply", "halve", "cap", "absorb", "spare", "prevent", "true", "lethal",
    "unpreventable", "unhealable", "unhealable this turn",
]  # fmt: skip


MARKS: tuple[Change, ...] = ("true", "lethal", "unpreventable", "unhealable", "unhealable this turn")
"""The changes that make damage worse, and leave its amount alone."""


@node("modify")
class Modify(Node):
    """An event is changed before it happens, once, and the change does not set this rule off again.

    It applies to `damage` and `heal`, and to the whole amount of a `gain stat`, `gain resource`, `draw` or
    `pool`. `cap` holds it to the amount. `absorb` subtracts from a budget of that amount until it is used
    up. `spare` leaves the victim that much health. `true` and `lethal` make damage so. The `condition` and
    the amount may read the event. A prevention that is an `immunity` fails where immunities are ignored or
    lost. A budget that `renews` is whole again `per` turn or round, and such a `cap` is on all that each
    victim takes in a turn. `unpreventable` damage is lessened by nothing but an immunity.
    Healing leaves `unhealable` damage where it is, for good or for the turn that it is dealt.
    """

    event: Event
    change: Change
    amount: Amount | None = None
    rounding: Rounding = "down"
    condition: Condition | None = None
    immunity: bool = False
    renews: bool = False
    per: Literal["turn", "round"] = "turn"


@node("instead")
class Instead(Node):
    """A `damage`, `death`, `heal` or `gain status` does not happen; the steps run after the instruction.

    A unit saved from death that is still in play with no Life or health after the steps dies all the same.
    """

    event: Event
    steps: tuple[Step, ...]
    condition: Condition | None = None


@node("reaction")
class Reaction(Node):
    """A delayed trigger. It outlives the card that made it."""

    event: Event
    steps: tuple[Step, ...]
    condition: Condition | None = None


Rule: TypeAlias = (
    StatBonus
    | Kinship
    | Immunity
    | Restriction
    | PlayerRestriction
    | Permission
    | Bestow
    | Grant
    | Armament
    | CostChange
    | Allowance
    | FreePlay
    | AttackLimit
    | PlayTerms
    | EquipTo
    | Modify
    | Instead
    | Reaction
)
