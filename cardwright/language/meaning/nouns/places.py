"""Things that are not units in play: in a zone, on a unit, or among some cards already named."""

from dataclasses import replace
from typing import TypeAlias

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Choose
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, link, noun, participle, post
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import ONE, UNIT, Kind, Things, Want
from cardwright.language.meaning.nouns import descriptions, kinds, owners, players, targets
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.nouns.selectors import ordered, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import record
from cardwright.language.syntax.tree import NounList, Phrase

Source: TypeAlias = Phrase | NounList | Things | None
"""Where things come from: a verb's "from …", several zones, or things already known."""
_ATTACHED = post("attached") | participle("attach", "equip")
_GEM_ZONES = ("pond", "gem deck")


@record
class Sought:
    phrase: Phrase
    side: ex.Side | None
    kind: Kind
    where: list[ex.Filter]
    top: ex.Amount | None


def whole_zone(scope: Scope, phrase: Phrase) -> Things:
    zone, owner = players.zone(scope, phrase)
    return replace(_in_zone(zone, owner or scope.actor), plural=True, nouns=frozenset({"zone"}))


def _in_zone(
    zone: ex.Zone, player: ex.Player, where: tuple[ex.Filter, ...] = (), top: ex.Amount | None = None
) -> Things:
    side = "both" if isinstance(player, ex.Owner) else player
    return Things(ex.Cards(zone, player, where, top), "gem" if zone in _GEM_ZONES else "card", side)


def named_holder(scope: Scope, phrase: Phrase) -> tuple[Things | None, Phrase]:
    """The unit in "its Gems", "the enemy Hero's Weapon" and "attached Gems"."""
    attached = phrase.find(_ATTACHED)
    rest = phrase.without(attached)
    is_the_enemys = phrase.owner and phrase.owner.head in noun("enemy") and phrase.owner.find(det("the"))
    is_unnamed = is_the_enemys and leaders_fight(scope) and not scope.discourse.named("unit", "opponent")
    if phrase.owner and (
        players.is_player(scope, phrase.owner) or (is_unnamed and phrase.head in noun("weapon"))
    ):
        return None, rest
    if had := phrase.find(post("they have", "it has")):
        rest = replace(rest.without(had), words=(*rest.words, Word("det", "their", had.start, had.end)))
    owner, rest = owners.possessor(scope, rest, UNIT)
    is_own = attached and phrase.head in noun("gem") and not phrase.find(noun("enemy"))
    return owner or (scope.me(phrase) if is_own else None), rest


def from_top(scope: Scope, phrase: Phrase, source: Source) -> tuple[ex.Amount | None, Source, Phrase]:
    """How many cards are taken from the top of a deck, that deck, and the rest of the phrase."""
    deck = None
    if isinstance(source, Phrase) and source.head in noun("top"):
        under, top = source.split(link("of"))
        if under and under.head in noun("deck", "gem deck"):
            top.only(det("the"))
            source = deck = under
    if word := phrase.find(noun("top")):
        rest = phrase.without(word, det("the"))
        sought, above = rest.split(link("down to"))
        if sought and isinstance(source, Phrase) and source.head in noun("deck"):
            return _depth(scope, sought, source), source, above
        count, rest = numbers.printed_count(scope, rest)
        return count or ONE, source, rest
    if deck is None:
        return None, source, phrase
    if phrase.head not in noun("card", "gem") or any(word not in det() | NUMBER for word in phrase.words):
        raise Unreadable(
            phrase, "the top of a deck holds whatever lies there", 'write "the top card", and "if"'
        )
    count, rest = numbers.printed_count(scope, phrase)
    if count is None and not phrase.find(det("a")):
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many")
    return count or ONE, source, rest if count else rest.without(det("a"))


def _depth(scope: Scope, sought: Phrase, deck: Phrase) -> ex.Amount:
    """ "The top cards of your deck down to the first Giant"."""
    owner = players.possessor(scope, deck)[0] or scope.actor
    side, _, where, rest = descriptions.read_words(scope, sought)
    if side or not where or isinstance(owner, ex.Owner) or owner == "both" or sought.head.plural:
        raise Unreadable(sought, f"{scope.quote(sought)} is not one kind of card in one deck")
    kinds.finish(rest.without(det("the", "a"), adjective("first")))
    return ex.Depth(owner, ordered(where))


