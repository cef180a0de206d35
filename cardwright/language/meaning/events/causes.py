"""What damage comes from: attacks, Spells, statuses and materials, and whose they are."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import MATERIAL, adjective, conj, det, link, noun, post, predet, stat
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.nouns import filters, kinds, owners, players, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

_DEEDS = noun("spell", "trait", "skill", "visitation", "combat", "card effect")
_CAUSES = _DEEDS | w.STATUS | stat("attack") | adjective("true") | noun("skull gem", "status", "weapon")
_BY_ATTACK = ("combat", "skull gem")


def is_deed(phrase: Phrase) -> bool:
    """Whether a phrase names attacks, Spells or the like: "this Troop's attacks", "enemy Spells"."""
    if phrase.head in stat("attack"):
        return (
            phrase.head.plural
            or phrase.find(det("a", "each", "any") | adjective("next", "first") | MATERIAL) is not None
        )
    return phrase.head in _DEEDS


def is_unowned(scope: Scope, phrase: Phrase) -> bool:
    """Whether bare "Spells" or "attacks" are this card's own, as they are in a Bonus that names no target."""
    is_bare = not (phrase.words or phrase.leads or phrase.owner)
    return is_bare and is_deed(phrase) and scope.dialect.defaults.deed_owner == "this card"


def is_means(scope: Scope, phrase: Phrase) -> bool:
    """In "destroys an enemy with an attack", the attack is the verb's and not the enemy's."""
    if phrase.head in noun("damage"):
        return bool(phrase.words) and not phrase.find(w.NUMBER | det("no"))
    return is_deed(phrase) or phrase.head in noun("skull gem") | MATERIAL


def _cause(scope: Scope, word: w.Word) -> str:
    if word in w.STATUS and word.value not in scope.line.lexicon.in_card_text:
        raise Leftover(word)
    # Where a weapon is a card that a unit carries, its damage is just that of an attack.
    return "attack" if word.value in (*_BY_ATTACK, scope.dialect.equipment) else word.value


def deed(scope: Scope, phrase: Phrase) -> tuple[str, ex.Selector | None, Phrase]:
    """The cause that a deed phrase names, and whose deed it is."""
    cause = _cause(scope, phrase.head) if phrase.head in _CAUSES else "attack"
    phrase = phrase.without(det("a", "all", "any", "the", "each"), predet("all"), post("you have"))
    used_by = phrase.qualifier(w.contact("cast", "activate")) or phrase.qualifier(link("of"))
    if used_by and (user := used_by.phrase):
        if players.is_player(scope, user):
            return cause, ex.Units(players.side(scope, user)), phrase.without(used_by)
        return cause, targets.live(scope, user, UNIT).selector, phrase.without(used_by)
    if phrase.owner and not players.is_player(scope, phrase.owner):
        whose = targets.pool if scope.pure and phrase.owner.find(det("a", "another")) else targets.live
        return cause, whose(scope, phrase.owner, UNIT).selector, phrase.without(phrase.owner)
    if phrase.find(det("its", "my")) or (
        phrase.find(det("their", "his")) and not scope.discourse.last_player
    ):
        owner, rest = owners.possessor(scope, phrase, UNIT)
        return cause, owners.holder_of(scope, owner, "attack").selector if owner else None, rest
    side, rest = owners.side_of(scope, phrase)
    tags = [test for word in rest.words if word in w.TAG and (test := filters.of_word(scope, word))]
    doers = ex.Units(side or "both", selectors.ordered(tags)) if side or tags else None
    return cause, doers, rest.without(w.TAG)


def each_deed(nouns: NounList) -> tuple[Phrase, ...]:
    """In "enemy spells or skills", the skills are the enemy's too."""
    first, *later = nouns.each()
    whose = tuple(word for word in first.words if word.value in ("enemy", "allied", "your"))

    def shared(phrase: Phrase) -> Phrase:
        is_bare = (
            is_deed(first) and is_deed(phrase) and not (phrase.words or phrase.owner or phrase.qualifiers)
        )
        return replace(phrase, words=whose, owner=first.owner) if is_bare else phrase

    return first, *map(shared, later)


