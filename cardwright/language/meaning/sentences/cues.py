"""Finds a sentence's trigger, wherever it stands: a "when" clause, an "if" that looks ahead, or a moment."""

from cardwright.effects import expressions as ex
from cardwright.effects.steps import THIS_TURN
from cardwright.language.lexing.categories import EARLIER_TURN
from cardwright.language.lexing.words import NUMBER, Span, Word, adjective, det, noun, pronoun
from cardwright.language.meaning.amounts import measures, times
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import scoping
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Unreadable
from cardwright.language.records import record, replace
from cardwright.language.syntax.rewriting import joined, with_clause
from cardwright.language.syntax.tree import (
    Argument,
    Clause,
    Opening,
    Order,
    Part,
    Phrase,
    Subordinate,
    Trigger,
)

_STATES = ("be", "have", "control", "hold")
_FIGHTING = adjective("attacking", "blocking", "unblocked")
_UNDOING = ("destroy", "die", "sacrifice", "discard", "return", "banish")
_SENDING = ("recycle", "shuffle", "put")


@record
class Cue:
    """A trigger as written, and the parts that answer it."""

    start: int
    end: int
    clauses: tuple[Clause, ...]
    """Of a moment, the clause that it stood in."""
    body: Parts
    word: Word | None = None
    moment: Argument | None = None
    events: tuple[ex.Event, ...] = ()
    """Set by a rewording that has moved all of the clauses into the body."""
    is_whole_attack: bool = False
    """It comes once for all of a turn's attackers."""
    keyword: str | None = None
    """The label that stands for it."""

    def words(self) -> set[str]:
        """Those that say which time is meant, or how often."""
        phrases = self.moment.nouns.first.phrases() if self.moment and self.moment.nouns else ()
        opening = self.moment.value if self.moment else self.word.value if self.word else ""
        return {opening, *(word.value for phrase in phrases for word in phrase.modifiers())}

    @property
    def repeats(self) -> bool:
        return self.moment is not None and not self.words().isdisjoint(("each", "for each"))

    def asking(self, test: Part) -> "Cue":
        """With one more condition on all that answers it."""
        return replace(self, body=(test, *self.body))


def is_future(part: Part) -> bool:
    """ "If it would die" and "if it dies this turn" are triggers, and not conditions."""
    clause = part.clause
    if scoping.test_word(part) != "if" or clause.verb is None:
        return False
    if clause.action == "cast" and not clause.verb.form and not clause.aux:
        # "If you cast a spell this turn" looks back.
        return False
    is_present = clause.verb.form != "past" or any(w.value == "be" and w.form != "past" for w in clause.aux)
    happens = clause.action not in _STATES and not clause.find_aux("have", "did", "didn't", "don't", "not")
    return bool(clause.find_aux("would") or (is_present and happens and clause.duration))


def _is_event(part: Part) -> bool:
    """ "If this Troop dies", with no instruction before it, is a trigger."""
    clause = part.clause
    is_hedged = clause.find_aux("have", "did", "didn't", "don't", "not", "can", "can't")
    if scoping.test_word(part) != "if" or clause.verb is None or is_hedged:
        return False
    is_hit = clause.action == "damage" and clause.find_after("by") is not None and not clause.duration
    if clause.find_aux("be") or (is_hit and clause.subject is None):
        happens = is_hit or clause.action in ("destroy", "attack", "heal", "play", "target")
        return happens and all(word.form != "past" for word in clause.aux)
    if any(argument.word in EARLIER_TURN for argument in clause.back):
        return False
    if clause.action == "cast" and not clause.verb.form and clause.duration:
        return False
    return clause.verb.form in ("", "s") and clause.action not in _STATES


