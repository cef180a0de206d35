"""Who may carry a magic item, and taking one off."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Word, adjective, det, link, noun, post, pronoun
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Filler,
    Frame,
    Object,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.nouns.selectors import subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.objects import Named, Taken
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

_THIS = Filler(
    "this item",
    lambda scope, phrase: phrase.find(det("this")) or phrase.head in pronoun("this", "self"),
    lambda scope, nouns: targets.target(scope, nouns, ANYTHING),
)
_BEARERS = Several("UNITS", kinds.is_thing)
_ON = link("attached to", "on")
_MODAL = Aux("can", "can't", "may", "must")
_ONLY = Adverb("only", default=None)


def _describes_item(scope: Scope) -> bool:
    return scope.is_equipment and scope.states != "never"


def _units(scope: Scope, bearers: NounList) -> ex.Selector:
    """Your own, unless it says whose or allows "any"."""
    is_anyones = bearers.first.find(det("any")) and not scope.clause.find_aux("can't")
    return targets.pool(scope, bearers, replace(UNIT, side="both" if is_anyones else "you")).selector


def _allow(scope: Scope, allowed: ex.Selector) -> None:
    scope.apply(rules.EquipTo(allowed), None)
    scope.findings.bearer_side = getattr(allowed, "side", "you")
    # From here on, "it" is whoever carries the item.
    scope.discourse.mentions.clear()
    scope.mention(scope.me(), scope.clause)


def _equip_to(scope: Scope, bearers: NounList | None) -> None:
    if bearers is None:
        raise scope.misfit('write, say, "Equip to a minion"')
    _allow(scope, _units(scope, bearers))


def _limit(scope: Scope, modal: Word, only: Word | None, bearers: NounList) -> None:
    """ "Can't be equipped to Faeries", "only a badass can use this item"."""
    if word := bearers.first.find(adjective("only")):
        only, bearers = word, replace(bearers, members=(bearers.first.without(word), *bearers.members[1:]))
    allowed, fighter = _units(scope, bearers), ex.Has("type", scope.dialect.fighter)
    where = allowed.where if isinstance(allowed, ex.Units) and allowed.side == "you" else None
    if modal.value == "can't" and where and len(where) == 1:
        _allow(scope, subset(ex.Units("you", (fighter,)), [ex.Fails(where[0])]))
    elif modal.value != "can't" and (only or modal.value == "must"):
        _allow(scope, allowed)
    elif modal.value != "can't" and allowed == scope.leader("you").selector:
        _allow(scope, ex.Units("you"))
    elif modal.value != "can't" and isinstance(allowed, ex.Units) and allowed.where in ((), (fighter,)):
        # That it "can" go on an enemy takes nothing away.
        _allow(scope, replace(allowed, side="both") if allowed.side == "opponent" else allowed)
    else:
        raise scope.misfit('write, say, "Equip only to a Giant"')


def _unequip(scope: Scope, what: Named) -> None:
    """It only picks the item, for the next verb to send somewhere."""
    after = scope.following
    if after is None or after.clause.action not in (
        "return",
        "put",
        "discard",
        "shuffle",
        "equip",
        "destroy",
    ):
        help = 'add "and return it to its owner\'s hand"'
        raise Unreadable(scope.clause, "this doesn't say where the item goes", help)
    what.pick(scope, Want(("equipment",)))


def _follows_leaving(scope: Scope) -> bool:
    last = scope.steps[-1] if scope.steps else None
    units = (mention.things for mention in scope.discourse.mentions if mention.things.kind == "unit")
    return isinstance(last, st.Move | st.Destroy) and any(unit.selector == last.what for unit in units)


def _is_its_gear(scope: Scope, phrase: Phrase) -> bool:
    """Whether it is all that a minion had, and not some items picked out by themselves."""
    holder = phrase.linked(_ON)
    is_items = phrase.head in noun("magic item") and phrase.head.plural and phrase.find(det("its", "any"))
    is_all = is_items or phrase.head in pronoun("anything", "everyone")
    return bool(is_all) and (holder is None or holder.head in pronoun("it"))


def _read_gear(scope: Scope, nouns: NounList) -> None:
    holder, gear = nouns.one().split(_ON)
    gear.only(det("its", "any"), post("it has", "it carried"))
    if holder:
        holder.only()


FRAMES = (
    Frame(
        "equip",
        _equip_to,
        "Equip only to a Witch.",
        when=_describes_item,
        _doer=DOER,
        _this=Object(_THIS, None),
        _only=_ONLY,
        bearers=After(("to", "on"), _BEARERS, None),
    ),
    Frame(
        ("play", "give", "put", "go"),
        _equip_to,
        "Play on a Witch.",
        when=_describes_item,
        _this=Object(_THIS, None),
        _only=_ONLY,
        bearers=After(("on", "to"), _BEARERS),
    ),
    Frame(
        ("equip", "activate"),
        _limit,
        "Can't be equipped to a Witch.",
        when=_describes_item,
        _this=Subject(_THIS, None),
        modal=_MODAL,
        only=_ONLY,
        _be=Aux("be"),
        bearers=After(("to", "by", "on"), _BEARERS),
    ),
    Frame(
        ("equip", "activate"),
        _limit,
        "Only a Witch can use this item.",
        when=_describes_item,
        bearers=Subject(_BEARERS),
        modal=_MODAL,
        only=_ONLY,
        _this=Object(_THIS),
    ),
    Frame(
        "",
        _equip_to,
        "Witches only.",
        when=_describes_item,
        bearers=Either(Object(_BEARERS), After("for", _BEARERS)),
        _only=Adverb("only"),
    ),
    Frame(
        "unequip",
        _unequip,
        "Unequip an enemy magic item and return it to its owner's hand.",
        _doer=DOER,
        what=Taken("EQUIPMENT"),
    ),
    Frame(
        "discard",
        lambda scope: None,
        "Return an enemy minion to its owner's hand. Its items are discarded.",
        # That a minion's items are discarded as it leaves play is the rule.
        when=_follows_leaving,
        _gear=Subject(Filler("its items", _is_its_gear, _read_gear)),
        _be=Aux("be"),
        _on=After("on", Wording("it", pronoun("it")), None),
    ),
)
