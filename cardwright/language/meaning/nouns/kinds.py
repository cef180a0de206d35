"""The nouns that name things, and what a phrase that is built on one comes to."""

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Pick
from cardwright.language.lexing.words import LABEL, NAME, TAG, adjective, det, noun, pronoun, term
from cardwright.language.meaning.discourse import ONE, Kind, Things
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover
from cardwright.language.records import record
from cardwright.language.syntax.tree import Phrase

CARD_TYPE = noun("weapon", "skull gem", "visitation", "magic item", "relic")
ANY_UNIT = noun("ally", "enemy", "unit", "target", "team")
ROLE = noun("attacker", "blocker", "defender", "killer", "caster", "victim", "target", "source", "subject")
AREA = noun("row", "column")
LINE = noun("front", "back")
EXTREME = adjective("strongest", "weakest")
KIND_NAMES: dict[Kind, str] = {"unit": "a unit", "equipment": "equipment", "card": "a card", "gem": "a Gem"}
_THING = CARD_TYPE | ANY_UNIT | ROLE | AREA | LINE | noun("card", "gem", "one", "bearer", "copy", "token")
_THING |= TAG | NAME | term("rarity") | det("another", "both")


@record
class Description:
    """Some things, and how to pick among them."""

    things: Things
    pick: Pick | None = None
    """None when the phrase already means particular things."""
    count: ex.Amount = ONE
    up_to: bool = False
    by: str | None = None
    chooser: ex.Side | None = None
    area: str | None = None
    """`row` or `column`, when one of those is what is picked."""
    from_each: bool = False
    """The pick is made once in each player's zone."""
    is_from_source: bool = False
    """The verb's "from …" has been honoured."""
    are_unlike: bool = False
    """No two that are picked have the same name."""


def is_thing(scope: Scope, phrase: Phrase) -> bool:
    """Whether a phrase names units, cards or Gems, and not an amount, a time or a player."""
    head = phrase.head
    if head in pronoun():
        return head not in pronoun("that much", "there", "event amount")
    if head in LABEL:
        return isinstance(scope.discourse.labels.get(head.value), Things)
    if head in EXTREME | adjective("other"):
        return phrase.find(det("the")) is not None
    return head in _THING or head in noun(*scope.dialect.unit_types)


def finish(rest: Phrase) -> None:
    """Refuse whatever is left of a phrase, its noun included."""
    if rest.only().cls:
        raise Leftover(rest.head)
