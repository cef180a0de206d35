"""Everyday verbs for items, cards and combat, put in those that have frames: "strip", "toss", "pull"."""

from collections.abc import Callable

from cardwright.language.lexing.words import NUMBER, PAIR, Span, adjective, det, link, noun, pronoun, stat
from cardwright.language.meaning.nouns import kinds, players
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, as_object, implied, with_argument, with_verb
from cardwright.language.syntax.tree import Clause, Phrase, Prepositional, Qualifier

_ITEM = noun("magic item")


def plainer(scope: Scope, clause: Clause) -> Clause:
    reword = _BY_VERB.get(clause.action)
    return (reword and reword(scope, clause)) or clause


def _passed(scope: Scope, clause: Clause) -> Clause | None:
    """To give an item that is in play to a minion is to move it there."""
    item = clause.find_object(lambda p: p.head in _ITEM and (p.owner or p.find(det("this", "its", "his"))))
    to = clause.find_after("to", test=lambda p: kinds.is_thing(scope, p))
    return with_verb(clause, "move") if item and to and scope.states == "never" else None


def _stripped(scope: Scope, clause: Clause) -> Clause | None:
    """ "Strip a minion of its item" is "Remove an item from a minion"."""
    unit = clause.find_object(lambda p: kinds.is_thing(scope, p) and p.qualifier(link("of")))
    if not (unit and unit.nouns and len(unit.nouns.members) == 1):
        return None
    goods, holder = unit.nouns.first.split(link("of"))
    its = goods.find(det("its", "their")) if goods else None
    if not (goods and its and goods.head in _ITEM | noun("buff", "debuff")):
        return None
    some = its._replace(value="all" if goods.head.plural else "a")
    lost = Phrase(goods.only(its), (some,))
    clause = with_argument(clause, unit, as_object(lost))
    return replace(
        clause, back=(*clause.back, Prepositional(implied("prep", "from", holder), as_list(holder)))
    )


def _item_dropped(scope: Scope, clause: Clause) -> Clause | None:
    """ "A minion discards its item" is "Discard a minion's item"."""
    item, subject = clause.find_object(lambda p: p.head in _ITEM and p.find(det("its"))), clause.subject
    if not (item and item.nouns and subject and kinds.is_thing(scope, subject.first)):
        return _item_on(scope, clause)
    if item.nouns.first.head.plural or any(word.value not in ("will", "must") for word in clause.aux):
        return with_verb(clause, "lose") if item.nouns.first.head.plural and not clause.aux else None
    carried = Phrase(item.nouns.one().only(det("its")), owner=subject.one(), span=Span(item.start, item.end))
    plain = with_verb(with_argument(clause, item, as_object(carried)), "discard")
    return replace(plain, subject=None, aux=())


def _item_on(scope: Scope, clause: Clause) -> Clause | None:
    """ "Any other item on the bearer" is all the others that it carries."""
    item = clause.find_object(lambda p: p.head in _ITEM and p.find(adjective("other")))
    on = clause.find_after("on", test=lambda phrase: kinds.is_thing(scope, phrase))
    if not (item and item.nouns and on and on.nouns and scope.is_equipment):
        return None
    holder, gear = on.nouns.one(), item.nouns.one()
    if holder.head in noun("minion") and "same" in scope.written(holder).lower():
        holder = Phrase(holder.only(det("that"))._replace(value="bearer"), (implied("det", "the", on),))
    words = tuple(word._replace(value="each") if word in det("any") else word for word in gear.words)
    carried = Qualifier(implied("link", "attached to", on), holder)
    gear = replace(gear, words=words, qualifiers=(*gear.qualifiers, carried))
    return with_argument(clause.without(on), item, as_object(gear))


def _tossed(scope: Scope, clause: Clause) -> Clause | None:
    """A card flipped into the discard pile is put there, and one tossed from the hand is discarded."""
    if not clause.find_object(lambda p: p.head not in noun("coin") and kinds.is_thing(scope, p)):
        return None
    if clause.find_after("into", test=noun("discard")):
        return with_verb(clause, "put")
    is_tossed = clause.verb is not None and scope.written(clause.verb).lower().startswith("toss")
    return (
        with_verb(clause, "discard") if is_tossed and clause.find_after("from", test=noun("hand")) else None
    )


