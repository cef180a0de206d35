"""Puts the longer wordings of a formal house style in plainer words: "with attack 3 or less"."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word
from cardwright.language.meaning.nouns import models
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Clause, Object

_BE = w.verb("be") | w.aux("be")
_FROM = w.prep("from") | w.link("from")
_COST = w.stat("cost") | w.verb("cost")
_WAY = w.adjective("more", "less")

_rules = Rules()


def plainer(words: Sequence[Word]) -> list[Word]:
    return _rules.apply(words)


@_rules.of(w.link("with"), w.stat() | _COST, w.NUMBER)
def _with_attack_three(around: Context, link: Word, stat: Word, number: Word) -> Rewritten:
    is_count = around.following in w.stat() | w.noun() | w.adjective() | w.TAG or number.form in ("+", "-")
    return (
        None
        if is_count
        else (link, number._replace(start=stat.start), spelt(number, number, "stat", stat.value))
    )


@_rules.of(w.NUMBER, w.noun("damage"), _BE, w.verb("heal", "remove"), _FROM)
def _damage_is_healed(
    around: Context, size: Word, damage: Word, be: Word, healed: Word, of: Word
) -> Rewritten:
    if around.previous not in SENTENCE_EDGE | w.conj():
        return None
    health = spelt(damage, healed, "stat", "health")
    return spelt(size, size, "verb", "heal"), size, health, spelt(of, of, "prep", "to")


@_rules.of(w.noun("minion", "weapon"), w.noun("token"))
def _unit_tokens(around: Context, kind: Word, token: Word) -> Rewritten:
    is_described = w.adjective("sized").first_in(around.earlier[-4:])
    return [kind._replace(end=token.end, form=token.form)] if is_described else None


@_rules.of(w.noun("token"), w.noun("copy"))
def _token_copy(_: Context, token: Word, copy: Word) -> Rewritten:
    return [copy._replace(start=token.start)]


@_rules.of(w.prep("into"), w.noun("play"), w.post("yours"))
def _into_play_on_your_side(around: Context, into: Word, play: Word, yours: Word) -> Rewritten:
    """That is where you put things."""
    is_put = around.previous in w.verb("put") and _BE.first_in(around.earlier[-2:])
    return (
        (into, play._replace(end=yours.end)) if is_put and not w.prep("by").first_in(around.later) else None
    )


@_rules.of(_COST, w.NUMBER, _WAY, w.prep("to"), w.verb("play") | w.noun("play"))
@_rules.of(_COST, w.NUMBER, w.noun("mana"), _WAY, w.prep("to"), w.verb("play") | w.noun("play"))
@_rules.of(_COST, w.NUMBER, _WAY, w.noun("mana"), w.prep("to"), w.verb("play") | w.noun("play"))
def _less_to_play(_: Context, *run: Word) -> Rewritten:
    return *run[:-3], run[-3]._replace(end=run[-1].end)


@_rules.of(
    w.noun("minion", "visitation", "weapon", "relic", "card") | w.TAG,
    _COST,
    w.det("your"),
    w.noun("opponent"),
)
@_rules.of(w.noun("minion", "visitation", "weapon", "relic", "card") | w.TAG, _COST, w.pronoun("you"))
def _cost_your_opponent(around: Context, cards: Word, cost: Word, *payer: Word) -> Rewritten:
    """ "Spells cost your opponent 1 more" is "enemy spells cost 1 more"."""
    if around.previous not in SENTENCE_EDGE | w.conj(",") or around.following not in w.NUMBER:
        return None
    side = spelt(cards, cards, "adjective", "enemy" if len(payer) > 1 else "allied")
    return side, cards, cost._replace(end=payer[-1].end)


@_rules.of(w.verb("die", "destroy"), w.adverb("as a result"))
def _dies_as_a_result(around: Context, dies: Word, result: Word) -> Rewritten:
    """A question about the one just hit is about that hit."""
    return [dies._replace(end=result.end)] if w.sub("if").first_in(around.earlier[-5:]) else None


@_rules.of(_FROM, w.det("your"), w.noun("deck", "hand"), w.pronoun("that") | w.det("that"), _COST, w.NUMBER)
def _from_your_deck_that_cost(around: Context, *run: Word) -> Rewritten:
    """It is the cards that cost so much, and not the place."""
    is_whole = around.following in SENTENCE_EDGE | w.prep("into", "to") | w.conj("and", ",")
    return (*run[3:], *run[:3]) if is_whole and around.previous in w.noun() | w.TAG else None


@_rules.of(w.det("a"), w.noun("weapon"), w.verb("equip") | w.done("equip") | w.participle("equip"))
def _a_weapon_equipped(around: Context, a: Word, weapon: Word, equipped: Word) -> Rewritten:
    """A player has it in no other way."""
    is_had = around.previous in w.verb("have") and around.following in w.conj(",") and equipped.form == "past"
    return (a, weapon._replace(end=equipped.end)) if is_had else None


@_rules.of(w.det("your") | w.adjective("other"), w.TAG, w.verb("have", "get", "gain"))
def _its_own_plural(_: Context, yours: Word, tag: Word, verb: Word) -> Rewritten:
    """The verb shows that "your other Undead" are several."""
    return (yours, tag._replace(form="plural"), verb) if not (verb.form or tag.plural) else None


def as_made(scope: Scope, clause: Clause) -> Clause:
    """ "A Knight is put into play" makes one, as "put a Knight into play" does."""
    be, made = clause.find_aux("be"), clause.subject
    if not (be and made and clause.action in ("put", "summon", "add", "shuffle") and len(clause.aux) == 1):
        return clause
    if clause.find_after("from", "by") or not models.is_new(replace(scope, clause=clause), made.first):
        return clause
    active = clause.without(be, made)
    return replace(active, back=(Object(None, made), *active.back))
