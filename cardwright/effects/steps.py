"""What an ability does: choices, verbs and bounded control flow.

Every target is picked by a step of its own, which puts it in a numbered variable; a verb only reads
selectors. A verb's amount is read once, and each target gets all of it. A verb does as much as it can.
`result` names a variable for what really happened: a number, or the things moved.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

from cardwright.effects.expressions import (
    Amount,
    Condition,
    Event,
    Filter,
    Number,
    Player,
    Relation,
    Selector,
    Side,
)
from cardwright.effects.node import Node, node
from cardwright.effects.rules import Rule
from cardwright.effects.walk import all_nodes

if TYPE_CHECKING:
    from cardwright.effects.abilities import Part

Span: TypeAlias = Literal[
    "permanent",
    "this turn",
    "this round",
    "until your turn",
    "through your turn",
    "through opponent's turn",
    "during your turn",
    "during opponent's turn",
    "while in play",
    "turns",
]


@node("duration")
class Duration(Node):
    """How long something lasts.

    `until your turn` ends as your next turn starts. `through` ends with that player's next turn, and `during`
    holds only in it. `while in play` ends when this card leaves play. `turns` ends with the last of so
    many turns, of either player, after this one.
    """

    span: Span
    turns: Number | None = None


PERMANENT = Duration("permanent")
THIS_TURN = Duration("this turn")


# Choices and chance.

Pick: TypeAlias = Literal["chosen", "random", "all", "highest", "lowest"]


@node("choose")
class Choose(Node):
    """Put `count` different things in a variable, or as many as there are; with `up_to`, maybe fewer.

    `highest` and `lowest` rank `by` a stat, and the chooser breaks ties. To choose from a whole deck is to
    search it: the find is shown and the deck is shuffled.
    """

    var: int
    among: Selector
    pick: Pick = "chosen"
    count: Amount = Number(1)
    up_to: bool = False
    by: str | None = None
    chooser: Side = "you"


@node("choose area")
class ChooseArea(Node):
    """Put the units of one Row or Column that pass the filters in a variable, which is hit as an area.

    A Row never holds the Hero. A Column holds it when it has no Troop, and carry-over goes on to it, if it
    passes the filters.
    """

    var: int
    shape: Literal["row", "column"]
    side: Side
    pick: Literal["chosen", "random"] = "chosen"
    where: tuple[Filter, ...] = ()


@node("choose color")
class ChooseColor(Node):
    """Put a colour in a variable, for `shares` to read."""

    var: int


@node("choose number")
class ChooseNumber(Node):
    """Put a number from 0 to `most` in a variable."""

    var: int
    most: Amount


@node("note")
class Note(Node):
    """Put an amount in a variable, as it now stands."""

    var: int
    amount: Amount


@node("roll")
class Roll(Node):
    """Put the total of some six-sided dice in a variable."""

    var: int
    dice: Number = Number(1)


@node("flip")
class Flip(Node):
    """Flip coins, and put the number of heads in a variable."""

    var: int
    coins: Number = Number(1)


# Verbs on units.

Mark: TypeAlias = Literal["unpreventable", "unhealable", "unhealable this turn"]


@node("damage", optional=("ignores_barrier", "marks"))
class Damage(Node):
    """Deal damage, to all targets at once. `source` is the dealer when that is not this card.

    With `carry_over` it is one budget that runs through the targets, or from a single target on down its
    Column. With `split` it is shared out a point at a time. `result` is the damage dealt in all.
    `with_weapon` makes it of the dealer's weapon materials. With `ignores_barrier` it passes a Barrier and
    leaves it. Its `marks` are as the changes of those names in `modify`.
    """

    to: Selector
    amount: Amount
    true: bool = False
    materials: tuple[str, ...] = ()
    carry_over: bool = False
    split: Literal["chosen", "random"] | None = None
    source: Selector | None = None
    result: int | None = None
    ignores_immunity: bool = False
    with_weapon: bool = False
    ignores_barrier: bool = False
    marks: tuple[Mark, ...] = ()


@node("heal")
class Heal(Node):
    """Restore a stat, no higher than its maximum; for Armor, than its printed value.

    With `split` you share the amount out, a point at a time.
    """

    to: Selector
    stat: str
    amount: Amount
    result: int | None = None
    split: bool = False


@node("change stat")
class ChangeStat(Node):
    """Raise, lower or set a stat. It is not damage. Gained Life or health raises the maximum too.

    In a duel, to set `remaining health` leaves the maximum alone, and to change the `maximum` heals nothing.
    """

    to: Selector
    stat: str
    mode: Literal["gain", "lose", "set"]
    amount: Amount
    duration: Duration = PERMANENT
    result: int | None = None


@node("transfer stat", optional=("result",))
class TransferStat(Node):
    """Steal or Sacrifice: each source loses up to the amount, and `to` gains it all as `becomes`."""

    source: Selector
    to: Selector
    stat: str
    amount: Amount
    becomes: str
    duration: Duration = PERMANENT
    result: int | None = None


@node("swap stats")
class SwapStats(Node):
    """Exchange the current values of two stats, of one unit or of two."""

    first: Selector
    first_stat: str
    second: Selector
    second_stat: str
    duration: Duration = PERMANENT


@node("change counters", optional=("name",))
class ChangeCounters(Node):
    """Put counters on cards in play, or take them off. They go when the card leaves play.

    With no `name`, plain counters are put on, and those of any kind are taken off, the plain ones first.
    """

    on: Selector
    mode: Literal["gain", "lose"]
    amount: Amount
    result: int | None = None
    name: str | None = None


@node("inflict")
class Inflict(Node):
    """Give a status. Unless it is permanent, it also goes when the duration ends."""

    to: Selector
    status: str
    duration: Duration = PERMANENT


@node("inflict random")
class InflictRandom(Node):
    """Give each unit different random statuses. `fitting` is negative on an enemy, positive on an ally."""

    to: Selector
    count: Amount
    polarity: Literal["negative", "positive", "fitting"]


@node("remove status")
class RemoveStatus(Node):
    """Remove a status, or every `negative` or `positive` one; removing the negative ones is a cleanse.

    `buffs` and `debuffs` are the stat changes and applied rules that help or hinder a unit. With `count`, the
    controller picks so many from each unit. `result` is how many went.
    """

    of: Selector
    which: str
    count: Number | None = None
    result: int | None = None


@node("move status")
class MoveStatus(Node):
    """Give `to` a status that `source` has, or all its `negative` or `positive` ones."""

    source: Selector
    to: Selector
    which: str
    copy: bool = False


@node("silence", optional=("keeps_stats",))
class Silence(Node):
    """Take away the text, keywords, statuses and changes of a duel's units. They keep their damage.

    With `keeps_stats`, the changes to their stats stay too.
    """

    what: Selector
    keeps_stats: bool = False


@node("destroy")
class Destroy(Node):
    """Destroy units, equipment or cards. A Gem is recycled. A god goes only if the step says `gods`."""

    what: Selector
    gods: bool = False


@node("reposition")
class Reposition(Node):
    """Move Troops on their own side, where the board allows it.

    `front` and `back` swap a Troop with the other of its Column if that takes it there, and `swap` always
    does. `column` moves it to a free slot of another Column, chosen by this ability's controller, and
    `empty column` to a Column with no Troop in it.
    """

    what: Selector
    to: Literal["front", "back", "swap", "column", "empty column"]


@node("exchange")
class Exchange(Node):
    """Two Troops of one side change places, where the board allows it."""

    what: Selector


@node("strike", optional=("target",))
class Strike(Node):
    """A unit that could attack does so, with no Skull Gem or AP. `result` is the unit attacked.

    With `target` it attacks one of those units, if one is within its reach.
    """

    attacker: Selector
    result: int | None = None
    target: Selector | None = None


@node("withdraw")
class Withdraw(Node):
    """Take attackers or blockers out of this turn's combat. What they blocked stays blocked."""

    what: Selector


