"""Puts a line's sentences together as one ability, or as several in one."""

from dataclasses import dataclass, field, replace
from typing import Literal, cast

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite, walk
from cardwright.language.binder import chances, flow, offers, references, rewording, states, triggers, usage
from cardwright.language.binder.scope import Scope
from cardwright.language.binder.segments import Segment, limit_word, segments_of
from cardwright.language.binder.verbs import charms
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Located, Sentence, Word


@dataclass(slots=True)
class _Draft:
    """The sentences that share one trigger, or that have none."""

    where: Located
    events: tuple[ex.Event, ...] = ()
    steps: list[st.Step] = field(default_factory=list)
    limit: ab.Limit | None = None
    would: bool = False
    cancels: bool = False
    is_whole_attack: bool = False
    whenever: Word | None = None


class _Line:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.heading = scope.heading
        self.drafts: list[_Draft] = []
        self.parts: list[ab.Part] = []
        self.costs: list[ab.Part] = []
        self.pending_limit: ab.Limit | None = None

    def read(self, sentence: Sentence) -> None:
        scope = self.scope
        scope.sentence += 1
        scope.is_income, scope.each_period = False, None
        word = limit_word(sentence)
        segments = segments_of(scope, sentence)
        _name_self_ahead(scope, segments)
        if self._marks_unique(sentence):
            return
        if terms := usage.play_terms(scope, segments):
            self.parts.append(ab.Continuous(None, (terms,)))
        elif self.drafts and usage.is_about_cost(scope, segments):
            self._own_cost(segments)
        elif not usage.is_about_use(scope, segments, word):
            if not self.drafts:
                usage.opening_phase(scope, segments)
            apart = triggers.own_trigger_at(segments)
            self._bind(segments[:apart])
            if apart:
                segments[apart].take_join()
                self._bind(segments[apart:])
        if word:
            for clause in sentence:
                clause.adverb("only")
            self._limit(ab.Limit(word.number, cast(Literal["turn", "round", "match"], word.form)), word)

    def _own_cost(self, segments: list[Segment]) -> None:
        """ "This spell costs 1 less for each Witch" holds before the Spell is cast, as a lasting state."""
        with self.scope.setting(states="always", mentions=[], outcomes=[], blocks=[[]]):
            self.scope.mention(self.scope.this, Word("", ""))
            flow.chain(self.scope, segments)
            steps = self.scope.steps
        for step in steps:
            lasting = states.rules_of(step, ())
            if lasting is None:
                raise Unreadable(segments[0], "a Spell's cost has to be known before it is cast")
            for rule, condition in lasting:
                self._add_rule(self.costs, rule, condition, _Draft(segments[0]))

    def _limit(self, limit: ab.Limit, where: Located) -> None:
        if limit.times < 1 or self.pending_limit or (self.drafts and self.drafts[-1].limit):
            raise Unreadable(where, "an ability can have one limit, of at least one use")
        if self.drafts:
            self.drafts[-1].limit = limit
        else:
            self.pending_limit = limit

    def _marks_unique(self, sentence: Sentence) -> bool:
        clause = sentence[0]
        if (
            len(sentence) > 1
            or clause.verb
            or not (group := clause.object(lambda p: p.head.means("adjective", "unique")))
        ):
            return False
        group.first.head.use()
        self.parts.append(ab.Unique())
        return True

    def _begin(self, where: Located) -> _Draft:
        scope = self.scope
        self.drafts.append(_Draft(where, limit=self.pending_limit))
        self.pending_limit = None
        scope.blocks = [self.drafts[-1].steps]
        scope.mentions = [m for m in scope.mentions if references.is_self(m.things)]
        scope.outcomes, scope.events, scope.would, scope.cancels, scope.replaceable = (
            [],
            (),
            False,
            False,
            None,
        )
        return self.drafts[-1]

    def _bind(self, segments: list[Segment]) -> None:
        scope, heading = self.scope, self.heading
        current = self.drafts[-1] if self.drafts else None
        may_trigger = heading.use == "automatic" and not (
            heading.untriggered and heading.untriggered.kind == "directions" and heading.states == "never"
        )
        may_trigger = may_trigger or (heading.use == "either" and (current is None or bool(current.events)))
        scope.states = "never" if current and current.events else heading.states
        states.as_a_state(scope, segments)
        trigger = triggers.find(scope, segments) if may_trigger else None
        if trigger and not triggers.stated_duration(trigger) and not _is_one_off(trigger):
            draft = self._begin(trigger)
            draft.is_whole_attack = rewording.whole_attack(scope, trigger)
            draft.events, _ = triggers.bind_events(scope, trigger)
            if draft.is_whole_attack:
                scope.mentions = [m for m in scope.mentions if references.is_self(m.things)]
            draft.whenever = trigger.word if trigger.word and trigger.word.value == "whenever" else None
            segments = trigger.body
        elif current is None or (
            current.events
            and heading.states != "never"
            and (states.is_state(segments) or states.counts_own(current.steps, segments))
        ):
            draft = self._begin(segments[0])
        else:
            draft = current
        scope.states = (
            "never"
            if draft.events
            else "always"
            if states.is_about_bearer(scope, segments)
            else heading.states
        )
        start = len(draft.steps)
        flow.bind_sentence(scope, segments)
        is_priced = (
            any(segment.joined_by == "to" for segment in segments)
            and isinstance(price := next(iter(draft.steps[start:]), None), st.Attempt)
            and not price.optional
        )
        if start and draft.events and heading.prefix is None and is_priced:
            message = "this could be part of the trigger before it, or something to use when you like"
            raise Unreadable(
                segments[0], message, 'write "You may …", or make it a Skill on a line of its own'
            )
        if scope.first_time:
            draft.limit, scope.first_time = (
                ab.Limit(1, cast(Literal["turn", "round", "match"], scope.first_time)),
                None,
            )
        draft.would, draft.cancels = scope.would, scope.cancels

    def finish(self, where: Located) -> ab.Ability:
        for draft in self.drafts:
            self.parts += self._triggered(draft) if draft.events else self._untriggered(draft)
        self.parts += self.costs
        activated = any(isinstance(part, ab.Activated) for part in self.parts)
        if (
            not self.parts
            or self.pending_limit
            or ((self.scope.precondition or self.scope.any_turn) and not activated)
        ):
            raise Unreadable(
                where,
                "this doesn't say what the ability does"
                if not self.drafts
                else "only an ability that is used by choice can say when to use it",
            )
        return self.parts[0] if len(self.parts) == 1 else ab.Compound(tuple(self.parts))

    def _triggered(self, draft: _Draft) -> list[ab.Part]:
        scope, prefix = self.scope, self.heading.prefix
        limit = draft.limit or self.heading.limit
        if draft.is_whole_attack:
            if ex.Participant("actor") in walk(tuple(draft.steps)) or (limit and limit.times > 1):
                raise Unreadable(
                    draft.where, "this happens once for all the attackers", 'write "when a minion attacks"'
                )
            limit = limit or ab.Limit(1, "turn")
        if draft.whenever and isinstance(prefix, ab.Trait) and limit and not draft.limit:
            message = f"{scope.quote(draft.whenever)} reads as every time, but a Trait works once a turn"
            scope.warn(draft.whenever, "once-per-turn", message, 'make it ADVANCED, or write "when"')
        scope.would, scope.cancels = draft.would, draft.cancels
        made = triggers.answer(scope, draft.events, draft.steps, draft.where)
        if isinstance(made[0], rules.Reaction):
            return [
                ab.Triggered(
                    prefix,
                    tuple(sorted(set(draft.events), key=repr)),
                    made[0].steps,
                    limit,
                    made[0].condition,
                )
            ]
        if limit:
            chances.check_unlimited(made[0], draft.where)
        return [ab.Replacement(prefix, cast(rules.Modify | rules.Instead, rule), limit) for rule in made]

    def _untriggered(self, draft: _Draft) -> list[ab.Part]:
        scope, heading = self.scope, self.heading
        limit = draft.limit or heading.limit
        if heading.use != "automatic":
            assert heading.prefix is not None
            return [
                ab.Activated(
                    heading.prefix, tuple(draft.steps), limit, scope.precondition, self.scope.any_turn
                )
            ]
        parts: list[ab.Part] = []
        instructions: list[st.Step] = []
        for step in draft.steps:
            lasting = states.rules_of(step, ())
            if lasting is None:
                instructions.append(step)
            for rule, condition in lasting or []:
                self._add_rule(parts, rule, condition, draft)
        if instructions and heading.untriggered is None:
            raise Unreadable(
                draft.where,
                "this is always on, and doesn't say when to act",
                'start with a trigger, such as "At the start of your turn,"',
            )
        is_directions = heading.untriggered is not None and heading.untriggered.kind == "directions"
        if (
            is_directions
            and instructions
            and isinstance(instructions[0], st.Attempt)
            and any(
                node == ex.Bearer() or isinstance(node, st.ChangeCounters)
                for node in walk((*self.parts, *parts, *instructions))
            )
        ):
            raise Unreadable(
                draft.where,
                "an item's directions are followed once, as it is played",
                'start with "Skill:" or "Spell 1:"',
            )
        if instructions and heading.untriggered:
            scope.would = False
            reaction = triggers.answer(scope, (heading.untriggered,), instructions, draft.where)[0]
            assert isinstance(reaction, rules.Reaction)
            if not is_directions and ex.TurnOf("opponent") in walk(reaction):
                raise Unreadable(
                    draft.where,
                    "with no trigger, this happens on your own turn",
                    'write "At the start of your opponent\'s turn,"',
                )
            parts.append(
                ab.Triggered(
                    heading.prefix, (heading.untriggered,), reaction.steps, limit, reaction.condition
                )
            )
        elif draft.limit and not all(isinstance(part, ab.Replacement | ab.Triggered) for part in parts):
            raise Unreadable(draft.where, "a lasting state has no uses to limit")
        return parts

    def _add_rule(
        self, parts: list[ab.Part], rule: rules.Rule, condition: ex.Condition | None, draft: _Draft
    ) -> None:
        prefix = self.heading.prefix
        last = parts[-1] if parts else None
        if together := states.in_company(rule, condition):
            if together is rule:
                raise Unreadable(
                    draft.where, "attackers are named together", 'write "unless another minion attacks"'
                )
            rule, condition = together, None
        heals_instead = isinstance(rule, rules.Instead) and not isinstance(rule.steps[0], st.Damage)
        changes_healing = (
            isinstance(rule, rules.Modify) and rule.event.kind == "heal" and not rule.event.causes
        )
        if isinstance(rule, rules.Instead | rules.Modify) and (heals_instead or changes_healing):
            parts.append(
                ab.Replacement(prefix, replace(rule, condition=condition), draft.limit or self.heading.limit)
            )
        elif isinstance(rule, rules.Reaction):
            parts.append(
                ab.Triggered(prefix, (rule.event,), rule.steps, draft.limit or self.heading.limit, condition)
            )
        elif isinstance(rule, rules.Modify) and draft.limit:
            parts.append(ab.Replacement(prefix, replace(rule, condition=condition), draft.limit))
        elif isinstance(last, ab.Continuous) and last.condition == condition:
            parts[-1] = replace(last, rules=(*last.rules, rule))
        else:
            parts.append(ab.Continuous(prefix, (rule,), condition))


