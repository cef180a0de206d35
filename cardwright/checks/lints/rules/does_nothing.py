"""An instruction that can never change anything."""

from collections.abc import Iterator
from itertools import pairwise

from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.node import NODES, Node

CODE = Code(
    "does-nothing",
    "warning",
    "An instruction can never change anything: it sends cards to where they are, its amount is always 0, or "
    "nothing can fit its target.",
    "-1: Pool 2 Gems from your Mana Pond.",
    "-1: Pool 2 Gems.",
)

_AMOUNTS = (s.Damage, s.Heal, s.ChangeStat, s.TransferStat, s.ChangeResource, s.ChangeCounters)
_COUNTS = (s.Draw, s.Pool, s.PickUp, s.Choose, s.InflictRandom)
_ONE_EACH = ("card", "rarity", "kingdom", "side")
_BLOCKS = ("steps", "then", "otherwise")
_WITH_BLOCKS = frozenset(kind for kind in NODES.values() if any(hasattr(kind, name) for name in _BLOCKS))
_MOVERS = (s.Move, s.Summon, s.Play, s.Attach, s.TakeControl, s.Reposition)
_MAY_IDLE = frozenset({*_AMOUNTS, *_COUNTS, s.Move, s.TakeControl, s.Reposition})
_Picks = dict[int, x.Selector]


def _origin(selector: x.Selector, picks: _Picks) -> x.Selector:
    while isinstance(selector, x.Subset) or (isinstance(selector, x.Ref) and selector.var in picks):
        selector = selector.of if isinstance(selector, x.Subset) else picks[selector.var]
    return selector


def _is_contradiction(where: tuple[x.Filter, ...]) -> bool:
    single = [test.aspect for test in set(where) if isinstance(test, x.Has) and test.aspect in _ONE_EACH]
    return len(set(single)) < len(single) or any(x.Fails(test) in where for test in where)


def _excepts_all(units: x.Units) -> bool:
    """Whether an exception covers all that it is taken from: "enemy Troops other than Troops"."""
    implied = {*units.where, *([x.Has("type", "troop")] if x.Has("line", "back") in units.where else [])}
    for test in units.where:
        match test:
            case x.Fails(x.Among(x.Units(side, where))) if side in ("both", units.side):
                if implied.issuperset(where):
                    return True
    return False


def _idle(node: Node, picks: _Picks) -> Finding | None:
    if (where := getattr(node, "where", ())) and _is_contradiction(where):
        return Finding("nothing can fit all that is asked of this target", 'join the words with "or"')
    if isinstance(node, x.Units) and _excepts_all(node):
        return Finding("the exception leaves nobody", 'narrow what follows "except"')
    if type(node) not in _MAY_IDLE:
        return None
    size = node.amount if isinstance(node, _AMOUNTS) else node.count if isinstance(node, _COUNTS) else None
    if size == x.Number(0) and getattr(node, "mode", "") != "set":
        return Finding("this instruction's amount is 0", "give it a number, or remove it")
    if isinstance(node, s.TransferStat) and (node.source, node.stat) == (node.to, node.becomes):
        return Finding("this moves a stat from a unit to the same unit", "name another unit")
    if not isinstance(node, s.Move | s.TakeControl | s.Reposition):
        return None
    match node, _origin(node.what, picks):
        case s.Move(to=to), x.Cards(zone, player) if to == zone or (to, zone, player) == (
            "your pond",
            "pond",
            "you",
        ):
            place = "Mana Pond" if zone == "pond" else "discard pile" if zone == "discard" else zone
            return Finding(
                f"this takes from the {place} and puts back into the {place}", "take from another place"
            )
        case s.TakeControl(taker=taker), x.Units(side) if side == taker:
            return Finding("this gives control to the player who has it", "name a unit of the other side")
        case s.Reposition(to=to), x.Units(where=where) if x.Has("line", to) in where:
            return Finding("this moves units to the Line that they are in", "name the other Line")
    return None


def _emptied(node: Node) -> Iterator[Finding]:
    for name in _BLOCKS:
        for before, after in pairwise(getattr(node, name, ())):
            match before:
                case s.ChangeStat(to, stat, "lose", x.Everything()) if getattr(
                    after, "amount", None
                ) == x.Stat(stat, to):
                    name = stat.title()
                    yield Finding(
                        f"its {name} is always 0 by the time that this reads it", f'write "the {name} it had"'
                    )


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    nodes = subject.nodes
    picks = {node.var: node.among for node in nodes if isinstance(node, s.Choose)}
    # What has moved once is no longer where it was picked.
    movers = [node.what for node in nodes if isinstance(node, _MOVERS)]
    picks = {var: among for var, among in picks.items() if movers.count(x.Ref(var)) < 2}
    for node in nodes:
        if finding := _idle(node, picks) or (type(node) in _WITH_BLOCKS and next(_emptied(node), None)):
            return finding
    return None


LINT = ability_lint(
    CODE, _judge, *_AMOUNTS, *_COUNTS, s.Move, s.TakeControl, s.Reposition, s.Inflict, s.Destroy
)
