"""Puts phrases in the form that the grammar has: "the highest-Attack enemy", "the same Row as"."""

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import COMMON_NOUN, NOMINAL
from cardwright.language.lexing.gaps import clause_so_far
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.short_phrases import PAUSE
from cardwright.language.lexing.words import Word

_EXTREME = w.adjective("highest", "lowest")
_UNIT = w.noun("troop", "minion", "enemy", "ally", "unit", "combatant", "hero", "rogue") | w.TAG
_SIDE = w.noun("enemy") | w.adjective("allied", "enemy")
_AREA = w.noun("row", "column")
_WHICH = w.det("this", "that", "your")

_rules = Rules()
reorder = _rules.apply


def _owning(unit: tuple[Word, ...]) -> list[Word]:
    """ "It" as "its", and "this Troop" as "this Troop's"."""
    last = unit[-1]
    if last in w.pronoun():
        return [spelt(last, last, "det", "its" if last in w.pronoun("it") else "my")]
    return [*unit, Word("possessive", "'s", last.end, last.end)]


@_rules.of(w.det("the", "your", "their"), _EXTREME, w.stat(), _UNIT)
@_rules.of(w.det("the", "your", "their"), _EXTREME, w.stat(), _SIDE, _UNIT)
def _highest_attack_enemy(around: Context, the: Word, most: Word, stat: Word, *unit: Word) -> Rewritten:
    """ "The highest-Attack enemy" is "the enemy with the highest Attack"."""
    if around.following in COMMON_NOUN | w.classes("possessive", "link", "post") or unit[-1].plural:
        return None
    end = unit[-1].end
    bound = Word("link", "with", end, end), Word("det", "the", end, end)
    return the, *unit, *bound, *(word._replace(start=end, end=end) for word in (most, stat))


@_rules.of(w.link("in"), w.det("that"), _AREA, w.prep("as"), w.pronoun("it", "self"))
@_rules.of(w.link("in"), w.det("that"), _AREA, w.prep("as"), _WHICH, _UNIT)
def _same_row_as(around: Context, within: Word, _: Word, area: Word, like: Word, *unit: Word) -> Rewritten:
    """ "In the same Row as this Troop" is "in this Troop's Row"."""
    if around.following in COMMON_NOUN | w.classes("possessive"):
        return None
    return within, *_owning(unit), area._replace(start=unit[-1].end, end=unit[-1].end)


@_rules.of(w.stat(), _WHICH, _UNIT, w.verb("be"), w.adjective("missing"))
def _for_each_missing(around: Context, stat: Word, this: Word, unit: Word, _: Word, lack: Word) -> Rewritten:
    """ "For every 3 Life this Troop is missing" is "for every 3 of this Troop's missing Life"."""
    is_in_groups = around.previous in w.NUMBER
    if w.prep("for each").first_in(around.earlier[-1 - is_in_groups :]) is None:
        return None
    of = [Word("link", "of", stat.start, stat.start)] * is_in_groups
    return *of, *_owning((this, unit)), lack, stat._replace(start=lack.end, end=lack.end)


@_rules.of(_UNIT, w.prep("from"), w.det("the", "your"), w.noun("front", "back"))
def _from_the_back(around: Context, unit: Word, away: Word, *line: Word) -> Rewritten:
    """A unit that is moved from a Line is one that stands in it."""
    verb = w.verb().first_in(clause_so_far(around))
    is_moved = verb in w.verb("move", "return", "choose") and around.previous not in w.det("this")
    return (unit, spelt(away, away, "link", "in"), *line) if is_moved else None


@_rules.of(w.prep("to", "on"), w.det("your"), w.noun("team"))
def _back_to_your_side(around: Context, to: Word, your: Word, side: Word) -> Rewritten:
    """The dead come back on your side anyway."""
    clause = clause_so_far(around)
    is_dead = (w.participle("destroy") | w.adjective("dead") | w.noun("discard")).first_in(clause)
    if w.verb("return").first_in(clause) is None or not is_dead:
        return None
    return to._replace(value="to"), spelt(your, side, "noun", "play")


