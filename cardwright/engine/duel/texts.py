"""A card's abilities, with its keywords written out and each sorted by when it works."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects.abilities import Activated, Continuous, Limit, Part, Triggered
from cardwright.effects.keywords import printed_keywords
from cardwright.effects.node import Node
from cardwright.effects.steps import Choose
from cardwright.effects.walk import walk
from cardwright.engine import standing
from cardwright.engine.cards import CardAbility, CardSpec, is_steady, plain_target
from cardwright.engine.duel.targets import aims_of

LEADER, UNIT, SPELL, WEAPON, RELIC = "leader", "unit", "spell", "weapon", "relic"
PLAYABLE = (UNIT, SPELL, WEAPON, RELIC)

_THIS = x.This()
_OWN_STORY = ("play", "summon", "enter", "equip", "death", "leave", "draw", "discard", "recycle")
"""What befalls a weapon itself, and never its leader."""


class DuelAbility(CardAbility):
    __slots__ = ("aims", "is_plain_power", "lent", "sole_target", "line", "vars")

    def __init__(
        self,
        part: Part,
        number: int,
        text: str,
        card_type: str,
        keyword: str | None,
        known: Mapping[int, Any],
    ) -> None:
        super().__init__(part, number, text, card_type)
        self.cause, self.label = card_type, self.label or keyword
        self.aims = aims_of(part.steps) if isinstance(part, Activated | Triggered) else ()
        self.sole_target = None
        """If all that it needs is a character with certain things printed on it, the selector of those."""
        if len(self.aims) == 1 and isinstance(self.aims[0], Choose):
            self.sole_target = plain_target((self.aims[0],))
        self.is_plain_power = (
            isinstance(part, Activated)
            and bool(number)
            and (part.limit, part.condition) == (Limit(1, "turn"), None)
            and self.needs in ((), self.aims)
        )
        """It is printed, and only its price, its once a turn and its targets stand in its way."""
        self.lent = card_type == WEAPON and keyword is not None and _suits_a_leader(part)
        """A weapon's keyword, in which `this` is the leader, on its own turn."""
        self.line = number
        if self.lent and not isinstance(part, Activated):
            self.number = 0  # It is none of the leader's lines.
        self.steady = (
            isinstance(part, Continuous) and not self.lent and all(map(_is_steady, walk(part.rules)))
        )
        self.vars = known
        """As they stood when it was given."""


def _is_steady(node: Node) -> bool:
    """Where units stand is steady too, and so are their statuses: `uphold` watches both."""
    if isinstance(node, x.Has) and node.aspect == "status":
        return True
    return isinstance(node, x.Near | x.Attached) or (is_steady(node) and not getattr(node, "base", False))


def _suits_a_leader(part: Part) -> bool:
    nodes = list(walk(part))
    is_own = any(isinstance(n, x.Event) and n.kind in _OWN_STORY and n.target == _THIS for n in nodes)
    return _THIS in nodes and not is_own


class Clause(NamedTuple):
    """One rule, trigger or keyword that a card has."""

    sort: str
    """`keyword`, `permission`, `rule`, `dormant`, `play`, `power`, `cost` or `terms`."""
    under: tuple[str, ...]
    """The keywords that it comes with, outermost first. Losing any of them loses it."""
    stacks: bool
    """A second one adds to the first, as with any text but a keyword that has no amount."""
    key: str
    ability: DuelAbility
    rule: Any = None


class Text:
    """All that a card does just now. It is shared, and never changes."""

    __slots__ = (
        "clauses",
        "costs",
        "dormant",
        "keywords",
        "limited",
        "permissions",
        "plays",
        "powers",
        "rules",
        "terms",
    )

    def __init__(self, clauses: tuple[Clause, ...]) -> None:
        def of(sort: str) -> tuple[Clause, ...]:
            return tuple([clause for clause in clauses if clause.sort == sort])

        self.clauses = clauses
        self.rules, self.dormant, self.costs, self.terms = of("rule"), of("dormant"), of("cost"), of("terms")
        self.keywords = frozenset(clause.key for clause in of("keyword"))
        self.permissions = {clause.key: clause.under for clause in of("permission")}
        self.limited = {c.ability for c in clauses if c.ability.limit and c.ability.limit.per != "match"}
        self.plays = tuple(clause.ability for clause in of("play"))
        self.powers = tuple(clause.ability for clause in of("power"))


def joined(had: tuple[Clause, ...], more: Iterable[Clause]) -> tuple[Clause, ...]:
    held = {clause.under[-1] for clause in had if not clause.stacks}
    return had + tuple(clause for clause in more if clause.stacks or clause.under[-1] not in held)


def without(had: tuple[Clause, ...], keyword: str) -> tuple[Clause, ...]:
    return tuple([clause for clause in had if keyword not in clause.under])


