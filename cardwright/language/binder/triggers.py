"""Finds a sentence's trigger, wherever it stands, and binds what answers it."""

from dataclasses import dataclass, replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, chances, events, flow, references, rewording, times
from cardwright.language.binder.scope import THIS_EVENT, Scope
from cardwright.language.binder.segments import TRIGGER_WORDS, Segment
from cardwright.language.binder.variables import variables_read, variables_set
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Located, Phrase, Word

_AFTER_ATTACKING = ("unblocked", "block", "death", "damage")


@dataclass(slots=True)
class Trigger:
    """A trigger as written: a "when" clause, or a moment."""

    segment: Segment
    moment: Argument | None
    body: list[Segment]

    @property
    def start(self) -> int:
        return (self.moment or self.segment).start

    @property
    def end(self) -> int:
        return (self.moment or self.segment).end

    @property
    def word(self) -> Word | None:
        return None if self.moment else self.segment.clause.sub


def _is_income(scope: Scope, clause: Clause) -> bool:
    """ "Generates 1 less magic each round" is a lasting state, and no trigger."""
    argument = clause.peek_object(
        lambda phrase: amounts.resource_named(scope, phrase) in scope.dialect.resources
    )
    phrase = argument.group.first if argument and argument.group else None
    is_change = phrase and (phrase.find("adjective", "more", "less", "extra") or phrase.find("det", "no"))
    return phrase is not None and bool(is_change or clause.peek("instead of"))


def _is_most_damage(phrase: Phrase) -> bool:
    number = phrase.find("number")
    return phrase.is_noun("damage") and number is not None and number.form in ("<=", ">")


def _is_future(segment: Segment) -> bool:
    """ "If it would die" and "if it dies this turn" are triggers, and not conditions."""
    clause = segment.clause
    if segment.sub != "if" or clause.verb is None:
        return False
    if clause.action == "cast" and not clause.verb.form and not clause.aux:
        # "If you cast a spell this turn" looks back.
        return False
    is_present = clause.verb.form != "past" or any(
        word.value == "be" and word.form != "past" for word in clause.aux
    )
    happens = clause.action not in ("be", "have", "control") and not clause.has_aux(
        "have", "did", "didn't", "don't", "not"
    )
    return clause.has_aux("would") or (is_present and happens and times.has_duration(clause))


def _is_event(segment: Segment) -> bool:
    """ "If this Troop dies", with no instruction before it, is a trigger."""
    clause = segment.clause
    if (
        segment.sub != "if"
        or clause.verb is None
        or clause.has_aux("have", "did", "didn't", "don't", "not", "can", "can't")
    ):
        return False
    is_hit = clause.action == "damage" and clause.peek("by") is not None and not times.has_duration(clause)
    if clause.has_aux("be") or (is_hit and clause.subject is None):
        happens = is_hit or clause.action in ("destroy", "attack", "heal", "play", "target")
        return happens and all(word.form != "past" for word in clause.aux)
    if clause.action == "cast" and not clause.verb.form and times.has_duration(clause):
        return False
    return clause.verb.form in ("", "s") and clause.action not in ("be", "have", "control")


def _is_state(segment: Segment) -> bool:
    """ "When this Troop has 3 or less Life" means "while"."""
    return all(
        clause.action in ("have", "control")
        or (clause.action == "be" and not clause.peek_object())
        or (not clause.verb and clause.peek_object(lambda phrase: phrase.head.cls == "adjective"))
        for clause in segment.clauses
    )


def own_trigger_at(segments: list[Segment]) -> int | None:
    """Where a last clause with its own trigger starts: "…, then dies at the end of the turn"."""
    mains = [at for at, segment in enumerate(segments) if segment.kind == "main"]
    if len(mains) < 2 or mains[0] != 0:
        return None
    at, before = mains[-1], segments[mains[-2]].clause
    last = segments[at].clause
    if not (times.moment(last) or any(later.sub in TRIGGER_WORDS for later in segments[at + 1 :])):
        return None
    undoes = last.action in ("destroy", "die", "sacrifice", "discard", "return", "banish") and (
        last.peek_object(lambda phrase: phrase.head.means("pronoun", "it", "them")) or last.subject
    )
    is_held = before.action in ("get", "have") and last.action not in ("get", "have", "gain")
    stands_apart = last.joined_by == "but" or times.has_duration(before) or undoes or is_held
    return at if stands_apart and last.joined_by in ("and", "then", "but", ",") else None