@_rules.of(w.verb("have") | w.pronoun("it", "you") | _UNIT, w.det("no"), w.participle() | w.verb())
def _neither_nor(around: Context, first: Word, neither: Word, deed: Word) -> Rewritten:
    """ "Has neither attacked nor cast" is "has not attacked or cast"."""
    has_nor = w.conj("or").first_in(around.later[:3]) and neither.end - neither.start == len("neither")
    if not has_nor or around.following in NOMINAL or (deed.form != "past" and deed not in w.verb("cast")):
        return None
    have = (
        [first._replace(cls="aux")]
        if first.cls == "verb"
        else [first, spelt(neither, neither, "aux", "have")]
    )
    return *have, spelt(neither, neither, "aux", "not"), deed._replace(cls="verb")


@_rules.of(w.link("sharing no color", "sharing no tag"))
def _sharing_none(_: Context, link: Word) -> Rewritten:
    return [link._replace(value=link.value.replace(" no ", " "), form="not")]


@_rules.of(_UNIT, w.det("its"), w.noun("owner"), w.verb("have"))
def _its_owner_has(around: Context, *run: Word) -> Rewritten:
    return (*run[:-1], run[-1]._replace(value="control")) if around.following in PAUSE else None


@_rules.of(w.noun("damage"), w.verb("share out"), w.prep("among"))
def _spread_among(_: Context, damage: Word, spread: Word, among: Word) -> Rewritten:
    return damage, spelt(spread, spread, "adverb", "split"), among


@_rules.of(w.verb("trade"), w.noun("place"))
def _trade_places(_: Context, trade: Word, places: Word) -> Rewritten:
    return trade._replace(value="swap"), places


@_rules.of(w.verb("swap"), w.det("its"), w.noun("weapon"), w.prep("to"))
@_rules.of(
    w.verb("swap"), w.det() | w.noun("target"), _UNIT, w.term("possessive"), w.noun("weapon"), w.prep("to")
)
def _switch_to(around: Context, switch: Word, *rest: Word) -> Rewritten:
    return (switch._replace(value="set"), *rest) if around.following in w.MATERIAL else None


@_rules.of(
    w.aux("can", "may", "can't"), w.term("unknown", "carry", "wield", "wear"), w.pronoun("this", "self")
)
@_rules.of(w.aux("can", "may", "can't"), w.term("unknown", "carry", "wield", "wear"), w.det("this"))
def _can_carry(_: Context, can: Word, carry: Word, this: Word) -> Rewritten:
    return can, spelt(carry, carry, "verb", "equip"), this


@_rules.of(w.verb("choose"), w.pronoun("that"), w.noun("enemy"), _UNIT, w.verb("block"))
def _which_blocks(_: Context, choose: Word, which: Word, enemy: Word, unit: Word, block: Word) -> Rewritten:
    """ "Choose which enemy minion blocks it" is "An enemy minion must block it"."""
    must = Word("aux", "must", block.start, block.start)
    return (
        None
        if unit.plural
        else (spelt(choose, which, "det", "a"), enemy, unit, must, block._replace(form=""))
    )


@_rules.of(w.conj(","), w.verb("double", "triple"), w.sub("if"))
def _double_if(around: Context, comma: Word, double: Word, test: Word) -> Rewritten:
    """ "Heal it for 2, double if" is ", twice as much if"."""
    if w.noun("damage").first_in(around.earlier):
        return None
    return comma, spelt(double, double, "predet", "2" if double in w.verb("double") else "3"), test


@_rules.of(w.verb("cleanse"), w.det(), _UNIT, w.link("of"), w.STATUS, w.conj("and"), w.STATUS)
@_rules.of(w.verb("cleanse"), w.pronoun(), w.link("of"), w.STATUS, w.conj("and"), w.STATUS)
def _cleanse_of_both(around: Context, cleanse: Word, *rest: Word) -> Rewritten:
    """ "Cleanse an ally of Poison and Burn" is "cleanse Poison and Burn from an ally"."""
    *unit, _, first, join, last = rest
    if around.following not in PAUSE:
        return None
    at = cleanse.end
    statuses = (word._replace(start=at, end=at) for word in (first, join, last))
    return cleanse, *statuses, Word("prep", "from", at, at), *unit[:-1], unit[-1]._replace(end=last.end)
