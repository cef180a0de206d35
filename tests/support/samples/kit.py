"""The parts that probes are made of."""

from dataclasses import replace
from typing import Literal, NamedTuple, get_args, get_origin

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.shapes import shapes
from tests.support.engine import probing_set


class Probe(NamedTuple):
    variants: dict
    """Tuples of abilities, by name."""
    given: tuple = ()
    holder: str | None = None


N = x.Number
IT, THIS, ALL = x.Ref(0), x.This(), x.Units("both")
HAND, DECK = x.Cards("hand", "you"), x.Cards("deck", "you")
ALWAYS, NEVER = x.Compare(N(0), "=", N(0)), x.Compare(N(0), "=", N(1))
HIT = x.Event("damage")


def show(amount):
    """Makes an amount visible, as a counter that no rule reads."""
    return s.ChangeResource("you", "mark", "gain", amount)


MARK, OTHER_MARK = show(N(1)), show(N(1000))


def when(event, *steps):
    return a.Triggered(None, (x.Event(event) if isinstance(event, str) else event,), steps)


def each_turn(*steps):
    return when(x.Event("turn start", player="you"), *steps)


def often(*steps):
    return a.Triggered(None, tuple(map(x.Event, ("turn end", "attack", "damage", "cast", "death"))), steps)


def holds(*rules):
    return a.Continuous(None, rules)


def one_of(things, var=0):
    return s.Choose(var, things, "random")


def size(things, *where):
    return x.Count(x.Subset(things, where))


def differ(*variants, given=(), holder=None):
    """Each variant is an ability, or None for no ability."""
    return Probe({repr(v): () if v is None else (v,) for v in variants}, given, holder)


def values_of(node, field):
    """All that a field of fixed words or a flag may hold; nothing for any other field."""
    hint = shapes(node.op)[field].type
    return (False, True) if hint is bool else get_args(hint) if get_origin(hint) is Literal else ()


class Kit:
    """A game's words, and its probes so far: named "operation", "operation.field" or "operation: word"."""

    def __init__(self, game):
        self.game = game
        self.gow = gow = game == "gow"
        self.duel = game == "duel"
        self.fighter = {"gow": "troop", "idc": "combatant", "duel": "unit"}[game]
        self.gear = "magic item" if game == "idc" else "weapon"
        self.fuel = {"gow": "ap", "idc": "magic", "duel": "mana"}[game]
        self.status = "freeze" if self.duel else "burn"
        self.life = "life" if gow else "health"
        self.is_troop = x.Has("type", "minion" if game == "idc" else self.fighter)
        self.troops, self.allies, self.foes = (
            x.Units(side, (self.is_troop,)) for side in ("both", "you", "opponent")
        )
        self.scratch = s.Damage(ALL, N(1), true=gow)
        self.mend = s.Heal(ALL, self.life, N(2))
        self.middling = N(5 if gow else 3)
        """An attack that some starter cards have, with others above and below."""
        self.probes = {}

    def is_fighter(self, card):
        return probing_set(self.game)[0].card(card).type == self.fighter

    def step(self, step, before=(), after=(), given=(), on=each_turn, **others):
        """With and without a step; and each named field with these values besides its own."""
        self.probes[step.op] = differ(on(*before, *after), on(*before, step, *after), given=given)
        for field, values in others.items():
            steps = [step, *(replace(step, **{field: value}) for value in values)]
            self.probes[f"{step.op}.{field}"] = differ(*(on(*before, v, *after) for v in steps), given=given)

    def amounts(self, name, *amounts, before=(), given=()):
        """They differ from each other and from 0."""
        self.probes[name] = differ(*(often(*before, show(v)) for v in (N(0), *amounts)), given=given)

    def filters(self, name, *filters, among=ALL, **more):
        """Each passes some things and fails others."""
        self.amounts(name, size(among), *(size(among, each) for each in filters), **more)

    def conditions(self, name, *conditions, before=()):
        """Each is true at some times and false at others."""
        self.probes[name] = differ(*(often(*before, s.If(c, (MARK,))) for c in (ALWAYS, NEVER, *conditions)))

    def rule(self, rule, *given, holder=None, put=holds, **others):
        """With and without a rule; and each named field with other values (`...` for all that it has)."""
        self.probes.setdefault(rule.op, differ(None, put(rule), given=given, holder=holder))
        for field, other in others.items():
            values = values_of(rule, field) if other is ... else other if isinstance(other, list) else [other]
            rules = [rule, *(replace(rule, **{field: value}) for value in values)]
            self.probes[f"{rule.op}.{field}"] = differ(*map(put, rules), given=given, holder=holder)
