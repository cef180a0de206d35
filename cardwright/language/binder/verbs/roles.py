"""Finds who does a verb, and to whom."""

from collections.abc import Callable

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite, walk
from cardwright.language.binder import players, references, targets, things, times
from cardwright.language.binder.scope import Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase

Handler = Callable[[Scope, Clause], None]
_MOVING = (
    "return",
    "recycle",
    "put",
    "add",
    "shuffle",
    "discard",
    "banish",
    "remove",
    "summon",
    "move",
    "take control",
)


def misfit(scope: Scope, clause: Clause, help: str = "") -> Unreadable:
    return Unreadable(clause, f"{scope.quote(clause)} is not something that the engine can do", help)


def is_thing(scope: Scope) -> Callable[[Phrase], bool]:
    return lambda phrase: things.is_thing(scope, phrase)


def not_time(phrase: Phrase) -> bool:
    return not times.is_time(phrase)


def is_player_subject(scope: Scope, clause: Clause) -> bool:
    return clause.subject is not None and players.is_player(scope, clause.subject.first)


def acting_player(scope: Scope, clause: Clause) -> ex.Player:
    """The player who draws, spends or discards. A card that does so, does it for you."""
    subject = clause.subject
    if subject is None:
        return scope.actor
    if players.is_player(scope, subject.first):
        return players.players(scope, subject)
    doer(scope, clause)
    return "you"


def acting_side(scope: Scope, clause: Clause) -> ex.Side:
    player = acting_player(scope, clause)
    if isinstance(player, ex.Owner):
        raise Unreadable(clause.subject or clause, 'only "you", "your opponent" or "each player" can do this')
    return player


def doer(scope: Scope, clause: Clause) -> None:
    """Accept a subject that changes nothing: "you", or this card."""
    subject = clause.subject
    if subject is None:
        return
    if subject.first.head.means("pronoun", "you") and len(subject.members) == 1:
        subject.first.head.use()
        return
    found = targets.target(scope, subject, Want(("unit", "equipment", "card")))
    if not references.is_self(found) and found.selector != scope.leader("you").selector:
        raise Unreadable(
            subject,
            f"{scope.quote(subject)} can't be made to do this",
            "give it as an order, with no subject",
        )


def subject_units(scope: Scope, clause: Clause, want: Want, live: bool = False) -> Things:
    """The units that gain, lose or take something: the subject, or else this card."""
    subject = clause.subject
    if subject is None:
        scope.subject = scope.mention(scope.me(clause), clause)
        return scope.subject
    is_new = subject not in scope.bound
    found = (targets.live if live else targets.target)(scope, subject, want)
    if is_new and subject.first.head.means("pronoun", "it", "he") and want.intent == "help":
        _check_not_self(scope, subject, found)
    scope.subject = found
    return found


def check_means_self(scope: Scope, clause: Clause) -> None:
    """In "Cleanse an ally and restore 3 Life", the second order could be for the ally or for this card."""
    last = scope.steps[-1] if clause.joined_by == "and" and not clause.subject and scope.steps else None
    is_gift = isinstance(last, st.Heal | st.Inflict) or getattr(last, "mode", None) == "gain"
    helped = getattr(last, "to", None) if is_gift else last.of if isinstance(last, st.RemoveStatus) else None
    if isinstance(last, st.Summon | st.Play) or (
        helped and helped != scope.me(clause).selector and scope.side_of(helped) != "opponent"
    ):
        message = f"{scope.quote(clause)} could be for this card or for the unit just named"
        raise Unreadable(clause, message, 'add "it" or "this card"', "unclear-target")


def _check_not_self(scope: Scope, subject: Group, found: Things) -> None:
    """In "When this Troop attacks an enemy, it gains 1 Attack", a reader and the pronoun rule disagree."""
    fighter = scope.printed(scope.dialect.fighter)
    here = [m for m in scope.mentions if m.sentence == scope.sentence and m.position < subject.start]
    if found.side != "you" and here and references.is_self(here[0].things) and not references.is_self(found):
        raise Unreadable(
            subject,
            f"{scope.quote(subject)} could mean this card or the other unit",
            f'write "this {fighter}" or "that {fighter}"',
            "unclear-pronoun",
        )


