"""Reads a line through every stage, once for each rival reading, and compares those that make sense."""

from collections.abc import Mapping
from dataclasses import replace

from cardwright.effects import abilities as ab
from cardwright.effects.expressions import Side
from cardwright.language.lexing.lexer import lex
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.scanner import CardNames
from cardwright.language.lexing.tokens import plain
from cardwright.language.lexing.words import Span, Word
from cardwright.language.meaning import normal_form
from cardwright.language.meaning.abilities import meaning_of
from cardwright.language.meaning.dialect import Dialect
from cardwright.language.meaning.keywords.meanings import Definitions
from cardwright.language.meaning.nouns.players import EitherPlayer
from cardwright.language.meaning.scope import Line
from cardwright.language.meaning.variables import variables_set
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer, Reading
from cardwright.language.records import record
from cardwright.language.rivals import Fork, Rivals
from cardwright.language.syntax.parser import parse
from cardwright.language.syntax.prefixes import read_prefix
from cardwright.language.syntax.rounding import roundings

_MOST_RIVALS = 12
"""Readings tried besides the first, so that time stays in proportion to a line's length."""


class UnknownWords(Unreadable):
    def __init__(self, words: list[Word]) -> None:
        super().__init__(words[0], "", code="unknown-word")
        self.words = words


@record
class Dispute:
    """A fork at which several readings make sense, and differ."""

    fork: Fork
    effects: tuple[ab.Ability, ...]


class Ambiguous(Unreadable):
    def __init__(self, dispute: Dispute) -> None:
        super().__init__(dispute.fork.where, dispute.fork.question, code=dispute.fork.code)
        self.dispute = dispute


@record
class Source:
    """A line, and all that its meaning hangs on."""

    text: str
    dialect: Dialect
    lexicon: Lexicon
    bearer: Bearer
    definitions: Definitions
    names: CardNames | None = None
    eager: bool = False
    """A card's name wins even over as long a run of ordinary words."""
    cards: CardNames | None = None
    """All of the set's names, even where `names` has only its tokens'."""


def compared(source: Source) -> tuple[Reading, list[Dispute]]:
    """The reading that stands, and the forks at which it is only the usual one."""
    texts = source.dialect.abilities_in(source.text, source.lexicon)
    if len(texts) == 1:
        return _compared(source)
    read = [_compared(replace(source, text=text)) for text in texts]
    whole = Reading(
        normal_form.joined([reading.effect for reading, _ in read if reading.effect]),
        tuple(dict.fromkeys(problem for reading, _ in read for problem in reading.problems)),
        tuple(dict.fromkeys(name for reading, _ in read for name in reading.names)),
    )
    return whole, [dispute for _, disputes in read for dispute in disputes]


def _compared(source: Source) -> tuple[Reading, list[Dispute]]:
    text = plain(source.text)
    heading, prefix = read_prefix(_prefixed(text, source.lexicon), source.dialect.notation, source.bearer)
    words = lex(text, prefix.end, source.lexicon, source.names, source.eager)
    if unknown := [word for word in words if word.cls == "unknown"]:
        raise UnknownWords(unknown)
    if not words:
        raise Unreadable(prefix, "this ability has no text", "write what it does")
    line = Line(
        source.text,
        source.dialect,
        source.lexicon,
        source.bearer,
        heading,
        Rivals(),
        source.definitions,
        roundings(words),
        source.names,
        source.cards,
    )
    try:
        first = _read(line, words)
    except Unreadable as fault:
        return _only_rival(line, words, fault), []
    disputes = []
    for fork, rivals in _rivals(line, words, ("usual", "open")).items():
        effects = tuple(dict.fromkeys(filter(None, (reading.effect for reading in (first, *rivals)))))
        if len(effects) > 1 or (fork.standing == "open" and len(rivals) + 1 < fork.options):
            disputes.append(Dispute(fork, effects))
    if open_ones := [dispute for dispute in disputes if dispute.fork.standing == "open"]:
        raise Ambiguous(open_ones[0])
    return first, disputes


def _prefixed(text: str, lexicon: Lexicon) -> str:
    """The "Frenzy 2:" of a line that opens with a keyword is no prefix."""
    opening = text.lstrip().lower()
    return text.replace(":", " ") if any(opening.startswith(f"{key} ") for key in lexicon.keywords) else text


def _only_rival(line: Line, words: tuple[Word, ...], fault: Unreadable) -> Reading:
    """The first reading makes no sense. Another stands if it is the only one that does."""
    sound = _rivals(line, words, ("decided", "usual", "open"))
    readings = {reading.effect: reading for rivals in sound.values() for reading in rivals if reading.effect}
    if len(readings) > 1 or any(fork.standing == "open" and rivals for fork, rivals in sound.items()):
        raise Ambiguous(Dispute(next(fork for fork, rivals in sound.items() if rivals), tuple(readings)))
    if not readings:
        raise fault
    return readings.popitem()[1]


def _rivals(line: Line, words: tuple[Word, ...], standings: tuple[str, ...]) -> Mapping[Fork, list[Reading]]:
    """The sound readings that part from the first at one fork."""
    forks = [(key, fork) for key, fork in line.rivals.met.items() if fork.standing in standings]
    turns = [(key, fork, option) for key, fork in forks for option in range(1, fork.options)]
    sound: dict[Fork, list[Reading]] = {fork: [] for _, fork in forks}
    for key, fork, option in turns[:_MOST_RIVALS]:
        try:
            reading = _read(replace(line, rivals=Rivals({key: option})), words)
        except Unreadable:
            continue
        sound[fork].append(reading)
    return sound


def _read(line: Line, words: tuple[Word, ...]) -> Reading:
    whole = Span(words[0].start, words[-1].end)
    try:
        sentences = parse(words, line.text, line.rivals)
        try:
            return meaning_of(line, sentences, whole)
        except EitherPlayer as fault:
            sides: tuple[Side, ...] = ("you", "opponent")
            yours, theirs = (meaning_of(replace(line, one_player=side), sentences, whole) for side in sides)
            return replace(yours, effect=_for_both(yours.effect, theirs.effect, fault))
    except RecursionError:
        raise Unreadable(
            whole, "this is nested too deeply to read", "split it into several abilities"
        ) from None


def _for_both(yours: ab.Ability | None, theirs: ab.Ability | None, fault: EitherPlayer) -> ab.Ability:
    """A trigger that either player sets off, and that then speaks of "that player", is one for each."""
    mine, others = (ab.parts_of(half) if half else () for half in (yours, theirs))
    if len(mine) != len(others):
        raise fault
    added: list[ab.Triggered] = []
    for first, second in zip(mine, others, strict=True):
        if first == second:
            continue
        if not (isinstance(first, ab.Triggered) and isinstance(second, ab.Triggered)):
            raise fault
        if first.limit or not set(first.events).isdisjoint(second.events):
            raise fault
        added.append(second)
    if not added:
        raise fault
    taken, fresh = variables_set(mine), sorted(variables_set(tuple(added)))
    moved = {var: number for number, var in enumerate(fresh, max(taken, default=-1) + 1)}
    return ab.Compound((*mine, *(normal_form.with_variables(part, moved) for part in added)))
