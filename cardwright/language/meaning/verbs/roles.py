"""The slots that many verbs have: who does it, to whom, how much and for how long."""

from collections.abc import Callable
from typing import NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, Adverbial, Preposition, Word, link, pronoun
from cardwright.language.meaning.amounts import numbers, times
from cardwright.language.meaning.discourse import Things, Want
from cardwright.language.meaning.frames import Adverb, After, Filler, Patient, Several, Slot, Subject
from cardwright.language.meaning.frames.slots import REQUIRED, Fits, Placed
from cardwright.language.meaning.nouns import anaphora, kinds, owners, players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax import tree
from cardwright.language.syntax.tree import Clause, NounList, Phrase

RANDOMLY = Adverb("randomly", "random", default=None)
EACH = Adverb("each", default=None)
"""Every target gets the whole amount anyway."""


class Flag(Adverb):
    """Whether the clause has an adverb."""

    def __init__(self, *values: Adverbial) -> None:
        super().__init__(*values, default=False)

    def place(self, scope: Scope, clause: Clause) -> Placed:
        placed = super().place(scope, clause)
        return placed and (lambda scope: True, placed[1])


def anything(scope: Scope, phrase: Phrase) -> bool:
    return not times.is_time(phrase)


def can_be_acted_on(scope: Scope, phrase: Phrase) -> bool:
    return kinds.is_thing(scope, phrase) or players.is_zone(phrase) or phrase.head in NUMBER


def name_of(want: Want) -> str:
    return {"unit": "UNITS", "equipment": "EQUIPMENT", "card": "CARDS", "gem": "GEMS"}[want.kinds[0]]


def Targets(want: Want, fits: Callable[[Scope, Phrase], object] = kinds.is_thing) -> Filler:
    """Things that are picked as the ability runs."""

    def read(scope: Scope, nouns: NounList, randomly: Word | None) -> Things:
        return targets.target(scope, nouns, want, randomly=randomly is not None)

    return Filler(name_of(want), fits, read, randomly=RANDOMLY)


def Covered(want: Want) -> Filler:
    """The units that a standing rule covers, with those that arrive later."""
    return Filler(name_of(want), kinds.is_thing, lambda scope, nouns: targets.live(scope, nouns, want))


def Any(want: Want) -> Filler:
    """Everything that a phrase could mean, with no choice made."""
    return Filler(name_of(want), kinds.is_thing, lambda scope, nouns: targets.pool(scope, nouns, want))


def named_enemy(scope: Scope) -> Things:
    return anaphora.named_enemy(scope, scope.clause)


def no_target(scope: Scope) -> Things:
    message = f"{scope.quote(scope.clause)} doesn't say what it acts on"
    raise Unreadable(scope.clause, message, code="unclear-target")


def ActedOn(want: Want) -> Slot:
    """A verb's object. Harm that names none goes to the enemy that the ability has already named."""
    is_harm = want.intent == "harm" and "unit" in want.kinds
    return Patient(Targets(want, can_be_acted_on), named_enemy if is_harm else no_target)


def Recipient(want: Want, *prepositions: Preposition, default: object = REQUIRED) -> Slot:
    return After(prepositions, Targets(want), default)


class Held(NamedTuple):
    """Some stats, statuses or damage, and whose they are."""

    holder: Things
    nouns: NounList
    """Without the words that say whose."""
    is_owned: bool = False
    """It is "its Armor", which with no number is all of it."""


def with_first(nouns: NounList, phrase: Phrase) -> NounList:
    return replace(nouns, members=(phrase, *nouns.members[1:]))


def Holding(
    name: str, fits: Fits, want: Want, *prepositions: Preposition, default: Callable[[Scope], Things]
) -> Filler:
    """What a unit has: "2 Armor from an enemy", "the damage on it", "its statuses"."""

    def read(scope: Scope, nouns: NounList, holder: Things | None) -> Held:
        if holder:
            return Held(holder, nouns)
        on, rest = nouns.first.split(link("on"))
        if on and "on" in prepositions:
            return Held(targets.target(scope, on, want), with_first(nouns, rest))
        owner, rest = owners.possessor(scope, nouns.first, want)
        return Held(owner, with_first(nouns, rest), True) if owner else Held(default(scope), nouns)

    return Filler(name, fits, read, holder=Recipient(want, *prepositions, default=None))


