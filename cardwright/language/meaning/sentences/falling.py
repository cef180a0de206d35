""" "When it drops below 5 Life": a loss of a stat, with the condition that it crossed that level."""

from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, pronoun, stat
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.conditions.reading import not_a_condition
from cardwright.language.meaning.frames import After, Either, Frame, Object, One, Subject, Wording
from cardwright.language.meaning.nouns.participants import participant
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import cue_conditions
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, as_object, implied
from cardwright.language.syntax.tree import Clause, NounList, Phrase

_BOUND = NUMBER | adjective("half")
_BEFORE: dict[str, ex.Comparison] = {"<": ">=", "<=": ">"}


def owner_of(phrase: Phrase) -> tuple[NounList | None, Word]:
    """Whose "this Troop's Armor" is. With "its" or "my" it is this card's."""
    return as_list(phrase.owner) if phrase.owner else None, phrase.only(phrase.owner, det("my", "its"))


def loss(cue: Cue, rest: Clause, subject: NounList | None, what: Word, bound: Word | None) -> Cue:
    """The cue as "SUBJECT loses WHAT", which with a bound has to take it there."""
    verb = implied("verb", "lose", rest.verb or rest, "s")
    lost = replace(rest.without(rest.find_aux("be")), subject=subject, verb=verb)
    cue = replace(cue, clauses=(replace(lost, back=(as_object(Phrase(what)), *lost.back)),))
    if bound is None:
        return cue
    level = (as_object(Phrase(what, (bound,))),)
    fell = Clause(verb=implied("verb", "drop", rest), back=level, start=rest.start, end=rest.end)
    return cue.asking(cue_conditions.test_of(fell))


def as_a_loss(scope: Scope, cue: Cue) -> Cue:
    """ "It drops to 5 health or less", "its Armor falls below 3"."""
    clause, falls = cue.clauses[0], stat(scope.dialect.life, "armor")
    if len(cue.clauses) > 1 or clause.action not in ("drop", "reduce", "reach"):
        return cue
    subject, what = clause.subject, None
    if subject and subject.first.head in falls:
        subject, what = owner_of(subject.one())
    level = clause.find_after("to") or clause.find_object()
    named = level.nouns.one() if level and level.nouns and len(level.nouns.members) == 1 else None
    bound = named.find(_BOUND) if named else None
    if not (named and bound and (what or named.head in falls)):
        return cue
    head = named.only(bound, adjective("maximum"))
    bound = bound._replace(form=bound.form or ("" if bound.number else "<="))
    if bound.form not in _BEFORE or (what and head not in stat(what.value) | _BOUND):
        return cue
    return loss(cue, clause.without(level), subject, what or head, bound)


def _has_fallen(scope: Scope, level: Phrase) -> ex.Condition:
    """The loss being answered took the stat from above a level to below it."""
    unit, name, bound = participant(scope, "target"), level.head.value, level.find(_BOUND)
    assert unit is not None and bound is not None
    level.only(bound, adjective("maximum"))
    if bound not in NUMBER and name != scope.dialect.life:
        raise not_a_condition(scope)
    how, full = cast(ex.Comparison, bound.form), ex.Stat("maximum", unit.selector)
    half = ex.Half(full, "up" if how == "<" else "down")
    mark = numbers.constant(bound, (how,)) if bound in NUMBER else half
    is_below = ex.Matches(unit.selector, (ex.Measures(name, how, mark),))
    if scope.dialect.defaults.death != "at once":
        # Where deaths wait, health can be below 0, which no amount is: what it was comes from the damage.
        wounds = ex.Sum((ex.Stat("damage", unit.selector), mark))
        return ex.AllOf((is_below, ex.Compare(ex.Sum((full, ex.EventAmount())), _BEFORE[how], wounds)))
    if (how, mark) == ("<=", ex.Number(0)):
        return is_below
    before = ex.Sum((ex.Stat(name, unit.selector), ex.EventAmount()))
    return ex.AllOf((is_below, ex.Compare(before, _BEFORE[how], mark)))


def _is_level(scope: Scope, phrase: Phrase) -> bool:
    bound = phrase.find(_BOUND)
    return phrase.head in stat(scope.events[0].detail or "") and bound is not None and bound.form in _BEFORE


_LEVEL = One("below NUMBER STAT", _is_level)

CONDITIONS = (
    Frame(
        "drop",
        _has_fallen,
        "When an ally drops below 5 Life, draw a card.",
        when=lambda scope: [event.kind for event in scope.events] == ["lose stat"],
        _it=Subject(Wording("it", pronoun("it")), None),
        level=Either(Object(_LEVEL), After("to", _LEVEL)),
    ),
)
