"""What "it", "them" and "that Troop" stand for. Nothing is left to guess at run time."""

import re
from collections.abc import Callable
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Located, Word
from cardwright.language.meaning.discourse import Mention, Things, Want
from cardwright.language.meaning.nouns import asides
from cardwright.language.meaning.nouns.participants import by_role as by_role
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.nouns.participants import participant as participant
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase

ROLES: tuple[ex.Role, ...] = ("actor", "target")
_UNCLEAR = "unclear-pronoun"
_PLURAL_CAUSE = re.compile(r"\b(?:by|from|to) (?:\w+ )?(?:weapons|spells|skills)\b", re.IGNORECASE)
_LABEL_END = re.compile(r"[^.,:]*:")
_NAMES_ITSELF = re.compile(r"\b(?:this(?! turn| game)|I|my|itself)\b", re.IGNORECASE)
_ASKS_OF_ANOTHER = re.compile(r"\bif\b[^.,]*\b(?:an?|another)\b[^.,]*,", re.IGNORECASE)


def is_pointing(phrase: Phrase) -> bool:
    """Whether a phrase means one particular unit, whatever the event."""
    return phrase.head in w.pronoun() | w.NAME or phrase.find(w.det("this", "your")) is not None


def is_many(things: Things) -> bool:
    """Whether "it" can't stand for them. A hand is many cards, but one thing."""
    return things.plural and not things.each and "zone" not in things.nouns


def unnamed(scope: Scope, where: Located) -> Unreadable:
    message = f"{scope.quote(where)} doesn't refer to anything named before it"
    return Unreadable(where, message, 'name the target, as in "an enemy"', "unclear-pronoun")


def _unclear(
    scope: Scope, where: Located, help: str, what: str = "this card or the other unit"
) -> Unreadable:
    return Unreadable(where, f"{scope.quote(where)} could mean {what}", help, "unclear-pronoun")


def _fits(things: Things, want: Want) -> bool:
    return things.is_self or (things.kind in want.kinds and not (want.alive and things.dead))


def identity(things: Things) -> ex.Selector:
    """A participant is the same one, whatever a later noun has narrowed it by."""
    selector = things.selector
    return (
        selector.of
        if isinstance(selector, ex.Subset) and isinstance(selector.of, ex.Participant)
        else selector
    )


def look_back(scope: Scope, where: Located, test: Callable[[Mention], bool]) -> Things | None:
    """The one candidate in the latest sentence that names any; the card itself only if there is no other."""
    this = None
    for mentions in scope.discourse.by_sentence():
        earlier = [m for m in mentions if m.position < where.start and test(m)]
        if latest := [m for m in earlier if not m.things.is_self]:
            break
        this = this or (earlier[-1].things if earlier else None)
    else:
        return this
    # In "Choose a card from it and recycle it", the card has taken the place of the hand.
    latest = [m for m in latest if m.things.nouns != {"zone"}] or latest
    candidates = list({identity(m.things): m for m in latest}.values())
    meant = scope.line.rivals.choose(
        where, "could mean more than one thing here", candidates, "open", _UNCLEAR
    )
    if meant.closed:
        raise unnamed(scope, where)
    return meant.things


def by_noun(scope: Scope, where: Located, want: Want, test: Callable[[Things], bool]) -> Things | None:
    """What "that Troop" or "the Human" means."""
    want = replace(want, alive=False)
    return look_back(scope, where, lambda m: _fits(m.things, want) and test(m.things))


