"""Numbers, and the phrases that stand for one: "3", "that much", "half its Armor"."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import players, references, targets, things
from cardwright.language.binder.scope import ANYTHING, ONE, UNIT, Outcome, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Group, Located, Phrase, Word

_HAS_AMOUNT = ("damage", "heal", "gain stat", "lose stat", "gain resource", "spend resource")
_SAME_ACT = {
    **dict.fromkeys(("lose", "remove", "reduce", "cleanse"), ("lose", "cleanse")),
    **dict.fromkeys(("deal", "take"), ("deal",)),
}
_TALLIED: dict[str, ex.EventKind] = {
    "die": "death",
    "destroy": "death",
    "play": "play",
    "summon": "summon",
    "draw": "draw",
    "pool": "pool",
    "discard": "discard",
}


def of_number(word: Word, forms: tuple[str, ...] = ("", "+")) -> ex.Amount:
    if word.form not in forms:
        raise Unreadable(word, "a plain number is needed here")
    word.use()
    return (
        ex.Number(word.number)
        if word.high is None
        else ex.Between(ex.Number(word.number), ex.Number(word.high))
    )


def constant(word: Word, forms: tuple[str, ...] = ("", "+")) -> ex.Number:
    found = of_number(word, forms)
    if not isinstance(found, ex.Number):
        raise Unreadable(word, "a single number is needed here, not a range")
    return found


def printed_count(scope: Scope, phrase: Phrase, forms: tuple[str, ...] = ("", "+")) -> ex.Amount | None:
    """The number in a phrase: "3", "4-8", "that much", "half that many", "X"."""
    found: ex.Amount | None = None
    if word := phrase.find("number") or next((w for w in phrase.leads if w.value == "some"), None):
        found = of_number(word, forms)
    elif (
        word := phrase.take("det", "that much")
        or (phrase.head.means("pronoun", "that much") and phrase.head.use())
        or None
    ):
        found = _that_much(scope, word)
    elif (word := phrase.find("label")) and (definition := scope.definitions.get(word.use().value)):
        found = measure_group(scope, definition)
    elif (word := phrase.find("label")) and isinstance(labelled := scope.labels.get(word.value), Outcome):
        word.use()
        found = ex.Value(labelled.var)
    return found and _multiplied(scope, phrase, found)


def _that_much(scope: Scope, where: Located) -> ex.Amount:
    counted = [o for o in scope.outcomes if o.verb not in ("choose", "reveal", "flip") or o.noun == "number"]
    unknown = [outcome for outcome in counted if not outcome.is_known]
    if not unknown and scope.events and all(event.kind in _HAS_AMOUNT for event in scope.events):
        return ex.EventAmount()
    if not counted:
        raise Unreadable(
            where, f"{scope.quote(where)} doesn't refer to any amount before it", "", "unclear-pronoun"
        )
    return _size((unknown or counted)[-1])


def _size(outcome: Outcome) -> ex.Amount:
    return ex.Count(outcome.things.selector) if outcome.things else ex.Value(outcome.var)


def _multiplied(scope: Scope, phrase: Phrase, amount: ex.Amount) -> ex.Amount:
    for word in reversed(phrase.leads):
        if word.value == "half" and not word.used:
            amount = halved(scope, amount, word.use())
        elif word.value in ("2", "3") and not word.used:
            amount = times(int(word.use().value), amount, word)
    return amount


def halved(scope: Scope, amount: ex.Amount, where: Located) -> ex.Amount:
    if isinstance(amount, ex.Sum | ex.Per | ex.Capped | ex.Difference):
        raise Unreadable(where, "only a plain amount can be halved")
    return ex.Half(amount, rounding(scope, where))


def rounding(scope: Scope, where: Located) -> ex.Rounding:
    """The (rUp) or (rDwn) that follows; without one, down, and a warning."""
    word = next((w for w in scope.roundings if w.start > where.start), None)
    if word is None:
        scope.warn(
            where,
            "missing-rounding",
            "this doesn't say which way to round, so it rounds down",
            scope.dialect.rounding_help,
        )
        return "down"
    return cast(ex.Rounding, word.use().value)


def times(factor: int, amount: ex.Amount, where: Located) -> ex.Amount:
    if isinstance(amount, ex.Sum):
        return ex.Sum(tuple(times(factor, term, where) for term in amount.terms))
    if isinstance(amount, ex.Per):
        return replace(amount, each=times(factor, amount.each, where))
    if isinstance(amount, ex.Capped | ex.Everything | ex.Difference):
        raise Unreadable(where, "this amount can't be multiplied")
    return ex.Times(factor, amount)


def added(*amounts: ex.Amount) -> ex.Amount:
    terms = tuple(
        t for amount in amounts for t in (amount.terms if isinstance(amount, ex.Sum) else (amount,))
    )
    return terms[0] if len(terms) == 1 else ex.Sum(terms)


def stat_named(scope: Scope, phrase: Phrase) -> str | None:
    """The stat that a phrase's noun names, whoever it belongs to."""
    head = phrase.head
    if head.cls == "stat":
        phrase.take("adjective", "current")
        phrase.take_post("remaining")
        head.use()
        if head.value == scope.dialect.life and (lacking := phrase.qualifier("post", "it lacks")):
            lacking.word.value = "it has"
            return "damage"
        if head.value == scope.dialect.life and (word := phrase.take("adjective", "maximum", "missing")):
            return "maximum" if word.value == "maximum" else "damage"
        return head.value
    if phrase.is_noun("gem") and not phrase.find("color"):
        head.use()
        if not phrase.take_post("attached") and not phrase.take("participle", "attach"):
            phrase.take("post", "attached")
        link = phrase.qualifier("link", "attached to", "on")
        if link and link.phrase and link.phrase.head.means("pronoun", "it", "he", "them"):
            phrase.detach(link.word.value)
            link.phrase.head.use()
        return "gems"
    if phrase.is_noun("status", "effect") and scope.lexicon.polarity:
        polarity = phrase.take("adjective", "negative", "positive")
        head.use()
        return f"{polarity.value} statuses" if polarity else "statuses"
    if phrase.is_noun("marker"):
        head.use()
        return "counters"
    return head.use().value if phrase.is_noun("damage") and not phrase.qualifier("done") else None


