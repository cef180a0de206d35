"""Noun phrases to selectors: what a phrase describes, and how many of those it picks."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Choose, Pick
from cardwright.language.binder import amounts, filters, players, pointing, references, targets
from cardwright.language.binder.scope import ANYTHING, ONE, UNIT, Kind, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Phrase

_CARD_TYPES = ("weapon", "skull gem", "visitation", "magic item")
_ANY_UNIT = ("ally", "enemy", "unit", "target", "team")
_COMBAT = {"attacker": ex.State("attacking"), "blocker": ex.State("blocking")}
_KIND_NAMES = {"unit": "a unit", "equipment": "equipment", "card": "a card", "gem": "a Gem"}
MANY = ex.Number(1000, printed=False)
"""The count of "any number of"."""


@dataclass(slots=True)
class Description:
    things: Things
    pick: Pick | None = None
    """None when the phrase already means particular things."""
    count: ex.Amount = ONE
    up_to: bool = False
    by: str | None = None
    chooser: ex.Side | None = None
    area: str | None = None
    """`row` or `column`, when one of those is what is picked."""


def is_thing(scope: Scope, phrase: Phrase) -> bool:
    """Whether a phrase names units, cards or Gems, and not an amount, a time or a player."""
    head = phrase.head
    if head.cls == "pronoun":
        return head.value not in ("that much", "there", "event amount")
    if head.cls == "noun":
        nouns = (*_CARD_TYPES, *_ANY_UNIT, *_COMBAT, *pointing.ROLES, "card", "gem", "one", "bearer")
        return head.value in scope.dialect.unit_types or head.value in (
            *nouns,
            "row",
            "column",
            "front",
            "back",
        )
    if head.cls == "label":
        return isinstance(scope.labels.get(head.value), Things)
    return (
        head.cls in ("tag", "name", "rarity")
        or head.means("det", "another", "both")
        or head.means("adjective", "other", "strongest", "weakest")
    )


def side_of(scope: Scope, phrase: Phrase) -> ex.Side | None:
    stated: set[ex.Player] = set()
    if (
        phrase.take("adjective", "allied")
        or phrase.take("noun", "ally")
        or phrase.take_post("yours", "you have")
    ):
        stated.add(scope.actor if phrase.find("det", "their") else "you")
    if phrase.take_post("theirs", "they have"):
        stated.add("opponent")
    if phrase.take_post("both sides"):
        stated.add("both")
    if phrase.is_noun("ally", "enemy"):
        phrase.take("det", "your", "my")
        stated.add("you" if phrase.head.value == "ally" else "opponent")
    elif phrase.find("det", "their") and phrase.is_noun(scope.dialect.leader) and not scope.last_player:
        # "Every enemy minion and their god".
        stated.add(_side_of_earlier(scope, phrase))
    elif (owner := players.possessor(scope, phrase)) is not None:
        stated.add(owner)
    side = stated.pop() if stated else None
    if stated or isinstance(side, ex.Owner):
        raise Unreadable(phrase, f"it isn't clear whose {scope.quote(phrase)} is")
    return side


def _side_of_earlier(scope: Scope, phrase: Phrase) -> ex.Side:
    word = phrase.take("det", "their")
    found = references.by_noun(scope, word or phrase, UNIT, lambda things: things.side != "both")
    if found is None:
        raise references.unnamed(scope, word or phrase)
    return found.side


def classify(scope: Scope, phrase: Phrase) -> tuple[ex.Side | None, Kind, list[ex.Filter]]:
    """A phrase's side, what kind of thing its noun is, and its filters."""
    head, dialect = phrase.head, scope.dialect
    side = side_of(scope, phrase)
    found = filters.of_words(scope, phrase)
    kind: Kind = "unit"
    nouns = [word for word in (*phrase.words, head) if word.cls == "noun" and not word.used or word is head]
    for noun in (word for word in nouns if word.cls == "noun"):
        value = noun.value
        if value in dialect.unit_types or value in _CARD_TYPES:
            non = phrase.find("adjective", "non")
            is_type: ex.Filter = ex.Has("type", value)
            found.append(ex.Fails(is_type) if non and not non.used and non.use() else is_type)
            kind = "equipment" if value == dialect.equipment else "card" if value in _CARD_TYPES else kind
        elif value in _COMBAT:
            found.append(_COMBAT[value])
            if value == "blocker" and (blocked := _blocked_unit(scope, phrase)):
                found.append(ex.Near("blocking", blocked.selector))
        elif value == "gem":
            kind = "gem"
            found.append(ex.Has("type", "gem"))
        elif value == "card":
            kind = "card"
        elif value in ("front", "back"):
            found.append(ex.Has("line", value))
            phrase.take("det", "the")
        elif value not in _ANY_UNIT:
            continue
        noun.use()
    found += filters.of_qualifiers(scope, phrase)
    for filter in [
        f for f in found if isinstance(f, ex.Has) and f.aspect == "side" and side in (None, f.value)
    ]:
        side = "you" if filter.value == "you" else "opponent"
        found.remove(filter)
    return filters.placed(scope, side, found, phrase), kind, found


