"""Running one scenario."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place, in_order
from cardwright.diagnostics.wording import quoted
from cardwright.engine.cards import Catalog
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Refused, SetupError
from cardwright.engine.start import match_class
from cardwright.playtest.scenarios import steps
from cardwright.playtest.scenarios.expectations import SEATS
from cardwright.playtest.scenarios.protocol import Failed, Fields, Game, Position
from cardwright.playtest.scenarios.stage import Stage, entries, fault, spelt, words
from cardwright.project.project import Project
from cardwright.sources.keys import Spellings, read_keys
from cardwright.sources.nodes import Map, Node, Scalar
from cardwright.sources.switches import read_rules
from cardwright.sources.values import read_number, read_words, whole_number

_KEYS = ("name", *SEATS, "steps", "turn", "from", "rules", "dice", "coins", "seed", "choose", "notes")
_DEFAULT_TURN = 3
_OPENING = "before the first step"


@dataclass(frozen=True)
class Passage:
    """A step as it was written, and what happened in it."""

    heading: str
    events: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    name: str
    place: Place
    """Of the step that failed, or else of the scenario."""
    failure: str = ""
    """What was expected, and what happened."""
    faults: tuple[Diagnostic, ...] = ()
    """What is wrong with the scenario itself, or with a card that it uses."""
    trace: tuple[Passage, ...] = ()
    stopped_at: str = ""
    """The step that failed, as it was written."""

    @property
    def ok(self) -> bool:
        return not self.failure and not self.faults


class Runner:
    """Runs scenarios against one project's cards."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._match_class = match_class(project.definition.engine)
        self._game: Game = import_module(f"{__package__}.{project.definition.engine}").GAME
        self._sets: dict[tuple[int, ...], tuple[Project, Catalog]] = {}
        """The cards under each setting of the switches that a scenario has asked for."""

    @staticmethod
    def name(node: Node, number: int) -> str:
        keys = Spellings(["name"])
        given = next((v for k, v in node.pairs if keys.find(k.text)), None) if isinstance(node, Map) else None
        return given.text.strip() if isinstance(given, Scalar) and not given.empty else f"Scenario {number}"

    def run(self, node: Node, number: int) -> Outcome:
        name, place, heading = self.name(node, number), node.place, _OPENING
        trace: list[Passage] = []
        stage: Stage | None = None

        def note_events() -> tuple[Passage, ...]:
            told = sum(len(passage.events) for passage in trace)
            events = tuple(line.text for line in (stage.match.log or [])[told:]) if stage else ()
            if events or heading != _OPENING:
                trace.append(Passage(heading, events))
            return tuple(trace)

        try:
            fields, position, rules, script = self._read(node)
            stage = self._stage(fields, rules)
            self._set_up(stage, position, fields)
            note_events()
            count = 0
            while count < len(script):
                step, count = script[count], count + 1
                place, heading = step.node.place, f"step {count} ({step})"
                count += steps.take_with_extra_plays(stage, self._game, step, script[count:])
                note_events()
        except DiagnosticError as error:
            return Outcome(name, place, faults=in_order(error.diagnostics))
        except SetupError as error:
            return Outcome(name, place, faults=(node.fault("bad-scenario", str(error), "mend that card"),))
        except (Failed, Refused) as failure:
            return Outcome(name, place, str(failure), trace=note_events(), stopped_at=heading)
        return Outcome(name, node.place, trace=tuple(trace))

    def _read(self, node: Node) -> tuple[Fields, Position, Mapping[str, Any], list[steps.Step]]:
        """The parts of a scenario, with every fault of form found at once."""
        problems: list[Diagnostic] = []
        game, project = self._game, self._project
        fields = read_keys(node, Spellings([*_KEYS, *game.scenario_keys]), "a scenario", problems)
        strays = [key.place for key, _ in node.pairs if key.text == "expect"] if isinstance(node, Map) else []
        help = 'it is a step: write "- expect:" in the list of steps'
        problems = [replace(p, help=help) if p.place in strays else p for p in problems]
        seat_keys = spelt(project.definition, dict.fromkeys(game.seat_keys, ()))
        you, opponent = (
            read_keys(fields[seat], seat_keys, "a seat", problems) if seat in fields else {} for seat in SEATS
        )
        rules = read_rules(fields.get("rules"), project.definition, project.rules, problems)
        script = []
        for entry in entries(fields.get("steps")):
            try:
                script.append(steps.read_step(entry, game))
            except DiagnosticError as error:
                problems += error.diagnostics
        if not script and not problems:
            problems += fault(node, "this scenario has no steps", 'list some under "steps:"').diagnostics
        if problems:
            raise DiagnosticError(*problems)
        turn = read_number(fields["turn"], "turn", 1) if "turn" in fields else _DEFAULT_TURN
        if "from" in fields and (start := read_words(fields["from"], "from")).lower() != "start":
            raise fault(fields["from"], f"a scenario can't begin from {quoted(start)}", 'write "from: start"')
        return fields, Position(turn, "from" in fields, (you, opponent), fields), rules, script

    def _stage(self, fields: Fields, rules: Mapping[str, Any]) -> Stage:
        faces = max([6, *(value for name, value in rules.items() if name.endswith("_die"))])
        dice = [read_number(die, "a die", 1, faces) for die in words(fields.get("dice"), "dice")]
        coins = [_face(coin) for coin in words(fields.get("coins"), "coins")]
        seed = whole_number(read_words(fields["seed"], "seed")) if "seed" in fields else 0
        if seed is None:
            raise fault(fields["seed"], "the seed must be a whole number", "write it in digits, such as 7")
        match = self._match_class(rules, Chance(seed, dice, coins), log=True, asks_all=True)
        match.names = ("you", "the opponent")
        if (key := tuple(rules.values())) not in self._sets:
            project = self._project.with_rules(rules)
            self._sets[key] = project, Catalog(project.bundle(drafts=True))
        return Stage(*self._sets[key], match, self._game)

    def _set_up(self, stage: Stage, position: Position, fields: Fields) -> None:
        self._game.set_up(stage, position)
        stage.seen = stage.placed = frozenset(stage.match.units)

        def begin() -> None:
            stage.match.advance()
            stage.answers.give()

        steps.play(stage, begin, steps.read_answers(fields.get("choose")))


def _face(node: Node) -> str:
    face = read_words(node, "a coin").lower()
    if face not in ("heads", "tails"):
        raise fault(node, f"a coin can't show {quoted(face)}", "write heads or tails")
    return face
