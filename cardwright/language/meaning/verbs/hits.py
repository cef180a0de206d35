"""The phrases that say how much damage, and of what kind: "3 True damage", "that much", "its Attack"."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import (
    LABEL,
    MATERIAL,
    NUMBER,
    adjective,
    conj,
    det,
    noun,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import derived, measures, numbers, scaling
from cardwright.language.meaning.frames import After, Filler, One
from cardwright.language.meaning.frames.slots import Fits
from cardwright.language.meaning.nouns import kinds
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase

TRUE = adjective("true")


class Hit(NamedTuple):
    amount: ex.Amount
    true: bool = False
    materials: tuple[str, ...] = ()


def materials(phrase: Phrase) -> tuple[tuple[str, ...], Phrase]:
    """What something is made of, all at once, and the rest."""
    words = [word for word in (*phrase.words, phrase.head) if word in MATERIAL]
    rest = phrase.without(*words, conj("and", ",") if len(words) > 1 else None)
    return tuple(sorted(word.value for word in words)), rest


def read_materials(scope: Scope, nouns: NounList) -> tuple[str, ...]:
    found, rest = materials(nouns.one())
    rest.only()
    return found


def kind_of(phrase: Phrase) -> tuple[bool, tuple[str, ...], Phrase]:
    """Whether damage is True, its materials, and the rest."""
    return bool(phrase.find(TRUE)), *materials(phrase.without(TRUE))


def _size(scope: Scope, phrase: Phrase, is_retyped: bool) -> ex.Amount | None:
    """The amount in a phrase that has had its kind taken out."""
    head = phrase.head
    if derived.is_excess(scope, phrase):
        return measures.measure(scope, phrase)
    if head in noun("damage") and not phrase.find(det("that", "the")):
        size, rest = numbers.quantity(scope, phrase)
    elif (head in NUMBER | LABEL or not head.cls) and not is_retyped:
        size, rest = numbers.printed_count(scope, phrase)
    elif (
        is_retyped
        or head in noun("damage") | pronoun("that much")
        or (head in stat() and (phrase.owner or phrase.find(det("its", "their", "my"))))
    ):
        return measures.measure(scope, phrase)
    else:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not an amount of damage")
    if size is None and head in LABEL:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    rest.only()
    return size


def _size_of_it(scope: Scope, phrase: Phrase, is_retyped: bool) -> ex.Amount | None:
    """ "It" is the damage being answered, or in "deal it as True damage" an amount just counted."""
    if is_retyped and scope.discourse.outcomes:
        return measures.measure(scope, replace(phrase, head=phrase.head._replace(value="that much")))
    if {event.kind for event in scope.events} != {"damage"}:
        return _size(scope, phrase, is_retyped)
    share, rest = numbers.share(scope, phrase, ex.EventAmount())
    rest.only()
    return share or ex.EventAmount()


def _continued(scope: Scope, number: Phrase) -> st.Damage | None:
    """The hit whose kind a bare number has: "3 True damage to an enemy and 1 to its Hero".

    A clause with a verb of its own starts afresh.
    """
    clause = scope.clause
    is_gapped = clause.verb is not None and clause.verb.start < clause.start
    if is_gapped and not (clause.find_after("to") or clause.find_after("for", test=NUMBER)):
        message = "this could be a second hit, or more of the first"
        raise Unreadable(number, message, 'write "plus", or name a target')
    in_branch = any(block.is_branch for block in scope.blocks[1:])
    if len(clause.back) == 1 and in_branch and any(isinstance(s, st.Damage) for s in scope.blocks[-2].steps):
        message = "this could be a second hit, or the first one changed"
        raise Unreadable(number, message, 'add "instead" or "more"')
    earlier = [step for step in walk(scope.earlier_steps) if isinstance(step, st.Damage)] if is_gapped else []
    return earlier[-1] if earlier else None


Size: TypeAlias = Callable[[Scope, Phrase, bool], ex.Amount | None]


def Hits(name: str, fits: Fits, size: Size = _size) -> Filler:
    def read(
        scope: Scope, nouns: NounList, retyped: Phrase | None, is_true: bool, scaled: tuple[Argument, ...]
    ) -> Hit:
        phrase = nouns.one()
        true, made_of, rest = kind_of(retyped or phrase)
        if retyped:
            rest.only()
        if phrase.head in MATERIAL:
            raise Unreadable(phrase, f"{scope.quote(phrase)} is not an amount of damage", 'add "damage"')
        printed = size(scope, phrase if retyped else rest, retyped is not None)
        amount = scaling.scale(scope, scaled).of(scope, printed, phrase)
        if isinstance(amount, ex.Everything):
            raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
        if phrase.head in NUMBER and not retyped and (earlier := _continued(scope, phrase)):
            true, made_of = true or earlier.true, made_of or earlier.materials
        return Hit(amount, true or is_true, made_of)

    retyped = After("as", One("KIND damage", noun("damage")), default=None)
    return Filler(name, fits, read, retyped=retyped, is_true=roles.Flag("true"), scaled=scaling.SCALED)


def is_amount(scope: Scope, phrase: Phrase) -> bool:
    return roles.anything(scope, phrase) and not kinds.is_thing(scope, phrase)


DAMAGE = Hits("AMOUNT damage", noun("damage"))
AMOUNT = Hits("AMOUNT damage", is_amount)
IT = Hits("it", pronoun("it"), _size_of_it)
