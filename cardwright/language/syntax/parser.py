"""Runs the Lark grammar over tagged words, and builds the syntax tree."""

from functools import cache
from typing import Any, cast

from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Qualifier, Sentence, Word
from cardwright.language.tables import END, Parser, Refused

_PUNCTUATION = frozenset({"STOP", "COMMA", "LPAR", "RPAR", "LBRACKET", "RBRACKET", "POSSESSIVE"})
_WANTED = {
    "VERB": "a verb",
    "NOUN": "a noun",
    "STOP": "a full stop",
    "RPAR": "a closing bracket",
    "RBRACKET": "a closing bracket",
}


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
            and inner.is_noun("gem", "status", "weapon", "magic item", "marker", "damage")
        )
        or (
            link in ("attached to", "of", "on", "than", "other than")
            and value != "other than"
            and (link != "other than" or inner.find("det", "all") is not None)
            and inner.head.cls in ("noun", "tag")
            and not inner.is_noun("deck", "gem deck", "turn", "color", "type")
        )
        or (link == "of" and value == "other than" and phrase.is_noun("spell", "skill", "trait"))
        or (link == "in" and inner.is_noun("column") and value in ("opposing", "ahead"))
        or (
            link == "with"
            and inner.is_noun("troop", "ally", "one")
            and value in ("ahead", "behind", "in", "adjacent")
        )
    )
    return _host(inner, qualifier) if nests else phrase


class _Build:
    """A method for each rule of the grammar."""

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
def _parser() -> Parser:
    build = _Build()
    return Parser("core", {rule: getattr(build, rule) for rule in vars(_Build) if rule[0] != "_"})


def parse(words: list[Word], text: str) -> list[Sentence]:
    end = Word("", "", len(text.rstrip()) - 1, len(text.rstrip()), type=END)
    try:
        tree: list[Sentence] = _parser().parse([(word.type, word) for word in (*words, end)])
    except Refused as refusal:
        raise _stuck(words[: refusal.at], [*words, end][refusal.at], refusal.wanted, text) from None
    for word in words:
        if word.type in _PUNCTUATION:
            word.used = True
    return tree


def accepts(words: list[Word]) -> bool:
    """Whether a line may start with these words."""
    try:
        _parser().parse([(word.type, word) for word in words])
    except Refused:
        return False
    return True


def _stuck(read: list[Word], word: Word, accepted: set[str], text: str) -> Unreadable:
    wanted = sorted({_WANTED[name] for name in accepted if name in _WANTED})
    help = f"{' or '.join(wanted)} could come here" if wanted else ""
    understood = text[read[0].start : read[-1].end] if read else ""
    understood = "\u2026" + understood[-40:] if len(understood) > 41 else understood
    if word.type == END or word.cls == "stop":
        return Unreadable(word, f'the sentence stops short after "{understood}"', help)
    after = f'understood as far as "{understood}", but ' if read else ""
    return Unreadable(word, f'{after}"{text[word.start : word.end]}" does not fit here', help)
