"""Which Spells and Skills are healing or buffs, and so may be used on the other player's turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.effects.abilities import Activated
from cardwright.effects.walk import rewrite, walk

_Verdict = Literal["helps", "barred"]
_Sides = frozenset[str]
_OURS, _THEIRS = frozenset(("you",)), frozenset(("opponent",))
_ANY = _OURS | _THEIRS

_INCREASES = ("add", "multiply", *r.MARKS)
_HARMLESS = (s.ChooseNumber, s.Note, s.Roll, s.Flip, s.Reveal, s.Shuffle)


def works_off_turn(ability: Activated, boons: frozenset[str]) -> bool:
    return ability.any_turn or is_heal_or_buff(ability.steps, boons)


def kinds_of(ability: Activated, boons: frozenset[str]) -> tuple[str, ...]:
    """What other cards may call a Spell or a Skill: `healing`, `buff`, `offensive`, `damage`, a material."""
    judge = _Judge(boons)
    friendly = set(judge.verdicts(ability.steps, False)) == {"helps"}
    steps = [step for step in walk(ability.steps) if isinstance(step, s.Step)]
    hits = [step for step in steps if isinstance(step, s.Damage) and judge.reaches_enemy(step.to)]
    found = {
        "healing": any(isinstance(step, s.Heal) for step in steps),
        "buff": friendly
        and any(isinstance(step, s.ChangeStat | s.Apply | s.SwapStats | s.Inflict) for step in steps),
        "offensive": any(map(judge.is_hostile, steps)),
        "damage": bool(hits),
    }
    return (*filter(found.get, found), *(material for hit in hits for material in hit.materials))


def own_side_choices(ability: Activated, boons: frozenset[str]) -> dict[int, s.Choose]:
    """By variable, the choices that are a buff only if they fall on the user's side, narrowed to it."""
    if ability.any_turn or not is_heal_or_buff(ability.steps, boons):
        return {}
    return {
        choice.var: _on_side(choice, "you")
        for choice in walk(ability.steps)
        if isinstance(choice, s.Choose)
        and choice.pick == "chosen"
        and isinstance(choice.among, x.Units)
        and _of_player(choice.among.side) == _ANY
        and not is_heal_or_buff(
            with_choices(ability, {choice.var: _on_side(choice, "opponent")}).steps, boons
        )
    }


def with_choices(ability: Activated, choices: Mapping[int, s.Choose]) -> Activated:
    return rewrite(ability, lambda node: choices.get(node.var, node) if isinstance(node, s.Choose) else node)


def _on_side(choice: s.Choose, side: x.Side) -> s.Choose:
    assert isinstance(choice.among, x.Units)
    return replace(choice, among=replace(choice.among, side=side))


def is_heal_or_buff(steps: tuple[s.Step, ...], boons: frozenset[str]) -> bool:
    """Whether some steps heal or improve their user's side, and do nothing else but pay for that."""
    return set(_Judge(boons).verdicts(steps, False)) == {"helps"}


