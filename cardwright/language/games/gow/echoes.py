"""Orders that lean on what was said before, or on who says them: "so does this Troop", "you may gain"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import (
    COUNTER,
    NUMBER,
    STATUS,
    TAG,
    Span,
    Word,
    WordClass,
    det,
    noun,
    pronoun,
    stat,
)
from cardwright.language.meaning.discourse import HARM, Things
from cardwright.language.meaning.frames import Adverb, Aux, Frame, Object, One, Several
from cardwright.language.meaning.nouns import players, selectors
from cardwright.language.meaning.rules import bans, changes, lasting
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import (
    as_list,
    as_object,
    implied,
    with_argument,
    with_clause,
    with_first,
    with_verb,
)
from cardwright.language.syntax.tree import (
    Clause,
    NounList,
    Part,
    Phrase,
    Prepositional,
    Qualifier,
    Sentence,
    Trigger,
)

_MEASURED = stat() | COUNTER | noun("damage")


def likewise(scope: Scope, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
    """ "Whenever your Hero gains Life, so does this Troop" is "…, this Troop gains that much Life"."""
    return [
        replace(sentence, parts=(*parts[:1], *map(_echo, parts, parts[1:])))
        if any(part.clause.find_aux("likewise") for part in parts)
        else sentence
        for sentence in sentences
        for parts in [sentence.parts]
    ]


def _echo(before: Part, part: Part) -> Part:
    clause, model = part.clause, before.clause
    if not (so := clause.find_aux("likewise")):
        return part
    doer, what = clause.find_object(), model.find_object(_MEASURED | STATUS | noun("card", "gem"))
    is_plain = (
        isinstance(before, Trigger) and len(before.clauses) == len(model.arguments) == 1 and not model.aux
    )
    if not (
        is_plain and model.action in ("gain", "lose", "take", "draw", "pool") and doer and what and what.nouns
    ):
        raise Unreadable(clause, "it isn't clear what is done again here", "write it out")
    clause.only(so, doer)
    head = what.nouns.one().only(det("a"))._replace(start=so.start, end=so.end)
    size = () if head in STATUS else (implied("det", "that much" if head in _MEASURED else "a", so),)
    verb, echoed = implied("verb", model.action, so, "s"), as_object(Phrase(head, size))
    return with_clause(part, replace(clause, subject=doer.nouns, aux=(), verb=verb, front=(), back=(echoed,)))


def others_instead(scope: Scope, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
    """After a hit on several, "Frozen Troops take 4 instead" is "deal 4 to Frozen Troops instead"."""
    plainer = list(sentences)
    for at, sentence in enumerate(sentences[1:], 1):
        clause, hit = sentence.parts[0].clause, sentences[at - 1].parts[-1].clause
        subject = clause.subject
        is_other_hit = (hit.action, clause.action) == ("deal", "take") and clause.find_adverb("instead")
        if not (subject and is_other_hit and len(sentence.parts) == 1) or clause.aux:
            continue
        if subject.first.head.plural and not subject.first.find(det()):
            to = Prepositional(implied("prep", "to", subject), subject)
            dealt = replace(with_verb(clause, "deal"), subject=None, back=(*clause.back, to))
            plainer[at] = replace(sentence, parts=(with_clause(sentence.parts[0], dealt),))
    return plainer


def _sheds_gems(scope: Scope, clause: Clause) -> Clause:
    """A unit that "recycles 2 of its Gems" loses them."""
    subject, gems = clause.subject, clause.find_object(noun("gem")) if clause.action == "recycle" else None
    if not (subject and gems and gems.nouns) or len(clause.arguments) > 1 or clause.aux:
        return clause
    doer = subject.first
    is_other_unit = doer.head in noun("troop", "ally", "hero") | TAG or (
        doer.head in noun("enemy") and not doer.find(det("the", "your"))
    )
    is_its = gems.nouns.first.find(det("its", "their")) and not gems.nouns.first.qualifiers
    return with_verb(clause, "lose") if is_other_unit and is_its and not doer.find(det("this")) else clause


def _the_same_amount(scope: Scope, clause: Clause) -> Clause:
    """After "when an enemy gains Life", to gain "the same amount" is to gain that much Life."""
    much = clause.find_object(pronoun("that much")) if clause.action in ("gain", "lose") else None
    stats = {event.detail if event.kind in ("gain stat", "lose stat") else None for event in scope.events}
    if not (much and much.nouns and len(stats) == 1 and (name := stats.pop())) or scope.earlier_steps:
        return clause
    phrase = much.nouns.first
    sized = replace(phrase, head=implied("stat", name, phrase), words=(implied("det", "that much", phrase),))
    return (
        clause
        if phrase.words or name.endswith("counters")
        else with_argument(clause, much, with_first(much, sized))
    )


def _offered_to_you(scope: Scope, clause: Clause) -> Clause:
    """ "You may gain 2 Armor" is "Gain 2 Armor", if you like."""
    subject = clause.subject
    if not (subject and clause.action in ("gain", "lose") and subject.first.head in pronoun("you")):
        return clause
    is_offer = any(p.clause.subject is subject and p.clause.find_aux("may") for p in scope.sentence)
    if not (is_offer and clause.find_object(stat() | STATUS)):
        return clause
    subject.one().only()
    return replace(clause, subject=None)


def _opponent_is_hit(scope: Scope, clause: Clause) -> Clause:
    """The damage that "your opponent takes" is their Hero's."""
    subject = clause.subject
    if not (subject and clause.action == "take" and subject.first.head in noun("opponent")):
        return clause
    if not clause.find_object(
        lambda phrase: phrase.head in noun("damage") and phrase.find(NUMBER | det("that much"))
    ):
        return clause
    if clause.find_object(changes.is_relative):
        # "Takes 1 more damage" could be said of all their units.
        return clause
    players.side(scope, subject)
    hero = Phrase(implied("noun", "hero", subject), (implied("adjective", "enemy", subject),))
    return replace(clause, subject=as_list(hero))


