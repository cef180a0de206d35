"""Which Gems of War moves a bot looks at, and in what order."""

from collections.abc import Container

from cardwright.effects.abilities import Activated, Spell
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.gow import gems
from cardwright.engine.gow.options import END_TURN
from cardwright.engine.gow.state import GowState, GowUnit
from cardwright.playtest.bots import gow_worth
from cardwright.playtest.bots.gow_guesses import GUESSES
from cardwright.playtest.bots.gow_worth import USEFUL_GEM, gem_worth
from cardwright.playtest.bots.judgement import Guess, Judgement, Shortlist, each

_SPENT_GEM, _SAVING = 5, 250
_WHIM = 80
_FREE = ("cast", "activate")


class _Gow(Judgement):
    def score(self, match: GowState, player: int) -> int:
        return gow_worth.score(match, player)

    def guess(self, match: GowState, move: Move) -> Guess | None:
        return GUESSES[move.verb](match, move.card, move.target) if move.verb in GUESSES else None

    def shortlist(self, match: GowState, decision: Decision) -> Shortlist:
        if decision.kind != "move":
            paying = decision.kind == "thing" and match.phase == "action" and decision.source is None
            return Shortlist([each(decision.options[:1] if paying else decision.options)])
        # What is free comes before what costs AP, so that a buff lands before the attack.
        abilities, attachments, swaps, paid = [], [], [], []
        for move in decision.options:
            if move.verb in _FREE:
                abilities.append((move,))
            elif move.verb == "attach":
                if _wants(match, match.units[move.target], move.card):
                    attachments.append((move,))
            elif move.verb == "swap":
                swaps.append((move,))
            elif move != END_TURN:
                paid.append((move,))
        # Gems that are spread evenly pay for nothing, so a Spell once begun is finished, even past a Bonus.
        if begun := [(m,) for (m,) in attachments if _is_saving_for(match, match.units[m.target], m.card)]:
            return Shortlist([begun])
        return Shortlist((attachments, abilities, swaps, paid), END_TURN, _WHIM)

    def is_routine(self, match: GowState, decision: Decision) -> bool:
        """Which Gem to pay with, or to let overflow."""
        return decision.source is None

    def credit(self, match: GowState, move: Move, used: Container[CardAbility], waited: int) -> int:
        """Attached Gems can pay for nothing else, unless their unit has a dearer ability yet to try."""
        if move.verb != "cast" or move.card is None:
            return 0
        spell, holder = self.abilities(match, move)[0], match.wielder(match.units[move.card])
        credit = 0
        for unit in (holder, *(match.units[thing] for thing in holder.gear)):
            held = len(gems.usable(match, unit))
            for other in unit.card.abilities if spell in used else ():
                left = held if isinstance(other.part, Activated) else held - spell.price
                if other.price > max(spell.price, left) and other not in used:
                    return -_SAVING
            counted = min(held, len(gem_worth(unit.card)) - 1)
            credit += (USEFUL_GEM - _SPENT_GEM) * max(0, counted - max(0, held - spell.price))
        return credit


def _wants(match: GowState, unit: GowUnit, gem: int) -> bool:
    """Whether a Gem could do anything on a unit or its Weapon."""
    if "on attach" in match.rules:
        return True
    return any(
        gems.suits(holder.card, match.cards[gem])
        and ("disease" in unit.statuses or len(gems.usable(match, holder)) < len(gem_worth(holder.card)) - 1)
        for holder in (unit, *(match.units[thing] for thing in unit.gear))
    )


def _is_saving_for(match: GowState, unit: GowUnit, gem: int) -> bool:
    """Whether a unit, or its Weapon, has part of the cost of a Spell that this Gem would go towards."""
    return bool(unit.gems) and any(
        isinstance(ability.prefix, Spell)
        and gems.suits(holder.card, match.cards[gem])
        and 0 < len(gems.usable(match, holder)) < ability.prefix.cost
        for holder in (unit, *(match.units[thing] for thing in unit.gear))
        for ability in holder.card.activated
    )


JUDGEMENT = _Gow()
