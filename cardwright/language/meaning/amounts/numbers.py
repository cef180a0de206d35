"""The numbers that a phrase prints, "3", "4-8", "X", "that much", and the arithmetic on them."""

from __future__ import annotations

import re
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import LABEL, NUMBER, Located, Word, det, noun, predet, pronoun
from cardwright.language.meaning.amounts import measures, outcomes, scaling
from cardwright.language.meaning.discourse import ONE, Outcome
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase

FACTORS = predet("half", "2", "3")
"""Half, double and triple."""


def number_in(phrase: Phrase) -> Word | None:
    """The "3" of "3 damage", or the "2 of" of "2 of its Gems"."""
    return phrase.find(NUMBER) or phrase.find(predet("some"))


def of_number(word: Word, forms: tuple[str, ...] = ("", "+")) -> ex.Amount:
    if word.form not in forms:
        raise Unreadable(word, "a plain number is needed here")
    low = ex.Number(word.number)
    return low if word.high is None else ex.Between(low, ex.Number(word.high))


def constant(word: Word, forms: tuple[str, ...] = ("", "+")) -> ex.Number:
    found = of_number(word, forms)
    if not isinstance(found, ex.Number):
        raise Unreadable(word, "a single number is needed here, not a range")
    return found


def printed_count(
    scope: Scope, phrase: Phrase, forms: tuple[str, ...] = ("", "+")
) -> tuple[ex.Amount | None, Phrase]:
    """The number in a phrase: "3", "4-8", "that much", "half that many", "X"."""
    discourse = scope.discourse
    if word := number_in(phrase):
        found = of_number(word, forms)
    elif word := phrase.head if phrase.head in pronoun("that much") else phrase.find(det("that much")):
        found = outcomes.that_much(scope, word)
    elif (word := phrase.find(LABEL)) and word.value in discourse.definitions:
        found = _of_letter(scope, word.value)
    elif word and isinstance(labelled := discourse.labels.get(word.value), Outcome):
        found = ex.Value(labelled.var)
    else:
        return None, phrase
    return factored(scope, phrase, found), phrase.without(word, FACTORS)


def _check_whose(scope: Scope, phrase: Phrase, amount: ex.Amount) -> None:
    """In a sentence of its own, "that unit's attack" could be that of one that was given up earlier."""
    that = phrase.owner.find(det("that")) if phrase.owner else None
    gone = {step.what for step in scope.earlier_steps if isinstance(step, st.Destroy | st.Move)}
    if that and isinstance(amount, ex.Stat) and gone and amount.of not in gone:
        named = [m.things for m in scope.discourse.mentions if m.things.selector in gone | {amount.of}]
        if len({things.selector for things in named if things.kind == "unit" and not things.plural}) > 1:
            message = f"{scope.quote(that)} could mean more than one thing here"
            raise Unreadable(that, message, 'write, say, "the destroyed unit\'s"', "unclear-pronoun")


def _of_letter(scope: Scope, letter: str) -> ex.Amount:
    """One that several instructions use is taken down for the first, which may change what it counts."""
    notes, known = scope.discourse.noted.get(letter, ([], None))
    amends = any(part.clause.find_adverb("instead") for part in scope.sentence)
    if known and all(note in scope.earlier_steps for note in notes) and not amends:
        return known
    nouns, terms = scope.discourse.definitions[letter]
    base = measures.measure(scope, nouns)
    if scope.dialect.defaults.letters == "read once":
        _check_whose(scope, nouns.first, base)
    amount = scaling.scale(scope, terms).of(scope, base, nouns)
    uses = len(re.findall(rf"\b{letter}(?:/[+-]{letter})?\b", scope.line.text)) - 1
    is_state = scope.pure or scope.clause.action in ("have", "cost") or scope.clause.aux
    if uses < 2 or is_state or scope.dialect.defaults.letters != "read once":
        return amount
    start, amount = len(scope.steps), _taken_down(scope, amount)
    scope.discourse.noted[letter] = scope.steps[start:], amount
    return amount


