"""Sends a clause to the handler of its verb; for a verb with several senses, by what it acts on."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, causes, players, targets, things
from cardwright.language.binder.scope import UNIT, Scope
from cardwright.language.binder.verbs import (
    adjusting,
    answering,
    board,
    cards,
    charms,
    costs,
    counters,
    damage,
    decks,
    deploying,
    drawing,
    fighting,
    forbidding,
    goods,
    immunities,
    modifiers,
    permitting,
    roles,
    spending,
    standing,
    stats,
    wounds,
)
from cardwright.language.syntax import Argument, Clause, Group, Word

Attempt = Callable[[Scope, Clause], bool]


def _first_of(*senses: Attempt, otherwise: roles.Handler | None = None) -> roles.Handler:
    """Each sense looks before it reads, and says whether the clause was its own."""

    def handle(scope: Scope, clause: Clause) -> None:
        if any(sense(scope, clause) for sense in senses):
            return
        if otherwise is None:
            raise roles.misfit(scope, clause)
        otherwise(scope, clause)

    return handle


def _when(test: Attempt, handler: roles.Handler) -> Attempt:
    def sense(scope: Scope, clause: Clause) -> bool:
        if applies := test(scope, clause):
            handler(scope, clause)
        return applies

    return sense


def _takes_away_goods(scope: Scope, clause: Clause) -> bool:
    if clause.subject and clause.has_aux("be") and goods.is_good(scope, clause.subject.first):
        group, clause.subject = clause.subject, clause.take_aux("be") and None
    elif found := clause.object(lambda phrase: goods.is_good(scope, phrase)):
        group = found
        roles.doer(scope, clause)
        clause.subject = None
    else:
        return False
    goods.take_away(scope, clause, group)
    return True


def _from_the_game(scope: Scope, clause: Clause) -> bool:
    return clause.peek("from", test=lambda phrase: phrase.is_noun("game")) is not None


def _is_from_the_dead(scope: Scope, clause: Clause) -> bool:
    """ "Bring back a minion from your discard pile with 1 health" can only be into play."""
    died = scope.events and all(event.kind == "death" for event in scope.events) and not scope.would
    is_whole = (clause.subject is None) != (clause.peek_object(roles.not_time) is None)
    if (died or clause.has_adverb("back")) and is_whole and clause.peek("with", "at", test=stats.is_stat):
        return True
    pile = clause.peek("from", test=lambda phrase: phrase.is_noun("discard"))
    link = pile.group.first.qualifier("link", "with") if pile and pile.group else None
    if pile and pile.group and link and link.phrase:
        pile.group.first.qualifiers.remove(link)
        clause.back.append(Argument(link.word, Group([link.phrase])))
    return link is not None


def _is_free(scope: Scope, clause: Clause) -> bool:
    return clause.subject is not None and clause.subject.first.is_noun("spell") and clause.has_adverb("free")


def _is_on_weapon(scope: Scope, clause: Clause) -> bool:
    return (
        scope.dialect.has_materials
        and clause.peek_object(lambda phrase: phrase.is_noun("weapon")) is not None
    )


def _is_to_health(scope: Scope, clause: Clause) -> bool:
    """ "Bring it back to 1 health"."""
    return clause.peek("to", test=lambda phrase: phrase.head.means("stat", scope.dialect.life)) is not None


def _takes_to_hand(scope: Scope, clause: Clause) -> bool:
    return clause.peek("to", "into", test=lambda phrase: phrase.is_noun("hand")) is not None


def _takes_a_stat(scope: Scope, clause: Clause) -> bool:
    """ "Take 3 health from it and give it to an ally"."""
    passes_on = clause.next is not None and clause.next.action in ("give", "add") and not clause.subject
    return passes_on and bool(clause.peek_object(stats.is_stat) and clause.peek("from"))


def _restates_discard(scope: Scope, clause: Clause) -> bool:
    """That a minion's items are discarded as it leaves play is the rule."""
    leaves = bool(scope.steps) and isinstance(scope.steps[-1], st.Move | st.Destroy)
    return leaves and clause.adverb("gear goes") is not None


def _is_nothing(scope: Scope, clause: Clause) -> bool:
    """ "On a 1, nothing happens"."""
    is_a_result = (
        len(scope.blocks) > 1 and not scope.steps and any(o.verb in ("roll", "flip") for o in scope.outcomes)
    )
    return is_a_result and clause.adverb("nothing happens") is not None


