"""Pronouns and missing subjects that look ahead, or across a trigger that comes last."""

from dataclasses import replace

from cardwright.language.lexing.words import NAME, NUMBER, Word, contact, det, noun, participle, pronoun
from cardwright.language.meaning.nouns import anaphora, kinds, players
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import as_list, with_argument, with_clause
from cardwright.language.syntax.tree import Clause, NounList, Order, Phrase, Subordinate

_ARRIVALS = ("play", "summon", "enter", "equip")
_THIRD_PERSON = pronoun("it", "he", "them")


def name_self_ahead(scope: Scope, parts: Parts) -> None:
    """ "If it is damaged, this minion gets +2/+0", "Any minion it damages is destroyed"."""
    main = next((part for part in parts if isinstance(part, Order)), None)
    if scope.discourse.mentions or main is None or main.clause.subject is None:
        return
    subject, opens_with_test = main.clause.subject.first, isinstance(parts[0], Subordinate)
    spoken = filter(None, (subject, subject.linked(contact())))
    is_own = any(phrase.head in pronoun("it") for phrase in spoken) or subject.find(det("its"))
    opening = parts[0].clause.subject if opens_with_test else None
    is_first = parts[0] is main or (opening and opening.first.head in pronoun("it"))
    is_alone = is_own and is_first and scope.this.kind == "unit" and scope.line.heading.prefix is None
    if is_alone or (opens_with_test and subject.find(det("this"))):
        scope.discourse.mention(scope.this, -1)


def resolved(scope: Scope, cue: Cue) -> Cue:
    """In "Enemies take 1 damage when they cast a Spell", the trigger's pronoun is the sentence's subject."""
    main = next((part for part in cue.body if isinstance(part, Order) and part.start < cue.start), None)
    if main and cue.clauses[0].subject is None and shares_subject(scope, main.clause, cue):
        they = as_list(Phrase(Word("pronoun", "them", cue.end, cue.end)))
        cue = replace(cue, clauses=tuple(_said_of(they, clause) for clause in cue.clauses))
    watched = cue.clauses[0].subject
    if main is None:
        if (
            watched
            and watched.first.head in pronoun("it")
            and not scope.discourse.mentions
            and scope.this.kind == "unit"
        ):
            # In "When it dies, …" nothing else has been named.
            scope.mention(scope.this, cue)
        return cue
    clause = main.clause
    if clause.subject is None and clause.verb and clause.verb.form == "s":
        _check_later_pronoun(scope, cue)
    if watched is None or watched.first.head not in _THIRD_PERSON:
        return cue
    if (
        clause.subject
        and watched.first.head in pronoun("it")
        and players.is_player(scope, clause.subject.first)
    ):
        # In "Your opponent takes this minion when it dies", "it" is no player.
        own = clause.find_object(lambda phrase: phrase.find(det("this")))
        if own:
            scope.mention(scope.this, clause)
        return cue
    if clause.subject:
        return _exchanged(cue, clause.subject, watched)
    named = [a for a in clause.back if a.nouns and kinds.is_thing(scope, a.nouns.first)]
    if len(named) == 1 and watched.first.head.value == "them":
        # "Web an enemy when they attack me".
        them = as_list(Phrase(watched.one().only()._replace(start=cue.end)))
        answer = with_clause(main, with_argument(clause, named[0], replace(named[0], nouns=them)))
        return replace(
            cue,
            clauses=(replace(cue.clauses[0], subject=named[0].nouns), *cue.clauses[1:]),
            body=tuple(answer if part is main else part for part in cue.body),
        )
    if not named:
        scope.mention(scope.me(clause), clause)
    return cue


def _exchanged(cue: Cue, named: NounList, pointer: NounList) -> Cue:
    def with_subject(clause: Clause, old: NounList, new: NounList) -> Clause:
        return replace(clause, subject=new) if clause.subject is old else clause

    return replace(
        cue,
        clauses=tuple(with_subject(clause, pointer, named) for clause in cue.clauses),
        body=tuple(with_clause(part, with_subject(part.clause, named, pointer)) for part in cue.body),
    )


def _said_of(they: NounList, clause: Clause) -> Clause:
    """ "Allies gain 1 Armor when attacked" is "… when they are attacked"."""
    if clause.subject:
        return clause
    is_passive = clause.verb and clause.verb.form == "past" and not clause.aux
    return replace(clause, subject=they, aux=(Word("aux", "be"),) if is_passive else clause.aux)


def shares_subject(scope: Scope, main: Clause, cue: Cue) -> bool:
    """Whether a trigger with no subject is about the sentence's, and not about this card."""
    action = "" if cue.moment else cue.clauses[0].action
    is_of_a_card = action in (*_ARRIVALS, "destroy", "die")
    objects = [argument.nouns.first for argument in main.back if argument.nouns and not argument.word]
    bare = [p for p in objects if p.head.plural and not (p.find(det() | NUMBER) or p.leads)]
    other = main.subject.first if main.subject else bare[0] if bare and is_of_a_card else None
    if other is None or not kinds.is_thing(scope, other) or other.head in pronoun() | NAME | noun("bearer"):
        return False
    if other.find(det("this") | participle("equip")) or (
        other.head in noun(scope.dialect.leader) and action in _ARRIVALS
    ):
        return False
    if is_of_a_card or cue.moment:
        message = f"{scope.quote(cue)} could be said of this card or of {scope.quote(other)}"
        raise Unreadable(cue, message, 'write "when this is …" or "when they are …"', "unclear-target")
    return True


def _check_later_pronoun(scope: Scope, cue: Cue) -> None:
    """In "Heals 2 whenever a minion dies, unless it took damage", "it" could be either."""
    watched, fighter = cue.clauses[0].subject, scope.dialect.printed(scope.dialect.fighter)
    for part in cue.body if watched and not anaphora.is_pointing(watched.first) else ():
        if part.start > cue.start and (it := part.clause.subject) and it.first.head in pronoun("it", "he"):
            message = f"{scope.quote(it)} could mean this card or the other unit"
            raise Unreadable(it, message, f'write "this {fighter}" or "that {fighter}"', "unclear-pronoun")
