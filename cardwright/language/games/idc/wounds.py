"""Damage that can't be prevented or healed, or that ignores immunities."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import Word, det, noun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import Aux, Frame, Object, Subject, Wording
from cardwright.language.meaning.nouns import owners
from cardwright.language.meaning.rules import damage_kinds, lasting
from cardwright.language.meaning.rules.changes import Changed
from cardwright.language.meaning.rules.damage_kinds import Damage, Hits
from cardwright.language.meaning.rules.lasting import BE, CANT
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import implied
from cardwright.language.syntax.tree import Phrase

_THAT_TURN = Wording("that turn", noun("turn"), det("that"))


def _dealt(scope: Scope, hits: Hits) -> ex.Event:
    """The damage that some units deal. "Its damage can't be healed" could be the damage that it has."""
    phrase = hits.nouns.one()
    if scope.clause.action != "heal" and (phrase.owner or phrase.find(det("its", "his"))):
        dealer, rest = owners.possessor(scope, phrase, UNIT)
        event, rest = causes.damage_kind(scope, rest, ex.Event("damage", dealer and dealer.selector))
        rest.only()
        return damage_kinds.narrowed(scope, hits, event)
    if not (phrase.qualifiers or hits.sources or hits.victims or phrase.find(det("all"))):
        raise Unreadable(
            phrase, f"this doesn't say which {scope.quote(phrase.head)}", 'add "dealt by this minion"'
        )
    every = replace(phrase, words=(implied("det", "all", phrase), *phrase.words))
    return damage_kinds.described(scope, every, hits)


def _is_this_hit(scope: Scope, phrase: Phrase) -> bool:
    return bool(phrase.find(det("this", "that", "the"))) and not phrase.qualifiers


def _mark_last_hit(scope: Scope, hits: Hits, change: st.Mark) -> None:
    """ "This damage can't be healed" is said of the one hit before it."""
    hits.nouns.one().only(det("this", "that", "the"))
    blows = [at for at, step in enumerate(scope.steps) if isinstance(step, st.Damage)]
    dealt = [step for step in walk(tuple(scope.steps)) if isinstance(step, st.Damage)]
    if len(blows) != 1 or len(dealt) != 1 or any(hits[1:3]) or hits.spared:
        raise scope.misfit('write, say, "Damage dealt by this minion can\'t be healed"')
    if hits.time and (change != "unhealable" or times.duration(scope, hits.time) != st.THIS_TURN):
        raise Leftover(hits.time)
    mark: st.Mark = "unhealable this turn" if hits.time else change
    scope.steps[blows[0]] = replace(dealt[0], marks=(*dealt[0].marks, mark))


def _mark(scope: Scope, hits: Hits, that_turn: Word | None = None) -> None:
    if _is_this_hit(scope, hits.nouns.first) and not that_turn:
        _mark_last_hit(scope, hits, "unhealable" if scope.clause.action == "heal" else "unpreventable")
        return
    event, time = _dealt(scope, hits), hits.time
    change: rules.Change = "unpreventable" if scope.clause.action != "heal" else "unhealable"
    if change == "unhealable" and (time or scope.duration or that_turn):
        # The time is that for which the wound stays open.
        if time and times.duration(scope, time) != st.THIS_TURN:
            raise Leftover(time)
        is_for_the_turn = time or that_turn or scope.duration == st.THIS_TURN
        change = "unhealable this turn" if is_for_the_turn else change
        time = time if scope.states == "never" else None
    damage_kinds.modify(scope, event, Changed(change), time)


def _pierce(scope: Scope, hits: Hits) -> None:
    event = _dealt(scope, hits)
    if event.actor is None or event != ex.Event("damage", event.actor):
        raise scope.misfit('write, say, "This minion ignores immunities"')
    lasting.put(scope, None, [rules.Permission(event.actor, "ignore immunity")], hits.time)


def _names_its_dealer(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun("damage") and bool(phrase.qualifiers or scope.clause.find_after("from", "by"))


_HITS = Subject(Damage("DAMAGE", noun("damage")))

FRAMES = (
    Frame(
        ("prevent", "reduce"),
        _mark,
        "Damage dealt by this minion can't be prevented.",
        hits=_HITS,
        _cant=CANT,
        _be=BE,
    ),
    Frame(
        "heal",
        _mark,
        "Damage dealt by this minion can't be healed.",
        hits=_HITS,
        _cant=CANT,
        _be=Aux("be", default=None),
        that_turn=Object(_THAT_TURN, None),
    ),
    Frame(
        "ignore",
        _pierce,
        "Damage dealt by this minion ignores immunities.",
        hits=Subject(Damage("DAMAGE", _names_its_dealer)),
        _immunities=Object(Wording("immunities", noun("immunity"), det("all", "any"))),
    ),
)
