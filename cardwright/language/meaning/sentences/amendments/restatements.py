"""An earlier amount given again, or added to: "deal 6 instead", "deal double damage", "+2 for each Elf"."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import det, noun, pronoun
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Either,
    Filler,
    Frame,
    Object,
    One,
    Subject,
)
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.amendments.earlier import (
    COMMON,
    HIT,
    INSTEAD,
    NEW,
    STEPS,
    Amendable,
    Earlier,
    earlier,
)
from cardwright.language.meaning.verbs import hits, roles
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_NOUNS: dict[type, str] = {st.Damage: "damage", st.Draw: "card", st.Pool: "gem"}
_THEM = pronoun("it", "he", "them")


def _would_mean(scope: Scope, nouns: NounList) -> ex.Selector:
    known = scope.discourse
    trial = replace(known, mentions=[*known.mentions], referents={**known.referents})
    return targets.target(replace(scope.nested(), discourse=trial), nouns, UNIT).selector


def _is_doer(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in (pronoun("you", "it", "this") if scope.clause.action == "deal" else pronoun("you"))


def _read_party(scope: Scope, nouns: NounList) -> object:
    return nouns.one().only() if _is_doer(scope, nouns.first) else targets.target(scope, nouns, UNIT)


def _is_restated(scope: Scope, is_new_amount: Callable[[Scope, Phrase], bool]) -> bool:
    """Whether the clause has such an amount, and no subject or object but the earlier step's."""
    clause, hit = scope.clause, getattr(earlier(scope).step, "to", None)
    size = clause.find_object(lambda p: p.head in noun("card", "gem") or not kinds.is_thing(scope, p))
    size = size or clause.find_after("for")
    if not (size and size.nouns and len(size.nouns.members) == 1 and is_new_amount(scope, size.nouns.first)):
        return False
    other = clause.find_after("to", "from", test=lambda phrase: kinds.is_thing(scope, phrase))
    other = other or clause.find_object(lambda phrase: kinds.is_thing(scope, phrase))
    target = other.nouns.first if other and other.nouns and other is not size else None
    if target and (target.qualifiers or target.find(NEW | det("your", "this"))):
        return False
    if (subject := clause.subject) and not _is_doer(scope, first := subject.first):
        is_known = kinds.is_thing(scope, first) and (
            first.head in pronoun() or first.find(det("that", "this"))
        )
        if not is_known or _would_mean(scope, subject) != (ex.This() if clause.action == "deal" else hit):
            return False
    named = clause.find_object(_THEM)
    return not (named and named.nouns) or _would_mean(scope, named.nouns) == hit


def _is_same_noun(old: Amendable, phrase: Phrase) -> bool:
    name = getattr(old, "stat", None) or getattr(old, "name", None) or _NOUNS[type(old)]
    return (
        phrase.is_bare
        or phrase.head.value == name
        or (isinstance(old, st.Heal) and phrase.head in noun("damage"))
    )


def _is_change(scope: Scope, phrase: Phrase) -> bool:
    old = earlier(scope).step
    is_plain = isinstance(old, st.Damage) or phrase.is_bare or bool(phrase.leads)
    return is_plain and _is_same_noun(old, phrase) and changes.is_relative(phrase)


def _is_total(scope: Scope, phrase: Phrase) -> bool:
    old, clause = earlier(scope).step, scope.clause
    keeps_target = isinstance(old, st.Damage | st.Heal) or (
        clause.action == "give" and not clause.find_after("to")
    )
    return (phrase.is_bare or keeps_target) and _is_same_noun(old, phrase)


