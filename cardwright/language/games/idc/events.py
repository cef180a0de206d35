"""The events of Iron Druid Chronicles alone: blocks, and the end of a fight."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import Word, adjective, det, noun
from cardwright.language.meaning.events import roles
from cardwright.language.meaning.events.roles import ANY_VOICE, NO_MEANS, PASSIVE, Units, Watched
from cardwright.language.meaning.events.units import both_voices, plain
from cardwright.language.meaning.frames import Adverb, After, Filler, Frame, Object, One, Subject, Wording
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase


def _is_as_it_happens(scope: Scope) -> bool:
    clause = scope.clause
    return not (scope.testing or scope.would or clause.aux or (clause.verb and clause.verb.form == "past"))


def _read_fighter(scope: Scope, subject: NounList) -> ex.Selector:
    """ "When you attack" could mean once for each attacker, or once for them all."""
    if subject.first.head in roles.A_PLAYER:
        raise roles.not_a_unit(scope, subject)
    return roles.read_watched(scope, subject)


def _fights(scope: Scope, actor: ex.Selector, target: ex.Selector | None) -> list[ex.Event]:
    return [ex.Event("attack" if scope.clause.action == "attack" else "block", actor, target)]


def _aimed(scope: Scope, user: ex.Selector, power: Phrase, target: ex.Selector) -> list[ex.Event]:
    return [ex.Event("targeted", user, target, causes=(power.only(det("a")).value,))]


def _buried(scope: Scope, who: ex.Selector, pile: Phrase, from_play: Word | None) -> list[ex.Event]:
    """A card's own abilities work only in play, so that is where it comes from."""
    pile.only(det("a", "the"), det("your") if scope.discourse.side_of(who) == "you" else None)
    if not (from_play or who in (ex.This(), ex.Bearer())):
        raise Unreadable(pile, "this doesn't say from where", 'write "dies" or "is discarded"')
    return [ex.Event("death", target=who)]


EVENTS = (
    Frame(
        ("cast", "activate"),
        _aimed,
        "When your opponent casts a spell on an ally, draw a card.",
        user=Watched(),
        power=Object(One("a spell", noun("spell", "skill"))),
        target=After(("on", "at", "against", "aimed at"), Units(), lifts=True),
    ),
    Frame(
        ("put", "go"),
        _buried,
        "When this minion is put into your discard pile from play, draw a card.",
        _be=ANY_VOICE,
        who=Watched(),
        pile=After(("into", "to", "in"), One("the discard pile", noun("discard"))),
        from_play=After("from", Wording("play", noun("play")), None),
    ),
    Frame(
        ("attack", "block"),
        _fights,
        "When an ally attacks, draw a card.",
        _is_as_it_happens,
        actor=Subject(Filler("UNITS", roles.no_time, _read_fighter)),
        target=Object(Units(), None),
        _means=NO_MEANS,
    ),
    *both_voices(
        "block", "block", "When an ally has blocked, draw a card.", "When an ally is blocked, draw a card."
    ),
    Frame(
        "block",
        plain,
        "When an ally isn't blocked, draw a card.",
        _be=PASSIVE,
        _not=Adverb("not"),
        actor=Watched(),
        kind="unblocked",
    ),
    Frame(
        ("be", "become"),
        plain,
        "When an ally is unblocked, draw a card.",
        _be=ANY_VOICE,
        _state=Object(Wording("unblocked", adjective("unblocked"))),
        _by=After("by", Wording("minions", noun("minion"), det("a", "any")), None),
        actor=Watched(),
        kind="unblocked",
    ),
    Frame(
        "finish attack",
        plain,
        "When an ally finishes attacking, draw a card.",
        actor=Watched(),
        kind="attack over",
    ),
    Frame(
        "finish block",
        plain,
        "When an ally finishes blocking, draw a card.",
        actor=Watched(),
        kind="block over",
    ),
)
