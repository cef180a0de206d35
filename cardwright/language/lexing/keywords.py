"""A project's own keywords: each with the number and marks of its name, and as a label before a colon."""

import re
from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.asides import BRACKETED
from cardwright.language.lexing.categories import NOMINAL
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.lexicon import Lexicon, pieces
from cardwright.language.lexing.words import Word
from cardwright.model.vocabulary import Keyword

_HAD = w.link("with", "without") | w.verb("have", "lose", "gain", "get")
_COLON = w.classes("colon")
_OPENS = w.classes("stop", "bullet", "bracket", "conj")
_BEFORE_VERB = _OPENS | _COLON | w.classes("aux") | w.pronoun("you") | w.prep("to")


def without_reminders(text: str, lexicon: Lexicon) -> str:
    """Blanks out brackets that hold the reminder of a keyword or status named before them."""

    def blanked(found: re.Match[str]) -> str:
        before, said = _letters(text[: found.start()]), _letters(found[0])
        named = (reminder for name, reminder in lexicon.reminders if _letters(name).rstrip() in before)
        return " " * len(found[0]) if any(re.fullmatch(_pattern(r), said) for r in named) else found[0]

    return BRACKETED.sub(blanked, text) if "(" in text else text


def _letters(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def _pattern(reminder: str) -> str:
    blanks = {"N": r"\w+(?: much| many)?", "TARGET": ".+"}
    return " ".join(blanks.get(word) or re.escape(word.lower()) for word in re.findall(r"\w+", reminder))


def read_keywords(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    out: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        lexeme, at = lexemes[at], at + 1
        sense = lexeme.senses.get("keyword")
        if sense is None or (keyword := lexicon.keywords.get(sense.value)) is None:
            out.append(lexeme)
            continue
        before = out[-1] if out else NO_LEXEME
        number, length = numbered(keyword, lexemes[at:], text)
        end = lexemes[at + length - 1].end if number else lexeme.end
        word = Word(
            "keyword",
            keyword.key,
            lexeme.start,
            end,
            "" if not number else f"letter:{number.value}" if number in w.LABEL else "numbered",
            number.number if number else 0,
        )
        at += length
        if (displaced := lexicon.displaced.get(keyword.key)) and _is_no_keyword(
            word, keyword, before, lexemes[at:]
        ):
            out.append(Lexeme({"verb": displaced}, lexeme.start, lexeme.end))
        elif keyword.does and (lexeme.senses["verb"].form or not before.may_be(_HAD)):
            verb = Lexeme({"verb": lexeme.senses["verb"]}, lexeme.start, lexeme.end)
            out += [verb, Lexeme.of(number)] if number else [verb]
        elif keyword.is_label and (not out or before.may_be(_OPENS)) and _is_colon(lexemes, at):
            opener = Word("sub", "when" if keyword.when else "if", word.start, word.start)
            comma = Word("conj", ",", lexemes[at].start, lexemes[at].end)
            out += map(Lexeme.of, (opener, word, comma))
            at += 1
        else:
            out.append(Lexeme.of(word))
    return out


def _is_no_keyword(word: Word, keyword: Keyword, before: Lexeme, later: Sequence[Lexeme]) -> bool:
    """Only a keyword that `does` something takes an object, so "Sacrifice an ally" is the game's verb."""
    first, second = (*later, NO_LEXEME, NO_LEXEME)[:2]
    has_object = first.may_be(w.det() | w.pronoun() | w.NUMBER) and not second.may_be(w.noun("turn", "round"))
    is_verb_place = before is NO_LEXEME or before.may_be(_BEFORE_VERB)
    return not keyword.does and not word.form and is_verb_place and has_object


def _is_colon(lexemes: Sequence[Lexeme], at: int) -> bool:
    return at < len(lexemes) and lexemes[at].may_be(_COLON)


def numbered(keyword: Keyword, later: Sequence[Lexeme], text: str) -> tuple[Word | None, int]:
    """The number or letter that stands for N, and how many lexemes it takes with the rest of the name."""
    lead, has_number, tail = keyword.pattern.partition("N")
    if not has_number or "TARGET" in lead:
        return None, 0
    at = _skip(later, 0, lead, text)
    number = later[at].word if at < len(later) else None
    if number is None:
        return None, 0
    is_plain = number in w.NUMBER and number.form in ("", "+") and number.high is None
    if not (is_plain or (number in w.LABEL and not keyword.does)):
        return None, 0
    end = _skip(later, at + 1, "" if "TARGET" in tail else tail, text)
    # In "Give each ally with Thorns 2 Armor", the number is the Armor's.
    counts_next = not keyword.does and end == at + 1 < len(later) and later[end].may_be(NOMINAL)
    is_next_keyword = counts_next and later[end].may_be(w.KEYWORD)
    return (None, 0) if counts_next and not is_next_keyword else (number._replace(form=""), end)


def _skip(lexemes: Sequence[Lexeme], at: int, spelling: str, text: str) -> int:
    """Past those that are pieces of the name, any of which a card may leave out."""
    own = set(pieces(spelling))
    while at < len(lexemes) and own.issuperset(pieces(text[lexemes[at].start : lexemes[at].end]) or "?"):
        own -= set(pieces(text[lexemes[at].start : lexemes[at].end]))
        at += 1
    return at
