"""Rolling dice and flipping coins."""

from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, det, noun
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import ONE
from cardwright.language.meaning.frames import Frame, Object, One
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase


def _throw(scope: Scope, thrown: Phrase, step: type[st.Roll | st.Flip]) -> st.Step:
    number = thrown.find(NUMBER)
    thrown.only(det("a", "another"), number)
    count = numbers.constant(number, ("",)) if number else ONE
    if not 0 < count.value <= 100:
        raise Unreadable(thrown, "from 1 to 100 dice or coins can be used at once")
    return step(scope.outcome(step.op, "", dice=count.value), count)


FRAMES = (
    Frame(
        "roll",
        _throw,
        "Roll a die. On a 6, draw a card.",
        _doer=DOER,
        thrown=Object(One("a die", noun("die"))),
        step=st.Roll,
    ),
    Frame(
        "flip",
        _throw,
        "Flip a coin. If heads, draw a card.",
        _doer=DOER,
        thrown=Object(One("a coin", noun("coin"))),
        step=st.Flip,
    ),
)
