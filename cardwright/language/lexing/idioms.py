"""Short runs of words that say what plainer ones would: "be the target of" is "be targeted by"."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.language.lexing.draft import Word

_Rewrite = tuple[int, list[Word]] | None
"""How many words go, and those that take their place."""
_UNIT_NOUNS = ("minion", "combatant", "rogue", "badass", "wild card", "troop", "magic item")


def _are(words: list[Word], *values: str) -> bool:
    return tuple(word.value for word in words[: len(values)]) == values


def _be_the_target(before: list[Word], rest: list[Word]) -> _Rewrite:
    if not _are(rest, rest[0].value, "the", "target", "of") or rest[0].cls != "verb":
        return None
    aimed = Word("verb", "target", rest[1].start, rest[2].end, "past")
    return 4, [replace(rest[0], cls="aux", value="be"), aimed, replace(rest[3], cls="prep", value="by")]


def _one_of_yours(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "One of yours": the noun is the last one used for a card in play."""
    noun = next((word for word in reversed(before) if word.means("noun", *_UNIT_NOUNS)), None)
    if noun is None or before[-1].cls != "number":
        return None
    spelt = (("link", "of", ""), ("det", "your", ""), ("noun", noun.value, "plural"))
    return 1, [Word(cls, value, rest[0].start, rest[0].end, form) for cls, value, form in spelt]


def _neither_nor(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "Neither attacks nor blocks" is "doesn't attack or block"."""
    if len(rest) < 4 or rest[1].cls != "verb" or not rest[2].means("conj", "or") or rest[3].cls != "verb":
        return None
    verbs = [replace(verb, form="") for verb in (rest[1], rest[3])]
    return 4, [replace(rest[0], cls="aux", value="don't"), verbs[0], rest[2], verbs[1]]


def _stat_counter(before: list[Word], rest: list[Word]) -> _Rewrite:
    """A "+1/+1 counter" is a change that lasts."""
    if len(rest) < 2 or not rest[1].means("noun", "marker") or rest[1].plural:
        return None
    return 2, [replace(rest[0], value="counter", end=rest[1].end)]


def _give_up(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "Give up its attack". The scanner has already joined the "up to" of "give up to 3 allies"."""
    is_up = len(rest) > 1 and rest[1].cls == "unknown" and rest[1].value.lower() == "up"
    return (2, [replace(rest[0], value="skip", end=rest[1].end)]) if is_up else None


def _afterward(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "Shuffle afterward" says no more than the order of the sentences does."""
    if not before or before[-1].cls in ("stop", "conj") or (len(rest) > 1 and rest[1].cls != "stop"):
        return None
    before[-1].end = rest[0].end
    return 1, []


def _both_of_a_list(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "Both a Witch and a Demon", "both iron and silver"."""
    is_list = _are(rest, "both", "a") or (
        len(rest) > 2 and rest[1].cls in ("material", "afflicted", "color") and rest[2].value == "and"
    )
    return (2, [replace(rest[1], start=rest[0].start)]) if is_list else None


def _survivors(before: list[Word], rest: list[Word]) -> _Rewrite:
    return 1, [replace(rest[0], cls="adjective", value="surviving", form=""), replace(rest[0], value="one")]


def _those_that(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "Those that survive" is "those ones that survive"."""
    one = Word("noun", "one", rest[0].start, rest[0].end, "plural")
    if rest[0].value == "these" and len(rest) > 1 and rest[1].means("link", "in", "with", "without"):
        return 1, [rest[0], one]
    if not _are(rest[1:], "that", "survive"):
        return None
    return 3, [replace(rest[0], cls="det"), one, Word("relative", "survive", rest[1].start, rest[2].end)]


def _each_spent(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "For each spent" is "for each one spent"."""
    is_bare = len(rest) > 1 and rest[1].cls == "participle" and (len(rest) == 2 or rest[2].cls == "stop")
    one = Word("noun", "one", rest[0].start, rest[0].end)
    return (2, [rest[0], one, replace(rest[1], cls="done")]) if is_bare else None


def _damage_taken(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "The damage it has taken" and "equal to the damage on it" are the damage that it has."""
    is_measure = [word.value for word in before[-2:]] == ["equal to", "the"]
    is_taken = _are(rest[1:], "it has", "take") and (len(rest) < 4 or rest[3].cls not in ("det", "prep"))
    if not (is_taken or (is_measure and _are(rest[1:], "on", "it"))):
        return None
    return 3, [rest[0], Word("post", "it has", rest[1].start, rest[2].end)]


def _giving(before: list[Word], rest: list[Word]) -> _Rewrite:
    """ "Curse a minion, giving it -1/-1" is "… and give it -1/-1"."""
    if not (_are(rest, ",", "give") and rest[1].form == "ing" and rest[2:] and rest[2].cls == "pronoun"):
        return None
    return 2, [replace(rest[0], value="and"), replace(rest[1], form="")]


def _equals(before: list[Word], rest: list[Word]) -> _Rewrite:
    return 1, [replace(rest[0], cls="verb", value="be", form="s"), replace(rest[0], value="equal to")]


_IDIOMS: dict[tuple[str, str], Callable[[list[Word], list[Word]], _Rewrite]] = {
    ("verb", "be"): _be_the_target,
    ("verb", "become"): _be_the_target,
    ("post", "yours"): _one_of_yours,
    ("det", "no"): _neither_nor,
    ("verb", "give"): _give_up,
    ("conj", "then"): _afterward,
    ("conj", ","): _giving,
    ("pair", ""): _stat_counter,
    ("det", "both"): _both_of_a_list,
    ("prep", "equals"): _equals,
    ("noun", "survivor"): _survivors,
    ("det", "these"): _those_that,
    ("det", "any"): _those_that,
    ("det", "all"): _those_that,
    ("prep", "for each"): _each_spent,
    ("noun", "damage"): _damage_taken,
}
"""By the first word of the run."""


def rewritten(words: list[Word]) -> list[Word]:
    out: list[Word] = []
    at = 0
    while at < len(words):
        idiom = _IDIOMS.get((words[at].cls, words[at].value))
        taken, plain = (idiom and idiom(out, words[at : at + 4])) or (1, [words[at]])
        out += plain
        at += taken
    return out
