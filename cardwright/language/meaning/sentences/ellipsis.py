"""Fills in what a clause leaves out because its neighbour has said so: a subject, a verb or an object."""

from typing import Final, get_args

from cardwright.effects.expressions import Period
from cardwright.language.lexing.words import (
    AFFLICTED,
    COLOR,
    NAME,
    NUMBER,
    PAIR,
    TAG,
    Auxiliary,
    Span,
    Word,
    adjective,
    det,
    link,
    noun,
    participle,
    predet,
    pronoun,
)
from cardwright.language.meaning.amounts import measures, times
from cardwright.language.meaning.events import roles
from cardwright.language.meaning.nouns import coordination, kinds, players
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import construct, replace
from cardwright.language.syntax.rewriting import (
    copied,
    implied,
    with_argument,
    with_clause,
    with_first,
    with_verb,
)
from cardwright.language.syntax.tree import (
    Argument,
    Block,
    Clause,
    Condition,
    NounList,
    Object,
    Order,
    Part,
    Phrase,
    Prepositional,
    Subordinate,
    Trigger,
)

_MODALS: tuple[Auxiliary, ...] = ("can't", "can", "must", "may")
_TRANSITIVE = (
    "status",
    "keyword",
    "heal",
    "cleanse",
    "destroy",
    "summon",
    "recycle",
    "reveal",
    "discard",
    "silence",
)
_NEED_AN_OBJECT = ("summon", "create", "play", "draw", "pool", "discard", "recycle", "gain", "spend")
_SAID_OF_THE_SUBJECT = (
    *("gain", "get", "have", "lose", "take", "cost", "heal", "become", "be", "deal"),
    *("draw", "discard", "recycle", "pool", "die"),
)
_DONE_TO_ANOTHER = ("attack", "block", "damage", "destroy", "target", "heal", "cleanse", "status")
_LIMITS: Final = ("from", "to", "with", "against")
_PERIODS = get_args(Period)
_DESCRIBING = (
    TAG | AFFLICTED | COLOR | participle() | adjective("damaged", "undamaged", "attacking", "blocking")
)
_NAMES_THINGS = noun() | pronoun() | TAG | NAME


@construct
class Amendment(Order):
    """ ", or 6 if it is Burning": it stands in for the order before it."""


def filled_in(scope: Scope, written: tuple[Part, ...]) -> tuple[Part, ...]:
    parts = [part if _is_reached(part, written) else _as_state(part) for part in _only_if(written)]
    orders: list[int] = []
    for at, part in enumerate(parts):
        if isinstance(part, Subordinate) and len(part.clauses) > 1:
            parts[at] = replace(part, clauses=_continued(scope, part.clauses))
        elif isinstance(part, Order):
            if orders and part.joined_by in ("and", "or", ",", "then", "but") and not isinstance(part, Block):
                _warn_if_added(scope, parts[orders[-1]].clause, part.clause)
                parts[at] = with_clause(part, _after(parts[orders[-1]].clause, part.clause))
            if at - 1 in orders and (
                _amends(parts[at].clause, parts[at + 1 : at + 2])
                or _amends_for_some(scope, parts[at - 1].clause, parts[at].clause)
            ):
                parts[at] = Amendment(parts[at].clauses, part.join)
            orders.append(at)
    for at in reversed(orders):
        if at + 1 in orders:
            following = parts[at + 1].clause
            clause = _with_place_of(scope, _before(scope, parts[at].clause, following), following)
            is_ban = clause.find_aux("can't") and following.find_aux("can't")
            parts[at] = with_clause(
                parts[at], _with_other_party(scope, clause, following) if is_ban else clause
            )
    return tuple(parts)


def is_gapped(clause: Clause) -> bool:
    """Whether a clause has no verb of its own."""
    return clause.verb is None or clause.verb.start < clause.start


