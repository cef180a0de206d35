"""Triggers in a game where attackers are named together, blocked, and die only at the end of the turn."""

from dataclasses import replace

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite, walk
from cardwright.language.lexing.meanings import Adjective
from cardwright.language.lexing.words import (
    NUMBER,
    PAIR,
    TAG,
    Word,
    adjective,
    conj,
    det,
    link,
    noun,
    participle,
    pronoun,
    stat,
)
from cardwright.language.meaning.discourse import ONE, Want
from cardwright.language.meaning.nouns import players, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import cue_conditions
from cardwright.language.meaning.sentences.cue_conditions import test_of, with_last
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import tree
from cardwright.language.syntax.rewriting import (
    as_list,
    as_object,
    implied,
    with_argument,
    with_first,
    with_verb,
)
from cardwright.language.syntax.tree import Clause, NounList, Phrase, Prepositional, Qualifier

_ORDINALS: tuple[Adjective, ...] = ("first", "second", "third")
_BE = Word("aux", "be")


def _is_own(subject: NounList | None) -> bool:
    return (
        subject is None
        or subject.first.head in pronoun("self", "this", "he")
        or bool(subject.first.find(det("this") | participle("equip")))
    )


def _described(phrase: Phrase, *adjectives: str) -> Phrase:
    return replace(
        phrase, words=(*phrase.words, *(implied("adjective", value, phrase) for value in adjectives))
    )


def whole_attack(scope: Scope, cue: Cue) -> Cue:
    """ "You attack with two or more Witches" comes with the turn's first attacker, and counts them all."""
    clause, player = cue.clauses[0], cue.clauses[0].subject
    is_plain = clause.action == "attack" and not clause.aux and len(cue.clauses) == 1
    if not (is_plain and player and player.first.head in pronoun("you") | noun("opponent")):
        return cue
    whose, party = "allied" if players.side(scope, player) == "you" else "enemy", clause.find_after("with")
    first = party.nouns.first if party and party.nouns else None
    if party and first and whose == "allied" and first.find(det("this", "a")):
        # "You attack with a Witch" is "a Witch of yours attacks".
        one = party if first.find(det("this")) else with_first(party, _described(first, whose))
        return with_last(cue, replace(clause.without(party), subject=one.nouns))
    if party and party.nouns and first and (number := first.find(NUMBER)) and number.form:
        counted = _described(party.nouns.one(), whose, "attacking")
        cue, clause = cue.asking(cue_conditions.is_so("there", counted, player)), clause.without(party)
    anyone = _described(Phrase(implied("noun", "minion", player), (implied("det", "a", player),)), whose)
    return replace(cue, clauses=(replace(clause, subject=as_list(anyone)),), is_whole_attack=True)


def in_company(scope: Scope, cue: Cue) -> Cue:
    """ "When it attacks with two other minions" asks who else is attacking."""
    clause = cue.clauses[-1]
    if clause.action != "attack" or clause.aux or not _is_own(clause.subject):
        return cue
    party = clause.find_after("with", test=noun("minion", "combatant", "rogue", "badass", "ally") | TAG)
    if not (party and party.nouns):
        return cue
    others = party.nouns.one()
    extra = () if others.find(det("another") | adjective("other")) else ("other",)
    counted = _described(others, *extra, *["allied"] * (not others.find(det("your"))), "attacking")
    return with_last(cue, clause.without(party)).asking(cue_conditions.is_so("there", counted, party))


def nth_spell(scope: Scope, cue: Cue) -> Cue:
    """ "Casts their second spell in a turn" asks how many have been cast."""
    clause = cue.clauses[-1]
    spell = clause.find_object(lambda p: p.head in noun("spell") and p.find(adjective(*_ORDINALS)))
    if not (clause.action == "cast" and spell and spell.nouns and clause.subject) or clause.aux:
        return cue
    within, rest = spell.nouns.one().split(link("in", "of"))
    each = clause.moment
    period = within or (each.nouns.one() if each and each.nouns else None)
    nth, caster = rest.find(adjective(*_ORDINALS)), clause.subject.one()
    is_one = caster.head in pronoun("you") | noun("opponent") or _is_own(clause.subject)
    if not (nth and period and is_one) or (within and each) or period.head not in noun("turn"):
        return cue
    period.only(det("a", "each", "the"))
    rest.only(nth, det("your", "their", "its", "his"))
    size = Word("number", "", nth.start, nth.end, "=", _ORDINALS.index(nth.value) + 1, terminal="NUMBER")
    counted = (as_object(Phrase(rest.head, (size,))),)
    this_turn = tree.Duration(None, as_list(Phrase(period.head, (implied("det", "this", period),))))
    test = Clause(
        as_list(caster), (), clause.verb, back=(*counted, this_turn), start=clause.start, end=clause.end
    )
    any_spell = as_object(Phrase(rest.head, (implied("det", "a", nth),)))
    test = replace(test, aux=(implied("aux", "did", nth),))
    return with_last(cue, with_argument(clause.without(each), spell, any_spell)).asking(test_of(test))


