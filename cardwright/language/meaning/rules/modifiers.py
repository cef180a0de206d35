"""Units that deal, take or heal more or less: "Your Spells deal 1 extra damage", "takes half damage"."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.rules import Modify
from cardwright.language.lexing.words import (
    LABEL,
    MATERIAL,
    NUMBER,
    STATUS,
    Word,
    adjective,
    det,
    done,
    noun,
    stat,
)
from cardwright.language.meaning.amounts import numbers, times
from cardwright.language.meaning.amounts.scaling import SCALED
from cardwright.language.meaning.discourse import HELP, ONE, UNIT
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import Adverb, After, Aux, Either, Filler, Frame, Object, One, Subject
from cardwright.language.meaning.nouns import targets
from cardwright.language.meaning.rules import apiece, changes, damage_kinds
from cardwright.language.meaning.rules.changes import INSTEAD, Changed
from cardwright.language.meaning.rules.damage_kinds import Damage, Hits
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax.rewriting import with_argument, with_first, with_verb
from cardwright.language.syntax.tree import Argument, Clause, NounList, Phrase

_DEALING = ("deal", "inflict", "")


def _is_a_change(scope: Scope, phrase: Phrase) -> bool:
    """Whether a phrase changes damage, where "3 damage" or "that much damage" would be a hit."""
    clause, number = scope.clause, phrase.find(NUMBER)
    is_bare = changes.is_just_a_change(phrase) and clause.action in ("deal", "take", "receive", "")
    if phrase.head not in noun("damage") and not is_bare:
        return False
    is_dealer = clause.subject and clause.subject.first.head in noun("attacker", "caster")
    if is_dealer and clause.action == "take" and phrase.find(det("that")):
        # "The attacker takes half that damage" is a hit of its own.
        return False
    is_barred = clause.find_aux("can't", "don't") is not None
    if changes.is_relative(phrase):
        return not is_barred
    if number:
        return phrase.head in noun("damage") and number.form == (">" if is_barred else "<=")
    if clause.find_after("equal to") or phrase.find(det("that much", "that", "the") | LABEL):
        return False
    is_kind = (
        clause.action == "deal" and phrase.head in noun("damage") and phrase.find(adjective("true", "lethal"))
    )
    return bool(phrase.find(det("no")) or (is_barred and phrase.head in noun("damage")) or is_kind)


def _change(scope: Scope, phrase: Phrase, scaled: tuple[Argument, ...]) -> tuple[Changed, Phrase]:
    if changes.is_relative(phrase):
        return changes.relative_change(scope, phrase, scaled)
    if scaled:
        raise Leftover(scaled[0])
    if number := phrase.find(NUMBER):
        return Changed("cap", numbers.constant(number, ("<=", ">"))), phrase.without(number)
    if scope.clause.find_aux("can't", "don't"):
        return Changed("prevent"), phrase.without(det("any"))
    if phrase.find(det("no")):
        return Changed("prevent"), phrase.without(det("no"))
    kind = phrase.find(adjective("true", "lethal"))
    return Changed("true" if kind in adjective("true") else "lethal"), phrase.without(kind)


def _takes(scope: Scope) -> bool:
    return scope.clause.action not in _DEALING or scope.clause.find_aux("be") is not None


def _of_this_event(scope: Scope, subject: NounList | None, hit: Phrase, scaled: tuple[Argument, ...]) -> None:
    changed, rest = _change(scope, hit, scaled)
    rest.only()
    if subject:
        changes.read_party(scope, subject, "target" if _takes(scope) else "actor")
    changes.change_this_event(scope, changed)


def _of_damage(
    scope: Scope, subject: NounList | None, hits: Hits, scaled: tuple[Argument, ...], per_hit: Word | None
) -> None:
    phrase, hits = damage_kinds.without_means(scope, hits.nouns.one(), hits)
    changed, rest = _change(scope, phrase, scaled)
    event, rest = causes.damage_kind(scope, rest, ex.Event("damage"))
    rest.only()
    if per_hit and changed.change not in ("cap", "subtract", "add"):
        raise Leftover(per_hit)
    once = False
    if _takes(scope):
        event = replace(event, target=roles.read_subject(scope, subject, HELP, live=True).selector)
    elif subject and causes.is_deed(subject.first):
        event, hits, once = _of_deeds(scope, subject, event, hits)
    elif subject and _is_a_cause(subject.first):
        event = causes.caused_by(scope, subject, event)
    else:
        event = replace(event, actor=roles.read_subject(scope, subject, HELP, live=True).selector)
    event = damage_kinds.narrowed(scope, hits, event)
    if changes.is_before_damage(scope) and not event.causes and not hits.time:
        event = replace(event, causes=("attack",))
    is_own = subject and causes.is_unowned(scope, subject.first) and event.actor is None
    if is_own and (event.target is None or scope.discourse.side_of(event.target) != "you"):
        event = replace(event, actor=scope.me().selector)
    if changed.change == "cap" and scope.period == "turn" and _takes(scope) and not per_hit:
        scope.apply(Modify(event, "cap", changed.amount, renews=True), times.duration(scope, hits.time))
    elif subject and _is_first_use(scope, subject.first):
        _while_first_use(scope, event, changed, hits.time)
    else:
        damage_kinds.modify(scope, event, changed, hits.time, once)


def _is_first_use(scope: Scope, deed: Phrase) -> bool:
    return scope.period == "turn" and deed.head in noun("spell") and bool(deed.find(adjective("first")))


def _while_first_use(scope: Scope, event: ex.Event, changed: Changed, time: Time) -> None:
    """ "The first Spell each turn" is every hit of that Spell, and none of the next if it deals none."""
    scope.findings.first_time, inner = None, scope.nested()
    is_each = apiece.role_in(scope, event) == "actor"
    caster = ex.Participant("actor") if is_each else event.actor
    is_first = ex.Compare(ex.Tally(ex.Event("cast", caster)), "<=", ONE)
    damage_kinds.modify(inner, event, changed, time)
    for step in inner.steps:
        match step:
            case st.Apply(Modify() as rule, duration) if is_each or duration is not ALWAYS:
                scope.emit(replace(step, rule=replace(rule, condition=is_first)))
            case _:
                scope.emit(st.If(is_first, (step,)))


def _is_a_cause(phrase: Phrase) -> bool:
    is_made_of = phrase.head in noun("weapon") and phrase.find(MATERIAL) is not None
    return is_made_of or phrase.head in STATUS | MATERIAL


def _of_deeds(scope: Scope, subject: NounList, event: ex.Event, hits: Hits) -> tuple[ex.Event, Hits, bool]:
    """ "Its next attack", "the first attack each turn", "Spells cast by Elves"."""
    doers, hits = damage_kinds.source_after(scope, hits, "by")
    once = any(phrase.find(adjective("next")) for phrase in subject.members)
    first = damage_kinds.first_each_turn(scope, subject.first)
    deeds = tuple(_unnumbered(phrase, doers is not None) for phrase in (first, *subject.members[1:]))
    event = causes.caused_by(scope, replace(subject, members=deeds), event)
    return replace(event, actor=targets.live(scope, doers, UNIT).selector) if doers else event, hits, once


def _unnumbered(deed: Phrase, has_doers: bool) -> Phrase:
    """ "Its next attack" as "its attacks"."""
    rest = deed.without(adjective("next"), done("cast", "make", "activate") if has_doers else None)
    return replace(rest, head=rest.head._replace(form="plural"))


def _of_healing(scope: Scope, changed: Changed, healers: Phrase, time: Time) -> None:
    if changed.change not in ("add", "subtract"):
        raise scope.misfit()
    is_own = causes.is_unowned(scope, healers)
    cause, actor, rest = causes.deed(scope, healers.without(noun("healing")))
    rest.only()
    actor = scope.me().selector if is_own else actor or ex.Units("both")
    damage_kinds.modify(scope, ex.Event("heal", actor, causes=(cause,)), changed, time)


def _is_more_life(scope: Scope, phrase: Phrase) -> bool:
    is_life = changes.is_just_a_change(phrase) or phrase.head in stat(scope.dialect.life) | noun(
        "damage", "point"
    )
    return is_life and changes.is_relative(phrase)


def _only_from(scope: Scope, clause: Clause) -> Clause:
    """ "Only takes damage from iron" is "Can only be damaged by iron"."""
    if clause.action != "take" or not clause.find_adverb("only"):
        return clause
    taken, source = clause.find_object(noun("damage")), clause.find_after("from")
    if not (taken and taken.nouns and source and source.word) or taken.nouns.first.words:
        return clause
    taken.nouns.one().only()
    clause = with_argument(
        clause.without(taken), source, replace(source, word=source.word._replace(value="by"))
    )
    return replace(with_verb(clause, "damage"), aux=(*clause.aux, Word("aux", "can"), Word("aux", "be")))


def attack_as_damage(scope: Scope, clause: Clause) -> Clause:
    """Where nothing blocks, "+2 Attack against Beasts" is "deals +2 attack damage against Beasts"."""
    if (
        scope.states == "never"
        or clause.action not in ("", "have", "get")
        or not clause.find_after("against")
    ):
        return clause
    bonus = clause.find_object(lambda p: p.head in stat("attack") and (n := p.find(NUMBER)) and n.form == "+")
    if not (bonus and bonus.nouns and len(bonus.nouns.members) == 1):
        return clause
    phrase = bonus.nouns.first
    damage = replace(
        phrase, head=Word("noun", "damage", phrase.end, phrase.end), words=(*phrase.words, phrase.head)
    )
    return with_verb(with_argument(clause, bonus, with_first(bonus, damage)), "deal")


_VERBS: Any = ("deal", "take", "receive", "inflict", "gain", "get", "have", "")
_ANY_WAY: dict[str, Any] = {
    "subject": roles.SUBJECT,
    "scaled": SCALED,
    "_be": Aux("be", default=None),
    "_barred": Aux("can't", "don't", default=None),
}
_MORE_LIFE = Filler("AMOUNT more", _is_more_life, changes.read_change, scaled=SCALED)

REWORDINGS = (_only_from,)
FRAMES = (
    Frame(
        _VERBS,
        _of_this_event,
        "When an ally would deal damage, it deals double damage.",
        when=lambda scope: changes.is_about_event(scope) and not scope.clause.find_after("to", "against"),
        hit=Object(One("AMOUNT more damage", _is_a_change)),
        _instead=INSTEAD,
        **_ANY_WAY,
    ),
    Frame(
        _VERBS,
        _of_damage,
        "Allies take 1 less damage this turn.",
        when=lambda scope: not changes.is_about_event(scope) or scope.clause.find_after("to", "against"),
        hits=Object(Damage("AMOUNT more damage", _is_a_change)),
        per_hit=Adverb("per hit", default=None),
        **_ANY_WAY,
    ),
    Frame(
        "heal",
        _of_healing,
        "Your Spells heal 1 more.",
        changed=Either(Object(_MORE_LIFE), After("for", _MORE_LIFE)),
        healers=Subject(One("SPELLS", noun("spell", "trait", "skill", "visitation"))),
        time=TIME,
    ),
)