def _is_fight(scope: Scope, part: Part) -> bool:
    """ "If it is blocked" is a state, unless what follows has to happen at some moment."""
    clause = part.clause
    is_state = clause.action == "be" and "attacking" not in scope.dialect.lacks
    is_state = is_state and bool(
        clause.find_object(_FIGHTING) or any(a.value == "blocking" for a in clause.back)
    )
    is_blocked = clause.action == "block" and clause.find_aux("be")
    if scoping.test_word(part) != "if" or not (is_state or is_blocked):
        return False
    is_present = all(word.form != "past" for word in clause.aux) and not any(
        p.clause.moment for p in scope.sentence
    )
    is_only_cue = is_present and not scope.events and not any(isinstance(p, Trigger) for p in scope.sentence)
    if not is_only_cue or (is_state and clause.verb and clause.verb.form == "past"):
        return False
    # A turn's supply comes when nobody is in combat, so a change to that would do nothing.
    is_supply = any(isinstance(p, Order) and _changes_supply(scope, p.clause) for p in scope.sentence)
    return scope.line.rivals.choose(
        part, "could be a state or a moment", (is_supply, not is_supply), "decided"
    )


def _changes_supply(scope: Scope, clause: Clause) -> bool:
    supply = clause.find_object(lambda p: measures.resource_named(scope, p) in scope.dialect.resources)
    return supply is not None and clause.action not in ("cost", "pay", "spend", "keep", "carry over")


def own_trigger_at(parts: Parts, delaying: Scope | None = None) -> int | None:
    """Where a last order with its own trigger starts: "…, then dies at the end of the turn".

    `delaying` is the scope, where the orders are carried out at once unless that trigger puts them off.
    """
    orders = [at for at, part in enumerate(parts) if isinstance(part, Order)]
    if len(orders) < 2 or orders[0] != 0:
        return None
    at, before, last = orders[-1], parts[orders[-2]].clause, parts[orders[-1]].clause
    if not (last.moment or any(isinstance(later, Trigger) for later in parts[at + 1 :])):
        return None
    is_sent_away = last.action in (*_UNDOING, *_SENDING) and (
        last.find_object(pronoun("it", "them")) or last.find_aux("be")
    )
    undoes = is_sent_away or (last.action in _UNDOING and last.subject)
    is_held = before.action in ("get", "have") and last.action not in ("get", "have", "gain")
    is_rule = before.find_after("immune to") or before.find_aux("can't", "can")
    is_held = is_held or bool(is_rule and last.action in ("heal", "take", "deal") and not last.aux)
    if last.joined_by not in ("and", "then", "but", ","):
        return None
    is_now = any(parts[order].clause.find_adverb("now", "immediately") for order in orders[:-1])
    if last.joined_by == "but" or before.duration or undoes or is_held or is_now:
        return at
    is_one_deed = (before.shared and not before.back) or last.verb is None or last.verb.start < last.start
    if delaying is None or is_one_deed or before.moment or (last.moment and not _closing_delay(last)):
        return None
    is_set_off = last.joined_by == "then" or (len(orders) == 2 and last.join and last.join.form)
    takes_back = before.action in ("gain", "get", "give") and last.action in ("lose", "remove")
    return delaying.line.rivals.choose(
        last.moment or parts[-1],
        "could put off the whole sentence, or only its last instruction",
        (at, None) if is_set_off or takes_back else (None, at),
        "usual",
    )


def _closing_delay(clause: Clause) -> Argument | None:
    """A moment after the verb. "Each turn" puts nothing off."""
    moment = clause.moment if clause.moment in clause.back else None
    return None if moment and moment.nouns and times.is_period(moment.nouns.first) else moment


def undelayed_at(scope: Scope, parts: Parts) -> int | None:
    """Where what is done at once starts, in "Gain 1 Gold at the end of the turn and draw a card"."""
    if not (scope.states == "never" and len(parts) > 1 and (moment := _closing_delay(parts[0].clause))):
        return None
    then = parts[1].clause
    is_own_deed = then.verb and then.verb.start >= then.start and then.joined_by == "and"
    if not (isinstance(parts[0], Order) and isinstance(parts[1], Order) and is_own_deed):
        return None
    question = "could put off the whole sentence, or only the instruction before it"
    return scope.line.rivals.choose(moment, question, (None, 1), "usual")


