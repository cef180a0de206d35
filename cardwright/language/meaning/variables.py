"""Which variables a step sets and reads."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk

CHOICES = (st.Choose, st.ChooseArea)


def variables_read(value: object) -> set[int]:
    return {
        node.var for node in walk(value) if isinstance(node, ex.Ref | ex.Value | ex.CoinShows | ex.Rolled)
    }


def variables_set(value: object) -> set[int]:
    found = (
        getattr(node, name, None)
        for node in walk(value)
        if isinstance(node, st.Step)
        for name in ("var", "result")
    )
    return {var for var in found if var is not None}


def uses_variables(value: object) -> bool:
    return bool(variables_read(value))
