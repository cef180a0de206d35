"""How many things a phrase means, and which: "another", "2 random", "the weakest"."""

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Choose, Move, Pick
from cardwright.language.lexing.words import (
    LABEL,
    NUMBER,
    TAG,
    adjective,
    det,
    link,
    noun,
    participle,
    post,
    predet,
)
from cardwright.language.meaning.amounts import measures, numbers
from cardwright.language.meaning.discourse import MANY, ONE, Kind, Things, Want
from cardwright.language.meaning.nouns import anaphora, targets
from cardwright.language.meaning.nouns.kinds import EXTREME, LINE, Description
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.nouns.selectors import other_than, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Phrase

_INDEFINITE = det("a", "any", "another") | predet("any") | noun("target") | participle("choose")
_EVERY = det("each", "all", "both") | predet("each", "all", "both")
_MOST_UNLIKE = 5
_RANDOM = adjective("random") | post("random")


def another(scope: Scope, phrase: Phrase) -> Description:
    """In "Burn a random enemy and Disease another", the second is picked as the first was."""
    picks = [
        (s, s.among) for s in scope.earlier_steps if isinstance(s, Choose) and isinstance(s.among, ex.Units)
    ]
    if not picks or picks[-1][0].pick not in ("chosen", "random"):
        raise anaphora.unnamed(scope, phrase)
    phrase.only()
    first, among = picks[-1]
    # The first pick had to carry the item that moves; the second need not.
    among = replace(among, where=tuple(filter for filter in among.where if filter != ex.State("equipped")))
    return Description(Things(subset(among, [other_than(ex.Ref(first.var))]), "unit", among.side), first.pick)


def ranked_among_those(scope: Scope, phrase: Phrase, want: Want) -> Description:
    """ "Heal all allies, and Barrier the weakest"."""
    whole, rest = phrase.split(link("of"))
    named = (
        targets.target(scope, whole, want)
        if whole
        else anaphora.by_noun(scope, phrase, want, lambda t: t.plural)
    )
    if named is None:
        raise anaphora.unnamed(scope, phrase)
    pick: Pick = "highest" if rest.only(det("the")) in adjective("strongest") else "lowest"
    return Description(replace(named, plural=False, each=False), pick, by="strength")


def leaving_out(scope: Scope, phrase: Phrase, side: ex.Side, kind: Kind) -> list[ex.Filter]:
    """ "Another" leaves out the units of that side already named, and otherwise this card."""
    head, leader = phrase.head, scope.dialect.leader
    word = phrase.find(det("another") | adjective("other", "different"))
    if word is None or (word in adjective("different") and head.plural):
        return []
    named = [m for m in scope.discourse.named(kind, side) if not _is_every_ally(scope, m.things.selector)]
    if kind == "card":
        # A unit that was sent to a hand or a deck is one of its cards now.
        moved = {step.what for step in scope.earlier_steps if isinstance(step, Move)}
        named = [m for m in scope.discourse.named("unit", side) if m.things.selector in moved] + named
    if head not in noun("ally", "enemy", "unit", leader):
        named = [m for m in named if leader not in m.things.nouns]
    if head in TAG and (
        scope.pure or scope.counting or scope.testing or phrase.find(post("you have", "yours"))
    ):
        # "If you have another Witch" counts from this card, unless a Witch has been named.
        named = [m for m in named if head.value in m.things.nouns]
    is_this_too = scope.dialect.defaults.other == "this too"
    if is_this_too and scope.counting and side == "you":
        # In "deal 1 damage to a unit for each other ally", the target is not named as an ally.
        named = [m for m in named if m.things.side == "you"]
    if side == "you" and head.plural:
        # The dead are no longer among "other allies".
        named = [m for m in named if not m.things.dead]
    if named and not named[-1].closed:
        left_out = [anaphora.identity(m.things) for m in named if not m.closed]
        is_among_them = (
            kind == "unit" and side != "opponent" and scope.line.bearer.type == scope.dialect.fighter
        )
        if is_among_them and is_this_too and (head.plural or scope.counting):
            left_out.append(ex.This())
        return list(map(other_than, left_out))
    if side == "opponent":
        raise Unreadable(
            word, f"{scope.quote(word)} than which enemy? None is named before it", "", "unclear-target"
        )
    return [other_than(scope.me(word).selector if scope.is_equipment and kind == "unit" else ex.This())]


