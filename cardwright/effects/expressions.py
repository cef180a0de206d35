"""What an effect reads: selectors, filters, amounts, events and conditions.

Reading one asks nobody anything and changes nothing but the random stream. Words of the game (stats,
statuses, tags, colours, counters, materials) are their names in lower case.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from cardwright.effects.node import Node, node

Side: TypeAlias = Literal["you", "opponent", "both"]
"""Always seen from the controller of the ability."""
Zone: TypeAlias = Literal["hand", "deck", "discard", "gem deck", "pond", "relics"]
"""`discard` is also the pile of destroyed cards, and `relics` are those in play."""
Comparison: TypeAlias = Literal["<", "<=", "=", ">=", ">"]
Rounding: TypeAlias = Literal["up", "down"]
Role: TypeAlias = Literal["actor", "target"]
Period: TypeAlias = Literal[
    "last turn",
    "your last turn",
    "your opponent's last turn",
    "its last turn",
    "since your last turn",
    "this game",
]
"""`last turn` is the one before this, and `its` is of a unit's controller. `since` takes in this turn."""

RARITIES = ("common", "rare", "ultra rare", "epic", "legendary", "mythic")


@node("owner")
class Owner(Node):
    """The player who controls a thing."""

    of: Selector


Player: TypeAlias = Side | Owner


# Selectors: each gives a list of things (units, equipment, cards or Gems).


@node("this")
class This(Node):
    """The card that the ability is printed on."""


@node("bearer")
class Bearer(Node):
    """The unit that carries this Weapon or item, or last carried it."""


@node("ref")
class Ref(Node):
    """The things in a variable; nothing if the step that sets it did not run."""

    var: int


@node("participant")
class Participant(Node):
    """The actor or the target of the event being answered."""

    role: Role


@node("units")
class Units(Node):
    """Units in play, Heroes and gods included, in board order."""

    side: Side
    where: tuple[Filter, ...] = ()


@node("column")
class Column(Node):
    """One side's part of the Column that a unit stands in or faces. It is hit as an area."""

    side: Side
    of: Selector
    where: tuple[Filter, ...] = ()


@node("cards")
class Cards(Node):
    """Cards or Gems in a zone, top first. `top` keeps only so many before the filters apply."""

    zone: Zone
    player: Player
    where: tuple[Filter, ...] = ()
    top: Amount | None = None


@node("attached")
class Attached(Node):
    """The Gems on units, of any colour, or the Weapons and items that they carry."""

    what: Literal["gems", "equipment"]
    to: Selector
    where: tuple[Filter, ...] = ()


@node("subset")
class Subset(Node):
    """Those of some things that pass every filter."""

    of: Selector
    where: tuple[Filter, ...]


@node("union")
class Together(Node):
    """The things of several selectors, each thing once."""

    parts: tuple[Selector, ...]


Selector: TypeAlias = (
    This | Bearer | Ref | Participant | Units | Column | Cards | Attached | Subset | Together
)


# Filters: each passes or fails one thing. A unit that has left play answers as it last stood.

Aspect: TypeAlias = Literal[
    "type", "tag", "kingdom", "color", "rarity", "card", "side", "status", "line", "material", "keyword"
]


@node("has")
class Has(Node):
    """A thing has this value of an aspect.

    `type` is a card type, or `minion` for any type of minion; `gem` is a Colored Gem. `card` is a card's
    id. `side` is `you` or `opponent`. `status` is a status, `negative` or `positive`. `line` is `front`
    or `back`: a Mythic is in both, and a Hero is in front while it has an empty Column. `material` is
    that of a unit's weapon. `keyword` is a permission that the unit has, or a project's keyword that the card
    prints or was given.
    """

    aspect: Aspect
    value: str


StateName: TypeAlias = Literal[
    "damaged",
    "dead",
    "in play",
    "equipped",
    "armed",
    "attacking",
    "blocking",
    "blocked",
    "unblocked",
    "unique",
    "picked up",
    "token",
    "spent",
    "in hand",
    "in deck",
]


