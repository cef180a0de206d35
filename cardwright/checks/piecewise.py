"""Linting a set of which only a piece has changed, with the same findings as `run_lints` on all of it.

Card lints run on the piece. The other lints run on an excerpt of the set, which is picked by a few notes
on each card, so that most cards of an unchanged file are never looked at again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardwright.checks.compiled import CardSet, CompiledCard
from cardwright.checks.lints.likeness import fingerprints
from cardwright.checks.registry import LINTS, survey_of
from cardwright.checks.usage import keys_used, without_inherited
from cardwright.diagnostics import Diagnostic

CardNotes = tuple[str | None, Sequence[str]]
"""A fingerprint that the card's look-alikes share, and its labels, each as `topic:label`."""

_ORDER = {lint.code.name: number for number, lint in enumerate(LINTS)}
_LEADER_TAG, _UNREAD, _USES = "leader", "unread:", "uses"


class Piece:
    """The cards of the files that have changed."""

    def __init__(self, cards: CardSet) -> None:
        self._survey = survey = survey_of(cards)
        labels: dict[int, set[str]] = defaultdict(set)
        if survey is not None:
            for lint in LINTS:
                for subject, label in lint.notes(survey):
                    for printing in subject.printings:
                        labels[id(printing.card)].add(f"{lint.code.name}:{label}")
                for card, label in lint.card_notes(survey):
                    labels[id(card)].add(f"{lint.code.name}:{label}")
            for card in cards.cards:
                if card.card.type == survey.game.leader:
                    labels[id(card)].update(f"{_LEADER_TAG}:{tag}" for tag in card.card.tags)
                if any(ability.effect is None for ability in card.abilities):
                    labels[id(card)].add(_UNREAD)
        for card, key in keys_used(cards.cards, cards.definition):
            labels[id(card)].add(f"{_USES}:{key}")
        prints = fingerprints(cards) if survey else {}
        self.noted: list[tuple[CompiledCard, CardNotes]] = [
            (card, (prints.get(id(card)), sorted(labels[id(card)]))) for card in cards.cards
        ]

    def findings(self, whole: "Whole") -> list[Diagnostic]:
        """Those of the card lints. They hold until the file or `whole.surroundings` changes."""
        if (survey := self._survey) is None:
            return []
        survey.within = whole.excerpt
        found = (finding for lint in LINTS if lint.scope == "card" for finding in lint.run(survey))
        return list(without_inherited(found, survey.cards))


class Whole:
    """A set, known by the notes on its cards."""

    def __init__(self, cards: CardSet, noted: Sequence[tuple[CompiledCard, CardNotes]]) -> None:
        examples = {label: id(card) for card, (_, labels) in noted for label in labels}
        topics: dict[str, set[str]] = defaultdict(set)
        for topic, _, label in (label.partition(":") for label in examples):
            topics[topic].add(label)
        self.used = topics[_USES]
        """The keys of the keywords and statuses that cards name."""
        needed = {_UNREAD}
        known_to_cards = [sorted(topics[_LEADER_TAG])]
        for lint in LINTS:
            name = lint.code.name
            if lint.scope == "set":
                needed.update(f"{name}:{label}" for label in lint.needs(topics[name]))
            else:
                known_to_cards.append(sorted(topics[name]))
        self.surroundings = repr(known_to_cards)
        alike = Counter(fingerprint for _, (fingerprint, _) in noted if fingerprint)
        shown = set(examples.values())
        excerpt = tuple(
            card
            for card, (fingerprint, labels) in noted
            if (fingerprint and alike[fingerprint] > 1) or id(card) in shown or not needed.isdisjoint(labels)
        )
        self.excerpt = survey_of(replace(cards, cards=excerpt, decks=()))

    def findings(self, of_pieces: Iterable[Diagnostic]) -> list[Diagnostic]:
        """Every lint's, in the order that the lints are listed."""
        found = list(of_pieces)
        if self.excerpt is not None:
            found += [finding for lint in LINTS if lint.scope == "set" for finding in lint.run(self.excerpt)]
        return sorted(found, key=lambda finding: _ORDER[finding.code])
