"""Minions that fight outside combat, strike first, rest between attacks or lose their weapons."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Word, adjective, det, link, noun, pronoun, stat, term
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Filler,
    Frame,
    Lasting,
    Object,
    One,
    Patient,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import selectors
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax import tree
from cardwright.language.syntax.tree import Argument, Clause, NounList, Phrase

_EACH_OTHER = Wording("each other", pronoun("each other"))
_RESTER = Subject(Several("UNITS", roles.anything), None)


def _fight(scope: Scope, first: Things, second: Things | None = None) -> None:
    pair: tuple[ex.Selector, ...] = (
        (first.selector, second.selector) if second else getattr(first.selector, "parts", ())
    )
    many = [ex.Ref(var) for var in scope.discourse.plural_vars]
    cores = [
        one.of if isinstance(one, ex.Subset) and isinstance(one.of, ex.Participant) else one for one in pair
    ]
    if len(pair) != 2 or any(
        not isinstance(one, ex.This | ex.Bearer | ex.Ref | ex.Participant) or one in many for one in cores
    ):
        raise scope.misfit("name two minions, one at a time")
    for dealer, victim in zip(pair, pair[::-1], strict=True):
        source = None if isinstance(dealer, ex.This | ex.Bearer) else dealer
        scope.emit(st.Damage(victim, ex.Stat("attack", dealer), source=source, with_weapon=True))


def _their_attack(scope: Scope, nouns: NounList) -> None:
    if not nouns.one().find(det("their")):
        raise Leftover(nouns)
    nouns.one().only(det("their"))


def _disarm(scope: Scope, who: Things, time: Argument | None) -> None:
    lasting.put(scope, who, [rules.Armament(who.selector, ())], time)


def _rest(scope: Scope, subject: NounList | None) -> st.Step:
    who = lasting.covered(scope, subject, HARM)
    if not who.is_self:
        raise scope.misfit()
    rest = st.Apply(rules.Restriction(who.selector, "attack"), st.Duration("during your turn"))
    return st.Apply(rules.Reaction(ex.Event("attack", who.selector), (rest,)), ALWAYS)


def _is_standing(scope: Scope) -> bool:
    return scope.states != "never"


def _as_long_reach(scope: Scope, clause: Clause) -> Clause:
    """ "Strikes first" is "has long reach"."""
    if clause.action != "strike first" or clause.verb is None:
        return clause
    keyword = NounList((Phrase(Word("keyword", "long reach", clause.verb.start, clause.verb.end)),))
    return replace(
        clause, verb=clause.verb._replace(value="have"), back=(tree.Object(None, keyword), *clause.back)
    )


def _strikes_before(scope: Scope, who: Things, foes: Phrase, time: Argument | None) -> None:
    """To strike before blockers is to have long reach while attacking."""
    slower, rest = foes.split(link("without"))
    if slower and slower.only() not in term("keyword", "long reach"):
        raise Leftover(slower)
    rest.only(det("its", "the", "any", "all"), adjective("other", "enemy"), noun("enemy"))
    role = {"blocker": ex.State("attacking"), "attacker": ex.State("blocking")}.get(foes.head.value)
    inner = scope.nested()
    if role and not (who.is_self and _is_standing(scope) and not (time or scope.duration)):
        who, role = replace(who, selector=selectors.subset(who.selector, [role])), None
    lasting.put(inner, who, [rules.Permission(who.selector, "long reach")], time)
    scope.emit(*([st.If(ex.Matches(who.selector, (role,)), tuple(inner.steps))] if role else inner.steps))


REWORDINGS = (_as_long_reach,)
FRAMES = (
    Frame(
        "fight",
        _fight,
        "This minion fights an enemy minion.",
        _mutual=Object(_EACH_OTHER, None),
        first=roles.Who(UNIT),
        second=Patient(roles.Targets(HARM), None),
    ),
    Frame(
        "deal",
        _fight,
        "This minion and an enemy minion deal their damage to each other.",
        first=roles.Who(UNIT),
        _damage=Object(Wording("their damage", noun("damage"), det("their"), stat("attack"), noun("combat"))),
        _mutual=After("to", _EACH_OTHER),
        _amount=After("equal to", Filler("their attack", stat("attack"), _their_attack), None),
    ),
    Frame(
        ("deal", "damage"),
        _strikes_before,
        "This minion deals its damage before its blockers.",
        who=lasting.Covering(HELP),
        _damage=Object(
            Wording("its damage", noun("damage"), det("its", "their", "his"), noun("combat")), None
        ),
        foes=After("before", One("its blockers", noun("blocker", "attacker", "minion", "enemy"))),
        time=Lasting(),
    ),
    Frame(
        "disarm",
        _disarm,
        "Disarm an enemy minion this turn.",
        _doer=roles.DOER,
        who=roles.ActedOn(HARM),
        time=Lasting(),
    ),
    Frame(
        "attack",
        _rest,
        "Can't attack two turns in a row.",
        when=_is_standing,
        subject=_RESTER,
        _barred=Aux("can't"),
        _when=Adverb("twice running"),
    ),
    Frame(
        "attack",
        _rest,
        "Attacks only every other turn.",
        when=_is_standing,
        subject=_RESTER,
        _can=Aux("can", "may", default=None),
        _only=Adverb("only"),
        _when=Adverb("every other turn"),
    ),
)
