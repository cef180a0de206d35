"""One game's card text: what a line means or why it can't be read, and an effect said back."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardwright.effects.abilities import Ability, Limit
from cardwright.language.definitions import Faulty, Library, check_well_named, lines_of
from cardwright.language.games import dialect_of
from cardwright.language.lexing.asides import without_asides
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.scanner import CardNames, scan
from cardwright.language.lexing.tokens import plain
from cardwright.language.lexing.words import Span
from cardwright.language.meaning.keywords.dialects import with_keywords
from cardwright.language.meaning.keywords.meanings import Meaning
from cardwright.language.problems import Unreadable
from cardwright.language.reading import BROKEN, Bearer, Outline, Reading, TextProblem
from cardwright.language.readings import Dispute, Source, compared
from cardwright.language.syntax.prefixes import read_prefix, unquoted
from cardwright.model.builtin import builtin_definition
from cardwright.model.definition import GameDefinition
from cardwright.model.notation import Plain
from cardwright.model.rewording import reworded_text
from cardwright.model.vocabulary import Keyword, Status, Vocabulary

if TYPE_CHECKING:
    from cardwright.language.saying.abilities import Wording
    from cardwright.language.saying.voice import Style

LONGEST_ABILITY = 2000


class Language:
    """With a project's vocabulary."""

    def __init__(
        self,
        engine: str,
        vocabulary: Vocabulary,
        rules: Mapping[str, Any] | None = None,
        definition: GameDefinition | None = None,
    ) -> None:
        """The `definition` gives its `words` and its fields."""
        definition = definition or builtin_definition(engine)
        self.dialect, self.words = dialect_of(engine), definition.words
        self.rules = {**builtin_definition(engine).default_rules, **(rules or {})}
        if (uses := self.rules.get(f"{self.dialect.defaults.free_ability}_uses", 1)) != 1:
            self.dialect = self.dialect.with_usual_limit(Limit(int(uses), "turn"))
        self.lexicon = Lexicon(
            engine, vocabulary, definition.words, self.dialect.field_words(definition), self.dialect.passes
        )
        if definition.words:
            renamed = {
                key: name for (cls, key), name in self.lexicon.printed.items() if cls in ("noun", "verb")
            }
            stats = {stat.key: stat.name for stat in vocabulary.stats if stat.id}
            self.dialect = replace(self.dialect, capitals={**self.dialect.capitals, **renamed, **stats})
        if vocabulary.keywords:
            self.dialect = with_keywords(self.dialect, vocabulary.keywords)
        self._libraries: dict[bool, tuple[CardNames | None, Library]] = {}
        self._read: dict[tuple[str, str, bool, str], Reading] = {}
        self._tokens: CardNames | None = None
        """Those with which the lines in `_read` were read."""
        self._refused: dict[tuple[str, str, str | None, str], tuple[CardNames | None, Reading]] = {}

    @classmethod
    def of(cls, definition: GameDefinition) -> "Language":
        assert definition.engine is not None
        return cls(definition.engine, definition.vocabulary, definition.followed, definition)

    def card_names(
        self, ids_by_name: Mapping[str, str], outlines: Mapping[str, Outline] | None = None
    ) -> CardNames:
        return CardNames.of(ids_by_name, outlines, self.dialect.defaults.made == "any card")

    def knows(self, words: str) -> bool:
        """Whether all of them mean something in card text."""
        try:
            return not any("unknown" in lexeme.senses for lexeme in scan(plain(words), 0, self.lexicon))
        except Unreadable:
            return True

    def to_read(self, plain: Plain) -> str:
        """A line's words, less the reminders that its italics mark."""
        return without_asides(plain.text, plain.italic, self.lexicon) if plain.italic else plain.text

    def read(self, text: str, bearer: Bearer, names: CardNames | None = None) -> Reading:
        """What a line means, or why it can't be read and what to write."""
        if (tokens := names and names.tokens) is not self._tokens:
            if tokens != self._tokens:
                self._read.clear()
            self._tokens = tokens
        key = (text, bearer.type, bearer.rarity in ("mythic", None), bearer.carried_by)
        if (known := self._read.get(key)) is not None:
            return known
        try:
            reading = self.compile(text, bearer, names)
        except Unreadable as fault:
            return self._refusal(text, bearer, names, fault)
        if not reading.names:
            self._read[key] = reading
        return reading

    def _refusal(self, text: str, bearer: Bearer, names: CardNames | None, fault: Unreadable) -> Reading:
        """Advice is slow to find, and an editor asks again at every key."""
        from cardwright.language.advice.refusals import problems_of
        from cardwright.language.advice.wording import Place

        if fault.code in (BROKEN, "circular-definition", "too-large"):
            return Reading(None, (TextProblem(fault.code, fault.message, fault.help, *fault.where),))
        key = (text, bearer.type, bearer.rarity, bearer.carried_by)
        if key not in self._refused or self._refused[key][0] != names:
            problems = problems_of(Place(self, bearer, names), text, fault)
            told = (self._in_new_words(self._with_displaced(problem, text), text) for problem in problems)
            self._refused[key] = names, Reading(None, tuple(told))
        return self._refused[key][1]

    def _in_new_words(self, problem: TextProblem, text: str) -> TextProblem:
        """A word of the game's stays if the line has it, or a new name does, since that may be quoted."""
        kept = " ".join([text, *(term.name for term in self.words.values())]).lower()
        words = {own: term for own, term in self.words.items() if own not in kept and not problem.fix}
        message, help = (reworded_text(said, words) for said in (problem.message, problem.help))
        return replace(problem, message=message, help=help)

    def _with_displaced(self, problem: TextProblem, text: str) -> TextProblem:
        """Where a line stops just after a keyword, it may have meant the game's verb of that spelling."""
        for key in self.lexicon.displaced:
            keyword = self.lexicon.keywords[key]
            if keyword.does and re.search(
                rf"(?i)\b{re.escape(keyword.stem)}\b[^.,:]*$", text[: problem.start]
            ):
                help = f'"{keyword.stem}" is your keyword "{keyword.name}", and no longer the game\'s verb'
                return replace(problem, help=f"{help}; {problem.help}")
        return problem

    def compile(self, text: str, bearer: Bearer, names: CardNames | None = None) -> Reading:
        """What a line means. It raises `Unreadable`, with no advice."""
        try:
            reading, disputes = self.compared(text, bearer, names)
        except Unreadable as fault:
            if fault.code not in (BROKEN, "bad-prefix"):
                check_well_named(self.dialect.id, text, self.lexicon.misnamed)
                self._library(names).check_sound(text, self.lexicon.keywords.values())
            raise
        if not disputes:
            return reading
        from cardwright.language.advice.refusals import disputed
        from cardwright.language.advice.wording import Place

        warnings = (disputed(Place(self, bearer, names), text, dispute, "warning") for dispute in disputes)
        return replace(reading, problems=(*reading.problems, *warnings))

    def plain_effect(self, text: str, bearer: Bearer, names: CardNames | None = None) -> Ability | None:
        """The effect of a line that can be read in just one way."""
        with suppress(Unreadable):
            reading, disputes = self.compared(text, bearer, names)
            return None if disputes else reading.effect
        return None

    def read_definition(self, keyword: Keyword, names: CardNames | None = None) -> dict[int, Reading]:
        """The problems and cards' names in each of a keyword's texts, by its number. None has an effect."""
        return self._definition(keyword, self._library(names).fault(keyword), names)

    def meaning_of(
        self, keyword: Keyword, card_type: str, number: int | None, names: CardNames | None = None
    ) -> Meaning | None:
        """None if it can't be used on that type of card."""
        with suppress(Unreadable):
            return self._library(names).meaning(keyword, self.dialect.noun_of(card_type), number, Span(0, 0))
        return None

    def read_status(self, status: Status, names: CardNames | None = None) -> list[Reading]:
        """Each `has` line, and then its `until`. One with a fault, even in a keyword, has no effect."""
        readings = []
        for line in lines_of(status):
            found = self._library(names).of_status(status, line)
            if not isinstance(found, Faulty):
                readings.append(replace(self._definition(line, None, names)[0], effect=found))
            else:
                readings.append(
                    Reading(None) if found.fault.code == BROKEN else self._definition(line, found, names)[0]
                )
        return readings

    def _definition(
        self, keyword: Keyword, faulty: Faulty | None, names: CardNames | None
    ) -> dict[int, Reading]:
        library, texts = self._library(names), keyword.texts
        if faulty:
            setting = faulty.setting
            problems = self._refusal(setting.line, Bearer(self.dialect.fighter), names, faulty.fault).problems
            return {setting.number: Reading(None, (setting.located(problems[0], texts[setting.number]),))}
        return {
            setting.number: Reading(
                None,
                tuple(setting.located(problem, texts[setting.number]) for problem in reading.problems),
                tuple(
                    (name, start - setting.start, end - setting.start) for name, start, end in reading.names
                ),
            )
            for setting, reading in library.readings(keyword)
        }

    def _library(self, names: CardNames | None) -> Library:
        """A definition may name cards, so it is compiled anew when they change."""
        known = self._libraries.get(names is None)
        if known is None or known[0] is not names:
            library = Library(lambda text, bearer: self.compile(text, bearer, names), self.dialect)
            known = self._libraries[names is None] = (names, library)
        return known[1]

    def as_noun(self, bearer: Bearer) -> Bearer:
        """With its type called as card text calls it."""
        return replace(bearer, type=self.dialect.noun_of(bearer.type)) if self.dialect.card_types else bearer

    def compiles(self, text: str, bearer: Bearer, names: CardNames | None) -> bool:
        return self.plain_effect(text, bearer, names) is not None

    def say(self, effect: Ability, bearer: Bearer, names: CardNames | None = None) -> str:
        """The effect as one line of card text that compiles to it again."""
        return self._best(effect, bearer, names, self._wording(effect, bearer, names, "nouns")).text

    def describe(
        self, effect: Ability, bearer: Bearer, names: CardNames | None = None
    ) -> list[tuple[str, str]]:
        """What a designer should know about the effect, as labelled sentences."""
        from cardwright.language.saying.notes import notes

        said = self._wording(effect, bearer, names, "nouns")
        return notes(self, said, lambda changed: self.say(changed, bearer, names))

    def spell_out(
        self, effect: Ability, bearer: Bearer, names: CardNames | None = None
    ) -> tuple[str, list[tuple[str, str]]]:
        """`say` and `describe` for players. A wording is compiled only if a reader could mistake it."""
        from cardwright.language.saying.notes import notes

        said = self._wording(effect, bearer, names, "nouns")
        best = said if said.is_plain else self._best(effect, bearer, names, said)
        style = best.voice.style
        return best.text, notes(self, said, lambda changed: self._wording(changed, bearer, names, style).text)

    def modes(
        self, effect: Ability, bearer: Bearer, names: CardNames | None = None
    ) -> tuple[tuple[str, ...], ...]:
        """For each choice of modes in the effect, what its options do."""
        from cardwright.language.saying.modes import options_of

        return options_of(self._wording(effect, bearer, names, "nouns"))

    def _wording(self, effect: Ability, bearer: Bearer, names: CardNames | None, style: "Style") -> "Wording":
        from cardwright.language.saying.abilities import wording

        return wording(self.dialect, self.lexicon, self.as_noun(bearer), names, style, effect)

    def _best(
        self, effect: Ability, bearer: Bearer, names: CardNames | None, in_nouns: "Wording"
    ) -> "Wording":
        """The most natural wording that compiles to the effect. Labels are the last resort."""
        natural = [self._wording(effect, bearer, names, "pronouns")] if in_nouns.voice.has_referred else []
        for said in (*natural, in_nouns):
            if self.plain_effect(said.text, bearer, names) == effect:
                return said
        return self._wording(effect, bearer, names, "labels")

    def compared(self, text: str, bearer: Bearer, names: CardNames | None) -> tuple[Reading, list[Dispute]]:
        """The reading that stands, and its disputes. Only tokens' names come before ordinary words."""
        if len(text) > LONGEST_ABILITY:
            message = f"an ability can be at most {LONGEST_ABILITY:,} characters long"
            raise Unreadable(Span(LONGEST_ABILITY, len(text)), message, "split it into several", "too-large")
        source = Source(
            unquoted(text, bearer.type == self.dialect.equipment),
            self.dialect,
            self.lexicon,
            self.as_noun(bearer),
            self._library(names),
            names and names.tokens,
            cards=names,
        )
        try:
            return compared(source)
        except Unreadable:
            if not (names and self._holds_a_name(source, names)):
                raise
        try:
            return compared(replace(source, names=names))
        except Unreadable:
            with suppress(Unreadable):
                return compared(replace(source, names=names, eager=True))
            raise

    def _holds_a_name(self, source: Source, names: CardNames) -> bool:
        text = plain(source.text)
        start = read_prefix(text, self.dialect.notation, source.bearer)[1].end
        return any("name" in item.senses for item in scan(text, start, self.lexicon, names, True))