def resource_named(scope: Scope, phrase: Phrase) -> str | None:
    head = phrase.head
    return head.value if head.cls == "counter" or head.value in scope.dialect.resources else None


def measure(scope: Scope, phrase: Phrase, intent: Want = UNIT) -> ex.Amount:
    """The amount that a phrase stands for: "its Attack", "the number of Gems attached to it"."""
    head = phrase.head
    for lead in phrase.leads:
        if lead.value == "number of":
            lead.use()
    if (
        head.means("pronoun", "event amount")
        and scope.events
        and all(e.kind in _HAS_AMOUNT or _has_cost(scope, e) for e in scope.events)
    ):
        return _multiplied(scope, phrase, head.use() and ex.EventAmount())
    if (
        head.cls in ("number", "label")
        and not isinstance(scope.labels.get(head.value), Things)
        or head.means("pronoun", "that much")
    ) and (found := printed_count(scope, phrase)):
        return found
    return _multiplied(scope, phrase, _measured(scope, phrase, intent))


def _has_cost(scope: Scope, event: ex.Event) -> bool:
    return event.kind == "cast" and "spell kinds" not in scope.dialect.lacks


def _measured(scope: Scope, phrase: Phrase, intent: Want) -> ex.Amount:
    if phrase.is_noun("tails") and (flips := [o for o in scope.outcomes if o.verb == "flip"]):
        phrase.head.use()
        return ex.Difference(ex.Number(flips[-1].dice), ex.Value(flips[-1].var))
    if phrase.is_noun("result") and not scope.pure and scope.states == "never" and phrase.take("det", "a"):
        # "Equal to a die roll".
        phrase.head.use()
        scope.emit(st.Roll(var := scope.outcome("roll", "")))
        scope.outcomes[-1].dice = 1
        return ex.Value(var)
    if (outcome := _outcome(scope, phrase)) is not None:
        return outcome
    if name := resource_named(scope, phrase):
        phrase.head.use()
        phrase.take("det", "the")
        phrase.take("adjective", "current")
        phrase.take_post("remaining")
        theirs = phrase.take_post("theirs", "they have")
        if theirs:
            players.check_one_player(scope, theirs)
        phrase.take_post("you have", "yours")
        return ex.Resource(name, players.possessor(scope, phrase) or ("opponent" if theirs else scope.actor))
    if phrase.is_noun("column") and phrase.take("adjective", "empty"):
        phrase.head.use()
        return ex.EmptyColumns(things.side_of(scope, phrase) or scope.actor)
    if (tally := _tally(scope, phrase)) is not None:
        return tally
    if not phrase.is_noun("gem") and (stat := stat_named(scope, phrase)):
        holder = _stat_holder(scope, phrase, stat, intent).selector
        if stat == "counters":
            _check_counted(scope, phrase, holder)
        return ex.Stat(stat, holder)
    if phrase.head.means("pronoun", "them") and not phrase.qualifiers:
        # "For each of them" passes over whatever single thing was named since.
        several = references.by_noun(scope, phrase, ANYTHING, lambda earlier: earlier.plural)
        if several is None:
            raise references.unnamed(scope, phrase)
        phrase.head.use()
        return ex.Count(several.selector)
    with scope.setting(pure=scope.pure and not phrase.is_noun("gem"), counting=True):
        counted = things.pool(scope, phrase, replace(ANYTHING, side=intent.side), remember=False)
    return ex.Count(counted.selector)


