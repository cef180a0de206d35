"""What a minion's weapon is made of, and what can kill it."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.games.idc import naming
from cardwright.language.lexing.words import MATERIAL, Word, conj, det, done, link, noun, post, predet, stat
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import owners, targets
from cardwright.language.meaning.rules import immunities, lasting, restrictions
from cardwright.language.meaning.rules.lasting import BE, TIME, Covering, Time, standing
from cardwright.language.meaning.rules.permissions import CAN_ONLY
from cardwright.language.meaning.rules.restrictions import ANY, HINDERED, SHIELDED, barred, plain
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList, Phrase


def _is_weapon(scope: Scope, phrase: Phrase) -> bool:
    """ "Its weapon", or "its attacks", which are made with it."""
    return phrase.head in noun("weapon") or (phrase.head in stat("attack") and phrase.head.plural)


def _read_wielder(scope: Scope, nouns: NounList) -> Things:
    weapon = nouns.one().without(predet("all"))
    if owner := weapon.owner:
        # In "one of your minions' weapons", it is a minion that is picked.
        weapon.only(owner, predet("some"))
        return targets.live(scope, replace(owner, leads=weapon.leads), HELP)
    named, rest = weapon.split(link("of"))
    if named:
        rest.only(det("the"))
        return targets.live(scope, named, HELP)
    wielder, rest = owners.possessor(scope, weapon, UNIT)
    rest.only()
    return wielder or scope.me(weapon)


def _is_every_material(phrase: Phrase) -> bool:
    return phrase.head in noun("weapon", "type") and phrase.find(det("all", "each")) is not None


def _read_materials(scope: Scope, nouns: NounList) -> tuple[str, ...]:
    phrase = nouns.one()
    if _is_every_material(phrase):
        phrase.only(det("all", "each"))
        return tuple(sorted(word.value for word in naming.every_kind(scope, "material", phrase)))
    if choice := phrase.find(conj("or")):
        raise Leftover(choice)
    materials, rest = causes.materials_named(phrase)
    rest.only(det("a"))
    return materials


def _is_a_choice(scope: Scope, phrase: Phrase) -> bool:
    is_open = phrase.head in noun("weapon", "type") and phrase.find(post("your choice") | det("any"))
    return bool(is_open or (phrase.head in MATERIAL and phrase.find(conj("or")))) and scope.states == "never"


def _rearm(scope: Scope, who: Things, choice: Phrase, time: Time) -> None:
    choice.only(MATERIAL, conj("or", ","), det("a", "any", "the"), post("your choice"))
    listed = [word for word in choice.modifiers() if word in MATERIAL]
    options = scope.nested()
    for material in listed or naming.every_kind(scope, "material", choice):
        lasting.put(options, who, [rules.Armament(who.selector, (material.value,))], time)
    scope.emit(st.Modes(tuple((option,) for option in options.steps)))


def _is_a_material(scope: Scope, phrase: Phrase) -> bool:
    """ "Deals fire damage", with no amount and no target, says what its weapon is."""
    is_plain = bool(phrase.words) and all(word in MATERIAL | conj() for word in phrase.words)
    return (
        phrase.head in noun("damage")
        and is_plain
        and not scope.clause.find_after("to", "equal to", "for each")
    )


def _read_dealer(scope: Scope, subject: NounList) -> Things:
    is_attacks = subject.first.head in stat("attack") and subject.first.head.plural
    return restrictions.attackers(scope, subject) if is_attacks else lasting.covered(scope, subject, HELP)


def _lose_immunity(scope: Scope, who: Things, materials: NounList, time: Time) -> None:
    lost = [word.value for phrase in materials.each() for word in phrase.modifiers() if word in MATERIAL]
    immunities.any_material(materials)
    lasting.put(
        scope, who, [rules.Restriction(who.selector, "be immune", None, material) for material in lost], time
    )


def _says_killed(scope: Scope) -> bool:
    """To be killed is to die in any way, where "destroyed" might mean by a card's text alone."""
    verb, is_item = scope.clause.verb, scope.is_equipment and scope.clause.subject is None
    return (
        verb is not None
        and scope.written(verb).lower() in ("kill", "killed", "slay", "slain")
        and not is_item
    )


def _only_killed_by(scope: Scope, who: Things, by: NounList, time: Time) -> None:
    lasting.put(scope, who, restrictions.undying(scope, who, by), time)


