"""Rows, Columns and Lines: picked as a whole, or as the place where a unit stands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import rewrite, walk
from cardwright.language.lexing.words import NUMBER, adjective, det, link, noun, participle, post, pronoun
from cardwright.language.meaning.discourse import UNIT, Things, Want, other_side
from cardwright.language.meaning.nouns import anaphora, descriptions, owners, targets
from cardwright.language.meaning.nouns.kinds import AREA, LINE, Description
from cardwright.language.meaning.nouns.selectors import ordered, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase

_FACING = link("opposing", "ahead") | post("opposing", "ahead")


def area(
    scope: Scope, phrase: Phrase, want: Want, where: Sequence[ex.Filter] = (), side: ex.Side | None = None
) -> Description:
    """The units of a Row or a Column that pass some filters."""
    shape = phrase.head.value
    is_the_enemys = (
        shape == "column" and phrase.find(adjective("facing", "enemy")) and phrase.find(det("the"))
    )
    faces = is_the_enemys or phrase.find(_FACING)
    stated, rest = owners.side_of(scope, phrase)
    if stated and side and stated != side:
        raise _nobody(scope, phrase)
    side = stated or side or ("opponent" if faces else None)
    unit, rest = _anchor(scope, rest)
    if unit is None and faces and rest.find(det("the")):
        unit, rest = scope.me(phrase).selector, rest.without(det("the"))
    if unit is None:
        return _picked(rest, side or ("you" if want.intent == "help" else "opponent"), where)
    rest.only()
    own = scope.discourse.side_of(unit)
    if shape == "column":
        side = side or ("opponent" if want.intent == "harm" and own == "you" else own)
        return Description(Things(ex.Column(side, unit, ordered(where)), "unit", side, True), "all")
    if side not in (None, own):
        help = 'write "the enemy Front-Line" or "the enemy Back-Line"'
        raise Unreadable(phrase, "a unit's Row is on its own side", help)
    return Description(
        Things(ex.Units(own, ordered([*where, ex.Near("row", unit)])), "unit", own, True), "all"
    )


def _picked(phrase: Phrase, side: ex.Side, where: Sequence[ex.Filter]) -> Description:
    shape, number = phrase.head.value, phrase.find(NUMBER)
    one = number if number and (number.number, number.form, number.high) == (1, "", None) else None
    article = phrase.find(det("a", "any") | noun("target")) or one
    if article is None:
        raise Unreadable(
            phrase, f"this doesn't say which {shape.title()}", f'write "an enemy {shape.title()}"'
        )
    how = phrase.find(adjective("random") | participle("choose") | post("your choice"))
    phrase.only(article, how)
    things = Things(ex.Units(side, ordered(where)), "unit", side, True, frozenset({shape, "zone"}))
    return Description(things, "random" if how in adjective("random") else "chosen", area=shape)


def is_hit_whole(phrase: Phrase, place: Phrase) -> bool:
    """Whether "Troops in an enemy Column" is hit as that area."""
    every = phrase.head.plural or phrase.find(det("each", "all"))
    is_area = place.head in noun("column") or (place.head in AREA and place.find(det("a")))
    return bool(every and is_area and not phrase.find(NUMBER))


def _anchor(scope: Scope, area: Phrase) -> tuple[ex.Selector | None, Phrase]:
    """The unit whose Row or Column a phrase means: "this Row", "its Column"."""
    if word := area.find(det("this") | adjective("facing") | post("opposing", "ahead")):
        return scope.me(area).selector, area.without(word, det("the"))
    if word := area.find(det("that")):
        # "The same Column" is that of the unit last named, and otherwise this card's.
        found = anaphora.by_noun(scope, area, UNIT, lambda named: not named.plural)
        return (found or scope.me(area)).selector, area.without(word)
    faced, rest = area.split(_FACING)
    if faced:
        return targets.pool(scope, faced, UNIT, remember=False).selector, rest.without(det("the"))
    owner, rest = owners.possessor(scope, area, UNIT)
    return owner.selector if owner else None, rest


def as_filters(scope: Scope, place: Phrase) -> list[ex.Filter]:
    """What follows "in", if it is a Line, or some unit's Row or Column."""
    if place.head in LINE:
        side, rest = owners.side_of(scope, place)
        line = ex.Has("line", rest.only(det("the")).value)
        return [line, ex.Has("side", side)] if side in ("you", "opponent") else [line]
    unit, rest = _anchor(scope, place) if place.head in AREA else (None, place)
    return [ex.Near(cast(ex.Relation, rest.only().value), unit)] if unit else []


