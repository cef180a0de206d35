"""What damage comes from: attacks, Spells, statuses and materials, and whose they are."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.binder import amounts, filters, players, targets, things
from cardwright.language.binder.scope import UNIT, Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase

CAUSES = {
    "spell": "spell",
    "trait": "trait",
    "skill": "skill",
    "visitation": "visitation",
    "combat": "attack",
}
CAUSES |= {"skull gem": "attack", "status": "status"}


def is_deed(phrase: Phrase) -> bool:
    """Whether a phrase names attacks, Spells or the like: "this Troop's attacks", "enemy Spells"."""
    head = phrase.head
    if head.means("stat", "attack"):
        return head.plural or bool(
            phrase.find("det", "a") or phrase.find("adjective", "next") or phrase.find("material")
        )
    return phrase.is_noun("spell", "trait", "skill", "visitation", "combat")


def is_unowned(scope: Scope, phrase: Phrase) -> bool:
    """Whether bare "Spells" or "attacks" are this card's own, as they are in a Bonus that names no target."""
    return (
        is_deed(phrase)
        and not (phrase.words or phrase.leads or phrase.owner)
        and scope.dialect.bare_deeds_are_own
    )


def deed(scope: Scope, phrase: Phrase) -> tuple[str, ex.Selector | None]:
    """The cause that a deed phrase names, and whose deed it is."""
    cause = CAUSES.get(phrase.head.use().value, "attack")
    phrase.take("det", "a", "all", "any", "the", "each")
    for lead in phrase.leads:
        if lead.value == "all":
            lead.use()
    phrase.take_post("you have")
    if used_by := phrase.qualifier("contact", "cast", "activate") or phrase.qualifier("link", "of"):
        used_by.word.use()
        assert used_by.phrase is not None
        if players.is_player(scope, used_by.phrase):
            return cause, ex.Units(players.side(scope, Group([used_by.phrase])))
        return cause, targets.live(scope, Group([used_by.phrase]), UNIT).selector
    if phrase.owner and not players.is_player(scope, phrase.owner):
        return cause, targets.live(scope, Group([phrase.owner]), UNIT).selector
    if phrase.find("det", "its", "my") or (phrase.find("det", "their", "his") and not scope.last_player):
        owner = things.possessor(scope, phrase, UNIT)
        return cause, amounts.holder_of(scope, owner, "attack").selector if owner else None
    side = things.side_of(scope, phrase)
    kinds = [f for word in phrase.words if word.cls == "tag" and (f := filters.of_word(scope, word.use()))]
    return cause, ex.Units(side or "both", filters.ordered(kinds)) if side or kinds else None


def each_deed(group: Group) -> list[Phrase]:
    """In "enemy spells or skills", the skills are the enemy's too."""
    first, *later = phrases = list(group.each())
    whose = [w for w in first.words if w.value in ("enemy", "allied", "your")]
    for phrase in later:
        if is_deed(first) and is_deed(phrase) and not (phrase.words or phrase.owner or phrase.qualifiers):
            phrase.words += whose
            phrase.owner = first.owner
    return phrases


def spell_kind(scope: Scope, phrase: Phrase) -> str | None:
    """The word that narrows "healing spells" or "a fire spell"."""
    if "spell kinds" in scope.dialect.lacks or not phrase.is_noun("spell", "skill"):
        return None
    word = (
        phrase.take("noun", "healing", "buff", "damage")
        or phrase.take("adjective", "offensive", "damaging")
        or phrase.take("material")
    )
    return word and word.value.replace("damaging", "damage")


def damage_kind(scope: Scope, phrase: Phrase, event: ex.Event) -> ex.Event:
    """Narrow an event by the words before "damage": "attack damage", "fire or iron damage"."""
    causes, materials = list(event.causes), list(event.materials)
    if phrase.find("material") and phrase.take("adjective", "non"):
        event = replace(event, other_materials=True)
    for word in phrase.words:
        if word.means("adjective", "true", "non") and word.used:
            continue
        if word.cls == "material":
            materials.append(word.use().value)
        elif (
            word.means("stat", "attack")
            or word.means("status", "poison", "burn")
            or word.means("adjective", "true")
        ):
            causes.append(word.use().value)
        elif word.cls == "noun" and word.value in (*CAUSES, "weapon"):
            causes.append(CAUSES.get(word.use().value, "weapon" if scope.dialect.has_materials else "attack"))
        elif word.type == "MOD_CONJ":
            word.use()
    return replace(event, causes=tuple(sorted(causes)), materials=tuple(sorted(materials)))


def caused_by(scope: Scope, group: Group, event: ex.Event) -> ex.Event:
    """Narrow an event by what follows "by", "from" or "with": a unit, an attack, a Spell, a material."""
    if things.is_thing(scope, group.first) and not group.first.is_noun("weapon", "visitation", "skull gem"):
        is_picked = not scope.pure and scope.states == "never"
        return replace(
            event, actor=(targets.live if is_picked else targets.pool)(scope, group, UNIT).selector
        )
    actors = set()
    for phrase in each_deed(group):
        actor = None
        phrase.take("det", "a", "any", "all")
        if phrase.head.cls == "material" or phrase.head.means("status", "poison", "burn"):
            phrase.words.append(phrase.head)
        elif is_deed(phrase):
            cause, actor = deed(scope, phrase)
            event = replace(event, causes=(*event.causes, cause))
        elif phrase.is_noun("weapon", "skull gem", "status"):
            phrase.words.append(phrase.head)
        elif phrase.is_noun("damage"):
            phrase.head.use()
        event = damage_kind(scope, phrase, event)
        actors.add(actor)
    if len(actors) > 1:
        raise Unreadable(group, "these must all belong to the same units")
    return replace(event, actor=actors.pop() or event.actor)


def lift_circumstance(clause: Clause) -> None:
    """In "destroys an enemy with an attack", the attack is the verb's and not the enemy's."""
    for argument in list(clause.back):
        phrase = argument.group.members[-1] if argument.group else None
        last = phrase.qualifiers[-1] if phrase and phrase.qualifiers else None
        means = last.phrase if last and last.word.value in ("with", "in") else None
        if (
            phrase
            and last
            and means
            and (
                is_deed(means)
                or means.is_noun("skull gem")
                or means.head.cls == "material"
                or (
                    means.is_noun("damage")
                    and not means.find("number")
                    and means.find("det", "no") is None
                    and bool(means.words)
                )
            )
        ):
            phrase.qualifiers.pop()
            clause.back.append(Argument(last.word, Group([means])))
