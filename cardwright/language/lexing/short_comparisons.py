"""Spells out the comparisons and descriptions that designers say in short: "its neighbors", "that of"."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import COMMON_NOUN, SENTENCE_EDGE
from cardwright.language.lexing.meanings import Verb
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.short_phrases import PAUSE
from cardwright.language.lexing.words import NOTHING, Word

_MEASURE = w.stat() | w.noun("rarity")
_KIND = w.noun("type", "color")
_DONE_TO: tuple[Verb, ...] = (
    "cleanse",
    "heal",
    "remove",
    "recycle",
    "steal",
    "spend",
    "draw",
    "pool",
    "summon",
)
_HAS = w.verb("have") | w.aux("have")
_PLACE = w.noun("hand", "row", "column", "front", "back")
_WITH = w.link("with", "without")
_PLACING = w.verb("summon", "create", "revive", "return", "put", "play", "add", "give", "transform", "fill")

DESCRIBED = Rules()


def describe(words: Sequence[Word]) -> list[Word]:
    out = DESCRIBED.apply(words)
    for at in [at for at, word in enumerate(out) if word in w.adverb("up", "down")]:
        line = w.padded(out)
        if (
            line[at - 2] in w.stat()
            and line[at - 1].cls == line[at + 1].cls == "bracket"
            and line[at + 2] in w.link("of")
        ):
            # "Half the Attack (rUp) of an enemy": the aside goes after the whole phrase.
            end = next(i for i in range(at + 3, len(line)) if line[i] in PAUSE | w.classes("prep", "sub"))
            moved = [
                word._replace(start=line[end - 1].end, end=line[end - 1].end) for word in out[at - 1 : at + 2]
            ]
            out[at - 1 : end] = [*out[at + 2 : end], *moved]
    return out


def _clause(around: Context) -> list[Word]:
    """The words of this clause so far, the latest first."""
    return list(takewhile(lambda word: word not in PAUSE | w.sub(), reversed(around.earlier)))


def _latest_stat(around: Context) -> Word:
    return next((word for word in reversed(around.earlier) if word in w.stat()), NOTHING)


@DESCRIBED.of(w.det("its", "their", "my"), w.noun("neighbor"))
@DESCRIBED.of(w.det("this", "that", "the"), COMMON_NOUN, w.term("possessive"), w.noun("neighbor"))
def _neighbors(around: Context, first: Word, *rest: Word) -> Rewritten:
    """ "Its neighbors" are "the Troops adjacent to it"."""
    neighbors = rest[-1]
    if not neighbors.plural:
        return None
    stands_for = {"its": "it", "their": "them", "my": "self"}.get(first.value)
    unit = [spelt(first, first, "pronoun", stands_for)] if stands_for else [first, rest[0]]
    troops = spelt(first, first, "noun", "troop", "plural"), spelt(first, first, "link", "adjacent")
    return spelt(first, first, "det", "all"), *troops, *unit[:-1], unit[-1]._replace(end=neighbors.end)


@DESCRIBED.of(w.pronoun("it", "them", "that"), w.verb("activate"), w.COLOR)
@DESCRIBED.of(w.pronoun("it", "them", "that"), w.verb("activate"), w.det("its", "that"), w.noun("color"))
def _uses_color(around: Context, unit: Word, uses: Word, *color: Word) -> Rewritten:
    """A Troop is of the colors that it uses."""
    is_relative = unit in w.pronoun("that")
    if uses.form == "past" or not (is_relative or around.previous in w.sub("if", "unless")):
        return None
    if color[0] not in w.COLOR:
        of = spelt(uses, uses, "link", "of")
        return (of, *color) if is_relative else (unit, uses._replace(value="be"), of, *color)
    named = color[0]._replace(form="used")
    return (
        (spelt(unit, uses, "link", "that is"), named)
        if is_relative
        else (unit, uses._replace(value="be"), named)
    )


@DESCRIBED.of(w.COLOR, w.conj("or", "and", ","), w.COLOR)
@DESCRIBED.of(w.COLOR, w.conj(","), w.conj("or", "and"), w.COLOR)
def _also_used(_: Context, first: Word, *rest: Word) -> Rewritten:
    return (
        (first._replace(form=""), *rest[:-1], rest[-1]._replace(form="used"))
        if first.form == "used"
        else None
    )


@DESCRIBED.of(w.adjective("exactly"), w.pronoun("that much"))
def _exactly_that(_: Context, exactly: Word, much: Word) -> Rewritten:
    return [much._replace(start=exactly.start)]


@DESCRIBED.of(w.COLOR, w.noun("gem"))
def _gems_used(_: Context, color: Word, gems: Word) -> Rewritten:
    """The "Gems" of "uses Green Gems"."""
    return [color._replace(end=gems.end, form="")] if color.form == "used" else None


@DESCRIBED.of(w.verb("give"), w.det("each"), w.noun("one") | w.NUMBER)
def _each_one(around: Context, give: Word, each: Word, one: Word) -> Rewritten:
    """ "Give each one 2 Attack"."""
    is_word = one in w.noun() or (one.number == 1 and one.end - one.start == len("one"))
    if not is_word or around.following not in w.NUMBER | w.STATUS | w.det("a"):
        return None
    return give, spelt(each, each, "predet", "each"), spelt(one, one, "pronoun", "them")


@DESCRIBED.of(w.conj("and", "but"), _WITH)
def _and_without(around: Context, join: Word, link: Word) -> Rewritten:
    """In "an enemy with Armor and without Barrier", both are said of the enemy."""
    governor = next((word for word in _clause(around) if word in w.classes("link", "prep", "verb")), None)
    is_held = around.previous in w.stat() | w.STATUS | w.noun("gem")
    return [link._replace(start=join.start)] if governor in _WITH and is_held and not join.form else None


@DESCRIBED.of(COMMON_NOUN, w.aux("not"), w.link("in", "adjacent", "behind", "ahead", "opposing"))
def _not_in(_: Context, units: Word, denial: Word, link: Word) -> Rewritten:
    return units, spelt(denial, denial, "link", "that isn't"), link


def _picks(around: Context) -> bool:
    """Whether a "with" here can only say which unit, and not what it arrives with or is hit for."""
    clause = _clause(around)
    is_unsized = any(word in w.verb("deal", "heal", "gain", "steal") for word in clause) and not any(
        word in w.NUMBER for word in clause
    )
    return around.previous in COMMON_NOUN and not is_unsized and not any(word in _PLACING for word in clause)


@DESCRIBED.of(w.link("with"), _MEASURE, w.adjective("more", "less"), w.link("than"))
@DESCRIBED.of(w.link("with"), w.det("a"), _MEASURE, w.adjective("more", "less"), w.link("than"))
def _stat_greater_than(around: Context, link: Word, *rest: Word) -> Rewritten:
    """ "With Attack greater than" is "with more Attack than"."""
    *_, stat, more, than = rest
    turned = spelt(rest[0], stat, "adjective", more.value), stat._replace(start=more.start, end=more.end)
    return (link, *turned, than) if _picks(around) else None


@DESCRIBED.of(w.link("with"), _MEASURE, w.prep("equal to"))
@DESCRIBED.of(w.link("with"), w.det("that"), _MEASURE, w.prep("as"))
def _stat_equal_to(around: Context, link: Word, *rest: Word) -> Rewritten:
    """ "With Attack equal to" and "with the same Attack as" are a comparison like any other."""
    *_, stat, equal = rest
    exactly = Word("adjective", "exactly", rest[0].start, rest[0].start)
    return (link, exactly, stat, spelt(equal, equal, "link", "than")) if _picks(around) else None


@DESCRIBED.of(w.prep("to", "equal to") | w.link("than"), w.pronoun("that"), w.link("of"))
def _that_of(around: Context, to: Word, that: Word, of: Word) -> Rewritten:
    """ "Set its Life to that of an enemy" names the same stat again."""
    if (
        around.previous not in w.stat() | w.adjective("more", "less")
        or not (stat := _latest_stat(around)).cls
    ):
        return None
    return to, spelt(that, that, "det", "the"), stat._replace(start=that.start, end=that.end), of


@DESCRIBED.of(w.verb("have"), w.det("no"), w.post("remaining") | w.verb("leave"))
def _none_left(around: Context, has: Word, none: Word, left: Word) -> Rewritten:
    """Of the one stat that has been named."""
    named = {word.value for word in around.earlier if word in w.stat() | w.COUNTER | w.noun("gem", "card")}
    stat = _latest_stat(around)
    return (has, none, stat._replace(start=left.start, end=left.end)) if named == {stat.value} else None


@DESCRIBED.of(w.noun("difference"), w.prep("among"))
def _difference_between(_: Context, difference: Word, between: Word) -> Rewritten:
    return (difference, spelt(between, between, "link", "of"))


@DESCRIBED.of(
    w.sub("if"), w.det("both"), w.noun("die") | w.verb("die", "survive") | w.participle("die", "survive")
)
def _both_die(around: Context, test: Word, both: Word, verb: Word) -> Rewritten:
    if verb.plural or around.following not in PAUSE:
        return None
    return test, both._replace(cls="predet"), spelt(both, both, "pronoun", "them"), verb._replace(cls="verb")


@DESCRIBED.of(w.link("that was"), w.verb("damage", *_DONE_TO) | w.participle(*_DONE_TO))
def _that_was_hit(around: Context, that: Word, verb: Word) -> Rewritten:
    """ "For each Troop that was hit" is "for each Troop hit"."""
    return [spelt(that, verb, "done", verb.value, "past")] if around.following in PAUSE else None


@DESCRIBED.of(w.prep("against"), w.det("these"), w.link("that is", "with", "without"))
def _against_those(_: Context, against: Word, those: Word, link: Word) -> Rewritten:
    return against, spelt(those, those, "noun", "unit", "plural"), link


@DESCRIBED.of(w.conj(","), w.prep("except") | w.link("other than"), w.TAG, w.conj(","))
def _except_aside(around: Context, comma: Word, but: Word, tag: Word, _: Word) -> Rewritten:
    """ "Allies, except Dragons, take 1 less damage"."""
    is_subject = around.previous in COMMON_NOUN and not any(word.cls == "verb" for word in _clause(around))
    goes_on = around.following in w.classes("verb", "aux")
    return (spelt(comma, but, "link", "other than"), tag) if is_subject and goes_on else None


@DESCRIBED.of(w.verb("give"), w.term("unknown", "up", "Up"), w.NUMBER)
def _give_up_some(_: Context, give: Word, up: Word, number: Word) -> Rewritten:
    return spelt(give, up, "verb", "spend", give.form), number


@DESCRIBED.of(
    w.verb("have", "control"),
    w.noun("troop", "ally"),
    w.link("of"),
    w.NUMBER,
    w.adjective("different"),
    _KIND,
)
def _of_different_types(around: Context, have: Word, troops: Word, of: Word, *kinds: Word) -> Rewritten:
    """ "You have Troops of 4 different types" is "there are 4 different types among your Troops"."""
    if around.previous not in w.pronoun("you") or around.following not in PAUSE:
        return None
    end = kinds[-1].end
    among = Word("link", "in", end, end), Word("det", "your", end, end), troops._replace(start=end, end=end)
    return have._replace(end=of.end), *kinds, *among


@DESCRIBED.of(w.link("of"), w.adjective("more", "less", "at least", "at most"), w.noun("rarity"))
@DESCRIBED.of(w.link("of"), w.det("a"), w.adjective("more", "less"), w.noun("rarity"))
def _of_higher_rarity(_: Context, of: Word, *rarity: Word) -> Rewritten:
    return of._replace(value="with"), *rarity


@DESCRIBED.of(w.adjective("at least", "at most"), w.stat(), w.prep("as"))
def _at_least_as_much(_: Context, bound: Word, stat: Word, than: Word) -> Rewritten:
    return bound, stat, spelt(than, than, "link", "than")


@DESCRIBED.of(COMMON_NOUN, w.pronoun("there"))
def _one_there(around: Context, noun: Word, there: Word) -> Rewritten:
    """ "A Troop there" is one of those in the only place that has been named."""
    places = [word for word in around.earlier if word in _PLACE]
    if len(places) != 1 or around.following not in PAUSE:
        return None
    at = around.earlier.index(places[0])
    line = w.padded(around.earlier)
    is_a_units = line[at + 1] in COMMON_NOUN or any(
        word in w.link("in") | w.prep("into", "from") | w.verb("move", "swap", "put", "summon", "return")
        for word in around.earlier[:at]
    )
    if is_a_units:
        # In "an enemy in the Back-Line", the rest of that place has not been named.
        return None
    link, pronoun = ("in", "it") if places[0] in w.noun("hand", "row", "column") else ("among", "them")
    return noun, Word("link", link, there.start, there.start), spelt(there, there, "pronoun", pronoun)


@DESCRIBED.of(w.stat(), w.det("this", "that", "your"), COMMON_NOUN, _HAS, w.post("remaining"))
def _has_left(around: Context, stat: Word, this: Word, unit: Word, has: Word, left: Word) -> Rewritten:
    """ "For each Armor this Troop has left" is "for each of this Troop's remaining Armor"."""
    if around.previous not in w.prep("for each") or around.following not in PAUSE:
        return None
    which = spelt(left, left, "adjective", "current")
    owner = this._replace(start=stat.start), unit, spelt(has, has, "possessive", "'s")
    return *owner, which, stat._replace(start=left.start, end=left.end)


@DESCRIBED.of(w.conj("and"), w.prep("on"), w.noun("heads", "tails"))
def _and_on_tails(around: Context, join: Word, on: Word, face: Word) -> Rewritten:
    """ "Flip a coin, and on tails Burn an enemy"."""
    comma = [Word("conj", ",", face.end, face.end)] if around.following not in PAUSE else []
    is_first = not any(word in w.noun("heads", "tails") for word in around.earlier)
    is_trailing = around.following in SENTENCE_EDGE
    return (join, spelt(on, on, "sub", "if"), face, *comma) if is_first and not is_trailing else None


@DESCRIBED.of(w.conj(","), w.link("that is"), w.conj("then") | w.adverb("also"), w.AFFLICTED)
@DESCRIBED.of(
    w.conj(","), w.pronoun("which"), w.conj("then") | w.adverb("also"), w.verb("lose", "gain", "take")
)
def _which_then(around: Context, comma: Word, which: Word, then: Word, deed: Word) -> Rewritten:
    """ "… an enemy, which is then Stunned" is "…, then that enemy is Stunned"."""
    if around.previous not in w.noun("troop", "enemy", "ally", "hero") or around.previous.plural:
        return None
    unit = Word("det", "that", which.start, which.start), spelt(which, which, "noun", around.previous.value)
    be = [spelt(then, then, "verb", "be", "s")] if deed in w.AFFLICTED else []
    return comma._replace(value="then"), *unit, *be, deed


@DESCRIBED.of(w.adjective("empty"), w.det("your", "their"), w.noun("pond"))
@DESCRIBED.of(w.adjective("empty"), w.det("your"), w.noun("opponent"), w.term("possessive"), w.noun("pond"))
def _empty_a_pond(around: Context, empty: Word, *pond: Word) -> Rewritten:
    """What leaves a Mana Pond is recycled."""
    return (spelt(empty, empty, "verb", "recycle"), *pond) if around.previous in PAUSE else None


@DESCRIBED.of(w.verb("play"), w.det("a"), w.TAG | w.noun("troop", "weapon"))
def _playing_costs(around: Context, playing: Word, a: Word, card: Word) -> Rewritten:
    """ "Playing a Mech costs no AP" is "Mechs cost no AP"."""
    is_priced = any(word in w.verb("cost") for word in around.later[:2])
    if playing.form != "ing" or around.previous not in SENTENCE_EDGE or not is_priced:
        return None
    return [card._replace(start=playing.start, form="plural")]


@DESCRIBED.of(w.verb("cost"), w.pronoun("you"))
def _costs_you(around: Context, cost: Word, you: Word) -> Rewritten:
    """A card's cost is yours unless the text names the other side."""
    is_theirs = any(word in w.noun("enemy", "opponent", "player") | w.det("all") for word in around.earlier)
    return None if is_theirs else [cost._replace(end=you.end)]
