"""Amounts that are worked out from things: "the excess damage", "different colors", "the highest Attack"."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import adjective, det, link, noun, post, stat
from cardwright.language.meaning.discourse import ANYTHING, UNIT
from cardwright.language.meaning.nouns import players, targets
from cardwright.language.meaning.nouns.participants import participant
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase

EXCESS = adjective("excess")


def amount(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    """None if the phrase is no such thing."""
    if phrase.head in noun("color", "type"):
        return _variety(scope, phrase)
    if (
        phrase.head in noun("place", "slot")
        and (pond := phrase.linked(link("in")))
        and pond.head in noun("pond")
    ):
        phrase.only(adjective("empty"), phrase.qualifier(link("in")))
        return room(scope, pond) if phrase.find(adjective("empty")) else None
    if is_excess(scope, phrase):
        victim, rest = phrase.split(link("on"))
        rest.only(det("the", "any", "all"), EXCESS, adjective("current"), post("remaining"))
        return ex.Stat(
            "excess", targets.target(scope, victim, UNIT).selector if victim else _slain(scope, phrase)
        )
    if phrase.head in stat() and (extreme := phrase.find(adjective("highest", "lowest"))):
        among, rest = phrase.split(link("in", "of"))
        if among is None or not among.head.plural or scope.pure or scope.states != "never":
            return None
        rest.only(det("the"), extreme)
        units, var = targets.pool(scope, among, UNIT, remember=False), scope.new_var()
        scope.emit(
            st.Choose(
                var,
                units.selector,
                "highest" if extreme.value == "highest" else "lowest",
                by=phrase.head.value,
            )
        )
        return ex.Stat(phrase.head.value, ex.Ref(var))
    return None


def room(scope: Scope, pond: Phrase) -> ex.Room:
    owner = players.zone(scope, pond)[1] or scope.actor
    if owner not in ("you", "opponent"):
        raise Unreadable(pond, "this doesn't say whose Mana Pond", 'write "your" or "your opponent\'s"')
    return ex.Room("you" if owner == "you" else "opponent")


def is_excess(scope: Scope, phrase: Phrase) -> bool:
    if scope.dialect.defaults.death != "at once":
        return False
    is_left = phrase.head in noun("damage") and phrase.find(EXCESS | adjective("current") | post("remaining"))
    return phrase.head in EXCESS or bool(
        is_left and not phrase.find(det("its", "their")) and not phrase.owner
    )


def last_hit(scope: Scope) -> st.Damage | None:
    """The one hit that the ability has dealt so far."""
    hits = [step for step in walk(scope.earlier_steps) if isinstance(step, st.Damage)]
    is_plain = len({hit.to for hit in hits}) == 1 and not any(hit.carry_over for hit in hits)
    is_looped = any(isinstance(step, st.Repeat | st.ForEach) for step in walk(scope.earlier_steps))
    return hits[-1] if is_plain and not is_looped else None


def _slain(scope: Scope, where: Phrase) -> ex.Selector:
    if (hit := last_hit(scope)) and isinstance(hit.to, ex.Ref | ex.Participant):
        return hit.to
    has_hit = any(isinstance(step, st.Damage) for step in walk(scope.earlier_steps))
    is_fight = not scope.would and all(event.kind in ("death", "attack", "damage") for event in scope.events)
    if is_fight and not has_hit and (victim := participant(scope, "target")):
        return victim.selector
    raise Unreadable(where, f"it isn't clear which hit {scope.quote(where)} is left over from")


def _variety(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    among, rest = phrase.split(link("in", "of", "attached to", "on"))
    yours = rest.find(post("yours"))
    if not (among or yours) or (among and yours):
        return None
    rest.only(yours, adjective("different"), noun("gem", scope.dialect.fighter))
    is_of_gems = phrase.find(noun("gem") | link("attached to", "on"))
    if among is None:
        things: ex.Selector = ex.Units(scope.actor, (ex.Has("type", scope.dialect.fighter),))
    else:
        found = targets.pool(scope, among, ANYTHING, remember=False)
        things = (
            ex.Attached("gems", found.selector) if is_of_gems and found.kind == "unit" else found.selector
        )
    if among is None and is_of_gems:
        return None
    return ex.Variety("color" if phrase.head in noun("color") else "tag", things)
