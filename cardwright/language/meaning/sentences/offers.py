"""What a player is offered: "you may", a price to pay, and a choice of options."""

from dataclasses import replace
from itertools import combinations
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, noun, post, pronoun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import flow, orders, repeating, scoping, sequels
from cardwright.language.meaning.sentences.statements import Menu, Parts, Priced
from cardwright.language.meaning.variables import CHOICES, variables_read, variables_set
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import as_list, copied, implied, joined, with_argument, with_clause
from cardwright.language.syntax.tree import Block, Clause, NounList, Part, Phrase, Subordinate

Picker = Literal["you", "opponent", "random"]
_SAYS_WHOSE = det("your", "this") | adjective("allied") | noun("enemy") | pronoun("it", "them", "this")


def optional(scope: Scope, body: Parts) -> None:
    clause = body[0].clause
    if (
        len(body) > 1
        and body[1].joined_by == "to"
        and scope.steps
        and not scope.would
        and sequels.says_instead(body[1:])
    ):
        optional(scope, body[:1])
        sequels.if_done(scope, body[1], (joined(body[1]), *body[2:]), succeeded=True)
        return
    by_player = clause.subject is not None and players.is_player(scope, clause.subject.first)
    player = roles.read_side(scope, clause.subject) if by_player else "you"
    if player == "both":
        raise Unreadable(clause, "only one player can be offered a choice at a time")
    inner = replace(scope, states="never").nested()
    rest = flow.read(inner, *scoping.first_orders(inner, body))
    first = len(inner.steps)
    flow.chain(inner, rest)
    match () if isinstance(body[0], Block) else inner.steps:
        case [st.Attempt(optional=False) as only]:
            scope.emit(replace(only, optional=True, player=player))
        case [st.If(condition, then, ())]:
            scope.emit(st.If(condition, (st.Attempt(then, optional=True, player=player),)))
        case _:
            steps = tuple(inner.steps)
            scope.emit(st.Attempt(steps[:first], steps[first:], optional=True, player=player))


def priced(scope: Scope, statement: Priced) -> None:
    scope = replace(scope, states="never")
    paying = scope.nested()
    orders.run(paying, statement.price)
    scope.discourse.sentence += 1
    scope.emit(st.Attempt(tuple(paying.steps), sequels.steps_of(scope, statement.body)))


def is_price(test: Subordinate) -> bool:
    """ "Unless you pay 2 magic"."""
    clause = test.clause
    pays = clause.action in ("spend", "discard", "recycle", "sacrifice") and not clause.aux and clause.subject
    is_present = clause.verb is not None and clause.verb.form != "past"
    return test.word.value == "unless" and bool(pays) and is_present and len(test.clauses) == 1


def unless_paid(scope: Scope, price: Clause, body: Parts) -> None:
    otherwise = list(sequels.steps_of(scope, body))
    while otherwise and isinstance(otherwise[0], CHOICES):
        scope.emit(otherwise.pop(0))
    payer, paying = roles.read_side(scope, price.subject), scope.nested()
    orders.perform(paying, price)
    scope.emit(st.Attempt(tuple(paying.steps), (), tuple(otherwise), True, payer))


def menu(scope: Scope, statement: Menu) -> None:
    clause, discourse = statement.head.clause, scope.discourse
    one, randomly = clause.find_object(NUMBER), clause.find_adverb("randomly", "random")
    is_random = randomly or (one and one.nouns and one.nouns.first.find(post("random")))
    if one and one.nouns:
        one.nouns.one().only(post("random"))
    clause.only(one, randomly, clause.duration, None if is_random else clause.subject)
    picker: Picker = (
        "random"
        if is_random
        else "opponent"
        if roles.read_side(scope, clause.subject) == "opponent"
        else "you"
    )
    scope = replace(scope, duration=times.duration(scope, clause.duration) or scope.duration, states="never")
    options = []
    for option in statement.options:
        if picker == "opponent":
            _check_doer(option[0].clause)
        earlier = len(discourse.mentions)
        discourse.sentence += 1
        options.append(sequels.steps_of(scope, (_as_options(option[0]), *option[1:])))
        shared = [
            discourse.referents[s].selector
            for part in option
            if (s := part.clause.shared) in discourse.referents
        ]
        own = {var for step in options[-1] for var in variables_set(step)} - variables_read(tuple(shared))
        discourse.close(own, earlier)
    if len(options) < 2 and not (options[0] and isinstance(options[0][-1], st.Modes)):
        raise Unreadable(
            statement.head, "this offers nothing to choose between", 'join the options with "or"'
        )
    if one and one.nouns and one.nouns.first.head.number == 2:
        if not 2 < len(options) <= 5:
            raise Unreadable(statement.head, "two can be chosen from three to five options")
        options = [first + second for first, second in combinations(options, 2)]
    scope.emit(st.Modes(tuple(options), picker))


