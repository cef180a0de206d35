"""Clauses that say something happens: "an ally casts a Spell", "this Troop is attacked"."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import Word
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, with_argument
from cardwright.language.syntax.tree import Clause


def events_of(scope: Scope, clause: Clause) -> list[ex.Event]:
    """The events that a clause describes; several, if it has an "or"."""
    verb = clause.verb
    if verb is None:
        raise Unreadable(clause, f"{scope.quote(clause)} is not something that happens")
    for argument in clause.back:
        if argument.nouns and argument.nouns.is_choice and causes.is_mixed(argument.nouns):
            each = (replace(argument, nouns=as_list(cause)) for cause in argument.nouns.each())
            return [e for one in each for e in events_of(scope, with_argument(clause, argument, one))]
    if verb.form == "ing":
        clause = clause.without(clause.find_aux("be"))
    elif verb.form == "past" and not clause.subject and not clause.find_aux("be"):
        # "When attacked" is a passive.
        clause = replace(clause, aux=(*clause.aux, Word("aux", "be", verb.start, verb.end)))
    events, _ = scope.dialect.events.match(
        replace(scope, pure=True),
        clause,
        lambda part: isinstance(part, Word) and part.value in ("have", "would"),
    )
    return events
