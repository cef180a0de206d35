"""Events that move cards: playing, summoning, drawing, discarding and equipping."""

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import det, link, noun, pronoun
from cardwright.language.meaning.discourse import UNIT, Want
from cardwright.language.meaning.events import roles
from cardwright.language.meaning.events.roles import IN_PLAY, PASSIVE, PLAYER, Units, Watched
from cardwright.language.meaning.frames import After, Filler, Frame, Object, Of, One, Several, Subject
from cardwright.language.meaning.nouns import filters, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase, Prepositional, Qualifier

_NO_UNITS = noun("card", "weapon", "skull gem", "visitation", "magic item", "relic", "gem")
_CARDS = Several("CARDS", roles.no_time)
_PLACE = After(("into", "in", "to"), One("PLACE", roles.PLACES), None)


def _is_this(nouns: NounList) -> bool:
    return nouns.first.head in pronoun("self", "this") or nouns.first.find(det("this")) is not None


def moved(
    scope: Scope, cards: NounList | None, side: ex.Side | None = None, place: Phrase | None = None
) -> list[ex.Event]:
    """The event that the clause's verb names, for these cards or else for this one."""
    kind = cast(ex.EventKind, scope.clause.action)
    if cards is None:
        if place:
            raise Leftover(place)
        return [ex.Event(kind, target=scope.mention(scope.this, scope.clause).selector)]
    if kind == "draw" and _is_this(cards):
        raise Unreadable(cards, "a card's abilities work only while it is in play")
    is_gem = cards.first.head in noun("gem")
    if kind in ("draw", "pool") and is_gem != (kind == "pool"):
        raise roles.not_an_event(scope)
    in_hand = kind in ("draw", "discard") or any(phrase.head in _NO_UNITS for phrase in cards.members)
    if in_hand and place:
        raise Leftover(place)
    want = Want(("card", "gem") if in_hand else ("unit",), zone="pond" if is_gem else "hand", side=side)
    found = targets.pool(replace(scope, actor=side or "both"), cards, want).selector
    return [
        ex.Event(kind, target=selectors.subset(found, filters.of_link(scope, "in", place) if place else []))
    ]


def _arrives_near(scope: Scope, cards: NounList, place: Argument) -> list[ex.Event]:
    if place.value not in ("ahead", "behind", "beside", "adjacent", "opposing") or place.nouns is None:
        raise Leftover(place)
    *others, last = cards.members
    placed = replace(
        last, qualifiers=(*last.qualifiers, Qualifier(place.word or last.head, place.nouns.one()))
    )
    return moved(scope, replace(cards, members=(*others, placed)))


def takes_any(scope: Scope, side: ex.Side, kind: ex.EventKind, zone: ex.Zone) -> list[ex.Event]:
    return [ex.Event(kind, target=ex.Cards(zone, side))]


def _attached(
    scope: Scope, item: NounList | None, carrier: ex.Selector | None = None, side: ex.Side = "both"
) -> list[ex.Event]:
    if item is None or _is_this(item):
        if not scope.is_equipment:
            raise roles.not_an_event(scope)
        return [ex.Event("equip", roles.read_watched(scope, item, IN_PLAY), carrier)]
    host, rest = item.first.split(link("attached to"))
    if host:
        carrier, item = (
            targets.pool(scope, host, UNIT).selector,
            replace(item, members=(rest, *item.members[1:])),
        )
    is_gem = item.first.head in noun("gem")
    want = Want(("gem", "card"), zone="pond" if is_gem else "hand")
    what = targets.pool(replace(scope, actor=side), item, want).selector
    any_of_them = ((), (ex.Has("type", scope.dialect.equipment),))
    is_any = isinstance(what, ex.Cards) and what.player == "both" and what.where in any_of_them
    return [ex.Event("attach" if is_gem else "equip", None if is_any else what, carrier)]


_ATTACHER = Subject(Filler("PLAYER", roles.ONE_PLAYER, roles.read_player))
_ITEM = Several("EQUIPMENT", roles.no_time)
_TO = After("to", Units(), None)

EVENTS = (
    Frame(
        ("play", "summon", "recycle", "discard", "draw"),
        moved,
        "When an enemy is summoned, draw a card.",
        _be=PASSIVE,
        cards=Subject(_CARDS, None),
        place=_PLACE,
    ),
    Frame(
        ("play", "summon", "recycle", "discard", "draw"),
        moved,
        "When your opponent plays a card, draw a card.",
        side=PLAYER,
        cards=Object(_CARDS),
        place=_PLACE,
    ),
    Frame("draw", takes_any, "When your opponent draws, draw a card.", side=PLAYER, kind="draw", zone="hand"),
    Frame(
        ("attach", "equip"),
        _attached,
        "When you equip a Weapon, draw a card.",
        side=_ATTACHER,
        carrier=_TO,
        item=Object(_ITEM, None),
    ),
    Frame(
        ("attach", "equip"),
        _attached,
        "When you are equipped with a Weapon, draw a card.",
        _be=roles.ANY_VOICE,
        side=_ATTACHER,
        carrier=Object(Units(), None),
        item=After("with", _ITEM),
    ),
    Frame(
        ("attach", "equip"),
        _attached,
        "When your Hero is equipped with a Weapon, draw a card.",
        _be=PASSIVE,
        carrier=Watched(),
        item=After("with", _ITEM),
    ),
    Frame(
        ("attach", "equip"),
        _attached,
        "When a Gem is attached to an ally, draw a card.",
        _be=PASSIVE,
        carrier=_TO,
        item=Subject(_ITEM, None),
    ),
    Frame(
        ("attach", "equip"),
        _attached,
        "When your Hero equips a Weapon, draw a card.",
        carrier=Watched(),
        item=Object(_ITEM, None),
    ),
    Frame(
        ("play", "summon"),
        _arrives_near,
        "When an enemy is played in front of this card, draw a card.",
        _be=PASSIVE,
        cards=Subject(_CARDS),
        place=Of(Prepositional, "next to UNIT"),
    ),
)
