"""Reads a trigger's events, and makes them what its pronouns and "that much" refer to."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import adjective, det, noun, predet
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.events import moments
from cardwright.language.meaning.events.reading import events_of
from cardwright.language.meaning.keywords import labels
from cardwright.language.meaning.nouns import anaphora
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import cataphora, cue_conditions
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, implied, with_clause, with_first
from cardwright.language.syntax.tree import Clause, Order, Phrase, Qualifier

_AFTER_ATTACKING = ("unblocked", "block", "death", "damage")


def read(scope: Scope, cue: Cue) -> tuple[Scope, Cue, bool]:
    """The scope for the body, the cue in plain order, and whether only the next event is meant."""
    cue = on_their_own_turn(scope, cue)
    if cue.moment:
        if (player := cue.clauses[0].subject) and player.first.head in noun("opponent"):
            # "Your opponent loses 1 magic at the start of their next turn".
            scope.discourse.last_player = "opponent"
        if (verb := cue.clauses[0].verb) and verb.form == "s" and not player and scope.this.kind == "unit":
            # "Returns to your hand at the end of the turn if it is damaged".
            scope.discourse.mention(scope.this, -1)
        event, which = moments.moment_event(scope, cue.moment)
        if event.kind in ("attack", "death") and cue.clauses[0].subject:
            cataphora.shares_subject(scope, cue.clauses[0], cue)
        return _answering(scope, cue, (event,), False), cue, which == "next"
    if labelled := labels.trigger(scope, cue):
        scope, cue = labelled
        return _answering(scope, cue, cue.events, scope.would), cue, False
    cue = cataphora.resolved(scope, _first_time(scope, cue))
    is_next = "next time" in cue.words()
    for reword in scope.dialect.cue_rewordings:
        if (cue := reword(scope, cue)).events:
            scope.discourse.mention(scope.me(cue), -1)
            return _answering(scope, cue, cue.events, False), cue, is_next
    mentions = scope.discourse.mentions
    earlier, events = len(mentions), _events(scope, cue.clauses)
    if cue.word and cue.word.form == "after":
        events = tuple(replace(event, after=True) for event in events)
    for check in scope.dialect.cue_checks:
        check(scope, cue, events)
    would = any(clause.find_aux("would") for clause in cue.clauses) or _is_replaced(cue, events)
    scope = _answering(scope, cue, events, would)
    _count_apart(scope, cue)
    _mention_participants(scope, cue.clauses[0])
    if cue.body and cue.start > cue.body[0].start:
        mentions[earlier:] = [replace(m, position=-1) if m.things.is_self else m for m in mentions[earlier:]]
    return scope, cue, is_next


def on_their_own_turn(scope: Scope, cue: Cue) -> Cue:
    """ "Each player draws a card each turn" or "… at the end of their turn" is on each one's own turn."""
    moment = cue.moment
    main = next((part.clause for part in cue.body if isinstance(part, Order)), None)
    if not (moment and moment.nouns and times.is_time(moment.nouns.first) and main and main.subject):
        return cue
    subject = main.subject
    who = subject.first.owner or subject.first
    every = who.find(det("each", "both", "all"))
    is_each = who.head in noun("player") and (every or who.head.plural)
    edge, period = times.edge_and_period(moment.nouns.first)
    phase = scope.line.heading.untriggered
    is_supply = main.action == "draw" or (
        main.action == "lose" and main.find_object(lambda p: p.head.value in scope.dialect.resources)
    )
    is_upkeep = is_supply and not (edge or period.owner or (phase and phase.kind != "directions"))
    word = period.find(det("each") if is_upkeep and not period.find(det("their")) else det("their"))
    if not (word and (is_each or (word in det("each") and who.head in noun("opponent")))):
        return cue
    if len(subject.members) > 1 or len(moment.nouns.members) > 1 or period.find(adjective("next")):
        return cue
    whose = Phrase(who.only(every), (implied("det", "each", who),)) if is_each else who
    turn = replace(period.without(word if is_each else None, adjective("allied")), owner=whose)
    if edge:
        turn = replace(moment.nouns.first, qualifiers=(Qualifier(implied("link", "of", turn), turn),))
    else:
        of = Qualifier(implied("link", "of", turn), turn)
        turn = Phrase(implied("noun", "start", turn), qualifiers=(of,))
    cue = replace(cue, moment=with_first(moment, turn))
    if not is_each:
        return cue
    one = Phrase(who.head._replace(form=""), (implied("det", "that", who),))
    named = as_list(one if who is subject.first else replace(subject.first, owner=one))
    body = (
        with_clause(part, replace(part.clause, subject=named)) if part.clause.subject is subject else part
        for part in cue.body
    )
    return replace(cue, body=tuple(body))


