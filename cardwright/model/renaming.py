"""A built-in game in a designer's own `words`. Keys stay the game's own; all that is shown changes."""

import re
from collections.abc import Mapping
from typing import Any

from cardwright.model.definition import GameDefinition
from cardwright.model.rewording import capital, plural_of, reworded_text
from cardwright.model.spelling import plural, word_key
from cardwright.model.vocabulary import Keyword, Term

Words = Mapping[str, Term]
Data = dict[str, Any]

_LISTS = ("stats", "statuses", "keywords", "terms")
_TEXTS = ("reminder", "has", "until", "does", "when", "if")


def own_words(game: GameDefinition) -> dict[str, str]:
    """What `words` can rename: each word in lower case, and as the game writes it."""
    words = game.vocabulary
    found = {key: key for key in game.types} | {stat.key: stat.key for stat in words.stats}
    named: list[Keyword | Term] = [*words.keywords, *words.statuses, *words.terms]
    return found | {entry.key: entry.name for entry in named if entry.key not in found}


def needed_words(game: GameDefinition) -> set[str]:
    """Those that card files are written in. Any other can lose its name to a new word, and go."""
    return {*game.types, *game.fields}


def renamed(game: GameDefinition, words: Words) -> GameDefinition:
    """`game` is as it was written, with its blanks open."""
    if not words:
        return game
    words = _with_compounds(game, {k: _with_plural(t) if k in game.types else t for k, t in words.items()})
    naming, data = _Naming(words), game.to_json()
    for key, field in data["fields"].items():
        naming.field(key, field)
    for key, kind in data["types"].items():
        if key in words:
            many = capital(plural_of(words[key]))
            own = naming.still_free([kind["label"], plural(kind["label"])])
            kind |= {"label": capital(words[key].name), "plural": many, "aliases": [*words[key].forms, *own]}
    for key, zone in data["zones"].items():
        if key in words:
            zone["label"] = capital(words[key].name)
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


def _with_plural(term: Term) -> Term:
    """The commonest irregular plurals needn't be listed."""
    irregular = re.sub(r"(?<=[eo]l|ar|ea)f$|(?<=[Tt]hie)f$", "ves", term.name)
    irregular = re.sub(r"(?<![Hh]u)(?<![Ss]ha)(?<!lis)man$", "men", irregular)
    is_listed = irregular == term.name or plural_of(term) in term.forms
    return term if is_listed else term.model_copy(update={"forms": (irregular, *term.forms)})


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
            field |= {"label": capital(term.name), "short": field["short"] and short}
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
        name = capital(term.name) if entry["name"][0].isupper() else term.name
        own = self.still_free([entry["name"], *entry["forms"]])
        if "adjectives" not in entry:
            return entry | {"name": name, "id": key, "forms": [*term.forms, *own]}
        adjectives = [form for form in term.forms if form.endswith(("ed", "en"))] or [_participle(name)]
        forms = [form for form in term.forms if form not in adjectives]
        adjectives += self.still_free(entry["adjectives"])
        return entry | {"name": name, "id": key, "forms": [*forms, *own], "adjectives": adjectives}


def _participle(verb: str) -> str:
    if re.fullmatch(r"(?i)[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ed"
    return verb if verb.endswith("ed") else re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
