""" "Can't": what units are barred from doing, and what can't be done to them."""

from collections.abc import Callable
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects.rules import Restriction
from cardwright.language.lexing.words import NUMBER, Action, det, noun, post, stat
from cardwright.language.meaning.discourse import UNIT, Things, Want
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    After,
    Aux,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Slot,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import filters, kinds, owners, players, selectors, targets
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.rules import damage_kinds, immunities, lasting
from cardwright.language.meaning.rules.lasting import BE, CANT, TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

HINDERED = Want(("unit", "equipment"), "harm", alive=True)
SHIELDED = Want(("unit", "equipment"), "help", alive=True)
UNITS = Several("UNITS", kinds.is_thing)
ANY = Several("UNITS", roles.anything)
Found = list[rules.Rule]


def _read_barred(scope: Scope, subject: NounList | None, want: Want) -> Things:
    """What a player can't do, none of their units can."""
    clause = scope.clause
    if subject and players.is_player(scope, subject.first):
        side = players.side(scope, subject)
        return Things(ex.Units(side), "unit", side, True)
    if (
        subject
        and subject.first.head in stat("attack")
        and clause.action == "block"
        and clause.find_aux("be")
    ):
        return attackers(scope, subject)
    is_taken = subject is None and scope.is_equipment and clause.action in ("steal", "destroy")
    who = lasting.covered(scope, subject, want)
    return scope.this if is_taken else who


def attackers(scope: Scope, attacks: NounList) -> Things:
    """Whose "its attacks" are."""
    _, attacker, rest = causes.deed(scope, attacks.one())
    rest.only()
    scope.discourse.referents[attacks] = Things(attacker or scope.me().selector, "unit")
    return lasting.covered(scope, attacks, SHIELDED)


def barred(
    verbs: Action | tuple[Action, ...], make: Callable[..., Found], example: str, want: Want, **slots: Any
) -> Frame[None]:
    """A frame for "UNITS can't …". `make` is given the scope, those units and the other slots' values."""

    def put(scope: Scope, who: Things, time: Time, **values: object) -> None:
        lasting.put(scope, who, make(scope, who, **values), time)

    subject = Filler("UNITS", roles.anything, lambda scope, nouns: _read_barred(scope, nouns, want))
    who: Slot = Subject(subject, lambda scope: _read_barred(scope, None, want))
    return Frame(verbs, put, example, who=who, _cant=CANT, time=TIME, **slots)


def unit_of(scope: Scope, who: Things) -> ex.Selector:
    return owners.holder_of(scope, who, "attack").selector


def plain(scope: Scope, who: Things, deed: rules.Deed) -> Found:
    return [Restriction(unit_of(scope, who), deed)]


def of_itself(scope: Scope, who: Things, deed: rules.Deed) -> Found:
    """Of a piece of equipment, this is not said of its bearer."""
    return [Restriction(who.selector, deed)]


def all_but(scope: Scope, spared: NounList) -> ex.Selector:
    found = targets.pool(scope, spared, UNIT).selector
    if isinstance(found, ex.Units) and found.side == "both" and len(found.where) == 1:
        return ex.Units("both", (selectors.negated(found.where[0]),))
    return ex.Units(
        "both", selectors.ordered(ex.Fails(ex.Among(part)) for part in getattr(found, "parts", (found,)))
    )


def against(
    scope: Scope, who: Things, deed: rules.Deed, other: NounList | None, spared: NounList | None
) -> Found:
    if other and spared:
        raise Leftover(spared)
    unit = unit_of(scope, who)
    if (
        other
        and deed == "be blocked"
        and any(w in NUMBER or "single" in scope.written(w) for w in other.first.words)
    ):
        raise Unreadable(other, "a rule can't ask for a second blocker")
    others = (
        targets.pool(scope, other, UNIT).selector if other else all_but(scope, spared) if spared else None
    )
    if other and others == unit and isinstance(unit, ex.Ref | ex.Participant) and not who.plural:
        message = f"{scope.quote(other)} could mean this card or the other unit"
        raise Unreadable(other, message, 'write "this card"', "unclear-pronoun")
    return [Restriction(unit, deed, others)]


def _undamaged(scope: Scope, who: Things, by: NounList | None, spared: NounList | None) -> Found:
    event = ex.Event("damage", target=unit_of(scope, who))
    return [rules.Modify(damage_kinds.from_sources(scope, event, (by,) if by else (), spared), "prevent")]


def undying(scope: Scope, who: Things, spared: NounList | None) -> Found:
    return [
        Restriction(unit_of(scope, who), "die", exceptions=immunities.any_material(spared) if spared else ())
    ]


