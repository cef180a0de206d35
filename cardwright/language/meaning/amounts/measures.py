"""Phrases that stand for a number: "its Attack", "your Gold Counters", "the number of Elves"."""

from __future__ import annotations

from dataclasses import replace
from typing import cast, get_args

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.counters import PLAYERS_OWN, counter_stat
from cardwright.effects.walk import walk
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Word, adjective, det, link, noun, post, predet, pronoun
from cardwright.language.meaning.amounts import derived, hindsight, numbers, outcomes
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Things, Want
from cardwright.language.meaning.nouns import (
    anaphora,
    asides,
    batches,
    filters,
    kinds,
    owners,
    players,
    targets,
)
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase, Qualifier, Relative

NUMBER_OF = predet("number of")
_CURRENT = adjective("current") | post("remaining")
_TALLIED: dict[str, ex.EventKind] = {
    "die": "death",
    "destroy": "death",
    "play": "play",
    "summon": "summon",
    "enter": "enter",
    "leave": "leave",
    "draw": "draw",
    "pool": "pool",
    "discard": "discard",
}


def stat_named(scope: Scope, phrase: Phrase) -> tuple[str | None, Phrase]:
    """The stat that a phrase's noun names. The rest says whose it is."""
    head = phrase.head
    if head in w.stat():
        phrase = phrase.without(_CURRENT) if phrase.find(_CURRENT) else phrase
        return _part_of_life(phrase) if head.value == scope.dialect.life else (head.value, phrase)
    if head in noun("gem") and not phrase.find(w.COLOR):
        holder = phrase.qualifier(link("attached to", "on"))
        is_its = holder and holder.phrase and holder.phrase.head in pronoun("it", "he", "them")
        if is_its and holder and holder.phrase:
            holder.phrase.only()
        return "gems", phrase.without(post("attached"), w.participle("attach"), holder if is_its else None)
    if head in noun("status", "effect") and scope.line.lexicon.polarity:
        # No unit has a status twice.
        polarity, phrase = (
            phrase.find(adjective("negative", "positive")),
            phrase.without(adjective("different")),
        )
        return (f"{polarity.value} statuses", phrase.without(polarity)) if polarity else ("statuses", phrase)
    if head in noun("marker", "counter") or is_own_counter(phrase):
        return counter_stat(head.value if head in w.COUNTER else None), phrase
    return "damage" if head in noun("damage") and not phrase.qualifier(w.done()) else None, phrase


def _part_of_life(phrase: Phrase) -> tuple[str, Phrase]:
    if lacking := phrase.qualifier(post("it lacks")):
        has = Qualifier(lacking.word._replace(value="it has"))
        return "damage", replace(
            phrase, qualifiers=tuple(has if q is lacking else q for q in phrase.qualifiers)
        )
    if word := phrase.find(adjective("maximum", "missing")):
        return "maximum" if word.value == "maximum" else "damage", phrase.without(word)
    return phrase.head.value, phrase


def is_own_counter(phrase: Phrase) -> bool:
    """One of a project's own, which a unit can hold as well as a player."""
    return phrase.head in w.COUNTER and phrase.head.value not in PLAYERS_OWN


def is_held_counter(scope: Scope, phrase: Phrase) -> bool:
    """Whether a phrase says itself that its counters are on a card: "on it", "its", "this Troop's"."""
    if not is_own_counter(phrase):
        return False
    owner = phrase.owner or phrase.linked(link("of"))
    is_owned = owner and kinds.is_thing(scope, owner) and not stands_for_a_player(scope, owner)
    return bool(is_owned or phrase.find(link("on") | det("its", "my") | post("it has", "in play")))


def stands_for_a_player(scope: Scope, phrase: Phrase) -> bool:
    """ "The enemy" does, unless an enemy has been named."""
    is_the_enemy = phrase.head in noun("enemy") and phrase.find(det("the")) and len(phrase.words) == 1
    if is_the_enemy and not phrase.qualifiers:
        return not scope.discourse.named("unit", "opponent")
    return players.is_player(scope, phrase) or phrase.head in noun("team")


