"""What English says of a status without its plain verb: "put it to Sleep", "if you Poisoned an enemy"."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules
from cardwright.language.lexing.words import Word

_CLAUSE_EDGE = SENTENCE_EDGE | w.classes("conj", "sub", "colon", "bullet")
_VERB = w.classes("verb", "aux")
_UNIT = w.noun("ally", "enemy", "unit", "troop", "hero", "minion", "god") | w.TAG
_PERIOD = w.noun("turn", "round")

_idioms = Rules()


def paraphrase_statuses(words: Sequence[Word]) -> list[Word]:
    return _idioms.apply(words)


def _clause(words: Iterable[Word]) -> list[Word]:
    return [*takewhile(lambda word: word not in _CLAUSE_EDGE, words)]


def _is_time(words: Sequence[Word]) -> bool:
    return len(words) > 1 and words[0] in w.det("this") and words[1] in _PERIOD


def _status_of(word: Word) -> str | None:
    is_named = word in w.STATUS or (word.value.startswith("status:") and not word.form)
    return word.value.removeprefix("status:") if is_named else None


@_idioms.of(w.AFFLICTED)
def _inflicted(around: Context, afflicted: Word) -> Rewritten:
    """In "if you Poisoned an enemy this turn" the adjective is a verb's past."""
    if around.following not in w.det() | w.NUMBER | w.pronoun("it", "them") or _is_time(around.later):
        return None
    rest = _clause(around.later)
    if not any(_is_time(rest[at:]) for at in range(len(rest))):
        return None
    subject = _clause(reversed(around.earlier))
    opener = around.earlier[-len(subject) - 1] if len(around.earlier) > len(subject) else None
    if not subject or opener not in w.sub() or any(word in _VERB for word in subject):
        return None
    return [afflicted._replace(cls="verb", value=f"status:{afflicted.value}", form="past")]


@_idioms.of(w.verb("have"), w.AFFLICTED)
def _have_inflicted(around: Context, have: Word, afflicted: Word) -> Rewritten:
    verb = _inflicted(around, afflicted)
    return verb and [have._replace(cls="aux"), *verb]


@_idioms.of(w.verb("have"), w.aux("not"), w.AFFLICTED)
def _have_not_inflicted(around: Context, have: Word, denial: Word, afflicted: Word) -> Rewritten:
    verb = _inflicted(around, afflicted)
    return verb and [have._replace(cls="aux"), denial, *verb]


@_idioms.of(w.verb("be"), w.AFFLICTED)
def _was_inflicted(around: Context, was: Word, afflicted: Word) -> Rewritten:
    """ "It was Poisoned this turn" tells of what happened, not of how it stood."""
    is_event = was.form == "past" and _is_time(around.later)
    return (was._replace(value="become"), afflicted) if is_event else None


@_idioms.of(w.det() | w.NUMBER | w.adjective("non", "random"), w.STATUS)
def _describing(around: Context, before: Word, status: Word) -> Rewritten:
    """A name may serve as its own adjective: "each Wet enemy"."""
    describes = not status.plural and around.following in _UNIT
    return (before, status._replace(cls="afflicted")) if describes else None


@_idioms.of(w.verb("be"), w.STATUS)
def _being(around: Context, be: Word, status: Word) -> Rewritten:
    is_whole = (
        not status.plural and around.following in _CLAUSE_EDGE and around.previous not in w.pronoun("there")
    )
    return (be, status._replace(cls="afflicted")) if is_whole else None


def _losing(around: Context, verb: Word, afflicted: Word) -> Rewritten:
    """Only a trigger tells of the change. After "if" or "while", these words tell of a state."""
    subject = _clause(reversed(around.earlier))
    opener = around.earlier[-len(subject) - 1] if len(around.earlier) > len(subject) else None
    if opener not in w.sub("when", "whenever", "first time", "next time"):
        return None
    return verb._replace(cls="verb", value="lose"), afflicted._replace(cls="status")


@_idioms.of(w.verb("be"), w.det("no"), w.adverb("longer"), w.AFFLICTED)
def _no_longer(around: Context, be: Word, no: Word, longer: Word, afflicted: Word) -> Rewritten:
    return _losing(around, be._replace(end=longer.end), afflicted)


@_idioms.of(w.verb("stop"), w.verb("be"), w.AFFLICTED)
def _stops_being(around: Context, stop: Word, being: Word, afflicted: Word) -> Rewritten:
    return _losing(around, stop._replace(end=being.end), afflicted) if being.form == "ing" else None


@_idioms.of(w.verb("drop"), w.AFFLICTED)
def _fall_asleep(around: Context, fall: Word, afflicted: Word) -> Rewritten:
    return (fall._replace(value="become"), afflicted) if around.previous not in _CLAUSE_EDGE else None


@_idioms.of(w.verb("put"))
def _put_to_sleep(around: Context, put: Word) -> Rewritten:
    """The verb is in two parts, of which this takes the first."""
    rest = _clause(around.later)
    at = next((at for at, word in enumerate(rest) if word in w.prep()), 0)
    status = _status_of(rest[at + 1]) if 0 < at < len(rest) - 1 and rest[at] in w.prep("to") else None
    return [put._replace(value=f"status:{status}")] if status else None


@_idioms.of(w.prep("to"), w.STATUS | w.verb())
def _to_sleep(around: Context, to: Word, status: Word) -> Rewritten:
    verb = next((word for word in _clause(reversed(around.earlier)) if word in w.verb()), None)
    is_second_part = verb is not None and _status_of(status) and verb.value == f"status:{_status_of(status)}"
    return () if is_second_part and around.following in _CLAUSE_EDGE | w.prep("for", "until") else None


@_idioms.of(w.verb("heal"))
def _cure(around: Context, heal: Word) -> Rewritten:
    """To cure a status, or a unit of one, is to cleanse."""
    rest = _clause(around.later)
    named = [b for a, b in zip([heal, *rest], rest, strict=False) if a is heal or a in w.link("of")]
    restores = any(word in w.noun("damage") | w.stat() for word in rest)
    is_of_status = not restores and any(word in w.STATUS for word in named)
    return [heal._replace(value="cleanse")] if is_of_status else None
