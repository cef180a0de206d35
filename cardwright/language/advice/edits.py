"""The small edits that may mend a fault: other words, missing words and another order."""

import re
from collections.abc import Iterator

from cardwright.language.advice import spelling, thesaurus, usage
from cardwright.language.advice.usage import Site
from cardwright.language.advice.wording import POINTERS, Edit, Token, Wording
from cardwright.language.lexing.lexicon import plural_of
from cardwright.language.lexing.words import Span
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.readings import UnknownWords
from cardwright.language.syntax.prefixes import prefix_words

_HINT = re.compile(r'(add|write|start with|name|say)\b[^"]{0,24}("[^"]*".*)')
_PLAIN_PREPOSITIONS = (
    "to",
    "from",
    "on",
    "onto",
    "for",
    "with",
    "by",
    "into",
    "in",
    "at",
    "off",
    "of",
    "against",
)
_SOURCES = frozenset({"from", "off", "of", "out"})
"""One of these for "to" or "on" would turn the instruction round."""
_UNITS = ("an enemy", "an ally")


def mends(line: Wording, fault: Unreadable, site: Site) -> Iterator[Edit]:
    yield from _prefixes(line, fault)
    if fault.where.end <= line.prefix.end:
        return
    if fault.fix:
        yield line.reword(fault.where, fault.fix, 0.1)
    yield from _near_phrases(line, fault, site)
    if isinstance(fault, UnknownWords):
        yield from _for_unknown(line, fault.where)
        return
    yield from hinted(line, fault, site)
    yield from referents(line, fault)
    yield from _near_verbs(line, site.verb, 1.6) if site.verb else ()
    yield from _prepositions(line, fault, site)
    yield from _completions(line, fault, site)
    yield from _reorderings(line, fault, site)
    yield from _other_heads(line, site)


def _prefixes(line: Wording, fault: Unreadable) -> Iterator[Edit]:
    where, written = line.prefix, line.written(line.prefix)
    number = re.search(r"\d{1,2}", written)
    others = [other for other in line.place.prefixes(int(number[0]) if number else 2) if other != written]
    if fault.code in ("bad-prefix", "bonus-not-allowed"):
        known = prefix_words(line.place.language.dialect.notation)
        numbers = re.sub(r" *([A-Za-z]+)", lambda word: word[0] * (word[1].lower() in known), written)
        # A price in health is not the same price without that word.
        names_a_stat = any("stat" in line.place.senses(word) for word in re.findall("[A-Za-z]+", written))
        edit = line.change if names_a_stat else line.reword
        for mended in (numbers, re.sub(r"(\d+)-(\d+)", r"\2-\1", written)):
            yield from [edit(where, mended, 0.2)] if number and mended != written else ()
        # "=2 ACTIVE:" is more like "=2 PASSIVE:" than like "-2:".
        others.sort(key=lambda other: -len(set(other.lower()) & set(written.lower())))
        cost = 0.5
    elif isinstance(fault, Leftover | UnknownWords) or (fault.frames and not fault.help):
        return
    else:
        cost = 3.5
    for at, other in enumerate(others):
        if other and written:
            yield line.change(where, other, cost + at / 10)
        else:
            yield line.add(where.start, other, cost + at / 10) if other else line.drop(where, cost + at / 10)


def _near_phrases(line: Wording, fault: Unreadable, site: Site) -> Iterator[Edit]:
    nouns = {role: line.place.noun(role) for role in ("fighter", "leader", "equipment", "life")}
    sentence, where = line.sentence(fault.where), fault.where
    is_unknown, is_narrow = isinstance(fault, UnknownWords), len(line.within(where)) < 4
    for pattern, is_same, wordings in thesaurus.phrases():
        for found in pattern.finditer(line.text, sentence.start, sentence.end):
            span = Span(*found.span())
            is_at_fault = span.start < where.end and span.end > where.start
            # One known word is worth changing only if the fault is little more than it.
            is_one_word = " " not in found[0] and line.place.senses(found[0])
            if (is_unknown and not is_at_fault) or (is_one_word and not (is_at_fault and is_narrow)):
                continue
            written = line.lowered(found[0]) if line.opens_a_sentence(span.start) else found[0]
            for at, wording in enumerate(wordings):
                new = (
                    pattern.sub(wording.format(**nouns), written, 1)
                    if "\\" in wording
                    else wording.format(**nouns)
                )
                if new.lower() != found[0].lower():
                    cost = (0.6 if is_at_fault else 1.2) + at / 10
                    if not new:
                        yield line.drop(span, cost + 0.5)
                    else:
                        yield line.reword(span, new, cost) if is_same else line.change(span, new, cost + 1)