class _Writer(NamedTuple):
    """Writes out one line's abilities for a type of card."""

    number: int
    text: str
    card_type: str
    known: Mapping[int, Any]

    def gift(self, rule: r.Bestow | r.Grant, under: tuple[str, ...] = ()) -> Iterator[Clause]:
        stacks = True
        if isinstance(rule, r.Bestow):
            under, stacks = (*under, rule.keyword), rule.amount is not None
            yield Clause("keyword", under, stacks, rule.keyword, self._ability(Continuous(None, ()), under))
        for part in rule.abilities:
            yield from self.part(part, under, stacks)

    def _ability(self, part: Part, under: tuple[str, ...]) -> DuelAbility:
        keyword = under[-1] if under else None
        return DuelAbility(part, self.number, self.text, self.card_type, keyword, self.known)

    def part(self, part: Part, under: tuple[str, ...] = (), stacks: bool = True) -> Iterator[Clause]:
        ability = self._ability(part, under)
        if label := getattr(part, "keyword", None):
            under = (label, *under)
        condition = getattr(part, "condition", None)
        for keyword in printed_keywords(condition if isinstance(part, Continuous) else part):
            yield Clause("keyword", under, stacks, keyword, ability)
        if isinstance(part, Activated):
            yield Clause("power", under, stacks, "", ability)
        for rule in standing.rules_of(part):
            is_own = getattr(rule, "who", None) == _THIS
            if isinstance(rule, r.Bestow | r.Grant) and is_own and condition is None:
                yield from self.gift(rule, under)
            else:
                yield Clause(_sort(part, rule, is_own), under, stacks, standing.key_of(rule), ability, rule)


def _sort(part: Part, rule: r.Rule, is_own: bool) -> str:
    condition, is_trigger = getattr(part, "condition", None), isinstance(part, Triggered)
    if (
        is_trigger
        and isinstance(rule, r.Reaction)
        and rule.event.kind in ("play", "cast")
        and rule.event.target == _THIS
    ):
        return "play"
    if isinstance(rule, r.StatBonus) and is_own and rule.stat == "cost":
        return "cost"
    if isinstance(rule, r.PlayTerms):
        return "terms"
    if _asks_for_a_pile(condition):
        return "dormant"
    return "permission" if isinstance(rule, r.Permission) and is_own and condition is None else "rule"


def _asks_for_a_pile(condition: x.Condition | None) -> bool:
    if isinstance(condition, x.AllOf | x.AnyOf):
        return any(map(_asks_for_a_pile, condition.conditions))
    if isinstance(condition, x.Named):
        return _asks_for_a_pile(condition.condition)
    if not isinstance(condition, x.Matches) or condition.subject != _THIS:
        return False
    filters = (
        f for test in condition.where for f in (test.filters if isinstance(test, x.Either) else (test,))
    )
    return any(isinstance(test, x.State) and test.state in ("in hand", "in deck") for test in filters)


@lru_cache(maxsize=4096)
def given(
    rule: r.Bestow | r.Grant, text: str, card_type: str, known: tuple[tuple[int, Any], ...]
) -> tuple[Clause, ...]:
    """What a rule gives to a card of some type."""
    return tuple(_Writer(0, text, card_type, dict(known)).gift(rule))


class Print:
    """What is printed on a card."""

    __slots__ = (
        "aimed",
        "cost",
        "gives_powers",
        "is_plain",
        "life",
        "minds_places",
        "speaks_of_duties",
        "text",
        "type",
    )

    def __init__(self, card: CardSpec) -> None:
        clauses: tuple[Clause, ...] = ()
        for line in card.abilities:
            clauses = joined(clauses, _Writer(line.number, line.text, card.type, {}).part(line.part))
        self.type, self.cost, self.text = card.type, card.number("cost"), Text(clauses)
        self.life = card.number("durability") if card.type == WEAPON else card.life
        self.is_plain = card.type in PLAYABLE and not (self.text.costs or self.text.terms)
        """Its own text has no say in what it takes to play it, a spell's targets aside."""
        self.aimed = card.type == SPELL and any(ability.aims for ability in self.text.plays)
        nodes = card.nodes
        self.minds_places = any(
            isinstance(node, x.Near) or "position" in (getattr(node, "stat", ""), getattr(node, "by", ""))
            for node in nodes
        )
        self.speaks_of_duties = any(isinstance(n, r.Permission) and n.keyword == "must attack" for n in nodes)
        gifts = tuple(node for node in nodes if isinstance(node, r.Bestow | r.Grant))
        self.gives_powers = any(isinstance(node, Activated) for node in walk(gifts))


def print_of(card: CardSpec) -> Print:
    if card.role is None:
        card.role = Print(card)
    printed: Print = card.role
    return printed
