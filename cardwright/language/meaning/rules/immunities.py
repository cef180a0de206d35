"""What a unit can be immune to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    MATERIAL,
    NUMBER,
    TAG,
    adjective,
    det,
    done,
    link,
    noun,
    post,
    pronoun,
)
from cardwright.language.meaning.discourse import HELP, UNIT, Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import After, Either, Filler, Frame, Patient, Several
from cardwright.language.meaning.nouns import filters, kinds, targets
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.rules.lasting import TIME, Covering, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.rewriting import as_list, implied, with_argument
from cardwright.language.syntax.tree import Clause, NounList, Phrase, Prepositional

_POWERS: dict[str, Literal["spells", "skills", "visitations"]] = {
    "spell": "spells",
    "skill": "skills",
    "visitation": "visitations",
}


class Threats(NamedTuple):
    """What follows "immune to"."""

    nouns: NounList
    origin: NounList | None = None
    spared: NounList | None = None


class _Shield(NamedTuple):
    """One of them, and who is kept from it."""

    unit: ex.Selector
    threat: Phrase
    source: ex.Selector | None
    cause: NounList | None
    spared: NounList | None


def any_material(nouns: NounList) -> tuple[str, ...]:
    """ "Fire, iron or silver weapons"."""
    found: list[str] = []
    for phrase in nouns.each():
        materials, rest = causes.materials_named(phrase)
        if not materials or (phrase.head not in MATERIAL | noun("weapon", "damage")):
            raise Leftover(phrase)
        rest.only()
        found += materials
    return tuple(sorted(found))


def _in_order(phrase: Phrase) -> list[str]:
    return [word.value for word in (*phrase.words, phrase.head) if word in MATERIAL]


def _prevented(event: ex.Event) -> list[rules.Rule]:
    return [rules.Modify(event, "prevent")]


def _of_statuses(scope: Scope, shield: _Shield) -> list[rules.Rule] | None:
    threat = shield.threat
    if threat.head in noun("debuff") and threat.head.plural:
        _plain(shield, threat, source=False)
        return [rules.Restriction(shield.unit, "be debuffed")]
    names, rest = filters.statuses_named(scope, threat)
    if not names:
        return None
    _plain(shield, rest, source=False)
    return [
        rules.Immunity(shield.unit, "status", name) for name in names if name != "positive" or len(names) == 1
    ]


def _of_materials(scope: Scope, shield: _Shield) -> list[rules.Rule] | None:
    unit, threat, source = shield[:3]
    materials, rest = causes.materials_named(threat)
    is_plain = threat.head in MATERIAL | noun("weapon", "spell") or (
        threat.head in noun("damage") and not threat.find(noun())
    )
    if not (materials and is_plain) or threat.find(adjective("non")):
        return None
    _plain(shield, rest)
    if threat.head in noun("weapon", "spell"):
        return _prevented(ex.Event("damage", source, unit, causes=(threat.head.value,), materials=materials))
    return [rules.Immunity(unit, "material", material, (), source) for material in _in_order(threat)]


def _of_all_but(scope: Scope, shield: _Shield) -> list[rules.Rule] | None:
    unit, threat, source, _, spared = shield
    if not (spared and threat.head in pronoun("everyone") | noun("damage")):
        return None
    _plain(shield._replace(spared=None), threat)
    return _prevented(ex.Event("damage", source, unit, materials=any_material(spared), other_materials=True))


def _of_weapons(scope: Scope, shield: _Shield) -> list[rules.Rule] | None:
    threat, spared = shield.threat, shield.spared
    if threat.head not in noun("weapon") or scope.dialect.equipment == "weapon":
        return None
    other, rest = threat.split(link("other than"))
    exceptions = [m for nouns in (spared, other and as_list(other)) if nouns for m in any_material(nouns)]
    if rest.find(adjective("non")):
        others, rest = causes.materials_named(rest.without(adjective("non")))
        exceptions += others
    _plain(shield._replace(spared=None), rest)
    return [rules.Immunity(shield.unit, "weapons", None, tuple(sorted(exceptions)), shield.source)]


def _of_powers(scope: Scope, shield: _Shield) -> list[rules.Rule] | None:
    unit, threat, source = shield[:3]
    if "spells" in scope.dialect.lacks:
        return None
    if threat.head in noun("spell", "skill", "visitation"):
        # No immunity stops what is friendly.
        _, owner, rest = causes.deed(scope, threat.without(adjective("offensive")))
        _plain(shield, rest)
        return [rules.Immunity(unit, _POWERS[threat.head.value], None, (), source or owner)]
    if threat.head not in TAG or source or shield.cause or shield.spared:
        return None
    those = targets.pool(scope, threat, UNIT).selector
    powers = [rules.Immunity(unit, _POWERS[power], None, (), those) for power in ("spell", "skill")]
    return [*_prevented(ex.Event("damage", those, unit)), *powers]


def _of_damage(scope: Scope, shield: _Shield) -> list[rules.Rule] | None:
    unit, threat, source, cause, _ = shield
    if threat.head not in noun("damage"):
        return None
    event, rest = causes.damage_kind(scope, threat, ex.Event("damage", source, unit))
    _plain(shield._replace(cause=None), rest)
    event = causes.caused_by(scope, cause, event) if cause else event
    if cause and event.materials and not (event.causes or event.other_materials):
        return [rules.Immunity(unit, "material", material, (), source) for material in event.materials]
    return _prevented(event)


def _plain(shield: _Shield, rest: Phrase, source: bool = True) -> None:
    """Refuse the parts that this kind of immunity has no use for."""
    rest.only()
    if unused := shield.cause or shield.spared:
        raise Leftover(unused)
    if shield.source and not source:
        raise Unreadable(shield.threat, "an immunity to a status holds whoever inflicts it", 'drop "from …"')


_KINDS: Sequence[Callable[[Scope, _Shield], list[rules.Rule] | None]] = (
    *(_of_statuses, _of_materials, _of_all_but, _of_weapons, _of_powers, _of_damage),
)


def _rules(scope: Scope, shield: _Shield) -> list[rules.Rule]:
    found = next(filter(None, (kind(scope, shield) for kind in _KINDS)), None)
    if found is None:
        raise Unreadable(
            shield.threat, f"{scope.quote(shield.threat)} is not something that a unit can be immune to"
        )
    return found


def grant(scope: Scope, who: Things, against: Threats | NounList, time: Time) -> None:
    nouns, origin, spared = Threats(against) if isinstance(against, NounList) else against
    if (
        nouns.first.head in noun("weapon")
        and scope.states == "never"
        and (nouns.first.find(post("your choice")) or nouns.first.find(NUMBER))
    ):
        _plain(_Shield(who.selector, nouns.one(), None, origin, spared), Phrase(nouns.first.head))
        _offer_materials(scope, who, nouns.one(), time)
        return
    is_units = origin is not None and kinds.is_thing(scope, origin.first)
    source = targets.pool(scope, origin, UNIT).selector if origin and is_units else None
    found: list[rules.Rule] = []
    threats = causes.each_deed(nouns)
    for threat in threats:
        plain = threat.without(det("all", "any"), done("cast") if source else None)
        # What follows a list is said of its last member, but who is behind it of them all.
        last = (None if is_units else origin, spared) if threat is threats[-1] else (None, None)
        found += _rules(scope, _Shield(who.selector, plain, source, *last))
    can_be_lost = "be immune" not in scope.dialect.lacks
    found = [
        replace(rule, immunity=can_be_lost) if isinstance(rule, rules.Modify) else rule for rule in found
    ]
    lasting.put(scope, who, list(dict.fromkeys(found)), time)


def _offer_materials(scope: Scope, who: Things, phrase: Phrase, time: Time) -> None:
    """ "Immunity to a weapon type of your choice"."""
    one = phrase.find(NUMBER)
    phrase.only(
        det("a", "any", "the"),
        post("your choice"),
        one if one and (one.number, one.form) == (1, "") else None,
    )
    materials, options = (
        [key for kind, key in scope.line.lexicon.printed if kind == "material"],
        scope.nested(),
    )
    lasting.put(
        options, who, [rules.Immunity(who.selector, "material", material) for material in materials], time
    )
    scope.emit(st.Modes(tuple((option,) for option in options.steps)))


def _grant_to(scope: Scope, holder: NounList, against: Threats, time: Time) -> None:
    grant(scope, lasting.covered(scope, holder, HELP), against, time)


def _turned_round(scope: Scope, clause: Clause) -> Clause:
    """ "Fire immunity" is "immunity to fire"."""
    named = clause.find_object(lambda phrase: phrase.head in noun("immunity") and phrase.find(MATERIAL))
    if not (named and named.nouns and len(named.nouns.members) == 1) or clause.action == "ignore":
        return clause
    phrase = named.nouns.first.without(det("its"))
    threat = replace(phrase, head=phrase.words[-1]._replace(terminal="BARE"), words=phrase.words[:-1])
    return with_argument(clause, named, Prepositional(implied("prep", "immune to", phrase), as_list(threat)))


_ANY = Several("CAUSE", roles.anything)
THREATS = After(
    "immune to",
    Filler(
        "STATUSES",
        roles.anything,
        lambda scope, nouns, **rest: Threats(nouns, **rest),
        origin=After(("from", "by"), _ANY, None),
        spared=After("except", _ANY, None),
    ),
)
_HOLDER = Several("UNITS", kinds.is_thing)

REWORDINGS = (_turned_round,)
FRAMES = (
    Frame(
        ("be", "become", "gain", "get", "have", "receive", "take", "count as", ""),
        grant,
        "This card is immune to Spell damage.",
        who=Covering(HELP),
        against=THREATS,
        time=TIME,
    ),
    Frame(
        ("give", "add", "inflict"),
        _grant_to,
        "Give an ally immunity to Spell damage this turn.",
        _doer=roles.DOER,
        holder=Either(Patient(_HOLDER), After(("to", "on"), _HOLDER)),
        against=THREATS,
        time=TIME,
    ),
)
