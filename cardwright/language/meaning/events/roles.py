"""The slots that events share: who does it, to whom, and by what means."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import MATERIAL, STATUS, noun, pronoun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import UNIT, Want
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import After, Aux, Either, Every, Filler, Several, Slot, Subject
from cardwright.language.meaning.nouns import players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

IN_PLAY = Want(("unit", "equipment"))
A_PLAYER = pronoun("you") | noun("opponent", "player")
ONE_PLAYER = pronoun("you") | noun("opponent")
PLACES = noun("column", "row", "front", "back")
_UNDERGONE = ("take", "receive", "gain", "get", "lose", "be", "become", "die")

PASSIVE = Aux("be")
ANY_VOICE = Aux("be", default=None)


def not_an_event(scope: Scope) -> Unreadable:
    return Unreadable(scope.clause, f"{scope.quote(scope.clause)} is not {scope.dialect.events.what}")


def not_a_unit(scope: Scope, player: NounList) -> Unreadable:
    return Unreadable(
        player, f"{scope.quote(player)} is a player, and this happens to a unit", "name the unit"
    )


def no_time(scope: Scope, phrase: Phrase) -> bool:
    return not times.is_time(phrase)


def Units(want: Want = UNIT) -> Filler:
    return Filler("UNITS", no_time, lambda scope, nouns: targets.pool(scope, nouns, want).selector)


def read_watched(scope: Scope, subject: NounList | None, want: Want = UNIT) -> ex.Selector:
    """An event's subject, or else this card. What a player does, any of their units does."""
    clause = scope.clause
    if subject is None:
        return scope.mention(scope.this if len(want.kinds) > 1 else scope.me(), clause).selector
    is_named_player = subject.first.head in pronoun("them") and players.is_player(scope, subject.first)
    if subject.first.head not in A_PLAYER and not (is_named_player and clause.action in ("attack", "cast")):
        return targets.pool(scope, subject, want).selector
    if clause.action not in _UNDERGONE and not clause.find_aux("be"):
        return ex.Units(players.side(scope, subject))
    if scope.is_leader_card and subject.first.head in pronoun("you"):
        return targets.pool(scope, subject, UNIT).selector
    raise not_a_unit(scope, subject)


def Watched(want: Want = UNIT) -> Slot:
    filler = Filler("UNITS", no_time, lambda scope, nouns: read_watched(scope, nouns, want))
    return Subject(filler, lambda scope: read_watched(scope, None, want))


def read_player(scope: Scope, subject: NounList | None) -> ex.Side:
    if subject is None:
        return "you"
    if players.is_player(scope, subject.first):
        return players.side(scope, subject)
    # Counters are a player's, whichever of their units is said to gain them.
    is_speaker = subject.first.head in pronoun("self") or scope.is_leader_card
    if not (targets.pool(scope, subject, UNIT).is_self and is_speaker):
        raise Unreadable(subject, "only a player can do this", 'write "you" or "your opponent"')
    return "you"


PLAYER = Subject(Filler("PLAYER", no_time, read_player), "you")
DEEDS = Several("SPELLS", lambda scope, phrase: causes.is_deed(phrase))


def _is_means(scope: Scope, phrase: Phrase) -> bool:
    """In "kills a minion with a silver weapon", the weapon may be either unit's."""
    if causes.is_means(scope, phrase):
        return True
    is_weapon = phrase.head in noun("weapon") and phrase.find(MATERIAL)
    is_status = phrase.head in STATUS and phrase.head.value in scope.line.lexicon.in_card_text
    clause = scope.clause
    victim = clause.find_after("to") if clause.action == "deal" else clause.find_object()
    is_of_victim = victim is not None and victim.start < phrase.start < victim.end
    # "That has" is the same word as "with", but can only be said of the victim.
    is_of_victim &= scope.line.text[: phrase.start].lower().rstrip().endswith("with")
    if not ((is_weapon or is_status) and is_of_victim and clause.action in ("destroy", "damage", "deal")):
        return False
    return scope.line.rivals.choose(phrase, "could be the victim's or the means", (False, True), "usual")


CAUSES = Every(
    Either(
        After(("with", "in"), Several("CAUSE", _is_means), lifts=True),
        After(("by", "from", "with", "in", "during"), Several("CAUSE", no_time)),
    )
)
""" "By an enemy", "with an attack", "in combat", of damage or a death. Its value is for `caused`."""


def caused(scope: Scope, event: ex.Event, sources: tuple[NounList, ...]) -> list[ex.Event]:
    for source in sources:
        if source.first.head in PLACES:
            raise Unreadable(source, "a place can't be a cause", 'name it first: "a Front-Line ally"')
        event = causes.caused_by(scope, source, event)
    return [event]


def _refuse(scope: Scope, nouns: NounList) -> None:
    raise Leftover(nouns)


NO_MEANS = After(("with", "in"), Filler("", causes.is_means, _refuse), None, lifts=True)
"""Keeps the "with fire" of an event that has no causes from being read as a word about its target."""
