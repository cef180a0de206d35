"""The events of Gems of War alone: Storms, the Mana Pond, and moves between the lines."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import det, noun
from cardwright.language.meaning.discourse import Want
from cardwright.language.meaning.events import cards, causes, roles
from cardwright.language.meaning.events.roles import ANY_VOICE, IN_PLAY, PASSIVE, PLAYER, Watched
from cardwright.language.meaning.frames import After, Filler, Frame, Object, One, Several, Subject, Wording
from cardwright.language.meaning.nouns import players, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax.tree import NounList, Phrase

_LINE = Filler(
    "the Front-Line",
    noun("front", "back"),
    lambda scope, nouns: ex.Has("line", nouns.one().only(det("the")).value),
)
_STORM = One("a Storm", noun("storm"))
_GEMS = Several("GEMS", roles.no_time)


def _swaps(scope: Scope, mover: ex.Selector, line: ex.Has | None) -> list[ex.Event]:
    return [ex.Event("swap", target=selectors.subset(mover, [line]) if line else mover)]


def _steps_up(scope: Scope, mover: ex.Selector, line: ex.Has | None) -> list[ex.Event]:
    # A step up always ends in the Front-Line.
    return [
        ex.Event(
            "step up", target=selectors.subset(mover, [line]) if line and line.value == "back" else mover
        )
    ]


def _moves(scope: Scope, mover: ex.Selector, line: ex.Has) -> list[ex.Event]:
    return _swaps(scope, mover, line) + (_steps_up(scope, mover, line) if line.value == "front" else [])


def _enters(scope: Scope, mover: ex.Selector, line: ex.Has) -> list[ex.Event]:
    return [*_moves(scope, mover, line), ex.Event("enter", target=selectors.subset(mover, [line]))]


def _pond_overflows(scope: Scope, whose: NounList) -> list[ex.Event]:
    is_pond = whose.first.head in noun("pond")
    owner = players.zone(scope, whose.one())[1] if is_pond else players.side(scope, whose)
    return [ex.Event("overflow", target=ex.Cards("pond", owner or "you"))]


def _gems_overflow(scope: Scope, gems: NounList, pond: Phrase | None) -> list[ex.Event]:
    return [
        ex.Event("overflow", target=targets.pool(scope, gems, Want(("gem",), zone="pond"), pond).selector)
    ]


def _storm(scope: Scope, storm: Phrase, side: ex.Side = "both") -> list[ex.Event]:
    kinds, rest = causes.storm_kinds(storm)
    rest.only(det("a", "any", "the"))
    turning: ex.EventKind = "storm end" if scope.clause.action == "end" else "storm start"
    return [ex.Event(turning, player=side, detail=kind) for kind in kinds] or [ex.Event(turning, player=side)]


EVENTS = (
    Frame(
        "swap",
        _swaps,
        "When an ally swaps places, draw a card.",
        _be=ANY_VOICE,
        _places=Object(Wording("places", noun("place", "row")), None),
        mover=Watched(IN_PLAY),
        line=After(("to", "into"), _LINE, None),
    ),
    Frame(
        "step up",
        _steps_up,
        "When an ally steps up, draw a card.",
        _be=ANY_VOICE,
        mover=Watched(IN_PLAY),
        line=After(("to", "into"), _LINE, None),
    ),
    Frame(
        "move",
        _moves,
        "When an ally moves to the Front-Line, draw a card.",
        _be=ANY_VOICE,
        mover=Watched(),
        line=After(("to", "into"), _LINE),
    ),
    Frame(
        "enter",
        _enters,
        "When an ally enters the Front-Line, draw a card.",
        mover=Watched(),
        line=Object(_LINE),
    ),
    Frame("pool", cards.moved, "When you pool a Red Gem, draw a card.", side=PLAYER, cards=Object(_GEMS)),
    Frame(
        "pool", cards.moved, "When a Red Gem is pooled, draw a card.", _be=PASSIVE, cards=Subject(_GEMS, None)
    ),
    Frame("pool", cards.takes_any, "When you pool, draw a card.", side=PLAYER, kind="pool", zone="pond"),
    Frame(
        "overflow",
        _pond_overflows,
        "When your Mana Pond overflows, draw a card.",
        whose=Subject(
            Several("a Mana Pond", lambda scope, it: it.head in noun("pond") or players.is_player(scope, it))
        ),
    ),
    Frame(
        "overflow",
        _gems_overflow,
        "When a Red Gem overflows, draw a card.",
        _be=ANY_VOICE,
        gems=Subject(_GEMS),
        pond=After("from", One("a Mana Pond", lambda scope, phrase: players.is_zone(phrase)), None),
    ),
    Frame(
        ("start", "begin", "create", "end"),
        _storm,
        "When a Storm starts, draw a card.",
        _be=ANY_VOICE,
        storm=Subject(_STORM),
    ),
    Frame(
        ("start", "begin", "create"),
        _storm,
        "When you start a Storm, draw a card.",
        side=PLAYER,
        storm=Object(_STORM),
    ),
)