def pronoun(scope: Scope, word: Word, want: Want) -> Things:
    singular = word.value in ("it", "its", "he", "his")

    def test(mention: Mention) -> bool:
        things = mention.things
        if want.moves and scope.dialect.leader in things.nouns:
            return False
        return not mention.by_noun_only and _fits(things, want) and not (singular and is_many(things))

    outcomes = scope.discourse.outcomes
    # In "you may discard a card to return it to your hand", the card is the price and not what comes back.
    is_paid = (
        scope.events
        and outcomes
        and outcomes[-1].verb == "discard"
        and scope.clause.action in ("return", "revive", "sacrifice", "destroy")
    )
    found = look_back(scope, word, lambda m: test(m) and m.things.kind != "card") if is_paid else None
    found = found or look_back(scope, word, test)
    if found and found.is_self and _passes_over_the_label(scope, word):
        found = None
    if found is None and word.value in ("he", "his") and scope.this.kind == "unit":
        found = scope.this
    if word.value == "them" and found and not found.plural and "card" in want.kinds:
        found = _cards_in_hand(scope, word) or found
    aside = asides.within_reach(scope, word, want, singular)
    is_gears = aside and aside.kind == "equipment" and scope.dialect.defaults.asked_about == "is meant"
    is_owner = (word.value == "its" and is_gears) or (word.value == "their" and found is None)
    if aside and (word.value in ("it", "them") or is_owner):
        found = asides.settled(scope, word, want, aside, found, singular)
    if found is None:
        raise unnamed(scope, word)
    if word.value == "them" and found.is_self and _PLURAL_CAUSE.search(scope.line.text, 0, word.start):
        # "Can't be hurt by weapons unless they're silver".
        raise Unreadable(word, f"{scope.quote(word)} can only mean units or cards", "", "unclear-pronoun")
    subject = scope.clause.subject
    if not (subject and subject.first.head == word):
        _check_object(scope, word, found, want)
    if singular and not found.is_self:
        helps_a_foe = want.intent == "help" and found.side == "opponent"
        found = _or_this_card(scope, word, found, helps_a_foe) if scope.testing or helps_a_foe else found
    return scope.mention(found, word)


def _passes_over_the_label(scope: Scope, word: Word) -> bool:
    """ "When played:" speaks of this card, but a reader takes "them", or "it" after "if a …", for another."""
    text = scope.line.text
    own = [m.position for m in scope.discourse.mentions if m.things.is_self and m.position < word.start]
    if not (own and _LABEL_END.match(text, own[0])) or _NAMES_ITSELF.search(text, 0, word.start):
        return False
    return word.value in ("them", "their") or bool(_ASKS_OF_ANOTHER.search(text, own[0], word.start))


def _cards_in_hand(scope: Scope, word: Word) -> Things | None:
    """ "Them" may be one unit, but not while cards that were picked up or shown wait to be put away."""
    outcomes = scope.discourse.outcomes
    shown = next((o for o in reversed(outcomes) if o.verb in ("pick up", "reveal") and o.things), None)
    is_put_away = shown and any(
        isinstance(step, st.Move) and shown.things and step.what == shown.things.selector
        for step in walk(scope.earlier_steps)
    )
    return shown.things if shown and shown.things and shown.things.plural and not is_put_away else None


def _or_this_card(scope: Scope, word: Word, found: Things, helps_a_foe: bool) -> Things:
    """ "It" may well be this card, if the text has named that since the other unit."""
    discourse = scope.discourse
    here = [m for m in discourse.mentions if m.sentence == discourse.sentence and m.position < word.start]
    nearest = max(here, key=lambda mention: mention.position, default=None)
    is_written = nearest and scope.line.text[nearest.position :].lower().startswith("this")
    # In "This Troop gains 2 Attack if it dies", nothing has happened to this card that could be asked about.
    is_rival = len({identity(m.things) for m in here}) > 1 or ex.This() in walk(scope.earlier_steps[-1:])
    if not (nearest and is_written and nearest.things.is_self and is_rival):
        return found
    # What a state hangs on is seldom the leader, which is there for the whole match.
    is_this_likelier = helps_a_foe or (scope.testing == "while" and scope.is_leader(found.selector))
    options = (nearest.things, found) if is_this_likelier else (found, nearest.things)
    return scope.line.rivals.choose(word, "could mean this card or the other unit", options, "usual")


def _check_object(scope: Scope, word: Word, found: Things, want: Want) -> None:
    """A reader expects harm to go to the other unit and help to this one, whatever the pronoun rule says."""
    events = scope.events
    is_fight = any(event.kind in ("attack", "block", "damage") for event in events)
    if found.is_self and want.intent == "harm" and want.alive and is_fight:
        raise _unclear(scope, word, 'write "the attacker", "the defender" or "this card"')
    if (
        want.intent == "help"
        and word in w.pronoun("it", "he")
        and any(isinstance(event.actor, ex.This | ex.Bearer) for event in events)
        and identity(found) == ex.Participant("target")
        and found.side != "you"
        and events[0].kind != "heal"
    ):
        fighter = scope.dialect.printed(scope.dialect.fighter)
        raise _unclear(scope, word, f'write "this {fighter}" or "the target"')