def elsewhere(scope: Scope, sought: Sought, want: Want, source: Source) -> Things:
    phrase, kind = sought.phrase, sought.kind
    if isinstance(source, NounList):
        parts = [elsewhere(scope, sought, want, zone) for zone in source.each()]
        return replace(parts[0], selector=ex.Together(tuple(part.selector for part in parts)))
    if isinstance(source, Phrase) and players.is_zone(source):
        if sought.top and source.find(det("any", "a")):
            raise Unreadable(
                source, "this doesn't say whose deck", 'write "Choose one:" and a sentence for each'
            )
        zone, owner = players.zone(scope, source)
        if sought.top and zone not in ("deck", "gem deck"):
            raise Unreadable(phrase, "only a deck has a top card", 'write "a card"')
        return _cards(scope, sought, zone, owner)
    usual_zone = ("gem deck" if kind == "gem" else "deck") if sought.top else want.zone
    if isinstance(source, Phrase) and players.is_player(scope, source) and kind != "gem":
        return _cards(scope, sought, usual_zone or "hand", players.player(scope, source))
    is_in_play = not want.zone or phrase.find(post("in play"))
    if source is None and kind == "equipment" and kind in want.kinds and is_in_play:
        side = sought.side or owners.default_side(scope, phrase, want)
        carriers = scope.leader(side) if leaders_fight(scope) else Things(ex.Units(side), "unit", side)
        return on_unit(scope, sought, carriers)
    if source is None and is_in_play and (pile := scope.dialect.piles_in_play.get(phrase.head.value)):
        where = [f for f in sought.where if f != ex.Has("type", phrase.head.value)]
        return _in_zone(pile, sought.side or owners.default_side(scope, phrase, want), ordered(where))
    is_sided = sought.side and not (want.zone or scope.counting or scope.testing)
    is_sided = is_sided or bool(scope.testing and scope.clause.find_adverb("in play"))
    if (
        source is None
        and scope.dialect.piles_in_play
        and (is_sided or phrase.find(post("in play")))
        and phrase.head in noun("card")
    ):
        return _cards_in_play(scope, sought, want)
    if source is None:
        return _cards(scope, sought, usual_zone, None)
    holder = source if isinstance(source, Things) else _holder(scope, source, kind, want)
    if holder.kind == "unit":
        return on_unit(scope, sought, holder)
    where = [f for f in sought.where if f != ex.Has("type", "gem") or holder.kind != "gem"]
    if sought.side and sought.side != holder.side:
        where.append(ex.Has("side", sought.side))
    return replace(holder, selector=subset(holder.selector, where))


def _cards_in_play(scope: Scope, sought: Sought, want: Want) -> Things:
    """All that was played and stays. A leader is no such card."""
    side, where = sought.side or owners.default_side(scope, sought.phrase, want), ordered(sought.where)
    parts = (
        subset(ex.Units(side, where), [ex.Has("type", scope.dialect.fighter)]),
        ex.Attached("equipment", scope.leader(side).selector, where),
        *(ex.Cards(pile, side, where) for pile in scope.dialect.piles_in_play.values()),
    )
    return Things(
        ex.Together(parts),
        "equipment" if "card" not in want.kinds and "equipment" in want.kinds else "card",
        side,
    )


def _holder(scope: Scope, source: Phrase, kind: Kind, want: Want) -> Things:
    among = Want(("card", "gem", "unit"), want.intent) if kind in ("gem", "equipment") else Want(("card",))
    holder = targets.target(scope, source, among)
    last = scope.steps[-1] if scope.steps and kind == "equipment" and not scope.counting else None
    choice = last if isinstance(last, Choose) and ex.Ref(last.var) == holder.selector else None
    if choice and choice.pick == "chosen" and isinstance(choice.among, ex.Units):
        # A unit that is picked for what it carries has to carry something.
        scope.steps[-1] = replace(choice, among=subset(choice.among, [ex.State("equipped")]))
    return holder


def on_unit(scope: Scope, sought: Sought, holder: Things) -> Things:
    phrase, kind = sought.phrase, sought.kind
    if kind not in ("gem", "equipment") or sought.top:
        raise Unreadable(phrase, f"{scope.quote(phrase)} can't be on a unit")
    own_type = ex.Has("type", "gem" if kind == "gem" else scope.dialect.equipment)
    where = ordered(f for f in sought.where if f != own_type)
    if kind == "equipment" and holder.selector == ex.Bearer() and leaders_fight(scope):
        return replace(scope.this, selector=subset(ex.This(), where))
    if sought.side and holder.side not in (sought.side, "both"):
        raise Unreadable(phrase, f"it isn't clear whose {scope.quote(phrase)} is")
    return Things(
        ex.Attached("gems" if kind == "gem" else "equipment", holder.selector, where), kind, holder.side
    )


def _cards(scope: Scope, sought: Sought, zone: ex.Zone | None, owner: ex.Player | None) -> Things:
    phrase, kind, side = sought.phrase, sought.kind, sought.side
    if kind == "gem" and zone == "hand":
        raise Unreadable(phrase, "a Colored Gem is never in a hand", "use the Mana Pond", "wrong-verb")
    if zone is None or (kind != "card" and (kind == "gem") != (zone in _GEM_ZONES)):
        place = "your Mana Pond" if kind == "gem" else "your hand"
        raise Unreadable(
            phrase, f"this doesn't say where {scope.quote(phrase)} is", f'add, say, "from {place}"'
        )
    if side and owner and owner != side:
        raise Unreadable(phrase, f"it isn't clear whose {scope.quote(phrase)} is")
    where = ordered(f for f in sought.where if f != ex.Has("type", "gem"))
    return _in_zone(zone, owner or side or scope.actor, where, sought.top)
