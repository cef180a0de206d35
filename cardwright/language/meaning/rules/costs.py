"""Rules on what abilities cost."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.abilities import Spell
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, done, noun, pronoun
from cardwright.language.meaning.amounts import measures, numbers
from cardwright.language.meaning.amounts.scaling import SCALED
from cardwright.language.meaning.discourse import NONE, UNIT
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import Adverb, After, Filler, Frame, Object, Several, Subject, Wording
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.nouns.selectors import subset
from cardwright.language.meaning.rules import apiece, changes, lasting
from cardwright.language.meaning.rules.changes import Changed
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.rewriting import as_list, implied
from cardwright.language.syntax.tree import Clause, NounList, Phrase

_FREE = Changed("subtract", ex.Everything())


def _is_currency(scope: Scope, phrase: Phrase) -> bool:
    name = measures.resource_named(scope, phrase)
    return phrase.is_bare or phrase.head in noun("gem") or (name in scope.dialect.resources and name != "ap")


def _is_nothing(scope: Scope, phrase: Phrase) -> bool:
    number = phrase.find(NUMBER)
    is_zero = (
        number and (number.number, number.form, number.high) == (0, "", None) and not phrase.find(adjective())
    )
    return phrase.head in pronoun("nothing") or bool(
        (is_zero or phrase.find(det("no"))) and _is_currency(scope, phrase)
    )


def _read_nothing(scope: Scope, nouns: NounList) -> Changed:
    nouns.one().only(det("no"), NUMBER)
    return _FREE


def _cost(
    scope: Scope,
    changed: Changed,
    powers: NounList,
    by: NounList | None,
    least: Word | None,
    time: Time,
    everyones: Word | None,
) -> None:
    if changed.amount is None or changed.change not in ("add", "subtract"):
        raise scope.misfit()
    if least and changed.change == "add":
        raise Leftover(least)
    direction: rules.Direction = "more" if changed.change == "add" else "less"
    minimum, found, first = numbers.constant(least) if least else None, list[rules.Rule](), None
    for phrase in powers.each():
        if phrase.head not in noun("spell", "trait"):
            raise scope.misfit()
        kind, owner, rest = _whose(scope, phrase, by, direction)
        if owner and scope.period and kind != "this" and rest.find(adjective("first")):
            owner, first = _yet_to_cast(scope, phrase, owner, kind)
            rest = rest.without(adjective("first"))
        rest.only(adjective("next"))
        if everyones and owner:
            raise Leftover(everyones)
        power: Any = phrase.head.value
        found.append(
            rules.CostChange(owner or ex.Units("both"), power, direction, changed.amount, minimum, kind)
        )
    if first and (scope.states == "never" or len(found) > 1):
        raise scope.misfit()
    inner = scope.nested()
    lasting.put(inner, None, found, time, any(phrase.find(adjective("next")) for phrase in powers.members))
    scope.emit(*([st.If(first, tuple(inner.steps))] if first else inner.steps))


def casts_so_far(scope: Scope, caster: ex.Selector, period: str | None, kind: str | None = None) -> ex.Tally:
    """In this turn, or in the caster's round."""
    side = scope.discourse.side_of(caster)
    if period in scope.dialect.lacks:
        raise scope.misfit()
    if period == "round" and side == "both":
        raise scope.misfit("each player has a round of their own, so write a sentence for each")
    since = side if period == "round" and side != "both" else None
    return ex.Tally(ex.Event("cast", caster, causes=(kind,) if kind else ()), since)


def _yet_to_cast(
    scope: Scope, spell: Phrase, casters: ex.Selector, kind: str | None
) -> tuple[ex.Selector, ex.Condition | None]:
    """Whose next Spell is a "first" one, and while what holds."""
    if apiece.are_apart(scope, casters):
        if scope.period == "turn" and kind is None and scope.states != "never":
            return subset(casters, [ex.Fails(ex.TookPart("cast", "actor"))]), None
        message = f"{scope.quote(spell)} is read as one first Spell in all, and not as one for each"
        scope.warn(spell, "ambiguous", message, 'write "your first Spell"')
    return casters, ex.Compare(casts_so_far(scope, casters, scope.period, kind), "=", NONE)


def _whose(
    scope: Scope, phrase: Phrase, by: NounList | None, direction: rules.Direction
) -> tuple[str | None, ex.Selector | None, Phrase]:
    kind, rest = causes.spell_kind(scope, phrase)
    _, owner, rest = causes.deed(scope, rest)
    if scope.states == "always" and isinstance(scope.line.heading.prefix, Spell) and rest.find(det("this")):
        return "this", scope.me(phrase).selector, rest.without(det("this"))
    if by:
        if not rest.find(done("cast")):
            raise Leftover(by)
        return kind, targets.live(scope, by, UNIT).selector, rest.without(done("cast"))
    if not causes.is_unowned(scope, phrase) or phrase.qualifiers:
        return kind, owner, rest
    if direction == "more":
        raise Unreadable(
            phrase, f"this doesn't say whose {scope.quote(phrase)}", 'add "enemy", "all" or "its"'
        )
    return kind, scope.me(phrase).selector, rest


def _this_spell(scope: Scope) -> NounList:
    if not isinstance(scope.line.heading.prefix, Spell):
        raise scope.misfit('write, say, "Its Spells cost 1 less"')
    at = scope.clause.start
    return as_list(Phrase(Word("noun", "spell", at, at), (Word("det", "this", at, at),)))


def _of_their_powers(scope: Scope, clause: Clause) -> Clause:
    """ "Elves need 1 fewer Gem to cast Spells" is about their Spells."""
    purpose = (
        clause.find_adverb("to use spells", "to use traits") if clause.action in ("cost", "need") else None
    )
    if not (purpose and clause.subject):
        return clause
    powers = implied("noun", purpose.value.split()[-1].removesuffix("s"), purpose, "plural")
    return replace(clause.without(purpose), subject=as_list(Phrase(powers, owner=clause.subject.one())))


_TERMS: dict[str, Any] = {
    "powers": Subject(Several("SPELLS", noun("spell", "trait")), _this_spell),
    "by": After("by", Several("UNITS", kinds.is_thing), None),
    "least": After("min", Wording("NUMBER", NUMBER), None),
    "everyones": Adverb("both players", default=None),
    "_use": Adverb("to use", default=None),
    "time": TIME,
}
_MORE = Filler(
    "AMOUNT less",
    lambda scope, phrase: changes.is_relative(phrase) and _is_currency(scope, phrase),
    changes.read_change,
    scaled=SCALED,
)

REWORDINGS = (_of_their_powers,)
FRAMES = (
    Frame(("cost", "need"), _cost, "Your Spells cost 1 less this turn.", changed=Object(_MORE), **_TERMS),
    Frame(
        ("cost", "need"),
        _cost,
        "Your next Spell costs nothing.",
        changed=Object(Filler("nothing", _is_nothing, _read_nothing)),
        **_TERMS,
    ),
    Frame(("be", "cost"), _cost, "Your next Spell is free.", _free=Adverb("free"), changed=_FREE, **_TERMS),
)
