"""What an unknown word probably is: a slip, a name to declare, another game's word, or flavor."""

import re
from functools import lru_cache

from cardwright.language.advice import thesaurus
from cardwright.language.advice.wording import Place, Wording
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.scanner import PATTERN_WORDS
from cardwright.language.lexing.words import Located, Span
from cardwright.language.reading import TextProblem
from cardwright.model.builtin import builtin_definition
from cardwright.model.slips import is_english

_MOST_NEAR = 6
_BARE_PREFIX = re.compile(r" *(-\d+|=\d+(?: [A-Z]{6,9})*|Spell \d+|Skill)(?= [A-Z])")
_NAME = re.compile(r"[^\W\d_a-z][\w-]*(?: [^\W\d_a-z][\w-]*)*")
_AFTER_A_KEYWORD = re.compile(r"(?: \+?\d+)? *(?:[.,:(]|and |$)")
_PLAIN_WORDS = frozenset({"noun", "stat", "prep", "link", "det", "conj", "sub"})


@lru_cache(maxsize=8)
def known_words(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(lexicon.words() | PATTERN_WORDS)


def _like(word: str, written: str) -> str:
    """A word in the case that the designer would give it."""
    if written.isupper() and len(written) > 1:
        return word.upper()
    return word.capitalize() if written[0].isupper() else word


def near_words(place: Place, written: str) -> list[tuple[int, str]]:
    """The known words and parts of names that are spelt nearly so, each with how many edits away it is."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    known = known_words(place.language.lexicon)
    if not written.isalpha() or written.lower() in known:
        return []
    if place.names and written[0].isupper():
        known = known.union(*place.names.ids)
    reach = 1 if len(written) < 6 else 2
    found = process.extract(written.lower(), known, scorer=OSA.distance, score_cutoff=reach, limit=None)
    near = sorted((int(distance), word) for word, distance, _ in found if distance and len(word) > 1)
    return [(distance, _like(word, written)) for distance, word in near[:_MOST_NEAR]]


def may_be(place: Place, written: str, word: str) -> bool:
    """Whether `written` may be `word` mistyped. "Self" is no slip for Elf, but "heath" is for health."""
    if sorted(written.lower()) == sorted(word.lower()) or not is_english(written.lower()):
        return True
    classes = place.senses(word).keys()
    is_alike = written[0].lower() == word[0].lower() and abs(len(written) - len(word)) < 2
    is_one_off = (
        sum(a != b for a, b in zip(written.lower(), word.lower(), strict=False)) < 2 or len(written) < 6
    )
    return is_alike and is_one_off and bool(classes & _PLAIN_WORDS)


def _spelt(text: str, fixes: dict[Span, str]) -> str:
    for (start, end), word in sorted(fixes.items(), reverse=True):
        text = text[:start] + word + text[end:]
    return text


def slips(place: Place, text: str, spans: list[Span]) -> dict[Span, tuple[list[str], bool]]:
    """For each slip, the spellings with which the line compiles, and whether the first is certain."""
    options = {span: near_words(place, text[slice(*span)]) for span in spans[:4]}
    if len(options) < len(spans) or not all(options.values()):
        return {}
    likeliest = {span: found[0][1] for span, found in options.items()}
    mended = {}
    for span, found in options.items():
        written = text[slice(*span)]
        good = [
            (distance, word)
            for distance, word in found
            if place.compiles(_spelt(text, {**likeliest, span: word})) and may_be(place, written, word)
        ]
        if good:
            is_alone = good[0][0] == 1 and sum(distance == 1 for distance, _ in found) == 1
            words = [word for distance, word in good if distance == good[0][0]]
            mended[span] = words, is_alone and not is_english(written.lower())
    return mended


def respelt(text: str, mended: dict[Span, tuple[list[str], bool]]) -> str:
    return _spelt(text, {span: words[0] for span, (words, _) in mended.items()})


def missing_colon(place: Place, text: str) -> TextProblem | None:
    """Of a line that can't be read, and could be if its prefix ended in a colon."""
    found = _BARE_PREFIX.match(text)
    if found is None or not place.compiles(mended := f"{found[0]}:{text[found.end() :]}"):
        return None
    message, fix = f'the prefix "{found[1]}" has no colon after it', f"{found[1]}:"
    return TextProblem("bad-prefix", message, f'write "{mended.strip()}"', *found.span(1), fix=fix)


def runs(text: str, words: list[Span]) -> list[Span]:
    """Neighbouring capitalised unknown words are one fault: most likely a name."""
    found: list[Span] = []
    for word in words:
        if found and _NAME.fullmatch(text, found[-1].start, word.end) and word.start == found[-1].end + 1:
            found[-1] = Span(found[-1].start, word.end)
        else:
            found.append(word)
    return found


def name_at(line: Wording, where: Span) -> Span:
    """An unknown word, with the unknown capitalised words that follow it."""
    end = where.end
    for token in line.within(Span(where.end + 1, len(line.text))):
        if line.classes(token) or not _NAME.fullmatch(line.text, where.start, token.end):
            break
        end = token.end
    return Span(where.start, end)


def is_a_name(line: Wording, where: Located) -> bool:
    """A sentence's first word has a capital whatever it is, so it is a name only if it acts or owns."""
    if not line.text[where.start].isupper():
        return False
    following = line.within(Span(where.end + 1, len(line.text)))[:1]
    acts = any(line.classes(t).keys() & {"verb", "aux"} and "noun" not in line.classes(t) for t in following)
    return not line.opens_a_sentence(where.start) or acts or line.text.startswith("'s", where.end)


def what_it_may_be(line: Wording, where: Span) -> str:
    place, written = line.place, line.written(where)
    if thesaurus.has(written) or not written[0].isalpha():
        return ""
    if (near := near_words(place, written)) and near[0][0] == 1 and not is_english(written.lower()):
        return f'it may be a slip for "{near[0][1]}"'
    if place.language.lexicon.keywords and _stands_as_a_keyword(line, where):
        is_renamable = builtin_definition(place.language.dialect.id).adaptable
        rename = "if it is your name for one of the game's keywords, say so under `words`; " * is_renamable
        return f"{rename}{_declare('keyword')}, with what it does"
    before = line.before(where)[-1:]
    is_described = any(line.classes(token).keys() & {"det", "adjective"} for token in before)
    is_alone = line.sentence(where) == where
    if not (is_described or is_alone) and written[0].isupper() and _fits(line, where, "status"):
        return f"if it is a status, the game's are {', '.join(place.terms('status'))}"
    if not is_a_name(line, where):
        is_first = line.opens_a_sentence(where.start) or written.endswith("ly")
        return "if it is flavor, put it in the ability's `name` or the card's `flavor`" if is_first else ""
    if line.text[where.end :].lower().startswith((" counter", " token")):
        return _declare("counter")
    is_counted = any(token.key.isdigit() for token in before)
    is_many = is_described and written.endswith("s")
    card = "if it is a card's name, add that card to the set"
    size = line.add(where.start, "2/2", 0)
    if place.language.dialect.defaults.made == "any card" and place.compiles(described := line.edited(size)):
        return f'{card}; if it is a token, give its stats: "{described}"'
    for cls in ("counter", "tag", "material") if is_counted else ("tag", "counter", "material"):
        if _fits(line, where, cls):
            return f"{card}; {_declare(cls)}" if cls == "tag" and not is_many else _declare(cls)
    return f"{card}; {_declare('tag')}"


def _stands_as_a_keyword(line: Wording, where: Span) -> bool:
    """It opens a clause, and at most a number comes between it and a mark, or its reminder."""
    is_first = line.text[where.start].isupper() and line.clause(where).start == where.start
    return is_first and bool(_AFTER_A_KEYWORD.match(line.text, where.end))


def _fits(line: Wording, where: Span, cls: str) -> bool:
    """Whether the line would compile with one of the game's own terms of a class there."""
    return any(
        line.place.compiles(line.edited(line.reword(where, term, 0))) for term in line.place.terms(cls)[:1]
    )


def _declare(cls: str) -> str:
    return f"if it is a new {cls}, list it under `vocabulary` in cardwright.yaml, in `{cls}s`"
