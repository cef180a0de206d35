"""Noun phrases to selectors: what a phrase describes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Pick
from cardwright.language.binder import (
    filters,
    places,
    players,
    pointing,
    quantifiers,
    references,
    targets,
)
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
    from_each: bool = False
    """The pick is made once in each player's zone."""


def is_thing(scope: Scope, phrase: Phrase) -> bool:
    """Whether a phrase names units, cards or Gems, and not an amount, a time or a player."""
    head = phrase.head
    if head.cls == "pronoun":
        return head.value not in ("that much", "there", "event amount")
    if head.cls == "noun":
        nouns = (*_CARD_TYPES, *_ANY_UNIT, *_COMBAT, *pointing.ROLES, "card", "gem", "one", "bearer", "copy")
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
        or (
            head.means("adjective", "other", "strongest", "weakest") and phrase.find("det", "the") is not None
        )
    )


def side_of(scope: Scope, phrase: Phrase) -> ex.Side | None:
    stated: set[ex.Player] = set()
    if (
        phrase.take("adjective", "allied")
        or phrase.take("noun", "ally")
        or phrase.take_post("yours", "you have")
    ):
        stated.add(scope.actor if phrase.find("det", "their") else "you")
    if theirs := phrase.take_post("theirs", "they have"):
        players.check_one_player(scope, theirs)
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


def classify(
    scope: Scope, phrase: Phrase, usual_side: ex.Side | None = None
) -> tuple[ex.Side | None, Kind, list[ex.Filter]]:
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
        elif value == "copy" and (model := phrase.detach("of")):
            # What follows "a copy of this card" is about the copy.
            phrase.qualifiers += model.qualifiers
            model.qualifiers = []
            side = side or side_of(scope, phrase)
            found.append(ex.Shares("card", pool(scope, model, ANYTHING, remember=False).selector))
        elif value in ("front", "back"):
            found.append(ex.Has("line", value))
            phrase.take("det", "the")
        elif value not in _ANY_UNIT or (value in ("ally", "enemy") and noun is not head):
            continue
        noun.use()
    found += filters.of_qualifiers(scope, phrase)
    for filter in [
        f for f in found if isinstance(f, ex.Has) and f.aspect == "side" and side in (None, f.value)
    ]:
        side = "you" if filter.value == "you" else "opponent"
        found.remove(filter)
    return filters.placed(scope, side or usual_side, found, phrase), kind, found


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
    if not players.is_zone(phrase) and (pointed := pointing.pointed_at(scope, phrase, want)) is not None:
        description = _part_of(scope, phrase, pointed)
    elif phrase.head.means("det", "another"):
        description = quantifiers.another(scope, phrase)
    elif phrase.head.means("adjective", "strongest", "weakest"):
        description = quantifiers.ranked_among_those(scope, phrase, want)
    elif phrase.is_noun("row", "column"):
        description = places.area(scope, phrase, want, [])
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
    if things.side == "opponent" and ex.Fails(ex.Among(ex.This())) in getattr(things.selector, "where", ()):
        raise Unreadable(phrase, f"{scope.quote(phrase)} could be allies, or enemies too", 'add "allied"')
    if things.kind in ("card", "gem") and any(
        _needs_the_board(f) for f in getattr(things.selector, "where", ())
    ):
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not in play, so it has no place or status")
    if things.kind not in want.kinds:
        if isinstance(things.selector, ex.This) and "unit" in want.kinds and scope.is_equipment:
            description.things = scope.me(phrase)
        elif not (isinstance(things.selector, ex.This) and "card" in want.kinds):
            wanted = " or ".join(_KIND_NAMES[kind] for kind in want.kinds)
            raise Unreadable(
                phrase, f"{scope.quote(phrase)} is {_KIND_NAMES[things.kind]}, and this needs {wanted}"
            )
    return description


def _needs_the_board(filter: ex.Filter) -> bool:
    if isinstance(filter, ex.Has):
        return filter.aspect in ("line", "status")
    return isinstance(filter, ex.Near) or (
        isinstance(filter, ex.State) and filter.state not in ("picked up", "unique", "armed", "dead")
    )


def _part_of(scope: Scope, phrase: Phrase, whole: Things) -> Description:
    """ "Them", "one of them", "those that are Burning"."""
    narrows = (
        whole.plural
        or phrase.head.cls == "label"
        or phrase.qualifier("link", "that is", "in")
        and (scope.pure or references.is_self(whole))
    )
    if narrows and (narrowing := filters.of_qualifiers(scope, phrase)):
        whole = replace(whole, selector=subset(whole.selector, narrowing))
    description = Description(whole)
    if phrase.leads or phrase.head.cls == "number":
        quantifiers.quantify(scope, phrase, description)
    return description


def subset(selector: ex.Selector, where: list[ex.Filter]) -> ex.Selector:
    if isinstance(selector, ex.Together):
        return ex.Together(tuple(subset(part, where) for part in selector.parts))
    if isinstance(selector, ex.Units | ex.Subset | ex.Attached | ex.Cards):
        return replace(selector, where=filters.ordered([*selector.where, *where]))
    return ex.Subset(selector, filters.ordered(where)) if where else selector


