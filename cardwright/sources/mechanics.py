"""Reads the keywords and statuses that a designer defines under `vocabulary`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.builtin import as_written
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import word_key
from cardwright.model.vocabulary import Keyword, Status, Term
from cardwright.sources import values as read
from cardwright.sources.abilities import rejoined
from cardwright.sources.keys import Spellings, read_keys, without_cuts
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.yaml_file import cut_short

Kind = Literal["keywords", "statuses"]
KINDS: tuple[Kind, ...] = ("keywords", "statuses")
_DEFINING = ("does", "has", "when", "if")
_KEYS = {
    "keywords": Spellings(["name", *_DEFINING, "forms", "reminder"]),
    "statuses": Spellings(["name", "polarity", "adjectives", "has", "lasts", "until", "forms", "reminder"]),
}
_POLARITIES = read.Choices((Term(name="negative"), Term(name="positive")), "polarity")
_LASTS = re.compile(r"(?:for )?(\w+) turns?|for good|permanently")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# How the built-in reminders tell of an end, which a project's `lasts` or `until` takes the place of.
_NEVER_ENDS = " It never wears off."
_ENDED_BY = re.compile(r"(?<=\.) [^.]* (?:ends it|puts it out|frees it|thaws it)\.$")
_BLANK = re.compile(r"\b(?:N|TARGET)\b")


@dataclass(frozen=True, slots=True)
class Written:
    """Where one definition stands in its file."""

    kind: Kind
    key: str
    name: Scalar
    texts: tuple[Scalar, ...]
    """A keyword's `texts`; or a status's `has` lines, and then its `until`."""
    first: int = 0
    """How many `has` lines stand before these, if a status keeps those that it had."""


def with_mechanics(
    definition: GameDefinition, given: Mapping[str, Node], written: list[Written], problems: list[Diagnostic]
) -> GameDefinition:
    """A faulty entry stays a known word, so that the cards that use it don't repeat its error."""
    for kind in reversed(KINDS):
        node = given.get(kind)
        entries: dict[str, Any] = {entry.key: entry for entry in getattr(definition.vocabulary, kind)}
        seen: set[str] = set()
        for item in _items(node, kind, problems) if node and not node.empty else ():
            try:
                fields = _fields(item, kind, problems) if isinstance(item, Map) else {"name": item}
                name = _name(item, fields)
                reader = _keyword if kind == "keywords" else _status
                entry, texts = reader(definition, name, fields, problems)
                entry = _keyed(entry, entries.values())
                _check_new(name, entry.key, seen)
            except DiagnosticError as error:
                problems += error.diagnostics
                continue
            if clash := _clash(definition, kind, name, _word(entry)):
                problems.append(clash)
                if isinstance(entry, Status):
                    continue
                entry, texts = Keyword(name=entry.name, id=entry.id), ()
            entries[entry.key] = entry
            has_lines = not isinstance(entry, Status) or _texts(fields, "has", [])
            written[:] = [
                *(w for w in written if (w.kind, w.key) != (kind, entry.key)),
                Written(kind, entry.key, name, texts, 0 if has_lines else len(entry.has)),
            ]
        vocabulary = definition.vocabulary.model_copy(update={kind: tuple(entries.values())})
        definition = definition.model_copy(update={"vocabulary": vocabulary})
    return _without_taken_forms(definition) if definition.words else definition


def _word(entry: Keyword | Term) -> str:
    return word_key(entry.stem if isinstance(entry, Keyword) else entry.name)


def _keyed(entry: Keyword | Status, known: Iterable[Keyword | Status]) -> Keyword | Status:
    """One of a known name takes that one's place. A name that `words` has set free is a new word's."""
    keys = {_word(other): other.id for other in known}
    if _word(entry) in keys:
        return entry.model_copy(update={"id": keys[_word(entry)]})
    return entry.model_copy(update={"id": f"own {entry.key}"}) if entry.key in keys.values() else entry


def _without_taken_forms(definition: GameDefinition) -> GameDefinition:
    """A renamed word answers to the game's own name until a designer's word takes that."""
    words = definition.vocabulary
    taken = {*map(_word, words.keywords), *map(_word, (*words.statuses, *words.tags))}
    lists = {
        kind: tuple(
            entry.model_copy(update={"forms": tuple(f for f in entry.forms if word_key(f) not in taken)})
            if entry.id
            else entry
            for entry in getattr(words, kind)
        )
        for kind in (*KINDS, "stats", "terms")
    }
    return definition.model_copy(update={"vocabulary": words.model_copy(update=lists)})


