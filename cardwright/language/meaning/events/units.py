"""Events among units: attacks, damage, healing, deaths, arrivals, and the use of Spells."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import MATERIAL, Action, Word, det, noun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import UNIT, Want
from cardwright.language.meaning.events import causes, roles
from cardwright.language.meaning.events.roles import (
    ANY_VOICE,
    CAUSES,
    DEEDS,
    IN_PLAY,
    NO_MEANS,
    PASSIVE,
    Units,
    Watched,
    caused,
)
from cardwright.language.meaning.frames import Adverb, After, Filler, Frame, Object, One, Several, Subject
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.rules import damage_kinds
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList, Phrase

Events = list[ex.Event]
Sources = tuple[NounList, ...]
_EXCEPT = After("except", Several("MATERIAL", lambda scope, phrase: phrase.find(MATERIAL)), None)


def plain(
    scope: Scope, kind: ex.EventKind, actor: ex.Selector | None = None, target: ex.Selector | None = None
) -> Events:
    return [ex.Event(kind, actor, target)]


def both_voices(
    kind: ex.EventKind, verb: Action, active: str, passive: str
) -> tuple[Frame[Events], Frame[Events]]:
    """The frames of something that one unit does to another."""
    by = After(("by", "from"), Units(), None)
    return (
        Frame(verb, plain, passive, _be=PASSIVE, target=Watched(), actor=by, _means=NO_MEANS, kind=kind),
        Frame(verb, plain, active, actor=Watched(), target=Object(Units(), None), _means=NO_MEANS, kind=kind),
    )


def _harm(
    scope: Scope,
    kind: ex.EventKind,
    sources: Sources,
    actor: ex.Selector | None = None,
    target: ex.Selector | None = None,
    spared: NounList | None = None,
) -> Events:
    return _hit(scope, ex.Event(kind), target, sources, actor, spared)


def _harm_by_deed(scope: Scope, kind: ex.EventKind, target: ex.Selector | None, deeds: NounList) -> Events:
    return [causes.caused_by(scope, deeds, ex.Event(kind, target=target))]


def _harms(kind: ex.EventKind, verb: Action, want: Want, *examples: str) -> tuple[Frame[Events], ...]:
    """The frames of a harm that has causes: it is suffered, or done by a Spell or the like, or by a unit."""
    suffered, by_deed, by_unit = examples
    victim = Object(Units(want), None)
    return (
        Frame(
            verb,
            _harm,
            suffered,
            _be=PASSIVE,
            target=Watched(want),
            sources=CAUSES,
            spared=_EXCEPT,
            kind=kind,
        ),
        Frame(verb, _harm_by_deed, by_deed, target=victim, deeds=Subject(DEEDS), _means=NO_MEANS, kind=kind),
        Frame(verb, _harm, by_unit, actor=Watched(), target=victim, sources=CAUSES, kind=kind),
    )


def _read_damage(scope: Scope, nouns: NounList) -> ex.Event:
    event, rest = causes.damage_kind(scope, nouns.one(), ex.Event("damage"))
    rest.only(det("any"))
    return event


_DAMAGE = Filler("damage", noun("damage"), _read_damage)
_VICTIM = After("to", Units(), None)


def _hit(
    scope: Scope,
    damage: ex.Event,
    target: ex.Selector | None,
    sources: Sources,
    actor: ex.Selector | None = None,
    spared: NounList | None = None,
) -> Events:
    hit = replace(damage, actor=actor, target=target)
    return [damage_kinds.from_sources(scope, hit, sources, spared)] if spared else caused(scope, hit, sources)


def _read_deed(scope: Scope, nouns: NounList) -> tuple[str, ex.Selector | None]:
    cause, actor, rest = causes.deed(scope, nouns.one())
    rest.only()
    return cause, actor


def _hit_by_deed(
    scope: Scope,
    damage: ex.Event,
    deed: tuple[str, ex.Selector | None],
    target: ex.Selector | None,
    sources: Sources,
) -> Events:
    cause, actor = deed
    if set(damage.causes) - {cause}:
        message = "only one cause of damage can be watched for, so this answers all damage from that source"
        scope.warn(scope.clause, "ambiguous", message, "name the source or the kind of damage, and not both")
    return _hit(scope, replace(damage, causes=(cause,)), target, sources, actor)


def _enters_side(scope: Scope, subject: NounList, whose: Word) -> Events:
    """ "A Troop enters play on your side"."""
    arrivals = roles.read_watched(scope, subject, IN_PLAY)
    if not isinstance(arrivals, ex.Units) or arrivals.side != "both":
        raise Leftover(whose)
    arrivals = replace(arrivals, side="you" if whose.value == "yours" else "opponent")
    if named := scope.discourse.referents.get(subject):
        scope.discourse.referents[subject] = replace(named, selector=arrivals, side=arrivals.side)
    return [ex.Event("enter", target=arrivals)]


def _uses(scope: Scope, deeds: NounList, user: ex.Selector | None) -> Events:
    found = []
    for phrase in deeds.each():
        kind, rest = causes.spell_kind(scope, phrase)
        cause, owner, rest = causes.deed(scope, rest)
        if owner and user == ex.Units(scope.discourse.side_of(owner)):
            # "You cast this Troop's Spell".
            user = owner
        if cause not in ("spell", "trait", "skill") or (owner and user and owner != user):
            raise roles.not_an_event(scope)
        rest.only()
        event = ex.Event("cast" if cause == "spell" else "activate", user or owner)
        found.append(replace(event, causes=(kind,)) if kind else event)
    return found


def _turns(scope: Scope, turn: Phrase) -> Events:
    side, rest = times.whose_turn(scope, turn)
    rest.only(det("a", "each"))
    return [ex.Event("turn end" if scope.clause.action == "end" else "turn start", player=side or "both")]


def _is_no_players_deed(scope: Scope) -> bool:
    subject = scope.clause.subject
    return subject is None or subject.first.head not in roles.ONE_PLAYER


def _targeted(scope: Scope, target: ex.Selector, source: NounList | None) -> list[ex.Event]:
    event = ex.Event("targeted", target=target)
    if source and players.is_player(scope, source.first):
        event = replace(event, actor=ex.Units(players.side(scope, source)))
    elif source:
        event = causes.caused_by(scope, source, event)
    if event.materials or "attack" in event.causes:
        raise roles.not_an_event(scope)
    return [event]


_AIMER = Several("SPELLS", roles.no_time)

EVENTS = (
    *both_voices(
        "attack", "attack", "When an enemy attacks, draw a card.", "When an ally is attacked, draw a card."
    ),
    Frame(
        "heal",
        plain,
        "When an ally heals, draw a card.",
        _is_no_players_deed,
        target=Watched(),
        actor=After(("by", "from"), Units(), None),
        kind="heal",
    ),
    *both_voices(
        "heal", "heal", "When you heal an ally, draw a card.", "When an ally is healed, draw a card."
    ),
    *both_voices(
        "cleanse",
        "cleanse",
        "When you cleanse an ally, draw a card.",
        "When an ally is cleansed, draw a card.",
    ),
    *_harms(
        "damage",
        "damage",
        UNIT,
        "When an ally is damaged by an attack, draw a card.",
        "When a Spell damages an ally, draw a card.",
        "When an ally damages an enemy, draw a card.",
    ),
    *_harms(
        "death",
        "destroy",
        IN_PLAY,
        "When an ally is destroyed, draw a card.",
        "When a Spell destroys an enemy, draw a card.",
        "When an ally destroys an enemy, draw a card.",
    ),
    Frame(
        ("deal", "take", "receive"),
        _hit,
        "When damage is dealt to an ally, draw a card.",
        _be=ANY_VOICE,
        damage=Subject(_DAMAGE),
        target=_VICTIM,
        sources=CAUSES,
    ),
    Frame(
        "deal",
        _hit_by_deed,
        "When a Spell deals damage to an enemy, draw a card.",
        damage=Object(_DAMAGE),
        deed=Subject(Filler("SPELLS", DEEDS.fits, _read_deed)),
        target=_VICTIM,
        sources=CAUSES,
    ),
    Frame(
        "deal",
        _hit,
        "When an ally deals damage to an enemy, draw a card.",
        damage=Object(_DAMAGE),
        actor=Watched(),
        target=_VICTIM,
        sources=CAUSES,
    ),
    Frame(
        "deal",
        _hit,
        "When an ally is dealt damage, draw a card.",
        _be=PASSIVE,
        damage=Object(_DAMAGE),
        target=Watched(),
        sources=CAUSES,
    ),
    Frame(
        ("take", "receive"),
        _hit,
        "When an ally takes damage from an attack, draw a card.",
        spared=_EXCEPT,
        damage=Object(_DAMAGE),
        target=Watched(),
        sources=CAUSES,
    ),
    Frame(
        ("die", "break"),
        _harm,
        "When an ally dies, draw a card.",
        _be=ANY_VOICE,
        target=Watched(IN_PLAY),
        sources=CAUSES,
        kind="death",
    ),
    Frame(
        "enter",
        plain,
        "When an ally enters play, draw a card.",
        _be=ANY_VOICE,
        target=Watched(IN_PLAY),
        kind="enter",
    ),
    Frame(
        "enter",
        _enters_side,
        "When a unit enters play on your side, draw a card.",
        subject=Subject(Several("UNITS", roles.no_time)),
        whose=Adverb("yours", "theirs"),
    ),
    Frame(
        "leave",
        plain,
        "When an ally leaves play, draw a card.",
        _be=ANY_VOICE,
        target=Watched(IN_PLAY),
        kind="leave",
    ),
    Frame(
        ("cast", "activate"),
        _uses,
        "When an ally casts a Spell, draw a card.",
        user=Watched(),
        deeds=Object(DEEDS),
    ),
    Frame(
        ("cast", "activate"),
        _uses,
        "When a Spell is cast by an enemy, draw a card.",
        _be=PASSIVE,
        deeds=Subject(DEEDS),
        user=After("by", Units(), None),
    ),
    Frame("cast", plain, "When an ally casts, draw a card.", actor=Watched(), kind="cast"),
    Frame(
        ("start", "begin", "end"),
        _turns,
        "When your turn ends, draw a card.",
        _be=ANY_VOICE,
        turn=Subject(One("a turn", noun("turn"))),
    ),
    Frame(
        "target",
        _targeted,
        "When an ally is targeted by a spell, draw a card.",
        _be=PASSIVE,
        target=Watched(),
        source=After("by", _AIMER, None),
    ),
    Frame(
        "target",
        _targeted,
        "When an enemy spell targets an ally, draw a card.",
        target=Object(Units()),
        source=Subject(_AIMER, None),
    ),
)
