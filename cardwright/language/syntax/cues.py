"""Looks ahead for the grammar: says at the first word of each construct which one it opens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import NOTHING, Word
from cardwright.language.syntax.rounding import ROUNDING

Cue: TypeAlias = tuple[str, Word]
"""A terminal of the grammar, and the word that it stands for or before."""

_BOUNDARIES = frozenset({"JOIN", "SUB", "STOP", "LBRACKET", "RBRACKET"})
_HEADS = frozenset({"NOUN", "BARE", "PRONOUN"})
_IN_NOMINAL = frozenset({"PREDET", "DET", "NUMBER", "MODIFIER", "MOD_CONJ"})
_OPENS_PHRASE = _IN_NOMINAL | _HEADS
_TAKES_PHRASE = _IN_NOMINAL | {"PREP", "LINK", "CONJ", "CONTACT", "POSSESSIVE"}
_UNKEPT = {terminal: f"_{terminal}" for terminal in ("COMMA", "LPAR", "RPAR", "CONTACT", "POSSESSIVE")}

_TRIGGER = w.sub("when", "whenever", "first time", "next time")
_SCALES = ("for each", "equal to", "plus", "boosted by", "minus", "max")
_DENIAL = w.aux("not", "didn't", "don't")
_LASTING = w.adverb("permanently")
_PERIOD = w.noun("turn", "round")
_EDGE = w.noun("start", "end")
_THIS_OR_NEXT = w.det("this") | w.adjective("next")
_OCCASION = w.noun("death", "play", "kill") | w.stat("attack")
_CHANCE_RESULT = w.noun("heads", "tails") | w.NUMBER | w.adjective("even", "odd")


class _Glance(NamedTuple):
    """The first noun phrase of a list, as far as its noun."""

    head: Word
    words: Sequence[Word]
    has_lead: bool
    is_edge: bool
    """Whether it is the start or the end of a turn."""

    @property
    def is_time(self) -> bool:
        return self.is_edge or self.head in _PERIOD


def _glance(run: Sequence[Word], start: int) -> _Glance:
    first = start
    for at in range(start, len(run)):
        head, following = run[at], run[at + 1] if at + 1 < len(run) else NOTHING
        if following.terminal == "POSSESSIVE":
            first = at + 2
        elif head.terminal in _HEADS:
            is_edge = head in _EDGE and following in w.link("of") and _glance(run, at + 2).head in _PERIOD
            return _Glance(head, run[first:at], run[start].terminal == "PREDET", is_edge)
    return _Glance(NOTHING, (), False, False)


def _time_kind(link: str, phrase: _Glance) -> str:
    """Whether a list after this preposition, or after none, is a `moment` or a `duration`."""
    if phrase.head in _PERIOD:
        is_every = phrase.has_lead or any(word in w.det("each") for word in phrase.words)
        if link == "for each" or (is_every and link in ("", "on")):
            return "moment"
        is_specific = any(word in _THIS_OR_NEXT for word in phrase.words)
        lasts = link in ("until", "for") or (is_specific and link in ("", "on", "during", "in"))
        return "duration" if lasts else ""
    if link in ("at", "on"):
        return "moment" if phrase.is_edge or phrase.head in _OCCASION else ""
    lasts = phrase.is_edge if link == "until" else link == "for" and phrase.head in w.pronoun("the rest")
    return "duration" if lasts else ""


def _opens_object(run: Sequence[Word], at: int) -> bool:
    return run[at].terminal in _OPENS_PHRASE and (at == 0 or run[at - 1].terminal not in _TAKES_PHRASE)


def _verb(run: Sequence[Word]) -> Word | None:
    return next((word for word in run if word.terminal == "VERB"), None)


def _adverb_cue(word: Word, run: Sequence[Word]) -> str:
    if word in w.adverb("draw phase", "status phase") or (
        word in w.adverb("buried") and _verb(run) in w.verb("return")
    ):
        return "PHASE"
    return "LASTING" if word in _LASTING else "ROUNDED" if word in ROUNDING else "ADVERB"


def _embedded_cues(word: Word) -> Iterator[Cue]:
    opener, *clause = word.inner
    yield (
        ("RELATIVE", word) if word.terminal == "POSTWORD" else ("SUBORDINATOR", opener._replace(end=word.end))
    )
    yield from _argument_cues(clause)
    yield "_END", word


def _argument_cues(run: Sequence[Word]) -> Iterator[Cue]:
    has_period = _PERIOD.first_in(run) is not None
    for at, word in enumerate(run):
        terminal: str = word.terminal
        if word.inner:
            yield from _embedded_cues(word)
            continue
        if terminal == "PREP":
            may_be_time = has_period or word.value in ("at", "on", "for")
            if kind := may_be_time and _time_kind(word.value, _glance(run, at + 1)):
                terminal = "AT" if kind == "moment" else "LASTS"
            elif word.value in _SCALES:
                terminal = "SCALES"
        elif terminal == "ADVERB":
            terminal = _adverb_cue(word, run)
        elif has_period and _opens_object(run, at) and (kind := _time_kind("", _glance(run, at))):
            yield "_EVERY_TIME" if kind == "moment" else "_THIS_TIME", word
        yield _UNKEPT.get(terminal, terminal), word


def _front(run: Sequence[Word]) -> Iterator[tuple[str, _Glance | None]]:
    """The arguments before the verb: the preposition or adverb of each, and its first phrase."""
    for at, word in enumerate(run):
        if word.terminal in ("VERB", "AUX"):
            return
        if word.terminal in ("PREP", "ADVERB"):
            yield word.value, _glance(run, at + 1) if word.terminal == "PREP" else None
        elif _opens_object(run, at):
            yield "", _glance(run, at)


def _verbless_cue(run: Sequence[Word], closer: Word) -> str:
    """For "On a 6," and "Until your next turn,"."""
    if closer.terminal != "JOIN" or closer.value not in (",", ":"):
        return ""
    if any(word.terminal in ("VERB", "AUX") for word in run) or not (front := list(_front(run))):
        return ""
    link, phrase = front[0]
    head = phrase.head if phrase and len(front) == 1 else NOTHING
    if head in _CHANCE_RESULT and (link == "on" if link else closer.value == ":" or head.cls == "noun"):
        return "_RESULT"
    # "Immune to Burn" is a statement, and so opens nothing.
    opens = all(link != "immune to" if link else phrase and phrase.is_time for link, phrase in front)
    return "_OPENING" if opens else ""


class _Subordinate(NamedTuple):
    """The trigger or condition that is open."""

    word: Word
    verb: Word | None
    """Of its latest clause."""
    is_lone: bool
    """Whether it has one clause so far, and no conjunction before it."""
    is_denied: bool = False

    def goes_on(self, join: Word, run: Sequence[Word], closer: Word) -> bool:
        """Whether "or is attacked" or "and you have 3 Gold" still belongs to the "if" or "when"."""
        if join.value not in ("and", "or") or join.form or not (verb := _verb(run)):
            return False
        if self.word in w.sub("where"):
            return run[0] in w.LABEL
        if verb.form in ("s", "past") or any(word.terminal == "AUX" for word in run):
            return True
        if any(not link and phrase and not phrase.is_time for link, phrase in _front(run)):
            return True
        if self.is_denied and join.value == "or" and closer.value == ",":
            # "If it hasn't attacked or cast a Spell, …".
            return True
        is_followed = self.is_lone and closer.terminal in ("JOIN", "SUB")
        return self.verb is not None and verb.form == self.verb.form and (bool(verb.form) or is_followed)


def _runs(words: Sequence[Word]) -> Iterator[tuple[Word, Sequence[Word], Word]]:
    """The words of each clause, between the marks or conjunctions on either side. There may be none."""
    opener, start = NOTHING, 0
    for at, word in enumerate(words):
        if word.terminal in _BOUNDARIES:
            yield opener, words[start:at], word
            opener, start = word, at + 1
    yield opener, words[start:], NOTHING


def cues(words: Sequence[Word]) -> Iterator[Cue]:
    under: _Subordinate | None = None
    follows_clause = follows_join = False
    for opener, run, closer in _runs(words):
        terminal: str = opener.terminal
        if under and terminal == "JOIN" and under.goes_on(opener, run, closer):
            terminal, under = "ALSO", _Subordinate(under.word, _verb(run), False)
        elif terminal != "SUB":
            under = None
            if terminal == "JOIN":
                terminal = {"or": "OR", "to": "TO"}.get(opener.value, "JOIN")
        elif opener in w.sub("until") and follows_clause and run:
            terminal, under = "UNTIL", None
        else:
            terminal = "WHEN" if opener in _TRIGGER else "WHERE" if opener in w.sub("where") else "IF"
            under = _Subordinate(opener, _verb(run), not follows_join, _DENIAL.first_in(run) is not None)
        if terminal:
            yield terminal, opener
        if opener.terminal not in ("SUB", "RBRACKET") and (cue := _verbless_cue(run, closer)):
            yield cue, run[0]
        yield from _argument_cues(run)
        follows_clause = bool(run) and terminal != "RBRACKET"
        follows_join = not run and opener.terminal == "JOIN"
