"""From a card to its face."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.theme import Theme, outlines
from cardwright.publish.face.colors import from_hex
from cardwright.publish.face.fitting import MeasuredText, fit_label, label_runs, line_width
from cardwright.publish.face.fonts import Typefaces
from cardwright.publish.face.frame import Frame, caption_box, draw_frame
from cardwright.publish.face.layout import (
    ART_HEIGHTS,
    COST_MEDAL,
    FOOTER,
    MOST_COSTS,
    MOST_STATS,
    WIDEST_COSTS,
    Layout,
)
from cardwright.publish.face.looks import Looks
from cardwright.publish.face.model import Align, Body, Box, Face, Label, Paragraph, Picture, Run, Style
from cardwright.publish.face.picture import generated_picture, outline_picture
from cardwright.publish.face.runs import letters
from cardwright.publish.face.wording import Wording, one_line
from cardwright.publish.glossary import CardMentions

LARGEST_TEXT = 33
COMFORTABLE_TEXT = 27
_COST_TEXT = 42
_COST_MARGIN = 19
_MARKED_ROLES = ("stat", "type", "plaque")
"""Names and credits have no markup."""
_LONGEST_STAT = 6
_LONGEST_PLAQUE = 32


@dataclass(frozen=True, slots=True)
class _Sorted:
    """A card's fields, by where they go on its face."""

    costs: list[tuple[str, str]]
    stats: list[tuple[str, str]]
    plaque: str
    details: list[tuple[str, str]]
    plaque_style: Style = "display"