@node("take control")
class TakeControl(Node):
    """Move Troops or minions from the other side to the taker's."""

    what: Selector
    duration: Duration = PERMANENT
    taker: Literal["you", "opponent"] = "you"


# Verbs on cards and Gems.

Destination: TypeAlias = Literal[
    "hand", "bottom", "top", "shuffled", "discard", "removed", "pond", "your pond"
]


@node("move", optional=("player",))
class Move(Node):
    """Move things to their owner's zone. `bottom` of their deck is to recycle them.

    A Hero or a god does not move. A Gem taken to `your pond` is yours to use until it is recycled. With
    `ordered` you choose the order in which they lie, top first. With a `player`, they go to that player's
    zone and become theirs.
    """

    what: Selector
    to: Destination
    result: int | None = None
    ordered: bool = False
    player: Player | None = None


@node("draw", optional=("where",))
class Draw(Node):
    """Draw cards: from the top, or at random from those that pass the filters."""

    player: Player
    count: Amount
    result: int | None = None
    where: tuple[Filter, ...] = ()


@node("pool")
class Pool(Node):
    """Pool Gems, one at a time."""

    player: Player
    count: Amount
    result: int | None = None


@node("pick up")
class PickUp(Node):
    """Pick up the top cards of a deck. Those still picked up when the ability ends are recycled."""

    var: int
    zone: Literal["deck", "gem deck"]
    player: Side
    count: Amount


