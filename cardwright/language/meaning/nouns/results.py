"""Things that are named by what earlier steps did: "the summoned Troop", "those that survive", "the rest"."""

from dataclasses import replace
from typing import Any, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.abilities import Spell
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import (
    NUMBER,
    TAG,
    Word,
    adjective,
    contact,
    det,
    done,
    link,
    noun,
    participle,
    pronoun,
    relative,
)
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.nouns import anaphora, descriptions, owners
from cardwright.language.meaning.nouns.selectors import negated, other_than, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import variables_read, variables_set
from cardwright.language.syntax.tree import Phrase

_STEPS: dict[str, type] = {
    "damage": st.Damage,
    "heal": st.Heal,
    "cleanse": st.RemoveStatus,
    "status": st.Inflict,
    "inflict": st.Inflict,
}
_ANY = ex.Units("both")
SPENT_GEMS = Things(ex.Subset(ex.Cards("gem deck", "you"), (ex.State("spent"),)), "gem", "you", True)
_SAME_ACT = {
    "remove": ("lose", "banish", "recycle"),
    "drain": ("recycle",),
    "lose": ("recycle",),
    "spend": ("spend", "recycle"),
    "destroy": ("destroy", "sacrifice"),
}


def the_rest(scope: Scope, word: Word) -> Things:
    outcomes = scope.discourse.outcomes
    shown = next((o for o in reversed(outcomes) if o.verb in ("pick up", "reveal") and o.things), None)
    picks = [step for step in scope.steps if isinstance(step, st.Choose) and isinstance(step.among, ex.Units)]
    parts = [s for s in scope.steps if isinstance(s, st.Choose) and isinstance(s.among, ex.Ref)]
    if shown is None and len(picks) == len(parts) == 1 and parts[0].among == ex.Ref(picks[0].var):
        # "Choose two allies. Heal one and Cleanse the other".
        others = subset(parts[0].among, [other_than(ex.Ref(parts[0].var))])
        return Things(others, "unit", scope.discourse.side_of(picks[0].among), plural=True)
    if shown is None and len(picks) == 1 and picks[0].pick != "all":
        others = subset(picks[0].among, [other_than(ex.Ref(picks[0].var))])
        return Things(others, "unit", scope.discourse.side_of(picks[0].among), plural=True)
    if shown is None or shown.things is None:
        raise anaphora.unnamed(scope, word)
    left: tuple[ex.Filter, ...] = (ex.State("picked up"),)
    if shown.verb == "reveal":
        later = outcomes[outcomes.index(shown) + 1 :]
        left = tuple(_not_among(o.things.selector) for o in later if o.things and o.verb == "choose")
        # "Put all the Troops into your hand" is no choice, and takes some away too.
        gone = [step.what for step in scope.earlier_steps if isinstance(step, st.Move)]
        moved = (s.among for s in scope.earlier_steps if isinstance(s, st.Choose) and ex.Ref(s.var) in gone)
        whole = shown.things.selector
        left = left or tuple(_not_among(some) for some in moved if getattr(some, "of", None) == whole)
    if not left:
        raise anaphora.unnamed(scope, word)
    return replace(shown.things, selector=ex.Subset(shown.things.selector, left))


def _not_among(taken: ex.Selector) -> ex.Filter:
    return (
        negated(taken.where[0])
        if isinstance(taken, ex.Subset) and len(taken.where) == 1
        else other_than(taken)
    )


