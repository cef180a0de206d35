"""What an attack or a hit does besides its damage, and attacks on a named target."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import adjective, det, stat
from cardwright.language.meaning.amounts import derived, measures, numbers
from cardwright.language.meaning.discourse import HARM, HELP, Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Every,
    Filler,
    Frame,
    Object,
    One,
    Patient,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.rules import changes, lasting
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import buffs, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import implied, with_verb
from cardwright.language.syntax.tree import Adverbial, Clause, NounList, Phrase

_OWN = replace(HELP, side="you")


def _strike(scope: Scope, target: NounList, attacker: Things) -> st.Step:
    if attacker.side != "you":
        raise scope.misfit()
    victim = targets.target(scope, target, HARM)
    if victim.plural or victim.side == "you":
        raise Unreadable(target, "an attack is made on one enemy")
    return st.Strike(attacker.selector, None, victim.selector)


def _strike_with(scope: Scope, target: NounList, attacker: Phrase) -> st.Step:
    """The target comes first in the text, and is read first."""
    targets.target(scope, target, HARM)
    return _strike(scope, target, targets.target(scope, attacker, _OWN))


def _send_on(scope: Scope, excess: Phrase, to: NounList, origin: Phrase | None) -> None:
    """What is left of the hit just dealt, or with `origin` of every attack that kills."""
    if origin is None:
        hit, amount = derived.last_hit(scope), measures.measure(scope, excess)
        receiver = targets.target(scope, to, HARM)
        scope.emit(st.Damage(receiver.selector, amount, true=bool(hit and hit.true)))
        return
    cause, attacker, rest = causes.deed(scope, origin)
    rest.only()
    event = ex.Event("death", attacker or scope.me().selector, causes=(cause,))
    with replace(scope, events=(event,), states="never").sealed() as inner:
        scope.discourse.mention(Things(ex.Participant("target"), "unit", "opponent"), -1)
        _send_on(inner, excess, to, None)
    scope.apply(rules.Reaction(event, tuple(inner.steps)), None)


def _carry_on(scope: Scope) -> None:
    hit = scope.steps[-1]
    assert isinstance(hit, st.Damage)
    scope.steps[-1] = replace(hit, carry_over=True)


def _has_just_hit(scope: Scope) -> bool:
    return bool(scope.steps) and isinstance(hit := scope.steps[-1], st.Damage) and not hit.split


def _for_one_attack(scope: Scope, bonus: Phrase, who: NounList | None, time: lasting.Time) -> None:
    """ "+3 Attack on its next attack" is 3 more damage from that."""
    amount, rest = numbers.printed_count(scope, bonus)
    rest.only(adjective("extra", "more"))
    unit = roles.read_subject(scope, who, HELP)
    if (
        amount is None
        or unit.plural
        or scope.states == "always"
        or (who is None and scope.clause.action == "give")
    ):
        raise scope.misfit()
    rule = rules.Modify(ex.Event("damage", unit.selector, causes=("attack",)), "add", amount)
    scope.apply(rule, roles.lasts(scope, time) or scope.line.heading.duration, once=True)


def _negate(scope: Scope) -> None:
    changes.change_this_event(scope, changes.Changed("prevent"))


def _is_under_attack(scope: Scope) -> bool:
    return bool(scope.events) and all(e.kind == "attack" or e.causes == ("attack",) for e in scope.events)


def as_attacking_again(scope: Scope, clause: Clause) -> Clause:
    """ "Give an ally an extra attack" is "An ally attacks again"."""
    extra = clause.find_object(buffs.is_a_further_attack)
    if not (extra and extra.nouns and clause.action in ("give", "gain", "get") and scope.states == "never"):
        return clause
    deed, rest = extra.nouns.first, clause.without(extra)
    if len(extra.nouns.members) > 1 or deed.head.plural or clause.duration or scope.duration:
        return clause
    further = deed.find(adjective("extra") | det("another"))
    # "An extra Attack" is printed as the stat is.
    if not further or (scope.written(further).islower() and not scope.written(deed.head).islower()):
        return clause
    deed.only(det("a", "another"), adjective("extra"))
    if clause.action == "give":
        taker = rest.find_object() or rest.find_after("to")
        if clause.subject or not (taker or clause.shared):
            return clause
        rest = replace(rest.without(taker), subject=taker.nouns if taker else clause.shared, shared=None)
    again = Adverbial(implied("adverb", "again", extra), None)
    return replace(with_verb(rest, "attack"), back=(*rest.back, again))


_AT_ONCE = Every(Adverb("no skull", "free", "again"))
_TARGET = Object(Several("a UNIT", kinds.is_thing))

_NEXT_ATTACK = Filler(
    "its next attack",
    lambda scope, p: p.head in stat("attack") and p.find(adjective("next")),
    lambda scope, nouns: nouns.one().only(adjective("next"), det("its", "their", "my")),
)

FRAMES = (
    Frame(
        ("gain", "get", "give", "have"),
        _for_one_attack,
        "An ally gains 3 Attack for its next attack.",
        _next=After(("for", "on", "during"), _NEXT_ATTACK),
        bonus=Object(One("AMOUNT Attack", stat("attack"))),
        who=Either(
            Subject(Several("a UNIT", kinds.is_thing)),
            _TARGET,
            After("to", Several("a UNIT", kinds.is_thing)),
            default=None,
        ),
        time=lasting.TIME,
    ),
    Frame(
        "attack",
        _strike_with,
        "Attack an enemy Troop with your Hero.",
        _doer=roles.DOER,
        target=_TARGET,
        attacker=After("with", One("a UNIT", kinds.is_thing), lifts=True),
        _how=_AT_ONCE,
    ),
    Frame(
        "attack",
        _strike,
        "This Troop attacks an enemy Troop.",
        when=lambda scope: scope.states == "never",
        attacker=roles.Who(_OWN),
        target=_TARGET,
        _how=_AT_ONCE,
    ),
    Frame(
        ("prevent", "ignore"),
        _negate,
        "When this Troop is attacked, negate the attack.",
        when=_is_under_attack,
        _doer=roles.DOER,
        _attack=Patient(Wording("the attack", stat("attack"), det("the", "that"))),
        _instead=Adverb("instead", default=None),
    ),
)
EXCESS = (
    Frame(
        ("deal", "carry over", "damage", "redirect", "move"),
        _send_on,
        "Deal 7 damage to an enemy Troop. Any excess damage is dealt to the enemy Hero.",
        excess=Subject(One("excess damage", derived.is_excess)),
        _be=Aux("be", default=None),
        origin=After("from", One("ATTACKS", stat("attack")), None),
        to=Either(After(("to", "on", "into"), Several("UNITS", kinds.is_thing)), _TARGET),
    ),
    Frame(
        "carry over",
        _carry_on,
        "Deal 7 damage to an enemy Troop. Excess damage carries over.",
        when=_has_just_hit,
        _excess=Subject(Filler("excess damage", derived.is_excess, measures.measure)),
        _be=Aux("be", default=None),
    ),
)
