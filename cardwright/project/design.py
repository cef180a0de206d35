"""How a project's cards look: its theme and layouts, and the pictures and backs that they give each card."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from cardwright.checks.compiled import CardSet
from cardwright.diagnostics import Diagnostic, DiagnosticError, Place, Severity
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.card import AbilityText, Card
from cardwright.model.layouts import (
    BUILT_IN,
    LAYOUTS_FILES,
    SLOT,
    Layer,
    Layout,
    PictureLayer,
    TextLayer,
    paths,
)
from cardwright.model.spelling import folded, name_key, nearest, word_key
from cardwright.sources.art import art_fault, inside, left_out
from cardwright.sources.text import SourceText, file_error, read_text

if TYPE_CHECKING:
    from cardwright.model.theme import Theme

THEME_FILE = "templates/theme.yaml"
ART = "{art}"


class Design:
    def __init__(self, cards: CardSet, root: Path) -> None:
        self._set, self._root = cards, root
        self._problems: list[Diagnostic] = []
        self.layouts: list[Layout] = []
        self.file = cache(self._file)
        try:
            if source := next(filter(None, map(self._source, LAYOUTS_FILES)), None):
                from cardwright.sources.layout_file import read_layouts

                self.layouts = read_layouts(source, cards.definition, root, self._problems)
        except DiagnosticError as error:
            self._problems += error.diagnostics

    def _source(self, name: str) -> SourceText | None:
        if not os.path.lexists(self._root / name):
            return None
        if inside(self._root, name) is None:
            raise file_error("bad-template", "this is outside the project", "copy it into the project", name)
        return read_text(self._root / name, name)

    def theme(self, warnings: list[Diagnostic]) -> "Theme":
        """Raises `DiagnosticError`: unlike a layout, a faulty theme leaves nothing to draw with."""
        from cardwright.model.theme import theme_for
        from cardwright.sources.theme_file import read_theme

        source, definition = self._source(THEME_FILE), self._set.definition
        if source is None:
            return theme_for(definition)
        return read_theme(source, definition, self._root, (card.name for card in self._cards), warnings)

    @cached_property
    def _cards(self) -> list[Card]:
        """Drafts come last, so that a fault which a finished card shares is told of that one."""
        own = sorted((compiled.card for compiled in self._set.cards), key=lambda card: card.draft)
        return [*own, *self._set.definition.built_in_cards]

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        return {name_key(c.id): c for c in self._cards} | {name_key(c.name): c for c in reversed(self._cards)}

    def layout_of(self, card: Card) -> Layout:
        return next((layout for layout in self.layouts if layout.fits(card)), BUILT_IN)

    def _file(self, name: str) -> str | None:
        """The file at a path, or one that differs only in case, accents, spaces and hyphens."""
        found = PurePosixPath()
        for part in PurePosixPath(name.replace("\\", "/")).parts:
            try:
                folder = inside(self._root, found.as_posix())
                names = sorted(path.name for path in folder.iterdir()) if folder else []
            except OSError:
                return None
            alike = (other for other in names if word_key(folded(other)) == word_key(folded(part)))
            found /= part if part in names else next(alike, part)
        return found.as_posix() if os.path.isfile(self._root / found) else None  # noqa: PTH113

    def picture(self, written: str, card: Card) -> str | None:
        """The path that a layer stands for on a card, if the card has the fields in it."""
        options = paths(written, replace(card, type=self._set.definition.word(card.type)))
        found = filter(None, map(self.file, (*options, *paths(written, card))))
        return next(found, options[-1] if options else None)

    def back_of(self, card: Card) -> Card | str | None:
        """The card on its other side, or the path of a picture; None for the built-in back."""
        written = card.back or ((usual := self.layout_of(card).back) and self.picture(usual, card))
        if not written or written == ".":
            return None
        return self._by_name.get(name_key(written)) or self.file(written) or written

    def diagnostics(self) -> list[Diagnostic]:
        found = list(self._problems)
        try:
            if os.path.lexists(self._root / THEME_FILE):
                self.theme(found)
        except DiagnosticError as error:
            found += error.diagnostics
        users: dict[tuple[str, Place], list[Card]] = {}
        for path, place, card in self._pictures():
            users.setdefault((path, place), []).extend(filter(None, [card]))
        error_of = cache(partial(art_fault, self._root))
        for (path, place), cards in users.items():
            severity: Severity = "error" if error_of(path) else "warning"
            if fault := error_of(path) or left_out(self._root, path):
                code, message, help = fault
                if cards and place.file.startswith("templates/"):
                    message += f", for {listed((quoted(card.name) for card in cards), 'and', 3)}"
                found.append(
                    Diagnostic(code, message, help, place, severity, cards[0].name if cards else None)
                )
        return found + list(self._faults_of_backs())

    def _place(self, card: Card, key: str) -> Place:
        return self._set.by_id[card.id].place(key)

    def _back_place(self, card: Card) -> Place:
        return self._place(card, "back") if card.back else self.layout_of(card).back_place or BUILT_IN.place

    def _pictures(self) -> Iterator[tuple[str, Place, Card | None]]:
        """Each use of a picture. A fixed path in a layout counts even while no card has that layout."""
        for layout in self.layouts:
            named = [
                (layer.written, layer.place) for layer in layout.layers if isinstance(layer, PictureLayer)
            ]
            named += [(path, layer.place) for layer in layout.layers for path in self._icons_in(layer)]
            if layout.back and layout.back_place and name_key(layout.back) not in self._by_name:
                named.append((layout.back, layout.back_place))
            yield from ((self.file(path) or path, at, None) for path, at in named if not SLOT.search(path))
        for card in self._cards:
            layout = self.layout_of(card)
            if card.art and card.art.lower().endswith(".svg"):
                yield card.art, self._place(card, "art"), card
            if (card.back or SLOT.search(layout.back or "")) and _is_a_path(back := self.back_of(card)):
                yield str(back), self._back_place(card), card
            for layer in layout.layers:
                varies = isinstance(layer, PictureLayer) and layer.written != ART and "{" in layer.written
                if varies and layer.is_on(self._whole(card)) and (path := self.picture(layer.written, card)):
                    yield path, layer.place, card

    def _icons_in(self, layer: Layer) -> list[str]:
        notation = self._set.definition.notation
        icons = notation.read(layer.written).icons if isinstance(layer, TextLayer) else ()
        return [notation.icons[icon.key] for icon in icons]

    def _whole(self, card: Card) -> Card:
        """The cache keeps only how many abilities a card has, which is all that `if: abilities` asks."""
        compiled = self._set.by_id.get(card.id)
        is_cut = compiled is not None and compiled.tally[0] and not card.abilities
        return replace(card, abilities=(AbilityText(""),)) if is_cut else card

    def _faults_of_backs(self) -> Iterator[Diagnostic]:
        for card in self._cards:
            layout = self.layout_of(card)
            back = self.back_of(card) if card.back or layout.back else None
            if isinstance(back, Card) and (size := self.layout_of(back).size).upright != layout.size.upright:
                message = f"{quoted(card.name)} is {layout.size}, and its back {quoted(back.name)} is {size}"
                help = "give both one size; until then the back is scaled to fit"
                yield Diagnostic("bad-value", message, help, self._back_place(card), "warning", card.name)
            elif (
                isinstance(back, str)
                and not _is_a_path(back)
                and (card.back or SLOT.search(layout.back or ""))
            ):
                near = nearest(back, (other.name for other in self._cards))
                message = (
                    f"the back of {quoted(card.name)} is {quoted(back)}, which is no card and no picture"
                )
                help = (
                    f'did you mean "{near}"?'
                    if near
                    else "give a card's name, or a path such as art/back.png"
                )
                yield Diagnostic("unknown-card", message, help, self._back_place(card), card=card.name)


def _is_a_path(back: Card | str | None) -> bool:
    return isinstance(back, str) and ("/" in back or PurePosixPath(back).suffix[1:].isalpha())
