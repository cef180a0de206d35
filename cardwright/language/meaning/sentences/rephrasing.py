"""Sentences that are put in plainer ones before they are read: "Troops you play gain 1 Armor"."""

from dataclasses import replace

from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    AFFLICTED,
    NUMBER,
    STATUS,
    TAG,
    Span,
    Word,
    adjective,
    contact,
    det,
    noun,
    predet,
    pronoun,
    relative,
    stat,
)
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import closings, narrowing
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.syntax.rewriting import (
    as_list,
    as_object,
    implied,
    with_argument,
    with_clause,
    with_verb,
)
from cardwright.language.syntax.tree import (
    Clause,
    Condition,
    Duration,
    Moment,
    Object,
    Opening,
    Order,
    Part,
    Phrase,
    Prepositional,
    Scaling,
    Subordinate,
    Trigger,
)

_HANDLED = contact("play", "summon", "equip")
_HAPPENS = relative("take", "cast", "activate", "enter", "gain", "lose", "step up", "swap")
_ONE_USE = adjective("first", "next")
_RECEIVES = ("gain", "get", "lose", "take", "be", "become", "enter", "status")


def rephrased(scope: Scope, parts: Parts) -> Parts:
    parts = narrowing.as_description(scope, parts)
    if len(parts) == 2 and type(parts[0]) is Opening and parts[1].clause.action in ("have", "cost"):
        parts = _counted_last(parts[0].clause, parts[1]) or parts
    for at, part in enumerate(parts):
        if type(part) is not Order:
            continue
        if len(parts) == 2 and not at and (plainer := _when_attacking(part, parts[1])):
            return plainer
        if len(parts) == 1 and (plainer := _for_each_cause(scope, part)):
            return plainer
        later = parts[at + 1 :]
        if plainer := _bonus_apart(scope, part, later) or closings.last_member_apart(scope, part, later):
            return (*parts[:at], plainer[0], *rephrased(scope, (plainer[1], *parts[at + 1 :])))
        if part.clause.subject and not any(isinstance(earlier, Order | Trigger) for earlier in parts[:at]):
            if (
                plainer := _on_arrival(scope, part)
                or _as_it_happens(scope, part)
                or _free_to_play(scope, part)
                or _take_more(scope, part)
            ):
                return (*parts[:at], *plainer, *parts[at + 1 :])
        elif at and part.clause.verb is None and (clause := _half_as_much(parts[at - 1].clause, part.clause)):
            parts = (*parts[:at], with_clause(part, clause), *parts[at + 1 :])
    return parts


def _on_arrival(scope: Scope, part: Part) -> Parts | None:
    """ "Troops you play gain …" and "Troops enter play with …" happen as each one arrives."""
    clause = part.clause
    assert clause.subject is not None
    *others, last = clause.subject.members
    handled = last.qualifier(_HANDLED)
    if not (handled or clause.action == "enter") or clause.action.partition(":")[0] not in _RECEIVES:
        return None
    has_counters = clause.find_after("with", test=noun("marker"))
    fades = clause.action == "enter" and scope.dialect.defaults.stat_duration != st.PERMANENT
    if clause.action == "enter" and (has_counters or (fades and not handled)):
        # What a unit enters with lasts, and where a gain would not, it has frames of its own.
        return None
    which = clause.subject.first.find(adjective("first", "next"))
    is_of_earlier = scope.discourse.outcomes and not (which or clause.front)
    if is_of_earlier or (handled and handled.word.form == "past") or (answer := _given(clause)) is None:
        return None
    if fades and not any(isinstance(argument, Duration) for argument in answer.back):
        answer = replace(
            answer, back=(*answer.back, Duration(implied("adverb", "permanently", clause), None))
        )
    members = [*others, last.without(handled)]
    members[0] = members[0].without(which, det("the") if which else None, det("each", "all", "any"))
    arrivals, end = replace(clause.subject, members=tuple(members)), clause.subject.end
    when = tuple(argument for argument in clause.front if isinstance(argument, Moment | Duration))
    if handled and handled.phrase:
        verb = handled.word._replace(cls="verb")
        event = Clause(as_list(handled.phrase), (), verb, (), (Object(None, arrivals), *when))
    else:
        event = Clause(arrivals, (), clause.verb, (), when)
    opener = implied("sub", f"{which.value} time" if which else "whenever", clause.subject)
    it = as_list(Phrase(Word("pronoun", "them", end, end)))
    answer = replace(answer.without(*when), subject=it, start=end, join=implied("conj", ",", it))
    trigger = Trigger((replace(event, start=clause.start, end=end - 1, join=clause.join),), part.join, opener)
    return trigger, Order((answer,), answer.join)


