""" "During a Storm", as a condition."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import det, noun
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import Clause


def during_a_storm(scope: Scope, clause: Clause) -> tuple[ex.Condition, Clause] | None:
    storms = clause.find_after("during", "in", test=noun("storm"))
    if not (storms and storms.nouns):
        return None
    found: list[str] = []
    for phrase in storms.nouns.each():
        kinds, rest = causes.storm_kinds(phrase)
        if rest.only(det("a", "any")) not in noun("storm"):
            raise Leftover(phrase)
        found += kinds
    return ex.StormActive(tuple(sorted(found))), clause.without(storms)