def _check_counted(scope: Scope, phrase: Phrase, holder: ex.Selector) -> None:
    """After "put a counter on this minion", a reader takes "counters on it" for those."""
    given = [step.on for block in scope.blocks for step in block if isinstance(step, st.ChangeCounters)]
    if given and holder not in given:
        message = f"{scope.quote(phrase)} could mean the counters of either card"
        raise Unreadable(phrase, message, 'write "on this minion"', "unclear-pronoun")


def _gave_one_up(scope: Scope) -> bool:
    """After "Sacrifice an ally", a reader takes "equal to its Attack" to be about that ally."""
    return any(
        o.verb in ("destroy", "discard", "recycle")
        and o.things
        and o.things.side == "you"
        and o.things.kind != "gem"
        for o in scope.outcomes
    )


def _stat_holder(scope: Scope, phrase: Phrase, stat: str, intent: Want) -> Things:
    want = Want(("unit", "card", "equipment"), intent.intent)
    if stat == "breaking point" and (phrase.find("det", "its") or phrase.qualifier("post", "it has")):
        want = Want(("equipment", "card"))
    if inner := phrase.detach("on"):
        phrase.take("det", "the")
        return targets.target_phrase(scope, inner, want)
    if word := phrase.qualifier("post", "it has", "they have"):
        phrase.take("det", "the")
        phrase.words.append(Word("det", "their", word.word.use().start, word.word.end))
    side = (
        things.side_of(scope, phrase)
        if phrase.find("noun", "ally", "enemy") or phrase.find("adjective", "allied")
        else None
    )
    if side:
        return Things(ex.Units(side), "unit", side, True)
    if phrase.find("det", "your") and (scope.is_equipment or scope.bearer.type == scope.dialect.leader):
        phrase.take("det", "your")
        return holder_of(scope, scope.me(phrase), stat)
    its = phrase.find("det", "its", "his")
    if its and phrase in scope.bound:
        its.use()
        return scope.bound[phrase]
    owner = things.possessor(scope, phrase, want)
    if owner and owner.side == "opponent" and phrase.find("det", "its") and _gave_one_up(scope):
        message = f"{scope.quote(phrase)} could be the enemy's, or that of the card given up"
        raise Unreadable(phrase, message, 'write "that enemy\'s" or "that ally\'s"', "unclear-pronoun")
    if owner and its and stat != "counters":
        owner = references.measured(scope, its, owner, stat)
    if owner is None and stat == "counters":
        phrase.take("det", "the")
        return scope.this
    if owner is None and (phrase.words or not scope.subject):
        raise Unreadable(
            phrase,
            f"this doesn't say whose {scope.quote(phrase.head)} it is",
            'add, say, "its" or "my"',
            "unclear-target",
        )
    return holder_of(scope, owner or scope.subject or scope.this, stat, reading=True)


def holder_of(scope: Scope, named: Things, stat: str, reading: bool = False) -> Things:
    """Whose stat it really is: a Hero's Breaking Point is its Weapon's, and a Weapon's Life its Hero's."""
    if stat == "counters":
        return named
    if stat == "breaking point" and named.kind == "unit":
        if named.selector == ex.Bearer():
            return scope.this
        return replace(named, selector=ex.Attached("equipment", named.selector), kind="equipment")
    if stat != "breaking point" and named.kind == "equipment" and not (reading and stat == "attack"):
        if named.selector == ex.This():
            return Things(ex.Bearer(), "unit", "you")
        if isinstance(named.selector, ex.Attached):
            return replace(named, selector=named.selector.to, kind="unit")
        return replace(scope.leader(named.side), plural=False)
    return named


def _counts_no_things(scope: Scope, done: Word) -> bool:
    """Whether "each one spent" can only be of one amount: counters or statuses, and no cards."""
    acts = [o for o in scope.outcomes if o.verb in _SAME_ACT.get(done.value, (done.value,))]
    return len(acts) == 1 and not acts[0].things