def resource_named(scope: Scope, phrase: Phrase) -> str | None:
    head = phrase.head
    return head.value if head in w.COUNTER or head.value in scope.dialect.resources else None


def measure(scope: Scope, nouns: NounList | Phrase, want: Want = UNIT) -> ex.Amount:
    """The amount that a phrase stands for, or the count of a list: "each Elf and Orc"."""
    if isinstance(nouns, NounList) and len(nouns.members) == 2 and nouns.first.head in noun("difference"):
        return _gap(scope, *nouns.all(), want=want)
    if isinstance(nouns, NounList) and len(nouns.members) > 1:
        if not all(kinds.is_thing(scope, phrase) for phrase in nouns.members):
            raise Unreadable(nouns, f"{scope.quote(nouns)} is not one amount", 'join amounts with "plus"')
        members = (nouns.first.without(NUMBER_OF), *nouns.members[1:])
        return ex.Count(targets.pool(scope, replace(nouns, members=members), ANYTHING).selector)
    phrase = nouns if isinstance(nouns, Phrase) else nouns.one()
    phrase = phrase.without(NUMBER_OF) if phrase.find(NUMBER_OF) else phrase
    head = phrase.head
    if head in w.NUMBER | w.LABEL | pronoun("that much"):
        is_label_of_things = isinstance(scope.discourse.labels.get(head.value), Things)
        found, rest = (None, phrase) if is_label_of_things else numbers.printed_count(scope, phrase)
        if found is not None:
            rest.only()
            return found
    whole = phrase.without(numbers.FACTORS) if phrase.find(numbers.FACTORS) else phrase
    amount = _whole(scope, whole, want)
    if (had := phrase.find(post("it has"))) and scope.written(had).lower().endswith("had"):
        amount = hindsight.as_it_was(scope, amount, phrase)
    return numbers.factored(scope, phrase, amount)


def _gap(scope: Scope, *named: Phrase, want: Want) -> ex.Amount:
    """ "The difference between its Attack and this Troop's", whichever is the greater."""
    first, rest = named[0].split(link("of"))
    rest.only(det("the"))
    if first is None:
        raise Unreadable(rest, "this doesn't say between what")
    one, second = measure(scope, first, want), named[1]
    if isinstance(one, ex.Stat) and second.head in w.stat() and not (second.words or second.owner):
        other: ex.Amount = ex.Stat(second.only().value, one.of)
    else:
        other = measure(
            scope, replace(second, head=first.head) if second.head in noun("same") else second, want
        )
    return ex.Sum((ex.Difference(one, other), ex.Difference(other, one)))


def _whole(scope: Scope, phrase: Phrase, want: Want) -> ex.Amount:
    head = phrase.head
    if head in pronoun("event amount") and outcomes.trigger_has_amount(scope, "cast"):
        phrase.only()
        return ex.EventAmount()
    if head in noun("result") and phrase.find(det("a")) and not scope.pure and scope.states == "never":
        # "Equal to a die roll".
        phrase.only(det("a"))
        scope.emit(st.Roll(var := scope.outcome("roll", "", dice=1)))
        return ex.Value(var)
    if found := derived.amount(scope, phrase) or outcomes.named(scope, phrase):
        return found
    if is_own_counter(phrase) and (everywhere := phrase.find(post("in play"))):
        phrase.only(everywhere, det("the"))
        return ex.Stat(counter_stat(head.value), ex.Units("both"))
    if (name := resource_named(scope, phrase)) and not is_held_counter(scope, phrase):
        return _resource(scope, phrase, name)
    if unlike := phrase.find(post("different names")) or _different_cards(scope, phrase):
        cards = Want(("card",)) if phrase.find(w.done("destroy") | w.relative("die")) else ANYTHING
        named = targets.pool(replace(scope, counting=True), phrase.without(unlike), cards, remember=False)
        return ex.Variety("card", named.selector)
    if head in noun("column") and phrase.find(adjective("empty")):
        side, rest = owners.side_of(scope, phrase)
        rest.only(adjective("empty"))
        return ex.EmptyColumns(side or scope.actor)
    return _tally(scope, phrase) or _stat(scope, phrase, want) or _count(scope, phrase, want)