def _amends(clause: Clause, after: list[Part]) -> bool:
    is_conditional = (
        any(isinstance(part, Condition) for part in after)
        or clause.find_after("against")
        or clause.find_after("to", test=lambda phrase: phrase.head in noun("one") and phrase.head.plural)
        or (
            clause.find_after("to", test=TAG)
            and clause.find_object(lambda phrase: phrase.find(predet("2", "3")))
        )
    )
    # "Burn an enemy, or Freeze it if it is already Burning".
    is_done = any(part.clause.find_adverb("already") or part.clause.find_aux("already") for part in after)
    replaces = is_gapped(clause) or clause.find_adverb("instead") or is_done
    return bool(clause.joined_by == "or" and is_conditional and replaces)


def _amends_for_some(scope: Scope, before: Clause, clause: Clause) -> bool:
    """In "Deal 2 damage to all enemies, or 4 to Dragons", the Dragons are among those enemies."""
    some, whole = clause.find_after("to"), _recipient(before)
    if not (clause.joined_by == "or" and is_gapped(clause) and some and some.nouns and whole):
        return False
    kind, hit = some.nouns.first, whole.first
    is_described = kind.head in TAG or kind.qualifiers or kind.find(_DESCRIBING)
    if not (is_described and (kind.head.plural or kind.head in TAG)) or kind.find(det() | NUMBER):
        return False
    if hit.head in TAG or (_is_ours(kind) and not _is_ours(hit)):
        return False
    is_set_off = clause.find_adverb("instead") or (clause.join and clause.join.form)
    question = "could be some of those named before, or another choice of targets"
    if not is_set_off or hit.find(_DESCRIBING):
        return scope.line.rivals.choose(some, question, (False, True), "usual")
    if scope.line.rivals.choose(some, question, (True, False), "decided"):
        return True
    message = f"{scope.quote(some)} is read as another choice of targets, and not as some of those before"
    scope.warn(some, "ambiguous", message, 'start with "Choose one:" or "For each enemy,"')
    return False


def _is_ours(phrase: Phrase) -> bool:
    return phrase.head in noun("ally") or phrase.find(adjective("allied") | det("your")) is not None


def _only_if(written: tuple[Part, ...]) -> list[Part]:
    """ "Can only attack if …" is "Can't attack unless …"."""
    parts = list(written)
    for at, test in enumerate(written[1:]):
        clause = parts[at].clause
        if clause.action not in ("attack", "block") or any(a.value != "only" for a in clause.back):
            continue
        can, only = clause.find_aux("can"), clause.find_aux("only") or clause.find_adverb("only")
        if (
            can
            and only
            and isinstance(test, Condition)
            and test.word.value in ("if", "while")
            and not test.join
        ):
            aux = tuple(word._replace(value="can't") if word is can else word for word in clause.aux)
            parts[at] = with_clause(parts[at], replace(clause, aux=aux).without(only))
            parts[at + 1] = replace(test, word=test.word._replace(value="unless"))
    return parts


def counters_reached(clause: Clause) -> Argument | None:
    """The "3 or more Stone Counters" that a unit "has", if they are a project's own."""
    held = clause.find_object(measures.is_own_counter) if clause.action == "have" else None
    return held if clause.subject and clause.subject.first.head not in roles.A_PLAYER else None


def _is_reached(part: Part, sentence: tuple[Part, ...]) -> bool:
    """In "When it has 3 Stone Counters, destroy it", what follows is done once."""
    if not (isinstance(part, Trigger) and counters_reached(part.clause)):
        return False
    answer = next((each.clause for each in sentence if isinstance(each, Order)), None)
    if (
        answer is None
        or answer.find_aux("can", "can't", "must")
        or answer.action in ("have", "get", "be", "")
    ):
        return False
    return answer.subject is None or answer.action in (
        "die",
        "destroy",
        "gain",
        "lose",
        "transform",
        "become",
    )


def _as_state(part: Part) -> Part:
    """ "When this Troop has 3 or less Life" means "while"."""
    if not (isinstance(part, Trigger) and part.word.value == "when"):
        return part
    is_state = all(
        clause.action in ("have", "control")
        or (clause.action == "be" and not clause.find_object())
        or (not clause.verb and clause.find_object(adjective()))
        for clause in part.clauses
    )
    return Condition(part.clauses, part.join, part.word._replace(value="while")) if is_state else part


