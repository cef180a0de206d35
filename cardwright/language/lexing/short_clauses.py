"""Spells out the clauses that designers say in short: "upon death", "…, Burning it"."""

from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, spelt
from cardwright.language.lexing.short_phrases import PAUSE, SHORT
from cardwright.language.lexing.words import Word

_OBJECT = w.det() | w.pronoun() | w.NUMBER
_CHANCE = w.aux("chance")

spell_out = SHORT.apply
"""One pass, for the rules here and those for phrases."""


@SHORT.of(w.pronoun("you"), w.verb("win", "lose"), w.det("the"), w.verb("flip"))
@SHORT.of(w.pronoun("you"), w.verb("win", "lose"), w.det("the"), w.noun("coin"), w.verb("flip"))
def _win_the_flip(_: Context, you: Word, win: Word, *flip: Word) -> Rewritten:
    """The player who flips calls heads."""
    return [spelt(you, flip[-1], "noun", "heads" if win in w.verb("win") else "tails")]


def _as_order(word: Word) -> Word:
    """ "Burning" is listed as what a unit is, and here it is what is done to one."""
    return word._replace(
        cls="verb", value=word.value if word.cls == "verb" else f"status:{word.value}", form=""
    )


def _is_doing(around: Context, word: Word) -> bool:
    return word.form == "ing" if word.cls == "verb" else around.following in w.det() | w.pronoun()


@SHORT.of(_CHANCE, w.verb() | w.AFFLICTED)
def _chance_of(around: Context, chance: Word, doing: Word) -> Rewritten:
    return (chance, _as_order(doing)) if _is_doing(around, doing) else None


@SHORT.of(w.conj(","), w.verb("gain", "deal", "inflict", "draw", "pool", "heal", "steal") | w.AFFLICTED)
def _and_so(around: Context, comma: Word, doing: Word) -> Rewritten:
    """After an order, ", gaining 2 Armor" is one more. After a subject, it could be said of that."""
    earlier = around.earlier
    start = max((at + 1 for at, word in enumerate(earlier) if word in PAUSE), default=0)
    is_order = start < len(earlier) and earlier[start].cls == "verb" and not earlier[start].form
    if not (is_order and earlier[start] not in w.verb("have", "make", "attack") and _is_doing(around, doing)):
        return None
    return comma._replace(value="and"), _as_order(doing)


@SHORT.of(_CHANCE, w.pronoun("self", "it", "them", "you"), w.aux("will") | w.verb() | w.aux("be"))
@SHORT.of(_CHANCE, w.det("this", "that", "the"), w.noun(), w.aux("will") | w.verb() | w.aux("be"))
def _chance_that(_: Context, chance: Word, *clause: Word) -> Rewritten:
    """ "There is a 20% chance I will die" is "I have a 20% chance to die"."""
    *subject, verb = clause
    first = subject[0]._replace(start=chance.start)
    return first, *subject[1:], chance._replace(start=verb.start, end=verb.end), verb


@SHORT.of(
    w.prep("on"),
    w.verb("take", "deal", "cast", "enter", "die", "destroy", "gain", "lose", "be") | w.aux("be"),
)
def _on_doing(_: Context, on: Word, doing: Word) -> Rewritten:
    return (spelt(on, on, "sub", "when"), doing) if doing.form == "ing" else None


@SHORT.of(w.sub("when"), w.noun("death"))
@SHORT.of(w.sub("when"), w.det("my", "its"), w.noun("death"))
def _upon_death(_: Context, upon: Word, *death: Word) -> Rewritten:
    return spelt(upon, upon, "prep", "on"), *death


@SHORT.of(w.prep("on"), w.verb("equip", "summon"))
def _on_equip(around: Context, on: Word, verb: Word) -> Rewritten:
    is_bare = not verb.form and around.following in PAUSE
    return (spelt(on, on, "sub", "when"), verb._replace(form="past")) if is_bare else None


@SHORT.of(w.prep("on"), w.det("a"), w.noun("kill"))
def _on_a_kill(around: Context, on: Word, a: Word, kill: Word) -> Rewritten:
    """After a hit, it asks whether that killed."""
    if not any(word in w.verb("deal") and not word.form for word in around.earlier):
        return on, kill._replace(start=a.start)
    return spelt(on, on, "sub", "if"), spelt(a, a, "pronoun", "it"), spelt(kill, kill, "verb", "die", "s")


@SHORT.of(w.noun("start", "end"), w.link("of"))
def _start_of_turn(around: Context, start: Word, of: Word) -> Rewritten:
    """A sentence that opens "Start of turn:"."""
    return (
        (Word("prep", "at", start.start, start.start), start, of)
        if around.previous in SENTENCE_EDGE
        else None
    )


@SHORT.of(w.prep("by"), w.adjective("attacking"))
def _by_attacking(around: Context, by: Word, attacking: Word) -> Rewritten:
    if around.following not in PAUSE:
        return None
    return (
        spelt(by, by, "link", "with"),
        spelt(by, by, "det", "a"),
        spelt(attacking, attacking, "stat", "attack"),
    )


