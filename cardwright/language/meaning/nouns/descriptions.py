"""What a noun phrase describes. Each word becomes a filter, quantifier, side or place, or is refused."""

from __future__ import annotations

from cardwright.effects import expressions as ex
from cardwright.effects.walk import with_field
from cardwright.language.lexing.words import (
    COUNTER,
    NUMBER,
    TAG,
    adjective,
    det,
    done,
    link,
    noun,
    participle,
    post,
    predet,
    pronoun,
    relative,
)
from cardwright.language.meaning.discourse import ANYTHING, ONE, UNIT, Kind, Things, Want
from cardwright.language.meaning.nouns import (
    anaphora,
    areas,
    contrasts,
    definites,
    filters,
    kinds,
    owners,
    places,
    players,
    quantifiers,
    targets,
)
from cardwright.language.meaning.nouns.kinds import KIND_NAMES, Description
from cardwright.language.meaning.nouns.participants import by_role
from cardwright.language.meaning.nouns.selectors import (
    either,
    filters_of,
    negated,
    ordered,
    other_than,
    subset,
)
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import NounList, Phrase

_DEAD = participle("destroy") | adjective("dead")
_NO_LIMIT = post("in play", "including self", "any kind")
Classified = tuple[ex.Side | None, Kind, list[ex.Filter], Phrase]


def classify(scope: Scope, phrase: Phrase, usual_side: ex.Side | None = None) -> Classified:
    """A phrase's side, its kind of thing, its filters and the rest. A noun that names no thing is refused."""
    side, kind, where, rest = read_words(scope, phrase, usual_side)
    if rest.head.cls and rest.head not in NUMBER | det() | noun("one"):
        raise Leftover(rest.head)
    return side, kind, where, rest


def read_words(scope: Scope, phrase: Phrase, usual_side: ex.Side | None = None) -> Classified:
    """As `classify`, but a noun with no meaning here stays in the rest, for `kinds.finish` to refuse."""
    model, rest = phrase.split(link("of")) if phrase.head in noun("copy") else (None, phrase)
    if model:
        # What follows "a copy of this card" is about the copy.
        rest = replace(rest.without(phrase.head), qualifiers=rest.qualifiers + model.qualifiers)
    side, rest = owners.side_of(scope, rest)
    found, rest = filters.of_words(scope, rest)
    kind, of_nouns, rest = _nouns(scope, rest)
    if model:
        named = model.without(*model.qualifiers)
        is_picked = named.find(det("a")) and not (scope.pure or scope.counting or scope.testing)
        original = (
            targets.target(scope, named, ANYTHING)
            if is_picked and scope.dialect.defaults.made == "any card"
            else targets.pool(scope, named, ANYTHING, remember=False)
        )
        found.append(ex.Shares("card", original.selector))
    of_qualifiers, rest = filters.of_qualifiers(scope, rest)
    where = []
    for filter in (*found, *of_nouns, *of_qualifiers):
        if isinstance(filter, ex.Has) and filter.aspect == "side" and side in (None, filter.value):
            side = "you" if filter.value == "you" else "opponent"
        else:
            where.append(filter)
    side, where = areas.placed(scope, phrase, side or usual_side, where)
    return side, kind, where, rest


def _nouns(scope: Scope, phrase: Phrase) -> tuple[Kind, list[ex.Filter], Phrase]:
    """The kind and the filters of a phrase's nouns: there are two in "a Troop card"."""
    kind: Kind = "unit"
    found: list[ex.Filter] = []
    rest = phrase
    for word in (*phrase.words, phrase.head):
        if word in kinds.CARD_TYPE or word in noun(*scope.dialect.unit_types):
            non = rest.find(adjective("non"))
            found.append(ex.Fails(ex.Has("type", word.value)) if non else ex.Has("type", word.value))
            rest = rest.without(non) if non else rest
            if word in kinds.CARD_TYPE:
                kind = "equipment" if word.value == scope.dialect.equipment else "card"
        elif word in noun("token"):
            non = rest.find(adjective("non"))
            found.append(ex.Fails(ex.State("token")) if non else ex.State("token"))
            rest = rest.without(non)
        elif word in noun("attacker"):
            found.append(ex.State("attacking"))
        elif word in noun("blocker"):
            blocked, rest = _blocked_unit(scope, rest)
            found += [ex.State("blocking"), *([ex.Near("blocking", blocked.selector)] if blocked else [])]
        elif word in noun("gem"):
            kind = "gem"
            found.append(ex.Has("type", "gem"))
        elif word in noun("card"):
            kind = "card"
        elif word in kinds.LINE:
            found.append(ex.Has("line", word.value))
            rest = rest.without(det("the"))
        elif word not in kinds.ANY_UNIT or (word in noun("ally", "enemy") and word is not phrase.head):
            continue
        rest = rest.without(word)
    return kind, found, rest


