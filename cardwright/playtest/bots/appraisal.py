"""What some abilities are worth to the unit that has them, judged from their effects alone.

This is how a bot values a status or a keyword that a project invented. A point of damage is worth about 100.
"""

from collections.abc import Iterable
from functools import lru_cache

from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.effects.abilities import Part, Triggered
from cardwright.engine import buffs, standing
from cardwright.engine.status_book import StatusBook

_DAMAGE, _HEALING, _STAT, _UNIT, _CARD, _RESOURCE, _STATUS, _RULE = 100, 50, 70, 600, 110, 50, 150, 110
_USUAL_AMOUNT, _MOST = 2, 10
_USUAL_TURNS, _MOST_TURNS = 2, 3
_EVERY_TURN = ("turn start", "turn end", "passive phase", "status phase")
_ONCE = ("death", "leave", "lose status")
_BETWEEN_ENEMIES = ("attack", "block", "damage", "death", "targeted")


@lru_cache(maxsize=4096)
def status_worth(book: StatusBook, status: str) -> int:
    """Its polarity counts too, since cards ask for it: a mere mark is worth a little."""
    card = book.cards.get(status)
    parts = [ability.part for ability in card.abilities if not ability.ends_status] if card else []
    is_brief = status in book.unstated or status in book.reended
    turns = min(_MOST_TURNS, book.turns.get(status, _USUAL_TURNS if is_brief else _MOST_TURNS))
    return _Appraiser(book).abilities(parts, turns) + (-40 if status in book.negative else 40)


@lru_cache(maxsize=4096)
def keyword_worth(book: StatusBook, rule: r.Bestow) -> int:
    return _Appraiser(book).abilities(rule.abilities, _USUAL_TURNS)


@lru_cache(maxsize=4096)
def rule_worth(book: StatusBook, rule: r.Rule, turns: int) -> int:
    """To the side of the card that holds it up for so many turns."""
    return _Appraiser(book).rule(rule, turns)


