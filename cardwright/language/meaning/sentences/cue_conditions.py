"""Rewordings that move what only narrows a trigger, such as "on your turn", out to stand as its condition."""

from dataclasses import replace

from cardwright.language.lexing.words import NUMBER, Located, Word, adjective, det, noun, relative, stat
from cardwright.language.meaning.nouns import anaphora
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.meaning.sentences.ellipsis import counters_reached
from cardwright.language.syntax.rewriting import as_list, as_object, implied, with_argument, with_first
from cardwright.language.syntax.tree import Argument, Clause, Condition, Opening, Phrase, Qualifier


def with_last(cue: Cue, clause: Clause) -> Cue:
    return replace(cue, clauses=(*cue.clauses[:-1], clause))


def test_of(*clauses: Clause) -> Condition:
    return Condition(clauses, None, implied("sub", "if", clauses[0]))


def as_opening(cue: Cue, argument: Argument | None) -> Cue:
    if argument is None:
        return cue
    opening = Opening((Clause(front=(argument,), start=argument.start, end=argument.end),), None)
    return with_last(cue, cue.clauses[-1].without(argument)).asking(opening)


def is_so(subject: str, what: Phrase, where: Located) -> Condition:
    """ "If the event's amount is …", "if there are …"."""
    named = as_list(Phrase(implied("pronoun", subject, where)))
    be = implied("verb", "be", where)
    return test_of(Clause(named, verb=be, back=(as_object(what),), start=where.start, end=where.end))


def amount_is(bound: Word, *than: Qualifier) -> Condition:
    return is_so("event amount", Phrase(bound._replace(terminal="BARE"), qualifiers=than), bound)


def at_some_time(scope: Scope, cue: Cue) -> Cue:
    """ "On your turn", "during a Storm"."""

    def is_recurring(phrase: Phrase) -> bool:
        return phrase.head.value in ("turn", "storm") and not phrase.find(adjective("next") | det("this"))

    return as_opening(cue, cue.clauses[-1].find_after("on", "during", test=is_recurring))


def of_some_size(scope: Scope, cue: Cue) -> Cue:
    """ "Takes 3 or more damage" asks for the size of the hit."""
    clause = cue.clauses[-1]
    is_healing = clause.action == "heal" and clause.find_object(stat(scope.dialect.life))
    hit = is_healing or clause.find_object(noun("damage"))
    if not (hit and hit.nouns and (number := hit.nouns.first.find(NUMBER)) and number.form):
        return cue
    plain = with_first(hit, hit.nouns.first.without(number))
    return with_last(cue, with_argument(clause, hit, plain)).asking(amount_is(number))


def with_so_many(scope: Scope, cue: Cue) -> Cue:
    """ "When it has 3 or more Stone Counters" is asked whenever it gains some, or with "no", loses some."""
    clause = cue.clauses[-1]
    held = counters_reached(clause)
    if not (held and held.nouns and clause.subject and clause.verb):
        return cue
    phrase = held.nouns.one()
    number = phrase.find(NUMBER)
    is_falling = phrase.find(det("no")) or (number and (number.form.startswith("<") or not number.number))
    change = clause.verb._replace(value="lose" if is_falling else "gain")
    event = replace(with_argument(clause, held, with_first(held, Phrase(phrase.head))), verb=change)
    holder = clause.subject
    if not anaphora.is_pointing(holder.first):
        holder = as_list(Phrase(Word("pronoun", "it", clause.end, clause.end)))
    return with_last(cue, event).asking(test_of(replace(clause, subject=holder)))


def of_some_cost(scope: Scope, cue: Cue) -> Cue:
    """ "Casts a spell that costs 3 or more"."""
    clause = cue.clauses[-1]
    spell = clause.find_object(lambda phrase: phrase.head in noun("spell") and phrase.find(relative("cost")))
    price = clause.find_object(lambda p: p.find(NUMBER) and (p.head in NUMBER or p.head.value == "magic"))
    if not (spell and spell.nouns and price and price.nouns and (number := price.nouns.first.find(NUMBER))):
        return cue
    price.nouns.one().only(number)
    plain = with_first(spell, spell.nouns.first.without(relative("cost")))
    return with_last(cue, with_argument(clause.without(price), spell, plain)).asking(amount_is(number))


def and_then_is(scope: Scope, cue: Cue) -> Cue:
    """ "Is attacked and survives", which "survives an attack" is too."""
    *events, last = cue.clauses
    ordeal = last.find_object(stat("attack") | noun("damage"))
    if last.action == "survive" and not events and ordeal and ordeal.nouns:
        undergone = implied("verb", ordeal.nouns.one().only(det("a")).value, ordeal, "past")
        events = [Clause(last.subject, (Word("aux", "be"),), undergone, start=last.start, end=last.end)]
        last = replace(last.without(ordeal), join=Word("conj", "and"))
    is_state = last.action in ("survive", "have", "control") or (
        last.action == "be" and not last.find_object(adjective("unblocked"))
    )
    if not (events and last.joined_by == "and" and is_state):
        return cue
    if last.subject and last.subject is events[0].subject and not anaphora.is_pointing(last.subject.first):
        last = replace(last, subject=as_list(Phrase(Word("pronoun", "it", last.end, last.end))))
    return replace(cue, clauses=tuple(events)).asking(test_of(last))
