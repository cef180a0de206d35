"""Rules on attackers and blockers: who can, can't or must."""

from collections.abc import Callable
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects.rules import Permission
from cardwright.effects.steps import Apply, Duration
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import NUMBER, adjective, det, noun
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import HARM, HELP, Things
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Wording,
)
from cardwright.language.meaning.rules import damage_kinds, lasting, permissions, restrictions
from cardwright.language.meaning.rules.bans import A_PLAYER
from cardwright.language.meaning.rules.lasting import BE, CAN, CANT, TIME, Covering, Time, standing
from cardwright.language.meaning.rules.permissions import BY_THESE, CAN_ONLY
from cardwright.language.meaning.rules.restrictions import (
    BY,
    HINDERED,
    SHIELDED,
    UNITS,
    WHOM,
    against,
    barred,
)
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

_FIGHTER = noun("minion", "attacker", "blocker", "unit", "enemy")


def _so_many(name: str, test: Callable[[str, int], bool]) -> Filler:
    """A count of minions, with nothing else said of them."""

    def fits(scope: Scope, phrase: Phrase) -> bool:
        number = phrase.find(NUMBER)
        return number is not None and test(number.form, number.number) and phrase.head in _FIGHTER | NUMBER

    return Filler(name, fits, lambda scope, nouns: nouns.one().only(NUMBER))


def _one_blocker(scope: Scope, who: Things) -> list[rules.Rule]:
    return [Permission(restrictions.unit_of(scope, who), "one blocker")]


def _attack_limit(scope: Scope, side: ex.Side, party: Phrase, time: Time) -> None:
    most = numbers.constant(party.find(NUMBER) or party.head, (">",))
    party.only(NUMBER)
    lasting.put(scope, Things(ex.Units(side), "unit", side), [rules.AttackLimit(side, most)], time)


def _read_blocked(scope: Scope, nouns: NounList) -> rules.Keyword:
    phrase, more = nouns.one(), adjective("extra", "more")
    number = phrase.find(NUMBER)
    if phrase.find(det("any number")):
        phrase.only(det("any number"))
        return "block any"
    phrase.only(more, number, det("a"))
    size = (number.number if number.form in ("", "up to") else 0) if number else bool(phrase.find(det("a")))
    if size + bool(phrase.find(more)) != 2:
        raise scope.misfit('write "can block two attackers" or "can block any number of attackers"')
    return "block two"


def _is_at_once(scope: Scope) -> bool:
    """ "Can attack and cast spells on the turn it is played" says so once, for both."""
    clauses = (scope.clause, *([scope.following.clause] if scope.following else []))
    return any(clause.find_adverb("when played", "immediately") for clause in clauses)


def _acts_at_once(scope: Scope, who: Things, used: NounList, time: Time) -> None:
    deeds = {deed for phrase in used.each() for deed in restrictions.powers(phrase)}
    keywords: dict[str, rules.Keyword] = {"cast": "cast at once", "activate": "act at once"}
    lasting.put(
        scope, who, [Permission(who.selector, keywords[deed]) for deed in keywords if deed in deeds], time
    )


def _must_block(scope: Scope, who: Things, lure: NounList | None, time: Time) -> None:
    rule = rules.Restriction(who.selector, "let pass", damage_kinds.any_of(scope, lure) if lure else None)
    if rule.other and (turn := _made_to_attack(scope, rule.other)) and not time:
        scope.apply(rule, turn)
    else:
        lasting.put(scope, who, [rule], time)


def _made_to_attack(scope: Scope, unit: ex.Selector) -> Duration | None:
    """In "It must attack next turn, and this minion must block it", the block is on that turn."""
    urge = Permission(unit, "must attack")
    turns = {
        step.duration for step in walk(tuple(scope.steps)) if isinstance(step, Apply) and step.rule == urge
    }
    if len(turns) > 1:
        raise Unreadable(scope.clause, "it isn't clear on whose turn it blocks", 'write "an enemy minion"')
    return next(iter(turns), None)