def _taken_down(scope: Scope, amount: ex.Amount) -> ex.Amount:
    """Each term of a sum is noted by itself."""
    match amount:
        case ex.Number() | ex.Value():
            return amount
        case ex.Sum(terms):
            return ex.Sum(tuple(_taken_down(scope, term) for term in terms))
        case ex.Difference(whole, less):
            return ex.Difference(_taken_down(scope, whole), _taken_down(scope, less))
        case ex.Capped() | ex.Half() | ex.Times():
            return replace(amount, of=_taken_down(scope, amount.of))
    scope.emit(note := st.Note(scope.new_var(), amount))
    return ex.Value(note.var)


def quantity(scope: Scope, phrase: Phrase, most: ex.Amount | None = None) -> tuple[ex.Amount | None, Phrase]:
    """How much of a stat or a resource a phrase names: "3", "a", "all its", "up to 5"."""
    number = number_in(phrase)
    if number and number.form == "up to":
        return _chosen(scope, constant(number, ("up to",))), phrase.without(number)
    if most is not None and (word := phrase.find(det("any number"))):
        return _chosen(scope, most), phrase.without(word)
    found, rest = printed_count(scope, phrase)
    if found is not None:
        return found, rest.without(det("a"))
    if word := phrase.find(det("a", "another")):
        return None if phrase.head in noun("amount") else ONE, phrase.without(word)
    if word := phrase.find(det("all")) or phrase.find(predet("all")):
        return ex.Everything(), phrase.without(word)
    return None, phrase


def _chosen(scope: Scope, most: ex.Amount) -> ex.Amount:
    """It leaves no outcome: "that much" is what the verb really does with the number."""
    scope.emit(st.ChooseNumber(var := scope.new_var(), most))
    return ex.Value(var)


def says_as_much(scope: Scope, phrase: Phrase) -> bool:
    """ "Half as much" is a share of an earlier amount, where "half" alone is one of the thing named."""
    return any(scope.written(lead).lower().endswith(("much", "many")) for lead in phrase.leads)


def share(scope: Scope, phrase: Phrase, whole: ex.Amount) -> tuple[ex.Amount | None, Phrase]:
    """ "Half its Armor" or "double its Attack", once the verb knows whose that is."""
    if not phrase.find(FACTORS):
        return None, phrase
    if says_as_much(scope, phrase):
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say as much as what")
    if isinstance(whole, ex.Resource) and whole.player == "both":
        raise Unreadable(phrase, "each player's share is a different amount", "write a sentence for each")
    return factored(scope, phrase, whole), phrase.without(FACTORS, det("the"))


def factored(scope: Scope, phrase: Phrase, amount: ex.Amount) -> ex.Amount:
    """An amount under the `FACTORS` that open its phrase."""
    for word in reversed(phrase.leads):
        if word in predet("half"):
            amount = halved(scope, amount, word)
        elif word in FACTORS:
            amount = multiplied(int(word.value), amount, word)
    return amount


def halved(scope: Scope, amount: ex.Amount, word: Located) -> ex.Amount:
    if isinstance(amount, ex.Sum | ex.Per | ex.Capped | ex.Difference):
        raise Unreadable(word, "only a plain amount can be halved")
    return ex.Half(amount, rounding(scope, word))


def rounding(scope: Scope, word: Located) -> ex.Rounding:
    """Which way the text says that this word rounds; if it doesn't say, down, with a warning."""
    if word.start not in scope.line.roundings:
        message = "this doesn't say which way to round, so it rounds down"
        scope.warn(word, "missing-rounding", message, scope.dialect.notation.rounding_help)
    return scope.line.roundings.get(word.start, "down")


def multiplied(factor: int, amount: ex.Amount, where: Located) -> ex.Amount:
    if isinstance(amount, ex.Sum):
        return ex.Sum(tuple(multiplied(factor, term, where) for term in amount.terms))
    if isinstance(amount, ex.Per):
        return replace(amount, each=multiplied(factor, amount.each, where))
    if isinstance(amount, ex.Capped | ex.Everything | ex.Difference):
        raise Unreadable(where, "this amount can't be multiplied")
    return ex.Times(factor, amount)


def added(*amounts: ex.Amount) -> ex.Amount:
    terms = tuple(
        t for amount in amounts for t in (amount.terms if isinstance(amount, ex.Sum) else (amount,))
    )
    return terms[0] if len(terms) == 1 else ex.Sum(terms)
