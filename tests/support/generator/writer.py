"""A game's words, and the state of one line as it is being written."""

import random
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from cardwright.effects import expressions as x
from cardwright.effects.steps import PERMANENT, THIS_TURN, Duration


class Game(NamedTuple):
    id: str
    fighter: str
    leader: str
    life: str
    stats: tuple
    tags: dict
    """Each with its plural."""
    states: dict
    """Adjectives, with their filters."""
    possessions: dict
    """What can follow "with"."""
    resources: dict
    stat_duration: Duration


_AFFLICTED = {"Frozen": "freeze", "Poisoned": "poison", "Webbed": "web", "Burning": "burn", "Stunned": "stun"}
GAMES = {
    "gow": Game(
        "gow",
        "Troop",
        "Hero",
        "Life",
        ("Attack", "Armor", "Life"),
        {"Goblin": "Goblins", "Elf": "Elves", "Mech": "Mechs", "Orc": "Orcs", "Dragon": "Dragons"},
        {
            "damaged": x.State("damaged"),
            **{word: x.Has("status", status) for word, status in _AFFLICTED.items()},
            **{color: x.Has("color", color.lower()) for color in ("Red", "Blue", "Green")},
        },
        {status: x.Has("status", status.lower()) for status in ("Barrier", "Poison", "Enrage")},
        {"Gold": "gold", "Souls": "soul"},
        PERMANENT,
    ),
    "idc": Game(
        "idc",
        "minion",
        "god",
        "health",
        ("attack", "health"),
        {"Witch": "Witches", "Demon": "Demons", "Faery": "Faeries", "Vampire": "Vampires", "Giant": "Giants"},
        {state: x.State(state) for state in ("damaged", "attacking", "unblocked")},
        {keyword: x.Has("keyword", keyword) for keyword in ("long reach", "lethal poison", "trample")},
        {"magic": "magic"},
        THIS_TURN,
    ),
}
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six")


class Writer:
    def __init__(self, game, seed):
        self.game, self.random = GAMES[game], random.Random(seed)
        self.is_gow = game == "gow"
        self.this = f"this {self.game.fighter}"
        self.is_fighter = x.Has("type", self.game.fighter.lower())
        self.variable = count().__next__
        self.has_named = False
        """Whether a unit has been named, after which "other" may mean other than that one."""
        self.allows_subjects = self.allows_durations = True

    @contextmanager
    def without(self, allowance):
        before = getattr(self, allowance)
        setattr(self, allowance, False)
        yield
        setattr(self, allowance, before)

    def any(self, *options):
        return self.random.choice(options)

    def some(self, options, how_many):
        return self.random.sample(list(options), how_many)

    def often(self, share):
        return self.random.random() < share

    def number(self, least=1):
        value = self.random.randint(least, 6)
        return _NUMBER_WORDS[value] if self.often(0.15) else str(value), x.Number(value)

    def stat(self):
        return self.any(*self.game.stats)


def a(noun):
    return f"{'an' if noun[0].lower() in 'aeio' or noun.startswith('un') else 'a'} {noun}"
