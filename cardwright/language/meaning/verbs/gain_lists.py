"""A list of gains or losses, which may mix stats, statuses, keywords and a player's resources."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import KEYWORD, MATERIAL, NUMBER, PAIR, adjective, det, noun, stat
from cardwright.language.meaning.amounts import measures, scaling
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Filler,
    Lasting,
    One,
    Slot,
)
from cardwright.language.meaning.frames.slots import Fits, Placed
from cardwright.language.meaning.keywords import bestowing, meanings
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import buffs, counters, hits, resources, roles, statuses
from cardwright.language.meaning.verbs.grants import Grant, Mode
from cardwright.language.meaning.verbs.roles import EACH, RANDOMLY
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Clause, NounList, Phrase

_KEYWORD = KEYWORD | adjective("unblockable")


def _rule_lasts(scope: Scope, grant: Grant) -> st.Duration | None:
    is_given = grant.action in ("gain", "give") and not grant.is_state(scope)
    return grant.duration(scope) or ((scope.usual_duration() or st.PERMANENT) if is_given else None)


def _keyword(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    word, duration = phrase.only(), _rule_lasts(scope, grant)
    keyword = meanings.defined(scope, word)
    if keyword and grant.mode == "gain":
        scale = grant.scale(scope) if keyword.takes_amount else scaling.Scale()
        if word.form and scale.base and len(grant.nouns.members) > 1:
            # In "Thorns 1 and Armor equal to its Attack", that is the Armor's.
            scale = scaling.Scale()
        bestowing.give(scope, keyword, word, grant.units, grant.duration(scope), grant.is_state(scope), scale)
    elif keyword:
        bestowing.take(scope, keyword, word, grant.units, grant.duration(scope), grant.is_state(scope))
    elif grant.mode == "gain":
        lasting.grant_keyword(scope, word, grant.units, duration)
    elif word in KEYWORD:
        scope.apply(rules.Restriction(grant.units.selector, "have keyword", None, word.value), duration)
    else:
        raise scope.misfit()


def _quoted(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    bestowing.give_quoted(scope, phrase.only(), grant.units, grant.duration(scope), grant.is_state(scope))


def _takes_amount(scope: Scope, phrase: Phrase) -> bool:
    keyword = meanings.defined(scope, phrase.head)
    return keyword is not None and keyword.takes_amount


def _is_weapon(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun("weapon") and phrase.find(MATERIAL) is not None


def _weapon(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    made_of, rest = hits.materials(phrase)
    rest.only(det("a"))
    scope.apply(rules.Armament(grant.units.selector, made_of), _rule_lasts(scope, grant))


def _resource(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    is_held = grant.is_for_holder and measures.is_own_counter(phrase)
    (counters.grant if is_held else resources.change)(scope, grant, phrase)


class Kind(NamedTuple):
    """Something that is gained or lost, how it is read, and the arguments that it honours."""

    fits: Fits
    read: Callable[[Scope, Grant, Phrase], None]
    slots: Mapping[str, Slot] = {}


_TIMED = {"lasting": Lasting()}
_SCALED = {"scaled": scaling.SCALED, "_each": EACH}
_COUNTED = {**_SCALED, "by": After("by", One("AMOUNT", roles.anything), default=None)}
_USUAL = {"usual": After("instead of", One("NUMBER", NUMBER), default=None)}
_CHOICE = {"_either": Adverb("either", default=None), "randomly": RANDOMLY}
_EITHER_WAY = (
    Kind(resources.is_supply, resources.change, _COUNTED | _TIMED | _USUAL),
    Kind(resources.is_resource, _resource, _COUNTED),
    Kind(stat(), buffs.change_stat, _COUNTED | _TIMED),
    Kind(w.term("pair", "counter"), buffs.change_pair, _SCALED),
    Kind(PAIR, buffs.change_pair, _SCALED | _TIMED),
    Kind(_KEYWORD, _keyword, _TIMED),
)
_KINDS = {
    "gain": (
        Kind(_takes_amount, _keyword, _SCALED | _TIMED),
        *_EITHER_WAY,
        Kind(w.QUOTATION, _quoted, _TIMED),
        Kind(_is_weapon, _weapon, _TIMED),
        Kind(statuses.is_random, statuses.gain_random, {"_each": EACH}),
        Kind(statuses.NAMES, statuses.gain, _TIMED),
    ),
    "lose": (
        *_EITHER_WAY,
        Kind(noun("counter"), counters.grant, _COUNTED),
        Kind(statuses.NAMES, statuses.lose),
    ),
}


def _kind(scope: Scope, phrase: Phrase, mode: Mode) -> Kind | None:
    for kind in _KINDS[mode]:
        if phrase.head in kind.fits if isinstance(kind.fits, w.Pattern) else kind.fits(scope, phrase):
            return kind
    return None


class Goods(Filler):
    """A list of gains or losses. It takes just the arguments that one of its members will honour."""

    def __init__(self, mode: Mode, fits: Fits | None = None, name: str = "STATS") -> None:
        super().__init__(name, fits or (lambda scope, phrase: _kind(scope, phrase, mode)), self._grant)
        self.mode: Mode = mode

    def _grant(self, scope: Scope, nouns: NounList, **arguments: Any) -> Grant:
        return Grant(nouns, self.mode, scope.clause.action, **arguments)

    def fill(self, scope: Scope, nouns: NounList, rest: Clause) -> Placed:
        slots: dict[str, Slot] = {**_CHOICE} if nouns.is_choice else {}
        for kind in filter(None, (_kind(scope, phrase, self.mode) for phrase in nouns.members)):
            slots |= kind.slots
        return Filler(self.name, self.fits, self._grant, **slots).fill(scope, nouns, rest)


def _read_before_changing(scope: Scope, steps: list[st.Step]) -> list[st.Step]:
    """In "gain Attack and Armor equal to your Attack", the Attack has to change last."""
    changes = [step for step in steps if isinstance(step, st.ChangeStat)]
    amounts = [step.amount for step in changes]
    shared = tuple(amount for amount in amounts if amounts.count(amount) > 1)
    read = {node.stat for node in walk(shared) if isinstance(node, ex.Stat | ex.Measures)}
    moving = [step for step in changes if step.stat in read]
    if len(moving) > 1:
        message = "each of these changes alters the amount of the next"
        raise Unreadable(scope.clause, message, "write a sentence for each")
    return sorted(steps, key=lambda step: step in moving)


def _read_member(scope: Scope, grant: Grant, phrase: Phrase) -> Scope:
    if (kind := _kind(scope, phrase, grant.mode)) is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can {grant.mode}")
    kind.read(scope, grant, phrase)
    return scope


def emit(scope: Scope, grant: Grant) -> None:
    members, start = grant.nouns.each(), len(scope.steps)
    if grant.nouns.is_choice:
        options = tuple(tuple(_read_member(scope.nested(), grant, phrase).steps) for phrase in members)
        scope.emit(st.Modes(options, "random" if grant.randomly else "you"))
        return
    for phrase in members:
        _read_member(scope, grant, phrase)
    scope.steps[start:] = _read_before_changing(scope, scope.steps[start:])
