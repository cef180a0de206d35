"""A scenario's steps: reading them, and taking them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.wording import listed, quoted
from cardwright.effects.steps import Play
from cardwright.effects.walk import walk
from cardwright.engine.chance import OutOfChance
from cardwright.engine.decisions import Decision, Refused
from cardwright.playtest.scenarios import expectations
from cardwright.playtest.scenarios.answers import Answers
from cardwright.playtest.scenarios.protocol import Failed, Fields, Game, StepKind
from cardwright.playtest.scenarios.stage import Stage, entries, fault, fields_of
from cardwright.sources.keys import Spellings
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.values import read_scalar, read_words

_MOST_TRIES = 256
_AIMED = ("cast", "activate", "play")
_FILLERS = ("true", "yes", "{}")
"""What may follow a bare step that needs a colon: `{end_turn: true, choose: [...]}`."""


@dataclass(frozen=True)
class Step:
    node: Node
    kind: StepKind | None
    """None for `expect`."""
    fields: Fields
    answers: tuple[Scalar, ...] = ()
    refused: bool = False
    because: str = ""
    """Words that the refusal must hold."""

    def __str__(self) -> str:
        return _written(self.node).removeprefix("{").removesuffix("}")


def _written(node: Node) -> str:
    if isinstance(node, Map):
        return "{" + ", ".join(f"{key.text}: {_written(value)}" for key, value in node.pairs) + "}"
    if isinstance(node, Seq):
        return "[" + ", ".join(map(_written, node.items)) + "]"
    assert isinstance(node, Scalar)
    return node.text


def read_answers(node: Node | None) -> tuple[Scalar, ...]:
    return tuple(read_scalar(answer, "an answer") for answer in entries(node))


def read_step(node: Node, game: Game) -> Step:
    verb, key = _verb_of(node, game)
    if verb == "expect":
        fields = fields_of(node, Spellings([verb]), "an expectation") if isinstance(node, Map) else {}
        return Step(node, None, {verb: fields.get(verb, node)})
    if verb == "refused":
        keys = Spellings([verb, "because", "choose"])
        fields = fields_of(node, keys, "a refusal") if isinstance(node, Map) else {}
        inner = read_step(fields[verb], game) if verb in fields else None
        if inner is None or inner.kind is None or inner.refused:
            raise fault(key, "only a move can be refused", 'write it as "refused: {cast: Some Card}"')
        because = read_words(fields["because"], "because") if "because" in fields else ""
        answers = inner.answers + read_answers(fields.get("choose"))
        return replace(inner, node=node, answers=answers, refused=True, because=because)
    kind = game.steps[verb]
    own = dict.fromkeys((verb, *kind.required, *kind.optional), ())
    keys = Spellings({**own, "choose": ("target", "targets") if verb in _AIMED else ()})
    fields = fields_of(node, keys, f'a "{verb}" step') if isinstance(node, Map) else {}
    if kind.bare and (value := fields.get(verb)) is not None:
        if _written(value).lower() in _FILLERS:
            del fields[verb]
        elif isinstance(value, Map) and [name.text for name, _ in value.pairs] == ["choose"]:
            fields["choose"] = value.pairs[0][1]
            del fields[verb]
    for name in kind.required if kind.bare else (verb, *kind.required):
        if name not in fields:
            raise fault(key, f'this "{verb}" step is incomplete', f'add "{name}:" and a value')
    answers = read_answers(fields.pop("choose", None))
    return Step(node, kind, fields, answers)


def _verb_of(node: Node, game: Game) -> tuple[str, Scalar]:
    verbs = Spellings([*game.steps, "expect", "refused"])
    keys = [key for key, _ in node.pairs] if isinstance(node, Map) else [read_scalar(node, "a step")]
    found = [(verb, key) for key in keys if (verb := verbs.find(key.text))]
    if len(found) > 1:
        both = listed((quoted(key.text) for _, key in found), "and")
        raise fault(found[1][1], f"{both} are in one step", 'start each step with its own "- "')
    if found:
        return found[0]
    if not keys:
        raise fault(node, "this step is empty", f"use {listed(verbs.words)}")
    word = next((key for key in keys if verbs.nearest(key.text)), keys[0])
    raise DiagnosticError(
        verbs.unknown(word, "bad-scenario", f"{quoted(word.text)} is not a step of this game")
    )


def take_with_extra_plays(stage: Stage, game: Game, step: Step, later: Sequence[Step]) -> int:
    """Take a step. If it stops at "you may play a card", the `play` steps that follow are the answer.

    Returns how many of the later steps were taken with it.
    """
    before = stage.match, stage.seen
    try:
        take(stage, game, step)
    except Failed:
        if step.refused or not _offers_a_play(stage, stage.match.pending):
            raise
        stopped = stage.match, stage.seen
        plays = list(takewhile(lambda one: list(one.fields) == ["play"] and not one.refused, later))
        while plays:
            cards = [read_scalar(one.fields["play"], "a card") for one in plays]
            answers = (*step.answers, replace(cards[0], text="yes"), *cards)
            answers += tuple(answer for one in plays for answer in one.answers)
            stage.match, stage.seen = before
            try:
                take(stage, game, replace(step, answers=answers))
            except Failed:
                plays.pop()
            else:
                return len(plays)
        stage.match, stage.seen = stopped
        raise
    return 0


def _offers_a_play(stage: Stage, decision: Decision | None) -> bool:
    if decision is None or decision.kind != "yes or no" or decision.source is None:
        return False
    parts = tuple(a.part for a in stage.match.cards[decision.source].abilities if a.text == decision.text)
    return any(isinstance(node, Play) for node in walk(parts))


def take(stage: Stage, game: Game, step: Step) -> None:
    """Take a step, or raise `Failed` with the stage as the step left it."""
    kind = step.kind
    if kind is None:
        expectations.check(stage, game, step.fields["expect"])
        return
    before, seen = stage.match, stage.seen
    try:
        play(stage, lambda: kind.run(stage, step.fields), step.answers, must_use_all=not step.refused)
    except Refused as refusal:
        if not step.refused:
            raise Failed(f"The step was refused. {refusal}") from None
        if step.because.casefold() not in str(refusal).casefold():
            raise Failed(
                f"Expected a refusal that says {quoted(step.because)}, but it was: {refusal}"
            ) from None
        stage.match, stage.seen = before, seen
        before.tell("Refused: {rule}", rule=refusal)
        return
    except Failed as failure:
        if step.refused:
            raise Failed(f"Expected a refusal, but the rules allowed the step so far.\n{failure}") from None
        raise
    if step.refused:
        raise Failed("Expected a refusal, but the rules allowed the step.")


def play(
    stage: Stage, moves: Callable[[], None], answers: Sequence[Scalar], must_use_all: bool = True
) -> None:
    """Make some moves on a clone, trying each way of sharing the answers among forced choices.

    If no way uses them all, the outcome is that of the first: every answer given as early as it fits.
    """
    Answers(stage, answers).check()
    before, seen = stage.match, stage.seen

    def attempt(withheld: Sequence[bool]) -> bool:
        stage.match, stage.seen = before.clone(), seen
        stage.answers = Answers(stage, answers, withheld)
        try:
            moves()
        except OutOfChance as shortage:
            raise Failed(f"The scenario ran out of dice or coins: {shortage}.") from None
        return stage.answers.finish(must_use_all)

    withheld: list[bool] = []
    for _ in range(_MOST_TRIES):
        try:
            if attempt(withheld):
                return
        except (Refused, Failed):
            pass
        withheld += [False] * (stage.answers.doubts - len(withheld))
        while withheld and withheld[-1]:
            withheld.pop()
        if not withheld:
            break
        withheld[-1] = True
    attempt(())