def _near_verbs(line: Wording, token: Token, cost: float) -> Iterator[Edit]:
    for at, (verb, form) in enumerate(thesaurus.near_verbs(token.key)):
        if "verb" in line.place.senses(verb):
            yield line.change(token, line.place.verb(verb, form), cost + at / 10)


def _for_unknown(line: Wording, where: Span) -> Iterator[Edit]:
    place, written = line.place, line.written(where)
    where = spelling.name_at(line, where)
    yield from _near_verbs(line, Token(written.lower(), *where), 0.7)
    for distance, word in spelling.near_words(place, written)[:3]:
        if (
            distance == 1
            and not thesaurus.near_verbs(written.lower())
            and spelling.may_be(place, written, word)
        ):
            yield line.change(where, word, 0.9)
    if spelling.is_a_name(line, where):
        article = next((t for t in line.before(where)[-1:] if t.key == "the"), where)
        whole, own = Span(article.start, where.end), place.this()
        # A card that names itself mostly does so as its subject.
        if not any(line.text[t.start].isupper() for t in line.before(whole)[-1:] if t != line.tokens[0]):
            yield line.change(whole, own, 1.6 if whole.start == line.clause(where).start else 2.7)
        is_bare = not any(line.classes(t).keys() & {"det", "adjective"} for t in line.before(where)[-1:])
        yield from (line.change(where, _a(tag), 2.4) for tag in place.terms("tag")[:is_bare])
        for cls in ("tag", "counter", "status"):
            for term in place.terms(cls)[:1]:
                is_plural = cls == "tag" and written.endswith("s")
                yield line.change(where, plural_of(term) if is_plural else term, 2.5)
    elif where.start == line.clause(where).start:
        # A verb that the game doesn't have. What follows it tells which of the game's would do.
        rest = usage.meanings(place.language.lexicon, line.written(line.clause(where)))
        verbs = ["hit", "deal"] if "damage" in rest else ["return", "put"] if "hand" in rest else []
        for verb in verbs or (_a_status(line, where) if "number" not in rest else []):
            yield line.change(where, verb, 2.6)


def _a_status(line: Wording, verb: Span) -> list[str]:
    """One that suits the side of the verb's object."""
    found = re.match(r" (?:an?|another|all|each|target) (?:\w+ )?(all(?:y|ie)|enem)", line.text[verb.end :])
    lexicon, wanted = line.place.language.lexicon, "negative" if found and found[1] == "enem" else "positive"
    return [
        lexicon.printed["status", key] for key, sign in lexicon.polarity.items() if found and sign == wanted
    ][:1]


def hinted(line: Wording, fault: Unreadable, site: Site) -> Iterator[Edit]:
    """The words that the fault's own help quotes, each tried where it may go."""
    where, sentence = fault.where, line.sentence(fault.where)
    if site.kind != "orders" and (
        head := re.search(r'"(?:when|if) ([^"\u2026]+)"', fault.help, re.IGNORECASE)
    ):
        yield line.change(site.where, head[1], 3)
    if fault.help == line.place.language.dialect.notation.trigger_help:
        yield line.add(sentence.start, "until your next turn,", 0.9)
    hint = _HINT.match(fault.help)
    if hint is None or fault.code == "unclear-pronoun" or not (tokens := line.within(where)):
        return
    for at, words in enumerate(re.findall(r'"([^"\u2026]+(?: \u2026)?)"', hint[2])):
        cost = 1 + at / 10
        if hint[1] == "write":
            yield from _written(line, tokens, words, cost + 1)
        elif hint[1] == "start with":
            yield from [line.add(sentence.start, words, cost)] if words[-1] in ",." else ()
        elif words[-1] != "\u2026":
            if fault.code == "unclear-target" and any(token.key.isdigit() for token in tokens[1:]):
                words = words if words.split()[0] in _PLAIN_PREPOSITIONS else f"to {words}"
            spots = dict.fromkeys([site.where.end, where.end, where.start, (site.verb or where).end])
            yield from (line.add(spot, words, cost + nth / 5) for nth, spot in enumerate(spots))


