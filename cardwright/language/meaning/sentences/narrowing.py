"""A closing condition about the units that a rule names: "Can't be blocked by Demons unless they fly"."""

from cardwright.language.lexing.words import NUMBER, TAG, det, noun, pronoun
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import scoping
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_object, copied, implied, with_argument, with_clause
from cardwright.language.syntax.tree import Clause, NounList, Order, Part, Phrase, Qualifier

_UNITS = TAG | noun("troop", "minion", "unit", "ally", "enemy", "attacker", "blocker")
_UNITS |= noun("combatant", "rogue", "badass", "wild card", "god", "hero")
_OTHER_PARTY = ("", "by", "from", "to", "against", "immune to")


def as_description(scope: Scope, parts: Parts) -> Parts:
    """ "Demons unless they have a weapon" are "Demons without a weapon", if "they" can be nobody else."""
    if len(parts) < 2 or type(rule := parts[-2]) is not Order or not (traits := _traits(parts[-1])):
        return parts
    lists = [n for p in parts[:-1] for c in p.clauses for n in (c.subject, *(a.nouns for a in c.arguments))]
    groups = [nouns for nouns in lists if nouns and _is_group(nouns)]
    party = next((a for a in rule.clause.arguments if a.nouns and a.nouns is next(iter(groups), None)), None)
    if not (party and len(groups) == 1 and party.value in _OTHER_PARTY and _is_rule(rule.clause)):
        return parts
    members = groups[0].members
    if any(member.find(NUMBER) or not member.head.plural for member in members):
        return parts
    if not all(mention.things.is_self for mention in scope.discourse.mentions):
        return parts
    described = tuple(replace(m, qualifiers=(*m.qualifiers, *copied(traits, lambda p: p))) for m in members)
    narrowed = replace(party, nouns=replace(groups[0], members=described))
    clause = replace(with_argument(rule.clause, party, narrowed), end=parts[-1].end)
    options = ((*parts[:-2], with_clause(rule, clause)), parts)
    return scope.line.rivals.choose(parts[-1], "could describe those units", options, "decided")


def _is_group(nouns: NounList) -> bool:
    return nouns.first.head in _UNITS and (nouns.first.head.plural or len(nouns.members) > 1)


def _is_rule(clause: Clause) -> bool:
    changes_damage = clause.action in ("take", "receive", "deal") and clause.find_object(
        lambda phrase: changes.is_relative(phrase) or phrase.find(det("no"))
    )
    return bool(clause.find_aux("can't") or clause.find_after("immune to") or changes_damage)


def _traits(test: Part) -> tuple[Qualifier, ...]:
    """What "if they have …" or "unless they are …" asks of each, as the qualifiers of a noun."""
    clause, word = _as_state(test.clause), scoping.test_word(test)
    they = clause.subject
    if not (word and they and len(test.clauses) == 1 and clause.action in ("have", "be")):
        return ()
    denial = clause.find_aux("not", "don't") or clause.find_adverb("not")
    rest, what = clause.without(denial), clause.find_object()
    is_they = len(they.members) == 1 and they.first.head in pronoun("them") and _is_alone(they.first)
    is_present = clause.verb and clause.verb.form != "past"
    if not (is_they and is_present and what and what.nouns) or len(rest.particles) > 1:
        return ()
    is_denied = (word == "unless") != bool(denial)
    if len(what.nouns.members) > 1 and what.nouns.is_choice != is_denied:
        # Qualifiers must all hold, so they can say "both" and "neither", but not "either".
        return ()
    links = ("with", "without") if clause.action == "have" else ("that is", "that isn't")
    return tuple(Qualifier(implied("link", links[is_denied], clause), trait) for trait in what.nouns.each())


def _as_state(clause: Clause) -> Clause:
    """ "They are damaged" has the form of a passive."""
    be = clause.find_aux("be")
    if not (be and clause.verb and clause.action == "damage") or clause.arguments:
        return clause
    state = Phrase(clause.verb._replace(cls="participle", terminal="BARE"))
    return replace(clause.without(be), verb=be._replace(cls="verb"), back=(as_object(state),))


def _is_alone(phrase: Phrase) -> bool:
    return not (phrase.words or phrase.leads or phrase.qualifiers)
