"""Spells out what designers say in short: "them both", "upon death", "…, Burning it"."""

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import NOMINAL, SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word

_PAUSE = SENTENCE_EDGE | w.conj() | w.classes("colon")
_OBJECT = w.det() | w.pronoun() | w.NUMBER
_CHANCE = w.aux("chance")

_rules = Rules()
spell_out = _rules.apply


# Pronouns and quantifiers.


@_rules.of(w.pronoun("them", "it"), w.det("both", "all"))
def _them_both(around: Context, them: Word, both: Word) -> Rewritten:
    """ "Them both" is "both of them"."""
    if around.following not in _PAUSE | w.classes("prep", "verb", "aux", "number", "adverb"):
        return None
    return spelt(them, both, "predet", both.value), them._replace(end=both.end)


@_rules.of(w.sub(), w.adverb("either") | w.det("any", "no"), w.verb() | w.aux("be"))
@_rules.of(w.sub(), w.det("no"), w.link("of"), w.pronoun("them"))
def _some_of_them(_: Context, test: Word, some: Word, *rest: Word) -> Rewritten:
    """ "If either is" is "if any of them is", and "none" is 0 of them."""
    lead = spelt(some, some, "predet", "some" if some in w.det("no") else "any")
    return (
        (test, lead, rest[1]) if len(rest) > 1 else (test, lead, spelt(some, some, "pronoun", "them"), *rest)
    )


@_rules.of(w.verb(), w.adverb("either"), w.det("a", "the", "this", "your") | w.pronoun("self"))
def _either_unit(around: Context, verb: Word, either: Word, first: Word) -> Rewritten:
    """In "kill either an enemy or myself", the "or" says it all."""
    has_or = any(word in w.conj("or") for word in around.later[:4])
    return (verb, first._replace(start=either.start)) if has_or else None


@_rules.of(w.pronoun("everyone"), w.link("in"))
def _everything_in(around: Context, everything: Word, within: Word) -> Rewritten:
    is_area = any(
        word in w.noun("row", "column", "front", "back") for word in (*around.earlier, *around.later)
    )
    units = spelt(everything, everything, "noun", "unit", "plural")
    return (spelt(everything, everything, "det", "all"), units, within) if is_area else None


@_rules.of(w.adjective("whole"), w.noun("front", "back", "row", "column", "team", "enemy"))
def _whole_area(around: Context, whole: Word, area: Word) -> Rewritten:
    """An area is always taken whole."""
    is_area = area not in w.noun("enemy") or around.following in w.noun(
        "front", "back", "row", "column", "team"
    )
    return [area._replace(start=whole.start)] if is_area else None


@_rules.of(w.link("that is") | w.verb("be"), w.det("no"), w.COLOR | w.AFFLICTED | w.det("a"))
def _neither(around: Context, be: Word, neither: Word, first: Word) -> Rewritten:
    """ "That is neither Red nor Blue"."""
    if not any(word in w.conj("or") for word in around.later[:2]) or around.previous in w.pronoun("there"):
        return None
    if be.cls == "verb":
        return be, spelt(neither, neither, "aux", "not"), first
    return spelt(be, neither, "link", "that isn't"), first


# Amounts.


@_rules.of(w.predet("half", "2", "3"), w.pronoun("that"))
def _half_that(_: Context, half: Word, that: Word) -> Rewritten:
    return half, that._replace(value="that much")


@_rules.of(
    w.pronoun("that much"),
    w.noun() | w.stat() | w.COUNTER,
    w.prep("as"),
    w.pronoun("you"),
    w.done() | w.verb(),
)
def _as_many_as(around: Context, many: Word, noun: Word, _: Word, you: Word, did: Word) -> Rewritten:
    """ "As many Gems as you recycled" is "Gems equal to the number of Gems recycled"."""
    if did.form != "past" or around.following not in _PAUSE:
        return None
    counted = spelt(you, you, "predet", "number of"), noun._replace(start=you.start, end=you.end)
    return (
        noun._replace(start=many.start),
        spelt(_, _, "prep", "equal to"),
        *counted,
        did._replace(cls="done"),
    )


@_rules.of(
    w.det("the"), w.stat(), w.det("this", "that", "your"), w.noun(), w.verb("be"), w.adjective("missing")
)
def _is_missing(_: Context, the: Word, stat: Word, this: Word, unit: Word, be: Word, lack: Word) -> Rewritten:
    """ "The Life this Troop is missing" is "this Troop's missing Life"."""
    owner = this._replace(start=the.start), unit, spelt(be, be, "possessive", "'s")
    return *owner, lack, stat._replace(start=lack.start, end=lack.end)


@_rules.of(w.pronoun("you"), w.verb("win", "lose"), w.det("the"), w.verb("flip"))
@_rules.of(w.pronoun("you"), w.verb("win", "lose"), w.det("the"), w.noun("coin"), w.verb("flip"))
def _win_the_flip(_: Context, you: Word, win: Word, *flip: Word) -> Rewritten:
    """The player who flips calls heads."""
    return [spelt(you, flip[-1], "noun", "heads" if win in w.verb("win") else "tails")]