def _while_new(scope: Scope, clause: Clause) -> Clause:
    """Troops that can't attack "on the turn they are played" are those played this turn."""
    when, subject = clause.find_adverb("when new", "when entered"), clause.subject
    if not (when and subject and subject.first.head.plural and clause.find_aux("can't")):
        return clause
    cls, deed = ("done", "play") if when.value == "when new" else ("relative", "enter")
    new = Qualifier(Word(cast(WordClass, cls), deed, when.start, when.end, "past", 1))
    units = subject.one()
    units = replace(units, qualifiers=(*units.qualifiers, new), span=Span(units.start, units.end))
    return replace(clause.without(when), subject=as_list(units))


def _no_income(scope: Scope, side: ex.Side, counters: NounList, time: lasting.Time) -> None:
    names = [phrase.only(det("any")).value for phrase in counters.each() if phrase.head in COUNTER]
    if len(names) < len(counters.members):
        raise scope.misfit()
    barred: list[rules.Rule] = [
        rules.Modify(ex.Event("gain resource", player=side, detail=name), "prevent") for name in names
    ]
    lasting.put(scope, Things(ex.Units(side), "unit", side), barred, time)


def _one_spell_each(scope: Scope, who: Things, spells: Phrase, time: lasting.Time) -> None:
    """A unit that has cast one this turn can't cast."""
    number, clause = spells.find(NUMBER), scope.clause
    is_only = clause.find_aux("only") or clause.find_adverb("only")
    bound = ">" if clause.find_aux("can't") else "" if is_only else None
    is_each = not who.plural or (clause.subject and clause.subject.first.find(det("each")))
    if not (number and (number.number, number.form) == (1, bound) and is_each) or scope.period != "turn":
        raise scope.misfit('write "Each enemy can cast only one Spell each turn"')
    spells.only(number)
    spent = selectors.subset(who.selector, [ex.TookPart("cast", "actor")])
    lasting.put(scope, who, [rules.Restriction(spent, "cast")], time)


REWORDINGS = (_sheds_gems, _the_same_amount, _offered_to_you, _opponent_is_hit, _while_new)
FRAMES = (
    Frame(
        "cast",
        _one_spell_each,
        "Each enemy can cast only one Spell each turn.",
        when=lambda scope: scope.period,
        who=lasting.Covering(HARM),
        _can=Aux("can't", "can"),
        _only=Adverb("only", default=None),
        spells=Object(One("one Spell", noun("spell"))),
        time=lasting.TIME,
    ),
    Frame(
        "gain",
        _no_income,
        "Your opponent can't gain Gold Counters until your next turn.",
        side=bans.A_PLAYER,
        _cant=lasting.CANT,
        counters=Object(Several("COUNTERS", COUNTER)),
        time=lasting.TIME,
    ),
)