def _blocked_unit(scope: Scope, phrase: Phrase) -> tuple[Things | None, Phrase]:
    """Whose blockers a phrase means: "its blockers", or "each blocker" when a unit is blocked."""
    if phrase.find(det("its")) or phrase.owner:
        return owners.possessor(scope, phrase, UNIT)
    is_combat = scope.events and scope.events[0].kind in ("block", "attack")
    return by_role(scope, "attacker") if is_combat else None, phrase


def as_units(phrase: Phrase) -> Phrase:
    """ "Anything with long reach" is "any unit with long reach"."""
    head, is_all = phrase.head, phrase.head in pronoun("everyone")
    if phrase.qualifier(link("attached to", "on", "in") | post("it has", "it carried", "in play")):
        return phrase
    units = head._replace(cls="noun", value="unit", form="plural" * is_all, terminal="NOUN")
    return replace(phrase, head=units, words=(head._replace(cls="det", value="all" if is_all else "any"),))


def describe(scope: Scope, phrase: Phrase, want: Want, source: places.Source = None) -> Description:
    """`source` is the verb's "from …", if it has one."""
    if phrase.head in pronoun("anything", "everyone") and phrase.qualifiers and not scope.pure:
        phrase = as_units(phrase)
    head = phrase.head
    if players.is_zone(phrase):
        found = Description(places.whole_zone(scope, phrase), "all")
    elif not kinds.is_thing(scope, phrase) and head not in NUMBER:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not {KIND_NAMES[want.kinds[0]]}")
    elif referred := definites.referent(scope, phrase, want):
        found = _part_of(scope, phrase, *referred)
    elif head in det("another"):
        found = quantifiers.another(scope, phrase)
    elif head in kinds.EXTREME:
        found = quantifiers.ranked_among_those(scope, phrase, want)
    elif head in kinds.AREA:
        found = areas.area(scope, phrase, want)
    else:
        # "The one behind it" is a unit, and not one of some named before.
        plain = replace(phrase, head=head._replace(value="unit")) if head in noun("one") else phrase
        found = _described(scope, plain, want, source)
    return _suited(scope, phrase, found, want)


def _suited(scope: Scope, phrase: Phrase, found: Description, want: Want) -> Description:
    things, quoted = found.things, scope.quote(phrase)
    where = filters_of(things.selector)
    if things.side == "opponent" and other_than(ex.This()) in where:
        raise Unreadable(phrase, f"{quoted} could be allies, or enemies too", 'add "allied"')
    if things.kind == "card" and (as_cards := tuple(_excepting_cards(scope, f) for f in where)) != where:
        things = replace(things, selector=with_field(things.selector, "where", ordered(as_cards)))
        found, where = replace(found, things=things), as_cards
    if things.kind in ("card", "gem") and any(map(_needs_the_board, where)):
        raise Unreadable(phrase, f"{quoted} is not in play, so it has no place or status")
    is_this = isinstance(things.selector, ex.This)
    if things.kind not in want.kinds and is_this and "unit" in want.kinds and scope.is_equipment:
        return replace(found, things=scope.me(phrase))
    is_card = (is_this and "card" in want.kinds) or _is_watched_card(scope, things, want)
    if things.kind not in want.kinds and not is_card:
        wanted = " or ".join(KIND_NAMES[kind] for kind in want.kinds)
        raise Unreadable(phrase, f"{quoted} is {KIND_NAMES[things.kind]}, and this needs {wanted}")
    return found


