"""For each operation, abilities that must all play differently if the engine honours it."""

from tests.support.samples.expressions import add_expressions, add_words
from tests.support.samples.kit import Kit
from tests.support.samples.rules import add_rules
from tests.support.samples.steps import add_abilities, add_steps


def probes_of(game):
    kit = Kit(game)
    for add in (add_abilities, add_steps, add_expressions, add_words, add_rules):
        add(kit)
    return kit.probes