def survivors(scope: Scope, phrase: Phrase) -> tuple[Things, Phrase] | None:
    """After damage to several units, "every Troop that survives" is among those."""
    lives = phrase.qualifier(relative("survive"))
    word = lives.word if lives and not lives.phrase else phrase.find(adjective("surviving"))
    if word is None:
        return None
    head, discourse = phrase.head, scope.discourse
    hit = [step.to for step in scope.earlier_steps if isinstance(step, st.Damage)]
    is_ours = head in noun("ally") or phrase.find(adjective("allied") | det("your"))
    is_theirs = head in noun("enemy") or phrase.find(noun("enemy"))
    if (
        len(hit) != 1
        or not (isinstance(hit[0], ex.Ref) and hit[0].var in discourse.plural_vars)
        or (side_hit := discourse.side_of(hit[0]))
        == ("opponent" if is_ours else "you" if is_theirs else None)
        or scope.dialect.defaults.death != "at once"
    ):
        if head in noun("one"):
            raise anaphora.unnamed(scope, phrase)
        return None
    side, _, where, rest = descriptions.read_words(scope, phrase.without(word))
    where += [ex.Has("side", side)] if side and side != side_hit else []
    if head.plural or not phrase.find(det("any")):
        rest = rest.without(det("the", "each", "all", "any", "these"))
    found = Things(subset(hit[0], [*where, ex.Fails(ex.State("dead"))]), "unit", side_hit, plural=True)
    return found, rest.without(head) if head in noun("one") else rest


def as_they_were(scope: Scope, phrase: Phrase) -> tuple[Things, Phrase] | None:
    """After "Silence all enemy Troops", "each Troop that was already Silenced" is one of those."""
    was = any(q.word in link("that is", "that isn't") and q.word.form == "past" for q in phrase.qualifiers)
    is_some = phrase.find(det("a", "another", "that", "these") | NUMBER | adjective("other", "random"))
    if not was or is_some or phrase.head not in noun(scope.dialect.fighter, "unit", "enemy", "ally") | TAG:
        return None
    if (aimed := last_aimed_at(scope)) is None or owners.side_of(scope, phrase)[0] not in (None, aimed.side):
        return None
    _, _, where, rest = descriptions.read_words(scope, phrase)
    where = [f for f in where if not (isinstance(f, ex.Has) and f.value in aimed.nouns)]
    return replace(aimed, selector=subset(aimed.selector, where)), rest.without(
        det("the", "each", "all", "any")
    )


def last_aimed_at(scope: Scope) -> Things | None:
    """The units of the last order before this one, if they are several."""
    for mention in reversed(scope.discourse.mentions):
        things = mention.things
        if things.kind == "unit" and things.plural and mention.position < scope.clause.start:
            is_picked = isinstance(things.selector, ex.Ref) and not mention.closed
            return things if is_picked else None
    return None


def acted_on(scope: Scope, phrase: Phrase) -> tuple[Things, Phrase] | None:
    """ "The summoned Troop", "each Gem recycled this way"."""
    before = phrase.find(participle())
    after = None if before else phrase.qualifier(done() | contact()) or phrase.qualifier(relative("die"))
    word = after.word if after else before
    if word is None or word.number or (before and phrase.find(det("a"))):
        return None
    verbs = _SAME_ACT.get(word.value, (word.value,))
    outcomes = [o.things for o in scope.discourse.outcomes if o.verb in verbs and o.things]
    found = _casualties(scope) if after and word.value in ("destroy", "die") else None
    found = found or (outcomes[-1] if outcomes else None)
    if found is None and word.value in ("destroy", "sacrifice") and phrase.find(det("the")):
        found = _destroyed(scope)
    found = (
        found
        or _paid(scope, phrase, word)
        or (_affected(scope, word) if after and not after.phrase else None)
    )
    if found is None:
        return None
    is_read = after and (
        after.phrase is None or (after.phrase.head in pronoun("you") and after.phrase.only())
    )
    side, _, where, rest = descriptions.read_words(scope, phrase.without(before, after if is_read else None))
    where = [f for f in where if not (isinstance(f, ex.Has) and f.value in (*found.nouns, found.kind))]
    where += [ex.Has("side", side)] if side and side != found.side else []
    rest = rest.without(det("the", "each", "all", "that", "these"), noun("one"))
    rest = rest.without(det("any")) if phrase.head.plural else rest
    return replace(found, selector=subset(found.selector, where)), rest.without(
        rest.head if rest.head in noun("one") else None
    )


