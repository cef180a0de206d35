"""Inflicting, cleansing, moving and copying statuses."""

from typing import Any, Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import AFFLICTED, STATUS, adjective, conj, det, noun, post
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import HARM, HELP, ONE, UNIT, Things
from cardwright.language.meaning.frames import Frame, Lasting, Object
from cardwright.language.meaning.nouns import filters
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.grants import Grant
from cardwright.language.meaning.verbs.roles import DOER, ActedOn, Held, Holding, Recipient
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, Phrase

ANY = noun("status", "effect")
NAMES = STATUS | AFFLICTED | ANY | noun("buff", "debuff")
POLARITY = adjective("negative", "positive")


def is_random(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in ANY and phrase.find(adjective("random")) is not None


def _check_is_order(scope: Scope, grant: Grant) -> None:
    if grant.is_state(scope) and grant.action in ("have", "be", ""):
        raise Unreadable(
            scope.clause, "a status can be gained, but not held as a lasting state", 'write "gains"'
        )


def gain_random(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    _check_is_order(scope, grant)
    stated = phrase.find(POLARITY)
    count, rest = numbers.quantity(scope, phrase.without(stated, adjective("random", "different")))
    if count is None or isinstance(count, ex.Everything):
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many")
    rest.only()
    polarity = cast(Literal["negative", "positive", "fitting"], stated.value if stated else "fitting")
    scope.emit(st.InflictRandom(grant.units.selector, count, polarity))


def gain(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    _check_is_order(scope, grant)
    names, rest = filters.statuses_named(scope, phrase)
    is_open = phrase.head in ANY and phrase.find(post("your choice")) and phrase.find(det("a", "any"))
    if is_open and names[0] in ("negative", "positive"):
        rest.only(det("a", "any"), post("your choice"))
        lexicon, lasting = scope.line.lexicon, grant.duration(scope) or st.PERMANENT
        offered = [name for name in lexicon.polarity if lexicon.polarity[name] in names]
        scope.emit(st.Modes(tuple((st.Inflict(grant.units.selector, name, lasting),) for name in offered)))
        return
    if not names or names[0] in ("negative", "positive"):
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can gain")
    rest.only(det("a"))
    steps = [st.Inflict(grant.units.selector, name, grant.duration(scope) or st.PERMANENT) for name in names]
    scope.emit(*([st.Modes(tuple((step,) for step in steps))] if phrase.find(conj("or")) else steps))


def lose(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    is_buff = phrase.head in noun("buff", "debuff")
    names, rest = ([f"{phrase.head.value}s"], phrase) if is_buff else filters.statuses_named(scope, phrase)
    if not names:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can lose")
    count, rest = numbers.quantity(scope, rest)
    rest.only(det("any", "each"))
    # The second of "a hex or debuff" has the first one's count.
    count = grant.printed = count or (None if phrase.words or phrase.head.plural else grant.printed)
    is_kind = phrase.head in noun() and not phrase.find(STATUS)
    if isinstance(count, ex.Everything) or count is None or (count == ONE and not is_kind):
        count = None
    elif not isinstance(count, ex.Number) or len(names) > 1 or not is_kind:
        message = f"{scope.quote(phrase)} doesn't say which to remove"
        raise Unreadable(phrase, message, 'say "negative" or "positive"')
    result = scope.outcome("cleanse", "") if len(names) == len(grant.nouns.members) == 1 else None
    scope.emit(*(st.RemoveStatus(grant.units.selector, name, count, result) for name in names))


def _named(scope: Scope) -> str:
    return scope.clause.action.partition(":")[2]


def _is_negative(scope: Scope) -> bool:
    return scope.line.lexicon.polarity[_named(scope)] == "negative"


def _inflict(scope: Scope, to: Things, lasting: Argument | None) -> st.Step:
    return st.Inflict(to.selector, _named(scope), roles.lasts(scope, lasting, to.side) or st.PERMANENT)


def cleanse(scope: Scope, of: Things) -> st.Step:
    return st.RemoveStatus(of.selector, "negative", None, scope.outcome("cleanse", ""))


def _move(scope: Scope, held: Held, to: Things, copy: bool = False) -> None:
    for phrase in held.nouns.all():
        names, rest = filters.statuses_named(scope, phrase)
        count, rest = numbers.quantity(scope, rest) if phrase.head in ANY else (None, rest)
        if not names or not isinstance(count, ex.Everything | None):
            raise Unreadable(phrase, "statuses can be moved by name, or all of a kind at once")
        rest.only()
        scope.emit(*(st.MoveStatus(held.holder.selector, to.selector, name, copy) for name in names))


_INFLICTS: dict[str, Any] = {"_doer": DOER, "lasting": Lasting()}
_OWN = Object(Holding("STATUS from UNITS", STATUS | ANY, UNIT, "from", "on", default=Scope.me))
_TO_ME = Recipient(UNIT, "to", "on", default=Scope.me)

FRAMES = (
    Frame("status", _inflict, "Stun an enemy.", when=_is_negative, to=ActedOn(HARM), **_INFLICTS),
    Frame(
        "status",
        _inflict,
        "Enrage an ally.",
        when=lambda scope: not _is_negative(scope),
        to=ActedOn(HELP),
        **_INFLICTS,
    ),
    Frame(
        "steal",
        _move,
        "Steal Barrier from an enemy.",
        _doer=DOER,
        held=Object(
            Holding("STATUS from UNITS", STATUS | ANY, HARM, "from", "on", default=roles.named_enemy)
        ),
        to=_TO_ME,
    ),
    Frame(
        "copy",
        _move,
        "Copy all positive statuses from an enemy.",
        _doer=DOER,
        held=_OWN,
        to=_TO_ME,
        copy=True,
    ),
    Frame(
        ("move", "drain"),
        _move,
        "Move Poison from an ally to an enemy.",
        _doer=DOER,
        held=_OWN,
        to=Recipient(UNIT, "to", "on"),
    ),
)
