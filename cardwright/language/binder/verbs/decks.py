"""Verbs on the top of a deck: putting cards back, and turning them up until one fits."""

from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import targets, things
from cardwright.language.binder.scope import Outcome, Scope, Things, Want
from cardwright.language.binder.verbs import cards, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Qualifier, Word


def _shown(scope: Scope) -> bool:
    """Whether the ability has looked at the top of a deck."""
    steps = walk(tuple(map(tuple, scope.blocks)))
    return any(isinstance(node, ex.Cards) and node.top is not None for node in steps)


def put_back(scope: Scope, clause: Clause) -> bool:
    """ "Put them back in any order", "rearrange them", "shuffle the rest back in"."""
    is_back = clause.action == "rearrange" or clause.has_adverb("back", "back in", "any order")
    names_top = clause.peek_object(lambda phrase: phrase.find("noun", "top"))
    if (
        not is_back
        or not (_shown(scope) or names_top)
        or clause.peek("to", "into", "in", "on", "on top of", "on bottom of")
    ):
        return False
    roles.doer(scope, clause)
    clause.adverb("back", "back in")
    what = roles.required(scope, clause, Want(("card", "gem")))
    is_shuffled = clause.action == "shuffle"
    ordered = not is_shuffled and (clause.adverb("any order") is not None or clause.action == "rearrange")
    scope.emit(st.Move(what.selector, "shuffled" if is_shuffled else "top", None, ordered))
    return True


def reveal_until(scope: Scope, clause: Clause) -> bool:
    """ "Reveal cards from your deck until you find a Giant": "it" is then the Giant."""
    until = clause.next
    shown = clause.peek_object(
        lambda phrase: phrase.is_noun("card") and phrase.head.plural and not phrase.words
    )
    if not (until and until.sub and until.sub.value == "until" and shown and shown.group):
        return False
    sought = until.object(lambda phrase: phrase.find("det", "a") or phrase.head.cls == "name")
    if (
        until.action not in ("find", "reveal", "damage", "get", "reach")
        or until.aux
        or sought is None
        or len(sought.members) > 1
    ):
        return False
    roles.doer(scope, clause)
    roles.doer(scope, until)
    for word in (until.sub, until.verb):
        assert word is not None
        word.use()
    until.is_read = True
    phrase = shown.group.first
    phrase.words.append(Word("noun", "top", phrase.start, phrase.start))
    phrase.qualifiers.append(Qualifier(Word("link", "down to"), sought.first))
    deck = cards.named_source(clause) or Phrase(Word("noun", "deck", phrase.start, phrase.end))
    turned = roles.required(scope, clause, Want(("card",)), deck)
    chosen = scope.steps[-1]
    assert isinstance(chosen, st.Choose) and isinstance(chosen.among, ex.Cards)
    if not isinstance(chosen.among.top, ex.Depth):
        raise roles.misfit(scope, clause)
    scope.outcomes.append(Outcome("reveal", "", chosen.var, turned))
    scope.emit(st.Reveal(turned.selector, private=clause.action == "look at"))
    last = things.subset(turned.selector, list(chosen.among.top.where))
    found = Things(last, "card", turned.side, nouns=frozenset({sought.first.head.value}))
    scope.outcomes.append(Outcome("choose", "", -1, scope.mention(found, until), True))
    return True


def retrieve(scope: Scope, clause: Clause) -> None:
    """ "Take back a card from your discard pile"."""
    if clause.peek("to", "into") and cards.put(scope, clause):
        return
    roles.doer(scope, clause)
    what = roles.required(scope, clause, Want(("card",), zone="discard"), cards.named_source(clause))
    if what.side != "you":
        raise Unreadable(
            clause, "a card always goes to its owner's zones", 'write "return … to its owner\'s hand"'
        )
    scope.emit(st.Move(what.selector, "hand"))


def exchange(scope: Scope, clause: Clause) -> bool:
    """ "Swap a card in your hand with the top card of your deck": each goes where the other was."""
    argument = clause.peek_object(lambda phrase: phrase.is_noun("card") and phrase.qualifier("link", "in"))
    if argument is None or argument.group is None or len(argument.group.members) > 1:
        return False
    place = argument.group.first.qualifier("link", "in")
    other = place and place.phrase and place.phrase.detach("with") or argument.group.first.detach("with")
    second = Group([other]) if other else clause.prep("for", "with")
    if second is None:
        return False
    roles.doer(scope, clause)
    pair = [
        targets.target(scope, group, Want(("card",))) for group in (argument.take().group or second, second)
    ]
    picks = {step.var: step.among for step in scope.steps if isinstance(step, st.Choose)}
    homes = [_home(picks.get(getattr(one.selector, "var", -1))) for one in pair]
    if None in homes or homes[0] == homes[1] or any(one.plural for one in pair):
        raise roles.misfit(scope, clause, "name one card in each of two of your zones")
    for one, to in zip(pair, reversed(homes), strict=True):
        assert to is not None
        scope.emit(st.Move(one.selector, to))
    return True


def _home(among: ex.Selector | None) -> Literal["hand", "top", "discard"] | None:
    if not isinstance(among, ex.Cards) or among.player != "you":
        return None
    return (
        "hand"
        if among.zone == "hand"
        else "discard"
        if among.zone == "discard"
        else "top"
        if among.top
        else None
    )