def _as_it_happens(scope: Scope, part: Part) -> Parts | None:
    """ "Enemies that cast a Spell take 2 damage" is "Whenever an enemy casts a Spell, it takes 2 damage"."""
    clause = part.clause
    assert clause.subject is not None
    units = clause.subject.first
    does = units.qualifier(_HAPPENS)
    if does is None or does.word.form == "past" or does.word.number or len(clause.subject.members) > 1:
        return None
    is_first = scope.line.heading.use == "automatic" and not scope.steps
    if (
        not is_first
        or clause.action.partition(":")[0] not in (*_RECEIVES, "heal")
        or clause.find_aux("can't", "don't")
    ):
        return None
    if clause.find_object(changes.is_relative) or clause.find_after("immune to"):
        return None
    watched = as_list(units.without(does, det("each", "all", "any")))
    objects = (*([as_object(does.phrase)] if does.phrase else []), *clause.front)
    end = max([clause.subject.end, *(argument.end for argument in clause.front)])
    event = Clause(
        watched, (), does.word._replace(cls="verb"), (), objects, None, clause.join, clause.start, end - 1
    )
    it = as_list(Phrase(Word("pronoun", "them", end, end)))
    answer = replace(clause, subject=it, front=(), start=end, join=implied("conj", ",", it))
    return Trigger((event,), part.join, implied("sub", "whenever", clause.subject)), Order(
        (answer,), answer.join
    )


def _given(clause: Clause) -> Clause | None:
    """ "Enters play with Barrier" as "gains Barrier". With a plain number, a stat could be set or raised."""
    if clause.action != "enter":
        return clause
    gift = clause.find_after("with") or clause.find_object(AFFLICTED)
    if not (gift and gift.nouns):
        return None
    first, number = gift.nouns.first, gift.nouns.first.find(NUMBER)
    if number and not (number.form or first.find(adjective("extra", "more", "less"))):
        return None
    return with_verb(with_argument(clause, gift, Object(None, gift.nouns)), "gain")


def _free_to_play(scope: Scope, part: Part) -> Parts | None:
    """ "You may play Troops for free" allows and doesn't offer: it is "Troops are free"."""
    clause = part.clause
    may, cards = (
        clause.find_aux("may", "can"),
        clause.find_object(lambda p: p.head.plural and not p.find(NUMBER | det())),
    )
    if not (clause.action == "play" and may and cards and clause.find_adverb("free") and clause.subject):
        return None
    if "ap" not in scope.dialect.resources or clause.subject.one().only() not in pronoun("you"):
        return None
    return (with_clause(part, replace(with_verb(clause.without(may, cards), "be"), subject=cards.nouns)),)


def _when_attacking(part: Part, trigger: Part) -> Parts | None:
    """ "This Troop ignores Armor when attacking" is said of its attacks."""
    clause, when = part.clause, trigger.clause
    if (
        clause.action != "ignore"
        or not isinstance(trigger, Subordinate)
        or trigger.word.value not in ("when", "while")
    ):
        return None
    if when.action == "attack" and len(trigger.clauses) == 1 and not (when.aux or when.arguments):
        is_same = when.subject is None or when.subject.one().only() in pronoun("it", "them")
    else:
        state = when.find_object(adjective("attacking"))
        is_same = bool(
            state
            and not (when.verb or when.subject)
            and len(when.arguments) == 1
            and state.nouns
            and state.nouns.one().only()
        )
    if not is_same or not clause.find_object(stat("armor") | STATUS):
        return None
    attacks = Phrase(
        implied("stat", "attack", clause, "plural"), owner=clause.subject.one() if clause.subject else None
    )
    return (with_clause(part, replace(clause, subject=as_list(attacks))),)


