"""Results of coins and dice, as conditions: "heads", "a 6", "the roll is 4 or more"."""

from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import (
    NUMBER,
    Located,
    Word,
    adjective,
    conj,
    det,
    noun,
    predet,
    pronoun,
)
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import Outcome
from cardwright.language.meaning.frames import Either, Filler, Frame, Object, One, Several, Subject
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import variables_read
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

_FACE = noun("heads", "tails")
_PIPS = NUMBER | adjective("even", "odd")


def last_outcome(scope: Scope, verb: str, where: Located) -> Outcome:
    found = next((outcome for outcome in reversed(scope.discourse.outcomes) if outcome.verb == verb), None)
    if found is None:
        what = "coin is flipped" if verb == "flip" else "die is rolled"
        raise Unreadable(where, f"no {what} before {scope.quote(where)}")
    return found


def is_chance_result(phrase: Phrase) -> bool:
    return phrase.head in _FACE | _PIPS


def chance_result(scope: Scope, nouns: NounList) -> ex.Condition:
    """ "Heads", "a 6", "4 or more", "1-3", "even"."""
    if nouns.first.head in _FACE:
        flip = last_outcome(scope, "flip", nouns)
        if flip.dice != 1:
            raise Unreadable(nouns, "more than one coin is flipped", 'write "for each heads"')
        return ex.CoinShows(flip.var, "heads" if nouns.one().only(det("a")) in noun("heads") else "tails")
    roll = last_outcome(scope, "roll", nouns)
    possible = range(roll.dice, 6 * roll.dice + 1)
    results: set[int] = set()
    for phrase in nouns.each():
        if phrase.only(det("a"), conj(), _PIPS) not in _PIPS:
            raise Leftover(phrase.head)
        results.update(*(_results(word, possible) for word in (*phrase.words, phrase.head) if word in _PIPS))
    return ex.Rolled(roll.var, tuple(sorted(results)))


def _results(word: Word, possible: range) -> list[int]:
    number = word.number
    if word not in NUMBER:
        return [result for result in possible if result % 2 == (word.value == "odd")]
    if word.high is not None:
        return list(range(number, min(word.high, max(number, possible.stop)) + 1))
    bounded = {
        ">=": range(number, possible.stop),
        ">": range(number + 1, possible.stop),
        "<=": range(possible.start, min(number + 1, possible.stop)),
        "<": range(possible.start, min(number, possible.stop)),
    }
    if word.form not in ("", "=", *bounded):
        raise Unreadable(word, "this is not a result of a die")
    # A result that the dice can't show is kept, for the roll table check to report.
    return list(bounded.get(word.form) or [number + (word.form == ">") - (word.form == "<")])


def saving_throw(steps: tuple[st.Step, ...]) -> tuple[ex.Condition, tuple[st.Step, ...]] | None:
    """ "Roll a die. On a 6, …" as a condition and what follows, for a rule that can't wait for steps."""
    match steps:
        case (st.If(first, (st.Roll() | st.Flip() as thrown,), ()), outcome):
            inner = saving_throw((thrown, outcome))
            return inner and (ex.AllOf((first, inner[0])), inner[1])
        case (st.Roll(var, ex.Number(1)), st.If(ex.Rolled(_, results), then, ())):
            throw = ex.Throw("die", results)
        case (st.Flip(var, ex.Number(1)), st.If(ex.CoinShows(_, face), then, ())):
            throw = ex.Throw("coin", (int(face == "heads"),))
        case _:
            return None
    is_possible = throw.of == "coin" or all(1 <= result <= 6 for result in throw.results)
    return (throw, then) if is_possible and var not in variables_read(then) else None


def check_unlimited(rule: rules.Rule, where: Located) -> None:
    """A rule for the next time is used up only when it works, so a failed throw would not count."""
    condition = rule.condition if isinstance(rule, rules.Modify | rules.Instead) else None
    if any(isinstance(node, ex.Throw) for node in walk(condition)):
        raise Unreadable(where, "a throw that changes what happens can't be limited to so many uses")


def _is_throw_or_thrower(scope: Scope, phrase: Phrase) -> bool:
    if phrase.head in pronoun("it"):
        return any(outcome.verb in ("roll", "flip") for outcome in scope.discourse.outcomes)
    if phrase.head in pronoun("you"):
        return scope.clause.action in ("roll", "flip", "get")
    return phrase.head in noun("result", "coin", "die")


def _flipped_several(scope: Scope) -> bool:
    return any(outcome.verb == "flip" and outcome.dice > 1 for outcome in scope.discourse.outcomes)


def _read_you(scope: Scope, nouns: NounList) -> None:
    nouns.one().only()


def _so_many_faces(scope: Scope, face: Phrase, which: Phrase | None) -> ex.Condition:
    """ "Both are heads", "you get 2 or more tails"."""
    flip, counted = last_outcome(scope, "flip", face), which or face
    heads = ex.Value(flip.var)
    count = heads if face.head in noun("heads") else ex.Difference(ex.Number(flip.dice), heads)
    every = counted.find(det("both", "all") | predet("both", "all"))
    number, some = counted.find(NUMBER), counted.find(det("any") | predet("any"))
    if which:
        face.only()
    counted.only(every, number, some, det("the"))
    if every and (not number or number.number == flip.dice):
        return ex.Compare(count, "=", ex.Number(flip.dice))
    if some and not number:
        return ex.Compare(count, ">=", ex.Number(1))
    if number is None or not (number.form or number.number in (0, flip.dice)):
        raise Unreadable(counted, "this doesn't say how many", 'write "both", "exactly 2" or "2 or more"')
    return ex.Compare(
        count,
        cast(ex.Comparison, number.form or "="),
        numbers.constant(number, ("", "<", "<=", "=", ">=", ">")),
    )


CONDITIONS = (
    Frame(
        ("", "be", "flip", "get", "reveal", "land"),
        _so_many_faces,
        "Flip 2 coins. If both are heads, draw a card.",
        when=_flipped_several,
        face=Object(One("heads", _FACE)),
        which=Either(
            Subject(Filler("you", pronoun("you"), _read_you)),
            Subject(One("both", det("both", "all", "any") | NUMBER | noun("coin") | pronoun("them"))),
            default=None,
        ),
    ),
    Frame(
        ("", "be", "roll", "flip", "get", "reveal", "land"),
        chance_result,
        "Roll a die. If the result is 4 or more, draw a card.",
        _throw=Subject(
            Filler(
                "the result", _is_throw_or_thrower, lambda scope, nouns: nouns.one().only(det("the", "your"))
            ),
            None,
        ),
        nouns=Object(Several("RESULT", lambda scope, phrase: is_chance_result(phrase))),
    ),
)