def survival(scope: Scope, cue: Cue) -> Cue:
    """ "When it survives combat" is "at the end of each turn, if it fought this turn"."""
    *ordeals, last = cue.clauses
    if last.action != "survive":
        return cue
    ordeal = None if ordeals else last.find_object(noun("combat", "damage"))
    is_told = ordeals and last.joined_by == "and" and last.subject is ordeals[0].subject
    if not (_is_own(last.subject) and (ordeal or is_told)):
        message = "only this card's own survival can be watched for"
        raise Unreadable(last, message, 'write "survives combat" or "survives damage"')
    last.only(last.subject, ordeal)
    if ordeal and ordeal.nouns:
        fought = replace(last.without(ordeal), join=Word("conj", "or"), verb=implied("verb", "", last))
        is_combat = ordeal.nouns.one().only() in noun("combat")
        ordeals = [with_verb(fought, verb) for verb in ("attack", "block")]
        ordeals = ordeals if is_combat else [replace(with_verb(fought, "damage"), aux=(_BE,))]
    test = test_of(*(replace(clause, aux=(*clause.aux, Word("aux", "did"))) for clause in ordeals))
    return replace(cue.asking(test), events=(ex.Event("turn end"),))


def alone(scope: Scope, cue: Cue) -> Cue:
    return cue_conditions.as_opening(cue, cue.clauses[-1].find_adverb("alone"))


def gets_an_item(scope: Scope, cue: Cue) -> Cue:
    """ "Gets a magic item" is "is equipped with" one."""
    clause = cue.clauses[-1]
    item = clause.find_object(noun("magic item")) if clause.action in ("get", "gain", "receive") else None
    if item is None or clause.aux or (clause.subject and players.is_player(scope, clause.subject.first)):
        return cue
    gear = Prepositional(implied("link", "with", item), item.nouns)
    equipped = with_verb(with_argument(clause, item, gear), "equip")
    return with_last(cue, replace(equipped, aux=(_BE,)))


def lethal(scope: Scope, cue: Cue) -> Cue:
    """ "Would take lethal damage" asks whether the hit is at least the health that is left."""
    clause = cue.clauses[-1]
    hit = clause.find_object(
        lambda phrase: phrase.head in noun("damage") and phrase.find(adjective("lethal"))
    )
    is_taken = clause.action in ("take", "receive") or (clause.action == "deal" and clause.find_aux("be"))
    if not (hit and hit.nouns and is_taken and clause.find_aux("would")):
        return cue
    end = Word("", "", clause.end, clause.end)
    victim = Phrase(implied("noun", "victim", end), (implied("det", "the", end),))
    than = Qualifier(
        implied("link", "than", end), Phrase(implied("stat", scope.dialect.life, end), owner=victim)
    )
    plain = with_argument(clause, hit, with_first(hit, hit.nouns.first.without(adjective("lethal"))))
    return with_last(cue, plain).asking(cue_conditions.amount_is(implied("adjective", "at least", end), than))


def several_blockers(scope: Scope, cue: Cue) -> Cue:
    """ "Is blocked by two or more minions" is "is blocked", and asks by how many."""
    clause = cue.clauses[-1]
    if clause.action == "block" and not clause.aux and clause.subject and clause.subject.first.find(NUMBER):
        blocked, blockers = clause.find_object(), Prepositional(Word("prep", "by"), clause.subject)
        rest = clause.without(blocked)
        clause = replace(
            rest, subject=blocked.nouns if blocked else None, aux=(_BE,), back=(*rest.back, blockers)
        )
    by = clause.find_after("by", test=lambda phrase: phrase.find(NUMBER))
    if not (clause.find_aux("be") and (clause.action == "double block" or (clause.action == "block" and by))):
        return cue
    it = as_list(Phrase(Word("pronoun", "it", clause.end, clause.end)))
    test = Clause(it, (_BE,), clause.verb, back=(by,) if by else (), start=clause.start, end=clause.end)
    return with_last(cue, with_verb(clause.without(by), "block")).asking(test_of(test))


