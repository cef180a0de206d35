"""A card's words as paragraphs, with badges for costs and marks on the terms."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from cardwright.model.card import AbilityText, Card, FieldValue
from cardwright.model.definition import GameDefinition
from cardwright.model.notation import Plain
from cardwright.model.theme import Theme
from cardwright.publish.face.model import SPACING, Badge, Icon, Paragraph, Picture, Run, Style
from cardwright.publish.face.runs import paragraphs_of, styled_runs
from cardwright.publish.glossary import CardMentions, glossary_of

_LINE_BREAK = re.compile(r"[ \t]*(?:\r\n?|\n|<br\s*/?>)[ \t]*", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WIDEST_ICON = 4
"""In multiples of its height."""


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Text with plain line breaks, single spaces, and nothing that a page or an XML file can't hold."""
    return re.sub(r"[ \t]+", " ", _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))).strip()


def one_line(text: str) -> str:
    return tidy(text).replace("\n", " ")


class Wording:
    def __init__(
        self,
        definition: GameDefinition,
        theme: Theme,
        mentions: CardMentions | None = None,
        read_picture: Callable[[str], Picture | None] = lambda path: None,
    ) -> None:
        self.definition = definition
        self.notation = definition.notation
        self.glossary = glossary_of(definition)
        self._mentions = mentions or CardMentions(())
        self._prefixes = [(re.compile(rf"(?:{p.pattern})\s*:\s*", re.IGNORECASE), p) for p in theme.prefixes]
        self._printed = {key: definition.values_of(key) for key in definition.fields}
        self._read_picture = read_picture
        self._icon = lru_cache(maxsize=None)(self._read_icon)
        self.ability = lru_cache(maxsize=None)(self._ability)

    def plain(self, text: str) -> str:
        """With no markup, and each icon as its name."""
        return self.notation.plain(tidy(text))

    def written(self, card: Card, key: str) -> list[str]:
        """A field's values with their markup; none when the card has nothing to show."""
        held: FieldValue | None = card.fields.get(key)
        if isinstance(held, bool):
            return [self.definition.fields[key].label] if held else []
        items = held if isinstance(held, tuple) else () if held in (None, "") else (str(held),)
        return [tidy(self._printed[key].get(item, item)) for item in items]

    def values(self, card: Card, key: str) -> list[str]:
        """The same in plain words."""
        return list(map(self.notation.plain, self.written(card, key)))

    def type_line(self, card: Card, written: bool = False) -> str:
        label = self.definition.types[card.type].label
        label = f"Token {label}" if card.token and "token" not in label.lower() else label
        line = one_line(f"{label} — {', '.join(card.tags)}" if card.tags else label)
        return line if written else self.notation.plain(line)

    def detail(self, card: Card, key: str, written: bool = False) -> tuple[str, str] | None:
        """A field's label and value. A flag that is set has only its label."""
        field, values = self.definition.fields[key], (self.written if written else self.values)(card, key)
        if not values:
            return None
        return field.label, "" if field.kind == "flag" else ", ".join(values)

    def ability_text(self, ability: AbilityText) -> str:
        text = self.plain(ability.text)
        return f"{self.plain(ability.name)}: {text}" if ability.name else text

    def _read_icon(self, key: str) -> Icon | None:
        if (picture := self._read_picture(self.notation.icons[key])) is None:
            return None
        shape = min(max(picture.width / picture.height, 1 / _WIDEST_ICON), _WIDEST_ICON)
        return Icon(picture, self.notation.icon_name(key), round(shape * SPACING.icon, 3))

    def _runs(self, plain: Plain, style: Style, terms: bool, start: int = 0, line: str = "") -> list[Run]:
        """`line` is the ability, in plain words, that the text is from."""
        text = plain.text[start:]
        pieces = self.glossary.split(text, self._mentions.spans(text, line)) if terms else ()
        return list(styled_runs(plain, start, style, pieces, lambda symbol: self._icon(symbol.key)))

    def _heading(self, words: str) -> Iterator[Run]:
        """The words of a prefix, which name no card."""
        yield from styled_runs(Plain(words), 0, "bold", self.glossary.split(words), lambda symbol: None)

    def names_in(self, card: Card) -> list[list[tuple[int, int]]]:
        """Where its words name cards. Its paragraphs hang on nothing else in the rest of the set."""
        lines = [(self.plain(ability.text), self.notation.plain(ability.text)) for ability in card.abilities]
        worded = (key for key, held in card.fields.items() if type(held) is not int)
        values = [(", ".join(self.values(card, key)), "") for key in worded]
        return [self._mentions.spans(text, line) for text, line in (*lines, *values)]

    def runs(self, text: str, style: Style = "regular", terms: bool = False) -> list[Run]:
        """Of text as written. With `terms`, the glossary's words are marked, and its keywords bold."""
        return self._runs(self.notation.read(text), style, terms)

    def paragraphs(self, text: str, style: Style = "regular", terms: bool = False) -> list[Paragraph]:
        return paragraphs_of(self.runs(tidy(text), style, terms))

    def flavor(self, card: Card) -> list[Paragraph]:
        return paragraphs_of(self.runs(tidy(card.flavor or ""), "italic"), flavor=True)

    def _ability(self, ability: AbilityText) -> list[Paragraph]:
        plain, start, badge = self.notation.read(tidy(ability.text)), 0, None
        lead = self.runs(one_line(ability.name or ""), "bold")
        for pattern, prefix in self._prefixes:
            found = pattern.match(plain.text)
            # A badge holds only letters, so a prefix with an icon stays in the line.
            if found and found["badge"] and not any(icon.start < found.end() for icon in plain.icons):
                entry = self.glossary.named(prefix.term or "")
                badge = Badge(found["badge"].strip(), prefix.tint, entry.key if entry else None)
                if words := (found.groupdict().get("words") or "").strip():
                    lead += [*([Run(" · ")] if lead else []), *self._heading(words.upper())]
                start = found.end()
                break
        if lead:
            gap = "\n" if plain.text.startswith("•", start) else " "
            lead.append(Run(gap if lead[-1].text[-1:] in ".!?:" else f":{gap}", "bold"))
        line = self.notation.plain(ability.text)
        return paragraphs_of([*lead, *self._runs(plain, "regular", True, start, line)], badge)

    def rules(self, card: Card) -> list[Paragraph]:
        """What the card says, apart from its details and its flavor."""
        texts = (text for key in self.definition.with_role("text") for text in self.written(card, key))
        parts = [*map(self.ability, card.abilities), *(self.paragraphs(text, terms=True) for text in texts)]
        return [paragraph for part in parts for paragraph in part]

    def details(self, details: list[tuple[str, str]]) -> list[Paragraph]:
        runs: list[Run] = []
        for label, value in details:
            runs += [Run(" · ")] if runs else []
            runs += [Run(f"{label}: ", "bold")] if value else []
            runs += self.runs(value or label, "regular" if value else "bold", terms=True)
        return paragraphs_of(runs)