def _answering(scope: Scope, cue: Cue, events: tuple[ex.Event, ...], would: bool) -> Scope:
    """The sentence keeps only the parts that the body has from it, as they now stand."""
    starts = {part.start for part in scope.sentence}
    sentence = tuple(
        part for part in cue.body if part.start in starts and not cue.start <= part.start < cue.end
    )
    return replace(scope, events=events, would=would, sentence=sentence)


def _first_time(scope: Scope, cue: Cue) -> Cue:
    """ "The first time each turn", "when … for the first time"."""
    last, opening = cue.clauses[-1], cue.words()
    again = last.find_adverb("first time") if opening & {"when", "whenever"} else None
    if not (again or "first time" in opening):
        return cue
    each = last.moment or last.find_object(
        lambda phrase: phrase.head in noun("game") and phrase.find(det("each"))
    )
    if each and each.nouns and (times.is_period(each.nouns.first) or each.nouns.first.head in noun("game")):
        period = each.nouns.one().only(det("each")).value
    else:
        each, period = None, "turn" if last.find_after("on", "during", test=noun("turn")) else "match"
    scope.findings.first_time = times.limit_of(1, period)
    return cue_conditions.with_last(cue, last.without(again, each))


def _count_apart(scope: Scope, cue: Cue) -> None:
    """In "the first time each enemy attacks", every enemy has a first time of its own."""
    limit, referents = scope.findings.first_time, scope.discourse.referents
    lists = [n for clause in cue.clauses for n in (clause.subject, *(a.nouns for a in clause.arguments)) if n]
    for nouns in lists if limit else ():
        if not (each := nouns.first.find(det("each") | predet("each"))) or times.is_time(nouns.first):
            continue
        watched = referents[nouns].selector if nouns in referents else None
        roles = [
            r
            for r in anaphora.ROLES
            if watched and all(getattr(event, r) == watched for event in scope.events)
        ]
        if limit and roles:
            is_done_to = nouns is not cue.clauses[0].subject or cue.clauses[0].find_aux("be")
            scope.findings.first_time = replace(limit, each=roles[-1 if is_done_to else 0])
        else:
            message = f"this is read as one first time in all, and not as one for {scope.quote(nouns)}"
            scope.warn(each, "ambiguous", message, 'write "a", or a sentence for each')


def _events(scope: Scope, clauses: tuple[Clause, ...]) -> tuple[ex.Event, ...]:
    found: list[ex.Event] = []
    for at, clause in enumerate(clauses):
        if clause.subject and (every := clause.subject.first.find(det("all", "both"))):
            raise Unreadable(every, "a trigger watches one unit at a time", 'write "an ally" or "an enemy"')
        more = events_of(scope, clause.without(clause.find_aux("would")))
        if at and clause.joined_by != "or":
            # "Attacks and isn't blocked" is one event: the second implies the first.
            is_attack = [(event.kind, event.target) for event in found] == [("attack", None)]
            if not (is_attack and all(event.kind in _AFTER_ATTACKING for event in more)):
                message = 'two events can\'t happen at once: join them with "or", or start this one with "if"'
                raise Unreadable(clause, message)
            more = [replace(e, causes=("attack",)) if e.kind in ("death", "damage") else e for e in more]
            found = []
        found += more
    return tuple(found)


def _is_replaced(cue: Cue, events: tuple[ex.Event, ...]) -> bool:
    """ "When this Troop is destroyed, return it to your hand instead" means "would be"."""
    says_instead = (
        len(cue.body) == 1 and isinstance(cue.body[0], Order) and cue.body[0].clause.find_adverb("instead")
    )
    return bool(says_instead) and all(event.kind in ("death", "damage") for event in events)


def _mention_participants(scope: Scope, clause: Clause) -> None:
    """In the body, "it" is the one unit in the event, and not all that the trigger watches."""
    discourse = scope.discourse
    for role in anaphora.ROLES:
        found, patterns = anaphora.participant(scope, role), [getattr(event, role) for event in scope.events]
        if not found or found.is_self or isinstance(found.selector, ex.Ref) or not all(patterns):
            continue
        # A Troop that "moves to the Front-Line" has that added to its own words in some of the events.
        if named := next(
            (things for things in discourse.referents.values() if things.selector in patterns), None
        ):
            discourse.mentions[:] = [m for m in discourse.mentions if m.things.selector != named.selector]
            position = min(clause.start, (clause.subject or clause).start)
            discourse.mention(replace(found, nouns=named.nouns, side=named.side), position)