def _written(line: Wording, tokens: list[Token], words: str, cost: float) -> Iterator[Edit]:
    """Words to write in place of those at fault, or of their start, or of their owner."""
    start = tokens[0].start
    words = words if line.opens_a_sentence(start) else line.lowered(words)
    if words.endswith("\u2026"):
        ends = dict.fromkeys(token.end for token in (tokens[0], tokens[: words.count(" ")][-1]))
        if words.lower().startswith(tokens[0].key):
            yield from (line.change(Span(start, end), words[:-2], cost) for end in ends)
    elif words.endswith("'s") or words == "your":
        yield from (line.change(t, words, cost) for t in tokens if t.key in ("your", "their", "its", "the"))
    else:
        yield line.change(Span(start, tokens[-1].end), words, cost + 3 * (len(tokens) > 4))


def referents(line: Wording, fault: Unreadable) -> Iterator[Edit]:
    """For words that point at nothing or at several things, each thing that the line has named."""
    if fault.code != "unclear-pronoun":
        return
    where, tokens = fault.where, line.within(fault.where)
    if tokens and tokens[0].key in POINTERS:
        where = Span(tokens[0].start, tokens[0].end)
    elif len(tokens) > 1:
        if tokens[0].key in ("the", "that") and not line.classes(tokens[1]).keys() & {"adjective"}:
            yield line.change(where, _a(line.text[tokens[1].start : where.end]), 1.5)
            yield line.change(tokens[0], "this", 1.6)
        return
    earlier = line.before(where)
    names: list[str] = []
    for token in reversed(earlier):
        word = line.written(token).removesuffix("'s")
        senses = line.place.senses(word)
        sense = senses.get("tag") or senses.get("noun")
        things = ("ally", "enemy", "card", "gem", "unit", line.place.language.dialect.equipment)
        if sense and (
            sense.cls == "tag" or sense.value in (*things, *line.place.language.dialect.unit_types)
        ):
            own = re.search(r"\b(this|your) $", line.text[: token.start].lower())
            names.append(f"{own[1] if own else 'those' if sense.form else 'that'} {line.lowered(word)}")
    names += re.findall(r'"((?:the|this) [^"\u2026\']+)"', fault.help)
    names = [line.place.this() if name == "this card" else name for name in names]
    if line.written(where).lower() not in POINTERS:
        return
    if "could mean" not in fault.message:
        names += [line.place.this(), *_UNITS]
    elif not fault.help:
        roles = ["the attacker", "the defender"] * ("attack" in line.text[: where.start].lower())
        names += [line.place.this(), "that card", *roles]
    owns = "'s" if line.written(where).lower() in ("its", "their", "his") else ""
    names = [name + owns for name in names]
    if owns and line.text[where.end :].lower().startswith(f" {line.place.noun('leader').lower()}"):
        names = ["the enemy", "your"]
    for at, name in enumerate(list(dict.fromkeys(names))[:8]):
        yield line.change(where, name, 1 + at / 10)


def _a(words: str) -> str:
    return f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"


def _prepositions(line: Wording, fault: Unreadable, site: Site) -> Iterator[Edit]:
    """The verb's own preposition, for one that it doesn't take or for none."""
    taken = dict.fromkeys(slot.prepositions[0] for slot in usage.slots_after(site.frames[:3]))
    wanted = [preposition for preposition in taken if preposition in _PLAIN_PREPOSITIONS][:3]
    tokens = line.within(fault.where)
    found = [t for t in (*line.before(fault.where)[-1:], *tokens) if t.key in _PLAIN_PREPOSITIONS]
    if again := re.search(r"\b(to|on|from) [^.]+ and (\1 )", line.text[: fault.where.end]):
        yield line.reword(Span(*again.span(2)), "", 1.1)
    for at, preposition in enumerate(wanted):
        for token in found[:2]:
            if token.key != preposition and (token.key in _SOURCES) == (preposition in _SOURCES):
                yield line.change(token, preposition, 1.8 + at / 10)
        if isinstance(fault, Leftover) and not found and tokens and "det" in line.classes(tokens[0]):
            yield line.add(fault.where.start, preposition, 1.8 + at / 10)


