"""Puts everyday turns of phrase in the words of the rules: "goes unblocked" is "is unblocked"."""

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import COMMON_NOUN, SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.short_phrases import PAUSE
from cardwright.language.lexing.words import Word

_FIGHTER = w.noun("minion", "combatant", "rogue", "badass", "wild card", "troop") | w.TAG
_UP = w.term("unknown", "up", "Up", "UP")
_UNTIL = w.sub("until") | w.prep("until")
_STARTS, _ENDS = w.verb("begin", "start") | w.noun("start"), w.verb("end") | w.noun("end")

_rules = Rules()
plainly = _rules.apply


def _is_one(word: Word) -> bool:
    return word in w.noun("one") or (word.number, word.form, word.end - word.start) == (1, "", len("one"))


def _last_fighter(around: Context) -> Word | None:
    return next((word for word in reversed(around.earlier) if word in _FIGHTER), None)


@_rules.of(_UNTIL, w.det("your", "their", "its"), w.adjective("next"), w.noun("turn"), _STARTS | _ENDS)
def _until_it_begins(_: Context, until: Word, whose: Word, next_: Word, turn: Word, verb: Word) -> Rewritten:
    """ "Until your next turn ends" is "until the end of your next turn"."""
    at = until.end, until.end
    edge = (Word("noun", "end", *at), Word("link", "of", *at)) if verb in _ENDS else ()
    return until._replace(cls="prep"), *edge, whose, next_, turn._replace(end=verb.end)


@_rules.of(w.link("of"), w.det("any", "each"), w.link("of"), w.det("your"), w.noun("turn"))
def _any_of_your_turns(around: Context, of: Word, any_: Word, _: Word, your: Word, turn: Word) -> Rewritten:
    if around.previous not in w.noun("end") or around.following not in w.sub("in which"):
        return None
    return of, your._replace(start=any_.start), turn._replace(form="")


@_rules.of(w.noun("end"), w.link("of"), w.det("your"), w.noun("turn"), w.sub("in which"))
def _your_turn_in_which(_: Context, *run: Word) -> Rewritten:
    """At its end, what happened in a turn is what happened this turn."""
    *turn, which = run
    return *turn, Word("conj", ",", which.start, which.start), which._replace(value="if")


@_rules.of(w.verb("go"), w.adjective("unblocked"))
def _goes_unblocked(_: Context, go: Word, unblocked: Word) -> Rewritten:
    return go._replace(value="be"), unblocked


@_rules.of(w.verb("be"), w.link("down to"), w.NUMBER, w.stat())
def _is_down_to(around: Context, be: Word, down: Word, number: Word, stat: Word) -> Rewritten:
    """ "Is down to 4 health" is "has 4 or less health"."""
    if number.form not in ("", "<="):
        return None
    is_bounded = around.following in w.conj("or") and not number.form
    return (
        spelt(be, down, "verb", "have", be.form),
        number if is_bounded else number._replace(form="<="),
        stat,
    )


@_rules.of(w.det("a"), w.verb("fight"))
def _a_fight(around: Context, a: Word, fight: Word) -> Rewritten:
    return [spelt(a, fight, "noun", "combat")] if around.previous in w.verb("survive") else None


@_rules.of(w.prep("from among"), w.noun("combat"))
def _out_of_combat(_: Context, out: Word, combat: Word) -> Rewritten:
    return out._replace(value="from"), combat


@_rules.of(_UP, w.prep("to"), w.PAIR)
@_rules.of(w.prep("max") | w.adjective("maximum"), w.PAIR)
def _up_to_a_pair(around: Context, *run: Word) -> Rewritten:
    """After "+1/+0 for each", "up to +3/+0" is "max 3": one limit, for each stat that changes."""
    most, each = run[-1], next((word for word in reversed(around.earlier) if word in w.PAIR), None)
    if each is None or around.following not in PAUSE | w.classes("bracket"):
        return None
    sizes = {most.number, most.high} - {0}
    shapes = {(bool(pair.number), bool(pair.high), pair.form) for pair in (most, each)}
    if len(sizes) != 1 or len(shapes) != 1:
        return None
    size = Word("number", "", most.start, most.end, number=most.number or most.high or 0)
    return spelt(run[0], run[-2], "prep", "max"), size


@_rules.of(w.verb("give"), w.det("each"), w.NUMBER, w.PAIR | w.NUMBER)
def _give_each_one(_: Context, give: Word, each: Word, one: Word, gift: Word) -> Rewritten:
    them = spelt(each, each, "predet", "each"), spelt(one, one, "pronoun", "them")
    return (give, *them, gift) if _is_one(one) else None


