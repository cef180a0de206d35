"""Runs the Lark grammar over tagged words, and builds the syntax tree."""

from functools import cache
from importlib import resources
from typing import Any, cast

from lark import Lark, Token, Transformer
from lark.exceptions import UnexpectedToken
from lark.lexer import Lexer

from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Qualifier, Sentence, Word

_PUNCTUATION = ("STOP", "COMMA", "LPAR", "RPAR", "LBRACKET", "RBRACKET", "POSSESSIVE")
_WANTED = {
    "VERB": "a verb",
    "NOUN": "a noun",
    "STOP": "a full stop",
    "RPAR": "a closing bracket",
    "RBRACKET": "a closing bracket",
}


def grammar_text(name: str) -> str:
    return resources.files("cardwright.grammar").joinpath(f"{name}.lark").read_text(encoding="utf-8")


class _FedByHand(Lexer):
    """Lark wants a lexer, but the tagger's words are fed to it one at a time."""

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, *state: Any) -> Any:
        return iter(())


def _host(phrase: Phrase, qualifier: Qualifier) -> Phrase:
    """The noun that a qualifier describes: in "a Troop with 2 Gems attached" that is the Gems."""
    last = phrase.qualifiers[-1] if phrase.qualifiers else None
    inner = last.phrase if last and last.word.cls == "link" else None
    if last is None or inner is None:
        return phrase
    link, value = last.word.value, qualifier.word.value
    nests = (
        value in ("of", "than", "remaining")
        or (
            value in ("attached", "attached to", "on", "equip")
            and inner.is_noun("gem", "status", "weapon", "magic item")
        )
        or (
            link in ("attached to", "of", "on", "than", "other than")
            and value != "other than"
            and (link != "other than" or inner.find("det", "all") is not None)
            and inner.head.cls in ("noun", "tag")
            and not inner.is_noun("deck", "gem deck", "turn")
        )
        or (link == "in" and inner.is_noun("column") and value in ("opposing", "ahead"))
        or (
            link == "with"
            and inner.is_noun("troop", "ally")
            and value in ("ahead", "behind", "in", "adjacent")
        )
    )
    return _host(inner, qualifier) if nests else phrase


class _Build(Transformer[Token, list[Sentence]]):
    def text(self, parts: list[Any]) -> list[Sentence]:
        for stop, sentence in zip(parts[1::2], parts[2::2], strict=False):
            sentence[0].opener = stop
        return parts[::2]

    def sentence(self, clauses: list[Clause]) -> Sentence:
        return clauses

    def joined(self, parts: list[Any]) -> Clause:
        clause: Clause = parts[1]
        clause.join = parts[0]
        return clause

    def subordinate(self, parts: list[Any]) -> Clause:
        clause: Clause = parts[1] if len(parts) > 1 else Clause(end=parts[0].end)
        clause.sub, clause.start = parts[0], parts[0].start
        return clause

    def block(self, parts: list[Any]) -> Clause:
        after = [Argument(adverb, None) for adverb in parts[3:]]
        return Clause(back=after, block=parts[1], start=parts[0].start, end=parts[2].end)

    def clause(self, parts: list[Any]) -> Clause:
        clause = Clause(start=parts[0][0].start, end=parts[-1][-1].end)
        for part in parts:
            if isinstance(part, tuple):
                clause.aux = [word for word in part if word.type == "AUX"]
                clause.verb = part[-1] if part[-1].type == "VERB" else None
            elif clause.verb or clause.aux:
                clause.back = part
            else:
                clause.front = part
        return clause

    def verbs(self, words: list[Word]) -> tuple[Word, ...]:
        return tuple(words)

    def arguments(self, parts: list[Any]) -> list[Argument]:
        found: list[Argument] = []
        for part in parts:
            if isinstance(part, list):
                found += part
            elif isinstance(part, Argument):
                found.append(part)
        return found

    def aside(self, parts: list[Any]) -> list[Argument]:
        return cast(list[Argument], parts[1])

    def object(self, parts: list[Group]) -> Argument:
        return Argument(None, parts[0])

    def prepositional(self, parts: list[Any]) -> Argument:
        return Argument(parts[0], parts[1])

    def adverbial(self, words: list[Word]) -> Argument:
        return Argument(words[0], None)

    def group(self, parts: list[Any]) -> Group:
        return Group(parts[::2], parts[1::2])

    def qualified(self, parts: list[Any]) -> Phrase:
        phrase: Phrase = parts[0]
        for qualifier in parts[1:]:
            _host(phrase, qualifier).qualifiers.append(qualifier)
        return phrase

    def linked(self, parts: list[Any]) -> Qualifier:
        return Qualifier(parts[0], parts[1])

    def postword(self, words: list[Word]) -> Qualifier:
        return Qualifier(words[0])

    def contact(self, parts: list[Any]) -> Qualifier:
        return Qualifier(parts[2], parts[1])

    def phrase(self, parts: list[Any]) -> Phrase:
        phrase: Phrase = parts[-1]
        phrase.leads = parts[:-1]
        return phrase

    def possessed(self, parts: list[Any]) -> Phrase:
        phrase: Phrase = parts[-1]
        phrase.owner = parts[0] if len(parts) > 1 else None
        return phrase

    def nominal(self, words: list[Word]) -> Phrase:
        return Phrase(words[-1], words[:-1])


@cache
def _lark() -> Lark:
    return Lark(
        grammar_text("core"),
        start="text",
        parser="lalr",
        strict=True,
        lexer=_FedByHand,
        transformer=_Build(),
        maybe_placeholders=False,
    )


def parse(words: list[Word], text: str) -> list[Sentence]:
    parser = _lark().parse_interactive("")
    end = Word("", "", len(text.rstrip()) - 1, len(text.rstrip()), type="$END")
    tree: Any = None
    for at, word in enumerate([*words, end]):
        try:
            tree = parser.feed_token(cast(Token, word))
        except UnexpectedToken:
            raise _stuck(words[:at], word, text) from None
        word.used = word.used or word.type in _PUNCTUATION
    return cast(list[Sentence], tree)


def accepted_after(words: list[Word]) -> set[str]:
    """The terminals that may come after some words."""
    parser = _lark().parse_interactive("")
    for word in words:
        parser.feed_token(cast(Token, word))
    return {name for name in cast(Any, parser).choices() if name.isupper()}


def _stuck(read: list[Word], word: Word, text: str) -> Unreadable:
    wanted = sorted({_WANTED[name] for name in accepted_after(read) if name in _WANTED})
    help = f"{' or '.join(wanted)} could come here" if wanted else ""
    understood = text[read[0].start : read[-1].end] if read else ""
    understood = "\u2026" + understood[-40:] if len(understood) > 41 else understood
    if word.type == "$END" or word.cls == "stop":
        return Unreadable(word, f'the sentence stops short after "{understood}"', help)
    after = f'understood as far as "{understood}", but ' if read else ""
    return Unreadable(word, f'{after}"{text[word.start : word.end]}" does not fit here', help)
