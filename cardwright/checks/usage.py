"""Which keywords and statuses a card names, and which of a project's own nothing does."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardwright.checks.compiled import CardSet, CompiledCard
from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import quoted
from cardwright.language.mechanics import Mechanic, Use, mechanic_words, stem_of
from cardwright.model.builtin import as_written
from cardwright.model.definition import GameDefinition
from cardwright.model.vocabulary import Keyword, Vocabulary
from cardwright.sources.mechanics import Written


def uses_on(compiled: CompiledCard, definition: GameDefinition) -> Iterator[Use]:
    """In its abilities, whether or not they compile, and in its game's own fields of text and lists."""
    words = mechanic_words(definition.vocabulary)
    for ability in compiled.abilities:
        yield from words.uses(ability.text, (name[1:] for name in ability.names))
    for key in worded_fields(definition):
        value = compiled.card.fields.get(key, ())
        for text in value if isinstance(value, tuple) else (str(value),):
            yield from words.uses(definition.notation.plain(text))


def inherited(
    finding: Diagnostic, text: str, findings: Mapping[str, Sequence[Diagnostic]], definition: GameDefinition
) -> bool:
    """Whether a text uses a definition that has the same finding. `findings` are by key."""
    said = (finding.code, finding.message)
    keys = {key for key, found in findings.items() if any((d.code, d.message) == said for d in found)}
    words = mechanic_words(definition.vocabulary)
    return bool(keys) and any(use.mechanic.key in keys for use in words.at_any_depth(words.uses(text)))


def without_inherited(found: Iterable[Diagnostic], cards: CardSet) -> Iterator[Diagnostic]:
    for finding in found:
        card = cards.named(finding.card) if finding.card and any(cards.definition_findings.values()) else None
        lines = (a.text for a in card.abilities if a.place() == finding.place) if card else ()
        if not any(inherited(finding, line, cards.definition_findings, cards.definition) for line in lines):
            yield finding


def worded_fields(definition: GameDefinition) -> list[str]:
    return [
        key
        for key, field in definition.fields.items()
        if field.role == "text" or (field.kind == "list" and field.role not in ("color", "group", "hidden"))
    ]


def defined(definition: GameDefinition, written: Written) -> Mechanic:
    found: Mechanic = next(e for e in getattr(definition.vocabulary, written.kind) if e.key == written.key)
    return found


def is_built_in(mechanic: Mechanic, definition: GameDefinition) -> bool:
    """Even if the project has redefined it."""
    usual = as_written(definition.engine).vocabulary if definition.engine else Vocabulary()
    kind = usual.keywords if isinstance(mechanic, Keyword) else usual.statuses
    return any(each.key == mechanic.key for each in kind)


def own_mechanics(definition: GameDefinition) -> list[Mechanic]:
    """Those that only a definition makes known: every keyword, and the statuses that a project adds."""
    words = definition.vocabulary
    return [*words.keywords, *(status for status in words.statuses if not is_built_in(status, definition))]


def keys_used(
    cards: Iterable[CompiledCard], definition: GameDefinition
) -> Iterator[tuple[CompiledCard, str]]:
    """Nothing is looked for in a set that has only the game's own."""
    for card in cards if own_mechanics(definition) else ():
        yield from ((card, use.mechanic.key) for use in uses_on(card, definition))


def unused(
    definition: GameDefinition, written: Iterable[Written], used: Iterable[str], unread: Iterable[str]
) -> Iterator[Diagnostic]:
    """`used` are the keys that cards name, and `unread` the texts of card files too broken to read."""
    own = [
        (each, mechanic)
        for each in written
        if not is_built_in(mechanic := defined(definition, each), definition)
    ]
    if not own:
        return
    words = mechanic_words(definition.vocabulary)
    named = {*used, *(use.mechanic.key for text in unread for use in words.uses(text))}
    for user in words.mechanics:
        uses = (use for text in user.texts or (user.reminder,) for use in words.uses(text or user.reminder))
        named.update(use.mechanic.key for use in uses if use.mechanic != user)
    for each, mechanic in own:
        if mechanic.key not in named:
            kind = "keyword" if isinstance(mechanic, Keyword) else "status"
            message = f"no card or definition uses the {kind} {quoted(stem_of(mechanic))}"
            yield each.name.fault("unused-keyword", message, "use it on a card, or remove it", "warning")
