"""A card's words as paragraphs, with badges for costs and marks on the terms."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cardwright.model.card import AbilityText, Card, FieldValue
from cardwright.model.definition import GameDefinition
from cardwright.model.theme import Theme
from cardwright.publish.face.model import Badge, Paragraph, Run, Style
from cardwright.publish.glossary import CardMentions, Glossary

_LINE_BREAK = re.compile(r"[ \t]*(?:\r\n?|\n|<br\s*/?>)[ \t]*", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def tidy(text: str) -> str:
    """Text with plain line breaks, single spaces, and nothing that a page or an XML file can't hold."""
    return re.sub(r"[ \t]+", " ", _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))).strip()


def one_line(text: str) -> str:
    return tidy(text).replace("\n", " ")


class Wording:
    def __init__(
        self, definition: GameDefinition, theme: Theme, mentions: CardMentions | None = None
    ) -> None:
        self.definition = definition
        self.glossary = Glossary(definition.vocabulary)
        self._mentions = mentions or CardMentions(())
        self._prefixes = [(re.compile(rf"(?:{p.pattern})\s*:\s*", re.IGNORECASE), p) for p in theme.prefixes]
        self._printed = {key: definition.values_of(key) for key in definition.fields}
        self.ability = lru_cache(maxsize=None)(self._ability)

    def values(self, card: Card, key: str) -> list[str]:
        """A field's values as they are printed; none when the card has nothing to show."""
        held: FieldValue | None = card.fields.get(key)
        if isinstance(held, bool):
            return [self.definition.fields[key].label] if held else []
        items = held if isinstance(held, tuple) else () if held in (None, "") else (str(held),)
        return [tidy(self._printed[key].get(item, item)) for item in items]

    def type_line(self, card: Card) -> str:
        label = self.definition.types[card.type].label
        return one_line(f"{label} — {', '.join(card.tags)}" if card.tags else label)

    def detail(self, card: Card, key: str) -> tuple[str, str] | None:
        """A field's label and value. A flag that is set has only its label."""
        field, values = self.definition.fields[key], self.values(card, key)
        if not values:
            return None
        return field.label, "" if field.kind == "flag" else ", ".join(values)

    def runs(self, text: str, style: Style = "regular", line: str = "") -> Iterator[Run]:
        """`line` is the ability, as written, that the text is from."""
        for words, entry in self.glossary.split(text, self._mentions.spans(text, line)):
            yield Run(words, "bold" if entry and entry.is_status else style, entry.key if entry else None)

    def _ability(self, ability: AbilityText) -> Paragraph:
        text, badge, lead = tidy(ability.text), None, []
        if ability.name:
            lead.append(Run(one_line(ability.name), "bold"))
        for pattern, prefix in self._prefixes:
            if (found := pattern.match(text)) and found["badge"]:
                entry = self.glossary.named(prefix.term or "")
                badge = Badge(found["badge"].strip(), prefix.tint, entry.key if entry else None)
                if words := (found.groupdict().get("words") or "").strip():
                    lead += [*([Run(" · ")] if lead else []), *self.runs(words.upper(), "bold")]
                text = text[found.end() :]
                break
        if lead:
            lead.append(Run(" " if lead[-1].text[-1:] in ".!?:" else ": ", "bold"))
        return Paragraph((*lead, *self.runs(text, line=ability.text)), badge)

    def rules(self, card: Card) -> list[Paragraph]:
        """What the card says, apart from its details and its flavor."""
        texts = (text for key in self.definition.with_role("text") for text in self.values(card, key))
        written = [Paragraph(tuple(self.runs(text))) for text in texts]
        return [*map(self.ability, card.abilities), *written]

    def details_paragraph(self, details: list[tuple[str, str]]) -> Paragraph:
        runs: list[Run] = []
        for label, value in details:
            runs += [Run(" · ")] if runs else []
            runs += [Run(f"{label}: ", "bold"), *self.runs(value)] if value else self.runs(label, "bold")
        return Paragraph(tuple(runs))