def _blocked_unit(scope: Scope, phrase: Phrase) -> Things | None:
    """Whose blockers a phrase means: "its blockers", or "each blocker" when a unit is blocked."""
    if phrase.find("det", "its") or (phrase.owner and not players.is_player(scope, phrase.owner)):
        return possessor(scope, phrase, UNIT)
    return (
        references.by_role(scope, "attacker")
        if scope.events and scope.events[0].kind in ("block", "attack")
        else None
    )


def describe(scope: Scope, phrase: Phrase, want: Want, source: Phrase | None = None) -> Description:
    """`source` is the verb's "from …", if it has one."""
    if not is_thing(scope, phrase) and not players.is_zone(phrase) and phrase.head.cls != "number":
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not {_KIND_NAMES[want.kinds[0]]}")
    if (pointed := pointing.pointed_at(scope, phrase, want)) is not None:
        description = _part_of(scope, phrase, pointed)
    elif phrase.head.means("det", "another"):
        description = _another(scope, phrase)
    elif phrase.head.means("adjective", "strongest", "weakest"):
        description = _ranked_among_those(scope, phrase, want)
    elif phrase.is_noun("row", "column"):
        description = _area(scope, phrase, want, [])
    elif players.is_zone(phrase):
        zone, owner = players.zone(scope, phrase)
        kind: Kind = "gem" if zone in ("pond", "gem deck") else "card"
        side = "both" if isinstance(owner, ex.Owner) else owner or scope.actor
        description = Description(
            Things(ex.Cards(zone, owner or scope.actor), kind, side, True, frozenset({"zone"})), "all"
        )
    else:
        description = _described(scope, phrase, want, source)
    things = description.things
    if things.kind not in want.kinds:
        if isinstance(things.selector, ex.This) and "unit" in want.kinds and scope.is_equipment:
            description.things = scope.me(phrase)
        elif not (isinstance(things.selector, ex.This) and "card" in want.kinds):
            wanted = " or ".join(_KIND_NAMES[kind] for kind in want.kinds)
            raise Unreadable(
                phrase, f"{scope.quote(phrase)} is {_KIND_NAMES[things.kind]}, and this needs {wanted}"
            )
    return description


def _part_of(scope: Scope, phrase: Phrase, whole: Things) -> Description:
    """ "Them", "one of them", "those that are Burning"."""
    narrows = (
        whole.plural or phrase.head.cls == "label" or phrase.qualifier("link", "that is", "in") and scope.pure
    )
    if narrows and (narrowing := filters.of_qualifiers(scope, phrase)):
        whole = replace(whole, selector=subset(whole.selector, narrowing))
    description = Description(whole)
    if phrase.leads or phrase.head.cls == "number":
        _quantify(scope, phrase, description)
    return description


def _another(scope: Scope, phrase: Phrase) -> Description:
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
    others = subset(among, [ex.Fails(ex.Among(ex.Ref(picked[-1].var)))])
    return Description(Things(others, "unit", among.side), picked[-1].pick)


def _ranked_among_those(scope: Scope, phrase: Phrase, want: Want) -> Description:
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
    return Description(replace(named, plural=False, each=False), pick, by="strength")


def subset(selector: ex.Selector, where: list[ex.Filter]) -> ex.Selector:
    if isinstance(selector, ex.Together):
        return ex.Together(tuple(subset(part, where) for part in selector.parts))
    if isinstance(selector, ex.Units | ex.Subset | ex.Attached | ex.Cards):
        return replace(selector, where=filters.ordered([*selector.where, *where]))
    return ex.Subset(selector, filters.ordered(where)) if where else selector


def _default_side(scope: Scope, phrase: Phrase, want: Want) -> ex.Side:
    if scope.actor != "you":
        return scope.actor
    if want.side:
        return want.side
    every = phrase.find("det", "all", "each", "any", "both") or any(w.value == "all" for w in phrase.leads)
    return "opponent" if want.intent == "harm" and scope.dialect.harm_means_enemy and not every else "both"


