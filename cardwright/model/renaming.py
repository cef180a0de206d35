"""A built-in game in a designer's own `words`. Keys stay the game's own; all that is shown changes."""

import re
from collections.abc import Mapping
from typing import Any

from cardwright.diagnostics.wording import a
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import plural, word_key
from cardwright.model.vocabulary import Term

Words = Mapping[str, Term]
Data = dict[str, Any]

_LISTS = ("stats", "statuses", "keywords", "terms")
_TEXTS = ("reminder", "has", "until", "does", "when", "if")
_ALSO_VERBS = ("attack", "cost")
"""A game's own texts mean the stat by these only after "its"."""
_PLURAL_ENDING = re.compile(r"(?:s|men|ice|eese|ren|ople|i|ae)$")


def own_words(game: GameDefinition) -> dict[str, str]:
    """What `words` can rename: each word in lower case, and as the game writes it."""
    words = game.vocabulary
    found = {key: key for key in game.types} | {stat.key: stat.key for stat in words.stats}
    return {e.key: e.name for e in (*words.keywords, *words.statuses, *words.terms)} | found


def needed_words(game: GameDefinition) -> set[str]:
    """Those that card files are written in. Any other can lose its name to a new word, and go."""
    return {*game.types, *game.fields}


def plural_of(term: Term) -> str:
    """An irregular one is among its forms."""
    forms = (form for form in term.forms if form[:1].lower() == term.name[:1].lower())
    return next((form for form in forms if _PLURAL_ENDING.search(form)), plural(term.name))


def renamed(game: GameDefinition, words: Words) -> GameDefinition:
    """`game` is as it was written, with its blanks open."""
    if not words:
        return game
    words = _with_compounds(game, words)
    naming, data = _Naming(words), game.to_json()
    for key, field in data["fields"].items():
        naming.field(key, field)
    for key, kind in data["types"].items():
        if key in words:
            many = _capital(plural_of(words[key]))
            own = naming.still_free([kind["label"], plural(kind["label"])])
            kind |= {"label": _capital(words[key].name), "plural": many, "aliases": [*words[key].forms, *own]}
    for key, zone in data["zones"].items():
        if key in words:
            zone["label"] = _capital(words[key].name)
    for switch in data["switches"].values():
        switch["about"] = reworded_text(switch["about"], words)
    # A cost that is called after what pays it changes on the card; in text, the word is the resource.
    resources = {word_key(words[t.key].name if t.key in words else t.name) for t in game.vocabulary.terms}
    costs = game.with_role("cost")
    spoken = {k: t for k, t in words.items() if k not in costs or word_key(t.name) not in resources}
    naming = _Naming(spoken)
    for kind in _LISTS:
        entries = zip(getattr(game.vocabulary, kind), data["vocabulary"][kind], strict=True)
        data["vocabulary"][kind] = [
            naming.entry(old.key, entry)
            for old, entry in entries
            if old.key in spoken or naming.still_free([old.name])
        ]
    return GameDefinition.model_validate(data | {"words": spoken})


def _with_compounds(game: GameDefinition, words: Words) -> dict[str, Term]:
    """With `mana: ember`, a mana slot is an ember slot."""
    terms = (term for term in game.vocabulary.terms if term.key not in words)
    compounds = {t.key: new for t in terms if (new := reworded_text(t.name, words)) != t.name}
    return {**words, **{key: Term(name=name) for key, name in compounds.items()}}


class _Naming:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._taken = {
            word_key(spelling)
            for term in words.values()
            for spelling in (term.name, plural_of(term), *term.forms)
        }

    def still_free(self, spellings: list[str]) -> list[str]:
        return [spelling for spelling in spellings if word_key(spelling) not in self._taken]

    def field(self, key: str, field: Data) -> None:
        follow = [reworded_text(alias, self._words) for alias in field["aliases"]]
        aliases = [
            *(new for new in follow if new not in field["aliases"]),
            *self.still_free(field["aliases"]),
        ]
        if term := self._words.get(key):
            aliases = [*term.forms, *self.still_free([field["label"]]), *aliases]
            short = term.name.upper() if len(term.name) <= 5 else term.name[:3].upper()
            field |= {"label": _capital(term.name), "short": field["short"] and short}
        field["aliases"] = aliases

    def entry(self, key: str, entry: Data) -> Data:
        for part in _TEXTS:
            if isinstance(text := entry.get(part), str):
                entry[part] = reworded_text(text, self._words)
            elif text:
                entry[part] = [reworded_text(line, self._words) for line in text]
        term = self._words.get(key)
        if term is None:
            return entry | {"forms": self.still_free(entry["forms"])}
        name = _capital(term.name) if entry["name"][0].isupper() else term.name
        own = self.still_free([entry["name"], *entry["forms"]])
        if "adjectives" not in entry:
            return entry | {"name": name, "id": key, "forms": [*term.forms, *own]}
        adjectives = [form for form in term.forms if form.endswith(("ed", "en"))] or [_participle(name)]
        forms = [form for form in term.forms if form not in adjectives]
        adjectives += self.still_free(entry["adjectives"])
        return entry | {"name": name, "id": key, "forms": [*forms, *own], "adjectives": adjectives}


def reworded_text(text: str, words: Words) -> str:
    """One of the game's own texts in the new words, with "a" and "an" to suit."""
    if not words:
        return text
    singles = {own: term.name for own, term in words.items()}
    spellings = {plural(own): plural_of(term) for own, term in words.items()} | singles
    pattern = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))

    def replaced(found: re.Match[str]) -> str:
        before, old = found[1] or "", found[2]
        if old.lower().removesuffix("s") in _ALSO_VERBS and before.lower() != "its ":
            return found[0]
        new = spellings[old.lower()]
        new = _capital(new) if old[0].isupper() else new
        if before.lower() in ("a ", "an "):
            return _capital(a(new)) if before[0].isupper() else a(new)
        return before + new

    return re.sub(rf"\b(an? |its )?({pattern})\b", replaced, text, flags=re.IGNORECASE)


def _capital(word: str) -> str:
    return word[:1].upper() + word[1:]


def _participle(verb: str) -> str:
    if re.fullmatch(r"(?i)[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ed"
    return verb if verb.endswith("ed") else re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