@node("reveal")
class Reveal(Node):
    """Show cards to both players, or with `private` only to you. They stay where they are."""

    what: Selector
    private: bool = False


@node("shuffle")
class Shuffle(Node):
    """Shuffle a deck."""

    zone: Literal["deck", "gem deck"]
    player: Player


@node("spot")
class Spot(Node):
    """Where a new Troop may stand: in a Line, in an `empty column`, or so `near` one of some units."""

    relation: Literal["front", "back", "empty column"] | Relation
    near: Selector | None = None


@node("summon", optional=("spot", "player", "result"))
class Summon(Node):
    """Put Troop or minion cards into play on a player's side, with no cost. It is not playing them.

    With no free slot in the `spot`, the card stays where it was.
    """

    what: Selector
    spot: Spot | None = None
    player: Player = "you"
    result: int | None = None


@node("printed")
class Printed(Node):
    """The card with this id, whether or not the match holds one."""

    card: str


@node("described")
class Described(Node):
    """A token that its maker's text describes. It costs 0, and a weapon's `health` is its durability."""

    type: Literal["unit", "weapon"]
    attack: Amount
    health: Amount
    name: str | None = None
    tags: tuple[str, ...] = ()
    abilities: tuple[Part, ...] = ()


@node("random card")
class RandomCard(Node):
    """One of the set's cards that may be in a deck and pass the filters, picked afresh for each token."""

    where: tuple[Filter, ...] = ()


@node("create")
class Create(Node):
    """Make `count` tokens for a player, of a card or of each of some things, as printed.

    To put one in `play` is to summon it. None is made of a leader or a Gem, nor where there is no room.
    `result` is those that were made. In a duel, a weapon that is put in `play` is equipped, and a copy from
    play into play keeps its model's damage and changes.
    """

    of: Printed | Described | RandomCard | Selector
    count: Amount = Number(1)
    to: Literal["play", "hand", "top", "bottom", "shuffled"] = "play"
    player: Player = "you"
    spot: Spot | None = None
    result: int | None = None


@node("transform")
class Transform(Node):
    """Put a token, as printed, in the place of each Troop or minion, which leaves the game.

    Nothing dies, leaves play or enters it. `result` is the tokens.
    """

    what: Selector
    into: Printed | Described | RandomCard | Selector
    result: int | None = None


@node("play")
class Play(Node):
    """Play cards, besides the turn's own plays and with no AP."""

    what: Selector


@node("attach")
class Attach(Node):
    """Attach Gems, or equip Weapons and items, from wherever they are, to the first unit of `to`."""

    what: Selector
    to: Selector


# Verbs on players and the match.