def _area(
    scope: Scope, phrase: Phrase, want: Want, where: list[ex.Filter], side: ex.Side | None = None
) -> Description:
    shape = phrase.head.use().value
    faces = phrase.find("adjective", "facing", "enemy") and phrase.find("det", "the") and shape == "column"
    faces = (
        faces
        or phrase.qualifier("link", "opposing", "ahead")
        or phrase.qualifier("post", "opposing", "ahead")
    )
    side = side_of(scope, phrase) or side or ("opponent" if faces else None)
    unit = filters.anchor(scope, phrase) or (
        scope.me(phrase).selector if faces and phrase.take("det", "the") else None
    )
    if unit is None:
        side = side or ("you" if want.intent == "help" else "opponent")
        if (
            not phrase.take("det", "a", "any")
            and not phrase.take("noun", "target")
            and not phrase.take("number")
        ):
            raise Unreadable(
                phrase, f"this doesn't say which {shape.title()}", f'write "an enemy {shape.title()}"'
            )
        pick: Pick = "random" if phrase.take("adjective", "random") else "chosen"
        _ = phrase.take("participle", "choose") or phrase.take_post("your choice")
        return Description(
            Things(ex.Units(side, filters.ordered(where)), "unit", side, True, frozenset({shape, "zone"})),
            pick,
            area=shape,
        )
    own = scope.side_of(unit)
    if shape == "row" and side not in (None, own):
        raise Unreadable(
            phrase, "a unit's Row is on its own side", 'write "the enemy Front-Line" or "the enemy Back-Line"'
        )
    side = side or (own if shape == "row" else None)
    side = side or (own if want.intent != "harm" or own != "you" else "opponent")
    if shape == "column":
        return Description(Things(ex.Column(side, unit, filters.ordered(where)), "unit", side, True), "all")
    return Description(
        Things(ex.Units(side, filters.ordered([*where, ex.Near("row", unit)])), "unit", side, True), "all"
    )


def _described(scope: Scope, phrase: Phrase, want: Want, source: Phrase | None) -> Description:
    place = phrase.qualifier("link", "in", "of")
    area = None
    if place and place.phrase and (players.is_zone(place.phrase) or _is_area(phrase, place.phrase)):
        area = phrase.detach(place.word.value)
        source, area = (area, None) if area and players.is_zone(area) else (source, area)
    source = source or phrase.detach("attached to", "on")
    if (
        phrase.find("number")
        and place
        and place.phrase
        and place.phrase.find("det", "that")
        and phrase.head.plural
    ):
        raise Unreadable(
            place.phrase,
            f"{scope.quote(place.phrase)} doesn't say the same as what",
            'write "in an enemy Column"',
        )
    description = Description(Things(ex.This(), "unit"), "chosen")
    _rank(scope, phrase, description)
    top = _top(scope, phrase)
    if phrase.find("participle", "destroy") or phrase.find("adjective", "dead") and want.zone:
        _ = phrase.take("participle", "destroy") or phrase.take("adjective", "dead")
        want = replace(want, zone="discard", kinds=("card",))
    holder = None
    if source is None and (phrase.is_noun("gem", scope.dialect.equipment)):
        holder = _holder(scope, phrase)
    side, kind, where = classify(scope, phrase)
    phrase.take_post("in play", "including self")
    if kind == "unit" and not any(isinstance(f, ex.Has) and f.aspect == "type" for f in where):
        phrase.take_post("any unit")
    where += _others(
        scope,
        phrase,
        side or _default_side(scope, phrase, want),
        kind if want.zone is None and not source else "card",
    )
    if area:
        _ = phrase.take("det", "all", "each", "the")
        return _area(scope, area, want, where, side)
    nouns = frozenset(word.value for word in (*phrase.words, phrase.head) if word.cls in ("noun", "tag"))
    if source or holder or kind != "unit" or ("unit" not in want.kinds and want.zone):
        found = _elsewhere(scope, phrase, want, _Sought(side, kind, where, top), source, holder)
    else:
        side = side or _default_side(scope, phrase, want)
        if where == [ex.Has("type", scope.dialect.leader)] and side != "both":
            phrase.take("det", "the")
            return Description(scope.leader(side))
        found = Things(ex.Units(side, filters.ordered(where)), "unit", side)
    description.things = replace(found, nouns=nouns, plural=False, each=False)
    if top:
        description.pick, description.things = "all", replace(description.things, plural=top != ONE)
    else:
        _quantify(scope, phrase, description)
    return description


def _is_area(phrase: Phrase, place: Phrase) -> bool:
    """Whether "Troops in an enemy Column" is hit as that area."""
    every = phrase.head.plural or phrase.find("det", "each", "all")
    picked = place.find("det", "a") and place.is_noun("row", "column")
    return bool(every and (picked or place.is_noun("column")) and not phrase.find("number"))


