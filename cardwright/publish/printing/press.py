"""Running Typst on faces."""

import hashlib
import json
import tempfile
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import Any, Self, cast

import typst

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.publish.face.fonts import Typefaces
from cardwright.publish.face.model import SPACING, Face, Picture
from cardwright.publish.face.scripts import STAND_INS
from cardwright.publish.printing.face_data import face_data, words_of
from cardwright.publish.printing.sheets import Page

TEMPLATES = ("face.typ", "pages.typ", "text.typ", "layout.typ")
_EITHER_FACE = b"""
#import "layout.typ": laid-out-or
#let face = laid-out-or(face)
"""
"""Added to `face.typ`, so that a project's own copy of that, or of `pages.typ`, needn't know of layouts."""
_RUNS_REMEMBERED = 10
"""Typst keeps what it has laid out until so many more runs have had no use for it."""
_BINDING = b"""
#let job = json(bytes(sys.inputs.job))
#set document(title: job.title, date: none)
#set page(width: job.width * 1mm, height: job.height * 1mm, margin: 0pt, fill: none)
#for (file, pages) in job.parts {
  for number in range(1, pages + 1) { page(place(image(file, page: number, width: 100%, height: 100%))) }
}
"""

Part = tuple[str, int]
"""A PDF in the press's folder, and how many pages it has."""


@dataclass(frozen=True, slots=True)
class Job:
    title: str
    faces: Sequence[Face]
    size: tuple[float, float]
    """Of a page, in millimetres."""
    pages: Sequence[Page]
    bleed: float = 0


class Press:
    """Typst at work in a folder of its own, which is all that a template can read."""

    def __init__(self, fonts: Typefaces, templates: Mapping[str, bytes], low_ink: bool = False) -> None:
        self._fonts = fonts
        self._low_ink = low_ink
        self._temporary = tempfile.TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        (self._folder / "pictures").mkdir()
        (self._folder / "fonts").mkdir()
        for name, content in templates.items():
            (self._folder / name).write_bytes(content + _EITHER_FACE * (name == "face.typ"))
        for font in fonts.values():
            (self._folder / "fonts" / font.file.name).write_bytes(font.file.data)
        for each in STAND_INS:
            (self._folder / "fonts" / f"{each.package}.ttf").write_bytes(each.data)
        self._books: dict[bool, typst.Fonts] = {}
        self._everywhere = set.intersection(*(set(font.advances) for font in fonts.values()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._temporary.cleanup()

    def _compiler(self, source: Path | None, system_fonts: bool) -> typst.Compiler:
        if system_fonts not in self._books:
            self._books[system_fonts] = typst.Fonts(system_fonts, True, [self._folder / "fonts"])
        return typst.Compiler(source, root=self._folder, font_paths=self._books[system_fonts])

    def _unusual(self, faces: Iterable[Face]) -> set[str]:
        """Characters that have to come from some other font."""
        used = {letter for face in faces for words in words_of(face) for letter in words}
        return {c for c in used - self._everywhere if unicodedata.category(c) not in ("Cc", "Cf", "Zs")}

    def missing_glyphs(self, faces: Iterable[Face]) -> set[str]:
        """The characters that no font has. Typst reports them only for an archival PDF, and one at a time."""
        unusual = sorted(c for c in self._unusual(faces) if not "\ufe00" <= c <= "\ufe0f")
        compiler = self._compiler(None, bool(unusual))
        missing, pending = set(), [unusual] if unusual else []
        while pending:
            letters = pending.pop()
            try:
                inputs = {"letters": " ".join(letters)}
                compiler.compile(
                    b"#sys.inputs.letters", sys_inputs=inputs, pdf_standards=["a-2b"], timestamp=0
                )
            except typst.TypstError as error:
                if len(letters) > 1:
                    pending += [letters[::2], letters[1::2]]
                elif "could not be displayed" in str(error):
                    missing.add(letters[0])
        return missing

    def _stored(self, picture: Picture) -> str:
        if not (path := self._folder / "pictures" / picture.name).exists():
            path.write_bytes(picture.data)
        return picture.name

    @cached_property
    def _font_data(self) -> dict[str, dict[str, Any]]:
        """By Typst's own names, since it files "Archivo Black" or "Arial Narrow" under its first word."""
        found = typst.Fonts(False, False, [self._folder / "fonts"]).fonts()
        known = {Path(info.path).name: (info.family, info.stretch) for info in found if info.path}
        named = {key: known.get(font.file.name, (font.family, 1)) for key, font in self._fonts.items()}
        spare = [named["regular"][0], *(each.family for each in STAND_INS)]
        return {
            key: {
                "families": [named[key][0], *spare],
                "stretch": named[key][1],
                "weight": font.weight,
                "italic": font.italic,
            }
            for key, font in self._fonts.items()
        }

    def _prepare(self, job: Job) -> typst.Compiler:
        data = {
            "title": job.title,
            "width": job.size[0],
            "height": job.size[1],
            "low_ink": self._low_ink,
            "spacing": SPACING._asdict(),
            "fonts": self._font_data,
            "faces": [face_data(face, job.bleed, self._stored) for face in job.faces],
            "pages": [asdict(page) for page in job.pages],
        }
        (self._folder / "job.json").write_text(json.dumps(data), encoding="utf-8")
        return self._compiler(self._folder / "pages.typ", bool(self._unusual(job.faces)))

    def _run(self, job: Job, **options: Any) -> tuple[Any, dict[int, list[str]]]:
        compiler = self._prepare(job)
        try:
            result = compiler.compile(**options)
            reports = json.loads(compiler.query("<overflow>", field="value"))
        except typst.TypstError as error:
            help = "if the project has its own templates/print, mend or remove it; else check the cards' art"
            message = f"Typst couldn't draw the cards: {error.message}"
            raise DiagnosticError(
                Diagnostic("bad-template", message, help, Place("templates/print"))
            ) from None
        overflows: dict[int, list[str]] = {}
        for face, role in dict.fromkeys((report["face"], report["role"]) for report in reports):
            overflows.setdefault(face, []).append(role)
        return result, overflows

    def pdf(self, job: Job) -> tuple[bytes, dict[int, list[str]]]:
        """The document, and the parts of each face that had to go below their smallest type."""
        return self._run(job, format="pdf", pdf_tags=False)

    def set_aside(self, pdf: bytes, pages: int) -> Part:
        """Keep a PDF for `bind`, and free the memory that it took to make."""
        name = f"{hashlib.sha256(pdf).hexdigest()}.pdf"
        (self._folder / name).write_bytes(pdf)
        compiler = self._compiler(None, False)
        for _ in range(_RUNS_REMEMBERED + 1):
            compiler.compile(b"")
        return name, pages

    def bind(self, job: Job, parts: Sequence[Part]) -> bytes:
        """One document of a job's parts. Their text stays text, and their drawings stay drawings."""
        data = {"title": job.title, "width": job.size[0], "height": job.size[1], "parts": parts}
        inputs = {"job": json.dumps(data)}
        return cast(bytes, self._compiler(None, False).compile(_BINDING, sys_inputs=inputs, pdf_tags=False))

    def pictures(self, job: Job, dpi: float) -> tuple[list[bytes], dict[int, list[str]]]:
        """A PNG of each page, and the same report."""
        result, overflows = self._run(job, format="png", ppi=dpi)
        return result if isinstance(result, list) else [result], overflows
