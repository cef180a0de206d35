"""Text that says just what one of the project's keywords does."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from cardwright.checks.lints.lint import Finding, Lint, no_notes, reported
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.checks.usage import is_built_in
from cardwright.diagnostics import Code, Diagnostic
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.abilities import Activated, Continuous, Part, Replacement, Trait, Triggered
from cardwright.effects.node import VALUES, Node
from cardwright.effects.rules import Bestow
from cardwright.effects.walk import field_names, with_field
from cardwright.language.meaning.keywords.meanings import Meaning
from cardwright.language.meaning.normal_form import reads
from cardwright.model.vocabulary import Keyword

CODE = Code(
    "spelled-out",
    "warning",
    "Text says, in any words, just what one of the project's keywords does. Cards that look for the keyword "
    "miss it, and it won't follow when the definition changes.",
    "-2: Gain 3 Armor.",
    "-2: Fortify 3.",
    defined="{name: Fortify N, does: Gain N Armor.}",
)

_VARIABLES = ("var", "result")
_OUTLINED = s.Step | x.Event | x.Stat | x.Has | x.Cards


class _Match:
    """Compares a definition with a card's effect, whatever their variables are called and TARGET is."""

    def __init__(self, target: int | None = None) -> None:
        self._target, self._bound = target, dict[object, object]()

    def same(self, ours: Any, theirs: Any) -> bool:
        if isinstance(ours, x.Ref) and ours.var == self._target:
            return theirs is not None and self._binds(ours, theirs)
        if isinstance(ours, tuple) and isinstance(theirs, tuple):
            return len(ours) == len(theirs) and all(map(self.same, ours, theirs))
        if not isinstance(ours, Node) or type(ours) is not type(theirs):
            return bool(ours == theirs)
        pairs = ((name, getattr(ours, name), getattr(theirs, name)) for name in field_names(ours))
        return all(
            self._binds(a, b)
            if name in _VARIABLES and a is not None
            else name == "printed" or self.same(a, b)
            for name, a, b in pairs
        )

    def _binds(self, ours: object, theirs: object) -> bool:
        return self._bound.setdefault(ours, theirs) == theirs

    def keeps_to_itself(self, run: tuple[Any, ...], part: Part) -> bool:
        """A card can't refer to what was chosen inside a keyword."""
        inside, anywhere = reads(run), reads(part)
        own = (var for ours, var in self._bound.items() if isinstance(ours, int) and isinstance(var, int))
        return all(inside[var] == anywhere[var] for var in own)


def _printed(value: Any) -> Iterator[Any]:
    """Every node and list, less those that a keyword stands for."""
    yield value
    if isinstance(value, tuple):
        for item in value:
            yield from _printed(item)
    elif isinstance(value, Node) and not isinstance(value, s.Perform | Bestow | x.Named):
        labelled = ("events", "rule", "condition") if getattr(value, "keyword", None) else ()
        for name in field_names(value):
            yield from () if name in labelled else _printed(getattr(value, name))


def _has_steps(meaning: Meaning, part: Part, printed: list[Any]) -> bool:
    size = len(meaning.steps)
    runs = (b[at : at + size] for b in printed if isinstance(b, tuple) for at in range(len(b) - size + 1))
    return any(
        (match := _Match(meaning.target)).same(meaning.steps, run) and match.keeps_to_itself(run, part)
        for run in runs
    )


def _is_ability(ours: Part, theirs: Node) -> bool:
    """Under the line's prefix, and any limit that comes with that."""
    if not isinstance(theirs, Triggered | Continuous | Replacement):
        return False
    if isinstance(theirs.prefix, Trait) and not theirs.prefix.advanced and not getattr(ours, "limit", True):
        ours = with_field(ours, "limit", getattr(theirs, "limit", None))
    return _Match().same(with_field(ours, "prefix", theirs.prefix), theirs)


def _has_trigger(meaning: Meaning, part: Part) -> bool:
    if not isinstance(part, Triggered | Replacement) or part.keyword:
        return False
    if isinstance(part, Triggered):
        events, condition = part.events, part.condition
    else:
        events, condition = (part.rule.event,), part.rule.condition
    return (
        meaning.would == isinstance(part, Replacement)
        and meaning.limit in (None, part.limit)
        and meaning.condition in (None, condition)
        and _Match().same(meaning.events, events)
    )


def _says(keyword: Keyword, meaning: Meaning, line: tuple[Part, ...], part: Part, printed: list[Any]) -> bool:
    if keyword.does:
        return bool(meaning.steps) and _has_steps(meaning, part, printed)
    if keyword.has:
        return all(any(_is_ability(ours, theirs) for theirs in line) for ours in meaning.abilities)
    if keyword.when:
        return _has_trigger(meaning, part)
    return any(_Match().same(meaning.condition, node) for node in printed)


def _outline(printed: Iterable[Any]) -> set[object]:
    """What a text must share with a definition, whatever N is, to be worth comparing."""
    return {
        (type(n), *(v for v in VALUES[type(n)](n) if type(v) is str))
        for n in printed
        if isinstance(n, _OUTLINED)
    }


def _findings(
    subject: Subject, survey: Survey, outlines: list[tuple[Keyword, set[object]]]
) -> Iterator[tuple[int, Finding]]:
    """Each with the length of the definition, as the one that says most is the best advice."""
    for part in subject.written:
        printed = list(_printed(part))
        own = _outline(_printed(subject.written))
        numbers = list(dict.fromkeys(node.value for node in printed if isinstance(node, x.Number)))
        for keyword in (keyword for keyword, outline in outlines if outline <= own):
            for number in numbers if keyword.takes_amount else [None]:
                meaning = survey.cards.meaning_of(keyword, subject.card_type, number)
                if meaning and _says(keyword, meaning, subject.written, part, printed):
                    yield len("".join(keyword.texts)), _finding(keyword, number)


def _finding(keyword: Keyword, number: int | None) -> Finding:
    name = keyword.written(number, "…")
    use = f'"{name}:"' if keyword.when else f'"if {name}"' if keyword.if_ else f'"{name}"'
    return Finding(f'this spells out what "{keyword.stem}" says', f"write {use} in place of those words")


def _run(survey: Survey) -> Iterator[Diagnostic]:
    definition = survey.cards.definition
    # A project that leaves one of the game's trigger words as it is may well prefer the plain words.
    keywords = [
        k for k in definition.vocabulary.keywords if k.id or not (k.when and is_built_in(k, definition))
    ]

    @cache
    def outlines(card_type: str) -> list[tuple[Keyword, set[object]]]:
        usual = ((k, survey.cards.meaning_of(k, card_type, 2 if k.takes_amount else None)) for k in keywords)
        said = ((k, m) for k, m in usual if m and m.events != (survey.game.implied_trigger,))
        return [(k, _outline(_printed((m.steps, m.abilities, m.events, m.condition)))) for k, m in said]

    def judge(subject: Subject) -> Finding | None:
        found = _findings(subject, survey, outlines(subject.card_type)) if subject.written else ()
        return max(found, default=(0, None))[1]

    subjects = survey.holding(Activated, Triggered, Continuous, Replacement) if keywords else ()
    return reported(CODE, ((subject, judge(subject)) for subject in subjects))


LINT = Lint(CODE, _run, "card", no_notes)
