"""Sends a clause to the handler of its verb; for a verb with several senses, by what it acts on."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, causes, players, targets, things
from cardwright.language.binder.scope import UNIT, Scope
from cardwright.language.binder.verbs import (
    board,
    cards,
    damage,
    deploying,
    forbidding,
    goods,
    modifiers,
    permitting,
    roles,
    standing,
    stats,
)
from cardwright.language.syntax import Argument, Clause, Group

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
    pile = clause.peek("from", test=lambda phrase: phrase.is_noun("discard"))
    link = pile.group.first.qualifier("link", "with") if pile and pile.group else None
    if pile and pile.group and link and link.phrase:
        pile.group.first.qualifiers.remove(link)
        clause.back.append(Argument(link.word, Group([link.phrase])))
    return link is not None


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
    """ "You choose if there's a tie" is the rule, where something was picked by rank."""
    ranked = any(isinstance(step, st.Choose) and step.by and step.chooser == "you" for step in scope.steps)
    return ranked and clause.adverb("you break ties") is not None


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
    _is_statement,
    modifiers.changes_amount,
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
    "take": _first_of(_when(_takes_a_card, board.choose), deploying.move_attachment, otherwise=goods.gain),
    "be": _STATE,
    "become": _first_of(
        _when(_of_a_stat, stats.adjust), _when(_has_goods, goods.gain), otherwise=standing.state
    ),
    "give": _first_of(stats.passes_on, otherwise=goods.give),
    "lose": _first_of(standing.loses_powers, otherwise=goods.lose),
    "deal": _first_of(standing.deals_a_material, otherwise=damage.deal),
    "gain": _first_of(_gains_what_was_lost, otherwise=goods.gain),
    "add": _first_of(cards.put, otherwise=goods.give),
    "put": _first_of(cards.put, board.reposition, _when(_has_goods, goods.give)),
    "return": _first_of(cards.put, _when(_is_from_the_dead, deploying.summon)),
    "remove": _first_of(board.end_storm, _takes_away_goods, _when(_from_the_game, cards.banish)),
    "destroy": _first_of(_dies_of_damage, _takes_away_goods, otherwise=board.destroy),
    "die": _first_of(_dies_of_damage, otherwise=board.destroy),
    "drain": _first_of(stats.steal),
    "steal": _first_of(stats.steal, deploying.move_attachment, otherwise=board.take_control),
    "sacrifice": _first_of(stats.transfer, _when(_on_resources, stats.spend), otherwise=board.destroy),
    "move": _first_of(
        stats.transfer, stats.move_statuses, cards.put, board.reposition, deploying.move_attachment
    ),
    "convert": _first_of(stats.transfer, _when(_on_resources, stats.trade)),
    "swap": _first_of(stats.swap_stats, _when(_on_resources, stats.trade), otherwise=board.swap),
    "summon": _first_of(board.start_storm, otherwise=deploying.summon),
    "ignore": _first_of(
        _when(_is_own_damage, standing.attacks_pierce),
        modifiers.changes_amount,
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
    _move_negation(clause)
    clause.take_aux("will")
    clause.take_aux("now")
    clause.adverb("now")
    if not clause.has_aux("can"):
        clause.adverb("immediately")
    # Of a weapon's materials, "also" says that the old ones stay.
    if not (clause.subject and clause.subject.first.is_noun("weapon")):
        clause.adverb("also")
        clause.take_aux("also")
    if clause.has_aux("can't", "don't"):
        forbidding.forbid(scope, clause)
    elif clause.has_aux("must") and clause.action in ("attack", "block", "target"):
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