def _different_cards(scope: Scope, phrase: Phrase) -> Word | None:
    """Where any card may have copies, "different cards" are those of different names."""
    is_counted = scope.dialect.defaults.made == "any card" and kinds.is_thing(scope, phrase)
    return phrase.find(adjective("different")) if is_counted else None


def _resource(scope: Scope, phrase: Phrase, name: str) -> ex.Amount:
    if theirs := phrase.find(post("theirs", "they have")):
        players.check_one_player(scope, theirs)
    owner, rest = players.possessor(scope, phrase)
    rest.only(det("the"), _CURRENT, theirs, post("you have", "yours"))
    return ex.Resource(name, owner or ("opponent" if theirs else scope.actor))


def _tally(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    """ "Each ally that died this turn", "each Spell cast this turn"."""
    past = next((q for q in phrase.qualifiers if isinstance(q, Relative) and q.clause.action == "die"), None)
    if past and (when := past.clause.find_adverb(*get_args(ex.Period))) and when.value != "its last turn":
        past.clause.only(when, past.clause.find_aux("have"))
        dead = targets.pool(scope, phrase.without(past), UNIT, remember=False).selector
        return ex.Tally(ex.Event("death", target=dead), period=cast(ex.Period, when.value))
    deed = next((q for q in phrase.qualifiers if q.word in w.relative() | w.done() and q.word.number), None)
    if deed is None:
        return None
    if phrase.head in noun("spell") and deed.word.value == "cast":
        side, rest = owners.side_of(scope, phrase)
        rest.only(deed.word)
        return ex.Tally(ex.Event("cast", ex.Units(side) if side else None))
    if (kind := _TALLIED.get(deed.word.value)) is None:
        return None
    want = (
        UNIT if kind in ("death", "summon") else replace(ANYTHING, zone="pond" if kind == "pool" else "hand")
    )
    if kind in ("death", "summon", "enter", "leave") and scope.dialect.piles_in_play:
        scope, want = replace(scope, pure=True), Want(("unit", "equipment"))
        kind = "enter" if kind == "summon" and phrase.head in noun("relic", "card") else kind
    subjects = targets.pool(scope, phrase.without(deed.word), want, remember=False)
    return ex.Tally(ex.Event(kind, target=subjects.selector), period=filters.period_of(deed.word))


def _count(scope: Scope, phrase: Phrase, want: Want) -> ex.Amount:
    if phrase.head in pronoun("them") and not phrase.qualifiers:
        # "For each of them" passes over whatever single thing was named since.
        several = anaphora.by_noun(scope, phrase, ANYTHING, lambda earlier: earlier.plural)
        if several is None:
            raise anaphora.unnamed(scope, phrase)
        phrase.only()
        return ex.Count(several.selector)
    counting = replace(scope, pure=scope.pure and phrase.head not in noun("gem"), counting=True)
    counted = targets.pool(counting, phrase, replace(ANYTHING, side=want.side), remember=False)
    counted = batches.counted(counting, phrase, counted, want.side)
    asides.note(scope, phrase, counted.selector, plural=True)
    return ex.Count(counted.selector)


def _stat(scope: Scope, phrase: Phrase, want: Want) -> ex.Amount | None:
    stat, rest = (None, phrase) if phrase.head in noun("gem") else stat_named(scope, phrase)
    if stat is None:
        return None
    holder = _holder(scope, rest, stat, want, is_plain=not phrase.words).selector
    if phrase.head in noun("marker"):
        # After "put a counter on this minion", a reader takes "counters on it" for those.
        given = [step.on for step in scope.earlier_steps if isinstance(step, st.ChangeCounters)]
        if given and holder not in given:
            message = f"{scope.quote(phrase)} could mean the counters of either card"
            raise Unreadable(phrase, message, 'write "on this minion"', "unclear-pronoun")
    return ex.Stat(stat, holder)


def _holder(scope: Scope, phrase: Phrase, stat: str, verb_wants: Want, is_plain: bool) -> Things:
    """Whose stat it is. A plain "Attack" is that of the clause's subject."""
    want = Want(("unit", "card", "equipment"), verb_wants.intent)
    if stat == scope.dialect.wear and phrase.find(det("its") | post("it has")):
        want = Want(("equipment", "card"))
    host, rest = phrase.split(link("on"))
    if host:
        rest.only(det("the"))
        return targets.target(scope, host, want)
    if has := phrase.find(post("it has", "they have")):
        rest, is_plain = phrase.without(has, det("the")), False
        phrase = replace(rest, words=(*rest.words, Word("det", "their", has.start, has.end)))
    if phrase.find(noun("ally", "enemy") | adjective("allied")):
        side, rest = owners.side_of(scope, phrase)
        if side:
            rest.only()
            return Things(ex.Units(side), "unit", side, True)
    if phrase.find(det("your")) and (scope.is_equipment or scope.is_leader_card):
        phrase.only(det("your"))
        return owners.holder_of(scope, scope.me(phrase), stat)
    its = phrase.find(det("its", "his"))
    for settled, things in scope.discourse.referents.items() if its else ():
        if isinstance(settled, Phrase) and settled.head == phrase.head:
            phrase.only(its)
            return things
    owner, rest = owners.possessor(scope, phrase, want)
    if owner is None and phrase.head in noun("marker"):
        rest.only(det("the"))
        return scope.this
    if owner and has and scope.written(has).lower().endswith("had"):
        owner = _one_that_had(scope, owner)
    if owner and its:
        owner = _meant_by_its(scope, phrase, its, owner, stat)
    if (owner := owner or (scope.discourse.subject if is_plain else None)) is None:
        message = f"this doesn't say whose {scope.quote(phrase.head)} it is"
        raise Unreadable(phrase, message, 'add, say, "its" or "my"', "unclear-target")
    rest.only()
    return owners.holder_of(scope, owner, stat, reading=True)


def _one_that_had(scope: Scope, nearest: Things) -> Things:
    """A past tense is of the unit that has gone, sooner than of one that nothing has happened to."""
    gone = [step.what for step in walk(scope.earlier_steps) if isinstance(step, st.Destroy | st.Move)]
    lost = [m.things for m in scope.discourse.mentions if m.things.selector in gone and not m.things.plural]
    is_untouched = nearest.selector not in walk(
        tuple(step for step in scope.earlier_steps if not isinstance(step, st.Choose))
    )
    return lost[-1] if lost and lost[-1].kind == "unit" and is_untouched else nearest


def _meant_by_its(scope: Scope, phrase: Phrase, its: Word, nearest: Things, stat: str) -> Things:
    # After "Sacrifice an ally", a reader takes "equal to its Attack" to be about that ally.
    lost = [o.things for o in scope.discourse.outcomes if o.verb in ("destroy", "discard", "recycle")]
    gave_one_up = any(things and things.side == "you" and things.kind != "gem" for things in lost)
    if gave_one_up and nearest.side == "opponent" and its in det("its"):
        message = f"{scope.quote(phrase)} could be the enemy's, or that of the card given up"
        raise Unreadable(phrase, message, 'write "that enemy\'s" or "that ally\'s"', "unclear-pronoun")
    return nearest if stat.endswith("counters") else anaphora.measured(scope, its, nearest, stat)
