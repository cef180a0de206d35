"""Dealing and taking damage, and healing."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, causes, players, references, scaling, targets, things
from cardwright.language.binder.scope import HARM, HELP, Scope, Things, Want
from cardwright.language.binder.verbs import modifiers, roles, wounds
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase

_MENDABLE = Want(("unit", "equipment"), "help", alive=True)


def is_damage(phrase: Phrase) -> bool:
    return phrase.is_noun("damage")


def _is_hit(scope: Scope, phrase: Phrase) -> bool:
    return is_damage(phrase) or (not things.is_thing(scope, phrase) and roles.not_time(phrase))


def deal(scope: Scope, clause: Clause) -> None:
    if modifiers.modifies_damage(scope, clause) or wounds.redirects(scope, clause):
        return
    if clause.take_aux("be"):
        _hit(scope, clause, roles.subject_units(scope, clause, HARM), None)
        return
    source = None
    if clause.subject and not clause.subject.first.head.means("pronoun", "you"):
        dealer = roles.subject_units(scope, clause, Want(("unit", "equipment", "card"), "help"))
        source = None if references.is_self(dealer) else dealer
        _own_attack(scope, clause, dealer)
    else:
        roles.doer(scope, clause)
    if source is None or not source.plural:
        _hit(scope, clause, _victims(scope, clause), source)
        return
    with scope.sealed_block() as body:
        victims = _victims(scope, clause)
        if victims.selector == source.selector:
            raise Unreadable(
                clause, "this doesn't say who they hit", 'start with "Choose an enemy."', "unclear-target"
            )
        _hit(scope, clause, victims, source)
    # They all hit one chosen target; a random one, or one found by where they stand, is each one's own.
    while (
        isinstance(first := body[0], st.Choose)
        and first.pick != "random"
        and source.selector not in walk(first)
    ):
        scope.emit(body.pop(0))
    scope.emit(roles.for_each(Things(ex.Ref(scope.new_var()), "unit", source.side), source, body))


def _own_attack(scope: Scope, clause: Clause, dealer: Things) -> None:
    """In "This minion deals damage to a minion equal to its attack", the attack is the dealer's."""
    size = clause.peek("equal to", test=lambda p: p.head.means("stat", "attack") and p.find("det", "its"))
    if size and size.group and not dealer.plural and dealer.kind == "unit":
        scope.bound[size.group.first] = dealer


def _victims(scope: Scope, clause: Clause) -> Things:
    victims = roles.recipient(scope, clause, HARM, "to", "among", "on")
    if victims is None and (group := clause.object(roles.is_thing(scope))):
        victims = targets.target(scope, group, HARM)
    if victims is None and (to := clause.peek("to")) and to.group:
        raise _not_a_unit(scope, to.group)
    return victims or references.named_enemy(scope, clause)


def _not_a_unit(scope: Scope, group: Group) -> Unreadable:
    leader = scope.printed(scope.dialect.leader)
    help = f'write "the enemy {leader}"' if players.is_player(scope, group.first) else ""
    return Unreadable(group, f"{scope.quote(group)} is not a unit, and only units take damage", help)


def take(scope: Scope, clause: Clause) -> None:
    if not modifiers.modifies_damage(scope, clause):
        want = HARM if clause.subject else HELP
        _hit(scope, clause, roles.subject_units(scope, clause, want), None)


def hit(scope: Scope, clause: Clause) -> None:
    """ "Hit an enemy for 3"."""
    roles.active(scope, clause)
    causes.lift_circumstance(clause)
    victims = roles.required(scope, clause, HARM)
    size = clause.prep("for", test=lambda phrase: _is_hit(scope, phrase))
    if size and (made_of := clause.prep("by", "with", test=lambda phrase: phrase.head.cls == "material")):
        # "It is struck by lightning for 3".
        size.first.words.append(made_of.first.head)
    _hit(scope, clause, victims, None, size)


def _is_their_total(scope: Scope, amount: ex.Amount, victims: Things) -> bool:
    """As in "Remove all Armor from all enemies and deal that much damage to them"."""
    return isinstance(amount, ex.Value) and any(
        isinstance(step, st.ChangeStat) and (step.result, step.to) == (amount.var, victims.selector)
        for step in scope.steps
    )


