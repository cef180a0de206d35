"""Compiles a project's definitions. Each is read by itself, set in a line of our own that completes it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import all_nodes, rewrite, with_field
from cardwright.language.lexing.scanner import LABELS
from cardwright.language.lexing.words import Located, Span
from cardwright.language.meaning.dialect import Dialect
from cardwright.language.meaning.keywords.meanings import Meaning
from cardwright.language.problems import Unreadable
from cardwright.language.reading import BROKEN, Bearer, Reading, TextProblem
from cardwright.model.builtin import as_written
from cardwright.model.vocabulary import Keyword, Status

DEEPEST = 12
LARGEST = 4000
"""Nodes in one definition, with those of the keywords that it uses."""

_OF_ANY_CARD_IN_PLAY = ("play", "enter", "leave", "death")
_DRAW, _PREVENT = ", draw a card.", ", prevent it."
_ONLY_OURS = re.compile(
    r'the nearest that works is "(?:[^"]*: )?Draw a card\.", which leaves out "[^"]*"; (?:or )?'
)
"""Advice to keep nothing but the words that complete a definition."""
_DRAWN = (st.Draw("you", ex.Number(1)),)
_OPENED = re.compile(
    r"\s*(when|whenever|after|at|on|during|each time|every time|the first time)\b", re.IGNORECASE
)
_MOMENT = re.compile(r"\s*(the )?(start|beginning|end) of\b", re.IGNORECASE)
_AFTER_UNTIL = (
    (r"(the )?end of (the |this )?turn\.?$", "the end of each turn"),
    (r"(?:(?:the )?(?:start|beginning) of )?(your(?: opponent's)?) next turn\.?$", r"the start of \1 turn"),
)
"""Times that mean something else after "until" than after "at"."""

Compile = Callable[[str, Bearer], Reading]


class Setting(NamedTuple):
    """One text of a definition, within the line that is compiled for it."""

    line: str
    start: int
    number: int = 0
    """Which of the definition's texts it is."""

    def located(self, problem: TextProblem, text: str) -> TextProblem:
        """A problem of the line, as one of the definition's own text."""
        start = min(max(0, problem.start - self.start), max(0, len(text) - 1))
        end = min(max(start + 1, problem.end - self.start), len(text))
        ours = "|".join(map(re.escape, filter(None, (self.line[: self.start], _DRAW, _PREVENT))))
        message, help = (re.sub(ours, "", words) for words in (problem.message, problem.help))
        help = _ONLY_OURS.sub("", help)
        is_same = text[start:end] == self.line[problem.start : problem.end]
        return replace(
            problem, message=message, help=help, start=start, end=end, fix=problem.fix if is_same else None
        )


class Faulty(Exception):
    def __init__(self, setting: Setting, fault: Unreadable) -> None:
        self.setting, self.fault = setting, fault


