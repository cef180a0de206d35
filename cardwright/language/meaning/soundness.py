"""The last checks on an ability: the game can run all of it, and all of it does something."""

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.node import NODES, Node
from cardwright.effects.walk import all_nodes, walk
from cardwright.language.lexing.words import Located
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.dialect import Dialect
from cardwright.language.meaning.normal_form import READERS, variable_set
from cardwright.language.meaning.scope import ALWAYS, THIS_EVENT
from cardwright.language.problems import Unreadable

_ONLY_PREPARES = {
    st.Choose: "picks something",
    st.ChooseArea: "picks an area",
    st.ChooseColor: "picks a color",
    st.ChooseNumber: "picks a number",
    st.Note: "notes an amount",
    st.Roll: "rolls a die",
    st.Flip: "flips a coin",
}
_NAMING_FIELDS = ("span", "per", "deed", "keyword", "change", "state", "against")
_AFTER_BLOCKS = frozenset({"block", "blocked", "unblocked", "attack over", "block over"})
_CALLED = {"reposition": "moving a card within its row", "exchange": "exchanging two cards"}
_CHECKED = frozenset(
    kind
    for kind in NODES.values()
    if kind in (ex.Event, ab.Activated, ab.Continuous, ab.Triggered, st.Move, st.Apply)
    or not {"var", "result", "duration", *_NAMING_FIELDS}.isdisjoint(kind.__match_args__)
)
"""Of a node of any other class, only its name can be at fault."""


def _features(node: Node) -> list[str]:
    """The names under which a game may lack a node."""
    names = [node.op]
    if isinstance(node, ex.Event):
        names.append(f"{node.kind} event")
    elif isinstance(node, ab.Activated) and node.any_turn:
        names.append("any turn")
    for field in node.__match_args__:
        is_own_word = field == "keyword" and not isinstance(node, rules.Permission)
        if field in _NAMING_FIELDS and not is_own_word and isinstance(value := getattr(node, field), str):
            names.append(value)
    return [*names, node.to] if isinstance(node, st.Move) else names


def _acts(node: Node) -> bool:
    return (
        isinstance(node, st.Step)
        and not isinstance(node, st.If | st.Table)
        and type(node) not in _ONLY_PREPARES
    )


def _comes_too_late(ability: ab.Triggered) -> bool:
    """Whether a trigger in combat goes on to say, for this turn, who must or can't take part in it."""
    kinds = {event.kind for event in ability.events}
    settled = {"must attack"} if kinds <= {"attack", *_AFTER_BLOCKS} else set()
    if kinds <= _AFTER_BLOCKS:
        settled |= {"block", "be blocked", "let pass", "one blocker", "must be blocked"}
    return any(
        isinstance(step, st.Apply)
        and step.duration == st.THIS_TURN
        and not settled.isdisjoint(_features(step.rule))
        for step in walk(ability.steps)
    )


def check(dialect: Dialect, ability: ab.Ability, where: Located) -> None:
    lacks, every_node = dialect.lacks, all_nodes(ability)
    nodes = [node for node in every_node if type(node) in _CHECKED or node.op in lacks]
    read = {node.var for node in nodes if isinstance(node, READERS)}
    known: set[int] = set()
    for node in nodes:
        if lacking := lacks.intersection(_features(node)):
            feature = min(lacking).removesuffix(" event")
            raise Unreadable(
                where, f"{dialect.title} has no rule for " + _CALLED.get(feature, f'"{feature}"')
            )
        if isinstance(node, READERS) and node.var not in known:
            raise Unreadable(where, "this refers to something before it is picked")
        if (var := variable_set(node)) is not None:
            known.add(var)
            if type(node) in _ONLY_PREPARES and var not in read:
                raise Unreadable(where, f"this {_ONLY_PREPARES[type(node)]}, and then does nothing with it")
        if isinstance(node, st.Apply) and node.duration in (ALWAYS, THIS_EVENT):
            raise Unreadable(
                where,
                "this mixes a lasting state with instructions",
                'say how long it lasts, as in "this turn"',
            )
        if (lasting := getattr(node, "duration", None)) and times.for_side(lasting, "you"):
            raise Unreadable(where, "it isn't clear whose turn this is", 'write "your" or "your opponent\'s"')
        if isinstance(node, ab.Triggered) and _comes_too_late(node):
            raise Unreadable(where, "attackers and blockers are settled by the time that this happens")
        if isinstance(node, st.Apply) and isinstance(node.rule, rules.EquipTo):
            raise Unreadable(where, "only an item's own text can say who may carry it")
        if isinstance(node, st.Roll | st.Flip) and not any(_acts(step) for step in every_node):
            raise Unreadable(where, "nothing happens, whatever the result")
        if isinstance(node, ab.Activated) and not node.steps:
            raise Unreadable(where, "this doesn't say what the ability does")
        if isinstance(node, ab.Continuous) and any(
            isinstance(inner, ex.Between | ex.Chance)
            for inner in walk(node)
            if not any(isinstance(r, rules.Modify) for r in node.rules)
        ):
            raise Unreadable(where, "a lasting state can't be random")