@node("state")
class State(Node):
    """A thing is in a state.

    `damaged`: below its maximum Life or health. `dead`: destroyed. `equipped`: carries a Weapon or item.
    `armed`: has a weapon material. `picked up`: a picked-up card that has not been put anywhere yet.
    `token`: a token, which a copy and what a unit was transformed into are too.
    `spent`: a Gem that paid for the latest Spell, or the Skull Gem of the latest attack.
    An ability works `in hand` or `in deck` only if its condition asks that of its own card.
    """

    state: StateName


@node("measures")
class Measures(Node):
    """A thing's stat (see `stat`) compares so with an amount."""

    stat: str
    comparison: Comparison
    amount: Amount


@node("parity")
class Parity(Node):
    """A thing's stat is odd, or even."""

    stat: str
    odd: bool


@node("field is")
class FieldIs(Node):
    """A card has this value, in lower case, in one of the game's own fields."""

    field: str
    value: str


Relation: TypeAlias = Literal[
    "ahead", "behind", "beside", "adjacent", "opposing", "row", "column", "blocking", "blocked by"
]


@node("near")
class Near(Node):
    """A unit stands so to one of some others.

    On the same side: `ahead` and `behind` are the next slot of the Column, `beside` is the next slot of
    the row, `adjacent` is any of those, and `row` is the whole row. `opposing` is the first unit in the
    facing Column, which is the Hero when it holds no Troop. `column` is any Troop in the same or the
    facing Column. `blocking` and `blocked by` follow the blocks declared this turn.
    """

    relation: Relation
    to: Selector


@node("shares")
class Shares(Node):
    """A thing has a colour, tag, side or card's id in common with one of some others, or a chosen colour."""

    aspect: Literal["color", "tag", "side", "card"]
    other: Selector


@node("took part", optional=("period",))
class TookPart(Node):
    """A unit had this role in an event of this kind during the present turn, or an earlier `period`.

    With `this_way`, only the events that this use of the ability has brought about count.
    """

    kind: EventKind
    role: Role
    period: Period | None = None
    this_way: bool = False


@node("among")
class Among(Node):
    """A thing is one of some others."""

    things: Selector


@node("either")
class Either(Node):
    """A thing passes at least one filter."""

    filters: tuple[Filter, ...]


@node("fails")
class Fails(Node):
    """A thing does not pass a filter."""

    filter: Filter


Filter: TypeAlias = (
    Has | State | Measures | Parity | FieldIs | Near | Shares | TookPart | Among | Either | Fails
)


# Amounts: each gives a whole number, never below 0.


@node("number")
class Number(Node):
    """A constant. Web turns every printed one in a Spell into 1."""

    value: int
    printed: bool = True


@node("between")
class Between(Node):
    """A random number from `low` to `high`, drawn once each time that its instruction runs."""

    low: Number
    high: Number


@node("everything")
class Everything(Node):
    """As much as there is. It stands only as the whole amount of a step that takes or restores."""


@node("count")
class Count(Node):
    """How many things there are."""

    of: Selector


@node("stat")
class Stat(Node):
    """The current value of a stat, added up over some things.

    Besides the game's own stats there are `maximum` (Life or health), `damage` (how far below that),
    `strength` (Life plus Armor, or health), `gems` (attached), and `counters`, `statuses`, `negative
    statuses` and `positive statuses` (how many). `stone counters` are those of one name. `excess` is what was
    left over of the hit that killed a unit. `percent` is its Life as a share of its maximum, and is 50 only
    at exactly half. `rarity` runs from 1 for Common to 6 for Mythic. A card off the board has its printed
    values, except in a duel. There a card has a `cost` and an `original cost` too, and a unit a `position`,
    from 1 on the left.
    """

    stat: str
    of: Selector


@node("resource")
class Resource(Node):
    """How much a player has of `ap`, `magic`, unspent `mana`, `mana slot` or a counter."""

    name: str
    player: Player


@node("empty columns")
class EmptyColumns(Node):
    """How many Columns hold no Troop."""

    side: Side