@dataclass(slots=True)
class Library:
    compile: Compile
    dialect: Dialect
    _known: dict[tuple[Keyword, str, int | None], Meaning | Faulty] = field(default_factory=dict)
    _readings: dict[Keyword, list[tuple[Setting, Reading]]] = field(default_factory=dict)
    _open: list[Keyword] = field(default_factory=list)
    _endless: dict[str, Unreadable] = field(default_factory=dict)
    _beyond: dict[str, Keyword] = field(default_factory=dict)
    """For a definition that goes too deep, the keyword at which it was given up."""

    def meaning(self, keyword: Keyword, card_type: str, number: int | None, where: Located) -> Meaning:
        self._check_ends(keyword, where)
        if isinstance(self._general(keyword, card_type), Faulty):
            raise _broken(self.dialect.id, keyword, where)
        own_type = self.dialect.fighter if keyword.has else card_type
        found = self._compiled(keyword, own_type, number)
        if isinstance(found, Faulty):
            found = self._borrowed(keyword, card_type, number) or found
        if isinstance(found, Faulty):
            is_unit = card_type in (*self.dialect.unit_types, self.dialect.equipment)
            cause = found.fault.message if is_unit else f"a {self.dialect.printed(card_type)} is no unit"
            text = keyword.texts[found.setting.number]
            message = f'"{keyword.stem}" is "{text}", which can\'t be read here: {cause}'
            raise Unreadable(where, message, "write out what this card does")
        return found

    def quoted(self, line: str, card_type: str) -> Reading:
        return self.compile(line, Bearer(card_type))

    def check_sound(self, text: str, keywords: Iterable[Keyword]) -> None:
        """For a line that has been refused: a faulty definition that it names is the likelier cause."""
        for keyword in keywords:
            found = re.search(rf"\b{re.escape(keyword.stem.rstrip('ey'))}", text, re.IGNORECASE)
            if (
                found
                and keyword not in self._open
                and isinstance(self._general(keyword, self.dialect.fighter), Faulty)
            ):
                raise _broken(self.dialect.id, keyword, Span(*found.span()))

    def fault(self, keyword: Keyword) -> Faulty | None:
        """What is wrong with a definition itself, and not with one that it uses."""
        found = self._general(keyword, self.dialect.equipment)
        beyond = self._beyond.get(keyword.key)
        if beyond and isinstance(self._general(beyond, self.dialect.equipment), Faulty):
            return None
        if endless := self._endless.get(keyword.key):
            return Faulty(Setting(keyword.texts[0], 0), endless)
        return found if isinstance(found, Faulty) and found.fault.code != BROKEN else None

    def readings(self, keyword: Keyword) -> list[tuple[Setting, Reading]]:
        """Of a sound definition's texts, for their warnings and the cards that they name."""
        if keyword not in self._readings:
            self._readings[keyword] = list(self._read_texts(keyword))
        return self._readings[keyword]

    def _read_texts(self, keyword: Keyword) -> Iterator[tuple[Setting, Reading]]:
        for setting in self._settings(keyword, 2):
            with suppress(Unreadable):
                yield setting, self.compile(setting.line, Bearer(self.dialect.fighter))

    def of_status(self, status: Status, line: Keyword) -> ab.Ability | Faulty:
        """One of `lines_of` a status, as its bearer's ability. `until` is a trigger that removes it."""
        found = self._compiled(line, self.dialect.fighter, None)
        if isinstance(found, Faulty):
            return found
        if found.would:
            message, help = "a status is ended by what happens, not by what would", 'leave out "would"'
            return Faulty(Setting(line.when, 0), Unreadable(Span(0, len(line.when)), message, help))
        if line.when:
            steps = (st.RemoveStatus(ex.This(), status.key),)
            return ab.Triggered(None, found.events, steps, None, found.condition)
        return found.abilities[0] if len(found.abilities) == 1 else ab.Compound(found.abilities)

    def _general(self, keyword: Keyword, other_type: str) -> Meaning | Faulty:
        """A definition is sound if it can be read for a unit, or else for equipment."""
        number = 2 if keyword.takes_amount else None
        found = self._compiled(keyword, self.dialect.fighter, number)
        if isinstance(found, Faulty) and not keyword.has and found.fault.code not in (BROKEN, "too-large"):
            others = (
                self._compiled(keyword, kind, number)
                for kind in dict.fromkeys((self.dialect.equipment, other_type))
            )
            return next((other for other in others if isinstance(other, Meaning)), found)
        return found

    def _borrowed(self, keyword: Keyword, card_type: str, number: int | None) -> Meaning | None:
        """ "This Troop" is the leader on a leader's card, and the bearer on equipment."""
        found = self._compiled(keyword, self.dialect.fighter, number)
        if isinstance(found, Faulty):
            return None
        me = ex.Bearer() if card_type == self.dialect.equipment else ex.This()
        parts = (found.steps, found.events, found.condition)
        nodes = all_nodes(parts)
        # Any card can be the one that "another card" leaves out.
        needs_a_unit = nodes.count(me) > nodes.count(ex.Among(me))
        if card_type in self.dialect.piles_in_play:
            needs_a_unit = nodes.count(me) > nodes.count(ex.Among(me)) + sum(
                event.target == me and event.kind in _OF_ANY_CARD_IN_PLAY for event in found.events
            )
        if me == ex.This() and card_type not in self.dialect.unit_types and needs_a_unit:
            return None
        steps, events, condition = rewrite(parts, lambda node: me if node == ex.This() else node)
        return replace(found, steps=steps, events=events, condition=condition)

    def _check_ends(self, keyword: Keyword, where: Located) -> None:
        if keyword in self._open:
            circle = [each.stem for each in (*self._open[self._open.index(keyword) :], keyword)]
            message = f'"{keyword.stem}" is defined by itself: {" uses ".join(circle)}'
            fault = Unreadable(
                Span(0, len(keyword.texts[0])),
                message,
                "write out what one of them does",
                "circular-definition",
            )
            self._endless.setdefault(keyword.key, fault)
        elif len(self._open) >= DEEPEST:
            first = self._open[0]
            self._beyond.setdefault(first.key, keyword)
            message = f"definitions can use one another at most {DEEPEST} deep"
            self._endless.setdefault(
                first.key,
                Unreadable(Span(0, len(first.texts[0])), message, "write some of them out", "too-large"),
            )
        else:
            return
        raise _broken(self.dialect.id, keyword, where)

    def _compiled(self, keyword: Keyword, card_type: str, number: int | None) -> Meaning | Faulty:
        key = (keyword, card_type, number)
        if key not in self._known:
            self._open.append(keyword)
            try:
                self._known[key] = self._read(keyword, Bearer(card_type), number)
            except Faulty as faulty:
                self._known[key] = faulty
            finally:
                self._open.pop()
        return self._known[key]

    def _read(self, keyword: Keyword, bearer: Bearer, number: int | None) -> Meaning:
        if not keyword.texts[0]:
            raise Faulty(Setting("", 0), _broken(self.dialect.id, keyword, Span(0, 0)))
        meanings, names = [], []
        for setting in self._settings(keyword, number):
            try:
                reading = self._reading(setting, bearer, keyword)
                assert reading.effect is not None
                whole = Span(setting.start, setting.start + len(keyword.texts[setting.number]))
                effect = reading.effect
                if isinstance(effect, ab.Activated) and effect.limit == self.dialect.defaults.spell_limit:
                    effect = replace(effect, limit=None)
                meanings.append(_meaning(keyword, effect, whole, number is None))
            except Unreadable as fault:
                raise Faulty(setting, fault) from None
            names += [name for name, _, _ in reading.names]
        abilities = tuple(part for meaning in meanings for part in meaning.abilities)
        return replace(meanings[0], abilities=abilities, names=tuple(dict.fromkeys(names)))

    def _reading(self, setting: Setting, bearer: Bearer, keyword: Keyword) -> Reading:
        reading = self.compile(setting.line, bearer)
        if len(all_nodes(reading.effect)) > LARGEST:
            message = f'with the keywords that it uses written out, "{keyword.stem}" is too long'
            raise Unreadable(
                Span(setting.start, len(setting.line)), message, "use fewer of them", "too-large"
            )
        return reading

    def _settings(self, keyword: Keyword, number: int | None) -> Iterator[Setting]:
        for at, text in enumerate(keyword.texts):
            target, amount = (letter for letter in _unused_letters(text))
            filled = re.sub(r"\bTARGET\b", target.rjust(len("TARGET")), text)
            filled = (
                re.sub(r"\bN\b", amount if number is None else str(number), filled)
                if keyword.takes_amount
                else filled
            )
            notation = self.dialect.notation
            spell = f"{notation.say_prefix(ab.Spell(1), True)} "
            if keyword.has:
                yield Setting(notation.always + filled, len(notation.always), at)
            elif keyword.does:
                lead = spell + f"Choose any unit (call it {target}). " * keyword.takes_target
                lead += f"Choose a number (max 9) (call it {amount}). " * (
                    keyword.takes_amount and number is None
                )
                yield Setting(lead + filled, len(lead))
            elif keyword.when:
                yield trigger_setting(notation.always, filled)
            else:
                lead = spell + ("" if re.match(r"\s*(if|unless)\b", text, re.IGNORECASE) else "If ")
                yield Setting(lead + filled.rstrip(" .,:") + _DRAW, len(lead))