def _completions(line: Wording, fault: Unreadable, site: Site) -> Iterator[Edit]:
    """What a clause has left to be understood: a noun, a verb, an amount or a target."""
    tokens, end = line.within(site.where), site.where.end
    if not tokens:
        return
    earlier = line.before(site.where)
    for number, following in zip(tokens, [*tokens[1:], None], strict=True):
        if number.key.isdigit() and (following is None or "prep" in line.classes(following)):
            counted = [b for a, b in zip(earlier, earlier[1:], strict=False) if a.key.isdigit()]
            nouns = [line.written(t) for t in counted[-1:] if line.classes(t).keys() & {"stat", "counter"}]
            is_a_hit = site.verb is None or site.verb.key.rstrip("s") in ("take", "deal", "do", "doe")
            yield from (line.add(number.end, noun, 0.9) for noun in ["damage"] * is_a_hit + nouns)
    if site.verb is None and earlier and (verb := _last_verb(line, site.where)):
        yield Edit(site.where.start, site.where.start, f" {verb} ", 1.3)
    if "how much" in fault.message or "how many" in fault.message:
        yield line.add(fault.where.start, "2", 1.5)
        yield line.add(end, "for 2", 1.6)
    last = line.classes(tokens[-1]).keys()
    is_bare = tokens == [site.verb] or (last & {"prep", "link"} and "verb" not in last)
    if is_bare and end == line.sentence(site.where).end:
        endings = (*_UNITS, "a card", "2 damage to an enemy", f"2 {line.place.noun('life')}")
        yield from (line.add(end, ending, 1.4 + at / 10) for at, ending in enumerate(endings))
    if fault.code == "unclear-target":
        yield from (line.add(end, target, 1.3) for target in ("to an enemy", "from an enemy", "to an ally"))
    if line.text.count("(") > line.text.count(")"):
        opening = line.text.rindex("(")
        yield line.reword(Span(opening, opening + 1), "", 1.1)
        yield Edit(end, end, ")", 1)


def _last_verb(line: Wording, where: Span) -> str | None:
    """The verb that opens the sentence, which a later clause may be sharing."""
    first = line.within(line.sentence(where))[0]
    return (
        line.lowered(line.written(first))
        if first.end < where.start and "verb" in line.classes(first)
        else None
    )


def _reorderings(line: Wording, fault: Unreadable, site: Site) -> Iterator[Edit]:
    if fault.code != "unreadable-text":
        # Another order would settle a doubt without saying so.
        return
    sentence = line.sentence(fault.where)
    text = line.written(sentence)
    if found := re.fullmatch(r"([^,]+?),? ((?:if|when|whenever|while|as long as) [^,]+)", text):
        yield Edit(*sentence, f"{found[2]}, {line.lowered(found[1])}", 1.7, _moved(found[2], found[1]))
    if found := re.fullmatch(r"((?:For|Until|This turn|During)\b[^,]*), ([^,]+)", text):
        yield line.reword(sentence, f"{found[2]} {line.lowered(found[1])}", 1.7)
    if found := re.fullmatch(r"(\w+) (an? [\w -]+?) (?:to|with) (\d+ [\w ]+)", text):
        yield line.reword(sentence, f"{found[1]} {found[3]} to {found[2]}", 1.9)
    if text.startswith("If "):
        yield line.change(Span(sentence.start, sentence.start + 2), "when", 1.9)
    # After a trigger or a condition, a full stop would change how far it reaches.
    joins = [t for t in line.before(site.where)[-2:] if t.key in (",", "and", "then")]
    if joins and site.verb and not any("sub" in line.classes(t) for t in line.within(sentence)):
        rest = line.text[site.where.start : sentence.end]
        yield line.reword(Span(joins[0].start, sentence.end), f". {rest[:1].upper()}{rest[1:]}", 1.9)


def _moved(condition: str, rest: str) -> str:
    """At the front, a condition covers every clause."""
    return f'puts all of it under "{condition}"' if re.search(r"\b(?:and|then|or)\b", rest) else ""


def _other_heads(line: Wording, site: Site) -> Iterator[Edit]:
    """For a trigger or a condition that can't be mended, the nearest that a card can have."""
    if site.kind == "orders" or site.where.start == site.where.end:
        return
    lexicon, written = line.place.language.lexicon, line.written(site.where)
    for at, frame in zip(range(2), usage.nearest_frames(line, site.where, site.kind), strict=False):
        head = usage.in_game_words(line.place, usage.head_of(frame.example, site.kind))
        if usage.likeness(lexicon, written, head) >= 0.3 and not head.endswith(".") and "n't" not in head:
            yield line.change(site.where, head, 5.5 + at / 10)
