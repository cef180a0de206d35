"""Events that give or take a stat, a status or a resource."""

from cardwright.effects import expressions as ex
from cardwright.effects.counters import counter_stat
from cardwright.language.lexing.words import AFFLICTED, NUMBER, adjective, det, stat
from cardwright.language.meaning.amounts import measures
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.events import roles
from cardwright.language.meaning.events.roles import ANY_VOICE, IN_PLAY, PASSIVE, Units, Watched
from cardwright.language.meaning.frames import After, Either, Filler, Frame, Object, One, Several, Subject
from cardwright.language.meaning.nouns import filters
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax.tree import NounList, Phrase

_SOME = det("a", "any")


def _statuses(scope: Scope, phrase: Phrase) -> list[str]:
    names, rest = filters.statuses_named(scope, phrase)
    if not names:
        raise roles.not_an_event(scope)
    rest.only(_SOME)
    return names


def _read_statuses(scope: Scope, nouns: NounList) -> list[str]:
    return [name for phrase in nouns.each() for name in _statuses(scope, phrase)]


_STATUSES = Filler("STATUS", roles.no_time, _read_statuses)


def _status_events(
    scope: Scope,
    kind: ex.EventKind,
    target: ex.Selector | None,
    names: list[str],
    actor: ex.Selector | None = None,
) -> list[ex.Event]:
    return [ex.Event(kind, actor, target, detail=name) for name in names]


def _afflicts(scope: Scope, actor: ex.Selector, target: ex.Selector | None) -> list[ex.Event]:
    return [ex.Event("gain status", actor, target, detail=scope.clause.action.partition(":")[2])]


def _changes(
    scope: Scope,
    subject: NounList | None,
    what: NounList,
    of_player: ex.EventKind | None,
    loses: bool = False,
) -> list[ex.Event]:
    """The subject is a player or a unit according to each thing in the list: "you gain AP or Life"."""
    found: list[ex.Event] = []
    for phrase in what.each():
        if (
            subject
            and measures.is_own_counter(phrase)
            and not measures.stands_for_a_player(scope, subject.first)
        ):
            is_lost = loses or of_player == "spend resource"
            found.append(_counters(scope, phrase, roles.read_watched(scope, subject, IN_PLAY), is_lost))
        elif name := measures.resource_named(scope, phrase):
            if of_player is None:
                raise roles.not_an_event(scope)
            phrase.only(_SOME, adjective("extra") if of_player == "gain resource" else None)
            found.append(ex.Event(of_player, player=roles.read_player(scope, subject), detail=name))
        elif of_player == "spend resource":
            raise roles.not_an_event(scope)
        elif phrase.head in stat():
            name = phrase.only(_SOME).value
            unit = roles.read_watched(scope, subject, IN_PLAY if name == scope.dialect.wear else UNIT)
            found.append(ex.Event("lose stat" if loses else "gain stat", target=unit, detail=name))
        else:
            names, kind = _statuses(scope, phrase), _LOSES_STATUS[loses]
            found += _status_events(scope, kind, roles.read_watched(scope, subject), names)
    return found


def _counters(
    scope: Scope, phrase: Phrase, holder: ex.Selector, loses: bool, by: ex.Side = "both"
) -> ex.Event:
    number = phrase.find(NUMBER)
    one_or_more = number if number and (number.number, number.form) == (1, ">=") else None
    scope.discourse.last_counters = name = counter_stat(phrase.only(_SOME, one_or_more).value)
    return ex.Event("lose stat" if loses else "gain stat", None, holder, by, name)


def _counters_moved(
    scope: Scope, counters: Phrase, holder: ex.Selector, by: ex.Side = "both"
) -> list[ex.Event]:
    return [_counters(scope, counters, holder, scope.clause.action == "remove", by)]


_COUNTERS = One("COUNTERS", lambda scope, phrase: measures.is_own_counter(phrase))
_ON = After(("on", "to", "from"), Units(IN_PLAY))
_LOSES_STATUS: dict[bool, ex.EventKind] = {True: "lose status", False: "gain status"}
_HOLDER = Subject(Several("UNITS", roles.no_time), None)
_GOODS = Several("STAT", roles.no_time)

EVENTS = (
    Frame(
        ("put", "add", "remove"),
        _counters_moved,
        "When a Stone Counter is put on an ally, draw a card.",
        _be=PASSIVE,
        counters=Subject(_COUNTERS),
        holder=_ON,
    ),
    Frame(
        ("put", "add", "remove"),
        _counters_moved,
        "When you put a Stone Counter on an enemy, draw a card.",
        by=roles.PLAYER,
        counters=Object(_COUNTERS),
        holder=_ON,
    ),
    Frame(
        ("gain", "get", "take", "receive"),
        _changes,
        "When an ally gains Attack, draw a card.",
        _be=ANY_VOICE,
        subject=_HOLDER,
        what=Object(_GOODS),
        of_player="gain resource",
    ),
    Frame(
        "lose",
        _changes,
        "When an ally loses Attack, draw a card.",
        _be=ANY_VOICE,
        subject=_HOLDER,
        what=Object(_GOODS),
        of_player=None,
        loses=True,
    ),
    Frame(
        "spend",
        _changes,
        "When you spend AP, draw a card.",
        subject=Subject(Several("PLAYER", roles.no_time), None),
        what=Object(Several("RESOURCE", roles.no_time)),
        of_player="spend resource",
    ),
    Frame(
        "inflict",
        _status_events,
        "When an ally inflicts Poison on an enemy, draw a card.",
        actor=Watched(),
        target=After(("on", "to"), Units(), None),
        names=Object(_STATUSES),
        kind="gain status",
    ),
    Frame(
        "inflict",
        _status_events,
        "When an enemy is inflicted with Poison, draw a card.",
        _be=PASSIVE,
        target=Watched(),
        names=Either(After("with", _STATUSES), Object(_STATUSES)),
        kind="gain status",
    ),
    Frame(
        ("be", "become"),
        _status_events,
        "When an enemy becomes Poisoned, draw a card.",
        _be=ANY_VOICE,
        target=Watched(),
        names=Object(Filler("STATUS", AFFLICTED, _read_statuses)),
        kind="gain status",
    ),
    Frame(
        "status",
        _afflicts,
        "When an ally Poisons an enemy, draw a card.",
        actor=Watched(),
        target=Object(Units(), None),
    ),
    Frame(
        "cleanse",
        _status_events,
        "When an ally is cleansed of Poison, draw a card.",
        _be=PASSIVE,
        target=Watched(),
        names=After("of", _STATUSES),
        kind="lose status",
    ),
)
