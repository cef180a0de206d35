"""A duel's own events: spells, which are cards, and what happens to a card that is not in play."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import KEYWORD, det, noun, pronoun, stat
from cardwright.language.meaning.discourse import Want
from cardwright.language.meaning.events.cards import moved
from cardwright.language.meaning.events.roles import (
    ANY_VOICE,
    IN_PLAY,
    PASSIVE,
    PLAYER,
    Units,
    Watched,
    no_time,
)
from cardwright.language.meaning.frames import After, Frame, Object, One, Several, Subject, Wording
from cardwright.language.meaning.nouns import players, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import NounList, Phrase

_HELD = Want(("card",), zone="hand")
_SPELL = ex.Has("type", "visitation")


def _is_this(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in pronoun("self", "this") or phrase.find(det("this")) is not None


def _cast(scope: Scope, spells: NounList, side: ex.Side = "both") -> list[ex.Event]:
    found = targets.pool(replace(scope, actor=side), spells, _HELD).selector
    if found == ex.This():
        return [ex.Event("play", target=found)]
    return [ex.Event("cast", target=selectors.subset(found, [_SPELL]))]


def _own_card(scope: Scope, card: NounList | None, side: ex.Side = "you") -> list[ex.Event]:
    this = targets.pool(scope, card, _HELD) if card else scope.mention(scope.this, scope.clause)
    return [ex.Event("draw", target=this.selector)]


def _cast_on(scope: Scope, side: ex.Side, spells: NounList, target: ex.Selector) -> list[ex.Event]:
    spell, mentions = _cast(scope, spells, side)[0].target, scope.discourse.mentions
    if target != ex.This():
        # "It" is then the one that the spell was cast on.
        mentions[:] = [mention for mention in mentions if mention.things.selector != spell]
        del scope.discourse.referents[spells]
    return [ex.Event("targeted", spell, target)]


def _loses(scope: Scope, who: ex.Selector, keyword: Phrase) -> list[ex.Event]:
    return [ex.Event("lose keyword", target=who, detail=keyword.only().value)]


def _restores(scope: Scope, side: ex.Side, healed: ex.Selector | None) -> list[ex.Event]:
    """With any card of theirs."""
    return [ex.Event("heal", ex.Cards("hand", side), healed)]


def _leaves(scope: Scope, who: ex.Selector, to: str, hand: Phrase | None = None) -> list[ex.Event]:
    if hand and players.zone(scope, hand)[1] not in (None, scope.discourse.side_of(who), ex.Owner(who)):
        raise Unreadable(hand, "a card returns to the hand of its own player", 'write "to hand"')
    return [ex.Event("leave", target=who, detail=to)]


def _discards(
    scope: Scope, cards: NounList | None, hand: Phrase, side: ex.Side | None = None
) -> list[ex.Event]:
    owner = players.zone(scope, hand)[1]
    if owner not in ("you", "opponent") or side not in (None, owner):
        raise Leftover(hand)
    return moved(scope, cards, "you" if owner == "you" else "opponent")


def _fights(scope: Scope, who: ex.Selector, foe: ex.Selector | None) -> list[ex.Event]:
    return [ex.Event("attack", who, foe), ex.Event("attack", foe, who)]


_HAND = One("your hand", noun("hand"))
_CARDS = Several("CARDS", no_time)
_SPELLS = Several("SPELLS", lambda scope, p: no_time(scope, p) and p.head not in noun("minion", "weapon"))
_THIS = Several("this card", _is_this)

EVENTS = (
    Frame(
        "fight",
        _fights,
        "Whenever this unit fights another unit, draw a card.",
        who=Watched(),
        foe=Object(Units(), None),
    ),
    Frame(
        "banish",
        _leaves,
        "Whenever an enemy unit is banished, draw a card.",
        _be=PASSIVE,
        who=Watched(IN_PLAY),
        to="removed",
    ),
    Frame(
        "return",
        _leaves,
        "When this unit is returned to your hand, draw a card.",
        _be=ANY_VOICE,
        who=Watched(IN_PLAY),
        hand=After("to", _HAND),
        to="hand",
    ),
    Frame(
        "discard",
        _discards,
        "Whenever you discard a card from your hand, gain 1 armor.",
        side=PLAYER,
        cards=Object(_CARDS),
        hand=After("from", _HAND),
    ),
    Frame(
        "discard",
        _discards,
        "When this card is discarded from your hand, gain 1 armor.",
        _be=PASSIVE,
        cards=Subject(_CARDS, None),
        hand=After("from", _HAND),
    ),
    Frame(
        "cast",
        _cast_on,
        "Whenever you cast a spell on this unit, draw a card.",
        side=PLAYER,
        spells=Object(_SPELLS),
        target=After(("on", "at"), Units()),
    ),
    Frame(
        "target",
        _cast_on,
        "Whenever you target this unit with a spell, draw a card.",
        side=PLAYER,
        spells=After("with", Several("SPELLS", noun("visitation")), lifts=True),
        target=Object(Units()),
    ),
    Frame(
        "lose",
        _loses,
        "After an ally loses Shield, draw a card.",
        who=Watched(),
        keyword=Object(One("KEYWORD", KEYWORD)),
    ),
    Frame(
        "heal",
        _restores,
        "Whenever you restore health, draw a card.",
        side=PLAYER,
        _health=Object(Wording("health", stat("health"))),
        healed=After("to", Units(), None),
    ),
    Frame("cast", _cast, "Whenever you cast a spell, draw a card.", side=PLAYER, spells=Object(_SPELLS)),
    Frame("cast", _cast, "Whenever a spell is cast, draw a card.", _be=PASSIVE, spells=Subject(_SPELLS)),
    Frame("draw", _own_card, "When you draw this, gain 2 armor.", side=PLAYER, card=Object(_THIS)),
    Frame("draw", _own_card, "When this is drawn, gain 2 armor.", _be=PASSIVE, card=Subject(_THIS, None)),
)