def _pulled(scope: Scope, clause: Clause) -> Clause | None:
    """ "Pull it out of combat" and "It withdraws from combat" are "Remove it from combat"."""
    if not clause.find_after("from", test=noun("combat")):
        return None
    plain = with_verb(clause, "remove")
    if clause.subject and not clause.find_object() and not clause.aux and clause.action == "withdraw":
        return replace(plain, subject=None, back=(as_object(clause.subject.one()), *plain.back))
    return plain


def _taken(scope: Scope, clause: Clause) -> Clause | None:
    """ "Take 4 damage to your god" is "Your god takes 4 damage"."""
    god = clause.find_after("to", test=lambda p: p.head in noun("god") and p.find(det("your")))
    if god and clause.find_object(noun("damage")) and clause.subject is None:
        return replace(clause.without(god), subject=god.nouns)
    pile, then = clause.find_after("from", "from among", test=noun("discard")), scope.following
    if pile and clause.find_object(_ITEM) and then and then.clause.action == "equip":
        # The item is only picked, for the next verb.
        return with_verb(
            with_argument(clause, pile, Prepositional(implied("prep", "from", pile), pile.nouns)), "choose"
        )
    return _pulled(scope, clause)


def _found(scope: Scope, clause: Clause) -> Clause | None:
    """ "Find a rogue in your deck" is "Search your deck for a rogue"."""
    wanted = clause.find_object(lambda phrase: phrase.qualifier(link("in")))
    if not (wanted and wanted.nouns and len(wanted.nouns.members) == 1):
        return None
    deck, card = wanted.nouns.first.split(link("in"))
    if deck is None or deck.head not in noun("deck", "discard"):
        return None
    clause = with_verb(with_argument(clause, wanted, as_object(deck)), "search")
    return replace(clause, back=(*clause.back, Prepositional(implied("prep", "for", card), as_list(card))))


def _paid_by(scope: Scope, clause: Clause) -> Clause | None:
    """ "Pay 2 health from your god" is "Your god pays 2 health"."""
    payer = clause.find_after("from", test=lambda p: kinds.is_thing(scope, p) and not players.is_zone(p))
    is_yours = clause.subject is None or clause.subject.first.head in pronoun("you")
    if not (payer and is_yours and clause.find_object(stat("health"))):
        return None
    if clause.subject:
        clause.subject.one().only()
    return replace(clause.without(payer), subject=payer.nouns)


def _hits_for(scope: Scope, clause: Clause) -> Clause | None:
    """ "It hits for 2 more" is "It deals 2 more damage"."""
    size = clause.find_after(
        "for", test=lambda p: p.head in adjective("more", "less", "extra") and p.find(NUMBER)
    )
    if not (size and size.nouns and clause.subject) or clause.find_object(lambda p: kinds.is_thing(scope, p)):
        return None
    more = size.nouns.one()
    words = (*more.words, more.only(NUMBER).tagged("MODIFIER"))
    hit = Phrase(implied("noun", "damage", more.head).tagged("NOUN"), words)
    return with_verb(with_argument(clause, size, as_object(hit)), "deal")


def _damage_goes(scope: Scope, clause: Clause) -> Clause | None:
    """Damage that "goes to" another unit instead is dealt to it."""
    is_damage = clause.subject and clause.subject.first.head in noun("damage") and not clause.aux
    if not (is_damage and clause.find_adverb("instead") and clause.find_after("to")):
        return None
    return replace(with_verb(clause, "deal"), aux=(implied("aux", "be", clause),))


def _is_sized(scope: Scope, clause: Clause) -> Clause | None:
    """ "It is a 3/3 this turn" is "It becomes a 3/3 this turn"."""
    size = clause.find_object(lambda phrase: phrase.head in PAIR and phrase.head.form == "==")
    return with_verb(clause, "become") if size and scope.states == "never" and clause.duration else None


_BY_VERB: dict[str, Callable[[Scope, Clause], Clause | None]] = {
    "be": _is_sized,
    "give": _passed,
    "remove": _stripped,
    "discard": _item_dropped,
    "destroy": _item_on,
    "flip": _tossed,
    "withdraw": _pulled,
    "take": _taken,
    "find": _found,
    "spend": _paid_by,
    "damage": _hits_for,
    "go": _damage_goes,
}