def _is_watched_card(scope: Scope, things: Things, want: Want) -> bool:
    """A card that stays in play comes and goes, is shielded and holds counters, as equipment does."""
    piles = scope.dialect.piles_in_play
    if things.selector == ex.This():
        is_played = scope.pure and scope.clause.action == "play"
        return scope.line.bearer.type in piles and (is_played or _comes_or_goes(scope, want))
    return getattr(things.selector, "zone", None) in piles.values() and _comes_or_goes(scope, want)


def _comes_or_goes(scope: Scope, want: Want) -> bool:
    is_about_going = scope.pure or scope.counting or scope.testing or scope.clause.find_aux("can't")
    is_meant = is_about_going or scope.clause.find_object(COUNTER)
    return "equipment" in want.kinds and bool(is_meant) and scope.clause.action != "attack"


def _excepting_cards(scope: Scope, filter: ex.Filter) -> ex.Filter:
    """Of cards off the board, "other than a Dragon" leaves out Dragon cards, and not the Dragons in play."""
    match filter:
        case ex.Fails(ex.Among(ex.Units(_, where))) if where:
            return either(map(negated, where))
        case ex.Fails(ex.Among(ex.Attached("equipment", ex.Units(), where))):
            return either(map(negated, {ex.Has("type", scope.dialect.equipment), *where}))
    return filter


def _needs_the_board(filter: ex.Filter) -> bool:
    if isinstance(filter, ex.State):
        return filter.state not in ("picked up", "unique", "armed", "dead", "spent", "token")
    return isinstance(filter, ex.Near) or (isinstance(filter, ex.Has) and filter.aspect in ("line", "status"))


def _part_of(scope: Scope, phrase: Phrase, whole: Things, rest: Phrase) -> Description:
    """ "Them", "one of them", "those that are Burning"."""
    is_test = rest.qualifier(link("that is", "in")) and (scope.pure or whole.is_self)
    if whole.plural or phrase.head.cls == "label" or is_test:
        where, rest = filters.of_qualifiers(scope, rest)
        if where:
            whole = replace(whole, selector=subset(contrasts.widened(scope, phrase, whole, where), where))
    if (some := phrase.find(predet("both", "some", "any number"))) and not whole.plural:
        raise anaphora.unnamed(scope, some)
    found = Description(whole)
    is_some = whole.plural and phrase.qualifier(link("in")) and rest.find(det("a") | NUMBER)
    if is_some:
        found = Description(replace(whole, plural=False, nouns=frozenset({phrase.head.value})))
    if phrase.leads or phrase.head in NUMBER or is_some:
        found, rest = quantifiers.quantify(scope, phrase, rest, found)
    kinds.finish(rest)
    return found


def _located(
    scope: Scope, phrase: Phrase, want: Want, source: places.Source
) -> tuple[places.Source, Phrase | None, Phrase]:
    """Where the things are, or else the Row or Column that they make up; and the rest."""
    if source is None and phrase.head in noun("copy"):
        source, phrase = _zone_of_copies(phrase, want)
    place, without_place = phrase.split(link("in", "of"))
    if place and place.find(det("that")) and phrase.find(NUMBER) and phrase.head.plural:
        raise Unreadable(
            place, f"{scope.quote(place)} doesn't say the same as what", 'write "in an enemy Column"'
        )
    if place and areas.is_hit_whole(phrase, place):
        return None, place, without_place
    if place and players.is_zone(place):
        return place, None, without_place
    if source:
        return source, None, phrase
    holder, rest = phrase.split(link("attached to", "on"))
    if holder is None and place and place.head in pronoun("it", "them"):
        return place, None, without_place
    return holder, None, rest


