"""Puts a duel's own turns of phrase in plainer words: "a 3-cost unit", "that costs (2) or less"."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import COMMON_NOUN, SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word

_COST = w.stat("cost") | w.verb("cost")
_STAT = w.stat() | _COST
_THAT = w.pronoun("that") | w.det("that")
_CARDS = w.noun("minion", "visitation", "weapon", "relic", "card", "unit", "one") | w.TAG
_DESCRIBES = _CARDS | w.classes("rarity", "kingdom", "keyword") | w.noun("enemy") | w.adjective("allied")

_rules = Rules()


def plainer(words: Sequence[Word]) -> list[Word]:
    return _rules.apply(words)


# Costs and stats as adjectives.


@_rules.of(w.noun("mana"), _COST)
def _mana_cost(_: Context, mana: Word, cost: Word) -> Rewritten:
    return [spelt(mana, cost, "stat", "cost")]


@_rules.of(w.NUMBER, _STAT | w.noun("mana"))
def _three_cost(around: Context, number: Word, stat: Word) -> Rewritten:
    """ "A 3-cost unit". Its form is the comparison and the stat."""
    if around.following not in _DESCRIBES or number.form in ("+", "-") or number.high is not None:
        return None
    if around.following in w.KEYWORD | w.noun("enemy") and stat not in _COST:
        return None
    name = "cost" if stat in w.noun("mana") else stat.value
    return [
        Word("adjective", "measuring", number.start, stat.end, f"{number.form or '='} {name}", number.number)
    ]


@_rules.of(w.adjective("odd", "even"), _STAT)
def _odd_cost(_: Context, parity: Word, stat: Word) -> Rewritten:
    return [spelt(parity, stat, "adjective", "parity", f"{parity.value} {stat.value}")]


@_rules.of(w.adjective("dearest", "cheapest"))
def _cheapest(_: Context, most: Word) -> Rewritten:
    return [most._replace(value="highest" if most.value == "dearest" else "lowest", form="cost")]


@_rules.of(w.pronoun("all others"))
def _all_others(_: Context, others: Word) -> Rewritten:
    every, other = spelt(others, others, "det", "all"), spelt(others, others, "adjective", "other")
    return every, other, spelt(others, others, "noun", "minion", "plural")


@_rules.of(w.prep("into"), w.NUMBER | w.noun("one"), _THAT, _COST)
def _into_one_that_costs(_: Context, into: Word, one: Word, *rest: Word) -> Rewritten:
    """Nothing says which, so it is any."""
    if one in w.NUMBER and (one.number != 1 or one.form):
        return None
    article = () if one.plural else (spelt(one, one, "det", "a"),)
    return (
        into,
        *article,
        spelt(one, one, "adjective", "random"),
        spelt(one, one, "noun", "minion", one.form),
        *rest,
    )


@_rules.of(w.det("each"), w.noun("turn"), w.pronoun("this", "self") | w.det("this"), w.verb("be"))
def _each_turn_this_is(around: Context, each: Word, turn: Word, this: Word, be: Word) -> Rewritten:
    """ "Each turn this is in your hand, …"."""
    if around.previous not in SENTENCE_EDGE:
        return None
    where = turn._replace(start=turn.end)
    return (
        each,
        turn,
        spelt(where, where, "conj", ","),
        spelt(where, where, "sub", "if"),
        this._replace(cls="pronoun"),
        be,
    )


@_rules.of(
    w.stat("health"), w.det("your"), w.noun("hero"), w.verb("be") | w.aux("be"), w.adjective("missing")
)
def _health_missing(_: Context, health: Word, your: Word, leader: Word, be: Word, missing: Word) -> Rewritten:
    damage = spelt(health, health, "noun", "damage")
    return damage, spelt(health, health, "link", "on"), your, leader._replace(end=missing.end)


@_rules.of(
    w.link("adjacent"),
    w.pronoun("whoever"),
    w.det("your"),
    w.noun("hero"),
    w.verb("attack") | w.stat("attack"),
)
def _next_to_its_victim(_: Context, *run: Word) -> Rewritten:
    return [spelt(run[0], run[-1], "post", "by its victim")]


@_rules.of(w.adjective("highest", "lowest"), _STAT)
def _highest_cost(around: Context, most: Word, stat: Word) -> Rewritten:
    return (
        [spelt(most, stat, "adjective", most.value, stat.value)] if around.following in _DESCRIBES else None
    )


@_rules.of(w.adjective("left-most", "right-most"))
def _left_most(_: Context, end: Word) -> Rewritten:
    return [end._replace(value="lowest" if end.value == "left-most" else "highest", form="position")]


@_rules.of(w.adjective("outer"), w.noun("minion", "enemy", "card"))
def _left_and_right_most(around: Context, ends: Word, first: Word) -> Rewritten:
    return None if around.following in w.noun("minion") else _both_ends(ends, (first,))


@_rules.of(w.adjective("outer"), w.noun("enemy") | w.adjective("allied"), w.noun("minion"))
def _left_and_right_most_of_a_side(_: Context, ends: Word, *nouns: Word) -> Rewritten:
    return _both_ends(ends, nouns)


def _both_ends(ends: Word, nouns: Sequence[Word]) -> Rewritten:
    one = (*nouns[:-1], nouns[-1]._replace(form=""))
    left, right = (ends._replace(value=way, form="position") for way in ("lowest", "highest"))
    return left, *one, spelt(ends, ends, "conj", "and"), spelt(ends, ends, "det", "the"), right, *one


@_rules.of(_THAT, _COST, w.NUMBER, w.adjective("more", "less"))
def _that_costs_more(around: Context, that: Word, cost: Word, number: Word, way: Word) -> Rewritten:
    """Than the card last named."""
    if around.previous not in COMMON_NOUN or number.form or number.high is not None:
        return None
    return [Word("post", "costing", that.start, way.end, way.value, number.number)]


@_rules.of(w.link("with", "of"), w.det("that"), w.stat("cost"))
def _of_the_same_cost(around: Context, link: Word, that: Word, cost: Word) -> Rewritten:
    return [spelt(link, cost, "post", "costing")] if around.previous in COMMON_NOUN else None


@_rules.of(w.adjective("random"), w.noun("one"))
def _a_random_one(around: Context, random: Word, one: Word) -> Rewritten:
    """What a unit is transformed into is a unit."""
    return (random, one._replace(value="minion")) if w.prep("into").first_in(around.earlier[-2:]) else None


@_rules.of(w.noun("hand", "deck"), _THAT, _COST, w.NUMBER)
def _to_hand_that_costs(around: Context, pile: Word, that: Word, cost: Word, number: Word) -> Rewritten:
    """ "Add a copy to your hand that costs (1)" goes on about the copy."""
    if number.form or not w.prep("to", "into").first_in(around.earlier[-3:]):
        return None
    return (
        pile,
        spelt(that, that, "conj", "and"),
        spelt(that, that, "pronoun", "them"),
        cost._replace(cls="verb", form="s"),
        number,
    )


@_rules.of(_THAT, _COST, w.NUMBER)
@_rules.of(_COST, w.NUMBER)
def _that_costs(around: Context, *run: Word) -> Rewritten:
    """ "That costs (2) or less" and "costing 2 or less" are "with 2 or less cost"."""
    *opening, cost, number = run
    is_relative = bool(opening) or cost.form == "ing"
    if not is_relative or around.following in w.adjective("more", "less"):
        return None
    if around.previous not in COMMON_NOUN | w.post():
        return None
    return spelt(run[0], cost, "link", "with"), number, Word("stat", "cost", number.end, number.end)


@_rules.of(w.stat("cost"), w.noun("mana"))
def _cost_in_mana(_: Context, cost: Word, mana: Word) -> Rewritten:
    return [cost._replace(end=mana.end)]


@_rules.of(w.stat("cost"))
def _costs_less(around: Context, cost: Word) -> Rewritten:
    """Before its amount, "cost" is the verb."""
    is_named = around.previous in w.det() | w.term("possessive") | w.adjective() | w.link() | w.NUMBER
    is_named = is_named and not (around.previous in w.det("this", "that") and cost.plural)
    if is_named or around.following not in w.NUMBER | w.LABEL | w.pronoun("nothing", "that much"):
        return None
    verb = cost._replace(cls="verb", form="s" * cost.plural)
    return [verb]


@_rules.of(w.det("this", "that"), w.verb())
def _this_alone(_: Context, this: Word, verb: Word) -> Rewritten:
    return (this._replace(cls="pronoun"), verb) if verb.form == "s" else None


@_rules.of(w.noun("stats"))
def _stats(_: Context, stats: Word) -> Rewritten:
    """They are its attack and health."""
    if not stats.plural:
        return None
    return (
        spelt(stats, stats, "stat", "attack"),
        spelt(stats, stats, "conj", "and"),
        spelt(stats, stats, "stat", "health"),
    )


@_rules.of(w.stat("attack"), w.noun("damage"))
def _attack_damage(around: Context, attack: Word, damage: Word) -> Rewritten:
    """ "Deal its attack damage"."""
    return (
        [attack._replace(end=damage.end)] if around.previous in w.det("its") | w.term("possessive") else None
    )


@_rules.of(w.verb("deal"), w.det("its"), w.noun("damage"))
def _its_damage(_: Context, deal: Word, its: Word, damage: Word) -> Rewritten:
    """What a unit or a weapon deals is its attack."""
    return deal, its, spelt(damage, damage, "stat", "attack")


@_rules.of(w.adjective("first"))
def _attack_it_first(around: Context, first: Word) -> Rewritten:
    return [first._replace(cls="adverb")] if not around.later or around.following in SENTENCE_EDGE else None


@_rules.of(w.prep("to"), w.verb("be"), w.prep("equal to"))
def _to_be_equal_to(_: Context, to: Word, be: Word, equal: Word) -> Rewritten:
    return [equal._replace(start=to.start)]


@_rules.of(w.noun("damage"), w.det("your"), w.noun("hero"), w.aux("have"), w.verb("take"))
def _damage_taken(_: Context, damage: Word, your: Word, leader: Word, has: Word, taken: Word) -> Rewritten:
    """It is the damage that your leader still has."""
    return damage, spelt(damage, damage, "link", "on"), your, leader._replace(end=taken.end)


@_rules.of(w.adverb("this game"))
def _for_good(around: Context, game: Word) -> Rewritten:
    """With nothing past before it, "this game" says how long."""
    clause = takewhile(lambda word: word.cls not in ("stop", "conj"), reversed(around.earlier))
    looks_back = any(word.form == "past" or word in w.sub() for word in clause)
    return None if looks_back else [game._replace(value="permanently")]


# Mana.


@_rules.of(w.adjective("empty"), w.noun("mana slot"))
def _empty_slot(_: Context, empty: Word, slot: Word) -> Rewritten:
    return [spelt(empty, slot, "noun", "empty mana slot", slot.form)]


@_rules.of(w.adjective("full"), w.noun("mana slot"))
def _full_slot(_: Context, full: Word, slot: Word) -> Rewritten:
    return [slot._replace(start=full.start)]


# Places.


@_rules.of(w.prep("from", "into", "to", "on"), w.det("the"), w.noun("battlefield", "team"))
def _the_battlefield(around: Context, link: Word, the: Word, board: Word) -> Rewritten:
    return None if around.following in w.link("of") else (link, spelt(the, board, "noun", "play"))


@_rules.of(w.noun("battlefield"))
def _your_battlefield(_: Context, field: Word) -> Rewritten:
    return [field._replace(value="team")]


@_rules.of(w.adverb("to life"))
def _to_life(_: Context, life: Word) -> Rewritten:
    return spelt(life, life, "prep", "to"), spelt(life, life, "noun", "play")


@_rules.of(w.NUMBER, w.link("of"), w.det("its"), w.noun("neighbor"))
def _one_of_its_neighbors(_: Context, number: Word, of: Word, its: Word, neighbors: Word) -> Rewritten:
    return number, *_neighbors(its, neighbors)[1:]


@_rules.of(w.det("its", "their"), w.noun("neighbor"))
def _its_neighbors(_: Context, its: Word, neighbors: Word) -> Rewritten:
    return _neighbors(its, neighbors)


def _neighbors(its: Word, neighbors: Word) -> Sequence[Word]:
    pronoun = spelt(its, its, "pronoun", "it" if its.value == "its" else "them")
    units = spelt(its, its, "noun", "minion", "plural")
    return (
        spelt(its, its, "det", "the"),
        units,
        spelt(its, neighbors, "link", "adjacent"),
        pronoun._replace(end=neighbors.end),
    )


@_rules.of(w.adjective("adjacent"), w.noun("one"))
def _adjacent_ones(_: Context, adjacent: Word, ones: Word) -> Rewritten:
    return adjacent, ones._replace(value="minion")


@_rules.of(w.det("both"), w.adjective("adjacent"))
def _both_adjacent(_: Context, both: Word, adjacent: Word) -> Rewritten:
    """A unit has no more than two."""
    return both._replace(value="all"), adjacent


@_rules.of(w.adjective("exact"), w.noun("copy"))
def _exact_copy(_: Context, exact: Word, copy: Word) -> Rewritten:
    return [copy._replace(start=exact.start)]


@_rules.of(w.NAME, w.noun("visitation", "relic"))
def _spark_spell(_: Context, name: Word, noun: Word) -> Rewritten:
    """ "A Spark spell" is a Spark."""
    return [name._replace(form=noun.form)]


@_rules.of(w.verb("be"), w.verb("hold"))
@_rules.of(w.verb("be"), w.aux("not"), w.verb("hold"))
def _is_holding(_: Context, be: Word, *rest: Word) -> Rewritten:
    *denial, hold = rest
    return *(word._replace(value="don't") for word in denial), hold._replace(form="")