def _takes_period(scope: Scope, segments: list[Segment], moment: Argument) -> bool:
    """Read the "each turn" of "must attack each turn" or "the first Spell each turn", which is no trigger."""
    clause, period = segments[0].clause, moment.group and moment.group.first
    if period is None or not times.is_period(period):
        return False
    if most := clause.peek_object(_is_most_damage):
        raise Unreadable(most, "only the damage of one hit can be limited", 'write "at a time"')
    is_first = any(
        a.group and a.group.first.find("adjective", "first") for a in (*clause.front, *clause.back)
    )
    is_rule, is_income = clause.has_aux("must", "can", "can't"), _is_income(scope, clause)
    if segments[0].kind != "main" or not (is_first or is_rule or is_income):
        return False
    is_timed = scope.duration or any(times.has_duration(segment.clause) for segment in segments)
    if scope.states == "never" and is_rule and not is_timed:
        raise Unreadable(moment, "this doesn't say for how many turns", 'write "permanently"')
    moment.take()
    period.head.use()
    period.take("det", "each")
    scope.each_period, scope.is_income = period.head.value if is_first else None, is_income
    return True


def find(scope: Scope, segments: list[Segment]) -> Trigger | None:
    for at, segment in enumerate(segments):
        rest = segments[:at] + segments[at + 1 :]
        is_last = all(later.kind == "sub" for later in segments[at + 1 :])
        opens = all(earlier.kind != "main" for earlier in segments[:at])
        is_would = _is_future(segment) or (_is_event(segment) and scope.states != "never" and not scope.steps)
        if segment.sub == "when" and _is_state(segment) and segment.clause.sub:
            segment.clause.sub.value = "while"
        if (segment.sub in TRIGGER_WORDS or is_would) and (opens or is_last):
            return Trigger(segment, None, rest)
        moment = (
            times.moment(segment.clause)
            if segment.kind in ("front", "main") or (opens and segment.sub == "if")
            else None
        )
        if moment and (opens or is_last):
            if _takes_period(scope, segments[at:], moment):
                continue
            return Trigger(
                segment,
                moment,
                rest if segment.kind == "front" and len(segment.clause.front) == 1 else segments,
            )
    return None


def bind_events(scope: Scope, trigger: Trigger) -> tuple[tuple[ex.Event, ...], bool]:
    """The trigger's events, and whether it means only the next of them."""
    clauses = trigger.segment.clauses
    if trigger.segment not in trigger.body:
        trigger.segment.take_join()
    if trigger.body:
        first = trigger.body[0]
        first.follow(trigger)
    for segment in trigger.body:
        if segment.start > trigger.end and segment.joined_by == ",":
            segment.take_join()
            break
    if trigger.moment:
        event, which = times.moment_event(scope, trigger.moment)
        if event.kind in ("attack", "death") and trigger.segment.clause.subject:
            rewording.share_subject(scope, trigger.segment.clause, trigger)
        scope.events, scope.would = (event,), False
        return (event,), which == "next"
    assert trigger.word is not None
    trigger.word.use()
    if trigger.word.value in ("when", "whenever") and clauses[-1].adverb("first time"):
        trigger.word.value = "first time"
    if (
        trigger.word.value == "first time"
        and (
            each := times.moment(clauses[-1])
            or clauses[-1].peek_object(lambda p: p.is_noun("game") and p.find("det", "each"))
        )
        and each.group
        and (times.is_period(each.group.first) or each.group.first.is_noun("game"))
    ):
        each.take()
        each.group.first.take("det", "each")
        scope.first_time = each.group.first.head.use().value.replace("game", "match")
    elif trigger.word.value == "first time":
        is_timed = clauses[-1].peek("on", "during", test=lambda phrase: phrase.is_noun("turn"))
        scope.first_time = "turn" if is_timed else "match"
    found: list[ex.Event] = []
    rewording.resolve_ahead(scope, trigger)
    if rewording.survival(scope, trigger):
        scope.events, scope.would = (ex.Event("turn end"),), False
        scope.mention(scope.me(trigger), trigger)
        scope.mentions[-1].position = -1
        return scope.events, trigger.word.value == "next time"
    clauses = rewording.without_conditions(scope, trigger)
    mentions = len(scope.mentions)
    for clause in clauses:
        if clause.subject and (every := clause.subject.first.find("det", "all", "both")):
            raise Unreadable(every, "a trigger watches one unit at a time", 'write "an ally" or "an enemy"')
        more = events.events_of(scope, clause)
        if clause is not clauses[0] and (clause.join is None or clause.join.use().value != "or"):
            # "Attacks and isn't blocked" is one event: the second implies the first.
            if not (
                [event.kind for event in found] == ["attack"]
                and all(e.kind in _AFTER_ATTACKING for e in more)
                and found[0].target is None
            ):
                raise Unreadable(
                    clause,
                    'two events can\'t happen at once: join them with "or", or start this one with "if"',
                )
            more = [replace(e, causes=("attack",)) if e.kind in ("death", "damage") else e for e in more]
            found = []
        found += more
    woulds = [clause.take_aux("would") for clause in clauses]
    if scope.dialect.has_blocks and any(
        event.kind in ("attack", "block") and scope.is_leader(event.actor) for event in found
    ):
        message = f"this never triggers: a {scope.dialect.leader} never attacks or blocks"
        raise Unreadable(trigger, message, "choose another trigger", "never-triggers")
    is_minion = scope.dialect.has_blocks and scope.bearer.type not in ("god", scope.dialect.equipment)
    if is_minion and all(event.kind == "attack" and event.target == ex.This() for event in found):
        message = "this never triggers: only a god is attacked"
        raise Unreadable(trigger, message, 'write "when this minion blocks"', "never-triggers")
    scope.would = any(woulds) or _is_replaced(trigger, found)
    events.answer(scope, tuple(found), clauses[0])
    for mention in (
        scope.mentions[mentions:] if trigger.body and trigger.start > trigger.body[0].start else []
    ):
        if references.is_self(mention.things):
            mention.position = -1
    return tuple(found), trigger.word.value == "next time"