@node("room")
class Room(Node):
    """How many more Gems a Mana Pond can hold."""

    side: Side


@node("variety")
class Variety(Node):
    """How many different colours, tags or cards' ids some things have between them."""

    aspect: Literal["color", "tag", "card"]
    of: Selector


@node("depth")
class Depth(Node):
    """How many cards there are from the top of a deck down to the first that passes the filters, or all."""

    player: Side
    where: tuple[Filter, ...]


@node("value")
class Value(Node):
    """The number in a variable; 0 if the step that sets it did not run."""

    var: int


@node("event amount")
class EventAmount(Node):
    """The damage, healing, stat change or counters of the event being answered; of a `play`, the AP paid."""


@node("tally", optional=("since", "period"))
class Tally(Node):
    """How often an event has happened this turn, `since` a player's latest turn began, or in a `period`."""

    event: Event
    since: Literal["you", "opponent"] | None = None
    period: Period | None = None


@node("sum")
class Sum(Node):
    """Amounts added together."""

    terms: tuple[Amount, ...]


@node("difference")
class Difference(Node):
    """One amount less another, or 0 if that is more."""

    of: Amount
    less: Amount


@node("per")
class Per(Node):
    """`each` for every whole group of `group` in `of`; with `up`, a part of a group counts too."""

    each: Amount
    of: Amount
    group: Number = Number(1)
    rounding: Rounding = "down"


@node("times")
class Times(Node):
    """Double or triple an amount. The factor is a word, which Web leaves alone."""

    factor: int
    of: Amount


@node("half")
class Half(Node):
    """Half an amount."""

    of: Amount
    rounding: Rounding


@node("capped")
class Capped(Node):
    """An amount, but no more than `most`."""

    of: Amount
    most: Number


Amount: TypeAlias = (
    Number
    | Between
    | Everything
    | Count
    | Stat
    | Resource
    | EmptyColumns
    | Variety
    | Room
    | Depth
    | Value
    | EventAmount
    | Tally
    | Sum
    | Difference
    | Per
    | Times
    | Half
    | Capped
)


# Events.

EventKind: TypeAlias = Literal[
    "directions",
    "passive phase",
    "status phase",
    "turn start",
    "turn end",
    "play",
    "summon",
    "enter",
    "leave",
    "death",
    "recycle",
    "discard",
    "attack",
    "block",
    "blocked",
    "unblocked",
    "attack over",
    "block over",
    "targeted",
    "damage",
    "heal",
    "gain stat",
    "lose stat",
    "gain status",
    "lose status",
    "cleanse",
    "cast",
    "activate",
    "attach",
    "equip",
    "swap",
    "step up",
    "draw",
    "pool",
    "overflow",
    "gain resource",
    "spend resource",
    "storm start",
    "storm end",
    "keyword",
    "keyword target",
    "gain keyword",
    "lose keyword",
]


