"""Every word that a game's card text may use, with its possible meanings."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib import resources
from typing import NamedTuple, cast

from cardwright.language.lexing.lexemes import Lexeme
from cardwright.language.lexing.words import Sense, Word, WordClass
from cardwright.model.builtin import as_written
from cardwright.model.spelling import plurals, without_accents
from cardwright.model.vocabulary import Keyword, Status, Term, Vocabulary

_IRREGULAR = {
    "be": {"": "be am are", "s": "is", "past": "was were been", "ing": "being"},
    "become": {"past": "became"},
    "begin": {"past": "began begun"},
    "break": {"past": "broke broken"},
    "bring": {"past": "brought"},
    "cast": {"past": "cast"},
    "choose": {"past": "chose chosen"},
    "come": {"past": "came"},
    "deal": {"past": "dealt"},
    "die": {"ing": "dying"},
    "do": {"s": "does", "past": "done"},
    "draw": {"past": "drew drawn"},
    "fall": {"past": "fell fallen"},
    "fight": {"past": "fought"},
    "find": {"past": "found"},
    "forgo": {"s": "forgoes"},
    "get": {"past": "got"},
    "go": {"s": "goes", "past": "went gone"},
    "give": {"past": "gave given"},
    "have": {"s": "has", "past": "had"},
    "hit": {"past": "hit"},
    "hurt": {"past": "hurt"},
    "keep": {"past": "kept"},
    "leave": {"past": "left"},
    "lose": {"past": "lost"},
    "make": {"past": "made"},
    "pay": {"past": "paid"},
    "put": {"past": "put"},
    "send": {"past": "sent"},
    "set": {"past": "set"},
    "show": {"past": "showed shown"},
    "slay": {"past": "slew slain"},
    "spend": {"past": "spent"},
    "steal": {"past": "stole stolen"},
    "strike": {"past": "struck"},
    "take": {"past": "took taken"},
    "win": {"past": "won", "ing": "winning"},
}
_DOUBLES_ITS_END = {
    "control",
    "dispel",
    "drop",
    "unequip",
    "equip",
    "flip",
    "skip",
    "step",
    "stop",
    "strip",
    "swap",
    "transfer",
}
_NEVER_PLURAL = {"damage", "ap", "play", "heads", "tails", "healing", "die"}

_GRAMMAR = {"aux", "sub", "conj", "det", "predet", "pronoun", "prep", "link"}
_SPARE = {"mine", "max", "min", "double", "triple", "facing", "holding", "slot", "versus"}
"""Words of the grammar that are ordinary words too, and that cards can do without."""
_NEEDED_NOUNS = {"ally", "enemy", "unit", "target", "card", "opponent", "player", "hand", "deck", "turn"}
_NEEDED_NOUNS |= {"one", "damage", "spell", "ability", "skill", "weapon", "counter", "marker"}
_NEEDED_NOUNS |= {"troop", "hero", "gem", "skull gem", "gem deck", "column", "trait", "ap"}
_NEEDED_NOUNS |= {"minion", "god", "badass", "rogue", "combatant", "wild card", "visitation", "magic item"}

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")
PIECE = re.compile(r"'s\b|[^\W_]+(?:'(?!s\b)[^\W_]+)*|\S")


def pieces(spelling: str) -> tuple[str, ...]:
    """How a spelling is matched: in any case, and with a hyphen the same as a space."""
    if spelling.isascii() and spelling.replace(" ", "").isalpha():
        return tuple(spelling.lower().split())
    plain = without_accents(spelling.lower()).replace("\u2019", "'").replace("-", " ")
    return tuple(PIECE.findall(plain))


def expand(pattern: str) -> Iterator[str]:
    """Every spelling of a pattern with (a|b) alternatives."""
    inner = _ALTERNATIVES.search(pattern) if "(" in pattern else None
    if inner is None:
        yield " ".join(pattern.split())
        return
    for option in inner[1].split("|"):
        yield from expand(pattern[: inner.start()] + option + pattern[inner.end() :])


def _inflect(verb: str, doubles: bool = False) -> dict[str, str]:
    stem = verb + verb[-1] if doubles or verb in _DOUBLES_ITS_END else verb.removesuffix("e")
    if re.search("[^aeiou]y$", verb):
        regular = {"s": verb[:-1] + "ies", "past": verb[:-1] + "ied"}
    else:
        regular = {"s": verb + ("es" if verb.endswith(("s", "x", "sh", "ch")) else "s"), "past": stem + "ed"}
    return {"": verb, **regular, "ing": stem + "ing", **_IRREGULAR.get(verb, {})}


def inflections(word: str) -> dict[str, str]:
    """A designer's verb by its form, with the capitals that it was given."""
    lower = word.lower()
    forms = _inflect(lower, bool(re.fullmatch("[^aeiou]+[aeiou][bdgmnprt]", lower)))
    spelt = {form: words.split()[0] for form, words in forms.items() if words}
    return {
        f: "".join(a if a.lower() == b else b for a, b in zip(word.ljust(len(w)), w, strict=False))
        for f, w in spelt.items()
    }