def _undestroyed(scope: Scope, who: Things, but_for_damage: object) -> Found:
    if (who.kind == "unit") != bool(but_for_damage):
        # To be destroyed is to die, by damage too, and the rules have no unit that can't.
        raise scope.misfit('write "can\'t be destroyed except by damage"' if who.kind == "unit" else "")
    return of_itself(scope, who, "be destroyed")


def _unhealed(scope: Scope, who: Things, by: NounList) -> Found:
    def rule(phrase: Phrase) -> rules.Rule:
        if phrase.head not in noun("spell", "skill", "trait", "visitation"):
            return Restriction(unit_of(scope, who), "be healed", targets.pool(scope, phrase, UNIT).selector)
        cause, owner, rest = causes.deed(scope, phrase)
        rest.only()
        return Restriction(unit_of(scope, who), "be healed", owner, cause)

    return list(map(rule, causes.each_deed(by)))


def _untargetable(scope: Scope, who: Things, by: NounList) -> Found:
    def rule(phrase: Phrase) -> rules.Rule:
        cause: str | None = None
        owner: ex.Selector | None = None
        if phrase.head in noun("opponent"):
            owner = ex.Units(players.side(scope, phrase))
        elif phrase.head in noun("ability", "effect"):
            player, rest = players.possessor(scope, phrase)
            rest.only()
            owner = ex.Units(player) if isinstance(player, str) else None
        elif (
            phrase.head in stat("attack") and phrase.head.plural and not phrase.words and leaders_fight(scope)
        ):
            phrase.only()
            return Restriction(unit_of(scope, who), "be attacked")
        elif not causes.is_deed(phrase) or phrase.head in stat():
            return Restriction(unit_of(scope, who), "be targeted", targets.pool(scope, phrase, UNIT).selector)
        else:
            cause, owner, rest = causes.deed(scope, phrase)
            rest.only()
        others = None if owner == ex.Units("opponent") else owner or ex.Units("both")
        kind = None if cause == "card effect" else cause
        return Restriction(unit_of(scope, who), "be targeted", others, kind)

    return list(map(rule, causes.each_deed(by)))


def _cant_target(scope: Scope, who: Things, by: NounList, time: Time) -> None:
    lasting.put(scope, who, _untargetable(scope, who, by), time)


def powers(phrase: Phrase) -> tuple[rules.Deed, ...]:
    phrase.only(det("a", "any", "its", "their"))
    if phrase.head in noun("ability"):
        return "cast", "activate"
    return ("cast",) if phrase.head in noun("spell") else ("activate",)


def _unusable(scope: Scope, who: Things, used: NounList) -> Found:
    named = [causes.spell_kind(scope, phrase) for phrase in used.each()]
    return [
        Restriction(unit_of(scope, who), deed, None, kind) for kind, rest in named for deed in powers(rest)
    ]


def _cant_be_used(scope: Scope, used: NounList, time: Time) -> None:
    found: Found = []
    for phrase in causes.each_deed(used):
        kind, rest = causes.spell_kind(scope, phrase)
        cause, owner, rest = causes.deed(scope, rest)
        rest.only()
        found.append(
            Restriction(owner or ex.Units("both"), "cast" if cause == "spell" else "activate", None, kind)
        )
    lasting.put(scope, None, found, time)


def _fixed_stat(scope: Scope, named: Phrase, time: Time) -> None:
    owner, rest = owners.possessor(scope, named, UNIT)
    who, deed = owner or scope.me(), ("lose stat" if scope.clause.action == "reduce" else "gain stat")
    lasting.put(scope, who, [Restriction(who.selector, deed, None, rest.only().value)], time)  # type: ignore[arg-type]


def _withheld(scope: Scope, who: Things, goods: NounList) -> Found:
    """ "Can't gain Armor", "can't be Stunned", "can't have Gems attached"."""
    action, found = scope.clause.action, Found()
    for phrase in (member.without(det("any", "a")) for member in goods.each()):
        if phrase.head in stat() and action in ("gain", "lose"):
            name = phrase.only().value
            holder = owners.holder_of(scope, who, name).selector
            found.append(Restriction(holder, "gain stat" if action == "gain" else "lose stat", None, name))
        elif (
            phrase.head in noun("gem")
            and action != "lose"
            and (action != "have" or phrase.find(post("attached")))
        ):
            phrase.only(post("attached") if action == "have" else None)
            found.append(Restriction(who.selector, "receive gems"))
        else:
            names, rest = filters.statuses_named(scope, phrase)
            if not names or action == "lose":
                raise scope.misfit()
            rest.only()
            found += [rules.Immunity(who.selector, "status", name) for name in names]
    return found


