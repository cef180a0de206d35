"""A step's `choose` list, matched to the choices that the step raises."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardwright.diagnostics.wording import listed, quoted
from cardwright.engine.decisions import Decision, Refused
from cardwright.model.spelling import word_key
from cardwright.playtest.scenarios.protocol import Failed
from cardwright.sources.nodes import Scalar
from cardwright.sources.values import whole_number

if TYPE_CHECKING:
    from cardwright.playtest.scenarios.stage import Stage

_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_NO_MORE = ("no", "none", "done", "nomore")
_SHAPES = {
    "slot": "(front|back)[1-{columns}]",
    "column": "column[1-{columns}]",
    "row": "front|back",
    "option": "option[0-9]+",
}
_ROWS = {row + noun: row for row in ("front", "back") for noun in ("row", "line")}
_MOST_REPEATS = 1000
_WORDS = ("yes", "no", "front", "back", "front 1", "back 1", "column 1", "option 1")


def _plain(text: str) -> str:
    key = word_key(text)
    return _ROWS.get(key, key)


class Answers:
    """The answers of one try at a step.

    An answer that fits a forced choice may be meant for it or for a later one. `withheld` says, for each such
    doubt in turn, whether to keep the answer for later; past its end, the answer is given.
    """

    def __init__(self, stage: Stage, given: Sequence[Scalar], withheld: Sequence[bool] = ()) -> None:
        self._stage, self._left = stage, list(given)
        self._withheld = withheld
        self.doubts = 0
        self._passed_over: str | None = None
        """Why the next answer didn't suit a forced choice of its own kind."""
        self._last: tuple[Scalar, tuple[Any, ...]] | None = None
        """The latest answer that named a thing, and the options that it had."""
        self._counting = False

    def take(self, kind: str) -> Scalar | None:
        """The next answer, if it is of this kind: for a part of a move that the step could have named."""
        return self._left.pop(0) if self._left and kind in self._kinds(self._left[0].text) else None

    def discard(self, thing: int) -> None:
        """Use up an answer that names the only thing that a move could mean."""
        if self._left and thing in self._stage.named(self._left[0].text):
            del self._left[0]

    def check(self) -> None:
        """Fault any answer that could suit no choice at all."""
        for answer in self._left:
            if not self._kinds(answer.text):
                colors = [term.key for term in self._stage.definition.vocabulary.colors]
                raise self._stage.unknown(answer, answer.text, [*_WORDS, *colors])

    def give(self) -> None:
        """Answer choices until the match wants a move, or is over."""
        match = self._stage.match
        while (decision := match.pending) is not None and decision.kind != "move":
            option = self._next(decision)
            if not decision.forced:
                match.tell("{player} chose {what}.", player=decision.player, what=match.describe(option))
            if decision.kind == "thing" and option is not None:
                self._stage.seen |= {option}
            match.apply(option)

    def finish(self, must_use_all: bool) -> bool:
        """Whether every answer was used. One that was wrong for a forced choice is refused."""
        if self._left and self._passed_over is not None:
            raise Refused(self._passed_over)
        if self._left and must_use_all:
            unused = listed((quoted(answer.text) for answer in self._left), "and")
            raise Failed(f"No choice was left for {unused}.")
        return not self._left

    def _repeat(self, answer: Scalar) -> None:
        """Read `Wall, 3` as naming Wall three times, since a split asks about each point."""
        count = whole_number(self._left[0].text) if self._left else None
        self._counting = count is not None and 0 < count <= _MOST_REPEATS
        if count and self._counting:
            self._left[:1] = [answer] * (count - 1)

    def _next(self, decision: Decision) -> Any:
        if decision.kind != "thing" or self._last is None or self._last[1] != decision.options:
            self._counting = False
        elif self._left and whole_number(self._left[0].text):
            self._repeat(self._last[0])
        if self._stage.has_default(self._stage.match) and not self._is_for_a_slot(decision):
            return decision.options[0]
        if not self._left:
            if decision.forced:
                return decision.options[0]
            if None in decision.options:
                return None
            raise Failed(f'A choice needs an answer under "choose". {self._asked(decision)}')
        text = self._left[0].text
        fitting = self._fitting(decision, text) or self._meant(decision, _plain(text))
        if not fitting:
            objection = f"{quoted(text)} is not among the options. {self._asked(decision)}"
            if not decision.forced and (None not in decision.options or "thing" in self._kinds(text)):
                raise Refused(objection)
            if decision.kind in self._kinds(text):
                self._passed_over = self._passed_over or objection
            return decision.options[0] if decision.forced else None
        if decision.forced:
            self.doubts += 1
            if self.doubts <= len(self._withheld) and self._withheld[self.doubts - 1]:
                return decision.options[0]
        answer = self._left.pop(0)
        self._last = (answer, decision.options) if decision.kind == "thing" else None
        if self._counting and self._left and whole_number(self._left[0].text):
            self._repeat(answer)
        self._passed_over = None
        return fitting[0]

    def _is_for_a_slot(self, decision: Decision) -> bool:
        text = self._left[0].text if self._left else ""
        return bool(text) and bool("slot" in self._kinds(text) or self._meant(decision, _plain(text)))

    def _fitting(self, decision: Decision, text: str) -> list[Any]:
        legal, key = decision.options + decision.also, _plain(text)
        if decision.kind == "yes or no":
            return [option for option in legal if option is _FLAGS.get(key)]
        if decision.kind == "number":
            number = whole_number(text)
            return [number] if number is not None and self._stage.match.refusal(number) is None else []
        if decision.kind != "thing":
            return [option for option in legal if word_key(str(option)) == key]
        match, named = self._stage.match, self._stage.named(text)
        things = [thing for thing in legal if thing is not None]
        gems = [t for t in things if match.home(t) == "gem deck" and key in match.cards[t].colors]
        stop = [None] if None in legal and key in _NO_MORE else []
        return [*(thing for thing in things if thing in named), *gems, *stop]

    def _meant(self, decision: Decision, key: str) -> list[Any]:
        """The one option that another kind of answer points to: `2` for `column 2`, a slot for a unit."""
        legal = decision.options + decision.also
        if decision.kind in ("column", "option"):
            found = [option for option in legal if word_key(option) == decision.kind + key]
        elif decision.kind == "slot":
            found = [slot for slot in legal if key in (f"column{slot[-1]}", slot.split()[0])]
        elif decision.kind == "thing":
            found = [thing for thing in legal if word_key(self._stage.slot_of(thing)) == key]
        else:
            found = []
        return found if len(found) == 1 else []

    def _kinds(self, text: str) -> set[str]:
        """The kinds of choice that some words could answer."""
        key = _plain(text)
        columns = self._stage.match.settings.get("columns", 3)
        kinds = {kind for kind, shape in _SHAPES.items() if re.fullmatch(shape.format(columns=columns), key)}
        if key in _FLAGS:
            kinds.add("yes or no")
        if key in _NO_MORE:
            kinds.add("no more")
        if whole_number(text) is not None:
            kinds.add("number")
        if any(key == term.key for term in self._stage.definition.vocabulary.colors):
            kinds |= {"color", "thing"}
        if any(key == word_key(term.key) for term in self._stage.definition.vocabulary.statuses):
            kinds.add("word")
        if self._stage.named(text) or self._stage.may_be_made(text):
            kinds.add("thing")
        return kinds

    def _asked(self, decision: Decision) -> str:
        match = self._stage.match
        source = "" if decision.source is None else f' for {match.name(decision.source)} ("{decision.text}")'
        options = listed(map(match.describe, decision.options), most=30)
        return f"{decision.prompt}{source}: {options}."
