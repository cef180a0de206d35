"""Spells out the noun phrases that designers say in short: "them both", "a random one", "below half Life"."""

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import NOMINAL, SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word

PAUSE = SENTENCE_EDGE | w.conj() | w.classes("colon")

SHORT = Rules()


@SHORT.of(w.pronoun("them", "it"), w.det("both", "all"))
def _them_both(around: Context, them: Word, both: Word) -> Rewritten:
    """ "Them both" is "both of them"."""
    if around.following not in PAUSE | w.classes("prep", "verb", "aux", "number", "adverb"):
        return None
    return spelt(them, both, "predet", both.value), them._replace(end=both.end)


@SHORT.of(w.sub(), w.adverb("either") | w.det("any", "no"), w.verb() | w.aux("be"))
@SHORT.of(w.sub(), w.det("no"), w.link("of"), w.pronoun("them"))
def _some_of_them(_: Context, test: Word, some: Word, *rest: Word) -> Rewritten:
    """ "If either is" is "if any of them is", and "none" is 0 of them."""
    lead = spelt(some, some, "predet", "some" if some in w.det("no") else "any")
    return (
        (test, lead, rest[1]) if len(rest) > 1 else (test, lead, spelt(some, some, "pronoun", "them"), *rest)
    )


@SHORT.of(w.verb(), w.adverb("either"), w.det("a", "the", "this", "your") | w.pronoun("self"))
def _either_unit(around: Context, verb: Word, either: Word, first: Word) -> Rewritten:
    """In "kill either an enemy or myself", the "or" says it all."""
    has_or = any(word in w.conj("or") for word in around.later[:4])
    return (verb, first._replace(start=either.start)) if has_or else None


@SHORT.of(w.pronoun("everyone"), w.link("in"))
def _everything_in(around: Context, everything: Word, within: Word) -> Rewritten:
    is_area = any(
        word in w.noun("row", "column", "front", "back") for word in (*around.earlier, *around.later)
    )
    units = spelt(everything, everything, "noun", "unit", "plural")
    return (spelt(everything, everything, "det", "all"), units, within) if is_area else None


@SHORT.of(w.adjective("whole"), w.noun("front", "back", "row", "column", "team", "enemy"))
def _whole_area(around: Context, whole: Word, area: Word) -> Rewritten:
    """An area is always taken whole."""
    is_area = area not in w.noun("enemy") or around.following in w.noun(
        "front", "back", "row", "column", "team"
    )
    return [area._replace(start=whole.start)] if is_area else None


@SHORT.of(w.link("that is") | w.verb("be"), w.det("no"), w.COLOR | w.AFFLICTED | w.det("a"))
def _neither(around: Context, be: Word, neither: Word, first: Word) -> Rewritten:
    """ "That is neither Red nor Blue"."""
    if not any(word in w.conj("or") for word in around.later[:2]) or around.previous in w.pronoun("there"):
        return None
    if be.cls == "verb":
        return be, spelt(neither, neither, "aux", "not"), first
    return spelt(be, neither, "link", "that isn't"), first


@SHORT.of(w.predet("half", "2", "3"), w.pronoun("that"))
def _half_that(_: Context, half: Word, that: Word) -> Rewritten:
    return half, that._replace(value="that much")


@SHORT.of(
    w.pronoun("that much"),
    w.noun() | w.stat() | w.COUNTER,
    w.prep("as"),
    w.pronoun("you"),
    w.done() | w.verb(),
)
def _as_many_as(around: Context, many: Word, noun: Word, _: Word, you: Word, did: Word) -> Rewritten:
    """ "As many Gems as you recycled" is "Gems equal to the number of Gems recycled"."""
    if did.form != "past" or around.following not in PAUSE:
        return None
    counted = spelt(you, you, "predet", "number of"), noun._replace(start=you.start, end=you.end)
    return (
        noun._replace(start=many.start),
        spelt(_, _, "prep", "equal to"),
        *counted,
        did._replace(cls="done"),
    )


@SHORT.of(
    w.det("the"), w.stat(), w.det("this", "that", "your"), w.noun(), w.verb("be"), w.adjective("missing")
)
def _is_missing(_: Context, the: Word, stat: Word, this: Word, unit: Word, be: Word, lack: Word) -> Rewritten:
    """ "The Life this Troop is missing" is "this Troop's missing Life"."""
    owner = this._replace(start=the.start), unit, spelt(be, be, "possessive", "'s")
    return *owner, lack, stat._replace(start=lack.start, end=lack.end)


