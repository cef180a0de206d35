"""Jinja2, in its sandbox, with the filters that draw a face."""

import traceback
from collections.abc import MutableMapping
from functools import cache, lru_cache
from typing import Any, ClassVar
from urllib.parse import quote

from jinja2 import (
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    pass_context,
    select_autoescape,
)
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.model.layouts import Size
from cardwright.publish.face.model import HEIGHT, WIDTH, Body, Box, Face, Label, Plate
from cardwright.publish.gallery.flat_text import flattened
from cardwright.publish.glossary import Glossary
from cardwright.publish.own_files import OwnFiles

ROOT = Markup("<root>")
"""Stands for the way back to the gallery's top in a face. A designer's text can't hold it once escaped."""
_FOLDER = "templates/gallery/"


@lru_cache(maxsize=1024)
def _placed(box: Box, canvas: Size) -> str:
    x, y, width, height = box
    sides = (y / canvas.height, x / canvas.width, width / canvas.width, height / canvas.height)
    return "top:{:.4g}%;left:{:.4g}%;width:{:.4g}%;height:{:.4g}%".format(*(side * 100 for side in sides))


def _canvas(context: Context) -> Size:
    face = context.get("face")
    return face.canvas if isinstance(face, Face) else Size(WIDTH, HEIGHT)


def position(plate: Plate) -> str:
    """The style that makes a browser keep the same part of a picture as print does. None for its middle."""
    left, top, width, height = plate.kept
    spare = ((left, plate.picture.width - width), (top, plate.picture.height - height))
    x, y = (round(100 * before / whole, 2) if whole > 1e-6 else 50 for before, whole in spare)
    return "" if x == y == 50 else f"object-position:{x:g}% {y:g}%"


@pass_context
def _box(context: Context, box: Box) -> str:
    face = context.get("face")
    art = face.art_plate if isinstance(face, Face) and box is face.art_box else None
    return ";".join(filter(None, (_placed(box, _canvas(context)), position(art) if art else "")))


@pass_context
def _plate(context: Context, plate: Plate) -> str:
    fit = f"object-fit:{'fill' if plate.fit == 'stretch' else plate.fit}"
    return ";".join(filter(None, (_placed(plate.box, _canvas(context)), fit, position(plate))))


@pass_context
def _text_box(context: Context, part: Label | Body) -> str:
    canvas = _canvas(context)
    return f"{_placed(part.box, canvas)};font-size:{part.size * 100 / canvas.width:.3f}cqw;color:{part.color}"


@pass_context
def _label_look(context: Context, label: Label) -> Markup:
    return Markup(f'class="label {label.style} {label.align}" style="{_text_box(context, label)}"')


def _at(face: Markup, root: str) -> Markup:
    return Markup(str(face).replace(ROOT, root))


class _Sandbox(ImmutableSandboxedEnvironment):
    """Its verdict on an attribute depends only on the type, and is slow enough to be worth keeping."""

    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Ours never change, and Jinja's chain of maps is slow to copy for each page and import."""
        return {**self.globals, **(d or {})}


class Renderer:
    def __init__(self, own: OwnFiles, glossary: Glossary | None = None) -> None:
        @cache
        def term_link(key: str, root: str) -> Markup:
            assert glossary is not None
            entry = glossary.entry(key)
            link = Markup('href="{}glossary.html#{}" title="{}: {}"')
            return link.format(root, quote(entry.key), entry.name, entry.reminder)

        def load(name: str) -> tuple[str, str, None] | None:
            source = own.template(f"gallery/{name}")
            return None if source is None else (source, _FOLDER + name, None)

        self._jinja = _Sandbox(
            loader=FunctionLoader(load),
            autoescape=select_autoescape(disabled_extensions=("css",), default=True),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._has_flat_faces = cache(lambda: "text.html" not in (own.template("gallery/face.html") or ""))
        self._jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        self._jinja.filters.update(
            box=_box, plate=_plate, text_box=_text_box, label_look=_label_look, at=_at, term_link=term_link
        )

    def render(self, name: str, **context: Any) -> str:
        if name == "face.html" and self._has_flat_faces():
            context["face"] = flattened(context["face"], ROOT)
        try:
            return self._jinja.get_template(name).render(context)
        except DiagnosticError:
            raise
        except Exception as error:  # A project's own template may raise anything.
            raise DiagnosticError(_fault(name, error)) from error


def _fault(name: str, error: Exception) -> Diagnostic:
    if isinstance(error, TemplateSyntaxError):
        place = Place(error.filename or _FOLDER + name, error.lineno)
    else:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(_FOLDER)]
        place = Place(frames[-1].filename, frames[-1].lineno or 1) if frames else Place(_FOLDER + name)
    reason = f"there is no template {error.name}" if isinstance(error, TemplateNotFound) else str(error)
    help = "mend the template, or remove it to use Cardwright's own"
    return Diagnostic("bad-template", f"this template can't be used: {reason}", help, place)