def plural_of(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.lower().endswith(("s", "x", "tch", "hero")) else "s")


def _senses(cls: str, value: str, spelling: str) -> Iterator[tuple[str, Sense]]:
    if cls == "verb":
        first, _, rest = spelling.partition(" ")
        for form, words in _inflect(first).items():
            for word in words.split():
                yield f"{word} {rest}", Sense("verb", value, form)
    elif cls == "unused":
        yield spelling, Sense("", "")
    elif cls == "past":
        yield spelling, Sense("verb", value, "past")
    else:
        sense = Sense(cast(WordClass, cls), value)
        yield spelling, sense
        if cls in ("noun", "rarity") and (value not in _NEVER_PLURAL or spelling == "action point"):
            yield plural_of(spelling), Sense(sense.cls, value, "plural")


@cache
def _word_file(name: str) -> tuple[tuple[tuple[str, ...], Sense], ...]:
    text = resources.files("cardwright.grammar").joinpath(f"{name}.words").read_text(encoding="utf-8")
    found = []
    cls = ""
    for line in text.splitlines():
        if line.startswith("["):
            cls = line.strip("[]")
        elif line and not line.startswith("#") and not line.endswith(":"):
            value, _, patterns = line.partition(": ")
            for spelling in dict.fromkeys(itertools.chain(*map(expand, (patterns or value).split(", ")))):
                found += [(pieces(word), sense) for word, sense in _senses(cls, value, spelling)]
    return tuple(found)


def needed_as(engine: str, spelling: str) -> str | None:
    """What a word is, if card text can't do without it, so that no keyword or status may be spelt so."""
    wanted = pieces(spelling)
    for name in ("core", engine):
        for sense in (sense for key, sense in _word_file(name) if key == wanted):
            if sense.cls in _GRAMMAR and len(wanted) == 1 and wanted[0] not in _SPARE:
                return "a word of the grammar"
            is_proper = wanted in (pieces(sense.value), pieces(plural_of(sense.value)))
            if sense.cls == "noun" and is_proper and sense.value in _NEEDED_NOUNS:
                return "one of the game's nouns"
    return None


def _term_senses(cls: WordClass, term: Term) -> Iterator[tuple[str, Sense]]:
    irregular_plural = re.compile("(ves|ies|ches)$")
    for spelling in (term.name, *term.forms):
        is_plural = spelling != term.name and irregular_plural.search(spelling)
        yield spelling, Sense(cls, term.key, "plural" if is_plural else "")
        if cls in ("tag", "counter", "stat", "status"):
            for plural in plurals(spelling):
                yield plural, Sense(cls, term.key, "plural")
        if cls == "counter":
            for noun in ("counter", "token"):
                yield f"{spelling} {noun}", Sense(cls, term.key)
                yield f"{spelling} {noun}s", Sense(cls, term.key, "plural")
        if cls == "stat":
            for points in ("point of {}", "points of {}", "{} point", "{} points"):
                yield points.format(spelling), Sense(cls, term.key)


def _status_senses(status: Status) -> Iterator[tuple[str, Sense]]:
    yield from _term_senses("status", status)
    for spelling in (status.name, *status.forms):
        yield spelling, Sense("verb", f"status:{status.key}")
        for form in dict.fromkeys((spelling + "s", _inflect(spelling)["s"])):
            yield form, Sense("verb", f"status:{status.key}", "s")
    for adjective in status.adjectives or (_inflect(status.name)["past"], inflections(status.name)["past"]):
        yield adjective, Sense("afflicted", status.key)