def _bonus_apart(scope: Scope, part: Part, after: Parts) -> Parts | None:
    """In "Deal 4 damage to an enemy, plus 2 if it is Burning", only the 2 hangs on the condition."""
    clause, test = part.clause, after[0] if after else None
    if not (isinstance(test, Condition) and test.word.value in ("if", "unless") and not test.join):
        return None
    bonus = next((a for a in reversed(clause.back) if a.value in ("plus", "boosted by")), None)
    if bonus is None or not scope.line.text[: bonus.start].rstrip().endswith(","):
        return None
    at = clause.back.index(bonus)
    if at != len(clause.back) - 1:
        # After "plus 1 for each Elf", the sum is complete and the condition is of all of it.
        closings.warn_of_reach(scope, test)
        return None
    more = Clause(front=clause.back[at:], join=implied("conj", ",", bonus), start=bonus.start, end=clause.end)
    whole = replace(clause, back=clause.back[:at], end=clause.back[at - 1].end)
    return with_clause(part, whole), Order((more,), more.join)


def _for_each_cause(scope: Scope, part: Part) -> Parts | None:
    """ "Takes 1 less from non-silver weapons and from spells" is a rule for each."""
    clause, source = part.clause, part.clause.find_after("from")
    if not (source and source.nouns and clause.action in ("take", "receive", "prevent", "reduce")):
        return None
    first, *others = source.nouns.members
    is_counted = clause.moment or any(a.nouns and a.nouns.first.find(_ONE_USE) for a in clause.arguments)
    if is_counted or clause.find_adverb("only") or not causes.materials_differ(source.nouns):
        return None
    if len({member.head.value for member in source.nouns.members}) <= len(others):
        return None
    is_said_again = "from" in scope.line.text[first.end : others[0].start].lower()
    if not (is_said_again or any(member.words for member in others)):
        # The first one's material may be meant for all.
        return None
    each = [with_argument(clause, source, replace(source, nouns=as_list(m))) for m in source.nouns.members]
    also = implied("conj", "and", source)
    return with_clause(part, each[0]), *(Order((replace(c, join=also),), also) for c in each[1:])


def _counted_last(opening: Clause, part: Part) -> Parts | None:
    """ "For each Elf, this Troop has +1 Attack" is one state, and no loop."""
    each, clause = opening.find_after("for each"), part.clause
    if (
        each is None
        or len(opening.arguments) > 1
        or not (clause.subject and clause.subject.first.find(det("this", "your")))
    ):
        return None
    return (Order((replace(clause, back=(*clause.back, each), join=None),), None),)


def _take_more(scope: Scope, part: Part) -> Parts | None:
    """Just after a hit, "Undead take double" is "Deal double to Undead"."""
    clause, last = part.clause, scope.steps[-1] if scope.steps else None
    if (
        clause.action != "take"
        or not isinstance(last, st.Damage)
        or clause.aux
        or len(clause.arguments) != 1
        or part.join
    ):
        return None
    size = clause.find_object(lambda p: changes.is_relative(p) and (p.is_bare or p.head in noun("damage")))
    subject = clause.subject
    if not (size and subject and (subject.first.head.plural or subject.first.head in TAG)):
        return None
    if subject.first.find(det()) or scope.line.heading.use != "activated" or scope.line.heading.duration:
        return None
    victims = Prepositional(implied("prep", "to", subject), subject)
    return (
        with_clause(part, replace(with_verb(clause, "deal"), subject=None, back=(*clause.back, victims))),
    )


def _half_as_much(before: Clause, clause: Clause) -> Clause | None:
    """In "Deal 4 damage to an enemy and half as much to the others", they take half of the 4."""
    whole, part = (
        before.find_object(noun("damage") | stat()),
        clause.find_object(lambda p: p.find(predet("half"))),
    )
    to = clause.find_after(
        "to", test=lambda p: p.qualifiers or p.find(det() | adjective("other", "adjacent"))
    )
    if not (
        before.action in ("deal", "give", "heal") and clause.joined_by == "and" and to and whole and part
    ):
        return None
    assert whole.nouns and part.nouns
    share, half = part.nouns.one(), part.nouns.first.find(predet("half"))
    if not (half and whole.nouns.first.find(NUMBER)) or any(isinstance(a, Scaling) for a in before.back):
        return None
    if share.head is not half and share.head.value not in (whole.nouns.first.head.value, "that much"):
        return None
    share.only(half, det("that much", "that", "the"))
    return with_argument(
        clause, part, as_object(replace(whole.nouns.one(), leads=(half,), span=Span(share.start, share.end)))
    )