def _outcome(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    """ "The damage dealt", "each Gold Counter spent", "the result"."""
    head = phrase.head
    done = next(
        (q for q in phrase.qualifiers if q.word.cls in ("done", "contact") and not q.word.number), None
    )
    if phrase.is_noun("result", "heads") or (
        phrase.is_noun("amount") and not done and phrase.find("det", "the")
    ):
        wanted = "flip" if head.value == "heads" else "roll"
        found = [outcome for outcome in scope.outcomes if outcome.verb == wanted]
    elif done and (
        head.cls in ("stat", "counter", "material")
        or phrase.is_noun("damage", "amount", "point", "ap", "status", "effect")
        or (phrase.is_noun("one", "counter") and _counts_no_things(scope, done.word))
    ):
        verbs = _SAME_ACT.get(done.word.value, (done.word.value,))
        nouns = (
            ("", head.value) if head.value not in ("amount", "point", "effect", "one", "counter") else None
        )
        found = [
            o for o in scope.outcomes if o.verb in verbs and not o.things and (not nouns or o.noun in nouns)
        ]
    elif phrase.is_noun("damage", "healing") and phrase.find("det", "that", "the") and not phrase.qualifiers:
        found = [
            outcome
            for outcome in scope.outcomes
            if outcome.verb == ("deal" if head.value == "damage" else "heal")
        ]
    else:
        return None
    about_event = scope.events and all(event.kind in _HAS_AMOUNT for event in scope.events)
    if not found and not (about_event and head.value not in ("result", "heads")):
        raise Unreadable(
            phrase, f"{scope.quote(phrase)} doesn't refer to any amount before it", "", "unclear-pronoun"
        )
    head.use()
    phrase.take("det", "the", "that")
    phrase.take("adjective", "negative")
    if done:
        done.word.use()
        if done.phrase and done.phrase.head.means("pronoun", "you", "it"):
            done.phrase.head.use()
    return ex.Value(found[-1].var) if found else ex.EventAmount()


def _tally(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    """ "Each ally that died this turn", "each Spell cast this turn"."""
    word = next(
        (q.word for q in phrase.qualifiers if q.word.cls in ("relative", "done") and q.word.number), None
    )
    if word and phrase.is_noun("spell") and word.value == "cast":
        word.use()
        phrase.head.use()
        side = things.side_of(scope, phrase)
        return ex.Tally(ex.Event("cast", ex.Units(side) if side else None))
    if word is None or word.value not in _TALLIED:
        return None
    kind = _TALLIED[word.use().value]
    want = (
        UNIT if kind in ("death", "summon") else replace(ANYTHING, zone="pond" if kind == "pool" else "hand")
    )
    return ex.Tally(ex.Event(kind, target=things.pool(scope, phrase, want, remember=False).selector))


def measure_group(scope: Scope, group: Group, intent: Want = UNIT) -> ex.Amount:
    """The total of a group: "each Elf and Orc", "its Attack and Armor"."""
    if len(group.members) > 1 and all(things.is_thing(scope, phrase) for phrase in group.members):
        for lead in group.first.leads:
            if lead.value == "number of":
                lead.use()
        return ex.Count(targets.pool(scope, group, ANYTHING).selector)
    if len(group.members) > 1:
        raise Unreadable(group, f"{scope.quote(group)} is not one amount", 'join amounts with "plus"')
    return measure(scope, group.first, intent)


def quantity(scope: Scope, phrase: Phrase, most: ex.Amount | None = None) -> ex.Amount | None:
    """How much of a stat or a resource a phrase names: "3", "a", "all its", "up to 5"."""
    number = phrase.find("number") or next((word for word in phrase.leads if word.value == "some"), None)
    if number and number.form == "up to":
        return _chosen_number(scope, constant(number, ("up to",)))
    if most is not None and phrase.take("det", "any number"):
        return _chosen_number(scope, most)
    if (found := printed_count(scope, phrase)) is not None:
        phrase.take("det", "a")
        return found
    if phrase.take("det", "a", "another"):
        return None if phrase.is_noun("amount") else ONE
    every = phrase.take("det", "all") or next(
        (word.use() for word in phrase.leads if word.value == "all"), None
    )
    return ex.Everything() if every else None


def _chosen_number(scope: Scope, most: ex.Amount) -> ex.Amount:
    var = scope.outcome("choose", "number")
    scope.emit(st.ChooseNumber(var, most))
    return ex.Value(var)


def says_as_much(scope: Scope, phrase: Phrase) -> bool:
    """ "Half as much" is a share of an earlier amount, where "half" alone is one of the thing named."""
    return any(scope.text[lead.start : lead.end].lower().endswith(("much", "many")) for lead in phrase.leads)


def share(scope: Scope, phrase: Phrase, whole: ex.Amount) -> ex.Amount | None:
    """ "Half its Armor" or "double its Attack", once the verb knows whose that is."""
    found = _multiplied(scope, phrase, whole)
    if found is not whole:
        if says_as_much(scope, phrase):
            raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say as much as what")
        if isinstance(whole, ex.Resource) and whole.player == "both":
            raise Unreadable(phrase, "each player's share is a different amount", "write a sentence for each")
        phrase.take("det", "the")
    return None if found is whole else found
