"""Taking over what an earlier build made, wherever all that it was made from is the same.

The memo holds only digests of files. The files themselves are the earlier gallery's, so one that has since
been changed or removed is just made again.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from cardwright.effects.codec import dumps
from cardwright.model.card import Card
from cardwright.model.layouts import LAYOUTS_FILES
from cardwright.project import layout
from cardwright.project.cache.memo import Memo
from cardwright.project.cache.store import code_digest, digest, stamp, versions_of
from cardwright.publish.edition import Edition
from cardwright.publish.face.fonts import measured
from cardwright.publish.face.model import Picture


def _drawn_with() -> object:
    """What the memo's own key leaves out, since it has no bearing on `check`."""
    return code_digest("publish", "templates"), versions_of("jinja2", "fonttools", "pillow", "typst")


def key_of(*causes: object) -> str:
    """The `repr` of each must show all of it."""
    return digest(ascii(causes).encode())


class Earlier:
    """`read` gives a file of the earlier gallery by its path. By default there was none."""

    def __init__(
        self, memo: Memo | None = None, read: Callable[[str], bytes | None] = lambda _: None
    ) -> None:
        self.memo, self._read = memo or Memo(), read
        self.picture = cache(self._picture)

    def file(self, name: str, key: str) -> bytes | None:
        """The one that was `noted` with this key."""
        known = self.memo.get(f"{name} {key}")
        data = known and self._read(name)
        return data if data and digest(data) == known else None

    def note(self, name: str, key: str, data: bytes) -> None:
        self.memo.put(f"{name} {key}", digest(data))

    def measure(self, font: bytes, bold: bool) -> Any:
        """As `fonts.measured`, which has to load a large library."""
        key = key_of(digest(font), bold, _drawn_with())
        if (known := self.memo.get(key)) is None:
            self.memo.put(key, known := measured(font, bold))
        return known

    def _picture(self, name: str) -> Picture | None:
        picture = Picture.of(self._read(f"pictures/{name}") or b"", name.rpartition(".")[2])
        return picture if picture.name == name else None


class CardKeys:
    """A card's key changes whenever its face or its details may. `shared` is what else they all hang on."""

    def __init__(self, edition: Edition, *shared: object) -> None:
        self._edition = edition
        project, designer = edition.project, edition.designer
        self._stamp = cache(partial(stamp, project.root))
        templates = layout.files_in(project.root / "templates", None)
        files = [
            *(layout.label(path, project.root) for path in templates),
            *LAYOUTS_FILES,
            *edition.definition.notation.icons.values(),
        ]
        self._shared = key_of(
            shared,
            _drawn_with(),
            (project.title, project.version, project.compiler.tokens),
            designer.theme.model_dump_json(),
            [font.file.name for font in designer.fonts.values()],
            [(name, self._stamp(name)) for name in files],
        )

    def of(self, card: Card) -> str:
        edition = self._edition
        pictures = [(name, self._stamp(name)) for name in edition.faces.files_of(card)]
        # The text decides an effect, but for a token's that is described in another card's.
        effects = edition.all_effects.get(card.id, ())
        meaning = [effect is None for effect in effects] if card.id in edition.effects else dumps(effects)
        return key_of(self._shared, card, meaning, pictures, [*self._names_in(card)])

    def _names_in(self, card: Card) -> Iterator[object]:
        """Other cards' names are not marked as terms, and are said in what an ability does."""
        edition = self._edition
        compiled = edition.project.by_id.get(card.id)
        if any(ability.names for ability in compiled.abilities) if compiled else card.token:
            yield edition.project.compiler.names_digest
        yield edition.designer.wording.names_in(card)
