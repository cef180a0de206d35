"""Makes the views of cards, decks and groups that templates are given."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup

from cardwright.checks.compiled import CheckedDeck
from cardwright.diagnostics import Diagnostic
from cardwright.effects.abilities import Ability
from cardwright.language.reading import Bearer
from cardwright.model.card import Card
from cardwright.publish.edition import Edition, Progress
from cardwright.publish.face.model import Body, Box, Face, Paragraph, Picture
from cardwright.publish.face.wording import one_line
from cardwright.publish.gallery.builder import address_of
from cardwright.publish.gallery.charts import Charts
from cardwright.publish.gallery.index import SearchIndex
from cardwright.publish.gallery.legality import Legality
from cardwright.publish.gallery.rendering import ROOT, Renderer, position
from cardwright.publish.gallery.reuse import CardKeys, Earlier
from cardwright.publish.gallery.shown import (
    AbilityView,
    CardDetails,
    CardView,
    DeckView,
    Fact,
    GroupView,
    ZoneView,
)
from cardwright.publish.glossary import Entry
from cardwright.publish.names import file_stem, readable_stems
from cardwright.publish.small_type import too_small
from cardwright.sources.deck_headings import sideboard

_LAZY_FROM = 300
"""A set of more cards than this loads its pictures as they come into view."""
_BANNER = Box(0, 0, 110, 144)
_RESERVED_NAMES = ("cards", "decks", "assets", "fonts", "pictures", "previews", "statistics")


class _Drawing(NamedTuple):
    """What the pages of other cards need of a card, and the memo keeps."""

    face: str
    art: str
    art_position: str
    pictures: list[str]
    too_small: list[str]
    """The roles of those of its texts that are."""


def plural(label: str) -> str:
    if label.endswith("s"):
        return label
    return label[:-1] + "ies" if label.endswith("y") and label[-2:-1] not in "aeiou" else label + "s"


def _address(card: Card) -> str:
    return f"cards/{file_stem(card.id)}.html"


class Views:
    def __init__(
        self,
        edition: Edition,
        index: SearchIndex,
        renderer: Renderer,
        problems: Sequence[Diagnostic] | None,
        earlier: Earlier,
    ) -> None:
        """With `problems`, the gallery is for its designer, and shows those of each card."""
        self._edition = edition
        self._index = index
        self._renderer = renderer
        self._designer = edition.designer
        self.charts = Charts(edition, index)
        self._legality = Legality(edition)
        self.pictures: dict[str, Picture] = {}
        self._on_card: dict[str, Picture] = {}
        """The pictures of the card that is being drawn."""
        self._problems: dict[str | None, list[Diagnostic]] = {}
        self._is_live = problems is not None
        self.warnings: list[Diagnostic] = []
        for problem in problems or ():
            self._problems.setdefault(problem.card, []).append(problem)
        self.group_key = self._designer.looks.key("group")
        self.groups_label = plural(edition.definition.fields[self.group_key].label) if self.group_key else ""
        stem = readable_stems([self.groups_label])[self.groups_label]
        self.groups_stem = "groups" if stem in _RESERVED_NAMES else stem
        names = index.own[self.group_key].values if self.group_key else []
        self.group_addresses = {
            name: f"{self.groups_stem}/{s}.html" for name, s in readable_stems(names).items()
        }
        self._described = lru_cache(maxsize=None)(self._describe)
        self._meant: dict[str, list[AbilityView]] = {}
        self._loading = Markup(' loading="lazy"' if len(edition.cards) > _LAZY_FROM else "")
        self._earlier = earlier
        keys = CardKeys(edition, self._loading, self.group_addresses, index.fields["artist"].keywords)
        self.keys = {card_id: keys.of(card) for card_id, card in edition.by_id.items()}

    def _describe(self, effect: Ability, bearer: Bearer) -> AbilityView:
        compiler = self._edition.project.compiler
        assert compiler.language is not None
        statuses = {status.name for status in self._edition.definition.vocabulary.statuses}
        spelt_out, notes = compiler.language.spell_out(effect, bearer, compiler.names)
        meaning = [("In full", spelt_out), *(note for note in notes if note[0] not in statuses)]
        afflicted = [(f"If its user has {label}", sentence) for label, sentence in notes if label in statuses]
        return AbilityView("", None, meaning + afflicted, False, afflicted)

    def _drawn(self, text: str) -> list[Paragraph]:
        """Nothing, where the plain words say it all."""
        if text.isascii() and self._designer.wording.notation.read(text).sources is None:
            return []
        paragraphs = self._designer.wording.paragraphs(text)
        runs = [run for paragraph in paragraphs for run in paragraph.runs]
        self._on_card.update({run.icon.picture.name: run.icon.picture for run in runs if run.icon})
        is_marked = any(p.rtl or p.item for p in paragraphs) or any(
            r.icon or r.style != "regular" for r in runs
        )
        return paragraphs if is_marked else []

    def _meanings(self, card: Card) -> list[AbilityView]:
        if card.id not in self._meant:
            # Without the id, cards that share an ability also share the work of explaining it.
            bearer = replace(self._edition.project.compiler.bearer(card), id=None)
            by_hand = AbilityView("", None, (), self._edition.definition.engine is not None)
            effects = self._edition.all_effects.get(card.id, ())
            self._meant[card.id] = [self._described(e, bearer) if e else by_hand for e in effects]
        return self._meant[card.id]

    def _abilities(self, card: Card) -> list[AbilityView]:
        wording = self._designer.wording
        views = [
            replace(
                view,
                text=wording.plain(a.text),
                name=a.name and wording.plain(a.name),
                drawn=self._drawn(a.text),
            )
            for a, view in zip(card.abilities, self._meanings(card), strict=True)
        ]
        for key, field in self._edition.definition.with_role("text").items():
            views += [
                AbilityView(wording.plain(text), field.label, (), False, drawn=self._drawn(text))
                for text in wording.written(card, key)
            ]
        return views

    def _facts(self, card: Card) -> list[Fact]:
        facts = []
        for key, field in self._edition.definition.fields.items():
            if field.role not in ("hidden", "text") and (detail := self._designer.wording.detail(card, key)):
                address = self.group_addresses.get(detail[1]) if key == self.group_key else None
                drawn = self._drawn(", ".join(self._designer.wording.written(card, key)))
                facts.append(Fact(detail[0], detail[1] or "Yes", address, drawn))
        return facts

    def _terms(self, face: Face) -> list[Entry]:
        keys: list[str | None] = []
        for paragraph in (each for part in face.texts if isinstance(part, Body) for each in part.paragraphs):
            keys += [paragraph.badge.term if paragraph.badge else None, *(run.term for run in paragraph.runs)]
        return self._designer.wording.glossary.with_inner(filter(None, keys))

    def _stored(self, picture: Picture) -> str:
        self._on_card[picture.name] = picture
        return f"pictures/{picture.name}"

    def _html(self, face: Face, address: str = "", colors: str = "") -> Markup:
        for picture in (picture for part in face.parts for picture in part.pictures):
            self._stored(picture)
        drawn = self._renderer.render(
            "layout.html" if face.is_laid_out else "face.html",
            face=face,
            root=ROOT,
            address=address,
            colors=colors,
            loading=self._loading,
        )
        return Markup(drawn)

    def cards(self, progress: Progress) -> dict[str, CardView]:
        """All go through one stage before the next: that keeps its code in the processor's cache."""
        recalled = {card_id: self._recalled(key) for card_id, key in self.keys.items()}
        new = [card for card in self._edition.by_id.values() if recalled[card.id] is None]
        for card in progress(new, "Explaining cards", len(new)):
            self._meanings(card)
        faces = [self._edition.faces.front(card) for card in progress(new, "Drawing cards", len(new))]
        drawn = {card.id: self._draw(card, face) for card, face in zip(new, faces, strict=True)}
        for card_id, (drawing, _) in drawn.items():
            self._earlier.memo.put(self.keys[card_id], drawing)

        @cache
        def details(card_id: str) -> CardDetails:
            card = self._edition.by_id[card_id]
            return (drawn.get(card_id) or self._draw(card, self._edition.faces.front(card)))[1]

        return {
            card.id: self._view(card, recalled[card.id] or drawn[card.id][0], partial(details, card.id))
            for card in self._edition.by_id.values()
        }

    def _view(self, card: Card, drawing: _Drawing, details: Callable[[], CardDetails]) -> CardView:
        small = self._edition.project.settled(too_small(self._edition, card, r) for r in drawing.too_small)
        self.warnings += small
        return CardView(
            id=card.id,
            name=one_line(card.name),
            address=_address(card),
            face=Markup(drawing.face),
            art=drawing.art,
            art_position=drawing.art_position,
            problems=[*self._problems.get(card.name, ()), *(small if self._is_live else ())],
            _key=self.keys[card.id],
            _details=details,
        )

    def _recalled(self, key: str) -> _Drawing | None:
        if (kept := self._earlier.memo.get(key)) is None:
            return None
        drawing = _Drawing(*kept)
        for name in drawing.pictures:
            if (picture := self.pictures.get(name) or self._earlier.picture(name)) is None:
                return None
            self.pictures[name] = picture
        return drawing

    def _draw(self, card: Card, face: Face) -> tuple[_Drawing, CardDetails]:
        """Whatever this reads, `CardKeys` must cover."""
        faces, wording = self._edition.faces, self._designer.wording
        back = faces.back_picture(card)
        art, whole = face.art_plate or faces.art(card), self._designer.own_art(card)
        self._on_card = {}
        details = CardDetails(
            whole_art=self._stored(whole) if whole else "",
            back=self._html(back) if back else None,
            type_line=wording.type_line(card),
            facts=self._facts(card),
            abilities=self._abilities(card),
            terms=self._terms(face),
            flavor=wording.plain(card.flavor or ""),
            drawn_flavor=self._drawn(card.flavor or ""),
            artist=one_line(card.artist or ""),
            artist_query=self._index.fields["artist"].query(card.artist) if card.artist else "",
            draft=card.draft,
            formats=self._legality.of_card(card),
        )
        colors = ", ".join(wording.values(card, self._designer.looks.key("color") or ""))
        html, art_address = self._html(face, _address(card), colors), self._stored(art.picture)
        self.pictures |= self._on_card
        banner = position(replace(art, box=_BANNER, fit="cover"))
        small = dict.fromkeys(part.role for part in face.texts if part.size < part.floor)
        return _Drawing(html, art_address, banner, list(self._on_card), list(small)), details

    def _highlights(self, card_ids: Sequence[str], cards: dict[str, CardView]) -> list[CardView]:
        """Three cards to stand for many: those of the set's own with the grandest frames."""
        looks = self._designer.looks

        def grandeur(card_id: str) -> tuple[bool, bool]:
            card = self._edition.by_id[card_id]
            ornate = any(look.ornate for look in (looks.of_type(card.type), *looks.of_role(card, "rarity")))
            return card_id in self._edition.effects, ornate

        return [cards[card_id] for card_id in sorted(card_ids, key=grandeur, reverse=True)[:3]]

    def deck(self, checked: CheckedDeck, cards: dict[str, CardView]) -> DeckView:
        definition = self._edition.definition
        zones = [
            ZoneView(
                definition.zones[zone].label,
                sum(n for _, n in entries),
                [(cards[c.id], n) for c, n in entries],
                sum(n for _, n in entries) == 1 and zone != sideboard(definition),
            )
            for zone, entries in self._edition.contents(checked).items()
        ]
        counts, title = checked.deck.counts, self._edition.deck_title(checked)
        return DeckView(
            name=title,
            address=f"decks/{self._edition.deck_stem(checked)}.html",
            legal=checked.legal,
            summary=" · ".join(f"{z.label}: {z.entries[0][0].name if z.leads else z.size}" for z in zones),
            zones=zones,
            text=self._edition.deck_text(checked),
            verdicts=checked.verdicts,
            faults=[diagnostic.message for diagnostic in checked.diagnostics if diagnostic.is_error],
            format=definition.formats[checked.deck.format].label if checked.deck.format else "",
            formats=self._legality.of_deck(checked),
            builder=address_of(checked.deck, title) if definition.has_deck_limits else "",
            charts=self.charts.of_deck(checked),
            highlights=self._highlights(list(counts), cards),
        )

    def groups(self, cards: dict[str, CardView]) -> list[GroupView]:
        if not self.group_key:
            return []
        field = self._index.own[self.group_key]
        members: dict[str, list[str]] = {name: [] for name in field.values}
        for card in self._edition.cards:
            for name in self._index.records[card.id].get(field.key, ()):
                members[name].append(card.id)
        stated = {
            name.lower(): stage for name, stage in self._edition.project.settings.gallery.kingdoms.items()
        }
        about = {term.name: term.reminder for term in self._edition.definition.terms_of(self.group_key)}
        return [
            GroupView(
                name=name,
                address=self.group_addresses[name],
                about=about.get(name, ""),
                progress=stated.get(name.lower(), "in progress" if ids else "unstarted"),
                cards=[cards[card_id] for card_id in ids],
                charts=self.charts.of_group(ids, field.query(name)),
                highlights=self._highlights(ids, cards),
            )
            for name, ids in members.items()
        ]