def _items(node: Node, kind: Kind, problems: list[Diagnostic]) -> list[Node]:
    if isinstance(node, Seq):
        return [item for item in node.items if not item.empty]
    example = (
        "{name: Fortify N, does: Gain N Armor.}"
        if kind == "keywords"
        else "{name: Petrify, polarity: negative}"
    )
    problems.append(
        node.fault("bad-value", f"`{kind}` must be a list", f'write each on a line such as "- {example}"')
    )
    return []


def _fields(item: Map, kind: Kind, problems: list[Diagnostic]) -> dict[str, Node]:
    """Less any text that a comma has cut short."""
    whole, cut = without_cuts(item, _KEYS[kind], problems)
    fields = read_keys(whole, _KEYS[kind], "a definition", problems)
    problems += filter(None, (cut_short(node) for node in fields.values() if isinstance(node, Scalar)))
    return {key: node for key, node in fields.items() if node not in cut or key in ("name", "polarity")}


def _name(item: Node, fields: Mapping[str, Node]) -> Scalar:
    if "name" not in fields or fields["name"].empty:
        raise DiagnosticError(item.fault("missing-field", 'this definition has no "name"', 'add "name"'))
    name = read.read_scalar(fields["name"], "name")
    if not re.match(r"(?!(?:N|TARGET)\b)[^\W\d_]", name.text.strip()):
        raise read.bad_value(name, "a name starts with a word", 'write it as in "Thorns N"')
    return name


def _check_new(name: Scalar, key: str, seen: set[str]) -> None:
    if key in seen:
        raise DiagnosticError(
            name.fault("duplicate-key", f"{quoted(name.text)} is defined twice", "keep one of them")
        )
    seen.add(key)


def _clash(definition: GameDefinition, kind: Kind, name: Scalar, word: str) -> Diagnostic | None:
    lists = {other: terms for other, terms in definition.vocabulary if other not in (kind, "terms", "words")}
    if definition.engine:
        # "Charge Counters" can be told from "Charge", but the game's own go without that noun.
        lists["counters"] = as_written(definition.engine).vocabulary.counters
    for other, terms in lists.items() if definition.engine else ():
        if any(_word(term) == word for term in terms):
            message = f"{quoted(name.text)} is one of the game's {other} already"
            rename = ", or rename that one under `words`" * (definition.adaptable and other != "tags")
            return name.fault("bad-value", message, f"choose another name{rename}")
    return None


def _texts(fields: Mapping[str, Node], key: str, problems: list[Diagnostic]) -> tuple[Scalar, ...]:
    node = fields.get(key)
    items = [] if node is None else [node]
    if isinstance(node, Seq) and key == "has":
        items = rejoined(node, problems) if node.flow else node.items
    try:
        return tuple(read.read_scalar(item, key).stripped() for item in items if not item.empty)
    except DiagnosticError as error:
        problems += error.diagnostics
        return ()


def _words(fields: Mapping[str, Node], key: str) -> tuple[str, ...]:
    return tuple(word.text for word in read.read_items(fields[key], key)) if key in fields else ()


def _keyword(
    definition: GameDefinition, name: Scalar, fields: Mapping[str, Node], problems: list[Diagnostic]
) -> tuple[Keyword, tuple[Scalar, ...]]:
    before = len(problems)
    reminder = "".join(text.text for text in _texts(fields, "reminder", problems))
    bare = Keyword(name=" ".join(name.text.split()), forms=_words(fields, "forms"), reminder=reminder)
    defined = {key: texts for key in _DEFINING if (texts := _texts(fields, key, problems))}
    known = next((k for k in definition.vocabulary.keywords if _word(k) == _word(bare)), None)
    if known and known.id:
        bare = bare.model_copy(update={"forms": tuple(dict.fromkeys(known.forms + bare.forms))})
    if known and not defined and known.texts[0] and fields.keys() & {"forms", "reminder"}:
        return known.model_copy(update={"forms": bare.forms, "reminder": reminder or known.reminder}), ()
    # A key that is misspelt, or a text that its commas have cut up, has had its error.
    is_told = len(problems) > before or any(
        p.is_error and p.place.line == name.place.line and p.place.file == name.place.file for p in problems
    )
    faults = [] if is_told else list(_faults(definition, bare, name, defined))
    if faults or is_told or not defined:
        problems += faults[:1]
        return bare, ()
    ((key, texts),) = defined.items()
    plain = tuple(definition.notation.plain(text.text) for text in texts)
    return bare.model_copy(
        update={"has": plain} if key == "has" else {key.replace("if", "if_"): plain[0]}
    ), texts