@SHORT.of(w.conj("and"), w.prep("on"), w.det("this", "your", "all", "each") | w.pronoun("self"))
def _and_on(around: Context, join: Word, on: Word, first: Word) -> Rewritten:
    """The second "on" of "on an enemy and on this Troop"."""
    governor = next((word for word in reversed(around.earlier) if word in w.classes("prep", "verb")), None)
    is_time = any(word in w.noun("turn") for word in around.later[:3])
    return (join._replace(end=on.end), first) if governor in w.prep("on") and not is_time else None


_BOUNDS = {"less": "<", "more": ">"}


@SHORT.of(w.adjective("less", "more"), w.link("than"), w.predet("half"))
@SHORT.of(w.adjective("less", "more"), w.predet("half"))
def _below_half(around: Context, less: Word, *half: Word) -> Rewritten:
    """ "Below half" is one word, whose form is the comparison."""
    is_life = any(word in w.stat("life", "health") for word in around.later[:3])
    is_own = not any(word.cls == "possessive" for word in around.later[:3])
    return [spelt(less, half[-1], "adjective", "half", _BOUNDS[less.value])] if is_life and is_own else None


@SHORT.of(w.predet("half"), w.stat("life"), w.conj("or"), w.adjective("less", "more"))
def _half_or_less(_: Context, half: Word, life: Word, join: Word, less: Word) -> Rewritten:
    return spelt(half, half, "adjective", "half", _BOUNDS[less.value] + "="), life._replace(end=less.end)


@SHORT.of(w.adjective("half"), w.det("its", "their", "my"))
def _half_its(_: Context, half: Word, its: Word) -> Rewritten:
    return [half._replace(end=its.end)]


@SHORT.of(w.det("a", "any", "each", "another"), w.post("both sides"))
def _ally_or_enemy(around: Context, article: Word, either: Word) -> Rewritten:
    """ "An ally or enemy", with no noun after it."""
    return None if around.following in NOMINAL else (article, spelt(either, either, "noun", "unit"), either)


@SHORT.of(w.det("a", "any", "each", "another"), w.post("both sides"), w.noun("troop") | w.TAG)
def _allied_or_enemy(_: Context, article: Word, either: Word, noun: Word) -> Rewritten:
    return article, noun._replace(start=either.start), either._replace(start=noun.end, end=noun.end)


@SHORT.of(
    w.verb("give", "gain", "heal"), w.predet("2", "3"), w.det("the"), w.stat() | w.COUNTER | w.noun("amount")
)
def _double_the(around: Context, verb: Word, double: Word, the: Word, what: Word) -> Rewritten:
    """ "Give double the Armor" is "give double Armor"."""
    if around.following not in PAUSE | w.adverb("instead") | w.sub():
        return None
    return (
        (verb, double._replace(end=what.end))
        if what in w.noun()
        else (verb, double._replace(end=the.end), what)
    )


@SHORT.of(w.noun("troop", "ally", "enemy", "unit") | w.TAG, w.adjective("half") | w.NUMBER, w.stat("life"))
def _units_below(around: Context, units: Word, bound: Word, life: Word) -> Rewritten:
    """ "An enemy below half Life" has that much."""
    is_given = any(word in w.verb("give", "heal") for word in around.earlier) and bound.cls == "number"
    return (
        (units, spelt(bound, bound, "link", "with"), bound, life)
        if bound.form == "<" and not is_given
        else None
    )


@SHORT.of(w.det("the"), w.link("named"), w.noun("color"))
def _named_color(_: Context, the: Word, named: Word, color: Word) -> Rewritten:
    return the, spelt(named, named, "participle", "choose", "past"), color


@SHORT.of(w.det("these"), w.link("of"), w.det("the", "that"))
def _those_of(_: Context, those: Word, of: Word, the: Word) -> Rewritten:
    return those, spelt(those, those, "noun", "one", "plural"), of, the


@SHORT.of(w.prep("on", "to", "from"), w.adverb("each"))
def _on_each(around: Context, on: Word, each: Word) -> Rewritten:
    is_last = around.following in PAUSE
    return (
        (on, spelt(each, each, "predet", "each"), spelt(each, each, "pronoun", "them")) if is_last else None
    )


@SHORT.of(w.prep("for each"), w.pronoun("that"), w.verb() | w.done())
def _each_that(_: Context, each: Word, that: Word, verb: Word) -> Rewritten:
    return each, Word("noun", "one", that.start, that.start), that, verb


@SHORT.of(w.det("a"), w.adjective("random"), w.noun("one"))
def _a_random_one(_: Context, a: Word, random: Word, one: Word) -> Rewritten:
    lead = Word("predet", "some", a.start, a.end, number=1)
    return lead, spelt(random, one, "pronoun", "them"), spelt(one, one, "post", "random")


