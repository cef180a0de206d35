"""Phrases for cards that are yet to be made: "two Sheep", "a copy of an ally"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import (
    LABEL,
    NAME,
    NUMBER,
    PAIR,
    Word,
    adjective,
    det,
    done,
    link,
    noun,
    post,
    predet,
    pronoun,
    relative,
)
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import Things, Want
from cardwright.language.meaning.nouns import kinds, players, targets
from cardwright.language.meaning.nouns.selectors import filters_of, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import record
from cardwright.language.syntax.tree import Phrase, Qualifier

_FRESH = adjective("new", "extra", "more") | det("a", "another") | predet("number of")
_OF_A_NEW_ONE = _FRESH | NUMBER | LABEL | PAIR | numbers.FACTORS | det("that much")
_OWN_SIDE = post("yours", "theirs")
SIDE = noun("enemy") | adjective("enemy", "allied")
_ORIGINALS = Want(("unit", "equipment", "card"))


@record
class Model:
    """What a token is made after."""

    of: st.Printed | st.Described | st.RandomCard | ex.Selector
    count: ex.Amount | None
    type: str | None
    """Of the card, if that is known."""
    nouns: frozenset[str]
    things: Things | None = None
    """The originals of a copy."""
    size: tuple[int, int] | None = None
    """The stats that a copy has in place of theirs."""

    @property
    def is_several(self) -> bool:
        return bool(self.things and self.things.plural)


def _card_named(scope: Scope, phrase: Phrase) -> tuple[str, Word] | None:
    """The id of the card that a phrase names, and the word. A token's name may be a tag's too."""
    names = scope.line.names
    is_apposed = phrase.words and phrase.head in noun("card", "token", scope.dialect.fighter, "weapon")
    for word in (phrase.head, phrase.words[-1]) if is_apposed else (phrase.head,):
        card = word.value if word in NAME else names and names.token_spelt(scope.written(word))
        if card and word.cls != "pair":
            return card, word
    return None


def _is_plain(phrase: Phrase, name: Word) -> bool:
    """Nothing says that it is among the cards already there, as "an enemy Sheep" does."""
    return not phrase.owner and all(w in _OF_A_NEW_ONE or w == name for w in (*phrase.leads, *phrase.words))


def _is_a_new_copy(scope: Scope, phrase: Phrase) -> bool:
    """ "All copies of it" are there already, and so is "a copy of this card in your deck"."""
    original = phrase.linked(link("of")) if phrase.head in noun("copy") else None
    if original is None or not _is_plain(phrase.without(noun("token")), phrase.head):
        return False
    is_one_card = original.head in NAME | pronoun() or original.find(det("this", "that"))
    zone = next(filter(players.is_zone, phrase.phrases()), None)
    is_goal = zone and zone.head in noun("hand") and scope.clause.action != "summon"
    return not (zone and is_one_card) or bool(is_goal and not scope.clause.find_after("to", "into"))


def _last_made(scope: Scope) -> st.Create | None:
    """What the "two" of "summon two instead" counts."""
    steps = [
        step for step in walk(scope.earlier_steps) if isinstance(step, st.Create | st.Choose | st.PickUp)
    ]
    return steps[-1] if steps and isinstance(steps[-1], st.Create) else None


def is_new(scope: Scope, phrase: Phrase) -> bool:
    if scope.dialect.type_made(scope, phrase) is not None or _is_a_new_copy(scope, phrase):
        return True
    if phrase.head in NUMBER | adjective("more") | det("another"):
        is_added = scope.clause.action in ("put", "add") and scope.dialect.defaults.made == "any card"
        return (scope.clause.action in ("summon", "create") or is_added) and _last_made(scope) is not None
    named, names = _card_named(scope, phrase), scope.line.names
    is_sided = named and names and names.is_token(named[0]) and scope.clause.action in ("summon", "create")
    if not (named and names and _is_plain(phrase.without(SIDE) if is_sided else phrase, named[1])):
        return False
    if scope.clause.action == "create" or not names.is_token(named[0]):
        return scope.clause.action == "create"
    if scope.clause.action == "summon":
        place = phrase.linked(link("in"))
        return not (place and players.is_zone(place))
    # "Put a Sheep you control on top of your deck".
    return not phrase.find(_OWN_SIDE | post("in play")) and not any(map(players.is_zone, phrase.phrases()))


def is_form(scope: Scope, phrase: Phrase) -> bool:
    """What a unit can become: any card. One that "becomes a Dragon" gains the tag."""
    if scope.dialect.type_made(scope, phrase) is not None:
        return True
    if phrase.head in noun("copy"):
        return phrase.linked(link("of")) is not None
    named = _card_named(scope, phrase)
    return named is not None and _is_plain(phrase, named[1])


def type_of(scope: Scope, phrase: Phrase) -> str | None:
    if own := scope.dialect.type_made(scope, phrase):
        return own
    original = phrase.linked(link("of")) if phrase.head in noun("copy") else None
    if named := _card_named(scope, original or phrase):
        outline = scope.line.names and scope.line.names.outlines.get(named[0])
        return scope.dialect.noun_of(outline.type) if outline else None
    return original.head.value if original and original.head in kinds.CARD_TYPE else None


def is_a_copy_of_any(phrase: Phrase) -> bool:
    """ "A copy of a Troop" names no card in play whose copy could be looked for."""
    original = phrase.linked(link("of")) if phrase.head in noun("copy") else None
    if original is None or original.head in NAME | noun("ally", "enemy") or original.find(SIDE | _OWN_SIDE):
        return False
    return original.find(det("a")) is not None


def with_source(phrase: Phrase, zone: Phrase) -> Phrase:
    """A copy whose original is in a zone."""
    of = phrase.qualifier(link("of"))
    assert of and of.phrase
    sought = replace(of, phrase=replace(of.phrase, qualifiers=(*of.phrase.qualifiers, located(zone))))
    return replace(phrase, qualifiers=tuple(sought if each is of else each for each in phrase.qualifiers))


def located(place: Phrase) -> Qualifier:
    """ "To the Front-Line" as "in the Front-Line"."""
    return Qualifier(Word("link", "in", place.start, place.start), place)


def with_place_lifted(phrase: Phrase) -> Phrase:
    """In "a copy of this Troop behind it", the place is the copy's. "An ally behind it" is sought there."""
    of = phrase.qualifier(link("of")) if phrase.head in noun("copy") else None
    if of is None or of.phrase is None:
        return phrase
    original, others = of.phrase, tuple(q for q in phrase.qualifiers if q is not of)
    empty = [q for q in original.qualifiers if q.phrase and q.phrase.find(adjective("empty"))]
    lifted = original.qualifiers if original.find(det("this", "that")) else tuple(empty)
    return replace(phrase, qualifiers=(replace(of, phrase=original.without(*lifted)), *lifted, *others))


