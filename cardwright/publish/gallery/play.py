"""What `play.html` is given. Its cards are those of the bundle, so it publishes nothing more than that."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from hashlib import blake2b
from typing import Any
from urllib.parse import quote

from cardwright.model.card import Card
from cardwright.model.theme import outlines
from cardwright.publish.edition import Edition
from cardwright.publish.gallery import runtime
from cardwright.publish.gallery.shown import CardView

ADDRESS = "play.html"
ENDPOINT = "/.cardwright/play"
"""Where `serve` has the engine."""
_LOGIC = ("set", "dom", "worker", "engine", "link", "sitting")
_VIEWS = ("pieces", "close-up", "picking", "motion", "board", "pointing", "choices", "story", "lobby", "main")
SCRIPTS = tuple(f"play/{name}.js" for name in (*_LOGIC, *_VIEWS))
STYLES = ("play/table.css", "play/pieces.css")
_PAYLOAD = "assets/play/payload.js"


class Table:
    def __init__(self, edition: Edition, pyodide: str | None) -> None:
        """`pyodide` is the address of its folder. With none, the page is one that `serve` answers."""
        self._edition, self._pyodide = edition, pyodide
        self._bundle = edition.project.bundle(edition.drafts)
        self._game, self._looks = self._bundle.engine or "", edition.designer.looks
        self._built_in = {card.id for card in edition.definition.built_in_cards}
        playable = self._built_in | {card.id for card in self._bundle.cards}
        self.cards = [card for card in edition.by_id.values() if card.id in playable]
        self._decks = [checked for checked in edition.decks if checked.deck.played.keys() <= playable]
        self._icons = {"cards"}

    def addresses(self) -> dict[str, str]:
        """By its file, where each deck is played."""
        keys = self._edition.deck_keys
        return {d.file: f"{ADDRESS}?you={quote(keys[d.file], errors='replace')}" for d in self._decks}

    def files(self) -> dict[str, bytes]:
        own = self._edition.files
        files = {f"assets/{n}": (own.template(f"gallery/{n}") or "").encode() for n in (*SCRIPTS, *STYLES)}
        if self._pyodide is not None:
            # A script, since a page that is opened from disk can fetch nothing beside it.
            packed = b64encode(runtime.archive(self._game, self._bundle.dumps()))
            files[_PAYLOAD] = b'document.currentScript.dataset.archive = "%s";\n' % packed
        return files

    def _fingerprint(self) -> str:
        """Of all that a match could turn on, but for the two decks."""
        digest = blake2b(replace(self._bundle, decks=(), title="").dumps().encode(), digest_size=4)
        for text in runtime.engine_sources(self._game).values():
            digest.update(text)
        return digest.hexdigest()

    def data(self, views: Mapping[str, CardView]) -> dict[str, Any]:
        edition, fingerprint = self._edition, self._fingerprint()
        stats = {
            key: self._looks.of_stat(key) for key, f in edition.definition.fields.items() if f.role == "stat"
        }
        data = {
            "fingerprint": fingerprint,
            "endpoint": ENDPOINT if self._pyodide is None else None,
            "pyodide": self._pyodide,
            "payload": f"{_PAYLOAD}?{fingerprint}",
            "cards": [self._card(card, views[card.id]) for card in self.cards],
            "decks": [
                {
                    "key": edition.deck_keys[checked.file],
                    "name": edition.deck_title(checked),
                    "legal": checked.legal,
                    "cards": checked.deck.played,
                }
                for checked in self._decks
            ],
            "leaders": [
                t for zone in edition.definition.zones.values() if not zone.drawn for t in zone.types
            ],
            "stats": {
                key.replace("_", " "): self._look(style.tint, style.shape)
                for key, style in (edition.designer.theme.stats | stats).items()
            },
            "terms": [
                self._term(entry.name, entry.reminder)
                for entry in edition.designer.wording.glossary.entries.values()
            ],
        }
        return data | {"icons": {name: outlines()[name] for name in sorted(self._icons)}}

    def _look(self, tint: str | None, icon: str | None) -> dict[str, str | None]:
        icon = icon if icon in outlines() else None
        self._icons.update(filter(None, [icon]))
        return {"tint": tint, "icon": icon}

    def _term(self, name: str, reminder: str) -> dict[str, str | None]:
        look = self._looks.of_marker(name)
        return {"name": name, "reminder": reminder, **self._look(look.tint, look.icon)}

    def _card(self, card: Card, view: CardView) -> dict[str, Any]:
        colors, kind = self._looks.of_role(card, "color"), self._looks.of_type(card.type)
        look = colors[0] if colors and card.id in self._built_in else kind
        return {
            "id": card.id,
            "name": view.name,
            "type": card.type,
            "colors": [self._look(color.tint, color.icon) for color in colors if color.icon],
            "isPiece": card.id in self._built_in and bool(colors),
            **self._look(look.tint, look.icon or kind.icon),
        }
