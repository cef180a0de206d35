"""Magic that is kept from one round to the next."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import adjective, det
from cardwright.language.meaning.amounts import measures, numbers, times
from cardwright.language.meaning.frames import After, Filler, Frame, One, Subject
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax.tree import Phrase


def _keep(scope: Scope, magic: Phrase, time: Time) -> None:
    owner, rest = players.possessor(scope, magic)
    most = numbers.number_in(rest)
    rest.only(most, adjective("current"), det("all", "any"))
    if isinstance(owner, ex.Owner):
        raise scope.misfit()
    amount = numbers.constant(most, ("", "up to")) if most else ex.Everything()
    once = times.turn_of("opponent" if owner == "opponent" else "you") if scope.states == "never" else None
    scope.apply(
        rules.Allowance(owner or "you", "kept magic", "more", amount), times.duration(scope, time) or once
    )


_NEXT_ROUND = Filler(
    "the next round",
    lambda scope, phrase: times.is_period(phrase) and phrase.find(adjective("next")),
    lambda scope, nouns: nouns.one().only(adjective("next"), det("the", "your", "their")),
)

FRAMES = (
    Frame(
        "carry over",
        _keep,
        "Up to 2 of your unused magic carries over to the next round.",
        magic=Subject(
            One("your magic", lambda scope, phrase: measures.resource_named(scope, phrase) == "magic")
        ),
        _to=After(("to", "into"), _NEXT_ROUND, None),
        time=TIME,
    ),
)