class Designer:
    """Makes the faces of one set."""

    def __init__(
        self,
        definition: GameDefinition,
        theme: Theme,
        fonts: Typefaces,
        title: str,
        version: str | None,
        read_art: Callable[[str], Picture | None],
        low_ink: bool = False,
        mentions: CardMentions | None = None,
        read_icon: Callable[[str], Picture | None] = lambda path: None,
    ) -> None:
        self.definition = definition
        self.theme = theme
        self.fonts = fonts
        self.title = one_line(title)
        self.version = one_line(version or "")
        self.low_ink = low_ink
        self.looks = Looks(definition, theme)
        self.wording = Wording(definition, theme, mentions, read_icon)
        self.light = theme.card.ink if low_ink else "#ffffff"
        """The colour of text that stands on the frame."""
        self._read_art = read_art
        self.label = lru_cache(maxsize=4096)(self._label)

    def _label(
        self,
        role: str,
        text: str,
        box: Box,
        largest: float,
        style: Style = "bold",
        align: Align = "center",
        color: str | None = None,
    ) -> Label:
        runs = self.wording.runs(text) if role in _MARKED_ROLES else [Run(text)]
        return fit_label(self.fonts, role, runs, box, largest, color or self.light, style, align)

    def _is_in_symbols(self, cost: str) -> bool:
        plain = self.wording.notation.read(cost)
        return bool(plain.icons or plain.unknown) and self.wording.notation.amount(cost) is not None

    def _suits_medal(self, role: str, value: str) -> bool:
        is_short = 0 < len(letters(self.wording.runs(value))) <= _LONGEST_STAT
        return is_short or (role == "cost" and self._is_in_symbols(value))

    def _cost_widths(self, costs: list[tuple[str, str]]) -> tuple[float, ...]:
        def width(cost: str) -> float:
            if not self._is_in_symbols(cost):
                return COST_MEDAL
            runs = label_runs(self.fonts, self.wording.runs(cost), "bold")
            wanted = ceil(line_width(self.fonts, runs) * _COST_TEXT) + 2 * _COST_MARGIN
            return max(COST_MEDAL, min(wanted, WIDEST_COSTS / len(costs)))

        return tuple(width(cost) for _, cost in costs)

    def _sort(self, card: Card) -> _Sorted:
        costs: list[tuple[str, str]] = []
        stats: list[tuple[str, str]] = []
        details: list[tuple[str, str]] = []
        on_frame = (self.looks.key("color"), self.looks.key("rarity"), self.looks.key("group"))
        for key, field in self.definition.fields.items():
            detail = self.wording.detail(card, key, written=True)
            if detail is None or field.role in ("hidden", "text") or key in on_frame:
                continue
            medals, most = (costs, MOST_COSTS) if field.role == "cost" else (stats, MOST_STATS)
            if (
                field.role in ("cost", "stat")
                and len(medals) < most
                and self._suits_medal(field.role, detail[1])
            ):
                # A default of nothing, such as no armor, needs no medal.
                if not (card.fields[key] == 0 == self.definition.types[card.type].defaults.get(key)):
                    medals.append((key, detail[1]))
            else:
                details.append(detail)
        group = self.wording.detail(card, key, True) if (key := self.looks.key("group") or "") else None
        if len(stats) > 3:
            return _Sorted(costs, stats, "", [group, *details] if group else details)
        lines = [f"{label}: {value}" for label, value in details]
        fit_between_stats = 0 < len(lines) <= 2 and all(len(line) <= _LONGEST_PLAQUE for line in lines)
        if stats and not group and fit_between_stats and all(value for _, value in details):
            return _Sorted(costs, stats, "\n".join(map(one_line, lines)), [], "bold")
        return _Sorted(costs, stats, one_line(group[1]) if group else "", details)

    def _body(self, paragraphs: list[Paragraph], layout: Layout) -> tuple[Body | None, Layout]:
        if not paragraphs:
            return None, layout
        measured = MeasuredText(self.fonts, paragraphs)
        for height in ART_HEIGHTS:
            layout = replace(layout, art_height=height)
            body = measured.fitted(layout.text, LARGEST_TEXT, self.theme.card.ink)
            if body.size >= COMFORTABLE_TEXT:
                break
        return body, layout

    def _medal_labels(self, fields: _Sorted, layout: Layout) -> list[Label]:
        labels = []
        medals = zip(fields.costs + fields.stats, layout.cost_spots + layout.stat_spots, strict=True)
        widths = layout.costs + (COST_MEDAL,) * len(fields.stats)
        for ((key, value), (x, y)), width in zip(medals, widths, strict=True):
            field = self.definition.fields[key]
            caption = caption_box((x, y))
            half, largest = (width / 2 - _COST_MARGIN, _COST_TEXT) if width > COST_MEDAL else (31, 50)
            labels.append(self.label("stat", value, Box(x - half, y - 31, 2 * half, 54), largest))
            room = Box(caption.x + 4, caption.y, caption.width - 8, caption.height)
            labels.append(self.label("caption", one_line(field.short or field.label).upper(), room, 17))
        return labels

    def footer(self, left: str = "", right: str = "") -> list[Label]:
        """The small print, which always names the set and its version."""
        version = f"v{self.version}" if self.version[:1].isdigit() else self.version
        imprint = " · ".join(filter(None, (left, f"{self.title} {version}".strip())))
        color = self.theme.card.ink if self.low_ink else "#cfcbd6"
        split = FOOTER.width * (0.62 if right else 1)
        labels = [self.label("imprint", imprint, FOOTER._replace(width=split), 18, "regular", "left", color)]
        if right:
            box = FOOTER._replace(x=FOOTER.x + split, width=FOOTER.width - split)
            labels.append(self.label("credit", right, box, 18, "regular", "right", color))
        return labels

    def _type_line(self, card: Card) -> str:
        line = self.wording.type_line(card, written=True)
        if not self.looks.colors_need_naming(card):
            return line
        colors = one_line(", ".join(self.wording.written(card, self.looks.key("color") or "")))
        return f"{colors} · {line}" if card.tags or len(self.definition.types) > 1 else colors

    def _labels(self, card: Card, fields: _Sorted, layout: Layout) -> tuple[Label, ...]:
        bar, rarity = layout.type_bar, self.looks.key("rarity")
        type_box = Box(bar.x + 20, bar.y + 4, bar.width - 76, bar.height - 8)
        labels = [
            self.label("name", one_line(card.name), layout.name, 39, "display", "start"),
            self.label("type", self._type_line(card), type_box, 28, "bold", "start"),
            *self._medal_labels(fields, layout),
        ]
        if fields.plaque:
            faded = from_hex(self.theme.card.ink).towards(from_hex(self.theme.card.paper), 0.22).hex
            labels.append(
                self.label("plaque", fields.plaque, layout.plaque, 24, fields.plaque_style, color=faded)
            )
        marks = ["DRAFT"] * card.draft + (self.wording.values(card, rarity) if rarity else [])
        credit = f"Art: {one_line(card.artist)}" if card.artist else ""
        return (*labels, *self.footer(" · ".join(marks), credit))

    def _frame(self, card: Card, fields: _Sorted, layout: Layout) -> Frame:
        looks, icons = self.looks, outlines()
        kind = looks.of_type(card.type)
        rarity = next(iter(looks.of_role(card, "rarity")), None)
        return Frame(
            style=self.theme.card,
            layout=layout,
            tints=looks.tints(card),
            metal=(rarity and rarity.tint) or self.theme.card.metal,
            ornate=kind.ornate or bool(rarity and rarity.ornate),
            pips=looks.pips(card),
            stats=tuple(looks.of_stat(key) for key, _ in fields.stats),
            costs=tuple(looks.of_stat(key) for key, _ in fields.costs),
            seal=icons[kind.icon or self.theme.card.emblem],
            low_ink=self.low_ink,
        )

    def _art(self, card: Card, box: Box) -> Picture:
        if self.low_ink:
            return outline_picture(self.looks.subject(card), box.width, box.height)
        own = self._read_art(card.art) if card.art else None
        return own or generated_picture(self.looks.subject(card), box.width, box.height)

    def face(self, card: Card) -> Face:
        fields = self._sort(card)
        paragraphs = self.wording.rules(card)
        if fields.details:
            paragraphs += self.wording.details(fields.details)
        paragraphs += self.wording.flavor(card)
        pips = len(self.looks.pips(card))
        body, layout = self._body(
            paragraphs,
            Layout(None, len(fields.stats), self._cost_widths(fields.costs), pips, bool(fields.plaque)),
        )
        return Face(
            name=card.name,
            frame=draw_frame(self._frame(card, fields, layout)),
            edge="#ffffff" if self.low_ink else self.theme.card.edge,
            labels=self._labels(card, fields, layout),
            art=self._art(card, layout.art),
            art_box=layout.art,
            body=body,
        )