def spell_kind(scope: Scope, phrase: Phrase) -> tuple[str | None, Phrase]:
    """The word that narrows "healing spells" or "a fire spell"."""
    if "spell kinds" in scope.dialect.lacks or phrase.head not in noun("spell", "skill"):
        return None, phrase
    word = phrase.find(noun("healing", "buff", "damage") | adjective("offensive", "damaging") | MATERIAL)
    return (word.value.replace("damaging", "damage"), phrase.without(word)) if word else (None, phrase)


def materials_named(phrase: Phrase) -> tuple[tuple[str, ...], Phrase]:
    """ "Fire or iron", as a noun or before one: any of them."""
    found = sorted({word.value for word in (*phrase.words, phrase.head) if word in MATERIAL})
    return (tuple(found), phrase.without(MATERIAL, conj())) if found else ((), phrase)


def storm_kinds(phrase: Phrase) -> tuple[list[str], Phrase]:
    """The "Red or Skull" of a Storm."""
    pattern = w.COLOR | noun("skull gem", "troop", "weapon")
    found = [word.value.removesuffix(" gem") for word in phrase.modifiers() if word in pattern]
    return found, phrase.without(pattern, conj())


def damage_kind(scope: Scope, phrase: Phrase, event: ex.Event) -> tuple[ex.Event, Phrase]:
    """Narrow an event by the words before "damage": "attack damage", "fire or iron damage"."""
    non = phrase.find(adjective("non")) if phrase.find(MATERIAL) else None
    causes = [*event.causes, *(_cause(scope, word) for word in phrase.words if word in _CAUSES)]
    materials = [*event.materials, *(word.value for word in phrase.words if word in MATERIAL)]
    event = replace(
        event,
        causes=tuple(sorted(causes)),
        materials=tuple(sorted(materials)),
        other_materials=event.other_materials or non is not None,
    )
    return event, phrase.without(non, *(word for word in phrase.words if word in _CAUSES | MATERIAL | conj()))


def is_mixed(nouns: NounList) -> bool:
    """One event can't be of "silver or a spell": its materials and its causes must both fit."""
    return any(m.head in MATERIAL for m in nouns.members) and any(map(is_deed, nouns.members))


def materials_differ(nouns: NounList) -> bool:
    """Nor can it be of "iron weapons or spells", unless the spells are iron too."""
    if not all(is_deed(member) or member.head in noun("weapon") for member in nouns.members):
        return False
    materials = {tuple(word.value for word in m.words if word in MATERIAL) for m in nouns.members}
    return len(materials) > 1 and len({member.head.value for member in nouns.members}) > 1


def caused_by(scope: Scope, nouns: NounList | Phrase, event: ex.Event) -> ex.Event:
    """Narrow an event by what follows "by", "from" or "with": a unit, an attack, a Spell, a material."""
    nouns = NounList((nouns,)) if isinstance(nouns, Phrase) else nouns
    if kinds.is_thing(scope, nouns.first) and nouns.first.head not in noun(
        "weapon", "visitation", "skull gem"
    ):
        is_picked = not scope.pure and scope.states == "never"
        units = targets.live(scope, nouns, UNIT) if is_picked else targets.pool(scope, nouns, UNIT)
        return replace(event, actor=units.selector)
    actors = set()
    for phrase in each_deed(nouns):
        actor, head = None, phrase.head
        if is_deed(phrase):
            cause, actor, phrase = deed(scope, phrase)
            event = replace(event, causes=(*event.causes, cause))
        elif head in MATERIAL | w.STATUS | noun("weapon", "skull gem", "status"):
            phrase = replace(phrase, words=(*phrase.words, head))
        elif head not in noun("damage"):
            raise Leftover(head)
        event, rest = damage_kind(scope, phrase, event)
        rest.only(det("a", "any", "all"))
        actors.add(actor)
    if is_mixed(nouns):
        message = f"{scope.quote(nouns)} is read as damage that is both"
        scope.warn(nouns, "ambiguous", message, "write a sentence for each")
    elif materials_differ(nouns):
        message = f"the materials in {scope.quote(nouns)} are read as said of all of these"
        scope.warn(nouns, "ambiguous", message, "write a sentence for each")
    if len(actors) > 1:
        raise Unreadable(nouns, "these must all belong to the same units")
    return replace(event, actor=actors.pop() or event.actor)
