"""The conditions of Gems of War alone: which Storm is active."""

from cardwright.effects import expressions as ex
from cardwright.language.games.gow import events
from cardwright.language.lexing.words import COLOR, adjective, det, noun, post
from cardwright.language.meaning.conditions import counting, history
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    Adverb,
    Either,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList, Phrase

_STORMS = Several("a Storm", noun("storm"))
_ACTIVE = (Object(Wording("active", adjective("active"))), Adverb("in play"))


def _storm(scope: Scope, storms: NounList, colors: Phrase | None = None) -> ex.Condition:
    no = storms.first.find(det("no"))
    kinds: list[str] = []
    for phrase in storms.each():
        named, rest = ([], phrase) if colors else causes.storm_kinds(phrase)
        if rest.only(no, det("a", "any", "the"), adjective("active", "current"), post("in play")) not in noun(
            "storm"
        ):
            raise Leftover(phrase.head)
        kinds += named
    if colors:
        kinds, rest = causes.storm_kinds(colors)
        rest.only()
    active = ex.StormActive(tuple(sorted(kinds)))
    return ex.Not(active) if no else active


CONDITIONS = (
    Frame(
        "be",
        _storm,
        "If a Red Storm is active, draw a card.",
        storms=Subject(_STORMS),
        _state=Either(*_ACTIVE),
    ),
    Frame(
        "be",
        _storm,
        "If the Storm is Red, draw a card.",
        storms=Subject(_STORMS),
        colors=Object(One("COLOR", COLOR)),
    ),
    Frame(
        ("be", "have", "control"),
        _storm,
        "If there is a Storm, draw a card.",
        _who=Either(counting.THERE, Subject(Filler("PLAYER", players.is_player, players.side))),
        storms=Object(_STORMS),
        _state=Either(*_ACTIVE, default=None),
    ),
    history.looking_back(events.EVENTS, "If an ally stepped up this turn, draw a card."),
)