def _is_every_ally(scope: Scope, selector: ex.Selector) -> bool:
    """After "all allies", there are no others but for this card."""
    return any(
        isinstance(s, Choose) and s.pick == "all" and s.among == ex.Units("you") and selector == ex.Ref(s.var)
        for s in scope.earlier_steps
    )


def rank(scope: Scope, phrase: Phrase) -> tuple[Pick, str | None, Phrase]:
    """How "the weakest enemy" or "the ally with the most Armor" is picked, and by which stat."""
    if word := phrase.find(EXTREME):
        return "highest" if word in adjective("strongest") else "lowest", "strength", phrase.without(word)
    if (word := phrase.find(adjective("highest", "lowest"))) and word.form:
        # "The highest-cost unit" has its stat as the adjective's form.
        return "highest" if word in adjective("highest") else "lowest", word.form, phrase.without(word)
    if (most := phrase.find(adjective("highest"))) and (
        word := phrase.find(participle("damage") | adjective("damaged"))
    ):
        return "highest", "damage", phrase.without(most, word)
    measure, rest = phrase.split(link("with"))
    if not (measure and (word := measure.find(adjective("highest", "lowest")))):
        return "chosen", None, phrase
    # A Hero has no rarity to be ranked by.
    by_rarity = measure.head in noun("rarity") and phrase.head in noun(scope.dialect.fighter) | TAG
    stat, left = ("rarity", measure) if by_rarity else measures.stat_named(scope, measure)
    if stat is None:
        raise Unreadable(measure, f"{scope.quote(measure)} is not something that units can be ranked by")
    left.only(word, det("the"))
    return "highest" if word in adjective("highest") else "lowest", stat, rest


def _count(scope: Scope, rest: Phrase) -> tuple[ex.Amount | None, bool, Phrase]:
    """How many are picked, and whether fewer will do."""
    if number := rest.find(predet("some") | NUMBER):
        return numbers.of_number(number, ("", "up to")), number.form == "up to", rest.without(number)
    if word := rest.find(det("any number") | predet("any number")):
        return MANY, True, rest.without(word)
    count, rest = (None, rest) if rest.head in LABEL else numbers.printed_count(scope, rest)
    return count, False, rest


