"""Conditions on how units and cards now stand: "it is Burning", "an ally has Armor", "it dies"."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import AFFLICTED, adjective, det, noun, pronoun, stat
from cardwright.language.meaning.conditions.counting import anything, with_first
from cardwright.language.meaning.conditions.logic import none_of
from cardwright.language.meaning.conditions.reading import not_a_condition
from cardwright.language.meaning.conditions.subjects import DEAD, IN_PLAY, Asking, asked_of
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Things, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Filler,
    Frame,
    Object,
    Of,
    Slot,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import filters, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase, Prepositional

_FIELDED = Want(("unit", "equipment"))
"""A card that was just drawn can't be what dies or is Burning."""


def Asked(want: Want) -> Slot:
    filler = Filler("UNITS", anything, lambda scope, nouns: asked_of(scope, nouns, want))
    return Subject(filler, lambda scope: asked_of(scope, None, want))


def Said(name: str, read: Callable[[Scope, Phrase], Sequence[ex.Filter]]) -> Filler:
    return Filler(name, anything, lambda scope, nouns: read(scope, nouns.one()))


def ask(scope: Scope, subject: Asking, tests: Sequence[ex.Filter]) -> ex.Condition:
    return subject(tests)


def is_passive(scope: Scope) -> bool:
    clause = scope.clause
    return bool(clause.find_aux("be") or (clause.verb and clause.verb.form == "past" and not clause.subject))


BE = Aux("be", default=None)


def _is_done(scope: Scope, subject: Asking) -> ex.Condition:
    clause = scope.clause
    was = any(word.value == "be" and word.form == "past" for word in clause.aux)
    if clause.action == "damage" and was and not clause.find_aux("already"):
        help = 'write "was already damaged" or "took damage this turn"'
        raise Unreadable(clause, "this could mean before this ability, or by it", help)
    return subject([filters.PARTICIPLES[clause.action]])


def _read_equipment(scope: Scope, subject: NounList) -> Asking:
    """ "A Weapon is equipped" is about your own."""
    dialect = scope.dialect
    if dialect.defaults.carrier != dialect.leader and subject.first.find(det("a", "no")):
        help = f'write "this {dialect.fighter} has a {dialect.equipment}"'
        raise Unreadable(scope.clause, "this doesn't say to whom", help)
    return asked_of(scope, subject, replace(ANYTHING, side="you"))


def _read_possessions(scope: Scope, nouns: NounList) -> list[ex.Filter]:
    options = [filters.possession(scope, phrase) for phrase in nouns.each()]
    return [selectors.either(options)] if nouns.is_choice else options


def _is_placed(scope: Scope, subject: Asking, place: Argument) -> ex.Condition:
    tests = filters.of_link(scope, place.value, place.nouns.one()) if place.nouns else []
    if not tests:
        raise not_a_condition(scope)
    return subject(tests)


def _is_only(scope: Scope, alone: Things, others: ex.Selector) -> ex.Condition:
    is_placed = any(isinstance(test, ex.Near) for test in selectors.filters_of(others))
    if is_placed and isinstance(others, ex.Units) and others.side == "both":
        # "In its Column" is on its own side.
        others = replace(others, side=alone.side)
    no_other = none_of(selectors.subset(others, [ex.Fails(ex.Among(alone.selector))]))
    # A unit that stands elsewhere is not the only one in an empty Line.
    lines = tuple(f for f in selectors.filters_of(others) if isinstance(f, ex.Has) and f.aspect == "line")
    return ex.AllOf((ex.Matches(alone.selector, lines), no_other)) if lines else no_other


def _read_only(scope: Scope, nouns: NounList) -> ex.Selector:
    return targets.pool(
        scope, with_first(nouns, nouns.first.without(adjective("only"), det("the"))), UNIT
    ).selector


_STAT_BOUND = Filler("STAT", stat(), lambda scope, nouns: [filters.possession(scope, nouns.one())])
""" "Is at or below 3 health"."""

CONDITIONS = (
    Frame(
        ("destroy", "break"),
        ask,
        "Deal 3 damage to an enemy. If this destroys it, draw a card.",
        _blow=Subject(
            Wording(
                "this",
                pronoun("this", "that", "it") | noun("damage", "spell", "effect"),
                det("this", "that", "the"),
            )
        ),
        subject=Object(Filler("UNITS", anything, lambda scope, nouns: asked_of(scope, nouns, UNIT, True))),
        tests=[DEAD],
    ),
    Frame(
        "die",
        ask,
        "Deal 3 damage to an enemy. If it dies, draw a card.",
        subject=Asked(_FIELDED),
        tests=[DEAD],
    ),
    Frame(
        "break",
        ask,
        "Your opponent's Weapon loses 2 BP. If it breaks, draw a card.",
        subject=Asked(Want(("equipment",))),
        tests=[DEAD],
    ),
    Frame(
        "survive",
        ask,
        "Deal 3 damage to an enemy. If it survives, draw a card.",
        subject=Asked(_FIELDED),
        tests=[ex.Fails(DEAD)],
    ),
    Frame(
        "equip",
        _is_done,
        "If a Weapon is equipped, draw a card.",
        is_passive,
        _be=BE,
        subject=Subject(
            Filler("EQUIPMENT", lambda scope, it: it.head in noun(scope.dialect.equipment), _read_equipment)
        ),
    ),
    Frame(
        "equip",
        ask,
        "If your Hero is equipped with a Weapon, draw a card.",
        is_passive,
        _be=BE,
        subject=Asked(ANYTHING),
        tests=After("with", Said("EQUIPMENT", lambda scope, item: [filters.possession(scope, item)])),
    ),
    Frame(
        ("damage", "equip", "destroy", "pick up"),
        _is_done,
        "Deal 3 damage to an enemy. If it is destroyed, draw a card.",
        is_passive,
        _be=BE,
        subject=Asked(ANYTHING),
    ),
    Frame(
        "have",
        ask,
        "If this card has 3 or more Attack, draw a card.",
        subject=Asked(Want(("unit", "equipment", "card"))),
        tests=Object(Filler("STAT", anything, _read_possessions)),
    ),
    Frame(
        "be",
        _is_only,
        "If I am the only ally, draw a card.",
        alone=Subject(Filler("UNIT", anything, lambda scope, nouns: targets.target(scope, nouns, UNIT))),
        others=Object(Filler("the only UNIT", lambda scope, it: it.find(adjective("only")), _read_only)),
    ),
    Frame(
        ("be", ""),
        ask,
        "If your Hero is Poisoned, draw a card.",
        subject=Asked(_FIELDED),
        tests=Object(Filler("STATUS", AFFLICTED, filters.predicate)),
    ),
    Frame(
        ("be", ""),
        ask,
        "If this card is at or below 3 health, draw a card.",
        subject=Asked(ANYTHING),
        tests=Object(_STAT_BOUND),
    ),
    Frame(
        ("be", ""),
        ask,
        "If this card is a Giant, draw a card.",
        subject=Asked(ANYTHING),
        tests=Object(Filler("DESCRIPTION", anything, filters.predicate)),
    ),
    Frame(
        ("be", ""),
        ask,
        "If another ally is in play, draw a card.",
        subject=Asked(ANYTHING),
        _state=Adverb("in play"),
        tests=[IN_PLAY],
    ),
    Frame(
        ("be", ""),
        _is_placed,
        "If this Troop is in the Front-Line, draw a card.",
        subject=Asked(ANYTHING),
        place=Of(Prepositional, "in PLACE"),
    ),
)
