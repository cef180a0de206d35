"""Countering a Spell or a Skill as it is used."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import adjective, det, noun, post, pronoun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import Frame, Lasting, Object, One, Patient, Subject
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.roles import DOER, anything
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, Phrase

_POWER = noun("spell", "skill")
_NOUNS = {"cast": "spell", "activate": "skill"}


def _counter(scope: Scope, power: Phrase, lasting: Argument | None) -> st.Step | None:
    if scope.states != "never":
        raise scope.misfit()
    if power.head in _POWER and (word := power.find(adjective("next"))):
        reaction = rules.Reaction(_use(scope, power.without(word), needs_user=True), (st.Counter(),))
        scope.apply(reaction, times.duration(scope, lasting), once=True)
        return None
    if lasting:
        raise Leftover(lasting)
    return _that_one(scope, power) if scope.events else _in_answer(scope, power)


def _use(scope: Scope, power: Phrase, needs_user: bool = False) -> ex.Event:
    """The opponent's use of such a Spell or Skill."""
    if power.head not in _POWER or power.head.plural:
        raise scope.misfit('write, say, "Counter an enemy spell"')
    kind, rest = causes.spell_kind(scope, power)
    cause, user, rest = causes.deed(scope, rest)
    if user and scope.discourse.side_of(user) == "you":
        raise Unreadable(power, "only what your opponent uses can be countered")
    if user is None and needs_user:
        raise Unreadable(power, f"this doesn't say whose {scope.quote(power)}", 'add "your opponent casts"')
    rest.only(noun("target"), post("just cast"))
    user = replace(user, side="opponent") if isinstance(user, ex.Units) else user or ex.Units("opponent")
    return ex.Event("cast" if cause == "spell" else "activate", user, causes=(kind,) if kind else ())


def _in_answer(scope: Scope, power: Phrase) -> st.Step:
    event = _use(scope, power)
    if scope.line.heading.prefix is None or any(
        isinstance(node, st.Counter) for node in walk(scope.earlier_steps)
    ):
        help = 'write "Counter the next spell your opponent casts"'
        raise Unreadable(scope.clause, "only a Spell or a Skill can be used in answer to one", help)
    scope.findings.any_turn |= power.find(post("just cast")) is not None
    return st.Counter(event)


def _that_one(scope: Scope, power: Phrase) -> st.Step:
    used = {_NOUNS.get(event.kind) for event in scope.events}
    article = power.find(det("that", "the")) if power.head.value in used else None
    if None in used or not (article or power.head in pronoun("it")):
        help = 'start with "When your opponent casts a spell,"'
        raise Unreadable(scope.clause, "this has no Spell or Skill to counter", help)
    power.only(article)
    return st.Counter()


_ANY = One("a spell", anything)

FRAMES = (
    Frame(
        "counter",
        _counter,
        "Counter the next spell your opponent casts.",
        _doer=DOER,
        power=Patient(_ANY),
        lasting=Lasting(),
    ),
    Frame(
        "fail", _counter, "The next spell your opponent casts fails.", power=Subject(_ANY), lasting=Lasting()
    ),
    Frame(
        "prevent",
        _counter,
        "Negate the next spell your opponent casts.",
        _doer=DOER,
        power=Object(One("a spell", _POWER)),
        lasting=Lasting(),
    ),
)
