"""Healing and repairing, and taking damage off a unit."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    NUMBER,
    adjective,
    contact,
    det,
    done,
    noun,
    participle,
    stat,
    term,
)
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import derived, measures, numbers, scaling
from cardwright.language.meaning.discourse import HELP, UNIT, Things, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Every,
    Filler,
    Frame,
    Object,
    Patient,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import kinds, owners, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.hits import is_amount
from cardwright.language.meaning.verbs.roles import DOER, Flag, Held, Holding, Recipient
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_MENDABLE = Want(("unit", "equipment"), "help", alive=True)
_FULL = adjective("full", "maximum")
_POINTS = stat() | noun("damage", "point", "amount")


def _healing(scope: Scope, who: Things, stat: str, amount: ex.Amount) -> st.Heal:
    return st.Heal(who.selector, stat, amount, scope.outcome("heal", "", amount))


def _usual_stat(scope: Scope, patient: Things) -> str:
    is_weapon = patient.kind == "equipment" and scope.dialect.defaults.carrier == scope.dialect.leader
    return scope.dialect.wear if is_weapon else scope.dialect.life


def _unnamed_patient(scope: Scope) -> Things:
    verb = scope.clause.verb
    if scope.is_equipment and verb and scope.written(verb).lower().startswith("repair"):
        return scope.mention(scope.this, scope.clause)
    roles.check_means_self(scope)
    return roles.read_subject(scope, None, _MENDABLE)


def _whose(scope: Scope, patient: Things | None, nouns: NounList) -> tuple[Things, NounList]:
    """Who is healed, where the amount may say so: "restore its Armor"."""
    if patient is None:
        patient, rest = owners.possessor(scope, nouns.first, _MENDABLE)
        return patient or _unnamed_patient(scope), roles.with_first(nouns, rest)
    if patient is scope.discourse.subject:
        own = det("its", "their", "my") if patient.is_self else det("its", "their")
        return patient, roles.with_first(nouns, nouns.first.without(own))
    return patient, nouns


def _size(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    is_known = phrase.find(det("the", "that")) or phrase.qualifier(done() | contact())
    if (
        phrase.head in noun("result")
        or derived.is_excess(scope, phrase)
        or (phrase.head in noun("damage", "amount") and is_known)
    ):
        return measures.measure(scope, phrase)
    size, rest = (
        (ex.Everything(), phrase.without(_FULL)) if phrase.find(_FULL) else numbers.quantity(scope, phrase)
    )
    if rest.head not in _POINTS | term(""):
        raise Leftover(rest.head)
    rest.only(*((adjective("missing"), participle("lose")) if rest.head in _POINTS else ()))
    return size


def _portions(
    scope: Scope, patient: Things, nouns: NounList, size: ex.Amount | None = None, measured: bool = False
) -> Iterator[tuple[Phrase, Things, str, ex.Amount | None]]:
    """Each stat of a list, with who has it and its printed amount. "3 Life and Armor" is 3 of each."""
    for phrase in nouns.all():
        name = phrase.head.value if phrase.head in stat() else _usual_stat(scope, patient)
        is_owned = phrase.owner or phrase.find(det("its", "their"))
        if measured and phrase.head in stat() and is_owned and not phrase.find(NUMBER | _FULL):
            name, size = _usual_stat(scope, patient), measures.measure(scope, phrase)
        else:
            size = _size(scope, phrase) or size
        if name == "attack":
            raise Unreadable(phrase, "Attack can be gained, but not healed")
        yield phrase, owners.holder_of(scope, patient, name), name, size


def _heal_for(
    scope: Scope,
    patient: Things | None,
    what: NounList,
    scaled: tuple[Argument, ...],
    fully: object,
    split: tuple[object, ...],
    measured: bool = True,
) -> None:
    """After "for", a stat with an owner is a measure: "heal it for its Attack"."""
    patient = patient or _unnamed_patient(scope)
    scale = scaling.scale(scope, scaled)
    if not split and (among := scope.clause.find_after("among")):
        raise Leftover(among)
    for phrase, holder, name, size in _portions(
        scope, patient, what, ex.Everything() if fully else None, measured
    ):
        if split and not (holder.plural and name == scope.dialect.life):
            raise Unreadable(
                phrase, f"only {scope.dialect.printed(scope.dialect.life)} can be split, among several"
            )
        step = _healing(scope, holder, name, scale.of(scope, size, phrase))
        scope.emit(loops.on_each(scope, replace(step, split=bool(split)), holder))


def _restore(scope: Scope, patient: Things | None, what: NounList, **rest: Any) -> None:
    _heal_for(scope, *_whose(scope, patient, what), measured=False, **rest)


def _heal_to(scope: Scope, patient: Things | None, level: NounList, scaled: tuple[Argument, ...]) -> None:
    patient, level = _whose(scope, patient, level)
    scale = scaling.scale(scope, scaled)
    for phrase, holder, name, size in _portions(scope, patient, level):
        amount = scale.of(scope, size, phrase)
        raised = st.ChangeStat(holder.selector, name, "set", amount)
        is_lower = ex.Matches(holder.selector, (ex.Measures(name, "<", amount),))
        if isinstance(amount, ex.Everything):
            scope.emit(_healing(scope, holder, name, amount))
        else:
            scope.emit(raised if scope.would else loops.on_each(scope, st.If(is_lower, (raised,)), holder))


def _heal(scope: Scope, patient: Things | None, scaled: tuple[Argument, ...], fully: bool) -> st.Step:
    patient = patient or _unnamed_patient(scope)
    if among := scope.clause.find_after("among"):
        raise Leftover(among)
    amount = scaling.scale(scope, scaled).of(scope, ex.Everything() if fully else None, scope.clause)
    return loops.on_each(scope, _healing(scope, patient, _usual_stat(scope, patient), amount), patient)


def _nobody(scope: Scope) -> Things:
    help = f'add "from this {scope.dialect.printed(scope.dialect.fighter)}"'
    raise Unreadable(scope.clause, "this doesn't say whose damage it is", help, "unclear-target")


def _remove(scope: Scope, damage: Held, scaled: tuple[Argument, ...]) -> st.Step:
    size, rest = numbers.quantity(scope, damage.nouns.one())
    every = None if size else rest.find(det("any"))
    rest.only(every)
    amount = scaling.scale(scope, scaled).of(scope, ex.Everything() if every else size, rest)
    return _healing(scope, damage.holder, scope.dialect.life, amount)


def _move(scope: Scope, damage: Held, to: Things) -> None:
    """The one is healed, and the other takes as much as that came to."""
    size, rest = numbers.quantity(scope, damage.nouns.one())
    rest.only()
    if size is None or to.plural:
        raise scope.misfit()
    moved = scope.outcome("heal", "")
    scope.emit(
        st.Heal(damage.holder.selector, scope.dialect.life, size, moved),
        st.Damage(to.selector, ex.Value(moved)),
    )


def _read_patient(scope: Scope, nouns: NounList, randomly: object) -> Things:
    return targets.target(scope, nouns, _MENDABLE, randomly=randomly is not None)


def _is_life(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in stat(scope.dialect.life)


def _is_suffered(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun("damage") and not phrase.qualifier(done())


_PATIENT = Either(
    Subject(
        Filler(
            "UNITS", roles.anything, lambda scope, nouns: targets.target(scope, nouns, HELP), _be=Aux("be")
        )
    ),
    After(
        ("to", "from", "on", "among"),
        Filler("UNITS", kinds.is_thing, _read_patient, randomly=roles.RANDOMLY, _doer=DOER),
    ),
    Patient(Filler("UNITS", roles.can_be_acted_on, _read_patient, randomly=roles.RANDOMLY, _doer=DOER)),
    roles.Who(_MENDABLE),
    default=None,
)
_HEALS: dict[str, Any] = {
    "patient": _PATIENT,
    "scaled": scaling.SCALED,
    "_each": Adverb("each", "back", default=None),
}
_FULLY = Either(Adverb("fully"), After("to", Wording("full", adjective("full"))), default=None)
_AMOUNT = Several("AMOUNT", is_amount)
_SPLIT = Every(Adverb("split"))
_SUFFERED = Holding("AMOUNT damage from UNITS", _is_suffered, UNIT, "from", "on", default=_nobody)

FRAMES = (
    Frame(
        "heal",
        _restore,
        "Restore 3 Life to an ally.",
        what=Object(_AMOUNT),
        fully=_FULLY,
        split=_SPLIT,
        **_HEALS,
    ),
    Frame(
        "heal",
        _heal_for,
        "Heal an ally for 3.",
        what=After(("for", "by"), _AMOUNT),
        fully=_FULLY,
        split=_SPLIT,
        **_HEALS,
    ),
    Frame("heal", _heal_to, "Heal an ally to 5 Life.", level=After("to", _AMOUNT), **_HEALS),
    Frame("heal", _heal, "Fully heal an ally.", fully=Flag("fully"), **_HEALS),
    Frame(
        "return",
        _heal_to,
        "Bring an ally back to 3 health.",
        level=After("to", Several("AMOUNT", _is_life)),
        **_HEALS,
    ),
    Frame(
        "remove",
        _remove,
        "Remove all damage from an ally.",
        _doer=DOER,
        damage=Patient(_SUFFERED),
        scaled=scaling.SCALED,
    ),
    Frame(
        "move",
        _move,
        "Move 2 damage from an ally to an enemy.",
        _doer=DOER,
        damage=Object(_SUFFERED),
        to=Recipient(UNIT, "to", "on"),
    ),
)