def placed(
    scope: Scope, phrase: Phrase, side: ex.Side | None, filters: list[ex.Filter]
) -> tuple[ex.Side | None, list[ex.Filter]]:
    """The side that a unit's place puts it on. An enemy "in front of" a Troop is the one that faces it."""
    where = list(filters)
    for at, near in enumerate(filters):
        if not isinstance(near, ex.Near) or near.relation == "column":
            continue
        if (own := scope.discourse.side_of(near.to)) == "both":
            continue
        if near.relation == "ahead" and side == other_side(own):
            near = where[at] = ex.Near("opposing", near.to)
        implied = other_side(own) if near.relation in ("opposing", "blocking", "blocked by") else own
        if side not in (None, "both", implied):
            raise _nobody(scope, phrase)
        side = implied
    return side, where


def _nobody(scope: Scope, phrase: Phrase) -> Unreadable:
    return Unreadable(phrase, f"{scope.quote(phrase)} is nobody: that place is on the other side")


def picked_before(scope: Scope, phrase: Phrase) -> tuple[Things, Phrase] | None:
    """ "That Column" or "every Troop in it", once a Row or a Column has been picked."""
    place, units = phrase.split(link("in"))
    is_of_a_line = (
        phrase.find(det("the")) and phrase.find(LINE) and not (phrase.head.plural or phrase.qualifiers)
    )
    if phrase.head not in AREA and place is None and not is_of_a_line:
        return None
    picked = [
        m.things for m in scope.discourse.mentions if m.things.nouns & {"row", "column"} and not m.closed
    ]
    if not picked:
        return None
    area = picked[-1]

    def is_that_area(place: Phrase) -> bool:
        return (
            place.head.value in area.nouns and len(place.words) == 1 and place.words[0] in det("that", "the")
        )

    if is_of_a_line and "column" in area.nouns:
        # "The Back-Line Troop" of that Column.
        side, _, where, rest = descriptions.read_words(scope, phrase)
        area = _widened(scope, phrase, area, where)
        one = Things(subset(area.selector, where), "unit", area.side)
        return (one, rest.without(det("the"))) if side in (None, area.side) else None
    if is_that_area(phrase) and not phrase.qualifiers:
        return _widened(scope, phrase, area, []), phrase.without(phrase.head, *phrase.words)
    if place is None or not (place.head in pronoun("it") or is_that_area(place)):
        return None
    if not (phrase.head.plural or phrase.find(det("each", "all", "a"))):
        return None
    place.only(det("that", "the"))
    side, _, where, rest = descriptions.read_words(scope, units)
    if side not in (None, area.side):
        raise _nobody(scope, phrase)
    area = _widened(scope, phrase, area, where)
    return replace(area, selector=subset(area.selector, where)), rest.without(det("each", "all", "the"))


def _widened(scope: Scope, phrase: Phrase, area: Things, wanted: list[ex.Filter]) -> Things:
    """All of an area that was picked for some of its units. The step that hit those takes their filters."""
    ref = area.selector.of if isinstance(area.selector, ex.Subset) else area.selector
    area = replace(area, selector=ref)
    picks = [s for s in walk(scope.earlier_steps) if isinstance(s, st.ChooseArea) and ex.Ref(s.var) == ref]
    kept = (*wanted, ex.Has("type", scope.dialect.fighter))
    if not picks or all(filter in kept for filter in picks[0].where):
        return area
    pick = picks[0]
    if sum(node == ref for node in walk(scope.earlier_steps)) > 1:
        message = f"{scope.quote(phrase)} could mean all of it, or only the units named before"
        raise Unreadable(
            phrase, message, f'start with "Choose an enemy {pick.shape.title()}."', "unclear-target"
        )
    some = subset(ref, pick.where)
    for block in scope.blocks:
        block.steps[:] = rewrite(
            tuple(block.steps),
            lambda node: some if node == ref else replace(pick, where=()) if node == pick else node,
        )
    scope.discourse.mentions[:] = [
        replace(m, things=replace(m.things, selector=some)) if m.things.selector == ref else m
        for m in scope.discourse.mentions
    ]
    return area
