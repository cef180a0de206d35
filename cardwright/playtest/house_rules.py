"""How the switches of a match differ from its game's usual ones."""

from collections.abc import Mapping

from cardwright.model.builtin import builtin_definition
from cardwright.model.definition import BUILT_IN_GAMES, RuleValue


def house_rules(rules: Mapping[str, RuleValue]) -> str:
    games = (builtin_definition(game).default_rules for game in BUILT_IN_GAMES)
    usual = next((defaults for defaults in games if rules.keys() <= defaults.keys()), {})
    changed = [f"{name}={str(value).lower()}" for name, value in rules.items() if usual.get(name) != value]
    return f"the usual, but {', '.join(changed)}" if changed else "the usual"
