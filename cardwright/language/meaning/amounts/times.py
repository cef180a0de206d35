"""Phrases about turns and rounds: whose they are, and how long something lasts."""

from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects.abilities import Limit
from cardwright.effects.steps import PERMANENT, THIS_TURN, Duration, Span
from cardwright.language.lexing.words import NUMBER, Located, adjective, det, link, noun, predet, pronoun
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import NONE, UNIT
from cardwright.language.meaning.nouns import anaphora, players
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, Phrase

_SPANS: dict[tuple[str, ex.Side | None], Span] = {
    ("until", "you"): "until your turn",
    ("until", "opponent"): "this turn",
    ("through", "you"): "through your turn",
    ("through", "opponent"): "through opponent's turn",
    ("during", "you"): "during your turn",
    ("during", "opponent"): "during opponent's turn",
}
_OWN_TURN = {reach: Duration(_SPANS[reach, "you"], NONE) for reach in ("until", "through", "during")}
"""Stand-ins for "its next turn", of a unit that may be on either side."""
_THIS_ROUND = Duration("this round")
_NEXT = adjective("next")


def is_period(phrase: Phrase) -> bool:
    return phrase.head in noun("turn", "round")


def is_edge(phrase: Phrase) -> bool:
    """ "The end of your turn"."""
    period = phrase.linked(link("of")) if phrase.head in noun("start", "end") else None
    return period is not None and is_period(period)


def is_time(phrase: Phrase) -> bool:
    return is_period(phrase) or is_edge(phrase)


def edge_and_period(phrase: Phrase) -> tuple[str, Phrase]:
    """ "The end of your turn" as `end` and the turn. A plain turn has no edge."""
    period, rest = phrase.split(link("of"))
    return (rest.only(det("the")).value, period) if period and is_edge(phrase) else ("", phrase)


def whose_turn(scope: Scope, period: Phrase, side: ex.Side | None = None) -> tuple[ex.Side | None, Phrase]:
    """`side` is the one that "its" would mean."""
    period = period.without(det("the"), adjective("allied"), predet("each"))
    word = period.find(det("its", "their", "his"))
    if word and (word in det("its") or not scope.discourse.last_player):
        side = side or anaphora.pronoun(scope, word, UNIT).side
        if side != "both":
            return side, period.without(word)
    else:
        owner, rest = players.possessor(scope, period)
        if not isinstance(owner, ex.Owner):
            return owner, rest
    raise Unreadable(period, "it isn't clear whose turn this is", 'write "your" or "your opponent\'s"')


def duration(scope: Scope, argument: Argument | None, side: ex.Side | None = None) -> Duration | None:
    """`side` is whose "next turn" it would be."""
    if argument is None:
        return None
    if argument.nouns is None:
        return PERMANENT if argument.value == "permanently" else Duration("while in play")
    if argument.value == "for":
        return _length(scope, argument.nouns.one())
    edge, period = edge_and_period(argument.nouns.one())
    reach = "through" if edge == "end" else "until" if argument.value == "until" else "during"
    is_next, is_round = period.find(_NEXT) is not None, period.head in noun("round")
    period = period.without(_NEXT, det("this"))
    if side == "both" and is_next and not is_round and _is_its_own(scope, period):
        return _OWN_TURN[reach]
    whose, rest = whose_turn(scope, period, side)
    rest.only()
    is_present = reach != "until" and not is_next
    if is_round and is_present:
        return _THIS_ROUND
    if is_round and reach == "until" and is_next and whose != "opponent":
        return Duration("until your turn")
    if is_round:
        raise _not_kept(scope, argument)
    if is_present and whose in (None, "you"):
        return THIS_TURN
    if span := _SPANS.get((reach, whose or (side if argument.value != "until" else None))):
        return Duration(span)
    help = 'write "your next turn" or "your opponent\'s next turn"'
    raise Unreadable(argument, "it isn't clear whose turn this is", help)


def _not_kept(scope: Scope, where: Located) -> Unreadable:
    return Unreadable(
        where,
        f"{scope.quote(where)} is not a time that an effect can last for",
        'write "this turn" or "for 2 turns"',
    )


def _is_its_own(scope: Scope, period: Phrase) -> bool:
    """Whether it is "its turn" or "its owner's turn", and no more."""
    if (owner := period.owner) and owner.head in noun("owner") and (its := owner.find(det("its", "their"))):
        owner.only(its)
        period.only(owner)
    elif its := period.find(det("its") if scope.discourse.last_player else det("its", "their")):
        period.only(its)
    return its is not None


def turn_of(side: ex.Side) -> Duration:
    """During the next turn of a unit's side."""
    return _OWN_TURN["during"] if side == "both" else Duration(_SPANS["during", side])


def for_side(lasting: Duration, side: ex.Side) -> Duration | None:
    """What a stand-in for "its next turn" comes to for one side's units; None if it is no stand-in."""
    return next((Duration(_SPANS[reach, side]) for reach, own in _OWN_TURN.items() if own == lasting), None)


def _length(scope: Scope, phrase: Phrase) -> Duration:
    """ "For 2 turns", "for the rest of the turn"."""
    if phrase.head in pronoun():
        period, rest = phrase.split(link("of"))
        if period is None or not is_period(period):
            raise Unreadable(phrase, f"{scope.quote(phrase)} is not a length of time")
        rest.only()
        return THIS_TURN if period.only(det("the", "this", "your")) in noun("turn") else _THIS_ROUND
    if phrase.find(det("this", "the")) and not phrase.find(_NEXT) and not phrase.head.plural:
        return THIS_TURN if phrase.only(det("this", "the")) in noun("turn") else _THIS_ROUND
    count = phrase.find(NUMBER) or phrase.find(det("a"))
    if count is None:
        raise _not_kept(scope, phrase)
    turns_each = 2 if phrase.only(count, det("the"), _NEXT) in noun("round") else 1
    periods = numbers.constant(count, ("",)).value if count in NUMBER else 1
    return Duration("turns", ex.Number(periods * turns_each))


def limit_of(uses: int, period: str) -> Limit:
    return Limit(uses, cast(Literal["turn", "round", "match"], period.replace("game", "match")))
