"""Whose a thing is: the side that it is on, and the unit or card that has it."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import NUMBER, adjective, det, link, noun, post, predet, pronoun
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Things, Want
from cardwright.language.meaning.nouns import anaphora, kinds, players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase

_OURS = adjective("allied") | noun("ally") | post("yours", "you have")
_THEIRS = post("theirs", "they have")


def side_of(scope: Scope, phrase: Phrase) -> tuple[ex.Side | None, Phrase]:
    """The side that a phrase states. Its noun may state one, and stays in the rest."""
    stated: set[ex.Player] = set()
    their = phrase.find(det("their"))
    if phrase.find(_OURS):
        stated.add(scope.actor if their else "you")
    if scope.actor == "both" and phrase.find(post("they have")):
        stated.add("both")
    elif theirs := phrase.find(_THEIRS):
        players.check_one_player(scope, theirs)
        stated.add("opponent")
    if phrase.find(post("both sides")):
        stated.add("both")
    rest = phrase.without(_OURS, _THEIRS, post("both sides")) if stated else phrase
    if phrase.head in noun("ally", "enemy"):
        stated.add("you" if phrase.head in noun("ally") else "opponent")
        rest = rest.without(det("your", "my"))
    elif their and phrase.head in noun(scope.dialect.leader) and not scope.discourse.last_player:
        # "Every enemy minion and their god".
        earlier = anaphora.by_noun(scope, their, UNIT, _has_a_side)
        earlier = earlier or anaphora.by_noun(scope, their, Want(("equipment",)), _has_a_side)
        if earlier is None:
            raise anaphora.unnamed(scope, their)
        stated.add(earlier.side)
        rest = rest.without(their)
    else:
        owner, rest = players.possessor(scope, rest)
        stated.update(filter(None, [owner]))
    side = stated.pop() if stated else None
    if stated or isinstance(side, ex.Owner):
        raise Unreadable(phrase, f"it isn't clear whose {scope.quote(phrase)} is")
    return side, rest


def _has_a_side(things: Things) -> bool:
    return things.side != "both"


def _meet_your_own(scope: Scope, phrase: Phrase) -> bool:
    """Nothing makes them yours in "Giants take double damage from this Troop" or "… can't be hurt by it"."""
    clause = scope.clause
    subjects = clause.subject.members if clause.subject else ()
    if not (phrase.head.plural and any(subject.head == phrase.head for subject in subjects)):
        return False
    is_suffered = clause.find_aux("can't") or (clause.action == "take" and clause.find_object(noun("damage")))
    source = clause.find_after("by", "from") if is_suffered else None
    if not (source and source.nouns):
        return False
    doer = source.nouns.first.owner or source.nouns.first
    is_yours = doer.find(det("this", "your", "my") | adjective("allied")) is not None
    return doer.head not in noun("opponent") and (is_yours or doer.head in noun("ally") | pronoun("self"))


def default_side(scope: Scope, phrase: Phrase, want: Want) -> ex.Side:
    """Whose units a phrase means, where it doesn't say."""
    if scope.actor != "you":
        return scope.actor
    if want.side:
        return want.side
    harmed = scope.dialect.defaults.harmed
    if harmed == "both" or phrase.find(det("all", "each", "any", "both") | predet("all")):
        return "both"
    if _meet_your_own(scope, phrase):
        return "both"
    if want.intent == "harm":
        is_others = phrase.head.plural and phrase.find(adjective("other"))
        has_enemy = any(m.things.side == "opponent" for m in scope.discourse.mentions)
        return "both" if is_others and not has_enemy else harmed
    # "Heal the Front-Line" and "give Mechs 2 Armor" offer no choice of side.
    is_whole = phrase.head in kinds.LINE or (phrase.head.plural and not phrase.find(NUMBER))
    return "you" if want.intent == "help" and is_whole else "both"


def possessor(scope: Scope, phrase: Phrase, want: Want) -> tuple[Things | None, Phrase]:
    """The unit or card in "its …", "my …", "this Troop's …" or "the … of an enemy"."""
    if word := phrase.find(det("its", "their", "his")):
        among = replace(want, kinds=ANYTHING.kinds[:3]) if want is UNIT else want
        return anaphora.pronoun(scope, word, among), phrase.without(word)
    if word := phrase.find(det("my")):
        mine = scope.this if "equipment" in want.kinds else scope.me(phrase)
        return scope.mention(mine, phrase), phrase.without(word)
    if phrase.owner:
        return targets.target(scope, phrase.owner, want), phrase.without(phrase.owner)
    inner, rest = phrase.split(link("of"))
    if inner and kinds.is_thing(scope, inner):
        return targets.target(scope, inner, want), rest.without(det("the"))
    return None, phrase


def holder_of(scope: Scope, named: Things, stat: str, reading: bool = False) -> Things:
    """Whose stat it really is: a Hero's Breaking Point is its Weapon's, and a Weapon's Life its Hero's."""
    if own := scope.dialect.holder(scope, named, stat):
        return own
    selector = named.selector
    if stat == scope.dialect.wear and named.kind == "unit":
        carried = replace(named, selector=ex.Attached("equipment", selector), kind="equipment")
        return scope.this if selector == ex.Bearer() else carried
    if (
        named.kind != "equipment"
        or stat.endswith(("counters", scope.dialect.wear))
        or (reading and stat == "attack")
    ):
        return named
    if selector == ex.This():
        return Things(ex.Bearer(), "unit", "you")
    if isinstance(selector, ex.Attached):
        return replace(named, selector=selector.to, kind="unit")
    return replace(scope.leader(named.side), plural=False)
