"""Finds a sentence's trigger, wherever it stands, and binds what answers it."""

from dataclasses import dataclass, replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, events, flow, references, targets, times
from cardwright.language.binder.scope import ALWAYS, THIS_EVENT, UNIT, Scope
from cardwright.language.binder.segments import TRIGGER_WORDS, Segment
from cardwright.language.binder.verbs import dispatch
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Located, Word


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
    argument = clause.peek_object(lambda phrase: amounts.resource_named(scope, phrase) in scope.dialect.resources)
    phrase = argument.group.first if argument and argument.group else None
    return phrase is not None and phrase.find("adjective", "more", "less", "extra") is not None


def find(scope: Scope, segments: list[Segment]) -> Trigger | None:
    for at, segment in enumerate(segments):
        rest = segments[:at] + segments[at + 1 :]
        is_last = all(later.kind == "sub" for later in segments[at + 1 :])
        opens = all(earlier.kind != "main" for earlier in segments[:at])
        if segment.sub in TRIGGER_WORDS and (opens or is_last):
            return Trigger(segment, None, rest)
        moment = times.moment(segment.clause) if segment.kind in ("front", "main") else None
        if moment and (opens or is_last):
            every = moment.group and times.is_period(moment.group.first)
            if segment.kind == "main" and every and (segment.clause.has_aux("must", "can", "can't") or _is_income(scope, segment.clause)):
                assert moment.group is not None
                _ = moment.take(), moment.group.first.head.use(), moment.group.first.take("det", "each")
                scope.is_income = _is_income(scope, segment.clause)
                continue
            return Trigger(segment, moment, rest if segment.kind == "front" and len(segment.clause.front) == 1 else segments)
    return None


def bind_events(scope: Scope, trigger: Trigger) -> tuple[tuple[ex.Event, ...], bool]:
    """The trigger's events, and whether it means only the next of them."""
    clauses = trigger.segment.clauses
    if trigger.segment not in trigger.body:
        trigger.segment.take_join()
    if trigger.body:
        trigger.body[0].take_join()
    for segment in trigger.body:
        if segment.start > trigger.end and segment.joined_by == ",":
            segment.take_join()
            break
    if trigger.moment:
        event, which = times.moment_event(scope, trigger.moment)
        scope.events, scope.would = (event,), False
        return (event,), which == "next"
    assert trigger.word is not None
    trigger.word.use()
    if trigger.word.value == "first time" and (each := times.moment(clauses[-1])) and each.group and times.is_period(each.group.first):
        _ = each.take(), each.group.first.take("det", "each")
        scope.first_time = each.group.first.head.use().value
    elif trigger.word.value == "first time":
        scope.first_time = "match"
    found: list[ex.Event] = []
    mentions = len(scope.mentions)
    for clause in clauses:
        if clause is not clauses[0] and (clause.join is None or clause.join.use().value != "or"):
            raise Unreadable(clause, 'two events can\'t happen at once: join them with "or", or start this one with "if"')
        found += events.events_of(scope, clause)
    scope.would = any([clause.take_aux("would") for clause in clauses])
    events.answer(scope, tuple(found), clauses[0])
    for mention in scope.mentions[mentions:] if trigger.body and trigger.start > trigger.body[0].start else []:
        if references.is_self(mention.things):
            mention.position = -1
    return tuple(found), trigger.word.value == "next time"


def answer(scope: Scope, found: tuple[ex.Event, ...], steps: list[st.Step], where: Located) -> list[rules.Rule]:
    """The rules that a trigger and its steps make: reactions, or changes to the event itself."""
    condition, body = None, tuple(steps)
    if len(body) == 1 and isinstance(body[0], st.If) and not body[0].otherwise:
        inner = body[0]
        if not any(isinstance(node, ex.Chance) for node in walk(inner.condition)) or scope.would or _changes_event(inner.then):
            condition, body = inner.condition, inner.then
    if _changes_event(body):
        changes = [step.rule for step in body if isinstance(step, st.Apply) and step.duration is THIS_EVENT]
        if len(changes) < len(body):
            raise Unreadable(where, "one trigger can't both change an event and do something else", "write two sentences, each with the trigger")
        return [replace(rule, condition=condition) for rule in changes if isinstance(rule, rules.Modify)]
    if not scope.would:
        if not body:
            raise Unreadable(where, f"{scope.quote(where)} doesn't say what happens")
        return [rules.Reaction(event, body, condition) for event in found]
    is_sure = not any(isinstance(step, st.If | st.Modes | st.Table | st.Attempt) for step in body[:1]) and not any(isinstance(s, st.Flip | st.Roll) for s in body)
    if not scope.cancels or not is_sure or any(event.kind not in ("damage", "death", "heal", "gain status") for event in found):
        raise Unreadable(where, 'a "would" must be answered by what always happens "instead"')
    return [rules.Instead(event, body, condition) for event in found]


def _changes_event(steps: tuple[st.Step, ...]) -> bool:
    return any(isinstance(node, st.Apply) and node.duration is THIS_EVENT for node in walk(steps))


