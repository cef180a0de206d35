"""Reads a line's sentences into drafts: each is the sentences that share one trigger, or that have none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardwright.effects import abilities as ab
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Located, Word, adjective
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import Discourse
from cardwright.language.meaning.scope import Scope, Steps
from cardwright.language.meaning.sentences import cataphora, cues, flow, regrouping, states, triggers, usage
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import joined
from cardwright.language.syntax.tree import Argument, Clause, Sentence, Subordinate


@dataclass(slots=True)
class Draft:
    scope: Scope
    """It holds the trigger's events, and the steps."""
    where: Located
    cue: Cue | None = None
    limit: ab.Limit | None = None
    cancels: bool = False


@dataclass(slots=True)
class Drafts:
    scope: Scope
    """That of the latest draft."""
    drafts: list[Draft] = field(default_factory=list)
    terms: list[ab.Part] = field(default_factory=list)
    """What is said of the card itself: that it is unique, or when it may be played."""
    costs: list[Draft] = field(default_factory=list)
    """What is said of this Spell's own cost."""
    pending_limit: ab.Limit | None = None

    def read(self, sentences: Sequence[Sentence]) -> None:
        for reword in self.scope.dialect.text_rewordings:
            sentences = reword(self.scope, sentences)
        for sentence in regrouping.regrouped(sentences):
            clauses = (clause for part in sentence.parts for clause in part.clauses)
            limit = next(filter(None, (clause.find_adverb("limit") for clause in clauses)), None)
            parts = sentence.parts
            if limit:
                _warn_if_a_count(self.scope, parts, limit)
                parts = tuple(replace(p, clauses=tuple(c.without(limit) for c in p.clauses)) for p in parts)
            self._sentence(flow.prepared(self.scope, parts), limit.word if limit else None)
            if limit and limit.word:
                self._limit(times.limit_of(limit.word.number, limit.word.form), limit)

    def _sentence(self, parts: Parts, limit: Word | None) -> None:
        scope = self.scope = replace(self.scope, sentence=parts, period=None, is_income=False)
        if not parts:
            return
        cataphora.name_self_ahead(scope, parts)
        if _says_unique(parts):
            self.terms.append(ab.Unique())
        elif terms := usage.play_terms(scope, parts):
            self.terms.append(ab.Continuous(None, (terms,)))
        elif self.drafts and usage.is_about_cost(scope, parts):
            own = replace(scope, states="always", discourse=Discourse(), blocks=(Steps(),))
            own.discourse.mention(scope.this, 0)
            flow.chain(own, parts)
            self.costs.append(Draft(own, parts[0]))
        elif not usage.is_about_use(scope, parts, limit is not None):
            if limit:
                parts = tuple(
                    replace(p, clauses=tuple(_without_only(c, limit) for c in p.clauses)) for p in parts
                )
            parts = parts if self.drafts else usage.without_phase(scope, parts)
            apart = cues.own_trigger_at(parts)
            self._effect(parts[:apart])
            if apart:
                self._effect((joined(parts[apart]), *parts[apart + 1 :]))

    def _limit(self, limit: ab.Limit, where: Located) -> None:
        if limit.times < 1 or self.pending_limit or (self.drafts and self.drafts[-1].limit):
            raise Unreadable(where, "an ability can have one limit, of at least one use")
        if self.drafts:
            self.drafts[-1].limit = limit
        else:
            self.pending_limit = limit

    def _begin(self, scope: Scope, where: Located) -> Draft:
        _forget(scope.discourse)
        scope.discourse.outcomes, scope.findings.cancels = [], False
        draft = Draft(
            replace(scope, blocks=(Steps(),), events=(), would=False, provided=None),
            where,
            limit=self.pending_limit,
        )
        self.drafts.append(draft)
        self.pending_limit = None
        return draft

    def _effect(self, parts: Parts) -> None:
        heading, draft = self.scope.line.heading, self.drafts[-1] if self.drafts else None
        scope = replace(self.scope, states="never" if self.scope.events else heading.states)
        parts = states.without_idle_trigger(parts)
        scope, parts, cue = cues.find(scope, parts) if self._may_trigger() else (scope, parts, None)
        # "At the end of this turn" or "the next time" is a delayed part of some instructions.
        if cue and not cues.timed(cue) and cue.words().isdisjoint(("next", "this", "next time")):
            draft = self._begin(scope, cue)
            scope, draft.cue, _ = triggers.read(draft.scope, cue)
            parts = draft.cue.body
            if draft.cue.is_whole_attack:
                _forget(scope.discourse)
        elif draft is None or (
            scope.events and heading.states != "never" and states.stands_alone(scope.steps, parts)
        ):
            draft = self._begin(scope, parts[0])
            scope = draft.scope
        is_held = not scope.events and states.is_about_bearer(scope, parts)
        scope = replace(scope, states="never" if scope.events else "always" if is_held else heading.states)
        start, findings = len(scope.steps), scope.findings
        self.scope = draft.scope = scope
        flow.read_sentence(scope, parts)
        if start and scope.events and heading.prefix is None:
            _check_not_priced(scope.steps[start:], parts)
        if findings.first_time:
            draft.limit, findings.first_time = findings.first_time, None
        draft.cancels = findings.cancels

    def _may_trigger(self) -> bool:
        heading = self.scope.line.heading
        if heading.has_one_trigger and self.drafts:
            return False
        if heading.use == "either":
            return not self.drafts or bool(self.scope.events)
        is_directions = (
            heading.untriggered and heading.untriggered.kind == "directions" and heading.states == "never"
        )
        return heading.use == "automatic" and not is_directions


def _forget(discourse: Discourse) -> None:
    discourse.mentions = [mention for mention in discourse.mentions if mention.things.is_self]


def _warn_if_a_count(scope: Scope, parts: Parts, limit: Argument) -> None:
    """In "When it is attacked twice each turn", a reader counts the attacks, and not the ability's uses."""
    if scope.line.text[limit.end :].lower().lstrip().startswith(("for each", "per ")):
        message = f"{scope.quote(limit)} is read as one limit in all, and not as one for each"
        scope.warn(limit, "ambiguous", message, 'write "The first time each …"')
    in_test = any(isinstance(p, Subordinate) and limit in c.arguments for p in parts for c in p.clauses)
    is_set_off = scope.line.text[: limit.start].rstrip().endswith((",", "(", "only"))
    is_bound = scope.written(limit).lower().startswith(("up to", "at most", "no more"))
    if in_test and not (is_bound or is_set_off) and limit.word and limit.word.number > 1:
        message = f"{scope.quote(limit)} is read as how often this ability works, and not as a count"
        scope.warn(limit, "ambiguous", message, "if that is meant, make it a sentence of its own")


def _without_only(clause: Clause, limit: Word) -> Clause:
    """The "only" of "only once per turn"."""
    only = clause.find_adverb("only")
    return (
        clause.without(only)
        if only and min(abs(limit.start - only.end), abs(only.start - limit.end)) < 3
        else clause
    )


def _says_unique(parts: Parts) -> bool:
    clause = parts[0].clause
    unique = clause.find_object(adjective("unique")) if len(parts) == 1 and not clause.verb else None
    if unique and unique.nouns:
        unique.nouns.one().only()
        clause.only(unique)
    return unique is not None


def _check_not_priced(steps: list[st.Step], parts: Parts) -> None:
    price = next(iter(steps), None)
    if isinstance(price, st.Attempt) and not price.optional and any(part.joined_by == "to" for part in parts):
        message = "this could be part of the trigger before it, or something to use when you like"
        raise Unreadable(parts[0], message, 'write "You may …", or make it a Skill on a line of its own')
