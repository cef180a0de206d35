"""Phrases that name a player, or one of a player's zones."""

from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.binder import references, things
from cardwright.language.binder.scope import ANYTHING, Scope
from cardwright.language.binder.sides import EitherPlayer
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Group, Phrase, Word

ZONES = ("hand", "deck", "discard", "gem deck", "pond")


def is_player(scope: Scope, phrase: Phrase) -> bool:
    if phrase.head.means("pronoun", "them"):
        named = [
            m.things for m in scope.mentions if m.things.kind == "unit" and not references.is_self(m.things)
        ]
        in_this_sentence = [m.things for m in scope.mentions if m.sentence == scope.sentence]
        has_units = any(scope.dialect.leader not in unit.nouns or unit in in_this_sentence for unit in named)
        return scope.last_player is not None and not has_units
    return phrase.head.means("pronoun", "you") or phrase.is_noun("opponent", "player", "owner")


def check_one_player(scope: Scope, word: Word) -> None:
    """After "each player" or "a player", "they" is a different one each time, which no effect can say."""
    if word.value != "theirs" and scope.last_player == "both":
        raise EitherPlayer(
            word,
            f"{scope.quote(word)} is a different player each time",
            "write a sentence for you and one for your opponent",
        )


def player(scope: Scope, phrase: Phrase) -> ex.Player:
    head = phrase.head.use()
    if head.value == "you":
        return "you"
    if head.value == "owner":
        owner = things.possessor(scope, phrase, ANYTHING)
        if owner is None:
            raise Unreadable(phrase, "this doesn't say whose owner", 'write "its owner"')
        return owner.side if owner.side != "both" else ex.Owner(owner.selector)
    if head.value == "them" and scope.last_player:
        check_one_player(scope, head)
        return scope.last_player
    if head.value == "player" and (side := _one_player(scope, phrase)):
        scope.last_player = side
    elif head.value == "player":
        if not phrase.take("det", "each", "both", "all", "any", "a") and not head.plural:
            raise Unreadable(phrase, "this doesn't say which player", 'write "you" or "your opponent"')
        scope.last_player = "both"
    else:
        if not phrase.take("det", "your", "the", "my", "a", "each"):
            phrase.take("noun", "target")
        if "other" in scope.quote(head) and (scope.one_player or scope.last_player == "both"):
            raise Unreadable(phrase, "this doesn't say which player", 'write "you" or "your opponent"')
        scope.last_player = "opponent"
    scope.named_players |= {scope.last_player}
    return scope.last_player


def _one_player(scope: Scope, phrase: Phrase) -> ex.Side | None:
    """ "That player", and the "a player" of a trigger that is being read for one of them."""
    if scope.one_player and not scope.events and phrase.take("det", "a", "any", "each"):
        return scope.one_player
    is_turning = bool(scope.events) and all(e.kind in ("turn start", "turn end") for e in scope.events)
    is_active = is_turning and phrase.take("adjective", "active") and phrase.take("det", "the")
    if not (is_active or phrase.take("det", "that")):
        return None
    leaders = [m.things.side for m in scope.mentions if scope.dialect.leader in m.things.nouns]
    named = {event.player for event in scope.events if is_turning}
    named.update(() if is_active else (*scope.named_players, *leaders))
    if named not in ({"you"}, {"opponent"}):
        raise EitherPlayer(phrase, "this doesn't say which player", 'write "you" or "your opponent"')
    return "you" if "you" in named else "opponent"


def players(scope: Scope, group: Group) -> ex.Player:
    found = {player(scope, phrase) for phrase in group.each()}
    if len(found) == 1:
        return found.pop()
    if found != {"you", "opponent"} or group.is_choice:
        raise Unreadable(group, f"{scope.quote(group)} is not one player or both")
    return "both"


def side(scope: Scope, group: Group) -> ex.Side:
    found = players(scope, group)
    if isinstance(found, ex.Owner):
        raise Unreadable(group, 'only "you", "your opponent" or "each player" can stand here')
    return found


def possessor(scope: Scope, phrase: Phrase) -> ex.Player | None:
    """The player that a phrase says its noun belongs to."""
    if phrase.take("det", "your", "my"):
        return "you"
    if phrase.take("noun", "enemy") or phrase.take("adjective", "enemy") or phrase.take("noun", "opponent"):
        return "opponent"
    if (
        phrase.owner
        and phrase.owner.is_noun("enemy")
        and phrase.owner.find("det", "the", "your")
        and not phrase.owner.qualifiers
    ):
        phrase.owner.take("det")
        phrase.owner.head.use()
        return "opponent"
    if phrase.owner and is_player(scope, phrase.owner):
        return player(scope, phrase.owner)
    if phrase.find("det", "their", "his") and (scope.actor != "you" or scope.last_player):
        word = phrase.take("det", "their", "his")
        if word and scope.actor == "you":
            check_one_player(scope, word)
        phrase.take("adjective", "allied")
        return scope.actor if scope.actor != "you" else scope.last_player
    if word := phrase.find("det", "their"):
        owner = references.pronoun(scope, word, ANYTHING)
        return owner.side if owner.side != "both" else ex.Owner(owner.selector)
    return None


def is_zone(phrase: Phrase) -> bool:
    return phrase.is_noun(*ZONES)


def zone(scope: Scope, phrase: Phrase) -> tuple[ex.Zone, ex.Player | None]:
    """A zone, and whose it is if the phrase says."""
    owner = possessor(scope, phrase)
    phrase.take("adjective", "allied")
    phrase.take("adjective", "whole")
    if owner is None and (phrase.take("det", "any", "each", "both", "all", "a") or phrase.head.plural):
        owner = "both"
    phrase.take("det", "the")
    return cast(ex.Zone, phrase.head.use().value), owner
