"""Located text as its plain words, which still know where each was written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from cardwright.diagnostics import Fix, Place
from cardwright.model.markup import Emphasis, Span, marks
from cardwright.model.notation import Notation, Plain
from cardwright.sources.nodes import Scalar


@dataclass(slots=True, eq=False)
class PlainScalar(Scalar):
    """Its `text` has no markup, and its spans and fixes count in that text."""

    raw: Scalar = field(kw_only=True)
    written: str = field(kw_only=True)
    """The raw text, with any emphasis that runs into it or out of it opened and closed."""
    plain: Plain = field(kw_only=True)
    skipped: int = field(default=0, kw_only=True)
    """For a part, where it starts in `plain`."""

    def _raw_span(self, start: int, end: int) -> tuple[int, int]:
        first, last = self.plain.source(self.skipped + start, self.skipped + end)
        added = self.written.find(self.raw.text)
        return max(first - added, 0), max(last - added, 0)

    def span(self, start: int, end: int) -> Place:
        return self.raw.span(*self._raw_span(start, end))

    def fix(self, start: int, end: int, text: str) -> Fix | None:
        """None where the edit would take away a mark or an icon."""
        first, last = self._raw_span(start, end)
        return self.raw.fix(first, last, text) if self.raw.text[first:last] == self.text[start:end] else None

    def part(self, start: int, end: int) -> Scalar:
        text = self.text[start:end]
        return replace(self, text=text.strip(), skipped=self.skipped + start + len(text) - len(text.lstrip()))


def plain_scalar(raw: Scalar, notation: Notation, written: str | None = None) -> Scalar:
    """`raw` itself, if it has neither markup nor icons."""
    if isinstance(raw, PlainScalar):
        return raw
    written = raw.text if written is None else written
    plain = notation.read(written)
    if plain.sources is None:
        return raw
    where = (raw.origin, raw.start, raw.end, plain.text, raw.style, raw.whole, raw.offset)
    return PlainScalar(*where, raw=raw, written=written, plain=plain)


def plain_parts(whole: Scalar, spans: Iterable[Span], notation: Notation) -> Iterator[Scalar]:
    """Parts of a text, in order, that can stand alone even if they begin or end inside an emphasis."""
    waiting = sorted(marks(whole.text, notation.markup).emphases, key=lambda each: each.opener, reverse=True)
    running: dict[str, Emphasis] = {}

    def open_at(offset: int) -> list[Emphasis]:
        while waiting and waiting[-1].opener[1] <= offset:
            each = waiting.pop()
            running[each.style] = max(running.get(each.style, each), each, key=lambda one: one.closer)
        return sorted((each for each in running.values() if offset <= each.closer[0]), key=lambda e: e.opener)

    for start, end in spans:
        before = "".join(whole.text[slice(*each.opener)] for each in open_at(start))
        after = "".join(whole.text[slice(*each.closer)] for each in reversed(open_at(end)))
        part = whole.part(start, end)
        yield plain_scalar(part, notation, before + part.text + after)


def plain_of(scalar: Scalar) -> Plain:
    return scalar.plain if isinstance(scalar, PlainScalar) else Plain(scalar.text)


def as_written(scalar: Scalar) -> str:
    return scalar.written if isinstance(scalar, PlainScalar) else scalar.text


def raw_of(scalar: Scalar) -> Scalar:
    return scalar.raw if isinstance(scalar, PlainScalar) else scalar
