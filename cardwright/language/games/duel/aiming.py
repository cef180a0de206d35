"""The verbs and targets that a duel's text leaves out: "Deal 3 damage.", "+4 attack instead"."""

from collections.abc import Sequence

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import adjective, det, noun
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.nouns import kinds, players
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, copied, implied, with_clause
from cardwright.language.syntax.tree import (
    Adverbial,
    Argument,
    Clause,
    Object,
    Order,
    Part,
    Phrase,
    Prepositional,
    Sentence,
)

_TOWARDS = ("to", "among", "on", "from")


def _recipient(scope: Scope, clause: Clause) -> Argument | None:
    """The argument that says who a verb is done to."""

    def is_someone(phrase: Phrase) -> bool:
        return kinds.is_thing(scope, phrase) or players.is_player(scope, phrase)

    return clause.find_after(*_TOWARDS, test=is_someone) or clause.find_object(is_someone)  # type: ignore[arg-type]


def _with_verb_of(model: Clause, clause: Clause) -> Clause:
    assert model.verb is not None
    verb, back = model.verb._replace(start=clause.start, end=clause.start), clause.front
    into = model.find_after("into")
    if into and not clause.find_after("into") and (made := clause.find_object()):
        back = tuple(Prepositional(into.word, made.nouns) if each is made else each for each in back)
    return replace(clause, subject=model.subject, verb=verb, front=(), back=back)


def _as_later_mode(scope: Scope, first: Clause, clause: Clause) -> Clause:
    """It takes the first mode's verb and, if it names none, its kind of target."""
    target, whole = _recipient(scope, first), _with_verb_of(first, clause)
    is_made = first.action in ("summon", "create", "add", "equip", "draw", "destroy")
    if target is None or is_made or _recipient(scope, whole):
        return whole
    return replace(whole, back=(copied(target, lambda phrase: phrase), *whole.back))


def with_verbs(scope: Scope, sentences: Sequence[Sentence]) -> list[Sentence]:
    """Gives a verb to each "instead" and to each mode that has none."""
    found = []
    last: Clause | None = None
    first_mode: Clause | None = None
    for sentence in sentences:
        parts: list[Part] = []
        for part in sentence.parts:
            clause = part.clause
            if type(part) is Order and clause.verb is None and not clause.aux:
                is_mode = clause.stands_apart or (
                    not parts and sentence.opener and sentence.opener.value == ";"
                )
                if last and clause.find_adverb("instead") and part.joined_by != "or":
                    clause = _with_verb_of(last, clause)
                elif first_mode and first_mode.verb and (is_mode or part.joined_by in ("or", "\u2022")):
                    clause = _as_later_mode(scope, first_mode, clause)
                part = with_clause(part, clause)
            if type(part) is Order:
                is_first = last and last.action == "choose" and part.joined_by in (":", "\u2022")
                first_mode, last = clause if is_first else first_mode, clause if clause.verb else last
            parts.append(part)
        found.append(replace(sentence, parts=tuple(parts)))
    return found


def _names_nobody(scope: Scope, clause: Clause) -> bool:
    if clause.shared or clause.aux or _recipient(scope, clause) or not (goods := clause.find_object()):
        return False
    assert goods.nouns is not None
    amount = goods.nouns.first
    if clause.action == "heal":
        is_own = clause.verb and scope.written(clause.verb).lower().startswith(("regain", "recover", "regen"))
        is_owned = amount.owner or amount.qualifiers or amount.find(det("its", "their", "my"))
        return not (clause.subject or is_own or is_owned or amount.head in noun("mana", "mana slot"))
    is_rule = changes.is_relative(amount) and (clause.subject is not None or scope.would)
    return clause.action in ("deal", "give") and not is_rule and not clause.find_after("to", "among")


def _kept(scope: Scope, clause: Clause) -> Clause | None:
    """With the target of the instruction that it changes."""
    aimed = [
        s
        for s in walk(scope.earlier_steps)
        if isinstance(s, st.Damage | st.Heal | st.ChangeStat | st.Inflict)
    ]
    if not aimed:
        return None
    step, discourse = aimed[-1], scope.discourse
    is_plural = step.to.var in discourse.plural_vars if isinstance(step.to, ex.Ref) else False
    known = [m.things for m in discourse.mentions if m.things.selector == step.to]
    them = as_list(Phrase(implied("pronoun", "it", clause)))
    discourse.referents[them] = known[-1] if known else Things(step.to, "unit", plural=is_plural)
    back: tuple[Argument, ...] = (*clause.back, Prepositional(implied("prep", "to", clause), them))
    if isinstance(step, st.Damage) and step.split and clause.action == "deal":
        how = "split randomly" if step.split == "random" else "split"
        back += (Adverbial(implied("adverb", how, clause), None),)
    return replace(clause, back=back)


def with_target(scope: Scope, clause: Clause) -> Clause:
    """ "Deal 3 damage" is to any character that you choose, and "deal 5 instead" to the same one."""
    if not _names_nobody(scope, clause):
        return clause
    goods = clause.find_object()
    more = goods.nouns.first.find(adjective("more", "extra")) if goods and goods.nouns else None
    is_amendment = scope.clause.find_adverb("instead") or scope.clause.joined_by == "or"
    if more and goods and goods.nouns and (kept := _kept(scope, clause)):
        plain = Object(
            None, replace(goods.nouns, members=(goods.nouns.first.without(more), *goods.nouns.members[1:]))
        )
        return replace(kept, back=tuple(plain if each is goods else each for each in kept.back))
    if is_amendment and scope.blocks[-1].is_branch and (kept := _kept(scope, clause)):
        return kept
    if clause.action == "give":
        return clause
    if more:
        raise Unreadable(more, "this doesn't say more than what", 'write "This unit deals 1 more damage."')
    if scope.blocks[-1].is_branch and any(part.clause.find_adverb("instead") for part in scope.sentence):
        message = f"{scope.quote(clause)} could be for the same target, or for another"
        raise Unreadable(clause, message, 'put "instead" right after it', "unclear-target")
    _check_nobody_is_meant(scope, clause)
    where = implied("det", "a", clause)._replace(start=clause.end)
    anyone = Phrase(where._replace(cls="noun", value="unit", terminal="NOUN"), (where,))
    return replace(
        clause, back=(*clause.back, Prepositional(where._replace(cls="prep", value="to"), as_list(anyone)))
    )


def _check_nobody_is_meant(scope: Scope, clause: Clause) -> None:
    """In "If it is Frozen, deal 4 damage", a reader would not ask for a second target."""
    discourse = scope.discourse
    here = [m.things for m in discourse.mentions if m.sentence == discourse.sentence and not m.closed]
    has_target = any(isinstance(things.selector, ex.Ref) and things.kind == "unit" for things in here)
    is_gone = bool(scope.steps) and isinstance(scope.steps[-1], st.Destroy | st.Move)
    only_chosen = bool(scope.steps) and isinstance(scope.steps[-1], st.Choose) and not clause.subject
    if (has_target and not is_gone and not clause.subject) or only_chosen:
        message = f"{scope.quote(clause)} could be for the one just named, or for another"
        raise Unreadable(clause, message, 'add "to it" or "to any character"', "unclear-target")