def _hit(
    scope: Scope, clause: Clause, victims: Things, source: Things | None, group: Group | None = None
) -> None:
    group = group or clause.object(
        lambda phrase: _is_hit(scope, phrase) or phrase.head.means("pronoun", "it")
    )
    if group is None or len(group.members) > 1:
        raise roles.misfit(scope, clause, 'write, say, "Deal 3 damage to an enemy"')
    phrase = group.first
    if source:
        _check_whose(scope, clause, source)
    printed: ex.Amount | None
    if phrase.head.means("pronoun", "it") and clause.peek("as") and scope.outcomes:
        phrase.head.value = "that much"
    is_own_blow = scope.dialect.has_materials and clause.action == "deal" and _is_own_blow(clause, phrase)
    if is_own_blow:
        printed = ex.Stat("attack", (source or scope.me(clause)).selector)
    elif phrase.head.means("pronoun", "it") and {event.kind for event in scope.events} == {"damage"}:
        phrase.head.use()
        printed = amounts.share(scope, phrase, ex.EventAmount()) or ex.EventAmount()
    elif is_damage(phrase) and phrase.find("det", "that", "the") or phrase.head.means("pronoun", "that much"):
        printed = amounts.measure(scope, phrase)
        if kind := clause.prep("as", test=is_damage):
            phrase = kind.first
            phrase.head.use()
    elif is_damage(phrase):
        printed = amounts.quantity(scope, phrase)
        phrase.head.use()
    elif kind := clause.prep("as", test=is_damage):
        printed, phrase = amounts.measure(scope, phrase), kind.first
        phrase.head.use()
    elif phrase.head.cls in ("number", "label") or phrase.head.means("adjective", "true"):
        printed = amounts.printed_count(scope, phrase)
    elif phrase.head.cls == "stat" and (phrase.owner or phrase.find("det", "its", "their", "my")):
        printed = amounts.measure(scope, phrase)
    else:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not an amount of damage")
    amount = scaling.scale(scope, clause).of(scope, printed, phrase)
    if isinstance(amount, ex.Everything):
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    split = clause.adverb("split", "split randomly")
    if split and split.value == "split":
        # "Divided among enemies as you choose" says it twice.
        split = clause.adverb("split", "split randomly") or split
    among = next((a.word for a in clause.back if a.word and a.word.value == "among"), None)
    if among and not split:
        raise Unreadable(among, "this could be a share for each, or all of it", 'write "split among" or "to"')
    if split and not victims.plural:
        raise Unreadable(split, "damage can be split only among several units")
    is_gap = clause.verb is not None and clause.verb.start < clause.start
    if (
        phrase.head.cls == "number"
        and is_gap
        and not any(a.word and a.word.value == "to" for a in clause.front)
    ):
        raise Unreadable(
            phrase, "this could be a second hit, or more of the first", 'write "plus", or name a target'
        )
    if (
        phrase.head.cls == "number"
        and len(clause.back) == 1
        and scope.branches
        and any(isinstance(step, st.Damage) for step in scope.blocks[-2])
    ):
        raise Unreadable(
            phrase, "this could be a second hit, or the first one changed", 'add "instead" or "more"'
        )
    clause.adverb("each")
    # In "3 True damage to an enemy and 1 to its Hero", the second hit is of the same kind.
    earlier = (
        [step for step in scope.steps if isinstance(step, st.Damage)][-1:]
        if phrase.head.cls == "number"
        else []
    )
    if victims.plural and not split and _is_their_total(scope, amount, victims):
        raise Unreadable(phrase, "this could be each one's own amount, or the total", 'start with "For each"')
    step = st.Damage(
        victims.selector,
        amount,
        true=bool(phrase.take("adjective", "true") or clause.adverb("true") or (earlier and earlier[0].true)),
        materials=earlier[0].materials if earlier else materials(phrase),
        carry_over=bool(clause.adverb("carry-over")),
        split=None if split is None else "random" if split.value == "split randomly" else "chosen",
        source=source and source.selector,
        result=scope.outcome("deal", "damage", amount),
        ignores_immunity=bool(clause.adverb("piercing")),
        with_weapon=is_own_blow or bool(clause.adverb("own weapon")),
    )
    roles.emit_on(scope, step, victims)


def _is_own_blow(clause: Clause, phrase: Phrase) -> bool:
    """ "Deals its damage to" a unit: as much as its attack, with its weapon."""
    if not (
        is_damage(phrase) and phrase.find("det", "its") and clause.subject and not clause.peek("equal to")
    ):
        return False
    phrase.head.use()
    phrase.take("det", "its")
    if not phrase.take("stat", "attack"):
        phrase.take("noun", "combat")
    return True


def _check_whose(scope: Scope, clause: Clause, source: Things) -> None:
    """In "An ally deals damage to an enemy equal to its Attack", "its" could be either unit's."""
    equal, to = (
        clause.peek("equal to"),
        next((a for a in clause.back if a.word and a.word.value == "to"), None),
    )
    if (
        equal
        and equal.group
        and to
        and to.start < equal.start
        and (word := equal.group.first.find("det", "its", "their"))
    ):
        raise Unreadable(
            word,
            f"{scope.quote(word)} could mean the dealer or the target",
            'put "equal to …" before "to …"',
            "unclear-pronoun",
        )


