"""What a unit can be immune to."""

from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.binder import causes, events, targets
from cardwright.language.binder.scope import (
    UNIT,
    Scope,
    Things,
)
from cardwright.language.binder.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word

_SOURCES = {"spell": "spells", "skill": "skills", "visitation": "visitations"}


def rules_of(scope: Scope, clause: Clause, who: Things, phrase: Phrase) -> list[rules.Rule]:
    phrase.take("det", "all", "any")
    unit = who.selector
    if phrase.is_noun("debuff") and phrase.head.plural:
        phrase.head.use()
        return [rules.Restriction(unit, "be debuffed")]
    if names := events.status_named(scope, phrase):
        return [
            rules.Immunity(unit, "status", name) for name in names if name != "positive" or len(names) == 1
        ]
    if (cast_by := phrase.qualifier("done", "cast")) and (by := clause.peek("by")) and by.word:
        cast_by.word.use()
        by.word.value = "from"
    attackers = clause.peek("from", test=roles.is_thing(scope))
    source = (
        attackers
        and attackers.group
        and targets.pool(scope, attackers.take().group or attackers.group, UNIT).selector
    )
    if (
        phrase.find("material")
        and not phrase.find("adjective", "non")
        and (phrase.head.cls == "material" or phrase.is_noun("damage", "weapon", "spell"))
        and not (phrase.is_noun("damage") and phrase.find("noun"))
    ):
        if phrase.head.cls == "noun" and phrase.head.value != "damage":
            cause = "weapon" if phrase.head.use().value == "weapon" else "spell"
            event = ex.Event(
                "damage", source, unit, causes=(cause,), materials=tuple(sorted(any_material(phrase)))
            )
            return [rules.Modify(event, "prevent")]
        phrase.head.use()
        return [rules.Immunity(unit, "material", material, (), source) for material in any_material(phrase)]
    if (phrase.head.means("pronoun", "everyone") or phrase.is_noun("damage")) and (
        spared := clause.prep("except")
    ):
        phrase.head.use()
        kept = tuple(sorted(material for member in spared.each() for material in any_material(member)))
        return (
            [rules.Modify(ex.Event("damage", source, unit, materials=kept, other_materials=True), "prevent")]
            if kept
            else []
        )
    if phrase.is_noun("weapon") and scope.dialect.has_materials:
        phrase.head.use()
        spared = clause.prep("except") or ((other := phrase.detach("other than")) and Group([other]))
        exceptions = [m for p in spared.each() for m in any_material(p)] if spared else []
        exceptions += any_material(phrase) if phrase.take("adjective", "non") else []
        return [rules.Immunity(unit, "weapons", None, tuple(sorted(exceptions)), source)]
    if phrase.is_noun(*_SOURCES) and "spells" not in scope.dialect.lacks:
        # No immunity stops what is friendly.
        phrase.take("adjective", "offensive")
        _, owner = causes.deed(scope, phrase)
        against = cast(Literal["spells", "skills", "visitations"], _SOURCES[phrase.head.value])
        return [rules.Immunity(unit, against, None, (), source or owner)]
    if phrase.head.cls == "tag" and source is None and "spells" not in scope.dialect.lacks:
        those = targets.pool(scope, Group([phrase]), UNIT).selector
        shields: list[rules.Rule] = [
            rules.Immunity(unit, "spells", None, (), those),
            rules.Immunity(unit, "skills", None, (), those),
        ]
        return [rules.Modify(ex.Event("damage", those, unit), "prevent"), *shields]
    if phrase.is_noun("damage"):
        phrase.head.use()
        event = causes.damage_kind(scope, phrase, ex.Event("damage", source, unit))
        origin = clause.prep("from", test=roles.not_time)
        event = causes.caused_by(scope, origin, event) if origin else event
        if origin and event.materials and not (event.causes or event.other_materials):
            return [rules.Immunity(unit, "material", material, (), source) for material in event.materials]
        return [rules.Modify(event, "prevent")]
    raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can be immune to")


def turn_round(clause: Clause) -> None:
    """ "Fire immunity" is "immunity to fire"."""
    named = clause.peek_object(lambda phrase: phrase.is_noun("immunity") and phrase.find("material"))
    if named and named.group and len(named.group.members) == 1 and clause.action != "ignore":
        phrase = named.group.first
        named.word = Word("prep", "immune to", phrase.start, phrase.head.use().end)
        phrase.head = phrase.words.pop()
        phrase.head.type = "BARE"
        phrase.take("det", "its")


def any_material(phrase: Phrase) -> list[str]:
    for word in phrase.words:
        if word.type == "MOD_CONJ":
            word.use()
    if phrase.is_noun("weapon"):
        phrase.head.use()
    return [word.use().value for word in (*phrase.words, phrase.head) if word.cls == "material"]
