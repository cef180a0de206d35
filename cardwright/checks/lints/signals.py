"""The events that a triggered ability causes, and whether they answer another's trigger."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardwright.checks.lints.flow import Steps, branches, is_payment
from cardwright.checks.lints.reach import OURS, THEIRS, Reach, admits_leader, is_only_leader, sides_of
from cardwright.checks.lints.survey import Subject
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.rules import Bestow

_LEADER, _FIGHTER = frozenset({"leader"}), frozenset({"fighter"})
_ONCE_A_CARD = ("death", "leave", "recycle", "summon", "enter")


@dataclass(frozen=True, slots=True)
class Party:
    """Who an event is about, seen from one card. It is coarse, so that a set has few distinct ones."""

    sides: frozenset[str] = OURS | THEIRS
    ranks: frozenset[str] = _LEADER | _FIGHTER
    is_self: bool = False
    excludes_self: bool = False


@dataclass(frozen=True, slots=True)
class Signal:
    """An event that an ability causes, or the pattern of one that it waits for."""

    kind: str
    target: Party
    details: frozenset[str] = frozenset()
    causes: frozenset[str] = frozenset()
    materials: frozenset[str] = frozenset()
    actor: Party = Party()


def _party(reach: Reach, subject: Subject) -> Party:
    game = subject.game
    if reach.kind == "self":
        ranks = _LEADER if subject.card_type == game.leader else _LEADER | _FIGHTER
        is_fighter = subject.card_type not in (game.leader, game.equipment)
        return Party(OURS, _FIGHTER if is_fighter else ranks, is_self=True)
    ranks = _LEADER | _FIGHTER if admits_leader(reach.where, game) else _FIGHTER
    others = any(x.Fails(x.Among(own)) in reach.where for own in (x.This(), x.Bearer()))
    return Party(reach.sides, _LEADER if is_only_leader(reach, game) else ranks, excludes_self=others)


def awaited(subject: Subject, event: x.Event) -> Signal | None:
    """None for an event that can happen to its card only once."""
    target = _party(subject.bindings.reach(event.target), subject)
    if target.is_self and event.kind in _ONCE_A_CARD:
        return None
    if event.target is None:
        target = Party(sides_of(event.player))
    details = frozenset([event.detail] if event.detail else [])
    materials = frozenset(() if event.other_materials else event.materials)
    actor = _party(subject.bindings.reach(event.actor), subject)
    return Signal(event.kind, target, details, frozenset(event.causes), materials, actor)


def caused(subject: Subject, steps: Steps) -> Iterator[Signal]:
    """What is paid for is left out: it stops when the player runs short."""
    for step in steps:
        if isinstance(step, s.Attempt) and is_payment(step):
            yield from caused(subject, step.otherwise)
            continue
        yield from _caused_by(subject, step)
        for branch in branches(step):
            yield from caused(subject, branch)


def _caused_by(subject: Subject, step: s.Step) -> Iterator[Signal]:
    def on(kind: str, selector: x.Selector, *details: str) -> Signal:
        return Signal(kind, _party(subject.bindings.reach(selector), subject), frozenset(details))

    match step:
        case s.Damage():
            causes = {subject.prefix.op if subject.prefix else ""} | ({"true"} if step.true else set())
            causes |= {"trait"} if "bonus" in causes else set()
            yield replace(
                on("damage", step.to), causes=frozenset(causes), materials=frozenset(step.materials)
            )
            yield on("lose stat", step.to, subject.game.life, *(() if step.true else ("armor",)))
        case s.Heal():
            yield on("heal", step.to)
        case s.ChangeStat(mode="gain" | "lose"):
            yield on(f"{step.mode} stat", step.to, step.stat)
        case s.TransferStat():
            yield on("lose stat", step.source, step.stat)
            yield on("gain stat", step.to, step.becomes)
        case s.Inflict():
            polarity = "negative" if step.status in subject.game.negative_statuses else "positive"
            # A unit can't gain a status that it has, so answering a status with itself soon stops.
            if not any(e.detail in (None, polarity, step.status) for e in _events(subject, "gain status")):
                yield on("gain status", step.to, step.status, polarity)
        case s.RemoveStatus():
            yield on("lose status", step.of, step.which)
            yield from [on("cleanse", step.of)] * (step.which == "negative")
        case s.Draw() | s.Pool():
            yield Signal(step.op, Party(sides_of(step.player)))
        case s.ChangeResource(mode="gain" | "spend"):
            yield Signal(f"{step.mode} resource", Party(sides_of(step.player)), frozenset([step.name]))
        case s.Destroy() if subject.bindings.reach(step.what).kind != "cards":
            yield on("death", step.what)
        case s.Summon():
            yield from (Signal(kind, Party(OURS, _FIGHTER)) for kind in ("summon", "enter"))
        case s.Create(to="play"):
            yield from (Signal(kind, Party(sides_of(step.player), _FIGHTER)) for kind in ("summon", "enter"))
        case s.Attach():
            yield on("attach", step.to)
        case s.Reposition() | s.Exchange():
            yield on("swap", step.what)
        case s.Strike():
            yield Signal("attack", Party(THEIRS))
            yield Signal("damage", Party(THEIRS), causes=frozenset({"attack"}))
        case s.Perform():
            yield Signal("keyword", Party(OURS), frozenset([step.keyword]))
            yield from [on("keyword target", step.target, step.keyword)] if step.target else ()
        case s.Apply(rule=Bestow(who, keyword)):
            yield on("gain keyword", who, keyword)
        case s.StartStorm():
            yield from (Signal(kind, Party(OURS)) for kind in ("storm start", "storm end"))


def _events(subject: Subject, kind: str) -> list[x.Event]:
    return [event for event in subject.find(x.Event) if event.kind == kind]


def answers(cause: Signal, pattern: Signal, *, same_card: bool) -> bool:
    """Whether one card's event can set off a trigger of its own, or of another card on either side."""
    if cause.kind != pattern.kind or cause.target.ranks.isdisjoint(pattern.target.ranks):
        return False
    narrowing = (
        (pattern.details, cause.details),
        (pattern.causes, cause.causes),
        (pattern.materials, cause.materials),
    )
    if any(wanted and wanted.isdisjoint(given) for wanted, given in narrowing):
        return False
    target, wanted = cause.target, pattern.target
    allied = "you" in pattern.actor.sides and not target.sides.isdisjoint(wanted.sides)
    if same_card:
        missed = (target.is_self and wanted.excludes_self) or (wanted.is_self and target.excludes_self)
        return allied and not missed and not pattern.actor.excludes_self
    if pattern.actor.is_self or (target.is_self and wanted.is_self):
        return False
    mirrored = frozenset("you" if side == "opponent" else "opponent" for side in target.sides)
    return allied or ("opponent" in pattern.actor.sides and not mirrored.isdisjoint(wanted.sides))
