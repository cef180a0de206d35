"""Who may attack whom, attacks that are forced, and Silence."""

from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import KEYWORD, Word, det, noun, post
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things, Want
from cardwright.language.meaning.frames import Adverb, Aux, Frame, Object, One, Subject, Wording
from cardwright.language.meaning.nouns import models
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.rules.lasting import CAN, TIME, Covering, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.objects import choice_of
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase


def _permit(scope: Scope, who: Things, time: Time, keyword: rules.Keyword) -> None:
    lasting.put(scope, who, [rules.Permission(who.selector, keyword)], time)


def _twice(scope: Scope, who: Things, often: Word, time: Time) -> None:
    if often.number != 2:
        raise Unreadable(often, "a character can attack once or twice in a turn, and no more")
    _permit(scope, who, time, "attack twice")


def _past_guards(scope: Scope, who: Things, keyword: Phrase, time: Time) -> None:
    if keyword.only().value != "guard":
        raise scope.misfit()
    _permit(scope, who, time, "ignore taunt")


def _silence(scope: Scope, what: Things, but_for_stats: Word | None) -> st.Step:
    if scope.is_leader(what.selector):
        leader = scope.dialect.printed(scope.dialect.leader)
        raise Unreadable(scope.clause, f"a {leader} can't be silenced")
    if choice := choice_of(scope, what):
        models.leave_out_leaders(scope, choice)
    return st.Silence(what.selector, but_for_stats is not None)


def _strike(scope: Scope, attacker: Things, target: Things) -> None:
    if not attacker.plural:
        scope.emit(st.Strike(attacker.selector, None, target.selector))
        return
    if isinstance(scope.steps[-1], st.Choose) and scope.steps[-1].pick == "random":
        message = "this could be one target for them all, or one for each"
        raise Unreadable(scope.clause, message, 'start with "For each", or with "Choose"')
    each = scope.new_var()
    scope.emit(st.ForEach(each, attacker.selector, (st.Strike(ex.Ref(each), None, target.selector),)))


_BESIDE = ex.Units("both", (ex.Has("type", "minion"), ex.Near("adjacent", ex.Participant("target"))))
CLEAVING = st.Damage(_BESIDE, ex.Stat("attack", ex.Participant("actor")), source=ex.Participant("actor"))


def _cleave(scope: Scope, who: Things, others: Phrase) -> None:
    others.only(det("the"), post("by its victim"))
    scope.apply(rules.Reaction(ex.Event("attack", who.selector), (CLEAVING,)), None)


_AT_ONCE = Adverb("immediately", "when played")
_MAY: dict[str, Any] = {"who": Covering(HELP), "_can": CAN, "time": TIME}
_UNITS = Wording("units", noun("minion"), noun("enemy"))

FRAMES = (
    Frame(
        "damage",
        _cleave,
        "Also damages the units next to whatever it attacks.",
        who=Covering(HELP),
        others=Object(
            One(
                "the units next to whatever it attacks",
                lambda scope, it: it.head in noun("minion") and it.find(post("by its victim")),
            )
        ),
    ),
    Frame(
        "attack", _permit, "This unit can attack at once.", _when=_AT_ONCE, keyword="attack at once", **_MAY
    ),
    Frame(
        "attack",
        _permit,
        "This unit can attack units at once.",
        _units=Object(_UNITS),
        _when=_AT_ONCE,
        keyword="attack units at once",
        **_MAY,
    ),
    Frame("attack", _twice, "This unit can attack twice each turn.", often=Adverb("times"), **_MAY),
    Frame(
        "attack",
        _permit,
        "Enemies must attack this unit first.",
        _enemies=Subject(Wording("enemies", noun("enemy"))),
        _must=Aux("must"),
        who=Object(roles.Covered(UNIT)),
        _first=Adverb("first"),
        time=TIME,
        keyword="taunt",
    ),
    Frame(
        "attack",
        _permit,
        "This unit must attack if able.",
        who=Covering(UNIT),
        _must=Aux("must"),
        _able=Adverb("if able", default=None),
        time=TIME,
        keyword="must attack",
    ),
    Frame(
        "ignore",
        _past_guards,
        "This unit ignores Guard.",
        who=Covering(HELP),
        _can=Aux("can", default=None),
        keyword=Object(One("Guard", KEYWORD)),
        time=TIME,
    ),
    Frame(
        ("attack", "fight"),
        _strike,
        "An enemy unit attacks another random enemy unit.",
        lambda scope: not scope.clause.aux or (scope.clause.find_aux("must") and not scope.clause.duration),
        _forced=Aux("must", default=None),
        attacker=roles.Who(Want(alive=True)),
        target=Object(roles.Targets(HARM)),
    ),
    Frame(
        "silence",
        _silence,
        "Silence a unit.",
        _doer=roles.DOER,
        what=roles.ActedOn(UNIT),
        but_for_stats=Adverb("but for stats", default=None),
    ),
)