def materials(phrase: Phrase) -> tuple[str, ...]:
    found = sorted(word.use().value for word in (*phrase.words, phrase.head) if word.cls == "material")
    if len(found) > 1:
        for word in phrase.words:
            if word.type == "MOD_CONJ" and word.value != "or":
                word.use()
    return tuple(found)


def _is_healed_amount(scope: Scope, phrase: Phrase) -> bool:
    return roles.not_time(phrase) and not things.is_thing(scope, phrase)


def heal(scope: Scope, clause: Clause) -> None:
    if modifiers.modifies_healing(scope, clause) or modifiers.modifies_event(scope, clause):
        return
    what = clause.object(lambda phrase: _is_healed_amount(scope, phrase))
    is_for = what is None and clause.peek("for", "by") is not None
    what = what or clause.prep("for", "by", "to", test=lambda phrase: _is_healed_amount(scope, phrase))
    phrase = what.first if what else None
    patient = _patient(scope, clause, None if is_for else phrase)
    is_weapon = patient.kind == "equipment" and scope.dialect.one_weapon
    usual = "breaking point" if is_weapon else scope.dialect.life
    scale = scaling.scale(scope, clause)
    clause.adverb("each", "back")
    printed: ex.Amount | None = (
        ex.Everything() if clause.adverb("fully") or clause.take_aux("fully") else None
    )
    if what and (full := clause.prep("to", test=lambda p: p.head.means("adjective", "full"))):
        full.first.head.use()
        printed = ex.Everything()
    if what is None:
        amount = scale.of(scope, printed, clause)
        roles.emit_on(scope, _healing(scope, patient, usual, amount), patient)
        return
    for phrase in what.each() if not what.is_choice else what.members:
        stat = phrase.head.value if phrase.head.cls == "stat" else usual
        if phrase.take("adjective", "full", "maximum"):
            printed = ex.Everything()
        elif (
            phrase.head.cls == "stat"
            and is_for
            and (phrase.owner or phrase.find("det", "its", "their"))
            and not phrase.find("number")
        ):
            stat, printed = usual, amounts.measure(scope, phrase)
        elif phrase.is_noun("result") or (
            phrase.is_noun("damage")
            and (phrase.find("det", "the", "that") or phrase.qualifier("done") or phrase.qualifier("contact"))
        ):
            printed = amounts.measure(scope, phrase)
        else:
            printed = amounts.quantity(scope, phrase) or printed
        if phrase.head.cls == "stat" or phrase.is_noun("damage", "point", "amount"):
            phrase.head.use()
            if not phrase.take("adjective", "missing"):
                phrase.take("participle", "lose")
        if stat == "attack":
            raise Unreadable(phrase, "Attack can be gained, but not healed")
        if printed != ex.Everything() and any(
            a.word and a.word.value == "to" and a.group is what for a in clause.back
        ):
            _raise_to(scope, amounts.holder_of(scope, patient, stat), stat, scale.of(scope, printed, phrase))
            continue
        holder = amounts.holder_of(scope, patient, stat)
        step = _healing(scope, holder, stat, scale.of(scope, printed, phrase))
        if holder.plural and stat == scope.dialect.life and clause.adverb("split"):
            clause.adverb("split")
            step = replace(step, split=True)
        roles.emit_on(scope, step, holder)


def _raise_to(scope: Scope, who: Things, stat: str, level: ex.Amount) -> None:
    """ "Heal it to 2 health"."""
    raised = st.ChangeStat(who.selector, stat, "set", level)
    if scope.would:
        scope.emit(raised)
        return
    roles.emit_on(scope, st.If(ex.Matches(who.selector, (ex.Measures(stat, "<", level),)), (raised,)), who)


def _healing(scope: Scope, who: Things, stat: str, amount: ex.Amount) -> st.Heal:
    return st.Heal(who.selector, stat, amount, scope.outcome("heal", "", amount))


def _says_repair(scope: Scope, clause: Clause) -> bool:
    return clause.verb is not None and scope.quote(clause.verb).lower().startswith('"repair')


def _patient(scope: Scope, clause: Clause, amount: Phrase | None) -> Things:
    if clause.has_aux("be"):
        return roles.required(scope, clause, HELP)
    found = roles.recipient(
        scope, clause, _MENDABLE, "to", "from", "on", *["among"] * clause.has_adverb("split")
    ) or roles.acted_on(scope, clause, _MENDABLE)
    if found is None and amount and not clause.subject:
        found = things.possessor(scope, amount, _MENDABLE)
    if found is None and scope.is_equipment and not clause.subject and _says_repair(scope, clause):
        found = scope.mention(scope.this, clause)
    if found is None:
        roles.check_means_self(scope, clause)
        found = roles.subject_units(scope, clause, _MENDABLE)
        if amount:
            amount.take("det", "its", "their", "my")
    else:
        roles.doer(scope, clause)
    return found


VERBS: dict[str, roles.Handler] = {"deal": deal, "damage": hit, "heal": heal}
