"""Those who take part in the event being answered: "the attacker", "the Troop that killed it"."""

from cardwright.effects import expressions as ex
from cardwright.language.meaning.discourse import Kind, Things, other_side
from cardwright.language.meaning.nouns.selectors import filters_of
from cardwright.language.meaning.scope import Scope

_ROLES: dict[str, dict[str, ex.Role]] = {
    "attacker": {**dict.fromkeys(("attack", "unblocked", "damage", "death"), "actor"), "block": "target"},
    "blocker": {"block": "actor"},
    "defender": {"attack": "target"},
    "killer": {"death": "actor"},
    "caster": dict.fromkeys(("targeted", "cast", "activate", "damage", "death"), "actor"),
    "victim": dict.fromkeys(("attack", "damage", "death", "gain status"), "target"),
    "target": dict.fromkeys(("targeted", "attack", "damage", "heal", "gain status"), "target"),
}
_ACTOR_ONLY = {"unblocked", "cast", "activate", "attack over", "block over"}
_WITH_ACTOR = _ACTOR_ONLY | {"death", "attack", "block", "damage", "heal", "gain status", "cleanse"}
_WITH_ACTOR |= {"keyword", "keyword target", "attach", "equip", "targeted"}
_WITHOUT_TARGET = _ACTOR_ONLY | {"directions", "passive phase", "status phase", "turn start", "turn end"}
_WITHOUT_TARGET |= {"keyword", "gain resource", "spend resource", "storm start", "storm end"}
_KINDS: dict[tuple[str, str], Kind] = {
    ("attach", "actor"): "gem",
    ("equip", "actor"): "equipment",
    ("pool", "target"): "gem",
    ("overflow", "target"): "gem",
    ("draw", "target"): "card",
    ("discard", "target"): "card",
}
_NEVER_TO_A_LEADER = {"play", "summon", "enter", "leave", "death", "recycle", "swap", "step up", "attach"}
_NEVER_TO_A_LEADER |= {"block", "blocked"}
_COMBAT = {"attack", "block", "unblocked", "attack over", "block over"}


def participant(scope: Scope, role: ex.Role) -> Things | None:
    """The actor or target of the trigger being answered, if every one of its events has one."""
    events = scope.events
    lacking = (
        e.kind not in _WITH_ACTOR if role == "actor" else e.kind in _WITHOUT_TARGET and not e.target
        for e in events
    )
    if not events or any(lacking):
        return None
    patterns = {getattr(event, role) for event in events}
    pattern = patterns.pop() if len(patterns) == 1 else None
    dead = role == "target" and events[0].kind == "death" and not scope.would
    if isinstance(pattern, ex.This):
        return scope.this
    if isinstance(pattern, ex.Bearer):
        return Things(pattern, "unit", "you", dead=dead)
    if isinstance(pattern, ex.Ref) and pattern.var not in scope.discourse.plural_vars:
        return Things(pattern, "unit", dead=dead)
    kind = _KINDS.get((events[0].kind, role), "unit")
    if kind == "unit" and isinstance(pattern, ex.Cards | ex.Attached):
        kind = "card" if isinstance(pattern, ex.Cards) else "equipment"
    if (
        events[0].kind == "play"
        and ex.Has("type", scope.dialect.equipment) in filters_of(pattern)
        and leaders_fight(scope)
    ):
        kind = "equipment"
    side = pattern.side if isinstance(pattern, ex.Units) else "both"
    return Things(ex.Participant(role), kind, side, dead=dead)


def by_role(scope: Scope, noun: str) -> Things | None:
    """ "The attacker" and the like. "The source" and "the subject" serve for any event."""
    if noun in ("source", "subject"):
        return participant(scope, "actor" if noun == "source" else "target")
    roles = {_ROLES.get(noun, {}).get(event.kind) for event in scope.events}
    role = roles.pop() if len(roles) == 1 else None
    return participant(scope, role) if role else None


def leaders_fight(scope: Scope) -> bool:
    """A leader attacks with its equipment, so one that carries none never does."""
    return scope.dialect.defaults.carrier == scope.dialect.leader


def certain_of(scope: Scope, event: ex.Event, role: ex.Role) -> set[ex.Filter]:
    """The filters that whoever has this role in the event is sure to pass."""
    own, other = (event.actor, event.target) if role == "actor" else (event.target, event.actor)
    known = set(filters_of(own))
    side = scope.discourse.side_of(own) if own else "both"
    if side == "both" and other and event.kind in _COMBAT:
        side = other_side(scope.discourse.side_of(other))
    known.add(ex.Has("side", side))
    if role == "target":
        is_fighter = event.kind in _NEVER_TO_A_LEADER or (event.kind == "equip" and not leaders_fight(scope))
    else:
        is_fighter = event.kind in _COMBAT or bool(event.causes) and {*event.causes} <= {"attack", "weapon"}
        is_fighter = is_fighter and not leaders_fight(scope)
    return known | {ex.Has("type", scope.dialect.fighter)} if is_fighter else known