def _any_senses(cls: WordClass, term: Term) -> Iterator[tuple[str, Sense]]:
    return _status_senses(term) if isinstance(term, Status) else _term_senses(cls, term)


def _vocabulary_senses(vocabulary: Vocabulary) -> Iterator[tuple[str, Sense]]:
    for cls, terms in terms_by_class(vocabulary).items():
        for term in terms:
            yield from _any_senses(cls, term)


def terms_by_class(vocabulary: Vocabulary) -> dict[WordClass, tuple[Term, ...]]:
    return {
        "stat": vocabulary.stats,
        "status": vocabulary.statuses,
        "color": vocabulary.colors,
        "tag": vocabulary.tags,
        "kingdom": vocabulary.kingdoms,
        "counter": vocabulary.counters,
        "material": vocabulary.materials,
    }


def form_of(verb: str) -> str:
    """Of a form that a designer lists, which is most often an irregular past."""
    return "ing" if verb.endswith("ing") else "s" if verb.endswith("s") else "past"


def _respelt(term: Term, senses: Iterable[Sense]) -> Iterator[tuple[str, Sense]]:
    """The senses of one of the game's words, under the name that a designer has given it."""
    for sense in senses:
        for spelling in (term.name, *term.forms):
            if sense.cls == "verb":
                forms = inflections(spelling.partition(" ")[0]).items()
                rest = spelling.removeprefix(spelling.partition(" ")[0])
                yield from ((word + rest, sense._replace(form=form)) for form, word in forms)
                continue
            is_plural = spelling != term.name and (spelling.endswith(("s", "men")) or spelling[-1:] == "i")
            yield spelling, sense._replace(form="plural" * is_plural)
            for plural in () if is_plural else dict.fromkeys((plural_of(spelling), *plurals(spelling))):
                yield plural, sense._replace(form="plural")


class Passes(NamedTuple):
    """A game's own steps in lexing."""

    lexemes: tuple[Callable[[Sequence[Lexeme], str, "Lexicon"], list[Lexeme]], ...] = ()
    """On what the scanner has found in a text."""
    words: tuple[Callable[[Sequence[Word]], list[Word]], ...] = ()
    """Once each word has its sense, and before the shared ones."""


