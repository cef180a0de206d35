"""Naming a kind of weapon, minion or card: the text that speaks of it is one option for each kind."""

from collections.abc import Sequence

from cardwright.language.lexing.words import (
    MATERIAL,
    NUMBER,
    Located,
    Terminal,
    Word,
    WordClass,
    conj,
    det,
    link,
    noun,
    participle,
    pronoun,
)
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax import tree
from cardwright.language.syntax.rewriting import (
    as_object,
    copied,
    implied,
    joined,
    with_argument,
    with_clause,
)
from cardwright.language.syntax.tree import (
    Block,
    Clause,
    Opening,
    Order,
    Part,
    Phrase,
    Sentence,
    Subordinate,
    Trigger,
)

_KIND = noun("weapon", "minion type", "card type")
_CARD_TYPES = ("badass", "rogue", "combatant", "wild card", "visitation", "magic item")
_THAT = det("that", "the") | participle("choose")
_HAS_A_KIND = noun("damage", "weapon", "minion", "combatant", "card", "enemy", "ally")


def every_kind(scope: Scope, cls: WordClass, where: Located) -> list[Word]:
    return [implied(cls, key, where) for kind, key in scope.line.lexicon.printed if kind == cls]


def _kinds(scope: Scope, clause: Clause) -> list[Word]:
    """Those that "Choose a weapon type" or "Choose iron or silver" offers."""
    named = clause.back[0].nouns if len(clause.back) == 1 and not clause.back[0].word else None
    if named is None or clause.subject or clause.aux or clause.front:
        return []
    first = named.first
    if first.head in _KIND and not first.qualifiers and not first.head.plural:
        number = first.find(NUMBER)
        named.one().only(
            det("a", "any"), number if number and (number.number, number.form) == (1, "") else None
        )
        if first.head in noun("card type"):
            return [implied("noun", name, first) for name in _CARD_TYPES]
        return every_kind(scope, "material" if first.head in noun("weapon") else "tag", first)
    if first.head in MATERIAL and first.find(conj("or")):
        named.one().only(MATERIAL, conj("or", ","))
        return [word for word in first.modifiers() if word in MATERIAL]
    return []


def _is_that_kind(phrase: Phrase) -> bool:
    is_definite = bool(phrase.words) and all(word in _THAT for word in phrase.words)
    return phrase.head in _KIND | noun("type") and is_definite and not (phrase.qualifiers or phrase.leads)


def _with_kind(part: Part, kind: Word, found: list[Phrase]) -> Part:
    """The part with the kind in place of the words that point to it, which are added to `found`."""
    points = [a.nouns.first for a in part.clause.back if a.nouns and a.value in ("immune to", "of")]

    def change(phrase: Phrase) -> Phrase:
        is_it = phrase in points and phrase.head in pronoun("it") and not phrase.qualifiers
        if is_it or _is_that_kind(phrase):
            found.append(phrase)
            terminal: Terminal = "BARE" if kind in MATERIAL else "NOUN"
            return Phrase(kind._replace(start=phrase.start, end=phrase.end, terminal=terminal))
        of, rest = phrase.split(link("of"))
        if not (of and _is_that_kind(of) and phrase.head in _HAS_A_KIND):
            return phrase
        found.append(of)
        if kind in MATERIAL and phrase.head not in noun("damage", "weapon"):
            raise Leftover(of)
        return replace(
            rest, words=(*rest.words, kind._replace(start=of.start, end=of.end, terminal="MODIFIER"))
        )

    changed: Part = copied(part, change)
    # "If it is of that type".
    is_of = changed.clause.find_after("of") if changed.clause.action == "be" else None
    if is_of:
        return with_clause(changed, with_argument(changed.clause, is_of, tree.Object(None, is_of.nouns)))
    return changed


def _is_arrival(cue: Part) -> bool:
    return isinstance(cue, Trigger) and cue.clause.action in ("play", "enter", "equip")


def _kept_up(sentence: Sentence) -> Sentence:
    """What is said to be so of a type that a card names as it arrives, is so for as long as it stays."""
    first, *rest = sentence.parts
    clause = first.clause
    is_state = clause.action in ("be", "have", "get", "count as", "") or clause.find_aux("can't", "can")
    changes_damage = clause.find_object(
        lambda p: p.head in noun("damage") and (changes.is_relative(p) or p.find(det("no")))
    )
    if not (is_state or changes_damage) or any(
        isinstance(part, Subordinate) or part.clause.duration for part in sentence.parts
    ):
        return sentence
    lasts = Clause(
        front=(tree.Duration(implied("adverb", "while in play", first), None),),
        start=first.start,
        end=first.start,
    )
    return replace(sentence, parts=(Opening((lasts,), None), first, *rest))


def as_menu(scope: Scope, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
    for at, sentence in enumerate(sentences):
        for place, part in enumerate(sentence.parts):
            if (
                part.clause.action == "choose"
                and isinstance(part, Order)
                and (kinds := _kinds(scope, part.clause))
            ):
                rest = sentence.parts[place + 1 :]
                if rest and rest[0].joined_by not in ("and", "then", ","):
                    return sentences
                later = [*([Sentence((joined(rest[0]), *rest[1:]))] if rest else []), *sentences[at + 1 :]]
                if "the same" in scope.line.text[part.end :].lower():
                    raise Unreadable(part, '"the same" could be the named type, or not', 'write "that type"')
                if scope.line.heading.prefix is None and place and _is_arrival(sentence.parts[0]):
                    later = [_kept_up(each) for each in later]
                menu, left = _menu(scope, part, kinds, later)
                return [*sentences[:at], replace(sentence, parts=(*sentence.parts[:place], *menu)), *left]
    return sentences


def _menu(
    scope: Scope, choice: Part, kinds: list[Word], later: list[Sentence]
) -> tuple[list[Part], list[Sentence]]:
    """ "Choose one:" with its options, and the sentences after the last that speaks of the kind."""
    reach = 0
    for count, sentence in enumerate(later, 1):
        found: list[Phrase] = []
        for part in sentence.parts:
            _with_kind(part, kinds[0], found)
        reach = count if found else reach
    if not reach:
        raise Unreadable(
            choice, "this picks a type, and then does nothing with it", 'go on to say "that type"'
        )
    one = Phrase(Word("number", "", choice.end, choice.end, number=1, terminal="BARE"))
    menu: list[Part] = [with_clause(choice, replace(choice.clause, back=(as_object(one),)))]
    for kind in kinds:
        mark = implied("bullet", "\u2022", one) if len(menu) > 1 else implied("colon", ":", one)
        body = tuple(Sentence(tuple(_with_kind(p, kind, []) for p in each.parts)) for each in later[:reach])
        frame = Clause(join=mark, start=later[0].parts[0].start, end=body[-1].parts[-1].end)
        menu.append(Block((frame,), mark, body))
    return menu, later[reach:]
