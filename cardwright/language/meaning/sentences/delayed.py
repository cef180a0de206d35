"""A trigger that an instruction sets up for later: "Until your next turn, when …"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Word, det, noun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.conditions import chances
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.nouns import anaphora
from cardwright.language.meaning.rules import apiece
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import answers, cues, flow, triggers
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import copied, implied, with_clause
from cardwright.language.syntax.tree import Phrase


def set_up(scope: Scope, cue: Cue) -> None:
    """What each player does on their own turn is one trigger for each of them."""
    if unit := _of_either_side(scope, cue):
        yours, theirs = (_on_turns_of(scope, cue, side) for side in ("you", "opponent"))
        scope.emit(st.If(ex.Matches(unit, (ex.Has("side", "you"),)), yours, theirs))
        return
    own = triggers.on_their_own_turn(scope, cue)
    if own is cue or scope.line.one_player or not _is_each_players(own):
        _set_up(scope, cue)
        return
    discourse = scope.discourse
    referents, known = discourse.referents, dict(discourse.referents)
    for side in ("you", "opponent"):
        discourse.named_players = frozenset()
        _set_up(replace(scope, line=replace(scope.line, one_player=side)), cue)
        referents.clear()
        referents.update(known)


def _its_owner(turn: Phrase) -> Word | None:
    """The "its" of "its owner's turn"."""
    is_owners = turn.head in noun("turn") and turn.owner and turn.owner.head in noun("owner")
    return turn.owner.find(det("its")) if is_owners and turn.owner else None


def _of_either_side(scope: Scope, cue: Cue) -> ex.Ref | None:
    """The unit of "on its owner's turn", if it has been picked and may be either player's."""
    phrases = cue.moment.nouns.first.phrases() if cue.moment and cue.moment.nouns else ()
    its = next(filter(None, map(_its_owner, phrases)), None)
    unit = its and anaphora.by_noun(scope, its, UNIT, lambda things: not things.plural)
    return unit.selector if unit and unit.side == "both" and isinstance(unit.selector, ex.Ref) else None


def _on_turns_of(scope: Scope, cue: Cue, side: str) -> tuple[st.Step, ...]:
    def sided(turn: Phrase) -> Phrase:
        if not (its := _its_owner(turn)):
            return turn
        if side == "you":
            return replace(turn, owner=None, words=(its._replace(value="your"), *turn.words))
        return replace(turn, owner=Phrase(implied("noun", "opponent", its)))

    inner = scope.nested()
    moment, body = copied((cue.moment, cue.body), sided)
    _set_up(inner, replace(cue, moment=moment, body=body))
    return tuple(inner.steps)


def _set_up(scope: Scope, cue: Cue) -> None:
    findings, duration = scope.findings, scope.duration
    if (timed := cues.timed(cue)) and (stated := timed.duration):
        duration = times.duration(scope, stated)
        clauses = tuple(clause.without(stated) for clause in cue.clauses)
        cue = replace(
            cue, clauses=clauses, body=tuple(with_clause(p, p.clause.without(stated)) for p in cue.body)
        )
    cancels, findings.cancels = findings.cancels, False
    with replace(scope, would=False, provided=None, states="never", duration=None).sealed() as inner:
        scope.discourse.sentence += 1
        inner, cue, once = triggers.read(inner, cue)
        if cue.is_whole_attack:
            raise Unreadable(cue, "this happens once for all the attackers", 'write "when a minion attacks"')
        flow.chain(inner, cue.body)
    made, events = answers.rules_of(inner, inner.steps, findings.cancels, cue), inner.events
    findings.cancels = cancels
    if duration is None and not once:
        is_turning = all(event.kind in ("turn start", "turn end") for event in events)
        once = not cue.repeats if cue.moment else is_turning and "when" in cue.words()
        if _is_each_players(cue):
            message = "this doesn't say for how long, so it is read as for the rest of the match"
            scope.warn(cue, "ambiguous", message, 'start with "Until your next turn," or "For 2 rounds,"')
        elif not (once or _ends_itself(cue, events, inner.steps) or _watches_a_pick(scope, events)):
            raise _endless(scope, cue)
    if cue.moment and "next" in cue.words() and events[0].kind == "turn end":
        # The end of this turn comes first, and is not the one meant.
        if events[0].player == "both":
            raise Unreadable(cue, "it isn't clear whose turn this is", 'write "your next turn"')
        duration = times.turn_of(events[0].player)
    start = len(scope.steps)
    for rule in made:
        if once:
            chances.check_unlimited(rule, cue)
        scope.emit(st.Apply(rule, duration or st.PERMANENT, once))
    apiece.share_out(replace(scope, clause=cue.clauses[0]), start)


def _is_each_players(cue: Cue) -> bool:
    phrases = cue.moment.nouns.first.phrases() if cue.moment and cue.moment.nouns else ()
    return any(phrase.head in noun("player") and phrase.find(det("each")) for phrase in phrases)


def _ends_itself(cue: Cue, events: tuple[ex.Event, ...], steps: list[st.Step]) -> bool:
    """What is set on one unit ends when that unit leaves play."""
    is_death = all(event.kind == "death" and isinstance(event.target, ex.Ref | ex.This) for event in events)
    is_on_one = all(isinstance(step, st.Damage | st.Heal) and isinstance(step.to, ex.Ref) for step in steps)
    return (is_death and isinstance(events[0].target, ex.Ref)) or (cue.repeats and is_on_one)


def _watches_a_pick(scope: Scope, events: tuple[ex.Event, ...]) -> bool:
    are_of_picks = all(
        isinstance(event.actor, ex.Ref) or isinstance(event.target, ex.Ref) for event in events
    )
    return are_of_picks and scope.dialect.defaults.watching == "while it is in play"


def _endless(scope: Scope, cue: Cue) -> Unreadable:
    opens = scope.line.heading.use == "activated" and not scope.steps and len(scope.blocks) == 1
    is_used = scope.line.heading.use != "automatic"
    message = (
        "an ability that is used by choice can't have a trigger"
        if is_used or not scope.line.heading.has_one_trigger
        else "this doesn't say for how long it is watched for"
    )
    return Unreadable(
        cue, message, scope.dialect.notation.trigger_help, "bad-prefix" if opens else "unreadable-text"
    )
