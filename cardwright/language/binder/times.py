"""Phrases about turns: how long something lasts, and the moments that trigger an ability."""

from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects.steps import PERMANENT, THIS_TURN, Duration, Span
from cardwright.language.binder import amounts, players, references
from cardwright.language.binder.scope import NONE, UNIT, Scope, other_side
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Phrase

_SPANS: dict[tuple[str, ex.Side], Span] = {
    ("until", "you"): "until your turn",
    ("until", "opponent"): "this turn",
    ("through", "you"): "through your turn",
    ("through", "opponent"): "through opponent's turn",
    ("during", "you"): "during your turn",
    ("during", "opponent"): "during opponent's turn",
}


_OWN_TURN: dict[str, Duration] = {
    kind: Duration(_SPANS[kind, "you"], NONE) for kind in ("until", "through", "during")
}
"""Stand-ins for "its next turn", of a unit that may be on either side."""


def is_period(phrase: Phrase) -> bool:
    return phrase.is_noun("turn", "round")


def _edge(phrase: Phrase) -> tuple[str, Phrase] | None:
    """ "The end of your turn" as `end` and the turn."""
    link = phrase.qualifier("link", "of")
    if phrase.is_noun("start", "end") and link and link.phrase and is_period(link.phrase):
        return phrase.head.value, link.phrase
    return None


def _use_edge(phrase: Phrase) -> None:
    phrase.head.use()
    phrase.take("det", "the")
    phrase.detach("of")


def is_time(phrase: Phrase) -> bool:
    return is_period(phrase) or _edge(phrase) is not None


def whose_turn(scope: Scope, period: Phrase, subject: ex.Side | None = None) -> ex.Side | None:
    period.head.use()
    period.take("det", "the")
    period.take("adjective", "allied")
    for lead in period.leads:
        if lead.value == "each":
            lead.use()
    if (word := period.find("det", "its", "their", "his")) and (word.value == "its" or not scope.last_player):
        side = subject if subject and word.use() else references.pronoun(scope, word, UNIT).side
        if side == "both":
            raise Unreadable(
                period, "it isn't clear whose turn this is", 'write "your" or "your opponent\'s"'
            )
        return side
    owner = players.possessor(scope, period)
    if isinstance(owner, ex.Owner):
        raise Unreadable(period, "it isn't clear whose turn this is", 'write "your" or "your opponent\'s"')
    return owner


def _is_duration(argument: Argument) -> bool:
    word, group = argument.word, argument.group
    if group is None:
        return word is not None and word.value in ("permanently", "while in play")
    phrase, link = group.first, word.value if word else ""
    if link == "until":
        return is_time(phrase)
    if link == "for":
        return is_period(phrase) or phrase.head.means("pronoun", "the rest")
    specific = phrase.find("det", "this") or phrase.find("adjective", "next")
    return link in ("", "on", "during", "in") and is_period(phrase) and specific is not None


def has_duration(clause: Clause) -> bool:
    return any(_is_duration(argument) for argument in clause.open())


def duration(scope: Scope, clause: Clause, subject: ex.Side | None = None) -> Duration | None:
    """The duration that a clause states. `subject` is whose "next turn" it would be."""
    argument = next((a for a in clause.open() if _is_duration(a)), None)
    if argument is None:
        return None
    argument.take()
    if clause.back and (last := clause.back[-1].word) and last.value == "only" and not clause.back[-1].group:
        clause.adverb("only")
    if argument.group is None:
        return (
            PERMANENT if argument.word and argument.word.value == "permanently" else Duration("while in play")
        )
    phrase, link = argument.group.first, argument.word.value if argument.word else ""
    if link == "for":
        return _length(scope, phrase)
    edge, period = _edge(phrase) or ("", phrase)
    if edge:
        _use_edge(phrase)
    is_next = period.take("adjective", "next")
    period.take("det", "this")
    if subject == "both" and is_next and period.head.value == "turn" and _takes_own(period):
        return _OWN_TURN["through" if edge == "end" else "until" if link == "until" else "during"]
    side = whose_turn(scope, period, subject)
    if period.head.value == "round":
        if (edge == "end" or link != "until") and not is_next:
            return Duration("this round")
        if link == "until" and edge != "end" and is_next and side != "opponent":
            return Duration("until your turn")
        raise Unreadable(
            argument, f"{scope.quote(argument)} is not a duration that the engine keeps", "count in turns"
        )
    if not is_next and side in (None, "you") and (edge == "end" or link != "until"):
        return THIS_TURN
    side = side or (subject if link != "until" else None)
    kind = "through" if edge == "end" else "until" if link == "until" else "during"
    if (kind, side) not in _SPANS or side is None:
        raise Unreadable(
            argument,
            "it isn't clear whose turn this is",
            'write "your next turn" or "your opponent\'s next turn"',
        )
    return Duration(_SPANS[kind, side])