def check_only_self(scope: Scope, word: Word) -> None:
    """A pronoun that was bound to this card before the words in front of it were."""
    discourse = scope.discourse
    here = [m for m in discourse.mentions if m.sentence == discourse.sentence and m.position < word.start]
    if any(m.is_other("unit", "both") and not m.things.plural for m in here):
        if not scope.events:
            raise _unclear(scope, word, 'write "this card", or "permanently"')
        message = f"{scope.quote(word)} could mean this card or the other unit, and is read as this card"
        scope.warn(word, "ambiguous", message, 'write "this card", or "permanently"')


def measured(scope: Scope, word: Word, found: Things, stat: str) -> Things:
    """Whose "its Attack" is. A reader may look past the nearest unit to a dead one, or to the subject."""
    if found.is_self or found.dead or found.kind != "unit":
        return found
    discourse = scope.discourse
    earlier = [m.things for m in discourse.mentions if m.position < word.start]
    others = [other for other in earlier if other.kind == "unit" and identity(other) != identity(found)]
    if scope.dialect.leader in found.nouns and not leaders_fight(scope) and stat == "attack" and others:
        discourse.mentions.pop()
        return pronoun(scope, word, Want(("unit",), moves=True))
    if scope.dialect.leader in found.nouns and stat in ("cost", "original cost"):
        # A leader has none.
        discourse.mentions.pop()
        return pronoun(scope, word, Want(("unit", "card", "equipment"), moves=True))
    gone = [step.what for step in walk(scope.earlier_steps) if isinstance(step, st.Destroy)]
    gone += [event.target for event in scope.events if event.kind == "death" and event.target]
    is_after_a_death = any(other.selector in gone for other in others)
    if scope.dialect.leader in found.nouns and leaders_fight(scope) and is_after_a_death and stat != "armor":
        # "Destroy a unit. Deal damage to your leader equal to its health".
        discourse.mentions.pop()
        return pronoun(scope, word, Want(("unit",), moves=True))
    if found.selector not in gone and any(
        other.dead or other.selector in gone or other == discourse.subject for other in others
    ):
        fighter = scope.dialect.printed(scope.dialect.fighter)
        raise _unclear(scope, word, f'say whose, as in "this {fighter}\'s"', "more than one thing here")
    cards = [other for other in earlier if other.kind == "card" and not (other.plural or other.is_self)]
    is_new = all(m.position >= scope.clause.start for m in discourse.mentions if m.things == found)
    outcomes = (o.things for o in discourse.outcomes if o.verb in ("destroy", "discard") and o.things)
    given_up = [things for things in outcomes if things.side == "you" and not things.plural]
    if given_up and is_new and found.side != "opponent" and given_up[-1].selector != found.selector:
        # "Sacrifice a minion to heal your god for its health".
        return scope.line.rivals.choose(
            word, "could mean more than one thing here", (given_up[-1], found), "usual"
        )
    if cards and is_new:
        # "Reveal a Troop. Deal damage to an enemy equal to its Attack".
        return scope.line.rivals.choose(
            word, "could mean more than one thing here", (found, cards[-1]), "usual"
        )
    return found


def named_enemy(scope: Scope, where: Located) -> Things:
    """The target of "Deal 4 damage": the one enemy that the ability has already named."""
    named = {
        identity(m.things): m
        for m in scope.discourse.mentions
        if m.things.kind == "unit" and m.things.side != "you" and not m.things.dead and not m.by_noun_only
    }
    mention = named.popitem()[1] if len(named) == 1 else None
    if mention is None or mention.closed:
        message = f"this doesn't say {'which of the named enemies' if named else 'who'} it hits"
        raise Unreadable(where, message, 'name a target, as in "an enemy"', "unclear-target")
    return scope.mention(mention.things, where)
