"""Cards for the tokens that a text describes in place, so that they can be shown and printed."""

from collections.abc import Iterable, Iterator
from itertools import chain, count

from cardwright.effects.abilities import Ability
from cardwright.effects.expressions import Number
from cardwright.effects.steps import Described
from cardwright.effects.walk import all_nodes
from cardwright.language.reading import Bearer
from cardwright.model.card import AbilityText, Card, FieldValue
from cardwright.model.spelling import slug
from cardwright.project.project import Project


def described_in(effects: object) -> Iterator[Described]:
    return (node for node in all_nodes(effects) if isinstance(node, Described))


def described_cards(project: Project, effects: Iterable[tuple[Ability | None, ...]]) -> dict[Described, Card]:
    """Tokens that are described alike share a card. Its id is no card's of the project, drafts included."""
    found: dict[Described, Card] = {}
    taken = {*project.by_id, *(card.id for card in project.definition.built_in_cards)}
    for token in dict.fromkeys(described_in(tuple(effects))):
        fields = _fields(token, project)
        stats = f"{_figure(token.attack)}/{_figure(token.health)}"
        name = token.name or f"{stats} {project.definition.types[token.type].label}"
        stem = slug(f"token {token.name or token.type} {stats}")
        card_id = next(i for i in chain([stem], (f"{stem}-{n}" for n in count(2))) if i not in taken)
        taken.add(card_id)
        tags = {term.key: term.name for term in project.definition.vocabulary.tags}
        printed = tuple(tags.get(tag, tag.title()) for tag in token.tags)
        found[token] = Card(card_id, name, token.type, fields, printed, _texts(token, project), token=True)
    return found


def _figure(amount: object) -> int | str:
    """X stands for one that is worked out in play."""
    return amount.value if isinstance(amount, Number) else "X"


def _fields(token: Described, project: Project) -> dict[str, FieldValue]:
    """Its two numbers are its type's two stats."""
    definition = project.definition
    own = definition.types[token.type].required
    stats = (key for key in definition.with_role("stat") if key in own)
    costs: dict[str, FieldValue] = {key: 0 for key in definition.with_role("cost") if key in own}
    return costs | dict(zip(stats, map(_figure, (token.attack, token.health)), strict=False))


def _texts(token: Described, project: Project) -> tuple[AbilityText, ...]:
    language, names = project.compiler.language, project.compiler.names
    assert language is not None
    return tuple(AbilityText(language.say(part, Bearer(token.type), names)) for part in token.abilities)