def read(scope: Scope, phrase: Phrase, any_card: bool = False) -> Model:
    """With `any_card`, the card that is named need not be a token."""
    if scope.dialect.model and scope.dialect.type_made(scope, phrase) is not None:
        return scope.dialect.model(scope, phrase)
    count, rest = numbers.quantity(scope, phrase.without(_FRESH))
    if phrase.is_bare and (earlier := _last_made(scope)):
        kinds.finish(rest)
        return Model(earlier.of, count, None, frozenset({"token"}))
    if phrase.head not in noun("copy"):
        return _printed(scope, rest, count, any_card)
    original, rest = rest.split(link("of"))
    rest.only(noun("token"))
    if original is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say of what")
    named = _card_named(scope, original)
    if named and named[1] in NAME and not (original.words or original.owner or original.qualifiers):
        return _printed(scope, original, count, any_card=True)
    deaths = (q.word.number for q in original.qualifiers if q.word in done("destroy") | relative("die"))
    is_dead = any(deaths) and scope.dialect.defaults.made == "any card"
    things = targets.target(scope, original, Want(("card",)) if is_dead else _ORIGINALS)
    if scope.is_leader(things.selector):
        raise Unreadable(original, f"a {scope.dialect.printed(scope.dialect.leader)} can't be copied")
    for step in scope.steps if things.kind == "unit" else ():
        if isinstance(step, st.Choose) and ex.Ref(step.var) == things.selector and not _is_read(scope, step):
            leave_out_leaders(scope, step)
    card_type = scope.line.bearer.type if things.selector == ex.This() else type_of(scope, phrase)
    return Model(things.selector, count, card_type, frozenset({"copy", "token"}), things)


def _is_read(scope: Scope, choice: st.Choose) -> bool:
    return choice is not scope.steps[-1]


def leave_out_leaders(scope: Scope, choice: st.Choose) -> None:
    """Narrow a choice that has just been made, and that nothing else has used, to Troops or minions."""
    is_typed = any(isinstance(f, ex.Has) and f.aspect in ("type", "card") for f in filters_of(choice.among))
    if isinstance(choice.among, ex.Together):
        is_typed = all(
            not isinstance(part, ex.Units) or ex.Has("type", scope.dialect.fighter) in part.where
            for part in choice.among.parts
        ) and any(isinstance(part, ex.Cards) for part in choice.among.parts)
    if not is_typed and not _is_read(scope, choice) and choice.pick != "all":
        scope.steps[-1] = replace(choice, among=subset(choice.among, [ex.Has("type", scope.dialect.fighter)]))


def _printed(scope: Scope, phrase: Phrase, count: ex.Amount | None, any_card: bool) -> Model:
    named, names = _card_named(scope, phrase), scope.line.names
    if named is None or names is None or not (any_card or names.is_token(named[0])):
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not a token", 'give that card "token: true"')
    card, word = named
    outline, pair = names.outlines.get(card), phrase.find(PAIR)
    if pair and not (outline and outline.is_token):
        raise Leftover(pair)
    if pair and outline and scope.written(pair).replace(" ", "") != outline.stats:
        message = f"{names.printed[card]} is {outline.stats}, not {scope.written(pair)}"
        raise Unreadable(pair, message, "change one of them, or leave the numbers out here")
    phrase.only(pair, word if word != phrase.head else None)
    scope.findings.names.append((card, word.start, word.end))
    nouns = frozenset({word.value, "token"})
    return Model(st.Printed(card), count, scope.dialect.noun_of(outline.type) if outline else None, nouns)