def _is_replaced(trigger: Trigger, found: list[ex.Event]) -> bool:
    """ "When this Troop is destroyed, return it to your hand instead" means "would be"."""
    first = trigger.body[0] if trigger.body else None
    says_instead = first is not None and first.kind == "main" and first.clause.has_adverb("instead")
    return (
        says_instead and len(trigger.body) == 1 and all(event.kind in ("death", "damage") for event in found)
    )


def answer(
    scope: Scope, found: tuple[ex.Event, ...], steps: list[st.Step], where: Located
) -> list[rules.Rule]:
    """The rules that a trigger and its steps make: reactions, or changes to the event itself."""
    condition, body = None, tuple(steps)
    if (
        len(body) == 1
        and isinstance(body[0], st.If)
        and not (body[0].otherwise or variables_read(body[0].condition) & variables_set(body[0]))
    ):
        inner = body[0]
        if (
            not any(isinstance(node, ex.Chance) for node in walk(inner.condition))
            or scope.would
            or _changes_event(inner.then)
        ):
            condition, body = inner.condition, inner.then
    is_one_hit = all(event.kind != "cast" for event in found)
    if (scope.would or _changes_event(body)) and is_one_hit and (saved := chances.saving_throw(body)):
        condition, body = ex.AllOf((condition, saved[0])) if condition else saved[0], saved[1]
    body = _prevention_first(body)
    if _changes_event(body):
        changes = [step.rule for step in body if isinstance(step, st.Apply) and step.duration is THIS_EVENT]
        if (
            changes == [rules.Modify(event, "prevent") for event in found]
            and len(body) > len(changes)
            and not _changes_event(body[len(changes) :])
        ):
            return [rules.Instead(event, body[len(changes) :], condition) for event in found]
        if len(changes) < len(body):
            raise Unreadable(
                where,
                "one trigger can't both change an event and do something else",
                "write two sentences, each with the trigger",
            )
        return [replace(rule, condition=condition) for rule in changes if isinstance(rule, rules.Modify)]
    if not scope.would:
        if not body:
            raise Unreadable(where, f"{scope.quote(where)} doesn't say what happens")
        return [rules.Reaction(event, body, condition) for event in found]
    is_offer = (
        len(body) == 1 and isinstance(body[0], st.Attempt) and body[0].optional and not body[0].otherwise
    )
    is_sure = (
        is_offer or not any(isinstance(step, st.If | st.Modes | st.Table | st.Attempt) for step in body[:1])
    ) and not any(isinstance(s, st.Flip | st.Roll) for s in body)
    if (
        not scope.cancels
        or not is_sure
        or any(event.kind not in ("damage", "death", "heal", "gain status") for event in found)
    ):
        raise Unreadable(where, 'a "would" must be answered by what always happens "instead"')
    return [rules.Instead(event, body, condition) for event in found]