def _holder(scope: Scope, phrase: Phrase) -> Things | None:
    """The unit in "its Gems", "the enemy Hero's Weapon" and "attached Gems"."""
    attached = phrase.take_post("attached") or phrase.take("participle", "attach", "equip")
    attached = attached or phrase.take("post", "attached")
    if phrase.owner and players.is_player(scope, phrase.owner):
        return None
    owner = possessor(scope, phrase, UNIT)
    return owner or (
        scope.me(phrase) if attached and phrase.is_noun("gem") and not phrase.find("noun", "enemy") else None
    )


def possessor(scope: Scope, phrase: Phrase, want: Want) -> Things | None:
    """The unit or card in "its …", "my …", "this Troop's …" or "the … of an enemy"."""
    if word := phrase.find("det", "its", "their", "his"):
        return references.pronoun(
            scope, word, replace(want, kinds=ANYTHING.kinds[:3]) if want is UNIT else want
        )
    if phrase.take("det", "my"):
        return scope.mention(scope.this if "equipment" in want.kinds else scope.me(phrase), phrase)
    inner = phrase.owner
    link = phrase.qualifier("link", "of")
    if inner is None and link and link.phrase and is_thing(scope, link.phrase):
        inner = phrase.detach("of")
        phrase.take("det", "the")
    return targets.target_phrase(scope, inner, want) if inner else None


