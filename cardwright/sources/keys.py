"""Keys and fixed values in any of their spellings, with a suggestion for the rest."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.slips import is_a_slip
from cardwright.model.spelling import certain, nearest, word_key
from cardwright.sources.nodes import Map, Node, Scalar
from cardwright.sources.odd_spaces import odd_space_in


class Spellings:
    """Some proper words, and the other ways in which each may be written."""

    def __init__(
        self,
        words: Iterable[str] | Mapping[str, Iterable[str]],
        may_grow: bool = False,
        shown: Mapping[str, str] | None = None,
    ) -> None:
        """The words `may_grow` if a designer adds to them, so that an unknown one may be new.

        `shown` has a designer's names for some. Those are the ones suggested, and win over a proper word.
        """
        self.may_grow = may_grow
        aliases = words if isinstance(words, Mapping) else dict.fromkeys(words, ())
        self._shown = {word: name for word, name in (shown or {}).items() if word in aliases}
        self.words = tuple(map(self.shown, aliases))
        self._proper = {word_key(alias): word for word, others in aliases.items() for alias in others}
        self._proper |= {word_key(word): word for word in aliases}
        self._proper |= {word_key(name): word for word, name in self._shown.items()}

    def shown(self, word: str) -> str:
        return self._shown.get(word, word)

    def find(self, text: str) -> str | None:
        return self._proper.get(text) or (self._proper.get(word_key(text)) if len(text) < 500 else None)

    def nearest(self, text: str) -> str | None:
        near = nearest(text, self.words) or nearest(text, (key for key in self._proper if len(key) > 3))
        return near and self.find(near)

    def unknown(self, scalar: Scalar, code: str, message: str, otherwise: str = "") -> Diagnostic:
        """The diagnostic for a word that isn't one of these, with a fix if one is certain."""
        sure = certain(scalar.text, self.words)
        near = sure or self.shown(self.nearest(scalar.text) or "")
        if sure and self.may_grow and not is_a_slip(scalar.text, sure):
            sure = None
        help = f'did you mean "{near}"?' if near else otherwise or f"use {listed(self.words)}"
        if near and not sure and len(self.words) <= 8:
            help += f" The choices are {listed(self.words, 'and')}"
        elif near and not sure and otherwise:
            help += f" If not, {otherwise}"
        fix = scalar.fix(0, len(scalar.text), sure) if sure else None
        return Diagnostic(code, message, help, scalar.place, fix=fix)


def match_keys(
    node: Map, keys: Spellings, problems: list[Diagnostic]
) -> tuple[dict[str, tuple[Scalar, Node]], list[tuple[Scalar, Node]]]:
    """The pairs of `node` by their proper keys, and the pairs whose keys aren't known."""
    known: dict[str, tuple[Scalar, Node]] = {}
    unknown = []
    own: set[str] = set()
    for index, pair in enumerate(node.pairs):
        key = keys.find(pair[0].text)
        if key is None:
            unknown.append(pair)
        elif key in own:
            problems.append(repeated_key(pair[0], known[key][0]))
        else:
            known[key] = pair
            if index >= node.merged:
                own.add(key)
    return known, unknown


def read_keys(node: Node, keys: Spellings, what: str, problems: list[Diagnostic]) -> dict[str, Node]:
    """The values that a mapping gives, by proper key. `what` names it in messages: "the settings"."""
    known, unknown = match_keys(as_map(node, what, problems), keys, problems)
    for key, _ in unknown:
        problems.append(keys.unknown(key, "unknown-field", f"{quoted(key.text)} is not a key of {what}"))
    return {key: value for key, (_, value) in known.items() if not value.empty}


def without_cuts(node: Map, keys: Spellings, problems: list[Diagnostic]) -> tuple[Map, set[Node]]:
    """Less the keys that are only the rest of a text, after its comma; and the values so cut short."""
    pairs: list[tuple[Scalar, Node]] = []
    cut: set[Node] = set()
    for key, value in node.pairs:
        before = pairs[-1][1] if pairs else None
        is_bare = value.empty and value.start == key.end and not key.style
        is_a_key = keys.find(key.text.partition(":")[0])
        if not is_bare or is_a_key or not isinstance(before, Scalar) or before.style:
            pairs.append((key, value))
        elif before not in cut:
            cut.add(before)
            message = "inside { }, a comma ends unquoted text, so this is cut off from the words before it"
            help = "put the whole text in double quotes, or a list in square brackets"
            problems.append(key.fault("unknown-field", message, help))
    return replace(node, pairs=pairs), cut


def free_pairs(node: Map, problems: list[Diagnostic]) -> list[tuple[Scalar, Node]]:
    """The pairs of a mapping whose keys are the designer's to choose."""
    pairs: dict[str, tuple[int, Scalar, Node]] = {}
    for index, (key, value) in enumerate(node.pairs):
        if key.text in pairs and pairs[key.text][0] >= node.merged:
            problems.append(repeated_key(key, pairs[key.text][1]))
        else:
            pairs[key.text] = index, key, value
    return [(key, value) for _, key, value in pairs.values()]


def as_map(node: Node, what: str, problems: list[Diagnostic]) -> Map:
    """`node` if it is a mapping; otherwise an empty one, and a fault unless it is blank."""
    if isinstance(node, Map):
        return node
    if not node.empty:
        help = 'write each entry as "key: value", with a space after the colon'
        message = f"{what} must be a mapping of keys to values"
        problems.append(odd_space_in(node) or node.fault("bad-value", message, help))
    return Map(node.origin, node.start, node.end, [])


def repeated_key(key: Scalar, first: Scalar) -> Diagnostic:
    message = f"{quoted(key.text)} is given twice"
    if word_key(key.text) != word_key(first.text):
        message = f"{quoted(key.text)} and {quoted(first.text)} are the same field"
    help = "remove or rename one of the two columns"
    if not key.in_sheet:
        help = 'keep one of the two; if a new card starts here, its first line needs a "- "'
    return Diagnostic("duplicate-key", message, help, key.place, related=(("first given here", first.place),))
