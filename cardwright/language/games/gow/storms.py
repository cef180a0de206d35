"""Starting, extending and ending Storms."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import adjective, conj, det, link, noun, post, pronoun
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    After,
    Aux,
    Either,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

_STORM = noun("storm")
_CURRENT = adjective("current", "active")
_HOW = adjective("random") | post("your choice", "any kind")


def _kinds(scope: Scope, phrase: Phrase) -> list[str]:
    named, rest = causes.storm_kinds(phrase)
    color, plain = rest.split(link("of"))
    how = rest.find(_HOW)
    if color and color.head in noun("color"):
        how, rest = how or color.find(_HOW | det("any")), plain
        color.only(det("a", "any", "the"), how)
    is_storm = rest.only(det("a"), how) in _STORM
    if not (named or how) or not (is_storm or phrase.is_bare):
        message = f"{scope.quote(phrase)} doesn't say which kind"
        raise Unreadable(phrase, message, 'write "a Red Storm" or "a random Storm"')
    if named and how in adjective("random"):
        raise Unreadable(phrase, "a random Storm can be of any kind", 'write "a random Storm"')
    return named or ["random" if how in adjective("random") else "chosen"]


def _start(scope: Scope, storms: NounList) -> st.Step:
    steps = [st.StartStorm(kind) for phrase in storms.each() for kind in _kinds(scope, phrase)]
    if len(steps) > 1 and not (storms.is_choice or storms.first.find(conj("or"))):
        raise Unreadable(storms, "only one Storm can be active at a time")
    return steps[0] if len(steps) == 1 else st.Modes(tuple((step,) for step in steps))


def _replace(scope: Scope, old: Phrase, new: NounList) -> st.Step:
    article = old.find(det("the", "any"))
    old.only(article, _CURRENT)
    if article is None:
        raise scope.misfit('write "Start a Red Storm": a new Storm always replaces the old one')
    return st.If(ex.StormActive(), (_start(scope, new),)) if article in det("the") else _start(scope, new)


def _turns(scope: Scope, nouns: NounList) -> ex.Number:
    count, rest = numbers.printed_count(scope, nouns.one())
    if not isinstance(count, ex.Number) or count.value < 1:
        raise scope.misfit('write, say, "Extend the Storm by 2 turns"')
    rest.only(adjective("more", "extra"))
    return count


def _end(scope: Scope, storm: Phrase) -> st.Step:
    named, rest = causes.storm_kinds(storm)
    rest.only(det("the", "any", "all", "a"), _CURRENT)
    return st.If(ex.StormActive(tuple(sorted(named))), (st.EndStorm(),)) if named else st.EndStorm()


def _speaks_of_storm(scope: Scope) -> bool:
    """Whether an earlier clause of the sentence names a Storm."""
    test = scope.sentence[0].clause
    lists = [test.subject, *(argument.nouns for argument in test.arguments)]
    return any(nouns and nouns.first.head in _STORM for nouns in lists) and test.start < scope.clause.start


FRAMES = (
    Frame(
        "end",
        lambda scope: st.EndStorm(),
        "If a Storm is active, end it.",
        when=_speaks_of_storm,
        _doer=DOER,
        _it=Object(Wording("it", pronoun("it"))),
    ),
    Frame(
        ("start", "begin", "summon", "create"),
        _start,
        "Start a Red Storm.",
        _doer=DOER,
        storms=Object(Several("a Storm", _STORM)),
    ),
    Frame(
        "replace",
        _replace,
        "Replace the current Storm with a Red Storm.",
        _doer=DOER,
        old=Object(One("the Storm", _STORM)),
        new=After("with", Several("a Storm", _STORM), lifts=True),
    ),
    Frame(
        "extend",
        lambda scope, turns: st.ExtendStorm(turns),
        "Extend the Storm by 2 turns.",
        _doer=DOER,
        _storm=Object(Wording("the Storm", _STORM, det("the"), _CURRENT)),
        turns=After(("by", "for"), Filler("AMOUNT turns", noun("turn"), _turns)),
    ),
    Frame(
        ("end", "remove"),
        _end,
        "End the current Storm.",
        storm=Either(Object(One("the Storm", _STORM)), Subject(One("the Storm", _STORM))),
        _doer=DOER,
        _be=Aux("be", default=None),
    ),
)
