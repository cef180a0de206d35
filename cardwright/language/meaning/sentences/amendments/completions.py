"""Orders that finish the one before them: "and give it to an ally", "this damage ignores immunities"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import det, noun, predet, pronoun
from cardwright.language.meaning.discourse import HELP
from cardwright.language.meaning.frames import Adverb, After, Filler, Frame, Object, Several, Subject, Wording
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.roles import DOER, SIDE, read_side
from cardwright.language.meaning.verbs.transfers import INTO
from cardwright.language.syntax.tree import NounList, Phrase


def _taken(scope: Scope) -> st.TransferStat | None:
    return _as_transfer(scope.steps[-1]) if scope.steps else None


def _as_transfer(last: st.Step) -> st.TransferStat | None:
    """A step that took a stat. One that was only lost is as good as moved to the same place."""
    if isinstance(last, st.ChangeStat) and last.mode == "lose":
        return st.TransferStat(last.to, last.to, last.stat, last.amount, last.stat, last.duration)
    return last if isinstance(last, st.TransferStat) else None


def _take_back(scope: Scope) -> st.TransferStat:
    taken = _taken(scope)
    assert taken is not None
    scope.steps.pop()
    return taken


def _shift(scope: Scope, becomes: str) -> st.Step:
    taken = _take_back(scope)
    if (
        taken.to == taken.source
        and isinstance(taken.to, ex.Ref)
        and taken.to.var in scope.discourse.plural_vars
    ):
        raise scope.misfit()
    return replace(taken, becomes=becomes)


def _taken_together(scope: Scope) -> list[st.TransferStat]:
    """The last steps, if they took stats from the same units."""
    found: list[st.TransferStat] = []
    for step in reversed(scope.steps):
        taken = _as_transfer(step)
        if taken is None or (found and taken.source != found[0].source):
            break
        found.insert(0, taken)
    return found


def _pass_on(scope: Scope, to: NounList | None) -> None:
    taken = _taken_together(scope)
    del scope.steps[-len(taken) :]
    taker = targets.target(scope, to, HELP) if to else scope.me()
    if taker.plural or (to is None and taker.selector == taken[0].source):
        raise scope.misfit()
    scope.emit(*(replace(each, to=taker.selector) for each in taken))


def _lost_by_opponent(scope: Scope) -> st.ChangeResource | None:
    last = scope.steps[-1] if scope.steps else None
    return (
        last
        if isinstance(last, st.ChangeResource) and (last.mode, last.player) == ("lose", "opponent")
        else None
    )


def _gain_it(scope: Scope) -> None:
    lost = _lost_by_opponent(scope)
    assert lost is not None
    scope.steps[-1] = replace(lost, mode="steal")


def _has_hit(scope: Scope) -> bool:
    return any(isinstance(step, st.Damage) for step in scope.steps)


def _is_this_hit(scope: Scope, phrase: Phrase) -> bool:
    is_named = phrase.head in noun("damage", "spell", "skill") and phrase.find(_THIS) is not None
    return is_named or phrase.head in pronoun("this", "that")


def _pierce(scope: Scope) -> None:
    scope.steps[:] = [
        replace(s, ignores_immunity=True) if isinstance(s, st.Damage) else s for s in scope.steps
    ]


def _ranked(scope: Scope) -> list[st.Choose]:
    return [step for step in scope.steps if isinstance(step, st.Choose) and step.by and step.chooser == "you"]


def _whose_choice(scope: Scope, nouns: NounList) -> ex.Side:
    choice = nouns.one()
    choice.only(choice.owner, det("your"))
    return read_side(scope, NounList((choice.owner,))) if choice.owner else "you"


def _break_ties(scope: Scope, side: ex.Side) -> None:
    """That you do is the rule already."""
    first, *others = _ranked(scope)
    if side == "both" or (side == "opponent" and others):
        raise scope.misfit()
    scope.steps[scope.steps.index(first)] = replace(first, chooser=side)


_THIS = det("this", "that", "the")
_IT = Object(Wording("it", pronoun("it")))

FRAMES = (
    Frame(
        ("convert", "move", "sacrifice"),
        _shift,
        "Steal 2 Attack from an enemy and shift it to Armor.",
        when=_taken,
        _it=_IT,
        becomes=After(("to", "into"), INTO),
    ),
    Frame(
        ("give", "add"),
        _pass_on,
        "Steal 3 Life from an enemy and give it to an ally.",
        when=_taken,
        _it=Object(Wording("it", pronoun("it", "them"), predet("all"))),
        to=After("to", Several("UNITS", kinds.is_thing)),
    ),
    Frame("gain", _pass_on, "Remove 2 Armor from an enemy and gain it.", when=_taken, _it=_IT, to=None),
    Frame(
        "gain",
        _gain_it,
        "Your opponent loses 1 magic and you gain it.",
        when=_lost_by_opponent,
        _doer=DOER,
        _it=Object(Wording("it", pronoun("it", "them"))),
    ),
    Frame(
        "ignore",
        _pierce,
        "Deal 2 damage to an enemy minion. This damage ignores immunities.",
        when=_has_hit,
        _hit=Subject(Filler("this damage", _is_this_hit, lambda scope, nouns: nouns.one().only(_THIS))),
        _ignored=Object(Wording("immunities", noun("immunity"), _THIS, det("all"))),
    ),
    Frame(
        "break ties",
        _break_ties,
        "Destroy the enemy with the lowest Attack. Your opponent breaks ties.",
        when=_ranked,
        side=SIDE,
    ),
    Frame(
        "choose",
        _break_ties,
        "Destroy the enemy with the lowest Attack. You choose on a tie.",
        when=_ranked,
        side=SIDE,
        _tie=Adverb("on a tie"),
    ),
    Frame(
        "",
        _break_ties,
        "Destroy the enemy with the lowest Attack. Your choice on a tie.",
        when=_ranked,
        side=Object(Filler("your choice", noun("choice"), _whose_choice)),
        _tie=Adverb("on a tie"),
    ),
)
