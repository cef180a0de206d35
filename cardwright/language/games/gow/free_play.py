"""Cards that cost no AP to play, and AP that is given back."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, TAG, adjective, contact, det, done, noun, pronoun
from cardwright.language.meaning.discourse import NONE, Want
from cardwright.language.meaning.frames import (
    Adverb,
    Aux,
    Filler,
    Frame,
    Object,
    Patient,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import targets
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import gain_lists, gains, roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList, Phrase


def _is_card(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun("card", "troop", "weapon", "skull gem") | TAG and not phrase.find(det("this"))


def _waive(scope: Scope, cards: NounList, time: lasting.Time) -> None:
    which, played = cards.first.find(adjective("first", "next")), cards.members[-1].qualifier(contact("play"))
    if played and played.phrase and played.phrase.only() not in pronoun("you"):
        raise Leftover(played)
    members = [phrase.without(played) for phrase in cards.members]
    members[0] = members[0].without(which, det("the") if which else None)
    named = targets.pool(scope, replace(cards, members=tuple(members)), Want(("card",), zone="hand")).selector
    if (
        not isinstance(named, ex.Cards)
        or isinstance(named.player, ex.Owner)
        or (played and named.player != "you")
    ):
        raise scope.misfit()
    is_first = which in adjective("first")
    if is_first != (scope.period == "turn") or (is_first and scope.states == "never"):
        raise scope.misfit('write, say, "The first Troop you play each turn costs no AP"')
    if which in adjective("next") and scope.states != "never":
        raise scope.misfit('write, say, "The first Troop you play each turn costs no AP"')
    inner = scope.nested()
    lasting.put(inner, None, [rules.FreePlay(named.player, named.where)], time, which in adjective("next"))
    none_yet = ex.Compare(ex.Tally(ex.Event("play", target=named)), "=", NONE)
    scope.emit(*([st.If(none_yet, tuple(inner.steps))] if is_first else inner.steps))


def _read_no_ap(scope: Scope, nouns: NounList) -> None:
    phrase = nouns.one()
    none = phrase.find(det("no")) or (
        (number := phrase.find(NUMBER)) and not number.number and not number.form
    )
    if bool(none) == bool(scope.clause.find_aux("don't")):
        raise scope.misfit('write "costs no AP"')
    phrase.only(det("no"), NUMBER if none else det("any", "a"))


def _refund(scope: Scope) -> st.Step:
    return st.ChangeResource("you", "ap", "gain", ex.EventAmount())


def _has_paid(scope: Scope) -> bool:
    """Whether the trigger is your playing of a card. That event's amount is the AP that it cost."""
    return bool(scope.events) and all(
        event.kind == "play" and getattr(event.target, "side", getattr(event.target, "player", "")) == "you"
        for event in scope.events
    )


_CARDS = Several("CARDS", _is_card)
_TO_PLAY = Adverb("to play", default=None)

FRAMES = (
    Frame(
        ("cost", "need"),
        _waive,
        "Your next Troop costs no AP this turn.",
        cards=Subject(_CARDS),
        time=lasting.TIME,
        _not=Aux("don't", default=None),
        _ap=Object(Filler("no AP", noun("ap"), _read_no_ap)),
        _play=_TO_PLAY,
    ),
    Frame(
        "be",
        _waive,
        "Your Goblins are free to play this turn.",
        cards=Subject(_CARDS),
        time=lasting.TIME,
        _free=Adverb("free"),
        _play=_TO_PLAY,
    ),
    Frame(
        "refund",
        _refund,
        "When you play a Goblin, refund the AP.",
        when=_has_paid,
        _doer=roles.DOER,
        _ap=Patient(Wording("the AP", noun("ap"), det("the", "its", "that"), done("spend"))),
    ),
    Frame(
        "refund",
        gains.change,
        "Refund 1 AP.",
        goods=Object(gain_lists.Goods("gain", lambda scope, p: p.head in noun("ap") and p.find(NUMBER))),
    ),
)