def _takes_a_card(scope: Scope, clause: Clause) -> bool:
    """ "Take a card from your discard pile and …" only picks it."""
    return (
        clause.peek("from", "from among", test=lambda phrase: phrase.is_noun("discard", "deck", "hand"))
        is not None
    )


def _on_resources(scope: Scope, clause: Clause) -> bool:
    return clause.peek_object(lambda phrase: amounts.resource_named(scope, phrase)) is not None


def _is_own_damage(scope: Scope, clause: Clause) -> bool:
    """ "Its damage ignores immunities" is about the dealer."""
    phrase = clause.subject.first if clause.subject else None
    if (
        phrase is None
        or not phrase.is_noun("damage")
        or not (dealer := things.possessor(scope, phrase, UNIT))
    ):
        return False
    phrase.head.use()
    scope.bound[clause.subject or phrase] = dealer
    return True


def _of_a_stat(scope: Scope, clause: Clause) -> bool:
    return (
        clause.subject is not None
        and stats.is_stat(clause.subject.first)
        and not causes.is_deed(clause.subject.first)
    )


def _has_goods(scope: Scope, clause: Clause) -> bool:
    return clause.peek_object(lambda phrase: goods.is_good(scope, phrase)) is not None


def _is_handed_over(scope: Scope, clause: Clause) -> bool:
    """ "+2 Armor to all allies"."""
    return _has_goods(scope, clause) and clause.peek("to", test=roles.is_thing(scope)) is not None


def _is_statement(scope: Scope, clause: Clause) -> bool:
    """A keyword written out as the fixed sentence that explains it."""
    subject = clause.subject
    group = (
        subject
        if subject and subject.first.head.cls == "statement"
        else clause.object(lambda p: p.head.cls == "statement")
    )
    if group:
        standing.grant_keyword(scope, clause, group.first, scope.me(clause), None)
    return group is not None


def _dies_of_damage(scope: Scope, clause: Clause) -> bool:
    """ "Any minion damaged by this minion dies" makes that damage lethal."""
    subject = clause.subject
    done = subject.members[-1].qualifier("done", "damage") if subject else None
    if subject is None or done is None or not scope.dialect.deaths_wait or not (by := clause.prep("by")):
        return False
    subject.members[-1].qualifiers.remove(done)
    done.word.use()
    clause.adverb("resolves")
    clause.adverb("despite healing")
    clause.take_aux("be")
    event = causes.caused_by(
        scope, by, ex.Event("damage", target=targets.pool(scope, subject, UNIT).selector)
    )
    scope.apply(rules.Modify(event, "lethal"), None, clause)
    return True


def _restates_ties(scope: Scope, clause: Clause) -> bool:
    """Who breaks ties, where something was picked by rank. That you do is the rule."""
    ranked = [
        step for step in scope.steps if isinstance(step, st.Choose) and step.by and step.chooser == "you"
    ]
    if len(ranked) == 1 and clause.adverb("they break ties"):
        scope.steps[scope.steps.index(ranked[0])] = replace(ranked[0], chooser="opponent")
        return True
    return bool(ranked) and clause.adverb("you break ties") is not None


def _gains_what_was_lost(scope: Scope, clause: Clause) -> bool:
    """ "Your opponent loses 1 magic and you gain it"."""
    it = clause.peek_object(lambda phrase: phrase.head.means("pronoun", "it", "them"))
    if it is None or it.group is None:
        return False
    last = scope.steps[-1] if scope.steps else None
    if not (isinstance(last, st.ChangeResource) and (last.mode, last.player) == ("lose", "opponent")):
        return False
    it.take()
    roles.doer(scope, clause)
    it.group.first.head.use()
    scope.steps[-1] = replace(last, mode="steal")
    return True