class _Judge:
    def __init__(self, boons: frozenset[str]) -> None:
        self._boons = boons
        """The positive statuses."""
        self._vars: dict[int, _Sides] = {}

    def verdicts(self, steps: tuple[s.Step, ...], paying: bool) -> Iterator[_Verdict]:
        for step in steps:
            if isinstance(step, s.Choose | s.ForEach):
                self._vars[step.var] = self._sides(step.among)
            if isinstance(step, s.Attempt):
                yield from self.verdicts(step.first, paying or bool(step.then))
                yield from self.verdicts(step.then + step.otherwise, paying)
            elif isinstance(step, s.If):
                yield from self.verdicts(step.then + step.otherwise, paying)
            elif isinstance(step, s.ForEach | s.Repeat | s.Perform):
                yield from self.verdicts(step.steps, paying)
            elif isinstance(step, s.Modes):
                yield from self.verdicts(sum(step.options, ()), paying)
            elif isinstance(step, s.Table):
                yield from self.verdicts(sum((entry.steps for entry in step.entries), ()), paying)
            elif isinstance(step, s.Apply):
                yield from self._of_rule(step.rule)
            elif self._helps(step):
                yield "helps"
            elif not isinstance(step, (s.Choose, *_HARMLESS)) and not self._is_price(step, paying):
                yield "barred"

    def reaches_enemy(self, selector: x.Selector) -> bool:
        return "opponent" in self._sides(selector)

    def is_hostile(self, step: s.Step) -> bool:
        """Whether a step can hurt the other side's units."""
        if isinstance(step, s.Damage) or (isinstance(step, s.ChangeStat) and step.mode != "gain"):
            return self.reaches_enemy(step.to)
        if isinstance(step, s.Inflict):
            return step.status not in self._boons and self.reaches_enemy(step.to)
        if isinstance(step, s.Destroy | s.TakeControl | s.Withdraw | s.Move):
            return self.reaches_enemy(step.what)
        if isinstance(step, s.Apply) and isinstance(step.rule, r.Restriction):
            return step.rule.deed not in r.SHIELDS and self.reaches_enemy(step.rule.who)
        return isinstance(step, s.TransferStat) and self.reaches_enemy(step.source)

    def _helps(self, step: s.Step) -> bool:
        if isinstance(step, s.Heal):
            return True
        if isinstance(step, s.ChangeStat):
            sides = self._sides(step.to)
            return sides == _OURS if step.mode == "set" else step.mode == "gain" and "you" in sides
        if isinstance(step, s.RemoveStatus):
            return step.which not in ("buffs", "positive", *self._boons) and "you" in self._sides(step.of)
        if isinstance(step, s.Inflict | s.InflictRandom):
            is_good = (
                step.status in self._boons if isinstance(step, s.Inflict) else step.polarity != "negative"
            )
            return is_good and "you" in self._sides(step.to)
        if isinstance(step, s.TransferStat):
            return self._sides(step.source) == _OURS and "you" in self._sides(step.to)
        if isinstance(step, s.Withdraw):
            return self._sides(step.what) == _OURS
        if isinstance(step, s.SwapStats):
            return self._sides(step.first) | self._sides(step.second) == _OURS
        return False

    def _is_price(self, step: s.Step, paying: bool) -> bool:
        """Something given up for the rest of the ability, or the card being used up."""
        if isinstance(step, s.Move | s.Destroy):
            return isinstance(step.what, x.This) or (paying and self._sides(step.what) == _OURS)
        if isinstance(step, s.ChangeCounters):
            return self._sides(step.on) == _OURS and (paying or step.mode == "lose")
        if isinstance(step, s.ChangeResource):
            return step.player == "you" and step.mode in ("spend", "lose")
        return paying and isinstance(step, s.ChangeStat | s.Damage) and self._sides(step.to) == _OURS

    def _of_rule(self, rule: r.Rule) -> Iterator[_Verdict]:
        if isinstance(rule, r.Reaction):
            yield from self.verdicts(rule.steps, False)
        elif isinstance(rule, r.Instead):
            saves = rule.event.kind != "heal" and "you" in self._sides(rule.event.target)
            yield "helps" if saves else "barred"
            # Taking a blow or a death in another's place is part of the protection.
            yield from self.verdicts(rule.steps, True)
        else:
            yield "helps" if self._improves(rule) else "barred"

    def _improves(self, rule: r.Rule) -> bool:
        if isinstance(rule, r.Modify):
            event, more = rule.event, rule.change in _INCREASES
            if event.kind == "damage" and more:
                return event.actor is not None and "you" in self._sides(event.actor)
            if event.kind == "damage":
                # Blunting an enemy's blows, whoever they hit, is a debuff unless it is outright prevention.
                aimed = event.target is not None or event.actor is None or rule.change == "prevent"
                return aimed and "you" in self._sides(event.target)
            return more and event.kind in ("heal", "gain stat") and "you" in self._sides(event.target)
        if isinstance(rule, r.StatBonus | r.CostChange):
            good = (rule.direction == "more") == isinstance(rule, r.StatBonus)
        elif isinstance(rule, r.Restriction):
            good = rule.deed in r.SHIELDS
        elif isinstance(rule, r.Permission):
            good = rule.keyword != "must attack"
        elif isinstance(rule, r.Immunity | r.Armament):
            good = True
        else:
            return False
        return good and "you" in self._sides(rule.who)

    def _sides(self, selector: x.Selector | None) -> _Sides:
        """Whose things a selector may hold."""
        if isinstance(selector, x.This | x.Bearer):
            return _OURS
        if isinstance(selector, x.Ref):
            return self._vars.get(selector.var, _ANY)
        if isinstance(selector, x.Units):
            return _narrowed(_of_player(selector.side), selector.where)
        if isinstance(selector, x.Cards):
            return _of_player(selector.player)
        if isinstance(selector, x.Attached):
            return self._sides(selector.to)
        if isinstance(selector, x.Subset):
            return _narrowed(self._sides(selector.of), selector.where)
        if isinstance(selector, x.Together):
            return frozenset(side for part in selector.parts for side in self._sides(part))
        return _ANY


def _of_player(player: x.Player) -> _Sides:
    return _OURS if player == "you" else _THEIRS if player == "opponent" else _ANY


def _narrowed(sides: _Sides, where: tuple[x.Filter, ...]) -> _Sides:
    for test in where:
        if isinstance(test, x.Has) and test.aspect == "side":
            sides &= {test.value}
    return sides
