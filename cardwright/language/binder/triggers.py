"""Finds a sentence's trigger, wherever it stands, and binds what answers it."""

from dataclasses import dataclass, replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, events, flow, references, things, times
from cardwright.language.binder.scope import THIS_EVENT, Scope
from cardwright.language.binder.segments import TRIGGER_WORDS, Segment
from cardwright.language.binder.variables import variables_read, variables_set
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Located, Phrase, Word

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
    return phrase is not None and phrase.find("adjective", "more", "less", "extra") is not None


def _is_future(segment: Segment) -> bool:
    """ "If it would die" and "if it dies this turn" are triggers, and not conditions."""
    clause = segment.clause
    if segment.sub != "if" or clause.verb is None:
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
    if clause.has_aux("be"):
        return clause.action in ("destroy", "attack", "heal") and all(
            word.form != "past" for word in clause.aux
        )
    return clause.verb.form in ("", "s") and clause.action not in ("be", "have", "control")


def _is_state(segment: Segment) -> bool:
    """ "When this Troop has 3 or less Life" means "while"."""
    return all(
        clause.action in ("have", "control") or (clause.action == "be" and not clause.peek_object())
        for clause in segment.clauses
    )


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
            every = moment.group and times.is_period(moment.group.first)
            is_first = any(
                a.group and a.group.first.find("adjective", "first")
                for a in (*segment.clause.front, *segment.clause.back)
            )
            if (
                segment.kind == "main"
                and every
                and (
                    is_first
                    or segment.clause.has_aux("must", "can", "can't")
                    or _is_income(scope, segment.clause)
                )
            ):
                assert moment.group is not None
                moment.take()
                moment.group.first.head.use()
                moment.group.first.take("det", "each")
                scope.each_period = moment.group.first.head.value if is_first else None
                scope.is_income = _is_income(scope, segment.clause)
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
            _share_subject(scope, trigger.segment.clause, trigger)
        scope.events, scope.would = (event,), False
        return (event,), which == "next"
    assert trigger.word is not None
    trigger.word.use()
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
    _resolve_ahead(scope, trigger)
    clauses = _without_conditions(trigger)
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
    gods = [scope.leader(side).selector for side in ("you", "opponent", "both")]
    if scope.dialect.has_blocks and any(
        event.kind in ("attack", "block") and event.actor in gods for event in found
    ):
        message = f"this never triggers: a {scope.dialect.leader} never attacks or blocks"
        raise Unreadable(trigger, message, "choose another trigger", "never-triggers")
    scope.would = any(woulds) or _is_replaced(trigger, found)
    events.answer(scope, tuple(found), clauses[0])
    for mention in (
        scope.mentions[mentions:] if trigger.body and trigger.start > trigger.body[0].start else []
    ):
        if references.is_self(mention.things):
            mention.position = -1
    return tuple(found), trigger.word.value == "next time"


def _without_conditions(trigger: Trigger) -> list[Clause]:
    """Move "and survives" or "on your turn" out of a trigger, to stand before its instructions."""
    clauses = list(trigger.segment.clauses)
    last = clauses[-1]
    if turn := last.peek(
        "on",
        "during",
        test=lambda p: (
            p.is_noun("turn", "storm") and not p.find("adjective", "next") and not p.find("det", "this")
        ),
    ):
        last.back.remove(turn) if turn in last.back else last.front.remove(turn)
        trigger.body.insert(0, Segment("front", [Clause(front=[turn], start=turn.start, end=turn.end)]))
    if alone := next(
        (argument for argument in last.back if argument.word and argument.word.value == "alone"), None
    ):
        last.back.remove(alone)
        trigger.body.insert(0, Segment("front", [Clause(front=[alone], start=alone.start, end=alone.end)]))
    sized = last.peek_object(lambda p: p.is_noun("damage") and p.find("number"))
    if sized and sized.group and (number := sized.group.first.find("number")) and number.form:
        # "Takes 3 or more damage" asks for the size of the hit.
        sized.group.first.words.remove(number)
        number.type = "BARE"
        amount = Group([Phrase(Word("pronoun", "event amount", number.start, number.end))])
        test = Clause(
            verb=Word("verb", "be"),
            back=[Argument(None, Group([Phrase(number)]))],
            sub=Word("sub", "if"),
            subject=amount,
            start=number.start,
            end=number.end,
        )
        trigger.body.insert(0, Segment("sub", [test]))
    if (
        last.action == "survive"
        and len(clauses) == 1
        and (ordeal := last.peek_object(lambda p: p.head.value in ("attack", "damage")))
        and ordeal.group
        and last.verb
    ):
        # "Survives an attack" is "is attacked and survives".
        noun = ordeal.take().group.first  # type: ignore[union-attr]
        noun.head.use()
        noun.take("det", "a")
        verb = Word("verb", noun.head.value, form="past")
        clauses.insert(
            0,
            Clause(aux=[Word("aux", "be")], verb=verb, subject=last.subject, start=last.start, end=last.end),
        )
        last.join = Word("conj", "and")
    states = last.action in ("survive", "have", "control") or (
        last.action == "be" and not last.peek_object(lambda p: p.head.value == "unblocked")
    )
    if len(clauses) > 1 and last.joined_by == "and" and states:
        if (
            last.subject is clauses[0].subject
            and last.subject
            and not references.is_pointing(last.subject.first)
        ):
            last.subject = Group([Phrase(Word("pronoun", "it", last.end, last.end))])
        last.sub = Word("sub", "if")
        trigger.body.insert(0, Segment("sub", [clauses.pop()]))
    return clauses


