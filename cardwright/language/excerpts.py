"""Puts a line together from excerpts, each compiled once: its trigger, conditions, orders and sentences.

It is a short cut for large sets, where lines differ and their parts repeat. It gives what binding the whole
line would, or None: for a part that looks back, for any lasting rule, and for every error.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import all_nodes
from cardwright.language.binder import assemble, flow, soundness, tidy, triggers
from cardwright.language.binder.alone import Alone, NeedsContext
from cardwright.language.binder.scope import Kind, Mention, Scope
from cardwright.language.binder.segments import Segment, segments_of
from cardwright.language.blanks import Blanks, Forms
from cardwright.language.dialect import Dialect, Heading
from cardwright.language.lexicon import Lexicon
from cardwright.language.parser import parse
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer, Reading, TextProblem
from cardwright.language.scanner import scan
from cardwright.language.senses import choose_senses
from cardwright.language.syntax import NOWHERE, Clause, Sentence, Word
from cardwright.language.tagger import tag

# With no colon, semicolon or bracket, nothing governs more than its own sentence.
_PLAIN_SENTENCES = re.compile(r" *((?:[A-Za-z][A-Za-z0-9 ,'+/-]*+\.(?: +|$))++)")
_TRIGGER = re.compile(r"(?:When|Whenever|At) [^,.]*,")
_SENTENCE = re.compile(r"(?:(?<=\. )Then,? )?(?:[Ii]f ([^,.]*), )?([^.]*)\. *")
# A trigger or a condition is compiled with this after it.
_SOME_ORDER = " draw a card."
_ITS_STEPS = (st.Draw("you", ex.Number(1)),)
# What an order may do if ", then" is to mean no more than a full stop would.
_ORDERED = (st.Choose, st.ChooseArea, st.Damage, st.Heal, st.ChangeStat, st.TransferStat, st.Inflict)
_ALSO_ORDERED = (st.InflictRandom, st.RemoveStatus, st.Destroy, st.Draw, st.Pool, st.ChangeResource)
_PLAIN_STEPS = frozenset({*_ORDERED, *_ALSO_ORDERED, st.StartStorm, st.EndStorm, st.ForEach, st.Repeat})
_NO_HEADING = Heading(None, "activated")

Named = frozenset[tuple[Kind, ex.Side]]


class _Excerpt(NamedTuple):
    steps: tuple[st.Step, ...]
    variables: int
    is_order: bool
    named: Named
    sought: Named
    seeks_in_sentence: bool


class _Trigger(NamedTuple):
    events: tuple[ex.Event, ...]
    limit: ab.Limit | None
    named: Named
    warnings: tuple[TextProblem, ...]


class Excerpts:
    """For the cards of one type."""

    def __init__(self, dialect: Dialect, lexicon: Lexicon, card_type: str) -> None:
        self._dialect, self._lexicon, self._bearer = dialect, lexicon, Bearer(card_type)
        self._instructions: Callable[[str, int], _Excerpt | None] = cache(self._after_variables)
        self._condition: Callable[[str], _Excerpt | None] = cache(self._bind_condition)
        self._forms = Forms[_Excerpt](lexicon)
        self._triggers: dict[object, _Trigger | None] = {}

    def read(self, text: str, start: int, heading: Heading, prefix_kind: object) -> Reading | None:
        """The text starts after its prefix. Prefixes of one kind differ only in their price."""
        if not (plain := _PLAIN_SENTENCES.fullmatch(text, start)):
            return None
        if not (opening := _TRIGGER.match(text, start := plain.start(1))):
            if heading.use == "automatic" or heading.prefix is None:
                return None
            found = self._steps(text[start:], frozenset(), False)
            return found and Reading(ab.Activated(heading.prefix, found[0], heading.limit))
        key = (prefix_kind, start, opening[0])
        if key not in self._triggers:
            self._triggers[key] = self._bind_trigger(text[: opening.end()], start, heading)
        trigger = self._triggers[key]
        found = trigger and self._steps(text[opening.end() :].lstrip(), trigger.named, True)
        if trigger is None or not isinstance(found, tuple):
            return None
        steps, is_one_condition = found
        if heading.prefix is None and any(isinstance(step, st.Attempt) for step in steps[1:]):
            # A price after a trigger may be meant as an ability of its own.
            return None
        if is_one_condition and isinstance(only := steps[0], st.If):
            effect = ab.Triggered(heading.prefix, trigger.events, only.then, trigger.limit, only.condition)
        else:
            effect = ab.Triggered(heading.prefix, trigger.events, steps, trigger.limit)
        return Reading(effect, trigger.warnings)

    def _steps(self, text: str, named: Named, is_opened: bool) -> tuple[tuple[st.Step, ...], bool] | None:
        """The steps of the sentences, and whether one condition governs them all."""
        steps: tuple[st.Step, ...] = ()
        variables, in_sentence = 0, bool(named)
        sentences = _SENTENCE.findall(text)
        for condition, rest in sentences:
            test = None
            if condition:
                if not (test := self._condition(condition)) or not named.isdisjoint(test.sought):
                    return None
                named, in_sentence = named | test.named, in_sentence or bool(test.named)
            orders = rest.split(", then ")
            is_whole = len(orders) == 1 and not (test or is_opened)
            body: tuple[st.Step, ...] = ()
            for order in orders:
                part = self._instructions(
                    order if order[1:2] == " " else order[:1].lower() + order[1:], variables
                )
                if (
                    part is None
                    or not (part.is_order or is_whole)
                    or (part.seeks_in_sentence and in_sentence)
                    or not named.isdisjoint(part.sought)
                ):
                    return None
                body += part.steps
                variables += part.variables
                if part.named:
                    named, in_sentence = named | part.named, True
            if test and isinstance(model := test.steps[0], st.If):
                body = (st.If(model.condition, body),)
            steps += body
            is_opened = in_sentence = False
        return steps, len(sentences) == 1 and test is not None

    def _after_variables(self, text: str, variables: int) -> _Excerpt | None:
        """With its own numbered on from there."""
        if not variables:
            return self._forms.compiled(text, False, partial(self._bind_instructions, text, False))
        if (found := self._instructions(text, 0)) is None or not found.variables:
            return found
        numbers = {var: var + variables for var in range(found.variables)}
        return found._replace(steps=tidy.with_variables(found.steps, numbers))

    def _sentence(self, text: str, start: int, blanks: Blanks | None = None) -> tuple[list[Word], Sentence]:
        words = choose_senses(scan(text, start, self._lexicon))
        words = tag(blanks.put_in(words) if blanks else words)
        if any(word.cls == "unknown" or word.means("adverb", "up", "down") for word in words):
            raise NeedsContext
        return words, parse(words, text)[0]

    def _bind_trigger(self, opening: str, start: int, heading: Heading) -> _Trigger | None:
        scope = Scope(opening + _SOME_ORDER, self._dialect, self._lexicon, self._bearer, heading)
        try:
            words, sentence = self._sentence(scope.text, start)
            effect = tidy.tidy(assemble.assemble(scope, [sentence], NOWHERE))
            soundness.check(scope, all_nodes(effect), NOWHERE)
        except (Unreadable, NeedsContext, RecursionError):
            return None
        if not isinstance(effect, ab.Triggered) or effect.steps != _ITS_STEPS or effect.condition:
            return None
        if not _is_all_read(scope, words):
            return None
        return _Trigger(effect.events, effect.limit, _named(scope.mentions), tuple(scope.warnings))

    def _bind_condition(self, text: str) -> _Excerpt | None:
        text = f"if {text},{_SOME_ORDER[:-1]}"
        found = self._forms.compiled(text, True, partial(self._bind_instructions, text, True))
        return found if found and not (found.variables or found.seeks_in_sentence) else None

    def _bind_instructions(self, text: str, is_condition: bool, blanks: Blanks) -> _Excerpt | None:
        scope = Alone(f"{text}.", self._dialect, self._lexicon, self._bearer, _NO_HEADING)
        scope.hide_earlier_text()
        try:
            words, sentence = self._sentence(scope.text, 0, blanks)
            segments = segments_of(scope, sentence)
            if not _stands_alone(scope, segments):
                return None
            is_order = all(map(_is_order, sentence))
            flow.bind_sentence(scope, segments)
            bound = tuple(scope.steps[1:])
            effect = tidy.tidy(ab.Activated(ab.Skill(), bound))
            assert isinstance(effect, ab.Activated)
            nodes = all_nodes(effect.steps)
            soundness.check(scope, nodes, NOWHERE)
        except (Unreadable, NeedsContext, RecursionError):
            return None
        kinds = {type(node) for node in nodes}
        if not effect.steps or st.Apply in kinds or scope.warnings or not _is_all_read(scope, words):
            return None
        if is_condition and (ex.Chance in kinds or len(bound) > 1 or not _is_one_condition(effect.steps)):
            return None
        return _Excerpt(
            effect.steps,
            sum(tidy.variable_set(node) is not None for node in nodes),
            is_order
            and all(
                kind in _PLAIN_STEPS or kind.__module__ == ex.__name__ or kind is st.Duration
                for kind in kinds
            ),
            _named(scope.mentions[1:]),
            frozenset(scope.sought),
            scope.seeks_in_sentence,
        )


def _stands_alone(scope: Scope, segments: list[Segment]) -> bool:
    """False for a sentence that could be a trigger or a lasting state, or say when an ability is used."""
    clause = segments[0].clause
    if (
        clause.action in ("", "activate", "cast", "play")
        or clause.has_aux("can", "can't")
        or clause.peek("immune to")
    ):
        return False
    with scope.setting(states="by verb"):
        return triggers.find(scope, segments) is None and all(s.sub != "while" for s in segments)


def _is_order(clause: Clause) -> bool:
    """Whether it gives the next clause nothing to share, and takes nothing from the one before."""
    return (
        clause.verb is not None
        and not (clause.verb.form or clause.front or clause.aux or clause.sub)
        and clause.joined_by in ("", "and")
        and clause.action != "spend"
    )


def _is_one_condition(steps: tuple[st.Step, ...]) -> bool:
    only = steps[0]
    return len(steps) == 1 and isinstance(only, st.If) and only.then == _ITS_STEPS and not only.otherwise


def _is_all_read(scope: Scope, words: list[Word]) -> bool:
    """And nothing is left in the scope for the rest of the line to act on."""
    leaves = (scope.labels, scope.definitions, scope.precondition, scope.first_time, scope.each_period)
    return all(word.used for word in words) and not (
        any(leaves) or scope.cancels or scope.is_income or scope.any_turn or scope.promise
    )


def _named(mentions: list[Mention]) -> Named:
    """Each kind and side under which `Scope.named` would find one of them."""
    sides: tuple[ex.Side, ...] = ("you", "opponent", "both")
    return frozenset(
        (m.things.kind, side) for m in mentions for side in sides if m.is_other(m.things.kind, side)
    )
