"""Verbs on the top of a deck: putting cards back, and turning them up until one fits."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import things
from cardwright.language.binder.scope import Outcome, Scope, Things, Want
from cardwright.language.binder.verbs import cards, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Phrase, Qualifier, Word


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