@node("event", optional=("after",))
class Event(Node):
    """A pattern of things that happen. A part that is left out matches anything.

    | kind | actor | target | detail |
    |---|---|---|---|
    | `directions` (this visitation or item was played) | | | |
    | `passive phase`, `status phase`, `turn start`, `turn end` | | | |
    | `play`, `summon`, `enter` (by either), `recycle`, `discard` | | the card | |
    | `leave` | | the card | in a duel, where it is moved to |
    | `death` (a Weapon breaking too) | the killer | the dead | |
    | `attack` | the attacker | the attacked unit, or the god | |
    | `block` | the blocker | the attacker | |
    | `blocked` (once, however many block it) | | the attacker | |
    | `unblocked` | the attacker | | |
    | `attack over`, `block over` (combat damage is dealt) | the attacker, or the blocker | | |
    | `targeted` (chosen for an ability) | its user | the unit | |
    | `damage` (1 or more) | the dealer | the victim | |
    | `heal` (1 or more) | the healer | the healed | |
    | `gain stat`, `lose stat` (damage included) | | the unit or Weapon | the stat, or `stone counters` |
    | `gain status`, `lose status` | the inflicter | the unit | a status, `negative` or `positive` |
    | `cleanse` (by effect or roll) | the cleanser | the unit | |
    | `cast` (a Spell), `activate` (an ACTIVE Trait or a Skill) | its user | | |
    | `attach`, `equip` | the Gem, Weapon or item | the unit | |
    | `swap`, `step up` | | each Troop that moved | |
    | `draw`, `pool`, `overflow` | | each card or Gem | |
    | `gain resource`, `spend resource` | | | `ap`, `magic` or a counter |
    | `storm start`, `storm end` | | | the Storm's kind |
    | `keyword` (a `perform` is over), `keyword target` (for each) | its card | each target | the keyword |
    | `gain keyword`, `lose keyword` (by an `apply` step) | | the unit | the keyword |

    `actor` and `target` match if the selector holds that thing, or held it just before the event. `units`
    matches only units and `cards` any card of that player that passes its filters, wherever it now is.
    `player` is whose turn it is, or who plays, draws, pools, gains, spends or starts the Storm.
    What a Weapon's or an item's abilities do, its bearer does too.

    `causes` and `materials` narrow a `damage`, a `heal` or the damage behind a `death`, to any one listed.
    A cause is `attack`, `spell`, `trait` (a Bonus too), `skill`, `visitation`, `status`, a status's name,
    `true`, `weapon` (an attack with a weapon material), or `card effect` (any card's text). With
    `other_materials`, the event matches unless it had one of the materials. The amount of a `cast` is the
    Spell's printed cost, and its causes are its kinds: `healing`, `buff`, `offensive`, `damage`, and the
    materials of its damage.
    In a duel, a trigger `after` an event waits until that is over and its dead are gone.
    """

    kind: EventKind
    actor: Selector | None = None
    target: Selector | None = None
    player: Side = "both"
    detail: str | None = None
    causes: tuple[str, ...] = ()
    materials: tuple[str, ...] = ()
    other_materials: bool = False
    after: bool = False


# Conditions.


@node("matches")
class Matches(Node):
    """At least one of some things passes every filter."""

    subject: Selector
    where: tuple[Filter, ...]


@node("compare")
class Compare(Node):
    """Two amounts compare so."""

    left: Amount
    comparison: Comparison
    right: Amount


@node("storm")
class StormActive(Node):
    """A Storm of one of these kinds is active; of any kind, if none is listed."""

    kinds: tuple[str, ...] = ()


@node("turn")
class TurnOf(Node):
    """It is this player's turn."""

    player: Side


@node("phase")
class InPhase(Node):
    """It is one of these of a turn's three spell phases, counted from 1."""

    phases: tuple[int, ...]


@node("chance")
class Chance(Node):
    """True so many times in a hundred."""

    percent: Number


@node("coin shows")
class CoinShows(Node):
    """A flipped coin came up on this face."""

    var: int
    face: Literal["heads", "tails"]


@node("rolled")
class Rolled(Node):
    """A roll came to one of these results."""

    var: int
    results: tuple[int, ...]


@node("throw")
class Throw(Node):
    """A die or a coin, thrown as this is asked, comes to one of these results. Heads is 1, and tails 0."""

    of: Literal["die", "coin"]
    results: tuple[int, ...]


@node("named")
class Named(Node):
    """A condition that a project's keyword stands for, with the `amount` filled in already."""

    keyword: str
    condition: Condition
    amount: Amount | None = None


@node("not")
class Not(Node):
    """A condition is false."""

    condition: Condition


@node("all")
class AllOf(Node):
    """Every condition is true."""

    conditions: tuple[Condition, ...]


@node("any")
class AnyOf(Node):
    """At least one condition is true."""

    conditions: tuple[Condition, ...]


Condition: TypeAlias = (
    Matches
    | Compare
    | StormActive
    | TurnOf
    | InPhase
    | Chance
    | CoinShows
    | Rolled
    | Throw
    | Named
    | Not
    | AllOf
    | AnyOf
)
