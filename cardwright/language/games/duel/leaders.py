"""Where a duel's text names a player and needs a character, it means that player's leader."""

from collections.abc import Sequence
from functools import partial

from cardwright.language.lexing.words import KEYWORD, PAIR, adjective, det, noun, post, pronoun, stat
from cardwright.language.meaning.keywords import meanings
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import copied, implied, with_argument, with_clauses, with_first
from cardwright.language.syntax.tree import Clause, NounList, Phrase, Sentence

_PLAYER = pronoun("you") | noun("opponent", "player", "owner")
_OF_A_LEADER = stat("health", "armor", "attack")
_GOODS = _OF_A_LEADER | noun("damage") | KEYWORD | PAIR
_UNDERGONE = ("gain", "get", "have", "lose", "take", "receive", "be", "become")


def _is_player(phrase: Phrase) -> bool:
    return phrase.head in _PLAYER


def _leader_of(player: Phrase) -> Phrase:
    if not _is_player(player):
        return player
    leader = player.head._replace(cls="noun", value="hero", terminal="NOUN")
    if player.head in noun("player"):
        return replace(player, head=leader) if not player.find(det("that", "the")) else _owned(player)
    if player.head in noun("opponent", "owner"):
        return _owned(player)
    return replace(player, head=leader, words=(implied("det", "your", player),))


def _owned(player: Phrase) -> Phrase:
    return Phrase(implied("noun", "hero", player)._replace(terminal="NOUN"), owner=player)


def _leaders_of(players: NounList) -> NounList:
    return replace(players, members=tuple(map(_leader_of, players.members)))


def _leaders_stat(phrase: Phrase) -> Phrase:
    """ "Your health", "your opponent's armor", "each armor you have"."""
    if phrase.head not in _OF_A_LEADER or phrase.head.plural:
        return phrase
    if phrase.owner and _is_player(phrase.owner):
        return replace(phrase, owner=_leader_of(phrase.owner))
    if not (word := phrase.find(det("your") | post("you have"))) or phrase.owner:
        return phrase
    you = Phrase(implied("pronoun", "you", word))
    return replace(phrase.without(word), owner=_leader_of(you))


def _with_leaders(scope: Scope, clause: Clause) -> Clause:
    _check_whose_armor(clause)
    named = clause.find_object(KEYWORD)
    keyword = meanings.defined(scope, named.nouns.first.head) if named and named.nouns else None
    if keyword and keyword.if_:
        # "If you are Cornered" is asked of the player.
        return clause
    has_goods = clause.find_object(lambda phrase: phrase.head in _GOODS and not phrase.head.plural)
    subject = clause.subject
    if subject and _is_player(subject.first) and has_goods and clause.action in _UNDERGONE:
        # "If you have Guard" asks about all of your characters.
        is_any_units = (
            clause.find_object(KEYWORD) and clause.action == "have" and clause.start < subject.start
        )
        return clause if is_any_units else replace(clause, subject=_leaders_of(subject))
    if clause.action in ("deal", "heal", "damage") or (clause.action == "give" and has_goods):
        for argument in clause.back:
            if (
                argument.nouns
                and argument.value in ("", "to")
                and any(map(_is_player, argument.nouns.members))
            ):
                clause = with_argument(clause, argument, replace(argument, nouns=_leaders_of(argument.nouns)))
    return clause


def _check_whose_armor(clause: Clause) -> None:
    """Armor that is gained or lost is your leader's, but nobody would destroy their own."""
    armor = clause.find_object(stat("armor")) if clause.action in ("destroy", "remove") else None
    if not (armor and armor.nouns) or clause.find_after("from", "on", "of"):
        return
    named = armor.nouns.first
    if not (named.owner or named.qualifiers or named.find(det("its", "their", "your", "my"))):
        message = "this doesn't say whose armor it is"
        raise Unreadable(named, message, 'write "Remove 1 armor from the enemy leader."', "unclear-target")


def remaining_health(scope: Scope, clause: Clause) -> Clause:
    """To set that leaves the maximum alone."""
    health = clause.find_object(stat("health")) if clause.action == "set" else None
    if not (health and health.nouns and health.nouns.first.find(adjective("current"))):
        return clause
    named = health.nouns.first
    return with_argument(
        clause, health, with_first(health, replace(named, head=named.head._replace(value="remaining health")))
    )


def maximum_health(scope: Scope, clause: Clause) -> Clause:
    """To change that alone heals nothing."""
    health = clause.find_object(stat("health")) if clause.action in ("set", "increase", "reduce") else None
    if not (health and health.nouns and (word := health.nouns.first.find(adjective("maximum")))):
        return clause
    named = health.nouns.first.without(word)
    return with_argument(
        clause, health, with_first(health, replace(named, head=named.head._replace(value="maximum")))
    )


def for_players(scope: Scope, sentences: Sequence[Sentence]) -> list[Sentence]:
    return with_clauses(copied(tuple(sentences), _leaders_stat), partial(_with_leaders, scope))
