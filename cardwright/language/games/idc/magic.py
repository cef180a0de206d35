"""Magic that is kept from one round to the next, and limits on how many Spells it may go on."""

from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.abilities import Ability, Continuous
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import NUMBER, Span, Word, adjective, det, noun, post, predet
from cardwright.language.meaning.amounts import measures, numbers, times
from cardwright.language.meaning.discourse import HARM
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Either,
    Filler,
    Frame,
    Object,
    One,
    Patient,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.rules import costs, lasting
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.syntax.tree import NounList, Phrase

_IN_COMBAT = {ex.State("attacking"), ex.State("blocking"), ex.State("blocked"), ex.State("unblocked")}


def _keep(scope: Scope, magic: Phrase, time: Time) -> None:
    owner, rest = players.possessor(scope, magic)
    most = numbers.number_in(rest)
    rest.only(most, adjective("current"), post("remaining"), det("all", "any"), predet("all"))
    if isinstance(owner, ex.Owner):
        raise scope.misfit()
    amount = numbers.constant(most, ("", "up to")) if most else ex.Everything()
    once = times.turn_of("opponent" if owner == "opponent" else "you") if scope.states == "never" else None
    scope.apply(
        rules.Allowance(owner or "you", "kept magic", "more", amount), times.duration(scope, time) or once
    )


def _is_magic(scope: Scope, phrase: Phrase) -> bool:
    return measures.resource_named(scope, phrase) == "magic"


def _ration(scope: Scope, casters: NounList | None, spells: Phrase, each: Word | None) -> None:
    """ "Can't cast more than one Spell each turn" bars Spells while so many have been cast."""
    most, period = (
        numbers.constant(spells.find(NUMBER) or spells.head, (">",)),
        each.value if each else scope.period,
    )
    spells.only(NUMBER)
    if period is None or scope.states == "never" or scope.duration:
        raise scope.misfit('write it with no prefix, and with "each turn" or "each round"')
    if casters and players.is_player(scope, casters.first):
        side = players.side(scope, casters)
        sides: tuple[ex.Side, ...] = ("you", "opponent") if side == "both" else (side,)
        rationed: list[ex.Selector] = [ex.Units(one) for one in sides]
    elif (who := lasting.covered(scope, casters, HARM)).is_self:
        rationed = [who.selector]
    else:
        raise scope.misfit("name a player, or this minion")
    for caster in rationed:
        is_spent = ex.Compare(costs.casts_so_far(scope, caster, period), ">=", most)
        scope.emit(st.If(is_spent, (st.Apply(rules.Restriction(caster, "cast"), ALWAYS),)))


_NEXT_ROUND = Filler(
    "the next round",
    lambda scope, phrase: times.is_period(phrase) and phrase.find(adjective("next")),
    lambda scope, nouns: nouns.one().only(adjective("next"), det("the", "your", "their")),
)
_KEPT: dict[str, Any] = {
    "_to": Either(After(("to", "into", "for", "until"), _NEXT_ROUND), Adverb("between rounds"), default=None),
    "time": TIME,
}

FRAMES = (
    Frame(
        "cast",
        _ration,
        "Your opponent can't cast more than one spell each turn.",
        casters=roles.SUBJECT,
        _cant=lasting.CANT,
        spells=Object(
            One("more than NUMBER spells", lambda scope, p: p.head in noun("spell") and p.find(NUMBER))
        ),
        each=Object(Wording("a turn", noun("turn", "round"), det("a")), None),
    ),
    Frame(
        "carry over",
        _keep,
        "Up to 2 of your unused magic carries over to the next round.",
        magic=Subject(One("your magic", _is_magic)),
        **_KEPT,
    ),
    Frame(
        ("keep", "carry over"),
        _keep,
        "You keep your unspent magic between rounds.",
        _doer=DOER,
        magic=Patient(One("your magic", _is_magic)),
        **_KEPT,
    ),
)


def _asks_of_combat(condition: ex.Condition) -> bool:
    return any(
        node in _IN_COMBAT or (isinstance(node, ex.Near) and node.relation in ("blocking", "blocked by"))
        for node in walk(condition)
    )


def check_generated(scope: Scope, ability: Ability) -> Ability:
    """Magic is generated as a turn starts, when nobody is in combat."""
    for part in walk(ability):
        if not isinstance(part, Continuous) or not any(isinstance(r, rules.Allowance) for r in part.rules):
            continue
        if not (part.condition and _asks_of_combat(part.condition)):
            continue
        line = Span(0, len(scope.line.text))
        message = "this changes the magic of each turn, and nobody is in combat as that is generated"
        if any(isinstance(node, ex.Fails | ex.Not) for node in walk(part.condition)):
            message += ", so it makes no difference who fights"
            scope.warn(line, "ambiguous", message, 'name a moment, or ask what happened "last turn"')
        else:
            scope.warn(line, "does-nothing", message, 'start it with "When"')
    return ability