def stated_duration(trigger: Trigger) -> Clause | None:
    """The clause whose duration is the trigger's own: "Until your next turn, whenever …"."""
    openings = [s.clause for s in trigger.body if s.kind == "front" and s.start < trigger.start]
    own = [] if trigger.moment else trigger.segment.clauses
    return next((clause for clause in (*own, *openings) if times.has_duration(clause)), None)


def delayed(scope: Scope, segments: list[Segment]) -> bool:
    """Bind a trigger that an instruction sets up for later, if these segments hold one."""
    trigger = find(scope, segments) if segments[0].kind != "label" and segments[0].sub not in ("if", "unless", "while") else None
    if trigger is None:
        return False
    timed = stated_duration(trigger)
    duration = (times.duration(scope, timed) if timed else None) or scope.duration
    with scope.setting(events=scope.events, would=False, cancels=False, states="never", duration=None):
        with scope.sealed_block() as steps:
            scope.sentence += 1
            found, once = bind_events(scope, trigger)
            flow.chain(scope, trigger.body)
        made = answer(scope, found, steps, trigger)
    ends_itself = all(isinstance(event.target, ex.Ref | ex.This) and event.kind == "death" for event in found) and isinstance(found[0].target, ex.Ref)
    once = once or (trigger.moment is not None and duration is None and not any(w.value == "each" for w in words_of(trigger.moment)))
    if duration is None and not once and not ends_itself:
        code = "bad-prefix" if scope.heading.use == "activated" and not scope.steps and len(scope.blocks) == 1 else "unreadable-text"
        raise Unreadable(trigger, "an ability that is used by choice can't have a trigger", scope.dialect.trigger_help, code)
    for rule in made:
        scope.emit(st.Apply(rule, duration or st.PERMANENT, once))
    return True


def words_of(argument: Argument) -> list[Word]:
    phrase = argument.group.first if argument.group else None
    inner = [q.phrase for q in phrase.qualifiers if q.phrase] if phrase else []
    return [word for p in ([phrase, *inner] if phrase else []) for word in (*p.words, *p.leads)] + ([argument.word] if argument.word else [])


def when_it_dies(scope: Scope, condition: ex.Condition, steps: list[st.Step], where: Located) -> None:
    """Where nothing dies until the turn's end, "if that kills it" has to wait for that."""
    if not isinstance(condition, ex.Matches) or condition.where != (ex.State("dead"),):
        raise Unreadable(where, "nothing dies until damage resolves", 'write "When it dies this turn, …"')
    scope.emit(st.Apply(rules.Reaction(ex.Event("death", target=condition.subject), tuple(steps)), st.THIS_TURN))


def implied(scope: Scope, clause: Clause) -> bool:
    """ "Poison enemies that attack this Troop", "its attacks inflict Burn"."""
    if scope.states == "never" or clause.has_aux("can't", "can", "don't"):
        return False
    found = _relative_event(scope, clause) or _attack_event(scope, clause)
    if found is None:
        return False
    event, role, group = found
    with scope.setting(events=(event,), states="never"), scope.sealed_block() as steps:
        participant = references.participant(scope, role)
        assert participant is not None
        scope.mention(replace(participant, side="opponent"), clause)
        scope.mentions[-1].position = -1
        if group:
            scope.bound[group] = participant
        dispatch.perform(scope, clause)
    scope.emit(st.Apply(rules.Reaction(event, tuple(steps)), ALWAYS))
    return True


def _relative_event(scope: Scope, clause: Clause) -> tuple[ex.Event, ex.Role, Group | None] | None:
    groups = [clause.subject, *(argument.group for argument in clause.back)]
    for group in groups:
        phrase = group.first if group and len(group.members) == 1 else None
        for qualifier in phrase.qualifiers if phrase else []:
            word = qualifier.word
            is_present = word.cls in ("relative", "contact") and word.form != "past"
            if group and phrase and is_present and word.value in ("attack", "damage", "block", "destroy") and not phrase.is_noun("damage"):
                phrase.qualifiers.remove(qualifier)
                other = targets.pool(scope, Group([qualifier.phrase]), UNIT).selector if qualifier.phrase else None
                named = targets.pool(scope, group, UNIT).selector
                kind: ex.EventKind = "death" if word.use().value == "destroy" else word.value  # type: ignore[assignment]
                if word.cls == "relative":
                    return ex.Event(kind, named, other), "actor", group
                return ex.Event(kind, other, named), "target", group
    return None


def _attack_event(scope: Scope, clause: Clause) -> tuple[ex.Event, ex.Role, Group | None] | None:
    subject = clause.subject
    inflicts = clause.action == "inflict" or clause.action.startswith("status:")
    if subject is None or not inflicts or not (subject.first.head.means("stat", "attack") and subject.first.head.plural):
        return None
    _, attacker = events.deed(scope, subject.first)
    clause.subject = None
    return ex.Event("attack", attacker or scope.me(clause).selector), "target", None