def _name_self_ahead(scope: Scope, segments: list[Segment]) -> None:
    """A pronoun that looks ahead, or has only the card to mean.

    "If it is damaged, this minion gets +2/+0", "Its attack is 3", "Any minion it damages is destroyed".
    """
    main = next((segment.clause for segment in segments if segment.kind == "main"), None)
    if scope.mentions or main is None or main.subject is None:
        return
    subject = main.subject.first
    is_ahead = segments[0].kind == "sub" and subject.find("det", "this")
    spoken = [subject, *(q.phrase for q in subject.qualifiers if q.phrase and q.word.cls == "contact")]
    is_own = any(phrase.head.means("pronoun", "it") for phrase in spoken) or subject.find("det", "its")
    opening = segments[0].clause.subject if segments[0].kind == "sub" else None
    is_first = segments[0].clause is main or (opening and opening.first.head.means("pronoun", "it"))
    if is_ahead or (is_own and is_first and scope.this.kind == "unit" and scope.heading.prefix is None):
        scope.mention(scope.this, segments[0])
        scope.mentions[-1].position = -1


def _is_one_off(trigger: triggers.Trigger) -> bool:
    """ "At the end of this turn" or "the next time", after instructions, is a delayed part of them."""
    words = triggers.words_of(trigger.moment) if trigger.moment else [trigger.word] if trigger.word else []
    return any(word.value in ("next", "this", "next time") for word in words)


def _blocked_once(node: Node) -> Node:
    """ "When it is blocked" comes once for each blocker only if the text speaks of "the blocker"."""
    if not isinstance(node, ab.Triggered | rules.Reaction) or ex.Participant("actor") in walk(
        (node.steps, node.condition)
    ):
        return node

    def once(event: ex.Event) -> ex.Event:
        return replace(event, kind="blocked") if event.kind == "block" and event.actor is None else event

    if isinstance(node, rules.Reaction):
        return replace(node, event=once(node.event))
    return replace(node, events=tuple(once(event) for event in node.events))


def assemble(scope: Scope, sentences: list[Sentence], where: Located) -> ab.Ability:
    line = _Line(scope)
    for sentence in flow.looped_rolls(offers.joined_options(sentences)):
        line.read(sentence)
    charms.check_kept(scope, [step for draft in line.drafts for step in draft.steps])
    return rewrite(line.finish(where), _blocked_once) if scope.dialect.has_blocks else line.finish(where)