def _check_no_rival(scope: Scope, old: Earlier, size: Phrase) -> None:
    """A bare number can't follow a sentence with two amounts of its verb."""
    block = next((block for block in reversed(scope.blocks) if block.last_sentence), scope.blocks[0])
    steps = block.steps[block.last_sentence[0] if block.last_sentence else 0 :]
    alike = STEPS["gain"] if isinstance(old.step, STEPS["gain"]) else type(old.step)
    if size.is_bare and sum(isinstance(step, alike) for step in steps) > 1:
        message = f"it isn't clear which amount {scope.quote(size)} changes"
        raise Unreadable(size, message, "name the stat or the counter")
    is_aimed = (
        scope.clause.subject or scope.clause.find_after("to", "against") or scope.clause.find_object(_THEM)
    )
    if alike is st.Damage and not is_aimed and len({s.to for s in steps if isinstance(s, st.Damage)}) > 1:
        message = f"{scope.quote(size)} is read as changing only the last of the hits before it"
        scope.warn(size, "ambiguous", message, 'say whose, as in "to that enemy"')


def _with_kind(new: Amendable, rest: Phrase) -> Amendable:
    if isinstance(new, st.Damage):
        true, made_of, rest = hits.kind_of(rest)
        new = replace(new, true=new.true or true, materials=made_of or new.materials)
    if rest.is_bare:
        raise Leftover(rest.head)
    rest.only()
    return new


def _change(scope: Scope, old: Earlier, size: Phrase, scaled: tuple[Argument, ...]) -> Amendable:
    _check_no_rival(scope, old, size)
    before, (changed, rest) = old.amount, changes.relative_change(scope, size, scaled)
    is_plain = not isinstance(before, ex.Capped | ex.Everything | ex.Difference)
    if changed.change == "add" and changed.amount and is_plain:
        amount = numbers.added(before, changed.amount)
    elif changed.change == "multiply" and isinstance(changed.amount, ex.Number):
        amount = numbers.multiplied(changed.amount.value, before, size)
    elif changed.change == "halve" and is_plain and not isinstance(before, ex.Sum | ex.Per):
        amount = ex.Half(before, changed.rounding)
    else:
        message = "an earlier amount can be raised, doubled or halved"
        raise Unreadable(size, message, 'give the new amount, with "instead"')
    return _with_kind(old.sized(amount), rest)


def _restate(scope: Scope, old: Earlier, size: Phrase, scaled: tuple[Argument, ...]) -> Amendable:
    _check_no_rival(scope, old, size)
    is_whole = any(argument.value in ("for each", "equal to", "plus", "boosted by") for argument in scaled)
    if isinstance(old.amount, ex.Per | ex.Sum | ex.Capped | ex.Difference) and not is_whole:
        message = f"{scope.quote(size)} could be the new total, or the new rate"
        raise Unreadable(size, message, "write the whole amount again")
    scale = scaling.scale(scope, scaled)
    printed, rest = numbers.printed_count(scope, size)
    printed = printed or (old.amount if size.find(hits.TRUE) else None)
    return _with_kind(old.sized(scale.of(scope, printed, size)), rest)


_COUNTING: Any = tuple(
    verb for verb in STEPS if verb not in ("be", "ignore", "double", "triple", "increase", "reduce")
)
_RESTATES: dict[str, Any] = {
    "_subject": Subject(Filler("it", roles.anything, _read_party), default=None),
    "_object": Object(
        Filler("it", _THEM, lambda scope, nouns: targets.target(scope, nouns, UNIT)), default=None
    ),
    "scaled": scaling.SCALED,
    **COMMON,
}
_CHANGE, _TOTAL = One("AMOUNT more", _is_change), One("AMOUNT", _is_total)

FRAMES = (
    Frame(
        _COUNTING,
        _change,
        f"{HIT}. If it is damaged, deal 2 more.",
        when=lambda scope: _is_restated(scope, _is_change),
        size=Either(Object(_CHANGE), After("for", _CHANGE)),
        _instead=INSTEAD,
        **_RESTATES,
    ),
    Frame(
        _COUNTING,
        _restate,
        f"{HIT}. If it is damaged, deal 6 instead.",
        when=lambda scope: scope.clause.find_adverb("instead") and _is_restated(scope, _is_total),
        size=Either(Object(_TOTAL), After("for", _TOTAL)),
        _instead=Adverb("instead"),
        **_RESTATES,
    ),
)
