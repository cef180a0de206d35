"""Orders that Gems of War designers write in other words than the shared frames have."""

from dataclasses import replace
from typing import Any, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, STATUS, Span, Word, det, noun, stat
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import HARM, HELP, ONE, Things, Want
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Frame,
    Object,
    One,
    Patient,
    Several,
    Wording,
)
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.nouns.selectors import filters_of
from cardwright.language.meaning.rules import bans, immunities, lasting, permissions, restrictions
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import damage, gains, hits, roles, statuses
from cardwright.language.meaning.verbs.grants import Grant
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax import tree
from cardwright.language.syntax.rewriting import (
    as_list,
    as_object,
    implied,
    with_argument,
    with_first,
    with_verb,
)
from cardwright.language.syntax.tree import Clause, NounList, Phrase, Prepositional


def _says_dispel(scope: Scope) -> bool:
    return scope.clause.verb is not None and scope.written(scope.clause.verb).lower().startswith("dispel")


def _dispel(scope: Scope, of: Things) -> st.Step:
    return st.RemoveStatus(of.selector, "positive", None, scope.outcome("cleanse", ""))


def _share_damage(scope: Scope, to: Things, hit: hits.Hit, how: Word | None) -> None:
    is_random = how is not None and how.value in ("randomly", "split randomly")
    damage.damage(
        scope, to, hit, (implied("adverb", "split randomly" if is_random else "split", scope.clause),)
    )


def _share_stat(scope: Scope, points: Phrase, among: NounList, how: Word | None) -> st.Step:
    """A point at a time."""
    count, rest = numbers.printed_count(scope, points)
    rest.only()
    units, var = targets.pool(scope, among, HELP), scope.new_var()
    if count is None or not units.plural:
        raise scope.misfit()
    is_random = how is not None and how.value in ("randomly", "split randomly")
    sharers = units.selector
    if not all(isinstance(test, ex.Has) for test in filters_of(sharers)):
        # An ally "with no Armor" may still get a second point.
        scope.emit(st.Choose(held := scope.new_var(), sharers, "all"))
        scope.discourse.plural_vars.add(held)
        sharers = ex.Ref(held)
    pick = st.Choose(var, sharers, "random" if is_random else "chosen")
    return st.Repeat(count, (pick, st.ChangeStat(ex.Ref(var), points.head.value, "gain", ONE)))


