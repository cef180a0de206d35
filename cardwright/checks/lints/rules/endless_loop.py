"""An ability that a player can surely use again as soon as it has resolved."""

from collections import Counter
from collections.abc import Iterator

from cardwright.checks.lints.flow import Steps, branches, least, possible, unconditional
from cardwright.checks.lints.harm import impact
from cardwright.checks.lints.lint import Finding, Lint, no_notes, report
from cardwright.checks.lints.reach import OURS
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.abilities import Activated, Spell, Trait, Triggered
from cardwright.effects.rules import Restriction
from cardwright.model.card import Card

CODE = Code(
    "endless-loop",
    "error",
    "An ability has no limit, and is free or pays for itself, so it can be used for ever in one turn. It "
    "isn't reported when the repeat depends on chance or a condition, or uses something up.",
    "=1 ADVANCED ACTIVE: Gain 1 Attack.",
    "=1 ADVANCED ACTIVE: Recycle a card from your hand to gain 1 Attack.",
)

_PREPARES = (s.Choose, s.ChooseArea, s.ChooseColor, s.ChooseNumber, s.Note, s.Roll, s.Flip)
_LUCK = (x.Chance, x.CoinShows, x.Rolled, x.Throw)


def _uses_up(step: s.Step, subject: Subject) -> bool:
    """Whether a step may take away something that the next use needs, other than a resource."""
    reach = subject.bindings.reach
    match step:
        case s.ChangeResource() | s.Draw() | s.Pool():
            return False
        case s.Damage() if subject.game.deaths_wait:
            return False
        case s.Inflict():
            return step.status in subject.game.disabling_statuses and reach(step.to).sides == OURS
        case s.Apply():
            barred = isinstance(step.rule, Restriction) and step.rule.deed in ("cast", "activate")
            return barred and "you" in reach(getattr(step.rule, "who", None)).sides
        case s.TransferStat():
            return "you" in reach(step.source).sides
        case s.Move():
            return "you" in reach(step.what).sides and not _is_from_deck(step.what, subject)
        case s.Attach():
            return not _is_from_deck(step.what, subject)
        case s.Summon() | s.Play() | s.Create(to="play") | s.Transform():
            return True
    effect = impact(step, subject)
    if effect is None or not effect.hurts:
        return False
    return effect.on.sides == OURS or ("you" in effect.on.sides and effect.on.many)


def _is_from_deck(things: x.Selector, subject: Subject) -> bool:
    setter = subject.bindings.setter(things)
    source = setter.among if isinstance(setter, s.Choose) else things
    return isinstance(setter, s.PickUp | s.Pool) or (isinstance(source, x.Cards) and "deck" in source.zone)


def _surely_acts(steps: Steps, subject: Subject) -> bool:
    """Whether using it often enough does something, whatever the position."""
    for step in unconditional(steps):
        if isinstance(step, s.Choose):
            passing = subject.bindings.reach(step.among).where
            if any(isinstance(test, x.State | x.Measures | x.TookPart) for test in passing) or any(
                isinstance(test, x.Has) and test.aspect == "status" for test in passing
            ):
                return False
        elif isinstance(step, s.If) and not isinstance(step.condition, _LUCK):
            if all(_surely_acts(branch, subject) for branch in branches(step)):
                return True
        elif branches(step):
            if any(_surely_acts(branch, subject) for branch in branches(step)):
                return True
        elif not isinstance(step, _PREPARES):
            return True
    return False


def _balance(subject: Subject) -> Counter[str] | None:
    """The least that one use adds to each resource; None if what it spends has no known bound."""
    balance: Counter[str] = Counter()
    capped = subject.game.incomes
    if isinstance(subject.prefix, Spell) and subject.game.spell_resource:
        balance[subject.game.spell_resource] -= subject.prefix.cost
    for step in possible(subject.steps):
        if (
            isinstance(step, s.ChangeResource)
            and step.player != "opponent"
            and step.mode in ("spend", "lose")
        ):
            if not isinstance(step.amount, x.Number):
                return None
            balance[step.name] -= step.amount.value
    for step in unconditional(subject.steps):
        match step:
            case s.ChangeResource(player="you" | "both", mode="gain") if step.name not in capped:
                balance[step.name] += least(step.amount)
    return balance


def _gems_back(subject: Subject, card: Card) -> int:
    """How many usable Gems are sure to be attached again. The spent ones are in the Gem Deck by then."""
    colors = card.fields.get("colors")
    total = 0
    for step in unconditional(subject.steps):
        if not isinstance(step, s.Attach) or subject.bindings.reach(step.to).kind != "self":
            continue
        setter = subject.bindings.setter(step.what)
        source = setter.among if isinstance(setter, s.Choose) else step.what
        if isinstance(setter, s.Choose) and isinstance(source, x.Cards) and source.top is None:
            named = [
                test.value for test in source.where if isinstance(test, x.Has) and test.aspect == "color"
            ]
            suits = not colors or (isinstance(colors, tuple) and all(color in colors for color in named))
            searched = source.zone == "gem deck" and (setter.pick == "chosen" or bool(named))
            total += least(setter.count) if searched and suits else 0
        elif colors == () and isinstance(setter, s.Pool | s.PickUp):
            total += least(setter.count)
        elif colors == () and isinstance(source, x.Cards) and source.zone == "gem deck" and source.top:
            total += least(source.top)
    return total


def _why_free(subject: Subject) -> str | None:
    """Why nothing stops a repeat, leaving aside the Gems that a Spell costs."""
    part = subject.part
    if not isinstance(part, Activated | Triggered) or part.limit or part.condition:
        return None
    why = "it costs nothing and has no limit"
    if isinstance(part, Triggered):
        free = subject.game.free_events
        ours = (e for e in part.events if e.kind in free and "you" in subject.bindings.reach(e.target).sides)
        if (event := next(ours, None)) is None:
            return None
        why = free[event.kind]
    balance = _balance(subject)
    if balance is None or any(change < 0 for change in balance.values()):
        return None
    if any(_uses_up(step, subject) for step in possible(part.steps)) or not _surely_acts(part.steps, subject):
        return None
    spends = any(step.mode == "spend" for step in subject.find(s.ChangeResource))
    costs = isinstance(part.prefix, Spell) and part.prefix.cost > 0
    return "it gives back all that it costs" if spends or costs else why


def _run(survey: Survey) -> Iterator[Diagnostic]:
    for subject in survey.holding(Activated, Triggered):
        prefix = subject.prefix
        gems = prefix.cost if isinstance(prefix, Spell) and not survey.game.spell_resource else 0
        if (gems and not subject.find(s.Attach)) or (why := _why_free(subject)) is None:
            continue
        help = "remove ADVANCED, or give it a price" if isinstance(prefix, Trait) else "raise its cost"
        finding = Finding(f"this can be repeated without end: {why}", f'{help}, or add "Once per turn."')
        for printing in subject.printings:
            if _gems_back(subject, printing.card.card) >= gems:
                yield report(CODE, printing, finding)


LINT = Lint(CODE, _run, "card", no_notes)