def _as_options(part: Part) -> Part:
    """After "Choose one:", the commas of "+1 Attack, +1 Armor" are "or"."""
    clause = part.clause
    if clause.verb or not clause.front or not (nouns := clause.front[0].nouns):
        return part
    joins = tuple(word._replace(value="or") if word.value == "," else word for word in nouns.conjunctions)
    listed = replace(clause.front[0], nouns=replace(nouns, conjunctions=joins))
    return with_clause(part, with_argument(clause, clause.front[0], listed))


def _check_doer(clause: Clause) -> None:
    """After "Your opponent chooses:", a reader takes a bare "discard a card" for theirs."""
    phrases = [p for a in clause.arguments if a.nouns for member in a.nouns.members for p in member.phrases()]
    says_whose = any(phrase.head in _SAYS_WHOSE or phrase.find(_SAYS_WHOSE) for phrase in phrases)
    if clause.action in ("discard", "sacrifice", "take") and clause.subject is None and not says_whose:
        raise Unreadable(clause, "this doesn't say which player does it", 'start with "they" or "you"')


def alternatives(scope: Scope, written: tuple[Parts, ...]) -> None:
    first = written[0][0]
    if (both := first.clause.subject) and _is_each_player(both) and not first.clause.find_adverb("randomly"):
        # "Each player discards a card or takes 3 damage" is a choice for each.
        for player in (Word("pronoun", "you", both.start, both.end), implied("noun", "opponent", both)):
            alternatives(scope, _said_of(written, both, as_list(Phrase(player))))
        return
    randomly = first.clause.find_adverb("randomly")
    written = ((with_clause(first, first.clause.without(randomly)), *written[0][1:]), *written[1:])
    subjects = [part.clause.subject for option in written for part in option]
    # In "Your opponent discards a card or loses 2 magic", they pick.
    is_opponents = [bool(subject and subject.first.head in noun("opponent")) for subject in subjects]
    is_theirs = is_opponents[0] and all(
        subject and (subject.first.head in noun("opponent") or subject.first.find(det("their")))
        for subject in subjects
    )
    options = tuple(sequels.steps_of(replace(scope, states="never"), option) for option in written)
    picked = {ex.Fails(ex.Among(ex.Ref(var))) for step in options[0] for var in variables_set(step)}
    if not picked.isdisjoint(walk(options[1:])):
        message = '"other" is read as other than the first option\'s target, which is picked either way'
        scope.warn(written[1][0], "ambiguous", message, 'name the kind, as in "a non-Demon minion"')
    match options:
        case ((st.ChangeResource(mode="spend", player=payer),), other) if not isinstance(payer, ex.Owner):
            # In "pay 1 magic or discard this", a player who can't pay has no choice.
            scope.emit(st.Attempt(options[0], (), other, True, payer))
        case (_, _) if not randomly and (at := _price_among(written, options)) is not None:
            price = st.Attempt(options[at], (), repeating.afresh(scope, options[1 - at]))
            picker: Picker = "opponent" if is_opponents[at] else "you"
            scope.emit(st.Modes((*options[:at], (price,), *options[at + 1 :]), picker))
        case _:
            scope.emit(st.Modes(options, "random" if randomly else "opponent" if is_theirs else "you"))


def _price_among(written: tuple[Parts, ...], options: tuple[tuple[st.Step, ...], ...]) -> int | None:
    """In "sacrifice a minion or take 2 damage", a player with nothing to give takes the damage."""
    is_sure = [
        parts[0].clause.action in ("take", "lose")
        or any(isinstance(step, st.Destroy | st.Move) and step.what == ex.This() for step in steps)
        for parts, steps in zip(written, options, strict=True)
    ]
    for at, (price, *more) in enumerate(written):
        is_price = price.clause.action in ("sacrifice", "discard", "recycle") and not (more or is_sure[at])
        if is_price and is_sure[1 - at]:
            return at
    return None


def _is_each_player(subject: NounList) -> bool:
    phrase = subject.first
    is_plain = len(subject.members) == len(phrase.words) == 1 and not phrase.qualifiers
    return is_plain and phrase.head in noun("player") and phrase.find(det("each", "both", "all")) is not None


def _said_of(written: tuple[Parts, ...], old: NounList, new: NounList) -> tuple[Parts, ...]:
    def own(phrase: Phrase) -> Phrase:
        their = phrase.find(det("their")) if new.first.head in pronoun("you") else None
        words = tuple(word._replace(value="your") if word is their else word for word in phrase.words)
        return replace(phrase, words=words)

    def said(part: Part) -> Part:
        clause = copied(part.clause, own)
        return with_clause(part, replace(clause, subject=new) if part.clause.subject is old else clause)

    return tuple(tuple(map(said, option)) for option in written)