@SHORT.of(w.prep("to", "on", "from"), w.det("each"), w.link("of"), w.NUMBER)
def _each_of_two(_: Context, to: Word, each: Word, of: Word, number: Word) -> Rewritten:
    """Every target gets the whole amount anyway."""
    return to, number._replace(start=each.start)


@SHORT.of(
    w.verb("deal", "gain", "heal"),
    w.NUMBER,
    w.prep("to"),
    w.NUMBER,
    w.noun("damage") | w.adjective("true") | w.stat() | w.COUNTER,
)
def _from_to(_: Context, verb: Word, low: Word, to: Word, high: Word, what: Word) -> Rewritten:
    """ "Deal 4 to 8 damage"."""
    is_range = low.number < high.number and not (low.form or high.form or low.high or high.high)
    return (verb, low._replace(end=high.end, high=high.number), what) if is_range else None


@SHORT.of(
    w.noun("troop", "ally", "enemy", "unit") | w.TAG | w.det("these", "any"), w.adverb("already"), w.AFFLICTED
)
def _already(around: Context, units: Word, already: Word, state: Word) -> Rewritten:
    """ "Those already Burning" are those that were."""
    if any(word in w.sub() for word in around.earlier[-3:]):
        return None
    return units, spelt(already, already, "link", "that was"), state


@SHORT.of(w.link("that is"), w.prep("among"))
def _that_is_among(_: Context, that: Word, among: Word) -> Rewritten:
    return [spelt(that, among, "link", "among")]


@SHORT.of(w.noun("gem"), w.link("attached to"), w.det("their", "its", "your"))
def _attached_then_to(around: Context, gems: Word, attached: Word, whose: Word) -> Rewritten:
    """In "return Troops with no Gems attached to their owner's hand", the "to" is the verb's."""
    place = next((word for word in around.later if word not in w.noun("owner") | w.term("possessive")), None)
    if place not in w.noun("hand", "deck"):
        return None
    return (
        gems,
        spelt(attached, attached, "post", "attached"),
        Word("prep", "to", attached.end, attached.end),
        whose,
    )


@SHORT.of(w.det("both"), w.pronoun("it", "self") | w.det("this"))
def _both_it_and(around: Context, both: Word, first: Word) -> Rewritten:
    return (
        [first._replace(start=both.start)]
        if any(word in w.conj("and") for word in around.later[:2])
        else None
    )


@SHORT.of(w.verb("give"), w.det("both"), w.NUMBER, w.stat())
def _give_both(_: Context, give: Word, both: Word, *gift: Word) -> Rewritten:
    return give, spelt(both, both, "predet", "both"), spelt(both, both, "pronoun", "them"), *gift


@SHORT.of(w.det("another"), w.NUMBER, w.noun("damage"), w.prep("to"))
def _another_hit(_: Context, another: Word, number: Word, *damage_to: Word) -> Rewritten:
    """With a target of its own, it is a second hit."""
    return number._replace(start=another.start), *damage_to


@SHORT.of(w.det("the"), w.adjective("strongest", "weakest"), w.noun("one"))
def _strongest_one(_: Context, the: Word, strongest: Word, one: Word) -> Rewritten:
    return None if one.plural else (the, strongest._replace(end=one.end))


@SHORT.of(w.verb("remove", "destroy", "reduce", "steal", "halve"), w.det("all"), w.noun("enemy"), w.stat())
def _all_enemy_armor(_: Context, verb: Word, every: Word, enemy: Word, stat: Word) -> Rewritten:
    """ "All enemy Armor" is "all enemies' Armor"."""
    owner = enemy._replace(form="plural"), Word("possessive", "'s", enemy.end, enemy.end)
    return None if enemy.plural or stat.plural else (verb, every, *owner, stat)


@SHORT.of(w.conj("and"), w.NUMBER, w.adjective("more", "extra"), w.prep("for each"))
def _and_more(_: Context, join: Word, *more: Word) -> Rewritten:
    return spelt(join, join, "prep", "plus"), *more


@SHORT.of(w.prep("immune to") | w.conj(), w.verb("be") | w.aux("be"), w.AFFLICTED)
def _being(around: Context, to: Word, being: Word, state: Word) -> Rewritten:
    """ "Immune to being Frozen"."""
    is_immune = any(word in w.prep("immune to") for word in (*around.earlier, to))
    return (to, state._replace(start=being.start)) if being.form == "ing" and is_immune else None


@SHORT.of(w.adjective("even", "odd"), w.noun("amount", "result"))
def _even_number(around: Context, even: Word, number: Word) -> Rewritten:
    """A die shows "an even"."""
    return [even._replace(end=number.end)] if around.following in PAUSE else None
