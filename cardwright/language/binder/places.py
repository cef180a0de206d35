"""Where things are: in a Row or a Column, in a zone, or on a unit."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass, replace

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Choose, Pick
from cardwright.language.binder import amounts, filters, players, targets, things
from cardwright.language.binder.scope import ONE, UNIT, Kind, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Phrase, Word


def area(
    scope: Scope, phrase: Phrase, want: Want, where: list[ex.Filter], side: ex.Side | None = None
) -> things.Description:
    shape = phrase.head.use().value
    is_the_enemys = phrase.find("adjective", "facing", "enemy") and phrase.find("det", "the")
    faces = bool(
        (is_the_enemys and shape == "column")
        or phrase.qualifier("link", "opposing", "ahead")
        or phrase.qualifier("post", "opposing", "ahead")
    )
    side = things.side_of(scope, phrase) or side or ("opponent" if faces else None)
    unit = filters.anchor(scope, phrase) or (
        scope.me(phrase).selector if faces and phrase.take("det", "the") else None
    )
    one = next(
        (
            word
            for word in phrase.words
            if word.cls == "number" and (word.number, word.form, word.high) == (1, "", None)
        ),
        None,
    )
    if unit is None:
        side = side or ("you" if want.intent == "help" else "opponent")
        if (
            not phrase.take("det", "a", "any")
            and not phrase.take("noun", "target")
            and not (one and one.use())
        ):
            raise Unreadable(
                phrase, f"this doesn't say which {shape.title()}", f'write "an enemy {shape.title()}"'
            )
        pick: Pick = "random" if phrase.take("adjective", "random") else "chosen"
        if not phrase.take("participle", "choose"):
            phrase.take_post("your choice")
        return things.Description(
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
        return things.Description(
            Things(ex.Column(side, unit, filters.ordered(where)), "unit", side, True), "all"
        )
    return things.Description(
        Things(ex.Units(side, filters.ordered([*where, ex.Near("row", unit)])), "unit", side, True), "all"
    )


def is_area(phrase: Phrase, place: Phrase) -> bool:
    """Whether "Troops in an enemy Column" is hit as that area."""
    every = phrase.head.plural or phrase.find("det", "each", "all")
    picked = place.find("det", "a") and place.is_noun("row", "column")
    return bool(every and (picked or place.is_noun("column")) and not phrase.find("number"))


def named_holder(scope: Scope, phrase: Phrase) -> Things | None:
    """The unit in "its Gems", "the enemy Hero's Weapon" and "attached Gems"."""
    attached = phrase.take_post("attached") or phrase.take("participle", "attach", "equip")
    attached = attached or phrase.take("post", "attached")
    if phrase.owner and players.is_player(scope, phrase.owner):
        return None
    if had := phrase.qualifier("post", "they have", "it has"):
        phrase.qualifiers.remove(had)
        phrase.words.append(Word("det", "their", had.word.use().start, had.word.end))
    owner = things.possessor(scope, phrase, UNIT)
    return owner or (
        scope.me(phrase) if attached and phrase.is_noun("gem") and not phrase.find("noun", "enemy") else None
    )


def deck_under(top: Phrase) -> Phrase | None:
    """The deck in "the top of your Deck"."""
    link = top.qualifier("link", "of") if top.is_noun("top") else None
    if not (link and link.phrase and link.phrase.is_noun("deck", "gem deck")):
        return None
    top.head.use()
    top.take("det", "the")
    return top.detach("of")


def count_from_top(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    """ "2 cards from the top of your Deck" are its top 2."""
    if not phrase.is_noun("card", "gem") or any(w.cls not in ("det", "number") for w in phrase.words):
        raise Unreadable(
            phrase, "the top of a deck holds whatever lies there", 'write "the top card", and "if"'
        )
    return amounts.printed_count(scope, phrase) or (ONE if phrase.take("det", "a") else None)


def depth(scope: Scope, phrase: Phrase, deck: Phrase | None) -> ex.Amount | None:
    """ "The top cards of your deck down to the first Giant"."""
    if not (
        deck and deck.is_noun("deck") and phrase.qualifier("link", "down to") and phrase.take("noun", "top")
    ):
        return None
    sought = phrase.detach("down to")
    assert sought is not None
    phrase.take("det", "the")
    sought.take("det", "the", "a")
    sought.take("adjective", "first")
    owner = players.possessor(scope, deepcopy(deck)) or scope.actor
    side, _, where = things.classify(scope, sought)
    if side or not where or isinstance(owner, ex.Owner) or owner == "both" or sought.head.plural:
        raise Unreadable(sought, f"{scope.quote(sought)} is not one kind of card in one deck")
    return ex.Depth(owner, filters.ordered(where))


def top_count(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    if not phrase.take("noun", "top"):
        return None
    phrase.take("det", "the")
    return amounts.printed_count(scope, phrase) or ONE


@dataclass(slots=True)
class Sought:
    side: ex.Side | None
    kind: Kind
    where: list[ex.Filter]
    top: ex.Amount | None


def elsewhere(
    scope: Scope, phrase: Phrase, want: Want, sought: Sought, source: Phrase | None, holder: Things | None
) -> Things:
    """Things that are not units in play: in a zone, on a unit, or among some cards already named."""
    if source and (other := source.detach("or zone")):
        parts = [elsewhere(scope, phrase, want, sought, zone, holder) for zone in (source, other)]
        flat = [one for part in parts for one in getattr(part.selector, "parts", (part.selector,))]
        return replace(parts[0], selector=ex.Together(tuple(flat)))
    kind, where, side = sought.kind, sought.where, sought.side
    own_type = ex.Has("type", "gem" if kind == "gem" else scope.dialect.equipment)
    zone, owner = want.zone, None
    if source and players.is_zone(source):
        if sought.top and source.find("det", "any", "a"):
            raise Unreadable(
                source, "this doesn't say whose deck", 'write "Choose one:" and a sentence for each'
            )
        zone, owner = players.zone(scope, source)
        if sought.top and zone not in ("deck", "gem deck"):
            raise Unreadable(phrase, "only a deck has a top card", 'write "a card"')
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
            and not scope.counting
            and isinstance(last, Choose)
            and ex.Ref(last.var) == holder.selector
            and isinstance(last.among, ex.Units)
            and last.pick == "chosen"
        ):
            scope.steps[-1] = replace(last, among=things.subset(last.among, [ex.State("equipped")]))
        if holder.kind != "unit":
            plain = [f for f in where if f != own_type or holder.kind != "gem"]
            return replace(holder, selector=things.subset(holder.selector, plain), nouns=frozenset())
    in_play = not zone or any(q.word.means("post", "in play") for q in phrase.qualifiers)
    if holder is None and source is None and kind == "equipment" and "equipment" in want.kinds and in_play:
        side = side or things.default_side(scope, phrase, want)
        carriers = Things(ex.Units(side), "unit", side)
        holder = scope.leader(side) if scope.dialect.one_weapon else carriers
    if holder:
        if kind not in ("gem", "equipment"):
            raise Unreadable(phrase, f"{scope.quote(phrase)} can't be on a unit")
        if kind == "equipment" and holder.selector == ex.Bearer() and scope.dialect.one_weapon:
            return scope.this
        if side and holder.side not in (side, "both"):
            raise Unreadable(phrase, f"it isn't clear whose {scope.quote(phrase)} is")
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
