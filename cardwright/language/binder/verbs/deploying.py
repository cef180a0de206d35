"""Verbs that put cards into play or onto units: summon, play, attach, equip."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, references, targets, things
from cardwright.language.binder.scope import ANYTHING, HELP, UNIT, Outcome, Scope, Things, Want
from cardwright.language.binder.verbs import cards, roles, stats
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Word

_HELD = Want(("card",), zone="hand")


def _picked_up(scope: Scope) -> Things | None:
    return next((outcome.things for outcome in reversed(scope.outcomes) if outcome.verb == "pick up"), None)


def summon(scope: Scope, clause: Clause) -> None:
    """Summon, revive or play."""
    if (
        clause.subject
        and not clause.peek_object(roles.not_time)
        and not roles.is_player_subject(scope, clause)
    ):
        # "It returns to play".
        clause.take_aux("be")
        clause.back.insert(0, Argument(None, clause.subject))
        clause.subject = None
    roles.doer(scope, clause)
    clause.adverb("free", "immediately", "back")
    argument = clause.peek_object(roles.not_time)
    phrase = argument.group.members[-1] if argument and argument.group else None
    if phrase and phrase.is_noun(scope.dialect.leader):
        raise Unreadable(phrase, f"a {scope.printed(scope.dialect.leader)} is in play for the whole match")
    entering = (
        _entering_stat(phrase, clause)
        or _stray_stat(scope, clause)
        or ((group := clause.prep("with", "at", test=stats.is_stat)) and group.first)
    )
    is_allowance = False
    if phrase and clause.action == "play":
        is_allowance = bool(phrase.take("adjective", "more", "extra"))
        if phrase.is_noun("card") and (another := phrase.find("det", "another")):
            # One more than the turn allows, whichever it is.
            another.value = "a"
        _take_now(clause)
    what = cards.among(
        scope,
        clause,
        _picked_up(scope),
        replace(
            _HELD, zone="discard" if clause.action in ("revive", "return") else "hand", kinds=("card", "unit")
        )
        if _is_known(phrase)
        else replace(_HELD, zone="discard" if clause.action in ("revive", "return") else "hand"),
    )
    if clause.action != "play":
        _only_fighters(scope, what)
    elif is_allowance and scope.steps and isinstance(picked := scope.steps[-1], st.Choose):
        # "Two more cards" raises a limit: playing one of them is allowed.
        scope.steps[-1] = replace(picked, up_to=picked.up_to or picked.count != ex.Number(1))
    scope.emit(st.Play(what.selector) if clause.action == "play" else st.Summon(what.selector))
    arrived = replace(what, kind="unit", side="you", dead=False)
    scope.outcomes.append(Outcome(clause.action, "", -1, arrived, True))
    for mention in scope.mentions:
        if mention.things.selector == what.selector and not references.is_self(what):
            mention.things = arrived
    if entering:
        stats.set_to(scope, arrived, entering)


def _is_known(phrase: Phrase | None) -> bool:
    return phrase is not None and (
        phrase.head.cls == "pronoun"
        or phrase.find("det", "this", "that") is not None
        or phrase.is_noun("subject", "victim")
        or phrase.head.cls == "label"
    )


def _take_now(clause: Clause) -> None:
    if now := clause.object(lambda phrase: phrase.is_noun("turn") and phrase.find("det", "this")):
        now.first.head.use()
        now.first.take("det", "this")


def _entering_stat(phrase: Phrase | None, clause: Clause) -> Phrase | None:
    """In "summon it with 1 Life" the Life is set; in "a Troop with 3 or less Life" it is sought."""
    link = phrase.qualifier("link", "with") if phrase else None
    if not (phrase and link and link.phrase and stats.is_stat(link.phrase)):
        return None
    number = link.phrase.find("number")
    is_revived_to = clause.action == "revive" and number is not None and not number.form
    return phrase.detach("with") if is_revived_to or _is_known(phrase) or link.phrase.leads else None


def _stray_stat(scope: Scope, clause: Clause) -> Phrase | None:
    """ "With 1 health" after "from your discard pile" or "at the end of the turn" belongs to the verb."""
    for argument in clause.back:
        host = argument.group.first if argument.word and argument.group else None
        for phrase in (host, *(q.phrase for q in host.qualifiers)) if host else ():
            link = phrase and phrase.qualifier("link", "with")
            if (
                phrase
                and link
                and link.phrase
                and stats.is_stat(link.phrase)
                and not things.is_thing(scope, phrase)
            ):
                return phrase.detach("with")
    return None


def _only_fighters(scope: Scope, what: Things) -> None:
    """A choice of what to summon offers only cards that can be summoned."""
    for at, step in enumerate(scope.steps):
        if isinstance(step, st.Choose) and ex.Ref(step.var) == what.selector and step is scope.steps[-1]:
            where = getattr(getattr(step.among, "parts", (step.among,))[0], "where", ())
            if not any(isinstance(f, ex.Has) and f.aspect in ("type", "card") for f in where):
                scope.steps[at] = replace(
                    step, among=things.subset(step.among, [ex.Has("type", scope.dialect.fighter)])
                )


def attach(scope: Scope, clause: Clause) -> None:
    """Attach a Gem, or equip a Weapon or an item."""
    roles.doer(scope, clause)
    clause.adverb("free", "back")
    argument = clause.peek_object(roles.not_time)
    phrase = argument.group.first if argument and argument.group else None
    if (
        scope.is_equipment
        and scope.states != "never"
        and (phrase is None or phrase.find("det", "this") or phrase.head.value == "this")
    ):
        _equip_to(scope, clause)
        return
    is_gem = phrase is not None and phrase.is_noun("gem")
    if is_gem and not clause.peek("to", "on", "among"):
        roles.check_means_self(scope, clause)
    want = Want(
        ("gem", "equipment", "card"),
        "neutral",
        "pond" if is_gem else "hand" if not clause.peek("from") else None,
    )
    what = cards.among(scope, clause, _picked_up(scope) if not clause.peek("from") else None, want)
    _attach_to(scope, clause, what)


def _attach_to(scope: Scope, clause: Clause, what: Things) -> None:
    want = HELP if what.kind == "gem" and clause.action == "move" else replace(HELP, side="you")
    carrier = roles.recipient(scope, clause, want, "to", "on", "among")
    if carrier is None:
        spread = [a.group.first for a in clause.back if a.group and a.word and a.word.value == "among"]
        if clause.action == "move" or any(phrase.head.cls != "pronoun" for phrase in spread):
            help = 'write "from …" and "to …"'
            raise Unreadable(clause, "this doesn't say which unit gets it", help, "unclear-target")
        carrier = (
            scope.me(clause) if what.kind == "gem" or not scope.dialect.one_weapon else scope.leader("you")
        )
    if carrier.plural and what.kind == "gem" and clause.adverb("split"):
        each, receiver = scope.new_var(), scope.new_var()
        one = (st.Choose(receiver, carrier.selector), st.Attach(ex.Ref(each), ex.Ref(receiver)))
        scope.emit(st.ForEach(each, what.selector, one))
        return
    if carrier.plural and not (carrier.each and what.kind == "gem"):
        raise Unreadable(
            clause, "this can be attached to only one unit at a time", 'start with "For each ally,"'
        )
    scope.emit(st.Attach(what.selector, amounts.holder_of(scope, carrier, "gems").selector))


def hands_over_gems(scope: Scope, clause: Clause) -> bool:
    """ "Give an ally a Gem from your Mana Pond" is "Attach a Gem from your Mana Pond to an ally"."""
    gems = clause.peek_object(lambda phrase: phrase.is_noun("gem"))
    if gems is None or not clause.peek("from"):
        return False
    if taker := clause.peek_object(
        lambda phrase: things.is_thing(scope, phrase) and not phrase.is_noun("gem")
    ):
        taker.word = Word("prep", "to", taker.start, taker.start)
    if not clause.peek("to"):
        return False
    attach(scope, clause)
    return True


def move_attachment(scope: Scope, clause: Clause) -> bool:
    """ "Move a Gem from one ally to another", "Steal a magic item from an enemy minion"."""
    argument = clause.peek_object(
        lambda phrase: (
            phrase.is_noun("gem", scope.dialect.equipment)
            or phrase.find("det", "this")
            and scope.is_equipment
        )
    )
    if argument is None:
        return False
    roles.doer(scope, clause)
    stealing = clause.action in ("steal", "take")
    what = roles.required(
        scope,
        clause,
        Want(("gem", "equipment"), "harm" if stealing else "neutral"),
        cards.named_source(clause),
    )
    if stealing and clause.next and clause.next.action in ("attach", "equip", "put", "add"):
        return True
    if stealing and what.kind == "gem" and not clause.peek("to"):
        if not isinstance(_pool_of(scope, what), ex.Cards):
            raise Unreadable(
                clause, "this doesn't say where the Gems go", 'add "and attach them to this Troop"'
            )
        scope.emit(st.Move(what.selector, "your pond"))
    else:
        _attach_to(scope, clause, what)
    return True


def _pool_of(scope: Scope, what: Things) -> ex.Selector | None:
    return next(
        (s.among for s in scope.steps if isinstance(s, st.Choose) and ex.Ref(s.var) == what.selector), None
    )


def unequip(scope: Scope, clause: Clause) -> None:
    """ "Unequip a magic item and return it to its owner's hand" only picks it."""
    if clause.next is None or clause.next.action not in (
        "return",
        "put",
        "discard",
        "shuffle",
        "equip",
        "destroy",
    ):
        raise Unreadable(
            clause, "this doesn't say where the item goes", 'add "and return it to its owner\'s hand"'
        )
    roles.doer(scope, clause)
    roles.required(scope, clause, Want(("equipment",)), cards.named_source(clause))


def names_bearers(scope: Scope, clause: Clause) -> bool:
    """ "Play on a minion", "Give this item to a Giant"."""
    named = clause.peek_object(roles.not_time)
    is_this = (
        named is None
        or named.group is None
        or named.group.first.find("det", "this")
        or named.group.first.head.value in ("this", "self")
    )
    bearers = clause.peek("to", "on", test=roles.is_thing(scope))
    if (
        not (scope.is_equipment and scope.states != "never" and is_this and bearers and bearers.word)
        or clause.subject
    ):
        return False
    bearers.word.value = "to"
    _equip_to(scope, clause)
    return True


def limits_bearers(scope: Scope, clause: Clause) -> bool:
    """ "Can't be equipped to Faeries", "only a badass can use this item"."""
    if not (scope.is_equipment and scope.states != "never" and clause.action in ("equip", "activate")):
        return False
    subject, passive = clause.subject, clause.has_aux("be")
    this = subject if passive else (named := clause.peek_object(roles.not_time)) and named.group
    bearers = (to := clause.peek("to", "by", "on")) and to.group if passive else subject
    is_this = (
        passive
        if this is None
        else this.first.find("det", "this") or this.first.head.value in ("this", "self")
    )
    if not (is_this and bearers and clause.has_aux("can", "can't", "may", "must")):
        return False
    if this:
        targets.target(scope, this, ANYTHING)
    clause.prep("to", "by", "on") if passive else clause.object(roles.not_time)
    only = clause.take_aux("only", "must") or clause.adverb("only") or bearers.first.take("adjective", "only")
    is_barred = clause.take_aux("can't")
    clause.take_aux("can", "may")
    clause.take_aux("be")
    clause.take_aux("also")
    allowed = targets.pool(scope, bearers, replace(UNIT, side="you")).selector
    fighters = ex.Units("you", (ex.Has("type", scope.dialect.fighter),))
    if is_barred and isinstance(allowed, ex.Units) and len(allowed.where) == 1 and allowed.side == "you":
        allowed = things.subset(fighters, [ex.Fails(allowed.where[0])])
    elif not only and not is_barred and allowed == scope.leader("you").selector:
        allowed = ex.Units("you")
    elif not only and (
        is_barred or not isinstance(allowed, ex.Units) or allowed.where not in ((), fighters.where)
    ):
        raise roles.misfit(scope, clause, 'write, say, "Equip only to a Giant"')
    scope.apply(rules.EquipTo(allowed), None, clause)
    scope.mentions.clear()
    scope.mention(scope.me(clause), clause)
    return True


def _equip_to(scope: Scope, clause: Clause) -> None:
    """ "Equip only to a Witch"."""
    if own := clause.object(roles.not_time):
        targets.target(scope, own, ANYTHING)
    clause.adverb("only")
    bearers: Group | None = clause.prep("to")
    if bearers is None:
        raise roles.misfit(scope, clause, 'write, say, "Equip to a minion"')
    allowed = targets.pool(scope, bearers, replace(UNIT, side="you"))
    scope.apply(rules.EquipTo(allowed.selector), None, clause)
    scope.mentions.clear()
    scope.mention(scope.me(clause), clause)
