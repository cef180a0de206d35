"""The health that a unit is set to, left at or brought down to."""

import re

from cardwright.language.lexing.words import NUMBER, pronoun, stat
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import UNIT, Things
from cardwright.language.meaning.frames import Adverb, After, Frame, One, Patient
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.cue_conditions import with_last
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.meaning.verbs import roles, stats
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_object, implied, with_verb
from cardwright.language.syntax.tree import Phrase

_HARM_TO_COME = ("death", "damage")
_DAMAGE = re.compile(r"\b(?:damage|dmg)", re.IGNORECASE)


def _as_life(scope: Scope, level: Phrase) -> Phrase:
    """The "1" of "stays at 1" is health."""
    if level.head not in NUMBER:
        return level
    life = implied("stat", scope.dialect.life, level)
    return replace(level, head=life, words=(*level.words, level.head.tagged("NUMBER")))


def _is_saved(scope: Scope) -> bool:
    return scope.would and all(event.kind in _HARM_TO_COME for event in scope.events)


def _is_left(scope: Scope, phrase: Phrase) -> bool:
    """In "would take damage, reduce it to 1", the 1 is damage. Only a unit is "left at" or "stays at" 1."""
    is_lowered = scope.clause.action in ("set", "reduce", "drop", "go")
    if phrase.head in NUMBER and is_lowered and _DAMAGE.search(scope.line.text, 0, scope.clause.start):
        named = scope.clause.find_object()
        what = (named and named.nouns) or scope.clause.subject
        return what is not None and what.first.head not in pronoun("it", "that")
    return _is_life(scope, phrase)


def _leave_at(scope: Scope, who: Things, level: Phrase) -> None:
    scope.findings.cancels = True
    stats.set_to(scope, who, _as_life(scope, level))


def _set(scope: Scope, who: Things, level: Phrase, time: Time) -> None:
    size = numbers.constant(level.find(NUMBER) or level.head, ("",))
    changed = stats.Stats(who, (level.only(NUMBER).value,), roles.lasts(scope, time, who.side))
    if scope.clause.action == "set":
        stats.change(scope, changed, size, None)
    else:
        stats.lower_to(scope, changed, size)


def _is_life(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in NUMBER | stat(scope.dialect.life)


def as_lethal(scope: Scope, cue: Cue) -> Cue:
    """ "Would drop to 0 health" is "would take lethal damage"."""
    clause = cue.clauses[-1]
    if clause.action not in ("drop", "reduce") or len(cue.clauses) > 1 or not clause.find_aux("would"):
        return cue
    level = clause.find_after("to") or clause.find_object()
    if not (level and level.nouns and level.nouns.first.head in stat(scope.dialect.life)):
        return cue
    rest, number = clause.without(level, clause.find_aux("be")), level.nouns.first.find(NUMBER)
    if not (number and (number.number, number.form) in ((0, ""), (0, "<="), (1, "<"))):
        return cue
    level.nouns.one().only(number)
    hit = Phrase(implied("noun", "damage", level), (implied("adjective", "lethal", level),))
    return with_last(cue, replace(with_verb(rest, "take"), back=(as_object(hit), *rest.back)))


_LEFT = One("AMOUNT health", _is_left)
_LEVEL = One("NUMBER STAT", lambda scope, phrase: phrase.head in stat() and phrase.find(NUMBER))
_INSTEAD = Adverb("instead", default=None)

FRAMES = (
    Frame(
        ("leave with", "set", "reduce", "keep"),
        _leave_at,
        "If this minion would die, leave it at 1 health instead.",
        when=_is_saved,
        _doer=roles.DOER,
        who=Patient(roles.Targets(UNIT)),
        level=After(("with", "at", "to"), _LEFT, lifts=True),
        _instead=_INSTEAD,
    ),
    Frame(
        ("survive", "drop", "go"),
        _leave_at,
        "If this minion would die, it stays at 1 instead.",
        when=_is_saved,
        who=roles.Who(UNIT),
        level=After(("at", "to", "with"), _LEFT),
        _instead=_INSTEAD,
    ),
    Frame(
        ("set", "reduce", "drop"),
        _set,
        "Reduce an enemy minion to 1 health.",
        when=lambda scope: scope.states == "never",
        _doer=roles.DOER,
        who=Patient(roles.Targets(UNIT)),
        level=After("to", _LEVEL),
        time=TIME,
    ),
)