def find(scope: Scope, parts: Parts) -> tuple[Scope, Parts, Cue | None]:
    """An "each turn" that is no trigger is moved from the parts into the scope."""
    for at, part in enumerate(parts):
        opens = not any(isinstance(earlier, Order) for earlier in parts[:at])
        if not (opens or all(isinstance(later, Subordinate) for later in parts[at + 1 :])):
            continue
        rest, clause = (*parts[:at], *parts[at + 1 :]), part.clause
        if isinstance(part, Subordinate) and (
            isinstance(part, Trigger)
            or is_future(part)
            or (scope.states != "never" and not scope.steps and (_is_event(part) or _is_fight(scope, part)))
        ):
            return scope, parts, Cue(part.start, part.end, part.clauses, _set_off(rest, part), part.word)
        may_hold_one = isinstance(part, Opening | Order) or (opens and scoping.test_word(part) == "if")
        if not (may_hold_one and (moment := clause.moment)):
            continue
        host = with_clause(part, clause.without(moment))
        hosted = (*parts[:at], host, *parts[at + 1 :])
        if periodic := _periodic(scope, hosted[at:], moment):
            return find(periodic, hosted)
        body = rest if isinstance(part, Opening) and not host.clause.arguments else hosted
        return (
            scope,
            parts,
            Cue(moment.start, moment.end, (host.clause,), _set_off(body, moment), moment=moment),
        )
    return scope, parts, None


def _set_off(body: Parts, trigger: Part | Argument) -> Parts:
    """The body, less the commas that set it off from its trigger."""
    if not body:
        return body
    body = scoping.following(body, Span(trigger.start, trigger.end))
    after = next((part for part in body if part.start > trigger.end and part.joined_by == ","), None)
    return tuple(joined(part) if part is after else part for part in body)


def _is_income(scope: Scope, clause: Clause) -> bool:
    """ "Generates 1 less magic each round" is a lasting state, and no trigger."""
    supply = clause.find_object(
        lambda phrase: measures.resource_named(scope, phrase) in scope.dialect.resources
    )
    is_change = (
        supply and supply.nouns and supply.nouns.first.find(adjective("more", "less", "extra") | det("no"))
    )
    # A Skill that says "each round" is a triggered one.
    heading, is_timed = scope.line.heading, scope.duration or scope.events or clause.duration
    is_trigger = heading.use == "either" and heading.duration == THIS_TURN and not is_timed
    return bool((is_change and not is_trigger) or (supply and clause.find_after("instead of")))


def _is_most_damage(phrase: Phrase) -> bool:
    number = phrase.find(NUMBER)
    return phrase.head in noun("damage") and number is not None and number.form in ("<=", ">")


def _periodic(scope: Scope, parts: Parts, moment: Argument) -> Scope | None:
    """The "each turn" of "must attack each turn" or "the first Spell each turn" is no trigger."""
    clause = parts[0].clause
    if moment.nouns is None or not times.is_period(moment.nouns.first):
        return None
    most = clause.find_object(_is_most_damage)
    is_taken = clause.action in ("take", "receive") or (clause.action == "deal" and clause.find_aux("be"))
    if most and not (is_taken and moment.nouns.first.head in noun("turn")):
        message = "only one hit can be limited, or what a unit takes in a turn"
        raise Unreadable(most, message, 'write "at a time"')
    lists = filter(None, (clause.subject, *(argument.nouns for argument in clause.arguments)))
    is_first = any(nouns.first.find(adjective("first")) for nouns in lists)
    is_rule, is_income = most or clause.find_aux("must", "can", "can't"), _is_income(scope, clause)
    is_counted = is_first or bool(
        is_rule and clause.action in ("cast", "play") and clause.find_object(lambda p: p.find(NUMBER))
    )
    if not isinstance(parts[0], Order) or not (is_first or is_rule or is_income):
        return None
    if (
        scope.states == "never"
        and is_rule
        and not (scope.duration or any(part.clause.duration for part in parts))
    ):
        raise Unreadable(moment, "this doesn't say for how many turns", 'write "permanently"')
    period = moment.nouns.one().only(det("each"))
    return replace(scope, period=period.value if is_counted or is_rule else None, is_income=is_income)


def timed(cue: Cue) -> Clause | None:
    """The clause whose duration is the trigger's own: "Until your next turn, whenever …"."""
    openings = [part.clause for part in cue.body if isinstance(part, Opening) and part.start < cue.start]
    # Damage and healing have no duration of their own: "It takes 1 damage each turn for 3 turns".
    is_instant = cue.clauses[0].action in ("take", "deal", "heal", "draw", "discard")
    own = () if cue.moment and not (is_instant and cue.repeats) else cue.clauses
    return next((clause for clause in (*own, *openings) if clause.duration), None)
