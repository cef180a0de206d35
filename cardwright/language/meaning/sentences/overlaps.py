"""A second amount for some of those who just got one: "All enemies take 1 damage, and Beasts take 2"."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import TAG, adjective, det
from cardwright.language.meaning.scope import Scope


def warn_if_added(scope: Scope, start: int) -> None:
    """It is read as on top of the first, and a reader may take it for their total."""
    match scope.steps[max(start - 2, 0) :]:
        case [
            st.Choose(_, ex.Units() as whole, "all"),
            st.Damage() | st.Heal() | st.ChangeStat() as first,
            st.Choose(_, ex.Units() as some, "all"),
            second,
        ] if type(first) is type(second) and some.side in (whole.side, "both"):
            is_alike = all(
                getattr(first, name, None) == getattr(second, name, None) for name in ("stat", "mode")
            )
        case _:
            return
    clause, fighter = scope.clause, ex.Has("type", scope.dialect.fighter)
    phrases = [nouns.first for nouns in (clause.subject, *(a.nouns for a in clause.arguments)) if nouns]
    kind = next((phrase for phrase in phrases if phrase.head in TAG), None)
    is_plain = any(
        p.find(adjective("more", "extra", "other") | det("all", "each", "another")) for p in phrases
    )
    is_also = clause.find_adverb("also") or clause.find_aux("also") or clause.joined_by == "then"
    if is_alike and kind and set(whole.where) <= {fighter} and not (is_plain or is_also):
        message = f"{scope.quote(kind)} are read as getting both amounts, and not only the second"
        scope.warn(kind, "ambiguous", message, 'add "also"; or give one amount, as in "1, or 2 to Beasts"')