_STATE = _first_of(
    _restates_ties,
    _restates_discard,
    _is_nothing,
    _is_statement,
    adjusting.changes_amount,
    _when(_of_a_stat, stats.adjust),
    _when(_has_goods, goods.gain),
    otherwise=standing.state,
)
_HANDLERS: dict[str, roles.Handler] = {
    **damage.VERBS,
    **goods.VERBS,
    **stats.VERBS,
    **cards.VERBS,
    **board.VERBS,
    **standing.VERBS,
    "": _first_of(modifiers.modifies_damage, _when(_is_handed_over, goods.give), otherwise=_STATE),
    "take": _first_of(
        fighting.withdraw,
        _when(_takes_to_hand, decks.retrieve),
        _when(_takes_a_stat, stats.take),
        _when(_takes_a_card, board.choose),
        deploying.move_attachment,
        otherwise=goods.gain,
    ),
    "be": _first_of(_when(_is_free, costs.cost), otherwise=_STATE),
    "become": _first_of(
        _when(_of_a_stat, stats.adjust), _when(_has_goods, goods.gain), otherwise=standing.state
    ),
    "play": _first_of(deploying.names_bearers, otherwise=deploying.summon),
    "set": _first_of(_when(_is_on_weapon, standing.rearm), otherwise=stats.adjust),
    "give": _first_of(
        deploying.hands_over_gems,
        deploying.names_bearers,
        counters.change,
        stats.passes_on,
        stats.gives_own,
        otherwise=goods.give,
    ),
    "get": _first_of(counters.change, otherwise=goods.gain),
    "have": _first_of(standing.is_unarmed, stats.sets_base, otherwise=goods.gain),
    "spend": _first_of(counters.change, otherwise=spending.spend),
    "heal": _first_of(wounds.heals_instead, otherwise=damage.heal),
    "prevent": _first_of(_when(answering.names_a_power, answering.counter), otherwise=adjusting.prevent),
    "shuffle": _first_of(decks.put_back, otherwise=cards.shuffle),
    "rearrange": _first_of(decks.put_back),
    "retrieve": decks.retrieve,
    "pick up": drawing.pick_up,
    "trade": _first_of(decks.exchange, otherwise=spending.trade),
    **dict.fromkeys(("draw", "pool"), drawing.draw),
    **dict.fromkeys(("cost", "need"), costs.cost),
    **dict.fromkeys(("hold", "last"), costs.allowance),
    "redirect": wounds.redirect,
    "enter": counters.enters_with,
    "fight": fighting.fight,
    "strike first": fighting.strike_first,
    "disarm": fighting.disarm,
    "unequip": deploying.unequip,
    "win": _first_of(fighting.wins),
    "carry over": _first_of(costs.keeps_magic, otherwise=standing.attacks_pierce),
    **dict.fromkeys(("reveal", "look at"), _first_of(decks.reveal_until, otherwise=cards.reveal)),
    **dict.fromkeys(("buff", "debuff", "aid", "afflict", "mark"), charms.charm),
    **dict.fromkeys(("counter", "fail"), answering.counter),
    "lose": _first_of(fighting.wins, counters.change, standing.loses_powers, otherwise=goods.lose),
    "deal": _first_of(
        _when(fighting.is_mutual, fighting.fight), standing.deals_a_material, otherwise=damage.deal
    ),
    "gain": _first_of(counters.change, _gains_what_was_lost, otherwise=goods.gain),
    "add": _first_of(counters.change, stats.passes_on, cards.put, otherwise=goods.give),
    "put": _first_of(
        counters.change,
        charms.puts_a_charm,
        decks.put_back,
        cards.put,
        board.reposition,
        _when(_has_goods, goods.give),
    ),
    "return": _first_of(
        decks.put_back,
        cards.put,
        _when(_is_to_health, damage.heal),
        _when(_is_from_the_dead, deploying.summon),
    ),
    "remove": _first_of(
        board.end_storm,
        counters.change,
        fighting.withdraw,
        wounds.remove,
        _takes_away_goods,
        _when(_from_the_game, cards.banish),
    ),
    "destroy": _first_of(_dies_of_damage, _takes_away_goods, otherwise=board.destroy),
    "die": _first_of(_dies_of_damage, otherwise=board.destroy),
    "drain": _first_of(stats.steal),
    "steal": _first_of(stats.steal, deploying.move_attachment, otherwise=board.take_control),
    "sacrifice": _first_of(stats.transfer, _when(_on_resources, spending.spend), otherwise=board.destroy),
    "move": _first_of(
        wounds.move,
        stats.transfer,
        stats.move_statuses,
        cards.put,
        board.reposition,
        deploying.move_attachment,
    ),
    "convert": _first_of(stats.transfer, _when(_on_resources, spending.trade)),
    "swap": _first_of(
        decks.exchange, stats.swap_stats, _when(_on_resources, spending.trade), otherwise=board.swap
    ),
    "summon": _first_of(board.start_storm, otherwise=deploying.summon),
    "ignore": _first_of(
        wounds.pierces,
        _when(_is_own_damage, standing.attacks_pierce),
        adjusting.changes_amount,
        otherwise=standing.attacks_pierce,
    ),
    "end": _first_of(board.end_storm),
    **dict.fromkeys(("start", "begin", "replace"), _first_of(board.start_storm)),
}


