"""What players can't draw, play or choose."""

from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Word, det, noun, pronoun
from cardwright.language.meaning.discourse import UNIT, Things, Want
from cardwright.language.meaning.frames import Adverb, Aux, Filler, Frame, Object, Several, Subject
from cardwright.language.meaning.nouns import anaphora, kinds, players, selectors, targets
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.rules.lasting import BE, CANT, TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.syntax.rewriting import implied
from cardwright.language.syntax.tree import Clause, NounList, Phrase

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


def _leave_out(scope: Scope, units: NounList, only: Word | None, denial: Word | None) -> None:
    """ "This doesn't affect Elves", "Only works on Elves"."""
    picks = [at for at, step in enumerate(scope.steps) if isinstance(step, st.Choose)]
    named = targets.pool(scope, units, UNIT).selector
    if (
        len(picks) != 1
        or bool(only) == bool(denial)
        or not isinstance(named, ex.Units)
        or named.side != "both"
    ):
        raise scope.misfit('say it in the target: "a non-Mythic enemy Troop"')
    choice = cast(st.Choose, scope.steps[picks[0]])
    where = [f for f in named.where if f not in getattr(choice.among, "where", ())]
    if len(where) != 1 or not isinstance(choice.among, ex.Units) or choice.pick not in ("chosen", "all"):
        raise scope.misfit('say it in the target: "a non-Mythic enemy Troop"')
    test = where[0] if only else selectors.negated(where[0])
    scope.steps[picks[0]] = replace(choice, among=selectors.subset(choice.among, [test]))


def _is_this_ability(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in pronoun("this") or (
        phrase.head in noun("spell", "skill", "ability") and bool(phrase.find(det("this")))
    )


def none_can(scope: Scope, clause: Clause) -> Clause:
    """ "No minion can attack" is "All minions can't attack"."""
    can, subject = clause.find_aux("can", "may"), clause.subject
    if not clause.aux and clause.action in ("attack", "block") and clause.duration and clause.verb:
        # "Nobody attacks this turn".
        can = implied("aux", "can", clause.verb)
    if not (can and subject and (no := subject.first.find(det("no")))) or no is subject.first.head:
        return clause
    every = replace(
        subject.first, words=tuple(w._replace(value="all") if w is no else w for w in subject.first.words)
    )
    aux = tuple(word._replace(value="can't") if word is can else word for word in clause.aux or (can,))
    return replace(clause, subject=roles.with_first(subject, every), aux=aux)


REWORDINGS = (none_can,)
FRAMES = (
    Frame(
        ("target", "reach", "affect"),
        _leave_out,
        "Destroy an enemy Troop. This can't target Elves.",
        when=lambda scope: scope.steps and scope.states == "never" and not scope.clause.join,
        _this=Subject(
            Filler("this", _is_this_ability, lambda scope, nouns: nouns.one().only(det("this"))), None
        ),
        units=Object(
            Several("UNITS", lambda scope, p: kinds.is_thing(scope, p) and not anaphora.is_pointing(p))
        ),
        _can=Aux("can", default=None),
        only=Adverb("only", default=None),
        denial=Aux("can't", "don't", default=None),
    ),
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
