"""More of something than the rules allow: AP, Gems in a Mana Pond, Columns, units, cards or mana slots."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain

from cardwright.checks.lints.flow import Steps, branches, least, unconditional
from cardwright.checks.lints.games import Income
from cardwright.checks.lints.lint import Finding, Lint, Notes, in_own_words, reported
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.counters import resource_change
from cardwright.effects.rules import Allowance

CODE = Code(
    "over-cap",
    "warning",
    "An ability gives, takes or asks for more than the rules allow. Unless the switches say otherwise, a "
    "turn grants 2 AP, which cards can make no more than 3 and no less than 1; a side has 3 Columns; and a "
    "Mana Pond holds 4 Gems, if no card of the set enlarges it. A duel has room for 7 units, 10 cards in a "
    "hand and 10 mana slots.",
    "-3: Gain 3 AP.",
    "-3: Gain 1 AP.",
)


def _runs(steps: Steps) -> Iterator[list[s.Step]]:
    """Each list of steps that run together."""
    run = list(unconditional(steps))
    yield run
    for step in run:
        for branch in branches(step):
            yield from _runs(branch)


def _thresholds(subject: Subject) -> Iterator[tuple[x.Amount, int]]:
    """Each amount that a condition measures, and the least that would meet it."""
    for test in subject.find(x.Compare):
        if test.comparison in (">", ">=", "="):
            yield test.left, least(test.right) + (test.comparison == ">")


def _income(subject: Subject, name: str, income: Income) -> Iterator[Finding]:
    label = income.label
    changes = [
        least(rule.amount) * (1 if rule.direction == "more" else -1)
        for rule in subject.find(Allowance)
        if rule.of == name
    ]
    needs = [n for left, n in _thresholds(subject) if isinstance(left, x.Resource) and left.name == name]
    for run in _runs(subject.steps):
        net: Counter[x.Player] = Counter()
        for step in run:
            if isinstance(step, s.ChangeResource) and step.name == name:
                if step.mode == "spend":
                    needs.append(least(step.amount))
                else:
                    # A refund is of 1 or more, or there is nothing to lose.
                    size = 1 if step.amount == x.EventAmount() else least(step.amount)
                    net[step.player] += size * (1 if step.mode == "gain" else -1)
        changes += net.values()
    for change in changes:
        bound = max(income.least, min(income.most, income.usual + change))
        if bound != income.usual + change:
            verb, side = ("gives", "more") if change > 0 else ("takes", "less")
            room, switch = abs(bound - income.usual), f"{'max' if change > 0 else 'min'}_{name}"
            yield Finding(
                f"this {verb} {abs(change)} {label}, "
                f"but a turn's {income.usual} can become no {side} than {bound}",
                f"make it {room} {label}; the rest is lost" if room else f'change the rule "{switch}"',
            )
    if needs and max(needs) > income.most:
        message = f"this needs {max(needs)} {label}, but a turn never grants more than {income.most}"
        yield Finding(message, f"ask for {income.most} or less")


def _is_pond(things: x.Selector) -> bool:
    return isinstance(things, x.Cards) and things.zone == "pond" and things.player != "both"


def _added_to_pond(step: s.Step, subject: Subject) -> int:
    if isinstance(step, s.Pool):
        return least(step.count)
    if isinstance(step, s.Move) and "pond" in step.to:
        setter = subject.bindings.setter(step.what)
        return least(setter.count) if isinstance(setter, s.Choose | s.PickUp) else 0
    return 0


def _pond(subject: Subject, room: int) -> Iterator[Finding]:
    needs = [n for left, n in _thresholds(subject) if isinstance(left, x.Count) and _is_pond(left.of)]
    needs += [least(choice.count) for choice in subject.find(s.Choose) if _is_pond(choice.among)]
    if needs and max(needs) > room:
        message = f"this counts on {max(needs)} Gems in a Mana Pond, which holds only {room}"
        yield Finding(message, f"ask for {room} or fewer")
    for run in _runs(subject.steps):
        added: Counter[object] = Counter()
        for step in run:
            if isinstance(step, s.Attach):
                break
            added[getattr(step, "player", "you")] += _added_to_pond(step, subject)
        if (most := max(added.values(), default=0)) > room:
            message = f"this puts {most} Gems in a Mana Pond, which holds only {room}"
            yield Finding(message, f"make it {room} or fewer; the rest overflow")


def _columns(subject: Subject, columns: int) -> Iterator[Finding]:
    for left, need in _thresholds(subject):
        if isinstance(left, x.EmptyColumns) and need > (most := columns * (2 if left.side == "both" else 1)):
            message = f"this counts on {need} empty Columns, but there can be only {most}"
            yield Finding(message, f"ask for {most} or fewer")


def _held_in(amount: x.Amount) -> str | None:
    """The key of `Game.room` that bounds an amount."""
    match amount:
        case x.Resource(name=name):
            return name
        case x.Count(x.Units("you" | "opponent", where)) if x.Has("type", "unit") in where:
            return "unit"
        case x.Count(x.Cards("hand", "you" | "opponent")):
            return "hand"
    return None


def _added_to(step: s.Step) -> tuple[str | None, int]:
    match step:
        case s.Create(of=s.Described() | s.Printed() as model, to="play" | "hand" as place):
            is_weapon = isinstance(model, s.Described) and model.type == "weapon"
            return "hand" if place == "hand" else None if is_weapon else "unit", least(step.count)
        case s.Draw():
            return "hand", least(step.count)
        case s.ChangeResource() if resource_change(step)[1] == "gain":
            return resource_change(step)[0], least(step.amount)
    return None, 0


def _room(subject: Subject, room: Mapping[str, int]) -> Iterator[Finding]:
    asked = [("counts on", _held_in(left), need) for left, need in _thresholds(subject)]
    asked += [("adds", *_added_to(step)) for run in _runs(subject.steps) for step in run]
    for verb, key, size in asked:
        if key and key in room and size > room[key]:
            things = "cards in a hand" if key == "hand" else f"{key}s"
            message = f"this {verb} {size} {things}, but a player has room for only {room[key]}"
            yield Finding(message, f"make it {room[key]} or fewer")


def _run(survey: Survey) -> Iterator[Diagnostic]:
    game = survey.game
    enlarged = any(rule.of == "pond" and rule.direction == "more" for _, rule in survey.everywhere(Allowance))

    def judge(subject: Subject) -> Finding | None:
        found = [_income(subject, name, income) for name, income in game.incomes.items()]
        if game.pond is not None and not enlarged:
            found.append(_pond(subject, game.pond))
        if game.columns is not None:
            found.append(_columns(subject, game.columns))
        if game.room:
            found.append(in_own_words(finding, survey) for finding in _room(subject, game.room))
        return next(chain(*found), None)

    subjects = survey.holding(
        s.ChangeResource, Allowance, x.Compare, x.Cards, s.Pool, s.Move, s.Create, s.Draw
    )
    return reported(CODE, ((subject, judge(subject)) for subject in subjects))


def _notes(survey: Survey) -> Notes:
    return ((subject, f"{rule.direction} {rule.of}") for subject, rule in survey.everywhere(Allowance))


LINT = Lint(CODE, _run, "card", _notes)