class _Appraiser:
    def __init__(self, book: StatusBook) -> None:
        self._book = book
        self._vars: dict[int, int] = {}
        self._event: x.Event | None = None

    def abilities(self, parts: Iterable[Part], turns: int) -> int:
        total = 0
        for part in parts:
            rules = standing.rules_of(part)[: 1 if isinstance(part, Triggered) else None]
            # The bearer's stats show a bonus already.
            seen = (rule for rule in rules if not isinstance(rule, r.StatBonus))
            total += sum(self.rule(rule, turns) for rule in seen)
        return total

    def rule(self, rule: r.Rule, turns: int) -> int:
        self._event = getattr(rule, "event", self._event)
        match rule:
            case r.Reaction(event, steps, condition):
                worth = self._steps(steps) * (1 if event.kind in _ONCE else turns)
                return worth if event.kind in _EVERY_TURN and condition is None else worth // 2
            case r.Bestow(who, _, abilities):
                return self._side(who) * _Appraiser(self._book).abilities(abilities, turns)
            case r.Modify(event) | r.Instead(event):
                side = self._side(event.target or event.actor) or _sign(event.player)
                helps = buffs.helps(rule) or (
                    event.kind == "gain status" and event.detail in self._book.negative
                )
            case r.PlayerRestriction(player) | r.AttackLimit(player):
                side, helps = _sign(player), False
            case r.Allowance(player, _, direction):
                side, helps = _sign(player), direction == "more"
            case _:
                side, helps = self._side(getattr(rule, "who", None)), buffs.helps(rule)
        return side * turns * (_RULE if helps else -_RULE)

    def _steps(self, steps: Iterable[s.Step]) -> int:
        return sum(map(self._step, steps))

    def _step(self, step: s.Step) -> int:
        match step:
            case s.Choose(var, among):
                side = self._side(among)
                self._vars[var] = side if step.pick == "all" else max(-1, min(1, side))
            case s.ChooseArea(var):
                self._vars[var] = 2 * _sign(step.side)
            case s.ForEach(var, among, steps):
                self._vars[var] = self._side(among)
                return self._steps(steps)
            case s.Perform(_, steps):
                return self._steps(steps)
            case s.Repeat(times, steps):
                return _size(times) * self._steps(steps)
            case s.If(_, then, otherwise):
                return self._steps(then + otherwise) // 2
            case s.Attempt(first, then):
                worth = self._steps(first + then)
                return max(0, worth) if step.optional else worth
            case s.Modes(options) if options:
                worths = [self._steps(option) for option in options]
                return {"you": max(worths), "opponent": min(worths)}.get(
                    step.pick, sum(worths) // len(worths)
                )
            case s.Table(_, entries):
                return sum(len(entry.results) * self._steps(entry.steps) for entry in entries) // 6
            case s.Apply(rule):
                return self.rule(rule, 1)
            case s.TransferStat(source, to, _, amount):
                return (self._side(to) - self._side(source)) * _STAT * _size(amount)
            case s.Summon() | s.Play():
                return _UNIT // 2
            case s.Create(_, count, to, player):
                return _sign(player) * _size(count) * (_UNIT // 2 if to == "play" else _CARD)
            case s.Draw(player, count) | s.Pool(player, count):
                return _sign(player) * _size(count) * (_CARD if isinstance(step, s.Draw) else _RESOURCE)
            case s.ChangeResource(player, _, mode, amount):
                return _sign(player) * _size(amount) * (_RESOURCE if mode == "gain" else -_RESOURCE)
            case _:
                who, gain = self._done_to(step)
                return self._side(who) * gain
        return 0

    def _done_to(self, step: s.Step) -> tuple[x.Selector | None, int]:
        """The things that a step acts on, and how good that is for each."""
        match step:
            case s.Damage(to, amount):
                return to, -_DAMAGE * _size(amount)
            case s.Heal(to, _, amount):
                return to, _HEALING * _size(amount)
            case s.ChangeStat(to, _, "gain" | "lose" as mode, amount):
                return to, _size(amount) * (_STAT if mode == "gain" else -_STAT)
            case s.Inflict(to, status) | s.MoveStatus(_, to, status) | s.InflictRandom(to, _, status):
                return to, _STATUS * self._polarity(status)
            case s.RemoveStatus(of, which):
                return of, -_STATUS * self._polarity(which)
            case s.Destroy(what) | s.TakeControl(what):
                return what, -_UNIT
            case s.Move(what, to):
                if not isinstance(what, x.Cards | x.Attached | x.Ref):
                    return what, -_UNIT // 2
                return what, _CARD if to == "hand" else -_RESOURCE
            case s.Attach(_, to):
                return to, _RESOURCE
        return None, 0

    def _polarity(self, which: str) -> int:
        return -1 if which in ("negative", "debuffs", *self._book.negative) else 1

    def _side(self, selector: x.Selector | None) -> int:
        """About how many more of the bearer's side's things it holds than of the other's."""
        match selector:
            case x.This() | x.Bearer():
                return 1
            case x.Units() | x.Column():
                return 2 * _sign(selector.side)
            case x.Cards():
                return _sign(selector.player)
            case x.Ref(var):
                return self._vars.get(var, 0)
            case x.Attached():
                return self._side(selector.to)
            case x.Subset():
                return self._side(selector.of)
            case x.Together(parts):
                return sum(map(self._side, parts))
            case x.Participant(role) if (event := self._event) is not None:
                own, other = (event.actor, event.target)[:: 1 if role == "actor" else -1]
                side = self._side(own) or -self._side(other) * (event.kind in _BETWEEN_ENEMIES)
                return max(-1, min(1, side))
        return 0


def _sign(player: x.Player) -> int:
    return 1 if player == "you" else -1 if player == "opponent" else 0


def _size(amount: x.Amount) -> int:
    return min(_MOST, amount.value) if isinstance(amount, x.Number) else _USUAL_AMOUNT
