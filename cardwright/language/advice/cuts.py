"""What can be left out of a line, so that the rest works: a word, a phrase, a clause or a sentence."""

from collections.abc import Iterator

from cardwright.language.advice import spelling
from cardwright.language.advice.usage import Site
from cardwright.language.advice.wording import POINTERS, Edit, Token, Wording
from cardwright.language.lexing.words import Span
from cardwright.language.problems import Unreadable
from cardwright.language.readings import UnknownWords

_TURNS_THE_SENSE = frozenset(
    {"not", "no", "non", "never", "neither", "nor", "nobody", "instead", "less", "fewer", "cannot"}
)
_JOINS = frozenset({",", "and", "or", "but", "then"})
_OPENS_A_PHRASE = frozenset(
    {"that", "who", "which", "you", "(", "before", "except", "without", "rather", "as"}
)
_DESCRIBED = frozenset({"noun", "tag", "stat", "status", "adjective", "color", "counter", "material"})
_MOST_PHRASES = 12


def cuts(line: Wording, fault: Unreadable, site: Site) -> Iterator[Edit]:
    """The more words a cut takes, the more it costs."""
    where = spelling.name_at(line, fault.where) if isinstance(fault, UnknownWords) else fault.where
    sentence = line.sentence(where)
    tokens, at_fault = line.within(sentence), line.within(where)
    if where.end <= line.prefix.end or not tokens:
        return
    spans = sorted(_phrases(line, tokens, where), key=lambda span: span.end - span.start)[:_MOST_PHRASES]
    if _stands_alone(line, at_fault, isinstance(fault, UnknownWords)):
        spans.insert(0, where)
    modifiers = [t for t in at_fault[:-1] if line.classes(t).keys() & {"adjective", "adverb"}]
    spans += [Span(t.start, t.end) for t in modifiers if not _is_needed(line, t)][:2]
    following = [token for token in tokens if token.start >= site.where.end][:1]
    if site.verb and site.kind == "orders" and [token.key for token in following] == ["and"]:
        # The next verb may have the same subject.
        spans += [Span(site.verb.start, following[0].end)] * (
            not any(map(_is_a_negation, line.within(site.where)))
        )
    for span in dict.fromkeys(spans):
        if _leaves_english(line, tokens, span):
            yield _cut(line, span, 2.2 + 0.25 * len(line.within(span)) + 3 * _is_a_head(line, span))
    if not isinstance(fault, UnknownWords) and fault.frames:
        # What spoils an argument may stand after it: "Gain 1 Attack, to a maximum of 4".
        tails = [t for t in tokens if t.start >= where.end and (t.key == "," or "prep" in line.classes(t))]
        for tail in (Span(token.start, sentence.end) for token in tails[:2]):
            if _leaves_english(line, tokens, tail):
                yield _cut(line, tail, 4 + 0.25 * len(line.within(tail)))
    rest = [token for token in line.tokens if token.start >= sentence.end]
    if len(line.within(sentence)) + len(rest[:1]) < len(line.tokens):
        whole = Span(sentence.start, rest[0].end if rest else sentence.end)
        yield _cut(line, whole, 2.6 + 0.25 * min(len(tokens), 12))


def _cut(line: Wording, where: Span, cost: float) -> Edit:
    """A clause may take with it what a later pronoun stood for."""
    edit, cut = line.drop(where, cost), [line.classes(token) for token in line.within(where)]
    later = [token for token in line.tokens if token.start >= where.end and token.key in POINTERS]
    is_a_clause = line.clause(Span(where.end - 2, where.end - 1)).start >= where.start
    if later and is_a_clause and any(senses.keys() & {"noun", "tag"} for senses in cut):
        return edit._replace(
            cost=cost + 1, note=f"{edit.note} (check what {line.quoted(later[0])} now means)"
        )
    return edit


def _stands_alone(line: Wording, cut: list[Token], is_unknown: bool) -> bool:
    """Whether the words at fault can go by themselves, as an adjective or an adverb can."""
    if not 0 < len(cut) <= 2 or any(_is_needed(line, token) for token in cut):
        return False
    if not is_unknown:
        return not any(
            line.classes(token).keys() & {"verb", "pronoun", "noun"} and len(cut) == 1 for token in cut
        )
    following = line.within(Span(cut[-1].end + 1, len(line.text)))[:1]
    describes = any(line.classes(t).keys() & _DESCRIBED or t.key in ("and", "then") for t in following)
    return describes or cut[-1].key.endswith("ly")


