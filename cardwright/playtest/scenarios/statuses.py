"""Statuses in a scenario: those that a unit begins with, and those that are expected of it."""

from cardwright.engine import statuses
from cardwright.engine.state import Unit
from cardwright.model.spelling import slug
from cardwright.playtest.scenarios.protocol import Measure
from cardwright.playtest.scenarios.stage import Stage
from cardwright.sources.nodes import Node
from cardwright.sources.values import Choices


def _named(stage: Stage, node: Node, _: str = "") -> frozenset[str]:
    spelt = [
        status.model_copy(update={"forms": (*status.forms, *status.adjectives, slug(status.name))})
        for status in stage.definition.vocabulary.statuses
    ]
    shown = {status.key: status.name.lower() for status in spelt}
    return frozenset(() if node.empty else Choices(spelt, "status", True, shown=shown).several(node))


def put_on(stage: Stage, unit: Unit, node: Node | None) -> None:
    for status in sorted(_named(stage, node)) if node else ():
        statuses.put_on(stage.match, unit, status)


def _held(stage: Stage, thing: int) -> frozenset[str]:
    match, unit = stage.match, stage.match.units.get(thing)
    return frozenset(match.wielder(unit).statuses.keys() & match.statuses.names.keys() if unit else ())


HELD = Measure(_held, _named)
