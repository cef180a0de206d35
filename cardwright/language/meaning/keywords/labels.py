"""Keywords that stand for a trigger or a condition: "Last Stand: …", "if Bloodied"."""

from collections.abc import Iterator
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import adjective, det, pronoun
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.frames import After, Filler, Frame, Object, One, Subject, Wording
from cardwright.language.meaning.keywords import meanings, varying
from cardwright.language.meaning.nouns import anaphora, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase
from cardwright.model.vocabulary import Keyword


def trigger(scope: Scope, cue: Cue) -> tuple[Scope, Cue] | None:
    """The scope in which to read the answer to a label, if the cue is one."""
    clause = cue.clauses[0]
    label = clause.find_object() if len(cue.clauses) == 1 and clause.verb is None else None
    keyword = meanings.defined(scope, label.nouns.first.head) if label and label.nouns else None
    if not (label and label.nouns and keyword and keyword.when):
        return None
    clause.only(label)
    word = label.nouns.one().only()
    amount = varying.amount_of(scope, keyword, word)
    meaning = varying.meaning_with(scope, keyword, amount, word)
    provided = meaning.condition and ex.Named(keyword.key, meaning.condition, amount)
    scope = replace(scope, events=meaning.events, would=meaning.would, provided=provided)
    scope.findings.first_time = meaning.limit
    scope.mention(scope.me(word) if scope.is_equipment else scope.this, word)
    for role in anaphora.ROLES:
        patterns = [getattr(event, role) for event in meaning.events]
        if all(patterns) and (unit := anaphora.participant(scope, role)) and not unit.is_self:
            tests = selectors.filters_of(patterns[0])
            scope.mention(
                replace(unit, nouns=frozenset(t.value for t in tests if isinstance(t, ex.Has))), word
            )
    return scope, replace(cue, events=meaning.events, keyword=keyword.key)


def _holds(scope: Scope, keyword: Keyword, label: Phrase) -> ex.Condition:
    word = label.only()
    amount = varying.amount_of(scope, keyword, word)
    meaning = varying.meaning_with(scope, keyword, amount, word)
    assert meaning.condition is not None
    return ex.Named(keyword.key, meaning.condition, amount)


def _read_self(scope: Scope, subject: NounList) -> None:
    if subject.first.head in pronoun("you"):
        subject.one().only()
    elif not (subject.first.find(det("this")) or targets.target(scope, subject, UNIT).is_self):
        raise Unreadable(
            subject, "a keyword's condition is asked of this card and its controller", "name no unit"
        )
    else:
        targets.target(scope, subject, UNIT)


def conditions(keyword: Keyword) -> Iterator[Frame[ex.Condition]]:
    label, name = (
        One(keyword.stem, lambda scope, phrase: meanings.defined(scope, phrase.head) is keyword),
        keyword.written(2),
    )
    yield Frame("", _holds, f"If {name}, draw a card.", keyword=keyword, label=Object(label))
    yield Frame(
        "be",
        _holds,
        f"If {name} is active for you, draw a card.",
        keyword=keyword,
        label=Subject(label),
        _active=Object(Wording("active", adjective("active"))),
        _yours=After("for", Wording("you", pronoun("you")), None),
    )
    yield Frame(
        "be",
        _holds,
        f"If you are {name}, draw a card.",
        keyword=keyword,
        label=Object(label),
        _self=Subject(Filler("you", roles.anything, _read_self), None),
    )