def _faults(
    definition: GameDefinition, keyword: Keyword, name: Scalar, defined: Mapping[str, tuple[Scalar, ...]]
) -> Iterator[Diagnostic]:
    keys = listed(f"`{key}`" for key in _DEFINING)
    if len(defined) > 1:
        yield [*defined.values()][1][0].fault(
            "bad-value", f"a keyword has just one of {keys}", "define two keywords"
        )
    if not defined and definition.engine:
        yield name.fault("missing-field", f"{quoted(name.text)} has no definition", f"add one of {keys}")
    blanks = _BLANK.findall(keyword.name)
    if len(blanks) > len(set(blanks)):
        yield name.fault("bad-value", "a name can hold N once, and TARGET once", "remove the second")
    if keyword.takes_target and defined and "does" not in defined:
        yield name.fault(
            "bad-value", "only a keyword that `does` something can have a TARGET", "remove TARGET"
        )
    texts = [text for each in defined.values() for text in each]
    for text in texts:
        for found in _BLANK.finditer(text.text):
            if found[0] not in blanks:
                help = f"name the keyword {quoted(f'{keyword.name} {found[0]}')}"
                yield text.part(*found.span()).fault(
                    "bad-value", f"{found[0]} is not in the keyword's name", help
                )
    for blank in blanks if texts else ():
        if not any(blank in _BLANK.findall(text.text) for text in texts):
            yield name.fault(
                "bad-value", f"the definition never uses {blank}", "use it, or take it out of the name"
            )


def _status(
    definition: GameDefinition, name: Scalar, fields: Mapping[str, Node], problems: list[Diagnostic]
) -> tuple[Status, tuple[Scalar, ...]]:
    """One with the name of the game's own keeps whatever it doesn't restate."""
    if _BLANK.search(name.text):
        help = "take it out of the name; for an amount that builds up, use a counter"
        problems.append(name.fault("bad-value", "only a keyword's name can hold N or TARGET", help))
        return Status(name=Keyword(name=name.text).stem, polarity="negative"), ()
    known = next((s for s in definition.vocabulary.statuses if word_key(s.name) == word_key(name.text)), None)
    status = known or Status(name=" ".join(name.text.split()), polarity="negative")
    has, until = _texts(fields, "has", problems), _texts(fields, "until", problems)
    plain = definition.notation.plain
    changes: dict[str, object] = {
        key: tuple(dict.fromkeys((*getattr(status, key), *_words(fields, key))))
        for key in ("forms", "adjectives")
    }
    if has:
        changes |= {
            "has": tuple(plain(text.text) for text in has),
            "reminder": " ".join(text.text for text in has),
        }
    if until:
        changes["until"] = plain(until[0].text)
    if reminder := _texts(fields, "reminder", problems):
        changes["reminder"] = reminder[0].text
    try:
        if "lasts" in fields:
            changes["lasts"] = _lasts(read.read_scalar(fields["lasts"], "lasts"))
        if "polarity" in fields:
            changes["polarity"] = _POLARITIES.one(fields["polarity"])
        elif known is None:
            help = 'add "polarity: negative" or "polarity: positive"'
            problems.append(name.fault("missing-field", f"{quoted(name.text)} has no polarity", help))
    except DiagnosticError as error:
        problems += error.diagnostics
    restated = status.model_copy(update=changes)
    if known and "reminder" not in changes and (known.lasts, known.until) != (restated.lasts, restated.until):
        restated = restated.model_copy(update={"reminder": _reminder_with_end(known, restated)})
    return restated, (*has, *until)


def _reminder_with_end(old: Status, new: Status) -> str:
    reminder = old.reminder.removesuffix(old.ending).rstrip()
    if old.lasts != new.lasts:
        reminder = reminder.removesuffix(_NEVER_ENDS)
    if old.until != new.until:
        reminder = _ENDED_BY.sub("", reminder)
    return f"{reminder} {new.ending}".strip()


def _lasts(written: Scalar) -> str:
    found = _LASTS.fullmatch(" ".join(written.text.lower().split()))
    if found and not found[1]:
        return "for good"
    turns = found and (_NUMBERS.index(found[1]) + 1 if found[1] in _NUMBERS else read.whole_number(found[1]))
    if not turns or not 0 < turns <= 1000:
        help = 'write "2 turns" or "for good"; what else ends it goes under `until`, as in "end of turn"'
        raise read.bad_value(written, f"{quoted(written.text)} is not how long a status lasts", help)
    return f"{turns} turn{'s' * (turns != 1)}"