def read_doer(scope: Scope, subject: NounList) -> None:
    """Accept a subject that changes nothing: "you", or this card."""
    if subject.first.head in pronoun("you") and len(subject.members) == 1:
        subject.first.only()
        return
    found = targets.target(scope, subject, Want(("unit", "equipment", "card")))
    if not found.is_self and found.selector != scope.leader("you").selector:
        message = f"{scope.quote(subject)} can't be made to do this"
        raise Unreadable(subject, message, "give it as an order, with no subject")


DOER = Subject(Filler("you", anything, read_doer), None, active=True)
SUBJECT = Subject(Several("UNITS", anything), None)
"""Unread, for a verb whose subject is a unit or a player according to its object."""


def read_player(scope: Scope, subject: NounList | None) -> ex.Player:
    """The player who draws, spends or discards. A card that does so, does it for you."""
    if subject is None:
        return scope.actor
    if players.is_player(scope, subject.first):
        return players.players(scope, subject)
    read_doer(scope, subject)
    return "you"


def read_side(scope: Scope, subject: NounList | None) -> ex.Side:
    player = read_player(scope, subject)
    if isinstance(player, ex.Owner):
        raise Unreadable(subject or scope.clause, 'only "you", "your opponent" or "each player" can do this')
    return player


PLAYER = Subject(Filler("PLAYER", anything, read_player), lambda scope: scope.actor, active=True)
SIDE = Subject(Filler("PLAYER", anything, read_side), lambda scope: scope.actor, active=True)


def read_subject(scope: Scope, subject: NounList | None, want: Want, live: bool = False) -> Things:
    """The units that gain, lose or take something: the subject, or else this card."""
    discourse = scope.discourse
    if subject is None:
        discourse.subject = scope.mention(scope.me(), scope.clause)
        return discourse.subject
    is_new = subject not in discourse.referents
    found = (targets.live if live else targets.target)(scope, subject, want)
    if is_new and subject.first.head in pronoun("it", "he") and want.intent == "help":
        _check_not_self(scope, subject, found)
    discourse.subject = found
    return found


def Who(want: Want, live: bool = False) -> Slot:
    """The subject's units, or else this card."""
    filler = Filler("UNITS", anything, lambda scope, nouns: read_subject(scope, nouns, want, live))
    return Subject(filler, lambda scope: read_subject(scope, None, want))


def _check_not_self(scope: Scope, subject: NounList, found: Things) -> None:
    """In "When this Troop attacks an enemy, it gains 1 Attack", a reader and the pronoun rule disagree."""
    discourse, fighter = scope.discourse, scope.dialect.printed(scope.dialect.fighter)
    here = [m for m in discourse.mentions if m.sentence == discourse.sentence and m.position < subject.start]
    if found.side != "you" and here and here[0].things.is_self and not found.is_self:
        message = f"{scope.quote(subject)} could mean this card or the other unit"
        raise Unreadable(subject, message, f'write "this {fighter}" or "that {fighter}"', "unclear-pronoun")


def check_means_self(scope: Scope) -> None:
    """In "Cleanse an ally and restore 3 Life", the second order could be for the ally or for this card."""
    clause = scope.clause
    last = scope.steps[-1] if clause.joined_by == "and" and not clause.subject and scope.steps else None
    is_gift = isinstance(last, st.Heal | st.Inflict) or getattr(last, "mode", None) == "gain"
    helped = getattr(last, "to", None) if is_gift else last.of if isinstance(last, st.RemoveStatus) else None
    if isinstance(last, st.Summon | st.Play | st.Create) or (
        helped and helped != scope.me().selector and scope.discourse.side_of(helped) != "opponent"
    ):
        message = f"{scope.quote(clause)} could be for this card or for the unit just named"
        raise Unreadable(clause, message, 'add "it" or "this card"', "unclear-target")


def check_can_move(scope: Scope, what: Things) -> Things:
    if scope.is_leader(what.selector):
        raise Unreadable(
            scope.clause, f"a {scope.dialect.printed(scope.dialect.leader)} never leaves its place"
        )
    return what


def lasts(scope: Scope, lasting: tree.Argument | None, side: ex.Side | None = None) -> st.Duration | None:
    """The duration of a clause, or else of its sentence. `side` is whose "next turn" it would be."""
    return times.duration(scope, lasting, side) or scope.duration


def _is_signed(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in NUMBER and phrase.head.form == "+"


MOST = After(
    "max", Filler("+NUMBER", _is_signed, lambda scope, nouns: numbers.constant(nouns.one().only())), None
)
"""The limit of "Double its Armor (max +6)"."""