def _top(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    if not phrase.take("noun", "top"):
        return None
    phrase.take("det", "the")
    return amounts.printed_count(scope, phrase) or ONE


@dataclass(slots=True)
class _Sought:
    side: ex.Side | None
    kind: Kind
    where: list[ex.Filter]
    top: ex.Amount | None


def _elsewhere(
    scope: Scope, phrase: Phrase, want: Want, sought: _Sought, source: Phrase | None, holder: Things | None
) -> Things:
    """Things that are not units in play: in a zone, on a unit, or among some cards already named."""
    kind, where, side = sought.kind, sought.where, sought.side
    own_type = ex.Has("type", "gem" if kind == "gem" else scope.dialect.equipment)
    zone, owner = want.zone, None
    if source and players.is_zone(source):
        zone, owner = players.zone(scope, source)
    elif source and players.is_player(scope, source) and kind != "gem":
        zone, owner = zone or "hand", players.player(scope, source)
    elif source:
        among = (
            Want(("card", "gem", "unit"), want.intent) if kind in ("gem", "equipment") else Want(("card",))
        )
        holder = targets.target_phrase(scope, source, among)
        last = scope.steps[-1] if scope.steps else None
        if (
            kind == "equipment"
            and isinstance(last, Choose)
            and ex.Ref(last.var) == holder.selector
            and isinstance(last.among, ex.Units)
            and last.pick == "chosen"
        ):
            scope.steps[-1] = replace(last, among=subset(last.among, [ex.State("equipped")]))
        if holder.kind != "unit":
            plain = [f for f in where if f != own_type or holder.kind != "gem"]
            return replace(holder, selector=subset(holder.selector, plain), nouns=frozenset())
    in_play = not zone or any(q.word.means("post", "in play") for q in phrase.qualifiers)
    if holder is None and source is None and kind == "equipment" and "equipment" in want.kinds and in_play:
        side = side or _default_side(scope, phrase, want)
        carriers = Things(ex.Units(side), "unit", side)
        holder = carriers if scope.dialect.has_blocks else scope.leader(side)
    if holder:
        if kind not in ("gem", "equipment"):
            raise Unreadable(phrase, f"{scope.quote(phrase)} can't be on a unit")
        if kind == "equipment" and holder.selector == ex.Bearer() and not scope.dialect.has_blocks:
            return scope.this
        plain_filters = filters.ordered(f for f in where if f != own_type)
        attached = ex.Attached("gems" if kind == "gem" else "equipment", holder.selector, plain_filters)
        return Things(attached, kind, holder.side)
    if sought.top and not (source and zone in ("deck", "gem deck")):
        zone = "gem deck" if kind == "gem" else "deck"
    if zone is None or (kind == "gem") != (zone in ("pond", "gem deck")) and kind != "card":
        if kind == "gem" and zone == "hand":
            raise Unreadable(phrase, "a Colored Gem is never in a hand", "use the Mana Pond", "wrong-verb")
        place = "your Mana Pond" if kind == "gem" else "your hand"
        raise Unreadable(
            phrase, f"this doesn't say where {scope.quote(phrase)} is", f'add, say, "from {place}"'
        )
    player = owner or side or scope.actor
    if side and player != side:
        raise Unreadable(phrase, f"it isn't clear whose {scope.quote(phrase)} is")
    kind = "gem" if zone in ("pond", "gem deck") else "card"
    plain_filters = filters.ordered(f for f in where if f != ex.Has("type", "gem"))
    return Things(
        ex.Cards(zone, player, plain_filters, sought.top),
        kind,
        "both" if isinstance(player, ex.Owner) else player,
    )


def _others(scope: Scope, phrase: Phrase, side: ex.Side, kind: Kind) -> list[ex.Filter]:
    """ "Another" leaves out the units of that side already named, and otherwise this card."""
    word = phrase.find("det", "another") or phrase.find("adjective", "other", "different")
    if word is None or (word.value == "different" and (phrase.head.plural and word.use())):
        return []
    word.use()
    named = [m for m in scope.mentions if m.things.kind == kind and not references.is_self(m.things)]
    named = [m for m in named if "both" in (side, m.things.side) or m.things.side == side]
    if named and not named[-1].closed:
        return [ex.Fails(ex.Among(m.things.selector)) for m in named if not m.closed]
    if side == "opponent":
        raise Unreadable(
            word, f"{scope.quote(word)} than which enemy? None is named before it", "", "unclear-target"
        )
    return [
        ex.Fails(ex.Among(scope.me(word).selector if scope.is_equipment and kind == "unit" else ex.This()))
    ]


def _rank(scope: Scope, phrase: Phrase, description: Description) -> None:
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


def _quantify(scope: Scope, phrase: Phrase, description: Description) -> None:
    lead = next(
        (word for word in phrase.leads if word.value in ("some", "all", "each", "both", "any", "another")),
        None,
    )
    plural = phrase.head.plural or description.things.plural or phrase.is_noun("front", "back", "team")
    count = None
    if number := (lead if lead and lead.value == "some" else phrase.find("number")):
        if not number.used:
            description.up_to = number.form == "up to"
            count = amounts.of_number(number, ("", "up to"))
    elif phrase.take("det", "any number"):
        count, description.up_to = MANY, True
    elif not phrase.head.means("label"):
        count = amounts.printed_count(scope, phrase)
    each = phrase.take("det", "each") or (lead and lead.value == "each")
    every = each or phrase.take("det", "all", "both") or (lead and lead.value in ("all", "both"))
    indefinite = (
        phrase.take("det", "a", "any", "another")
        or phrase.take("noun", "target")
        or phrase.take("participle", "choose")
    )
    phrase.take("noun", "target")
    indefinite = indefinite or (lead and lead.value == "any")
    if lead and lead.value != "another":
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
    if description.pick in ("highest", "lowest"):
        if plural and count is None:
            raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many")
    elif random and (every or (plural and count is None and not lead)):
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many are picked at random")
    elif random or count is not None:
        description.pick = "random" if random else "chosen"
    elif every or (plural and not (lead and indefinite)):
        description.pick = "all"
        _ = phrase.take("adjective", "current") or phrase.take_post("remaining")
    elif not indefinite and _is_single(scope, description.things):
        description.pick = None if references.is_self(description.things) else "all"
    elif definite:
        raise references.unnamed(scope, phrase)
    else:
        description.pick = "chosen"
    description.count = count or ONE
    is_many = (description.pick == "all" and bool(plural or every)) or description.count != ONE
    description.things = replace(description.things, plural=is_many, each=bool(each))


def _is_single(scope: Scope, things: Things) -> bool:
    """Whether there can be just one: "the Troop behind it", "the enemy Hero's Weapon"."""
    selector = things.selector
    if isinstance(selector, ex.Attached):
        return selector.what == "equipment" and not scope.dialect.has_blocks
    where = selector.where if isinstance(selector, ex.Units) else ()
    near = any(isinstance(f, ex.Near) and f.relation not in ("adjacent", "beside", "row") for f in where)
    is_only = ex.Has("type", "badass") in where and things.side != "both"
    return near or is_only or references.is_self(things)


def pool(
    scope: Scope, phrase: Phrase, want: Want, source: Phrase | None = None, remember: bool = True
) -> Things:
    """Everything that a phrase could mean, with no choice made: for a trigger, a count or a condition."""
    description = describe(scope, phrase, want, source)
    if description.area or description.pick not in (None, "all", "chosen") or description.count != ONE:
        raise Unreadable(phrase, f"{scope.quote(phrase)} needs a choice, and none can be made here")
    if remember and description.pick is None:
        scope.mention(description.things, phrase)
    return description.things
