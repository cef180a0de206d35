"""One order, with the words that name it, share a duration with it, or make it a replacement."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import MATERIAL, NUMBER, Word, adjective, det, noun, stat
from cardwright.language.meaning.amounts import measures, times
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.nouns import kinds, owners, players
from cardwright.language.meaning.rules import apiece, forgoing, lasting
from cardwright.language.meaning.scope import THIS_EVENT, Scope
from cardwright.language.meaning.sentences import (
    amendments,
    branching,
    closings,
    flow,
    implied,
    overlaps,
    repeating,
    turns,
)
from cardwright.language.meaning.sentences.ellipsis import Amendment
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.meaning.variables import CHOICES
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import with_argument, with_clause, with_first
from cardwright.language.syntax.tree import Argument, Block, Clause, Order, Part, Phrase

_STATIVE = ("gain", "get", "lose", "have", "give", "be", "become", "")
_CHANGES = (
    *_STATIVE,
    "steal",
    "drain",
    "double",
    "triple",
    "halve",
    "increase",
    "reduce",
    "remove",
    "set",
    "swap",
)
_IDLE = ("will", "now", "also", "if able")
"""Words that say no more than the order does without them, unless its frame has a slot for one."""


def run(scope: Scope, orders: Parts, rest: Parts = ()) -> Parts:
    """An order may take those after it as its own, so what is left of `rest` comes back."""
    parts = (*orders, *rest)
    while len(parts) > len(rest):
        block = scope.blocks[-1]
        start = len(block.steps)
        parts = _order(scope, parts[0], parts[1:])
        for outer in scope.blocks:
            outer.last_action = start if outer is block else None
    return parts


def _order(scope: Scope, part: Part, after: Parts) -> Parts:
    clause, replaces = part.clause, isinstance(part, Amendment)
    if isinstance(part, Block):
        instead = clause.find_adverb("instead") if scope.would else None
        clause.only(instead, clause.subject)
        flow.read_sentences(scope, part.sentences)
        scope.findings.cancels |= instead is not None
        return after
    is_sequel = part.joined_by in ("and", "then", ",", "but") or replaces or clause.find_aux("can't", "don't")
    if part.join and not is_sequel:
        raise Leftover(part.join)
    name = clause.find_adverb("call it")
    scope = replace(scope, clause=clause.without(name) if name else clause)
    scope = scope if scope.duration else _with_shared_duration(scope)
    if not amendments.amend(scope, scope.clause, replaces):
        after = _carry_out(scope, with_clause(part, scope.clause), after)
    if name and name.word:
        label(scope, name.word)
    return after


def label(scope: Scope, word: Word, named: Things | None = None) -> None:
    """ "(call it X)" names what a clause picked or counted."""
    discourse = scope.discourse
    if named is None and scope.steps and isinstance(scope.steps[-1], (*CHOICES, st.Strike)):
        named = discourse.mentions[-1].things
    if named is None and not discourse.outcomes:
        raise Unreadable(word, "there is nothing here to give a name to")
    discourse.labels[word.form] = named or discourse.outcomes[-1].things or discourse.outcomes[-1]


def _with_shared_duration(scope: Scope) -> Scope:
    """In "It gets +2/+0 and can't be blocked this turn", the duration covers both."""
    clause = scope.clause
    later = [part for part in scope.sentence if part.start > clause.start]
    for following in (part.clause for part in later if isinstance(part, Order) or part.join):
        if (
            clause.duration
            or following.joined_by not in ("and", ",", "or")
            or following.stands_apart
            or not _lasts_alike(clause, following)
        ):
            break
        if {clause.action, following.action} == {"attack", "block"} and (
            turn := lasting.bare_next_turn(following)
        ):
            # Each has a next turn of its own.
            return replace(scope, clause=replace(scope.clause, back=(*scope.clause.back, turn)))
        has_comma = following.join and following.join.form and following is later[0].clause
        if following.duration and has_comma and not _covers_both(scope, following.duration, (True, False)):
            return scope
        if following.duration:
            return replace(scope, duration=times.duration(scope, following.duration, _side(scope, clause)))
        clause = following
    return _with_later_duration(scope)


def _with_later_duration(scope: Scope) -> Scope:
    """In "Give an ally 2 Attack and gain 2 Armor this turn", a reader may take the duration for both."""
    clause, then = scope.clause, scope.following
    if (
        clause.duration
        or not (clause.action in _CHANGES or (then and _is_status(clause) and _is_status(then.clause)))
        or not (isinstance(then, Order) and then.joined_by == "and")
    ):
        return scope
    stated = then.clause.duration
    # A clause that borrows its verb has everything in front.
    if stated is None or stated is not (then.clause.back or then.clause.front)[-1]:
        return scope
    is_shared = _covers_both(scope, stated, (False, True))
    return replace(scope, duration=times.duration(scope, stated, "you")) if is_shared else scope


def _is_status(clause: Clause) -> bool:
    return clause.action.partition(":")[0] in ("status", "inflict")


def _covers_both(scope: Scope, duration: Argument, options: tuple[bool, bool]) -> bool:
    question = "could cover the whole sentence, or only its last instruction"
    return scope.line.rivals.choose(duration, question, options, "usual", "partial-duration")


def _lasts_alike(clause: Clause, following: Clause) -> bool:
    lasts = clause.action in _STATIVE or clause.find_aux("can't", "can")
    shares_subject = following.subject is clause.subject and (clause.action == "give") == bool(
        following.shared
    )
    return bool((clause.shared and not clause.back) or (lasts and shares_subject))


def _side(scope: Scope, clause: Clause) -> ex.Side | None:
    if clause.subject is None:
        return "you"
    if len(clause.subject.members) == 1 and clause.subject.first.head in noun("opponent"):
        return "opponent"
    phrase, sided = clause.subject.first, noun("enemy") | adjective("enemy", "allied") | det("your")
    names_one = len(clause.subject.members) == 1 and any(word in sided for word in phrase.words)
    return owners.side_of(scope, phrase)[0] if names_one else None


def _later_circumstance(scope: Scope, clause: Clause) -> tuple[ex.Condition, Clause] | None:
    """In "can't attack or cast Spells during a Storm", the Storm is said of both."""
    shares_object = clause.shared and not clause.back
    if (scope.states == "never" and not shares_object) or scope.is_circumstanced:
        return None
    for part in (part for part in scope.sentence if part.start > clause.start):
        last = part.clause
        if (
            not (isinstance(part, Order) and part.joined_by in ("and", "or", ","))
            or last.subject is not clause.subject
        ):
            return None
        during = branching.circumstance(replace(scope, clause=last), last)
        if during and last.back and last.back[-1] not in during[1].back:
            question = "could cover the whole sentence, or only its last part"
            is_shared = (
                shares_object
                or part.joined_by == "or"
                or scope.line.rivals.choose(last.back[-1], question, (False, True), "usual")
            )
            return (during[0], clause) if is_shared else None
    return None


def _carry_out(scope: Scope, part: Part, after: Parts) -> Parts:
    clause, replaces = _with_noun(scope, part.clause), isinstance(part, Amendment)
    if forgone := clause.find_adverb("not attacking"):
        forgoing.forgo_attack(scope, scope.me(forgone), st.THIS_TURN)
        clause = clause.without(forgone)
    if not replaces and (
        during := branching.circumstance(scope, clause) or _later_circumstance(scope, clause)
    ):
        closings.warn_if_set_off(scope, clause, during[1])
        inner = replace(scope, is_circumstanced=True)
        branching.conditional(scope, during[0], branching.branch(inner, (Order((during[1],), None),)), clause)
        return after
    is_redirect = clause.action == "redirect" or (
        clause.subject and clause.subject.first.head in noun("damage") | MATERIAL
    )
    instead = clause.find_adverb("instead") if replaces or not (scope.would or is_redirect) else None
    clause, start = clause.without(instead) if instead else clause, len(scope.steps)
    if (left := implied.trigger(scope, clause, after)) is not None:
        rest, after = Clause(), left
    else:
        rest = perform(scope, clause, repeats=True)
    overlaps.warn_if_added(scope, start)
    repeating.one_for_each(scope, start)
    apiece.share_out(scope, start)
    scope.steps[start:] = [split for step in scope.steps[start:] for split in turns.by_side(scope, step)]
    repeating.times_over(scope, rest, start)
    if instead or replaces:
        _stand_in(scope, replaces)
    return after


def perform(scope: Scope, clause: Clause, repeats: bool = False) -> Clause:
    """Match a clause with its frames. With `repeats`, what comes back may say how often it is done."""
    scope.discourse.subject = None
    is_participle = clause.verb and clause.verb.form in ("ing", "past") and clause.action != "deal"
    if is_participle and not clause.find_aux("be"):
        raise replace(scope, clause=clause).misfit()
    for reword in scope.dialect.rewordings:
        clause = reword(scope, clause)

    def is_spare(part: Argument | Word) -> bool:
        match part.value:
            case "immediately":
                return not clause.find_aux("can", "may")
            case "must":
                is_duty = clause.action in ("attack", "block", "target") or clause.subject is None
                return (
                    not is_duty and players.is_player(scope, clause.subject.first)
                    if clause.subject
                    else False
                )
            case "instead" | "instead of dying":
                return scope.would
            case "times" | "for each":
                return repeats
        return part.value in _IDLE

    step, rest = scope.dialect.orders.match(scope, clause, is_spare)
    if step:
        scope.emit(step)
    scope.findings.cancels |= bool(
        rest.find_adverb("instead", "instead of dying") or rest.find_aux("instead")
    )
    return rest


def _with_noun(scope: Scope, clause: Clause) -> Clause:
    """In "Heads: gain 3 Gold. Tails: gain 1", the second number is of the same thing."""
    argument = clause.find_object(lambda phrase: phrase.find(NUMBER) and not kinds.is_thing(scope, phrase))
    if argument is None or argument.nouns is None or len(argument.nouns.members) > 1:
        return clause
    phrase, counted = argument.nouns.first, scope.discourse.counted
    is_damage = clause.action == "take" and phrase.head in noun("damage") and len(phrase.words) == 1
    if phrase.head in stat() or measures.resource_named(scope, phrase) or is_damage:
        counted.append((clause.action, phrase.head))
    elif (
        phrase.head in NUMBER
        and not phrase.words
        and clause.action in ("gain", "get", "lose", "give", "steal", "take")
    ):
        dealt = [step for step in scope.earlier_steps if isinstance(step, st.Damage)]
        is_plain_hit = dealt and not any(hit.true or hit.materials for hit in dealt)
        hits = [("take", Word("noun", "damage", terminal="NOUN"))] if is_plain_hit else []
        for verb, head in reversed([*hits, *counted]):
            # "Heads: gain 2 Gold. Tails: lose 1".
            is_undone = (verb, clause.action) == ("gain", "lose") and len(counted) == 1
            if verb == clause.action or is_undone:
                number = phrase.head._replace(terminal="NUMBER")
                head = head._replace(start=number.start, end=number.end)
                whole = Phrase(head, (number,), phrase.leads, phrase.owner, phrase.qualifiers)
                return with_argument(clause, argument, with_first(argument, whole))
    return clause


def _stand_in(scope: Scope, is_amendment: bool) -> None:
    """With "instead", this branch takes the place of some earlier steps."""
    block = scope.blocks[-1]
    if not block.is_branch:
        raise Unreadable(scope.clause, '"instead" needs a condition', 'write "If …, … instead"')
    if not block.steps and scope.clause.action == "choose":
        _choose_instead(scope)
    if not any(isinstance(step, st.Apply) and step.duration is THIS_EVENT for step in block.steps):
        block.amends = block.amends or _replaced(scope, is_amendment)
        _last_as_long(scope, scope.blocks[-2].steps[slice(*block.amends)])


def _last_as_long(scope: Scope, replaced: list[st.Step]) -> None:
    """In "… gets +2/+0 until your next turn. If …, it gets +4/+0 instead", only the amount is new."""
    durations = {step.duration for step in replaced if isinstance(step, st.ChangeStat)}
    if len(durations) != 1 or scope.clause.duration or scope.duration:
        return
    old, usual = durations.pop(), scope.dialect.defaults.stat_duration
    if not any(_alike(before, step) for before in replaced for step in scope.steps):
        return
    for at, step in enumerate(scope.steps):
        if isinstance(step, st.ChangeStat) and step.duration == usual:
            scope.steps[at] = replace(step, duration=old)


def _choose_instead(scope: Scope) -> None:
    """ "Choose the enemy instead" makes an earlier pick the chooser's, and leaves what is done with it."""
    named = scope.discourse.mentions[-1].things.selector if scope.discourse.mentions else None
    chooser = _side(scope, scope.clause) or "you"
    for at, step in enumerate(scope.blocks[-2].steps):
        if isinstance(step, st.Choose) and step.pick in ("random", "chosen") and ex.Ref(step.var) == named:
            scope.emit(replace(step, pick="chosen", chooser=chooser))
            scope.blocks[-1].amends = (at, at + 1)
            return
    message = f"{scope.quote(scope.clause)} picks nothing new, and doesn't say what is done instead"
    scope.warn(scope.clause, "does-nothing", message, "write the whole instruction again")


def _replaced(scope: Scope, is_amendment: bool) -> tuple[int, int]:
    new, outer = scope.steps, scope.blocks[-2]

    def actions(start: int) -> list[int]:
        return [at for at in range(start, len(outer.steps)) if not isinstance(outer.steps[at], CHOICES)]

    # "+1/+0, or +3/+1 if …" is several steps for one change.
    last = (
        actions(outer.last_action) if is_amendment and outer.last_action is not None and len(new) > 1 else []
    )
    if last and all(type(outer.steps[at]) is type(new[0]) for at in last):
        return last[0], len(outer.steps)
    if outer.last_sentence and outer.last_sentence[1] == 1 and (last := actions(outer.last_sentence[0])):
        return last[0], len(outer.steps)
    alike = [at for at, old in enumerate(outer.steps) if new and _alike(old, new[-1])]
    if len(alike) != 1:
        message = 'it isn\'t clear what this "instead" replaces'
        raise Unreadable(scope.clause, message, 'write "If …, …. Otherwise, …"')
    return alike[0], alike[0] + 1


def _alike(old: st.Step, new: st.Step) -> bool:
    names = ("stat", "name", "mode")
    return type(old) is type(new) and all(
        getattr(old, name, None) == getattr(new, name, None) for name in names
    )
