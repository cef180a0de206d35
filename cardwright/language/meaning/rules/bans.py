"""What players can't draw, play or choose."""

from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import det
from cardwright.language.meaning.discourse import UNIT, Things, Want
from cardwright.language.meaning.frames import Filler, Frame, Object, Several, Subject
from cardwright.language.meaning.nouns import anaphora, kinds, players, selectors, targets
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.rules.lasting import BE, CANT, TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.syntax.tree import Clause, NounList

A_PLAYER = Subject(Filler("PLAYER", players.is_player, players.side))
_CARDS = Several("CARDS", kinds.is_thing)


def _ban(scope: Scope, side: ex.Side, cards: NounList | None, time: Time) -> None:
    deed = cast(Literal["draw", "pool", "play", "summon"], scope.clause.action)
    where: tuple[ex.Filter, ...] = ()
    if cards:
        want = Want(("card", "gem"), zone="pond" if deed == "pool" else "hand")
        named = targets.pool(replace(scope, actor=side), cards, want).selector
        if not isinstance(named, ex.Cards) or (named.where and deed in ("draw", "pool")):
            raise scope.misfit()
        where, side = named.where, named.player if isinstance(named.player, str) else side
    lasting.put(
        scope, Things(ex.Units(side), "unit", side), [rules.PlayerRestriction(side, deed, where)], time
    )


def _choices(scope: Scope) -> list[int]:
    return [
        at for at, step in enumerate(scope.steps) if isinstance(step, st.Choose) and step.pick == "chosen"
    ]


def _narrow_last_choice(scope: Scope, units: NounList) -> None:
    at, *others = _choices(scope)
    choice, barred = cast(st.Choose, scope.steps[at]), targets.pool(scope, units, UNIT).selector
    where = [f for f in getattr(barred, "where", ()) if f not in getattr(choice.among, "where", ())]
    if others or not isinstance(barred, ex.Units) or barred.side != "both" or len(where) != 1:
        raise scope.misfit('say it in the target: "a non-Mythic enemy Troop"')
    scope.steps[at] = replace(choice, among=selectors.subset(choice.among, [selectors.negated(where[0])]))


def _none_can(scope: Scope, clause: Clause) -> Clause:
    """ "No minion can attack" is "All minions can't attack"."""
    can, subject = clause.find_aux("can", "may"), clause.subject
    if not (can and subject and (no := subject.first.find(det("no")))) or no is subject.first.head:
        return clause
    every = replace(
        subject.first, words=tuple(w._replace(value="all") if w is no else w for w in subject.first.words)
    )
    aux = tuple(word._replace(value="can't") if word is can else word for word in clause.aux)
    return replace(clause, subject=roles.with_first(subject, every), aux=aux)


REWORDINGS = (_none_can,)
FRAMES = (
    Frame(
        ("choose", "target"),
        _narrow_last_choice,
        "Destroy an enemy Troop. Mythic Troops can't be chosen.",
        when=_choices,
        units=Subject(Several("UNITS", lambda scope, phrase: not anaphora.is_pointing(phrase))),
        _cant=CANT,
        _be=BE,
    ),
    Frame(
        ("play", "summon"),
        _ban,
        "Elves can't be summoned.",
        cards=Subject(_CARDS),
        _cant=CANT,
        _be=BE,
        time=TIME,
        side="both",
    ),
    Frame(
        ("draw", "pool", "play", "summon"),
        _ban,
        "Your opponent can't draw cards until your next turn.",
        side=A_PLAYER,
        _cant=CANT,
        cards=Object(_CARDS, None),
        time=TIME,
    ),
)
