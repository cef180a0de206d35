"""The frames and passes that every game has. A game's own are tried before these."""

from cardwright.language.meaning.conditions import chances, counting, history, states
from cardwright.language.meaning.events import cards, units
from cardwright.language.meaning.events import gains as gained
from cardwright.language.meaning.rules import (
    adjustments,
    bans,
    changes,
    costs,
    forgoing,
    immunities,
    modifiers,
    permissions,
    properties,
    redirection,
    restrictions,
)
from cardwright.language.meaning.sentences import falling, subclauses
from cardwright.language.meaning.sentences.amendments import completions
from cardwright.language.meaning.verbs import (
    attaching,
    chance,
    choosing,
    combat,
    counters,
    damage,
    decks,
    drawing,
    gains,
    healing,
    removal,
    resources,
    stats,
    statuses,
    summoning,
    tokens,
    trading,
    transfers,
    zones,
)

_RULES = (
    forgoing,
    bans,
    costs,
    immunities,
    permissions,
    restrictions,
    properties,
    redirection,
    adjustments,
    changes,
    modifiers,
)
_VERBS = (
    attaching,
    chance,
    choosing,
    decks,
    combat,
    damage,
    drawing,
    healing,
    removal,
    resources,
    statuses,
    summoning,
    trading,
    transfers,
    stats,
    gains,
    zones,
)

ORDERS = tuple(
    frame for module in (completions, tokens, counters, *_RULES, *_VERBS) for frame in module.FRAMES
)
EVENTS = (*units.EVENTS, *gained.EVENTS, *cards.EVENTS)
CONDITIONS = (
    *falling.CONDITIONS,
    *chances.CONDITIONS,
    *history.CONDITIONS,
    *counting.CONDITIONS,
    *states.CONDITIONS,
)
SUBCLAUSES = subclauses.FRAMES
REWORDINGS = (
    *bans.REWORDINGS,
    *immunities.REWORDINGS,
    *permissions.REWORDINGS,
    *costs.REWORDINGS,
    *modifiers.REWORDINGS,
    *adjustments.REWORDINGS,
)

AN_ORDER = "an instruction or a rule that a card can have"
AN_EVENT = "an event that an ability can watch for"
A_SUBCLAUSE = "a clause that card text can have here"
A_CONDITION = "a condition that a card can check"
