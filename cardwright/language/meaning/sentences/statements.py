"""The constructions that govern parts of a sentence. `scoping` finds them, and `flow` reads them."""

from typing import TypeAlias

from cardwright.language.lexing.words import Word
from cardwright.language.records import construct
from cardwright.language.syntax.tree import Condition, Part

Parts: TypeAlias = tuple[Part, ...]


@construct
class Run:
    """Orders that are carried out in turn."""

    orders: Parts


@construct
class Led:
    """A condition, an opening phrase or a result of a throw, with all that it governs."""

    head: Part
    body: Parts


@construct
class Guarded:
    """ "… if it is Burning"."""

    body: Parts
    condition: Condition
    chance: Word | None = None


@construct
class ByChance:
    """ "25% chance to …"."""

    chance: Word
    body: Parts


@construct
class Repeated:
    """ "Do this 3 times: …". With no body, "repeat this" is of what came before."""

    head: Part
    body: Parts


@construct
class Offered:
    """ "You may …"."""

    body: Parts


@construct
class Menu:
    """ "Choose one: …"."""

    head: Part
    options: tuple[Parts, ...]


@construct
class Alternatives:
    """ "Draw a card or gain 2 Gold"."""

    options: tuple[Parts, ...]


@construct
class Priced:
    """ "Spend 2 Gold to …"."""

    price: Parts
    body: Parts


Statement: TypeAlias = Run | Led | Guarded | ByChance | Repeated | Offered | Menu | Alternatives | Priced
