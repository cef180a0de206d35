"""Verbs that put cards into play: summon, revive and play."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    LABEL,
    NUMBER,
    PAIR,
    Word,
    adjective,
    det,
    link,
    noun,
    post,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import ONE, Outcome, Things, Want
from cardwright.language.meaning.frames import Adverb, After, Aux, Every, Frame, Object, One, Wording
from cardwright.language.meaning.frames.slots import REQUIRED
from cardwright.language.meaning.loops import on_each
from cardwright.language.meaning.nouns import kinds
from cardwright.language.meaning.nouns.selectors import filters_of, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import gains, roles
from cardwright.language.meaning.verbs.objects import Moved, Named, at_hand
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import as_list
from cardwright.language.syntax.tree import Phrase


def _is_known(phrase: Phrase) -> bool:
    return phrase.head in pronoun() | LABEL | noun("subject", "victim") or bool(
        phrase.find(det("this", "that"))
    )


def _is_a_gift(phrase: Phrase) -> bool:
    """ "+1/+1", "+3 Armor", "3 extra Armor"."""
    number = phrase.find(NUMBER)
    is_added = number and (number.form == "+" or (not number.form and phrase.find(adjective("extra"))))
    return phrase.head in PAIR or bool(phrase.head in stat() and is_added)


class Entering(After):
    """In "summon it with 1 Life" the Life is set; in "a Troop with 3 or less Life" it is sought."""

    def __init__(self, default: object = None) -> None:
        super().__init__(("with", "at"), One("STAT", stat() | PAIR), default, lifts=True)

    def _detached(self, scope: Scope, phrase: Phrase) -> tuple[Phrase, Phrase] | None:
        if not kinds.is_thing(scope, phrase):
            return super()._detached(scope, phrase)
        value, rest = phrase.split(link("with"))
        if value and _is_a_gift(value):
            return value, rest
        if value is None or value.head not in stat():
            return None
        number = value.find(NUMBER)
        is_revived_to = scope.clause.action == "revive" and number and not number.form
        return (value, rest) if is_revived_to or _is_known(phrase) or value.leads else None


def _card(scope: Scope, what: Named) -> Things:
    if (
        what.nouns is None
        and scope.clause.action == "revive"
        and scope.events == (ex.Event("death", target=ex.This()),)
    ):
        return scope.this
    last = what.nouns.members[-1] if what.nouns and what.nouns is not scope.clause.shared else None
    if last and last.head in noun(scope.dialect.leader):
        raise Unreadable(
            last, f"a {scope.dialect.printed(scope.dialect.leader)} is in play for the whole match"
        )
    zone: ex.Zone = "discard" if scope.clause.action in ("revive", "return") else "hand"
    want = Want(("card", "unit") if last and _is_known(last) else ("card",), zone=zone)
    return roles.check_can_move(scope, what.pick(scope, want, at_hand(scope, what)))


def _arrive(scope: Scope, step: st.Step, card: Things, entering: Phrase | None) -> None:
    discourse, unit = scope.discourse, replace(card, kind="unit", side="you", dead=False)
    scope.emit(step)
    discourse.outcomes.append(Outcome(scope.clause.action, "", -1, unit, True))
    if not card.is_self:
        discourse.mentions[:] = [
            replace(m, things=unit) if m.things.selector == card.selector else m for m in discourse.mentions
        ]
    if entering and _is_a_gift(entering):
        gains.grant(replace(scope, states="never", duration=st.PERMANENT), as_list(entering), unit)
    elif entering:
        scope.emit(start_with(scope, unit, entering))


def start_with(scope: Scope, unit: Things, phrase: Phrase) -> st.Step:
    """ "With 1 Life", "with half its Life"."""
    name, rest = phrase.head.value, phrase.without(det("its", "their"), post("remaining"))
    if full := rest.find(adjective("full")):
        rest.only(full)
        return st.Heal(unit.selector, name, ex.Everything())
    amount, rest = numbers.printed_count(scope, rest, ("",))
    if amount is None:
        amount, rest = numbers.share(
            scope, rest, ex.Stat("maximum" if name == scope.dialect.life else name, unit.selector)
        )
    if amount is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    rest.only()
    return on_each(scope, st.ChangeStat(unit.selector, name, "set", amount), unit)


def summon(scope: Scope, what: Named, entering: Phrase | None) -> None:
    card = _card(scope, what)
    last = scope.steps[-1] if scope.steps else None
    if isinstance(last, st.Choose) and ex.Ref(last.var) == card.selector:
        # The choice offers only cards that can be summoned.
        where = filters_of(last.among.parts[0] if isinstance(last.among, ex.Together) else last.among)
        if not any(isinstance(f, ex.Has) and f.aspect in ("type", "card") for f in where):
            scope.steps[-1] = replace(last, among=subset(last.among, [ex.Has("type", scope.dialect.fighter)]))
    _arrive(scope, st.Summon(card.selector), card, entering)


def _bring_back(scope: Scope, what: Named, entering: Phrase) -> None:
    """ "Bring back a minion from your discard pile with 1 health" can only be into play."""
    has_died = {event.kind for event in scope.events} == {"death"} and not scope.would
    is_buried = what.source and what.source.first.head in noun("discard")
    if not (has_died or is_buried or scope.clause.find_adverb("back")):
        raise Unreadable(scope.clause, "this doesn't say where it goes", 'add "to play"')
    summon(scope, what, entering)


def _play(scope: Scope, what: Named, entering: Phrase | None) -> None:
    more = None
    if what.nouns and what.direct(scope):
        last = what.nouns.members[-1]
        more = last.find(adjective("more", "extra"))
        # "Another card" is one more than the turn allows, whichever it is.
        another = last.find(det("another")) if last.head in noun("card") else None
        if more or another:
            article = (Word("det", "a", another.start, another.end),) if another else ()
            last = last.without(more, another)
            members = (*what.nouns.members[:-1], replace(last, words=(*article, *last.words)))
            what = replace(what, nouns=replace(what.nouns, members=members))
    card = _card(scope, what)
    if more and scope.steps and isinstance(choice := scope.steps[-1], st.Choose):
        # "Two more cards" raises a limit: playing one of them is allowed.
        scope.steps[-1] = replace(choice, up_to=choice.up_to or choice.count != ONE)
    _arrive(scope, st.Play(card.selector), card, entering)


ARRIVES = {
    "what": Moved(lambda scope: Named()),
    "_doer": roles.DOER,
    "_be": Aux("be", default=None),
    "_how": Every(Adverb("free", "back")),
}

FRAMES = (
    Frame(
        ("summon", "revive"),
        summon,
        "Summon a Troop from your hand.",
        None,
        entering=Entering(),
        **ARRIVES,
    ),
    Frame(
        ("put", "return", "add", "move", "retrieve"),
        summon,
        "Put a minion from your hand into play.",
        None,
        entering=Entering(),
        _play=After(("into", "to", "in", "on"), Wording("play", noun("play"), post("yours"))),
        **ARRIVES,
    ),
    Frame(
        "return",
        _bring_back,
        "Bring back a minion from your discard pile with 1 health.",
        None,
        entering=Entering(REQUIRED),
        **ARRIVES,
    ),
    Frame(
        "play",
        _play,
        "Play a card from your hand for free.",
        None,
        entering=Entering(),
        _now=Object(Wording("this turn", noun("turn"), det("this")), None),
        **ARRIVES,
    ),
)
