"""The last changes to a duel's ability, and the reasons to refuse one that could never work."""

import re

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import all_nodes, rewrite
from cardwright.language.games.duel.notation import PLAYED
from cardwright.language.meaning.nouns.selectors import filters_of, ordered
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace

THIS_PLAYED = ex.Event("play", target=ex.This())
_SPELL = ex.Has("type", "visitation")
_CHANGEABLE = ("attack", "health", "remaining health", "maximum", "armor", "durability", "cost")


def _as_cards(units: ex.Selector | None) -> ex.Selector | None:
    """What is played comes from a hand."""
    if isinstance(units, ex.Together):
        return ex.Together(tuple(_as_cards(part) or part for part in units.parts))
    return ex.Cards("hand", units.side, units.where) if isinstance(units, ex.Units) else units


def _relics_as_cards(things: ex.Selector) -> ex.Selector:
    """A relic that is watched for may have left play."""
    if isinstance(things, ex.Together):
        return ex.Together(tuple(map(_relics_as_cards, things.parts)))
    if isinstance(things, ex.Cards) and things.zone == "relics":
        return ex.Cards("hand", things.player, ordered((*things.where, ex.Has("type", "relic"))))
    return things


def _event(scope: Scope, event: ex.Event) -> ex.Event:
    if event == PLAYED:
        return THIS_PLAYED
    event = replace(event, target=_relics_as_cards(event.target)) if event.target else event
    if "card effect" in event.causes and isinstance(event.actor, ex.Units):
        return replace(event, actor=_as_cards(event.actor))
    if event.kind == "play":
        return replace(event, target=_as_cards(event.target))
    if event.kind == "attack" and scope.is_equipment and event.actor == ex.This():
        return replace(event, actor=ex.Bearer())
    if event.kind in ("damage", "death") and scope.is_equipment and event.actor == ex.This():
        return replace(event, actor=ex.Bearer(), causes=("attack",))
    if "visitation" not in event.causes:
        return event
    side = event.actor.side if isinstance(event.actor, ex.Units) else "both"
    if len(event.causes) > 1 or not isinstance(event.actor, ex.Units | None):
        raise Unreadable(
            scope.clause, "spells can be watched for only by themselves", "write a sentence for each"
        )
    return replace(
        event, actor=ex.Cards("hand", side, ordered((_SPELL, *filters_of(event.actor)))), causes=()
    )


def in_duel_terms(scope: Scope, ability: ab.Ability) -> ab.Ability:
    def changed(node: Node) -> Node:
        match node:
            case ex.Event():
                return _event(scope, node)
            case rules.Restriction(detail="visitation"):
                return replace(node, detail="spell")
            case rules.Restriction(who=ex.This(), deed="attack") | rules.Permission(who=ex.This()) if (
                scope.is_equipment
            ):
                return replace(node, who=ex.Bearer())
            case st.Choose(among=ex.Attached(to=ex.Units("you" | "opponent")), pick="chosen"):
                # A leader has just one weapon, and its lack stops no play.
                return replace(node, pick="all")
        return node

    return rewrite(ability, changed)


def from_the_hand(scope: Scope, ability: ab.Ability) -> ab.Ability:
    """A trigger that only changes this card's cost can matter nowhere else."""
    if not isinstance(ability, ab.Triggered) or any(event.target == ex.This() for event in ability.events):
        return ability
    is_discount = all(
        isinstance(s, st.ChangeStat) and (s.to, s.stat) == (ex.This(), "cost") for s in ability.steps
    )
    if not is_discount or _is_held(ability):
        return ability
    held = ex.Matches(ex.This(), (ex.State("in hand"),))
    return replace(ability, condition=ex.AllOf((held, ability.condition)) if ability.condition else held)


def _is_held(part: ab.Part) -> bool:
    tests = all_nodes(getattr(part, "condition", None))
    return ex.State("in hand") in tests or ex.State("in deck") in tests


def _is_about_itself(part: ab.Part) -> bool:
    """Whether an ability works on a card that is never in play."""
    is_held = _is_held(part)
    if isinstance(part, ab.Continuous):
        is_own = (isinstance(r, rules.PlayTerms) or getattr(r, "who", None) == ex.This() for r in part.rules)
        is_usable = (
            isinstance(r, rules.PlayTerms | rules.Bestow) or getattr(r, "stat", "") == "cost"
            for r in part.rules
        )
        return is_held or (all(is_own) and all(is_usable))
    if isinstance(part, ab.Triggered):
        return is_held or all(ex.This() in (e.target, e.actor) and e.kind != "attack" for e in part.events)
    return isinstance(part, ab.Unique)


def as_a_spell(scope: Scope, ability: ab.Ability) -> ab.Ability:
    """A spell's "At the end of your turn" is the next one, and nothing else of its text can wait."""
    if scope.line.bearer.type != "visitation":
        return ability
    match ability:
        case ab.Triggered(_, (ex.Event("turn start" | "turn end") as event,), steps, None, condition, None):
            # A label's condition is asked now, and one in the sentence when its time comes.
            now, then = (condition, None) if isinstance(condition, ex.Named) else (None, condition)
            if not _is_about_itself(ability) and not re.search(r"(?i)\b(each|every) turn", scope.line.text):
                later = st.Apply(rules.Reaction(event, steps, then), st.PERMANENT, True)
                return ab.Triggered(None, (THIS_PLAYED,), (later,), None, now)
    if not all(map(_is_about_itself, ab.parts_of(ability))):
        message = (
            f"a {scope.dialect.printed('visitation')} is done once, and this doesn't say how long it lasts"
        )
        raise Unreadable(scope.clause, message, 'add "this turn" or "for the rest of the game"')
    return ability


def check_can_run(scope: Scope, ability: ab.Ability) -> ab.Ability:
    printed = scope.dialect.printed
    for node in all_nodes(ability):
        match node:
            case rules.Allowance(of=name) if name != "mana":
                message = f"a {printed('mana slot')} is gained or lost at once, and for good"
                raise Unreadable(scope.clause, message, f'write "{printed("mana")}"')
            case st.ChangeStat(stat=stat) | rules.StatBonus(stat=stat) if stat not in _CHANGEABLE:
                raise Unreadable(scope.clause, f"a card's {printed(stat)} can be read, but not changed")
            case st.Strike(target=None):
                help = 'name one, or write "can attack twice this turn"'
                raise Unreadable(scope.clause, "an attack that a card forces needs its target", help)
            case st.ChangeStat(stat="armor") if node.duration != st.PERMANENT:
                raise Unreadable(
                    scope.clause, f"{printed('armor')} stays until it is lost", "leave out the time"
                )
            case rules.StatBonus(stat="armor"):
                raise Unreadable(scope.clause, f"{printed('armor')} can't be a lasting state", 'write "gain"')
    return ability