def check_well_named(engine: str, text: str, misnamed: Iterable[Keyword]) -> None:
    """For a line that has been refused: it may use a keyword whose name has had its error."""
    for keyword in misnamed:
        if found := re.search(rf"\b{re.escape(keyword.stem)}\b", text):
            raise _broken(engine, keyword, Span(*found.span()))


def _unused_letters(text: str) -> list[str]:
    return [letter for letter in LABELS if letter != "N" and not re.search(rf"\b{letter}\b", text)][:2]


def lines_of(status: Status) -> list[Keyword]:
    """Each `has` line and then its `until`, as a keyword that is defined by that text alone."""
    until = re.sub(r"(?i)^until\b", " " * len("until"), status.until)
    for pattern, time in _AFTER_UNTIL:
        until = re.sub(rf"(?i)^\s*{pattern}", time, until)
    lines = [Keyword(name=status.name, has=(line,)) for line in status.has]
    return lines + [Keyword(name=status.name, when=until)] * bool(until)


def trigger_setting(prefix: str, text: str) -> Setting:
    lead = prefix + ("" if _OPENED.match(text) else "At " if _MOMENT.match(text) else "When ")
    answer = _PREVENT if re.search(r"\bwould\b", text, re.IGNORECASE) else _DRAW
    return Setting(lead + text.rstrip(" .,:") + answer, len(lead))


