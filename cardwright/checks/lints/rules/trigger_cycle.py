"""Unlimited triggers that can set each other off.

Triggers are joined through the few distinct events that they cause and wait for, never card to card.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping

from cardwright.checks.lints.lint import Finding, Lint, Notes, in_file_order, names, report
from cardwright.checks.lints.signals import Signal, answers, awaited, caused
from cardwright.checks.lints.survey import Printing, Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.effects.abilities import Trait, Triggered

CODE = Code(
    "trigger-cycle",
    "warning",
    "Triggers with no limit can set each other off, on one side of the table or across it. A chain that "
    "never stops ends the match with no winner. `allow` on any card of the chain silences it.",
    "=1 ADVANCED PASSIVE: Whenever an ally gains Armor, gain a Gold Counter.\n"
    "=1 ADVANCED PASSIVE: Whenever you gain a Gold Counter, gain 1 Armor.",
    "=1 ADVANCED PASSIVE: Whenever an ally gains Armor, gain a Gold Counter.\n"
    "=1 PASSIVE: When you gain a Gold Counter, gain 1 Armor.",
)

Graph = Mapping[Hashable, list[Hashable]]
Trigger = tuple[Subject, Printing]


def _graph(survey: Survey) -> Graph:
    edges: dict[Hashable, list[Hashable]] = defaultdict(list)
    on_card: dict[int, list[tuple[Trigger, set[Signal], set[Signal]]]] = defaultdict(list)
    all_causes: set[Signal] = set()
    patterns: dict[str, set[Signal]] = defaultdict(set)
    for subject in survey.holding(Triggered):
        part = subject.part
        if not isinstance(part, Triggered) or part.limit:
            continue
        causes = set(caused(subject, part.steps))
        waits = {signal for event in part.events if (signal := awaited(subject, event))}
        all_causes |= causes
        for printing in subject.printings if causes else ():
            trigger = (subject, printing)
            on_card[id(printing.card)].append((trigger, causes, waits))
            edges[trigger] += [("caused", signal) for signal in causes]
            for signal in waits:
                patterns[signal.kind].add(signal)
                edges["awaited", signal].append(trigger)
    for cause in all_causes:
        heard = (pattern for pattern in patterns[cause.kind] if answers(cause, pattern, same_card=False))
        edges["caused", cause] += [("awaited", pattern) for pattern in heard]
    for triggers in on_card.values():
        for trigger, causes, _ in triggers:
            for other, _, waits in triggers:
                if any(answers(cause, pattern, same_card=True) for cause in causes for pattern in waits):
                    edges[trigger].append(other)
    return edges


def _finish_order(edges: Graph, start: Hashable, seen: set[Hashable]) -> Iterator[Hashable]:
    """The unseen nodes that `start` leads to, each after all that it leads to."""
    if start in seen:
        return
    seen.add(start)
    path = [(start, iter(edges.get(start, ())))]
    while path:
        following = next((node for node in path[-1][1] if node not in seen), None)
        if following is None:
            yield path.pop()[0]
        else:
            seen.add(following)
            path.append((following, iter(edges.get(following, ()))))


def _cycles(edges: Graph) -> Iterator[list[Hashable]]:
    """The strongly connected components that hold a cycle, by Kosaraju's algorithm."""
    seen: set[Hashable] = set()
    order = [node for start in edges for node in _finish_order(edges, start, seen)]
    backwards: dict[Hashable, list[Hashable]] = defaultdict(list)
    for node, followers in edges.items():
        for follower in followers:
            backwards[follower].append(node)
    seen = set()
    for start in reversed(order):
        component = list(_finish_order(backwards, start, seen))
        if len(component) > 1 or (component and start in edges.get(start, ())):
            yield component


def _run(survey: Survey) -> Iterator[Diagnostic]:
    edges = _graph(survey)
    for cycle in _cycles(edges):
        triggers = [node for node in cycle if isinstance(node, tuple) and isinstance(node[0], Subject)]
        first, *others = printings = in_file_order(printing for _, printing in triggers)
        if any(printing.allows(CODE.name) for printing in printings):
            continue
        if others:
            message = f"the triggers of {names(printings)} can set each other off, again and again"
        elif triggers[0] in edges[triggers[0]]:
            message = f"this trigger of {names(printings)} can set itself off, again and again"
        else:
            message = f"two copies of {names(printings)} can set each other off, again and again"
        advanced = any(isinstance(subject.prefix, Trait) for subject, _ in triggers)
        limit = "remove ADVANCED" if advanced else 'add "Once per turn."'
        yield report(CODE, first, Finding(message, f"break the chain: {limit} or narrow a trigger"), others)


def _notes(survey: Survey) -> Notes:
    """The kinds of event that lead into and out of each unlimited trigger."""
    for subject in survey.holding(Triggered):
        if isinstance(part := subject.part, Triggered) and not part.limit:
            for signal in caused(subject, part.steps):
                yield from ((subject, f"{event.kind}>{signal.kind}") for event in part.events)


def _on_a_cycle(labels: set[str]) -> set[str]:
    edges: dict[Hashable, list[Hashable]] = defaultdict(list)
    for label in labels:
        awaited_kind, caused_kind = label.split(">")
        edges[awaited_kind].append(caused_kind)
    return {f"{first}>{second}" for cycle in _cycles(edges) for first in cycle for second in cycle}


LINT = Lint(CODE, _run, notes=_notes, needs=_on_a_cycle)