def _zone_of_copies(phrase: Phrase, want: Want) -> tuple[Phrase | None, Phrase]:
    """The "in your deck" of "a copy of this card in your deck", whichever noun it hangs on."""
    of = phrase.qualifier(link("of"))
    if of and of.phrase:
        zone, rest = phrase.split(link("in"))
        if zone and players.is_zone(zone):
            return zone, rest
        zone, model = of.phrase.split(link("in"))
        if zone and players.is_zone(zone):
            rest = phrase.without(of)
            return zone, replace(rest, qualifiers=(replace(of, phrase=model), *rest.qualifiers))
    if want.zone is not None or of is None:
        raise Unreadable(phrase, "this doesn't say where the copy is", 'add, say, "from your deck"')
    return None, phrase


def _described(scope: Scope, phrase: Phrase, want: Want, given: places.Source) -> Description:
    head, dialect = phrase.head, scope.dialect
    given = given.first if isinstance(given, NounList) and len(given.members) == 1 else given
    source, area, rest = _located(scope, phrase, want, given)
    is_from_source = source is given
    pick, by, rest = quantifiers.rank(scope, rest) if area is None else ("chosen", None, rest)
    top, source, rest = places.from_top(scope, rest, source) if area is None else (None, source, rest)
    dead = rest.find(_DEAD) if area is None else None
    lately = (
        rest.qualifier(relative("die") | done("destroy")) if want.kinds[0] == "card" or want.moves else None
    )
    lately = lately if lately and lately.word.number and not lately.phrase and not scope.pure else None
    dead = lately.word if lately else dead
    is_anyones = dead and want.zone is None and want.intent == "neutral" and source is None
    if dead:
        want, rest = replace(want, zone="discard", kinds=("card",)), rest.without(dead)
    holder = None
    if source is None and head in noun("gem", dialect.equipment):
        holder, rest = places.named_holder(scope, rest)
    hurts_ahead = want.intent == "harm" and want.alive and rest.qualifier(link("ahead") | post("ahead"))
    side, kind, where, rest = read_words(scope, rest, "opponent" if hurts_ahead else None)
    if dead and head in noun("ally", "enemy", "unit"):
        where.append(ex.Has("type", dialect.fighter))
    where += [ex.TookPart("death", "target", filters.period_of(lately.word))] if lately else []
    side = side or ("both" if is_anyones else None)
    is_untyped = kind == "unit" and not any(isinstance(f, ex.Has) and f.aspect == "type" for f in where)
    rest = rest.without(_NO_LIMIT, post("any unit") if is_untyped else None, adjective("other", "different"))
    usual_side = side or owners.default_side(scope, phrase, want)
    where += quantifiers.leaving_out(
        scope, phrase, usual_side, kind if want.zone is None and not source else "card"
    )
    rest = rest.without(det("another"))
    if area:
        kinds.finish(rest.without(det("all", "each", "the")))
        return areas.area(scope, area, want, where, side)
    sought = places.Sought(phrase, side, kind, where, top)
    if holder:
        things = places.on_unit(scope, sought, holder)
    elif source or top or kind != "unit" or ("unit" not in want.kinds and want.zone):
        things = places.elsewhere(scope, sought, want, source)
    elif where == [ex.Has("type", dialect.leader)] and usual_side != "both":
        kinds.finish(rest.without(det("the", "a")))
        return Description(scope.leader(usual_side))
    else:
        things = Things(ex.Units(usual_side, ordered(where)), "unit", usual_side)
    nouns = frozenset(word.value for word in (*phrase.words, head) if word in noun() | TAG)
    things = replace(things, nouns=nouns, plural=top is not None and top != ONE, each=False)
    found = Description(
        things, pick, by=by, from_each=_is_each_players(source), is_from_source=is_from_source
    )
    if top and by:
        raise Unreadable(
            phrase, "the top of a deck holds whatever lies there", 'write "the top card", and "if"'
        )
    found, rest = (
        (replace(found, pick="all"), rest) if top else quantifiers.quantify(scope, phrase, rest, found)
    )
    kinds.finish(rest)
    return found


def _is_each_players(source: places.Source) -> bool:
    zone = source.first if isinstance(source, NounList) else source
    return isinstance(zone, Phrase) and players.is_zone(zone) and bool((zone.owner or zone).find(det("each")))
