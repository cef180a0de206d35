"""Amounts as they were before the ability changed them: "the Armor it had"."""

from collections.abc import Sequence

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite, walk, with_field
from cardwright.language.lexing.words import Located
from cardwright.language.meaning.scope import Scope

_WORN_BY_DAMAGE = ("armor", "life", "health", "strength", "damage", "maximum")
_OF_STATUSES = (st.Inflict, st.InflictRandom, st.RemoveStatus, st.MoveStatus)


def as_it_was(scope: Scope, amount: ex.Amount, where: Located) -> ex.Amount:
    """If an earlier step may have changed the amount, a variable that `noted` fills before that step."""
    if not _alters(scope.earlier_steps, amount):
        return amount
    if any(isinstance(node, ex.Ref) and node.var in scope.discourse.plural_vars for node in walk(amount)):
        message = f"{scope.quote(where)} is read as each unit now stands, and not as it stood"
        scope.warn(where, "ambiguous", message, 'start with "For each enemy,", and say the rest of "it"')
        return amount
    scope.findings.notes.append(note := st.Note(scope.new_var(), amount))
    return ex.Value(note.var)


def noted(ability: ab.Ability, notes: Sequence[st.Note]) -> ab.Ability:
    """The ability with each note taken before the first step that may change its amount."""
    waiting = list(notes)

    def take(node: Node) -> Node:
        for name in {"steps", "first", "then", "otherwise"}.intersection(node.__match_args__):
            for note in tuple(waiting):
                block = getattr(node, name)
                at = _place(block, note) if isinstance(block, tuple) else None
                if at is not None:
                    node = with_field(node, name, (*block[:at], note, *block[at:]))
                    waiting.remove(note)
        return node

    def take_before_price(node: Node) -> Node:
        match node := take(node):
            case st.Attempt(first, then):
                early = [n for n in waiting if ex.Value(n.var) in walk(then) and _alters(first, n.amount)]
                for note in early:
                    at = next(at for at, step in enumerate(first) if _alters(step, note.amount))
                    first = (*first[:at], note, *first[at:])
                    waiting.remove(note)
                return with_field(node, "first", first)
        return node

    return rewrite(ability, take_before_price) if notes else ability


def _place(block: tuple[st.Step, ...], note: st.Note) -> int | None:
    changer = next((at for at, step in enumerate(block) if _alters(step, note.amount)), None)
    return changer if changer is not None and ex.Value(note.var) in walk(block[changer + 1 :]) else None


def _alters(steps: object, amount: ex.Amount) -> bool:
    read = [(n.stat, n.of) for n in walk(amount) if isinstance(n, ex.Stat)]
    read += [("gems", n.to) for n in walk(amount) if isinstance(n, ex.Attached)]
    return any(_changes(step, stat, holder) for step in walk(steps) for stat, holder in read)


def _changes(step: Node, stat: str, holder: ex.Selector) -> bool:
    match step:
        case st.Choose(among=ex.Attached(to=carrier)):
            # Gems are picked just before they are taken.
            return stat == "gems" and carrier == holder
        case st.Attach(to=carrier) | st.Move(ex.Attached(to=carrier)) | st.Destroy(ex.Attached(to=carrier)):
            return stat == "gems" and carrier == holder
        case st.Damage(to) | st.Heal(to):
            return stat in _WORN_BY_DAMAGE and to == holder
        case st.ChangeCounters(on, name=name):
            return stat in ("counters", f"{name} counters") and on == holder
        case st.ChangeStat() | st.TransferStat() | st.SwapStats():
            named = {getattr(step, name, None) for name in ("stat", "becomes", "first_stat", "second_stat")}
            is_life = stat in ("strength", "damage", "maximum") and not named.isdisjoint(_WORN_BY_DAMAGE)
            return (stat in named or is_life) and holder in walk(step)
    return isinstance(step, _OF_STATUSES) and stat.endswith("statuses") and holder in walk(step)
