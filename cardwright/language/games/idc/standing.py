"""Sentences that state a rule in the words of an instruction: "Increases the bearer's attack by 2"."""

from cardwright.effects.steps import THIS_TURN
from cardwright.language.lexing.words import NUMBER, contact, det, done, noun, pronoun, stat
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax import tree
from cardwright.language.syntax.rewriting import as_list, as_object, implied, with_argument, with_verb
from cardwright.language.syntax.tree import Clause, Phrase, Prepositional, Qualifier

_CARD = noun("card", "minion", "combatant", "rogue", "badass", "wild card", "visitation", "magic item")
_LIKE_AN_INCOME = 3
"""Less magic than this a round is plainly a bonus."""


def raised(scope: Scope, clause: Clause) -> Clause | None:
    """ "Its attack is increased by 2" is "It gets +2 attack"."""
    by = clause.find_after("boosted by" if clause.action == "be" else "by", test=NUMBER)
    is_passive = clause.action == "be" or clause.find_aux("be")
    changed = None if is_passive else clause.find_object(stat())
    named = clause.subject if is_passive else changed and changed.nouns
    if not (by and by.nouns and named and clause.verb) or scope.line.heading.states == "never":
        return None
    if named.first.head not in stat() or not (is_passive or (clause.verb.form == "s" and not clause.subject)):
        return None
    stat_named, number = named.one(), by.nouns.one().only()
    if stat_named.owner is None or number.form or stat_named.head.plural:
        return None
    sign = number._replace(form="-" if clause.action == "reduce" else "+", terminal="NUMBER")
    bonus = as_object(Phrase(stat_named.only(stat_named.owner), (sign,)))
    rest = with_argument(clause.without(changed, clause.find_aux("be")), by, bonus)
    return replace(with_verb(rest, "get"), subject=as_list(stat_named.owner))


def doubled(scope: Scope, clause: Clause) -> None:
    is_said_of_item = scope.is_equipment and not clause.subject and clause.verb and clause.verb.form == "s"
    if (
        is_said_of_item
        and scope.line.heading.prefix is None
        and clause.find_object(stat())
        and not clause.duration
    ):
        message = "a stat can't be doubled as a lasting state, so this happens once, as the item is played"
        scope.warn(clause, "ambiguous", message, 'write, say, "The bearer deals double damage"')


def doomed(scope: Scope, clause: Clause) -> Clause | None:
    """A minion that is damaged and "dies at the end of the turn" dies when all do."""
    moment, subject = clause.moment, clause.subject
    if not (moment and moment.nouns and subject and times.is_edge(moment.nouns.first)):
        return None
    *others, last = subject.members
    hit = last.qualifier(done("damage") | contact("damage"))
    edge, period = times.edge_and_period(moment.nouns.one())
    if hit is None or hit.word.number or edge != "end" or period.head not in noun("turn"):
        return None
    period.only(det("the", "that"))
    rest = clause.without(moment)
    if hit.phrase is None:
        return rest
    wounded = replace(
        last,
        qualifiers=tuple(Qualifier(q.word._replace(cls="done")) if q is hit else q for q in last.qualifiers),
    )
    by = Prepositional(implied("prep", "by", hit), as_list(hit.phrase))
    return replace(rest, subject=replace(subject, members=(*others, wounded)), front=(by, *rest.front))


def one_more(scope: Scope, clause: Clause) -> Clause | None:
    """ "Draw two cards each turn instead of one" is "Draw one more card each turn".

    What you "may play" each turn is all that you may, with or without "instead of one".
    """
    usual, cards = clause.find_after("instead of", test=NUMBER), clause.find_object(_CARD)
    if not (cards and cards.nouns and clause.moment):
        return None
    if usual and usual.nouns:
        one = usual.nouns.one().only()
        if (one.number, one.form) != (1, ""):
            return None
    elif not _is_allowance(clause, cards.nouns.first):
        return _perhaps_in_all(scope, clause, cards.nouns.first)
    phrase = cards.nouns.one()
    total = phrase.find(NUMBER)
    if total is None or total.number < 2 or total.form not in ("", "up to"):
        return None
    phrase.only(total)
    more = (total._replace(number=total.number - 1, form=""), implied("adjective", "more", total))
    return with_argument(clause.without(usual), cards, as_object(replace(phrase, words=more)))


def _perhaps_in_all(scope: Scope, clause: Clause, cards: Phrase) -> Clause | None:
    """ "Draw two cards each turn" could count the usual one."""
    size, each = cards.find(NUMBER), clause.moment.nouns if clause.moment else None
    is_several = size is not None and size.number > 1 and len(cards.words) == 1
    if clause.action == "draw" and is_several and each and times.is_period(each.first):
        message = "this is read as on top of the usual draw, and not in its place"
        scope.warn(clause, "ambiguous", message, 'write "extra cards", or add "instead of one"')
    return None


def _is_allowance(clause: Clause, cards: Phrase) -> bool:
    each = clause.moment.nouns.first if clause.moment and clause.moment.nouns else None
    is_plain = len(cards.words) == 1 and not cards.qualifiers and len(clause.back) <= 2
    may = clause.action == "play" and clause.find_aux("may", "can")
    return bool(may and is_plain and each and times.is_period(each))


def on_top(scope: Scope, clause: Clause) -> None:
    """ "You get 5 magic each round" could be all of a round's magic."""
    magic = clause.find_object(lambda p: p.head.value == "magic" and len(p.words) == 1)
    size = magic.nouns.first.find(NUMBER) if magic and magic.nouns else None
    each = clause.moment.nouns.first if clause.moment and clause.moment.nouns else None
    is_large = size is not None and size.number >= _LIKE_AN_INCOME and not size.form
    if is_large and each and times.is_period(each) and not clause.find_after("instead of"):
        message = "this is read as on top of the usual magic, and not in its place"
        scope.warn(clause, "ambiguous", message, 'write "extra magic", or add "instead of 4"')


def not_the_turns_card(scope: Scope, clause: Clause) -> Clause | None:
    """A card that "doesn't count as your card for the turn" lets you play another."""
    play = clause.find_object(lambda p: p.head in noun("card", "play") and p.find(det("your")))
    denial, subject = clause.find_aux("don't"), clause.subject
    if not (play and play.nouns and denial and clause.duration) or scope.line.heading.prefix is not None:
        return None
    if subject and not (subject.first.head in pronoun("this", "self") or subject.first.find(det("this"))):
        return None
    if subject:
        subject.one().only(det("this"))
    one = play.nouns.first.find(NUMBER)
    play.nouns.one().only(det("your"), one if one and one.number == 1 else None)
    clause.only(subject, denial, play, clause.duration)
    if times.duration(scope, clause.duration) != THIS_TURN:
        return None
    another = as_object(Phrase(implied("noun", "card", play), (implied("det", "another", play),)))
    played = tree.Moment(implied("prep", "on", clause), as_list(Phrase(implied("noun", "play", clause))))
    when = (played,) if scope.this.kind != "card" else ()
    you = as_list(Phrase(implied("pronoun", "you", denial)))
    offer = replace(clause, subject=you, aux=(denial._replace(value="may"),), front=when, back=(another,))
    return with_verb(offer, "play")