def quantify(scope: Scope, phrase: Phrase, rest: Phrase, found: Description) -> tuple[Description, Phrase]:
    """How to pick among the things described. `rest` is what their description has left of the phrase."""
    head, things = phrase.head, found.things
    count, up_to, rest = _count(scope, rest)
    if count is None and (head.plural or things.plural) and (half := rest.find(predet("half"))):
        count, rest = numbers.halved(scope, ex.Count(things.selector), half), rest.without(half)
    plural = head.plural or things.plural or head in LINE | noun("team")
    player = phrase.owner if phrase.owner and phrase.owner.head in noun("player") else None
    of_each_player = player is not None and not player.find(det("a", "any"))
    if player and not of_each_player and plural and count is None:
        raise Unreadable(player, f"{scope.quote(player)} doesn't say which", 'write "your" or "enemy"')
    every = of_each_player or phrase.find(_EVERY)
    indefinite, definite, random = phrase.find(_INDEFINITE), phrase.find(det("the")), phrase.find(_RANDOM)
    lead = phrase.find(predet("some", "all", "each", "both", "any"))
    choice = phrase.find(post("their choice", "your choice"))
    rest = rest.without(_EVERY, _INDEFINITE, definite, random, choice)
    # "Undead" and "Merfolk" are their own plurals.
    is_one = indefinite or definite or count or found.by or phrase.owner or phrase.find(det("your"))
    plural = plural or (head in TAG and not is_one)
    _check_not_the_foe(scope, phrase)
    pick: Pick | None = "chosen"
    is_pile = isinstance(things.selector, ex.Cards) and scope.dialect.defaults.made == "any card"
    unlike = phrase.find(post("different names")) or (is_pile and phrase.find(adjective("different")))
    if (
        unlike
        and isinstance(count, ex.Number)
        and 1 < count.value <= _MOST_UNLIKE
        and not (up_to or found.by)
    ):
        found, rest = replace(found, are_unlike=True), rest.without(unlike)
    elif unlike and head.plural and not scope.counting:
        raise Unreadable(unlike, f"cards of different names can be picked from 2 to {_MOST_UNLIKE} at a time")
    if (
        found.by
        and every
        and not of_each_player
        and scope.dialect.defaults.ties == "random"
        and not scope.pure
    ):
        scope.emit(Choose(var := scope.new_var(), things.selector, found.pick or "highest", by=found.by))
        level = ex.Measures(found.by, "=", ex.Stat(found.by, ex.Ref(var)))
        things, found, pick = (
            replace(things, selector=subset(things.selector, [level])),
            replace(found, by=None),
            "all",
        )
    elif found.by:
        if random and scope.dialect.defaults.ties != "random":
            raise Unreadable(random, "the controller breaks ties, so this can't be picked at random")
        if plural and count is None:
            raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many")
        pick = found.pick
    elif random and (every or (plural and count is None and not lead)):
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how many are picked at random")
    elif random or count is not None:
        pick = "random" if random else "chosen"
    elif every or (plural and not (lead and indefinite)):
        pick, rest = "all", rest.without(adjective("current"), post("remaining"))
    elif not indefinite and _is_single(scope, things):
        pick = None if things.is_self else "all"
    elif definite and not (
        isinstance(things.selector, ex.Attached)
        and things.kind == "equipment"
        and (phrase.qualifiers or found.is_from_source and scope.clause.find_after("on", "from"))
    ):
        raise anaphora.unnamed(scope, phrase)
    is_many = (pick == "all" and bool(plural or every)) or (count or ONE) != ONE
    return replace(
        found,
        things=replace(things, plural=is_many, each=bool(phrase.find(det("each") | predet("each")))),
        pick=pick,
        count=count or ONE,
        up_to=up_to,
        chooser=None if choice is None else "you" if choice in post("your choice") else "opponent",
        from_each=found.from_each or (of_each_player and (count is not None or found.by is not None)),
    ), rest


def _check_not_the_foe(scope: Scope, phrase: Phrase) -> None:
    is_plain = not (phrase.words or phrase.leads or phrase.qualifiers)
    has_foe = any(e.kind in ("attack", "damage") and not (e.actor and e.target) for e in scope.events)
    if has_foe and phrase.head in noun("enemy") and phrase.head.plural and is_plain and not scope.pure:
        message = f"{scope.quote(phrase)} could mean all of them, or the one in the fight"
        help = 'write "all enemies", "the attacker" or "the target"'
        raise Unreadable(phrase, message, help, "unclear-target")


def _is_single(scope: Scope, named: Things) -> bool:
    """Whether there can be just one: "the Troop behind it", "the enemy Hero's Weapon"."""
    selector = named.selector
    if isinstance(selector, ex.Attached):
        return selector.what == "equipment" and leaders_fight(scope)
    where = selector.where if isinstance(selector, ex.Units) else ()
    is_next = any(
        isinstance(f, ex.Near)
        and f.relation not in ("adjacent", "beside", "row")
        and (not isinstance(f.to, ex.Units) or scope.is_one_leader(f.to))
        for f in where
    )
    return is_next or (ex.Has("type", "badass") in where and named.side != "both") or named.is_self
