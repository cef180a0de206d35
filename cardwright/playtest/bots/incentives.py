"""Reasons to use an ability that the position afterwards doesn't show."""

from functools import lru_cache

from cardwright.effects import steps as s
from cardwright.effects.expressions import Cards
from cardwright.effects.walk import walk
from cardwright.engine.cards import CardAbility
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Move
from cardwright.engine.match import Match
from cardwright.playtest.bots.judgement import Judgement

_A_LOOK, _NOVELTY, _DOUBT = 60, 250, 400


class Incentives:
    """What one bot has used in one match, and what follows from that."""

    def __init__(self, judgement: Judgement, luck: Chance) -> None:
        self._judgement, self._luck = judgement, luck
        self._used: set[CardAbility] = set()
        self._last_turn: dict[Move, int] = {}
        self._first_offered: dict[Move, int] = {}

    def note(self, match: Match, move: Move) -> None:
        if abilities := self._judgement.abilities(match, move):
            self._used.update(abilities)
            self._last_turn[move] = match.turn
            self._first_offered.pop(move, None)

    def of(self, match: Match, move: Move) -> tuple[int, int]:
        """What to add to a move's score; and what to add to its rank, if it then beats standing still."""
        abilities = self._judgement.abilities(match, move)
        if not abilities:
            return 0, 0
        waited = match.turn - self._first_offered.setdefault(move, match.turn)
        credit = self._judgement.credit(match, move, self._used, waited)
        if self._last_turn.get(move) == match.turn:
            # Credit is given once a turn, or it would make a loop of an ability that pays for itself.
            return min(0, credit), 0
        credit += _A_LOOK * any(map(_deals_in_hidden_cards, abilities))
        if self._used.issuperset(abilities):
            return credit, 0
        if any(map(_is_a_trade, abilities)):
            # The weights are guesses, so a trade that looks a little poor is still tried at times.
            credit += self._luck.below(_DOUBT)
        # A card in hand gets its turn without help, since each is played only once.
        return credit, 0 if move.verb == "play" else self._luck.below(_NOVELTY)


@lru_cache(maxsize=4096)
def _deals_in_hidden_cards(ability: CardAbility) -> bool:
    """Whether it looks at them or rearranges them. One guess at the decks can't tell what that is worth."""
    return any(
        isinstance(node, s.Reveal | s.PickUp | s.Shuffle)
        or (isinstance(node, Cards) and node.top is not None)
        for node in walk(ability.part)
    )


@lru_cache(maxsize=4096)
def _is_a_trade(ability: CardAbility) -> bool:
    return any(isinstance(need, s.Attempt) and need.then for need in ability.needs)
