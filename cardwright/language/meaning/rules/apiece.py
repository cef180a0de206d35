"""A "first" or a "next" that each of some units has for itself: "each ally's next attack"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.rules import Modify, Reaction
from cardwright.effects.walk import with_field
from cardwright.language.lexing.words import adjective, det, predet, stat
from cardwright.language.meaning.scope import Scope


def are_apart(scope: Scope, units: ex.Selector | None) -> bool:
    """Whether the text speaks of these units one by one."""
    discourse, subject = scope.discourse, scope.clause.subject
    if isinstance(units, ex.Ref) and units.var not in discourse.plural_vars:
        return False
    deed = subject.first if subject else None
    owner = deed.owner if deed else None
    is_of_all = owner and owner.find(det("all", "both") | predet("all", "both"))
    is_their_own = deed and (deed.find(det("their")) or (owner and deed.head.plural) or is_of_all)
    spoken_of = (*discourse.referents.values(), *(mention.things for mention in discourse.mentions))
    named = [things for things in spoken_of if things.selector == units]
    if any(things.each or (things.plural and is_their_own) for things in named):
        return True
    if not (deed and owner and owner.head.plural and deed.find(adjective("next", "first"))):
        return False
    # "Your minions' next attack": a unit attacks for itself, and a side may well have one next Spell.
    is_likelier = deed.head in stat("attack")
    question = "could be one for each of them, or one that they share"
    return any(things.plural for things in named) and scope.line.rivals.choose(
        deed, question, (is_likelier, not is_likelier), "usual"
    )


def role_in(scope: Scope, event: ex.Event) -> ex.Role | None:
    """The part that such units have in an event."""
    if are_apart(scope, event.actor):
        return "actor"
    named = scope.clause.find_after("against", "to")
    members = named.nouns.members if named and named.nouns else ()
    each = any(member.find(det("each") | predet("each")) for member in members)
    return "target" if event.target and (each or are_apart(scope, event.target)) else None


def share_out(scope: Scope, start: int) -> None:
    """Give each unit its own copy of the rules for one use that were made from `start` on."""
    for at, step in enumerate(scope.steps[start:], start):
        if not (isinstance(step, st.Apply) and step.once and scope.states == "never"):
            continue
        rule = step.rule
        if isinstance(rule, Modify | Reaction) and (role := role_in(scope, rule.event)):
            units, each = getattr(rule.event, role), ex.Ref(scope.new_var())
            rule = replace(rule, event=with_field(rule.event, role, each))
        elif (units := getattr(rule, "who", None)) and are_apart(scope, units):
            rule = with_field(rule, "who", each := ex.Ref(scope.new_var()))
        else:
            continue
        scope.steps[at] = st.ForEach(each.var, units, (replace(step, rule=rule),))
