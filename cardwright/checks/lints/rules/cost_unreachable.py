"""A card or an ability that costs more than a player can ever have."""

from collections.abc import Iterator

from cardwright.checks.compiled import CompiledCard
from cardwright.checks.lints.flow import least
from cardwright.checks.lints.lint import Finding, Lint, Notes, in_own_words, reported
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.effects.abilities import Spell
from cardwright.effects.counters import resource_change
from cardwright.effects.expressions import Selector, This
from cardwright.effects.rules import Allowance, CostChange, StatBonus
from cardwright.effects.steps import Attempt, ChangeResource, ChangeStat

CODE = Code(
    "cost-unreachable",
    "warning",
    "A Spell costs more magic than a round gives, and no card of the set adds magic or makes Spells cheaper. "
    "In a duel, a card or a `Pay` ability costs more than `max_mana`, and nothing gives mana or "
    "lowers that cost.",
    "Spell 6: Deal 6 damage to target minion.",
    "Spell 6: Deal 6 damage to target minion.\nSkill: Gain 2 magic.",
    game="idc",
)


def _price(subject: Subject, resource: str) -> int:
    """The prefix's cost, and any payment that the text opens with."""
    opening = subject.steps[0] if subject.steps else None
    paid = opening.first if isinstance(opening, Attempt) and not opening.optional else ()
    spent = (step for step in paid if isinstance(step, ChangeResource) and step.mode == "spend")
    cost = subject.prefix.cost if isinstance(subject.prefix, Spell) else 0
    return cost + sum(least(step.amount) for step in spent if step.name == resource)


def _helpers(survey: Survey, resource: str) -> Iterator[Subject]:
    for subject, step in survey.everywhere(ChangeResource):
        name, mode = resource_change(step)
        if name == resource and mode in ("gain", "steal"):
            yield subject
    for subject, allowance in survey.everywhere(Allowance):
        if allowance.of == resource and allowance.direction == "more":
            yield subject
    yield from (subject for subject, change in survey.everywhere(CostChange) if change.direction == "less")


def _discounts(survey: Survey) -> Iterator[tuple[Subject, Selector]]:
    """What may lower the printed cost of some cards, and which."""
    for subject, bonus in survey.everywhere(StatBonus):
        if bonus.stat == "cost" and (bonus.direction == "less" or bonus.base):
            yield subject, bonus.who
    for subject, step in survey.everywhere(ChangeStat):
        if step.stat == "cost" and step.mode != "gain":
            yield subject, step.to


def _dear_cards(survey: Survey) -> list[tuple[CompiledCard, int]]:
    """Those that don't lower their own cost, nor have a line that may. A token is seldom paid for."""
    game = survey.game
    if not game.pays_for_cards:
        return []
    cheaper = {id(p.card) for s, whose in _discounts(survey) if whose == This() for p in s.printings}
    return [
        (card, cost)
        for card in survey.cards.cards
        if isinstance(cost := card.card.fields.get("cost"), int) and cost > game.spell_budget
        if id(card) not in cheaper and not card.card.token and all(a.effect for a in card.abilities)
    ]


def _run(survey: Survey) -> Iterator[Diagnostic]:
    game, word = survey.game, survey.cards.definition.word
    resource, budget = game.spell_resource, game.spell_budget
    if resource is None:
        return
    dear = [subject for subject in survey.holding(Spell, Attempt) if _price(subject, resource) > budget]
    cards = _dear_cards(survey)
    if not (dear or cards) or any(map(survey.unread_text_mentions, (resource, word(resource)))):
        return
    if any(_price(helper, resource) <= budget for helper in _helpers(survey, resource)):
        return

    def finding(price: int) -> Finding:
        message = (
            f"this costs {price} {resource}, but {game.budget_period} gives {budget} and no card adds any"
        )
        help = f"lower the cost to {budget}, or add a card that gives {resource}"
        return in_own_words(Finding(message, help), survey)

    yield from reported(CODE, ((subject, finding(_price(subject, resource))) for subject in dear))
    if not survey.unread_text_mentions("cost") and all(whose == This() for _, whose in _discounts(survey)):
        yield from (card.diagnostic(CODE.name, *finding(cost), card.place("cost")) for card, cost in cards)


def _notes(survey: Survey) -> Notes:
    resource, budget = survey.game.spell_resource, survey.game.spell_budget
    if resource is not None:
        yield from ((s, "dear") for s in survey.holding(Spell, Attempt) if _price(s, resource) > budget)
        yield from ((s, "helps") for s in _helpers(survey, resource) if _price(s, resource) <= budget)
        yield from ((s, "discounts") for s, whose in _discounts(survey) if whose != This())


LINT = Lint(
    CODE,
    _run,
    notes=_notes,
    needs=lambda labels: set() if "helps" in labels else labels - {"discounts"},
    card_notes=lambda survey: ((card, "dear") for card, _ in _dear_cards(survey)),
)
