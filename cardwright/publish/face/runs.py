"""From plain words to runs of one style each, and from runs to paragraphs."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cardwright.model.markup import BULLET, Span
from cardwright.model.notation import Plain, Symbol
from cardwright.publish.face.model import Badge, Icon, Paragraph, Run, Style
from cardwright.publish.face.scripts import runs_from_the_right
from cardwright.publish.glossary import Entry

_ITEM = re.compile(r"(?:\A|\n)• ?(.*)")
_ICON = "\ufffc"
# An icon stays on the line of its number, its neighbours and its full stop.
_CLUSTER = re.compile(rf"(?<![!-~])(?:[!-~]{{0,4}}{_ICON}){{1,6}}[!-~]{{0,3}}(?![!-~])")


def styled_runs(
    plain: Plain,
    start: int,
    style: Style,
    terms: Iterable[tuple[str, Entry | None]],
    icon_for: Callable[[Symbol], Icon | None],
) -> Iterator[Run]:
    """Of the text from `start` on. `terms` is that text in pieces, each with its glossary entry."""
    size = len(plain.text)
    entries: list[Entry | None] = [None] * start
    cuts = {start, size}
    for words, entry in terms:
        entries += [entry] * len(words)
        cuts.add(len(entries))
    bold, italic = _covered(plain.bold, size), _covered(plain.italic, size)
    cuts.update(*plain.bold, *plain.italic, *((icon.start, icon.end) for icon in plain.icons))
    cuts.difference_update(at for icon in plain.icons for at in range(icon.start + 1, icon.end))
    symbols = {icon.start: icon for icon in plain.icons}
    for first, last in pairwise(sorted(cut for cut in cuts if cut >= start)):
        entry = entries[first] if first < len(entries) else None
        is_bold = style == "bold" or bold[first] or bool(entry and entry.is_keyword)
        shown = _style(is_bold, style == "italic" or italic[first])
        if symbol := symbols.get(first):
            yield Run(symbol.code, shown, icon=icon_for(symbol))
        else:
            yield Run(plain.text[first:last], shown, entry.reference if entry else None)


def _covered(spans: Iterable[Span], size: int) -> list[bool]:
    """The spans are in order."""
    covered, done = [False] * size, 0
    for start, end in spans:
        start, done = max(start, done), max(end, done)
        covered[start:done] = [True] * (done - start)
    return covered


def _style(bold: bool, italic: bool) -> Style:
    return "bold-italic" if bold and italic else "bold" if bold else "italic" if italic else "regular"


def letters(runs: Iterable[Run]) -> str:
    """Their text, in which an icon is one character."""
    return "".join(_ICON if run.icon else run.text for run in runs)


def _parts(runs: Sequence[Run], spans: Iterable[Span]) -> Iterator[list[Run]]:
    """The runs of each span of `letters`. The spans are in order."""
    index = at = 0
    for start, end in spans:
        part = []
        while index < len(runs) and at < end:
            run = runs[index]
            size = 1 if run.icon else len(run.text)
            if at + size > start and start < end:
                part.append(run if run.icon else replace(run, text=run.text[max(start - at, 0) : end - at]))
            if at + size > end:
                break
            index, at = index + 1, at + size
        yield part


def tied(runs: Sequence[Run]) -> tuple[Run, ...]:
    """With the runs marked that no line may break between."""
    text = letters(runs)
    if _ICON not in text:
        return tuple(runs)
    edges = [0, *(edge for found in _CLUSTER.finditer(text) for edge in found.span()), len(text)]
    parts = enumerate(_parts(runs, pairwise(edges)))
    return tuple(
        replace(run, tied=number % 2 == 1 and at < len(part) - 1)
        for number, part in parts
        for at, run in enumerate(part)
    )


def paragraphs_of(runs: Sequence[Run], badge: Badge | None = None, flavor: bool = False) -> list[Paragraph]:
    """One, and another for each item of a list."""
    text = letters(runs)
    spans, done = [], 0
    for item in _ITEM.finditer(text):
        spans += [((done, item.start()), False), (item.span(1), True)]
        done = item.end() + 1
    spans.append(((done, len(text)), False))
    spans = [
        (span, is_item) for at, (span, is_item) in enumerate(spans) if span[0] < span[1] or (badge and not at)
    ]
    rtl = runs_from_the_right(text)
    return [
        Paragraph(
            (Run(BULLET),) * is_item + tied(part),
            None if at else badge,
            flavor,
            rtl=rtl,
            item=is_item,
            follows=at > 0,
            under_badge=at > 0 and badge is not None,
        )
        for at, (part, (_, is_item)) in enumerate(
            zip(_parts(runs, (s for s, _ in spans)), spans, strict=True)
        )
    ]
