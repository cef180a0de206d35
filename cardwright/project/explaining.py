"""What Cardwright makes of one line of card text, a file of lines, or one of a project's cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardwright.checks.registry import AbilityLinter
from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import listed
from cardwright.effects.abilities import Ability, Manual
from cardwright.language import Bearer
from cardwright.model.spelling import word_key
from cardwright.project.project import Project
from cardwright.sources.nodes import Scalar
from cardwright.sources.text import SourceText, read_text


@dataclass(frozen=True, slots=True)
class Explanation:
    text: str
    effect: Ability | None
    canonical: str | None
    notes: tuple[tuple[str, str], ...]
    diagnostics: tuple[Diagnostic, ...]
    source_line: str | None = None
    """The line that the diagnostics point into."""

    @property
    def compiled(self) -> bool:
        return self.canonical is not None


def bearer_for(project: Project, card_type: str | None, rarity: str | None) -> Bearer:
    """The made-up card that a line is read on. A type or rarity that the game lacks is a `ValueError`."""
    definition = project.definition
    types = {word_key(key): key for key in definition.types}
    if card_type and word_key(card_type) not in types:
        raise ValueError(f"'{card_type}' is not a type of card: use {listed(list(definition.types), 'or')}.")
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
    return Bearer(
        types[word_key(card_type)] if card_type else project.compiler.ordinary_type,
        found[0] if found else highest,
    )


def explain(project: Project, text: str, bearer: Bearer) -> Iterator[Explanation]:
    """A line of text; or, given a card's name, each of that card's abilities."""
    card = project.named(text)
    if card is None:
        source = SourceText("<text>", " ".join(text.splitlines()))
        yield _explain_line(project, next(source.lines()), bearer, AbilityLinter(project))
        return
    if not card.abilities:
        yield Explanation(card.card.name, None, None, (("Note", "This card has no abilities."),), ())
    for ability in card.abilities:
        place = ability.source.place
        found = tuple(
            d for d in project.diagnostics if (d.place.file, d.place.line) == (place.file, place.line)
        )
        if ability.manual:
            yield Explanation(
                ability.text, Manual(), None, (("Note", "This ability is resolved by hand."),), found
            )
        else:
            origin = ability.source.origin
            line = origin.line(place.line) if isinstance(origin, SourceText) else None
            yield _said(
                project, ability.text, ability.effect, project.compiler.bearer(card.card), found, line
            )


def explain_file(project: Project, path: Path, bearer: Bearer) -> Iterator[Explanation]:
    linter = AbilityLinter(project)
    for line in read_text(path, path.as_posix()).lines():
        if line.text.strip():
            yield _explain_line(project, line, bearer, linter)


def _explain_line(project: Project, line: Scalar, bearer: Bearer, linter: AbilityLinter) -> Explanation:
    language = project.compiler.language
    assert language is not None
    written = line.stripped()
    reading = language.read(written.text, bearer, project.compiler.names)
    found = [
        Diagnostic(p.code, p.message, p.help, written.span(p.start, p.end), p.severity)
        for p in reading.problems
    ]
    if reading.effect is not None:
        found += project.settled(linter.lint(written, reading.effect, bearer.type))
    return _said(project, written.text, reading.effect, bearer, tuple(found), line.text)


def _said(
    project: Project,
    text: str,
    effect: Ability | None,
    bearer: Bearer,
    found: tuple[Diagnostic, ...],
    line: str | None,
) -> Explanation:
    language, names = project.compiler.language, project.compiler.names
    if effect is None or language is None:
        return Explanation(text, None, None, (), found, line)
    notes = tuple(language.describe(effect, bearer, names))
    return Explanation(text, effect, language.say(effect, bearer, names), notes, found, line)