def _leaves_english(line: Wording, sentence: list[Token], cut: Span) -> bool:
    before = [token for token in sentence if token.end <= cut.start]
    after = [token for token in sentence if token.start >= cut.end]
    if not before and not any("verb" in (c := line.classes(t)) and c["verb"].form != "past" for t in after):
        return any(token.key[0] in "+-" for token in after)
    last = line.classes(before[-1]) if before else {}
    is_stranded = (last.keys() & {"det", "prep", "link", "sub", "aux"} and "pronoun" not in last) or (
        "verb" in last and last["verb"].value in ("be", "have")
    )
    return len(before + after) > 1 and not (is_stranded and (not after or after[0].key in _JOINS))


def _is_a_negation(token: Token) -> bool:
    return token.key in _TURNS_THE_SENSE or token.key.endswith("n't") or token.key.startswith("non-")


def _is_needed(line: Wording, token: Token) -> bool:
    """Without such a word, what is left would say the opposite, or be no English."""
    joins = line.classes(token).keys() & {"sub", "aux", "conj", "prep", "link", "det"}
    return _is_a_negation(token) or token.key[-1].isdigit() or bool(joins)


def _is_a_gerund(line: Wording, token: Token) -> bool:
    sense = line.classes(token).get("verb")
    return sense.form == "ing" if sense else token.key.endswith("ing")


def _is_a_head(line: Wording, span: Span) -> bool:
    """A line with no trigger is a very different one."""
    return line.within(span)[0].key in ("when", "whenever", "after", "at") and line.opens_a_sentence(
        span.start
    )


def _phrases(line: Wording, tokens: list[Token], where: Span) -> Iterator[Span]:
    """The stretches that hold the fault or lie in it, and that start and end where a phrase may."""
    for first, opener in enumerate(tokens):
        if opener.start >= where.end:
            return
        classes = line.classes(opener).keys()
        is_join = opener.key in _JOINS
        is_unknown = not classes and opener.key.isalpha() and opener.start == where.start
        opens = (
            opener.key in _OPENS_A_PHRASE or classes & {"prep", "link", "sub"} or _is_a_gerund(line, opener)
        )
        if not (is_join or opens or first == 0 or is_unknown) or (
            is_join and tokens[first - 1].key in _JOINS
        ):
            continue
        for last in range(first + 1, len(tokens) + 1):
            following = tokens[last] if last < len(tokens) else None
            span = Span(opener.start, tokens[last - 1].end)
            is_whole = span.end >= where.end or (span.start > where.start and following is not None)
            if is_whole and _ends_a_phrase(line, tokens[first:last], following, first == 0):
                # In "If …, do this and do that", the comma stays and the "and" goes.
                takes_and = opener.key == "," and following and following.key in ("and", "then")
                yield Span(tokens[first + 1].start, following.end) if following and takes_and else span
                if following is None or following.key in _JOINS:
                    break


def _ends_a_phrase(line: Wording, cut: list[Token], following: Token | None, is_first: bool) -> bool:
    keys = [token.key for token in cut]
    if keys.count("(") != keys.count(")") or keys[-1] in _JOINS:
        return False
    if following is None or following.key in _JOINS or keys[-1] == ")":
        return True
    if following.key == ":":
        return is_first
    classes = line.classes(following).keys()
    if (
        is_first
        or len(cut) < 2
        or keys[0] in (",", "then", "but")
        or line.classes(cut[-1]).keys() & {"det", "prep"}
    ):
        return False
    if cut[-1].key in ("been", "be", "is", "are") or "aux" in line.classes(cut[-1]):
        return False
    # A phrase that describes the subject ends at the verb.
    verb = line.classes(following).get("verb")
    is_a_whole_relative = verb and verb.form == "s" and keys[0] in ("that", "who", "with")
    if any(map(_is_a_negation, cut)) and not is_a_whole_relative:
        return False
    if "aux" in classes or (verb and verb.form in ("", "s") and "noun" not in classes):
        return not line.text[: cut[0].start].endswith(", ")
    return bool(classes & {"prep", "sub"}) or following.key in ("this", "each")
