"""Results of coins and dice, as conditions: "heads", "a 6", "the roll is 4 or more"."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder.scope import Outcome, Scope
from cardwright.language.binder.variables import variables_read
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Located, Phrase, Word


def last_outcome(scope: Scope, verb: str, where: Located) -> Outcome:
    found = next((outcome for outcome in reversed(scope.outcomes) if outcome.verb == verb), None)
    if found is None:
        what = "coin is flipped" if verb == "flip" else "die is rolled"
        raise Unreadable(where, f"no {what} before {scope.quote(where)}")
    return found


def is_chance_result(phrase: Phrase) -> bool:
    head = phrase.head
    return phrase.is_noun("heads", "tails") or head.cls == "number" or head.means("adjective", "even", "odd")


def chance_result(scope: Scope, group: Group) -> ex.Condition:
    """ "Heads", "a 6", "4 or more", "1-3", "even"."""
    if group.first.is_noun("heads", "tails"):
        flip = last_outcome(scope, "flip", group)
        if flip.dice != 1:
            raise Unreadable(group, "more than one coin is flipped", 'write "for each heads"')
        group.first.take("det", "a")
        return ex.CoinShows(flip.var, "heads" if group.first.head.use().value == "heads" else "tails")
    roll = last_outcome(scope, "roll", group)
    possible = range(roll.dice, 6 * roll.dice + 1)
    results: set[int] = set()
    for phrase in group.each():
        phrase.take("det", "a")
        for word in (*phrase.words, phrase.head):
            if word.type == "MOD_CONJ":
                word.use()
            elif word.cls == "number" or word.means("adjective", "even", "odd"):
                results.update(_results(word.use(), possible))
    return ex.Rolled(roll.var, tuple(sorted(results)))


def _results(word: Word, possible: range) -> list[int]:
    number = word.number
    if word.cls == "adjective":
        return [result for result in possible if result % 2 == (word.value == "odd")]
    if word.high is not None:
        return list(range(number, min(word.high, max(number, possible.stop)) + 1))
    tests = {">=": range(number, possible.stop), ">": range(number + 1, possible.stop)}
    tests |= {
        "<=": range(possible.start, min(number + 1, possible.stop)),
        "<": range(possible.start, min(number, possible.stop)),
    }
    if word.form not in ("", "=", *tests):
        raise Unreadable(word, "this is not a result of a die")
    # A result that the dice can't show is kept, for the roll table check to report.
    return list(tests.get(word.form) or [number + (word.form == ">") - (word.form == "<")])


def saving_throw(steps: tuple[st.Step, ...]) -> tuple[ex.Condition, tuple[st.Step, ...]] | None:
    """ "Roll a die. On a 6, …" as a condition and what follows, for a rule that can't wait for steps."""
    match steps:
        case (st.If(first, (st.Roll() | st.Flip() as thrown,), ()), outcome):
            inner = saving_throw((thrown, outcome))
            return inner and (ex.AllOf((first, inner[0])), inner[1])
        case (st.Roll(var, ex.Number(1)), st.If(ex.Rolled(_, results), then, ())):
            throw = ex.Throw("die", results)
        case (st.Flip(var, ex.Number(1)), st.If(ex.CoinShows(_, face), then, ())):
            throw = ex.Throw("coin", (int(face == "heads"),))
        case _:
            return None
    is_possible = throw.of == "coin" or all(1 <= result <= 6 for result in throw.results)
    return (throw, then) if is_possible and var not in variables_read(then) else None


def check_unlimited(rule: rules.Rule, where: Located) -> None:
    """A rule is used up only when it works, so a failed throw would not count."""
    if isinstance(rule, rules.Modify | rules.Instead) and any(
        isinstance(node, ex.Throw) for node in walk(rule.condition)
    ):
        raise Unreadable(where, "a throw that changes what happens can't be limited to so many uses")


def asked_of_chance(scope: Scope, clause: Clause) -> ex.Condition | None:
    subject, action = clause.subject, clause.action
    about = subject.first if subject else None
    is_about_chance = (
        about is None
        or about.is_noun("result", "coin", "die")
        or (about.head.means("pronoun", "you") and action in ("roll", "flip", "get"))
        or (
            about.head.means("pronoun", "it")
            and any(outcome.verb in ("roll", "flip") for outcome in scope.outcomes)
        )
    )
    if not is_about_chance or action not in ("", "be", "roll", "flip", "get", "reveal"):
        return None
    group = clause.object(is_chance_result)
    if group and about:
        about.head.use()
        about.take("det", "the", "your")
    return group and chance_result(scope, group)
