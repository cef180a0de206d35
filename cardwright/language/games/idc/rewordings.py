"""Orders that are put in plainer ones, before they meet their frames."""

from collections.abc import Callable

from cardwright.language.lexing.words import (
    MATERIAL,
    NUMBER,
    Located,
    adjective,
    contact,
    det,
    link,
    noun,
    post,
    predet,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import measures, times
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.nouns import kinds, players
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import (
    as_list,
    as_object,
    implied,
    with_argument,
    with_first,
    with_verb,
)
from cardwright.language.syntax.tree import Clause, NounList, Phrase, Prepositional, Qualifier


def plainer(scope: Scope, clause: Clause) -> Clause:
    if (
        clause.find_aux("not")
        and clause.action in ("damage", "heal", "target", "destroy")
        and clause.find_aux("be")
    ):
        # "Is not harmed by silver" is a rule.
        return replace(
            clause, aux=tuple(w._replace(value="can't") if w.value == "not" else w for w in clause.aux)
        )
    if clause.subject and clause.action in ("take", "get", "heal"):
        clause = _with_inclusion(clause)
    reword = _BY_VERB.get(clause.action)
    return (reword and reword(scope, clause)) or clause


def _with_inclusion(clause: Clause) -> Clause:
    """The last words of "Every minion takes 2 damage, including this one" are about the minions."""
    last = clause.back[-1] if clause.back else None
    amount = last.nouns.first if last and last.nouns and not last.word else None
    included = amount.qualifier(post("including self", "both sides")) if amount else None
    if not (last and amount and included and clause.subject) or len(clause.subject.members) > 1:
        return clause
    subject = as_list(replace(clause.subject.first, qualifiers=(*clause.subject.first.qualifiers, included)))
    return replace(with_argument(clause, last, with_first(last, amount.without(included))), subject=subject)


def _healed(scope: Scope, clause: Clause) -> Clause | None:
    """ "All damage on it is healed" is "… is removed"."""
    wounds = clause.subject.first if clause.subject else None
    if wounds and wounds.head in noun("damage") and [word.value for word in clause.aux] == ["be"]:
        return with_verb(clause, "remove")
    return _of_magic(scope, clause) or _passive(scope, clause)


def _this(where: Located) -> NounList:
    return as_list(Phrase(implied("noun", "minion", where), (implied("det", "this", where),)))


def _passive(scope: Scope, clause: Clause) -> Clause | None:
    """ "Giants can't hurt it" is "It can't be hurt by Giants"."""
    doer, verb = clause.subject, clause.verb
    done_to = clause.find_object(
        lambda p: kinds.is_thing(scope, p) or (p.head in stat() and not p.find(NUMBER))
    )
    is_none = doer is not None and doer.first.head in pronoun("nothing")
    modal = clause.find_aux("can") if is_none else clause.find_aux("can't", "don't")
    if not (modal and done_to and verb) or clause.find_aux("be"):
        return None
    if doer is None and (
        clause.action != "damage" or done_to.nouns and done_to.nouns.first.head in pronoun()
    ):
        return None
    if is_none and doer:
        doer.one().only()
    if doer and clause.action == "steal" and doer.first.head in noun("opponent"):
        # Nobody else could.
        is_none = players.side(scope, doer) == "opponent"
    rest = clause.without(done_to, modal)
    by = () if is_none else (Prepositional(implied("prep", "by", doer or verb), doer or _this(verb)),)
    aux = (*rest.aux, modal._replace(value="can't"), implied("aux", "be", verb))
    return replace(rest, subject=done_to.nouns, aux=aux, back=(*by, *rest.back))


def _no_effect(scope: Scope, clause: Clause) -> Clause | None:
    """ "Spells don't affect it" and "Iron does nothing to it" are "It is immune to …"."""
    denial, spared = clause.find_aux("can't", "don't"), clause.find_object(lambda p: kinds.is_thing(scope, p))
    if (
        clause.subject
        and clause.subject.first.find(det("this"))
        or (clause.subject and clause.subject.first.head in pronoun())
    ):
        return None
    if not (clause.subject and spared) or bool(denial) != (clause.action == "affect"):
        return None
    rest, threat = (
        clause.without(denial, spared),
        Prepositional(implied("prep", "immune to", clause), clause.subject),
    )
    return replace(with_verb(rest, "be"), subject=spared.nouns, back=(threat, *rest.back))


def _with_spells(scope: Scope, clause: Clause) -> Clause | None:
    """ "Enemies can't target it with spells" is "Enemies' spells can't target it"."""
    aimed = clause.find_object(lambda phrase: kinds.is_thing(scope, phrase))
    if not (aimed and aimed.nouns and clause.subject and len(aimed.nouns.members) == 1):
        return None
    means, rest = aimed.nouns.first.split(link("with"))
    if means is None or not causes.is_deed(means) or means.words:
        return None
    spells = as_list(replace(means, owner=clause.subject.one()))
    return replace(with_argument(clause, aimed, with_first(aimed, rest)), subject=spells)


def _taken(scope: Scope, clause: Clause) -> Clause | None:
    """What a unit "takes" is damage, and a card that you take goes to your hand."""
    what = clause.find_object(lambda phrase: not times.is_time(phrase))
    if not (what and what.nouns) or clause.find_after("to", "into"):
        return None
    if measures.resource_named(scope, what.nouns.first) and clause.find_after("from", test=noun("opponent")):
        return with_verb(clause, "steal")
    first, subject, outcomes = what.nouns.first, clause.subject, scope.discourse.outcomes
    if subject and not players.is_player(scope, subject.first):
        if (
            first.head not in NUMBER
            or first.head.form
            or first.words
            or clause.find_after("from", "from among")
        ):
            return None
        hit = replace(first, head=implied("noun", "damage", first), words=(first.head.tagged("NUMBER"),))
        return with_argument(clause, what, with_first(what, hit))
    if any(
        part.start > clause.start and part.clause.find_object(pronoun("it", "them"))
        for part in scope.sentence
    ):
        return None
    is_card = (first.head in NUMBER or kinds.is_thing(scope, first)) and first.head not in pronoun()
    source = clause.find_after("from", "from among")
    is_among = source is None or (source.nouns is not None and source.nouns.first.head in pronoun("them"))
    is_shown = any(o.verb == "reveal" and o.things and o.things.side == "you" for o in outcomes)
    if is_among and is_shown and (is_card or first.leads):
        return with_verb(clause, "keep")
    return None


def _lifted(scope: Scope, clause: Clause) -> Clause | None:
    """A cancelled buff is removed, "all buffs in play" are every unit's, and a removed item is destroyed."""
    if clause.action == "remove" and clause.find_object(noun("magic item")):
        is_passed_on = scope.following and scope.following.clause.find_object(
            lambda p: (
                p.head in pronoun("it", "them")
                or (p.head in noun("magic item") and p.find(det("the", "that")))
            )
        )
        is_taken_off = clause.find_after("from", test=lambda phrase: kinds.is_thing(scope, phrase))
        return with_verb(clause, "unequip" if is_passed_on else "destroy") if is_taken_off else None
    buffs = clause.find_object(noun("buff", "debuff"))
    if not (buffs and buffs.nouns):
        return None
    *others, last = buffs.nouns.members
    if (where := last.find(post("in play"))) and buffs.nouns.first.find(det("all", "each")):
        units = Phrase(implied("noun", "unit", where, "plural"), (implied("det", "all", where),))
        plain = replace(buffs, nouns=replace(buffs.nouns, members=(*others, last.without(where))))
        holders = Prepositional(implied("prep", "from", where), as_list(units))
        clause = with_argument(clause, buffs, plain)
        clause = replace(clause, back=(*clause.back, holders))
    return with_verb(clause, "remove")


def _items_lost(scope: Scope, clause: Clause) -> Clause | None:
    """ "It loses its magic items" is "Discard its magic items"."""
    items = clause.find_object(lambda p: p.head in noun("magic item") and p.head.plural)
    if not (items and items.nouns and clause.subject) or clause.aux:
        return None
    items.nouns.one().only(det("its", "their", "all"), predet("all"))
    carried = Qualifier(implied("link", "attached to", items), clause.subject.one())
    gear = Phrase(items.nouns.first.head, (implied("det", "all", items),), qualifiers=(carried,))
    return replace(with_verb(with_argument(clause, items, as_object(gear)), "destroy"), subject=None)


def _protected(scope: Scope, clause: Clause) -> Clause | None:
    """To protect a minion from damage is to prevent that, and from spells to make it immune."""
    who, threat = clause.find_object(lambda p: kinds.is_thing(scope, p)), clause.find_after("from", "against")
    if not (who and who.nouns and threat and threat.nouns and clause.verb) or clause.aux:
        return None
    if threat.nouns.first.head not in noun("damage"):
        immune = Prepositional(implied("prep", "immune to", threat), threat.nouns)
        return with_verb(with_argument(clause, threat, immune), "give")
    damage = threat.nouns.one()
    taken = damage.qualifier(contact("take"))
    if taken and taken.phrase and taken.phrase.only() not in pronoun("it", "he", "them"):
        return None
    to = Prepositional(implied("prep", "to", who), who.nouns)
    return with_verb(
        with_argument(with_argument(clause, threat, to), who, as_object(damage.without(taken))), "prevent"
    )


def _item_stolen(scope: Scope, clause: Clause) -> Clause | None:
    return with_verb(clause, "steal") if clause.find_object(noun("magic item")) else None


def _from_the_dead(scope: Scope, clause: Clause) -> Clause | None:
    whence = clause.find_adverb("from the dead")
    return with_verb(clause.without(whence), "revive") if whence else None


def _scorched(scope: Scope, clause: Clause) -> Clause | None:
    """ "Burn" doesn't say by itself what its damage is made of."""
    return with_verb(clause, "damage") if clause.find_after("for", test=lambda p: p.find(MATERIAL)) else None


def _of_magic(scope: Scope, clause: Clause) -> Clause | None:
    """Magic goes nowhere but into the pool."""
    if not clause.find_object(lambda phrase: measures.resource_named(scope, phrase) and phrase.find(NUMBER)):
        return None
    pool = clause.find_adverb("into pool")
    return with_verb(clause.without(pool), "gain") if pool or clause.action == "heal" else None


def _of_a_source(scope: Scope, clause: Clause) -> Clause | None:
    """ "Double the damage of your next spell" is "Your next spell deals double damage"."""
    damage = clause.find_object(lambda p: p.head in noun("damage") and p.qualifier(link("of")))
    if not (damage and damage.nouns and clause.verb) or clause.subject or clause.aux:
        return None
    source, rest = damage.nouns.one().split(link("of"))
    by, hit = clause.find_after("by", test=NUMBER), Phrase(rest.only(det("the")))
    if source is None or not causes.is_deed(source) or bool(by) == (clause.action == "double"):
        return None
    if by and by.nouns:
        more = implied("adjective", "more" if clause.action == "increase" else "less", by)
        hit = replace(hit, words=(by.nouns.one().only().tagged("NUMBER"), more))
    else:
        hit = replace(hit, leads=(implied("predet", "2", clause.verb),))
    clause = with_argument(clause.without(by), damage, as_object(hit))
    return replace(with_verb(clause, "deal"), subject=as_list(source))


def _raised(scope: Scope, clause: Clause) -> Clause | None:
    """A stat that is raised goes up, and a minion comes back."""
    if revived := _from_the_dead(scope, clause):
        return revived
    is_dead = clause.find_after("from", test=noun("discard")) or clause.find_object(
        lambda p: p.find(adjective("dead"))
    )
    is_card = clause.find_object(lambda phrase: kinds.is_thing(scope, phrase))
    return (
        with_verb(clause, "revive")
        if is_dead and is_card
        else _of_a_source(scope, clause) or _passive(scope, clause)
    )


def _equipped_with(scope: Scope, clause: Clause) -> Clause | None:
    """ "Equip it with a magic item from your hand" is "Equip a magic item from your hand to it"."""
    holder = clause.find_object(lambda phrase: kinds.is_thing(scope, phrase))
    if not (holder and holder.nouns and clause.find_after("from")) or clause.find_after("to"):
        return None
    item, bearer = holder.nouns.one().split(link("with"))
    if item is None or item.head not in noun("magic item"):
        return None
    clause = with_argument(clause, holder, as_object(item))
    return replace(clause, back=(*clause.back, Prepositional(implied("prep", "to", holder), as_list(bearer))))


_BY_VERB: dict[str, Callable[[Scope, Clause], Clause | None]] = {
    **dict.fromkeys(("damage", "steal", "destroy"), _passive),
    **dict.fromkeys(("affect", "spare"), _no_effect),
    **dict.fromkeys(("counter", "remove"), _lifted),
    "reduce": lambda scope, clause: _of_a_source(scope, clause) or _passive(scope, clause),
    "double": _of_a_source,
    "aid": _protected,
    **dict.fromkeys(("return", "revive"), _from_the_dead),
    **dict.fromkeys(("add", "gain", "get", "put"), _of_magic),
    "scorch": _scorched,
    "heal": _healed,
    "target": _with_spells,
    "take": _taken,
    "take control": _item_stolen,
    "increase": _raised,
    "equip": _equipped_with,
    "lose": _items_lost,
}
