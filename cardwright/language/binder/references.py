"""What "it", "them", "that Troop" and "the attacker" stand for. Nothing is left to guess at run time."""

import re
from collections.abc import Callable
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder.scope import Kind, Mention, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Located, Phrase, Word

_ROLES: dict[str, dict[str, ex.Role]] = {
    "attacker": {
        "attack": "actor",
        "unblocked": "actor",
        "damage": "actor",
        "death": "actor",
        "block": "target",
    },
    "blocker": {"block": "actor"},
    "defender": {"attack": "target"},
    "killer": {"death": "actor"},
    "caster": {"targeted": "actor", "cast": "actor", "activate": "actor", "damage": "actor"},
    "victim": {"attack": "target", "damage": "target", "death": "target", "gain status": "target"},
    "target": {
        "targeted": "target",
        "attack": "target",
        "damage": "target",
        "heal": "target",
        "gain status": "target",
    },
}
_WITH_ACTOR = {"death", "attack", "block", "unblocked", "damage", "heal", "gain status", "cleanse", "cast"}
_WITH_ACTOR |= {"activate", "attach", "equip", "attack over", "block over", "targeted"}
_WITHOUT_TARGET = {"directions", "passive phase", "turn start", "turn end", "unblocked", "cast", "activate"}
_WITHOUT_TARGET |= {
    "gain resource",
    "spend resource",
    "storm start",
    "storm end",
    "attack over",
    "block over",
}
_KINDS: dict[tuple[str, str], Kind] = {
    ("attach", "actor"): "gem",
    ("equip", "actor"): "equipment",
    ("pool", "target"): "gem",
    ("overflow", "target"): "gem",
    ("draw", "target"): "card",
    ("discard", "target"): "card",
}


_PLURAL_CAUSE = re.compile(r"\b(?:by|from|to) (?:\w+ )?(?:weapons|spells|skills)\b", re.IGNORECASE)


def is_self(things: Things) -> bool:
    return isinstance(things.selector, ex.This | ex.Bearer)


def is_pointing(phrase: Phrase) -> bool:
    """Whether a phrase means one particular unit, whatever the event."""
    return phrase.head.cls in ("pronoun", "name") or phrase.find("det", "this", "your") is not None


def _fits(mention: Mention, want: Want) -> bool:
    things = mention.things
    if is_self(things):
        return True
    return things.kind in want.kinds and not (want.alive and things.dead)


def look_back(scope: Scope, where: Located, test: Callable[[Mention], bool]) -> Things | None:
    """The one candidate in the latest sentence that names any; the card itself only if there is no other."""
    this = None
    for mentions in scope.mentions_by_sentence():
        earlier = [m for m in mentions if m.position < where.start and test(m)]
        if latest := [m for m in earlier if not is_self(m.things)]:
            break
        this = this or (earlier[-1].things if earlier else None)
    else:
        return this
    # In "Choose a card from it and recycle it", the card has taken the place of the hand.
    latest = [m for m in latest if m.things.nouns != {"zone"}] or latest
    if len({m.things.selector for m in latest}) > 1:
        raise Unreadable(
            where,
            f"{scope.quote(where)} could mean more than one thing here",
            'say which, as in "that enemy" or "that ally"',
            "unclear-pronoun",
        )
    if latest[-1].closed:
        raise unnamed(scope, where)
    return latest[-1].things


def is_many(things: Things) -> bool:
    """Whether "it" can't stand for them. A hand is many cards, but one thing."""
    return things.plural and not things.each and "zone" not in things.nouns


def unnamed(scope: Scope, where: Located) -> Unreadable:
    message = f"{scope.quote(where)} doesn't refer to anything named before it"
    return Unreadable(where, message, 'name the target, as in "an enemy"', "unclear-pronoun")


def pronoun(scope: Scope, word: Word, want: Want) -> Things:
    singular = word.value in ("it", "its", "he", "his")

    def test(mention: Mention) -> bool:
        things = mention.things
        if want.moves and scope.dialect.leader in things.nouns:
            return False
        return not mention.by_noun_only and _fits(mention, want) and not (singular and is_many(things))

    found = look_back(scope, word, test)
    if found is None and word.value in ("he", "his") and scope.this.kind == "unit":
        found = scope.this
    if found is None:
        raise unnamed(scope, word)
    if word.value == "them" and is_self(found) and _PLURAL_CAUSE.search(scope.text, 0, word.start):
        # "Can't be hurt by weapons unless they're silver".
        raise Unreadable(word, f"{scope.quote(word)} can only mean units or cards", "", "unclear-pronoun")
    harms_self = is_self(found) and want.intent == "harm" and want.alive and word is not scope.subject_word
    if harms_self and any(event.kind in ("attack", "block", "damage") for event in scope.events):
        message = f"{scope.quote(word)} could mean this card or the other unit"
        raise Unreadable(
            word, message, 'write "the attacker", "the defender" or "this card"', "unclear-pronoun"
        )
    if want.intent == "help" and word.value in ("it", "he") and word is not scope.subject_word:
        _check_not_dealer(scope, word, found)
    word.use()
    return scope.mention(found, word)