def _lethal(scope: Scope, victims: NounList, by: NounList) -> None:
    members = (*victims.members[:-1], victims.members[-1].without(done("damage")))
    hit = ex.Event("damage", target=targets.pool(scope, replace(victims, members=members), UNIT).selector)
    scope.apply(rules.Modify(causes.caused_by(scope, by, hit), "lethal"), None)


def _is_wounded(scope: Scope) -> Word | None:
    return scope.clause.subject.members[-1].find(done("damage")) if scope.clause.subject else None


_WIELDER = Filler("its weapon", _is_weapon, _read_wielder)
_MADE_OF = Filler("MATERIAL", lambda scope, p: p.head in MATERIAL or _is_every_material(p), _read_materials)
_ARMED: dict[str, Any] = {"rule": rules.Armament, "time": TIME}
_ITEMS = Wording("magic items", noun("magic item"))

_CHOICE = One("MATERIAL or MATERIAL", _is_a_choice)

FRAMES = (
    Frame(
        ("be", "become", "count as"),
        _rearm,
        "This minion's weapon becomes iron or silver.",
        who=Subject(_WIELDER),
        choice=Object(_CHOICE),
        time=TIME,
    ),
    Frame(
        "set",
        _rearm,
        "Change an ally's weapon to the material of your choice.",
        _doer=roles.DOER,
        who=Object(_WIELDER),
        choice=After(("to", "into"), _CHOICE),
        time=TIME,
    ),
    Frame(
        ("be", "become", "count as", "gain", "get", "have"),
        standing,
        "This minion's weapon is also fire.",
        who=Subject(_WIELDER),
        materials=Object(_MADE_OF),
        also=roles.Flag("also"),
        **_ARMED,
    ),
    Frame(
        "set",
        standing,
        "Change an ally's weapon to fire.",
        _doer=roles.DOER,
        who=Object(_WIELDER),
        materials=After(("to", "into"), _MADE_OF),
        also=roles.Flag("also"),
        **_ARMED,
    ),
    Frame(
        "deal",
        standing,
        "This minion deals fire damage.",
        who=Subject(
            Filler("UNITS", roles.anything, _read_dealer), lambda scope: lasting.covered(scope, None, HELP)
        ),
        materials=Object(Filler("MATERIAL damage", _is_a_material, _read_materials)),
        **_ARMED,
    ),
    Frame(
        "have",
        standing,
        "An enemy minion has no weapon this turn.",
        who=Covering(HARM),
        _none=Object(
            Filler(
                "no weapon",
                lambda scope, phrase: phrase.head in noun("weapon") and phrase.find(det("no")),
                lambda scope, nouns: nouns.one().only(det("no")),
            )
        ),
        materials=(),
        **_ARMED,
    ),
    Frame(
        "lose",
        standing,
        "An enemy minion loses its weapon.",
        who=Covering(HARM),
        _weapon=Object(Wording("its weapon", noun("weapon"), det("its", "their", "his"))),
        materials=(),
        **_ARMED,
    ),
    Frame(
        "lose",
        _lose_immunity,
        "An enemy minion loses its immunity to fire.",
        who=Covering(HARM),
        _its=Object(Wording("its", det("its", "their", "his")), None),
        materials=After("immune to", Several("MATERIAL", MATERIAL)),
        time=TIME,
    ),
    Frame(
        ("die", "destroy"),
        _lethal,
        "Any minion damaged by this minion dies.",
        when=_is_wounded,
        victims=Subject(ANY),
        by=After("by", ANY),
        _be=Aux("be", default=None),
        _when=Adverb("resolves", default=None),
        _anyway=Adverb("despite healing", default=None),
    ),
    barred(
        "destroy",
        restrictions.undying,
        "This minion can't be killed except by silver.",
        SHIELDED,
        when=_says_killed,
        _be=BE,
        spared=After("except", ANY, None),
    ),
    Frame(
        "destroy",
        _only_killed_by,
        "This minion can only be killed by silver.",
        when=_says_killed,
        _be=BE,
        by=After("by", ANY),
        **CAN_ONLY,
    ),
    barred(
        "buff",
        restrictions.against,
        "Enemies can't be buffed.",
        HINDERED,
        deed="be buffed",
        **restrictions.BY,
    ),
    barred(
        "debuff",
        restrictions.against,
        "This minion can't be hexed.",
        SHIELDED,
        deed="be debuffed",
        **restrictions.BY,
    ),
    barred("carry items", plain, "This minion can't carry magic items.", HINDERED, deed="be equipped"),
    barred(
        "activate",
        plain,
        "This minion can't use magic items.",
        HINDERED,
        _items=Object(_ITEMS),
        deed="be equipped",
    ),
)