@node("change resource")
class ChangeResource(Node):
    """Change `ap`, `magic` or a counter. `spend` is all or nothing; `steal` moves it to you.

    A duel has `mana` for this turn, a full `mana slot`, an `empty mana slot`, and `spent mana`, to lose which
    is to refill slots.
    """

    player: Player
    name: str
    mode: Literal["gain", "lose", "spend", "steal"]
    amount: Amount
    result: int | None = None


@node("start storm")
class StartStorm(Node):
    """Start a Storm of a colour, `skull`, `troop` or `weapon`; or of a `random` or `chosen` colour."""

    kind: str


@node("extend storm")
class ExtendStorm(Node):
    """Make the Storm, if there is one, last so many more player turns."""

    turns: Number


@node("end storm")
class EndStorm(Node):
    """End the Storm, if there is one."""


@node("counter")
class Counter(Node):
    """Stop a Spell or a Skill that has been paid for from taking effect.

    An activated ability with this step is used only in answer to one that fits `of`. In a trigger there is
    no `of`: it stops the one that set the trigger off, and the trigger runs first.
    """

    of: Event | None = None


@node("win")
class Win(Node):
    """A player wins the match at once."""

    player: Literal["you", "opponent"] = "you"


@node("apply")
class Apply(Node):
    """Put a rule in force for a time. With `once` it ends when first used: "its next attack"."""

    rule: Rule
    duration: Duration
    once: bool = False


# Control flow.


@node("if")
class If(Node):
    """Run one branch or the other."""

    condition: Condition
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@node("attempt")
class Attempt(Node):
    """Run `first` and `then` if all of `first` can be done; else run `otherwise`.

    When it is `optional`, `player` is asked, and a no runs `otherwise`. An activated ability that begins
    with one that is not optional, and has no `otherwise`, can't be used unless `first` can be done.
    """

    first: tuple[Step, ...]
    then: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()
    optional: bool = False
    player: Side = "you"


@node("for each")
class ForEach(Node):
    """Run the steps once for each thing, which is in the variable meanwhile."""

    var: int
    among: Selector
    steps: tuple[Step, ...]


@node("repeat")
class Repeat(Node):
    """Run the steps so many times."""

    times: Amount
    steps: tuple[Step, ...]


@node("perform")
class Perform(Node):
    """Run the steps that a project's keyword stands for, and then announce it.

    They have its `amount` and `target` filled in already; these two are for those who watch for it.
    So is `by`, the one unit that does it in place of this card. If that is not in play, nothing happens.
    """

    keyword: str
    steps: tuple[Step, ...]
    amount: Amount | None = None
    target: Selector | None = None
    by: Selector | None = None


@node("modes")
class Modes(Node):
    """Run one of the options, picked by you, the opponent or chance."""

    options: tuple[tuple[Step, ...], ...]
    pick: Literal["you", "opponent", "random"] = "you"


@node("entry")
class Entry(Node):
    """One line of a roll table."""

    results: tuple[int, ...]
    steps: tuple[Step, ...]


@node("table")
class Table(Node):
    """Run the first entry that lists the roll in a variable."""

    var: int
    entries: tuple[Entry, ...]


Step: TypeAlias = (
    Choose
    | ChooseArea
    | ChooseColor
    | ChooseNumber
    | Note
    | Roll
    | Flip
    | Damage
    | Heal
    | ChangeStat
    | TransferStat
    | SwapStats
    | ChangeCounters
    | Inflict
    | InflictRandom
    | RemoveStatus
    | MoveStatus
    | Silence
    | Destroy
    | Reposition
    | Exchange
    | Strike
    | Withdraw
    | TakeControl
    | Move
    | Draw
    | Pool
    | PickUp
    | Reveal
    | Shuffle
    | Summon
    | Create
    | Transform
    | Play
    | Attach
    | ChangeResource
    | StartStorm
    | ExtendStorm
    | EndStorm
    | Counter
    | Win
    | Apply
    | If
    | Attempt
    | ForEach
    | Repeat
    | Perform
    | Modes
    | Table
)


def modes_in(effect: object) -> list[Modes]:
    """In the order of a bundle's `modes`."""
    return [each for each in all_nodes(effect) if type(each) is Modes]
