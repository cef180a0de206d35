"""How many things a phrase means, and which: "another", "2 random", "the weakest"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Choose, Pick
from cardwright.language.binder import amounts, references, targets, things
from cardwright.language.binder.scope import ONE, Kind, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Phrase


def another(scope: Scope, phrase: Phrase) -> things.Description:
    """In "Burn a random enemy and Disease another", the second is picked as the first was."""
    picked = [
        s for block in scope.blocks for s in block if isinstance(s, Choose) and isinstance(s.among, ex.Units)
    ]
    if (
        not picked
        or picked[-1].pick not in ("chosen", "random")
        or not isinstance(among := picked[-1].among, ex.Units)
    ):
        raise references.unnamed(scope, phrase)
    phrase.head.use()
    # The first pick had to carry the item that moves; the second need not.
    among = replace(among, where=tuple(filter for filter in among.where if filter != ex.State("equipped")))
    others = things.subset(among, [ex.Fails(ex.Among(ex.Ref(picked[-1].var)))])
    return things.Description(Things(others, "unit", among.side), picked[-1].pick)


def ranked_among_those(scope: Scope, phrase: Phrase, want: Want) -> things.Description:
    """ "Heal all allies, and Barrier the weakest"."""
    whole = phrase.detach("of")
    named = (
        targets.target_phrase(scope, whole, want)
        if whole
        else references.by_noun(scope, phrase, want, lambda earlier: earlier.plural)
    )
    if named is None or not phrase.take("det", "the"):
        raise references.unnamed(scope, phrase)
    pick: Pick = "highest" if phrase.head.use().value == "strongest" else "lowest"
    return things.Description(replace(named, plural=False, each=False), pick, by="strength")


def leaving_out(scope: Scope, phrase: Phrase, side: ex.Side, kind: Kind) -> list[ex.Filter]:
    """ "Another" leaves out the units of that side already named, and otherwise this card."""
    word = phrase.find("det", "another") or phrase.find("adjective", "other", "different")
    if word is None or (word.value == "different" and (phrase.head.plural and word.use())):
        return []
    word.use()
    named = scope.named(kind, side)
    if not phrase.is_noun("ally", "enemy", "unit", scope.dialect.leader):
        named = [m for m in named if scope.dialect.leader not in m.things.nouns]
    is_asked = scope.pure or scope.counting or scope.in_condition
    if phrase.head.cls == "tag" and (is_asked or phrase.qualifier("post", "you have", "yours")):
        # "If you have another Witch" counts from this card, unless a Witch has been named.
        named = [m for m in named if phrase.head.value in m.things.nouns]
    if side == "you" and phrase.head.plural:
        # The dead are no longer among "other allies".
        named = [m for m in named if not m.things.dead]
    named = [m for m in named if not _is_every_ally(scope, m.things.selector)]
    if named and not named[-1].closed:
        return [ex.Fails(ex.Among(m.things.selector)) for m in named if not m.closed]
    if side == "opponent":
        raise Unreadable(
            word, f"{scope.quote(word)} than which enemy? None is named before it", "", "unclear-target"
        )
    return [
        ex.Fails(ex.Among(scope.me(word).selector if scope.is_equipment and kind == "unit" else ex.This()))
    ]


def _is_every_ally(scope: Scope, selector: ex.Selector) -> bool:
    """After "all allies", there are no others but for this card."""
    return any(
        isinstance(s, Choose) and s.pick == "all" and s.among == ex.Units("you") and selector == ex.Ref(s.var)
        for block in scope.blocks
        for s in block
    )


def rank(scope: Scope, phrase: Phrase, description: things.Description) -> None:
    """ "The weakest enemy", "the ally with the most Armor"."""
    link = phrase.qualifier("link", "with")
    if word := next(
        (w for w in phrase.words if w.means("adjective", "strongest", "weakest") and not w.used), None
    ):
        description.pick, description.by = (
            "highest" if word.use().value == "strongest" else "lowest",
            "strength",
        )
    elif phrase.find("adjective", "highest") and (
        phrase.take("participle", "damage") or phrase.take("adjective", "damaged")
    ):
        phrase.take("adjective", "highest")
        description.pick, description.by = "highest", "damage"
    elif link and link.phrase and (word := link.phrase.find("adjective", "highest", "lowest")):
        measure = link.phrase
        phrase.detach("with")
        measure.take("det", "the")
        description.pick = "highest" if word.use().value == "highest" else "lowest"
        description.by = amounts.stat_named(scope, measure)
        if description.by is None:
            raise Unreadable(measure, f"{scope.quote(measure)} is not something that units can be ranked by")


def quantify(scope: Scope, phrase: Phrase, description: things.Description) -> None:
    lead = next(
        (word for word in phrase.leads if word.value in ("some", "all", "each", "both", "any")),
        None,
    )
    plural = phrase.head.plural or description.things.plural or phrase.is_noun("front", "back", "team")
    count = None
    if number := (lead if lead and lead.value == "some" else phrase.find("number")):
        if not number.used:
            description.up_to = number.form == "up to"
            count = amounts.of_number(number, ("", "up to"))
    elif phrase.take("det", "any number"):
        count, description.up_to = things.MANY, True
    elif not phrase.head.means("label"):
        count = amounts.printed_count(scope, phrase)
    each = phrase.take("det", "each") or (lead and lead.value == "each")
    owner = phrase.owner if phrase.owner and phrase.owner.is_noun("player") else None
    of_each_player = owner is not None and not owner.find("det", "a", "any")
    if owner and not of_each_player and plural and count is None:
        raise Unreadable(owner, f"{scope.quote(owner)} doesn't say which", 'write "your" or "enemy"')
    description.from_each |= of_each_player and (count is not None or description.by is not None)
    every = (
        of_each_player
        or each
        or phrase.take("det", "all", "both")
        or (lead and lead.value in ("all", "both"))
    )
    indefinite = (
        phrase.take("det", "a", "any", "another")
        or phrase.take("noun", "target")
        or phrase.take("participle", "choose")
    )
    phrase.take("noun", "target")
    indefinite = indefinite or (lead if lead and lead.value == "any" else None)
    phrase.take("participle", "choose")
    if lead:
        lead.use()
    definite = phrase.take("det", "the")
    random = phrase.take("adjective", "random") or phrase.take_post("random")
    if phrase.take_post("their choice"):
        description.chooser = "opponent"
    elif phrase.take_post("your choice"):
        description.chooser = "you"
    # "Undead" and "Merfolk" are their own plurals.
    plural = plural or (
        phrase.head.cls == "tag"
        and not (
            indefinite or definite or count or description.by or phrase.owner or phrase.find("det", "your")
        )
    )
    is_bare = (
        phrase.is_noun("enemy")
        and phrase.head.plural
        and not (phrase.words or phrase.leads or phrase.qualifiers)
    )
    if (
        is_bare
        and not scope.pure
        and any(e.kind in ("attack", "damage") and not (e.actor and e.target) for e in scope.events)
    ):
        message = f"{scope.quote(phrase)} could mean all of them, or the one in the fight"
        raise Unreadable(
            phrase, message, 'write "all enemies", "the attacker" or "the target"', "unclear-target"
        )
    if description.pick in ("highest", "lowest"):
        if random:
            raise Unreadable(random, "the controller breaks ties, so this can't be picked at random")
        if plural and count is None:
            raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many")
    elif random and (every or (plural and count is None and not lead)):
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many are picked at random")
    elif random or count is not None:
        description.pick = "random" if random else "chosen"
    elif every or (plural and not (lead and indefinite)):
        description.pick = "all"
        if not phrase.take("adjective", "current"):
            phrase.take_post("remaining")
    elif not indefinite and _is_single(scope, description.things):
        description.pick = None if references.is_self(description.things) else "all"
    elif definite:
        raise references.unnamed(scope, phrase)
    else:
        description.pick = "chosen"
    description.count = count or ONE
    is_many = (description.pick == "all" and bool(plural or every)) or description.count != ONE
    description.things = replace(description.things, plural=is_many, each=bool(each))


def _is_single(scope: Scope, named: Things) -> bool:
    """Whether there can be just one: "the Troop behind it", "the enemy Hero's Weapon"."""
    selector = named.selector
    if isinstance(selector, ex.Attached):
        return selector.what == "equipment" and scope.dialect.one_weapon
    where = selector.where if isinstance(selector, ex.Units) else ()
    near = any(
        isinstance(f, ex.Near)
        and f.relation not in ("adjacent", "beside", "row")
        and (not isinstance(f.to, ex.Units) or scope.is_one_leader(f.to))
        for f in where
    )
    is_only = ex.Has("type", "badass") in where and named.side != "both"
    return near or is_only or references.is_self(named)