def _is_replaced(trigger: Trigger, found: list[ex.Event]) -> bool:
    """ "When this Troop is destroyed, return it to your hand instead" means "would be"."""
    first = trigger.body[0] if trigger.body else None
    says_instead = first is not None and first.kind == "main" and first.clause.has_adverb("instead")
    return (
        says_instead and len(trigger.body) == 1 and all(event.kind in ("death", "damage") for event in found)
    )


def _share_subject(scope: Scope, main: Clause, trigger: Trigger) -> None:
    """ "Allies gain 1 Armor when attacked" is "… when they are attacked"."""
    action = "" if trigger.moment else trigger.segment.clause.action
    is_of_a_card = action in ("play", "summon", "enter", "equip", "destroy", "die")
    objects = [argument.group.first for argument in main.back if argument.group and not argument.word]
    bare = [p for p in objects if p.head.plural and not (p.find("det") or p.find("number") or p.leads)]
    other = main.subject.first if main.subject else bare[0] if bare and is_of_a_card else None
    if other is None or not things.is_thing(scope, other) or other.head.cls in ("pronoun", "name"):
        return
    if other.find("det", "this") or other.find("participle", "equip") or other.is_noun("bearer"):
        return
    if other.is_noun(scope.dialect.leader) and action in ("play", "summon", "enter", "equip"):
        return
    if is_of_a_card or trigger.moment:
        message = f"{scope.quote(trigger)} could be said of this card or of {scope.quote(other)}"
        raise Unreadable(trigger, message, 'write "when this is …" or "when they are …"', "unclear-target")
    they = Group([Phrase(Word("pronoun", "them", trigger.end, trigger.end))])
    for clause in (clause for clause in trigger.segment.clauses if clause.subject is None):
        clause.subject = they
        if clause.verb and clause.verb.form == "past" and not clause.aux:
            clause.aux = [Word("aux", "be")]


def _resolve_ahead(scope: Scope, trigger: Trigger) -> None:
    """In "Enemies take 1 damage when they cast a Spell", the trigger's pronoun is the sentence's subject."""
    main = next((s.clause for s in trigger.body if s.kind == "main" and s.start < trigger.start), None)
    clause = trigger.segment.clause
    opens_line = main is None and not scope.mentions and scope.this.kind == "unit"
    if opens_line and clause.subject and clause.subject.first.head.means("pronoun", "it"):
        # In "When it dies, …" nothing else has been named.
        scope.mention(scope.this, clause)
    if main and clause.subject is None:
        _share_subject(scope, main, trigger)
    if (
        main is None
        or clause.subject is None
        or not clause.subject.first.head.means("pronoun", "it", "he", "them")
    ):
        return
    named = [a for a in main.back if a.group and things.is_thing(scope, a.group.first)]
    if (
        main.subject is None
        and len(named) == 1
        and named[0].group
        and clause.subject.first.head.value == "them"
    ):
        # "Web an enemy when they attack me".
        named[0].group, clause.subject = clause.subject, named[0].group
        named[0].group.first.head.start = trigger.end
        return
    if main.subject is None:
        if not named:
            scope.mention(scope.me(main), main)
        return
    main.subject, clause.subject = clause.subject, main.subject
    for later in trigger.segment.clauses[1:]:
        later.subject = clause.subject if later.subject is main.subject else later.subject
    for segment in trigger.body:
        segment.clause.subject = (
            main.subject if segment.clause.subject is clause.subject else segment.clause.subject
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


def _changes_event(steps: tuple[st.Step, ...]) -> bool:
    return any(isinstance(node, st.Apply) and node.duration is THIS_EVENT for node in walk(steps))


def stated_duration(trigger: Trigger) -> Clause | None:
    """The clause whose duration is the trigger's own: "Until your next turn, whenever …"."""
    openings = [s.clause for s in trigger.body if s.kind == "front" and s.start < trigger.start]
    own = [] if trigger.moment else trigger.segment.clauses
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
    repeats = trigger.moment is not None and any(
        word.value in ("each", "for each") for word in words_of(trigger.moment)
    )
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
