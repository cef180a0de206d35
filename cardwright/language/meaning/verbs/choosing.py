"""Choices that later text acts on."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import det, noun, pronoun
from cardwright.language.meaning.amounts import measures, scaling
from cardwright.language.meaning.discourse import ANYTHING
from cardwright.language.meaning.frames import (
    After,
    Frame,
    Object,
    Patient,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.objects import Cards, Named, Taken, choice_of, last_result
from cardwright.language.meaning.verbs.roles import SIDE
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, NounList


def _choose(scope: Scope, side: ex.Side, what: Named) -> None:
    scope, first = replace(scope, actor=side), what.direct(scope)
    shown = last_result(scope, "reveal")
    if (
        shown
        and what.nouns
        and not what.source
        and first
        and first.head in noun("card")
        and not first.qualifiers
    ):
        # "Look at their hand and choose a card".
        if "zone" in shown.nouns and (whole := choice_of(scope, shown)):
            shown = replace(shown, selector=whole.among)
        targets.target(scope, what.nouns, ANYTHING, shown, what.randomly is not None)
    else:
        start = len(scope.steps)
        what.pick(scope, ANYTHING)
        is_again = first and (first.head in pronoun("it", "them") or first.find(det("that")))
        replaces = any(part.clause.find_adverb("instead") for part in scope.sentence)
        is_last = not any(letter.isalnum() for letter in scope.line.text[scope.clause.end :])
        asks = any(getattr(step, "pick", "all") != "all" for step in scope.steps[start:])
        if (is_again or is_last) and not (asks or replaces):
            message = f"{scope.quote(scope.clause)} leaves nothing to choose, and changes nothing"
            scope.warn(scope.clause, "does-nothing", message, "remove it, or say what is done")


def _check_yours(scope: Scope, side: ex.Side) -> None:
    if side != "you":
        raise Unreadable(
            scope.clause, "only you can choose a color or a number", "give it as an order, with no subject"
        )


def _color(scope: Scope, side: ex.Side) -> st.Step:
    _check_yours(scope, side)
    return st.ChooseColor(scope.outcome("choose", "color"))


def _number(scope: Scope, side: ex.Side, most: NounList | None) -> st.Step:
    _check_yours(scope, side)
    if most is None:
        raise Unreadable(scope.clause, "this doesn't say how high the number may be", 'add "(max 5)"')
    limit = measures.measure(scope, most)
    return st.ChooseNumber(scope.outcome("choose", "number"), limit)


def _note(scope: Scope, what: NounList, scaled: tuple[Argument, ...]) -> st.Step:
    amount = scaling.scale(scope, scaled).of(scope, measures.measure(scope, what), what)
    return st.Note(scope.outcome("note", ""), amount)


def _is_empty_result(scope: Scope) -> bool:
    is_thrown = any(outcome.verb in ("roll", "flip") for outcome in scope.discourse.outcomes)
    return is_thrown and len(scope.blocks) > 1 and not scope.steps


FRAMES = (
    Frame("choose", _choose, "Choose an enemy. Deal 2 damage to it.", what=Taken("THINGS"), side=SIDE),
    Frame(
        "choose",
        _color,
        "Choose a color. Deal 2 damage to all enemies of that color.",
        side=SIDE,
        _color=Object(Wording("a color", noun("color"), det("a"), noun("gem"))),
    ),
    Frame(
        "choose",
        _number,
        "Choose a number (max 3). Draw that many cards.",
        side=SIDE,
        _number=Object(Wording("a number", noun("amount"), det("a"))),
        most=After("max", Several("AMOUNT", roles.anything), None),
    ),
    Frame(
        "note",
        _note,
        "Note the number of cards in your hand. Draw that many cards.",
        what=Object(Several("AMOUNT", roles.anything)),
        scaled=scaling.SCALED,
    ),
    Frame(
        "take",
        _choose,
        "Take a card from your deck and put it into your hand.",
        what=Patient(
            Cards(source=After(("from", "from among"), Several("ZONE", noun("discard", "deck", "hand"))))
        ),
        side=SIDE,
    ),
    Frame(
        "happen",
        lambda scope: None,
        "Roll a die. On a 1, nothing happens. On a 6, draw a card.",
        when=_is_empty_result,
        _nothing=Subject(Wording("nothing", pronoun("nothing"))),
    ),
)