def acted_on(scope: Scope, clause: Clause, want: Want, source: Phrase | None = None) -> Things | None:
    """The direct object; or the subject of a passive; or the object that a later verb shares."""
    if clause.take_aux("be") and clause.subject:
        return targets.target(scope, clause.subject, want, source)
    group = clause.object(
        lambda phrase: (
            things.is_thing(scope, phrase) or players.is_zone(phrase) or phrase.head.cls == "number"
        )
    )
    group = group or clause.shared_object
    randomly = bool(group and clause.adverb("randomly", "random"))
    return group and targets.target(scope, group, want, source, randomly)


def required(scope: Scope, clause: Clause, want: Want, source: Phrase | None = None) -> Things:
    found = acted_on(scope, clause, want, source)
    if found is not None and clause.action in _MOVING and scope.is_leader(found.selector):
        raise Unreadable(clause, f"a {scope.printed(scope.dialect.leader)} never leaves its place")
    if found is not None:
        return found
    if other := clause.peek_object(not_time):
        raise Unreadable(other, f"{scope.quote(other)} is not something that this verb can act on")
    if want.intent == "harm" and "unit" in want.kinds:
        return references.named_enemy(scope, clause)
    raise Unreadable(
        clause, f"{scope.quote(clause)} doesn't say what it acts on", "name a target", "unclear-target"
    )


def active(scope: Scope, clause: Clause) -> None:
    """Check the subject of a verb that may also be passive."""
    if not clause.has_aux("be"):
        doer(scope, clause)


def recipient(scope: Scope, clause: Clause, want: Want, *prepositions: str) -> Things | None:
    group = clause.prep(*prepositions, test=is_thing(scope))
    randomly = bool(group and clause.adverb("randomly", "random"))
    return group and targets.target(scope, group, want, randomly=randomly)


def reads_each(value: object, ref: ex.Selector) -> bool:
    return any(_read_subject(node) == ref for node in walk(value))


def _read_subject(node: Node) -> object:
    if isinstance(node, ex.Stat | ex.Owner):
        return node.of
    return (
        node.to if isinstance(node, ex.Attached) else node.subject if isinstance(node, ex.Matches) else None
    )


def one_at_a_time(scope: Scope, step: st.Step, whole: ex.Selector | None) -> st.Step:
    """ "Deal damage to all enemies equal to their Attack" reads each one's own Attack."""
    if not (isinstance(whole, ex.Ref) and whole.var in scope.plural_vars and reads_each(step, whole)):
        return step
    each = ex.Ref(scope.new_var())

    def single(node: Node) -> Node:
        if isinstance(node, ex.Count) and node.of == each:
            return ex.Count(whole)
        return each if node == whole else node

    results = {getattr(node, "result", None) for node in walk(step)}
    scope.outcomes[:] = [outcome for outcome in scope.outcomes if outcome.var not in results]
    return st.ForEach(each.var, whole, (rewrite(step, single),))


def emit_on(scope: Scope, step: st.Step, who: Things) -> None:
    if isinstance(who.selector, ex.Together) and any(
        isinstance(n, ex.Stat) and n.of == who.selector for n in walk(step)
    ):
        each = ex.Ref(scope.new_var())
        step = st.ForEach(
            each.var, who.selector, (rewrite(step, lambda node: each if node == who.selector else node),)
        )
    scope.emit(one_at_a_time(scope, step, who.selector))


def for_each(each: Things, whole: Things, body: list[st.Step]) -> st.ForEach:
    """Run steps that were written for a whole group once for each member."""
    assert isinstance(each.selector, ex.Ref)
    steps = rewrite(tuple(body), lambda node: each.selector if node == whole.selector else node)
    return st.ForEach(each.selector.var, whole.selector, steps)