def _takes_own(period: Phrase) -> bool:
    """Read the "its" or "its owner's" of a turn."""
    holder = period.owner if period.owner and period.owner.is_noun("owner") else period
    if not (holder.take("det", "its") or (holder is not period and holder.take("det", "their"))):
        return False
    holder.head.use()
    period.head.use()
    return True


def turn_of(side: ex.Side) -> Duration:
    """During the next turn of a unit's side."""
    return _OWN_TURN["during"] if side == "both" else Duration(_SPANS["during", side])


def for_side(lasting: Duration, side: ex.Side) -> Duration | None:
    """What a stand-in for "its next turn" comes to for one side's units; None if it is no stand-in."""
    return next((Duration(_SPANS[kind, side]) for kind, own in _OWN_TURN.items() if own == lasting), None)


def _length(scope: Scope, phrase: Phrase) -> Duration:
    """ "For 2 turns", "for the rest of the turn"."""
    if phrase.head.cls == "pronoun":
        period = phrase.detach("of")
        if period is None or not is_period(period):
            raise Unreadable(phrase, f"{scope.quote(phrase)} is not a length of time")
        phrase.head.use()
        period.take("det", "the", "this", "your")
        return THIS_TURN if period.head.use().value == "turn" else Duration("this round")
    if phrase.find("det", "this", "the") and not phrase.find("adjective", "next") and not phrase.head.plural:
        phrase.take("det")
        return THIS_TURN if phrase.head.use().value == "turn" else Duration("this round")
    number = phrase.find("number")
    if not (number or phrase.take("det", "a")):
        raise Unreadable(
            phrase, f"{scope.quote(phrase)} is not a duration that the engine keeps", "count in turns"
        )
    phrase.head.use()
    phrase.take("det", "the")
    phrase.take("adjective", "next")
    count = amounts.constant(number, ("",)).value if number else 1
    return Duration("turns", ex.Number(count * (2 if phrase.head.value == "round" else 1)))


def moment(clause: Clause) -> Argument | None:
    """The argument that makes a clause a trigger: "at the start of your turn", "on death", "each turn"."""
    for argument in clause.open():
        word, group = argument.word, argument.group
        if group is None:
            if word and (
                word.value == "draw phase" or (word.value == "buried" and clause.action == "return")
            ):
                return argument
            continue
        phrase, link = group.first, word.value if word else ""
        if link in ("at", "on") and (
            _edge(phrase) or phrase.is_noun("death", "play", "kill") or phrase.head.means("stat", "attack")
        ):
            return argument
        every = link == "for each" or (link in ("", "on") and (phrase.find("det", "each") or phrase.leads))
        if every and is_period(phrase):
            return argument
    return None


def moment_event(scope: Scope, argument: Argument) -> tuple[ex.Event, Literal["next", "every"]]:
    argument.take()
    phrase = argument.group.first if argument.group else None
    if argument.word and argument.word.value == "draw phase":
        # The Passive Phase follows the Draw/Pool Phase at once.
        return ex.Event("passive phase", player="you"), "every"
    if phrase is None or not is_time(phrase):
        kind = phrase.head.use().value if phrase else "death"
        if phrase:
            phrase.take("det", "my", "its")
        scope.mention(scope.this, argument)
        scope.mentions[-1].position = -1
        if (
            phrase
            and kind == "death"
            and (whose := phrase.take("noun", "enemy", "ally") or phrase.take("adjective", "allied"))
        ):
            return ex.Event(
                "death", target=ex.Units("opponent" if whose.value == "enemy" else "you")
            ), "every"
        if kind == "kill":
            return ex.Event("death", actor=scope.me(argument).selector), "every"
        if kind == "attack":
            if phrase:
                phrase.take("det", "each")
            return ex.Event("attack", actor=scope.me(argument).selector), "every"
        return ex.Event("death" if kind == "death" else "play", target=ex.This()), "every"
    edge, period = _edge(phrase) or ("", phrase)
    if edge:
        _use_edge(phrase)
    once = period.take("adjective", "next") or period.take("det", "this")
    every = period.take("det", "each")
    side = whose_turn(scope, period)
    if (
        not edge
        and side is None
        and scope.heading.untriggered
        and scope.heading.untriggered.kind != "directions"
    ):
        return scope.heading.untriggered, "every"
    if period.head.value == "round":
        # A player's round runs from the start of their turn to the end of the opponent's.
        side = other_side(side or "you") if edge == "end" else side or "you"
    if side is None:
        is_under_way = scope.heading.use == "activated" or (edge == "end" and scope.events)
        side = "both" if edge and (every or once or is_under_way) else "you"
    if side == "both" and period.head.value == "turn":
        side = scope.one_player or side
    return ex.Event("turn end" if edge == "end" else "turn start", player=side), "next" if once else "every"