def _affected(scope: Scope, verb: Word) -> Things | None:
    """ "Each enemy damaged this way": those that the one such step was aimed at, and took effect on."""
    action, _, status = verb.value.partition(":")
    steps = [step for step in walk(scope.earlier_steps) if isinstance(step, _STEPS.get(action, ()))]
    steps = [step for step in steps if status in ("", getattr(step, "status", ""))]
    if len(steps) != 1 or steps[0] not in scope.earlier_steps or scope.clause.find_after("by"):
        return None
    step: Any = steps[0]
    aimed = step.of if action == "cleanse" else step.to
    if not isinstance(aimed, ex.Ref):
        return None
    side = scope.discourse.side_of(aimed)
    if isinstance(step, st.Inflict):
        return Things(subset(aimed, [ex.Has("status", step.status)]), "unit", side, True)
    # They are noted now, for a rule or a delayed trigger that outlasts this use of the ability.
    took, var = ex.TookPart(cast(ex.EventKind, action), "target", this_way=True), scope.new_var()
    block = next(block for block in scope.blocks if step in block.steps)
    block.steps.append(st.Choose(var, subset(aimed, [took]), "all"))
    scope.discourse.plural_vars.add(var)
    named = (m.things.nouns for m in scope.discourse.mentions if m.things.selector == aimed)
    return Things(ex.Ref(var), "unit", side, True, next(named, frozenset()))


def is_cast(scope: Scope) -> bool:
    """Whether the text is of a Spell that has just been paid for: this one, or an ally's that it answers."""
    if not scope.events:
        return isinstance(scope.line.heading.prefix, Spell)
    return all(e.kind == "cast" and scope.discourse.side_of(e.actor or _ANY) == "you" for e in scope.events)


def _paid(scope: Scope, phrase: Phrase, verb: Word) -> Things | None:
    """ "The Gems spent" on this Spell, and "the Skull Gem used" for the attack being answered."""
    if verb.value not in ("spend", "activate"):
        return None
    if phrase.head in noun("gem") and is_cast(scope):
        return SPENT_GEMS
    is_attack = scope.events and all(e.kind == "attack" or e.causes == ("attack",) for e in scope.events)
    if (
        phrase.head in noun("skull gem")
        and is_attack
        and scope.discourse.side_of(scope.events[0].actor or _ANY) == "you"
    ):
        skull = ex.Subset(ex.Cards("deck", "you"), (ex.State("spent"),))
        return Things(skull, "card", "you", nouns=frozenset({"skull gem"}))
    return None


def _casualties(scope: Scope) -> Things | None:
    """The units that this ability has hit or destroyed, and that are now dead."""
    steps = list(walk(scope.earlier_steps))
    hit = [
        s.to if isinstance(s, st.Damage) else s.what for s in steps if isinstance(s, st.Damage | st.Destroy)
    ]
    life = scope.dialect.life
    hit += [s.source for s in steps if isinstance(s, st.TransferStat) and s.stat == life and not hit]
    looped = {step.var for step in steps if isinstance(step, st.ForEach)}
    victims = tuple(dict.fromkeys(hit))
    if not victims or any(isinstance(node, ex.Ref) and node.var in looped for node in walk(victims)):
        return None
    if scope.dialect.defaults.death != "at once" and any(
        isinstance(s, st.Damage) for s in walk(tuple(scope.steps))
    ):
        return None
    repeated = {var for step in steps if isinstance(step, st.Repeat) for var in variables_set(step)}
    if repeated & variables_read(victims):
        message = "only the last of the repeated targets is counted here"
        scope.warn(
            scope.clause,
            "ambiguous",
            message,
            'put "If it dies, …" in what is repeated: "Do this 3 times: […]"',
        )
    whole = victims[0] if len(victims) == 1 else ex.Together(victims)
    return Things(subset(whole, [ex.State("dead")]), "unit", plural=True)


def _destroyed(scope: Scope) -> Things | None:
    """ "The sacrificed minion", if just one thing was picked for that."""
    gone = [step.what for step in walk(scope.earlier_steps) if isinstance(step, st.Destroy)]
    # A price is not among the steps until what it buys has been read.
    gone = gone or [o.things.selector for o in scope.discourse.outcomes if o.verb == "destroy" and o.things]
    named = [m.things for m in scope.discourse.mentions if [m.things.selector] == gone and not m.closed]
    return named[-1] if named else None
