"""Every lint, and the ways to run them. To add one, put its module in `LINTS`."""

from dataclasses import replace

from cardwright.checks.compiled import CardSet, CompiledAbility, CompiledCard
from cardwright.checks.lints.games import game_of
from cardwright.checks.lints.rules import (
    cost_unreachable,
    does_nothing,
    duplicate_card,
    endless_loop,
    hits_hero,
    kills_god,
    never_triggers,
    no_source,
    nothing_to_reverse,
    off_turn_barred,
    over_cap,
    roll_table,
    self_cleansing,
    spelled_out,
    strictly_better,
    trigger_cycle,
    web_improves,
)
from cardwright.checks.lints.survey import Survey
from cardwright.checks.usage import without_inherited
from cardwright.diagnostics import Code, Diagnostic
from cardwright.diagnostics.codes import CODES
from cardwright.effects.abilities import Ability
from cardwright.model.card import Card
from cardwright.sources.entry import CardEntry
from cardwright.sources.nodes import Scalar

LINTS = (
    never_triggers.LINT,
    endless_loop.LINT,
    roll_table.LINT,
    trigger_cycle.LINT,
    hits_hero.LINT,
    kills_god.LINT,
    self_cleansing.LINT,
    nothing_to_reverse.LINT,
    over_cap.LINT,
    web_improves.LINT,
    off_turn_barred.LINT,
    cost_unreachable.LINT,
    no_source.LINT,
    does_nothing.LINT,
    spelled_out.LINT,
    duplicate_card.LINT,
    strictly_better.LINT,
)


def all_codes() -> dict[str, Code]:
    return CODES | {lint.code.name: lint.code for lint in LINTS}


def run_lints(cards: CardSet) -> list[Diagnostic]:
    """Nothing, for a game whose text is printed as written."""
    return list(without_inherited(_findings(survey_of(cards)), cards))


class AbilityLinter:
    """Lints lines of text that are on no card yet, as if each were added to a set."""

    def __init__(self, cards: CardSet) -> None:
        self._cards, self._survey = cards, survey_of(cards)

    def lint(self, source: Scalar, effect: Ability, card_type: str) -> list[Diagnostic]:
        """Each diagnostic points at `source`, the line that compiled to `effect`, and names no card."""
        card = Card("", "this card", card_type)
        entry = CardEntry(card, source, {}, (source,), False, [])
        compiled = CompiledCard(card, (CompiledAbility(source.text, None, False, effect, source),), entry)
        alone = replace(self._cards, cards=(compiled,), decks=())
        return [
            replace(found, card=None, message=found.message.replace('"this card"', "this card"))
            for found in _findings(survey_of(alone, self._survey))
        ]


def survey_of(cards: CardSet, within: Survey | None = None) -> Survey | None:
    engine = cards.definition.engine
    return (
        None
        if engine is None
        else Survey(cards, game_of(engine, cards.rules).with_statuses(cards.definition), within)
    )


def _findings(survey: Survey | None) -> list[Diagnostic]:
    return [] if survey is None else [found for lint in LINTS for found in lint.run(survey)]
