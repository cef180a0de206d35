"""Reads one line of card text: scan, tag, parse, bind."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardwright.effects.abilities import Ability, Compound, Prefix, parts_of
from cardwright.effects.expressions import Side
from cardwright.effects.walk import all_nodes, with_field
from cardwright.language import advice, gow, idc
from cardwright.language.binder import assemble, sides, soundness, tidy
from cardwright.language.binder.scope import Scope
from cardwright.language.blanks import Blanks, Forms
from cardwright.language.excerpts import Excerpts
from cardwright.language.lexicon import Lexicon
from cardwright.language.parser import parse
from cardwright.language.prefixes import read_prefix, unquoted
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer, Reading, TextProblem
from cardwright.language.scanner import CardNames, plain, scan
from cardwright.language.senses import choose_senses
from cardwright.language.syntax import Word
from cardwright.language.tagger import tag
from cardwright.model.vocabulary import Vocabulary

LONGEST_ABILITY = 2000
DIALECTS = {dialect.id: dialect for dialect in (gow.DIALECT, idc.DIALECT)}
_NO_DIGITS = str.maketrans("123456789", "0" * 9)


class _UnknownWords(Exception):
    def __init__(self, words: list[Word]) -> None:
        self.words = words


class Language:
    """One game's card text, with a project's vocabulary."""

    def __init__(self, engine: str, vocabulary: Vocabulary) -> None:
        self.dialect = DIALECTS[engine]
        self.lexicon = Lexicon(engine, vocabulary)
        self._read: dict[tuple[str, str, bool], Reading] = {}
        self._forms = Forms[Ability](self.lexicon)
        """By what follows the prefix, since no text is read differently for what it costs."""
        self._excerpts: dict[str, Excerpts] = {}

    def card_names(self, ids_by_name: Mapping[str, str]) -> CardNames:
        return CardNames.of(ids_by_name)

    def read(self, text: str, bearer: Bearer, names: CardNames | None = None) -> Reading:
        """What a line means, or why it can't be read. Card names are tried only if the words alone fail."""
        key = (text, bearer.type, bearer.rarity in ("mythic", None))
        if (known := self._read.get(key)) is not None:
            return known
        try:
            reading = self._compile_once(unquoted(text, self.dialect, bearer), bearer, names)
        except _UnknownWords as unknown:
            problems = advice.unknown_words(
                text,
                unknown.words,
                self.dialect,
                self.lexicon,
                names,
                lambda fixed: self.compiles(fixed, bearer, names),
            )
            return Reading(None, tuple(problems))
        except Unreadable as fault:
            problem = advice.missing_colon(text, lambda t: self.compiles(t, bearer, names)) or fault.problem
            if problem.fix and not self.compiles(
                text[: problem.start] + problem.fix + text[problem.end :], bearer, names
            ):
                problem = replace(problem, fix=None)
            return Reading(None, (problem,))
        if not reading.names:
            self._read[key] = reading
        return reading

    def say(self, effect: Ability, bearer: Bearer, names: CardNames | None = None) -> str:
        """The effect as one line of card text that compiles to it again."""
        from cardwright.language.english import wordings

        line = ""
        for line in wordings(effect, self.dialect, self.lexicon, bearer, names):
            if self._effect(line, bearer, names) == effect:
                break
        return line

    def describe(
        self, effect: Ability, bearer: Bearer, names: CardNames | None = None
    ) -> list[tuple[str, str]]:
        """What a designer should know about the effect, as labelled sentences."""
        from cardwright.language.english.notes import notes

        return notes(self, effect, bearer, names)

    def _effect(self, text: str, bearer: Bearer, names: CardNames | None) -> Ability | None:
        try:
            return self._compile(unquoted(text, self.dialect, bearer), bearer, names).effect
        except (Unreadable, _UnknownWords):
            return None

    def compiles(self, text: str, bearer: Bearer, names: CardNames | None) -> bool:
        return self._effect(text, bearer, names) is not None

    def _compile_once(self, text: str, bearer: Bearer, names: CardNames | None) -> Reading:
        if len(text) > LONGEST_ABILITY:
            return self._compile(text, bearer, names)
        heading, prefix = read_prefix(plain(text), self.dialect, bearer)
        prefix_kind = (text[: prefix.end].translate(_NO_DIGITS), heading.limit)
        if bearer.type not in self._excerpts:
            self._excerpts[bearer.type] = Excerpts(self.dialect, self.lexicon, bearer.type)
        if reading := self._excerpts[bearer.type].read(text, prefix.end, heading, prefix_kind):
            return reading

        def with_blanks(blanks: Blanks) -> Ability | None:
            with suppress(Unreadable, _UnknownWords):
                reading = self._bind(text, bearer, None, False, blanks)
                return None if reading.problems else reading.effect
            return None

        if effect := self._forms.compiled(text[prefix.end :], (prefix_kind, bearer.type), with_blanks):
            return Reading(_repriced(effect, heading.prefix))
        return self._compile(text, bearer, names)

    def _compile(self, text: str, bearer: Bearer, names: CardNames | None) -> Reading:
        if len(text) > LONGEST_ABILITY:
            message = f"an ability can be at most {LONGEST_ABILITY:,} characters long"
            raise Unreadable(
                Word("", "", LONGEST_ABILITY, len(text)), message, "split it into several", "too-large"
            )
        try:
            return self._bind(text, bearer, None, False)
        except (Unreadable, _UnknownWords):
            if not self._holds_a_name(text, bearer, names):
                raise
        try:
            return self._bind(text, bearer, names, False)
        except (Unreadable, _UnknownWords) as fault:
            first = fault
        try:
            return self._bind(text, bearer, names, True)
        except (Unreadable, _UnknownWords):
            raise first from None

    def _holds_a_name(self, written: str, bearer: Bearer, names: CardNames | None) -> bool:
        text = plain(written)
        start = read_prefix(text, self.dialect, bearer)[1].end
        return bool(names) and any(
            "name" in item.senses for item in scan(text, start, self.lexicon, names, True)
        )

    def _bind(
        self,
        written: str,
        bearer: Bearer,
        names: CardNames | None,
        eager: bool,
        blanks: Blanks | None = None,
        player: Side | None = None,
    ) -> Reading:
        text = plain(written)
        heading, prefix = read_prefix(text, self.dialect, bearer)
        words = choose_senses(scan(text, prefix.end, self.lexicon, names, eager))
        words = tag(blanks.put_in(words, prefix.end) if blanks else words)
        if unknown := [word for word in words if word.cls == "unknown"]:
            raise _UnknownWords(unknown)
        if not words:
            raise Unreadable(prefix, "this ability has no text", "write what it does")
        scope = Scope(written, self.dialect, self.lexicon, bearer, heading, one_player=player)
        scope.roundings = [word for word in words if word.means("adverb", "up", "down")]
        whole = Word("", "", words[0].start, words[-1].end)
        try:
            bound = assemble.assemble(scope, parse(words, written), whole)
            _check_all_read(scope, words)
            effect = tidy.tidy(bound)
        except sides.EitherPlayer as fault:
            if player or blanks:
                raise
            yours = self._bind(written, bearer, names, eager, None, "you")
            theirs = self._bind(written, bearer, names, eager, None, "opponent")
            return replace(yours, effect=sides.joined(yours.effect, theirs.effect, fault))
        except RecursionError:
            raise Unreadable(whole, "this is nested too deeply to read") from None
        soundness.check(scope, all_nodes(effect), whole)
        warnings: dict[TextProblem, None] = dict.fromkeys(scope.warnings)
        return Reading(effect, tuple(warnings), tuple(dict.fromkeys(scope.names)))


def _repriced(effect: Ability, prefix: Prefix | None) -> Ability:
    parts: list[Any] = [
        with_field(part, "prefix", prefix) if hasattr(part, "prefix") else part for part in parts_of(effect)
    ]
    return Compound(tuple(parts)) if isinstance(effect, Compound) else parts[0]


def _check_all_read(scope: Scope, words: list[Word]) -> None:
    at = next((at for at, word in enumerate(words) if not word.used), None)
    if at is None:
        return
    end = at
    while end + 1 < len(words) and not words[end + 1].used:
        end += 1
    unread = Word("", "", words[at].start, max(words[end].end, words[at].start + 1))
    understood = scope.text[words[0].start : unread.start].strip(" ,")
    understood = "\u2026" + understood[-40:] if len(understood) > 41 else understood
    after = f'understood as far as "{understood}", but ' if understood else ""
    raise Unreadable(unread, f"{after}{scope.quote(unread)} has no meaning that the engine can run here")
