"""Puts back the words that a duel's text can do without: "if any die", "to your hand with +1/+1"."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word, WordClass
from cardwright.language.problems import Unreadable

_STOP = w.term("stop", ".")
_CARDS = w.noun("minion", "visitation", "weapon", "relic", "card") | w.TAG
_THAT = w.pronoun("that") | w.det("that")
_GOODS = w.stat() | w.PAIR | w.KEYWORD

_rules = Rules()


def restored(words: Sequence[Word]) -> list[Word]:
    return _rules.apply(words)


def _before(word: Word, *senses: tuple[WordClass, str]) -> list[Word]:
    here = word._replace(end=word.start)
    return [spelt(here, here, *sense) for sense in senses]


def _sentence(earlier: Sequence[Word]) -> list[Word]:
    """Its words so far, from the latest back."""
    return list(takewhile(lambda word: word not in _STOP, reversed(earlier)))


def _last_verb(earlier: Sequence[Word]) -> Word:
    return w.verb().first_in(_sentence(earlier)) or w.NOTHING


@_rules.of(w.sub("if"), w.det("any"), w.noun("die"))
def _if_any_die(_: Context, if_: Word, any_: Word, die: Word) -> Rewritten:
    units = spelt(any_, any_, "noun", "minion", "plural")
    return None if die.plural else (if_, any_, units, die._replace(cls="verb"))


@_rules.of(w.verb("have") | w.verb("control"), w.adjective("more", "less"), _CARDS, w.conj(","))
def _has_more(around: Context, has: Word, more: Word, cards: Word, comma: Word) -> Rewritten:
    """Than the other player."""
    than: tuple[WordClass, str] = ("link", "than")
    if around.previous in w.noun("opponent"):
        return has, more, cards, *_before(comma, than, ("pronoun", "you")), comma
    if around.previous in w.pronoun("you"):
        return has, more, cards, *_before(comma, than, ("det", "your"), ("noun", "opponent")), comma
    return None


@_rules.of(w.noun("hand", "deck"), w.link("with"), w.PAIR)
def _sent_with(around: Context, pile: Word, link: Word, pair: Word) -> Rewritten:
    """A card that goes to a pile "with +1/+1" is given that there."""
    is_sent = _last_verb(around.earlier) in w.verb("return", "add", "put", "shuffle")
    if not (is_sent and pair.form == "++" and w.prep("to", "into").first_in(around.earlier[-4:])):
        return None
    return pile, *_before(link, ("conj", "and"), ("verb", "give")), spelt(link, link, "pronoun", "them"), pair


@_rules.of(w.det("this"), w.noun("turn"), w.conj("and"), w.NUMBER, w.stat("armor"))
def _and_armor(around: Context, *run: Word) -> Rewritten:
    """In "give your leader +2 attack this turn and 2 armor", the time is of the first gift alone."""
    said, verb = _sentence(around.earlier), _last_verb(around.earlier)
    is_yours = any(a in w.noun("hero") and b in w.det("your") for a, b in zip(said, said[1:], strict=False))
    if verb in w.verb("gain") or (verb in w.verb("give") and is_yours):
        return *run[:3], *_before(run[3], ("verb", "gain")), *run[3:]
    return None


@_rules.of(w.det("your"), w.noun("visitation"), w.verb("have"), w.KEYWORD)
def _your_spells_have(_: Context, your: Word, spells: Word, *rest: Word) -> Rewritten:
    """What a spell has in the hand, it keeps while it is cast."""
    held = _before(rest[0], ("link", "in"), ("det", "your"), ("noun", "hand"))
    return (your._replace(value="all"), spells, *held, *rest) if spells.plural else None


@_rules.of(w.noun("opponent", "player"), w.noun("target"), w.pronoun("this", "self") | w.det())
def _player_targets(_: Context, player: Word, targets: Word, what: Word) -> Rewritten:
    return (player, targets._replace(cls="verb", form="s"), what) if targets.plural else None


@_rules.of(_CARDS, _THAT, w.verb("cost") | w.stat("cost"), w.pronoun("that much") | w.det("that much"))
def _that_costs_that_much(around: Context, card: Word, that: Word, *rest: Word) -> Rewritten:
    """As much as the mana that was spent."""
    is_spent = w.verb("spend").first_in(around.earlier) and w.noun("mana").first_in(around.earlier)
    return (card, spelt(that, rest[-1], "post", "costing")) if is_spent else None


@_rules.of(w.adjective("excess"), w.noun("damage"), w.verb("be") | w.aux("be"), w.verb("deal"), w.prep("to"))
@_rules.of(w.adjective("excess"), w.noun("damage"), w.verb("damage"))
def _excess_is_dealt(around: Context, excess: Word, damage: Word, *verbs: Word) -> Rewritten:
    """That of the hit before it, which this ability goes on to deal."""
    if around.previous not in _STOP or not w.verb("deal").first_in(around.earlier):
        return None
    return *_before(excess, ("verb", "deal")), excess, damage, spelt(verbs[0], verbs[-1], "prep", "to")


@_rules.of(_STOP, w.det("any", "the"), w.adjective("excess"))
def _any_excess(_: Context, stop: Word, any_: Word, excess: Word) -> Rewritten:
    return stop, excess._replace(start=any_.start)


@_rules.of(
    w.verb("give"),
    w.det("the"),
    w.adjective("next"),
    _CARDS,
    w.pronoun("you"),
    w.noun("draw", "play") | w.verb("draw", "play", "summon"),
)
def _give_the_next(around: Context, give: Word, *run: Word) -> Rewritten:
    """It is "the next time you draw a unit, give it …". A time after it could be of either."""
    the, next_, card, you, deed = run
    if card.plural or around.following not in _GOODS | w.NUMBER:
        return None
    trigger = spelt(give, next_, "sub", "next time"), you._replace(start=card.start, end=card.start)
    done = spelt(trigger[1], trigger[1], "verb", deed.value), *_before(card, ("det", "a")), card
    here = deed._replace(start=deed.end)
    return *trigger, *done, *_before(here, ("conj", ","), ("verb", "give"), ("pronoun", "it"))


@_rules.of(w.noun("turn"), _STOP, w.conj("then"), w.conj(","), w.pronoun("it", "them"), w.verb("die"))
@_rules.of(w.noun("turn"), _STOP, w.conj("then"), w.pronoun("it", "them"), w.verb("die"))
def _then_it_dies(around: Context, turn: Word, stop: Word, *rest: Word) -> Rewritten:
    """After a gift "until end of turn", it dies when that ends."""
    it, dies = rest[-2:]
    time, later = around.earlier[-5:], w.adjective("next") | w.noun("opponent")
    is_until = w.prep("until").first_in(time) and not later.first_in(time)
    if not (is_until or around.previous in w.det("this")) or (around.later and around.following not in _STOP):
        return None
    end = _before(it, ("prep", "at"), ("det", "the"), ("noun", "end"), ("link", "of"), ("det", "the"))
    return turn, stop, *end, *_before(it, ("noun", "turn"), ("conj", ",")), it, dies


@_rules.of(w.conj(","), w.NUMBER, w.prep("for each"))
def _one_for_each(around: Context, comma: Word, number: Word, each: Word) -> Rewritten:
    if _last_verb(around.earlier) not in w.verb("summon"):
        return None
    message = "this could share out those just named, or be more of them"
    raise Unreadable(w.Span(number.start, each.end), message, 'write "Summon a 1/1 Rat for each player."')