def _continued(scope: Scope, written: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """In "you summon or play a Centaur", both verbs have the subject and the object."""
    clauses = [written[0]]
    for clause in written[1:]:
        before, by = clauses[-1], clause.find_after("by")
        clauses.append(_after(before, clause))
        if before.back or before.aux:
            continue
        if before.action in _NEED_AN_OBJECT and clause.back and clause.joined_by == "or":
            clauses[-2] = replace(before, back=clause.back)
        elif before.action == clause.action and by:
            clauses[-2] = replace(before, back=(Object(None, by.nouns),))
    for at in reversed(range(len(clauses) - 1)):
        following = clauses[at + 1]
        clauses[at] = _with_time_of(_with_other_party(scope, clauses[at], following), following)
    return tuple(clauses)


def _time_of(clause: Clause) -> Argument | None:
    return clause.duration or next((a for a in clause.arguments if not a.nouns and a.value in _PERIODS), None)


def _with_time_of(clause: Clause, following: Clause) -> Clause:
    """ "If it attacked or blocked last turn" asks about that turn for both."""
    is_past = clause.verb and clause.verb.form == "past" and all(word.form == "past" for word in clause.aux)
    is_past = is_past or bool(clause.aux == following.aux and clause.find_aux("didn't", "have"))
    time = _time_of(following)
    if not (is_past and time and clause.subject and following.subject is clause.subject) or _time_of(clause):
        return clause
    if _is_afflicted(clause):
        # With a time, "was Stunned" is no state, but the gain of Stun.
        clause = with_verb(copied(clause, _as_status), "gain")
        clause = replace(
            clause, subject=following.subject, verb=clause.verb and clause.verb._replace(form="past")
        )
    return replace(clause, back=(*clause.back, time))


def _as_status(phrase: Phrase) -> Phrase:
    return replace(phrase, head=phrase.head._replace(cls="status")) if phrase.head in AFFLICTED else phrase


def _with_other_party(scope: Scope, clause: Clause, following: Clause) -> Clause:
    """ "Can't be damaged or targeted by spells", "damages or kills a Giant"."""
    by = following.find_after("by")
    if by and _is_afflicted(clause) and len(clause.back) == 1 and following.joined_by == "or":
        _warn_of_last_only(scope, by)
    is_bare = clause.verb and not (clause.back or clause.front or clause.shared)
    if not (is_bare and following.joined_by in ("or", ",") and following.subject is clause.subject):
        return clause
    is_passive = clause.find_aux("be") is not None
    party: tuple[Argument, ...] = ()
    if is_passive and following.find_aux("be"):
        party = tuple(a for a in following.back if a.nouns and a.value in ("by", "from", "except"))
    elif not is_passive and _is_done_to_another(clause):
        named = by if following.action == clause.action else None
        named = named or following.find_object(lambda phrase: kinds.is_thing(scope, phrase))
        party = (Object(None, named.nouns),) if named and _is_done_to_another(following) else ()
    if not party:
        return clause
    shared, question = replace(clause, back=party), "could go with both verbs, or only with the last"
    if not is_passive and clause.action in ("attack", "block"):
        # These make sense with nobody named.
        return scope.line.rivals.choose(party[0], question, (clause, shared), "usual")
    meant = scope.line.rivals.choose(party[0], question, (shared, clause), "decided")
    if meant is clause:
        _warn_of_last_only(scope, party[0])
    return meant


def _is_done_to_another(clause: Clause) -> bool:
    return clause.action.partition(":")[0] in _DONE_TO_ANOTHER


def _warn_of_last_only(scope: Scope, party: Argument) -> None:
    message = f"{scope.quote(party)} is read with the last verb only"
    scope.warn(party, "ambiguous", message, "write a sentence for each")


def _after(before: Clause, clause: Clause) -> Clause:
    if clause.subject is not None:
        return clause
    if clause.verb is None and not clause.aux:
        return _with_verb_of(before, clause)
    if limits := _limits_left_out(before, clause):
        clause = replace(clause, back=(*clause.back, *copied(limits, lambda phrase: phrase)))
    subject, join = before.subject, clause.joined_by
    aux = (*_shared_aux(before, clause), *clause.aux)
    is_finite = clause.aux or (clause.verb and clause.verb.form in ("s", "past"))
    # In "Your opponent must discard a card or lose 2 magic", both are theirs to do.
    is_obliged = (
        subject and subject.first.head in noun("opponent", "player") and before.find_aux("must", "may")
    )
    shares = (
        is_finite
        or (is_obliged and join in ("and", "or", ","))
        or (subject and join != "then" and not clause.stands_apart and _agrees(subject, clause))
        or (aux and before.find_aux(*_MODALS, "don't", "didn't", "not", "would"))
    )
    return replace(clause, aux=aux, subject=subject if shares else None) if shares or aux else clause


def _with_verb_of(before: Clause, clause: Clause) -> Clause:
    """ "Deal 3 damage to an enemy and 1 to its Hero"."""
    if clause.find_after("immune to") and before.action not in ("give", "gain", "have", "get"):
        return replace(clause, subject=before.subject)
    only_scales = clause.find_adverb("doubled", "tripled", "halved") or (
        clause.front and clause.front[0].value in ("boosted by", "plus")
    )
    if not before.verb or only_scales or (clause.joined_by == "but" and not _is_contrast(before, clause)):
        return clause
    names_who = clause.find_after("to") or clause.find_object(
        lambda phrase: not phrase.is_bare and phrase.head in noun() | pronoun() | TAG
    )
    return replace(
        clause,
        subject=before.subject,
        aux=tuple(word for word in before.aux if word.value in ("be", "can't")),
        verb=before.verb,
        front=(*clause.front, *copied(_limits_left_out(before, clause), lambda phrase: phrase)),
        shared=_recipient(before) if before.action == "give" and not names_who else None,
    )


def _is_contrast(before: Clause, clause: Clause) -> bool:
    """Whether what follows "but" is a second object of the verb: "takes 1 less from wood, but 1 more …"."""
    is_source = before.action in ("take", "receive") and clause.find_after("from")
    is_second_change = clause.find_object(_is_change) and (is_source or before.find_object(_is_change))
    return bool(clause.find_after("to") or is_second_change)


def _limits_left_out(before: Clause, clause: Clause) -> tuple[Argument, ...]:
    """In "takes 1 less damage from attacks, but 1 more in a Storm", the 1 more is from attacks too."""
    if before.action not in ("take", "receive", "deal") or clause.joined_by != "but":
        return ()
    is_more = clause.find_object(_is_only_a_size) and (not clause.verb or clause.action == before.action)
    if not (is_more and before.find_object(changes.is_relative)) or clause.find_after(*_LIMITS):
        return ()
    # "To an enemy" is a choice, which a copy would ask for again.
    return tuple(
        a
        for a in before.arguments
        if a.nouns and a.value in _LIMITS and (a.value != "to" or a.nouns.first.head.plural)
    )


def _is_only_a_size(phrase: Phrase) -> bool:
    """ "1 more" or "1 more damage", with no kind of its own such as "fire" or "in combat"."""
    size = NUMBER | adjective("more", "extra", "less") | noun("damage")
    is_plain = not phrase.qualifiers and all(word in size for word in (*phrase.words, phrase.head))
    return is_plain and changes.is_relative(phrase)


def _warn_if_added(scope: Scope, before: Clause, clause: Clause) -> None:
    """In "+2 Attack, but +3 during a Storm", the 3 may be meant in place of the 2."""
    is_same_damage = bool(_limits_left_out(before, clause))
    if clause.joined_by != "but" or (clause.verb and not is_same_damage) or clause.find_adverb("instead"):
        return
    old, new = before.find_object(_is_change), clause.find_object(_is_change)
    if not (old and old.nouns and new and new.nouns) or (before.find_after(*_LIMITS) and not is_same_damage):
        return
    first, second = old.nouns.first, new.nouns.first
    is_same = changes.is_just_a_change(second) or first.head.value == second.head.value
    if is_same_damage or (is_same and second.head not in PAIR and _is_loss(first) == _is_loss(second)):
        message = f"{scope.quote(new)} is read as on top of {scope.quote(old)}, and not in its place"
        wording = "a sentence for each" if is_same_damage else '"and"'
        scope.warn(new, "ambiguous", message, f"write {wording}, with only the difference")


def _is_loss(phrase: Phrase) -> bool:
    number = phrase.find(NUMBER)
    return bool(phrase.find(adjective("less")) or (number and number.form == "-"))


def _is_change(phrase: Phrase) -> bool:
    number = phrase.find(NUMBER)
    return changes.is_relative(phrase) or phrase.head in PAIR or bool(number and number.form in ("+", "-"))


def _is_afflicted(clause: Clause) -> bool:
    is_status = clause.find_object(AFFLICTED) is not None
    return clause.action in ("be", "get", "become") and is_status


def _shared_aux(before: Clause, clause: Clause) -> tuple[Word, ...]:
    """ "Is Burned and Stunned", "can't attack or be attacked"."""
    verb, join = clause.verb, clause.joined_by
    if verb and verb.form == "past" and not clause.aux and before.find_aux("be"):
        return before.aux
    is_participle = verb and (verb.form == "past" or (clause.action == "cast" and not verb.form))
    if (
        is_participle
        and not clause.aux
        and join == "or"
        and before.find_aux("have")
        and before.find_aux("not")
    ):
        # "Hasn't attacked or cast a Spell".
        return before.aux
    # "Is Stunned or attacked this turn" asks what it did, and "was Stunned or …" what was done to it.
    is_deed = (
        (clause.duration or clause.find_adverb(*_PERIODS)) and before.verb and before.verb.form != "past"
    )
    is_whole = not (clause.aux or clause.find_object(lambda phrase: not times.is_time(phrase)) or is_deed)
    if verb and verb.form == "past" and is_whole and join in ("or", ",") and _is_afflicted(before):
        # "Is Stunned or destroyed": the "is" of a status makes a passive too.
        return (*before.aux, implied("aux", "be", verb, before.verb.form if before.verb else ""))
    is_bare_passive = [(word.value, word.form) for word in clause.aux] == [("be", "")]
    if not verb or (verb.form and not is_bare_passive) or clause.find_aux(*_MODALS, "chance"):
        return ()
    is_governed = (join in ("or", ",") and before.find_aux("can't", "don't", "didn't", "would")) or (
        join == "and" and (before.find_aux("can") or (before.find_aux("may") and before.action == "attack"))
    )
    return tuple(word for word in before.aux if word.value not in ("be", "only")) if is_governed else ()


def _agrees(subject: NounList, clause: Clause) -> bool:
    """Whether "All allies gain 1 Armor and heal 2" goes on about the allies, or gives a new order."""
    head = subject.first.head
    if head.value == "you":
        return True
    is_plural = head.plural or head.value == "them" or len(subject.members) > 1
    # "Take 1 less damage from Spells" gives no order.
    is_state = clause.action in ("take", "deal") and clause.find_object(
        lambda phrase: (
            (phrase.head in noun("damage") or changes.is_just_a_change(phrase))
            and (changes.is_relative(phrase) or phrase.find(det("no")))
        )
    )
    is_order = clause.find_after("to", "from") and not is_state
    return is_plural and clause.action in _SAID_OF_THE_SUBJECT and not is_order


def _recipient(clause: Clause) -> NounList | None:
    lists = [a.nouns for a in clause.back if a.value in ("", "to", "on", "from")]
    lists += [clause.subject] * (not is_gapped(clause))
    lists += [a.nouns for a in clause.front if a.value in ("", "to", "on", "from")]
    for nouns in filter(None, lists):
        head = nouns.first.head
        if (
            head in _NAMES_THINGS
            and head not in noun("damage", "status", "effect")
            and not times.is_time(nouns.first)
        ):
            return nouns
    return None


def _with_place_of(scope: Scope, clause: Clause, following: Clause) -> Clause:
    """ "1 Gold for each Troop and 2 for each Weapon in your hand" counts both in the hand."""
    if not (is_gapped(following) and clause.back and following.arguments):
        return clause
    own, other = clause.back[-1], following.arguments[-1]
    if not (own.nouns and other.nouns and own.value == other.value and own.value in ("for each", "to")):
        return clause
    named, last = own.nouns.first, other.nouns.members[-1]
    place = coordination.place_of(last) if coordination.is_unplaced(named) else None
    place = place or (
        last.qualifier(coordination.HOW_PICKED) if coordination.is_left_to_pick(named) else None
    )
    if not (place and len(own.nouns.members) == 1):
        return clause
    question = "could go with the last noun, or with both"
    if own.value == "to" and not scope.line.rivals.choose(place, question, (False, True), "usual"):
        return clause
    qualifiers = (*named.qualifiers, copied(place, lambda p: p))
    placed = replace(named, qualifiers=qualifiers, span=Span(named.start, named.end))
    return with_argument(clause, own, with_first(own, placed))


def _with_foe_of(scope: Scope, clause: Clause, following: Clause) -> Clause:
    """In "deals 1 more and takes 1 less damage from Giants", the Giants may be meant for both verbs."""
    size, foe = clause.find_object(changes.is_relative), following.find_after("from", "to", "against")
    damage = following.find_object(noun("damage"))
    if damage and damage.nouns and (means := damage.nouns.first.qualifier(link("in"))) and means.phrase:
        foe = foe or Prepositional(implied("prep", "in", means.word), NounList((means.phrase,)))
    is_pair = following.subject is clause.subject and following.joined_by == "and"
    if not (is_pair and size and size.nouns and len(clause.back) == 1 and foe and foe.word and foe.nouns):
        return clause
    is_cut_short, suits_both = size.nouns.first.is_bare, foe.value in ("against", "in")
    if not (is_cut_short or suits_both):
        return clause
    own = "from" if clause.action == "take" else "to" if kinds.is_thing(scope, foe.nouns.first) else "with"
    turned = replace(foe, word=foe.word if foe.value == "in" else foe.word._replace(value=own))
    shared = replace(clause, back=(size, copied(turned, lambda phrase: phrase)))
    options = (shared, clause) if is_cut_short else (clause, shared)
    return scope.line.rivals.choose(foe, "could go with both verbs, or only with the last", options, "usual")


def _before(scope: Scope, clause: Clause, following: Clause) -> Clause:
    """ "Stun and Burn an enemy", "can't deal or take damage"."""
    if (
        clause.action == "inflict"
        and following.action == "deal"
        and not (clause.join or scope.discourse.mentions)
    ):
        # "Apply Hunter's Mark and deal 4 damage to an enemy".
        is_aimless = (
            len(clause.back) == 1
            and not clause.subject
            and following.joined_by == "and"
            and scope.line.heading.use == "activated"
        )
        return replace(clause, shared=_recipient(following)) if is_aimless else clause
    if clause.back and {clause.action, following.action} == {"deal", "take"}:
        return _with_foe_of(scope, clause, following)
    if clause.back or not clause.verb:
        return clause
    if {clause.action, following.action} == {"deal", "take"} and following.joined_by == "or":
        return replace(clause, back=following.back)
    is_bare = clause.action.partition(":")[0] in _TRANSITIVE and not clause.find_aux("be")
    keyword = scope.line.lexicon.keywords.get(clause.action.removeprefix("keyword:"))
    is_bare = is_bare and (keyword is None or keyword.takes_target)
    if not is_bare or following.joined_by not in ("and", ",", "or"):
        return clause
    if clause.action.startswith("status") and following.find_after("from", test=players.is_zone):
        return clause
    shared = following.shared or _recipient(following)
    return replace(clause, shared=shared if shared and kinds.is_thing(scope, shared.first) else None)
