"""Moving Troops between Lines and Columns."""

from dataclasses import replace
from typing import Any, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, link, noun
from cardwright.language.meaning.discourse import HARM, UNIT, Things
from cardwright.language.meaning.frames import Adverb, After, Aux, Frame, Object, One
from cardwright.language.meaning.nouns import anaphora, kinds, owners, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles, summoning, tokens
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Phrase

_PLACE = After(("to", "into"), One("LINE or COLUMN", kinds.LINE | noun("column")))


def _reposition(scope: Scope, what: Things, place: Phrase) -> st.Step:
    roles.check_can_move(scope, what)
    if place.head in kinds.LINE:
        column, rest = place.split(link("of"))
        if column and not (column.only(det("its", "their")) in noun("column") and column.words):
            raise Unreadable(column, "a Troop changes Line within its own Column", 'write "of its Column"')
        is_front = rest.only(det("the", "its", "their")) in noun("front")
        return st.Reposition(what.selector, "front" if is_front else "back")
    empty, other = (
        place.find(adjective("empty")),
        place.find(det("another") | adjective("different", "other")),
    )
    if not (empty or other):
        raise Unreadable(
            place, "a Troop can be moved only to a Column that you choose", 'write "another Column"'
        )
    place.only(
        empty, other, det("a", "any"), adjective("allied") | det("your") if what.side == "you" else None
    )
    return st.Reposition(what.selector, "empty column" if empty else "column")


def _push(scope: Scope, what: Things, way: Word) -> st.Step:
    return st.Reposition(
        roles.check_can_move(scope, what).selector, "back" if way.value == "back" else "front"
    )


def _is_shoved(scope: Scope) -> bool:
    """To "move it back" could be to where it was."""
    verb = scope.clause.verb
    return verb is not None and scope.written(verb).lower().startswith(
        ("knock", "push", "shove", "pull", "drag")
    )


def _swapped(phrase: Phrase) -> Phrase:
    """The Troops in "the places of two Troops"."""
    return (phrase.linked(link("of")) if phrase.head in noun("place") else None) or phrase


def _is_one_column(scope: Scope, phrase: Phrase) -> bool:
    """ "Two enemy Troops in the same Column"."""
    troops = _swapped(phrase)
    number, column = troops.find(NUMBER), troops.linked(link("in"))
    is_two = troops.head in noun("troop") and number and number.number == 2
    return bool(is_two and column and column.head in noun("column") and column.find(det("that", "a")))


def _swap_column(scope: Scope, phrase: Phrase) -> st.Step:
    troops = _swapped(phrase)
    if troops is not phrase:
        phrase.only(det("the"), phrase.qualifier(link("of")))
    column, troops = troops.split(link("in"))
    assert column is not None
    side, troops = owners.side_of(scope, troops)
    if side is None:
        side, column = owners.side_of(scope, column)
    troops.only(NUMBER, det("the"))
    column.only(det("that", "a", "the"))
    var = scope.new_var()
    scope.emit(st.ChooseArea(var, "column", side or "both", "chosen", (ex.Has("type", "troop"),)))
    return st.Exchange(ex.Ref(var))


def _summon_to(scope: Scope, place: Phrase, is_behind: bool = False, **card: Any) -> None:
    near: Things | None = None
    if is_behind:
        near, where = targets.target(scope, place, replace(UNIT, side="you")), "behind"
    elif place.head in kinds.LINE:
        where = place.only(det("the", "your")).value
    elif place.find(adjective("empty")) and place.head in noun("column"):
        place.only(adjective("empty"), det("a", "any", "your"))
        where = "empty column"
    else:
        near, where = _occupant(scope, place), "column"
    if near and (near.plural or near.side == "opponent" or scope.is_leader(near.selector)):
        raise Unreadable(place, "a Troop is summoned on your side, by one of your Troops")
    start = len(scope.steps)
    summoning.summon(scope, **card)
    spot = st.Spot(cast(Any, where), near and near.selector)
    scope.steps[start:] = [
        replace(step, spot=spot) if isinstance(step, st.Summon) else step for step in scope.steps[start:]
    ]


def _occupant(scope: Scope, place: Phrase) -> Things:
    """Whose Column or place a phrase means."""
    if this := place.find(det("this", "that")):
        place.only(this)
        named = anaphora.by_noun(scope, place, UNIT, lambda unit: True) if this.value == "that" else None
        return named or scope.me(place)
    owner, rest = owners.possessor(scope, place, UNIT)
    if owner is None:
        raise Leftover(place)
    rest.only()
    return owner


_SUMMONS: dict[str, Any] = {
    "when": lambda scope: not tokens.makes_some(scope),
    "entering": summoning.Entering(),
    **summoning.ARRIVES,
}
_SLOT = One("LINE or COLUMN", kinds.LINE | noun("column", "place", "slot"))

FRAMES = (
    Frame(
        ("move", "put"),
        _reposition,
        "Move an enemy Troop to the Front-Line.",
        _doer=DOER,
        what=Object(roles.Targets(UNIT, roles.can_be_acted_on)),
        place=_PLACE,
    ),
    Frame(
        ("move", "put"),
        _reposition,
        "This Troop moves to an empty Column.",
        what=roles.Who(UNIT),
        _be=Aux("be", default=None),
        place=_PLACE,
    ),
    Frame(
        "swap",
        _swap_column,
        "Swap two enemy Troops in the same Column.",
        _doer=DOER,
        phrase=Object(One("two Troops in a Column", _is_one_column)),
    ),
    Frame(
        ("summon", "revive"),
        _summon_to,
        "Summon a Goblin from your hand into an empty Column.",
        place=After(("into", "to", "in", "on"), _SLOT, lifts=True),
        **_SUMMONS,
    ),
    Frame(
        ("summon", "revive"),
        _summon_to,
        "Summon a Goblin from your hand behind this Troop.",
        place=After("behind", One("a UNIT", kinds.is_thing), lifts=True),
        is_behind=True,
        **_SUMMONS,
    ),
    Frame(
        "move",
        _push,
        "Knock an enemy Troop back.",
        when=_is_shoved,
        _doer=DOER,
        what=Object(roles.Targets(HARM)),
        way=Adverb("back", "forward"),
    ),
)
