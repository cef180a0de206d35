"""Sentences about when an ability may be used, or its card played, and not about what it does."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects.abilities import Spell
from cardwright.language.binder import conditions, flow, players, times
from cardwright.language.binder.scope import ONE, Scope
from cardwright.language.binder.segments import Segment
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Word

_PHASES = tuple(
    f"{whose}phase {which}" for whose in ("", "your ") for which in ("1", "2", "3", "1 2", "2 3", "1 3")
)


def _is_this(group: Group) -> bool:
    return group.first.head.value in ("this", "self") or group.first.find("det", "this") is not None


def _read_self(clause: Clause) -> bool:
    """Read a verb that is done to this card or this ability, with its auxiliaries."""
    subject, named = clause.subject, clause.peek_object(lambda p: not times.is_time(p))
    if subject and not (_is_this(subject) or subject.first.head.value == "you"):
        return False
    if named and named.group and not _is_this(named.group):
        return False
    for group in (subject, named and named.take().group):
        if group:
            group.first.head.use()
            group.first.take("det", "this")
    assert clause.verb is not None
    clause.verb.use()
    clause.take_aux("can", "may")
    clause.take_aux("only")
    clause.take_aux("be")
    return True


def is_about_use(scope: Scope, segments: list[Segment], limit: Word | None) -> bool:
    """ "Once per round.", "Use only during your opponent's turn."."""
    clause = segments[0].clause
    is_this = clause.has_aux("be") or (clause.peek_object() and scope.heading.prefix is not None)
    test = (
        segments[1].clause.sub
        if len(segments) == 2 and segments[1].sub in ("if", "unless", "while")
        else None
    )
    if (
        clause.action in ("activate", "cast")
        and is_this
        and test
        and clause.has_aux("can't")
        and _read_self(clause)
    ):
        # "Can't be used if" is "Use unless".
        clause.take_aux("can't")
        test.value = "if" if test.value == "unless" else "unless"
    elif (
        clause.action in ("activate", "cast")
        and not clause.has_aux("can't")
        and not clause.has_adverb("when played")
    ):
        if not _read_self(clause):
            return False
    elif not (
        (limit or clause.has_adverb(*_PHASES))
        and not clause.verb
        and all(a.word and a.word.value in ("only", *_PHASES) for a in clause.open())
        and len(segments) == 1
    ):
        return False
    for segment in segments:
        segment.take_join()
        _timing(scope, segment)
    return True


def _timing(scope: Scope, segment: Segment) -> None:
    clause = segment.clause
    only = clause.adverb("only") or clause.has_aux("only")
    _phase(scope, clause)
    is_state = clause.action in ("be", "have", "control")
    if clause.sub and (segment.sub in flow.CONDITIONS or (segment.sub == "when" and is_state)):
        clause.sub.use()
        with scope.setting(pure=True):
            condition = _attack_under_way(scope, clause) or conditions.condition_of(scope, segment.clauses)
        scope.require(conditions.negated(condition) if segment.sub == "unless" else condition)
    elif clause.adverb("any time"):
        scope.any_turn = True
    elif phase := clause.prep("during", "in", test=lambda p: p.is_noun("phase") and p.find("det", "any")):
        phase.first.head.use()
        phase.first.take("det", "any")
        scope.any_turn = True
    elif turn := clause.prep("during", "on", "of", test=lambda p: p.is_noun("turn")):
        side = times.whose_turn(scope, turn.first) or (turn.first.take("det", "any") and "both")
        scope.any_turn = side != "you"
        if side and side != "both" and (only or side == "you"):
            scope.require(ex.TurnOf(side))


def _attack_under_way(scope: Scope, clause: Clause) -> ex.Condition | None:
    """ "While your opponent is attacking", which names a moment of their turn."""
    subject = clause.subject
    state = clause.peek_object(
        lambda phrase: phrase.head.means("adjective", "attacking") and not phrase.words
    )
    if (
        not (state and state.group and subject and clause.verb and players.is_player(scope, subject.first))
        or clause.next
    ):
        return None
    state.take()
    state.group.first.head.use()
    clause.verb.use()
    side = players.side(scope, subject)
    scope.any_turn = scope.any_turn or (
        side != "you" and clause.sub is not None and clause.sub.value != "unless"
    )
    return ex.Compare(ex.Count(ex.Units(side, (ex.State("attacking"),))), ">=", ONE)


def _phase(scope: Scope, clause: Clause) -> None:
    if word := clause.adverb(*_PHASES):
        clause.adverb("only")
        scope.require(ex.InPhase(tuple(int(part) for part in word.value.split() if part.isdigit())))
        if word.value.startswith("your"):
            scope.require(ex.TurnOf("you"))


def is_about_cost(scope: Scope, segments: list[Segment]) -> bool:
    """ "This spell costs 1 less if you control a Witch"."""
    mains = [segment.clause for segment in segments if segment.kind == "main"]
    if len(mains) != 1 or mains[0].action != "cost" or "spell kinds" in scope.dialect.lacks:
        return False
    subject = mains[0].subject
    return isinstance(scope.heading.prefix, Spell) and (subject is None or _is_this(subject))


def opening_phase(scope: Scope, segments: list[Segment]) -> None:
    """A phase that covers all of an ability's first sentence says when the ability is used."""
    if segments[0].kind == "front" or len(segments) == 1:
        _phase(scope, segments[0].clause)


def play_terms(scope: Scope, segments: list[Segment]) -> rules.PlayTerms | None:
    """ "Can only be played if you control a Witch", "To play this minion, discard a card"."""
    if scope.heading.prefix is not None:
        return None
    if segments[0].clause.adverb("to play") or segments[-1].clause.adverb("to play"):
        with scope.setting(states="never"), scope.sealed_block() as price:
            flow.chain(scope, segments)
        if not price:
            raise Unreadable(segments[0], f"{scope.quote(segments[0])} doesn't say what it costs")
        return rules.PlayTerms(None, tuple(price))
    clause, test = segments[0].clause, segments[-1]
    names_it = clause.has_aux("be") or clause.peek_object()
    if len(segments) != 2 or clause.action != "play" or test.sub not in flow.CONDITIONS or not names_it:
        return None
    if segments[0].kind != "main" or not _read_self(clause):
        return None
    is_barred = (clause.take_aux("can't") is not None) != (test.sub == "unless")
    clause.adverb("only")
    test.take_join()
    assert test.clause.sub is not None
    test.clause.sub.use()
    with scope.setting(pure=True):
        condition = conditions.condition_of(scope, test.clauses)
    return rules.PlayTerms(conditions.negated(condition) if is_barred else condition)
