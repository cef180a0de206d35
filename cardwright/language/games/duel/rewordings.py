"""Orders that a duel's text says in its own way, as the plainer ones that they come to."""

import re
from collections.abc import Sequence

from cardwright.language.lexing.words import (
    KEYWORD,
    NAME,
    NUMBER,
    PAIR,
    adjective,
    det,
    noun,
    post,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.keywords import meanings
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import (
    as_list,
    implied,
    joined,
    with_argument,
    with_clause,
    with_clauses,
    with_first,
    with_verb,
)
from cardwright.language.syntax.tree import (
    Adverbial,
    Clause,
    Condition,
    Moment,
    Object,
    Opening,
    Order,
    Phrase,
    Prepositional,
    Qualifier,
    Sentence,
)

_LOOKS_BACK = re.compile(r"(?i)\b(it|its|they|their|them|that|those|any|you do|did|dies?|survives?|kills?)\b")
_AT_ONCE = ("return", "summon", "revive", "draw", "deal", "destroy", "add", "put", "heal", "die")


def _is_a_keyword(scope: Scope, clause: Clause) -> Clause:
    """ "Your leader is Hidden" is "… has Hidden"."""
    held = clause.find_object(KEYWORD) if clause.action == "be" and not clause.aux else None
    keyword = meanings.defined(scope, held.nouns.first.head) if held and held.nouns else None
    return with_verb(clause, "have") if keyword and keyword.has and clause.subject else clause


def _is_so(scope: Scope, clause: Clause) -> Clause:
    """Of a keyword that is a condition, "you have Zenith" is "you are …"."""
    held = clause.find_object(KEYWORD) if clause.action == "have" and clause.subject else None
    keyword = meanings.defined(scope, held.nouns.first.head) if held and held.nouns else None
    return with_verb(clause, "be") if keyword and keyword.if_ else clause


def _for_each_player(clause: Clause) -> Clause:
    """ "Destroy a random unit for each player" is for each of them to do."""
    each = clause.find_after("for each", test=noun("player"))
    if (
        not (each and each.nouns)
        or clause.subject
        or clause.action not in ("destroy", "equip", "draw", "gain")
    ):
        return clause
    if clause.action == "equip":
        return with_verb(clause, "summon")
    player = each.nouns.one()
    players = as_list(replace(player, words=(implied("det", "each", each), *player.words)))
    is_lost = clause.action == "destroy" and clause.find_object(noun("mana slot"))
    return replace(with_verb(clause, "lose") if is_lost else clause, subject=players).without(each)


def _at_most(clause: Clause) -> Clause:
    """ "Can only take 1 damage at a time" is "can't take more than 1 …"."""
    can, only = clause.find_aux("can"), clause.find_aux("only") or clause.find_adverb("only")
    hit = clause.find_object(noun("damage")) if clause.action == "take" and can and only else None
    if not (hit and hit.nouns and (number := hit.nouns.first.find(NUMBER))) or number.form:
        return clause
    words = tuple(word._replace(form=">") if word is number else word for word in hit.nouns.first.words)
    clause = with_argument(clause, hit, with_first(hit, replace(hit.nouns.first, words=words))).without(only)
    return replace(
        clause, aux=tuple(word._replace(value="can't") if word is can else word for word in clause.aux)
    )


def _next_turn(clause: Clause) -> Clause:
    """What is done at once "next turn" is done as your next turn starts."""
    is_at_once = clause.action in _AT_ONCE or (clause.action == "gain" and clause.find_object(stat("armor")))
    later = clause.duration if is_at_once and not clause.aux else None
    turn = later.nouns.one() if later and later.nouns and later.value in ("", "on") else None
    if not (later and turn and times.is_period(turn) and turn.find(adjective("next"))) or turn.owner:
        return clause
    if clause.subject and clause.subject.first.head not in pronoun() | noun("minion"):
        return clause
    yours = replace(turn, words=(implied("det", "your", turn), *turn.without(det("your")).words))
    start = Phrase(
        implied("noun", "start", turn), qualifiers=(Qualifier(implied("link", "of", turn), yours),)
    )
    return with_argument(clause, later, Moment(implied("prep", "at", later), as_list(start)))


def _opens_with_next_turn(sentence: Sentence) -> Sentence:
    """ "Next turn, draw a card" is "Draw a card next turn"."""
    if [*map(type, sentence.parts)] != [Opening, Order]:
        return sentence
    opening, order = sentence.parts
    whole = replace(order.clause, back=(*order.clause.back, *opening.clause.arguments))
    if order.clause.duration or (later := _next_turn(whole)) is whole:
        return sentence
    return replace(sentence, parts=(joined(with_clause(order, later)),))


def _twice_a_turn(clause: Clause) -> Clause:
    """In "can attack twice each turn", that is no limit on the ability."""
    may_attack = clause.action == "attack" and clause.find_aux("can", "may")
    limit = clause.find_adverb("limit") if may_attack else None
    if not (limit and limit.word and limit.word.form == "turn"):
        return clause
    return with_argument(clause, limit, replace(limit, word=limit.word._replace(value="times")))


def _casts(clause: Clause) -> Clause:
    """To cast a spell is to play it."""
    is_barred = (
        clause.action == "cast" and clause.find_aux("can't") and clause.find_object(noun("visitation"))
    )
    return with_verb(clause, "play") if is_barred else clause


def _any_of_that_name(clause: Clause) -> Clause:
    """ "If your Knight has …" asks about any that you have."""
    named = clause.subject.first if clause.subject and clause.action in ("have", "be") else None
    is_asked = clause.subject and clause.start < clause.subject.start
    if not (is_asked and named and named.head in NAME and named.find(det("your"))) or named.head.plural:
        return clause
    return replace(clause, subject=as_list(replace(named, words=(implied("det", "a", named), *named.words))))


def _one_at_random(clause: Clause) -> Clause:
    """In "gain Guard or Rush at random", that is said of the whole list."""
    goods = clause.find_object(KEYWORD) if clause.action == "gain" and not clause.subject else None
    if not (goods and goods.nouns and goods.nouns.is_choice):
        return clause
    *others, last = goods.nouns.members
    if not (random := last.find(post("random"))):
        return clause
    listed = replace(goods, nouns=replace(goods.nouns, members=(*others, last.without(random))))
    clause = with_argument(clause, goods, listed)
    return replace(clause, back=(*clause.back, Adverbial(implied("adverb", "randomly", random), None)))


def _you_win(clause: Clause) -> Clause:
    is_bare = clause.action == "win" and not clause.subject and clause.find_object(noun("game"))
    return replace(clause, subject=as_list(Phrase(implied("pronoun", "you", clause)))) if is_bare else clause


def _while_it_is_the_turn(sentences: Sequence[Sentence]) -> list[Sentence]:
    """With no trigger, "gain +2 attack during your turn" is a lasting state."""
    parts = sentences[0].parts if len(sentences) == 1 else ()
    is_timed = any(part.clause.find_after("during", test=noun("turn")) for part in parts)
    if not (is_timed and all(isinstance(part, Order | Opening) and not part.clause.moment for part in parts)):
        return list(sentences)
    return with_clauses(
        sentences, lambda clause: with_verb(clause, "have") if _gains_stats(clause) else clause
    )


def _gains_stats(clause: Clause) -> bool:
    return clause.action == "gain" and bool(clause.find_object(PAIR | KEYWORD | stat("attack", "health")))


def _under_one_condition(scope: Scope, sentence: Sentence) -> Sentence:
    """ "A and B if C" is "If C, A and B", unless C asks about what A or B has named."""
    *before, test = sentence.parts
    start = next((at for at, part in enumerate(before) if type(part) is Order), len(before))
    body = before[start:]
    if not (isinstance(test, Condition) and test.word.value == "if" and len(body) > 1) or test.joined_by:
        return sentence
    are_joined = all(type(part) is Order and part.joined_by == "and" for part in body[1:])
    said = scope.line.text[body[0].start : test.start]
    if not are_joined or re.search(r"(?i),|\binstead\b", said) or _LOOKS_BACK.search(scope.written(test)):
        return sentence
    first, comma = body[0], implied("conj", ",", test)
    opening = replace(with_clause(test, replace(test.clause, join=first.clause.join)), join=first.join)
    led = replace(with_clause(first, replace(first.clause, join=comma)), join=comma)
    return replace(sentence, parts=(*before[:start], opening, led, *body[1:]))


def _subtracts(clause: Clause) -> Clause:
    """ "Subtract 1 from damage to this unit" is "reduce damage to this unit by 1"."""
    size, hit = clause.find_object(NUMBER), clause.find_after("from", test=noun("damage"))
    if not (clause.action == "subtract" and size and hit):
        return clause
    rest = with_argument(with_verb(clause, "reduce").without(size), hit, Object(None, hit.nouns))
    return replace(rest, back=(*rest.back, Prepositional(implied("prep", "by", size), size.nouns)))


def before_the_blows(scope: Scope, clause: Clause) -> Clause:
    """That is when every answer to an attack comes."""
    is_in_fight = scope.events and all(event.kind == "attack" and not event.after for event in scope.events)
    is_done = is_in_fight and not clause.aux and clause.action != "attack"
    return clause.without(clause.find_adverb("first", "before blows")) if is_done else clause


def _shown_first(sentences: Sequence[Sentence]) -> list[Sentence]:
    """What decides an "instead" is revealed before the instruction that it may change."""
    found = list(sentences)
    for at in range(1, len(found) - 1):
        amends = any(part.clause.find_adverb("instead") for part in found[at + 1].parts)
        is_bare = all(len(each.parts) == 1 for each in found[at - 1 : at + 1])
        if amends and is_bare and found[at].parts[0].clause.action == "reveal":
            found[at - 1], found[at] = found[at], found[at - 1]
    return found


def plainer(scope: Scope, sentences: Sequence[Sentence]) -> list[Sentence]:
    is_spell = scope.line.bearer.type == "visitation"

    sentences = [_under_one_condition(scope, sentence) for sentence in sentences]
    sentences = sentences if is_spell else _while_it_is_the_turn(sentences)

    def reworded(clause: Clause) -> Clause:
        clause = _is_so(scope, _is_a_keyword(scope, clause))
        for reword in (
            _for_each_player,
            _at_most,
            _next_turn,
            _twice_a_turn,
            _casts,
            _one_at_random,
            _subtracts,
            _you_win,
            _any_of_that_name,
        ):
            clause = reword(clause)
        # What a spell's target "gets" is no lasting state.
        return with_verb(clause, "gain") if is_spell and clause.action == "get" else clause

    return with_clauses(_shown_first([*map(_opens_with_next_turn, sentences)]), reworded)