def _is_every_status(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in statuses.ANY and phrase.find(det("all", "each")) is not None


def _give_every_status(scope: Scope, named: Phrase, to: NounList | None) -> None:
    """Unless it says which, an enemy gets the negative ones and an ally the positive."""
    stated = named.find(statuses.POLARITY)
    named.only(stated, det("all", "each"))
    if to is None and scope.clause.action != "gain":
        roles.no_target(scope)
    is_harm = stated.value == "negative" if stated else scope.clause.action == "inflict"
    want = HARM if is_harm else HELP
    units = targets.target(scope, to, want) if to else roles.read_subject(scope, None, want)
    if not stated and units.side != ("opponent" if is_harm else "you"):
        raise Unreadable(named, "this doesn't say which statuses", 'say "negative" or "positive"')
    polarity, sign = scope.line.lexicon.polarity, "negative" if is_harm else "positive"
    scope.emit(*(st.Inflict(units.selector, name) for name in polarity if polarity[name] == sign))


def _exchange_stats(scope: Scope, price: Phrase, bought: NounList) -> st.Step:
    paying, buying = scope.nested(), scope.nested()
    gains.change(paying, Grant(as_list(price), "lose", "spend"))
    gains.change(buying, Grant(bought, "gain", "gain"))
    return st.Attempt(tuple(paying.steps), tuple(buying.steps))


def _is_affliction(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in STATUS and scope.line.lexicon.polarity[phrase.head.value] == "negative"


def _only_hurt_by(scope: Scope, who: Things, by: NounList, time: lasting.Time) -> None:
    harm = causes.caused_by(scope, by, ex.Event("damage", target=who.selector))
    others = tuple(sorted(_CAUSES - set(harm.causes)))
    if harm.actor or not harm.causes or not set(harm.causes) < _CAUSES:
        raise scope.misfit()
    lasting.put(scope, who, [rules.Modify(replace(harm, causes=others), "prevent")], time)


def _so_many_a_turn(scope: Scope, side: ex.Side, most: Phrase, time: lasting.Time) -> None:
    """Once they have done it so often in a turn, they can't."""
    number, deed = most.find(NUMBER), cast(Any, scope.clause.action)
    assert number is not None
    is_barred = scope.clause.find_aux("can't") is not None
    is_only = not is_barred and (scope.clause.find_aux("only") or scope.clause.find_adverb("only"))
    limit = numbers.constant(number, (">",) if is_barred else ("", "<=") if is_only else ("<=",))
    if side == "both" or scope.states == "never" or scope.period != "turn":
        raise scope.misfit('write, say, "Your opponent can\'t cast more than one Spell each turn"')
    rule: rules.Rule
    if deed == "cast":
        if most.only(number) not in noun("spell"):
            raise Leftover(most)
        event, rule = ex.Event("cast", ex.Units(side)), rules.Restriction(ex.Units(side), "cast")
    else:
        cards = targets.pool(
            replace(scope, actor=side), most.without(number), Want(("card",), zone="hand")
        ).selector
        if not filters_of(cards):
            raise scope.misfit("name a type of card")
        event, rule = ex.Event("play", target=cards), rules.PlayerRestriction(side, "play", filters_of(cards))
    inner = scope.nested()
    lasting.put(inner, None, [rule], time)
    scope.emit(st.If(ex.Compare(ex.Tally(event), ">=", limit), tuple(inner.steps)))


def _no_rolls(scope: Scope, who: Things) -> list[rules.Rule]:
    return [rules.Restriction(who.selector, "be cleansed", None, "roll")]


def _unit_to_level(scope: Scope, clause: Clause) -> Clause:
    """ "Reduce an enemy to 1 Life" is "Reduce an enemy's Life to 1"."""
    if clause.action not in ("reduce", "set"):
        return clause
    unit, level = clause.find_object(lambda p: kinds.is_thing(scope, p)), clause.find_after("to", test=stat())
    if not (unit and unit.nouns and level and level.nouns and (number := level.nouns.first.find(NUMBER))):
        return clause
    whose = unit.nouns.one()
    named = Phrase(level.nouns.one().only(number), owner=whose)
    clause = with_argument(clause, unit, as_object(named))
    return with_argument(clause, level, with_first(level, Phrase(number._replace(terminal="BARE"))))


def _harmless(scope: Scope, clause: Clause) -> Clause:
    """ "Common Troops can't damage it" is "It can't be damaged by Common Troops"."""
    if (
        clause.action != "damage"
        or not clause.subject
        or not clause.find_aux("can't")
        or clause.find_aux("be")
    ):
        return clause
    victim = clause.find_object(lambda phrase: kinds.is_thing(scope, phrase))
    if victim is None:
        return clause
    turned = with_argument(
        clause, victim, Prepositional(implied("prep", "by", clause.subject), clause.subject)
    )
    return replace(turned, subject=victim.nouns, aux=(*clause.aux, implied("aux", "be", victim)))


def _no_more(scope: Scope, clause: Clause) -> Clause:
    """ "Loses no BP" is "doesn't lose BP", and "can't regain Life" is "can't heal"."""
    if clause.action not in ("lose", "heal", "swap"):
        return clause
    named = clause.find_object(stat() | noun("place"))
    if not (named and named.nouns):
        return clause
    phrase = named.nouns.first
    if clause.action == "lose" and not clause.aux and (no := phrase.find(det("no"))):
        plain = with_argument(clause, named, with_first(named, phrase.without(no)))
        return replace(plain, aux=(implied("aux", "don't", no),))
    is_idle = phrase.head in (stat("life") if clause.action == "heal" else noun("place"))
    if clause.action != "lose" and clause.find_aux("can't") and is_idle:
        named.nouns.one().only(det("any"))
        return clause.without(named)
    return clause


def _so_much_each(scope: Scope, clause: Clause) -> Clause:
    """With one unit to gain it, "gain 2 Souls each" is for each of those just named."""
    each = clause.find_adverb("each") if clause.action == "gain" and not clause.subject else None
    gained = clause.find_object() if each else None
    if not (each and gained and gained.nouns) or clause.find_after("for each"):
        return clause
    many = [mention.things for mention in scope.discourse.mentions if mention.things.plural]
    if not many:
        return clause
    if len(gained.nouns.members) > 1:
        raise Unreadable(each, "this could be said of both gains or of the last", "write a sentence for each")
    if (many[-1].kind, many[-1].side) == ("unit", "you") and gained.nouns.first.head in stat():
        help = 'write "They each gain", or "for each of them"'
        raise Unreadable(each, "this doesn't say whether they gain it or this card does", help, "ambiguous")
    them = as_list(Phrase(implied("pronoun", "them", each)))
    return with_argument(clause, each, tree.Scaling(implied("prep", "for each", each), them))


def _plainer_verb(scope: Scope, clause: Clause) -> Clause:
    """ "Add 2 to its Attack", "drain its Life by 2", "flip the top card" and "dodge attacks"."""
    if clause.action not in ("add", "drain", "steal", "flip", "prevent") or not (
        named := clause.find_object()
    ):
        return clause
    assert named.nouns is not None
    first = named.nouns.first
    if clause.action == "add" and first.head in NUMBER and (to := clause.find_after("to", test=stat())):
        turned = with_argument(clause, named, Prepositional(implied("prep", "by", named), named.nouns))
        return with_verb(with_argument(turned, to, tree.Object(None, to.nouns)), "increase")
    by = clause.find_after("by", test=NUMBER)
    if (
        clause.action in ("drain", "steal")
        and first.head in stat()
        and by
        and by.nouns
        and not first.find(NUMBER)
    ):
        counted = replace(first, words=(*first.words, by.nouns.one().only()))
        return with_argument(clause.without(by), named, with_first(named, counted))
    if clause.action == "flip" and first.find(noun("top")):
        return with_verb(clause, "reveal")
    if (
        clause.action == "prevent"
        and first.head in stat("attack")
        and not scope.events
        and not first.find(det("the", "that"))
    ):
        # A unit dodges the attacks on itself, and an order to prevent attacks is about them all.
        is_order = clause.verb and not clause.subject and scope.written(clause.verb).lower() == "prevent"
        words = (implied("det", "all", first),) if is_order else ()
        harm = Phrase(implied("noun", "damage", first), words, span=Span(first.start, first.end))
        rest = with_argument(clause, named, as_object(harm))
        return replace(rest, back=(*rest.back, Prepositional(implied("prep", "from", first), named.nouns)))
    return clause


_CAUSES = frozenset({"attack", "spell", "trait", "status"})
_HOW = Adverb("split", "split randomly", "randomly", default=None)
_UNITS = Several("UNITS", kinds.is_thing)

REWORDINGS = (_unit_to_level, _harmless, _no_more, _so_much_each, _plainer_verb)
FRAMES = (
    Frame(
        "remove",
        _dispel,
        "Dispel an enemy.",
        when=_says_dispel,
        _doer=roles.DOER,
        of=Patient(roles.Targets(HARM)),
    ),
    Frame(
        "share out",
        _share_damage,
        "Divide 6 damage among all enemies.",
        _doer=roles.DOER,
        hit=Object(hits.DAMAGE),
        how=_HOW,
        to=roles.Recipient(HARM, "among"),
    ),
    Frame(
        "share out",
        _share_stat,
        "Distribute 5 Armor among your Troops.",
        _doer=roles.DOER,
        points=Object(One("AMOUNT STAT", stat())),
        among=After("among", _UNITS),
        how=_HOW,
    ),
    Frame(
        ("give", "inflict", "gain"),
        _give_every_status,
        "Give all positive status effects to an ally.",
        named=Object(One("all positive statuses", _is_every_status)),
        to=Either(After(("to", "on"), _UNITS), Object(_UNITS), default=None),
    ),
    Frame(
        ("trade", "swap"),
        _exchange_stats,
        "Trade 1 Armor for 1 Attack.",
        _doer=roles.DOER,
        price=Object(One("AMOUNT STAT", lambda scope, p: p.head in stat() and p.find(NUMBER))),
        bought=After("for", Several("GAINS", roles.anything)),
    ),
    Frame(
        "ignore",
        immunities.grant,
        "This Troop ignores Entangle.",
        who=lasting.Covering(HELP),
        against=Object(Several("STATUS", _is_affliction)),
        time=lasting.TIME,
    ),
    Frame(
        "damage",
        _only_hurt_by,
        "This Troop can only be damaged by attacks.",
        _be=lasting.BE,
        by=After("by", Several("CAUSE", lambda scope, p: causes.is_deed(p))),
        **permissions.CAN_ONLY,
    ),
    Frame(
        ("cast", "play"),
        _so_many_a_turn,
        "Your opponent can't cast more than one Spell each turn.",
        when=lambda scope: scope.period,
        side=bans.A_PLAYER,
        _can=Aux("can't", "can"),
        _only=Adverb("only", default=None),
        most=Object(One("more than NUMBER", lambda scope, p: p.find(NUMBER))),
        time=lasting.TIME,
    ),
    restrictions.barred(
        "cleanse",
        _no_rolls,
        "Enemies can't be cleansed by dice rolls.",
        restrictions.HINDERED,
        _be=lasting.BE,
        _rolls=After("by", Wording("dice rolls", noun("result", "die"), det("a"))),
    ),
    restrictions.barred(
        "move",
        restrictions.plain,
        "Enemies can't be moved.",
        restrictions.HINDERED,
        _be=Aux("be", default=None),
        deed="swap",
    ),
)