def _prevention_first(steps: tuple[st.Step, ...]) -> tuple[st.Step, ...]:
    """ "Discard this item and prevent that damage" is the same the other way round."""
    match steps:
        case (st.Move() | st.Destroy() as price, st.Apply(rules.Modify(change="prevent")) as prevention):
            return prevention, price
    return steps


def _changes_event(steps: tuple[st.Step, ...]) -> bool:
    return any(isinstance(node, st.Apply) and node.duration is THIS_EVENT for node in walk(steps))


def _repeats(trigger: Trigger) -> bool:
    return trigger.moment is not None and any(
        word.value in ("each", "for each") for word in words_of(trigger.moment)
    )


def stated_duration(trigger: Trigger) -> Clause | None:
    """The clause whose duration is the trigger's own: "Until your next turn, whenever …"."""
    openings = [s.clause for s in trigger.body if s.kind == "front" and s.start < trigger.start]
    # Damage and healing have no duration of their own: "It takes 1 damage each turn for 3 turns".
    is_instant = trigger.segment.clause.action in ("take", "deal", "heal", "draw", "discard")
    own = [] if trigger.moment and not (is_instant and _repeats(trigger)) else trigger.segment.clauses
    return next((clause for clause in (*own, *openings) if times.has_duration(clause)), None)


def delayed(scope: Scope, segments: list[Segment]) -> bool:
    """Bind a trigger that an instruction sets up for later, if these segments hold one."""
    trigger = (
        find(scope, segments)
        if segments[0].kind != "label"
        and (segments[0].sub not in ("if", "unless", "while") or _is_future(segments[0]))
        else None
    )
    if trigger is None:
        return False
    timed = stated_duration(trigger)
    repeats = _repeats(trigger)
    is_next = trigger.moment is not None and any(word.value == "next" for word in words_of(trigger.moment))
    duration = (times.duration(scope, timed) if timed else None) or scope.duration
    with scope.setting(events=scope.events, would=False, cancels=False, states="never", duration=None):
        with scope.sealed_block() as steps:
            scope.sentence += 1
            found, once = bind_events(scope, trigger)
            flow.chain(scope, trigger.body)
        made = answer(scope, found, steps, trigger)
    ends_itself = all(
        isinstance(event.target, ex.Ref | ex.This) and event.kind == "death" for event in found
    ) and isinstance(found[0].target, ex.Ref)
    # What is set on one unit ends when that unit leaves play.
    ends_itself = ends_itself or (
        repeats
        and all(isinstance(step, st.Damage | st.Heal) and isinstance(step.to, ex.Ref) for step in steps)
    )
    is_turning = all(event.kind in ("turn start", "turn end") for event in found)
    once = once or (
        is_turning and duration is None and trigger.word is not None and trigger.word.value == "when"
    )
    once = once or (trigger.moment is not None and duration is None and not repeats)
    if duration is None and not once and not ends_itself:
        code = (
            "bad-prefix"
            if scope.heading.use == "activated" and not scope.steps and len(scope.blocks) == 1
            else "unreadable-text"
        )
        raise Unreadable(
            trigger,
            "an ability that is used by choice can't have a trigger",
            scope.dialect.trigger_help,
            code,
        )
    if is_next and found[0].kind == "turn end":
        # The end of this turn comes first, and is not the one meant.
        if found[0].player == "both":
            raise Unreadable(trigger, "it isn't clear whose turn this is", 'write "your next turn"')
        duration = st.Duration("during your turn" if found[0].player == "you" else "during opponent's turn")
    for rule in made:
        if once:
            chances.check_unlimited(rule, trigger)
        scope.emit(st.Apply(rule, duration or st.PERMANENT, once))
    return True


def words_of(argument: Argument) -> list[Word]:
    phrase = argument.group.first if argument.group else None
    inner = [q.phrase for q in phrase.qualifiers if q.phrase] if phrase else []
    return [word for p in ([phrase, *inner] if phrase else []) for word in (*p.words, *p.leads)] + (
        [argument.word] if argument.word else []
    )


def when_it_dies(scope: Scope, condition: ex.Condition, steps: list[st.Step], where: Located) -> None:
    """Where nothing dies until the turn's end, "if that kills it" has to wait for that."""
    if not isinstance(condition, ex.Matches) or condition.where != (ex.State("dead"),):
        raise Unreadable(where, "nothing dies until damage resolves", 'write "When it dies this turn, …"')
    scope.emit(
        st.Apply(rules.Reaction(ex.Event("death", target=condition.subject), tuple(steps)), st.THIS_TURN)
    )
