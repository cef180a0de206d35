"""The tokens that go with a card, wherever that is printed or shown."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from cardwright.effects.abilities import Ability
from cardwright.effects.making import cards_made
from cardwright.effects.steps import Described
from cardwright.language.lexing.names import plural_name
from cardwright.model.card import Card
from cardwright.model.spelling import plurals
from cardwright.project.definitions import bundle_statuses
from cardwright.project.project import Project
from cardwright.publish.described import described_in


class Tokens:
    def __init__(
        self,
        project: Project,
        cards: Mapping[str, Card],
        effects: Mapping[str, tuple[Ability | None, ...]],
        described: Mapping[Described, Card],
    ) -> None:
        """`cards` and `effects` are of what is published, by id."""
        self._project, self._cards, self._effects = project, cards, effects
        self._described = described
        self._tokens = [card for card in cards.values() if card.token]
        self._statuses = tuple(bundle_statuses(project)) if self._tokens else ()
        self._made: dict[str, list[str]] = {}

    def of(self, cards: Iterable[Card]) -> list[Card]:
        """Those that the cards make, those that these make in turn, and so on."""
        found: dict[str, Card] = {}
        makers = list(cards) if self._tokens else []
        for maker in makers:
            for card_id in self._made_by(maker):
                if card_id in self._cards and card_id not in found:
                    found[card_id] = self._cards[card_id]
                    makers.append(found[card_id])
        return [card for card in found.values() if card.token]

    def brought_by(self, copies: Iterable[tuple[Card, int]]) -> list[tuple[Card, int]]:
        """The tokens that a pile lacks, each in its own number of `copies`."""
        held = {card.id: card for card, count in copies if count}
        return [(card, card.copies) for card in self.of(held.values()) if card.id not in held and card.copies]

    def _made_by(self, card: Card) -> list[str]:
        if card.id not in self._made:
            effects = self._effects.get(card.id, ())
            unread = [a.text for a, effect in zip(card.abilities, effects, strict=False) if effect is None]
            unread += [str(card.fields.get(key, "")) for key in self._project.definition.with_role("text")]
            named = (card_id for card_id in self._named_in(unread) if card_id != card.id)
            described = (self._described[token].id for token in described_in(effects))
            self._made[card.id] = [*cards_made(effects, self._statuses), *described, *named]
        return self._made[card.id]

    def _named_in(self, texts: list[str]) -> Iterator[str]:
        """Text that is carried out by hand is taken to make the tokens that it, or a word in it, names."""
        plain, words = self._project.definition.notation.plain, dict(self._words)
        tokens = [token for token in self._tokens if token.id in self._project.by_id]
        for text in map(plain, texts):
            yield from (token.id for token in tokens if _mention(token.name).search(text))
            for name in [name for name in words if _mention(name, r"\w*").search(text)]:
                texts += words.pop(name)

    @cached_property
    def _words(self) -> dict[str, tuple[str, ...]]:
        """What each keyword, status and term stands for."""
        vocabulary = self._project.definition.vocabulary
        return {
            **{term.name: (term.reminder,) for term in vocabulary.terms},
            **{status.name: (status.reminder, *status.texts) for status in vocabulary.statuses},
            **{keyword.stem: keyword.texts for keyword in vocabulary.keywords},
        }


def _mention(name: str, ending: str = "") -> re.Pattern[str]:
    forms = "|".join(map(re.escape, (name, plural_name(name), *plurals(name))))
    return re.compile(rf"(?<!\w)(?:{forms}){ending}(?!\w)")