# Verbs that end in -ing.


def _as_order(word: Word) -> Word:
    """ "Burning" is listed as what a unit is, and here it is what is done to one."""
    return word._replace(
        cls="verb", value=word.value if word.cls == "verb" else f"status:{word.value}", form=""
    )


def _is_doing(around: Context, word: Word) -> bool:
    return word.form == "ing" if word.cls == "verb" else around.following in w.det() | w.pronoun()


@_rules.of(_CHANCE, w.verb() | w.AFFLICTED)
def _chance_of(around: Context, chance: Word, doing: Word) -> Rewritten:
    return (chance, _as_order(doing)) if _is_doing(around, doing) else None


@_rules.of(w.conj(","), w.verb("gain", "deal", "inflict", "draw", "pool", "heal", "steal") | w.AFFLICTED)
def _and_so(around: Context, comma: Word, doing: Word) -> Rewritten:
    """After an order, ", gaining 2 Armor" is one more. After a subject, it could be said of that."""
    earlier = around.earlier
    start = max((at + 1 for at, word in enumerate(earlier) if word in _PAUSE), default=0)
    is_order = start < len(earlier) and earlier[start].cls == "verb" and not earlier[start].form
    if not (is_order and earlier[start] not in w.verb("have", "make", "attack") and _is_doing(around, doing)):
        return None
    return comma._replace(value="and"), _as_order(doing)


@_rules.of(_CHANCE, w.pronoun("self", "it", "them", "you"), w.aux("will") | w.verb() | w.aux("be"))
@_rules.of(_CHANCE, w.det("this", "that", "the"), w.noun(), w.aux("will") | w.verb() | w.aux("be"))
def _chance_that(_: Context, chance: Word, *clause: Word) -> Rewritten:
    """ "There is a 20% chance I will die" is "I have a 20% chance to die"."""
    *subject, verb = clause
    first = subject[0]._replace(start=chance.start)
    return first, *subject[1:], chance._replace(start=verb.start, end=verb.end), verb


# Triggers.


@_rules.of(
    w.prep("on"),
    w.verb("take", "deal", "cast", "enter", "die", "destroy", "gain", "lose", "be") | w.aux("be"),
)
def _on_doing(_: Context, on: Word, doing: Word) -> Rewritten:
    return (spelt(on, on, "sub", "when"), doing) if doing.form == "ing" else None


@_rules.of(w.sub("when"), w.noun("death"))
@_rules.of(w.sub("when"), w.det("my", "its"), w.noun("death"))
def _upon_death(_: Context, upon: Word, *death: Word) -> Rewritten:
    return spelt(upon, upon, "prep", "on"), *death


@_rules.of(w.prep("on"), w.verb("equip", "summon"))
def _on_equip(around: Context, on: Word, verb: Word) -> Rewritten:
    is_bare = not verb.form and around.following in _PAUSE
    return (spelt(on, on, "sub", "when"), verb._replace(form="past")) if is_bare else None


@_rules.of(w.prep("on"), w.det("a"), w.noun("kill"))
def _on_a_kill(around: Context, on: Word, a: Word, kill: Word) -> Rewritten:
    """After a hit, it asks whether that killed."""
    if not any(word in w.verb("deal") and not word.form for word in around.earlier):
        return on, kill._replace(start=a.start)
    return spelt(on, on, "sub", "if"), spelt(a, a, "pronoun", "it"), spelt(kill, kill, "verb", "die", "s")


@_rules.of(w.noun("start", "end"), w.link("of"))
def _start_of_turn(around: Context, start: Word, of: Word) -> Rewritten:
    """A sentence that opens "Start of turn:"."""
    return (
        (Word("prep", "at", start.start, start.start), start, of)
        if around.previous in SENTENCE_EDGE
        else None
    )


@_rules.of(w.prep("by"), w.adjective("attacking"))
def _by_attacking(around: Context, by: Word, attacking: Word) -> Rewritten:
    if around.following not in _PAUSE:
        return None
    return (
        spelt(by, by, "link", "with"),
        spelt(by, by, "det", "a"),
        spelt(attacking, attacking, "stat", "attack"),
    )


@_rules.of(w.verb("be"), w.conj("then"), w.AFFLICTED)
def _is_then(_: Context, be: Word, then: Word, state: Word) -> Rewritten:
    """The order of the sentences says "then" already."""
    return be._replace(end=then.end), state


@_rules.of(w.conj("and"), w.prep("on"), w.det("this", "your", "all", "each") | w.pronoun("self"))
def _and_on(around: Context, join: Word, on: Word, first: Word) -> Rewritten:
    """The second "on" of "on an enemy and on this Troop"."""
    governor = next((word for word in reversed(around.earlier) if word in w.classes("prep", "verb")), None)
    is_time = any(word in w.noun("turn") for word in around.later[:3])
    return (join._replace(end=on.end), first) if governor in w.prep("on") and not is_time else None


# Costs.


