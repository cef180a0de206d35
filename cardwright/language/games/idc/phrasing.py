"""Sentences that are put in plainer ones, before anything is read."""

from collections.abc import Callable, Sequence

from cardwright.language.games.idc import standing
from cardwright.language.lexing.words import (
    MATERIAL,
    NUMBER,
    TAG,
    Word,
    adjective,
    det,
    link,
    noun,
    participle,
    pronoun,
    relative,
    stat,
)
from cardwright.language.meaning.amounts import measures, times
from cardwright.language.meaning.nouns import kinds
from cardwright.language.meaning.rules import bans
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.records import replace
from cardwright.language.syntax import tree
from cardwright.language.syntax.rewriting import (
    as_list,
    as_object,
    copied,
    implied,
    joined,
    with_argument,
    with_clause,
    with_first,
    with_verb,
)
from cardwright.language.syntax.tree import (
    Clause,
    Condition,
    Order,
    Part,
    Phrase,
    Prepositional,
    Sentence,
    Subordinate,
    Trigger,
)

_PICKS = ("buff", "aid", "debuff", "afflict", "mark", "restrain", "poison")


def plainer(scope: Scope, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
    return [
        plain
        for at, sentence in enumerate(sentences)
        for plain in _apart(scope, _sentence(scope, sentence), sentences[at + 1 :])
    ]


def _apart(scope: Scope, sentence: Sentence, later: Sequence[Sentence]) -> list[Sentence]:
    """The sentences that one stands for."""
    first, *rest = sentence.parts or (None,)
    if first and rest and rest[0].joined_by == ":" and first.clause.action in _PICKS:
        # "Stun a minion: it can't block this turn".
        said = with_clause(joined(rest[0]), replace(rest[0].clause, join=None))
        return [replace(sentence, parts=(first,)), Sentence((said, *rest[1:]))]
    if first and rest and scope.line.heading.states == "never" and (picked := _picked_first(first, rest[0])):
        return [replace(sentence, parts=(picked[0],)), Sentence((picked[1], *rest))]
    if first and not rest and (worn := _worn_by(scope, first)):
        return [replace(sentence, parts=(worn[0],)), Sentence((worn[1],))]
    # A sentence that goes on with the trigger would go with only the second of the two.
    is_whole = not later or any(isinstance(part, Trigger) for part in later[0].parts[:1])
    if isinstance(first, Trigger) and scope.line.heading.prefix is None and is_whole:
        return _either_way_round(sentence, first) or [sentence]
    return [sentence]


def _picked_first(main: Part, cue: Part) -> tuple[Part, Part] | None:
    """ "Target minion takes 1 damage whenever it attacks" picks the minion now."""
    subject, watched = main.clause.subject, cue.clause.subject
    if not (type(main) is Order and isinstance(cue, Trigger) and subject and watched and not cue.join):
        return None
    if not subject.first.find(noun("target")) or watched.first.head not in pronoun("it"):
        return None
    pick = Clause(
        verb=implied("verb", "choose", subject),
        back=(tree.Object(None, subject),),
        start=subject.start,
        end=subject.end,
    )
    it = as_list(Phrase(Word("pronoun", "it", subject.end, subject.end)))
    return Order((pick,), None), with_clause(main, replace(main.clause, subject=it))


def _either_way_round(sentence: Sentence, cue: Trigger) -> list[Sentence]:
    """In "When it blocks or is blocked, the other minion …", that is the attacker and then the blocker."""
    shapes = [(clause.action, bool(clause.find_aux("be")), bool(clause.back)) for clause in cue.clauses]
    if shapes != [("block", False, False), ("block", True, False)] or cue.clauses[1].joined_by != "or":
        return []
    found: list[Phrase] = []

    def naming(role: str) -> Callable[[Phrase], Phrase]:
        def change(phrase: Phrase) -> Phrase:
            if phrase.head not in noun("minion") or [word.value for word in phrase.words] != ["the", "other"]:
                return phrase
            found.append(phrase)
            return replace(phrase, head=phrase.head._replace(value=role), words=phrase.words[:1])

        return change

    blocks, blocked = cue.clauses
    halves = {
        "attacker": blocks,
        "blocker": replace(blocked, subject=blocks.subject, join=None, start=blocks.start),
    }
    each = [
        copied(replace(sentence, parts=(replace(cue, clauses=(clause,)), *sentence.parts[1:])), naming(role))
        for role, clause in halves.items()
    ]
    return each if found else []


def _sentence(scope: Scope, sentence: Sentence) -> Sentence:
    parts = sentence.parts
    for at, part in enumerate(sentence.parts):
        reword = _BY_VERB.get(part.clause.action)
        if reword in (_bestowed, standing.raised, standing.doubled) and any(
            isinstance(other, Trigger) or other.clause.moment for other in parts
        ):
            continue
        if reword and type(part) is Order and (clause := reword(scope, part.clause)):
            parts = (*parts[:at], with_clause(part, clause), *parts[at + 1 :])
    if len(parts) == 1 and scope.line.heading.prefix is None and scope.line.heading.states != "never":
        parts = (_of_all_in_the_fight(parts[0]),)
        parts = _as_each_dies(parts[0]) or parts
    if (
        parts
        and scope.is_equipment
        and isinstance(first := parts[0], Trigger)
        and first.clause.find_after("attached to")
    ):
        is_state = first.word.value == "when" and len(parts) > 1 and parts[1].clause.action in ("get", "have")
        parts = (
            (Condition(first.clauses, first.join, first.word._replace(value="while")), *parts[1:])
            if is_state
            else parts
        )
    if len(parts) == 2 and isinstance(parts[0], Subordinate):
        parts = _as_trample(parts[0], parts[1]) or parts
    if any(isinstance(part, Condition) and scope.written(part.word).endswith("which") for part in parts):
        parts = tuple(_looking_back(scope, part) for part in parts)
    if len(parts) > 1 and isinstance(parts[-1], Subordinate):
        parts = _with_ending(parts[-2], parts[-1], parts[:-2]) or parts
    return sentence if parts is sentence.parts else replace(sentence, parts=parts)


def _of_all_in_the_fight(part: Part) -> Part:
    """In a lasting state, "any minion blocking the bearer" is each of them."""
    subject = part.clause.subject
    if not (subject and subject.first.qualifier(link("blocking", "blocked by", "fighting"))):
        return part
    if not (some := subject.first.find(det("any"))) or len(subject.members) > 1:
        return part
    words = tuple(word._replace(value="each") if word is some else word for word in subject.first.words)
    return with_clause(part, replace(part.clause, subject=as_list(replace(subject.first, words=words))))


def _looking_back(scope: Scope, part: Part) -> Part:
    """At the end of "each turn in which it attacks", it has attacked."""
    clause = part.clause
    is_present = (
        clause.verb and clause.verb.form == "s" and clause.action not in ("be", "have") and not clause.aux
    )
    if not (isinstance(part, Condition) and scope.written(part.word).endswith("which") and is_present):
        return part
    return with_clause(part, replace(clause, aux=(implied("aux", "did", clause),)))


def _as_trample(cue: Subordinate, main: Part) -> Parts | None:
    """ "When it kills a blocker," says only when there is excess damage, which is dealt before that death."""
    kill, clause = cue.clause, main.clause
    blocker = kill.find_object(noun("blocker"))
    if not (
        kill.action == "destroy" and blocker and blocker.nouns and kill.subject and len(cue.clauses) == 1
    ):
        return None
    dealt = clause.find_object(noun("damage")) if clause.action == "deal" and not clause.subject else None
    damage = dealt.nouns if dealt else clause.subject
    if not (
        damage
        and damage.first.head in noun("damage")
        and damage.first.find(adjective("excess", "current", "extra"))
    ):
        return None
    if cue.word.value not in ("when", "whenever", "if") or main.joined_by != "," or not clause.verb:
        return None
    blocker.nouns.one().only(det("a", "its"))
    kill.only(kill.subject, blocker)
    by = Prepositional(implied("prep", "by", kill), kill.subject)
    aux = (implied("aux", "be", clause.verb),) if dealt else clause.aux
    subject = as_list(damage.one().without(det("the")))
    plain = replace(clause.without(dealt), subject=subject, aux=aux, front=(by, *clause.front), join=None)
    return (with_clause(joined(main), plain),)


def _as_each_dies(part: Part) -> Parts | None:
    """ "Heals 1 for each minion that dies" is "Heals 1 whenever a minion dies"."""
    clause = part.clause
    each = clause.find_after("for each") if clause.action in ("heal", "draw", "deal", "take") else None
    dies = each.nouns.first.qualifier(relative("die")) if each and each.nouns else None
    if not (each and each.nouns and dies and dies.word.form == "s" and each is clause.back[-1]):
        return None
    dead = each.nouns.one().without(dies)
    dead = replace(dead, words=(implied("det", "a", dead), *dead.words))
    event = Clause(as_list(dead), verb=dies.word._replace(cls="verb"), start=each.start, end=each.end)
    main = with_clause(part, replace(clause.without(each), end=each.start - 1))
    return main, Trigger((event,), None, implied("sub", "whenever", each))


def _bestowed(scope: Scope, clause: Clause) -> Clause | None:
    """What an item "gives", its bearer has for as long as it carries it."""
    is_of_item = (
        clause.subject is None
        or clause.subject.first.find(det("this"))
        or clause.subject.first.head in pronoun("this")
    )
    if not (scope.is_equipment and scope.line.heading.prefix is None and is_of_item and clause.verb):
        return None
    holder = clause.find_object(_is_bearer) or clause.find_after("to", test=_is_bearer)
    is_other = clause.find_object(
        lambda p: kinds.is_thing(scope, p) and p.head not in noun("weapon")
    ) or clause.find_after("to")
    if clause.verb.form != "s" or clause.aux or clause.duration or clause.moment or (is_other and not holder):
        return None
    if clause.subject:
        clause.subject.one().only(det("this"))
    bearer = (
        holder.nouns
        if holder
        else as_list(Phrase(implied("noun", "bearer", clause.verb), (implied("det", "the", clause.verb),)))
    )
    return replace(with_verb(clause.without(holder), "get"), subject=bearer)


def _worn_by(scope: Scope, part: Part) -> tuple[Part, Part] | None:
    """An item that "gives +1/+1 to a Giant" is equipped to one, sooner than used up on one."""
    clause = part.clause

    def is_one_unit(phrase: Phrase) -> bool:
        is_unit = phrase.head in TAG | noun("ally", "enemy", *scope.dialect.unit_types)
        return is_unit and bool(phrase.find(det("a"))) and not phrase.find(adjective("random"))

    holder = clause.find_after("to", test=is_one_unit) or clause.find_object(is_one_unit)
    gift = _bestowed(scope, clause.without(holder)) if holder and clause.action == "give" else None
    if not (gift and holder and holder.nouns):
        return None
    if not scope.line.rivals.choose(
        holder, "could carry this item, or be its target", (True, False), "usual"
    ):
        return None
    onto = Prepositional(implied("prep", "to", holder), holder.nouns)
    equip = Clause(verb=implied("verb", "equip", clause), back=(onto,), start=clause.start, end=clause.end)
    return Order((equip,), None), with_clause(part, gift)


def _is_bearer(phrase: Phrase) -> bool:
    return phrase.head in noun("bearer") or (
        phrase.head in noun("minion") and bool(phrase.find(participle("equip")))
    )


def _added(scope: Scope, clause: Clause) -> Clause | None:
    """ "Add 2 to its attack" is "It gets +2 attack"."""
    is_more = clause.action == "add"
    size, what = clause.find_object(NUMBER), clause.find_after("to" if is_more else "from", test=stat())
    if not (size and size.nouns and what and what.nouns and clause.verb) or clause.subject or clause.aux:
        return _bestowed(scope, clause) if is_more else None
    number, named = size.nouns.one().only(), what.nouns.one()
    its = named.find(det("its", "his", "their"))
    owner = named.owner or (
        its and Phrase(its._replace(cls="pronoun", value="them" if its.value == "their" else "it"))
    )
    if not owner or number.form not in ("", "+" if is_more else "-"):
        return None
    bonus = Phrase(
        named.only(its, named.owner), (number._replace(form="+" if is_more else "-", terminal="NUMBER"),)
    )
    clause = with_argument(clause.without(what), size, as_object(bonus))
    return replace(with_verb(clause, "get"), subject=as_list(owner))


def _no_more_than(scope: Scope, clause: Clause) -> Clause | None:
    """ "Can attack with only one minion" is "can't attack with more than one minion"."""
    can, only = clause.find_aux("can", "may"), clause.find_aux("only") or clause.find_adverb("only")
    counted = next((a for a in clause.back if a.nouns and a.nouns.first.find(NUMBER)), None)
    if clause.find_aux("be") or not (
        can and counted and counted.nouns and counted.nouns.first.head in noun("minion", "spell")
    ):
        return None
    phrase = counted.nouns.first
    number, word = phrase.find(NUMBER), phrase.find(adjective("only"))
    if not number or number.form not in (("", "<=", "up to") if only or word else ("<=",)):
        return None
    over = replace(phrase, words=tuple(w._replace(form=">") if w is number else w for w in phrase.words))
    clause = with_argument(clause.without(only), counted, with_first(counted, over.without(word)))
    return replace(clause, aux=tuple(w._replace(value="can't") if w is can else w for w in clause.aux))


def _always(scope: Scope, clause: Clause) -> Clause | None:
    """ "Attacks each turn if able" is "must attack each turn"."""
    if (barred := bans.none_can(scope, clause)) is not clause:
        return barred
    if hasty := _though_just_played(clause):
        return hasty
    if clause.aux or not (clause.verb and clause.find_adverb("if able")):
        return _no_more_than(scope, clause)
    return replace(clause, aux=(implied("aux", "must", clause.verb),), verb=clause.verb._replace(form=""))


def _though_just_played(clause: Clause) -> Clause | None:
    """ "A minion you played this turn may attack" allows it at once, and offers nothing."""
    may, qualifiers = clause.find_aux("can", "may"), clause.subject.first.qualifiers if clause.subject else ()
    is_new = any(isinstance(q, tree.Relative) and q.clause.action == "play" for q in qualifiers)
    if not (may and is_new and clause.action == "attack") or clause.back or len(clause.aux) > 1:
        return None
    at_once = tree.Adverbial(implied("adverb", "immediately", may), None)
    return replace(clause, aux=(may._replace(value="can"),), back=(at_once,))


def _only_they_may(scope: Scope, clause: Clause) -> Clause | None:
    """ "Only a Witch may equip this" allows, and offers nothing."""
    may = clause.find_aux("may")
    if not (may and scope.is_equipment and (clause.find_adverb("only") or clause.find_aux("only"))):
        return None
    return replace(clause, aux=tuple(w._replace(value="can") if w is may else w for w in clause.aux))


def _for_free(scope: Scope, clause: Clause) -> Clause | None:
    """ "You may cast a spell for free" is "Your next spell this turn costs nothing"."""
    can, free, spells = (
        clause.find_aux("can", "may"),
        clause.find_adverb("free"),
        clause.find_object(noun("spell")),
    )
    if (
        not (can and free and spells and spells.nouns and clause.subject)
        or scope.line.heading.states != "never"
    ):
        return _no_more_than(scope, clause)
    named, caster = spells.nouns.one(), clause.subject.one()
    one = named.find(NUMBER)
    named.only(det("a", "its", "his", "your"), one if one and (one.number, one.form) == (1, "") else None)
    words = () if named.head.plural else (implied("adjective", "next", named),)
    if caster.head in pronoun("you"):
        whose = Phrase(named.head, (caster.only()._replace(cls="det", value="your"), *words))
    else:
        whose = Phrase(named.head, words, owner=caster)
    rest = with_verb(clause.without(can, spells), "be")
    if not (rest.duration or named.head.plural):
        turn = Phrase(implied("noun", "turn", free), (implied("det", "this", free),))
        rest = replace(rest, back=(*rest.back, tree.Duration(None, as_list(turn))))
    return replace(rest, subject=as_list(whose))


def _free_to_keep(scope: Scope, clause: Clause) -> Clause | None:
    """Nobody declines to keep magic, so "may" offers no choice."""
    may = clause.find_aux("may", "can")
    is_magic = clause.find_object(lambda phrase: measures.resource_named(scope, phrase))
    return clause.without(may) if may and is_magic else None


def _never_lost(scope: Scope, clause: Clause) -> Clause | None:
    """ "You don't lose unspent magic at the end of the round" is "you keep it"."""
    lists = filter(None, (clause.subject, *(argument.nouns for argument in clause.back)))
    is_unspent = any(n.first.head.value == "magic" and n.first.find(adjective("current")) for n in lists)
    denial, moment = clause.find_aux("don't", "not"), clause.moment
    if not (is_unspent and denial):
        return None
    if moment and moment.nouns and times.is_edge(moment.nouns.first):
        times.edge_and_period(moment.nouns.one())[1].only(det("the", "your", "each", "a"))
        clause = clause.without(moment)
    return with_verb(clause.without(denial), "keep")


_BY_VERB: dict[str, Callable[[Scope, Clause], Clause | None]] = {
    "attack": _always,
    "block": _always,
    "cast": _for_free,
    "equip": _only_they_may,
    "keep": _free_to_keep,
    "carry over": _free_to_keep,
    "lose": _never_lost,
    **dict.fromkeys(("increase", "reduce", "be"), standing.raised),
    **dict.fromkeys(("double", "triple"), standing.doubled),
    **dict.fromkeys(("draw", "play"), standing.one_more),
    **dict.fromkeys(("die", "destroy"), standing.doomed),
    **dict.fromkeys(("get", "gain"), standing.on_top),
    "count as": standing.not_the_turns_card,
    "give": _bestowed,
    "add": _added,
    "subtract": _added,
}


def _with_ending(main: Part, ending: Subordinate, earlier: Parts) -> Parts | None:
    clause = ending.clause
    if len(ending.clauses) > 1 or type(main) is not Order:
        return None
    if ending.word.value == "when" and clause.action == "fight" and clause.verb and clause.verb.form == "ing":
        return (*earlier, main, Condition(ending.clauses, ending.join, ending.word._replace(value="while")))
    payer = clause.subject
    if main.clause.action == "counter" and payer and payer.first.head in noun("caster", "owner"):
        # Only what the opponent uses can be countered.
        payer.one().only(det("its", "the"))
        opponent = as_list(Phrase(implied("noun", "opponent", payer)))
        return (*earlier, main, with_clause(ending, replace(clause, subject=opponent)))
    narrowed = _of_some_damage(main.clause, ending)
    return (*earlier, with_clause(main, narrowed)) if narrowed else None


def _of_some_damage(main: Clause, test: Subordinate) -> Clause | None:
    """ "Takes 1 less damage unless it is fire" is "… except from fire"."""
    clause = test.clause
    kind = clause.find_object(lambda p: p.head in MATERIAL | noun("damage") and p.find(MATERIAL))
    kind = kind or clause.find_after("from", test=lambda phrase: phrase.find(MATERIAL))
    is_of_damage = main.find_object(noun("damage")) or (
        main.subject and main.subject.first.head in noun("damage")
    )
    is_it = clause.action == "be" and clause.subject and clause.subject.first.head in pronoun("it")
    if not (kind and is_of_damage and is_it and test.word.value in ("if", "unless")):
        return None
    denial = clause.find_adverb("not") or clause.find_aux("not")
    clause.only(clause.subject, kind, denial)
    word = implied("prep", "except" if (test.word.value == "unless") != bool(denial) else "from", test.word)
    return replace(main, back=(*main.back, Prepositional(word, kind.nouns)), end=test.end)
