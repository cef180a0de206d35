"""Phrases that name a player, or one of a player's zones."""

from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import Located, Word, adjective, det, noun, pronoun
from cardwright.language.meaning.discourse import ANYTHING, Things, other_side
from cardwright.language.meaning.nouns import anaphora, owners
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

ZONE = noun("hand", "deck", "discard", "gem deck", "pond")
_ANY = det("each", "both", "all", "any", "a")


class EitherPlayer(Unreadable):
    """The words mean a different player each time. The line may still be read once for each of them."""


def _which(where: Located, fault: type[Unreadable] = Unreadable) -> Unreadable:
    return fault(where, "this doesn't say which player", 'write "you" or "your opponent"')


def is_player(scope: Scope, phrase: Phrase) -> bool:
    discourse = scope.discourse
    if phrase.head in pronoun("them"):
        named = [m.things for m in discourse.mentions if m.things.kind == "unit" and not m.things.is_self]
        here = [m.things for m in discourse.mentions if m.sentence == discourse.sentence]
        has_units = any(scope.dialect.leader not in unit.nouns or unit in here for unit in named)
        return discourse.last_player is not None and not has_units
    return phrase.head in pronoun("you") | noun("opponent", "player", "owner")


def check_one_player(scope: Scope, word: Word) -> None:
    """After "each player" or "a player", "they" is a different one each time, which no effect can say."""
    if word.value != "theirs" and scope.discourse.last_player == "both":
        message = f"{scope.quote(word)} is a different player each time"
        raise EitherPlayer(word, message, "write a sentence for you and one for your opponent")


def controller(things: Things) -> ex.Player:
    return things.side if things.side != "both" else ex.Owner(things.selector)


def check_whose_bearer(scope: Scope, phrase: Phrase, unit: Things) -> None:
    """For "its owner" or "its god", on an item that may go on either side."""
    if unit.selector == ex.Bearer() and scope.findings.bearer_side == "both":
        message = f"{scope.quote(phrase)} is read as on your side, even if the item is on an enemy"
        scope.warn(phrase, "ambiguous", message, 'write "you", "your" or "your opponent"')


def player(scope: Scope, phrase: Phrase) -> ex.Player:
    head, discourse = phrase.head, scope.discourse
    if head in pronoun("you"):
        phrase.only()
        return "you"
    if head in noun("owner"):
        owned, rest = owners.possessor(scope, phrase, ANYTHING)
        if owned is None:
            raise Unreadable(phrase, "this doesn't say whose owner", 'write "its owner"')
        rest.only()
        check_whose_bearer(scope, phrase, owned)
        return controller(owned)
    if head in pronoun("them") and discourse.last_player:
        check_one_player(scope, phrase.only())
        return discourse.last_player
    found: ex.Side = "opponent"
    if head in noun("player"):
        found = _some_player(scope, phrase)
    elif head not in noun("opponent", "enemy"):
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not a player", 'write "you" or "your opponent"')
    elif "other" in scope.written(head) and (scope.line.one_player or discourse.last_player == "both"):
        if not (scope.events and scope.line.one_player):
            raise _which(phrase, EitherPlayer)
        phrase.only(det("the"))
        found = other_side(scope.line.one_player)
    else:
        phrase.only(phrase.find(det("your", "the", "my", "a", "each")) or noun("target"))
    discourse.last_player = found
    discourse.named_players |= {found}
    return found


def _some_player(scope: Scope, phrase: Phrase) -> ex.Side:
    """ "Each player", "that player", and the "a player" of a trigger that is being read for one of them."""
    if scope.line.one_player and not scope.events and (word := phrase.find(det("a", "any", "each"))):
        phrase.only(word)
        return scope.line.one_player
    is_turning = bool(scope.events) and all(e.kind in ("turn start", "turn end") for e in scope.events)
    named = {event.player for event in scope.events if is_turning}
    if is_turning and phrase.find(adjective("active")) and phrase.find(det("the")):
        phrase.only(adjective("active"), det("the"))
    elif phrase.find(det("that")):
        phrase.only(det("that"))
        named |= scope.discourse.named_players
        named |= {m.things.side for m in scope.discourse.mentions if scope.dialect.leader in m.things.nouns}
    elif phrase.find(_ANY) or phrase.head.plural:
        phrase.only(phrase.find(_ANY))
        return "both"
    else:
        raise _which(phrase)
    if named not in ({"you"}, {"opponent"}):
        raise _which(phrase, EitherPlayer)
    return named.pop()


def players(scope: Scope, nouns: NounList) -> ex.Player:
    found = {player(scope, phrase) for phrase in nouns.each()}
    if len(found) == 1:
        return found.pop()
    if found != {"you", "opponent"} or nouns.is_choice:
        raise Unreadable(nouns, f"{scope.quote(nouns)} is not one player or both")
    return "both"


def side(scope: Scope, nouns: NounList | Phrase) -> ex.Side:
    found = player(scope, nouns) if isinstance(nouns, Phrase) else players(scope, nouns)
    if isinstance(found, ex.Owner):
        raise Unreadable(nouns, 'only "you", "your opponent" or "each player" can stand here')
    return found


def possessor(scope: Scope, phrase: Phrase) -> tuple[ex.Player | None, Phrase]:
    """The player that a phrase says its noun belongs to."""
    owner, last = phrase.owner, scope.discourse.last_player
    if word := phrase.find(det("your", "my")):
        return "you", phrase.without(word)
    if word := phrase.find(noun("enemy", "opponent") | adjective("enemy")):
        return "opponent", phrase.without(word)
    if owner and owner.head in noun("enemy") and owner.find(det("the", "your")) and not owner.qualifiers:
        owner.only(det("the", "your"))
        return "opponent", phrase.without(owner)
    if owner and is_player(scope, owner):
        return player(scope, owner), phrase.without(owner)
    word = phrase.find(det("their", "his"))
    if word and (scope.actor != "you" or last):
        if scope.actor == "you":
            check_one_player(scope, word)
        return scope.actor if scope.actor != "you" else last, phrase.without(word, adjective("allied"))
    if word and word in det("their"):
        return controller(anaphora.pronoun(scope, word, ANYTHING)), phrase.without(word)
    return None, phrase


def is_zone(phrase: Phrase) -> bool:
    return phrase.head in ZONE


def zone(scope: Scope, phrase: Phrase) -> tuple[ex.Zone, ex.Player | None]:
    """A zone, and whose it is if the phrase says."""
    owner, rest = possessor(scope, phrase)
    if owner is None and (phrase.find(_ANY) or phrase.head.plural):
        owner, rest = "both", rest.without(phrase.find(_ANY))
    if owner == "opponent" and (allied := rest.find(adjective("allied"))):
        raise Unreadable(allied, f"it isn't clear whose {scope.quote(phrase)} is")
    return cast(ex.Zone, rest.only(adjective("allied", "whole"), det("the")).value), owner