def _read_thief(scope: Scope, thief: NounList) -> None:
    """Of what is yours, nobody else could be."""
    subject = scope.clause.subject
    known = scope.discourse.referents.get(subject) if subject else scope.this
    if known is None or known.side != "you":
        raise Leftover(thief)
    thief.one().only(det("your", "a", "the"))


def is_power(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun("spell", "trait", "skill", "ability")


BY: dict[str, Any] = {"_be": BE, "other": After("by", ANY, None), "spared": After("except", ANY, None)}
WHOM: dict[str, Any] = {"other": Object(UNITS, None), "spared": After("except", ANY, None)}
_GOODS = Object(Several("STATS", roles.anything))
_BY_CAUSE = After("by", Several("CAUSE", roles.anything))
_MAY_BE = Aux("be", default=None)

FRAMES = (
    Frame(
        "target",
        _cant_target,
        "Enemy Spells can't target this card.",
        when=lambda scope: not scope.clause.find_aux("be"),
        who=Object(roles.Covered(UNIT)),
        by=Subject(Several("SPELLS", roles.anything)),
        _cant=CANT,
        time=TIME,
    ),
    Frame(
        ("cast", "activate"),
        _cant_be_used,
        "Enemy Spells can't be cast until your next turn.",
        used=Subject(Several("SPELLS", is_power)),
        _cant=CANT,
        _be=BE,
        time=TIME,
    ),
    Frame(
        ("reduce", "increase"),
        _fixed_stat,
        "This card's Attack can't be reduced.",
        named=Subject(One("STAT", stat())),
        _cant=CANT,
        _be=BE,
        time=TIME,
    ),
    barred("attack", against, "An enemy can't attack this turn.", HINDERED, deed="attack", **WHOM),
    barred("attack", against, "This card can't be attacked by Elves.", SHIELDED, deed="be attacked", **BY),
    barred(
        "damage",
        _undamaged,
        "This card can't be damaged by Spells.",
        SHIELDED,
        _be=BE,
        by=After("by", ANY, None),
        spared=After("except", ANY, None),
    ),
    barred("die", undying, "An ally can't die this turn.", SHIELDED, spared=After("except", ANY, None)),
    barred(
        "destroy",
        _undestroyed,
        "This card can't be destroyed except by damage.",
        SHIELDED,
        _be=BE,
        but_for_damage=After("except", Wording("damage", noun("damage")), None),
    ),
    barred("heal", _unhealed, "Enemies can't be healed by Spells.", HINDERED, _be=BE, by=_BY_CAUSE),
    barred("heal", plain, "An enemy can't be healed this turn.", HINDERED, _be=_MAY_BE, deed="be healed"),
    barred(
        ("target", "choose"),
        _untargetable,
        "This card can't be targeted by Spells.",
        SHIELDED,
        _be=BE,
        by=_BY_CAUSE,
    ),
    barred(
        ("target", "choose"),
        against,
        "An ally can't be targeted this turn.",
        SHIELDED,
        deed="be targeted",
        **BY,
    ),
    barred("cleanse", plain, "Enemies can't be cleansed.", HINDERED, _be=BE, deed="be cleansed"),
    barred("swap", plain, "Enemies can't swap.", HINDERED, _be=_MAY_BE, deed="swap"),
    barred(
        ("steal", "take control"),
        of_itself,
        "This card can't be stolen.",
        SHIELDED,
        _be=BE,
        _by=After("by", Filler("your opponent", noun("opponent"), _read_thief), None),
        deed="be stolen",
    ),
    barred("transform", plain, "This Troop can't be transformed.", SHIELDED, _be=BE, deed="be transformed"),
    barred(
        "equip",
        plain,
        "Enemies can't be equipped.",
        HINDERED,
        _be=BE,
        _items=After("with", Wording("EQUIPMENT", noun("weapon", "magic item"), det("a", "any")), None),
        deed="be equipped",
    ),
    barred(
        ("cast", "activate"),
        _unusable,
        "An enemy can't cast Spells until your next turn.",
        HINDERED,
        used=Object(Several("SPELLS", is_power)),
    ),
    barred("cast", plain, "An enemy can't cast until your next turn.", HINDERED, deed="cast"),
    barred(("be", "become", "lose"), _withheld, "This card can't be Stunned.", SHIELDED, goods=_GOODS),
    barred("give", _withheld, "This card can't be given Poison.", SHIELDED, _be=BE, goods=_GOODS),
    barred(
        ("gain", "have", "receive", "get"), _withheld, "Enemies can't gain Armor.", HINDERED, goods=_GOODS
    ),
)
