"""A player has no health of their own: what harms or heals "your opponent" does so to their god."""

from cardwright.language.lexing.words import NUMBER, Span, det, noun, pronoun, stat
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, implied, with_argument
from cardwright.language.syntax.tree import Clause, NounList, Phrase

_PLAYER = noun("opponent", "player", "owner")
_SUFFERS = ("take", "lose", "heal", "deal")


def _god_of(player: Phrase) -> NounList:
    god = implied("noun", "god", player)
    if player.head in pronoun("you"):
        return as_list(Phrase(god, (player.only()._replace(cls="det", value="your"),)))
    if player.head in pronoun("them"):
        return as_list(Phrase(god, (player.only()._replace(cls="det", value="their"),)))
    return as_list(Phrase(god, owner=player, span=Span(player.start, player.end)))


def _is_player(scope: Scope, nouns: NounList | None) -> bool:
    if nouns is None or len(nouns.members) > 1:
        return False
    first = nouns.first
    is_you = first.head in pronoun("you") and not scope.is_leader_card and scope.this.kind == "card"
    if first.head in pronoun("them") and not scope.discourse.named("unit", "both"):
        return scope.discourse.last_player is not None
    return is_you or (first.head in _PLAYER and not first.find(noun("target") | det("a", "any")))


def _own_god_healed(clause: Clause) -> Clause | None:
    """ "Your opponent heals their god for 2" is "Your opponent's god heals for 2"."""
    god = clause.find_object(lambda phrase: phrase.head in noun("god") and phrase.find(det("their")))
    player = clause.subject.first if clause.subject and len(clause.subject.members) == 1 else None
    if not (clause.action == "heal" and god and god.nouns and player and player.head in _PLAYER):
        return None
    god.nouns.one().only(det("their"))
    return replace(clause.without(god), subject=_god_of(player))


def _warn_of_they(scope: Scope, subject: NounList) -> None:
    """In "When your opponent plays a minion, they take 1 damage", a reader may think of the player."""
    is_played = scope.discourse.last_player == "opponent" and any(e.kind == "play" for e in scope.events)
    if is_played and scope.written(subject).lower() == "they" and scope.discourse.named("unit", "both"):
        message = '"they" could mean the player, and is read as the minion'
        scope.warn(subject, "ambiguous", message, 'write "it" or "their god"')


def for_players(scope: Scope, clause: Clause) -> Clause:
    if clause.action not in _SUFFERS or clause.find_aux("can't", "don't"):
        return clause
    if clause.action == "deal" and not clause.find_aux("be"):
        to = clause.find_after("to", test=_PLAYER)
        if to and to.nouns and _is_player(scope, to.nouns):
            return with_argument(clause, to, replace(to, nouns=_god_of(to.nouns.first)))
        return clause
    if healed := _own_god_healed(clause):
        return healed
    amount = clause.find_object(noun("damage") | stat("health"))
    amount = amount or (clause.find_object(NUMBER) if clause.action == "heal" else None)
    if not (amount and clause.subject) or (clause.action == "heal" and len(clause.back) > 1):
        return clause
    _warn_of_they(scope, clause.subject)
    own = clause.find_after("to", test=lambda p: p.head in noun("god") and p.find(det("your", "their")))
    if own and own.nouns and players.is_player(scope, clause.subject.first):
        # "You take 2 damage to your god".
        is_you = clause.subject.first.head in pronoun("you")
        own.nouns.one().only(det("your" if is_you else "their"))
        if clause.subject.first.head in pronoun("them"):
            clause.subject.one().only()
            return replace(clause.without(own), subject=own.nouns)
        return replace(clause.without(own), subject=_god_of(clause.subject.one()))
    return (
        replace(clause, subject=_god_of(clause.subject.first))
        if _is_player(scope, clause.subject)
        else clause
    )
