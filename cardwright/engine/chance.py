"""A match's one stream of luck."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class OutOfChance(Exception):
    """A match with scripted dice or coins needed one more than it was given."""


class Chance:
    """A 64-bit congruential generator: one integer to clone, and the same on every Python.

    Given `dice` or `coins`, those come from the script in order, and everything else from the seed.
    """

    __slots__ = ("coins", "dice", "state")

    def __init__(
        self, seed: int = 0, dice: Iterable[int] | None = None, coins: Iterable[str] | None = None
    ) -> None:
        # Scrambled, so that neighbouring seeds give unrelated matches.
        state = (seed + 0x9E3779B97F4A7C15) & _MASK
        state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        state = ((state ^ state >> 27) * 0x94D049BB133111EB) & _MASK
        self.state = state ^ state >> 31
        self.dice = None if dice is None else tuple(dice)
        self.coins = None if coins is None else tuple(coins)

    def copy(self) -> "Chance":
        twin = Chance.__new__(Chance)
        twin.state, twin.dice, twin.coins = self.state, self.dice, self.coins
        return twin

    def below(self, bound: int) -> int:
        self.state = state = (self.state * 6364136223846793005 + 1442695040888963407) & _MASK
        return state * bound >> 64

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]

    def die(self, purpose: str = "an ability", faces: int = 6) -> int:
        if self.dice is None:
            return self.below(faces) + 1
        if not self.dice:
            raise OutOfChance(f"one more die is needed, for {purpose}")
        result, self.dice = self.dice[0], self.dice[1:]
        return result

    def heads(self, purpose: str = "an ability") -> bool:
        if self.coins is None:
            return self.below(2) == 0
        if not self.coins:
            raise OutOfChance(f"one more coin is needed, for {purpose}")
        result, self.coins = self.coins[0], self.coins[1:]
        return result == "heads"