@_rules.of(w.adverb("free") | w.noun("ap"), w.prep("to"), w.verb("play") | w.noun("play"))
def _to_play(around: Context, cost: Word, to: Word, play: Word) -> Rewritten:
    return (
        (cost, spelt(to, play, "adverb", "to play"))
        if around.following not in _OBJECT | w.noun() | w.TAG
        else None
    )


@_rules.of(w.adverb("in its place"))
def _in_its_place(around: Context, instead: Word) -> Rewritten:
    """It is "instead", but what is summoned in a unit's place takes a slot."""
    verb = next((word for word in reversed(around.earlier) if word.cls == "verb"), None)
    if verb not in w.verb("summon"):
        return [instead._replace(value="instead")]
    return (
        Word("prep", "into", instead.start, instead.start),
        spelt(instead, instead, "det", "its"),
        spelt(instead, instead, "noun", "place"),
    )


@_rules.of(w.done("spend", "activate"), w.prep("on", "for"), w.det("this"), w.noun("spell"))
@_rules.of(w.done("spend", "activate"), w.adverb("to use"), w.det("this"), w.noun("spell"))
@_rules.of(w.done("spend", "activate"), w.adverb("to use"), w.pronoun("it", "this"))
def _spent_on_this(around: Context, spent: Word, *on_this: Word) -> Rewritten:
    """Those are the only Gems that are ever spent."""
    return [spent._replace(value="spend", end=on_this[-1].end)] if around.previous in w.noun("gem") else None


# Bounds.

_BOUNDS = {"less": "<", "more": ">"}


@_rules.of(w.adjective("less", "more"), w.link("than"), w.predet("half"))
@_rules.of(w.adjective("less", "more"), w.predet("half"))
def _below_half(around: Context, less: Word, *half: Word) -> Rewritten:
    """ "Below half" is one word, whose form is the comparison."""
    is_life = any(word in w.stat("life", "health") for word in around.later[:3])
    is_own = not any(word.cls == "possessive" for word in around.later[:3])
    return [spelt(less, half[-1], "adjective", "half", _BOUNDS[less.value])] if is_life and is_own else None


@_rules.of(w.predet("half"), w.stat("life"), w.conj("or"), w.adjective("less", "more"))
def _half_or_less(_: Context, half: Word, life: Word, join: Word, less: Word) -> Rewritten:
    return spelt(half, half, "adjective", "half", _BOUNDS[less.value] + "="), life._replace(end=less.end)


@_rules.of(w.adjective("half"), w.det("its", "their", "my"))
def _half_its(_: Context, half: Word, its: Word) -> Rewritten:
    return [half._replace(end=its.end)]


# Phrases with a word left out, or one too many.


@_rules.of(w.det("a", "any", "each", "another"), w.post("both sides"))
def _ally_or_enemy(around: Context, article: Word, either: Word) -> Rewritten:
    """ "An ally or enemy", with no noun after it."""
    return None if around.following in NOMINAL else (article, spelt(either, either, "noun", "unit"), either)


@_rules.of(w.det("a", "any", "each", "another"), w.post("both sides"), w.noun("troop") | w.TAG)
def _allied_or_enemy(_: Context, article: Word, either: Word, noun: Word) -> Rewritten:
    return article, noun._replace(start=either.start), either._replace(start=noun.end, end=noun.end)


@_rules.of(w.conj(","), w.link("with"), w.predet("2", "3"))
def _with_double(around: Context, comma: Word, _: Word, double: Word) -> Rewritten:
    """ ", with double damage if …"."""
    return (comma._replace(value="and", form=","), double) if around.following in w.noun("damage") else None


@_rules.of(
    w.verb("give", "gain", "heal"), w.predet("2", "3"), w.det("the"), w.stat() | w.COUNTER | w.noun("amount")
)
def _double_the(around: Context, verb: Word, double: Word, the: Word, what: Word) -> Rewritten:
    """ "Give double the Armor" is "give double Armor"."""
    if around.following not in _PAUSE | w.adverb("instead") | w.sub():
        return None
    return (
        (verb, double._replace(end=what.end))
        if what in w.noun()
        else (verb, double._replace(end=the.end), what)
    )


@_rules.of(w.noun("troop", "ally", "enemy", "unit") | w.TAG, w.adjective("half") | w.NUMBER, w.stat("life"))
def _units_below(around: Context, units: Word, bound: Word, life: Word) -> Rewritten:
    """ "An enemy below half Life" has that much."""
    is_given = any(word in w.verb("give", "heal") for word in around.earlier) and bound.cls == "number"
    return (
        (units, spelt(bound, bound, "link", "with"), bound, life)
        if bound.form == "<" and not is_given
        else None
    )


@_rules.of(w.det("the"), w.link("named"), w.noun("color"))
def _named_color(_: Context, the: Word, named: Word, color: Word) -> Rewritten:
    return the, spelt(named, named, "participle", "choose", "past"), color


@_rules.of(w.det("these"), w.link("of"), w.det("the", "that"))
def _those_of(_: Context, those: Word, of: Word, the: Word) -> Rewritten:
    return those, spelt(those, those, "noun", "one", "plural"), of, the