def _broken(engine: str, keyword: Keyword, where: Located) -> Unreadable:
    """A project's definition has its own error. One of the game's stands in no file, so its uses tell."""
    if all(keyword.key != usual.key for usual in as_written(engine).vocabulary.keywords):
        return Unreadable(
            where, f'the definition of "{keyword.stem}" has an error', "mend that first", BROKEN
        )
    message = f'"{keyword.stem}" is "{" ".join(keyword.texts)}", which can\'t be read in this game\'s words'
    help = "its name is a word of the grammar, or one of those words now names something else: choose another"
    return Unreadable(where, message, help)


def _meaning(keyword: Keyword, effect: ab.Ability, whole: Span, is_variable: bool) -> Meaning:
    if keyword.has:
        if any(isinstance(part, ab.Unique | ab.Activated) for part in ab.parts_of(effect)):
            raise Unreadable(
                whole, "this is no ability that a unit can be given", "write a trigger or a lasting state"
            )
        return Meaning(
            abilities=cast(
                tuple[ab.Part, ...], tuple(with_field(p, "prefix", None) for p in ab.parts_of(effect))
            )
        )
    if keyword.when:
        return trigger_meaning(effect, whole)
    if not isinstance(effect, ab.Activated) or effect.limit or effect.condition or effect.any_turn:
        raise Unreadable(whole, "a definition can't say when or how often it is used", "say that on the card")
    if keyword.does:
        blanks = [keyword.takes_target, keyword.takes_amount and is_variable]
        target, amount = (sum(blanks[:at]) if is_blank else None for at, is_blank in enumerate(blanks))
        return Meaning(effect.steps[sum(blanks) :], target, amount)
    match effect.steps:
        case (st.If(condition, then, ()),) if then == _DRAWN:
            return Meaning(condition=condition)
    raise Unreadable(
        whole, "this is not one condition", 'write one such as "you have 3 or more cards in hand"'
    )


def trigger_meaning(effect: ab.Ability, whole: Span) -> Meaning:
    parts = ab.parts_of(effect)
    match parts:
        case (ab.Triggered(_, events, steps, limit, condition),) if steps == _DRAWN:
            return Meaning(events=events, limit=limit, condition=condition)
    changes = [part for part in parts if isinstance(part, ab.Replacement)]
    if len(changes) == len(parts):
        events, first = tuple(change.rule.event for change in changes), changes[0]
        return Meaning(events=events, would=True, limit=first.limit, condition=first.rule.condition)
    raise Unreadable(whole, "this is not one trigger", 'write one such as "an ally dies"')