def joining_a_fight(scope: Scope, cue: Cue) -> Cue:
    """As a trigger, "if it is attacking" is "when it attacks"."""
    clause, fighting = cue.clauses[0], adjective("attacking", "blocking")
    if not (clause.action == "be" and len(cue.clauses) == 1 and cue.word and cue.word.value == "if"):
        return cue
    if foe := next((argument for argument in clause.back if argument.value == "blocking"), None):
        return with_last(cue, with_verb(with_argument(clause, foe, tree.Object(None, foe.nouns)), "block"))
    state = clause.find_object(fighting)
    if not (state and state.nouns):
        return cue
    phrase = state.nouns.one()
    either = phrase.find(conj("or"))
    phrase.only(*((either, fighting) if either else ()))
    first, *others = (
        with_verb(clause.without(state), word.value.removesuffix("ing"))
        for word in (*phrase.words, phrase.head)
        if word in fighting
    )
    return replace(cue, clauses=(first, *(replace(other, join=either) for other in others)))


def after_fighting(scope: Scope, cue: Cue) -> Cue:
    """An attack lasts until its damage is dealt."""
    if cue.word is None or scope.written(cue.word).lower() != "after":
        return cue
    clauses = (
        with_verb(c, f"finish {c.action}") if c.action in ("attack", "block") and not c.find_aux("be") else c
        for c in cue.clauses
    )
    return replace(cue, clauses=tuple(clauses))


def check_can_happen(scope: Scope, cue: Cue, events: tuple[ex.Event, ...]) -> None:
    if any(event.kind in ("attack", "block") and scope.is_leader(event.actor) for event in events):
        message = "this never triggers: a god never attacks or blocks"
        raise Unreadable(cue, message, 'watch a minion: "when an allied minion attacks"', "never-triggers")
    is_attacked = all(event.kind == "attack" and event.target == ex.This() for event in events)
    if is_attacked and not (scope.is_leader_card or scope.is_equipment):
        message = "this never triggers: only a god is attacked"
        raise Unreadable(cue, message, 'write "when this minion blocks"', "never-triggers")


def attacking_alone(scope: Scope, clause: Clause) -> tuple[ex.Condition, Clause] | None:
    word = None if clause.verb else clause.find_adverb("alone")
    if not (word and {event.kind for event in scope.events} == {"attack"}):
        return None
    side = scope.discourse.side_of(scope.events[0].actor or ex.Units("both"))
    return ex.Compare(ex.Count(ex.Units(side, (ex.State("attacking"),))), "=", ONE), clause.without(word)


def against_some(scope: Scope, clause: Clause) -> tuple[ex.Condition, Clause] | None:
    """ "+2/+0 against Vampires" holds while it blocks one or is blocked by one."""
    is_minion = TAG | noun("minion", "combatant", "rogue", "badass", "wild card")
    foes = clause.find_after("against", test=is_minion) if scope.states != "never" else None
    if not (foes and foes.nouns and clause.find_object(PAIR | stat("attack")) and _is_own(clause.subject)):
        return None
    me, those = scope.me(clause).selector, targets.pool(scope, foes.nouns, Want(side="opponent")).selector
    counts = (ex.Count(selectors.subset(those, [ex.Near(how, me)])) for how in ("blocking", "blocked by"))
    return ex.AnyOf(tuple(ex.Compare(count, ">=", ONE) for count in counts)), clause.without(foes)


def blocked_once(scope: Scope, ability: ab.Ability) -> ab.Ability:
    """ "When it is blocked" comes once for each blocker only if the text speaks of "the blocker"."""

    def once(event: ex.Event) -> ex.Event:
        return replace(event, kind="blocked") if event.kind == "block" and event.actor is None else event

    def change(node: Node) -> Node:
        if not isinstance(node, ab.Triggered | rules.Reaction) or ex.Participant("actor") in walk(
            (node.steps, node.condition)
        ):
            return node
        if isinstance(node, rules.Reaction):
            return replace(node, event=once(node.event))
        return replace(node, events=tuple(map(once, node.events)))

    has_block = any(isinstance(node, ex.Event) and node.kind == "block" for node in walk(ability))
    return rewrite(ability, change) if has_block else ability