_AT_ONCE = Adverb("when played", "immediately", default=None)
_HAS: dict[str, Any] = {"rule": Permission, "time": TIME}
_MAY: dict[str, Any] = {"who": Covering(HELP), "_can": CAN, "_now": _AT_ONCE}

FRAMES = (
    barred(
        "attack",
        restrictions.plain,
        "This minion can't attack alone.",
        HINDERED,
        _alone=Adverb("alone"),
        deed="attack alone",
    ),
    Frame(
        "attack",
        _attack_limit,
        "Your opponent can't attack with more than two minions.",
        side=A_PLAYER,
        _cant=CANT,
        party=After(
            "with",
            One("more than NUMBER minions", lambda scope, p: p.head in noun("minion") and p.find(NUMBER)),
        ),
        _period=Object(Wording("a turn", noun("turn", "round"), det("a")), None),
        _each=Adverb("per hit", default=None),
        time=TIME,
    ),
    barred("double block", _one_blocker, "This minion can't be double blocked.", SHIELDED, _be=BE),
    barred(
        "block",
        _one_blocker,
        "This minion can't be blocked by more than one minion.",
        SHIELDED,
        _be=BE,
        _by=After("by", _so_many("more than one minion", lambda *bound: bound in ((">", 1), (">=", 2)))),
        _each=Adverb("each", default=None),
    ),
    barred("block", against, "An enemy minion can't block this turn.", HINDERED, deed="block", **WHOM),
    barred("block", against, "This minion can't be blocked by Witches.", SHIELDED, deed="be blocked", **BY),
    Frame(
        "block",
        standing,
        "This minion can only be blocked by one minion.",
        _be=BE,
        _by=After("by", _so_many("one minion", lambda *bound: bound == ("", 1))),
        _each=Adverb("per hit", default=None),
        rule=Permission,
        keyword="one blocker",
        **CAN_ONLY,
    ),
    Frame(
        "block",
        permissions.only_against,
        "This minion can only be blocked by Witches.",
        deed="be blocked",
        **BY_THESE,
    ),
    Frame(
        "block",
        permissions.only_against,
        "This minion can only block Witches.",
        allowed=Object(UNITS),
        deed="block",
        **CAN_ONLY,
    ),
    Frame(
        "block",
        standing,
        "This minion can block two attackers.",
        **_MAY,
        keyword=Object(Filler("two attackers", noun("attacker", "minion"), _read_blocked)),
        **_HAS,
    ),
    Frame(
        "attack",
        standing,
        "This minion can attack on the turn it is played.",
        when=lambda scope: _is_at_once(scope) or scope.clause.duration or scope.duration,
        keyword="attack at once",
        **_MAY,
        **_HAS,
    ),
    Frame(
        ("cast", "activate"),
        _acts_at_once,
        "This minion can cast spells on the turn it is played.",
        when=_is_at_once,
        used=Object(Several("spells", restrictions.is_power)),
        time=TIME,
        **_MAY,
    ),
    Frame(
        "attack",
        standing,
        "An enemy minion must attack next turn.",
        who=Covering(HARM),
        _must=Aux("must"),
        keyword="must attack",
        **_HAS,
    ),
    Frame(
        "block",
        standing,
        "This minion must be blocked.",
        who=Covering(HELP),
        _must=Aux("must"),
        _be=BE,
        keyword="must be blocked",
        **_HAS,
    ),
    Frame(
        "block",
        standing,
        "This minion doesn't have to block.",
        who=Covering(HELP),
        _excused=Aux("need not"),
        keyword="need not block",
        **_HAS,
    ),
    Frame(
        "block",
        _must_block,
        "An enemy minion must block this minion this turn.",
        who=Covering(HARM),
        _must=Aux("must"),
        lure=Object(UNITS, None),
        time=TIME,
    ),
)
