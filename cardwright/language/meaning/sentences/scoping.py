"""How far each construction reaches: the first statement of some parts, and the parts after it."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.language.lexing.words import NUMBER, PAIR, Span, adjective, det, link, noun, pronoun, stat
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import statements as s
from cardwright.language.meaning.sentences.ellipsis import Amendment
from cardwright.language.meaning.sentences.statements import Parts, Statement
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import joined, with_clause
from cardwright.language.syntax.tree import (
    Block,
    Clause,
    Condition,
    Opening,
    Order,
    Part,
    Phrase,
    Result,
    Subordinate,
)

TESTS = ("if", "unless", "while")
PLAYER = pronoun("you") | noun("opponent", "player", "owner")
_PAYMENTS = ("spend", "discard", "recycle", "sacrifice", "take", "lose", "destroy")


def test_word(part: Part | None) -> str:
    """Its "if", "unless" or "while"."""
    return part.word.value if isinstance(part, Condition) and part.word.value in TESTS else ""


def following(body: Parts, opening: Span | Part) -> Parts:
    """Take the comma after a trigger or a condition, but not the "to" of "when you pay to draw"."""
    first = body[0]
    is_set_off = first.start < opening.start or first.joined_by in (",", ":", "then", "\u2022")
    return (joined(first), *body[1:]) if is_set_off else body


def first_statement(scope: Scope, parts: Parts) -> tuple[Statement, Parts]:
    head = parts[0]
    if isinstance(head, Order) and not head.clause.find_adverb("otherwise"):
        return first_orders(scope, parts)
    end = _end_of_body(parts)
    body = (joined(head), *parts[1:end]) if isinstance(head, Order) else parts[1:end]
    if not body:
        raise Unreadable(head, f"{scope.quote(head)} doesn't say what happens")
    return s.Led(head, following(body, head)), parts[end:]


def _index(parts: Parts, stops: Callable[[int, Part], object]) -> int:
    """Of the first part after the head at which something stops."""
    return next((at for at in range(1, len(parts)) if stops(at, parts[at])), len(parts))


def _opens_rest(parts: Parts, at: int) -> bool:
    """Whether a condition in mid-sentence opens the words after it, and does not close those before."""
    return bool(parts[at].joined_by) and at + 1 < len(parts) and parts[at + 1].joined_by == ","


def _end_of_body(parts: Parts) -> int:
    """An opening condition governs the rest of its sentence, up to the next one that stands beside it."""

    def stands_beside(at: int, part: Part) -> bool:
        opens = (
            isinstance(part, Result)
            or part.clause.find_adverb("otherwise", "if so")
            or (isinstance(part, Subordinate) and _opens_rest(parts, at))
            or (part.joined_by == "\u2022" and isinstance(parts[0], Result))
        )
        is_complete = isinstance(parts[at - 1], Order | Subordinate)
        return bool(opens) and is_complete and any(isinstance(earlier, Order) for earlier in parts[1:at])

    return len(parts) if isinstance(parts[0], Opening) else _index(parts, stands_beside)


def first_orders(scope: Scope, parts: Parts) -> tuple[Statement, Parts]:
    head, clause = parts[0], parts[0].clause
    if _opens_a_menu(parts):
        return s.Menu(head, _listed_options(parts[1:])), ()
    # Of "its attacks", each has its own chance, once they are read as a trigger.
    doer = clause.subject.first.head if clause.subject else None
    if clause.find_aux("chance") and not (doer and doer.plural and doer in stat("attack")):
        return _by_chance(parts)
    if clause.action == "repeat":
        test = parts[1] if len(parts) > 1 else None
        if isinstance(test, Condition) and test_word(test) and not _opens_rest(parts, 1):
            return s.Guarded((joined(head),), test), parts[2:]
        has_body = len(parts) > 1 and parts[1].joined_by == ":"
        return (
            (s.Repeated(head, (joined(parts[1]), *parts[2:])), ())
            if has_body
            else (s.Repeated(head, ()), parts[1:])
        )
    if _is_offer(clause):
        return _offered(parts)
    run = _list_length(scope, parts) or _run_length(parts)
    after = parts[run] if run < len(parts) else None
    if after is None:
        return s.Run(parts), ()
    if _is_alternative(after):
        end = _end_of_alternatives(scope, parts)
        return s.Alternatives(_options(parts[:end], "or")), parts[end:]
    if not isinstance(after, Result) and (after.joined_by in ("to", ":") or _is_paid_for(clause, after)):
        return s.Priced(parts[:run], (joined(after), *parts[run + 1 :])), ()
    if isinstance(after, Condition) and test_word(after) and not _opens_rest(parts, run):
        return s.Guarded((joined(head), *parts[1:run]), after), parts[run + 1 :]
    return s.Run(parts[:run]), parts[run:]


def _governed(parts: Parts, rest: Clause) -> Parts:
    """What follows "may" or "25% chance to", which can be a block."""
    if rest.verb is None and len(parts) > 1 and isinstance(parts[1], Block):
        rest.only(rest.subject if rest.subject and rest.subject.first.head in PLAYER else None)
        block = parts[1].clause
        return (with_clause(parts[1], replace(block, subject=rest.subject)), *parts[2:])
    return (with_clause(parts[0], rest), *parts[1:])


def _by_chance(parts: Parts) -> tuple[Statement, Parts]:
    clause = parts[0].clause
    chance = clause.find_aux("chance")
    assert chance is not None
    if clause.subject and (clause.subject.first.head.plural or clause.subject.first.find(det("each"))):
        message = "this doesn't say whether each one has its own chance"
        raise Unreadable(chance, message, 'start with "For each enemy,"')
    end = _index(
        parts,
        lambda _, p: (
            p.joined_by == "then" or p.clause.find_aux("chance") or p.clause.find_adverb("otherwise")
        ),
    )
    body = _governed((joined(parts[0]), *parts[1:end]), clause.without(chance))
    if isinstance(last := body[-1], Condition) and last.word.value == "if":
        return s.Guarded(body[:-1], last, chance), parts[end:]
    return s.ByChance(chance, body), parts[end:]


def _is_offer(clause: Clause) -> bool:
    """ "May" offers a choice, but of attacking, blocking or being equipped it allows."""
    if not clause.find_aux("may", "can"):
        return False
    subject = clause.subject.first if clause.subject else None
    by_player = subject is not None and subject.head in PLAYER
    is_permission = (
        (clause.action in ("attack", "block") and not by_player and not clause.find_adverb("again"))
        or (clause.action == "equip" and clause.find_aux("be"))
        or clause.find_adverb("when played")
        or (not by_player and clause.action in ("cast", "activate") and clause.find_adverb("immediately"))
        or (subject and subject.find(det("no")))
    )
    return not is_permission and bool(clause.find_aux("may") or (by_player and not clause.find_aux("only")))


def _offered(parts: Parts) -> tuple[Statement, Parts]:
    def stops(at: int, part: Part) -> object:
        opens = not isinstance(part, Order) and _opens_rest(parts, at)
        return opens or part.clause.find_adverb("otherwise") or part.clause.find_aux("may")

    end, clause = _index(parts, stops), parts[0].clause
    return s.Offered(_governed(parts[:end], clause.without(clause.find_aux("may", "can")))), parts[end:]


def _opens_a_menu(parts: Parts) -> bool:
    clause = parts[0].clause
    if clause.action != "choose" or len(parts) < 2 or parts[1].joined_by not in (":", "\u2022"):
        return False
    one = clause.find_object(
        lambda p: p.head in NUMBER and p.head.number in (1, 2) and not p.head.form and not p.qualifier(link())
    )
    return bool(one or (clause.subject and not clause.find_object()))


def _listed_options(parts: Parts) -> tuple[Parts, ...]:
    marks = {mark for part in parts[1:] if (join := part.clause.join) for mark in (join.value, join.form)}
    return _options(parts, next((mark for mark in ("\u2022", ";") if mark in marks), "or"))


def _options(parts: Parts, mark: str) -> tuple[Parts, ...]:
    """Each option starts afresh: nothing joins it to the one before."""
    is_list = mark == "or" and not any(part.joined_by == "and" for part in parts[1:])
    options: list[list[Part]] = []
    for at, part in enumerate(parts):
        join = part.clause.join
        is_next = (
            is_list and isinstance(parts[at - 1], Order) and isinstance(part, Order) and part.joined_by == ","
        )
        if at and not (is_next or (join and mark in (join.value, join.form))):
            options[-1].append(part)
        else:
            clause = replace(part.clause.without(part.clause.find_adverb("either")), join=None)
            options.append([with_clause(joined(part), clause)])
    return tuple(map(tuple, options))


def _is_alternative(part: Part) -> bool:
    is_order = isinstance(part, Order) and not isinstance(part, Amendment)
    return is_order and part.joined_by == "or" and not part.clause.find_aux("can't", "don't")


def _shares_onward(part: Part) -> bool:
    return part.clause.shared is not None and not part.clause.arguments


def _end_of_alternatives(scope: Scope, parts: Parts) -> int:
    """In "A or B and C", C may be part of the second option, or come after either."""
    end = _index(parts, lambda _, part: part.joined_by == "then" or not isinstance(part, Order))
    last = max(at for at in range(end) if _is_alternative(parts[at]))
    tail = next(
        (
            at
            for at in range(last + 1, end)
            if parts[at].joined_by == "and" and not _shares_onward(parts[at - 1])
        ),
        None,
    )
    if tail is None or any(part.joined_by == "and" for part in parts[1:last]):
        return end
    joins = [parts[at].clause.join for at in (last, tail)]
    or_has_comma, and_has_comma = (bool(join and join.form) for join in joins)
    if _shares_onward(parts[last - 1]):
        return tail
    if or_has_comma or _leans_on_last(parts[tail].clause):
        return end
    if and_has_comma:
        return tail
    question = "could go with the last option, or with either"
    return scope.line.rivals.choose(
        Span(parts[tail].start, parts[end - 1].end), question, (end, tail), "usual"
    )


def _leans_on_last(clause: Clause) -> bool:
    lists = filter(None, (clause.subject, *(argument.nouns for argument in clause.arguments)))
    pointing = pronoun("it", "them", "he", "that much") | det("its", "their", "that", "that much")
    has_pronoun = any(
        p.head in pointing or p.find(pointing) for nouns in lists for p in nouns.first.phrases()
    )
    return has_pronoun or clause.verb is None or clause.verb.start < clause.start


def _is_paid_for(clause: Clause, after: Part) -> bool:
    """ "Spend 2 Gold and draw a card" is a price too."""
    pays = clause.action == "spend" or (clause.action == "remove" and clause.find_object(noun("marker")))
    return (
        bool(pays)
        and isinstance(after, Order)
        and after.joined_by in ("and", "then")
        and after.clause.action != "spend"
    )


def _opens_options(part: Part) -> bool:
    """With "either", or with the "randomly" of "randomly Burn, Web or Stun it"."""
    clause = part.clause
    return bool(
        clause.find_adverb("either") or (clause.shared and clause.find_adverb("randomly") in clause.front)
    )


def _list_length(scope: Scope, parts: Parts) -> int:
    """How many orders stand together before an "or" or a price, if any do."""
    is_either = _opens_options(parts[0])
    if not is_either and parts[0].joined_by in ("and", "then", "but"):
        return 0
    at = _index(
        parts,
        lambda _, p: not isinstance(p, Order) or p.joined_by not in ("and", ",") or _opens_options(p),
    )
    if at == len(parts) or not isinstance(after := parts[at], Order):
        return 0
    if any(part.clause.find_aux("may", "chance") for part in parts[1:at]):
        return 0
    if _is_alternative(after):
        return at if is_either or _is_one_option(scope, parts[:at], after) else 0
    is_price = after.joined_by == "to" and all(part.clause.action in _PAYMENTS for part in parts[:at])
    return at if is_price or after.joined_by == ":" else 0


def _is_one_option(scope: Scope, first: Parts, second: Part) -> bool:
    """In "A and B or C", A may be part of the first option, or come before either."""
    last, join = first[-1], second.clause.join
    if len(first) == 1 or last.joined_by != "and" or _shares_onward(first[-2]) or (join and join.form):
        return True
    if _shares_onward(last):
        return False
    question = "could stand against all that comes before it, or just the last order"
    return scope.line.rivals.choose(second, question, (True, False), "usual")


def _run_length(parts: Parts) -> int:
    """How many orders act as one: those that share an object, a "can't" or a "while"."""
    at = _index(parts, lambda at, part: not _goes_on(parts[at - 1].clause, part))
    first = parts[0].clause

    def is_apart(index: int, part: Part) -> bool:
        has_comma = part.clause.join and part.clause.join.form
        is_shared = isinstance(part, Order) and part.clause.subject is first.subject and not has_comma
        is_shared = is_shared and not part.clause.find_object(_is_further_bonus)
        return index >= at and not (is_shared and part.joined_by == "and" and not first.duration)

    # In "gets +1/+1 and can't be blocked while …", both states hold for that long.
    end = _index(parts, is_apart)
    return end if end < len(parts) and test_word(parts[end]) == "while" and not parts[end].joined_by else at


def _is_further_bonus(phrase: Phrase) -> bool:
    return phrase.head in PAIR and phrase.find(adjective("extra") | det("another")) is not None


def _goes_on(before: Clause, part: Part) -> bool:
    # In "can't attack or block unless …", the condition is of both.
    is_barred = all(clause.find_aux("can't", "don't") for clause in (before, part.clause))
    if (
        is_barred
        and part.joined_by in ("or", ",")
        and isinstance(part, Order)
        and part.clause.subject is before.subject
    ):
        return True
    return bool(before.shared) and not before.back and part.joined_by != "or" and isinstance(part, Order)
