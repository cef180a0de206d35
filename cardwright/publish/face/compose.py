"""From a card to its face in the built-in frame."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.layouts import Size
from cardwright.model.theme import Theme, outlines
from cardwright.publish.face.artwork import grounded
from cardwright.publish.face.colors import from_hex
from cardwright.publish.face.fitting import MeasuredText, fit_label, label_runs, line_width
from cardwright.publish.face.fonts import Typefaces
from cardwright.publish.face.frame import Frame, caption_box, draw_frame
from cardwright.publish.face.looks import Looks
from cardwright.publish.face.model import Align, Body, Box, Face, Label, Paragraph, Picture, Run, Style
from cardwright.publish.face.picture import generated_picture, outline_picture
from cardwright.publish.face.plan import (
    ART_HEIGHTS,
    COST_MEDAL,
    MOST_COSTS,
    MOST_STATS,
    WIDEST_COSTS,
    Plan,
    canvas_of,
    frame_scale,
)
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

    def _body(self, paragraphs: list[Paragraph], plan: Plan, scale: float) -> tuple[Body | None, Plan]:
        if not paragraphs:
            return None, plan
        measured = MeasuredText(self.fonts, paragraphs)
        # On a small card, type is larger in proportion.
        largest = LARGEST_TEXT if scale >= 1 else round(LARGEST_TEXT / max(scale, 0.75))
        for height in ART_HEIGHTS:
            plan = replace(plan, art_height=height)
            body = measured.fitted(plan.text, largest, self.theme.card.ink)
            if body.size >= min(COMFORTABLE_TEXT / scale, largest):
                break
        return replace(body, floor=body.floor / scale), plan

    def _medal_labels(self, fields: _Sorted, plan: Plan) -> list[Label]:
        labels = []
        medals = zip(fields.costs + fields.stats, plan.cost_spots + plan.stat_spots, strict=True)
        widths = plan.costs + (COST_MEDAL,) * len(fields.stats)
        for ((key, value), (x, y)), width in zip(medals, widths, strict=True):
            field = self.definition.fields[key]
            caption = caption_box((x, y))
            half, largest = (width / 2 - _COST_MARGIN, _COST_TEXT) if width > COST_MEDAL else (31, 50)
            labels.append(self.label("stat", value, Box(x - half, y - 31, 2 * half, 54), largest))
            room = Box(caption.x + 4, caption.y, caption.width - 8, caption.height)
            labels.append(self.label("caption", one_line(field.short or field.label).upper(), room, 17))
        return labels

    def _footer(self, footer: Box, left: str, right: str) -> list[Label]:
        """The small print, which always names the set and its version."""
        version = f"v{self.version}" if self.version[:1].isdigit() else self.version
        imprint = " · ".join(filter(None, (left, f"{self.title} {version}".strip())))
        color = self.theme.card.ink if self.low_ink else "#cfcbd6"
        split = footer.width * (0.62 if right else 1)
        labels = [self.label("imprint", imprint, footer._replace(width=split), 18, "regular", "left", color)]
        if right:
            box = footer._replace(x=footer.x + split, width=footer.width - split)
            labels.append(self.label("credit", right, box, 18, "regular", "right", color))
        return labels

    def _type_line(self, card: Card) -> str:
        line = self.wording.type_line(card, written=True)
        if not self.looks.colors_need_naming(card):
            return line
        colors = one_line(", ".join(self.wording.written(card, self.looks.key("color") or "")))
        return f"{colors} · {line}" if card.tags or len(self.definition.types) > 1 else colors

    def _labels(self, card: Card, fields: _Sorted, plan: Plan) -> tuple[Label, ...]:
        bar, rarity = plan.type_bar, self.looks.key("rarity")
        type_box = Box(bar.x + 20, bar.y + 4, bar.width - 76, bar.height - 8)
        labels = [
            self.label("name", one_line(card.name), plan.name, 39, "display", "start"),
            self.label("type", self._type_line(card), type_box, 28, "bold", "start"),
            *self._medal_labels(fields, plan),
        ]
        if fields.plaque:
            faded = from_hex(self.theme.card.ink).towards(from_hex(self.theme.card.paper), 0.22).hex
            labels.append(
                self.label("plaque", fields.plaque, plan.plaque, 24, fields.plaque_style, color=faded)
            )
        marks = ["DRAFT"] * card.draft + (self.wording.values(card, rarity) if rarity else [])
        credit = f"Art: {one_line(card.artist)}" if card.artist else ""
        return (*labels, *self._footer(plan.footer, " · ".join(marks), credit))

    def _frame(self, card: Card, fields: _Sorted, plan: Plan) -> Frame:
        looks, icons = self.looks, outlines()
        kind = looks.of_type(card.type)
        rarity = next(iter(looks.of_role(card, "rarity")), None)
        return Frame(
            style=self.theme.card,
            plan=plan,
            tints=looks.tints(card),
            metal=(rarity and rarity.tint) or self.theme.card.metal,
            ornate=kind.ornate or bool(rarity and rarity.ornate),
            pips=looks.pips(card),
            stats=tuple(looks.of_stat(key) for key, _ in fields.stats),
            costs=tuple(looks.of_stat(key) for key, _ in fields.costs),
            seal=icons[kind.icon or self.theme.card.emblem],
            low_ink=self.low_ink,
        )

    def own_art(self, card: Card) -> Picture | None:
        """Whole, and with a ground behind any clear parts."""
        picture = self._read_art(card.art) if card.art else None
        return picture and grounded(picture, self.theme.card.paper, self.theme.card.edge)

    def _art(self, card: Card, box: Box) -> Picture:
        if self.low_ink:
            return outline_picture(self.looks.subject(card), box.width, box.height)
        return self.own_art(card) or generated_picture(self.looks.subject(card), box.width, box.height)

    def framed(self, card: Card, size: Size) -> Face:
        fields = self._sort(card)
        paragraphs = self.wording.rules(card)
        if fields.details:
            paragraphs += self.wording.details(fields.details)
        paragraphs += self.wording.flavor(card)
        pips, costs, scale = len(self.looks.pips(card)), self._cost_widths(fields.costs), frame_scale(size)
        plan = Plan(canvas_of(size), None, len(fields.stats), costs, pips, bool(fields.plaque))
        body, plan = self._body(paragraphs, plan, scale)
        labels = self._labels(card, fields, plan)
        return Face(
            name=card.name,
            frame=draw_frame(self._frame(card, fields, plan)),
            edge="#ffffff" if self.low_ink else self.theme.card.edge,
            labels=labels
            if scale == 1
            else tuple(replace(each, floor=each.floor / scale) for each in labels),
            art=self._art(card, plan.art),
            art_box=plan.art,
            body=body,
            art_focus=card.art_focus,
            size=size,
            scale=scale,
        )
