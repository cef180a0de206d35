"""The pages of the gallery."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import counted
from cardwright.model.theme import outlines
from cardwright.project.project import Project
from cardwright.publish.changes.changelog import RULES_TITLE, TITLES, Changelog
from cardwright.publish.changes.game_rules import stated_switches
from cardwright.publish.edition import Edition, Progress, unwatched
from cardwright.publish.face.wording import one_line
from cardwright.publish.gallery import builder, controls, play
from cardwright.publish.gallery.assets import assets
from cardwright.publish.gallery.index import SearchIndex
from cardwright.publish.gallery.moved import redirects
from cardwright.publish.gallery.rendering import Renderer
from cardwright.publish.gallery.reuse import Earlier, key_of
from cardwright.publish.gallery.shown import CardView, DeckView
from cardwright.publish.gallery.views import Views
from cardwright.publish.names import file_stem


class _Site:
    def __init__(
        self,
        edition: Edition,
        changelog: Changelog | None,
        problems: Sequence[Diagnostic] | None,
        progress: Progress,
        table: play.Table | None,
        earlier: Earlier,
    ) -> None:
        self.earlier = earlier
        self.table = table
        self.edition = edition
        self.changelog = changelog
        self.progress = progress
        self.glossary = edition.designer.wording.glossary
        self.renderer = Renderer(edition.files, self.glossary)
        self.index = SearchIndex(edition)
        self.views = Views(edition, self.index, self.renderer, problems, earlier)
        self.by_id = self.views.cards(progress)
        self.cards = [self.by_id[card.id] for card in edition.cards]
        self.decks = {deck.file: self.views.deck(deck, self.by_id) for deck in edition.decks}
        self.groups = self.views.groups(self.by_id) if self.cards else []
        letters = set().union(*(view.face for view in self.by_id.values() if not view.face.isascii()))
        self.files = assets(edition, self.renderer, "".join(letters))
        self.files |= {f"pictures/{name}": picture.data for name, picture in self.views.pictures.items()}
        self.previews: dict[str, str] = {}
        url = edition.project.settings.gallery.url.rstrip("/")
        self.url = url and (f"{url}/" if "://" in url else f"https://{url}/")
        self.about = self._about()

    def _about(self) -> dict[str, Any]:
        project, definition = self.edition.project, self.edition.definition
        sections = [
            ("Cards", "index.html", True),
            (self.views.groups_label, f"{self.views.groups_stem}.html", self.groups),
            ("Decks", "decks.html", self.decks),
            ("Builder", builder.ADDRESS, definition.has_deck_limits),
            ("Play", play.ADDRESS, self.table),
            ("Glossary", "glossary.html", self.glossary.entries),
            ("Statistics", "statistics.html", True),
            ("What's new", "whats-new.html", self.changelog),
        ]
        described = (
            f"Cards for {definition.name}." if project.title != definition.name else "Every card of the set."
        )
        return {
            "title": one_line(project.title),
            "version": project.version,
            "game": definition.name,
            "description": project.settings.gallery.description or described,
            "notice": project.settings.gallery.notice or definition.notice,
            "search_hint": controls.hint(self.index),
            "sections": [(label, address) for label, address, shown in sections if shown],
        }

    def page(
        self,
        address: str,
        template: str,
        title: str,
        description: str = "",
        cover: CardView | None = None,
        **context: Any,
    ) -> None:
        folder, _, _ = address.rpartition("/")
        root = "../" if folder else ""
        cover = cover or next(iter(self.cards), None)
        page = {
            "title": title,
            "address": address,
            "section": "index.html" if folder == "cards" else f"{folder}.html" if folder else address,
            "description": description or self.about["description"],
            "url": self.url and self.url + address,
            "image": cover and (self.url or root) + self.previews.get(cover.id, cover.art),
        }
        html = self.renderer.render(template, site=self.about, page=page, root=root, **context)
        self.files[address] = html.encode("utf-8", "replace")

    def add_previews(self) -> None:
        """Forums and chats show only a bitmap at a full address, so these are made once that is known."""
        keys, missing = self.views.keys, []
        for card in self.edition.by_id.values():
            address = self.previews[card.id] = f"previews/{file_stem(card.id)}.jpg"
            if picture := self.earlier.file(address, keys[card.id]):
                self.files[address] = picture
            else:
                missing.append(card)
        if not missing:
            return
        from cardwright.publish.exports.pictures import preview_pictures

        for card, picture in preview_pictures(self.edition, missing, self.progress):
            self.files[self.previews[card.id]] = picture
            self.earlier.note(self.previews[card.id], keys[card.id], picture)

    def add_cards(self) -> None:
        index = self.index
        self.page(
            "index.html",
            "index.html",
            self.about["title"],
            cards=self.cards,
            filters=controls.filters(self.edition, index),
            sorts=controls.sorts(index),
            search_index=index.to_json({card.id: card.address for card in self.cards}),
        )
        examples, keys = controls.examples(self.edition, index), controls.keys(index)
        self.page("search.html", "search.html", "How to search", examples=examples, keys=keys)
        used_in: dict[str, list[tuple[DeckView, int]]] = {}
        for checked in self.edition.decks:
            for card_id, count in checked.deck.counts.items():
                used_in.setdefault(card_id, []).append((self.decks[checked.file], count))
        after = {a.id: b for a, b in zip(self.cards, self.cards[1:], strict=False)}
        before = {b.id: a for a, b in zip(self.cards, self.cards[1:], strict=False)}
        reverses = {i: self.edition.faces.reverse(card) for i, card in self.edition.by_id.items()}
        other_side = {back.id: i for i, back in reverses.items() if back}
        other_side |= {i: back.id for i, back in reverses.items() if back}
        tokens = {i: self.edition.tokens.of([card]) for i, card in self.edition.by_id.items()}
        made_by: dict[str, list[CardView]] = {}
        for maker, token in ((i, token.id) for i, made in tokens.items() for token in made if token.id != i):
            made_by.setdefault(token, []).append(self.by_id[maker])
        site_key = key_of(self.about, self.url)
        deck_keys = {deck.address: key_of(deck) for deck in self.decks.values()}
        for card in self.progress(self.by_id.values(), "Writing pages", len(self.by_id)):
            links = {
                "tokens": [self.by_id[token.id] for token in tokens[card.id] if token.id != card.id],
                "made_by": made_by.get(card.id, []),
                "previous": before.get(card.id),
                "next": after.get(card.id),
                "other_side": self.by_id.get(other_side.get(card.id, "")),
            }
            decks = used_in.get(card.id, [])
            in_decks = [(deck_keys[deck.address], count) for deck, count in decks]
            key = key_of(site_key, self.previews.get(card.id), card, links, in_decks)
            if page := self.earlier.file(card.address, key):
                self.files[card.address] = page
                continue
            self.page(
                card.address, "card.html", card.name, card.summary, card, card=card, decks=decks, **links
            )
            self.earlier.note(card.address, key, self.files[card.address])

    def add_decks(self) -> None:
        self.page("decks.html", "decks.html", "Decks", decks=list(self.decks.values()))
        played_at = self.table.addresses() if self.table else {}
        for file, deck in self.decks.items():
            self.page(
                deck.address,
                "deck.html",
                deck.name,
                deck.summary,
                next(iter(deck.highlights), None),
                deck=deck,
                play=played_at.get(file),
            )

    def add_builder(self) -> None:
        given = builder.Builder(self.edition, self.index)
        self.page(
            builder.ADDRESS,
            "builder.html",
            "Deck builder",
            cards=[self.by_id[card.id] for card in given.cards],
            data=given.data({card.id: card.art for card in self.by_id.values()}),
            formats=given.formats,
            targets=given.targets,
            example=self.cards[-1].name if self.cards else "",
            filters=controls.filters(self.edition, self.index),
            sorts=controls.sorts(self.index),
            scripts=builder.SCRIPTS,
            play=self.table and play.ADDRESS,
        )

    def add_table(self, table: play.Table) -> None:
        self.files |= table.files()
        self.page(
            play.ADDRESS,
            "play.html",
            "Play",
            f"Play {self.about['title']} in your browser, against a bot or a friend.",
            cards=[self.by_id[card.id] for card in table.cards],
            data=table.data(self.by_id),
            styles=play.STYLES,
            scripts=play.SCRIPTS,
        )

    def add_groups(self) -> None:
        # Progress means something where groups are planned ahead of their cards, or the designer states it.
        field = self.edition.definition.fields[self.views.group_key or ""]
        stated = self.edition.project.settings.gallery.kingdoms
        tracked = bool(field.vocabulary or stated or not all(group.cards for group in self.groups))
        address = f"{self.views.groups_stem}.html"
        self.page(address, "groups.html", self.views.groups_label, groups=self.groups, tracked=tracked)
        for group in self.groups:
            about, cover = counted(len(group.cards), "card"), next(iter(group.highlights), None)
            self.page(group.address, "group.html", group.name, about, cover, group=group, tracked=tracked)

    def add_glossary(self) -> None:
        designer, index = self.edition.designer, self.index
        counts = {key: index.counts(key) for key in ("inflicts", "keyword")}
        stems = {keyword.name: keyword.stem for keyword in self.edition.definition.vocabulary.keywords}
        marked = {name.lower() for name in designer.theme.markers}
        sections: dict[str, list[dict[str, Any]]] = {}
        for entry in self.glossary.entries.values():
            look = (
                designer.looks.of_marker(entry.name)
                if entry.is_status or entry.name.lower() in marked
                else None
            )
            name = stems.get(entry.name, entry.name)
            asked = next((key for key, counted in counts.items() if counted[name]), None)
            sections.setdefault(entry.section, []).append(
                {
                    "key": entry.key,
                    "name": entry.name,
                    "reminder": entry.reminder,
                    "icon": look and outlines()[look.icon or ""],
                    "tint": look and look.tint,
                    "count": counts[asked][name] if asked else 0,
                    "query": index.fields[asked].query(name) if asked else "",
                }
            )
        game = self.edition.definition
        # Such a game has no rulebook but its switches.
        for key, (label, value) in stated_switches(self.edition).items() if game.adaptable else ():
            rule = {"key": f"rule-{key}", "name": f"{label}: {value}", "reminder": game.switches[key].about}
            sections.setdefault("Rules", []).append(rule | {"icon": None, "count": 0})
        self.page("glossary.html", "glossary.html", "Glossary", sections=sections)

    def add_statistics(self) -> None:
        totals = Counter(
            {
                "Cards": len(self.cards),
                "Abilities": sum(len(card.abilities) for card in self.edition.cards),
                "Decks": len(self.decks),
                self.views.groups_label: sum(bool(group.cards) for group in self.groups),
                "Artists": len(self.index.counts("artist")),
            }
        )
        charts = self.views.charts.of_set()
        self.page(
            "statistics.html", "statistics.html", "Statistics", totals=list((+totals).items()), charts=charts
        )

    def add_changes(self, changelog: Changelog) -> None:
        sections: list[dict[str, Any]] = [
            {
                "kind": kind,
                "title": TITLES[kind],
                "changes": [
                    {"name": c.card, "card": self.by_id.get(c.id or ""), "differences": c.differences}
                    for c in changes
                ],
            }
            for kind, changes in changelog.by_kind().items()
        ]
        if changelog.rules:
            game = {"name": self.edition.definition.name, "card": None, "differences": changelog.rules}
            sections.insert(0, {"kind": "rules", "title": RULES_TITLE, "changes": [game]})
        broken = [self.decks[deck.file] for deck in changelog.broken_decks if deck.file in self.decks]
        self.page(
            "whats-new.html",
            "whats-new.html",
            "What's new",
            sections=sections,
            broken_decks=broken,
            since=changelog.since,
        )


def gallery_files(
    project: Project,
    *,
    drafts: bool = False,
    since: str | None = None,
    progress: Progress = unwatched,
    live: bool = False,
    warnings: list[Diagnostic] | None = None,
    pyodide: str | None = None,
    earlier: Earlier | None = None,
) -> dict[str, bytes]:
    """Every file of the gallery, by its path. A `live` one shows its designer the cards' problems.

    What only drawing the cards can show is added to `warnings`. A game with an engine gets its table if
    the gallery is live, or is given the address of a `pyodide` to play on.
    """
    earlier = earlier or Earlier()
    edition = Edition(project, drafts, faulty=live, measure=earlier.measure)
    changelog = None
    if since is not None:
        from cardwright.publish.changes.versions import changes_since

        changelog = changes_since(edition, since)
    table = play.Table(edition, pyodide) if edition.definition.engine and (live or pyodide) else None
    site = _Site(edition, changelog, project.diagnostics if live else None, progress, table, earlier)
    if warnings is not None:
        warnings += site.views.warnings
    if site.url and not live:
        site.add_previews()
    site.add_cards()
    site.add_statistics()
    if site.decks:
        site.add_decks()
    if edition.definition.has_deck_limits:
        site.add_builder()
    if table:
        site.add_table(table)
    if site.groups:
        site.add_groups()
    if site.glossary.entries:
        site.add_glossary()
    if changelog:
        site.add_changes(changelog)
    return site.files | redirects(edition, site.views, site.files)