def _move_negation(clause: Clause) -> None:
    """ "No minion can attack" is "Minions can't attack"."""
    can = next((word for word in clause.aux if word.value in ("can", "may")), None)
    if can and clause.subject and (no := clause.subject.first.find("det", "no")):
        no.value, can.value = "all", "can't"
    hit = clause.subject.first if clause.subject and clause.subject.first.is_noun("damage") else None
    none = hit.find("det", "no", "all") if hit and clause.action == "deal" and clause.has_aux("be") else None
    if none and clause.verb and (none.value == "no" or clause.drop_aux("can't")):
        # "No damage is dealt to it" is "All damage to it is prevented".
        none.value, clause.verb.value = "all", "prevent"
    if clause.action == "take" and clause.has_adverb("only") and clause.peek("from") and clause.verb:
        # "Only takes damage from iron" is "Can only be damaged by iron".
        taken, source = clause.object(lambda p: p.is_noun("damage") and not p.words), clause.peek("from")
        if taken and source and source.word:
            taken.first.head.use()
            clause.verb.value, source.word.value = "damage", "by"
            clause.aux += [Word("aux", "can"), Word("aux", "be")]


def _attack_as_damage(scope: Scope, clause: Clause) -> None:
    """With no blocks, "+2 Attack against Beasts" is "deals +2 attack damage against Beasts"."""
    if scope.dialect.has_blocks or scope.states == "never" or not clause.peek("against"):
        return
    bonus = clause.peek_object(lambda phrase: phrase.head.means("stat", "attack"))
    group = bonus and bonus.group
    if group and len(group.members) == 1 and clause.action in ("", "have", "get"):
        number = group.first.find("number")
        if number and number.form == "+":
            group.first.words.append(group.first.head)
            group.first.head = Word("noun", "damage", group.end, group.end)
            clause.verb = clause.verb or Word("verb", "", clause.start, clause.start)
            clause.verb.value = "deal"


def perform(scope: Scope, clause: Clause) -> None:
    """Bind one main clause."""
    scope.subject, scope.subject_word = None, clause.subject and clause.subject.first.head
    if (
        clause.verb
        and clause.verb.form in ("ing", "past")
        and not clause.has_aux("be")
        and clause.action != "deal"
    ):
        raise roles.misfit(scope, clause)
    immunities.turn_round(clause)
    _move_negation(clause)
    _attack_as_damage(scope, clause)
    clause.take_aux("will")
    clause.take_aux("now")
    clause.adverb("now")
    if not clause.has_aux("can", "may"):
        clause.adverb("immediately")
    # Of a weapon's materials, of tags and of where damage goes, "also" says that the old ones stay.
    is_kin = clause.action in ("be", "become") and clause.peek_object(lambda phrase: phrase.head.cls == "tag")
    is_weapon = clause.subject and (
        clause.subject.first.is_noun("weapon", "damage")
        or causes.is_deed(clause.subject.first)
        and clause.action != "deal"
    )
    if not (is_kin or is_weapon):
        clause.adverb("also")
        clause.take_aux("also")
    if (
        fighting.rests(scope, clause)
        or wounds.floor(scope, clause)
        or deploying.limits_bearers(scope, clause)
    ):
        pass
    elif clause.has_aux("can't", "don't"):
        forbidding.forbid(scope, clause)
    elif clause.has_aux("must", "need not") and clause.action in ("attack", "block", "target"):
        permitting.compel(scope, clause)
    elif clause.has_aux("can", "may") and clause.action != "hold":
        permitting.permit(scope, clause)
    else:
        if clause.subject and players.is_player(scope, clause.subject.first):
            clause.take_aux("must")
        handler = _HANDLERS.get(clause.action.partition(":")[0])
        if handler is None:
            raise roles.misfit(scope, clause)
        handler(scope, clause)
    if clause.verb:
        clause.verb.use()
    clause.adverb("if able")
