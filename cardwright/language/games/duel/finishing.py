"""The last changes to a duel's ability, and the reasons to refuse one that could never work."""

import re

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.node import VALUES, Node
from cardwright.effects.walk import all_nodes, rewrite
from cardwright.language.games.duel.notation import PLAYED
from cardwright.language.meaning.nouns.selectors import filters_of, ordered
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace

THIS_PLAYED = ex.Event("play", target=ex.This())
_SPELL = ex.Has("type", "visitation")
_PLAYED_CARD = ex.Participant("target")
_OWN_TEXT = VALUES.keys() - {rules.Bestow, rules.Grant, st.Described}
"""Inside those three, `this` is the card that gets the ability."""
_CHANGEABLE = ("attack", "health", "remaining health", "maximum", "armor", "durability", "cost")


def _names_a_card(where: tuple[ex.Filter, ...]) -> bool:
    return any(isinstance(test, ex.Has) and test.aspect == "card" for test in where)


def _as_cards(units: ex.Selector | None) -> ex.Selector | None:
    """What is played comes from a hand."""
    if isinstance(units, ex.Together):
        return ex.Together(tuple(_as_cards(part) or part for part in units.parts))
    if isinstance(units, ex.Attached) and isinstance(units.to, ex.Units) and _names_a_card(units.where):
        return ex.Cards("hand", units.to.side, units.where)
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


def _where_it_lies(scope: Scope, named: ex.Units) -> ex.Selector:
    """The card of "an allied Lantern" may be a relic or a weapon, which is not among the units."""
    outlines = scope.line.cards.outlines if scope.line.cards else {}
    ids = (f.value for f in named.where if isinstance(f, ex.Has) and f.aspect == "card")
    types = {outlines[card].type for card in ids if card in outlines}
    if types == {"relic"}:
        return ex.Cards("relics", named.side, named.where)
    if types == {"weapon"}:
        return ex.Attached("equipment", ex.Units(named.side, (ex.Has("type", "hero"),)), named.where)
    return named


def in_duel_terms(scope: Scope, ability: ab.Ability) -> ab.Ability:
    def changed(node: Node) -> Node:
        match node:
            case ex.Event():
                return _event(scope, node)
            case ex.Units():
                return _where_it_lies(scope, node)
            case rules.Restriction(detail="visitation"):
                return replace(node, detail="spell")
            case st.Choose(among=ex.Attached(to=ex.Units("you" | "opponent")), pick="chosen"):
                # A leader has just one weapon, and its lack stops no play.
                return replace(node, pick="all")
        return node

    return rewrite(ability, changed)


def out_of_the_row(scope: Scope, ability: ab.Ability) -> ab.Ability:
    """A weapon fights through its leader, and only a unit has neighbours."""
    kind = scope.line.bearer.type

    def changed(node: Node) -> Node:
        match node:
            case ex.Near(to=ex.This() | ex.Bearer()):
                message = f"a {scope.dialect.printed(kind)} is not in the row, so nothing is next to it"
                raise Unreadable(scope.clause, message, 'write "next to the target"')
            case _ if not scope.is_equipment:
                return node
            case ex.Event("attack", ex.This()):
                return replace(node, actor=ex.Bearer())
            case ex.Event("damage" | "death", ex.This()):
                return replace(node, actor=ex.Bearer(), causes=("attack",))
            case rules.Restriction(who=ex.This(), deed="attack") | rules.Permission(who=ex.This()):
                return replace(node, who=ex.Bearer())
        return node

    return ability if kind == scope.dialect.fighter else rewrite(ability, changed, _OWN_TEXT)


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


def _is_for_one_fight(scope: Scope, events: tuple[ex.Event, ...], steps: tuple[st.Step, ...]) -> bool:
    """ "Whenever it attacks, it takes no damage" names no time, and is hardly meant for good."""
    is_endless = any(
        isinstance(step, st.Apply)
        and isinstance(step.rule, rules.Modify | rules.Permission)
        and (step.duration, step.once) == (st.PERMANENT, False)
        for step in steps
    )
    is_said = re.search(r"(?i)permanently|rest of the|for good|this (game|match)", scope.line.text)
    return is_endless and not is_said and all(event.kind == "attack" for event in events)


def check_can_run(scope: Scope, ability: ab.Ability) -> ab.Ability:
    printed = scope.dialect.printed
    for node in all_nodes(ability):
        match node:
            case ab.Triggered(events=events, steps=steps) if _is_for_one_fight(scope, events, steps):
                message = "this could last for the one attack, or for good"
                raise Unreadable(scope.clause, message, 'write "while attacking", or add "this turn"')
            case ab.Triggered(events=(ex.Event("play" | "cast", target=ex.Cards()),), steps=steps) if any(
                isinstance(s, st.ChangeStat) and (s.to, s.stat) == (_PLAYED_CARD, "cost") for s in steps
            ):
                message = "the card that was played has been paid for"
                raise Unreadable(scope.clause, message, 'write "the cost of this card"', "unclear-pronoun")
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
