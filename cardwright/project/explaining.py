"""What Cardwright makes of one line of card text, a file of lines, or one of a project's cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.checks.compiled import CompiledAbility
from cardwright.checks.registry import AbilityLinter
from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.wording import listed, quoted
from cardwright.effects.abilities import Ability, Manual
from cardwright.language import Bearer
from cardwright.language.mechanics import mechanic_words
from cardwright.model.spelling import name_key, nearest, word_key
from cardwright.project.project import Project
from cardwright.sources.keys import Spellings
from cardwright.sources.marked import plain_of, plain_scalar, raw_of
from cardwright.sources.nodes import Scalar
from cardwright.sources.text import SourceText, read_text


@dataclass(frozen=True, slots=True)
class Explanation:
    text: str
    effect: Ability | None
    canonical: str | None
    notes: tuple[tuple[str, str], ...]
    diagnostics: tuple[Diagnostic, ...]
    source: SourceText | None = None
    """The text that the diagnostics point into."""

    def line_at(self, place: Place) -> str | None:
        return self.source.line(place.line) if self.source and self.source.file == place.file else None

    @property
    def compiled(self) -> bool:
        return self.canonical is not None


def bearer_for(project: Project, card_type: str | None, rarity: str | None) -> Bearer:
    """The made-up card that a line is read on. A type or rarity that the game lacks is a `ValueError`."""
    definition = project.definition
    types = Spellings(list(definition.types), shown=definition.shown)
    kind = types.find(card_type) if card_type else project.compiler.ordinary_type
    if kind is None:
        raise ValueError(f"'{card_type}' is not a type of card: use {listed(types.words)}.")
    held = [value for key in definition.with_role("rarity") for value in definition.values_of(key)]
    rarities = {word_key(value): value for value in held}
    wanted = word_key(rarity or "")
    found = [
        value
        for key, value in rarities.items()
        if key == wanted or (len(wanted) > 5 and key.startswith(wanted))
    ]
    if wanted and held and not found:
        raise ValueError(f"'{rarity}' is not a rarity: use {listed(held, 'or')}.")
    highest = held[-1] if held else None
    return Bearer(kind, found[0] if found else highest)


def explain(project: Project, text: str, bearer: Bearer) -> Iterator[Explanation]:
    """A line of text; or, given a card's name, each of that card's abilities."""
    card = project.named(text)
    is_built_in = any(name_key(c.name) == name_key(text) for c in project.definition.built_in_cards)
    if card is None and not is_built_in:
        source = SourceText("<text>", " ".join(text.splitlines()))
        yield _with_near_name(
            project, _explain_line(project, next(source.lines()), bearer, AbilityLinter(project))
        )
        return
    if card is None or not card.abilities:
        name = card.card.name if card else text
        yield Explanation(name, None, None, (("Note", "This card has no abilities."),), ())
        return
    own = [d for d in project.diagnostics if d.card == card.card.name]
    for ability in card.abilities:
        found = tuple(d for d in own if _lies_in(ability, d.place))
        if not found and ability.effect is None and not ability.manual:
            # Text that was spoilt before it could be read has no place of its own.
            found = tuple(d for d in card.errors if not any(_lies_in(a, d.place) for a in card.abilities))
        if ability.manual:
            yield Explanation(
                ability.text, Manual(), None, (("Note", "This ability is resolved by hand."),), found
            )
        else:
            yield _said(
                project,
                ability.text,
                ability.effect,
                project.compiler.bearer(card.card),
                found,
                ability.source,
                ability.names,
            )


def _lies_in(ability: CompiledAbility, place: Place) -> bool:
    source = raw_of(ability.source)
    if place.file != source.place.file or not source.text:
        return False
    if isinstance(source.origin, SourceText):
        return source.start <= source.origin.offset(place.line, place.column) <= source.end
    own = source.place
    same_cell = (place.sheet, place.line, place.column) == (own.sheet, own.line, own.column)
    return same_cell and (
        place.cell is None or place.cell[0].strip() in source.text or source.text in place.cell[0]
    )


def _with_near_name(project: Project, explanation: Explanation) -> Explanation:
    """Text that can't be read may be a card's name, mistyped."""
    names = (compiled.card.name for compiled in project.cards)
    if explanation.compiled or ":" in explanation.text or not (near := nearest(explanation.text, names)):
        return explanation
    found = (replace(d, help=f"did you mean the card {quoted(near)}?") for d in explanation.diagnostics)
    return replace(explanation, diagnostics=tuple(found))


def explain_file(project: Project, path: Path, bearer: Bearer) -> Iterator[Explanation]:
    linter = AbilityLinter(project)
    for line in read_text(path, path.as_posix()).lines():
        if line.text.strip():
            yield _explain_line(project, line, bearer, linter)


def _explain_line(project: Project, line: Scalar, bearer: Bearer, linter: AbilityLinter) -> Explanation:
    language = project.compiler.language
    assert language is not None
    written = plain_scalar(line.stripped(), project.definition.notation)
    reading = language.read(language.to_read(plain_of(written)), bearer, project.compiler.names)
    found = [
        Diagnostic(p.code, p.message, p.help, written.span(p.start, p.end), p.severity)
        for p in reading.problems
    ]
    if reading.effect is not None:
        found += project.settled(linter.lint(written, reading.effect, bearer.type))
    return _said(project, written.text, reading.effect, bearer, tuple(found), line, reading.names)


def _said(
    project: Project,
    text: str,
    effect: Ability | None,
    bearer: Bearer,
    found: tuple[Diagnostic, ...],
    written: Scalar,
    named: tuple[tuple[str, int, int], ...],
) -> Explanation:
    source = written.origin if isinstance(written.origin, SourceText) else None
    language, names = project.compiler.language, project.compiler.names
    if effect is None or language is None:
        return Explanation(text, None, None, (), found, source)
    words = mechanic_words(project.definition.vocabulary)
    described = language.describe(effect, bearer, names)
    stands_for = {
        use.name: use.definition for use in words.at_any_depth(words.uses(text, (name[1:] for name in named)))
    }
    notes = (*((k, v) for k, v in stands_for.items() if v and k not in dict(described)), *described)
    return Explanation(text, effect, language.say(effect, bearer, names), notes, found, source)
