"""Which markup a sheet's text is written in, and the icons that it calls for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cardwright.diagnostics.wording import counted, listed
from cardwright.model.markup import Markup, telltale
from cardwright.model.notation import ICON_FOLDER, Notation, codes_in, icon_key

_KINDS: tuple[Markup, ...] = ("html", "markdown")
_MOST_CODES = 40


def _counts(texts: Sequence[str]) -> dict[Markup, int]:
    return {kind: sum(telltale(text, kind) is not None for text in texts) for kind in _KINDS}


def likely_markup(texts: Sequence[str]) -> Markup:
    counts = _counts(texts)
    return max(counts, key=counts.__getitem__) if any(counts.values()) else "none"


def icon_codes(texts: Iterable[str]) -> dict[str, str]:
    """What may be codes for icons, as first typed, by key and commonest first."""
    typed: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for text in texts:
        for start, end in codes_in(text):
            name = text[start + 1 : end - 1]
            # Brackets and colons also hold remarks, numbers and times.
            if text[start] == "{" or (" " not in name and name[0].isalpha()):
                typed.setdefault(icon_key(name), text[start:end])
                uses[icon_key(name)] += 1
    return {key: typed[key] for key, _ in uses.most_common()}


def remarks(texts: Sequence[str], notation: Notation) -> Iterator[str]:
    for kind, count in _counts(texts).items():
        if kind == notation.markup:
            yield f'bold, italics and lists are drawn: the settings say "markup: {kind}"'
        elif count:
            yield f"a project has one markup, so the {kind} in {counted(count, 'cell')} is printed as typed"
    if wanted := {key: code for key, code in icon_codes(texts).items() if key not in notation.icons}:
        codes, example = (
            listed(wanted.values(), "and", _MOST_CODES),
            f"{ICON_FOLDER}/{next(iter(wanted))}.svg",
        )
        yield f"icon codes that want pictures, such as {example}, and print as typed until then: {codes}"