@_rules.of(w.det("a"), w.adjective("different"), w.noun("one") | w.NUMBER)
def _a_different_one(around: Context, a: Word, different: Word, one: Word) -> Rewritten:
    """After "an enemy minion", it is "a different enemy minion"."""
    noun = _last_fighter(around)
    if not (noun and _is_one(one)) or noun.plural or around.following not in PAUSE | w.prep():
        return None
    at = around.earlier.index(noun)
    before = w.padded(around.earlier)
    side = [before[at - 1]] if before[at - 1] in w.noun("enemy") | w.adjective("enemy", "allied") else []
    is_plain = before[at - 1 - len(side)] in w.det("a") | w.NUMBER | w.noun("target")
    if not is_plain or before[at + 1] in w.link() | w.post() | w.pronoun("that"):
        return None
    return a, different, *(word._replace(start=one.start, end=one.end) for word in (*side, noun))


@_rules.of(w.noun("minion", "combatant"), w.prep("on"), w.det("that", "its"), w.noun("team"))
def _on_the_same_side(around: Context, unit: Word, on: Word, same: Word, side: Word) -> Rewritten:
    """ "Each other minion on the same side" is "… its owner controls"."""
    if around.previous not in w.adjective("other") | w.det("another"):
        return None
    owner = spelt(on, same, "det", "its"), spelt(side, side, "noun", "owner")
    return unit, *owner, Word("verb", "control", side.end, side.end, "s")


@_rules.of(w.conj("then", "and"), w.noun("draw"))
def _then_draw(around: Context, then: Word, draw: Word) -> Rewritten:
    """ "Discard a card, then draw"."""
    if (
        draw.plural
        or around.following not in SENTENCE_EDGE
        or not any(e in w.noun("card") for e in around.earlier)
    ):
        return None
    if any(word in w.NUMBER or word.plural for word in around.earlier):
        # It could be as many as those.
        return None
    at = draw.end, draw.end
    return then, draw._replace(cls="verb"), Word("det", "a", *at), Word("noun", "card", *at)


@_rules.of(w.verb("reveal"), w.det("your"), w.noun("opponent"), w.det())
def _show_your_opponent(_: Context, show: Word, your: Word, opponent: Word, first: Word) -> Rewritten:
    """With two players, what is shown to the other is revealed."""
    return show._replace(end=opponent.end), first


@_rules.of(w.pronoun("everyone"), w.classes("possessive"), COMMON_NOUN)
def _everyones(_: Context, everyone: Word, of: Word, noun: Word) -> Rewritten:
    """ "Everyone's minions" are "all minions"."""
    if not noun.plural or noun not in _FIGHTER:
        return None
    return spelt(everyone, of, "det", "all"), noun, Word("post", "both sides", noun.end, noun.end)


@_rules.of(w.verb("block"), w.prep("by"), w.NUMBER)
def _by_two_or_more(around: Context, blocked: Word, by: Word, number: Word) -> Rewritten:
    is_bare = around.following in SENTENCE_EDGE | w.conj(",") and number.form
    return (
        (blocked, by, number, Word("noun", "minion", number.end, number.end, "plural")) if is_bare else None
    )


@_rules.of(w.NUMBER, w.noun("damage"), w.adverb("immediately", "per hit"))
def _at_once(around: Context, least: Word, damage: Word, at_once: Word) -> Rewritten:
    """A trigger on "3 or more damage" asks about one hit anyway."""
    opener = next((word for word in reversed(around.earlier) if word in w.sub() | PAUSE), None)
    is_watched = opener in w.sub("when", "whenever") and least.form in (">=", ">")
    return (least, damage._replace(end=at_once.end)) if is_watched else None


@_rules.of(w.noun("hand"), w.det("this"), w.noun(), w.prep("over"), w.prep("to"))
@_rules.of(w.noun("hand"), w.pronoun("it", "this", "self"), w.prep("over"), w.prep("to"))
def _hand_it_over(around: Context, hand: Word, *rest: Word) -> Rewritten:
    *gift, over, to = rest
    is_verb = around.previous in PAUSE | w.aux("may")
    return (spelt(hand, hand, "verb", "give"), *gift, to._replace(start=over.start)) if is_verb else None


@_rules.of(w.pronoun("anything"), w.link("blocking", "blocked by", "fighting"))
def _anyone_blocking(around: Context, anyone: Word, link: Word) -> Rewritten:
    """As a subject, it is every minion that does."""
    if around.previous not in PAUSE:
        return None
    at = anyone.start, anyone.end
    return Word("det", "each", *at), Word("noun", "minion", *at), link


@_rules.of(w.det("each", "all"), w.noun("opponent"), w.classes("possessive"), _FIGHTER)
def _each_of_theirs(_: Context, each: Word, opponent: Word, of: Word, unit: Word) -> Rewritten:
    """There is one opponent, so in "each opponent's minion" it is each minion."""
    return each, spelt(opponent, of, "noun", "enemy"), unit
