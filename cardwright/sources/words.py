"""Reads `words`: a designer's names for a built-in game's card types, stats and keywords."""

import re
from collections.abc import Sequence

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.card_fields import ADDED_FIELDS, COMMON_FIELDS
from cardwright.model.definition import GameDefinition
from cardwright.model.renaming import needed_words, own_words
from cardwright.model.spelling import plural, word_key
from cardwright.model.vocabulary import Term
from cardwright.sources import values as read
from cardwright.sources.keys import Spellings, as_map, match_keys, read_keys
from cardwright.sources.nodes import Map, Node, Scalar

_KEYS = Spellings(["name", "forms"])
_PLAIN = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,3}")
_BLANK = re.compile(r"\b(?:N|TARGET)\b")


def read_renames(
    nodes: Sequence[Node], game: GameDefinition | None, problems: list[Diagnostic]
) -> dict[str, Term]:
    """`game` is the built-in one. A later mapping renames again, and keeps the earlier name as a form."""
    given = [node for node in nodes if not (node.empty or (isinstance(node, Map) and not node.pairs))]
    if game is None or not game.adaptable:
        help = 'a game that says "extends: duel" can; words for proofreading go under `vocabulary.words`'
        problems += (node.fault("bad-value", "this game has no words to rename", help) for node in given)
        return {}
    own = own_words(game)
    keys = Spellings({name: (plural(name),) for name in own.values()})
    written: dict[str, list[Scalar]] = {}
    for node in given:
        known, unknown = match_keys(as_map(node, "`words`", problems), keys, problems)
        problems += (_unknown(key, value, keys) for key, value in unknown)
        for name, (key, value) in known.items():
            try:
                written[name.lower()] = _spellings(key, value, problems) + written.get(name.lower(), [])
            except DiagnosticError as error:
                problems += error.diagnostics
    # One that is left out gives its own name back, which another may have taken.
    while clashes := _clashes(written, game):
        problems += clashes.values()
        written = {key: spellings for key, spellings in written.items() if key not in clashes}
    return {
        key: Term(name=_text(name), forms=tuple(dict.fromkeys(map(_text, forms))))
        for key, (name, *forms) in written.items()
    }


def _unknown(key: Scalar, value: Node, keys: Spellings) -> Diagnostic:
    message = f"{quoted(key.text)} is not a word that can be renamed"
    if isinstance(value, Scalar) and (meant := keys.find(value.text)):
        return key.fault("unknown-field", message, f'put the game\'s word first: "{meant}: {key.text}"')
    help = f"use {listed(keys.words, most=40)}; a new keyword goes under `vocabulary.keywords`"
    return keys.unknown(key, "unknown-field", message, help)


def _text(spelling: Scalar) -> str:
    return " ".join(spelling.text.split())


def _spellings(key: Scalar, node: Node, problems: list[Diagnostic]) -> list[Scalar]:
    """The name, and then its forms."""
    parts = read_keys(node, _KEYS, "a word", problems) if isinstance(node, Map) else {"name": node}
    if "name" not in parts or parts["name"].empty:
        help = "give one word, or {name: ..., forms: [...]}"
        raise DiagnosticError(key.fault("missing-field", f"{quoted(key.text)} is given no new name", help))
    forms = read.read_items(parts["forms"], "forms") if "forms" in parts else []
    found = [read.read_scalar(parts["name"], "a new name"), *forms]
    for spelling in found:
        if len(spelling.text) > 60 or not _PLAIN.fullmatch(_text(spelling)) or _BLANK.search(spelling.text):
            help = "use one to four words, in letters alone; other spellings go in {name: ..., forms: [...]}"
            raise read.bad_value(spelling, f"{quoted(spelling.text)} can't be a name", help)
    return found


def _plain_words(game: GameDefinition) -> set[str]:
    """Those that the game's keywords are defined in, and that can't be renamed to make way."""
    texts = " ".join(text for keyword in game.vocabulary.keywords for text in keyword.texts)
    words = {re.sub("ies$", "y", word) for word in re.findall("[a-z]+", texts.lower())}
    return words - {form for own in own_words(game) for form in (own, plural(own))}


def _clashes(written: dict[str, list[Scalar]], game: GameDefinition) -> dict[str, Diagnostic]:
    """No spelling may stand for two things. Only a cost may share the name of what pays it."""
    holders = {word_key(key): key for key in needed_words(game) if key not in written}
    resources = {term.key for term in game.vocabulary.terms} - needed_words(game)
    costs = game.with_role("cost").keys()
    on_every_card = set(map(word_key, (*COMMON_FIELDS, *ADDED_FIELDS)))
    keywords, needed = {keyword.key for keyword in game.vocabulary.keywords}, _plain_words(game)
    found = {}
    for key, spellings in written.items():
        for spelling in spellings:
            holder, word = holders.setdefault(word_key(spelling.text), key), quoted(spelling.text)
            if key in game.fields and word_key(spelling.text) in on_every_card:
                found[key] = spelling.fault(
                    "bad-value", f"every card has {word} already", "choose another name"
                )
            elif key not in keywords and word_key(spelling.text) in needed:
                message = f"card text needs {word} in its usual sense"
                found[key] = spelling.fault("bad-value", message, "choose another name")
            elif holder != key and not ({holder, key} & costs and {holder, key} & resources):
                message = f"{word} would stand for both {quoted(holder)} and {quoted(key)}"
                help = f"choose another name, or give {quoted(holder)} a name of its own"
                found[key] = spelling.fault("bad-value", message, help)
    return found