@SHORT.of(w.verb("be"), w.conj("then"), w.AFFLICTED)
def _is_then(_: Context, be: Word, then: Word, state: Word) -> Rewritten:
    """The order of the sentences says "then" already."""
    return be._replace(end=then.end), state


@SHORT.of(w.adverb("free") | w.noun("ap"), w.prep("to"), w.verb("play") | w.noun("play"))
def _to_play(around: Context, cost: Word, to: Word, play: Word) -> Rewritten:
    is_time = any(word in w.noun("turn") for word in around.later[:2])
    has_object = around.following in _OBJECT | w.noun() | w.TAG and not is_time
    return None if has_object else (cost, spelt(to, play, "adverb", "to play"))


@SHORT.of(w.adverb("in its place"))
def _in_its_place(around: Context, instead: Word) -> Rewritten:
    """It is "instead", but what is summoned in a unit's place takes a slot."""
    verb = next((word for word in reversed(around.earlier) if word.cls == "verb"), None)
    if verb not in w.verb("summon", "create"):
        return [instead._replace(value="instead")]
    return (
        Word("prep", "into", instead.start, instead.start),
        spelt(instead, instead, "det", "its"),
        spelt(instead, instead, "noun", "place"),
    )


@SHORT.of(w.done("spend", "activate"), w.prep("on", "for"), w.det("this"), w.noun("spell"))
@SHORT.of(w.done("spend", "activate"), w.adverb("to use"), w.det("this"), w.noun("spell"))
@SHORT.of(w.done("spend", "activate"), w.adverb("to use"), w.pronoun("it", "this"))
def _spent_on_this(around: Context, spent: Word, *on_this: Word) -> Rewritten:
    """Those are the only Gems that are ever spent."""
    return [spent._replace(value="spend", end=on_this[-1].end)] if around.previous in w.noun("gem") else None


@SHORT.of(w.conj(","), w.link("with"), w.predet("2", "3"))
def _with_double(around: Context, comma: Word, _: Word, double: Word) -> Rewritten:
    """ ", with double damage if …"."""
    return (comma._replace(value="and", form=","), double) if around.following in w.noun("damage") else None


@SHORT.of(w.verb("choose", "deal"), w.NUMBER, w.post("following"))
def _of_the_following(_: Context, choose: Word, one: Word, following: Word) -> Rewritten:
    return choose._replace(value="choose"), one._replace(end=following.end)


@SHORT.of(w.conj(","), w.det("your"), w.noun("choice"))
@SHORT.of(w.term("bracket", "("), w.det("your"), w.noun("choice"), w.term("bracket", ")"))
def _your_choice(around: Context, *aside: Word) -> Rewritten:
    """You are the one who chooses in an order with an "or"."""
    is_yours = any(word in w.conj("or") for word in around.earlier) and not any(
        word in w.noun("opponent") | w.adverb("randomly") | w.post("random") for word in around.earlier
    )
    return () if is_yours and around.following in SENTENCE_EDGE else None


@SHORT.of(w.verb("match"))
def _matches(_: Context, match: Word) -> Rewritten:
    """ "It matches this Troop's color" is "it is of this Troop's color"."""
    return match._replace(value="be"), spelt(match, match, "link", "of")


@SHORT.of(w.link("shares color", "shares tag"))
def _shares(_: Context, shares: Word) -> Rewritten:
    return spelt(shares, shares, "verb", "be"), shares._replace(
        value=shares.value.replace("shares", "sharing")
    )


@SHORT.of(w.link("with"), w.det("this"), w.noun("weapon"))
def _with_this_weapon(around: Context, tool: Word, this: Word, weapon: Word) -> Rewritten:
    """A Hero attacks with nothing else, and to hurt with it is to do so by an attack."""
    clause = list(takewhile(lambda word: word not in PAUSE, reversed(around.earlier)))
    if not (any(word.cls == "sub" for word in clause) and around.following in PAUSE):
        return None
    clause = list(takewhile(lambda word: word.cls != "sub", clause))
    if any(word in w.verb("attack") for word in clause):
        return ()
    is_harm = any(word in w.verb("destroy", "deal", "damage") for word in clause)
    return (tool, this._replace(value="a"), spelt(weapon, weapon, "stat", "attack")) if is_harm else None


@SHORT.of(w.AFFLICTED, w.det("this") | w.pronoun("this"), w.term("unknown", "way", "Way", "WAY"))
def _burned_this_way(_: Context, state: Word, this: Word, way: Word) -> Rewritten:
    return [spelt(state, way, "done", f"status:{state.value}", "past")]


@SHORT.of(w.aux("can't"), w.verb("roll"), w.prep("to"), w.verb("cleanse"))
def _roll_to_cleanse(around: Context, cant: Word, roll: Word, to: Word, cleanse: Word) -> Rewritten:
    """ "Can't be cleansed by rolls"."""
    if around.following in w.STATUS | w.noun() | w.adjective():
        return None
    passive = spelt(roll, roll, "aux", "be"), cleanse._replace(form="past", start=to.start, end=to.end)
    return cant, *passive, spelt(cleanse, cleanse, "prep", "by"), spelt(cleanse, cleanse, "noun", "result")
