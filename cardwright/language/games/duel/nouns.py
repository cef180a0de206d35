"""What a duel adds to noun phrases: its adjectives, its fields, and who has what."""

from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import Sense, Word, adjective, det, noun
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.nouns.selectors import filters_of
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase
from cardwright.model.builtin import as_written
from cardwright.model.definition import GameDefinition

_GAINS = ("gain", "get", "lose", "take", "heal", "receive")


def field_words(definition: GameDefinition) -> list[tuple[str, Sense]]:
    """A choice's values describe cards, as in "an Ember spell", and a number can be read as a stat."""
    found, usual = [], as_written("duel").fields
    for key, field in definition.fields.items():
        if field.kind == "number" and key not in usual:
            found += [(name, Sense("stat", key)) for name in (field.label, key.replace("_", " "))]
        for term in field.values if field.kind in ("choice", "list") else ():
            is_rarity = field.role == "rarity"
            sense = Sense("rarity", term.key) if is_rarity else Sense("kingdom", f"{key}={term.key}")
            found += [(name, sense) for name in (term.name, *term.forms)]
    return found


def quality(scope: Scope, word: Word) -> ex.Filter | None:
    if word in adjective("measuring"):
        comparison, _, stat = word.form.partition(" ")
        bound = cast(ex.Comparison, comparison.replace("up", "<="))
        return ex.Measures(stat.removeprefix("to "), bound, ex.Number(word.number))
    if word in adjective("parity"):
        parity, _, stat = word.form.partition(" ")
        return ex.Parity(stat, parity == "odd")
    if word.cls == "keyword" and not word.form and word.terminal == "MODIFIER":
        return ex.Has("keyword", word.value)
    if word.cls == "kingdom" and "=" in word.value:
        field, _, value = word.value.partition("=")
        return ex.FieldIs(field, value)
    if word.cls != "rarity":
        return None
    if word.form in ("<=", ">="):
        raise Unreadable(word, "a duel's rarities have no order", 'list them, with "or"')
    return ex.Has("rarity", word.value)


def stand_in(scope: Scope) -> Things | None:
    """A weapon speaks of itself. What a spell or a relic gains, its leader does."""
    if scope.this.kind == "unit":
        return None
    is_gain = scope.clause.action in _GAINS or (not scope.clause.verb and scope.states == "never")
    if is_gain and not (scope.is_equipment and scope.clause.action not in ("take", "heal")):
        return scope.leader("you")
    is_printed = scope.states != "never" and not scope.steps
    return scope.this if scope.line.bearer.type != "visitation" or is_printed else None


def the_foe(scope: Scope, phrase: Phrase) -> Things | None:
    """In answer to a fight of this card's, "the enemy unit" is the other in it, unless that is a leader."""
    is_said = phrase.head in noun("minion") and not (phrase.head.plural or phrase.qualifiers or phrase.owner)
    if not is_said or [word.value for word in phrase.words] != ["the", "enemy"] or not scope.events:
        return None
    me = (ex.This(), ex.Bearer())
    if not all(e.kind == "attack" and (e.actor in me or e.target in me) for e in scope.events):
        return None
    if any(isinstance(m.things.selector, ex.Ref) for m in scope.discourse.named("unit", "opponent")):
        return None
    roles = {ex.Participant("target" if event.actor in me else "actor") for event in scope.events}
    where = (ex.Has("type", "minion"),)
    if len(roles) > 1:
        both = ex.Together((ex.Participant("actor"), ex.Participant("target")))
        foe: ex.Selector = ex.Subset(both, (*where, ex.Has("side", "opponent")))
    elif all(where[0] in filters_of(e.target if e.actor in me else e.actor) for e in scope.events):
        foe = roles.pop()
    else:
        foe = ex.Subset(roles.pop(), where)
    # It is the one that "it" goes on to mean.
    mentions = scope.discourse.mentions
    mentions[:] = [m for m in mentions if not isinstance(m.things.selector, ex.Participant)]
    return Things(foe, "unit", "opponent", nouns=frozenset({"enemy", "minion"}))


def _check_not_its_own(scope: Scope, named: Things, stat: str) -> None:
    """In "Whenever this unit damages a leader, double its attack", few would help the victim."""
    is_victim = named.selector == ex.Participant("target") and named.side != "you"
    is_blow = any(event.actor == ex.This() and event.kind in ("attack", "damage") for event in scope.events)
    raised = scope.clause.find_object() if scope.clause.action in ("double", "triple", "increase") else None
    if is_victim and is_blow and raised and raised.nouns and (its := raised.nouns.first.find(det("its"))):
        message, fighter = (
            '"its" could mean this card or the other',
            scope.dialect.printed(scope.dialect.fighter),
        )
        raise Unreadable(its, message, f'write "this {fighter}\'s" or "the target\'s"', "unclear-pronoun")


def holder(scope: Scope, named: Things, stat: str) -> Things | None:
    dialect = scope.dialect
    _check_not_its_own(scope, named, stat)
    if stat == "armor" and named.is_self:
        return scope.leader("you")
    is_fighter = named.kind == "unit" and (dialect.fighter in named.nouns or named.selector == ex.This())
    if (stat == "armor" and (is_fighter or named.kind != "unit")) or (stat == dialect.wear and is_fighter):
        owner = dialect.printed(dialect.leader if stat == "armor" else dialect.equipment)
        message = f"only a {owner} has {dialect.printed(stat)}"
        raise Unreadable(scope.clause, message, f'write "your {owner}"')
    return named if named.kind != "unit" else None
