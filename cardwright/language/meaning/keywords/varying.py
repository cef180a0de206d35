"""The N of an ability, a trigger or a condition, which may be an amount that is worked out in play."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects.node import Node
from cardwright.effects.rules import Bestow
from cardwright.effects.walk import field_names, rewrite, walk, with_field
from cardwright.language.lexing.words import Word
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.keywords import meanings
from cardwright.language.meaning.keywords.meanings import Meaning
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase
from cardwright.model.vocabulary import Keyword

_TRIALS = (61, 67)
"""A definition is read with each. If the two then differ, N is somewhere that holds only a plain number."""
_BLANK = ex.Value(-1)


def printed_amount(scope: Scope, word: Word) -> ex.Amount | None:
    """The number or the letter that a keyword is written with."""
    if not word.form.startswith("letter:"):
        return ex.Number(word.number) if word.form else None
    letter = Word("label", word.form.removeprefix("letter:"), word.start, word.end)
    amount, _ = numbers.printed_count(scope, Phrase(letter, (letter,)))
    if amount is None:
        raise Unreadable(
            word, f"{scope.quote(word)} doesn't say how much", f'add "where {letter.value} is …"'
        )
    return amount


def amount_of(scope: Scope, keyword: Keyword, word: Word) -> ex.Amount | None:
    meanings.check_numbered(scope, keyword, word)
    return printed_amount(scope, word)


def meaning_with(scope: Scope, keyword: Keyword, amount: ex.Amount | None, word: Word) -> Meaning:
    """Its abilities have variables of their own, and the amount keeps the card's."""
    if amount is None or isinstance(amount, ex.Number):
        found = meanings.meaning_of(scope, keyword, amount.value if amount else None, word)
        return replace(found, abilities=meanings.own_variables(scope, found.abilities)[0])
    found, other = (
        _filled(meanings.meaning_of(scope, keyword, trial, word), ex.Number(trial), _BLANK)
        for trial in _TRIALS
    )
    if found != other:
        message = f'the definition of "{keyword.stem}" has N where only a plain number can stand'
        raise Unreadable(word, message, f'write "{keyword.written(2)}"')
    passed_on = (rule for rule in walk(found.abilities) if isinstance(rule, Bestow) and rule.who != ex.This())
    if not isinstance(amount, ex.Value) and any(_BLANK in walk(rule) for rule in passed_on):
        message = f'"{keyword.stem}" passes its N on to other units, so that can\'t keep changing'
        raise Unreadable(word, message, f'write "{keyword.written(2)}"')
    abilities, renumbered = meanings.own_variables(scope, found.abilities)
    blank = ex.Value(renumbered.get(_BLANK.var, _BLANK.var))
    return _filled(replace(found, abilities=abilities), blank, amount)


def _filled(meaning: Meaning, old: ex.Amount, new: ex.Amount) -> Meaning:
    def fill(node: Node) -> Node:
        for name in field_names(node):
            held = getattr(node, name)
            is_there = held == old or (isinstance(held, tuple) and old in held)
            if is_there and _holds_amounts(node, name):
                items = tuple(new if item == old else item for item in held) if held != old else new
                node = with_field(node, name, items)
        return node

    abilities, events, condition = rewrite((meaning.abilities, meaning.events, meaning.condition), fill)
    return replace(meaning, abilities=abilities, events=events, condition=condition)


def _holds_amounts(node: Node, name: str) -> bool:
    """Whether the field's type lets it hold any amount."""
    return "Amount" in str(type(node).__annotations__[name])