def _check_not_dealer(scope: Scope, word: Word, found: Things) -> None:
    """In "Whenever this minion damages a god, heal it", a reader and the pronoun rule disagree."""
    is_own_deed = any(isinstance(event.actor, ex.This | ex.Bearer) for event in scope.events)
    if (
        is_own_deed
        and found.selector == ex.Participant("target")
        and found.side != "you"
        and scope.events[0].kind != "heal"
    ):
        fighter = scope.printed(scope.dialect.fighter)
        message = f"{scope.quote(word)} could mean this card or the other unit"
        raise Unreadable(word, message, f'write "this {fighter}" or "the target"', "unclear-pronoun")


def check_only_self(scope: Scope, word: Word) -> None:
    """A pronoun that was bound to this card before the words in front of it were."""
    if any(
        m.sentence == scope.sentence
        and m.position < word.start
        and m.is_other("unit", "both")
        and not m.things.plural
        for m in scope.mentions
    ):
        message = f"{scope.quote(word)} could mean this card or the other unit"
        raise Unreadable(word, message, 'write "this card", or "permanently"', "unclear-pronoun")


def measured(scope: Scope, word: Word, found: Things, stat: str) -> Things:
    """Whose "its Attack" is. A reader may look past the nearest unit to a dead one, or to the subject."""
    if is_self(found) or found.dead or found.kind != "unit":
        return found
    others = [
        m.things
        for m in scope.mentions
        if m.position < word.start and m.things.kind == "unit" and m.things.selector != found.selector
    ]
    is_leader = scope.dialect.leader in found.nouns
    if is_leader and scope.dialect.has_blocks and stat == "attack" and others:
        # A god never attacks.
        scope.mentions.pop()
        return pronoun(scope, word, Want(("unit",), moves=True))
    gone = [
        step.what for block in scope.blocks for step in walk(tuple(block)) if isinstance(step, st.Destroy)
    ]
    gone += [event.target for event in scope.events if event.kind == "death" and event.target]
    is_subject = scope.subject is not None and scope.subject.selector == found.selector
    if found.selector not in gone and any(
        other.dead or other.selector in gone or (other == scope.subject and not is_subject)
        for other in others
    ):
        fighter = scope.printed(scope.dialect.fighter)
        message = f"{scope.quote(word)} could mean more than one thing here"
        raise Unreadable(word, message, f'say whose, as in "this {fighter}\'s"', "unclear-pronoun")
    return found


def by_noun(scope: Scope, where: Located, want: Want, test: Callable[[Things], bool]) -> Things | None:
    """What "that Troop" or "the Human" means."""
    return look_back(scope, where, lambda m: _fits(m, replace(want, alive=False)) and test(m.things))


def named_enemy(scope: Scope, where: Located) -> Things:
    """The target of "Deal 4 damage": the one enemy that the ability has already named."""
    named = {
        m.things.selector: m
        for m in scope.mentions
        if m.things.kind == "unit" and m.things.side != "you" and not m.things.dead and not m.by_noun_only
    }
    mention = named.popitem()[1] if len(named) == 1 else None
    if mention is None or mention.closed:
        message = (
            "this doesn't say which of the named enemies it hits" if named else "this doesn't say who it hits"
        )
        raise Unreadable(where, message, 'name a target, as in "to an enemy"', "unclear-target")
    return scope.mention(mention.things, where)


def participant(scope: Scope, role: ex.Role) -> Things | None:
    """The actor or target of the trigger being answered, if every one of its events has one."""
    events = scope.events
    if not events or any(
        e.kind not in _WITH_ACTOR if role == "actor" else e.kind in _WITHOUT_TARGET for e in events
    ):
        return None
    patterns = {getattr(event, role) for event in events}
    pattern = patterns.pop() if len(patterns) == 1 else None
    dead = role == "target" and events[0].kind == "death" and not scope.would
    if isinstance(pattern, ex.This):
        return scope.this
    if isinstance(pattern, ex.Bearer | ex.Ref) and not (
        isinstance(pattern, ex.Ref) and pattern.var in scope.plural_vars
    ):
        return Things(pattern, "unit", "you" if isinstance(pattern, ex.Bearer) else "both", dead=dead)
    kind = _KINDS.get((events[0].kind, role), "unit")
    if kind == "unit" and isinstance(pattern, ex.Cards | ex.Attached):
        kind = "card" if isinstance(pattern, ex.Cards) else "equipment"
    return Things(
        ex.Participant(role), kind, pattern.side if isinstance(pattern, ex.Units) else "both", dead=dead
    )


def by_role(scope: Scope, noun: str) -> Things | None:
    """ "The attacker" and the like. "The source" and "the subject" serve for any event."""
    if noun in ("source", "subject"):
        return participant(scope, "actor" if noun == "source" else "target")
    roles = {_ROLES.get(noun, {}).get(event.kind) for event in scope.events}
    role = roles.pop() if len(roles) == 1 else None
    return participant(scope, role) if role else None
