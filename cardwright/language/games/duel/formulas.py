"""Puts the set phrases of a terse house style in plainer words: "spells and effects"."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.meanings import Verb
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word

_EFFECT = w.noun("effect", "ability")
_WHOSE = w.noun("enemy", "opponent", "card") | w.adjective("enemy", "allied") | w.det("your", "all", "any")
_WHOSE |= w.term("possessive")
_SOURCE = w.prep("by", "from") | w.link("from")
_COST, _THAT = w.stat("cost") | w.verb("cost"), w.pronoun("that") | w.det("that")
_TYPE = w.noun("minion", "relic", "weapon", "visitation")
_SPENDS: tuple[Verb, ...] = ("discard", "draw", "banish", "destroy")
_EXCEPT = w.prep("except") | w.link("other than")

_rules = Rules()


def plainer(words: Sequence[Word]) -> list[Word]:
    return _rules.apply(words)


def _is_a_cause(earlier: Sequence[Word]) -> bool:
    return next((word for word in reversed(earlier) if word not in _WHOSE), None) in _SOURCE


@_rules.of(w.noun("card effect"), w.conj("and", "or"), w.noun("visitation"))
@_rules.of(w.noun("visitation"), w.conj("and", "or"), _EFFECT)
@_rules.of(w.noun("card"), _EFFECT)
@_rules.of(_EFFECT)
def _by_effects(around: Context, *run: Word) -> Rewritten:
    """What any card's text does, a spell's too."""
    if not (run[-1].plural and _is_a_cause(around.earlier)):
        return None
    return [spelt(run[0], run[-1], "noun", "card effect", "plural")]


@_rules.of(w.KEYWORD, w.conj(","))
def _one_of_these_keywords(around: Context, keyword: Word, comma: Word) -> Rewritten:
    """The commas of "Guard, Swift, or Shield" each mean "or"."""
    listed = list(takewhile(lambda word: word in w.KEYWORD | w.conj(",", "or"), around.later))
    is_choice = around.following in w.KEYWORD and w.conj("or").first_in(listed) and listed[-1] in w.KEYWORD
    return (keyword, comma._replace(value="or")) if is_choice and around.previous not in w.sub() else None


@_rules.of(w.verb("have") | w.aux("have"), w.verb("enter"))
def _have_come_into_play(_: Context, have: Word, come: Word) -> Rewritten:
    return have._replace(cls="aux"), come._replace(form="past")


@_rules.of(w.link("with", "without"), w.det("a", "any"), w.KEYWORD)
def _with_a_keyword(around: Context, link: Word, a: Word, keyword: Word) -> Rewritten:
    return (link, keyword) if around.following in _EFFECT else None


@_rules.of(w.KEYWORD, _EFFECT)
def _keyword_effect(around: Context, keyword: Word, effect: Word) -> Rewritten:
    """ "Its On death effect" is "its On death"."""
    return [keyword._replace(end=effect.end)]


@_rules.of(w.verb("remove"), w.det("its", "their"), w.KEYWORD)
def _remove_its_keyword(around: Context, remove: Word, its: Word, keyword: Word) -> Rewritten:
    whose = spelt(remove, its, "pronoun", "it" if its.value == "its" else "them")
    return whose, spelt(its, its, "verb", "lose", "s" * (its.value == "its")), keyword


@_rules.of(w.adverb("once on your turn"))
def _once_on_your_turn(_: Context, once: Word) -> Rewritten:
    during = spelt(once, once, "prep", "during"), spelt(once, once, "det", "your")
    return (
        Word("adverb", "limit", once.start, once.end, "turn", 1),
        *during,
        spelt(once, once, "noun", "turn"),
    )


@_rules.of(w.sub("when"), w.KEYWORD, w.verb("be"), w.adjective("active"))
@_rules.of(w.sub("when"), w.KEYWORD, w.verb("be"), w.aux("not"), w.adjective("active"))
def _when_active(_: Context, when: Word, *rest: Word) -> Rewritten:
    """That is a state, and no event."""
    return when._replace(value="while"), *rest


@_rules.of(w.verb("activate"), w.NUMBER | w.LABEL | w.det("all"), w.noun("mana"))
def _use_mana(_: Context, use: Word, *mana: Word) -> Rewritten:
    return use._replace(value="spend"), *mana


@_rules.of(w.adverb("fully"), w.verb("heal", "refresh"), w.det("your"), w.noun("mana", "mana slot"))
def _fully_recover(_: Context, fully: Word, recover: Word, *mana: Word) -> Rewritten:
    return recover._replace(start=fully.start), *mana


@_rules.of(w.term("possessive"), w.stat("health"), w.verb("be") | w.aux("be"), w.verb("heal"))
def _health_is_restored(around: Context, of: Word, health: Word, be: Word, restored: Word) -> Rewritten:
    """ "Whenever your leader's health is restored" is "… is healed"."""
    is_watched = any(word in w.sub() for word in around.earlier[-6:])
    return (be._replace(start=of.start), restored) if is_watched and restored.form == "past" else None


@_rules.of(w.det("the"), w.noun("player"), w.term("possessive"), w.noun("hand"))
def _the_players_hands(_: Context, the: Word, players: Word, *hands: Word) -> Rewritten:
    return (the._replace(value="their"), players._replace(value="owner"), *hands) if players.plural else None


@_rules.of(w.prep("until") | w.sub("until"), w.pronoun("there"), w.verb("be"))
def _until_there_are(around: Context, until: Word, there: Word, be: Word) -> Rewritten:
    """What is in your hand, you have."""
    run = (w.NUMBER, w.noun("card"), w.link("in"), w.det("your"), w.noun("hand"))
    if len(around.later) < len(run) or not all(map(w.Pattern.__contains__, run, around.later)):
        return None
    return until, spelt(there, there, "pronoun", "you"), spelt(be, be, "verb", "have")


@_rules.of(w.verb("destroy"), _SOURCE, w.det("this"), _EFFECT)
def _by_this_effect(around: Context, destroyed: Word, *rest: Word) -> Rewritten:
    """A question about the one just hit is about that hit."""
    is_asked = around.previous in w.verb("be") | w.aux("be") and w.sub("if").first_in(around.earlier[-5:])
    return [destroyed._replace(end=rest[-1].end)] if is_asked else None


@_rules.of(w.verb("remove"), w.det("all"), _EFFECT, _SOURCE | w.prep("on") | w.link("on"))
def _remove_all_effects(_: Context, remove: Word, every: Word, effects: Word, of: Word) -> Rewritten:
    """Its abilities alone are its text, and its effects are its changes too."""
    silence = remove._replace(value="silence", end=of.end)
    return (
        (spelt(remove, remove, "adverb", "but for stats"), silence)
        if effects.value == "ability"
        else [silence]
    )


@_rules.of(w.verb("remove"), w.det("this"), _TYPE | w.noun("card"), w.term("possessive"), _EFFECT)
@_rules.of(w.verb("remove"), w.det("its", "their"), _EFFECT)
def _remove_its_effects(around: Context, remove: Word, whose: Word, *rest: Word) -> Rewritten:
    if not rest[-1].plural:
        return None
    meant = {"its": "it", "their": "them"}.get(whose.value, "this")
    silence = _remove_all_effects(around, remove, remove, rest[-1], remove) or ()
    return *silence, spelt(whose, rest[-1], "pronoun", meant)


@_rules.of(w.verb("lose"), w.det("all") | w.predet("all"), w.det("its", "their"), w.noun("ability"))
@_rules.of(w.verb("lose"), w.det("all"), w.link("of"), w.det("its", "their"), w.noun("ability"))
@_rules.of(w.verb("lose"), w.det("all", "its", "their"), w.noun("ability"))
def _loses_its_abilities(_: Context, lose: Word, *all_of_them: Word) -> Rewritten:
    if not all_of_them[-1].plural:
        return None
    be, silenced = spelt(lose, lose, "verb", "be", lose.form), spelt(lose, lose, "verb", "silence", "past")
    return be._replace(cls="aux"), silenced, spelt(all_of_them[0], all_of_them[-1], "adverb", "but for stats")


@_rules.of(w.LABEL, w.stat() | w.noun("mana"), w.conj("or"), w.adjective("more", "less"))
def _at_most_x(around: Context, letter: Word, stat: Word, _: Word, way: Word) -> Rewritten:
    """ "With X health or less" is "with health of at most X"."""
    return _bounded(letter, stat, way) if around.previous in w.link("with") and stat in w.stat() else None


@_rules.of(_THAT, _COST, w.LABEL, w.noun("mana"), w.conj("or"), w.adjective("more", "less"))
@_rules.of(_THAT, _COST, w.LABEL, w.conj("or"), w.adjective("more", "less"))
def _costs_at_most_x(_: Context, that: Word, cost: Word, letter: Word, *rest: Word) -> Rewritten:
    return spelt(that, that, "link", "with"), *_bounded(letter, spelt(cost, cost, "stat", "cost"), rest[-1])


def _bounded(letter: Word, stat: Word, way: Word) -> Sequence[Word]:
    bound = spelt(stat, stat, "adjective", "at most" if way.value == "less" else "at least")
    return bound, stat, spelt(letter, letter, "link", "than"), letter._replace(end=way.end)


@_rules.of(w.adjective("original"), _COST)
def _original_cost(_: Context, original: Word, cost: Word) -> Rewritten:
    return [spelt(original, cost, "stat", "original cost")]


@_rules.of(_THAT, w.adverb("originally"), _COST, w.NUMBER)
def _originally_costs(around: Context, that: Word, _: Word, cost: Word, number: Word) -> Rewritten:
    return spelt(that, cost, "link", "with"), number, Word("stat", "original cost", number.end, number.end)


@_rules.of(w.stat("original cost"), w.noun("mana"))
def _in_mana(_: Context, cost: Word, mana: Word) -> Rewritten:
    return [cost._replace(end=mana.end)]


@_rules.of(w.verb("play"), w.pronoun("self", "this"), _SOURCE, w.det("your"), w.noun("hand"))
@_rules.of(w.verb("play"), _SOURCE, w.det("your"), w.noun("hand"))
def _played_from_hand(around: Context, *run: Word) -> Rewritten:
    """That is where a card is played from."""
    is_watched = any(word in w.sub("when", "whenever") for word in around.earlier[-4:])
    return (*run[:-4], run[-4]._replace(end=run[-1].end)) if is_watched else None


@_rules.of(w.det("this"), _TYPE, w.conj("or"), _TYPE)
def _this_unit_or_relic(_: Context, this: Word, *types: Word) -> Rewritten:
    return [spelt(this, types[-1], "pronoun", "self")]


@_rules.of(w.prep("to"), w.noun("game"))
def _to_match(around: Context, to: Word, match: Word) -> Rewritten:
    """The verb, which is spelt as the noun is."""
    model = takewhile(lambda word: word.cls not in ("stop", "conj"), around.later)
    is_set = w.verb("set").first_in(around.earlier) and w.stat().first_in(model)
    return [spelt(to, match, "prep", "equal to")] if is_set else None


@_rules.of(w.verb("heal"), w.det("your"), w.noun("hero"), w.term("possessive"), w.stat("health"))
def _restore_your_leaders(
    around: Context, heal: Word, your: Word, leader: Word, _: Word, health: Word
) -> Rewritten:
    is_watched = around.previous in w.pronoun("you") and w.sub().first_in(around.earlier[-2:])
    return (heal, health, spelt(your, your, "prep", "to"), your, leader) if is_watched else None


@_rules.of(w.noun("card"), w.pronoun("you"), w.verb(*_SPENDS) | w.done(*_SPENDS) | w.participle(*_SPENDS))
def _card_you_discarded(around: Context, card: Word, you: Word, done: Word) -> Rewritten:
    """With no time named, it is by this ability."""
    is_last = done.form == "past" and around.following in w.term("stop") | w.conj()
    is_ordered = any(
        word in w.verb() and word.value == done.value and not word.form for word in around.earlier
    )
    return (card, done._replace(start=you.start)) if is_last and is_ordered else None


@_rules.of(w.term("possessive"), w.stat("health"), w.aux("can't"), w.verb("be") | w.aux("be"), w.verb("heal"))
def _health_cant_be_restored(_: Context, of: Word, health: Word, cant: Word, *rest: Word) -> Rewritten:
    return cant._replace(start=of.start), *rest


@_rules.of(
    _EXCEPT,
    w.verb("set"),
    w.prep("to"),
    w.det("its", "their"),
    w.stat("attack"),
    w.conj("and", "or"),
    w.stat("health"),
)
@_rules.of(_EXCEPT, w.verb("set"), w.prep("to"), w.det("its", "their"), w.noun("stats"))
def _except_changes_to_stats(_: Context, *run: Word) -> Rewritten:
    return [spelt(run[0], run[-1], "adverb", "but for stats")]


@_rules.of(w.noun("team", "battlefield", "hand"), w.link("with"), w.adjective("sized"))
def _fill_it_with(around: Context, place: Word, link: Word, size: Word) -> Rewritten:
    """What the tokens come with is then theirs, and not the place's."""
    return (place, link._replace(cls="prep"), size) if w.verb("fill").first_in(around.earlier[-4:]) else None


@_rules.of(w.verb("attack") | w.stat("attack"), w.predet("2"), w.det("this"), w.noun("turn"))
def _attack_twice_this_turn(around: Context, attack: Word, twice: Word, *time: Word) -> Rewritten:
    often = Word("adverb", "times", twice.start, twice.end, "", 2)
    return (attack, often, *time) if around.previous in w.aux() else None


@_rules.of(w.verb("be"), w.adjective("attacking"), w.det("a", "the"))
def _is_attacking_one(around: Context, be: Word, attacking: Word, article: Word) -> Rewritten:
    is_asked = w.sub("if").first_in(around.earlier[-3:])
    return (
        (be._replace(cls="aux"), spelt(attacking, attacking, "verb", "attack", "ing"), article)
        if is_asked
        else None
    )