def default_side(scope: Scope, phrase: Phrase, want: Want) -> ex.Side:
    if scope.actor != "you":
        return scope.actor
    if want.side:
        return want.side
    every = phrase.find("det", "all", "each", "any", "both") or any(w.value == "all" for w in phrase.leads)
    if every or not scope.dialect.harm_means_enemy:
        return "both"
    if want.intent == "harm":
        is_others = phrase.head.plural and phrase.find("adjective", "other")
        return (
            "both"
            if is_others and not any(m.things.side == "opponent" for m in scope.mentions)
            else "opponent"
        )
    # "Heal the Front-Line" and "give Mechs 2 Armor" offer no choice of side.
    is_whole = phrase.is_noun("front", "back") or (phrase.head.plural and not phrase.find("number"))
    return "you" if want.intent == "help" and is_whole else "both"


def _described(scope: Scope, phrase: Phrase, want: Want, source: Phrase | None) -> Description:
    if phrase.is_noun("copy"):
        source = source or _zone_of_copies(scope, phrase, want)
    place = phrase.qualifier("link", "in", "of")
    area = None
    if place and place.phrase and (players.is_zone(place.phrase) or places.is_area(phrase, place.phrase)):
        area = phrase.detach(place.word.value)
        source, area = (area, None) if area and players.is_zone(area) else (source, area)
    source = source or phrase.detach("attached to", "on")
    if source is None and place and place.phrase and place.phrase.head.means("pronoun", "it", "them"):
        source = phrase.detach(place.word.value)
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
    if source and players.is_zone(source):
        description.from_each = (source.owner or source).find("det", "each") is not None
    quantifiers.rank(scope, phrase, description)
    deck = source and places.deck_under(source)
    top = places.depth(scope, phrase, deck or source) or places.top_count(scope, phrase)
    if source and players.is_zone(source):
        description.from_each = (source.owner or source).find("det", "each") is not None
    if deck:
        source, top = deck, top or places.count_from_top(scope, phrase)
        if top is None:
            raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many")
    is_dead = phrase.take("participle", "destroy") or phrase.take("adjective", "dead")
    is_anyones = is_dead and want.zone is None and want.intent == "neutral" and source is None
    if is_dead:
        want = replace(want, zone="discard", kinds=("card",))
    holder = None
    if source is None and (phrase.is_noun("gem", scope.dialect.equipment)):
        holder = places.named_holder(scope, phrase)
    hurts_ahead = (
        want.intent == "harm" and want.alive and any(q.word.value == "ahead" for q in phrase.qualifiers)
    )
    side, kind, where = classify(scope, phrase, "opponent" if hurts_ahead else None)
    if is_dead and phrase.is_noun("ally", "enemy", "unit"):
        where.append(ex.Has("type", scope.dialect.fighter))
    side = side or ("both" if is_anyones else None)
    for no_limit in ("in play", "including self", "any kind"):
        phrase.take_post(no_limit)
    if kind == "unit" and not any(isinstance(f, ex.Has) and f.aspect == "type" for f in where):
        phrase.take_post("any unit")
    where += quantifiers.leaving_out(
        scope,
        phrase,
        side or default_side(scope, phrase, want),
        kind if want.zone is None and not source else "card",
    )
    if area:
        phrase.take("det", "all", "each", "the")
        return places.area(scope, area, want, where, side)
    nouns = frozenset(word.value for word in (*phrase.words, phrase.head) if word.cls in ("noun", "tag"))
    if source or holder or kind != "unit" or ("unit" not in want.kinds and want.zone):
        found = places.elsewhere(scope, phrase, want, places.Sought(side, kind, where, top), source, holder)
    else:
        side = side or default_side(scope, phrase, want)
        if where == [ex.Has("type", scope.dialect.leader)] and side != "both":
            phrase.take("det", "the", *["a"] * (want.side is not None))
            return Description(scope.leader(side))
        found = Things(ex.Units(side, filters.ordered(where)), "unit", side)
    description.things = replace(found, nouns=nouns, plural=False, each=False)
    if top:
        description.pick, description.things = "all", replace(description.things, plural=top != ONE)
    else:
        quantifiers.quantify(scope, phrase, description)
    return description


def _zone_of_copies(scope: Scope, phrase: Phrase, want: Want) -> Phrase | None:
    model = phrase.qualifier("link", "of")
    for host in (phrase, model.phrase) if model and model.phrase else ():
        if (place := host.qualifier("link", "in")) and place.phrase and players.is_zone(place.phrase):
            return host.detach("in")
    if want.zone is not None or model is None:
        raise Unreadable(phrase, "no card can be made that isn't in a deck", 'add, say, "from your deck"')
    return None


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


def pool(
    scope: Scope, phrase: Phrase, want: Want, source: Phrase | None = None, remember: bool = True
) -> Things:
    """Everything that a phrase could mean, with no choice made: for a trigger, a count or a condition."""
    if (
        word := phrase.find("noun", "target")
        or phrase.find("participle", "choose")
        and phrase.find("det", "a")
    ):
        raise Unreadable(word, f"{scope.quote(phrase)} needs a choice, and none can be made here")
    description = describe(scope, phrase, want, source)
    if description.area or description.pick not in (None, "all", "chosen") or description.count != ONE:
        raise Unreadable(phrase, f"{scope.quote(phrase)} needs a choice, and none can be made here")
    if remember and description.pick is None:
        scope.mention(description.things, phrase)
    return description.things