class Lexicon:
    def __init__(
        self,
        engine: str,
        vocabulary: Vocabulary,
        renamed: Mapping[str, Term] | None = None,
        more: Sequence[tuple[str, Sense]] = (),
        passes: Passes = Passes(),  # noqa: B008 (it can't change)
    ) -> None:
        """`renamed` is a definition's `words`, and `more` the spellings that its fields bring."""
        self.passes = passes
        self.senses: dict[tuple[str, ...], dict[WordClass, Sense]] = {}
        """A spelling's meanings, by class."""
        self.longest: dict[str, int] = {}
        """The most pieces of any spelling that starts with a piece."""
        self.first_pairs: set[tuple[str, ...]] = set()
        """How the spellings of several pieces start."""
        self.printed: dict[tuple[str, str], str] = {
            (cls, term.key): term.name for cls, terms in terms_by_class(vocabulary).items() for term in terms
        }
        self.polarity = {status.key: status.polarity for status in vocabulary.statuses}
        self.in_card_text = {status.key for status in vocabulary.statuses if status.has}
        """The statuses that may deal damage."""
        self.adjectives = {s.key: s.adjectives[0] for s in vocabulary.statuses if s.adjectives}
        for name in ("core", *["statuses"] * bool(vocabulary.statuses), engine):
            for key, sense in _word_file(name):
                if sense.cls:
                    self._add(key, sense)
                else:
                    self.senses.pop(key, None)
        usual = {status.key for status in as_written(engine).vocabulary.statuses}
        for status in vocabulary.statuses:
            # A designer's word takes the place of whatever else was spelt so.
            is_own = status.key not in usual and not needed_as(engine, status.name)
            for spelling, _ in _status_senses(status) if is_own else ():
                self.senses.pop(pieces(spelling), None)
        for spelling, sense in (*_vocabulary_senses(vocabulary), *more):
            self._add(pieces(spelling), sense)
        for spelling, sense in more:
            self.printed.setdefault((sense.cls, sense.value), spelling)
        self._rename(vocabulary, renamed or {})
        # A faction keeps a name that a new word shares, since what follows tells the two apart.
        for spelling, sense in (pair for pair in more if pair[1].cls == "kingdom"):
            self._add(pieces(spelling), sense)
        taken = {key for _, key in self.printed}
        self.misnamed = [
            k for k in vocabulary.keywords if needed_as(engine, k.stem) or (k.key in taken and not k.texts[0])
        ]
        """The keywords that can't have their names, which stay the game's words."""
        self.keywords = {k.key: k for k in vocabulary.keywords if k not in self.misnamed}
        self.displaced = {
            key: verb
            for key in self.keywords
            if (verb := self.senses.get(pieces(self.keywords[key].stem), {}).get("verb"))
        }
        """By keyword, the game's verb that is spelt the same."""
        self.reminders = [(name, s.reminder) for s in vocabulary.statuses for name in (s.name, *s.adjectives)]
        """Each name after which brackets may hold this text."""
        for keyword in self.keywords.values():
            self._add_keyword(keyword)
        for keyword in self.keywords.values():
            if keyword.id and pieces(keyword.id) not in self.senses:
                self._add(pieces(keyword.id), Sense("keyword", keyword.key))

    def _rename(self, vocabulary: Vocabulary, renamed: Mapping[str, Term]) -> None:
        """A new name takes the place of whatever else was spelt so, and the old one stays if it is free."""
        new: list[tuple[str, Sense]] = []
        # To rename the stat "attack" leaves the verb alone.
        stats = (pieces(spelling) for s in vocabulary.stats for spelling in (s.key, *plurals(s.key)))
        verbs = {key: verb for key in stats if (verb := self.senses.get(key, {}).get("verb"))}
        for cls, terms in terms_by_class(vocabulary).items():
            for term in (term for term in terms if term.id):
                former = list(_any_senses(cls, term.model_copy(update={"name": term.id, "forms": ()})))
                # The old name is among its forms, and may be a verb as well: "attack", "cost".
                kept = {pieces(spelling) for spelling, _ in former}
                new += [pair for pair in _any_senses(cls, term) if pieces(pair[0]) not in kept]
                for spelling, sense in former:
                    self._add(pieces(spelling), sense)
        listed = {key for _, key in self.printed} | {keyword.key for keyword in vocabulary.keywords}
        for own, term in renamed.items():
            senses = self.senses.get(pieces(own), {})
            if own not in listed and (old := senses.get("noun") or senses.get("verb")):
                new += _respelt(term, [old])
                self.printed[old.cls, old.value] = term.name
        self.renamed = {pieces(spelling) for spelling, _ in new}
        """The spellings that `words` brings."""
        for spelling, _ in new:
            self.senses.pop(pieces(spelling), None)
        for key, verb in verbs.items():
            self._add(key, verb)
        for spelling, sense in new:
            self._add(pieces(spelling), sense)

    def _add_keyword(self, keyword: Keyword) -> None:
        """A designer's word takes the place of whatever else was spelt so."""
        self.printed["keyword", keyword.key] = keyword.stem
        self.reminders += [
            (keyword.stem, text) for text in (keyword.reminder_text(), " ".join(keyword.texts))
        ]
        verb = f"keyword:{keyword.key}"
        spellings: list[tuple[str, Sense | None]] = (
            [*_senses("verb", verb, keyword.stem.lower())] if keyword.does else [(keyword.stem, None)]
        )
        first, space, rest = keyword.stem.lower().partition(" ")
        for tense, word in inflections(first).items() if keyword.does else ():
            spellings.append((word + space + rest, Sense("verb", verb, tense)))
        for form in keyword.forms:
            spellings.append((form, Sense("verb", verb, form_of(form)) if keyword.does else None))
        for spelling, sense in spellings:
            self.senses.pop(pieces(spelling), None)
            for each in filter(None, (Sense("keyword", keyword.key), sense)):
                self._add(pieces(spelling), each)

    def _add(self, key: tuple[str, ...], sense: Sense) -> None:
        if key:
            self.senses.setdefault(key, {}).setdefault(sense.cls, sense)
            self.longest[key[0]] = max(self.longest.get(key[0], 0), len(key))
            if len(key) > 1:
                self.first_pairs.add(key[:2])

    def words(self) -> set[str]:
        """Every single word, alone or in a fixed phrase."""
        return {piece for key in self.senses for piece in key if piece.isalpha() or "'" in piece[1:]}
